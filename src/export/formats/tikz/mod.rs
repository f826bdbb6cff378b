//! A LaTeX document with a TikZ picture for each page, in the figure's own coordinates.
//!
//! A picture needs no library and defines its own colours, so it can be pasted into another document.
//! That document may use babel, which makes `>` and some other characters active, so no option has one of those.

mod colours;
mod coordinates;
mod latex;
mod nodes;

use kurbo::{Circle, Point, Rect, Vec2};

use super::arc_fitting::{PathSegment, fit_segments, whole_circle};
use crate::drawing::{Arrow, Colour, FillRule, Item, Page, Primitive, Role, Theme};
use colours::Colours;
use coordinates::Coordinates;

/// A point of the page is this many of TeX's. A figure is then about as wide as a page's text, and its labels are 12 point.
const SCALE: f64 = 0.52;
const OPENING: &str = "\
% Made by Vecbook. To use a picture in another document, copy its tikzpicture,
% and load the packages tikz, amsmath and amssymb there.
\\documentclass[tikz]{standalone}
\\usepackage{amsmath,amssymb}
\\begin{document}
";
/// Spanish babel would print each decimal point as a comma, even in (2.5, 3). Elsewhere, the command does nothing.
const NODE_STYLE: &str = r"every node/.style={inner sep=0, execute at begin node=\csname decimalpoint\endcsname}";
/// A statement goes on to another line after about this many characters.
const LINE_LENGTH: usize = 100;

#[derive(Default)]
pub struct Tikz {
    pictures: String,
}

impl Tikz {
    pub fn add(&mut self, page: &Page) {
        let coordinates = Coordinates::of(page);
        let mut picture = Picture { body: String::new(), coordinates, colours: Colours::new(page.theme) };
        let frame = picture.rectangle(page.size.to_rect());
        picture.statement(r"\useasboundingbox", &[], &frame);
        if page.theme == Theme::Dark && !page.transparent {
            let paper = picture.colours.options(page.theme.paper());
            picture.statement(r"\fill", &paper, &frame);
        }
        picture.items(&page.drawing);
        // LaTeX gives `alt` to screen readers when it tags a PDF. `.try` lets a version that cannot do so pass over it.
        self.pictures += &format!(
            "\n% {}\n\\begin{{tikzpicture}}[{}, {NODE_STYLE},\n    alt/.try={{{}}}]\n{}{}\\end{{tikzpicture}}\n",
            comment(&page.title),
            coordinates.units(),
            latex::description(&page.description),
            picture.colours.definitions(),
            picture.body
        );
    }

    pub fn finish(self) -> String {
        format!("{OPENING}{}\n\\end{{document}}\n", self.pictures)
    }
}

/// Words that stay on the line of their `%`.
fn comment(words: &str) -> String {
    words.replace(char::is_control, " ")
}

struct Picture {
    body: String,
    coordinates: Coordinates,
    colours: Colours,
}

impl Picture {
    fn statement(&mut self, command: &str, options: &[String], path: &str) {
        let options = if options.is_empty() { String::new() } else { format!("[{}]", options.join(", ")) };
        let mut line = format!("  {command}{options}");
        for word in path.split(' ') {
            if line.len() > LINE_LENGTH && (word.starts_with('(') || word == "--") && !command.starts_with(r"\node") {
                self.body += &(std::mem::replace(&mut line, "   ".into()) + "\n");
            }
            line += &format!(" {word}");
        }
        self.body += &(line + ";\n");
    }

    fn items(&mut self, mut items: &[Item]) {
        while let Some(first) = items.first() {
            let repeated = self.repeated_lines(items);
            items = &items[repeated.unwrap_or(1)..];
            match first {
                _ if repeated.is_some() => {}
                Item::Group { name, role, items } => self.group(name, role, items),
                Item::Arrow(arrow) => self.arrow(arrow),
                Item::Text(text) => self.text(text),
                Item::Primitive(primitive) => self.primitive(primitive),
            }
        }
    }

    fn group(&mut self, name: &str, role: &Role, items: &[Item]) {
        if !matches!(role, Role::Figure { .. }) && !items.is_empty() {
            self.body += &format!("  % {}\n", comment(name));
        }
        match (role, items.first()) {
            (Role::Grid { area, step }, Some(Item::Primitive(Primitive::Stroke { width, colour, .. })))
                if self.coordinates.are_the_figures() =>
            {
                let options =
                    [self.pen(*width, None, *colour), vec![format!("step={}", self.coordinates.number(*step))]]
                        .concat();
                self.statement(r"\draw", &options, &self.rectangle(*area).replace("rectangle", "grid"));
            }
            _ => self.items(items),
        }
    }

    /// Draws like lines at even spaces, as in a wall's hatching, with one loop. Returns how many items were drawn.
    fn repeated_lines(&mut self, items: &[Item]) -> Option<usize> {
        let line = |item: &Item| match *item {
            Item::Primitive(Primitive::Stroke { ref points, width, dash, colour, .. }) => {
                Some((<[Point; 2]>::try_from(points.as_slice()).ok()?, (width, dash, colour)))
            }
            _ => None,
        };
        let (([from, to], look), ([next, _], _)) = (line(items.first()?)?, line(items.get(1)?)?);
        let is_in_turn = |(index, item): &(usize, &Item)| {
            let shift = (next - from) * *index as f64;
            line(item)
                .is_some_and(|([a, b], own)| own == look && a.distance(from + shift) + b.distance(to + shift) < 1e-6)
        };
        let count = Some(items.iter().enumerate().take_while(is_in_turn).count()).filter(|&count| count > 3)?;
        let options = self.pen(look.0, look.1, look.2);
        let path = format!(
            "{} ++{} -- ++{}",
            self.coordinates.point(from),
            self.coordinates.multiple(r"\i", next - from),
            self.coordinates.step(to - from)
        );
        self.statement(&format!(r"\foreach \i in {{0,...,{}}} \draw", count - 1), &options, &path);
        Some(count)
    }

    fn arrow(&mut self, arrow: &Arrow) {
        let line = arrow.visible_line();
        let mut options = Vec::from_iter(arrow.head.map(|_| "-latex".to_owned()));
        options.extend(self.pen(arrow.width, arrow.dash, arrow.colour));
        self.statement(r"\draw", &options, &self.path(&[line.p0, line.p1], false));
    }

    fn primitive(&mut self, primitive: &Primitive) {
        match *primitive {
            Primitive::Disc { centre, radius, colour } => {
                let options = self.colours.options(colour);
                self.statement(r"\fill", &options, &self.circle(Circle::new(centre, radius)));
            }
            Primitive::Fill { ref rings, rule, colour } if colour.0[3] > 0 && !rings.is_empty() => {
                let mut options = self.colours.options(colour);
                let may_overlap = rings.len() > 1 || rings[0].len() > 3;
                options.extend((rule == FillRule::EvenOdd && may_overlap).then(|| "even odd rule".into()));
                let paths: Vec<String> = rings.iter().map(|ring| self.path(ring, true)).collect();
                self.statement(r"\fill", &options, &paths.join(" "));
            }
            Primitive::Stroke { ref points, closed, width, dash, colour } => {
                let mut options = self.pen(width, dash, colour);
                options.extend((points.len() > 2).then(|| "line join=round".into()));
                self.statement(r"\draw", &options, &self.path(points, closed));
            }
            // A glyph is always part of some text.
            Primitive::Glyph { .. } | Primitive::Fill { .. } => {}
        }
    }

    fn pen(&mut self, width: f64, dash: Option<[f64; 2]>, colour: Colour) -> Vec<String> {
        let names = [(0.4, "thin"), (0.6, "semithick"), (0.8, "thick"), (1.2, "very thick"), (1.6, "ultra thick")];
        let width = width * SCALE;
        let nearest = names.into_iter().min_by(|a, b| (a.0 - width).abs().total_cmp(&(b.0 - width).abs()));
        let name =
            nearest.filter(|_| width < 2.0).map_or_else(|| format!("line width={width:.1}pt"), |(_, name)| name.into());
        let dash = dash.map(|[on, off]| if on < off { "dotted" } else { "dashed" }.to_owned());
        self.colours.options(colour).into_iter().chain([name]).chain(dash).collect()
    }

    fn rectangle(&self, rect: Rect) -> String {
        let [low, high] = self.coordinates.corners(rect);
        format!("{low} rectangle {high}")
    }

    fn circle(&self, circle: Circle) -> String {
        format!("{} circle[radius={}]", self.coordinates.point(circle.center), self.coordinates.length(circle.radius))
    }

    fn path(&self, points: &[Point], closed: bool) -> String {
        if let Some(circle) = whole_circle(points, closed) {
            return self.circle(circle);
        }
        let returns = points.len() > 2 && points.first() == points.last();
        let points = &points[..points.len() - usize::from(returns)];
        let segment = |segment| match segment {
            PathSegment::LineTo(to) => format!(" -- {}", self.coordinates.point(to)),
            PathSegment::Arc { circle, start, sweep } => {
                let first = self.coordinates.degrees(Vec2::from_angle(start).atan2());
                let (turn, radius) = (self.coordinates.degrees(sweep), self.coordinates.length(circle.radius));
                format!(" arc[start angle={first}, delta angle={turn}, radius={radius}]")
            }
        };
        let start = points.first().map(|&first| self.coordinates.point(first)).unwrap_or_default();
        let end = if closed || returns { " -- cycle" } else { "" };
        start + &fit_segments(points).into_iter().map(segment).collect::<String>() + end
    }
}

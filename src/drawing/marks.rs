//! Draws each kind of mark, and notes what its label should stand beside and keep clear of.

use std::rc::Rc;

use kurbo::{Affine, Circle, Line, ParamCurve, Point, Rect, Shape as _, Vec2};

use super::labels::{Anchor, Obstacles};
use super::space::{FACE_OPACITY, is_face};
use super::{Appearance, Colour, Drawing, FillRule, Item, Primitive, Transform, arrows, clip, shapes};
use crate::figure::{Dash, Extent, FLAT_AXES, Layer, Mark, Shape};
use crate::geometry;
use crate::typeset::Outline;

const POINT_RADIUS: f64 = 5.5;
/// A ball under this radius is a plain disc. On the screen it is drawn as a glyph, so that a thousand are cheap.
const SMALL_BALL: f64 = 12.0;
/// Up and to the right.
pub(super) const ASIDE: Vec2 = Vec2::new(0.6, -0.8);

pub struct Canvas<'a> {
    pub drawing: Drawing,
    pub obstacles: Obstacles,
    pub transform: Transform,
    pub area: Rect,
    pub appearance: &'a Appearance,
    /// The corner and the radius of each angle's arc so far.
    pub(super) arcs: Vec<(Point, f64)>,
    /// The middle and the radius of each picture so far.
    pub(super) pictures: Vec<(Point, f64)>,
    /// The faces of a figure in space have been coloured together, so each draws only its edges.
    pub(super) has_filled_faces: bool,
    /// The solid straight lines so far.
    lines: Vec<Line>,
    dot: Option<Rc<Outline>>,
}

/// The key that marks are drawn in order of: their layer, and then short arrows over long.
pub fn depth(mark: &Mark) -> (Layer, f64) {
    match (mark.shape.properties().layer, &mark.shape) {
        _ if is_face(mark) => (Layer::Area, 0.0),
        (Layer::Arrow | Layer::Ball, _) if mark.style.faint => (Layer::Faint, 0.0),
        (layer, &Shape::Arrow { from, to }) => (layer, -((to - from).length() * 1e6).round()),
        (layer, _) => (layer, 0.0),
    }
}

/// The width and the dashes of a line that would be `width` if it were solid.
pub fn pattern(dash: Dash, width: f64) -> (f64, Option<[f64; 2]>) {
    match dash {
        Dash::Solid => (width, None),
        Dash::Dashed => (width * 0.8, Some([9.0, 6.0])),
        Dash::Dotted => (width.min(1.8), Some([2.0, 4.5])),
    }
}

impl<'a> Canvas<'a> {
    pub fn new(transform: Transform, area: Rect, appearance: &'a Appearance) -> Self {
        Self {
            drawing: Drawing::new(),
            obstacles: Obstacles::default(),
            transform,
            area,
            appearance,
            arcs: Vec::new(),
            pictures: Vec::new(),
            has_filled_faces: false,
            lines: Vec::new(),
            dot: None,
        }
    }

    /// How far a mark has appeared, from 0 to 1.
    pub fn appeared(&self, mark: &Mark) -> f64 {
        mark.presence * if mark.is_new { self.appearance.fade_in } else { 1.0 }
    }

    /// How strongly a mark is drawn, from 0 to 1.
    pub fn opacity(&self, mark: &Mark) -> f64 {
        self.appeared(mark) * mark.opacity
    }

    pub(super) fn colour(&self, mark: &Mark) -> Colour {
        let theme = self.appearance.theme;
        let paleness = if mark.style.faint { 0.5 } else { 0.0 };
        theme.ink(mark.ink.hue).towards(theme.paper(), paleness).faded(self.opacity(mark))
    }

    pub(super) fn is_highlighted(&self, mark: &Mark) -> bool {
        let is_pointed_at = self.appearance.highlighted.is_some() && mark.ink.variable == self.appearance.highlighted;
        is_pointed_at || self.appearance.selected.contains(&mark.id.0)
    }

    pub(super) fn overdraw(&self) -> Rect {
        self.area.inflate(self.appearance.overdraw, self.appearance.overdraw)
    }

    fn points(&self, points: &[geometry::Vec2]) -> Vec<Point> {
        points.iter().map(|&p| self.transform.page(p)).collect()
    }

    pub fn line(&self, from: geometry::Vec2, to: geometry::Vec2) -> Line {
        Line::new(self.transform.page(from), self.transform.page(to))
    }

    /// Gathers whatever `draw` adds under a name.
    pub fn group<R>(&mut self, name: &str, draw: impl FnOnce(&mut Self) -> R) -> R {
        let start = self.drawing.len();
        let result = draw(self);
        let items = self.drawing.split_off(start);
        self.drawing.extend((!items.is_empty()).then(|| Item::group(name, items)));
        result
    }

    /// Clears a margin of paper for each arrow that runs along a wall or a line.
    pub fn margins(&mut self, arrows: &[Line]) {
        for arrow in arrows.iter().take(64).filter_map(|&arrow| clip::segment(arrow, self.area)) {
            if self.lines.iter().take(64).any(|line| arrows::covered(*line, arrow) > 0.0) {
                self.drawing.push(shapes::line(arrow.p0, arrow.p1, 7.0, self.appearance.theme.paper().faded(0.8)));
            }
        }
    }

    /// Keeps labels clear of a mark, and does not draw it.
    pub fn leave_room_for(&mut self, mark: &Mark, gap: Vec2) -> Option<Anchor> {
        let (items, lines) = (self.drawing.len(), self.lines.len());
        let anchor = self.mark(mark, gap);
        self.drawing.truncate(items);
        self.lines.truncate(lines);
        anchor
    }

    /// Draws a mark. An arrow is moved sideways by `gap`.
    pub fn mark(&mut self, mark: &Mark, gap: Vec2) -> Option<Anchor> {
        let is_filled_already = self.has_filled_faces && is_face(mark);
        let anchor = match mark.shape {
            Shape::Arrow { from, to } => self.arrow(mark, self.line(from, to) + gap),
            Shape::Brace { from, to } => self.brace(mark, self.line(from, to))?,
            Shape::Grid { at, first, second } => self.turned_grid(mark, at, [first, second]),
            Shape::Picture { picture, at, facing, size } => self.picture(mark, picture, at, facing, size)?,
            Shape::Point(at) => self.point(mark, self.transform.page(at), POINT_RADIUS),
            Shape::Line { from, to, extent, wall } => self.straight(mark, self.line(from, to), extent, wall)?,
            Shape::Circle { centre, radius } if mark.style.solid => self.solid_circle(mark, centre, radius),
            Shape::Polygon(ref corners) if mark.style.solid => {
                let points = self.points(corners);
                self.solid_polygon(mark, &points, geometry::convex(corners));
                Anchor::Centred(middle(&points)?)
            }
            Shape::Path(ref places) if mark.style.fading => self.fading_trail(mark, &self.points(places))?,
            Shape::Circle { centre, radius } => self.circle(mark, centre, radius, false),
            Shape::Arc { centre, radius, start, sweep } => self.arc(mark, centre, radius, start, sweep)?,
            Shape::Ball { centre, radius, .. } => self.circle(mark, centre, radius, true),
            Shape::Polygon(ref corners) => {
                let mut points = self.points(corners);
                if mark.style.filled && !is_filled_already {
                    self.fill(mark, &[&points], FillRule::EvenOdd, if is_face(mark) { FACE_OPACITY } else { 0.1 });
                }
                points.extend(points.first().copied());
                self.stroke(mark, &points, if is_face(mark) { 1.4 } else { 2.4 });
                for edge in points.windows(2).map(|ends| Line::new(ends[0], ends[1])) {
                    self.ticks(mark, edge);
                    self.middle_head(mark, edge);
                }
                Anchor::Centred(middle(&points[points.len().min(1)..])?)
            }
            Shape::Region { ref rings, winding } => {
                let rings: Vec<_> = rings.iter().map(|ring| self.points(ring)).collect();
                let rule = if winding { FillRule::Winding } else { FillRule::EvenOdd };
                if !is_filled_already {
                    self.fill(mark, &rings.iter().map(Vec::as_slice).collect::<Vec<_>>(), rule, 0.2);
                }
                Anchor::Centred(middle(&clip::polygon(rings.first()?, self.area))?)
            }
            Shape::HalfPlane { from, to } => {
                let frame: Vec<_> = clip::corners(self.area).into_iter().map(|p| self.transform.world(p)).collect();
                let points = self.points(&geometry::clip(&frame, from, (to - from).unit()?));
                self.fill(mark, &[&points], FillRule::EvenOdd, 0.1);
                // The middle of the figure is busy, so the label goes towards the far corner.
                let line = self.line(from, to);
                let depth = |p: &&Point| (**p - line.p0).cross(line.p1 - line.p0).abs();
                let corner = points.iter().max_by(|a, b| depth(a).total_cmp(&depth(b)))?;
                Anchor::Centred(middle(&points)?.lerp(*corner, 0.55))
            }
            Shape::Angle { at, start, sweep, axes: FLAT_AXES } => {
                let flip = self.transform.up;
                self.angle(mark, self.transform.page(at), start * flip, sweep * flip, Affine::IDENTITY)?
            }
            Shape::Angle { at, start, sweep, axes: [x, y] } => {
                self.angle(mark, self.transform.page(at), start, sweep, Affine::new([x.x, -x.y, y.x, -y.y, 0.0, 0.0]))?
            }
            Shape::Text(at) => Anchor::Centred(self.transform.page(at)),
            Shape::Corner { at, outward } => {
                let outward = outward.unit().map(|way| Vec2::new(way.x, way.y * self.transform.up));
                Anchor::Around { at: self.transform.page(at), radius: POINT_RADIUS, towards: outward.unwrap_or(ASIDE) }
            }
            // A path, like any shape with no rule of its own here, is the line through its points.
            _ => {
                let points = self.points(&mark.shape.points());
                self.stroke(mark, &points, 1.6);
                self.decorate_curve(mark, &points);
                Anchor::Around { at: *points.last()?, radius: 4.0, towards: ASIDE }
            }
        };
        match anchor {
            Anchor::Along(line) => clip::segment(line, self.area).filter(|seen| seen.length() > 0.5).map(Anchor::Along),
            Anchor::Around { at, radius, .. } => self.area.inflate(radius, radius).contains(at).then_some(anchor),
            Anchor::Wedge { at, .. } | Anchor::Centred(at) => self.area.contains(at).then_some(anchor),
        }
    }

    pub(super) fn stroke(&mut self, mark: &Mark, points: &[Point], width: f64) {
        let colour = self.colour(mark);
        let (width, dash) = pattern(mark.style.dash, width * mark.style.weight.factor());
        for points in clip::polyline(points, self.overdraw()) {
            self.prepare_stroke(mark, &points, width);
            self.drawing.push(Item::Primitive(Primitive::Stroke { points, closed: false, width, dash, colour }));
        }
    }

    /// Has labels keep clear of a line that is about to be drawn, and draws a glow for it if its mark is highlighted.
    fn prepare_stroke(&mut self, mark: &Mark, points: &[Point], width: f64) {
        // A long path is too much to keep clear of, and is thin enough to write over.
        if self.obstacles.strokes.len() + points.len() < 600 {
            let solid = mark.style.dash == Dash::Solid && !mark.style.faint;
            let weight = if solid && points.len() < 20 { 1.0 } else { 0.3 };
            self.obstacles.strokes.extend(points.windows(2).map(|p| (Line::new(p[0], p[1]), mark.id, weight)));
        }
        if self.is_highlighted(mark) {
            let colour = self.colour(mark).faded(0.22);
            let glow =
                Primitive::Stroke { points: points.into(), closed: false, width: width + 9.0, dash: None, colour };
            self.drawing.push(Item::Primitive(glow));
        }
    }

    pub(super) fn fill(&mut self, mark: &Mark, rings: &[&[Point]], rule: FillRule, opacity: f64) {
        let rings = rings.iter().map(|ring| clip::polygon(ring, self.overdraw())).filter(|ring| ring.len() > 2);
        self.drawing.push(Item::Primitive(Primitive::Fill {
            rings: rings.collect(),
            rule,
            colour: self.colour(mark).faded(opacity),
        }));
    }

    fn arrow(&mut self, mark: &Mark, line: Line) -> Anchor {
        if line.length() < 1.5 {
            return self.point(mark, line.p0, 3.5);
        }
        let grown = Line::new(line.p0, line.eval(self.appeared(mark).max(0.01)));
        let arrow = arrows::parts(grown, mark.style.weight.factor() * if mark.style.faint { 0.85 } else { 1.0 });
        let seen = self.overdraw().contains(grown.p1);
        let (width, dash) = pattern(mark.style.dash, arrow.width);
        let shaft = clip::segment(arrow.shaft, self.overdraw()).filter(|shaft| shaft.length() >= 0.01);
        if let Some(shaft) = shaft {
            self.prepare_stroke(mark, &[shaft.p0, shaft.p1], width);
        }
        let name = mark.name.clone();
        let head = seen.then_some(arrow.head);
        let colour = self.colour(mark);
        if shaft.is_some() || head.is_some() {
            self.drawing.push(Item::Arrow(Box::new(arrows::Arrow {
                name,
                line: grown,
                shaft,
                head,
                width,
                dash,
                colour,
            })));
        }
        self.ticks(mark, line);
        if seen {
            self.obstacles.discs.push((line.p1 - (line.p1 - line.p0).normalize() * 9.0, 9.0));
        }
        Anchor::Along(line)
    }

    fn point(&mut self, mark: &Mark, at: Point, radius: f64) -> Anchor {
        if self.overdraw().contains(at) {
            if self.is_highlighted(mark) {
                self.drawing.push(shapes::disc(at, radius + 8.0, self.colour(mark).faded(0.22)));
            }
            self.drawing.push(shapes::disc(at, radius + 1.5, self.appearance.theme.paper().faded(self.opacity(mark))));
            self.drawing.push(shapes::disc(at, radius, self.colour(mark)));
            self.obstacles.discs.push((at, radius + 2.0));
        }
        Anchor::Around { at, radius, towards: ASIDE }
    }

    fn straight(&mut self, mark: &Mark, line: Line, extent: Extent, wall: bool) -> Option<Anchor> {
        let range = match extent {
            Extent::Segment => [0.0, 1.0],
            Extent::Ray => [0.0, f64::INFINITY],
            Extent::Line => [f64::NEG_INFINITY, f64::INFINITY],
        };
        let seen = clip::line_within(line, self.overdraw(), range).filter(|seen| seen.length() > 0.5)?;
        if wall {
            self.hatch(mark, seen, line.p0);
        }
        let width = if wall {
            3.4
        } else if extent == Extent::Segment {
            2.6
        } else {
            1.8
        };
        self.stroke(mark, &[seen.p0, seen.p1], width);
        let piece = if extent == Extent::Segment { line } else { seen };
        self.ticks(mark, piece);
        self.middle_head(mark, piece);
        self.lines.extend((mark.style.dash == Dash::Solid).then_some(seen));
        Some(Anchor::Along(seen))
    }

    /// Strokes on the wall's right, spaced from `origin` so that they move with the wall.
    fn hatch(&mut self, mark: &Mark, wall: Line, origin: Point) {
        const GAP: f64 = 14.0;
        let way = (wall.p1 - wall.p0).normalize();
        let behind = way.turn_90() * -self.transform.up;
        let first = (origin - wall.p0).dot(way).rem_euclid(GAP);
        let colour = self.colour(mark).faded(0.42);
        for distance in (0..).map(|i| first + GAP * f64::from(i)).take_while(|&d| d <= wall.length()) {
            let root = wall.p0 + way * distance;
            self.drawing.push(shapes::line(root, root + behind * 10.0 - way * 7.0, 1.2, colour));
        }
        self.obstacles.strokes.push((wall + behind * 6.0, mark.id, 0.4));
    }

    fn circle(&mut self, mark: &Mark, centre: geometry::Vec2, radius: f64, ball: bool) -> Anchor {
        let at = self.transform.page(centre);
        let least = if radius == 0.0 { POINT_RADIUS } else { 2.5 };
        let radius = (radius * self.transform.scale).clamp(if ball { least } else { 0.0 }, 1e9);
        let seen = self.overdraw().inflate(radius, radius).contains(at);
        if seen && ball && radius < SMALL_BALL && self.appearance.grouped {
            self.drawing.push(shapes::disc(at, radius, self.colour(mark)));
        } else if seen && ball && radius < SMALL_BALL {
            let outline =
                self.dot.get_or_insert_with(|| Outline::new(Circle::new(Point::ZERO, 1.0).to_path(1e-3))).clone();
            self.drawing.push(Item::Primitive(Primitive::Glyph {
                outline,
                at,
                size: radius,
                spread: 0.0,
                colour: self.colour(mark),
            }));
        } else if seen {
            let mut points = shapes::circle(at, radius);
            if ball || mark.style.filled {
                let rule =
                    if self.overdraw().inset(-radius).contains(at) { FillRule::Convex } else { FillRule::EvenOdd };
                self.fill(mark, &[&points], rule, if ball { 0.3 } else { 0.14 });
            }
            points.extend_from_within(..2);
            self.stroke(mark, &points, if ball { 2.2 } else { 1.6 });
        }
        let towards = ASIDE;
        if radius < 60.0 {
            Anchor::Around { at, radius, towards }
        } else {
            Anchor::Around { at: at + towards * radius, radius: 2.0, towards }
        }
    }
}

fn middle(points: &[Point]) -> Option<Point> {
    let sum = points.iter().fold(Vec2::ZERO, |sum, p| sum + p.to_vec2());
    (!points.is_empty()).then(|| (sum / points.len() as f64).to_point())
}

//! Text as a picture's nodes, one for each line.

use kurbo::{Affine, PathEl, Point, Rect};

use super::{Picture, SCALE, comment, latex};
use crate::drawing::PlacedText;
use crate::export::formats::paths::cubic;
use crate::text::{Face, Hue, plain_maths};
use crate::typeset::{Mode, PlacedRun};

/// LaTeX's sizes of type, in its points.
#[rustfmt::skip]
const SIZES: [(f64, &str); 9] = [
    (5.0, "tiny"), (7.0, "scriptsize"), (8.0, "footnotesize"), (9.0, "small"), (10.0, "normalsize"),
    (12.0, "large"), (14.4, "Large"), (17.28, "LARGE"), (20.74, "huge"),
];

impl Picture {
    pub(super) fn text(&mut self, text: &PlacedText) {
        for line in text.text.lines() {
            let written: Vec<(&PlacedRun, Option<String>)> =
                line.iter().map(|run| (run, self.latex(run, text))).collect();
            for part in written.chunk_by(|a, b| a.1.is_some() && b.1.is_some()) {
                match part {
                    [(run, None)] => self.outlines(run, text),
                    _ => self.node(part, text),
                }
            }
        }
    }

    /// There is none for a run that pdfLaTeX may not be able to set.
    fn latex(&mut self, run: &PlacedRun, text: &PlacedText) -> Option<String> {
        let source = &run.run.source;
        let style = match run.run.mode {
            Mode::Words(Face { struck_out: true, .. }) => return None,
            Mode::Words(face) => return Some(in_face(latex::words(source)?, face)),
            Mode::Display if source.contains(r"\frac") => r"\displaystyle ",
            Mode::Display | Mode::Inline => "",
        };
        let mut colour_of = |hue: Hue| {
            let ink = text.theme.ink(hue);
            (ink.0[..3] != text.colour.0[..3]).then(|| self.colours.name(ink))
        };
        Some(format!("${style}{}$", latex::maths(source, &mut colour_of)?))
    }

    /// A label is placed by its middle, so that it can be changed and stay beside its mark.
    fn node(&mut self, runs: &[(&PlacedRun, Option<String>)], text: &PlacedText) {
        let is_label = text.text.is_cropped;
        let mut content = String::new();
        for (index, (run, latex)) in runs.iter().enumerate() {
            if index > 0 && runs[index - 1].0.has_space_before(run) {
                content.push(' ');
            }
            content.extend(latex.as_deref());
        }
        let glyphs = runs.iter().flat_map(|(run, _)| run.glyphs()).filter(|glyph| !glyph.outline.path.is_empty());
        let Some(bounds) = glyphs.map(|glyph| glyph.bounds()).reduce(|a: Rect, b| a.union(b)) else { return };
        let size = runs.iter().map(|(run, _)| run.size * SCALE).fold(f64::INFINITY, f64::min);
        let (points, name) = SIZES.into_iter().rfind(|(points, _)| *points <= size * 1.08).unwrap_or(SIZES[0]);
        let mut options = self.colours.options(text.colour);
        options.push(format!(r"font=\{name}"));
        // LaTeX's fonts stop at a few sizes, so a label that is well over the largest, such as a score, is scaled up.
        let is_too_large = SIZES.iter().all(|(points, _)| size > 1.1 * points);
        options.extend((is_label && is_too_large).then(|| format!("scale={:.2}", size / points)));
        options.extend((!is_label).then(|| "anchor=base west".into()));
        let at = if is_label { bounds.center() } else { runs[0].0.origin } + text.at.to_vec2();
        self.statement(r"\node", &options, &format!("at {} {{{content}}}", self.coordinates.point(at)));
    }

    fn outlines(&mut self, run: &PlacedRun, text: &PlacedText) {
        let source = &run.run.source;
        let plain = if matches!(run.run.mode, Mode::Words(_)) { source.clone() } else { plain_maths(source) };
        self.body += &format!("  % This is drawn, as pdfLaTeX may not be able to set it: {}\n", comment(&plain));
        for glyph in run.glyphs().filter(|glyph| !glyph.outline.path.is_empty()) {
            // A glyph is too small for the picture's coordinates, so it is measured in points from its origin.
            let path = Affine::scale(glyph.size * SCALE) * &glyph.outline.path;
            let point = |at: Point| format!("({:.2}pt,{:.2}pt)", at.x, -at.y);
            let origin = self.coordinates.point(glyph.at + text.at.to_vec2());
            let shift = format!("shift={{{origin}}}");

            let piece = |element| match element {
                PathEl::MoveTo(to) => point(to),
                PathEl::LineTo(to) => format!("-- {}", point(to)),
                PathEl::CurveTo(a, b, to) => format!(".. controls {} and {} .. {}", point(a), point(b), point(to)),
                _ => "-- cycle".into(),
            };
            let options = [self.colours.options(text.colour_of(glyph.colour)), vec![shift]].concat();
            self.statement(r"\fill", &options, &cubic(&path).map(piece).collect::<Vec<_>>().join(" "));
        }
    }
}

fn in_face(words: String, face: Face) -> String {
    let commands = [(face.code, "texttt"), (face.italic, "textit"), (face.bold, "textbf"), (face.link, "underline")];
    commands
        .into_iter()
        .filter(|(is_on, _)| *is_on)
        .fold(words, |words, (_, command)| format!(r"\{command}{{{words}}}"))
}

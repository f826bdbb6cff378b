//! The styles that make a figure look like a game: solid shapes, and a trail that fades.

use kurbo::Point;

use super::labels::Anchor;
use super::marks::{ASIDE, Canvas};
use super::{FillRule, Item, Primitive, clip, shapes};
use crate::figure::Mark;
use crate::geometry::Vec2;

/// A fading trail is this many see-through lines on top of each other. Each is shorter and wider than the one before.
const TRAIL_LAYERS: usize = 10;
const TRAIL_LAYER_OPACITY: f64 = 0.1;
/// The width of a fading trail at its head, in points.
const TRAIL_WIDTH: f64 = 9.0;

impl Canvas<'_> {
    pub(super) fn solid_circle(&mut self, mark: &Mark, centre: Vec2, radius: f64) -> Anchor {
        let (at, radius) = (self.transform.page(centre), (radius * self.transform.scale).min(1e9));
        if self.overdraw().inset(-radius).contains(at) {
            if self.is_highlighted(mark) {
                self.drawing.push(shapes::disc(at, radius + 5.0, self.colour(mark).faded(0.22)));
            }
            self.drawing.push(shapes::disc(at, radius, self.colour(mark)));
        } else if self.overdraw().inflate(radius, radius).contains(at) {
            // A disc cannot be cut off at the figure's edge, and a polygon can.
            self.fill(mark, &[&shapes::circle(at, radius)], FillRule::EvenOdd, 1.0);
        }
        Anchor::Around { at, radius, towards: ASIDE }
    }

    pub(super) fn solid_polygon(&mut self, mark: &Mark, corners: &[Point], is_convex: bool) {
        if self.is_highlighted(mark) {
            let outline: Vec<Point> = corners.iter().chain(corners.first()).copied().collect();
            self.stroke(mark, &outline, 2.4);
        }
        let is_whole = corners.iter().all(|&corner| self.overdraw().contains(corner));
        self.fill(mark, &[corners], if is_convex && is_whole { FillRule::Convex } else { FillRule::EvenOdd }, 1.0);
    }

    /// Draws a line through `points` that is widest and strongest at the last of them.
    pub(super) fn fading_trail(&mut self, mark: &Mark, points: &[Point]) -> Option<Anchor> {
        let colour = self.colour(mark).faded(TRAIL_LAYER_OPACITY);
        for layer in 0..TRAIL_LAYERS {
            let first = points.len().saturating_sub(1) * layer / TRAIL_LAYERS;
            let width = TRAIL_WIDTH * mark.style.weight.factor() * (layer + 1) as f64 / TRAIL_LAYERS as f64;
            for points in clip::polyline(&points[first..], self.overdraw()) {
                self.drawing.push(Item::Primitive(Primitive::Stroke {
                    points,
                    closed: false,
                    width,
                    dash: None,
                    colour,
                }));
            }
        }
        Some(Anchor::Around { at: *points.last()?, radius: 4.0, towards: ASIDE })
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Rect;

    use crate::drawing::{Appearance, Camera, FigureDrawing, LabelMemory, Primitive, flatten};
    use crate::expr::Notation;
    use crate::figure::Figure;
    use crate::lesson::{Inputs, Lesson};
    use crate::testing::scene;
    use crate::typeset::Typesetter;

    fn figure(statements: &str) -> Figure {
        let lesson = scene(&format!("view (-5, -5) to (5, 5)\nbackground none\n{statements}"));
        lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure
    }

    /// What a figure is painted with in a square of this side, and how many points there are in one of its units.
    fn painted(figure: &Figure, side: f64) -> (Vec<Primitive>, f64) {
        let area = Rect::new(0.0, 0.0, side, side);
        let transform = Camera::default().transform(figure, area);
        let (typesetter, memory) = (&mut Typesetter::default(), &mut LabelMemory::default());
        let drawing = FigureDrawing::new(figure, transform, area, &Appearance::default(), typesetter, memory).drawing;
        let mut primitives = Vec::new();
        flatten(&drawing, &mut |primitive| primitives.push(primitive.clone()));
        (primitives, transform.scale)
    }

    fn alphas(statement: &str) -> Vec<u8> {
        let alpha = |primitive: Primitive| match primitive {
            Primitive::Fill { colour, .. }
            | Primitive::Disc { colour, .. }
            | Primitive::Stroke { colour, .. }
            | Primitive::Glyph { colour, .. } => colour.0[3],
        };
        painted(&figure(statement), 500.0).0.into_iter().map(alpha).collect()
    }

    #[test]
    fn opacity_fades_all_of_any_mark() {
        for mark in [
            "arrow (3, 1)",
            "point (1, 1)",
            "wall (0, 0) to (3, 1)",
            "circle (0, 0) radius 2 filled",
            "circle (0, 0) radius 2 solid",
            "polygon [(0, 0), (3, 0), (0, 3)] lettered",
            "segment (0, 0) to (3, 1) showing length",
            "angle from (1, 0) to (1, 1)",
            "picture ship at (0, 0)",
            "text \"Go\" at (0, 0) size 2",
        ] {
            let faded = alphas(&format!("{mark} opacity 0.2"));
            assert!(!faded.is_empty() && faded.iter().all(|&alpha| alpha <= 51), "{mark}: {faded:?}");
            assert_eq!(alphas(&format!("{mark} opacity 7")), alphas(mark), "{mark}");
            assert_eq!(alphas(&format!("{mark} opacity -1")), [0; 0], "{mark}");
        }
    }

    #[test]
    fn an_item_with_no_opacity_leaves_the_others_drawn() {
        let figure = figure("each k in [1, 0, 2]: point (k, 0) opacity 1 / k");
        assert_eq!(figure.marks.iter().map(|mark| mark.opacity).collect::<Vec<_>>(), [1.0, 0.5]);
        assert_eq!(figure.notes.len(), 1);
    }

    #[test]
    fn a_solid_shape_is_one_fill_of_its_full_colour() {
        for mark in ["circle (0, 0) radius 1", "circle (9, 0) radius 6", "polygon [(0, 0), (3, 0), (1, 1), (0, 3)]"] {
            let (primitives, _) = painted(&figure(&format!("{mark} solid")), 500.0);
            let [Primitive::Disc { colour, .. } | Primitive::Fill { colour, .. }] = primitives.as_slice() else {
                panic!("{mark}: {primitives:?}");
            };
            assert_eq!(colour.0[3], 255, "{mark}");
        }
    }

    #[test]
    fn text_with_a_size_grows_with_the_figure() {
        for side in [300.0, 900.0] {
            let (primitives, scale) = painted(&figure("text \"7\" at (0, 0) size 2"), side);
            let Some(Primitive::Glyph { size, .. }) = primitives.last() else { panic!() };
            assert!((size - 2.0 * scale).abs() < 1e-9);
        }
        assert_eq!(figure("text \"7\" at (0, 0) size 0").notes.len(), 1);
    }

    #[test]
    fn a_fading_trail_is_widest_at_the_state() {
        let scene =
            "view (-5, -5) to (5, 5)\nbackground none\nplay t for ever\nstate P = (0, 0)\ntrail P for 1 second fading";
        let text = format!("# T\n## S\n```scene\n{scene}\n```\n```loop\nP.x += dt\n```");
        let inputs = Inputs { time: 3.0, ..Inputs::default() };
        let figure = Lesson::parse("t", &text).unwrap().evaluate(0, &inputs, Notation::DEFAULT).figure;
        let (primitives, scale) = painted(&figure, 500.0);
        let widest_at = |x: f64| {
            let widths = primitives.iter().filter_map(|primitive| match primitive {
                Primitive::Stroke { points, width, .. } if points[0].x < 250.0 + x * scale => Some(*width),
                _ => None,
            });
            widths.fold(0.0, f64::max)
        };
        assert_eq!(widest_at(1.95), 0.0);
        assert!(0.0 < widest_at(2.05) && widest_at(2.05) < widest_at(2.5) && widest_at(2.5) < widest_at(3.0));
    }

    #[test]
    fn a_name_that_is_spelt_like_a_style_still_multiplies() {
        for name in ["solid", "fading", "opacity", "size"] {
            let marks = figure(&format!("{name} = 3\ntext \"A\" at (1, 0) {name}")).marks;
            assert_eq!(marks[0].shape.points()[0].x, 3.0, "{name}");
        }
    }
}

//! Text that has been set.

use std::rc::Rc;

use kurbo::{Point, Rect, Size, Vec2};

use super::typesetter::{Glyph, TypesetRun};
use crate::text::{SafeUrl, VariableId};

/// Words and formulas in place. The origin is the top left corner.
#[derive(Clone, Debug, Default)]
pub struct TextBox {
    pub runs: Vec<PlacedRun>,
    /// The lines of a table, and the bar beside a quotation.
    pub rules: Vec<Rect>,
    pub size: Size,
    /// Whether the box is no larger than its glyphs. A label is cropped, as it is placed by its middle.
    pub is_cropped: bool,
}

/// One word or formula in a box.
#[derive(Clone, Debug)]
pub struct PlacedRun {
    pub run: Rc<TypesetRun>,
    /// The left end of the run's baseline.
    pub origin: Point,
    /// The font size, in points.
    pub size: f64,
    /// Where the run leads, if it is a word of a link.
    pub address: Option<SafeUrl>,
}

impl TextBox {
    /// Every glyph, measured in points from the box's origin.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.runs.iter().flat_map(PlacedRun::glyphs)
    }

    /// The runs of each line. A wide gap, as between the cells of a table, ends a line too.
    pub fn lines(&self) -> impl Iterator<Item = &[PlacedRun]> {
        self.runs.chunk_by(|run, next| {
            (run.origin.y - next.origin.y).abs() < 0.01 && (-0.01..0.6 * run.size).contains(&run.gap_before(next))
        })
    }

    /// Each link, or each line of one that wraps: where it leads, its words and the room that they take.
    pub fn links(&self) -> impl Iterator<Item = (&SafeUrl, String, Rect)> {
        let links = self.runs.chunk_by(|run, next| run.address == next.address && run.origin.y == next.origin.y);
        links.filter_map(|runs| {
            let (first, last) = (runs.first()?, runs.last()?);
            let address = first.address.as_ref()?;
            let words = runs.iter().map(|run| &*run.run.source).collect::<Vec<_>>().join(" ");
            let room = Rect::from_points(
                first.origin - Vec2::new(0.0, first.size),
                last.end() + Vec2::new(0.0, 0.35 * last.size),
            );
            Some((address, words, room))
        })
    }

    /// Adds another box with its top left corner at `at`.
    pub(super) fn append(&mut self, other: Self, at: Vec2) {
        self.runs.extend(other.runs.into_iter().map(|run| PlacedRun { origin: run.origin + at, ..run }));
        self.rules.extend(other.rules.into_iter().map(|rule| rule + at));
        self.size = self.size.max(other.size + at.to_size());
    }

    /// Shrinks the box to the smallest that holds its glyphs.
    pub fn cropped(self) -> Self {
        let visible = self.glyphs().filter(|glyph| !glyph.outline.path.is_empty());
        let bounds = visible.map(|glyph| glyph.bounds()).reduce(|a, b| a.union(b)).unwrap_or_default();
        let mut cropped = Self::default();
        cropped.append(self, -bounds.origin().to_vec2());
        Self { size: bounds.size(), is_cropped: true, ..cropped }
    }

    /// The variable whose symbol or number is at this point.
    pub fn variable_at(&self, point: Point) -> Option<VariableId> {
        let mut near = self.glyphs().filter(|glyph| glyph.bounds().inflate(3.0, 4.0).contains(point));
        near.find_map(|glyph| glyph.colour.ink()?.variable)
    }
}

impl PlacedRun {
    /// The run's glyphs, measured in points from the origin of its box.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.run.glyphs.iter().map(|glyph| Glyph {
            at: self.origin + glyph.at.to_vec2() * self.size,
            size: glyph.size * self.size,
            ..glyph.clone()
        })
    }

    /// The right end of the run's baseline.
    pub fn end(&self) -> Point {
        self.origin + Vec2::new(self.run.width * self.size, 0.0)
    }

    fn gap_before(&self, next: &Self) -> f64 {
        next.origin.x - self.end().x
    }

    /// Whether the next run of its line is another word.
    pub fn has_space_before(&self, next: &Self) -> bool {
        self.gap_before(next) > 0.1 * self.size
    }
}

impl Glyph {
    pub fn bounds(&self) -> Rect {
        self.outline.bounds.scale_from_origin(self.size) + self.at.to_vec2()
    }
}

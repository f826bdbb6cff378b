//! Draws a picture, such as a ship, in pale shades of its mark's colour.

mod outlines;

use std::collections::HashMap;
use std::sync::LazyLock;

use kurbo::{Affine, BezPath, PathEl, Point, Vec2};
use strum::IntoEnumIterator;

use super::labels::Anchor;
use super::marks::Canvas;
use super::{FillRule, Item, Primitive, clip};
use crate::figure::{Mark, Picture};
use crate::geometry;
use outlines::{Shade, outlines};

/// An outline is drawn in a square of this size round the origin, with y down.
const OUTLINE_SIZE: f64 = 100.0;
/// A picture is not drawn larger than this many points, as its curves would show their corners.
const LARGEST: f64 = 4_000.0;

struct Piece {
    shade: Shade,
    points: Vec<Point>,
}

/// Each picture's pieces, from back to front, as straight lines.
static PIECES: LazyLock<HashMap<Picture, Vec<Piece>>> =
    LazyLock::new(|| Picture::iter().map(|picture| (picture, pieces(picture))).collect());

fn pieces(picture: Picture) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for &(shade, outline) in outlines(picture) {
        kurbo::flatten(BezPath::from_svg(outline).unwrap_or_default(), 0.2, |element| match element {
            PathEl::MoveTo(start) => pieces.push(Piece { shade, points: vec![start] }),
            PathEl::LineTo(next) if let Some(piece) = pieces.last_mut() => piece.points.push(next),
            _ => {}
        });
    }
    pieces
}

impl Canvas<'_> {
    pub(super) fn picture(
        &mut self,
        mark: &Mark,
        picture: Picture,
        at: geometry::Vec2,
        facing: geometry::Vec2,
        size: f64,
    ) -> Option<Anchor> {
        let at = self.transform.page(at);
        let size = (size * self.transform.scale).min(LARGEST);
        if !self.overdraw().inflate(size, size).contains(at) {
            return None;
        }
        let turn = if picture.is_seen_from_above() {
            Affine::rotate(Vec2::new(facing.x, facing.y * self.transform.up).atan2())
        } else if facing.x < 0.0 {
            Affine::FLIP_X
        } else {
            Affine::IDENTITY
        };
        let place = Affine::translate(at.to_vec2()) * turn * Affine::scale(size / OUTLINE_SIZE);
        let theme = self.appearance.theme;
        let strength = if mark.style.faint { 0.45 } else { 1.0 };
        let tint =
            |share: f64| theme.paper().towards(theme.ink(mark.ink.hue), share * strength).faded(self.opacity(mark));
        let (edge, width) = (tint(0.68), (size / 40.0).clamp(0.8, 1.6));
        let mut items = Vec::new();
        for Piece { shade, points } in PIECES.get(&picture)? {
            let mut points: Vec<Point> = points.iter().map(|&point| place * point).collect();
            let fill = match shade {
                Shade::Paper => Some(tint(0.03)),
                Shade::Pale => Some(tint(0.15)),
                Shade::Dark => Some(tint(0.45)),
                Shade::Line => None,
            };
            if let Some(colour) = fill {
                let ring = clip::polygon(&points, self.overdraw());
                items.extend((ring.len() > 2).then(|| Primitive::Fill {
                    rings: vec![ring],
                    rule: FillRule::EvenOdd,
                    colour,
                }));
                points.extend(points.first().copied());
                points.dedup();
            }
            for points in clip::polyline(&points, self.overdraw()) {
                items.push(Primitive::Stroke { points, closed: false, width, dash: None, colour: edge });
            }
        }
        self.drawing.extend(items.into_iter().map(Item::Primitive));
        if self.obstacles.discs.len() < 200 {
            self.obstacles.discs.push((at, size * 0.4));
            self.pictures.push((at, size * 0.45));
        }
        Some(Anchor::Around { at, radius: size * 0.48, towards: Vec2::new(0.0, 1.0) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_outline_can_be_read_and_stays_in_its_square() {
        for picture in Picture::iter() {
            assert!(outlines(picture).iter().all(|(_, outline)| BezPath::from_svg(outline).is_ok()), "{picture:?}");
            let points = pieces(picture).into_iter().flat_map(|piece| piece.points);
            let reach = points.map(|point| point.x.abs().max(point.y.abs())).fold(0.0, f64::max);
            assert!((40.0..=OUTLINE_SIZE / 2.0 + 0.5).contains(&reach), "{picture:?} reaches {reach}");
        }
    }
}

//! A slide fills a shape by the even-odd rule alone, so a fill by winding number is redrawn as its outline.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use kurbo::Point;

/// Returns the outline of all that the rings wind round, as rings that do not cross.
pub fn non_zero_outline(rings: &[Vec<Point>]) -> Vec<Vec<Point>> {
    // `i_overlay` panics on a coordinate that is not finite. The rings have been clipped to the page, so none is huge.
    let finite_pairs = |ring: &Vec<Point>| ring.iter().filter(|at| at.is_finite()).map(|at| [at.x, at.y]).collect();
    let contours: Vec<Vec<[f64; 2]>> = rings.iter().map(finite_pairs).collect();
    let outline = contours.simplify_shape(FillRule::NonZero).into_iter().flatten();
    outline.map(|contour| contour.into_iter().map(|[x, y]| Point::new(x, y)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use std::f64::consts::{PI, TAU};

    use kurbo::{Shape, Vec2};

    use super::*;
    use crate::export::formats::paths::polyline;

    /// A hole runs the other way round, so its area is subtracted.
    fn filled_area(rings: &[Vec<Point>]) -> f64 {
        non_zero_outline(rings).iter().map(|ring| polyline(ring, true).area()).sum::<f64>().abs()
    }

    fn square(corner: f64, side: f64) -> Vec<Point> {
        [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(x, y)| Point::new(x + corner, y + corner)).to_vec()
    }

    #[test]
    fn two_squares_that_overlap_cover_their_union_once() {
        assert_eq!(filled_area(&[square(0.0, 2.0), square(1.0, 2.0)]), 7.0);
    }

    #[test]
    fn a_ring_that_runs_the_other_way_leaves_a_hole() {
        assert_eq!(filled_area(&[square(0.0, 4.0), square(1.0, 2.0).into_iter().rev().collect()]), 12.0);
    }

    #[test]
    fn a_ring_of_999_edges_that_goes_twice_round_a_circle_covers_it_once() {
        let corner = |index: u16| (Vec2::from_angle(2.0 * TAU * f64::from(index) / 999.0) * 100.0).to_point();
        let area = filled_area(&[(0..999).map(corner).collect()]);
        assert!((area / (PI * 100.0 * 100.0) - 1.0).abs() < 1e-4, "{area}");
    }
}

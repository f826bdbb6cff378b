//! A slide fills a shape by the even-odd rule alone, so what some rings wind round is cut into pieces that do not overlap.

use kurbo::{Line, Point};

/// Rings with more edges than this are left as they are.
const MAX_EDGES: usize = 200;

/// Level strips, each between two edges that do not cross in it.
pub fn without_overlaps(rings: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let edges_of = |ring: &Vec<Point>| {
        ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| Line::new(a, b)).collect::<Vec<_>>()
    };
    let edges: Vec<Line> = rings.iter().flat_map(edges_of).collect();
    if edges.len() > MAX_EDGES {
        return rings.to_vec();
    }
    let spans = |edge: &Line, y: f64| edge.p0.y.min(edge.p1.y) < y && y < edge.p0.y.max(edge.p1.y);
    let crossing = |a: &Line, b: &Line| a.crossing_point(*b).map(|at| at.y).filter(|&y| spans(a, y) && spans(b, y));
    let crossings =
        edges.iter().enumerate().flat_map(|(index, a)| edges[..index].iter().filter_map(move |b| crossing(a, b)));
    let mut levels: Vec<f64> = edges.iter().map(|edge| edge.p0.y).chain(crossings).collect();
    levels.sort_by(f64::total_cmp);
    levels.dedup_by(|a, b| (*a - *b).abs() < 1e-6);

    let at = |edge: &Line, y: f64| edge.p0.lerp(edge.p1, (y - edge.p0.y) / (edge.p1.y - edge.p0.y));
    let mut strips = Vec::new();
    for &[top, bottom] in levels.array_windows() {
        let middle = f64::midpoint(top, bottom);
        let mut across: Vec<&Line> = edges.iter().filter(|edge| spans(edge, middle)).collect();
        across.sort_by(|a, b| at(a, middle).x.total_cmp(&at(b, middle).x));
        let mut turns = 0;
        for [left, right] in across.array_windows() {
            turns += if left.p1.y > left.p0.y { 1 } else { -1 };
            if turns != 0 {
                strips.push(vec![at(left, top), at(right, top), at(right, bottom), at(left, bottom)]);
            }
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;
    use crate::export::formats::paths::polyline;

    #[test]
    fn two_squares_that_overlap_cover_their_union_once() {
        let square = |at: f64| {
            [(0.0, 0.0), (2.0, 0.0), (2.0, 2.0), (0.0, 2.0)].map(|(x, y)| Point::new(x + at, y + at)).to_vec()
        };
        let strips = without_overlaps(&[square(0.0), square(1.0)]);
        assert_eq!(strips.iter().map(|strip| polyline(strip, true).area().abs()).sum::<f64>(), 7.0);
    }
}

//! Puts see-through faces in order from back to front. Faces that cross have no one order, so they are cut where they do.

use crate::geometry::Vec3;

/// A corner that is nearer than this to a plane is on it.
const ON_THE_PLANE: f64 = 1e-9;

/// A face or a part of one, with the index of the whole face.
pub type Piece = (usize, Vec<Vec3>);

/// The unit normal of a face, on the side that is towards the viewer. A face that is edge-on has none.
pub fn facing_normal(face: &[Vec3], towards_viewer: Vec3) -> Option<Vec3> {
    let area = face.array_windows().fold(Vec3::ZERO, |sum, &[a, b]| sum + (a - face[0]).cross(b - face[0]));
    (area * area.dot(towards_viewer)).unit()
}

/// Whatever is behind the first face's plane comes before it, and the rest comes after.
pub fn back_to_front(mut pieces: Vec<Piece>, towards_viewer: Vec3) -> Vec<Piece> {
    let Some(divider) = pieces.pop() else { return Vec::new() };
    let Some(normal) = facing_normal(&divider.1, towards_viewer) else { return back_to_front(pieces, towards_viewer) };
    let height = |point: Vec3| (point - divider.1[0]).dot(normal);
    let (mut behind, mut in_front) = (Vec::new(), Vec::new());
    for (face, corners) in pieces {
        let reaches = |side: f64| corners.iter().any(|&corner| side * height(corner) > ON_THE_PLANE);
        match (reaches(-1.0), reaches(1.0)) {
            (true, true) => {
                behind.push((face, part_where_positive(&corners, |point| -height(point))));
                in_front.push((face, part_where_positive(&corners, height)));
            }
            (false, true) => in_front.push((face, corners)),
            (_, false) => behind.push((face, corners)),
        }
    }
    [back_to_front(behind, towards_viewer), vec![divider], back_to_front(in_front, towards_viewer)].concat()
}

fn part_where_positive(corners: &[Vec3], height: impl Fn(Vec3) -> f64) -> Vec<Vec3> {
    let mut kept = Vec::new();
    for (&start, &end) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (before, after) = (height(start), height(end));
        kept.extend((before >= 0.0).then_some(start));
        kept.extend((before * after < 0.0).then(|| start + (end - start) * (before / (before - after))));
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_two_crossing_faces_is_in_front_on_the_side_where_it_is_higher() {
        let ramp =
            |slope: f64| [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| Vec3::new(x, y, slope * x));
        let pieces = back_to_front(vec![(0, ramp(1.0).into()), (1, ramp(-1.0).into())], Vec3::new(0.0, 0.0, 1.0));
        let middle = |(face, corners): &Piece| (*face, corners.iter().map(|corner| corner.x).sum::<f64>() / 4.0);
        assert_eq!(pieces.iter().map(middle).collect::<Vec<_>>(), [(0, -0.5), (1, 0.0), (0, 0.5)]);
    }
}

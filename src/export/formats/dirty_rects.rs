//! Where one frame of an animation differs from the one before, so that only those parts are drawn again.

use kurbo::Rect;

use super::paths::PaintedPath;

/// A path that is not next in the other frame is looked for among this many more.
const LOOK_AHEAD: usize = 16;
/// With more rectangles than this, one round them all is quicker to draw.
const MAX_RECTANGLES: usize = 24;

/// The bounds of each path that has come, gone or moved in the order. Nothing outside them has changed.
pub fn changed_bounds(before: &[PaintedPath], now: &[PaintedPath]) -> Vec<Rect> {
    let mut changed = Vec::new();
    let mut unmatched = before;
    for path in now {
        match unmatched.iter().take(LOOK_AHEAD).position(|old| old == path) {
            Some(index) => {
                changed.extend(unmatched[..index].iter().map(PaintedPath::bounds));
                unmatched = &unmatched[index + 1..];
            }
            None => changed.push(path.bounds()),
        }
    }
    changed.extend(unmatched.iter().map(PaintedPath::bounds));
    changed
}

/// A few rectangles that cover these, and do not overlap each other.
pub fn merged(rectangles: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut apart: Vec<Rect> = Vec::new();
    for mut rectangle in rectangles {
        while let Some(index) =
            apart.iter().position(|other| other.overlaps(rectangle) || apart.len() >= MAX_RECTANGLES)
        {
            rectangle = rectangle.union(apart.swap_remove(index));
        }
        apart.push(rectangle);
    }
    apart
}

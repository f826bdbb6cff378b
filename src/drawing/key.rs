//! The key to a figure's scales, in its bottom right corner.

use kurbo::{Point, Rect, Vec2};

use super::grid::{line_step, round_step};
use super::{Drawing, Theme, arrows, shapes};
use crate::figure::Figure;
use crate::text::Hue;
use crate::typeset::Typesetter;

/// The height of one row of the key, and the space between the key and the figure's edge, in points.
const ROW_HEIGHT: f64 = 22.0;
const EDGE: f64 = 8.0;
/// The height that a key of one row takes from the bottom of a figure.
pub const KEY_HEIGHT: f64 = ROW_HEIGHT + EDGE;
const PADDING: f64 = 8.0;
const SHORTEST_ARROW: f64 = 24.0;

/// Draws the key in an `area` that has this many points to a unit. Also gives the part of the area that it covers.
pub fn draw_key(
    figure: &Figure,
    scale: f64,
    area: Rect,
    theme: Theme,
    typesetter: &mut Typesetter,
) -> Option<(Rect, Drawing)> {
    // Each arrow is as long as a square of the grid, if that is a handy length.
    let square = line_step(scale);
    let is_handy = (SHORTEST_ARROW..area.width() / 4.0).contains(&(square * scale));
    let length = if is_handy { square } else { round_step(SHORTEST_ARROW / scale, 0.0) };
    let (colour, along) = (theme.ink(Hue::Black), Vec2::new(length * scale, 0.0));
    let corner = Point::new(area.x1 - EDGE, area.y1 - EDGE).round();
    let (mut drawing, mut covered) = (Drawing::new(), None::<Rect>);
    let mut end = corner;
    for entry in figure.key_to_draw().rev() {
        let text = typesetter.line(&entry.text(length, figure.notation), 13.5, area.width() / 2.0).cropped();
        let width = (along.x + text.size.width + 3.0 * PADDING).round();
        if end.x - width < area.x0 + EDGE && end.x < corner.x {
            end = Point::new(corner.x, end.y - ROW_HEIGHT - 3.0);
        }
        let card = Rect::new(end.x - width, end.y - ROW_HEIGHT, end.x, end.y);
        let tail = Point::new(card.x0 + PADDING, card.center().y);
        let tip = tail + along;
        drawing.extend(shapes::card(card, theme.card(), theme.border()));
        if entry.is_a_length() {
            let tick = |at: Point| shapes::line(at - Vec2::new(0.0, 4.0), at + Vec2::new(0.0, 4.0), 1.4, colour);
            drawing.extend([shapes::line(tail, tip, 1.4, colour), tick(tail), tick(tip)]);
        } else {
            drawing.push(shapes::line(tail, tip - Vec2::new(9.0, 0.0), 1.8, colour));
            drawing.push(shapes::convex(arrows::small_head(tip, Vec2::new(1.0, 0.0)), colour));
        }
        drawing.extend(text.draw((tip + Vec2::new(PADDING, -text.size.height / 2.0)).round(), colour, theme, None));
        covered = Some(covered.map_or(card, |covered| covered.union(card)));
        end.x = card.x0 - 4.0;
    }
    Some((covered?, drawing))
}

//! The verdict over a figure.

use kurbo::{Rect, Vec2};

use super::{Appearance, Drawing, Item, shapes};
use crate::text::{Hue, Text};
use crate::typeset::{TextBox, Typesetter};

/// The height of the strip that a verdict takes.
pub const VERDICT_HEIGHT: f64 = 48.0;
const SIZE: f64 = 16.5;
const READING_SIZE: f64 = 13.5;

/// A card at the top of `area`, and where it is.
pub fn draw_verdict(text: &Text, area: Rect, appearance: &Appearance, typesetter: &mut Typesetter) -> (Rect, Item) {
    let set = set_to_fit(text, area.width(), typesetter);
    let theme = appearance.theme;
    let height = (set.size.height + 4.0).max(34.0);
    let centre = (area.center().x, area.y0 + 27.0 + (height - 46.0).max(0.0) / 2.0);
    let card = Rect::from_center_size(centre, (set.size.width + 28.0, height)).round();
    let mut drawing = Drawing::from(shapes::card(card, theme.card(), theme.border()));
    let corner = card.center() - Vec2::new(set.size.width, set.size.height) / 2.0;
    drawing.extend(set.draw(corner.round(), theme.ink(Hue::Black), theme, appearance.highlighted));
    (card, Item::group("caption", drawing))
}

/// A long verdict shrinks to reading size, and then takes more lines.
fn set_to_fit(text: &Text, width: f64, typesetter: &mut Typesetter) -> TextBox {
    let natural = typesetter.text(text, SIZE, f64::INFINITY);
    let size = SIZE * (width - 52.0) / natural.size.width;
    match size {
        SIZE.. => natural,
        READING_SIZE.. => typesetter.text(text, size, f64::INFINITY),
        _ => typesetter.text(text, READING_SIZE, (width - 40.0).max(60.0)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_verdict_on_a_phone_takes_two_lines_at_reading_size() {
        let text = Text::words("The ball is still moving into the wall, so this frame must reflect it.");
        let typesetter = &mut Typesetter::default();
        let one_line = typesetter.text(&text, READING_SIZE, f64::INFINITY).size;
        let (card, _) = draw_verdict(&text, Rect::new(0.0, 0.0, 390.0, 300.0), &Appearance::default(), typesetter);
        assert!(one_line.width > 390.0 && card.height() >= 2.0 * one_line.height, "{card:?}");
        assert!(card.x0 >= 0.0 && card.x1 <= 390.0 && card.y0 >= 0.0, "{card:?}");
    }
}

//! The verdict over a figure.

use kurbo::{Rect, Vec2};

use super::{Appearance, Drawing, Item, shapes};
use crate::text::{Hue, Text};
use crate::typeset::Typesetter;

/// The height of the strip that a verdict takes.
pub const VERDICT_HEIGHT: f64 = 48.0;

/// A card at the top of `area`, and where it is.
pub fn draw_verdict(text: &Text, area: Rect, appearance: &Appearance, typesetter: &mut Typesetter) -> (Rect, Item) {
    let set = typesetter.line(text, 16.5, area.width() - 52.0);
    let theme = appearance.theme;
    let card = Rect::from_center_size((area.center().x, area.y0 + 27.0), (set.size.width + 28.0, 34.0)).round();
    let mut drawing = Drawing::from(shapes::card(card, theme.card(), theme.border()));
    let corner = card.center() - Vec2::new(set.size.width, set.size.height) / 2.0;
    drawing.extend(set.draw(corner.round(), theme.ink(Hue::Black), theme, appearance.highlighted));
    (card, Item::group("caption", drawing))
}

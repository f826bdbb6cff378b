//! The verdict over a figure.

use kurbo::{Rect, Vec2};

use super::{Drawing, Item, Look, Typesetter, shapes};
use crate::figure::{Hue, Text};

/// The height of the strip that a caption takes.
pub const CAPTION: f64 = 48.0;

/// A card at the top of `area`, and where it is.
pub fn caption(text: &Text, area: Rect, look: &Look, typesetter: &mut Typesetter) -> (Rect, Item) {
    let (set, theme) = (typesetter.line(text, 16.5, area.width() - 52.0), look.theme);
    let card = Rect::from_center_size((area.center().x, area.y0 + 27.0), (set.size.width + 28.0, 34.0)).round();
    let mut drawing = Drawing::from(shapes::card(card, theme.card(), theme.border()));
    let corner = card.center() - Vec2::new(set.size.width, set.size.height) / 2.0;
    drawing.extend(set.draw(corner.round(), theme.ink(Hue::Black), theme, look.lit));
    (card, Item::group("caption", drawing))
}

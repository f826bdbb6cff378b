//! A slide's line of text, which goes under its title.

use kurbo::{Point, Rect};

use super::column::MARGIN;
use super::{PageOptions, PageRequest};
use crate::drawing::{Item, Theme};
use crate::eval::{Asking, Evaluation};
use crate::lesson::StepSequence;
use crate::text::{Hue, Paragraph, Text};
use crate::typeset::Typesetter;

/// The text's size and the height of one row of it, in points.
const SIZE: f64 = 19.0;
const ROW_HEIGHT: f64 = 27.0;
/// About how wide a letter is at that size.
const LETTER_WIDTH: f64 = 9.6;
/// A longer text is set smaller.
const MAX_ROWS: f64 = 4.0;

/// The slide's own words, and then any question that it asks the class.
fn text_of(shown: &Evaluation) -> Option<Text> {
    let texts =
        shown.prose.iter().flat_map(Paragraph::texts).cloned().chain(shown.asking.iter().flat_map(Asking::lines));
    texts.reduce(|all, text| all.then(Text::words(" ")).then(text))
}

/// The height that the text of some pages of one slide needs on a page of this `width`. Only a deck's pages have any.
pub fn height(sequence: &StepSequence, requests: &[PageRequest], options: &PageOptions, width: f64) -> f64 {
    let stages =
        requests.chunk_by(|a, b| (a.step, a.inputs.stage) == (b.step, b.inputs.stage)).filter_map(<[_]>::first);
    let letters = |request: &PageRequest| {
        let text = text_of(&request.evaluate(sequence, options));
        text.map_or(0, |text| text.to_string().chars().count())
    };
    let most = stages.filter(|_| sequence.deck).map(letters).max().unwrap_or(0);
    (most as f64 * LETTER_WIDTH / (width - 2.0 * MARGIN).max(1.0)).ceil().min(MAX_ROWS) * ROW_HEIGHT
}

/// Draws the text as large as it fits in its strip.
pub fn draw(shown: &Evaluation, strip: Rect, theme: Theme, typesetter: &mut Typesetter) -> Option<Item> {
    let text = text_of(shown).filter(|_| strip.height() > 0.0)?;
    let sizes = (0..30).map(|tries| SIZE * 0.93_f64.powi(tries));
    let mut settings = sizes.map(|size| typesetter.text(&text, size, strip.width() - 2.0 * MARGIN));
    let set = settings.find(|set| set.size.height <= strip.height() + 6.0)?;
    Some(Item::group(
        "text",
        set.draw(Point::new(strip.x0 + MARGIN, strip.y0 - 6.0), theme.ink(Hue::Black), theme, None),
    ))
}

//! A slide's line of text, which goes under its title.

use kurbo::{Point, Rect};

use super::PageRequest;
use super::column::MARGIN;
use crate::drawing::{Item, Theme};
use crate::expr::Notation;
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

fn joined(prose: &[Paragraph]) -> Option<Text> {
    prose.iter().flat_map(Paragraph::texts).cloned().reduce(|all, text| all.then(Text::words(" ")).then(text))
}

/// The height that the text of some pages of one slide needs on a page of this `width`. Only a deck's pages have any.
pub fn height(sequence: &StepSequence, requests: &[PageRequest], width: f64) -> f64 {
    let has_text = |request: &&PageRequest| sequence.deck && !sequence.steps[request.step].stage(&request.inputs).prose.is_empty();
    let letters = |request: &PageRequest| {
        let prose = sequence.evaluate(request.step, &request.inputs, Notation::DEFAULT).prose;
        joined(&prose).map_or(0, |text| text.to_string().chars().count())
    };
    let most = requests.iter().rfind(has_text).map_or(0, letters);
    (most as f64 * LETTER_WIDTH / (width - 2.0 * MARGIN).max(1.0)).ceil().min(MAX_ROWS) * ROW_HEIGHT
}

/// Draws the text as large as it fits in its strip.
pub fn draw(prose: &[Paragraph], strip: Rect, theme: Theme, typesetter: &mut Typesetter) -> Option<Item> {
    let text = joined(prose).filter(|_| strip.height() > 0.0)?;
    let sizes = (0..30).map(|tries| SIZE * 0.93_f64.powi(tries));
    let mut settings = sizes.map(|size| typesetter.text(&text, size, strip.width() - 2.0 * MARGIN));
    let set = settings.find(|set| set.size.height <= strip.height() + 6.0)?;
    Some(Item::group("text", set.draw(Point::new(strip.x0 + MARGIN, strip.y0 - 6.0), theme.ink(Hue::Black), theme, None)))
}

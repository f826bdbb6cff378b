//! The line on which many of a class went wrong, as large as it will fit, under its question and the lines before it.

use eframe::egui::{Rect, ScrollArea, Ui};

use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::app_state::action::{Action, PracticeAction};
use crate::app_state::{AskedQuestion, WorkingEdit};
use crate::locale::Message;
use crate::marking::working::{CheckedLine, LinePiece};
use crate::text::{Hue, Text};

/// The words shrink from the first size to the second if they need to, as a clicker cannot scroll.
const LARGEST: u8 = 21;
const SMALLEST: u8 = 12;
/// The wrong line is this many times as large as the words.
const EMPHASIS: f64 = 1.5;
const BUTTON_HEIGHT: f32 = 38.0;

/// A paragraph, with its size as a multiple of the words' size.
struct Part(Text, f64, Hue);

pub fn show(
    ui: &mut Ui,
    room: Rect,
    question: &AskedQuestion,
    students: usize,
    renderer: &mut Renderer,
) -> Option<Action> {
    let (above, row) = room.split_top_bottom_at_y(room.bottom() - BUTTON_HEIGHT);
    let parts = parts(question, students);
    let fits = |size: &f64| {
        let height = |part: &Part| renderer.typesetter.text(&part.0, size * part.1, above.width().into()).size.height;
        parts.iter().map(height).sum::<f64>() + 0.6 * size * parts.len() as f64 <= above.height().into()
    };
    let size = (SMALLEST..=LARGEST).rev().map(f64::from).find(fits).unwrap_or(SMALLEST.into());
    widgets::within(ui, "wrong line", above, |ui| {
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.6 * size as f32;
            for Part(text, scale, hue) in &parts {
                renderer.text(ui, text, size * scale, *hue);
            }
        });
    });
    let label = renderer.locale.say(Message::CorrectTheLine);
    widgets::within(ui, "working button", row, |ui| ui.button(label).clicked())
        .then(|| PracticeAction::EditWorking(WorkingEdit::Toggle).into())
}

fn parts(question: &AskedQuestion, students: usize) -> Vec<Part> {
    let (notation, checked) = (question.pages.notation(), question.working.checked());
    let typeset = |line: &CheckedLine| notation.restyled(line.typeset.text(line.failing_sign));
    let wrong = checked.first_wrong_line();
    let before = Vec::from_iter(checked.lines.iter().take_while(|line| Some(*line) != wrong));
    let mut parts = Vec::from_iter(question.words().into_iter().map(|paragraph| Part(paragraph.text, 0.9, Hue::Grey)));
    parts.extend(before.iter().map(|line| Part(typeset(line), 1.0, Hue::Black)));
    if let Some(line) = wrong {
        let count = notation.locale.say_with(Message::WentWrongOnThisLine, [("count", students.into())]);
        let whole = side_that_is_continued(line, &before).map_or_else(Text::default, |side| notation.restyled(side));
        let why = line.slip.map_or_else(|| quoted(&line.message), |slip| notation.locale.say(slip.message()).into());
        parts.extend([
            Part(Text::bold(count), 0.9, Hue::Red),
            Part(whole.then(typeset(line)), EMPHASIS, Hue::Black),
            Part(Text::words(why), 1.0, Hue::Black),
        ]);
    }
    parts
}

/// The last side of the lines `before`, if a line fails at the `=` that it starts with.
fn side_that_is_continued(line: &CheckedLine, before: &[&CheckedLine]) -> Option<Text> {
    let pieces = &before.last().filter(|_| line.failing_sign == Some(0))?.typeset.pieces;
    pieces.iter().rev().find_map(|piece| if let LinePiece::Form(tex) = piece { Some(Text::maths(tex)) } else { None })
}

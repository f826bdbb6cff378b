//! The counted answer to a homework's question, for a student who has come back to it.

use eframe::egui::Ui;

use super::verdict_card;
use crate::app::render::Renderer;
use crate::app_state::OpenHomework;
use crate::homework::{FirstTry, Mark};
use crate::locale::Message;
use crate::text::{Hue, Text};

/// Shows the first try at the question with this index, or says that only that will count.
///
/// `answer` gives the right answer, for a student who has had it.
pub fn show(
    ui: &mut Ui,
    homework: &OpenHomework,
    index: usize,
    answer: impl FnOnce() -> Text,
    renderer: &mut Renderer,
) {
    let locale = renderer.locale;
    let (Some(first_try), Some(mark)) =
        (&homework.result.answers[index], homework.marker.mark(&homework.result, index))
    else {
        renderer.text(ui, &Text::words(locale.say(Message::OnlyFirstTry)), 14.0, Hue::Grey);
        return;
    };
    let words = match first_try {
        FirstTry::Right | FirstTry::SawSolution => answer(),
        // A course system may keep a wrong answer without its text.
        FirstTry::Wrong { given, .. } | FirstTry::Rule { text: given } if !given.is_empty() => {
            Text::words(locale.say_with(Message::YouAnswered, [("answer", given.replace('\n', "; ").into())]))
        }
        FirstTry::Wrong { .. } | FirstTry::Rule { .. } | FirstTry::SawHint => Text::default(),
    };
    let (heading, hue) = match mark {
        Mark::Right => (Message::WasRight, Hue::Green),
        Mark::Wrong | Mark::Unmarked => (Message::WasWrong, Hue::Red),
        Mark::OneSlip => (Message::WasOneSlip, Hue::Red),
        Mark::SawSolution => (Message::SawSolutionFirst, Hue::Red),
        Mark::SawHint => (Message::SawHintFirst, Hue::Red),
    };
    verdict_card::show(ui, heading, hue, &words, renderer, |ui, renderer| {
        renderer.text(ui, &Text::words(locale.say(Message::FirstTryIsCounted)), 14.0, Hue::Grey);
    });
}

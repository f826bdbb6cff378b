//! What is shown of a line's verdict: a sign, a word and a message, so that colour is never the only clue.

use super::WorkingEditor;
use crate::app::widgets::quoted;
use crate::locale::{Locale, Message};
use crate::marking::working::{CheckedLine, LineVerdict};
use crate::text::{Hue, Text};

pub struct ShownVerdict {
    pub sign: Text,
    pub hue: Hue,
    word: Message,
    /// What is written under the line.
    pub message: Option<Text>,
    /// The index among the line's pieces of the `=` that fails.
    pub failing_sign: Option<usize>,
}

impl ShownVerdict {
    pub fn new(line: &CheckedLine, verdict: LineVerdict, message: &str, locale: Locale) -> Self {
        let (sign, hue, word) = match verdict {
            LineVerdict::Right => (Text::words("✓"), Hue::Green, Message::LineIsRight),
            LineVerdict::Wrong => (Text::maths(r"\boldsymbol{\times}"), Hue::Red, Message::LineIsWrong),
            LineVerdict::Follows => (Text::words("(✓)"), Hue::Orange, Message::LineFollowsOn),
            LineVerdict::Unread => (Text::bold("?"), Hue::Grey, Message::LineIsNotChecked),
        };
        let heading = Text::bold(locale.say(word));
        // A right line has words only if there is more to say, as when it only repeats the question.
        let has_words = verdict != LineVerdict::Right || message != locale.say(Message::LineHolds);
        let message = has_words.then(|| heading.then(Text::words(format!(" {}", quoted(message)))));
        let failing_sign = line.failing_sign.filter(|_| verdict == LineVerdict::Wrong);
        Self { sign, hue, word, message, failing_sign }
    }

    /// The verdict for a screen reader.
    pub fn spoken(&self, locale: Locale) -> String {
        self.message.as_ref().map_or_else(|| locale.say(self.word).into(), Text::to_string)
    }
}

impl WorkingEditor<'_> {
    /// A line that is being typed is only ever called right, and only once the student `has_paused`.
    pub(super) fn verdict_of(self, line: &CheckedLine, has_paused: bool) -> Option<ShownVerdict> {
        let working = &self.question.working;
        let (verdict, message) = if self.question.judges_working() {
            (line.verdict, &line.message)
        } else {
            (LineVerdict::Unread, line.typeset.unreadable.as_ref()?)
        };
        let is_being_typed = working.typing_line() == Some(line.index);
        if working.is_unsettled(line) && (verdict != LineVerdict::Right || (is_being_typed && !has_paused)) {
            return None;
        }
        Some(ShownVerdict::new(line, verdict, message, self.notation.locale))
    }
}

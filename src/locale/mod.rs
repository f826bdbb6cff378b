//! The words round a lesson, in the language that the lesson states. Each language is one Fluent file.

mod message;
mod spoken;
mod wording;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::{EnumCount, IntoEnumIterator};

pub use message::Message;
pub use spoken::Spoken;
pub use wording::Wording;

use crate::text::Text;

/// In a formatted message, this stands on each side of the name of a text that is still to be put in.
const SLOT: char = '\u{1}';

/// A language, which is parsed from its code or its name, and displays as its code.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumCount, strum::EnumIter, strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Locale {
    #[default]
    #[strum(to_string = "en", serialize = "english")]
    English,
    #[strum(to_string = "es", serialize = "spanish", serialize = "español")]
    Spanish,
}

struct Translation {
    bundle: FluentBundle<FluentResource>,
    /// Each message, in order, as it reads with nothing put in.
    plain: Vec<String>,
}

impl Locale {
    fn file(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/locales/en.ftl"),
            Self::Spanish => include_str!("../../assets/locales/es.ftl"),
        }
    }

    fn translation(self) -> &'static Translation {
        static READ: [OnceLock<Translation>; Locale::COUNT] = [const { OnceLock::new() }; Locale::COUNT];
        READ[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.to_string().parse().into_iter().collect());
            // The marks that isolate right-to-left text are not in our fonts.
            bundle.set_use_isolating(false);
            // A test sees that no file has an error.
            bundle
                .add_resource_overriding(FluentResource::try_new(self.file().into()).unwrap_or_else(|(read, _)| read));
            let plain = Message::iter().map(|message| format(&bundle, message, &FluentArgs::new())).collect();
            Translation { bundle, plain }
        })
    }

    /// A message that needs nothing put in.
    pub fn say(self, message: Message) -> &'static str {
        &self.translation().plain[message as usize]
    }

    /// A message with these numbers and words put in.
    pub fn say_with<'a, const N: usize>(self, message: Message, values: [(&'a str, FluentValue<'a>); N]) -> String {
        format(&self.translation().bundle, message, &values.into_iter().collect())
    }

    /// A message with these texts put in, each of which may hold maths.
    pub fn text_with<const N: usize>(self, message: Message, texts: [(&str, Text); N]) -> Text {
        let slots = texts.each_ref().map(|(name, _)| (*name, format!("{SLOT}{name}{SLOT}").into()));
        let formatted = self.say_with(message, slots);
        let part = |(index, part): (usize, &str)| match texts.iter().find(|(name, _)| index % 2 == 1 && *name == part) {
            Some((_, text)) => text.clone(),
            None => Text::words(part),
        };
        formatted
            .split(SLOT)
            .enumerate()
            .filter(|(_, part)| !part.is_empty())
            .map(part)
            .fold(Text::default(), Text::then)
    }

    /// One of the expression language's own words, such as `left`. Any other word stays as it is.
    pub fn word(self, word: &str) -> String {
        self.say_with(Message::Word, [("word", word.into())])
    }
}

fn format(bundle: &FluentBundle<FluentResource>, message: Message, values: &FluentArgs<'_>) -> String {
    let id: &str = message.into();
    match bundle.get_message(id).and_then(|found| found.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into_owned(),
        None => id.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// The id of each message in a file, with the names of what is put into it.
    fn messages(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let names =
            |text: &'static str| text.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap()).collect();
        let lines = locale.file().lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
        lines.map(|line| line.split_once(" = ").unwrap()).map(|(id, text)| (id, names(text))).collect()
    }

    #[test]
    fn every_language_has_every_message_and_no_other_with_the_same_values_in_it() {
        let ids: BTreeSet<&str> = Message::iter().map(Into::into).collect();
        for locale in Locale::iter() {
            assert!(FluentResource::try_new(locale.file().into()).is_ok(), "{locale} has an error");
            let own = messages(locale);
            assert_eq!(own.keys().copied().collect::<BTreeSet<_>>(), ids, "{locale}");
            // A function's help is in English, so another language leaves it out.
            for (id, names) in messages(Locale::English).into_iter().filter(|(id, _)| *id != "function-usage") {
                assert_eq!(own[id], names, "{id} in {locale}");
            }
        }
    }

    #[test]
    fn plurals_words_and_maths_are_put_in() {
        let balls = |count: usize| Locale::Spanish.say_with(Message::BallCount, [("count", count.into())]);
        assert_eq!([balls(1), balls(2)], ["1 bola", "2 bolas"]);
        assert_eq!(
            ["left", "other", "{ $word }"].map(|word| Locale::Spanish.word(word)),
            ["izquierda", "other", "{ $word }"]
        );
        let text = Locale::Spanish.text_with(Message::AnswerIs, [("answer", Text::maths(r"\sqrt2"))]);
        assert_eq!(text.to_string(), "La respuesta es √2.");
    }
}

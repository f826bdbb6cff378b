//! What can be wrong with a step's name or an input's value. Each message is a clause that can follow "error:".

use crate::diagnostic::{Cause, Correction, Diagnostic, excerpt, nearest};
use crate::expr::{FUNCTIONS, Notation, Type, Undefined, WrongType};
use crate::locale::{Message, Wording};
use crate::units::{NAMED_UNITS, Unit};

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("`{lesson}` has no step `{}`: did you mean `{nearest}`?", excerpt(.wanted))]
    MisspeltStep { lesson: String, wanted: String, nearest: String },
    #[error("`{lesson}` has no step `{}`: give a number from 1 to {steps}, or an id that `vecbook list` shows", excerpt(.wanted))]
    NoStep { lesson: String, wanted: String, steps: usize },
    #[error("the step `{wanted}` is now `{step}`, in the lesson `{lesson}`")]
    MovedStep { wanted: String, lesson: String, step: String },
    /// `step` counts from 1, here and below.
    #[error("step {step} has no stage {wanted}: it has {stages}, numbered from 1")]
    NoStage { step: usize, wanted: usize, stages: usize },
    #[error("step {step} has no input `{}`: it has {}", excerpt(.wanted), listed(.known))]
    NoInput { step: usize, wanted: String, known: Vec<String> },
    #[error("it needs {} points", count_range(*.fewest, *.most))]
    CornerCount { fewest: usize, most: usize },
    #[error("{}", self.reason(Notation::DEFAULT))]
    OutOfRange { range: String },
    #[error("a time is a number of seconds from 0 to a million")]
    Time,
    #[error("{}", self.reason(Notation::DEFAULT))]
    AfterTheEnd { end: String },
    #[error("{}", self.reason(Notation::DEFAULT))]
    Empty,
    #[error("{}", self.reason(Notation::DEFAULT))]
    UnclearComma(String),
    #[error("{}", self.reason(Notation::DEFAULT))]
    HasUnit,
    /// A prediction must be given with its unit.
    #[error("{}", self.reason(Notation::DEFAULT))]
    NoUnit,
    /// The unit that was typed measures another kind of quantity.
    #[error("{}", self.reason(Notation::DEFAULT))]
    OtherUnit { found: Unit, wanted: Unit },
    #[error("{}", self.reason(Notation::DEFAULT))]
    UnknownUnit { word: String, wanted: Unit },
    #[error("{}", self.reason(Notation::DEFAULT))]
    WordsAfterTheUnit(String),
    /// The value is too large for a number once it is converted.
    #[error("{}", self.reason(Notation::DEFAULT))]
    TooLarge,
    #[error("{}", self.reason(Notation::DEFAULT))]
    ArrowOfNoLength,
    /// Nothing was typed where a vector of this type is wanted.
    #[error("{}", self.reason(Notation::DEFAULT))]
    NoVector(Type),
    #[error("{diagnostic}")]
    UnknownWord { word: String, wanted: Type, diagnostic: Box<Diagnostic> },
    /// The text is a value of another type.
    #[error("{diagnostic}")]
    OtherType { wanted: Type, diagnostic: Box<Diagnostic> },
    #[error(transparent)]
    Diagnostic(#[from] Diagnostic),
    #[error(transparent)]
    WrongType(#[from] WrongType),
    #[error(transparent)]
    Undefined(#[from] Undefined),
}

impl InputError {
    /// The texts that may have been meant, each of which applies to the text that was typed.
    pub fn corrections(&self) -> &[Correction] {
        if let Self::Diagnostic(diagnostic) = self { &diagnostic.corrections } else { &[] }
    }

    /// Why a value that a student has typed is refused, in the lesson's language.
    pub fn reason(&self, notation: Notation) -> String {
        let locale = notation.locale;
        let ask_for = |wanted: Type| match wanted {
            Type::VECTOR => locale.say(Message::TypeTwoComponents).to_owned(),
            Type::VECTOR3 => locale.say(Message::TypeThreeComponents).to_owned(),
            _ => notation.with_decimal_mark(locale.say(Message::TypeANumber)),
        };
        match self {
            Self::Empty => ask_for(Type::NUMBER),
            Self::NoVector(wanted) | Self::OtherType { wanted, .. } => ask_for(*wanted),
            Self::UnknownWord { word, wanted, .. } => {
                let functions = FUNCTIONS.iter().flat_map(|group| group.iter().map(|function| function.name));
                match nearest(word, functions).filter(|_| word.chars().count() > 2) {
                    Some(function) if ["sqrt", "sin", "cos", "tan"].contains(&function) => locale
                        .say_with(Message::MisspeltFunction, [("word", word.into()), ("function", function.into())]),
                    _ => locale
                        .say_with(Message::UnknownWord, [("word", word.into()), ("request", ask_for(*wanted).into())]),
                }
            }
            Self::ArrowOfNoLength => locale.say(Message::ArrowOfNoLength).into(),
            Self::HasUnit => locale.say(Message::HasUnit).into(),
            Self::OtherUnit { found, wanted } => Message::OtherUnit
                .with([("found", Wording::from(found)), ("wanted", wanted.into())])
                .in_language(locale),
            Self::UnknownUnit { word, wanted } => match misspelt_unit(word, wanted) {
                Some(name) => locale.say_with(Message::MisspeltUnit, [("word", word.into()), ("unit", name.into())]),
                None => {
                    locale.say_with(Message::UnknownUnit, [("word", word.into()), ("unit", wanted.to_string().into())])
                }
            },
            Self::NoUnit => locale.say(Message::LacksAUnit).into(),
            Self::WordsAfterTheUnit(words) => locale.say_with(Message::WordsAfterTheUnit, [("words", words.into())]),
            Self::TooLarge => locale.say(Message::ValueIsTooLarge).into(),
            Self::OutOfRange { range } => locale.say_with(Message::OutOfRange, [("range", range.into())]),
            Self::AfterTheEnd { end } => locale.say_with(Message::AfterTheEnd, [("end", end.into())]),
            Self::UnclearComma(typed) => {
                let (large, decimal) = (typed.replace(',', ""), typed.replacen(',', ".", 1));
                locale.say_with(
                    Message::UnclearComma,
                    [("typed", typed.into()), ("large", large.into()), ("decimal", decimal.into())],
                )
            }
            Self::Undefined(why) => why.reason(locale),
            Self::Diagnostic(diagnostic)
                if diagnostic.cause != Cause::LooksLikeDegrees && !diagnostic.corrections.is_empty() =>
            {
                locale.say(Message::HasSeveralReadings).into()
            }
            Self::Diagnostic(diagnostic) if diagnostic.cause == Cause::LooksLikeDegrees => {
                diagnostic.in_language(locale)
            }
            // A parser's message is for an author, who has lines and names that a learner does not.
            Self::Diagnostic(_) | Self::WrongType(_) => locale.say(Message::UnreadableFormula).into(),
            _ => self.to_string(),
        }
    }
}

/// The name of a unit of the `wanted` kind that a word is a misspelling of.
fn misspelt_unit(word: &str, wanted: &Unit) -> Option<String> {
    let (singular, plural) = word.strip_suffix('s').map_or((word, ""), |singular| (singular, "s"));
    let units = NAMED_UNITS.iter().filter(|unit| unit.kind == wanted.kind() && singular.chars().count() > 3);
    nearest(singular, units.flat_map(|unit| unit.names.iter().copied())).map(|name| format!("{name}{plural}"))
}

fn listed(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

fn count_range(fewest: usize, most: usize) -> String {
    if fewest < most { format!("from {fewest} to {most}") } else { most.to_string() }
}

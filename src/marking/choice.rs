//! The standard for a word that is chosen from a list.

use super::{Closeness, NoProblem, Reply, Standard, Ungraded};
use crate::expr::{Notation, Value};
use crate::lesson::AnswerMethod;
use crate::lesson::answer::Answer;
use crate::locale::Locale;

pub struct ChoiceStandard {
    method: AnswerMethod,
    /// The language that the words are shown in.
    locale: Locale,
}

impl ChoiceStandard {
    pub fn new(answer: &Answer, locale: Locale) -> Self {
        Self { method: answer.method.clone(), locale }
    }
}

impl Standard for ChoiceStandard {
    /// Takes a word as the author wrote it or as it is shown. Capitals matter only where two words differ by them.
    fn read(&self, text: &str, _: Notation) -> Result<Reply, Ungraded> {
        let typed = text.trim().trim_matches(['"', '“', '”']).to_lowercase();
        let is_typed = |word: &&str| word.to_lowercase() == typed || self.locale.word(word).to_lowercase() == typed;
        let words = || self.method.choice_words();
        let chosen = words().find(|word| *word == text).or_else(|| words().find(is_typed));
        Ok(Reply::calculated(Value::Word(chosen.ok_or(Ungraded::NotChosen)?.into())))
    }

    fn compare(&self, reply: &Reply, truth: &Value) -> Closeness {
        if reply.value == *truth { Closeness::Right } else { Closeness::Different }
    }

    fn check_reachable(&self, answer: &Value) -> Result<(), NoProblem> {
        if self.method.choices().contains(answer) { Ok(()) } else { Err(NoProblem::NotAChoice) }
    }
}

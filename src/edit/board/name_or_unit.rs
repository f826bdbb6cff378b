//! Decides whether a letter such as `m` or `s` in a typed line is a unit or a name.

use super::{Board, BoardError};
use crate::diagnostic::Span;
use crate::edit::with_edits;
use crate::expr::TypedLine;
use crate::lesson::Lesson;
use crate::syntax::{Role, Token, TokenKind, parse_definition_or_formula};

/// A word that the parser takes for a unit, and that may be meant as new letters.
struct UnitLetter<'a> {
    word: &'a str,
    span: Span,
    /// Whether nobody would write a unit there, as in `m g` and `2mg`.
    is_surely_a_name: bool,
    /// Whether the word touches what is before it, as in `2s`.
    is_joined: bool,
}

impl Board<'_> {
    /// Adds a line that has new `letters`. A unit that makes no sense where it stands is taken for a new letter too.
    pub(super) fn enter_with_units_or_letters(self, line: &str, letters: &[&str]) -> Result<Lesson, BoardError> {
        let doubtful = self.unit_letters(line);
        let with_letters = |is_a_name: fn(&&UnitLetter<'_>) -> bool| {
            let scope = self.scope();
            let more = doubtful.iter().filter(is_a_name).flat_map(|it| it.word.matches(|_| true));
            let mut all = letters.to_vec();
            for letter in more.filter(|letter| !scope.contains(letter)) {
                all.extend((!all.contains(&letter)).then_some(letter));
            }
            all.sort_by_key(|letter| line.find(letter));
            self.enter_with_any_letters(line, &all)
        };
        let error = match with_letters(|it| it.is_surely_a_name) {
            Err(error) if doubtful.iter().any(|it| !it.is_surely_a_name) => error,
            entered => return entered,
        };
        // `5 m + 3` reads well but for its units, so its error is the one that teaches.
        let without_units = with_edits(line, doubtful.iter().map(|it| (it.span.clone(), String::new())).collect());
        let is_algebra = doubtful.iter().all(|it| it.is_joined)
            || !letters.is_empty()
            || self.enter_with_any_letters(&without_units, letters).is_err();
        if is_algebra { with_letters(|_| true).or(Err(error)) } else { Err(error) }
    }

    /// Refuses a line such as `2 g`, where `g` is a name, if the line would also make sense with the unit.
    pub(super) fn refuse_two_readings(self, line: &str) -> Result<(), BoardError> {
        let scope = self.scope();
        let Some(doubt) = TypedLine::read(line, &scope).ok().and_then(|line| line.doubt) else { return Ok(()) };
        let with_the_unit = doubt.corrections.first().and_then(|correction| correction.apply(line));
        if with_the_unit.is_some_and(|line| TypedLine::read(&line, &scope).is_ok()) {
            Err(doubt.into())
        } else {
            Ok(())
        }
    }

    fn unit_letters(self, line: &str) -> Vec<UnitLetter<'_>> {
        let (scope, mut found) = (self.scope(), Vec::<UnitLetter<'_>>::new());
        let tokens = parse_definition_or_formula(line, &scope).tokens;
        let is_a_unit = |token: &Token| token.role == Role::Unit;
        for [before, token, after] in tokens.array_windows() {
            let (word, is_joined) = (token.text(line), before.span.end == token.span.start);
            let is_letters = token.kind == TokenKind::Word && (word.chars().count() == 1 || word == "mg");
            let follows_a_letter = (before.role == Role::Name && before.text(line).chars().count() == 1)
                || found.last().is_some_and(|last| last.span == before.span && last.is_surely_a_name);
            let is_before_a_unit = is_a_unit(after) && after.text(line).chars().count() > 1;
            let is_alone = !is_a_unit(before) && !is_before_a_unit;
            let is_divided = is_a_unit(after) && after.is("/");
            if is_a_unit(token)
                && is_letters
                && !is_divided
                && (is_alone || follows_a_letter)
                && before.role != Role::Keyword
            {
                let is_surely_a_name = follows_a_letter || (word == "mg" && is_joined);
                found.push(UnitLetter { word, span: token.span.clone(), is_surely_a_name, is_joined });
            }
        }
        found
    }
}

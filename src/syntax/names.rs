//! What the parser knows about words, and where a tree uses names.

use foldhash::HashSet;

use super::lexer::lex;
use super::{Block, Role, Statement, Token, TokenKind, next_live, parse_formula};
use crate::diagnostic::Span;

/// A word joins no more points than this.
const MAX_JOINED_POINTS: usize = 26;
/// What a word such as `proj_v` starts with.
pub(super) const PROJECTION: &str = "proj_";

/// What a word means if the lesson has not defined it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Function,
    /// A function that books write with no brackets, as in `sin 27°`.
    FunctionWithoutBrackets,
    Pi,
    /// `i`, `j` or `k`.
    BaseVector,
    /// Any other constant, such as `true` or `red`.
    Constant,
}

/// The words that have a meaning where a formula stands.
pub trait Vocabulary {
    fn is_defined(&self, word: &str) -> bool;
    fn built_in(&self, word: &str) -> Option<BuiltIn>;

    /// Whether the lesson has defined a function of this name.
    fn is_function(&self, _word: &str) -> bool {
        false
    }

    /// Whether one of the lesson's records has a part of this name.
    fn is_part(&self, _word: &str) -> bool {
        false
    }

    /// Whether an earlier formula has a unit, as `5 kg` does. Until one has, `2 g` is a product wherever `g` is a name.
    fn uses_units(&self) -> bool {
        false
    }
}

/// The names that the statements which have been parsed so far declare, and those of an outer vocabulary.
pub struct Names<'a> {
    declared: HashSet<Box<str>>,
    functions: HashSet<Box<str>>,
    parts: HashSet<Box<str>>,
    uses_units: bool,
    outer: &'a dyn Vocabulary,
}

impl<'a> Names<'a> {
    pub fn new(outer: &'a dyn Vocabulary) -> Self {
        Self {
            declared: HashSet::default(),
            functions: HashSet::default(),
            parts: HashSet::default(),
            uses_units: false,
            outer,
        }
    }

    /// Takes in what a statement declares. `new figure` starts again with no names.
    pub(super) fn update(&mut self, statement: &Statement, source: &str) {
        if statement.is(&["new"]) {
            *self = Self::new(self.outer);
        }
        self.uses_units |= statement.tokens.iter().any(|token| token.role == Role::Unit);
        self.parts.extend(statement.record_parts(source).map(Box::from));
        let is_called = statement.declares_a_function() || statement.is(&["record"]);
        let names = if is_called { &mut self.functions } else { &mut self.declared };
        names.extend(statement.declared_name(source).map(Box::from));
    }
}

impl Vocabulary for Names<'_> {
    fn is_defined(&self, word: &str) -> bool {
        self.declared.contains(word) || self.outer.is_defined(word)
    }

    fn built_in(&self, word: &str) -> Option<BuiltIn> {
        self.outer.built_in(word)
    }

    fn is_function(&self, word: &str) -> bool {
        self.functions.contains(word) || self.outer.is_function(word)
    }

    fn is_part(&self, word: &str) -> bool {
        self.parts.contains(word) || self.outer.is_part(word)
    }

    fn uses_units(&self) -> bool {
        self.uses_units || self.outer.uses_units()
    }
}

/// The names that a word such as `PQ` or `A1B1C1` would join, if each of them were a point.
pub fn joined_points(word: &str) -> Option<Vec<&str>> {
    if !word.starts_with(char::is_uppercase) {
        return None;
    }
    let starts: Vec<usize> =
        word.match_indices(char::is_uppercase).map(|(at, _)| at).take(MAX_JOINED_POINTS + 1).collect();
    let ends = starts[1..].iter().copied().chain([word.len()]);
    let names = starts.iter().zip(ends).map(|(&start, end)| &word[start..end]);
    (2..=MAX_JOINED_POINTS).contains(&starts.len()).then(|| names.collect())
}

/// The span of the `v` in a word such as `proj_v`.
pub fn onto_of_projection(word: &Span) -> Span {
    word.start + PROJECTION.len()..word.end
}

impl Statement {
    /// The span of each name that the statement declares or uses, in its quoted text too.
    ///
    /// A word such as `PQ` is one span. The `vocabulary` is that of the live values in quoted text.
    pub fn name_spans(&self, source: &str, vocabulary: &dyn Vocabulary) -> Vec<Span> {
        let mut spans = Vec::new();
        for token in &self.tokens {
            match token.kind {
                TokenKind::Text => spans.extend(names_in_prose(source, token.inside_quotes(source), vocabulary)),
                _ => spans.extend(name_span(token)),
            }
        }
        spans
    }
}

impl Block {
    /// The span of each word in the block's comments that could be a name, as a board's comments name its entries.
    pub fn name_spans_in_comments(&self, source: &str) -> Vec<Span> {
        let tokens = self.comments.iter().flat_map(|comment| lex(source, comment.start + 1..comment.end).tokens);
        tokens.filter(|token| token.kind == TokenKind::Word).map(|token| token.span).collect()
    }
}

/// The span of each name in the live values of `source[prose]`, and between its backticks.
pub fn names_in_prose(source: &str, prose: Span, vocabulary: &dyn Vocabulary) -> Vec<Span> {
    let mut formulas = Vec::new();
    let mut at = prose.start;
    while let Some((open, Some(close))) = next_live(&source[at..prose.end]) {
        formulas.push(at + open + "{{".len()..at + close);
        at += close + "}}".len();
    }
    let mut at = prose.start;
    for line in source[prose].split_inclusive('\n') {
        let backticks: Vec<usize> = line.match_indices('`').map(|(offset, _)| at + offset).collect();
        let pairs = backticks.as_chunks().0.iter().map(|&[open, close]| open + 1..close);
        formulas.extend(pairs.filter(|code| vocabulary.is_defined(&source[code.clone()])));
        at += line.len();
    }
    let tokens = formulas.into_iter().flat_map(|span| parse_formula(source, span, vocabulary).tokens);
    tokens.filter_map(|token| name_span(&token)).collect()
}

fn name_span(token: &Token) -> Option<Span> {
    match token.role {
        Role::Name | Role::Declared => Some(token.span.clone()),
        Role::Projection => Some(onto_of_projection(&token.span)),
        Role::Keyword | Role::Function | Role::Unit | Role::Other => None,
    }
}

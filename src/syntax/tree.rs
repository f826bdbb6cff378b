//! The syntax tree. A block has statements, a statement has clauses, and a clause has parts, such as formulas.
//!
//! The tree holds spans and no text, so it is read together with the source that it was parsed from.

use super::{Role, Token};
use crate::diagnostic::{Diagnostic, Span};
use crate::units::Unit;

/// The inside of a `scene` or `question` block.
#[derive(Debug)]
pub struct Block {
    pub span: Span,
    pub statements: Vec<Statement>,
    /// Each comment, from its `#` to the end of its line.
    pub comments: Vec<Span>,
}

/// One statement, which may run over several lines. A formula that is typed alone is a statement with no keyword.
#[derive(Debug)]
pub struct Statement {
    /// From its first token to its last.
    pub span: Span,
    /// The keyword that says what the statement does, after any `move` or `each`. A definition has none.
    pub keyword: Option<&'static str>,
    /// Never empty. The first clauses are those of `move` and `each`, if the statement has them.
    pub clauses: Vec<Clause>,
    /// Every token, in order, and then [`TokenKind::End`](super::TokenKind::End).
    pub tokens: Vec<Token>,
}

/// A keyword and what follows it, as in `arrow v` or `colour red`.
#[derive(Debug)]
pub struct Clause {
    /// The keyword in its usual spelling. The first clause of a definition has none.
    pub keyword: Option<&'static str>,
    pub span: Span,
    /// The keyword is the first of these.
    pub parts: Vec<Part>,
}

#[derive(Debug)]
pub struct Part {
    pub kind: PartKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum PartKind {
    /// A keyword or a sign of the statement, in its usual spelling.
    Keyword(&'static str),
    /// A name, text in quotes, a word from a fixed list, or a unit.
    Token,
    Formula(Result<Formula, Box<SyntaxError>>),
    /// What follows `each`, up to the colon.
    Each(Result<Box<Each>, Box<SyntaxError>>),
    /// Tokens that the statement has no place for.
    Unexpected,
}

/// Why a formula could not be parsed.
#[derive(Debug)]
pub struct SyntaxError {
    pub diagnostic: Diagnostic,
    /// The first word before the error that stood for a value and has none. That is the likelier cause.
    pub unknown_word: Option<Span>,
}

#[derive(Debug)]
pub struct Formula {
    pub kind: FormulaKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum FormulaKind {
    Number(f64),
    /// A fraction that is one character, with the whole part of a mixed number such as `1½`.
    Fraction {
        whole: Option<f64>,
        above: u8,
        below: u8,
    },
    /// Text in quotes, with the span of what is between them.
    Text(Span),
    /// A name, a constant, or points that are joined, as in `PQ`.
    Word,
    Brackets(Bracket, Vec<Item>),
    /// `Vector2.ZERO`, with its number of components.
    Zero(usize),
    /// `|v|`
    Bars(Box<Formula>),
    Prefixed(Prefix, Box<Formula>),
    Suffixed(Box<Formula>, Vec<Suffix>),
    Power(Box<[Formula; 2]>),
    /// Factors in the order that they were written. How they are grouped depends on which of them are vectors.
    Product(Box<Formula>, Vec<Factor>),
    /// A sum, a comparison, or operands of `and` or `or`. The operators are applied from the left.
    Chain(Box<Formula>, Vec<(Op, Formula)>),
    Call(Box<Call>),
    /// An argument with no brackets, as in `sin 2θ` and `6∠45°`.
    Bare(Box<BareValue>),
    /// `angle ABC` or `∠ABC`, with the span of the three letters.
    Corner(Span),
    /// `proj_v u`, with the span of `proj_v`.
    Projection(Span, Box<Formula>),
    /// The condition, and the formulas after `then` and `else`.
    If(Box<[Formula; 3]>),
    /// `each item in list`, and the formula after the colon if there is one.
    Each(Box<Each>, Option<Box<Formula>>),
    /// `9.8 m/s²`
    Quantity(Box<Formula>, Box<WrittenUnit>),
    /// `v in km/h`
    Conversion(Box<Formula>, Unit),
    /// A size and then a direction, as in `3 km north`.
    Directed(Box<Formula>, Direction),
}

/// A unit that follows a value.
#[derive(Debug)]
pub struct WrittenUnit {
    pub unit: Unit,
    pub span: Span,
    /// The words of the unit that are also names and could be meant as those, as the `m` of `5 m` is after `m = 2 kg`.
    pub names: Vec<Span>,
    /// Whether the text alone leaves those words in doubt. Otherwise the units of the names decide.
    pub is_doubtful: bool,
}

#[derive(Debug)]
pub enum Direction {
    /// A bearing in degrees, from words such as `north-east` or `N30°E`.
    Compass(f64),
    /// What follows `on bearing`.
    Bearing(Box<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Angle,
}

/// One of the formulas between a pair of brackets.
#[derive(Debug)]
pub struct Item {
    /// The name of an argument that is written as `name: value`.
    pub name: Option<Span>,
    pub value: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Minus,
    Plus,
    Not,
    Root,
}

#[derive(Debug)]
pub struct Suffix {
    pub kind: SuffixKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum SuffixKind {
    /// `°`, with any minutes after it, as in `30°15′`.
    Degrees {
        minutes: Option<f64>,
    },
    Radians,
    PerCent,
    /// A power in raised digits.
    Power(f64),
    /// `.x` and the like, with the word itself.
    Field(Field, Box<Formula>),
    /// `.velocity` and the like, with the span of a word that is a part of one of the lesson's records.
    Part(Span),
    /// `.length()` and the like in a reader's rule, with the span of the word and the arguments.
    Method(Span, Vec<Item>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Field {
    X,
    Y,
    Z,
    Start,
    End,
}

impl Field {
    /// The component that a programmer means by this digit, as in `v[0]`.
    pub fn numbered(digit: &str) -> Option<Self> {
        ["0", "1", "2"]
            .into_iter()
            .zip([Self::X, Self::Y, Self::Z])
            .find(|(own, _)| *own == digit)
            .map(|(_, field)| field)
    }
}

/// A factor of a product other than its first.
#[derive(Debug)]
pub struct Factor {
    pub sign: Sign,
    pub value: Formula,
}

/// What stands between two factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Nothing, as in `2v`.
    Unwritten,
    Star,
    Slash,
    /// `·`
    Dot,
    /// The `.` of `u.v`.
    FullStop,
    /// `×`
    Cross,
    /// The letter `x` in place of `×`.
    LetterX,
    /// The `∠` of `6∠45°`.
    Polar,
    /// The `%` of a programmer's `n % 2`.
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

#[derive(Debug)]
pub struct Call {
    pub function: Span,
    /// The powers that are written on the function's name, as in `cos²θ` and `cos⁻¹ x`.
    pub powers: Vec<f64>,
    pub arguments: Arguments,
}

#[derive(Debug)]
pub enum Arguments {
    Bracketed(Vec<Item>),
    Bare(Formula),
}

/// One term, such as `27°`, `2θ` or `3pi/4`.
#[derive(Debug)]
pub struct BareValue {
    pub first: Formula,
    /// A factor that follows a number. If it starts with the name of a vector, it multiplies the whole call.
    pub factor: Option<Formula>,
    /// The number under a multiple of π.
    pub divisor: Option<Formula>,
}

/// `item, counter in list where filter`
#[derive(Debug)]
pub struct Each {
    pub item: Span,
    pub counter: Option<Span>,
    pub list: Formula,
    pub filter: Option<Formula>,
}

/// The lines of a reader's rule, or of a loop.
#[derive(Debug)]
pub struct Body {
    /// Holds every token of the text, and no clause.
    pub whole: Statement,
    pub lines: Result<Vec<BodyLine>, Box<SyntaxError>>,
    pub comments: Vec<Span>,
}

#[derive(Debug)]
pub struct BodyLine {
    pub kind: BodyLineKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum BodyLineKind {
    Assignment(Assignment),
    /// The condition, the lines for when it holds, and the lines after `else`.
    If(Formula, Vec<BodyLine>, Vec<BodyLine>),
    Return(Formula),
    /// A formula alone, which is the result if it is last.
    Value(Formula),
    /// A line that only a loop can have.
    OfLoop(LoopLineKind),
}

/// `name = value`. With `parts` it is `name.x = value`, and with an `op` it is `name += value` or the like.
#[derive(Debug)]
pub struct Assignment {
    pub name: Span,
    pub parts: Vec<Span>,
    pub op: Option<Op>,
    pub value: Formula,
}

#[derive(Debug)]
pub enum LoopLineKind {
    /// `for item in list`, or with a `partner`, `for item, partner in pairs(list)`.
    For { item: Span, partner: Option<Span>, list: Formula, body: Vec<BodyLine> },
    /// `add item to list`
    Add { item: Formula, list: Span },
    /// `remove item`, or `remove item from list`
    Remove { item: Span, list: Option<Span> },
    /// `pass`, which does nothing.
    Pass,
}

/// A statement of a `lines` block, and the lines of a loop that are indented under it.
#[derive(Debug)]
pub struct StatementWithCode {
    pub statement: Statement,
    pub code: Span,
}

impl Statement {
    /// Whether the statement is `name(a, b) = formula`.
    pub fn declares_a_function(&self) -> bool {
        matches!(&self.tokens[..], [name, bracket, ..] if name.role == Role::Declared && bracket.is("("))
    }

    /// The name of each part, if the statement is `record Name(part: kind, …)`.
    pub fn record_parts<'a>(&self, source: &'a str) -> impl Iterator<Item = &'a str> {
        let tokens = if self.is(&["record"]) { &self.tokens[..] } else { &[] };
        tokens.array_windows().filter(|[_, colon]| colon.is(":")).map(|[name, _]| name.text(source))
    }

    /// The names between the brackets of `name(a, b) = formula`. Any other statement has none.
    pub fn parameters<'a>(&self, source: &'a str) -> Vec<&'a str> {
        let tokens = if self.declares_a_function() { &self.tokens[2..] } else { &[] };
        tokens
            .iter()
            .take_while(|token| !token.is(")"))
            .filter(|token| !token.is(","))
            .map(|it| it.text(source))
            .collect()
    }

    /// Whether the statement's keyword is one of these.
    pub fn is(&self, keywords: &[&str]) -> bool {
        self.keyword.is_some_and(|keyword| keywords.contains(&keyword))
    }

    /// The name that the statement gives a value, if it gives one.
    pub fn declared_name<'a>(&self, source: &'a str) -> Option<&'a str> {
        self.tokens.iter().take(2).find(|token| token.role == Role::Declared).map(|token| token.text(source))
    }

    /// The last clause that starts with this keyword.
    pub fn clause(&self, keyword: &str) -> Option<&Clause> {
        self.clauses.iter().rfind(|clause| clause.keyword == Some(keyword))
    }

    /// Each `name = formula` of the statement's first clause, as the name and the span of the formula.
    pub fn assignments<'a>(&self, source: &'a str) -> impl Iterator<Item = (&'a str, Span)> {
        self.clauses[0].parts.array_windows().filter_map(|[name, sign, value]| {
            let is_assignment = matches!((&name.kind, &sign.kind), (PartKind::Token, PartKind::Keyword("=")));
            is_assignment.then(|| (&source[name.span.clone()], value.span.clone()))
        })
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.clauses.iter().flat_map(|clause| &clause.parts)
    }
}

impl Clause {
    /// The span of all that follows the keyword.
    pub fn value(&self) -> Span {
        self.parts.get(1).map_or(self.span.end, |part| part.span.start)..self.span.end
    }
}

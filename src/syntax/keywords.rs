//! The one table of the language's words: each statement, its clauses, and what follows each keyword.
//!
//! Only the [`RESERVED`] words cannot be names. So after `circle P radius 2`, the word `thick` could be a keyword, or a
//! name that multiplies the 2. [`Keyword::ends_formula`] is the one rule that decides.

use super::Statement;
use Piece::{
    AnyOf, CurveHeight, Each, Fixed, Formula, Instead, List, MaybeNameAndColon, MaybeText, Name, NewName, Optional,
    Parameters, Rest, Sum, Text, Token, Word,
};
use StatementKind::{Declaration, Lines, Mark, Prediction, Prefix, Question, Rule, Scene};

/// The words that formulas are built with.
const RESERVED: &[&str] = &["and", "or", "not", "if", "then", "else", "each", "in", "where"];

/// A line that starts with one of these goes on from the line before.
#[rustfmt::skip]
const CONTINUATIONS: &[&str] = &[
    "when", "hint", "solution", "label", "note", "colour", "color", "then", "else", "and", "or", ")", "]",
    "after", "throughout", "within", "from", "playing",
];

#[rustfmt::skip]
pub const STATEMENTS: &[StatementForm] = &[
    statement(Declaration, "drag", INPUT).in_any_order(&[DRAG, &[STEP, TYPED], DESCRIPTION]),
    statement(Declaration, "slider", &[NewName, Word("="), Fixed, Word("from"), Fixed, Word("to"), Fixed])
        .in_any_order(&[&[STEP, TYPED], DESCRIPTION]),
    statement(Declaration, "switch", INPUT).in_any_order(&[DESCRIPTION]),
    statement(Declaration, "play", &[NewName, Word("for"), Instead("ever"), Formula])
        .then(&[flag("seconds").hard(), flag("second").hard()])
        .in_any_order(&[DESCRIPTION]),
    statement(Declaration, "animate", &[NewName, Word("for"), Fixed])
        .then(&[flag("seconds").hard(), flag("second").hard(), WHEN]),
    statement(Declaration, "fire", &[NewName, Word("="), Formula])
        .then(&[keyword("aiming", &[Name]).hard()])
        .in_any_order(&[DESCRIPTION]),
    statement(Declaration, "state", &[NewName, Word("="), Formula])
        .then(&[keyword("of", &[Token])])
        .in_any_order(&[DESCRIPTION]),

    mark("arrow", LINE).then(&[FROM, TO, THROUGH, ALONG]),
    mark("point", &[Formula]),
    mark("line", LINE).then(LINE_END),
    mark("ray", LINE).then(LINE_END),
    mark("segment", LINE).then(LINE_END),
    mark("wall", LINE).then(LINE_END),
    mark("brace", LINE).then(LINE_END),
    mark("circle", &[Formula, Word("radius"), Formula]).like("circle C radius 2"),
    mark("arc", &[Formula, Word("radius"), Formula, Word("from"), Formula, Word("to"), Formula])
        .like("arc C radius 2 from 0° to 90°"),
    mark("polygon", &[Formula]).then(&[flag("lettered").hard()]),
    mark("angle", LINE)
        .then(&[TO, BY, AT, flag("reflex"), flag("anticlockwise"), flag("clockwise")])
        .like("angle from a to b"),
    mark("shade", &[Optional("left of", &[MAYBE_FROM]), Optional("right of", &[MAYBE_FROM]), Formula])
        .then(&[TO, THROUGH, ALONG, value("except").hard(), keyword("by", &[Word("winding")]).hard()]),
    mark("text", &[Text, Word("at"), Formula]).then(&[value("size")]).like("text \"start\" at P"),
    mark("ball", &[Formula]),
    mark("trail", &[Formula]).then(&[value("for"), flag("seconds"), flag("second")]),
    mark("path", &[Formula]).then(&[value("for"), flag("seconds"), flag("second")]),
    mark("strobe", &[Formula, Word("every"), Formula]).then(&[value("radius")]).like("strobe b every 0.2"),
    mark("picture", &[Token, Word("at"), Formula])
        .then(&[value("facing").hard(), SIZE])
        .like("picture ship at P facing v size 1.5"),
    mark("grid", &[Word("along"), Formula]).then(&[BY, AT]).like("grid along u"),
    mark("plane", &[Formula, Word("normal"), Formula]).then(&[SIZE]).like("plane P normal n size 6"),
    mark("curve", &[Word("y"), Word("="), CurveHeight]).then(&[FROM, TO]).like("curve y = x^2 from -2 to 2"),

    statement(Prefix, "each", &[Each, Word(":")]),
    statement(Prefix, "move", &[Name, Word(":")]),
    statement(Prefix, "copy", &[Name, Word(":")]),

    statement(Scene, "new", &[Word("figure")]).setting(),
    statement(Scene, "view", RANGE).setting().then(&[keyword("from", &[List(&[Fixed])])]),
    statement(Scene, "y", &[Word("down")]).setting().then(&[WHEN]),
    statement(Scene, "background", &[Rest]).setting(),
    statement(Scene, "crop", &[Instead("none"), Fixed, Word("to"), Fixed]).setting(),
    statement(Scene, "scale", &[List(&[Fixed])]).setting(),
    statement(Scene, "reset", &[List(&[Name, Word("="), Fixed])]),
    statement(Scene, "hide", NAMES),
    statement(Scene, "dim", NAMES),
    statement(Scene, "show", NAMES),
    statement(Scene, "readout", NAMES),
    statement(Scene, "clear", &[]),
    statement(Scene, "rewind", &[]),
    statement(Scene, "pause", &[Word("at"), Fixed]).setting().then(&[keyword("playing", &[Text])]),
    statement(Scene, "withhold", &[AnyOf(&["readouts", "sizes"])]).setting(),
    statement(Scene, "write", &[Name]),
    statement(Scene, "frames", &[Formula]).setting(),
    statement(Scene, "record", &[NewName, Word("("), List(&[Token, Word(":"), AnyOf(PART_KINDS), IN_A_UNIT]), Word(")")]),
    statement(Scene, "work", &[Formula])
        .then(&[keyword("in", &[Word("terms"), Word("of"), List(&[Sum])])])
        .in_any_order(&[&[LABEL, keyword("note", &[Text]), COLOUR, WHEN]]),
    statement(Scene, "say", &[Text]).then(&[WHEN]),
    statement(Scene, "goal", &[Text, Word("when"), Formula])
        .in_any_order(&[&[keyword("hint", &[Text]), keyword("solution", VALUES).hard()], SCRIPT]),
    statement(Scene, "chart", &[Text, Word("against"), Name])
        .in_any_order(&[&[keyword("from", RANGE), keyword("showing", RANGE)]]),
    statement(Scene, "plot", &[Formula]).in_any_order(&[&[LABEL, COLOUR, DASHED, DOTTED, WHEN]]),

    statement(Prediction, "stage", &[]).setting(),
    statement(Prediction, "predict", &[Text]).then(&[keyword("as", &[Token]), keyword("until", CLICK)]),
    statement(Prediction, "answer", &[AnyOf(ANSWER_KINDS), List(&[Formula])])
        .then(&[FROM, STEP.hard(), keyword("directions", &[Word("only")])]),
    statement(Prediction, "mistake", &[MaybeNameAndColon, Formula, Text]).then(&[WHEN]),

    statement(Question, "pick", &[NewName, Word("from"), Fixed])
        .then(&[keyword("to", &[Fixed])])
        .in_any_order(&[&[STEP], DESCRIPTION]),
    statement(Question, "require", &[Formula]),
    statement(Question, "ask", &[Text]),
    statement(Question, "working", &[Text]),
    statement(Question, "explain", &[Text]),
];

/// The statements of a `rule` block. They come before any in [`STATEMENTS`] that start with the same word.
#[rustfmt::skip]
const RULE_STATEMENTS: &[StatementForm] = &[
    statement(Rule, "given", &[NewName, Word(":"), AnyOf(GIVEN_KINDS), Optional("in space", &[]), IN_A_UNIT, MaybeText])
        .then(&[keyword("from", &[Fixed, Word("to"), Fixed, MaybeText])]),
    statement(Rule, "gives", &[Optional("point", &[]), MaybeText]).then(&[FROM]),
    statement(Rule, "ask", &[Text]),
    statement(Rule, "require", &[Formula]),
    statement(Rule, "start", &[Formula]),
    statement(Rule, "answer", &[Formula]),
    statement(Rule, "without", &[List(&[Token])]),
    statement(Rule, "hint", &[Text]),
    statement(Rule, "case", &[Text, Word("when"), Formula]),
    statement(Rule, "mistake", &[Formula, Text]),
    statement(Rule, "explain", &[Text]),
];
const ANSWER_KINDS: &[&str] = &["arrow", "arrows", "point", "number", "vector", "choice"];
const GIVEN_KINDS: &[&str] = &["number", "angle", "vector", "unit vector", "point", "polygon"];
/// What a record's part can be.
pub const PART_KINDS: &[&str] = &["number", "angle", "vector", "point", "true or false", "word"];

/// The statements of a `lines` block. Lines of a loop are indented under `start`, `answer` and `mistake`.
const LINES_STATEMENTS: &[StatementForm] = &[
    statement(Lines, "ask", &[Text]),
    statement(Lines, "start", &[Optional(":", &[])]),
    statement(Lines, "answer", &[Optional(":", &[])]),
    statement(Lines, "mistake", &[Text, Optional(":", &[])]),
    statement(Lines, "hint", &[Text]),
    statement(Lines, "explain", &[Text]),
];

/// `name(a, b) = formula`
pub const FUNCTION: StatementForm = statement(Declaration, "", &[NewName, Parameters, Word("="), Formula]);
/// These statements may go on with a comparison, so `work(a, b) = (1, 2)` defines no function.
pub const NOT_FUNCTIONS: &[&str] = &["work", "require", "mistake", "start", "answer"];

/// `name = formula`
pub const DEFINITION: StatementForm =
    statement(Declaration, "", &[NewName, Word("="), Formula]).in_any_order(&[DESCRIPTION]);

const INPUT: &[Piece] = &[NewName, Word("="), Fixed];
const RANGE: &[Piece] = &[Fixed, Word("to"), Fixed];
const NAMES: &[Piece] = &[List(&[Name])];
const VALUES: &[Piece] = &[List(&[Name, Word("="), Formula])];
const IN_A_UNIT: Piece = Optional("in", &[Piece::Unit]);
const MAYBE_FROM: Piece = Optional("from", &[]);
const CLICK: &[Piece] = &[Word("click"), Token];
const LINE: &[Piece] = &[MAYBE_FROM, Formula];

const ALONG: Keyword = value("along").hard();
const AT: Keyword = value("at").hard();
const BY: Keyword = value("by").hard();
const COLOUR: Keyword = value("colour").hard().also_spelt("color");
const DASHED: Keyword = flag("dashed").hard();
const DOTTED: Keyword = flag("dotted").hard();
const FROM: Keyword = value("from").hard();
const LABEL: Keyword = keyword("label", &[Text]);
const SIZE: Keyword = value("size").hard();
const STEP: Keyword = keyword("step", &[Fixed]);
const THROUGH: Keyword = value("through").hard();
const TO: Keyword = value("to").hard();
const TYPED: Keyword = flag("typed");
const WHEN: Keyword = value("when").hard();

const LINE_END: &[Keyword] = &[TO, THROUGH, ALONG];
const DRAG: &[Keyword] =
    &[keyword("within", RANGE), flag("turning"), keyword("up", &[Word("to"), Fixed, Word("corners")])];
/// The clauses of a goal that is judged by running the loop.
const SCRIPT: &[Keyword] = &[
    keyword("after", &[Fixed]),
    keyword("throughout", &[Fixed]),
    keyword("within", &[Fixed]),
    flag("seconds"),
    flag("second"),
    keyword("from", VALUES),
    keyword("playing", &[Text]),
];
/// The clauses that any declaration may end with.
const DESCRIPTION: &[Keyword] = &[LABEL, COLOUR, keyword("unit", &[Text]), keyword("scale", &[Fixed])];
/// The clauses that any mark may end with.
const STYLE: &[Keyword] = &[
    LABEL,
    COLOUR,
    DASHED,
    DOTTED,
    flag("faint").hard(),
    flag("filled").hard(),
    WHEN,
    keyword("as", &[Name]).hard(),
    flag("here").hard(),
    flag("briefly"),
    keyword("ticks", &[Token]),
    flag("arrowed"),
    flag("thin"),
    flag("thick"),
    keyword("showing", &[List(&[Token])]),
    flag("hidden"),
    keyword("pinned", &[Fixed]),
    keyword("dragging", &[Name]),
    flag("solid"),
    flag("fading"),
    value("opacity"),
    keyword("on", CLICK),
];

/// Which part of the checker reads a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum StatementKind {
    Declaration,
    Mark,
    /// `each`, `move` or `copy`, which another statement follows.
    Prefix,
    /// Any other statement of a scene.
    Scene,
    /// A statement of a stage or its prediction. A question has `answer` and `mistake` too.
    Prediction,
    Question,
    Rule,
    Lines,
}

/// The kinds of fenced block whose statements differ. A question has those of a scene, and some more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Scene,
    Rule,
    Lines,
}

impl BlockKind {
    pub(super) fn forms(self) -> impl Iterator<Item = &'static StatementForm> {
        let [own, shared] = match self {
            Self::Scene => [&[], STATEMENTS],
            Self::Rule => [RULE_STATEMENTS, STATEMENTS],
            Self::Lines => [LINES_STATEMENTS, &[]],
        };
        own.iter().chain(shared)
    }

    /// Whether a line that starts with this word goes on from the line before.
    pub(super) fn is_continuation(self, word: &str) -> bool {
        let is_word = |known: &str| known.eq_ignore_ascii_case(word);
        CONTINUATIONS.iter().copied().any(is_word) && !self.forms().any(|form| is_word(form.head.word))
    }
}

/// How one kind of statement is written.
pub struct StatementForm {
    pub kind: StatementKind,
    /// The statement's first word, and what follows it.
    pub head: Keyword,
    /// The clauses that may come next, in the order that they must have.
    pub ordered: &'static [Keyword],
    /// The clauses that may follow those.
    pub unordered: &'static [&'static [Keyword]],
    example: Option<&'static str>,
    /// Whether the statement is about the whole figure, and not about one thing on it.
    is_a_setting: bool,
}

/// A word that starts a clause.
#[derive(Clone, Copy)]
pub struct Keyword {
    pub word: &'static str,
    pub other_spelling: Option<&'static str>,
    pub takes: &'static [Piece],
    /// Whether the keyword wins over a name that is spelt the same.
    ///
    /// A new keyword of an existing statement must not be hard, or it could change what a stored lesson means.
    pub is_hard: bool,
}

/// One thing that follows a keyword.
pub enum Piece {
    /// This word or sign, which ends any formula before it.
    Word(&'static str),
    AnyOf(&'static [&'static str]),
    /// These words and then these pieces, or nothing.
    Optional(&'static str, &'static [Piece]),
    /// A word that may stand in place of the pieces after it, unless the lesson has a name that is spelt the same.
    Instead(&'static str),
    Formula,
    /// A formula that is worked out when the lesson is read, and so cannot use the lesson's names.
    Fixed,
    /// A formula that ends at `and`.
    Sum,
    /// A formula in which `x` is a name.
    CurveHeight,
    /// What follows `each`, up to the colon.
    Each,
    Text,
    /// Text in quotes, or nothing.
    MaybeText,
    /// The names of a function's parameters, in brackets.
    Parameters,
    /// The name that the statement declares.
    NewName,
    /// The name of a value or of a mark.
    Name,
    /// The name of a value and then a colon, or nothing.
    MaybeNameAndColon,
    /// Any one token, such as the name of a picture.
    Token,
    /// A unit such as `m/s`.
    Unit,
    /// All the tokens that are left.
    Rest,
    /// These pieces, once or more, with `,` or `and` between.
    List(&'static [Piece]),
}

impl Keyword {
    /// Whether this keyword, which may come next in its statement, ends a formula that it could also multiply.
    ///
    /// It does unless the formula can use a name that is spelt the same and the keyword is soft. A keyword that takes
    /// quoted text is known by that text.
    pub fn ends_formula(&self, is_also_a_name: bool, has_text_after: bool) -> bool {
        if matches!(self.takes, [Text]) { has_text_after } else { self.is_hard || !is_also_a_name }
    }

    const fn hard(self) -> Self {
        Self { is_hard: true, ..self }
    }

    const fn also_spelt(self, spelling: &'static str) -> Self {
        Self { other_spelling: Some(spelling), ..self }
    }
}

const fn keyword(word: &'static str, takes: &'static [Piece]) -> Keyword {
    Keyword { word, other_spelling: None, takes, is_hard: false }
}

/// A keyword that is a whole clause.
const fn flag(word: &'static str) -> Keyword {
    keyword(word, &[])
}

/// A keyword that takes one formula.
const fn value(word: &'static str) -> Keyword {
    keyword(word, &[Formula])
}

const fn statement(kind: StatementKind, word: &'static str, takes: &'static [Piece]) -> StatementForm {
    StatementForm { kind, head: keyword(word, takes), ordered: &[], unordered: &[], example: None, is_a_setting: false }
}

const fn mark(word: &'static str, takes: &'static [Piece]) -> StatementForm {
    statement(Mark, word, takes).in_any_order(&[STYLE])
}

impl StatementForm {
    const fn then(self, ordered: &'static [Keyword]) -> Self {
        Self { ordered, ..self }
    }

    const fn in_any_order(self, unordered: &'static [&'static [Keyword]]) -> Self {
        Self { unordered, ..self }
    }

    const fn setting(self) -> Self {
        Self { is_a_setting: true, ..self }
    }

    const fn like(self, example: &'static str) -> Self {
        Self { example: Some(example), ..self }
    }

    /// The keyword of every clause, with the ordered ones first.
    pub fn keywords(&self) -> impl Iterator<Item = &'static Keyword> + Clone + use<> {
        self.ordered.iter().chain(self.unordered.iter().copied().flatten())
    }

    /// The keywords that may come next, once so many of the clauses in [`Self::keywords`] have been passed.
    pub fn keywords_after(&self, passed: usize) -> impl Iterator<Item = &'static Keyword> + use<> {
        self.keywords().skip(passed.min(self.ordered.len()))
    }
}

pub fn is_reserved(word: &str) -> bool {
    RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(word))
}

/// The words that start statements of these kinds.
pub fn statement_words(kinds: &[StatementKind]) -> impl Iterator<Item = &'static str> + Clone {
    let forms = STATEMENTS.iter().chain(RULE_STATEMENTS).chain(LINES_STATEMENTS);
    forms.filter(|form| kinds.contains(&form.kind)).map(|form| form.head.word)
}

/// The form of the statement that starts with this keyword, or of a definition if there is none.
fn form_of(keyword: Option<&str>) -> &'static StatementForm {
    STATEMENTS.iter().find(|form| Some(form.head.word) == keyword).unwrap_or(&DEFINITION)
}

impl Statement {
    /// The keywords of the clauses that may end this statement, in any order.
    pub fn unordered_keywords(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        form_of(self.keyword).unordered.iter().copied().flatten().map(|keyword| keyword.word)
    }

    /// Whether this statement is about the whole figure, as `view` is, and not about one thing on it.
    pub fn is_a_setting(&self) -> bool {
        form_of(self.keyword).is_a_setting
    }

    /// An example of this kind of statement, to show an author who has left a word out.
    pub fn example(&self) -> Option<&'static str> {
        form_of(self.keyword).example
    }
}

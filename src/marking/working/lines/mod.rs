//! Goes through a working's lines in order, and gives each its verdict.

mod first_side;
mod results;

pub use results::LineResult;

use super::amounts::{is_an_amount, size};
use super::chain::{Chain, solved_names};
use super::equations::{Equation, solve_waiting};
use super::forms::{Content, Form, PLUS_OR_MINUS, Place, ReadSide, has_no_value, is_a_value, read_side};
use super::givens::Givens;
use super::ledger::Ledger;
use super::numerals::Copies;
use super::shorthand::{is_a_general_formula, is_an_equation, with_unit_apart};
use super::spelling::has_decimal_commas;
use super::statements::{Sign, Statement, is_a_check, statements};
use super::typeset::LineWriter;
use super::{CheckedLine, DrawnValue, LinePiece, LineVerdict, MAX_LINE_LENGTH, MAX_LINES, Slip, TypesetLine};
use crate::diagnostic::{Diagnostic, excerpt, quoted};
use crate::expr::{Expr, Name, Node, Notation, Op, Type, Value};
use crate::lesson::symbols::is_point;
use crate::locale::{Message, Wording};

/// A working whose lines have been judged.
#[derive(Default)]
pub struct Judged {
    pub lines: Vec<CheckedLine>,
    /// The last side of each statement that has a value, but for those that repeat the question or test the answer.
    pub results: Vec<LineResult>,
    /// How many `=` signs fail.
    pub slips: usize,
    /// Whether some `=` holds that is more than the question again.
    pub has_arithmetic: bool,
    /// The indices of the lines that are unread only because they are general formulas.
    pub general_lines: Vec<usize>,
}

/// What has been found in the line that is being judged.
#[derive(Default)]
struct Findings {
    pieces: Vec<LinePiece>,
    /// The first `=` that fails: its piece, what is said of it, and the slip.
    failure: Option<(Option<usize>, Wording, Option<Slip>)>,
    unreadable: Option<String>,
    /// Why a line that can be read cannot be checked.
    unchecked: Option<String>,
    /// Whether a side could not be read or checked for want of a name's value.
    lacks_a_value: bool,
    /// Whether an `=` has been checked in a statement that ends with a value.
    has_a_checked_result: bool,
    slip_line: Option<usize>,
    has_a_false_zero: bool,
    has_maths: bool,
    says_something_new: bool,
    subject: Option<String>,
    drawn: Option<DrawnValue>,
}

struct Judge<'a> {
    givens: &'a Givens,
    notation: Notation,
    ledger: Ledger,
    chain: Chain,
    /// The names that the chain before the present one gave a value to.
    latest_names: Vec<Name>,
    waiting: Vec<Equation>,
    /// The lines whose equations have been solved.
    solved_lines: Vec<usize>,
    /// The lines that have an unknown as their only reason to be unread, each with the slip that it follows from.
    open_lines: Vec<(usize, Option<usize>)>,
    judged: Judged,
}

pub fn judge(text: &str, givens: &Givens, copies: Copies, notation: Notation) -> Judged {
    let mut judge = Judge {
        givens,
        notation: Notation { decimal_comma: has_decimal_commas(text, givens.has_decimal_commas), ..notation },
        ledger: givens.ledger.clone(),
        chain: Chain::default(),
        latest_names: Vec::new(),
        waiting: Vec::new(),
        solved_lines: Vec::new(),
        open_lines: Vec::new(),
        judged: Judged::default(),
    };
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        // A right number that equals a slip's result does so by chance.
        judge.ledger.copies = if givens.is_filled_rightly(index, line) { Copies::Never } else { copies };
        judge.line(index, line.trim());
    }
    judge.close_chain();
    for line in judge.judged.lines.iter_mut().filter(|line| judge.solved_lines.contains(&line.index)) {
        if let Some(&(_, slip_line)) = judge.open_lines.iter().find(|(index, _)| *index == line.index) {
            let (verdict, words) = slip_line.map_or((LineVerdict::Right, Message::LineSetsUp.into()), follows);
            (line.verdict, line.message) = (verdict, words.in_language(notation.locale));
        }
    }
    judge.judged
}

fn follows(slip_line: usize) -> (LineVerdict, Wording) {
    (LineVerdict::Follows, Message::LineFollows.with([("line", (slip_line + 1).to_string().into())]))
}

impl Judge<'_> {
    fn line(&mut self, index: usize, line: &str) {
        let locale = self.notation.locale;
        let mut found = Findings::default();
        let limit = match (self.judged.lines.len() >= MAX_LINES, line.chars().count() > MAX_LINE_LENGTH) {
            (true, _) => Some((Message::TooManyWorkingLines, MAX_LINES)),
            (_, true) => Some((Message::WorkingLineTooLong, MAX_LINE_LENGTH)),
            _ => None,
        };
        if let Some((message, limit)) = limit {
            self.close_chain();
            found.pieces.push(LinePiece::Words(excerpt(line)));
            found.unreadable = Some(locale.say_with(message, [("limit", limit.into())]));
        } else {
            let results = self.judged.results.len();
            statements(line).iter().for_each(|statement| self.statement(statement, index, &mut found));
            if is_a_check(line) {
                self.judged.results.truncate(results);
            }
        }
        let unknown =
            self.chain.open.iter().find(|(_, line)| *line == index).and_then(|(form, _)| form.unknowns.first());
        let is_open =
            unknown.is_some() || self.waiting.iter().any(|it| it.line == index) || self.solved_lines.contains(&index);
        let unknown = unknown.or_else(|| self.waiting.iter().find(|it| it.line == index)?.unknowns.first());
        let say = |wording: Wording| wording.in_language(locale);
        let lacks_a_value = found.lacks_a_value || (is_open && found.unreadable.is_none() && found.unchecked.is_none());
        let is_general = lacks_a_value && found.failure.is_none() && is_a_general_formula(line);
        if is_general {
            self.judged.general_lines.push(index);
            found.unreadable = found.unreadable.map(|_| say(Message::LineIsGeneral.into()));
            found.unchecked = found.unchecked.map(|_| say(Message::LineIsGeneral.into()));
        }
        let (verdict, message) = match (&found.failure, found.unreadable.clone().or(found.unchecked), found.slip_line) {
            (Some((_, words, slip)), ..) => {
                let sentences = [words.clone()].into_iter().chain(slip.map(|slip| slip.message().into()));
                (LineVerdict::Wrong, sentences.map(say).collect::<Vec<_>>().join(" "))
            }
            (_, Some(why), _) => (LineVerdict::Unread, why),
            _ if !found.has_maths => (LineVerdict::Unread, say(Message::LineHasNoMaths.into())),
            // In `s = ½at² = ½(10)(3)² = 45`, the formula is taken on trust and the rest has been checked.
            _ if is_open && !found.has_a_checked_result => {
                self.open_lines.push((index, found.slip_line));
                let needs_a_value = || has_no_value(unknown.map_or("", |(name, _)| name)).in_language(locale);
                (LineVerdict::Unread, if is_general { say(Message::LineIsGeneral.into()) } else { needs_a_value() })
            }
            (.., Some(slip_line)) => {
                let zero = found.has_a_false_zero.then(|| Message::LineFollowsAZero.into());
                let sentences = [follows(slip_line).1].into_iter().chain(zero);
                (LineVerdict::Follows, sentences.map(say).collect::<Vec<_>>().join(" "))
            }
            _ if !found.says_something_new => (LineVerdict::Right, say(Message::LineRepeats.into())),
            _ => (LineVerdict::Right, say(Message::LineHolds.into())),
        };
        let (failing_sign, slip) = found.failure.map_or((None, None), |(sign, _, slip)| (sign, slip));
        let typeset = TypesetLine { pieces: found.pieces, unreadable: found.unreadable };
        let (subject, drawn) = (found.subject, found.drawn);
        self.judged.lines.push(CheckedLine { index, typeset, verdict, message, failing_sign, slip, subject, drawn });
    }

    fn close_chain(&mut self) {
        let chain = std::mem::take(&mut self.chain);
        if chain.sides.is_empty() && chain.open.is_empty() {
            return;
        }
        let restated = chain.sides.first().and_then(|(form, _)| form.expr.name());
        self.latest_names = chain.names.iter().chain(restated).cloned().collect();
        self.waiting.extend(chain.close(&mut self.ledger));
        self.solved_lines.extend(solve_waiting(&mut self.waiting, &mut self.ledger));
    }

    fn statement(&mut self, statement: &Statement<'_>, line: usize, found: &mut Findings) {
        let words = |words: &str| (!words.trim().is_empty()).then(|| LinePiece::Words(words.into()));
        let space = if found.pieces.is_empty() { "" } else { " " };
        found.pieces.extend(words(&[space, statement.words_before].concat()));
        if statement.sides.first().is_some_and(|first| first.sign.is_none()) {
            self.close_chain();
        }
        let mut sides = self.read(statement);
        self.read_vectors_as_lengths(&mut sides, statement);
        self.settle_first_side(&mut sides, statement);
        let is_a_vector =
            sides.iter().any(|side| matches!(&side.content, Content::Formula(it) if it.expr.ty.is_vector()));
        let mut has_a_value = false;
        for (side, typed) in sides.into_iter().zip(&statement.sides) {
            self.chain.has_either_sign |= side.words_before == PLUS_OR_MINUS;
            let is_approximate = typed.sign == Some(Sign::Approximate);
            let sign = typed.sign.map(|_| found.pieces.len());
            found.pieces.extend(sign.map(|_| LinePiece::Sign { is_approximate }));
            let writer = LineWriter { ledger: &self.ledger, notation: self.notation };
            match side.content {
                Content::Formula(form) if is_an_amount(form.expr.ty) || is_a_comparison(&form.expr) => {
                    let tex = writer.formula(&form.shown);
                    let repeats = self.givens.only_repeats(&form.expr, &tex);
                    found.pieces.extend(words(&side.words_before).into_iter().chain([LinePiece::Form(tex)]));
                    found.pieces.extend(words(&side.words_after));
                    has_a_value = self.formula(form, repeats, (line, is_approximate), sign, found);
                }
                Content::Name(name) if typed.sign.is_some() || statement.sides.len() > 1 => {
                    let has_points = self.givens.ledger.entries().any(|entry| entry.is_point);
                    self.chain.is_point |= has_points && is_point(&name);
                    let tex = writer.new_name(&name, is_a_vector && !self.chain.is_point);
                    found.pieces.extend(words(&side.words_before).into_iter().chain([LinePiece::Form(tex)]));
                    found.says_something_new = true;
                    self.chain.names.push(name);
                }
                content => {
                    found.pieces.extend(words(typed.text));
                    let is_prose = statement.sides.len() == 1
                        && typed.text.chars().all(|c| c.is_alphabetic() || " ,'".contains(c));
                    let lacks_a_value = match &content {
                        Content::Unreadable(why) => is_about_an_unknown(why),
                        content => matches!(content, Content::Name(_)),
                    };
                    let why = match content {
                        _ if is_prose => continue,
                        _ if typed.text.is_empty() => self.notation.locale.say(Message::LineHasAnEmptySide).into(),
                        Content::Unreadable(why) => self.as_sentence(&why),
                        Content::Name(name) => has_no_value(&name).in_language(self.notation.locale),
                        Content::Formula(_) => self.notation.locale.say(Message::LineIsNoAmount).into(),
                    };
                    found.lacks_a_value |= lacks_a_value;
                    found.unreadable.get_or_insert(why);
                    has_a_value = false;
                }
            }
        }
        found.pieces.extend(words(statement.words_after));
        if let (false, true, [.., name]) = (found.has_maths, statement.sides.len() > 1, self.chain.names.as_slice()) {
            found.lacks_a_value = true;
            found.unchecked.get_or_insert(has_no_value(name).in_language(self.notation.locale));
        }
        if has_a_value {
            found.has_a_checked_result |= self.chain.sides.len() > 1 && statement.sides.len() > 2;
            self.note_result(line, found);
        }
    }

    fn as_sentence(&self, why: &Diagnostic) -> String {
        let (locale, words) = (self.notation.locale, why.in_language(self.notation.locale));
        if is_about_an_unknown(why) {
            words
        } else {
            locale.say_with(Message::LineIsUnreadable, [("why", words.into())])
        }
    }

    fn read(&mut self, statement: &Statement<'_>) -> Vec<ReadSide> {
        let last = statement.sides.len().saturating_sub(1);
        let is_an_equation = matches!(&statement.sides[..], [first, last] if first.sign.is_none() && is_an_equation(first.text, last.text));
        let read = |(index, side): (usize, &super::statements::Side<'_>)| {
            let place = match (side.sign, index == last) {
                (None, true) => Place::Alone,
                (None, false) => Place::First,
                (_, false) => Place::Middle,
                (_, true) if is_an_equation => Place::Middle,
                (_, true) => Place::Last,
            };
            let text = with_unit_apart(side.text, statement.sides[last].text);
            read_side(&text, place, &mut self.ledger, self.notation)
        };
        statement.sides.iter().enumerate().map(read).collect()
    }

    /// Adds a formula to the chain, and returns whether it has a value.
    fn formula(
        &mut self,
        mut form: Form,
        repeats: bool,
        at: (usize, bool),
        sign: Option<usize>,
        found: &mut Findings,
    ) -> bool {
        found.has_maths = true;
        if !form.unknowns.is_empty() {
            self.chain.starts_open |= self.chain.sides.iter().all(|(side, _)| side.expr.names().is_empty());
            self.chain.open.push((form, at.0));
            return false;
        } else if let (true, Node::Binary(_, sides)) = (is_a_comparison(&form.expr), &form.expr.node) {
            if self.ledger.value_of(&form.expr) == Some(Value::Boolean(false)) {
                self.judged.slips += 1;
                found.failure.get_or_insert((None, Message::LineIsFalse.with([("text", quoted(&form.text))]), None));
            }
            form = Form { expr: sides[0].clone(), text: sides[0].to_string(), ..form };
        }
        let estimate = match self.ledger.estimate(&form.expr) {
            Ok(estimate) => estimate,
            Err(why) => {
                let (text, why) = (quoted(&form.text), why.reason(self.notation.locale).into());
                let words = Message::LineHasNoValue.with([("text", text), ("why", why)]);
                found.unchecked.get_or_insert(words.in_language(self.notation.locale));
                return false;
            }
        };
        let before =
            self.chain.last().map(|last| (quoted(&last.text), solved_names(&last.expr, &self.ledger).is_empty()));
        let is_about_a_given = match self.chain.sides.first() {
            Some((first, _)) => {
                self.is_given(&first.expr)
                    && is_a_value(&form.expr)
                    && (form.expr.unit.is_plain() || form.expr.unit == first.expr.unit)
            }
            None => repeats,
        };
        found.says_something_new |= !is_about_a_given;
        let (shows_method, right) = (!repeats && !is_a_value(&form.expr), quoted(&form.text));
        let is_trivial = is_about_a_given
            || (size(estimate.value) == 0.0 && self.chain.sides.iter().any(|it| has_a_zero_factor(&it.0.expr)));
        match (self.chain.push(form, estimate, shows_method, at, &mut self.ledger), before) {
            (Err(slip), Some((left, has_no_unknown))) => {
                self.judged.slips += 1;
                let words = if has_no_unknown {
                    Message::LineIsNotEqual.with([("left", left), ("right", right)])
                } else {
                    Message::LineBreaksAnEquation.into()
                };
                found.failure.get_or_insert((sign, words, slip));
            }
            (_, before) => self.judged.has_arithmetic |= before.is_some() && !is_trivial,
        }
        true
    }
}

fn is_about_an_unknown(why: &Diagnostic) -> bool {
    matches!(why.message, Wording::Message(Message::LineHasAnUnknown, _))
}

/// Whether a formula is like `−1.4 < 0`.
fn is_a_comparison(expr: &Expr) -> bool {
    expr.ty == Type::BOOLEAN && matches!(&expr.node, Node::Binary(_, sides) if is_an_amount(sides[0].ty))
}

fn has_a_zero_factor(expr: &Expr) -> bool {
    let is_zero = |part: &Expr| matches!(&part.node, Node::Number(numeral) if numeral.value == 0.0);
    is_zero(expr) || matches!(&expr.node, Node::Binary(Op::Multiply, sides) if sides.iter().any(has_a_zero_factor))
}

//! Goes through a working's lines in order, and gives each its verdict.

use super::amounts::{amounts, count, is_an_amount, size, sum, value_of};
use super::chain::{Chain, Step, first_spread, solved_names, step};
use super::equations::{Equation, solve_waiting};
use super::forms::{Content, Form, Place, ReadSide, has_no_value, is_a_value, read_side};
use super::givens::Givens;
use super::ledger::{Copies, Entry, Estimate, Ledger, Origin};
use super::spelling::has_decimal_commas;
use super::statements::{Sign, Statement, is_a_check, statements};
use super::typeset::LineWriter;
use super::{CheckedLine, DrawnValue, LinePiece, LineVerdict, MAX_LINE_LENGTH, MAX_LINES, Slip, TypesetLine};
use crate::diagnostic::{excerpt, quoted};
use crate::expr::{Expr, Name, Node, Notation, Op, Type, Value};
use crate::lesson::symbols::is_point;
use crate::locale::{Message, Wording};

/// What a line has come to.
#[derive(Clone)]
pub struct LineResult {
    pub form: Form,
    pub estimate: Estimate,
    /// The index of the line.
    pub line: usize,
}

/// A working whose lines have been judged.
pub struct Judged {
    pub lines: Vec<CheckedLine>,
    /// The last side of each statement that has a value, but for those that repeat the question or test the answer.
    pub results: Vec<LineResult>,
    /// How many `=` signs fail.
    pub slips: usize,
    /// Whether some `=` holds that is more than the question again.
    pub has_arithmetic: bool,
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
        judged: Judged { lines: Vec::new(), results: Vec::new(), slips: 0, has_arithmetic: false },
    };
    judge.ledger.copies = copies;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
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
        let (verdict, message) = match (&found.failure, found.unreadable.clone().or(found.unchecked), found.slip_line) {
            (Some((_, words, slip)), ..) => {
                let sentences = [words.clone()].into_iter().chain(slip.map(|slip| slip.message().into()));
                (LineVerdict::Wrong, sentences.map(say).collect::<Vec<_>>().join(" "))
            }
            (_, Some(why), _) => (LineVerdict::Unread, why),
            _ if !found.has_maths => (LineVerdict::Unread, say(Message::LineHasNoMaths.into())),
            _ if is_open => {
                self.open_lines.push((index, found.slip_line));
                (LineVerdict::Unread, has_no_value(unknown.map_or("", |(name, _)| name)).in_language(locale))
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
        self.settle_first_side(&mut sides, statement);
        let is_a_vector =
            sides.iter().any(|side| matches!(&side.content, Content::Formula(it) if it.expr.ty.is_vector()));
        let mut has_a_value = false;
        for (side, typed) in sides.into_iter().zip(&statement.sides) {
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
                    let why = match content {
                        _ if is_prose => continue,
                        _ if typed.text.is_empty() => self.notation.locale.say(Message::LineHasAnEmptySide).into(),
                        Content::Unreadable(why) => self.as_sentence(&why),
                        Content::Name(name) => has_no_value(&name).in_language(self.notation.locale),
                        Content::Formula(_) => self.notation.locale.say(Message::LineIsNoAmount).into(),
                    };
                    found.unreadable.get_or_insert(why);
                    has_a_value = false;
                }
            }
        }
        found.pieces.extend(words(statement.words_after));
        if let (false, true, [.., name]) = (found.has_maths, statement.sides.len() > 1, self.chain.names.as_slice()) {
            found.unchecked.get_or_insert(has_no_value(name).in_language(self.notation.locale));
        }
        if has_a_value {
            self.note_result(line, found);
        }
    }

    fn as_sentence(&self, why: &crate::diagnostic::Diagnostic) -> String {
        let (locale, words) = (self.notation.locale, why.in_language(self.notation.locale));
        let is_a_sentence = matches!(why.message, Wording::Message(Message::LineHasAnUnknown, _));
        if is_a_sentence { words } else { locale.say_with(Message::LineIsUnreadable, [("why", words.into())]) }
    }

    fn read(&mut self, statement: &Statement<'_>) -> Vec<ReadSide> {
        let last = statement.sides.len().saturating_sub(1);
        let read = |(index, side): (usize, &super::statements::Side<'_>)| {
            let place = match (side.sign, index == last) {
                (None, true) => Place::Alone,
                (None, false) => Place::First,
                (_, false) => Place::Middle,
                (_, true) => Place::Last,
            };
            read_side(side.text, place, &mut self.ledger, self.notation)
        };
        statement.sides.iter().enumerate().map(read).collect()
    }

    /// Decides whether a statement's first side says something about a known name, or takes that name for a new use.
    fn settle_first_side(&mut self, sides: &mut Vec<ReadSide>, statement: &Statement<'_>) {
        let [ReadSide { content: Content::Formula(first), .. }, rest @ ..] = sides.as_slice() else { return };
        if statement.sides[0].sign.is_some() || rest.is_empty() || !first.unknowns.is_empty() {
            return;
        }
        let mut forms =
            rest.iter().filter_map(|it| if let Content::Formula(form) = &it.content { Some(form) } else { None });
        let next = forms.find(|form| form.unknowns.is_empty() && is_an_amount(form.expr.ty));
        let mut names = first.expr.names();
        names.dedup();
        if next.is_some_and(|next| self.holds_for_some_root(first, next)) {
            let is_a_new_use = first.expr.name().is_some_and(|name| !self.ledger.is_shown(name));
            if !is_a_new_use {
                return;
            }
        }
        let [name] = names.as_slice() else { return };
        let value = next.and_then(|next| self.ledger.value_of(&next.expr)).map(|value| amounts(&value));
        let Some(entry) = self.ledger.entry(name) else { return };
        if first.expr.name().is_none() {
            // In `2x = 6`, an `x` that the question never names is the student's unknown.
            if entry.origin == Origin::Implied && next.is_some_and(|next| !next.expr.names().contains(name)) {
                self.ledger.forget(name);
                *sides = self.read(statement);
            }
            return;
        }
        let is_new = next.is_some_and(|next| {
            let is_restated = is_a_value(&next.expr) && self.latest_names.contains(name);
            // A student who copies the question writes a value. A calculation, or its result, is something new.
            let is_worked = !is_a_value(&next.expr) || self.judged.results.last().map(|it| it.estimate.value) == value;
            next.expr.names().contains(name)
                || (matches!(entry.origin, Origin::Given(_)) && is_worked)
                || next.expr.ty.is_vector() != first.expr.ty.is_vector()
                || (entry.origin == Origin::Result && !is_restated)
        });
        if is_new || entry.origin == Origin::Implied {
            let name = name.clone();
            if next.is_none() {
                self.ledger.forget(&name);
            }
            sides[0].content = Content::Name(name);
        }
    }

    /// Whether two sides are equal. If they are so only for another root of an earlier equation, that root is taken.
    fn holds_for_some_root(&mut self, first: &Form, next: &Form) -> bool {
        let holds = |ledger: &mut Ledger| {
            let (Ok(before), Ok(after)) = (ledger.estimate(&first.expr), ledger.estimate(&next.expr)) else {
                return false;
            };
            let before = Estimate { spread: sum(before.spread, first_spread(first, ledger)), ..before };
            matches!(step((first, before), (next, after), true, ledger), Step::Holds { .. })
        };
        let solved = solved_names(&first.expr, &self.ledger);
        if first.expr.name().is_none()
            && solved.is_empty()
            && first.expr.names().iter().all(|it| self.ledger.is_shown(it))
        {
            return true;
        } else if holds(&mut self.ledger) {
            return true;
        }
        let Some((name, entry)) = solved.first().and_then(|name| Some((name, self.ledger.entry(name)?.clone()))) else {
            return false;
        };
        let Origin::Solved(roots) = &entry.origin else { return false };
        for &root in roots {
            let value = [root, 0.0, 0.0];
            let corrected = if entry.estimate.slip_line.is_some() { entry.estimate.corrected } else { value };
            self.ledger
                .define(name, Entry { estimate: Estimate { value, corrected, ..entry.estimate }, ..entry.clone() });
            if holds(&mut self.ledger) {
                return true;
            }
        }
        self.ledger.define(name, entry);
        false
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
            Some((first, _)) => self.is_given(&first.expr) && is_a_value(&form.expr),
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

    /// Whether a formula is one of the question's names, or a component of one.
    fn is_given(&self, expr: &Expr) -> bool {
        let entry = expr.whole().name().and_then(|name| self.ledger.entry(name));
        entry.is_some_and(|entry| matches!(entry.origin, Origin::Given(_)))
    }

    /// Notes what the statement that has just been judged comes to.
    fn note_result(&mut self, line: usize, found: &mut Findings) {
        let (Some((first, _)), Some(last)) = (self.chain.sides.first(), self.chain.last()) else { return };
        let estimate = self.chain.estimate;
        found.slip_line = found.slip_line.or(estimate.slip_line);
        found.has_a_false_zero |= estimate.credit.has_a_false_zero;
        let writer = LineWriter { ledger: &self.ledger, notation: self.notation };
        let formula = self.chain.sides.iter().map(|(form, _)| form).find(|form| !form.expr.names().is_empty());
        let name = self.chain.names.first();
        if found.failure.is_none() || found.subject.is_none() {
            found.subject = formula.map(|form| form.expr.to_string()).or_else(|| name.map(ToString::to_string));
        }
        let is_given = self.chain.names.is_empty() && self.is_given(&first.expr) && estimate.slip_line.is_none();
        // Drawing a bare `a × b` would work the question for the student.
        let is_worked = is_a_value(&last.expr) || !self.givens.only_repeats(&last.expr, &writer.formula(&last.shown));
        if let Value::Vector(value) = value_of(estimate.value, last.expr.ty)
            && count(last.expr.ty) > 1
            && is_worked
            && !is_given
        {
            let is_point = self.chain.is_point || self.is_a_place(&first.expr);
            let short = formula.filter(|form| form.text.chars().count() <= 12).map(|form| writer.formula(&form.shown));
            let label = name.map(|name| writer.new_name(name, !is_point)).or(short).unwrap_or_default();
            found.drawn = Some(DrawnValue { value, is_point, label });
        }
        // The 5 of `3s − 2t = 5` is no result.
        let is_a_sum_or_product = |(form, _): &(Form, usize)| matches!(form.expr.node, Node::Binary(..));
        let is_an_equation = self.chain.names.is_empty() && self.chain.open.iter().any(is_a_sum_or_product);
        if !is_given && !is_an_equation {
            self.judged.results.push(LineResult { form: last.clone(), estimate, line });
        }
    }

    /// Whether a formula is a point, or a point that is moved by a vector.
    fn is_a_place(&self, expr: &Expr) -> bool {
        match &expr.node {
            Node::Name(name) => self.ledger.entry(name).is_some_and(|entry| entry.is_point),
            Node::Binary(Op::Add | Op::Subtract, sides) => self.is_a_place(&sides[0]) && !self.is_a_place(&sides[1]),
            _ => expr.calls("midpoint"),
        }
    }
}

/// Whether a formula is like `−1.4 < 0`.
fn is_a_comparison(expr: &Expr) -> bool {
    expr.ty == Type::BOOLEAN && matches!(&expr.node, Node::Binary(_, sides) if is_an_amount(sides[0].ty))
}

fn has_a_zero_factor(expr: &Expr) -> bool {
    let is_zero = |part: &Expr| matches!(&part.node, Node::Number(numeral) if numeral.value == 0.0);
    is_zero(expr) || matches!(&expr.node, Node::Binary(Op::Multiply, sides) if sides.iter().any(has_a_zero_factor))
}

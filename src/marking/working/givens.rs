//! What a question shows its student, which is all that a working can start from.

use super::amounts::{amounts, gap, is_an_amount};
use super::ledger::{Entry, Estimate, Ledger, Origin};
use super::spelling::{HAT, canonical_name};
use crate::expr::{Env, Expr, Name, Node, Notation, Scope, Symbols, Value, parse};
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::lesson::mark_rule::{DefaultLabel, MarkRule, ShapeRule};
use crate::lesson::model::{Variable, Visibility};
use crate::lesson::{Question, QuestionPage};
use crate::syntax::{TokenKind, lex};
use crate::text::plain_maths;

pub struct Givens {
    pub ledger: Ledger,
    /// The formulas that the question prints, each with the name that it has in the ledger.
    pub shown: Vec<(Expr, Name)>,
    /// Whether the lesson states that it is written with decimal commas.
    pub has_decimal_commas: bool,
    /// The lines of a half-worked question, with the right value in each gap.
    pub right_lines: Vec<String>,
    /// Each piece of the question's maths, as [`bare_letters`].
    asked: Vec<String>,
}

impl Givens {
    /// Takes the values that the question prints or draws from `env`, which has all of its values.
    pub fn of(question: &Question, env: &mut Env) -> Self {
        let notation = question.pages.question_notation(Notation::DEFAULT);
        let has_decimal_commas = notation.decimal_comma;
        let mut givens = Self {
            ledger: Ledger::new(),
            shown: Vec::new(),
            has_decimal_commas,
            right_lines: Vec::new(),
            asked: Vec::new(),
        };
        let (scene, asking) = (question.scene(), question.stage(QuestionPage::Asking));
        let texts: Vec<&LiveText> = asking.prose.iter().map(|paragraph| &paragraph.text).collect();
        let parts = || texts.iter().flat_map(|text| &text.0);
        let maths = || parts().filter_map(|part| if let Part::Maths(pieces) = part { Some(pieces) } else { None });
        let plain = |piece: &Piece| if let Piece::Tex(tex) = piece { Some(plain_maths(tex)) } else { None };
        givens.asked = maths().flatten().filter_map(plain).map(|text| bare_letters(&text)).collect();
        let letters: Vec<String> = maths().flatten().filter_map(plain).flat_map(|text| names_in(&text)).collect();

        let marks = || scene.marks.iter().filter(|mark| is_always_drawn(mark, asking.index));
        let printed: Vec<&Expr> = texts.iter().flat_map(|text| text.live_values()).collect();
        for variable in &scene.variables {
            let is_it = |expr: &Expr| expr.name() == Some(&variable.name);
            let drawn = || marks().filter(|mark| drawn_value(mark).is_some_and(is_it));
            let is_printed = printed.iter().any(|expr| is_it(expr));
            let is_the_answer = is_it(question.answer.value.whole());
            if is_printed || (drawn().next().is_some() && !is_the_answer) {
                let is_named = letters.contains(&canonical_name(&variable.name))
                    || parts().any(|part| matches!(part, Part::Symbol(name) if *name == variable.name))
                    || drawn().any(|mark| shows_its_name(mark, variable));
                let symbol = is_named.then(|| scene.in_ink(&variable.name, scene.symbol(&variable.name)));
                let expr = variable.named();
                givens.add(&variable.name, &expr, symbol, variable.point, env, notation);
            }
        }
        for (name, expr) in maths().flat_map(|pieces| stated_values(pieces)) {
            if !givens.ledger.has_a_value(&name) {
                // "Where y = 5" may be about one moment only, so a fixed number's name is left free.
                let symbol = (!expr.names().is_empty()).then(|| crate::expr::name_tex(&name));
                givens.add(&name, &expr, symbol, false, env, notation);
            }
        }
        let is_unknown = |name: &String| name.len() == 1 && !givens.ledger.has_a_value(name) && !"xijk".contains(name);
        givens.ledger.asked_letters = letters.into_iter().filter(is_unknown).map(Name::from).collect();
        givens
    }

    fn add(
        &mut self,
        name: &str,
        expr: &Expr,
        symbol: Option<String>,
        is_point: bool,
        env: &mut Env,
        notation: Notation,
    ) {
        let Some(value) = env.eval(expr).ok().filter(|_| is_an_amount(expr.ty)) else { return };
        let is_picked = expr.name().is_some_and(|name| env.is_input(name));
        let as_printed = notation.literal(&value, is_picked).and_then(|literal| env.eval(&literal).ok());
        let spread = as_printed.map_or([0.0; 3], |printed: Value| gap(amounts(&printed), amounts(&value)));
        let estimate = Estimate { spread, ..Estimate::exactly(amounts(&value)) };
        let name = Name::from(canonical_name(name));
        let origin = symbol.map_or(Origin::Implied, Origin::Given);
        self.ledger.define(&name, Entry { like: expr.clone(), estimate, origin, is_point });
        self.shown.push((expr.clone(), name));
    }

    /// Whether a line of a half-worked question has the right value in each of its gaps.
    pub fn is_filled_rightly(&self, index: usize, line: &str) -> bool {
        let plain = |text: &str| text.replace('−', "-").replace(char::is_whitespace, "");
        self.right_lines.get(index).is_some_and(|right| plain(right) == plain(line))
    }

    /// Whether a formula says no more than the question does: it is one name or one call, or the question has it.
    pub fn only_repeats(&self, expr: &Expr, tex: &str) -> bool {
        let is_given = |name: &Name| self.ledger.has_a_value(name);
        let is_one_call = matches!(expr.node, Node::Call(..) | Node::Unary(..))
            && expr
                .children()
                .all(|it| it.name().is_some() || it.ends().is_some() || it.ty.is_vector() && it.is_literal());
        let is_asked = || {
            let letters = bare_letters(&plain_maths(tex));
            let has_it = |asked: &String| asked.split('=').any(|side| side == letters);
            !letters.is_empty() && expr.names().iter().all(is_given) && self.asked.iter().any(has_it)
        };
        expr.name().is_some() || is_one_call || is_asked()
    }
}

fn is_always_drawn(mark: &MarkRule, stage: usize) -> bool {
    let is_conditional = mark.when.is_some() || mark.each.is_some() || mark.opacity.is_some();
    mark.visibility_at(stage) != Visibility::Hidden && !is_conditional && !mark.clauses.is_hidden
}

/// The value that a mark shows whole. A line shows only the direction of its vector.
fn drawn_value(mark: &MarkRule) -> Option<&Expr> {
    match &mark.shape_rule {
        ShapeRule::Arrow { vector, .. } | ShapeRule::Point(vector) => Some(vector),
        _ => None,
    }
}

fn shows_its_name(mark: &MarkRule, variable: &Variable) -> bool {
    mark.label.is_none()
        && variable.label.is_none()
        && !matches!(mark.shape_rule.properties().label, DefaultLabel::None)
}

/// The name of each letter in some plain maths, without its accent.
fn names_in(plain: &str) -> Vec<String> {
    let words = lex(plain, 0..plain.len()).tokens.into_iter().filter(|token| token.kind == TokenKind::Word);
    words.map(|word| canonical_name(word.text(plain)).trim_end_matches(HAT).to_owned()).collect()
}

/// Plain maths without the spaces, arrows and brackets in which two ways of writing it may differ.
fn bare_letters(plain: &str) -> String {
    plain.chars().filter(|c| !c.is_whitespace() && !"\u{20d7}()?.".contains(*c)).collect()
}

/// The name and the value of maths such as `$u = {{speed}}$` or `$g = 10$`.
fn stated_values(pieces: &[Piece]) -> Option<(String, Expr)> {
    let (Piece::Tex(tex), rest) = pieces.split_first()? else { return None };
    let plain = plain_maths(tex);
    let (symbol, number) = plain.split_once('=')?;
    let [name] = names_in(symbol).try_into().ok()?;
    let is_one_symbol = lex(symbol, 0..symbol.len()).tokens.len() == 2;
    let is_blank = |piece: &Piece| matches!(piece, Piece::Tex(tex) if tex.trim().is_empty());
    let value = match rest {
        [Piece::Live(value), after @ ..] if number.trim().is_empty() && after.iter().all(is_blank) => value.clone(),
        [] => parse(number, 0..number.len(), &Scope::default()).ok()?,
        _ => return None,
    };
    is_one_symbol.then_some((name, value))
}

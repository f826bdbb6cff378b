//! Which of a step's expressions would give away an answer that is hidden.
//!
//! An expression does so if any part of it, or of a name that it uses, is such an answer. A part is an answer if it is
//! written the same, or if it is another formula for the same thing, as `angle(a, b)` is for `acos(c)`. Other formulas
//! are found by trying both on inputs that are nothing special, so a drag never changes what is covered.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::stated::StatedResults;
use crate::eval::live_text::StepWriter;
use crate::expr::{Calculation, DefinedFunction, Each, Env, Expr, Name, Node, Type, Value};
use crate::lesson::Inputs;
use crate::lesson::mark_rule::{LineRule, MarkRule, ShapeRule};
use crate::lesson::model::{Stage, ValueSource, Work};
use crate::marking::Sampler;
use crate::simulation::Recording;

/// An answer is looked for in the formulas of calls that lie no deeper than this in each other.
const MAX_OPEN_CALLS: usize = 4;

/// Where an expression may not be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Secrecy {
    None,
    /// The value may not be written out or choose a colour, but it may be drawn.
    InWords,
    Everywhere,
}

/// A working's result, or something that the verdict is made from.
struct Secret {
    /// The ways in which the secret is written, such as a name and that name's formula.
    forms: Vec<Expr>,
    /// The values for the trial inputs. A value that no input changes could match by chance, so is left out.
    trial_values: Vec<Value>,
    secrecy: Secrecy,
}

pub struct HiddenAnswers {
    /// The step's secrets. Those that have been revealed come first.
    answers: Vec<Secret>,
    names: HashMap<Name, Secrecy>,
    trial: RefCell<Env>,
    /// How many calls have had their formulas written out to reach the part that is being looked at.
    open_calls: Cell<usize>,
    pub stated: StatedResults,
}

impl HiddenAnswers {
    /// The secrets of a step that shows its first `revealed` workings, and not its verdict.
    pub fn new(writer: StepWriter<'_>, stage: &Stage, inputs: &Inputs, revealed: usize) -> Self {
        let mut secrets = Vec::new();
        let mut add = |forms: Vec<Expr>, each, secrecy| secrets.push((forms, each, secrecy));
        let mut worked: Vec<(&Work, Vec<Expr>)> = Vec::new();
        let mut note = |work, calculation: &Calculation| worked.push((work, calculation.symbols().cloned().collect()));
        writer.workings(&stage.works, &mut writer.scene.values(writer.stage, inputs), &mut note);
        let (shown, hidden) = worked.split_at(revealed.min(worked.len()));
        // The rows of an `each` are one expression, which stays secret until the last of them is shown.
        let has_hidden_rows = |work: &Work| work.each.is_some() && hidden.iter().any(|row| std::ptr::eq(row.0, work));
        for (work, forms) in shown.iter().filter(|(work, _)| !has_hidden_rows(work)) {
            add(forms.clone(), work.each.as_ref(), Secrecy::None);
        }
        for (work, forms) in hidden {
            add(forms.clone(), work.each.as_ref(), Secrecy::Everywhere);
        }
        for part in verdict_parts(writer, stage) {
            add(vec![part.clone()], None, Secrecy::InWords);
        }

        Self::with_secrets(writer, inputs, secrets)
    }

    /// The one secret of a stage that asks for a prediction.
    pub fn of_prediction(writer: StepWriter<'_>, answer: &Expr) -> Self {
        Self::of_answers(writer, std::slice::from_ref(answer))
    }

    /// The secrets of a stage whose reader is asked to find these `answers`.
    pub fn of_answers(writer: StepWriter<'_>, answers: &[Expr]) -> Self {
        let secret = |answer: &Expr| {
            let mut forms = vec![answer.clone()];
            if let Some(ValueSource::Formula(formula)) =
                answer.name().and_then(|name| Some(&writer.scene.variable(name)?.source))
            {
                forms.push(formula.clone());
            }
            (forms, None, Secrecy::Everywhere)
        };
        Self::with_secrets(writer, &Inputs::default(), answers.iter().map(secret).collect())
    }

    /// Each secret has the ways in which it is written, and the `each` of its statement.
    fn with_secrets(
        writer: StepWriter<'_>,
        inputs: &Inputs,
        secrets: Vec<(Vec<Expr>, Option<&Each>, Secrecy)>,
    ) -> Self {
        let sampler = &mut Sampler::new(0);
        let [mut trial, mut second_trial] =
            [0.0137, 0.0291].map(|distance| trial_values(writer, inputs, distance, sampler));
        let mut answers = Vec::new();
        let switches = inputs.values.iter().filter(|(_, value)| value.boolean().is_ok());
        let switches = switches.map(|(name, on)| (name.clone(), on.clone())).collect();
        let (rules, lines) = (inputs.rules.clone(), inputs.lines.clone());
        let opening = Inputs { values: switches, rules, lines, ..Inputs::default() };
        let opening = &mut writer.scene.values(writer.stage, &opening);
        let mut stated = StatedResults::default();
        for (forms, each, secrecy) in secrets {
            let Some(formula) = forms.last() else { continue };
            for value in values(formula, each, opening) {
                if secrecy == Secrecy::None { stated.add_shown(&value) } else { stated.add_hidden(&value) }
            }
            let pairs = values(formula, each, &mut trial).into_iter().zip(values(formula, each, &mut second_trial));
            let trial_values = pairs.filter(|(a, b)| is_measured(a) && !a.matches(b, 1e-6)).map(|(a, _)| a).collect();
            answers.push(Secret { forms, trial_values, secrecy });
        }
        let mut hidden =
            Self { answers, names: HashMap::new(), trial: RefCell::new(trial), open_calls: Cell::new(0), stated };
        for variable in writer.scene.known(writer.stage) {
            let is_given = !matches!(&variable.source, ValueSource::Formula(formula) if !formula.is_literal());
            if let (true, Ok(value)) = (is_given, opening.get(&variable.name)) {
                hidden.stated.add_shown(&value);
            }
            if let ValueSource::Formula(formula) = &variable.source {
                let named = variable.named();
                let secrecy = combined(hidden.as_written(&named), || hidden.secrecy(formula, None));
                hidden.names.insert(variable.name.clone(), secrecy);
            } else if variable.is_a_state()
                && let Some(secrecy) = hidden.as_written(&variable.named())
            {
                // A function that uses the state is then as secret as the state is.
                hidden.names.insert(variable.name.clone(), secrecy);
            }
        }
        hidden
    }

    /// Whether a value may not be written out. `each` is that of the statement that it is in.
    pub fn covers_value(&self, expr: &Expr, each: Option<&Each>) -> bool {
        self.secrecy(expr, each) >= Secrecy::InWords
    }

    pub fn hides_mark(&self, rule: &MarkRule) -> bool {
        let between = match &rule.shape_rule {
            ShapeRule::ArrowBetween(LineRule::Between(from, to)) => {
                Expr::from_formula("b - a", &[("a", from), ("b", to)])
            }
            _ => None,
        };
        let each = rule.each.as_ref();
        let mut parts = rule
            .shape_rule
            .expressions()
            .into_iter()
            .chain(&rule.when)
            .chain(&rule.opacity)
            .chain(&rule.text_size)
            .chain(&between);
        parts.any(|part| self.secrecy(part, each) == Secrecy::Everywhere)
    }

    fn secrecy(&self, expr: &Expr, each: Option<&Each>) -> Secrecy {
        let trial = &mut *self.trial.borrow_mut();
        match each {
            Some(each) => self.of_loop(each, expr, trial),
            None => self.of_expression(expr, trial),
        }
    }

    fn of_expression(&self, expr: &Expr, trial: &mut Env) -> Secrecy {
        if trial.spend(self.answers.len()).is_err() {
            return Secrecy::Everywhere;
        } else if let Some(&secrecy) = expr.name().and_then(|name| self.names.get(name)) {
            return secrecy;
        } else if expr.is_literal() {
            return Secrecy::None;
        }
        // What the reader has chosen is always drawn, even where the working only restates it.
        let is_chosen = expr.whole().name().is_some_and(|name| trial.is_input(name));
        let own = self.as_written(expr).or_else(|| self.by_value(expr, is_chosen, trial));
        let secrecy = combined(own, || match &expr.node {
            Node::Each(each, body) => self.of_loop(each, body, trial),
            Node::Apply(function, _) | Node::Function(function) => self.of_call(expr, function, trial),
            _ => self.of_children(expr, trial),
        });
        if is_chosen { secrecy.min(Secrecy::InWords) } else { secrecy }
    }

    fn of_children(&self, expr: &Expr, trial: &mut Env) -> Secrecy {
        expr.children().map(|part| self.of_expression(part, trial)).max().unwrap_or(Secrecy::None)
    }

    /// A call is as secret as its arguments, the names that its function uses, and the function's formula of those.
    fn of_call(&self, call: &Expr, function: &DefinedFunction, trial: &mut Env) -> Secrecy {
        let of_names = function.captured.iter().filter_map(|name| self.names.get(name).copied());
        let of_parts = of_names.fold(self.of_children(call, trial), Secrecy::max);
        let open_calls = self.open_calls.get();
        let Some(formula) = (open_calls < MAX_OPEN_CALLS).then(|| trial.expanded(call)).flatten() else {
            return of_parts;
        };
        self.open_calls.set(open_calls + 1);
        let of_formula = self.of_expression(&formula, trial);
        self.open_calls.set(open_calls);
        of_formula.max(of_parts)
    }

    fn of_loop(&self, each: &Each, body: &Expr, trial: &mut Env) -> Secrecy {
        let of_list = self.of_expression(&each.list, trial);
        let of_item =
            |trial: &mut Env| Ok(each.filter.iter().chain([body]).map(|part| self.of_expression(part, trial)).max());
        let of_items = trial.each(&Each { filter: None, ..each.clone() }, of_item).unwrap_or_default();
        of_items.into_iter().flatten().fold(of_list, Secrecy::max)
    }

    fn as_written(&self, expr: &Expr) -> Option<Secrecy> {
        self.answers.iter().find(|answer| answer.forms.contains(expr)).map(|answer| answer.secrecy)
    }

    fn by_value(&self, expr: &Expr, is_chosen: bool, trial: &mut Env) -> Option<Secrecy> {
        let value = trial.eval(expr).ok().filter(is_measured)?;
        let tells = |result: &Value| match result {
            _ if result.point().is_ok() && value.point().is_ok() => result.matches(&value, 1e-9),
            _ if let Ok(result) = result.point() => {
                !is_chosen && result.components().iter().any(|&part| is_size(&value, part))
            }
            _ if value.point().is_ok() => false,
            _ => result.number().is_ok_and(|size| is_size(&value, size)),
        };
        self.answers.iter().find(|answer| answer.trial_values.iter().any(tells)).map(|answer| answer.secrecy)
    }
}

/// The secrecy of something that may be an answer itself, and may be made from others.
///
/// A revealed result is shown whatever it is made from. A part of the verdict is at least as secret as its own parts.
fn combined(own: Option<Secrecy>, of_parts: impl FnOnce() -> Secrecy) -> Secrecy {
    match own {
        Some(Secrecy::InWords) => of_parts().max(Secrecy::InWords),
        Some(secrecy) => secrecy,
        None => of_parts(),
    }
}

/// Whether a number or an angle is `size`, with either sign.
fn is_size(value: &Value, size: f64) -> bool {
    let Ok(number) = value.number() else { return false };
    size != 0.0 && Value::Number(number.abs()).matches(&Value::Number(size.abs()), 1e-9)
}

/// Whether a value can be told from others. Words, truths and counts are the same too often for that.
fn is_measured(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.fract() != 0.0,
        Value::Angle(_) | Value::Vector(_) => true,
        _ => false,
    }
}

fn values(expr: &Expr, each: Option<&Each>, env: &mut Env) -> Vec<Value> {
    match each {
        Some(each) => env.each(&Each { filter: None, ..each.clone() }, |env| env.eval(expr)).unwrap_or_default(),
        None => env.eval(expr).into_iter().collect(),
    }
}

/// The values that a step's verdicts state, and the named words and truths that choose between them.
fn verdict_parts<'a>(writer: StepWriter<'_>, stage: &'a Stage) -> Vec<&'a Expr> {
    let is_a_result = |name: &Name| {
        let source = writer.scene.variable(name).map(|variable| &variable.source);
        matches!(source, Some(ValueSource::Formula(_) | ValueSource::State(_)))
    };
    let mut parts = Vec::new();
    for (text, when) in &stage.verdicts {
        parts.extend(text.live_values().filter(|value| value.whole().name().is_none_or(is_a_result)));
        let mut unseen: Vec<&Expr> = when.iter().collect();
        while let Some(part) = unseen.pop() {
            let is_decision = [Type::BOOLEAN, Type::WORD].contains(&part.ty);
            if is_decision && !part.is_literal() && part.name().is_none_or(is_a_result) {
                parts.push(part);
            }
            unseen.extend(part.children());
        }
    }
    parts
}

/// The step's values with each input moved by about `distance` from where it opens, and each switch as the reader has it.
fn trial_values(writer: StepWriter<'_>, chosen: &Inputs, distance: f64, sampler: &mut Sampler) -> Env {
    let mut inputs = Inputs { time: 0.31 + 3.0 * distance, recording: Recording::default(), ..chosen.clone() };
    for variable in writer.scene.known(writer.stage) {
        if let ValueSource::Input(control, opening) = &variable.source
            && let Some(opening) = opening.at(writer.stage)
            && let Some(moved) = sampler.perturb(*control, opening, distance)
        {
            inputs.values.insert(variable.name.clone(), moved);
        }
    }
    writer.scene.values(writer.stage, &inputs)
}

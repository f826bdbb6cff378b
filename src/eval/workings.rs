//! A step's `work` statements to calculations.

use super::live_text::{LETTER, StepWriter};
use super::{holds, repeat};
use crate::expr::in_terms_of;
use crate::expr::{Calculation, Env, Expr, Limit, working};
use crate::expr::{Form, Tex};
use crate::lesson::model::{ValueSource, Variable, Work};
use crate::locale::Message;
use crate::text::plain_maths;
use crate::text::{Maths, Working, WrittenForm};

/// A step shows no more calculations than this.
const MAX_WORKINGS: usize = 100;

/// An exact answer is given as much room as this takes.
const WIDE_SURD: &str = r"\sqrt{88}/8";

impl StepWriter<'_> {
    /// `visit` sees each calculation in order, with the statement that it comes from.
    pub fn workings<'w>(
        self,
        works: impl IntoIterator<Item = &'w Work>,
        env: &mut Env,
        visit: &mut dyn FnMut(&'w Work, &Calculation),
    ) -> Vec<Working> {
        let mut workings: Vec<Working> = Vec::new();
        let mut explained = Vec::new();
        for work in works {
            let outcome = repeat(&work.each, env, |env| {
                if workings.len() >= MAX_WORKINGS {
                    return Err(env.over_limit(Limit::Workings));
                }
                if holds(&work.when, env) {
                    let writer = StepWriter { each: work.each.as_ref(), ..self };
                    let more = writer.work(work, env, &mut explained, &mut |calculation| visit(work, calculation));
                    env.spend(more.iter().map(|working| working.plain.len() * LETTER).sum())?;
                    workings.extend(more);
                }
                Ok(())
            });
            if let Err(why) = outcome {
                let calculation = Calculation { undefined: Some(why), ..Calculation::default() };
                visit(work, &calculation);
                workings.push(self.calculation(&calculation));
                if workings.len() > MAX_WORKINGS || env.spend(0).is_err() {
                    break;
                }
            }
        }
        workings
    }

    /// `explained` holds the formulas that the step has already worked, which are not worked again.
    fn work(
        self,
        work: &Work,
        env: &mut Env,
        explained: &mut Vec<Expr>,
        visit: &mut dyn FnMut(&Calculation),
    ) -> Vec<Working> {
        let variable = work.formula.name().and_then(|name| self.scene.variable(name));
        let (name, formula) = match variable {
            Some(Variable { name, source: ValueSource::Formula(formula), .. }) if work.each.is_none() => {
                (Some(name), formula)
            }
            _ => (None, &work.formula),
        };
        let mut calculations = match &work.basis {
            Some(basis) => vec![in_terms_of(name, formula, basis, env, self.notation)],
            None => working(name, formula, env, self.notation),
        };
        let Some(mut own) = calculations.pop() else { return Vec::new() };
        calculations
            .retain(|part| work.label.is_none() && work.each.is_none() && !explained.contains(&part.forms[0].expr));
        explained.extend(calculations.iter().chain([&own]).flat_map(|c| c.symbols().cloned()));
        calculations.iter().chain([&own]).for_each(visit);
        let plain = own.plain(work.each.is_some() || self.is_impact);
        if work.label.is_some() {
            own.forms.drain(1..own.symbols().count());
        }
        let mut last = Working { plain, ..self.calculation(&own) };
        let ink = work.colour_rule.as_ref().and_then(|colour_rule| self.colour_rule(colour_rule, env).ok());
        if let Some(label) = &work.label {
            last.forms[0].terms = vec![Maths { tex: self.write_tex(label, env), room: None }];
        }
        if let (Some(note), None) = (&work.note, &last.note) {
            last.note = Some(self.write(note, env));
        }
        if let Some(ink) = ink {
            let ends = [0, last.forms.len() - 1];
            let forms = last.forms.iter_mut().enumerate().filter(|(i, _)| ends.contains(i));
            forms.flat_map(|(_, form)| &mut form.terms).for_each(|term| term.tex = ink.apply_to(&term.tex));
        }
        calculations.iter().map(|calculation| self.calculation(calculation)).chain([last]).collect()
    }

    fn calculation(self, calculation: &Calculation) -> Working {
        let written = |form: &Form| WrittenForm {
            is_equal: form.is_equal,
            live: form.live,
            terms: self.terms(&form.expr, calculation.may_have_exact_answer),
        };
        let mut forms: Vec<WrittenForm> = calculation.forms.iter().map(written).collect();
        let result = forms.pop_if(|last| last.live);
        // A function's notation may be its own formula, as `unit`'s is.
        let as_printed =
            |form: &WrittenForm| form.terms.iter().map(|term| term.tex.replace(['{', '}'], "")).collect::<String>();
        let exact = forms
            .pop_if(|_| calculation.has_exact_answer)
            .filter(|exact| forms.last().map(as_printed) != Some(as_printed(exact)));
        if let Some(result) = result {
            forms.push(self.with_exact_answer(result, exact, calculation));
        }
        forms.dedup_by(|form, before| as_printed(form) == as_printed(before));
        let as_read = |form: &WrittenForm| form.terms.iter().map(|term| plain_maths(&term.tex)).collect::<String>();
        // A name may be labelled with its own formula, which then differs only in its colours.
        if let ([name, formula, ..], [first, ..]) = (forms.as_slice(), calculation.forms.as_slice())
            && first
                .expr
                .name()
                .and_then(|name| self.scene.variable(name))
                .is_some_and(|variable| variable.label.is_some())
            && !formula.live
            && as_read(name) == as_read(formula)
        {
            forms.remove(0);
        }
        let why = |why| self.notation.locale.text_with(Message::HasNoAnswer, [("why", self.reason(why))]);
        Working { forms, note: calculation.undefined.as_ref().map(why), plain: calculation.plain(self.is_impact) }
    }

    /// The exact answer and its decimal are one form, with room for both, so that no line comes and goes in a drag.
    fn with_exact_answer(
        self,
        mut result: WrittenForm,
        exact: Option<WrittenForm>,
        calculation: &Calculation,
    ) -> WrittenForm {
        let (true, [decimal], Some(last)) = (
            calculation.may_have_exact_answer || exact.is_some(),
            result.terms.as_mut_slice(),
            calculation.forms.last(),
        ) else {
            return result;
        };
        let exact_room = Tex { placeholder: Some(WIDE_SURD), ..self.tex(true) }.of(&last.expr);
        let decimal_room = decimal.room.clone().unwrap_or_else(|| decimal.tex.clone());
        let Some(exact) = exact else {
            decimal.room = Some(format!(r"{exact_room}\approx {decimal_room}"));
            return result;
        };
        let relation = if result.is_equal { "=" } else { r"\approx " };
        *decimal = Maths::new(format!("{{}}{relation}{}", decimal.tex), format!(r"{{}}\approx {decimal_room}"));
        result.terms.insert(0, Maths::new(exact.terms.iter().map(|term| &*term.tex).collect(), exact_room));
        result.is_equal = exact.is_equal;
        result
    }
}

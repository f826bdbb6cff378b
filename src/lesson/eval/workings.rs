//! A step's `work` statements to calculations.

use super::live_text::{LETTER, StepWriter};
use super::{holds, repeat};
use crate::expr::{Calculation, Env, Expr, Limit, working};
use crate::lesson::model::{Quantity, Source, Work};
use crate::text::{Formula, Text, Working, WrittenForm};

/// A step shows no more calculations than this.
const MAX_WORKINGS: usize = 100;

impl StepWriter<'_> {
    /// `visit` sees each calculation in order, with the statement that it comes from.
    pub fn workings<'w>(
        self,
        works: &'w [Work],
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
                let calculation = Calculation { forms: Vec::new(), undefined: Some(why) };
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
        let quantity = work.formula.name().and_then(|name| self.scene.quantity(name));
        let mut calculations = match quantity {
            Some(Quantity { name, source: Source::Formula(formula), .. }) if work.each.is_none() => {
                working(Some(name), formula, env, self.number_style)
            }
            _ => working(None, &work.formula, env, self.number_style),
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
            last.forms[0].terms = vec![Formula { tex: self.write_tex(label, env), room: None }];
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
        let mut forms: Vec<_> = calculation
            .forms
            .iter()
            .map(|l| WrittenForm { exact: l.exact, live: l.live, terms: self.terms(&l.expr, true) })
            .collect();
        // A function's notation may be its own formula, as `unit`'s is.
        let as_printed =
            |form: &WrittenForm| form.terms.iter().map(|term| term.tex.replace(['{', '}'], "")).collect::<String>();
        forms.dedup_by(|form, before| as_printed(form) == as_printed(before));
        let why = |why| Text::words("has no answer: ").then(self.reason(why));
        Working { forms, note: calculation.undefined.as_ref().map(why), plain: calculation.plain(self.is_impact) }
    }
}

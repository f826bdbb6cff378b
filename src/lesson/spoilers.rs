//! Which formulas would give away a mark that has not appeared yet.

use std::collections::HashSet;

use super::live_text::LiveText;
use super::mark_rule::{DefaultLabel, MarkRule};
use super::model::{Scene, ValueSource, Work};
use crate::expr::{Expr, Name};

/// What is kept from a reader while some of a scene's marks are shown and others are still to come.
pub struct Spoilers<'a> {
    scene: &'a Scene,
    /// What the shown marks are pictures of.
    shown: Vec<Expr>,
    /// What the upcoming marks are pictures of.
    upcoming: Vec<Expr>,
    /// The values that only upcoming marks use, and those that are made from what is upcoming.
    pub names: HashSet<Name>,
}

impl<'a> Spoilers<'a> {
    /// The `answer` is that of a prediction which has not been revealed.
    pub fn new(scene: &'a Scene, shown: &[&MarkRule], upcoming: &[&MarkRule], answer: Option<&Expr>) -> Self {
        let pictured = |rules: &[&MarkRule]| rules.iter().flat_map(|rule| pictured(scene, rule)).collect();
        let mut spoilers = Self { scene, shown: pictured(shown), upcoming: pictured(upcoming), names: HashSet::new() };
        spoilers.upcoming.extend(answer.filter(|answer| !answer.names().is_empty()).cloned());
        let (needed, needed_later) = (names_used(scene, shown), names_used(scene, upcoming));
        for variable in &scene.variables {
            let (name, named) = (&variable.name, variable.named());
            let is_a_spoiler = match &variable.source {
                ValueSource::Formula(formula) => spoilers.in_formula(formula),
                ValueSource::Input(..) => needed_later.contains(name) && !needed.contains(name),
                ValueSource::Picked(_) | ValueSource::Clock(_) | ValueSource::State(_) => continue,
            };
            if (is_a_spoiler || spoilers.upcoming.contains(&named)) && !spoilers.shown.contains(&named) {
                spoilers.names.insert(name.clone());
            }
        }
        // A vector's readout gives its length and its direction, either of which may be what is asked for.
        let measure = answer.filter(|answer| !answer.ty.is_vector()).map(Expr::names).filter(|names| names.len() == 1);
        spoilers.names.extend(measure.into_iter().flatten());
        spoilers
    }

    pub fn in_formula(&self, formula: &Expr) -> bool {
        !self.shown.contains(formula) && self.in_parts(formula)
    }

    pub fn in_text(&self, text: &LiveText) -> bool {
        text.live_values().any(|value| self.in_formula(value))
    }

    /// A working shows the numbers that its result is made from, even if the result has been drawn.
    pub fn in_working(&self, work: &Work) -> bool {
        let formula = definition(self.scene, &work.formula).unwrap_or(&work.formula);
        let mut others =
            work.basis.iter().flatten().chain(work.each.iter().map(|each| &each.list)).chain([&work.formula]);
        others.any(|other| self.in_formula(other))
            || formula.children().any(|part| self.in_formula(part))
            || work.label.iter().chain(&work.note).any(|text| self.in_text(text))
    }

    fn in_parts(&self, formula: &Expr) -> bool {
        formula.name().is_some_and(|name| self.names.contains(name))
            || self.upcoming.contains(formula)
            || formula.children().any(|part| self.in_formula(part))
    }
}

/// The formula that a name stands for.
fn definition<'a>(scene: &'a Scene, name: &Expr) -> Option<&'a Expr> {
    if let ValueSource::Formula(formula) = &scene.variable(name.name()?)?.source { Some(formula) } else { None }
}

/// Each way of writing the vector, the place or the size that a mark shows.
fn pictured(scene: &Scene, rule: &MarkRule) -> Vec<Expr> {
    let label = rule.shape_rule.properties().label;
    let other_way_round = match label {
        DefaultLabel::AngleBetween { from, to, way } => DefaultLabel::AngleBetween { from: to, to: from, way }.size(),
        _ => None,
    };
    let own = [rule.shape_rule.subject().cloned(), rule.shape_rule.vector(), label.size(), other_way_round];
    let mut forms: Vec<Expr> = own.into_iter().flatten().collect();
    forms.extend(Vec::from_iter(forms.iter().filter_map(|form| definition(scene, form).cloned())));
    forms.retain(|form| !form.names().is_empty());
    forms
}

/// The names that some marks use, themselves or through other names.
fn names_used(scene: &Scene, rules: &[&MarkRule]) -> HashSet<Name> {
    let mut names = HashSet::new();
    for rule in rules {
        let others = rule.when.iter().chain(&rule.opacity).chain(rule.each.iter().map(|each| &each.list));
        let in_label = rule.label.iter().flat_map(LiveText::live_values);
        names.extend(rule.shape_rule.expressions().into_iter().chain(others).chain(in_label).flat_map(Expr::names));
    }
    for variable in scene.variables.iter().rev() {
        if let (true, ValueSource::Formula(formula)) = (names.contains(&variable.name), &variable.source) {
            names.extend(formula.names());
        }
    }
    names
}

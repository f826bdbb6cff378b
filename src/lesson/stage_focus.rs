//! Which variables a stage is about, going by its statements and its words.

use std::collections::{HashMap, HashSet};

use super::live_text::{LiveText, Part, Piece};
use super::model::{Scene, Stage, ValueSource, Variable};
use super::{Control, StepSequence};
use crate::expr::{Env, Expr, Name, Node, Op};
use crate::locale::Message;

/// How much a stage has to do with a variable, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relevance {
    /// The variable has no control but its readout, or a goal or a `readout` statement names it.
    Needed,
    /// The stage's words or verdicts name the variable, or it is a new input.
    Mentioned,
    /// The stage's working names the variable, and so gives its value already.
    Worked,
    /// The variable is new in this stage, or is an input that a goal depends on.
    Related,
}

#[derive(Debug, Default)]
pub struct StageFocus {
    relevance: HashMap<Name, Relevance>,
    /// The names in the stage's `readout` statements.
    named: HashSet<Name>,
    /// The vectors whose length the stage uses, and those whose direction it uses.
    lengths: HashSet<Name>,
    directions: HashSet<Name>,
    /// Whether the words speak of a length, which may be that of any vector.
    speaks_of_length: bool,
}

impl StageFocus {
    pub fn relevance(&self, name: &str) -> Option<Relevance> {
        self.relevance.get(name).copied()
    }

    /// Whether the author has asked for this readout, and so for all of it.
    pub fn is_named(&self, name: &str) -> bool {
        self.named.contains(name)
    }

    pub fn is_about_length_of(&self, name: &str) -> bool {
        self.speaks_of_length || self.lengths.contains(name)
    }

    pub fn is_about_direction_of(&self, name: &str) -> bool {
        self.directions.contains(name)
    }

    fn add(&mut self, name: &Name, relevance: Relevance) {
        let known = self.relevance.entry(name.clone()).or_insert(relevance);
        *known = relevance.min(*known);
    }

    fn add_formula(&mut self, formula: &Expr, relevance: Relevance) {
        formula.names().iter().for_each(|name| self.add(name, relevance));
        self.add_measures(formula);
    }

    /// Notes each named vector whose length or direction a formula takes.
    fn add_measures(&mut self, formula: &Expr) {
        if is_a_check_for_zero(formula) {
            return;
        }
        if let Node::Call(function, _) = formula.node {
            let vectors = formula.children().filter_map(Expr::name).cloned();
            match function.name {
                "length" => self.lengths.extend(vectors),
                "heading" | "bearing" => self.directions.extend(vectors),
                _ => {}
            }
        }
        formula.children().for_each(|part| self.add_measures(part));
    }

    fn add_text(&mut self, text: &LiveText, scene: &Scene, stage: &Stage, word_for_length: &str) {
        text.live_values().for_each(|value| self.add_formula(value, Relevance::Mentioned));
        for part in &text.0 {
            match part {
                Part::Words(words, _) => self.speaks_of_length |= words.to_lowercase().contains(word_for_length),
                Part::Symbol(name) => self.add(name, Relevance::Mentioned),
                Part::Maths(pieces) => {
                    for piece in pieces {
                        if let Piece::Tex(tex) = piece {
                            self.add_tex(tex, scene, stage);
                        }
                    }
                }
                Part::Live(..) => {}
            }
        }
    }

    fn add_tex(&mut self, tex: &str, scene: &Scene, stage: &Stage) {
        let mut before = "";
        for (piece, index) in scene.split_at_symbols(tex, stage.index) {
            if let Some(Variable { name, .. }) = index.map(|index| &scene.variables[index]) {
                self.add(name, Relevance::Mentioned);
                self.lengths.extend(matches!(before, "|" | r"\|" | r"\lvert").then(|| name.clone()));
            }
            before = piece;
        }
    }
}

impl StepSequence {
    /// What the stage with this `number` in its step is about.
    pub fn stage_focus(&self, step: usize, number: usize) -> StageFocus {
        let own = &self.steps[step];
        let (scene, stage) = (&self.scenes[own.scene], &own.stages[number]);
        let goals = || own.goals.iter().filter(|goal| goal.stage == number);
        let mut focus = StageFocus::default();

        // A prediction has no readouts, so what it brings in is still new in the stage after it.
        let predictions = own.stages[..number].iter().rev().take_while(|before| before.prediction.is_some()).count();
        let last_with_readouts = stage.index.checked_sub(predictions + 1);
        for variable in scene.known(stage.index) {
            if has_no_other_control(variable) {
                focus.add(&variable.name, Relevance::Needed);
            } else if !last_with_readouts.is_some_and(|before| variable.has_readout(before)) {
                let is_input = matches!(variable.source, ValueSource::Input(..));
                focus.add(&variable.name, if is_input { Relevance::Mentioned } else { Relevance::Related });
            }
        }

        for name in own.stages[..number].iter().flat_map(|before| &before.named_readouts) {
            focus.add(name, Relevance::Mentioned);
        }
        for name in &stage.named_readouts {
            focus.add(name, Relevance::Needed);
            focus.named.insert(name.clone());
        }

        let prose = stage.prose.iter().flat_map(|paragraph| paragraph.texts());
        let verdicts = stage.verdicts.iter().map(|(text, _)| text);
        for text in prose.chain(verdicts).chain(goals().map(|goal| &goal.text)) {
            focus.add_text(text, scene, stage, self.locale.say(Message::Length));
        }
        stage.works.iter().for_each(|work| focus.add_formula(&work.formula, Relevance::Worked));

        for goal in goals() {
            // The condition of a goal that is to be worked out and typed may name its answer.
            if !goal.solution.iter().any(|(name, _)| scene.variable(name).is_some_and(|input| input.is_typed)) {
                focus.add_formula(&goal.when, Relevance::Needed);
            }
            goal.solution.iter().for_each(|(name, _)| focus.add(name, Relevance::Needed));
        }
        // Without a solution, nothing says which of a goal's inputs the reader has to change.
        let of_inputs =
            if goals().all(|goal| !goal.solution.is_empty()) { Relevance::Related } else { Relevance::Needed };
        for variable in self.variables_of_goals(step, number).iter().filter_map(|name| scene.variable(name)) {
            match &variable.source {
                ValueSource::Input(..) => focus.add(&variable.name, of_inputs),
                ValueSource::Formula(formula) => focus.add_measures(formula),
                _ => {}
            }
        }
        focus
    }
}

/// Whether a variable is an input that has no handle on the figure.
fn has_no_other_control(variable: &Variable) -> bool {
    variable.is_typed
        || matches!(variable.source, ValueSource::Input(Control::Slider { .. } | Control::Switch | Control::Fire, _))
}

/// Whether a condition only keeps a value away from zero, as `length(v) > 0.1` does.
fn is_a_check_for_zero(condition: &Expr) -> bool {
    let Node::Binary(Op::Greater | Op::Unequal, sides) = &condition.node else { return false };
    sides[1].is_literal() && Env::default().eval(&sides[1]).is_ok_and(|least| least.amount().is_ok_and(|it| it < 1.0))
}

//! Keeps a block's load equal to its weight and all the forces that have been drawn on it.
//!
//! The declaration of such a force moves to just above the load's, so its arrow's entry can be removed like any other.

use super::Body;
use crate::edit::Edits;
use crate::edit::board::Board;
use crate::expr::{Expr, Name, Type};
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::{ValueSource, Variable};
use crate::syntax::Statement;
use crate::units::Kind;

impl<'a> Board<'a> {
    pub(super) fn edits_to_load(self, block: &Body) -> Edits {
        let (weight, load_name) = (block.part("weight"), block.part("load"));
        let Some(load) = self.lesson.declaration(self.step, &load_name) else { return Edits::new() };
        let applied: Vec<&Name> =
            self.scene().variables.iter().filter(|it| self.is_applied_to(block, it)).map(|it| &it.name).collect();
        let counted: Vec<&Name> = self.used_by(&load_name).map(|it| &it.name).filter(|it| ***it != *weight).collect();
        // A load that has been written by hand is left as it is.
        if self.lesson.text(&load.span) != load_statement(block, &counted) || applied == counted {
            return Edits::new();
        }
        let declaration = |name: &Name| self.lesson.declaration(self.step, name);
        let later = applied.iter().filter_map(|name| declaration(name)).filter(|it| it.span.start > load.span.start);
        let later: Vec<&Statement> = later.collect();
        let is_left_over = |name: &str| {
            let mentions = |it: &Statement| self.figure().names_in(it).contains(&name);
            let others = self.lesson.statements_of_figure(self.step).filter(|it| it.span != load.span);
            !others.filter(|it| it.declared_name(&self.lesson.source) != Some(name)).any(mentions)
        };
        let left_over = counted.iter().filter(|name| is_left_over(name)).filter_map(|name| declaration(name));

        let moved: String = later.iter().map(|statement| format!("{}\n", self.lesson.text(&statement.span))).collect();
        let line = |statement: &Statement| {
            let has_a_line_end = self.lesson.source[statement.span.end..].starts_with('\n');
            (statement.span.start..statement.span.end + usize::from(has_a_line_end), String::new())
        };
        let removals = later.iter().copied().chain(left_over).map(line);
        removals.chain([(load.span.clone(), moved + &load_statement(block, &applied))]).collect()
    }

    /// Whether a variable is a force of the user's own choice, whose arrow starts at the block's middle.
    fn is_applied_to(self, block: &Body, force: &Variable) -> bool {
        let is_chosen = match &force.source {
            ValueSource::Formula(formula) => formula.names().is_empty(),
            source => matches!(source, ValueSource::Input(..)),
        };
        let is_the_middle = |place: &Expr| {
            let is_named = |place: &Expr| place.name() == Some(&block.name);
            is_named(place) || place.name().and_then(|tail| self.formula(tail)).is_some_and(is_named)
        };
        let is_its_arrow = |shape_rule: &ShapeRule| {
            matches!(shape_rule, ShapeRule::Arrow { vector, anchor: Some(anchor), .. }
                if vector.name() == Some(&force.name) && is_the_middle(anchor))
        };
        let is_a_force = force.ty == Type::VECTOR && force.unit.kind() == Kind::FORCE;
        is_chosen && is_a_force && self.scene().marks.iter().any(|rule| is_its_arrow(&rule.shape_rule))
    }
}

fn load_statement(block: &Body, forces: &[&Name]) -> String {
    let weight_alone = format!("{} = {}", block.part("load"), block.part("weight"));
    forces.iter().fold(weight_alone, |statement, force| format!("{statement} + {force}"))
}

//! Adds a mark to the figure, and gives it the name, the colour and the readout that it has by default.

use super::OpenScene;
use crate::diagnostic::Diagnostic;
use crate::expr::{Expr, Name};
use crate::lesson::check::clauses::StatementChecker;
use crate::lesson::check::draw::{Lifetime, MarkStatement};
use crate::lesson::mark_rule::{ColourRule, DefaultHue, DefaultReadout, MarkRule, ShapeRule};
use crate::lesson::model::{ByStage, ValueSource, Visibility};
use crate::syntax::{StatementKind, statement_words};
use crate::text::Hue;

impl OpenScene {
    /// `move name: mark` or `copy name: mark`. The new mark starts where the named one was in the stage before.
    ///
    /// A moved mark takes the old one's name and colour, and its label too unless it has one of its own.
    pub(super) fn draw_from_another(
        &mut self,
        line: &mut StatementChecker<'_>,
        replaces: bool,
    ) -> Result<(), Diagnostic> {
        let before = self.stage - 1;
        let was_drawn = |mark: &MarkRule| mark.visibility_at(before) != Visibility::Hidden;
        let names = self.scene.marks.iter().filter(|mark| was_drawn(mark)).filter_map(|mark| mark.name.as_deref());
        let name = line.known_name(names, "name a mark of the stage before, such as one that ends with `as name`")?;
        line.expect(":").map_err(|diagnostic| diagnostic.hint("it reads like `move b: arrow b from a`"))?;
        let each = line.each_clause()?;
        let marks = &[StatementKind::Mark];
        let word = line.statement_word(marks).ok_or_else(|| line.unknown_statement(statement_words(marks)))?;
        let mut statement = line.mark_statement(word, each)?;

        let is_origin = |&index: &usize| {
            self.scene.marks[index].name.as_ref() == Some(&name) && was_drawn(&self.scene.marks[index])
        };
        let origins: Vec<usize> = (0..self.scene.marks.len()).filter(is_origin).collect();
        let first = &self.scene.marks[origins[0]];
        statement.colour_rule = statement.colour_rule.or(Some(first.colour_rule.clone()));
        if replaces {
            statement.label = statement.label.or(first.label.clone());
            statement.clauses.label = statement.clauses.label.or(first.clauses.label.clone());
            statement.name = statement.name.or(Some(name));
            if first.ends.is_some() && statement.lifetime == Lifetime::Figure {
                statement.lifetime = Lifetime::Step;
            }
            for &origin in &origins {
                self.scene.marks[origin].ends = Some(self.stage);
            }
        }
        self.draw(statement, origins);
        Ok(())
    }

    /// Hides every mark, handle and readout from this stage on.
    pub(super) fn clear(&mut self) {
        for mark in &mut self.scene.marks {
            mark.visibility.set(self.stage, Visibility::Hidden);
        }
        for variable in &mut self.scene.variables {
            variable.visibility.set(self.stage, Visibility::Hidden);
        }
    }

    pub(super) fn draw(&mut self, statement: MarkStatement, starts_from: Vec<usize>) {
        let MarkStatement {
            span,
            clauses,
            each,
            shape_rule,
            name,
            colour_rule,
            style,
            label,
            when,
            opacity,
            text_size,
            lifetime,
        } = statement;
        let ends = match lifetime {
            Lifetime::Stage => Some(self.stage + self.clicks.before_the_answer() + 1),
            Lifetime::Step => Some(self.stages.end),
            Lifetime::Figure => None,
        };
        let stage = self.stage;
        if let Some(variable) = clauses.dragged.as_ref().and_then(|name| self.variable(name)) {
            // A slider keeps its readout.
            variable.only_steers = variable.ty.is_vector();
        }
        let subject = shape_rule.subject().and_then(Expr::name).filter(|name| self.scene.by_name.contains_key(*name));
        let subject = subject.filter(|name| each.as_ref().is_none_or(|each| each.item != **name)).cloned();
        let properties = shape_rule.properties();
        let coloured = properties.hue == DefaultHue::Automatic;
        let is_plot =
            |shape_rule: &ShapeRule| matches!(shape_rule, ShapeRule::Point(at) if at.name() == subject.as_ref());
        let plotted = (is_plot(&shape_rule) && name.is_none())
            || self.scene.marks.iter().any(|mark| is_plot(&mark.shape_rule) && mark.name == subject);
        if let Some(variable) = subject.as_ref().and_then(|name| self.variable(name)) {
            let main = name.is_none() && !style.faint;
            let fixed = matches!(&variable.source, ValueSource::Formula(formula) if formula.is_literal());
            if let (Some(ColourRule::Hue(hue)), None, true) = (&colour_rule, variable.hue, main) {
                variable.hue = Some(*hue);
            }
            variable.point = plotted || (variable.point && !matches!(shape_rule, ShapeRule::Arrow { .. }));
            if main {
                variable.visibility.set(stage, Visibility::Shown);
            }
            let wants_readout = match properties.readout {
                DefaultReadout::Never => false,
                // A game draws many of its states, and their numbers would crowd it.
                _ if variable.is_a_state() => false,
                DefaultReadout::UnlessFixed => !fixed,
                DefaultReadout::Always => true,
            };
            // A readout must not give away what a condition is hiding.
            if main && when.is_none() && wants_readout {
                let before = variable.readout.at(stage) == Some(&true);
                variable.readout.set(stage, true);
                if let Some(end) = ends {
                    variable.readout.set(end, before);
                }
            }
        }
        let colour_rule = match (colour_rule, &subject, shape_rule.subject()) {
            (Some(ColourRule::Hue(hue)), Some(name), _) if self.scene.ink(name).hue == hue => {
                ColourRule::Like(name.clone())
            }
            (Some(colour_rule), ..) => colour_rule,
            (None, Some(name), _) => {
                if coloured {
                    self.own_hue(name);
                }
                ColourRule::Like(name.clone())
            }
            (None, None, Some(formula)) if coloured => {
                let unused = self.unused_hue();
                ColourRule::Hue(*self.formula_hues.entry(formula.to_string()).or_insert(unused))
            }
            _ if let DefaultHue::Plain(hue) = properties.hue => ColourRule::Hue(hue),
            _ => ColourRule::Hue(Hue::Black),
        };
        // A later stage may move or hide a mark that is not there for good, if it has been given a name.
        let name = if ends.is_none() { name.or(subject) } else { name.filter(|_| self.stages.len() > 1) };
        let visibility = ByStage::new(stage, Visibility::Shown);
        self.scene.marks.push(MarkRule {
            span,
            clauses,
            each,
            shape_rule,
            name,
            colour_rule,
            style,
            label,
            when,
            opacity,
            text_size,
            visibility,
            ends,
            starts_from,
        });
    }

    /// A variable's colour, which it is given now if it has none.
    pub(super) fn own_hue(&mut self, name: &Name) -> Hue {
        let unused = self.unused_hue();
        self.variable(name).map_or(unused, |variable| *variable.hue.get_or_insert(unused))
    }

    /// The first of the least used colours.
    fn unused_hue(&self) -> Hue {
        let used =
            self.scene.variables.iter().filter_map(|variable| variable.hue).chain(self.formula_hues.values().copied());
        let uses = |hue: &Hue| used.clone().filter(|used| used == hue).count();
        Hue::AUTOMATIC.into_iter().min_by_key(uses).unwrap_or_default()
    }
}

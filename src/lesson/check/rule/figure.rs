//! Finishes a rule's own figure, which shows what the reader's version gives beside what it should.

use std::sync::Arc;

use super::{Gives, RuleBuilder};
use crate::diagnostic::Diagnostic;
use crate::expr::{DefinedFunction, Expr, Name, Type};
use crate::figure::{Bounds3, Dash, Space, Style, Viewpoint};
use crate::geometry::Vec3;
use crate::lesson::check::declare::{Declaration, Description};
use crate::lesson::check::draw::{Lifetime, MarkStatement};
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::{ColourRule, ShapeRule};
use crate::lesson::model::{ValueSource, Work};
use crate::lesson::rule::{EXPECTED, Given, GivenKind, YOURS};
use crate::locale::Message;
use crate::text::Hue;
use crate::units::Unit;

/// The box of a figure in space that states no view.
const SPACE: Space = Space {
    bounds: Bounds3 { min: Vec3::new(-5.0, -5.0, -5.0), max: Vec3::new(5.0, 5.0, 5.0) },
    viewpoint: Viewpoint::USUAL,
};

impl RuleBuilder<'_> {
    /// Adds the two results, with the working of the reader's, and a mark for each argument that the author has not drawn.
    ///
    /// `answer` runs the reader's version if there is one, and `own_answer` never does.
    pub(super) fn finish_figure(
        &mut self,
        answer: &Arc<DefinedFunction>,
        own_answer: &Arc<DefinedFunction>,
        unit: &Unit,
    ) -> Result<(), Diagnostic> {
        self.draw_undrawn_arguments();
        let arguments: Vec<Expr> = self.givens.iter().map(Given::named).collect();
        let has_no_marks = self.builder.scene().marks.is_empty();
        let results = [
            (EXPECTED, own_answer, Message::ShouldBe, self.unused_hue([Hue::Green, Hue::Teal]), Dash::Dashed),
            (YOURS, answer, Message::Yours, self.unused_hue([Hue::Orange, Hue::Red]), Dash::Solid),
        ];
        for (name, function, label, hue, dash) in results {
            let (name, label): (Name, _) = (name.into(), Some(LiveText::words(self.locale.say(label))));
            let source = ValueSource::Formula(function.call(arguments.clone()).having_unit(unit.clone()));
            let description = Description {
                label: label.clone(),
                unit: unit.clone(),
                colour_rule: Some(ColourRule::Hue(hue)),
                ..Description::default()
            };
            let declaration =
                Declaration { name: name.clone(), ty: answer.returns, source, description, launcher: None };
            self.builder.declare(declaration, self.heading.clone())?;
            self.builder.add_readout(&name);
            let result = Expr::named(&name, answer.returns).having_unit(unit.clone());
            match &self.gives {
                _ if !answer.returns.is_vector() && has_no_marks => self.draw_amount(&name, &result, label, dash),
                _ if !answer.returns.is_vector() => {}
                Gives { is_a_point: true, .. } => self.draw(ShapeRule::Point(result), dash),
                Gives { tail, .. } => {
                    self.draw(ShapeRule::Arrow { vector: result, anchor: tail.clone(), to: false }, dash);
                }
            }
        }
        let yours = Expr::named(&YOURS.into(), answer.returns).having_unit(unit.clone());
        let stage = &mut self.step.stages[0];
        let work =
            Work { each: None, formula: yours, basis: None, label: None, note: None, colour_rule: None, when: None };
        stage.works.insert(0, work);
        if stage.space.is_none() && self.givens.iter().any(|given| given.is_in_space()) {
            (stage.space, stage.view) = (Some(SPACE), SPACE.view(SPACE.viewpoint));
        }
        // The verdict is worded when the figure is evaluated, and this leaves room for it.
        stage.verdicts.push((LiveText::default(), Some(Expr::truth(false))));
        Ok(())
    }

    /// The first of two hues, unless a variable of the figure has that one already.
    fn unused_hue(&self, [usual, other]: [Hue; 2]) -> Hue {
        let is_used = self.builder.scene().variables.iter().any(|variable| variable.hue == Some(usual));
        if is_used { other } else { usual }
    }

    /// Draws a number as an arrow along the x axis, or an angle as a direction, so that the figure is not blank.
    fn draw_amount(&mut self, name: &Name, result: &Expr, label: Option<LiveText>, dash: Dash) {
        let formula = match result.ty {
            Type::NUMBER => "(amount, 0)",
            Type::ANGLE => "(2 * cos(amount), 2 * sin(amount))",
            _ => return,
        };
        if let Some(vector) = Expr::from_formula(formula, &[("amount", result)]) {
            let arrow = mark(ShapeRule::Arrow { vector, anchor: None, to: false }, dash);
            self.builder.draw(MarkStatement { label, colour_rule: Some(ColourRule::Like(name.clone())), ..arrow });
        }
    }

    fn draw_undrawn_arguments(&mut self) {
        let marks = &self.builder.scene().marks;
        let is_drawn =
            |name: &Name| marks.iter().any(|mark| mark.shape_rule.subject().and_then(Expr::name) == Some(name));
        let shapes: Vec<ShapeRule> = (self.givens.iter().filter(|given| !is_drawn(&given.name)))
            .filter_map(|given| {
                let named = given.named();
                match given.kind {
                    GivenKind::Number | GivenKind::Angle => None,
                    GivenKind::Vector | GivenKind::UnitVector => {
                        Some(ShapeRule::Arrow { vector: named, anchor: None, to: false })
                    }
                    GivenKind::Point => Some(ShapeRule::Point(named)),
                    GivenKind::Polygon => Some(ShapeRule::Polygon { corners: named, lettered: false }),
                }
            })
            .collect();
        shapes.into_iter().for_each(|shape| self.draw(shape, Dash::Solid));
    }

    fn draw(&mut self, shape_rule: ShapeRule, dash: Dash) {
        self.builder.draw(mark(shape_rule, dash));
    }
}

fn mark(shape_rule: ShapeRule, dash: Dash) -> MarkStatement {
    MarkStatement {
        span: 0..0,
        clauses: Default::default(),
        each: None,
        shape_rule,
        name: None,
        colour_rule: None,
        style: Style { dash, ..Style::default() },
        label: None,
        when: None,
        opacity: None,
        text_size: None,
        lifetime: Lifetime::Figure,
    }
}

//! Adds a diagram to its question's scene: the input that holds the learner's arrows, and the marks of the answer.

use std::sync::Arc;

use super::SceneBuilder;
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{ItemType, Type, Value};
use crate::figure::Style;
use crate::lesson::check::declare::{Declaration, Description};
use crate::lesson::check::draw::{Lifetime, MarkStatement};
use crate::lesson::diagram::Diagram;
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::{ColourRule, ShapeRule};
use crate::lesson::model::{ByStage, ValueSource, Variable, Visibility};
use crate::lesson::{ANSWER, Control};
use crate::text::Hue;

impl SceneBuilder<'_> {
    /// Lets the learner draw arrows from this page on.
    pub fn open_diagram(&mut self, diagram: Arc<Diagram>, span: Span) -> Result<(), Diagnostic> {
        self.current.scene.diagram = Some(diagram);
        let source = ValueSource::Input(Control::Arrows, ByStage::new(0, Value::List([].into())));
        let (ty, description) = (Type::many(ItemType::Segment), Description::default());
        self.declare(Declaration { name: ANSWER.into(), ty, source, description, launcher: None }, span)?;
        self.current.variable(ANSWER).into_iter().for_each(|arrows| arrows.only_steers = true);
        Ok(())
    }

    /// Draws the answer of any diagram on this page, over the learner's arrows, which can no longer be changed.
    pub fn draw_diagram_answer(&mut self) {
        let Some(diagram) = self.current.scene.diagram.clone() else { return };
        let stage = self.current.stage;
        self.current.variable(ANSWER).into_iter().for_each(|arrows| arrows.visibility.set(stage, Visibility::Dimmed));
        for arrow in &diagram.arrows {
            let variable = arrow.name().and_then(|name| self.current.scene.variable(name));
            let hue = variable.and_then(|variable| variable.hue).unwrap_or(Hue::Green);
            // The sizes are in the answer's sentence, and would crowd a worksheet's small figure.
            let label = Some(variable.map_or_else(LiveText::default, Variable::name_in_prose));
            self.draw(MarkStatement {
                clauses: Default::default(),
                span: 0..0,
                each: None,
                shape_rule: ShapeRule::Arrow { vector: arrow.clone(), anchor: diagram.body.clone(), to: false },
                name: Some("_".into()),
                colour_rule: Some(ColourRule::Hue(hue)),
                style: Style::default(),
                label,
                when: None,
                opacity: None,
                text_size: None,
                lifetime: Lifetime::Figure,
            });
        }
    }
}

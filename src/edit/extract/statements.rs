//! Writes the state that a figure has at one stage as a single block of statements.

use std::collections::HashSet;

use crate::edit::EditableFigure;
use crate::expr::Name;
use crate::lesson::Control;
use crate::lesson::mark_rule::MarkRule;
use crate::lesson::model::{ValueSource, Variable, Visibility};
use crate::syntax::Statement;
use crate::units::{Scale, ScaleSource};

/// A statement that gives a name its value, or that defines a function.
struct Declaration<'a> {
    name: &'a str,
    /// The variable that is declared. A function has none.
    variable: Option<&'a Variable>,
    text: String,
}

impl Declaration<'_> {
    fn is_clock(&self) -> bool {
        self.variable.is_some_and(|variable| matches!(variable.source, ValueSource::Clock(_)))
    }
}

impl<'a> EditableFigure<'a> {
    /// The figure's kinds of record, and the statements that give values to the `used` names and to the inputs that have a handle.
    ///
    /// A name that none of those needs is left out. With `is_still`, the figure's time does not play.
    pub(super) fn declarations(self, mut used: HashSet<String>, is_still: bool) -> String {
        let stage = self.own_stage().index;
        let mut declarations = self.all_declarations(is_still);
        declarations.reverse();
        let shows_a_handle = |variable: &Variable| {
            let ValueSource::Input(control, _) = variable.source else { return false };
            !matches!(control, Control::Slider { .. } | Control::Switch) && variable.is_visible(stage)
        };
        declarations.retain(|declaration @ Declaration { name, variable, text }| {
            let is_kept = used.contains(*name) || declaration.is_clock() || variable.is_some_and(shows_a_handle);
            if is_kept {
                used.extend(self.names_in_text(text).into_iter().map(String::from));
            }
            is_kept
        });
        declarations.reverse();

        let statements = self.lesson.statements_of_figure(self.step).filter(|it| it.span.start < self.end_of_stage());
        let records = statements.filter(|it| it.is(&["record"])).map(|it| self.lesson.text(&it.span));
        let texts = records.chain(declarations.iter().map(|declaration| &*declaration.text));
        let mut text: String = texts.map(|text| format!("{text}\n")).collect();
        text.extend(Scale::statement(self.scales_to_state()).map(|statement| statement + "\n"));
        let mut settled: HashSet<&Name> = HashSet::new();
        for variable in declarations.iter().filter_map(|known| known.variable).filter(|it| settled.insert(&it.name)) {
            let name = &variable.name;
            if let ValueSource::Input(_, openings) = &variable.source
                && let Some(opening) = openings.at(stage).filter(|&now| Some(now) != openings.first())
            {
                text += &format!("reset {name} = {}\n", opening.in_full());
            }
            text += &visibility_statement(name, variable.visibility.at(stage).copied());
        }
        text
    }

    /// The scales that an extract states for whole kinds. With fewer marks, it might otherwise choose others.
    pub(in crate::edit) fn scales_to_state(self) -> impl Iterator<Item = &'a Scale> {
        self.scene().scales.kinds.iter().filter(|scale| scale.unit.is_typed() && scale.source != ScaleSource::Usual)
    }

    /// The declarations up to this stage, each with the scale that its name has, unless that is stated for its kind.
    fn all_declarations(self, is_still: bool) -> Vec<Declaration<'a>> {
        let scene = self.scene();
        let statements = self.lesson.statements_of_figure(self.step).filter(|it| it.span.start < self.end_of_stage());
        let declaration = |statement: &Statement| {
            let text = self.lesson.text(&statement.span);
            let name = statement.declared_name(&self.lesson.source)?;
            if statement.declares_a_function() {
                return Some(Declaration { name, variable: None, text: text.into() });
            }
            let variable = scene.variable(name)?;
            let can_state_one = (variable.ty == crate::expr::Type::NUMBER || variable.ty.is_vector())
                && statement.clause("scale").is_none()
                && !self.scales_to_state().any(|scale| scale.unit.ratio_to(&variable.unit).is_some())
                && (!variable.unit.is_typed() || scene.scales.is_stated(&variable.unit));
            let scale = Some(scene.scale_of(variable))
                .filter(|&scale| can_state_one && scale != 1.0 && (1e-3..=1e6).contains(&scale));
            let text = match (&variable.source, scale) {
                (ValueSource::Clock(_), _) if is_still => format!("play {} for 0", variable.name),
                (_, Some(scale)) => format!("{text} scale {scale}"),
                _ => text.into(),
            };
            Some(Declaration { name, variable: Some(variable), text })
        };
        let mut declarations: Vec<Declaration<'_>> = statements.filter_map(declaration).collect();
        // Only the latest `play` says how long the time plays for, and an earlier one may use names that are not needed.
        let mut plays = declarations.iter_mut().filter(|known| known.is_clock());
        plays.next_back();
        plays.for_each(|earlier| earlier.text = format!("play {} for 0", earlier.name));
        declarations
    }

    /// What an extract needs of a mark that is `hidden`: only the place that it gives an input's handle.
    pub(super) fn hidden_mark(self, rule: &MarkRule) -> Option<String> {
        let shape = self.lesson.text(&rule.clauses.shape);
        if let Some(dragged) = &rule.clauses.dragged {
            return Some(format!("{shape} dragging {dragged} hidden\n"));
        }
        let subject = self.scene().variable(rule.shape_rule.subject()?.name()?)?;
        matches!(subject.source, ValueSource::Input(..)).then(|| format!("{shape} hidden\n"))
    }

    /// The variables that have a readout at this stage without being inputs.
    pub(super) fn read_out(self) -> impl Iterator<Item = &'a Name> {
        let stage = self.own_stage().index;
        let has_readout = move |variable: &&Variable| {
            matches!(variable.source, ValueSource::Formula(_) | ValueSource::State(_))
                && variable.visibility.at(stage) == Some(&Visibility::Shown)
                && variable.readout.at(stage) == Some(&true)
        };
        self.scene().known(stage).filter(has_readout).map(|variable| &variable.name)
    }
}

/// The statement that hides or dims a name, if it is not shown.
pub(super) fn visibility_statement(name: &str, visibility: Option<Visibility>) -> String {
    match visibility {
        Some(Visibility::Hidden) => format!("hide {name}\n"),
        Some(Visibility::Dimmed) => format!("dim {name}\n"),
        _ => String::new(),
    }
}

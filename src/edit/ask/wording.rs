//! The words of a question: those that are offered, and those that the lesson has already.

use super::{Ask, AskError, Asked, Audience};
use crate::edit::Label;
use crate::expr::{Expr, Node, Notation, name_tex};
use crate::lesson::Inputs;
use crate::lesson::mark_rule::{DefaultLabel, LineRule, ShapeRule};
use crate::lesson::model::{ValueSource, Variable};
use crate::locale::Message;
use crate::syntax::Statement;
use crate::text::Text;

/// A formula with more characters than this is called by its name.
const LONGEST_FORMULA: usize = 24;

/// A question's words as a statement has them. A name in backticks is written as its symbol.
pub(super) fn quoted(wording: &str) -> String {
    Label::Words(wording.trim().into()).quoted().replace(r"\`", "`")
}

impl Ask<'_> {
    /// The words that the lesson has for this question, or else some that suit it.
    pub fn wording(self, audience: Audience) -> String {
        self.written_wording(audience).unwrap_or_else(|| {
            let sentences: Vec<String> = [self.request(audience)].into_iter().chain(self.givens(audience)).collect();
            sentences.join(" ")
        })
    }

    /// The words as they will be shown, with the figure's present numbers.
    pub fn preview(self, wording: &str) -> Result<Text, AskError> {
        let figure = self.figure;
        let (place, note) = figure.addition(&format!("text {} at (0, 0)", quoted(wording)));
        let number = figure.scene().marks.partition_point(|rule| rule.span.start < place.start);
        let lesson = figure.lesson.edited(vec![(place, note)])?;
        let marks = lesson.evaluate(figure.step, &Inputs::at_stage(figure.stage), Notation::DEFAULT).figure.marks;
        Ok(marks.into_iter().find(|mark| mark.id.0 == number).and_then(|mark| mark.label).unwrap_or_default())
    }

    pub(super) fn written_wording(self, audience: Audience) -> Option<String> {
        let statements: Vec<&Statement> = match audience {
            Audience::Class => self.figure.prediction_statements(),
            Audience::Homework => self.block()?.parts.iter().flat_map(|part| &part.statements).collect(),
        };
        let text_of = |statement: &Statement| self.figure.lesson.text(&statement.span);
        let answer = statements.iter().find(|statement| statement.is(&["answer"]))?;
        if audience == Audience::Class && self.answer_statements(audience).iter().all(|own| own != text_of(answer)) {
            return None;
        }
        let asking = statements.iter().find(|statement| statement.is(&["predict", "ask"]))?;
        let words = self.figure.lesson.text(&asking.clauses.first()?.value());
        Some(words.trim_matches('"').replace(r"\$", "$"))
    }

    fn request(self, audience: Audience) -> String {
        let locale = self.figure.lesson.locale;
        let is_typed = self.rule.shape_rule.is_in_space();
        let nameless = match self.asked {
            Asked::Arrow | Asked::Arrows => Message::TheMissingArrow,
            Asked::Point => Message::TheMissingPoint,
            Asked::Length | Asked::Angle | Asked::Bearing => Message::TheMarkInQuestion,
        };
        let what = self.name_for_a_class().unwrap_or_else(|| locale.say(nameless).into());
        let message = match (self.asked, audience, self.rule.shape_rule.properties().label) {
            (Asked::Arrow | Asked::Point, ..) if is_typed => Message::AskFind,
            (Asked::Arrow, Audience::Class, _) => Message::AskWhichArrow,
            (Asked::Arrow, Audience::Homework, _) => Message::AskDraw,
            (Asked::Arrows, Audience::Class, _) => Message::AskHowMany,
            (Asked::Arrows, Audience::Homework, _) => Message::AskDrawAll,
            (Asked::Point, ..) => Message::AskWhere,
            (Asked::Length, ..) if matches!(self.rule.shape_rule, ShapeRule::Arrow { .. }) => Message::AskMagnitude,
            (Asked::Length, ..) => Message::AskLength,
            (Asked::Bearing, ..) => Message::AskBearing,
            (Asked::Angle, _, DefaultLabel::AngleBetween { .. } | DefaultLabel::SignedAngle(_)) => {
                Message::AskMarkedAngle
            }
            (Asked::Angle, ..) => Message::AskAngle,
        };
        locale.say_with(message, [("what", what.into())])
    }

    /// What the question calls the first mark. It has no such name if its formula is only the figure's own workings.
    pub(super) fn name_for_a_class(self) -> Option<String> {
        let vector = self.vector()?;
        if let ShapeRule::Line { line_rule: LineRule::Between(from, to), .. }
        | ShapeRule::Brace(LineRule::Between(from, to)) = &self.rule.shape_rule
            && let (Some(from), Some(to)) = (from.name(), to.name())
        {
            return Some(format!("${}{}$", name_tex(from), name_tex(to)));
        }
        self.in_words(&vector).or_else(|| {
            let Label::Maths(label) = self.figure.look(*self.statements.first()?)?.label else { return None };
            let symbol = label.split('=').next()?.trim();
            (!symbol.is_empty() && !symbol.contains("{{")).then(|| format!("${symbol}$"))
        })
    }

    /// A vector by its formula, if a class can tell what that means from the figure, and otherwise by any name.
    fn in_words(self, vector: &Expr) -> Option<String> {
        let (scene, locale) = (self.figure.scene(), self.figure.lesson.locale);
        let symbols = |formula: &Expr| {
            let text = match formula.children().collect::<Vec<_>>()[..] {
                [a, b] if formula.calls("cross") && a.name().and(b.name()).is_some() => format!("{a} × {b}"),
                _ => formula.to_string().replace('*', " ").replace('-', "−"),
            };
            let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
            let piece = |piece: &str| {
                let word = piece.trim_end_matches(|c| !is_in_a_name(c));
                if scene.variable(word).is_some() { format!("`{word}`{}", &piece[word.len()..]) } else { piece.into() }
            };
            text.split_inclusive(|c| !is_in_a_name(c)).map(piece).collect::<String>()
        };
        let formula = self.definition(vector);
        let is_drawn = |name: &str| scene.marks.iter().any(|rule| rule.name.as_deref() == Some(name));
        let is_known = |variable: &Variable| {
            is_drawn(&variable.name) || (matches!(variable.source, ValueSource::Input(..)) && !variable.ty.is_vector())
        };
        let is_clear = formula.names().iter().all(|name| scene.variable(name).is_some_and(is_known));
        let has_own_label = vector.name().and_then(|name| scene.variable(name)).is_some_and(|it| it.label.is_some());
        let in_words = [
            ("project", Message::TheProjection),
            ("midpoint", Message::TheMidpoint),
            ("reflect", Message::TheReflection),
        ];
        let message = in_words.into_iter().find(|(function, _)| formula.calls(function)).map(|found| found.1);
        let is_plain = |formula: &Expr| {
            let has_workings = formula.any(&|part| matches!(part.node, Node::Vector(_) | Node::If(_)));
            is_clear && !has_workings && !formula.has_units() && formula.to_string().len() <= LONGEST_FORMULA
        };
        Some(match (message, &formula.children().collect::<Vec<_>>()[..]) {
            _ if has_own_label => symbols(vector),
            (Some(message), &[first, second]) if is_clear && second.name().is_some() => {
                locale.say_with(message, [("first", symbols(first).into()), ("second", symbols(second).into())])
            }
            _ if vector.name().is_none() => is_plain(vector).then(|| symbols(vector))?,
            _ if is_plain(formula) && (matches!(formula.node, Node::Binary(..)) || formula.calls("cross")) => {
                format!("{} = {}", symbols(vector), symbols(formula))
            }
            _ => symbols(vector),
        })
    }

    /// A sentence that states the inputs which the answer needs, but for those that can be read off the grid.
    fn givens(self, audience: Audience) -> Option<String> {
        let locale = self.figure.lesson.locale;
        let is_typed = self.asked.is_a_size() || self.rule.shape_rule.is_in_space();
        let is_stated = |input: &&Variable| match audience {
            _ if input.only_steers || input.ty.list => false,
            Audience::Class if self.asked == Asked::Arrows => false,
            _ => is_typed || !input.ty.is_vector() || (input.unit.is_shown() && audience == Audience::Homework),
        };
        let stated = |input: &Variable| {
            let name = &input.name;
            let Some(direction) = self.direction_function(input) else { return format!("`{name}` = {{{{{name}}}}}") };
            let [size, angle] = ["length", direction].map(|function| format!("{{{{{function}({name})}}}}"));
            let message = if direction == "bearing" { Message::GivenOnBearing } else { Message::GivenAtAngle };
            locale.say_with(
                message,
                [("name", format!("`{name}`").into()), ("size", size.into()), ("angle", angle.into())],
            )
        };
        let givens: Vec<String> = self.inputs_used().into_iter().filter(is_stated).map(stated).collect();
        (!givens.is_empty()).then(|| locale.say_with(Message::Givens, [("givens", givens.join(", ").into())]))
    }
}

//! A `question` block to a [`Question`]. Its own statements are read here, and the rest as in any scene.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use super::clauses::StatementChecker;
use super::declare::{Declaration, Description};
use super::draw::{Lifetime, MarkStatement};
use super::front_matter::FrontMatter;
use super::scene::SceneBuilder;
use crate::diagnostic::Diagnostic;
use crate::expr::{Env, Expr, Name, Type, Value, size_of_range};
use crate::figure::{Background, Constraint, Dash, DragRule, Style};
use crate::geometry::Vec2;
use crate::lesson::answer::{Answer, Mistake};
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::{ColourRule, ShapeRule};
use crate::lesson::model::{ByStage, Step, ValueSource, Work};
use crate::lesson::question::Domain;
use crate::lesson::rule_finder::RuleFinder;
use crate::lesson::{ANSWER, Control, Question, StepSequence};
use crate::locale::{Locale, Message};
use crate::syntax::markdown::NamedBlock;
use crate::syntax::{Block, BlockKind, Statement, StatementKind};
use crate::text::{Hue, Paragraph};
use crate::units::Unit;

/// Statements that would let the learner change the question.
const BARRED: &[&str] = &[
    "drag", "slider", "switch", "play", "animate", "fire", "goal", "write", "new", "reset", "move", "copy", "state",
    "frames", "pause",
];
const MAX_MISTAKES: usize = 20;
const MAX_GIVEN_LINES: usize = 20;

struct QuestionBuilder<'a> {
    builder: SceneBuilder<'a>,
    locale: Locale,
    page: Step,
    picks: Vec<(Name, Domain)>,
    requirements: Vec<Expr>,
    answer: Option<Answer>,
    mistakes: Vec<Mistake>,
    explained: bool,
    /// What the page works out if it names nothing else.
    subject: Option<Expr>,
}

pub fn read(
    source: &str,
    fixed: &RefCell<Env>,
    finder: &Arc<RuleFinder>,
    block: NamedBlock,
    lesson_title: &str,
    front: &FrontMatter,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Question> {
    let mut builder = SceneBuilder::new(source, fixed, Some(finder.clone()));
    let page =
        builder.open_step(block.id.clone(), front.locale.say(Message::Question).into(), block.heading.clone(), 1);
    let (picks, requirements, mistakes) = Default::default();
    let mut reader = QuestionBuilder {
        builder,
        locale: front.locale,
        page,
        picks,
        requirements,
        answer: None,
        mistakes,
        explained: false,
        subject: None,
    };
    let before = diagnostics.len();
    let parts: Vec<Block> = block.parts.into_iter().map(|part| reader.builder.parse(part, BlockKind::Scene)).collect();
    for part in &parts {
        super::read_statements(source, &part.span, &part.statements, diagnostics, |statement| {
            reader.statement(statement)
        });
    }
    if !reader.explained {
        reader.explain(None);
    }
    reader.turn_page();
    let (mut steps, mut scenes, rules) = reader.builder.finish();
    let given_line = steps[0].stages[0].given_lines.first();
    if let Some(line) = given_line.filter(|_| reader.answer.as_ref().is_some_and(|it| it.method.typed().is_none())) {
        let diagnostic = Diagnostic::new(line.span.clone(), "only a question with a typed answer can have `working`");
        diagnostics.push(diagnostic.hint("use `answer number` or `answer vector`"));
        return None;
    }
    // The lines of a half-worked question name a slip themselves.
    let lacks_a_mistake = reader.mistakes.is_empty() && given_line.is_none();
    if steps[0].stages[0].prose.is_empty() || reader.answer.is_none() || lacks_a_mistake {
        let diagnostic =
            Diagnostic::new(block.heading, "a question needs an `ask`, an `answer` and at least one `mistake`");
        diagnostics.extend(
            diagnostics[before..]
                .iter()
                .all(|diagnostic| !diagnostic.is_fatal())
                .then(|| diagnostic.hint("add the one that is missing")),
        );
        return None;
    }
    if scenes[0].diagram.is_some() {
        if steps.iter().any(|step| step.stages[0].space.is_some()) {
            let diagnostic = Diagnostic::new(block.heading, "`answer arrows` needs a flat figure");
            diagnostics.push(diagnostic.hint("give the corners of its `view` two components"));
            return None;
        }
        // The numbers on the axes would be taken for the sizes of arrows that have a scale of their own.
        if !parts.iter().flat_map(|part| &part.statements).any(|statement| statement.keyword == Some("background")) {
            steps.iter_mut().for_each(|step| step.stages[0].background = Background { grid: true, ..Background::NONE });
        }
    }
    // A question has one right answer, so it always runs the author's version of a rule.
    scenes[0].rules.clear();
    // A readout could give the answer away.
    scenes[0].variables.iter_mut().for_each(|variable| variable.readout = ByStage::new(0, false));
    let ambiguity = diagnostics[before..].iter().find(|diagnostic| diagnostic.is_ambiguity());
    for (index, step) in steps.iter_mut().enumerate() {
        let is_asking = index == 0;
        let stage = &mut step.stages[0];
        stage.hides_sizes = is_asking;
        stage.gives_an_answer = !is_asking;
        stage.ambiguity = ambiguity.cloned();
    }
    let pages = StepSequence {
        title: lesson_title.into(),
        deck: false,
        locale: front.locale,
        notation_choices: front.notation_choices.clone(),
        steps,
        scenes,
        rules,
        shown_warnings: Vec::new(),
    };
    let answer = reader.answer?;
    let picks = reader.picks;
    let requirements = reader.requirements;
    let mistakes = reader.mistakes;
    Some(Question {
        id: block.id,
        pages,
        span: block.heading,
        extent: block.extent,
        parts,
        picks,
        requirements,
        answer,
        mistakes,
        separation: OnceLock::new(),
    })
}

impl QuestionBuilder<'_> {
    fn statement(&mut self, statement: &Statement) -> super::StatementResult {
        let scope = self.builder.scope.clone();
        let mut line = StatementChecker::new(self.builder.source, statement, &scope, self.builder.fixed);
        let word = line.statement_word(&[StatementKind::Question, StatementKind::Prediction]);
        let word = word.or_else(|| BARRED.iter().copied().find(|word| line.eat(word)));
        let first = statement.span.start;
        let refuse = |line: &StatementChecker<'_>, message: &str, hint: &str| {
            Err(Diagnostic::new(line.since(first), message).hint(hint))
        };
        let asking = self.builder.steps.is_empty();
        match word {
            None => return self.builder.statement(statement, &mut self.page),
            Some("pick" | "ask" | "answer" | "working") if !asking => {
                return refuse(&line, "this comes after a `mistake` or `explain`", "move it above them");
            }
            Some("answer") if self.answer.is_some() => {
                return refuse(&line, "this question has an answer already", "remove one of them");
            }
            Some("mistake" | "explain") if self.explained => {
                return refuse(&line, "a question has one `explain`, after its mistakes", "put `explain` last");
            }
            Some("mistake") if self.mistakes.len() == MAX_MISTAKES => {
                return refuse(
                    &line,
                    "a question has up to 20 mistakes, which is the limit",
                    "keep the likeliest ones",
                );
            }
            Some("working") if self.page.stages[0].given_lines.len() == MAX_GIVEN_LINES => {
                return refuse(&line, "a question has up to 20 `working` lines, which is the limit", "split it in two");
            }
            Some("working") => self.page.stages[0].given_lines.push(line.given_line()?),
            Some("pick") => self.pick(&mut line)?,
            Some("require") => self.requirements.push(line.typed(Type::BOOLEAN)?),
            Some("ask") => self.say(line.text()?),
            Some("answer") => self.answer(&mut line)?,
            Some("mistake") => self.mistake(&mut line)?,
            Some("explain") => self.explain(Some(line.text()?)),
            Some(_) => return refuse(&line, "a question cannot have this statement", "choose its numbers with `pick`"),
        }
        line.finish()?;
        Ok(std::mem::take(&mut line.warnings))
    }

    fn say(&mut self, text: LiveText) {
        self.page.stages[0].prose.push(Paragraph::plain(text));
    }

    /// `name from low to high [step s]`, or `name from [a, b, c]`
    fn pick(&mut self, line: &mut StatementChecker<'_>) -> Result<(), Diagnostic> {
        let span = line.next_span();
        let name = line.name().map(Name::from)?;
        self.builder.scope.define(name.clone(), self.builder.scope.type_of(&name));
        line.expect("from")?;
        let start = line.position();
        let (first, ty, mut unit) = line.fixed_quantity(None)?;
        let (mut pick, opening, ty) = match &first {
            Value::List(items) if !items.is_empty() => {
                (Domain::OneOf(items.to_vec()), items[0].clone(), Type::one(ty.item))
            }
            _ if ty.is_vector() || ty.fits(Type::ANGLE) => {
                line.expect("to")?;
                // In `from 2 to 8 kg`, the one unit is that of both ends.
                let high = if unit.is_plain() {
                    let (high, _, own) = line.fixed_quantity(Some(ty))?;
                    unit = own;
                    high
                } else {
                    line.fixed_in(ty, &unit)?
                };
                (Domain::Between { low: first.clone(), high, step: 1.0 }, first, ty)
            }
            _ => {
                return Err(Diagnostic::new(line.since(start), "there is nothing to pick from")
                    .hint("write `from 1 to 5`, or `from [2, 3, 5]`"));
            }
        };
        let mut description = Description { unit, ..Description::default() };
        while let Some(word) = line.clause()? {
            match (word, &mut pick) {
                ("step", Domain::Between { step, .. }) => {
                    *step = line.step(if ty == Type::ANGLE { ty } else { Type::NUMBER }, &description.unit)?;
                }
                ("step", _) => return Err(Diagnostic::new(line.since(start), "a list has no step").hint("remove it")),
                _ => line.describe(word, &mut description)?,
            }
        }
        let size = match &pick {
            Domain::OneOf(list) => list.iter().flat_map(Value::amount).map(f64::abs).reduce(f64::max),
            Domain::Between { low, high, .. } => match (low.amount(), high.amount()) {
                (Ok(low), Ok(high)) => size_of_range(low, high),
                _ => None,
            },
        };
        self.builder.scope.set_size(&name, size);
        self.picks.push((name.clone(), pick));
        self.builder
            .declare(Declaration { name, ty, source: ValueSource::Picked(opening), description, launcher: None }, span)
    }

    /// A drawn answer gets a handle.
    fn answer(&mut self, line: &mut StatementChecker<'_>) -> Result<(), Diagnostic> {
        let span = line.next_span();
        let answer = self.answer.insert(line.answer(self.builder.scene())?);
        if let Some(diagram) = answer.method.diagram() {
            return self.builder.open_diagram(diagram.clone(), span);
        }
        if let Some(step) = answer.method.handle_step() {
            let (drag_rule, ty) = (DragRule { constraint: Constraint::Free, step }, Type::VECTOR);
            let source = ValueSource::Input(Control::Drag(drag_rule), ByStage::new(0, Value::from(Vec2::ZERO)));
            let description = Description {
                label: Some(LiveText::words(self.locale.say(Message::Yours))),
                colour_rule: Some(ColourRule::Hue(Hue::Purple)),
                unit: answer.value.unit.clone(),
                scale: Some(answer.scale).filter(|&scale| scale != self.builder.scene().scales.of(&answer.value.unit)),
                has_usual_step: answer.has_usual_step,
                ..Description::default()
            };
            self.builder.declare(Declaration { name: ANSWER.into(), ty, source, description, launcher: None }, span)?;
            self.draw(
                Expr::named(&ANSWER.into(), ty).having_unit(self.builder.scope.unit_of(ANSWER)),
                self.locale.say(Message::Yours),
                Hue::Purple,
                Dash::Solid,
            );
        }
        Ok(())
    }

    fn mistake(&mut self, line: &mut StatementChecker<'_>) -> Result<(), Diagnostic> {
        self.turn_page();
        let (mistake, text) = line.mistake(self.answer.as_ref())?;
        let value = &mistake.value;
        self.say(text);
        self.draw(value.clone(), "", Hue::Red, Dash::Dashed);
        // Only plain arithmetic is worth showing as what the learner did.
        self.subject = Some(value.clone()).filter(|value| !value.is_literal() && !value.any(&|part| part.ty.list));
        self.mistakes.push(mistake);
        Ok(())
    }

    fn explain(&mut self, text: Option<LiveText>) {
        self.turn_page();
        self.page.title = self.locale.say(Message::Solution).into();
        self.page.typeset_title = LiveText::words(&self.page.title);
        self.explained = true;
        self.page.stages[0].given_lines = self.builder.steps[0].stages[0].given_lines.clone();
        text.into_iter().for_each(|text| self.say(text));
        self.builder.draw_diagram_answer();
        self.subject = self.answer.as_ref().map(|answer| answer.value.clone()).filter(|value| !value.ty.list);
        if let Some(value) = self.subject.clone() {
            self.draw(value, self.locale.say(Message::AnswerLabel), Hue::Green, Dash::Solid);
        }
    }

    /// Draws a vector the way that the learner's own answer is drawn.
    fn draw(&mut self, vector: Expr, label: &str, hue: Hue, dash: Dash) {
        let Some(answer) = self.answer.as_ref().filter(|answer| answer.method.is_drawn() && vector.ty == Type::VECTOR)
        else {
            return;
        };
        let unit = &answer.value.unit;
        let vector = if unit.is_typed() && answer.scale == self.builder.scene().scales.of(unit) {
            // A mistake of another kind is drawn where a learner who has made it would draw it.
            vector.having_unit(unit.clone())
        } else {
            // A vector that is written out has no name to take the answer's scale from.
            let plain = vector.without_units().having_unit(Unit::PLAIN);
            let scaled = Expr::from_formula("v / scale", &[("v", &plain), ("scale", &Expr::number(answer.scale))]);
            scaled.filter(|_| answer.scale != 1.0 && vector.names().is_empty()).unwrap_or(vector)
        };
        let name = (hue != Hue::Purple).then(|| "_".into());
        let shape_rule = if answer.is_an_arrow() {
            ShapeRule::Arrow { vector, anchor: answer.tail.clone(), to: false }
        } else {
            ShapeRule::Point(vector)
        };
        let colour_rule = Some(ColourRule::Hue(hue));
        let style = Style { dash, ..Style::default() };
        let label = Some(LiveText::words(label));
        self.builder.draw(MarkStatement {
            clauses: Default::default(),
            span: 0..0,
            each: None,
            shape_rule,
            name,
            colour_rule,
            style,
            label,
            when: None,
            opacity: None,
            text_size: None,
            lifetime: Lifetime::Figure,
        });
    }

    /// Only the first page's marks stay for the pages after it.
    fn turn_page(&mut self) {
        let has_working = !(self.page.stages[0].works.is_empty() && self.page.stages[0].given_lines.is_empty());
        if let Some(formula) = self.subject.take().filter(|formula| !has_working && formula.ty != Type::WORD) {
            self.page.stages[0].works.push(Work {
                each: None,
                formula,
                basis: None,
                label: None,
                note: None,
                colour_rule: None,
                when: None,
            });
        }
        self.builder.hide_newest();
        self.builder.follow(&mut self.page, self.locale.say(Message::AMistake).into());
    }
}

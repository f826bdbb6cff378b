//! A rule's own figure at some arguments: a view that cuts nothing off, and the verdict over it.

use std::sync::Arc;

use super::live_text::StepWriter;
use super::{Budget, Evaluation};
use crate::expr::{Expr, Notation};
use crate::figure::{Bounds, Bounds3, Figure, Handle};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::rule::{EXPECTED, ReadersRules, ReadersVersion, RuleView, ViewBounds, YOURS};
use crate::lesson::{Inputs, Rule};
use crate::locale::Message;
use crate::text::Text;

/// A flat view is at least this wide and this high, so that a unit vector does not fill it.
const LEAST_SPAN: f64 = 4.0;
/// A flat view leaves this share of the marks' size on each side, for labels and for dragging.
const MARGIN: f64 = 0.25;
/// A wrong result that is this many times further out than all else runs off the view, which would otherwise be a dot.
const FURTHEST_RESULT: f64 = 10.0;

impl RuleView {
    /// The view that holds every mark and handle of the rule's figure for these `inputs`.
    pub fn fitted(rule: Arc<Rule>, inputs: &Inputs) -> Self {
        let points = points_to_show(&rule, inputs);
        let bounds = if rule.figure.steps[0].stages[0].space.is_some() {
            let least = Bounds3::new(Vec3::new(-2.0, -2.0, -1.0), Vec3::new(2.0, 2.0, 2.0));
            let tight = points.into_iter().fold(least, Bounds3::with);
            // A point that is out over the floor is seen higher or lower than it is, so the box is a little larger.
            let outward = |corner: Vec3| corner.zip(corner, |end, _| (1.3 * end.abs()).ceil().copysign(end));
            ViewBounds::InSpace(Bounds3::new(outward(tight.min), outward(tight.max)))
        } else {
            let flat = || points.iter().map(|point| Vec2::new(point.x, point.y));
            let first = flat().next().unwrap_or_default();
            let tight = flat().fold(Bounds::new(first, first), Bounds::with);
            let margin = MARGIN * tight.size().largest();
            let half = tight.size().map(|span| (span / 2.0 + margin).max(LEAST_SPAN / 2.0));
            ViewBounds::Flat(Bounds::new(tight.centre() - half, tight.centre() + half))
        };
        Self { rule, bounds, shows_answer: true }
    }

    /// The figure with the reader's result alone. It has the author's view, as a fitted one would frame the answer.
    pub fn without_answer(rule: Arc<Rule>) -> Self {
        let stage = &rule.figure.steps[0].stages[0];
        let bounds = stage.space.map_or(ViewBounds::Flat(stage.view), |space| ViewBounds::InSpace(space.bounds));
        Self { rule, bounds, shows_answer: false }
    }

    /// Whether every mark and handle for these `inputs` is inside the view.
    pub fn holds(&self, inputs: &Inputs) -> bool {
        points_to_show(&self.rule, inputs).into_iter().all(|point| match self.bounds {
            ViewBounds::Flat(bounds) => bounds.contains(Vec2::new(point.x, point.y)),
            ViewBounds::InSpace(bounds) => bounds.clamp(point) == point,
        })
    }

    /// Gives the rule's evaluated figure this view, and its verdict. Handles that are gliding have no verdict yet.
    pub fn apply_to(&self, shown: &mut Evaluation, inputs: &Inputs, notation: Notation) {
        let figure = &mut shown.figure;
        match (self.bounds, &mut figure.space, self.rule.figure.steps[0].stages[0].space) {
            (ViewBounds::Flat(bounds), ..) => figure.view = bounds,
            (ViewBounds::InSpace(bounds), Some(seen), Some(mut own)) => {
                (seen.bounds, own.bounds) = (bounds, bounds);
                figure.view = own.view(seen.viewpoint);
            }
            (ViewBounds::InSpace(_), ..) => {}
        }
        let has_verdict = self.shows_answer && !inputs.playing;
        shown.verdict = Some(if has_verdict { self.verdict(inputs, notation) } else { Text::default() });
        if !self.shows_answer {
            self.remove_answer(shown);
        } else if has_verdict && self.rule.verdict_at(inputs) == Message::RuleIsNotForThis {
            self.leave_answer_undefined(shown);
        }
    }

    /// Leaves only the arguments and the reader's result. The author's other values are steps towards the answer.
    fn remove_answer(&self, shown: &mut Evaluation) {
        let is_readers = |name: &str| name == YOURS || self.rule.givens.iter().any(|given| *given.name == *name);
        self.remove_answers_mark(shown);
        shown.values.retain(|(name, _)| is_readers(name));
        shown.readouts.retain(|readout| is_readers(&readout.name));
        shown.workings.clear();
    }

    /// Nothing "should be" for arguments that the rule is not meant for. The readout stays, so the layout holds still.
    fn leave_answer_undefined(&self, shown: &mut Evaluation) {
        self.remove_answers_mark(shown);
        for readout in shown.readouts.iter_mut().filter(|readout| *readout.name == *EXPECTED) {
            (readout.value, readout.exact) = (Err(Message::NoValue.into()), None);
        }
    }

    fn remove_answers_mark(&self, shown: &mut Evaluation) {
        let answers_ink = self.rule.scene().ink(EXPECTED);
        shown.figure.marks.retain(|mark| mark.ink != answers_ink);
    }

    /// A result that is no vector has no mark on the figure, so the verdict gives its value.
    fn verdict(&self, inputs: &Inputs, notation: Notation) -> Text {
        let (scene, returns, locale) = (self.rule.scene(), self.rule.signature.returns, notation.locale);
        let verdict = self.rule.verdict_at(inputs);
        let env = scene.values(0, inputs);
        let value = |name: &str| {
            let subject = Expr::named(&name.into(), returns);
            Some(StepWriter::new(scene, 0, notation).value_text(&env.get(name).ok()?, &subject, false).emboldened())
        };
        let values = match (verdict, value(YOURS), value(EXPECTED)) {
            _ if returns.is_vector() => None,
            (Message::RuleAgreesHere, Some(yours), _) => {
                Some(locale.text_with(Message::RuleGivesHere, [("yours", yours)]))
            }
            (Message::RuleDiffersHere, Some(yours), Some(expected)) => {
                Some(locale.text_with(Message::RuleShouldGiveHere, [("yours", yours), ("expected", expected)]))
            }
            _ => None,
        };
        let sentence = Text::words(locale.say(verdict));
        notation.restyled(values.into_iter().fold(sentence, |text, values| text.then(Text::words(" ")).then(values)))
    }
}

/// The points of the figure with the right result, and those of the reader's result that are near enough to them.
fn points_to_show(rule: &Rule, inputs: &Inputs) -> Vec<Vec3> {
    let answer = &rule.answer;
    let right = ReadersVersion { text: answer.text.as_str().into(), function: answer.function.clone(), is_right: true };
    let with_answer = Inputs { rules: ReadersRules::from([(rule.name().clone(), right)]), ..inputs.clone() };
    let mut budget = Budget::BRIEF;
    let mut shown = points(&rule.figure.figure(0, &with_answer, &mut budget));
    let reach = shown.iter().map(|point| point.largest()).fold(1.0, f64::max);
    let with_readers = points(&rule.figure.figure(0, inputs, &mut budget));
    shown.extend(with_readers.into_iter().filter(|point| point.largest() <= FURTHEST_RESULT * reach));
    shown
}

fn points(figure: &Figure) -> Vec<Vec3> {
    if figure.space.is_some() {
        return figure.marks.iter().flat_map(|mark| mark.in_space.iter().copied()).collect();
    }
    let marks = figure.marks.iter().flat_map(|mark| mark.shape.points());
    marks.chain(figure.handles.iter().map(Handle::position)).map(Vec3::from).collect()
}

//! Turns a stage whose marks have `on click` into one stage for each click.

use std::sync::Mutex;

use super::SceneBuilder;
use crate::diagnostic::Diagnostic;
use crate::expr::Expr;
use crate::lesson::MAX_CLICKS;
use crate::lesson::check::clauses::StatementChecker;
use crate::lesson::mark_rule::MarkRule;
use crate::lesson::model::{ChartRule, Scene, Stage, Step, Visibility};
use crate::lesson::spoilers::Spoilers;
use crate::syntax::Statement;

/// The clicks that a stage's statements name.
#[derive(Clone, Default)]
pub struct Clicks {
    /// The numbers after `click`, in order. A number that is left out takes no click.
    numbers: Vec<usize>,
    /// The number of the click that shows a prediction's answer.
    answer: Option<usize>,
}

impl Clicks {
    pub fn of<'a>(source: &str, statements: impl Iterator<Item = &'a Statement> + Clone) -> Self {
        let number = |statement: &Statement, keyword: &str| {
            click_number(&source[statement.clause(keyword)?.parts.last()?.span.clone()])
        };
        let answer = statements.clone().find_map(|statement| number(statement, "until"));
        let mut numbers: Vec<usize> =
            statements.filter_map(|statement| number(statement, "on")).chain(answer).collect();
        numbers.sort_unstable();
        numbers.dedup();
        Self { numbers, answer }
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    /// How many clicks come before the one that shows an answer. With no such click, that is all of them.
    pub fn before_the_answer(&self) -> usize {
        self.before(self.answer).unwrap_or(self.count())
    }

    fn before(&self, number: Option<usize>) -> Option<usize> {
        self.numbers.binary_search(&number?).ok()
    }
}

fn click_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|number| (1..=MAX_CLICKS).contains(number))
}

impl StatementChecker<'_> {
    /// `click number`
    pub fn click(&mut self) -> Result<usize, Diagnostic> {
        let hint = "it reads like `arrow v on click 2`";
        self.expect("click").map_err(|diagnostic| diagnostic.hint(hint))?;
        let number = click_number(self.found().text());
        let number =
            number.ok_or_else(|| self.expected("a whole number from 1 to 20, which is the limit").hint(hint))?;
        self.advance();
        Ok(number)
    }
}

impl SceneBuilder<'_> {
    /// Says which clicks the stage that is about to be read has.
    pub fn expect_clicks(&mut self, clicks: Clicks) {
        self.current.clicks = clicks;
    }

    /// Adds a stage for each click of the step's last stage, which has been read.
    ///
    /// Any prediction is asked before the click that its `until` names, or else after the last.
    pub fn add_clicks(&mut self, step: &mut Step) {
        let clicks = std::mem::take(&mut self.current.clicks);
        if clicks.count() == 0 {
            return;
        }
        let (first, first_index) = (step.last_stage(), self.current.stage);
        let prediction = step.stages[first].prediction.take();
        for _ in 0..clicks.count() {
            self.open_stage(step, step.stages[first].start);
        }
        let stages = &mut step.stages[first..];
        let asking = clicks.before_the_answer();
        let answer = prediction.as_ref().map(|prediction| prediction.answer.value.clone());
        stages[asking].prediction = prediction;
        for click in 0..stages.len() {
            stages[click].click = click;
            stages[click].clicks_to_finish = if click <= asking { asking } else { clicks.count() } - click;
            stages[click].rewinds = stages[0].rewinds;
            stages[click].gives_an_answer |= click == asking + 1;
        }
        for goal in step.goals.iter_mut().filter(|goal| goal.stage == first) {
            goal.stage = first + clicks.count();
        }
        let scene = &mut self.current.scene;
        let is_own = |rule: &&mut MarkRule| first_index.checked_sub(1).and_then(|it| rule.visibility.at(it)).is_none();
        for rule in scene.marks.iter_mut().filter(is_own) {
            let waits = clicks.before(rule.clauses.click);
            if let Some((waits, &visibility)) = waits.zip(rule.visibility.at(first_index)) {
                rule.visibility.set(first_index, Visibility::Hidden);
                rule.visibility.set(first_index + waits + 1, visibility);
            }
        }
        withhold_spoilers(scene, stages, answer.as_ref().map(|answer| (answer, asking)));
    }
}

/// Gives each of a build-up's `stages` the handles, the readouts and the text that tell nothing of a later click.
///
/// A prediction's `answer` comes with the click on which it is asked.
fn withhold_spoilers(scene: &mut Scene, stages: &mut [Stage], answer: Option<(&Expr, usize)>) {
    let [first, .., last] = stages else { return };
    let (first_index, last_index) = (first.index, last.index);
    let (prose, works) = (std::mem::take(&mut first.prose), std::mem::take(&mut first.works));
    let (verdicts, charts) = (std::mem::take(&mut first.verdicts), std::mem::take(&mut first.charts));
    let written: Vec<_> = scene.variables.iter().map(|variable| variable.visibility.at(first_index).copied()).collect();
    for stage in stages {
        let drawn = scene.marks.iter().filter(|it| it.visibility_at(last_index) != Visibility::Hidden);
        let (upcoming, mut shown): (Vec<&MarkRule>, Vec<_>) =
            drawn.partition(|rule| rule.visibility_at(stage.index) == Visibility::Hidden);
        // A mark that is `hidden` only places a handle, so it tells nothing.
        shown.retain(|rule| !rule.clauses.is_hidden);
        let answer = answer.filter(|(_, asking)| stage.click <= *asking).map(|(answer, _)| answer);
        let spoilers = Spoilers::new(scene, &shown, &upcoming, answer);
        stage.prose = prose.iter().filter(|it| !it.texts().any(|text| spoilers.in_text(text))).cloned().collect();
        stage.works = works.iter().filter(|work| !spoilers.in_working(work)).cloned().collect();
        if !verdicts.iter().any(|(text, when)| spoilers.in_text(text) || when.iter().any(|it| spoilers.in_formula(it)))
        {
            stage.verdicts.clone_from(&verdicts);
        }
        let is_safe = |chart: &&ChartRule| !chart.plots.iter().any(|plot| spoilers.in_formula(&plot.height));
        stage.charts = charts.iter().filter(is_safe).map(copy_of).collect();
        // Another formula for the answer would not be recognised, so a question is asked with none in sight.
        if stage.prediction.is_some() && stage.index < last_index {
            (stage.works, stage.verdicts, stage.charts) = Default::default();
        }
        let names = spoilers.names;
        for (variable, written) in scene.variables.iter_mut().zip(&written) {
            if let Some(written) = *written {
                let visibility = if names.contains(&variable.name) { Visibility::Hidden } else { written };
                variable.visibility.set(stage.index, visibility);
            }
        }
    }
}

fn copy_of(chart: &ChartRule) -> ChartRule {
    ChartRule {
        title: chart.title.clone(),
        across: chart.across.clone(),
        unit: chart.unit.clone(),
        unit_in_title: chart.unit_in_title.clone(),
        plots: chart.plots.clone(),
        latest: Mutex::default(),
        ..*chart
    }
}

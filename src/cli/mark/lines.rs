//! What `vecbook mark` prints for the lines of a loop that a step opens to the reader.

use serde_json::{Value as Json, json};

use super::Output;
use crate::cli::json;
use crate::eval::{GoalResult, Parting};
use crate::expr::Notation;
use crate::lesson::frame_loop::OpenLines;
use crate::lesson::live_text::LiveText;
use crate::lesson::loop_cache::{TestOutcome, TestResult};
use crate::lesson::{Inputs, Lesson};
use crate::locale::{Locale, Message};

/// The lines that one step opens.
pub struct LinesTask<'a> {
    pub lesson: &'a Lesson,
    pub step: usize,
    pub open: &'a OpenLines,
    pub notation: Notation,
}

impl LinesTask<'_> {
    fn words(&self, text: &LiveText) -> String {
        self.lesson.opening_text(self.step, text, self.notation).to_string()
    }

    /// The task, with the goals that judge it and the text that the editor opens with.
    pub fn describe(&self) -> Output {
        let inputs = Inputs::default();
        let (scene, stage) = self.lesson.scene_and_stage(self.step, &inputs);
        let start =
            scene.stage_loop(stage, &inputs.lines).map(|stage_loop| stage_loop.start_text()).unwrap_or_default();
        let task = self.open.ask.as_ref().map(|ask| self.words(ask)).unwrap_or_default();
        let step = &self.lesson.steps[self.step];
        let scripted = step.goals.iter().filter(|goal| goal.script.is_some());
        let goals: Vec<String> = scripted.map(|goal| self.words(&goal.text)).collect();
        let mut lines = vec![task.clone()];
        lines.extend(goals.iter().map(|goal| format!("  {goal}")));
        lines.extend((!start.is_empty()).then(|| format!("A student starts from:\n{start}")));
        let json = json!({"question": task, "step": step.id, "goals": goals, "start": start});
        Output { text: lines.join("\n").trim_start_matches('\n').into(), json }
    }

    /// Judges a student's text by each of the step's goals that has a script.
    pub fn judge(&self, text: &str) -> Output {
        let (locale, mut inputs) = (self.notation.locale, Inputs::default());
        let judgement = match self.lesson.write_lines(self.step, text, &mut inputs) {
            Ok(judgement) => judgement,
            Err(error) => return Output::request(error.in_language(locale), &error.corrections, text, self.notation),
        };
        if judgement.goals.is_empty() {
            let words = "The lines can be read. Their step has no goal with a script, so nothing judges them.";
            return Output::verdict(false, false, words.into());
        }
        let mistake = judgement.mistake.and_then(|index| self.open.mistakes.get(index)).map(|text| self.words(text));
        let mut sentences = Vec::new();
        if judgement.is_right() {
            sentences.push(format!("{}.", locale.say(Message::Right)));
            sentences.extend(self.open.explanation.iter().map(|text| self.words(text)));
        } else {
            sentences.push(format!("{}.", locale.say(Message::NotYet)));
            sentences.extend(mistake.clone());
        }
        let mut output = Output::verdict(judgement.is_right(), true, sentences.join(" "));
        let goals: Vec<Output> = judgement.goals.iter().map(|result| self.goal(result)).collect();
        let parting = judgement.goals.iter().find(|result| !result.is_met()).and_then(|result| self.parting(result));
        let depends_on_rate = judgement.depends_on_rate.is_some();
        let lines = goals.iter().map(|goal| &*goal.text);
        let lines = lines.chain(depends_on_rate.then_some("What these lines do depends on the frame rate."));
        for line in lines.chain(parting.as_ref().map(|parting| &*parting.text)) {
            output.text += &format!("\n{line}");
        }
        output.json["mistake"] = json!(mistake);
        output.json["goals"] = goals.into_iter().map(|goal| goal.json).collect();
        output.json["depends_on_rate"] = json!(depends_on_rate);
        output.json["parting"] = parting.map_or(Json::Null, |parting| parting.json);
        output
    }

    /// How one goal's script has gone at each frame rate.
    fn goal(&self, result: &GoalResult) -> Output {
        let words = self.words(&self.lesson.steps[self.step].goals[result.goal].text);
        let rates = result.results.iter().map(|TestResult { rate, outcome, frames, .. }| {
            let mut described =
                json!({"rate": json::number(rate.per_second()), "met": *outcome == TestOutcome::Met, "frame": frames});
            let how = match outcome {
                TestOutcome::Met => "met".into(),
                TestOutcome::NotMet => format!("not met after frame {frames}"),
                TestOutcome::TooMuchWork => "over 50,000,000 operations, which is the limit".into(),
                TestOutcome::Stopped(stop) => {
                    described["stop"] = json::stop(stop);
                    stop.sentence(Locale::English)
                }
            };
            (format!("\n    {} frames a second: {how}", rate.per_second()), described)
        });
        let (lines, rates): (String, Vec<Json>) = rates.unzip();
        let text = if result.is_met() { format!("[x] {words}") } else { format!("[ ] {words}{lines}") };
        Output { text, json: json!({"text": words, "met": result.is_met(), "rates": rates}) }
    }

    /// The first frame of a failed script in which the lines part from the answer, at the rate at which they failed.
    fn parting(&self, result: &GoalResult) -> Option<Output> {
        let rate = result.first_failure()?.rate;
        let seconds = self.lesson.steps[self.step].goals[result.goal].script.as_ref()?.seconds;
        let inputs = Inputs { frame_rate: Some(rate), ..result.inputs.clone() };
        let parting = self.lesson.first_parting(self.step, &inputs, seconds);
        let (frame, rate) = (parting.frame()?, rate.per_second());
        let mut described = json!({"frame": frame, "rate": json::number(rate)});
        match &parting {
            Parting::Differs { name, yours, ours, .. } => {
                (described["name"], described["yours"], described["ours"]) =
                    (json!(**name), json::value(yours), json::value(ours));
                let (scene, _) = self.lesson.scene_and_stage(self.step, &inputs);
                let unit = scene.variable(name).map(|variable| variable.unit.clone()).unwrap_or_default();
                described = json::with_unit(described, &unit);
            }
            Parting::Stops(stop) | Parting::BothStop(stop) => described["stop"] = json::stop(stop),
            Parting::None | Parting::Unknown { .. } => {}
        }
        let sentences = self.lesson.find_mistake(self.step, &inputs, seconds, self.notation).sentences;
        let text = format!("At {rate} frames a second: {}", sentences.join(" "));
        Some(Output { text, json: described })
    }
}

//! Looking into a loop: its scripts, a paused frame, and where it goes wrong.

use super::LessonState;
use super::recordings::Play;
use crate::app_state::action::{Direction, LinesAction, StepAction};
use crate::app_state::{LinesDraft, RuleEdit, SavedProgress};
use crate::document::last_time_apart;
use crate::eval::{Finding, GoalResult};
use crate::lesson::frame_loop::ReadersLines;
use crate::lesson::{FrameArrows, Inputs};
use crate::locale::Message;

/// If nothing has been played yet, a mistake is looked for in so many seconds with no input.
const UNPLAYED_SECONDS: f64 = 10.0;
/// A comparison starts this slowly and then speeds up, as a forgotten `dt` does its harm in the first few frames.
const OPENING_SPEED: f64 = 0.1;

/// What the reader is looking at in this step's loop. It is forgotten when the step is left.
#[derive(Default)]
pub(super) struct Inspection {
    /// Whether a loop that has no editor is unfolded.
    shows_listing: bool,
    picked_line: Option<usize>,
    /// The latest finding, with the time and the lines that it holds for.
    finding: Option<(Finding, f64, ReadersLines)>,
    pub(super) comparison: Option<RateComparison>,
}

/// A goal's script, which plays at three frame rates in place of the step's figure.
#[derive(Clone, Copy)]
pub struct RateComparison {
    pub goal: usize,
    pub time: f64,
    pub is_playing: bool,
    /// The time at which the comparison ends.
    pub seconds: f64,
}

impl RateComparison {
    pub(super) fn tick(&mut self, seconds: f64) {
        if self.is_playing {
            self.time = (self.time + seconds * (OPENING_SPEED + self.time).min(1.0)).min(self.seconds);
            self.is_playing = self.time < self.seconds;
        }
    }

    /// Carries out an action that is about the time. Returns whether this was one.
    pub(super) fn apply(&mut self, action: &StepAction) -> bool {
        (self.time, self.is_playing) = match *action {
            StepAction::PlayOrPause if self.time < self.seconds => (self.time, !self.is_playing),
            StepAction::PlayOrPause | StepAction::Restart => (0.0, true),
            StepAction::Seek(time) => (time.clamp(0.0, self.seconds), false),
            _ => return false,
        };
        true
    }
}

impl LessonState {
    pub fn apply_to_lines(&mut self, action: LinesAction, progress: &mut SavedProgress) {
        match action {
            LinesAction::Edit(edit) => self.edit_and_run(edit, progress),
            LinesAction::KeepLinked => self.keep_linked_lines(progress),
            LinesAction::DropLinked => self.drop_linked_lines(),
            LinesAction::ToggleListing => self.inspection.shows_listing = !self.inspection.shows_listing,
            LinesAction::PickLine(line) => self.inspection.picked_line = line,
            LinesAction::PickNextLine(direction) => self.pick_next_line(direction),
            LinesAction::Watch(goal) => {
                if let Some(result) = self.sequence().judge_goal(self.step, goal, &self.inputs()) {
                    self.load_script(Inputs { playing: true, ..self.inputs_at_failing_rate(&result) });
                }
            }
            LinesAction::RestorePlay => self.restore_play(),
            LinesAction::FindMistake => self.find_mistake(),
            LinesAction::CompareRates(goal) => self.compare_rates(goal),
            LinesAction::CloseComparison => self.inspection.comparison = None,
        }
    }

    /// Whether the loop's lines are in sight, as they always are beside an editor.
    pub fn shows_listing(&self) -> bool {
        self.inspection.shows_listing || self.lines_draft().is_some()
    }

    pub fn picked_line(&self) -> Option<usize> {
        self.inspection.picked_line
    }

    pub(super) fn frame_arrows(&self) -> FrameArrows {
        match self.picked_line() {
            _ if !self.shows_listing() => FrameArrows::None,
            Some(line) => FrameArrows::OfLine(line),
            None => FrameArrows::Main,
        }
    }

    /// What "Go to where it went wrong" has found, until the time or the lines change.
    pub fn finding(&self) -> Option<&Finding> {
        let (finding, time, lines) = self.inspection.finding.as_ref()?;
        (*time == self.clock.time && *lines == self.lines_versions(self.step)).then_some(finding)
    }

    /// The script that is showing at three frame rates in place of the figure, if one is, and how it has gone.
    pub fn rate_comparison(&self) -> Option<(RateComparison, GoalResult)> {
        let comparison = self.inspection.comparison?;
        Some((comparison, self.lines_draft()?.judgement.goals.iter().find(|it| it.goal == comparison.goal)?.clone()))
    }

    fn compare_rates(&mut self, goal: usize) {
        let script = self.sequence().steps[self.step].goals.get(goal).and_then(|goal| goal.script.as_ref());
        let Some(seconds) = script.map(|script| script.seconds) else { return };
        let Some(result) = self.sequence().judge_goal(self.step, goal, &self.wanted_inputs()) else { return };
        let seconds = last_time_apart(self.sequence(), self.step, &result, seconds, self.notation());
        let is_playing = !self.display.reduces_motion;
        let time = if is_playing { 0.0 } else { seconds };
        self.inspection.comparison = Some(RateComparison { goal, time, is_playing, seconds });
        self.clock.seek(0.0);
    }

    /// Goes through the lines that ran, and past either end back to no line.
    fn pick_next_line(&mut self, direction: Direction) {
        let document = self.document();
        let mut numbers =
            document.step.paused_frame.iter().flat_map(|frame| &frame.lines).map(|line| *line.numbers.start());
        let now = self.picked_line();
        self.inspection.picked_line = match direction {
            Direction::Forward => numbers.find(|&number| now.is_none_or(|now| number > now)),
            Direction::Back => numbers.rfind(|&number| now.is_none_or(|now| number < now)),
        };
    }

    /// Changes the text, and then shows any new version at work.
    fn edit_and_run(&mut self, edit: RuleEdit, progress: &mut SavedProgress) {
        let before = self.lines_versions(self.step);
        let has_stopped = self.loop_status().is_some_and(|status| status.stop.is_some());
        self.edit_lines(edit, progress);
        let Some(lines) = self.lines_draft().filter(|lines| lines.inputs.lines != before) else { return };
        if lines.draft.is_helped() {
            self.withhold_credit();
        }
        if let Some(comparison) = self.inspection.comparison {
            return self.compare_rates(comparison.goal);
        }
        let Some(result) = self.script_to_run(&lines) else { return self.replay() };
        let has_ended = has_stopped || self.document().step.duration.is_some_and(|end| self.clock.time >= end);
        if self.clock.playing || self.clock.time == 0.0 || has_ended {
            let values = self.inputs.chosen(self.inputs_from());
            self.load_script(Inputs { values, playing: !self.display.reduces_motion, ..result.inputs.clone() });
        }
    }

    /// The script that plays as the reader types. There is none if they have a play, even from a link, or a goal to play for.
    fn script_to_run<'a>(&self, lines: &'a LinesDraft) -> Option<&'a GoalResult> {
        let results = &lines.judgement.goals;
        let has_own_play = self.play().is_some_and(Play::is_a_persons);
        let result = results.iter().find(|result| !result.is_met()).or(results.first());
        result.filter(|_| !has_own_play && results.len() == self.sequence().steps[self.step].goals.len())
    }

    /// The inputs that play a script at the first rate at which it fails.
    fn inputs_at_failing_rate(&self, result: &GoalResult) -> Inputs {
        let (scene, stage) = self.sequence().scene_and_stage(self.step, &result.inputs);
        let own_rate = scene.rate(stage, &result.inputs).ok();
        let frame_rate = result.first_failure().map(|failure| failure.rate).filter(|&rate| Some(rate) != own_rate);
        Inputs { frame_rate, ..result.inputs.clone() }
    }

    /// Pauses on the first wrong frame of a script that is not met, or else of what the reader has played.
    fn find_mistake(&mut self) {
        let Some(lines) = self.lines_draft() else { return };
        let finding = self.find_in_scripts(&lines).unwrap_or_else(|| self.find_in_play());
        self.inspection.comparison = None;
        self.inspection.picked_line = finding.line;
        self.inspection.finding = Some((finding, self.clock.time, self.lines_versions(self.step)));
    }

    fn find_in_scripts(&mut self, lines: &LinesDraft) -> Option<Finding> {
        let search = |(number, result): (usize, &GoalResult)| {
            let seconds = self.sequence().steps[self.step].goals[result.goal].script.as_ref()?.seconds;
            let inputs = self.inputs_at_failing_rate(result);
            let mut finding = self.sequence().find_mistake(self.step, &inputs, seconds, self.notation());
            let rate = ("rate", result.first_failure()?.rate.per_second().into());
            let place = self.notation().locale.say_with(Message::ThisIsTheScript, [("number", number.into()), rate]);
            finding.sentences.push(place);
            Some((Inputs { time: finding.time?, ..inputs }, finding))
        };
        let (inputs, finding) =
            (1..).zip(&lines.judgement.goals).filter(|(_, result)| !result.is_met()).find_map(search)?;
        self.load_script(inputs);
        Some(finding)
    }

    fn find_in_play(&mut self) -> Finding {
        let played = Some(self.recording_end().max(self.clock.time)).filter(|&seconds| seconds > 0.0);
        let seconds = played.unwrap_or(UNPLAYED_SECONDS).min(self.document().step.duration.unwrap_or(0.0));
        let finding = self.sequence().find_mistake(self.step, &self.wanted_inputs(), seconds, self.notation());
        self.clock.seek(finding.time.unwrap_or(self.clock.time));
        finding
    }
}

//! The frames of a GIF.

use super::formats::FRAME;
use super::{ExportError, ExportWarning, PageOptions, PageRequest};
use crate::eval::Evaluation;
use crate::eval::TRANSITION_SECONDS;
use crate::figure::round_to;
use crate::lesson::{Inputs, MAX_DURATION, StepSequence};

/// A GIF lasts no longer than this, and one of a step that plays for ever lasts this long.
const MAX_GIF_SECONDS: f64 = 30.0;
const ENDLESS_GIF_SECONDS: f64 = 8.0;
const MAX_GIF_SIDE: u16 = 1_920;
/// A whole recording is played for this long after its last entry, so that what that entry does is seen.
const SECONDS_AFTER_RECORDING: f64 = 2.0;
/// How long a stage that does not play is held still, so that it can be seen.
const HOLD_SECONDS: f64 = 1.2;

pub struct Animation {
    pub frames: Vec<PageRequest>,
    /// What has been left out, if the animation would have been longer than a GIF may be.
    pub warning: Option<ExportWarning>,
}

/// Whether a GIF can be made of a stage: it plays, it has an animation, or it is moved to from the stage before.
pub fn moves(sequence: &StepSequence, request: &PageRequest) -> bool {
    let plays = |shown: Evaluation| shown.duration.is_some() || !shown.animations.is_empty();
    sequence.steps[request.step].stage_number(&request.inputs) > 0
        || plays(request.evaluate(sequence, &PageOptions::DEFAULT))
}

/// Lists the frames of a GIF, from requests that are stages of one step.
///
/// One stage alone plays if it has a time, and otherwise shows its transition from the stage before.
pub fn animation(
    sequence: &StepSequence,
    requests: &[PageRequest],
    options: &PageOptions,
    seconds: Option<f64>,
) -> Result<Animation, ExportError> {
    let is_recorded = |request: &PageRequest| request.inputs.recording.entry_count() > 0;
    if requests.iter().any(|request| request.step != requests[0].step)
        || !requests.iter().any(|request| moves(sequence, request))
    {
        let moving =
            (0..sequence.steps.len()).filter(|&step| moves(sequence, &PageRequest { step, ..PageRequest::default() }));
        let moving_steps: Vec<String> = moving.take(20).map(|step| sequence.steps[step].id.clone()).collect();
        return Err(if moving_steps.is_empty() {
            ExportError::NothingMoves
        } else {
            ExportError::NotOneMovingStep { moving_steps }
        });
    } else if options.transparent {
        return Err(ExportError::TransparentGif);
    } else if (seconds > Some(MAX_GIF_SECONDS) && !requests.iter().all(is_recorded))
        || options.size.is_some_and(|size| size[0].max(size[1]) > MAX_GIF_SIDE)
    {
        return Err(ExportError::GifTooLarge);
    }
    let count = |seconds: f64| (seconds.min(2.0 * MAX_GIF_SECONDS) / FRAME - 1e-9).ceil() as u32;
    let (mut frames, mut warning) = (Vec::new(), None);
    for request in requests {
        let step = &sequence.steps[request.step];
        let stage = step.stage_number(&request.inputs);
        let duration = request.evaluate(sequence, options).duration;
        let mut add =
            |inputs: Inputs| frames.push(PageRequest { inputs: Inputs { playing: true, ..inputs }, ..request.clone() });
        let time = if duration.is_some() { 0.0 } else { request.inputs.time };
        let still =
            Inputs { time, animations: sequence.unplayed_animations(request.step, stage), ..request.inputs.clone() };
        let mut animations = still.animations.clone();
        // Gives a frame's inputs the animations as they are now, moves those on, and says whether any was running.
        let mut animate = |inputs: Inputs| {
            let inputs = Inputs { animations: animations.clone(), ..inputs };
            let request = PageRequest { inputs, ..request.clone() };
            let Some(shown) = (!animations.is_empty()).then(|| request.evaluate(sequence, options)) else {
                return (request.inputs, false);
            };
            let is_running = shown.has_a_running_animation(&animations);
            animations = shown.animations_after(&animations, FRAME);
            (request.inputs, is_running)
        };
        if stage > 0 && (requests.len() > 1 || duration.is_none()) {
            if requests.len() == 1 {
                (0..count(HOLD_SECONDS / 2.0))
                    .for_each(|_| add(Inputs { transition: Some((stage - 1) as f64), ..still.clone() }));
            }
            let steps = count(TRANSITION_SECONDS);
            for index in 0..steps {
                add(Inputs {
                    transition: Some((stage - 1) as f64 + f64::from(index) / f64::from(steps)),
                    ..still.clone()
                });
            }
        }
        let (last, held_frames) = match duration.filter(|_| requests.len() == 1 || step.stages[stage].plays) {
            Some(duration) => {
                let end = seconds.unwrap_or_else(|| natural_end(&request.inputs, duration));
                // The latest part of a long play is what the player has stopped to keep.
                let is_long_play = is_recorded(request) && end == request.inputs.time && end > MAX_GIF_SECONDS;
                let start = if is_long_play { end - MAX_GIF_SECONDS } else { 0.0 };
                warning = warning.or(is_long_play.then_some(ExportWarning::GifStartsLate));
                for index in 0..count(end - start) {
                    let time = round_to(start + f64::from(index) * FRAME, 1e-6).min(end);
                    add(animate(Inputs { time, ..still.clone() }).0);
                }
                (Inputs { time: end, ..still }, 1)
            }
            None => (still, count(HOLD_SECONDS)),
        };
        // An animation that is still running is played to its end.
        for _ in 0..count(MAX_GIF_SECONDS) {
            let (inputs, is_running) = animate(last.clone());
            if !is_running {
                (0..held_frames).for_each(|_| add(inputs.clone()));
                break;
            }
            add(inputs);
        }
    }
    let most = count(MAX_GIF_SECONDS) as usize + 1;
    let warning = if frames.len() > most { Some(ExportWarning::GifIsCut) } else { warning };
    frames.truncate(most);
    Ok(Animation { frames, warning })
}

/// The time at which the GIF of a stage that plays for this `duration` ends, if none is stated.
///
/// A recorded play ends at the present time. If that is its start, the whole recording is played.
fn natural_end(inputs: &Inputs, duration: f64) -> f64 {
    match inputs.recording.entries().next_back() {
        Some(_) if inputs.time > 0.0 => inputs.time,
        _ if duration < MAX_DURATION => duration,
        Some((milliseconds, _)) => f64::from(*milliseconds) / 1e3 + SECONDS_AFTER_RECORDING,
        None => inputs.time.clamp(ENDLESS_GIF_SECONDS, MAX_GIF_SECONDS),
    }
}

//! The parts of a link that belong to a loop: the reader's lines, and the recording that leads to a paused frame.

use std::collections::BTreeMap;

use super::{LINK, Link};
use crate::diagnostic::excerpt;
use crate::expr::Name;
use crate::lesson::frame_loop::{OpenLines, ReadersText, StageLoop};
use crate::lesson::{Inputs, Lesson};
use crate::simulation::{Event, MAX_FRAMES, Recording};

/// What a link calls the reader's text for its step's whole loop.
const WHOLE_LOOP: &str = "loop";
/// No link has room for more entries than this, so a longer recording is not even written out.
const MAX_ENTRIES: usize = 20_000;

/// Where a link is to go, which decides how long its recording may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// A message or an address bar.
    Address,
    /// An exported picture or web page.
    File,
}

impl Carrier {
    /// The most characters that a recording may add to a link.
    fn room(self) -> usize {
        match self {
            Self::Address => 4_000,
            Self::File => 50_000,
        }
    }
}

fn name_in_link(open: &OpenLines) -> &str {
    if open.lines.is_some() { &open.name } else { WHOLE_LOOP }
}

/// The loop of each of a step's stages that has one.
fn loops_of<'a>(lesson: &'a Lesson, step: usize, inputs: &'a Inputs) -> impl Iterator<Item = StageLoop<'a>> {
    let own = &lesson.steps[step];
    own.stages.iter().filter_map(|stage| lesson.scenes[own.scene].stage_loop(stage.index, &inputs.lines))
}

/// The names of the `lines` blocks that a step runs and does not open.
fn other_blocks(lesson: &Lesson, step: usize, inputs: &Inputs) -> Vec<Name> {
    let open = lesson.lines_opened_by(step).map(|open| &open.name);
    let names = loops_of(lesson, step, inputs).flat_map(|it| it.frame_loop.all_lines()).map(|lines| &lines.name);
    names.filter(|&name| Some(name) != open).cloned().collect()
}

/// The reader's texts that a step runs: the one that it opens, and any others that are right.
pub(super) fn readers_lines(lesson: &Lesson, step: usize, inputs: &Inputs) -> BTreeMap<String, String> {
    let open = lesson.lines_opened_by(step).and_then(|open| Some((name_in_link(open), inputs.lines.get(&open.name)?)));
    let others = other_blocks(lesson, step, inputs);
    let right = others.iter().filter_map(|name| Some((&**name, inputs.lines.get(name).filter(|own| own.is_right)?)));
    right.chain(open).map(|(name, own)| (name.into(), own.text.to_string())).collect()
}

/// The text of the recording that leads to the inputs' frame. Returns `None` if a link cannot reopen that frame.
pub(super) fn recording_text(lesson: &Lesson, step: usize, inputs: &Inputs, carrier: Carrier) -> Option<String> {
    let (scene, stage) = lesson.scene_and_stage(step, inputs);
    if !scene.has_states(stage) {
        return Some(String::new());
    }
    let so_far = inputs.recording_so_far();
    let stated_rate = || scene.rate(stage, &Inputs { frame_rate: None, ..inputs.clone() }).ok();
    if so_far.entry_count() > MAX_ENTRIES || inputs.frame_rate.is_some_and(|rate| Some(rate) != stated_rate()) {
        return None;
    }
    // An extract leaves out an input that nothing in it uses.
    let is_known = |event: &Event| !matches!(event, Event::Set(set) if scene.variable(&set.0).is_none());
    let mut recording = Recording::new(so_far.seed);
    so_far
        .entries()
        .filter(|(_, event)| is_known(event))
        .for_each(|(time, event)| recording.push(*time, event.clone()));
    let text = recording.to_string();
    let fits = text.len() < LINK.max_unpacked / 2 && LINK.pack("", text.as_bytes()).len() <= carrier.room();
    (fits && scene.read_recording(&text).is_ok_and(|read| read == recording)).then_some(text)
}

impl Link {
    /// Whether a link that was made from these `inputs` opens at the start, as it could not hold their recording.
    pub fn has_lost_the_frame_of(&self, inputs: &Inputs) -> bool {
        self.time != inputs.time
    }

    /// Gives the `inputs` this link's lines and its recording. Returns a clause for each part that does not fit the step.
    pub(super) fn add_game(&self, lesson: &Lesson, step: usize, inputs: &mut Inputs) -> Vec<String> {
        let mut lost = self.add_lines(lesson, step, inputs);
        let (scene, stage) = lesson.scene_and_stage(step, inputs);
        if !scene.has_states(stage) {
            lost.extend((!self.recording.is_empty()).then(|| "the step has no loop to play its recording".into()));
            return lost;
        }
        let is_too_late = scene.rate(stage, inputs).is_ok_and(|rate| rate.frames_by(inputs.time) > MAX_FRAMES);
        let problem = match scene.read_recording(&self.recording) {
            _ if !lost.is_empty() && inputs.time > 0.0 => "its play was made with those lines".into(),
            _ if is_too_late => "its time is after the last frame that a loop runs".into(),
            Ok(recording) if recording.entry_count() > MAX_ENTRIES => "its recording is too long".into(),
            Err(why) => format!("its recording cannot be read ({why})"),
            Ok(recording) => {
                inputs.recording = recording;
                return lost;
            }
        };
        inputs.time = 0.0;
        lost.push(format!("{problem}, so it opens at the start"));
        lost
    }

    fn add_lines(&self, lesson: &Lesson, step: usize, inputs: &mut Inputs) -> Vec<String> {
        let (open, others) = (lesson.lines_opened_by(step), other_blocks(lesson, step, inputs));
        let mut lost = Vec::new();
        for name in &others {
            // A link holds another step's lines only if they are right.
            let own = self.lines.get(&**name).map(|text| ReadersText { text: text.as_str().into(), is_right: true });
            inputs.lines.extend(own.map(|own| (name.clone(), own)));
        }
        let runs_ours = |stage_loop: StageLoop<'_>| {
            let version = stage_loop.ours();
            let mut regions = version.iter().flat_map(|version| &version.text.regions);
            regions.any(|region| {
                !region.is_readers && others.contains(&region.name) && inputs.lines.contains_key(&region.name)
            })
        };
        if loops_of(lesson, step, inputs).last().is_some_and(runs_ours) {
            inputs.lines.clear();
            lost.push("its lines from other steps do not fit this step's loop".into());
        }
        if let Some(name) = open.map(|open| name_in_link(open))
            && let Some(Err(why)) = self.lines.get(name).map(|text| lesson.take_lines(step, text, inputs))
        {
            lost.push(format!("its text for `{name}` cannot be read: {why}"));
        }
        let is_known =
            |name: &str| open.is_some_and(|open| name_in_link(open) == name) || others.iter().any(|it| **it == *name);
        let unknown = self.lines.keys().find(|name| !is_known(name));
        lost.extend(unknown.map(|name| format!("the step has no lines `{}`", excerpt(name))));
        lost
    }
}

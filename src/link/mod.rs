//! A place in a lesson as the fragment of a URL: `#v1/NAME/DATA/end`.
//!
//! Format 2 adds hidden answers, a notation, the reader's rules and lines, a recording, and a picture's export settings.
//! A link states the lowest format that has all of its fields.

mod game;
#[cfg(test)]
mod game_tests;
mod in_files;
mod packing;
mod portion;
#[cfg(test)]
mod released_tests;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::built_in::moved_out_of;
use crate::diagnostic::excerpt;
use crate::expr::{Name, Notation, NotationChoice};
use crate::figure::Viewpoint;
use crate::lesson::{Inputs, Lesson, MAX_DURATION};
pub use game::Carrier;
pub use in_files::tagged;
pub use packing::{Packing, fragment_of};
pub use portion::Portion;

pub const LINK: Packing = Packing { opening: "#v", version: 2, max_unpacked: 2 << 20 };

/// Why a link cannot be made or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("it is over 100,000 characters, or 2 MiB when unpacked, which are the limits")]
    TooLong,
    #[error("it is cut off or damaged; ask for it again, and copy all of it, up to `/end`")]
    CutOff,
    #[error("it names no lesson, as it has no `#`")]
    NoFragment,
    #[error("it is from a newer Vecbook; update this one")]
    Newer,
    #[error("it was not made by Vecbook")]
    NotOurs,
    #[error("its part of the lesson cannot be taken out of the rest")]
    NoExtract,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    pub lesson: String,
    pub step: String,
    /// The number of the stage, from 1, in a step that has several. A link with none opens on the last.
    #[serde(skip_serializing_if = "is_default")]
    pub stage: Option<usize>,
    /// Each input that has been changed, as an expression.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub set: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub time: f64,
    /// Where a figure in space has been turned to, as `--view` takes it.
    #[serde(skip_serializing_if = "is_default")]
    pub view: Option<String>,
    /// Whether the link opens on the lesson's questions, or on the mixed review.
    #[serde(skip_serializing_if = "is_default")]
    pub practice: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub review: bool,
    /// Whether the link opens on the half-worked example that follows its step.
    #[serde(skip_serializing_if = "is_default")]
    pub example: bool,
    /// How many of the stage's answers are shown, if answers were hidden when the link was made.
    #[serde(skip_serializing_if = "is_default")]
    pub revealed: Option<usize>,
    /// The choices of notation that a shared page starts with, where they are not the usual ones.
    #[serde(skip_serializing_if = "is_default")]
    pub notation: Vec<String>,
    /// The reader's version of each rule that the step's figure uses, by the rule's key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<String, String>,
    /// The reader's text for each `lines` block that the step runs, by its name, and for the step's whole loop as `loop`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub lines: BTreeMap<String, String>,
    /// What a loop has been played with until the link's time, as `--input` takes it.
    #[serde(skip_serializing_if = "is_default")]
    pub recording: String,
    /// The zoom and the export settings of the picture that holds the link, where they are not the defaults.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub export: BTreeMap<String, String>,
    /// A lesson that is not built in, without its comments. A picture or a page may hold only a part of it.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<String>,
    /// The key of the lesson in `text`, where the link was made. Later links to the lesson have it too, though the text has changed.
    #[serde(skip_serializing_if = "is_default")]
    pub key: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Link {
    /// The link that an exported file would hold.
    pub fn to(lesson: &Lesson, step: usize, inputs: &Inputs, with_text: bool) -> Self {
        Self::carried_by(Carrier::File, lesson, step, inputs, with_text)
    }

    /// The link to a step with these inputs. If the `carrier` has no room for their recording, it opens at the start.
    pub fn carried_by(carrier: Carrier, lesson: &Lesson, step: usize, inputs: &Inputs, with_text: bool) -> Self {
        let Some(recording) = game::recording_text(lesson, step, inputs, carrier) else {
            return Self::carried_by(carrier, lesson, step, &inputs.restarted(), with_text);
        };
        let changed = lesson.inputs(step).filter_map(|input| Some((input.name, inputs.values.get(input.name)?)));
        let scene = &lesson.scenes[lesson.steps[step].scene];
        let version_in_use = |name: &Name| {
            let version = inputs.rules.get(name).filter(|version| version.is_right || scene.writes(name))?;
            Some((lesson.rule(name)?.key(), version.text.to_string()))
        };
        Self {
            rules: scene.rules.iter().filter_map(|rule| version_in_use(&rule.name)).collect(),
            lines: game::readers_lines(lesson, step, inputs),
            recording,
            lesson: lesson.id.clone(),
            step: lesson.steps[step].id.clone(),
            set: changed.map(|(name, value)| (name.to_string(), value.in_full())).collect(),
            stage: (lesson.steps[step].stages.len() > 1).then(|| lesson.steps[step].stage_number(inputs) + 1),
            time: inputs.time,
            view: inputs.viewpoint.map(|viewpoint| viewpoint.to_string()),
            text: with_text.then(|| lesson.text_without_comments()),
            key: with_text.then(|| lesson.key.clone()),
            ..Self::default()
        }
    }

    /// Adds the notation that the link's reader starts with.
    pub fn with_notation(self, notation: Notation) -> Self {
        let changed = notation.choices().into_iter().filter(|choice| !Notation::USUAL.choices().contains(choice));
        Self { notation: changed.map(|choice| choice.to_string()).collect(), ..self }
    }

    /// The link's choices of notation. One that this release does not know is passed over.
    pub fn notation_choices(&self) -> Vec<NotationChoice> {
        self.notation.iter().filter_map(|choice| choice.parse().ok()).collect()
    }

    /// Whether some text is meant as a link, rather than as a file's name.
    pub fn is_one(text: &str) -> bool {
        ["http://", "https://", "#v", "#h1/"].iter().any(|start| text.trim_start().starts_with(start))
    }

    /// The fragment, with its `#`.
    pub fn write(&self) -> Result<String, LinkError> {
        let has_a_game = !(self.rules.is_empty() && self.lines.is_empty() && self.recording.is_empty());
        let fits_format_1 =
            self.revealed.is_none() && self.notation.is_empty() && self.export.is_empty() && !has_a_game;
        let version = if fits_format_1 { 1 } else { 2 };
        Packing { version, ..LINK }.write(&format!("{} {}", self.lesson, self.step), &serde_json::json!(self))
    }

    /// Reads a whole URL or a fragment.
    pub fn read(url: &str) -> Result<Self, LinkError> {
        let link: Self = serde_json::from_slice(&LINK.read(fragment_of(url)?)?).map_err(|_| LinkError::CutOff)?;
        let is_to_a_built_in_step = link.text.is_none() && !link.practice && !link.review;
        Ok(match moved_out_of(&link.lesson, &link.step).filter(|_| is_to_a_built_in_step) {
            // The link's inputs are those of another figure.
            Some((lesson, step)) => {
                Self { lesson, step, revealed: link.revealed.map(|_| 0), notation: link.notation, ..Self::default() }
            }
            None => link,
        })
    }

    /// The step and inputs in its lesson, and a clause for each part that the lesson does not have.
    pub fn place_in(&self, lesson: &Lesson) -> (usize, Inputs, Vec<String>) {
        let Some(step) = lesson.step_with_id(&self.step) else {
            // A link to the practice names a step that may since have gone to another lesson.
            if lesson.moved_step(&self.step).is_some() && (self.practice || self.review) {
                return (lesson.steps.len() - 1, Inputs::default(), Vec::new());
            }
            return (0, Inputs::at_stage(0), vec![format!("the lesson has no step `{}`", excerpt(&self.step))]);
        };
        let mut inputs = Inputs { time: self.time.clamp(0.0, MAX_DURATION), ..Inputs::default() };
        let mut lost = vec![];
        // The stages of a step that has been merged into another are gone, and a built-in step may have fewer now.
        let has_moved = lesson.steps[step].id != self.step;
        let stage = self.stage.filter(|_| !has_moved);
        let stage = stage.map(|it| if self.text.is_none() { it.min(lesson.steps[step].stages.len()) } else { it });
        match stage.map(|number| lesson.find_stage(step, number)) {
            Some(Ok(stage)) => inputs.stage = Some(stage),
            Some(Err(why)) => lost.push(why.to_string()),
            None => {}
        }
        match self.view.as_deref().map(str::parse::<Viewpoint>).transpose() {
            Ok(viewpoint) => inputs.viewpoint = viewpoint,
            Err(why) => lost.push(why.to_string()),
        }
        for rule in &lesson.rules {
            match self.rules.get(&rule.key()).map(|text| rule.attempt(text)) {
                Some(Ok(attempt)) => inputs.rules.extend([(rule.name().clone(), attempt.version)]),
                Some(Err(why)) => lost.push(format!("its version of `{}` cannot be read: {why}", rule.name())),
                None => {}
            }
        }
        let unknown = self.rules.keys().find(|&key| !lesson.rules.iter().any(|rule| rule.key() == *key));
        lost.extend(unknown.map(|key| format!("the lesson has no rule `{}`", excerpt(key))));
        // One count of operations covers all of the values.
        let mut env = crate::expr::Env::default();
        for (name, text) in &self.set {
            match lesson.find_input(step, name) {
                Ok(input) => match input.read_in(text, &mut env).and_then(|value| input.control.fit(value)) {
                    Ok(value) => inputs.values.extend([(input.name.clone(), value)]),
                    Err(why) => lost.push(format!("`{name}` cannot be set: {why}")),
                },
                Err(_) if has_moved || lesson.retired_inputs.contains(name) => {}
                Err(why) => lost.push(why.to_string()),
            }
            if lost.len() >= 3 {
                break;
            }
        }
        lost.extend(self.add_game(lesson, step, &mut inputs));
        (step, lesson.steps[step].paused(inputs), lost)
    }
}

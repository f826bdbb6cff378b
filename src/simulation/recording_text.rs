//! A recording as text, for a goal's script, the command line and links.
//!
//! ```text
//! seed 7; 0: right; 0.5: right up fire; 1.2: click (3, 4); 2: pointer (1, 1); 2.5: set A = (1, 2); 3: nothing
//! ```
//!
//! After each time, in seconds, come the keys that are down from then on. The pointer stays where it was last put.

use std::fmt;

use super::recording::{Controls, Event, Recording};
use crate::diagnostic::excerpt;
use crate::expr::{Name, Value};
use crate::geometry::Vec2;

/// Each key's word, the axis that it is on, and its direction.
const KEYS: [(&str, usize, i8); 4] = [("left", 0, -1), ("right", 0, 1), ("up", 1, 1), ("down", 1, -1)];
const MAX_SECONDS: f64 = 1e6;

/// Why the text of a recording cannot be read.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("in `{}`, {problem}", excerpt(.entry))]
pub struct RecordingError {
    entry: String,
    problem: String,
}

impl Recording {
    /// Reads a recording. `read_value` gives the value of a `set`, from its name and its text, or says what is wrong.
    pub fn parse(
        text: &str,
        mut read_value: impl FnMut(&str, &str) -> Result<Value, String>,
    ) -> Result<Self, RecordingError> {
        let (mut recording, mut latest, mut pointer) = (Self::default(), 0, Vec2::ZERO);
        for entry in text.split([';', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
            let error = |problem: &str| RecordingError { entry: entry.into(), problem: problem.into() };
            if let Some(seed) = entry.strip_prefix("seed") {
                recording.seed = seed.trim().parse().map_err(|_| error("a seed is a whole number"))?;
                continue;
            }
            let (time, what) =
                entry.split_once(':').ok_or_else(|| error("there is no time: write it as in `0.5: right`"))?;
            let seconds = time.trim().parse::<f64>().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
            let milliseconds = (seconds.ok_or_else(|| error("a time is a number of seconds from 0 to a million"))?
                * 1e3)
                .round() as u32;
            if milliseconds < std::mem::replace(&mut latest, milliseconds) {
                return Err(error("the time is earlier than the one before"));
            }
            let event = if let Some(setting) = what.trim().strip_prefix("set ") {
                let (name, value) = setting.split_once('=').ok_or_else(|| error("write it as in `set A = (1, 2)`"))?;
                let value = read_value(name.trim(), value.trim()).map_err(|problem| error(&problem))?;
                Event::Set(Box::new((Name::from(name.trim()), value)))
            } else {
                Event::Controls(read_controls(what, &mut pointer).map_err(|problem| error(&problem))?)
            };
            recording.push(milliseconds, event);
        }
        Ok(recording)
    }
}

fn read_controls(mut text: &str, pointer: &mut Vec2) -> Result<Controls, String> {
    let mut controls = Controls::default();
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if text.is_empty() {
            return Ok(Controls { pointer: *pointer, ..controls });
        } else if let Some(inside) = text.strip_prefix('(') {
            let (place, rest) = inside.split_once(')').unwrap_or(("", ""));
            let number =
                |text: &str| text.trim().replace('−', "-").parse::<f64>().ok().filter(|number| number.is_finite());
            let place = place.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
            (*pointer, text) = (place.ok_or("the pointer's place is two numbers, as in `(3, -4)`")?, rest);
            continue;
        }
        let word;
        (word, text) = text.split_at(text.find(|c: char| c.is_whitespace() || ",(".contains(c)).unwrap_or(text.len()));
        match word.to_lowercase().as_str() {
            "fire" => controls.fire = true,
            "click" => controls.click = true,
            "pointer" | "nothing" => {}
            lowercase => {
                let &(_, axis, direction) = KEYS.iter().find(|key| key.0 == lowercase).ok_or_else(|| {
                    format!(
                        "`{}` is none of left, right, up, down, fire, click, pointer, nothing and set",
                        excerpt(word)
                    )
                })?;
                controls.keys[axis] = (controls.keys[axis] + direction).signum();
            }
        }
    }
}

/// Writes the text that [`Recording::parse`] reads, with nothing lost.
impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pointer = Vec2::ZERO;
        let entries = self.entries().map(|(milliseconds, event)| {
            let what = match event {
                Event::Set(set) => format!("set {} = {}", set.0, set.1.in_full()),
                Event::Controls(controls) => {
                    let keys =
                        KEYS.iter().filter(|&&(_, axis, direction)| controls.keys[axis] == direction).map(|key| key.0);
                    let buttons = [(controls.fire, "fire"), (controls.click, "click")]
                        .into_iter()
                        .filter(|it| it.0)
                        .map(|it| it.1);
                    let mut words: Vec<String> = keys.chain(buttons).map(String::from).collect();
                    if controls.pointer != std::mem::replace(&mut pointer, controls.pointer) {
                        words.push(format!("pointer ({}, {})", pointer.x, pointer.y));
                    }
                    if words.is_empty() { "nothing".into() } else { words.join(" ") }
                }
            };
            format!("{}: {what}", f64::from(*milliseconds) / 1e3)
        });
        let seed = (self.seed != 0).then(|| format!("seed {}", self.seed));
        f.write_str(&seed.into_iter().chain(entries).collect::<Vec<_>>().join("; "))
    }
}

//! Says in words where a reader's loop first goes wrong.

use super::Parting;
use super::judge::difference;
use super::paused_frame::{as_code, ever_finer, for_frames};
use crate::diagnostic::line_and_column;
use crate::expr::{Expr, Name, Node, Notation, Value, are_equal_as_printed};
use crate::lesson::{Inputs, StepSequence};
use crate::locale::{Locale, Message};
use crate::simulation::{LineResult, TracedLine};

/// What the search for the first wrong frame has found.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The time just after the frame that has gone wrong, if one has.
    pub time: Option<f64>,
    pub sentences: Vec<String>,
    /// The number of the line that has failed, or that last changed the state which differs.
    pub line: Option<usize>,
}

/// The smallest piece of a state in which two loops differ.
struct Difference<'a> {
    subject: String,
    /// The part that differs, if the state is a record or a list of records.
    part: Option<Name>,
    yours: &'a Value,
    ours: &'a Value,
}

impl<'a> Difference<'a> {
    /// Narrows a list to the item that differs most, and a record to such a part.
    fn narrowed(self, locale: Locale) -> Self {
        let furthest = |yours: &[Value], ours: &[Value]| {
            let gap = |index: &usize| difference(&yours[*index], &ours[*index]);
            (0..yours.len()).rev().filter(|_| yours.len() == ours.len()).max_by(|a, b| gap(a).total_cmp(&gap(b)))
        };
        match (self.yours, self.ours) {
            (Value::List(yours), Value::List(ours)) if let Some(index) = furthest(yours, ours) => {
                let subject = locale.say_with(
                    Message::ItemOfList,
                    [("number", (index + 1).to_string().into()), ("list", self.subject.into())],
                );
                Self { subject, part: None, yours: &yours[index], ours: &ours[index] }.narrowed(locale)
            }
            (Value::Record(yours), Value::Record(ours)) if let Some(index) = furthest(&yours.parts, &ours.parts) => {
                let part = yours.kind.parts[index].name.clone();
                let subject = locale.say_with(
                    Message::PartOfRecord,
                    [("part", format!("`{part}`").into()), ("record", self.subject.into())],
                );
                Self { subject, part: Some(part), yours: &yours.parts[index], ours: &ours.parts[index] }
            }
            _ => self,
        }
    }

    /// Gives the two values to as many digits as it takes to tell them apart.
    fn sentence(&self, notation: Notation) -> String {
        let say = |message, [yours, ours]: [String; 2]| {
            notation.locale.say_with(
                message,
                [("state", self.subject.clone().into()), ("yours", yours.into()), ("ours", ours.into())],
            )
        };
        if let (Value::List(yours), Value::List(ours)) = (self.yours, self.ours) {
            return say(Message::CountDiffers, [yours.len().to_string(), ours.len().to_string()]);
        }
        let literals = |finer: Notation| Some([finer.literal(self.yours, false)?, finer.literal(self.ours, false)?]);
        let apart = ever_finer(notation).filter_map(literals).find(|[yours, ours]| look_different(yours, ours));
        let written =
            apart.map(|both| both.map(|it| format!("{}{}", if it.is_rounded() { "≈ " } else { "" }, as_code(&it))));
        say(Message::StateDiffers, written.unwrap_or_default())
    }

    /// Whether a line has changed this piece of the state that has this `name`.
    fn is_changed_by(&self, name: &Name, line: &TracedLine, text: &str) -> bool {
        let Some(target) = &line.written.target else {
            // Such a line adds to the list that it names, or removes an item.
            let words = text.get(line.written.span.clone()).unwrap_or_default();
            let changes_list = line.written.formula.is_none() || words.contains(&**name);
            return line.result == LineResult::Done && changes_list && matches!(self.yours, Value::List(_));
        };
        match (&target.whole().node, &self.part) {
            (Node::Part(kind, position, _), Some(part)) => kind.parts[*position].name == *part,
            _ => target.root_name() == Some(name),
        }
    }
}

/// Whether two printed values differ by more than trailing zeros.
fn look_different(yours: &Expr, ours: &Expr) -> bool {
    !are_equal_as_printed(yours, ours).unwrap_or_else(|| as_code(yours) == as_code(ours))
}

impl StepSequence {
    /// Plays the inputs' recording for so many seconds, and says where the reader's loop first parts from ours or stops.
    pub fn find_mistake(&self, step: usize, inputs: &Inputs, seconds: f64, notation: Notation) -> Finding {
        let (locale, (scene, stage)) = (notation.locale, self.scene_and_stage(step, inputs));
        let parting = self.first_parting(step, inputs, seconds);
        let rate = scene.rate(stage, inputs).ok();
        let time = parting.frame().zip(rate).map(|(frame, rate)| rate.time_after(frame));
        let of_frames = |message, frames: usize| locale.say_with(message, [("frame", frames.to_string().into())]);
        let (sentences, line) = match parting {
            Parting::None => {
                (vec![of_frames(Message::LoopsNeverPart, rate.map_or(0, |rate| rate.frames_by(seconds)))], None)
            }
            Parting::Unknown { frames } => (vec![of_frames(Message::LoopsAgreeSoFar, frames)], None),
            Parting::Stops(stop) => (vec![stop.sentence(locale)], stop.line),
            Parting::BothStop(stop) => {
                (vec![stop.sentence(locale), locale.say(Message::OursStopsToo).into()], stop.line)
            }
            Parting::Differs { frames, name, yours, ours } => {
                let difference = Difference { subject: format!("`{name}`"), part: None, yours: &yours, ours: &ours }
                    .narrowed(locale);
                let trace = self.trace(step, &Inputs { time: time.unwrap_or_default(), ..inputs.clone() });
                let version = scene.running_version(stage, inputs);
                let text = version.as_ref().map_or("", |version| &version.body.text);
                let mut lines = trace.iter().flat_map(|trace| trace.iter());
                let line =
                    lines.rfind(|line| difference.is_changed_by(&name, line, text)).map(|line| line.written.number);
                let open =
                    scene.lines_to_write(stage).zip(version.as_ref()).and_then(|(open, it)| it.text.region(&open.name));
                let is_locked = |line: usize| {
                    open.is_some_and(|open| {
                        !(line_and_column(text, open.span.start).0..line_and_column(text, open.span.end).0)
                            .contains(&line)
                    })
                };
                let culprit = match line {
                    Some(line) if is_locked(line) => {
                        locale.say_with(Message::LockedLineChangedItLast, [("line", line.to_string().into())])
                    }
                    Some(line) => locale.say_with(Message::LineChangedItLast, [("line", line.to_string().into())]),
                    None => locale.say(Message::NoLineChangedIt).into(),
                };
                (vec![of_frames(Message::LoopsPart, frames), difference.sentence(for_frames(notation)), culprit], line)
            }
        };
        Finding { time, sentences, line }
    }
}

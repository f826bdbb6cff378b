//! A figure as its reader has it, written as a slide: its extract, opening on the reader's values, viewpoint and time.

use super::{SlideError, titles, words};
use crate::diagnostic::Diagnostic;
use crate::edit::restate::written_view;
use crate::edit::{Board, EditableFigure, Edits};
use crate::expr::{Notation, Value};
use crate::figure::{Bounds, MarkId, Space, round_to};
use crate::lesson::model::ValueSource;
use crate::lesson::{Guess, Inputs, Lesson};
use crate::simulation::{Event, Recording};

/// One step's figure, with all that its reader has done to it.
#[derive(Clone, Default, PartialEq)]
pub struct ShownFigure {
    pub step: usize,
    pub inputs: Inputs,
    /// How many of the stage's answers are shown, if not all.
    pub revealed: Option<usize>,
    /// Each label that has been dragged, with its offset in points.
    pub pins: Vec<(MarkId, [i16; 2])>,
    /// The part of the world that is on screen, after a pan or a zoom.
    pub zoom: Option<Bounds>,
}

impl ShownFigure {
    /// The clause that keeps a statement's label where it has been dragged to.
    pub(super) fn pin_clause(&self, statement: usize) -> Option<String> {
        self.pins.iter().find(|(mark, _)| *mark == (statement, 0)).map(|(_, [x, y])| format!("pinned ({x}, {y})"))
    }
}

/// A slide that is in no deck yet. Its title and its paragraphs are as they would be typed.
pub struct Slide {
    pub title: String,
    pub(super) paragraphs: Vec<String>,
    /// The `scene` block, and any `loop`.
    pub(super) blocks: String,
}

impl Lesson {
    /// A slide of one of the lesson's own steps. It has only what the figure's [extract](Self::extract_figure) has.
    pub fn slide(&self, shown: &ShownFigure) -> Result<Slide, SlideError> {
        let ShownFigure { step, revealed, .. } = *shown;
        let own = &self.steps[step];
        let figure = EditableFigure { lesson: self, step, stage: own.stage_number(&shown.inputs) };
        let inputs = Inputs { guess: Guess::Reader(None), ..shown.inputs.clone() };
        let notation = self.notation(Notation::DEFAULT);
        let evaluation = self.evaluate_hiding(step, &inputs, notation, revealed);

        let pinned = figure.with_pins(shown)?;
        let source = pinned.as_ref().unwrap_or(self);
        // A question for the class is a part of its build-up, and goes to the slide with its answer.
        let asks_the_class = *own.build_up(0).end() == own.last_stage()
            && own.stages[0].writes.is_none()
            && evaluation.loop_status.is_none()
            && own.predictions().next().is_some()
            && revealed.is_none();
        let mut extract = if asks_the_class {
            source.extract_step(step, &inputs)?
        } else {
            source.extract_figure(step, &inputs, revealed)?
        };
        extract = first_figure(&extract).opening_on(&inputs)?.unwrap_or(extract);
        if let Some(seen) = shown.zoom.filter(|_| own.has_figure) {
            extract = first_figure(&extract).zoomed_to(seen)?;
        }
        if evaluation.figure.withholds_answer && !own.withholds_readouts && !asks_the_class {
            extract = first_figure(&extract).with_setting("withhold", "readouts")?;
        }

        let (title, paragraphs) = match (self.as_deck(), &evaluation.asking) {
            (Some(deck), _) => (deck.title(step), vec![deck.line(step)]),
            (None, Some(asking)) if !asks_the_class => {
                (titles::of_step(self, step, &evaluation), vec![words::from_text(&asking.question)])
            }
            (None, _) => {
                let prose = evaluation.prose.iter().filter(|_| !own.has_figure).flat_map(|it| it.texts());
                (titles::of_step(self, step, &evaluation), prose.map(words::from_text).collect())
            }
        };
        // A step's extract has a block on each side of its heading, and a slide has the statements of both in one.
        let written = if own.has_figure { &extract.steps[0].blocks[..] } else { &[] };
        let statements: String = written.iter().map(|block| extract.text(&block.span)).collect();
        let rest = written.last().map_or("```\n", |last| &extract.source[last.span.end..]);
        let blocks = format!("```scene\nnew figure\n{statements}{rest}");
        Ok(Slide { title, paragraphs, blocks })
    }

    /// Writes what has been done to a slide into its text. Returns `None` if the text has it all already.
    pub fn with_slide_kept(&self, shown: &ShownFigure) -> Result<Option<Self>, SlideError> {
        let figure = EditableFigure { lesson: self, step: shown.step, stage: 0 };
        let pinned = figure.with_pins(shown)?;
        let opened = EditableFigure { lesson: pinned.as_ref().unwrap_or(self), ..figure }.opening_on(&shown.inputs)?;
        Ok(opened.or(pinned))
    }
}

fn first_figure(lesson: &Lesson) -> EditableFigure<'_> {
    EditableFigure { lesson, step: 0, stage: 0 }
}

impl EditableFigure<'_> {
    /// Writes in the labels that have been dragged. Returns `None` if there are none.
    fn with_pins(self, shown: &ShownFigure) -> Result<Option<Lesson>, Diagnostic> {
        let mut edits = Edits::new();
        for (statement, rule) in self.scene().marks.iter().enumerate() {
            edits.extend(
                shown.pin_clause(statement).into_iter().flat_map(|pin| self.with_clause(rule, &["pinned"], &pin)),
            );
        }
        (!edits.is_empty()).then(|| self.lesson.edited(edits)).transpose()
    }

    /// Has the figure open on the values, the viewpoint and the moment of some inputs. Returns `None` if it does already.
    fn opening_on(self, inputs: &Inputs) -> Result<Option<Lesson>, SlideError> {
        let (mut values, mut changed) = (inputs.values.clone(), None::<Lesson>);
        let is_input =
            |name: &str| self.scene().variable(name).is_some_and(|it| matches!(it.source, ValueSource::Input(..)));
        values.retain(|name, _| is_input(name));
        // A list of balls is declared with no value, so it takes one from `reset`.
        if let Some((balls, _)) = self.lesson.launcher(self.step).filter(|(name, _)| values.contains_key(*name))
            && !self.own_statements().any(|it| it.is(&["reset"]) && self.names_in(it).contains(&&**balls))
        {
            let value = values.remove(balls).as_ref().map(Value::in_full).unwrap_or_default();
            changed = Some(self.lesson.edited(vec![self.addition(&format!("reset {balls} = {value}"))])?);
        }
        if !values.is_empty() {
            changed =
                Some(Board { lesson: changed.as_ref().unwrap_or(self.lesson), step: self.step }.open_on(&values)?);
        }
        let stage = self.own_stage();
        let turned = stage.space.zip(inputs.viewpoint).map(|(space, viewpoint)| Space { viewpoint, ..space });
        let settings = [
            ("view", turned.map(|space| written_view(stage.view, Some(space)))),
            ("frames", inputs.frame_rate.map(|rate| rate.per_second().to_string())),
            ("pause", self.written_pause(inputs)),
        ];
        for (word, value) in settings {
            if let Some(value) = value {
                let lesson = changed.as_ref().unwrap_or(self.lesson);
                changed = Some(EditableFigure { lesson, ..self }.with_setting(word, &value)?);
            }
        }
        Ok(changed)
    }

    /// What follows the word `pause` for the moment of some inputs, unless the step opens on that already.
    fn written_pause(self, inputs: &Inputs) -> Option<String> {
        let so_far = inputs.recording_so_far();
        let mut recording = Recording::new(so_far.seed);
        // An extract leaves out an input that nothing in it uses.
        let is_known = |event: &Event| !matches!(event, Event::Set(set) if self.scene().variable(&set.0).is_none());
        so_far
            .entries()
            .filter(|(_, event)| is_known(event))
            .for_each(|(time, event)| recording.push(*time, event.clone()));
        let own = self.lesson.steps[self.step].paused(Inputs::default());
        let time = Value::Number(inputs.time).in_full();
        if (own.time, &own.recording) == (inputs.time, &recording) {
            None
        } else if recording == Recording::default() {
            Some(format!("at {time}"))
        } else {
            Some(format!("at {time} playing “{recording}”"))
        }
    }

    /// Frames the part of the figure that is `seen`, unless it has a frame of its own.
    fn zoomed_to(self, seen: Bounds) -> Result<Lesson, Diagnostic> {
        let step = 10_f64.powf(seen.size().largest().log10().floor() - 3.0);
        let seen = Bounds::new(seen.min.map(|x| round_to(x, step)), seen.max.map(|x| round_to(x, step)));
        let framed = self.with_crop(self.own_stage().crop.or(Some(seen)))?;
        if self.own_stage().space.is_some() {
            return Ok(framed);
        }
        EditableFigure { lesson: &framed, ..self }.with_setting("view", &written_view(seen, None))
    }
}

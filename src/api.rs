//! The public way to load a lesson, work out a step and export it. All of it is a promise, so it is small.

use std::fmt;
use std::sync::Arc;

use crate::built_in::BUILT_IN;
use crate::built_in::id_of_file;
use crate::diagnostic::{Diagnostic, excerpt};
use crate::eval::Evaluation;
use crate::export::{Content, FileFormat, Job, PageOptions, PageRequest, check_size};
use crate::geometry::{Segment, Vec2, Vec3};
use crate::lesson::Inputs;
use crate::motion::Ball;
use crate::typeset::Typesetter;
use crate::{expr, lesson};

/// What went wrong, in words for a person. A lesson's errors are one to a line, each with its line and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl Error {
    fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

/// A kind of file that a figure can be exported as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Pixels.
    #[default]
    Png,
    /// Outlines, with no fonts.
    Svg,
    /// Shapes and real text on a page, with a point for every two pixels.
    Pdf,
    /// A step that moves, played from its start.
    Gif,
    /// A PowerPoint slide of native shapes.
    Pptx,
    /// A LaTeX document with a TikZ picture.
    Tikz,
}

/// A lesson that has been read and has no errors.
#[derive(Debug)]
pub struct Lesson(lesson::Lesson);

impl Lesson {
    /// The built-in lesson with this id.
    ///
    /// # Errors
    /// If there is none.
    pub fn built_in(id: &str) -> Result<Self, Error> {
        let found = BUILT_IN.iter().find(|(name, _)| id_of_file(name) == id);
        Self::load(id, found.ok_or_else(|| Error(format!("there is no lesson `{}`", excerpt(id))))?.1.as_bytes())
    }

    /// Reads the bytes of a lesson file. Messages call it by its `id`.
    ///
    /// # Errors
    /// If they are not text, or the lesson has errors.
    pub fn load(id: &str, bytes: &[u8]) -> Result<Self, Error> {
        let source = lesson::read_source(bytes).map_err(Error::new)?;
        let describe = |diagnostic: &Diagnostic| {
            let (line, column) = diagnostic.place(&source);
            format!("{id}:{line}:{column}: {diagnostic}")
        };
        let errors = |diagnostics: Vec<Diagnostic>| {
            diagnostics.iter().filter(|f| f.is_error()).take(50).map(describe).collect::<Vec<_>>()
        };
        lesson::Lesson::parse(id, &source).map(Self).map_err(|diagnostics| Error(errors(diagnostics).join("\n")))
    }

    /// The text of its `#` heading.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// Returns the ids of the lesson's steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.0.steps.iter().map(|step| step.id.as_str())
    }

    /// One file with a slide for every stage of every step, each with its text.
    ///
    /// # Errors
    /// Unless the format is PDF, PowerPoint or TikZ, or if a step is over a limit.
    pub fn export_deck(&self, format: Format) -> Result<Vec<u8>, Error> {
        if !matches!(format, Format::Pdf | Format::Pptx | Format::Tikz) {
            return Err(Error::new("a deck is a PDF, a PowerPoint file or a TikZ document"));
        }
        let mut pages = Vec::new();
        for (step, own) in self.0.steps.iter().enumerate() {
            for stage in 0..own.stages.len() {
                let mut inputs = own.paused(Inputs::at_stage(stage));
                if stage < own.last_stage() {
                    inputs.time = self.0.still_time(step, &inputs);
                }
                pages.push(PageRequest { step, inputs, ..PageRequest::default() });
            }
        }
        export(&self.0, format, pages, PageOptions { content: Content::Slide, ..PageOptions::default() })
    }

    /// A step as it opens, by its id or by its number from 1.
    ///
    /// # Errors
    /// If there is none.
    pub fn step(&self, id: &str) -> Result<Step<'_>, Error> {
        Ok(Step {
            lesson: &self.0,
            request: PageRequest { step: self.0.find_step(id).map_err(Error::new)?, ..PageRequest::default() },
        })
    }
}

/// One step, with values for its inputs and a time.
#[derive(Clone, Debug)]
pub struct Step<'a> {
    lesson: &'a lesson::Lesson,
    request: PageRequest,
}

impl Step<'_> {
    /// Gives an input the allowed value that is nearest to an expression, such as `(3, 4)`, `30°` or `72 km/h`.
    ///
    /// # Errors
    /// If the step has no such input, or the expression has no value of its type and its kind of unit.
    pub fn set(&mut self, input: &str, expression: &str) -> Result<(), Error> {
        let input = self.lesson.find_input(self.request.step, input).map_err(Error::new)?;
        let value = input.read(expression).and_then(|value| input.control.fit(value)).map_err(Error::new)?;
        self.request.inputs.values.insert(input.name.clone(), value);
        Ok(())
    }

    /// Sets the time of a step that moves.
    ///
    /// # Errors
    /// Unless it is from 0 to a million seconds.
    pub fn set_time(&mut self, seconds: f64) -> Result<(), Error> {
        self.request.inputs.time = lesson::check_time(seconds).map_err(Error::new)?;
        Ok(())
    }

    /// Gives a step's loop the input that it is played with, such as `0: right; 0.5: right fire; 1: nothing`.
    ///
    /// The step's values are then those of that play at the step's time, and its GIF ends at that time unless it is 0.
    ///
    /// # Errors
    /// If the step has no loop, or the recording cannot be read.
    pub fn set_recording(&mut self, recording: &str) -> Result<(), Error> {
        let (scene, stage) = self.lesson.scene_and_stage(self.request.step, &self.request.inputs);
        if !scene.has_states(stage) {
            return Err(Error::new("this step has no loop"));
        }
        self.request.inputs.recording = scene.read_recording(recording).map_err(Error::new)?;
        Ok(())
    }

    /// How many frames the step's loop has run by the step's time.
    ///
    /// # Errors
    /// If the step has no loop, or the loop has stopped before that time. Its states then keep their last values.
    pub fn frames(&self) -> Result<usize, Error> {
        let status = self.shown().loop_status.ok_or_else(|| Error::new("this step has no loop"))?;
        status.stop.map_or(Ok(status.frames), |stop| Err(Error(stop.sentence(self.lesson.locale))))
    }

    /// The value of a name.
    ///
    /// # Errors
    /// If the step has no such name, or its value does not exist, as `unit((0, 0))` does not.
    pub fn value(&self, name: &str) -> Result<Value, Error> {
        match self.shown().values.iter().find(|(known, _)| **known == *name) {
            Some((_, Ok(value))) => Ok(Value::of(value)),
            Some((_, Err(why))) => Err(Error(format!("`{name}` is undefined: {why}"))),
            None => Err(Error(format!("this step has no name `{}`", excerpt(name)))),
        }
    }

    /// The unit that a name's [value](Self::value) is in, such as `m/s`. A plain number, an angle or an unknown name has none.
    pub fn unit(&self, name: &str) -> Option<String> {
        let (scene, stage) = self.lesson.scene_and_stage(self.request.step, &self.request.inputs);
        scene.known(stage).find(|variable| *variable.name == *name)?.unit.shown()
    }

    /// Each calculation of the working, as `vecbook show` prints it.
    pub fn working(&self) -> Vec<String> {
        self.shown().workings.iter().map(ToString::to_string).collect()
    }

    /// Whether each of its goals is met.
    pub fn goals_met(&self) -> Vec<bool> {
        self.shown().goals.iter().map(|goal| goal.met).collect()
    }

    /// The figure as a file, with this width and height in pixels.
    ///
    /// # Errors
    /// If a side is not from 16 to 8,192, or a GIF is too large or of a step that does not move.
    pub fn export(&self, format: Format, pixels: [u32; 2]) -> Result<Vec<u8>, Error> {
        let size = check_size(pixels.map(u64::from)).map_err(Error::new)?;
        export(
            self.lesson,
            format,
            vec![self.request.clone()],
            PageOptions { size: Some(size), ..PageOptions::default() },
        )
    }

    fn shown(&self) -> Evaluation {
        self.request.evaluate(self.lesson, &PageOptions::default())
    }
}

/// The bytes of the one file that these pages make.
fn export(
    lesson: &lesson::Lesson,
    format: Format,
    pages: Vec<PageRequest>,
    options: PageOptions,
) -> Result<Vec<u8>, Error> {
    let format = match format {
        Format::Png => FileFormat::Png,
        Format::Svg => FileFormat::Svg,
        Format::Pdf => FileFormat::Pdf,
        Format::Gif => FileFormat::Gif,
        Format::Pptx => FileFormat::Pptx,
        Format::Tikz => FileFormat::Tikz,
    };
    let mut job = Job::new(lesson, format, pages, options, None).map_err(Error::new)?;
    let mut typesetter = Typesetter::default();
    while job.advance(lesson, &mut typesetter).map_err(Error::new)? {}
    Ok(job.finish().map_err(Error::new)?.concat())
}

/// A value of the expression language. Every number in it is finite.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A plain number.
    Number(f64),
    /// An angle in degrees, anticlockwise if it is positive.
    Angle(f64),
    /// A vector or a point.
    Vector(Vec2),
    /// A vector or a point with three components.
    Vector3(Vec3),
    /// True or false.
    Boolean(bool),
    /// A word, such as `left` or `inside`.
    Word(String),
    /// The straight piece between two points.
    Segment(Segment),
    /// A ball with its whole path.
    Ball(Arc<Ball>),
    /// Values of one type.
    List(Vec<Value>),
    /// The name and the value of each part of a record.
    Record(Vec<(String, Value)>),
}

impl Value {
    fn of(value: &expr::Value) -> Self {
        match value {
            expr::Value::Number(x) => Self::Number(*x),
            expr::Value::Angle(degrees) => Self::Angle(*degrees),
            expr::Value::Vector(v) if v.is_flat() => Self::Vector(v.xy()),
            expr::Value::Vector(v) => Self::Vector3(v.xyz()),
            expr::Value::Boolean(truth) => Self::Boolean(*truth),
            expr::Value::Word(word) => Self::Word(word.to_string()),
            expr::Value::Segment(segment) => Self::Segment(*segment),
            expr::Value::Ball(ball) => Self::Ball(ball.clone()),
            expr::Value::List(items) => Self::List(items.iter().map(Self::of).collect()),
            expr::Value::Record(record) => {
                let names = record.kind.parts.iter().map(|part| part.name.to_string());
                Self::Record(names.zip(record.parts.iter().map(Self::of)).collect())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recording_is_played() {
        let text =
            "# T\n## S\n```scene\nplay t for 9\nframes 10\nstate x = 0\n```\n```loop\nx += keys.x / (1 - keys.y)\n```";
        let lesson = Lesson::load("t", text.as_bytes()).unwrap();
        let mut step = lesson.step("1").unwrap();
        step.set_recording("0: right; 0.5: left; 0.7: nothing; 2: up").unwrap();
        step.set_time(1.0).unwrap();
        assert_eq!((step.value("x"), step.frames()), (Ok(Value::Number(5.0 - 2.0)), Ok(10)));
        step.set_time(3.0).unwrap();
        assert!(step.frames().unwrap_err().to_string().starts_with("The loop stopped in frame 21, at line 1"));
        assert!(step.set_recording("0: sideways").unwrap_err().to_string().contains("`sideways`"));
        assert!(Lesson::built_in("vectors").unwrap().step("1").unwrap().set_recording("").is_err());
    }

    #[test]
    fn a_lesson_is_loaded_worked_out_and_exported() {
        let text = "# Fall\n## Drop\n```scene\nplay t for 1\nslider g = 10 from 0 to 20\nh = 20 - g * t^2 / 2\n\
            n = unit((0, h))\npoint (0, h)\nwork h\ngoal \"Land.\" when h = 0\n```";
        let lesson = Lesson::load("fall", text.as_bytes()).unwrap();
        assert_eq!((lesson.title(), lesson.steps().collect()), ("Fall", vec!["drop"]));
        let mut step = lesson.step("1").unwrap();
        step.set_time(2.0).unwrap();
        assert_eq!((step.value("h"), step.goals_met()), (Ok(Value::Number(0.0)), vec![true]));
        assert!(step.value("n").unwrap_err().to_string().contains("no direction"));
        step.set("g", "99").unwrap();
        assert!(step.working()[0].ends_with("= -20"));
        for (format, start) in [(Format::Svg, "<"), (Format::Pdf, "%PDF"), (Format::Gif, "GIF89a")] {
            assert!(step.export(format, [64, 64]).unwrap().starts_with(start.as_bytes()));
        }
        assert!(
            lesson.export_deck(Format::Pptx).unwrap().starts_with(b"PK") && lesson.export_deck(Format::Png).is_err()
        );
        assert!(step.set_time(f64::NAN).is_err() && step.set("h", "1").is_err() && step.value("x").is_err());
        assert!(step.export(Format::Png, [9_000, 64]).is_err() && Lesson::built_in("none").is_err());
        let broken = Lesson::load("fall", text.replace("point", "pint").as_bytes()).unwrap_err();
        assert!(broken.to_string().starts_with("fall:8:1: `pint`"), "{broken}");
    }
}

//! `vecbook export`

use std::io;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use clap::ValueEnum;

use super::notation::NotationArguments;
use super::select::{Selection, StageChoice, Target};
use super::{Failure, deck, tell};
use crate::codegen::Engine;
use crate::drawing::Theme;
use crate::export::{
    Content, ExportError, ExportWarning, FileFormat, Job, PageOptions, PageRequest, PageShape, SharedLesson,
    check_size, is_web_page,
};
use crate::figure::Background;
use crate::files;
use crate::lesson::{FrameArrows, Inputs};
use crate::link::Portion;
use crate::typeset::Typesetter;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// More sources, whose figures follow the first one's as the slides of one deck
    #[arg(value_name = "MORE")]
    more: Vec<PathBuf>,
    #[command(flatten)]
    notation: NotationArguments,
    /// The file to write: .png, .svg, .pdf, .gif, .pptx, .tex or .html, .md for a deck that the window opens, or for a step with a loop .py or .gd
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// In pixels [default: 1920x1080, and half that for a GIF]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u16; 2]>,
    /// What the page holds [default: figure; titled for PowerPoint; slide for a PDF of several pages and for words with no figure]
    #[arg(long)]
    content: Option<ContentName>,
    /// The page's shape. --size overrules all but cropped [default: 16:9, or cropped for a figure that has a frame]
    #[arg(long)]
    shape: Option<ShapeName>,
    /// The colours
    #[arg(long, default_value = "light")]
    theme: ThemeName,
    /// Leave out the grid, the axes and their numbers
    #[arg(long)]
    no_grid: bool,
    /// What is behind the marks: any of grid, axes and numbers with commas between them, or none
    #[arg(long, value_name = "PARTS", conflicts_with = "no_grid")]
    background: Option<Background>,
    /// Leave out the link that reopens a PNG, SVG or PDF, and that makes a web page live. For a lesson of your own, the link holds the statements of what is exported
    #[arg(long)]
    no_link: bool,
    /// Draw the handles
    #[arg(long)]
    handles: bool,
    /// Draw the main vectors of a loop's frame as arrows, or those of the line with this number. A slide also works out each line
    #[arg(long, value_name = "LINE", num_args = 0..=1, default_missing_value = "main", value_parser = arrows)]
    arrows: Option<FrameArrows>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ContentName {
    Figure,
    Titled,
    Working,
    Slide,
}

#[derive(Clone, Copy, ValueEnum)]
enum ShapeName {
    #[value(name = "16:9")]
    Wide,
    #[value(name = "4:3")]
    Standard,
    Square,
    Cropped,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ThemeName {
    Light,
    Dark,
    Print,
    Transparent,
}

#[derive(Debug, thiserror::Error)]
enum SizeError {
    #[error("write a size as 1920x1080, with from 16 to 8,192 pixels a side")]
    NotTwoNumbers,
    #[error(transparent)]
    OutOfRange(#[from] ExportError),
}

fn size(text: &str) -> Result<[u16; 2], SizeError> {
    let (across, down) = text.split_once(['x', 'X', '×']).ok_or(SizeError::NotTwoNumbers)?;
    let (Ok(across), Ok(down)) = (across.parse(), down.parse()) else { return Err(SizeError::NotTwoNumbers) };
    Ok(check_size([across, down])?)
}

#[derive(Debug, thiserror::Error)]
#[error("give the number of a line from 1, or `main`")]
struct NotALine;

fn arrows(text: &str) -> Result<FrameArrows, NotALine> {
    let line = text.parse().ok().filter(|&line| line > 0).map(FrameArrows::OfLine);
    line.or((text == "main").then_some(FrameArrows::Main)).ok_or(NotALine)
}

impl Arguments {
    /// The one source, or a deck that is made of several.
    fn target(&self) -> Result<Target, Failure> {
        if self.more.is_empty() {
            return self.selection.target();
        }
        deck::collect(&self.selection, &self.more, &self.output).map(Target::whole)
    }

    fn options(
        &self,
        file_format: FileFormat,
        target: &Target,
        requests: &[PageRequest],
        has_several_pages: bool,
    ) -> PageOptions {
        let lesson = &target.lesson;
        let has_figure = requests.iter().any(|request| lesson.steps[request.step].has_figure);
        let content = match self.content {
            Some(ContentName::Slide) => Content::Slide,
            Some(ContentName::Working) => Content::Working,
            None if !has_figure => Content::Slide,
            Some(ContentName::Titled) => Content::Titled,
            None if lesson.deck && has_several_pages => Content::Titled,
            None if file_format == FileFormat::Pdf && has_several_pages => Content::Slide,
            None if file_format == FileFormat::Pptx => Content::Titled,
            _ => Content::Figure,
        };
        let has_frame = requests.iter().all(|request| request.frame(lesson).is_some());
        let shape = match self.shape {
            None if has_frame && content == Content::Figure => PageShape::Cropped,
            None | Some(ShapeName::Wide) => PageShape::Wide,
            Some(ShapeName::Standard) => PageShape::Standard,
            Some(ShapeName::Square) => PageShape::Square,
            Some(ShapeName::Cropped) => PageShape::Cropped,
        };
        let theme = match self.theme {
            ThemeName::Dark => Theme::Dark,
            ThemeName::Print => Theme::Print,
            ThemeName::Light | ThemeName::Transparent => Theme::Light,
        };
        let transparent = self.theme == ThemeName::Transparent;
        PageOptions {
            content,
            shape,
            size: self.size,
            theme,
            transparent,
            background: self.background.or(self.no_grid.then_some(Background::NONE)),
            has_link: !self.no_link,
            handles: self.handles,
            frame_arrows: true,
            notation: self.notation.for_reader_of(target),
        }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let is_of_one_step =
        Engine::of(&arguments.output).is_some() || FileFormat::of(&arguments.output).ok() == Some(FileFormat::Gif);
    if is_of_one_step && !arguments.more.is_empty() {
        return Err(deck::DeckError::FormatHasNoPages.into());
    } else if deck::is_a_lesson_file(&arguments.output) {
        let collected = deck::collect(&arguments.selection, &arguments.more, &arguments.output)?;
        deck::write_text(&collected, &arguments.selection.lesson, &arguments.output)?;
        return Ok(writeln!(out, "{}", arguments.output.display())?);
    } else if is_web_page(&arguments.output) {
        return write_web_page(arguments, out);
    } else if let Some(engine) = Engine::of(&arguments.output) {
        return super::code::export_game(&arguments.selection, engine, &arguments.output, out);
    }
    let selection = &arguments.selection;
    let file_format = FileFormat::of(&arguments.output)?;
    files::check_destination(&arguments.output)?;
    let target = arguments.target()?;
    let lesson = &target.lesson;
    let steps: Vec<usize> = target.step.map_or(0..lesson.steps.len(), |step| step..step + 1).collect();
    let has_several_pages = target.step.is_none() || selection.stage == Some(StageChoice::All);
    let (mut requests, frame_arrows) = (Vec::new(), arguments.arrows.unwrap_or_default());
    for (&step, inputs) in steps.iter().zip(selection.inputs(&target, &steps)?) {
        let last = lesson.steps[step].last_stage();
        let stages = match selection.stage {
            // Each click of a slide's build-up is a page.
            None if lesson.deck && target.step.is_none() => 0..=last,
            None => inputs.stage.unwrap_or(last)..=inputs.stage.unwrap_or(last),
            Some(StageChoice::All) => 0..=last,
            Some(StageChoice::Number(number)) if steps.len() > 1 => return Err(Failure::StageWithoutStep(number)),
            Some(StageChoice::Number(number)) => lesson.find_stage(step, number).map(|stage| stage..=stage)?,
        };
        for stage in stages {
            let mut inputs = Inputs { stage: Some(stage), frame_arrows, ..inputs.clone() };
            let is_timed = selection.time.is_some() || selection.play.input.is_some();
            if file_format == FileFormat::Gif && selection.time.is_none() && selection.play.input.is_some() {
                // From its start, a GIF plays the whole recording.
                inputs.time = 0.0;
            } else if stage < last && !is_timed && target.opening.stage != Some(stage) {
                inputs.time = lesson.still_time(step, &inputs);
            }
            let revealed = target.revealed_at(&inputs);
            requests.push(PageRequest { step, inputs, revealed, ..PageRequest::default() });
        }
    }
    let options = arguments.options(file_format, &target, &requests, has_several_pages);
    let mut job = Job::new(lesson, file_format, requests, options, selection.time)?;
    let mut typesetter = Typesetter::default();
    let watched = io::stderr().is_terminal() && job.progress().1 > 1;
    while job.advance(lesson, &mut typesetter)? {
        let (done, total) = job.progress();
        if watched {
            let bar = "#".repeat(30 * done / total);
            tell(&format!("\r[{bar:30}] {done} of {total}{}", if done == total { "\n" } else { "" }));
        }
    }
    if let Some(first) = typesetter.failures.first() {
        tell(&format!("warning: some text cannot be drawn, such as {first}; `vecbook check` says where\n"));
    }
    for warning in &job.warnings {
        tell(&format!("warning: {warning}\n"));
    }
    let numbered = has_several_pages && file_format.is_one_page();
    for path in files::write_all(&arguments.output, numbered, &job.finish()?)? {
        writeln!(out, "{}", path.display())?;
    }
    Ok(())
}

/// A web page has the whole lesson, or with a step, that step, or with `--content figure`, its figure alone.
fn write_web_page(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    files::check_destination(&arguments.output)?;
    let target = arguments.target()?;
    let step = target.step.unwrap_or(0);
    let mut inputs = arguments.selection.inputs(&target, &[step])?.remove(0);
    if let Some(StageChoice::Number(number)) = arguments.selection.stage {
        inputs.stage = Some(target.lesson.find_stage(step, number)?);
    }
    let portion = match (arguments.content, target.step) {
        (Some(ContentName::Figure), _) => Portion::Figure,
        (_, Some(_)) => Portion::Step,
        (_, None) => Portion::Lesson,
    };
    let notation = arguments.notation.for_reader_of(&target);
    let shared =
        SharedLesson { lesson: &target.lesson, step, inputs: &inputs, portion, notation, revealed: target.revealed };
    let program = (!arguments.no_link).then(files::web_program).transpose()?;
    let page = shared.web_page(program.as_ref(), &mut Typesetter::default())?;
    if program.is_some() && shared.loses_frame() {
        tell(&format!("warning: {}\n", ExportWarning::OpensAtStart));
    }
    files::write_all(&arguments.output, false, &[page.into_bytes()])?;
    Ok(writeln!(out, "{}", arguments.output.display())?)
}

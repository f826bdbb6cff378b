//! `vecbook export`

use std::io;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::notation::NotationArguments;
use super::select::{Selection, StageChoice, Target};
use super::{Failure, deck, tell};
use crate::codegen::Engine;
use crate::export::{
    Colours, Content, ExportError, ExportSettings, ExportWarning, FileFormat, Job, PageOptions, PageRequest, PageShape,
    SharedLesson, TEXT_SIZES, is_web_page, read_frame_arrows, read_size,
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
    #[arg(long, value_parser = named::<Content>())]
    content: Option<Content>,
    /// The page's shape. --size overrules all but cropped [default: 16:9, or cropped for a figure that has a frame]
    #[arg(long, value_parser = named::<PageShape>())]
    shape: Option<PageShape>,
    /// The size of text, lines and arrowheads, from 50 to 200 per cent [default: 100]
    #[arg(long, value_name = "PERCENT", value_parser = text_size)]
    text_size: Option<u16>,
    /// The colours. transparent-dark has light ink and no paper, for a dark slide [default: light]
    #[arg(long, value_parser = named::<Colours>())]
    theme: Option<Colours>,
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
    /// Leave out the handles of a picture that was exported with them
    #[arg(long, conflicts_with = "handles")]
    no_handles: bool,
    /// Draw the lettered choices of a prediction that is answered on the figure
    #[arg(long)]
    choices: bool,
    /// Leave out the lettered choices of a picture that was exported with them
    #[arg(long, conflicts_with = "choices")]
    no_choices: bool,
    /// Show the figure's own view, for a picture that was exported after a pan or a zoom
    #[arg(long)]
    no_zoom: bool,
    /// Draw the main vectors of a loop's frame as arrows, or those of the line with this number. A slide also works out each line
    #[arg(long, value_name = "LINE", num_args = 0..=1, default_missing_value = "main", value_parser = arrows)]
    arrows: Option<FrameArrows>,
}

/// Takes one of the names of an enum's variants, which the help lists.
fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

#[derive(Debug, thiserror::Error)]
enum SizeError {
    #[error("write a size as 1920x1080, with from 16 to 8,192 pixels a side")]
    NotTwoNumbers,
    #[error(transparent)]
    OutOfRange(#[from] ExportError),
}

fn size(text: &str) -> Result<[u16; 2], SizeError> {
    Ok(read_size(text).ok_or(SizeError::NotTwoNumbers)??)
}

#[derive(Debug, thiserror::Error)]
#[error("give a percentage from {} to {}", TEXT_SIZES.start(), TEXT_SIZES.end())]
struct NotATextSize;

fn text_size(text: &str) -> Result<u16, NotATextSize> {
    text.trim_end_matches('%').parse().ok().filter(|size| TEXT_SIZES.contains(size)).ok_or(NotATextSize)
}

#[derive(Debug, thiserror::Error)]
#[error("give the number of a line from 1, or `main`, or `none`")]
struct NotALine;

fn arrows(text: &str) -> Result<FrameArrows, NotALine> {
    read_frame_arrows(text).ok_or(NotALine)
}

impl Arguments {
    /// The one source, or a deck that is made of several.
    fn target(&self) -> Result<Target, Failure> {
        if self.more.is_empty() {
            return self.selection.target();
        }
        deck::collect(&self.selection, &self.more, &self.output).map(Target::whole)
    }

    /// The settings that the options give. Any other is as the target's picture had it.
    fn settings(&self, target: &Target) -> ExportSettings {
        let stored = target.settings;
        let switch = |is_on: bool, is_off: bool| (is_on || is_off).then_some(is_on);
        ExportSettings {
            content: self.content.or(stored.content),
            shape: self.shape.or(stored.shape),
            // A size would overrule the shape that is asked for.
            size: self.size.or(stored.size.filter(|_| self.shape.is_none())),
            text_size: self.text_size.or(stored.text_size),
            colours: self.theme.or(stored.colours),
            background: self.background.or(self.no_grid.then_some(Background::NONE)).or(stored.background),
            handles: switch(self.handles, self.no_handles).or(stored.handles),
            lettered_choices: switch(self.choices, self.no_choices).or(stored.lettered_choices),
            frame_arrows: self.arrows.or(stored.frame_arrows),
            zoom: stored.zoom.filter(|_| !self.no_zoom && self.selection.view.is_none()),
        }
    }

    fn options(
        &self,
        file_format: FileFormat,
        target: &Target,
        requests: &[PageRequest],
        has_several_pages: bool,
    ) -> PageOptions {
        let lesson = &target.lesson;
        let usual_content = match file_format {
            _ if !requests.iter().any(|request| lesson.steps[request.step].has_figure) => Content::Slide,
            _ if lesson.deck && has_several_pages => Content::Titled,
            FileFormat::Pdf if has_several_pages => Content::Slide,
            FileFormat::Pptx => Content::Titled,
            _ => Content::Figure,
        };
        let notation = self.notation.for_reader_of(target);
        PageOptions {
            has_link: !self.no_link,
            ..self.settings(target).options(lesson, requests, usual_content, notation)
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
    let settings = arguments.settings(&target);
    let (mut requests, frame_arrows) = (Vec::new(), settings.frame_arrows.unwrap_or_default());
    for (&step, inputs) in steps.iter().zip(selection.inputs(&target, &steps)?) {
        let last = lesson.steps[step].last_stage();
        let stages = match selection.stage {
            // Each click of a slide's build-up is a page.
            None if lesson.deck && target.step.is_none() => 0..=last,
            None if target.step.is_none() => lesson.steps[step].build_up(inputs.stage.unwrap_or(last).min(last)),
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
            requests.push(PageRequest { step, inputs, revealed, screen: settings.screen(), ..PageRequest::default() });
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
    let program = (!arguments.no_link).then(files::web_program).transpose().map_err(Failure::NoLivePage)?;
    files::check_destination(&arguments.output)?;
    let target = arguments.target()?;
    let step = target.step.unwrap_or(0);
    let mut inputs = arguments.selection.inputs(&target, &[step])?.remove(0);
    if let Some(StageChoice::Number(number)) = arguments.selection.stage {
        inputs.stage = Some(target.lesson.find_stage(step, number)?);
    }
    let portion = match (arguments.content, target.step) {
        (Some(Content::Figure), _) => Portion::Figure,
        (_, Some(_)) => Portion::Step,
        (_, None) => Portion::Lesson,
    };
    let notation = arguments.notation.for_reader_of(&target);
    let shared =
        SharedLesson { lesson: &target.lesson, step, inputs: &inputs, portion, notation, revealed: target.revealed };
    let page = shared.web_page(program.as_ref(), &mut Typesetter::default())?;
    if program.is_some() && shared.loses_frame() {
        tell(&format!("warning: {}\n", ExportWarning::OpensAtStart));
    }
    files::write_all(&arguments.output, false, &[page.into_bytes()])?;
    Ok(writeln!(out, "{}", arguments.output.display())?)
}

//! `vecbook export`

use std::io;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use clap::ValueEnum;

use super::notation::NotationArguments;
use super::select::{Selection, StageChoice};
use super::{Failure, select, tell};
use crate::drawing::Theme;
use crate::export::{Content, ExportError, FileFormat, Job, PageOptions, PageRequest, PageShape, check_size};
use crate::expr::Notation;
use crate::files;
use crate::lesson::Inputs;
use crate::typeset::Typesetter;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    notation: NotationArguments,
    /// The file to write: .png, .svg, .pdf or .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// In pixels [default: 1920x1080, and half that for a GIF]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u16; 2]>,
    /// What the page holds [default: figure, or slide for a PDF of several pages and for words with no figure]
    #[arg(long)]
    content: Option<ContentName>,
    /// The page's shape. --size overrules all but cropped
    #[arg(long, default_value = "16:9")]
    shape: ShapeName,
    /// The colours
    #[arg(long, default_value = "light")]
    theme: ThemeName,
    /// Leave out the grid, the axes and their numbers
    #[arg(long)]
    no_grid: bool,
    /// Draw the handles
    #[arg(long)]
    handles: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ContentName {
    Figure,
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

impl Arguments {
    fn options(&self, file_format: FileFormat, has_figure: bool) -> PageOptions {
        let content = match self.content {
            Some(ContentName::Slide) => Content::Slide,
            Some(ContentName::Working) => Content::Working,
            None if !has_figure => Content::Slide,
            None if file_format == FileFormat::Pdf && self.selection.has_several_pages() => Content::Slide,
            _ => Content::Figure,
        };
        let shape = match self.shape {
            ShapeName::Wide => PageShape::Wide,
            ShapeName::Standard => PageShape::Standard,
            ShapeName::Square => PageShape::Square,
            ShapeName::Cropped => PageShape::Cropped,
        };
        let theme = match self.theme {
            ThemeName::Dark => Theme::Dark,
            ThemeName::Print => Theme::Print,
            ThemeName::Light | ThemeName::Transparent => Theme::Light,
        };
        let transparent = self.theme == ThemeName::Transparent;
        let grid = !self.no_grid;
        PageOptions {
            content,
            shape,
            size: self.size,
            theme,
            transparent,
            grid,
            handles: self.handles,
            notation: self.notation.apply_to(Notation::DEFAULT),
        }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let selection = &arguments.selection;
    let file_format = FileFormat::of(&arguments.output)?;
    files::check_destination(&arguments.output)?;
    let lesson = select::lesson(&selection.lesson)?;
    let steps = match &selection.step {
        Some(step) => vec![lesson.find_step(step)?],
        None => (0..lesson.steps.len()).collect(),
    };
    let mut requests = Vec::new();
    for (&step, inputs) in steps.iter().zip(selection.inputs(&lesson, &steps)?) {
        let last = lesson.steps[step].last_stage();
        let stages = match selection.stage {
            None => last..=last,
            Some(StageChoice::All) => 0..=last,
            Some(StageChoice::Number(number)) if steps.len() > 1 => return Err(Failure::StageWithoutStep(number)),
            Some(StageChoice::Number(number)) => lesson.find_stage(step, number).map(|stage| stage..=stage)?,
        };
        for stage in stages {
            let mut inputs = Inputs { stage: Some(stage), ..inputs.clone() };
            if stage < last && selection.time.is_none() {
                inputs.time = lesson.still_time(step, &inputs);
            }
            requests.push(PageRequest { step, inputs, ..PageRequest::default() });
        }
    }
    let mut job = Job::new(
        &lesson,
        file_format,
        requests,
        arguments.options(file_format, steps.iter().any(|&step| lesson.steps[step].has_figure)),
        selection.time,
    )?;
    let mut typesetter = Typesetter::default();
    let watched = io::stderr().is_terminal() && job.progress().1 > 1;
    while job.advance(&lesson, &mut typesetter)? {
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
    let numbered = selection.has_several_pages() && file_format.is_one_page();
    for path in files::write_all(&arguments.output, numbered, &job.finish()?)? {
        writeln!(out, "{}", path.display())?;
    }
    Ok(())
}

//! `vecbook worksheet`

use std::io::Write;
use std::path::PathBuf;

use super::notation::NotationArguments;
use super::{Failure, select};
use crate::export::WorksheetOptions;
use crate::export::{Paper, worksheet_pdf};
use crate::expr::Notation;
use crate::files;
use crate::typeset::Typesetter;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in lesson's id, or a lesson file
    lesson: PathBuf,
    /// Chooses the numbers. The same seed gives the same sheet
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many questions, six to a page
    #[arg(long, value_name = "N", default_value_t = 6)]
    count: usize,
    /// The size of the paper
    #[arg(long, default_value = "a4", value_parser = ["a4", "letter"], ignore_case = true)]
    paper: String,
    /// Which pages to write. The questions and the key of one seed belong together
    #[arg(long, default_value = "both", value_parser = ["both", "questions", "key"])]
    part: String,
    #[command(flatten)]
    notation: NotationArguments,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let Arguments { lesson, seed, count, paper, part, notation, output } = arguments;
    let paper = if paper.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter };
    let notation = notation.apply_to(Notation::USUAL);
    let options =
        WorksheetOptions { seed: *seed, count: *count, paper, part: part.parse().unwrap_or_default(), notation };
    let bytes = worksheet_pdf(&select::lesson(lesson)?, options, output, &mut Typesetter::default())?;
    files::write_all(output, false, &[bytes])?;
    Ok(writeln!(out, "{}", output.display())?)
}

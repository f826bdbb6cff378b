//! Arguments to actions.

mod check;
mod code;
mod deck;
mod eval;
mod export;
mod homework;
mod json;
mod list;
mod mark;
mod notation;
mod pages;
mod play;
mod report;
mod results;
mod routes;
mod select;
mod show;
mod worksheet;

use std::io;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::Start;
use crate::app_state::OpenRequest;
use crate::built_in::STARTER;
use crate::codegen::{Language, NoLoop};
use crate::diagnostic::excerpt;
use crate::export::ExportError;
use crate::files::{FileError, LessonFile, RawFile};
use crate::homework::{Homework, HomeworkError};
use crate::lesson::{InputError, plain_text};
use crate::link::Link;
use crate::{app, files};
use select::Selection;

/// An interactive notebook of vector lessons. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "vecbook", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A built-in lesson's id, a lesson file, a folder of them, a link, or an exported PNG, SVG or PDF
    lesson: Option<PathBuf>,
    /// The step to open, by id or by number from 1
    #[arg(long)]
    step: Option<String>,
    /// Start full screen, for a projector
    #[arg(long)]
    present: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the lessons, or one lesson's steps
    List {
        /// A built-in lesson's id, a lesson file, a folder of them, a link or an exported figure
        lesson: Option<PathBuf>,
        /// List the built-in routes, or the lesson's own, with their steps
        #[arg(long)]
        routes: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a step's text, values, working and goals
    Show(show::Arguments),
    /// Work out an expression, and show the working
    Eval {
        /// An expression, or `-` to read a definition or an expression from each line of standard input
        #[arg(allow_hyphen_values = true)]
        expression: String,
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },
    /// Write a step, or with no --step a whole lesson, as PNG, SVG, PDF, GIF, PowerPoint, TikZ or a web page, or a loop as a game for pygame or Godot. Several sources become one deck
    Export(export::Arguments),
    /// Write a lesson's practice questions as a PDF, with an answer key
    Worksheet(worksheet::Arguments),
    /// Mark an answer to a practice question, or judge a rule or some lines of a loop, as the window would
    Mark(mark::Arguments),
    /// Set a homework, as a link, a web page or a SCORM package
    Homework(homework::Arguments),
    /// Print a class's homework results as a CSV table
    Results(results::Arguments),
    /// Write the site's page for each built-in step. `web/build` runs this
    #[command(hide = true)]
    Pages {
        /// The site's folder
        folder: PathBuf,
    },
    /// Print a step's formulas as a program
    Code {
        #[command(flatten)]
        selection: Selection,
        /// rust, gdscript, csharp or python
        #[arg(long, default_value = "rust", value_parser = code::language)]
        language: Language,
        /// Print JSON, with the values that the program prints
        #[arg(long)]
        json: bool,
        /// Print no program, but a line of JSON with the states of each frame until the time, to check an exported game by
        #[arg(long, conflicts_with_all = ["json", "language"])]
        frames: bool,
    },
    /// Write a small lesson to start from. It never overwrites a file
    New {
        /// The file to write, such as my-lesson.md
        file: PathBuf,
    },
    /// Report every error in a lesson, and try each goal's solution
    Check {
        /// A built-in lesson's id, a lesson file, a folder of them, a link or an exported figure [default: every built-in lesson]
        lesson: Option<PathBuf>,
    },
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The cause has been printed already.
    #[error("the input has errors")]
    Reported,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("only `export` takes `--stage all`: give a number from 1")]
    AllStages,
    #[error("`--stage {0}` needs a `--step`, as steps have different numbers of stages")]
    StageWithoutStep(usize),
    #[error("cannot read standard input: {0}")]
    StandardInput(io::Error),
    #[error("line {0} is over 1 MiB, which is the limit")]
    LineTooLong(usize),
    #[error("the answer is over {0} bytes, which is the limit")]
    AnswerTooLong(usize),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}\nwith `--no-link`, the page has the words and still figures, and needs no web program")]
    NoLivePage(FileError),
    #[error("{0}\n`vecbook worksheet` prints a lesson's questions, and needs no web program")]
    NoHomeworkFile(FileError),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Deck(#[from] deck::DeckError),
    #[error("cannot use `--set {}`: {cause}", excerpt(.setting))]
    Setting { setting: String, cause: Box<InputError> },
    #[error("cannot use `--set {}`: write it as `v=(3, 2)`", excerpt(.0))]
    SettingWithoutValue(String),
    #[error(transparent)]
    NoLoop(#[from] NoLoop),
    #[error("{0}")]
    LoopStopped(String),
    #[error(transparent)]
    Play(#[from] play::PlayError),
    #[error(transparent)]
    Homework(#[from] HomeworkError),
    #[error("there is no kind of question `{}`: choose from {}", excerpt(.kind), .known.join(", "))]
    UnknownKind { kind: String, known: Vec<String> },
    #[error("there is no rule `{}` to set: {}", excerpt(.rule), homework::rules_to_choose(.known))]
    NoRuleToSet { rule: String, known: Vec<String> },
    #[error("there is no question, rule or lines `{}`: choose from {}", excerpt(.id), .known.join(", "))]
    UnknownTask { id: String, known: Vec<String> },
    #[error("step {step} does not open the lines `{}`", excerpt(.name))]
    NoLinesInStep { step: usize, name: String },
    #[error("the lesson `{0}` has no rules")]
    NoRules(String),
    #[error(transparent)]
    Results(#[from] results::ResultsError),
    #[error("{} is a folder: name one lesson in it", .0.display())]
    SeveralLessons(PathBuf),
    #[error("cannot open the window: {0}\n`vecbook export` and `vecbook show` need no display")]
    Window(#[from] app::WindowError),
}

/// Does what the process's arguments say. The `vecbook` command runs only this function.
pub fn run() -> ExitCode {
    // A shell on Windows leaves `*` for the program to expand. Only `results` does, as elsewhere it may multiply.
    let takes_patterns = std::env::args_os().nth(1).is_some_and(|command| command == "results");
    let arguments = if takes_patterns { Arguments::parse_from(wild::args_os()) } else { Arguments::parse() };
    let out = &mut io::BufWriter::new(io::stdout());
    let done = match arguments.command {
        None => open(arguments.lesson, arguments.step, arguments.present)
            .inspect_err(|failure| app::show_start_error(&failure.to_string())),
        Some(Command::Export(arguments)) => export::run(&arguments, out),
        Some(Command::List { lesson, routes: true, json }) => routes::run(lesson.as_deref(), json, out),
        Some(Command::List { lesson, json, .. }) => list::run(lesson.as_deref(), json, out),
        Some(Command::Show(arguments)) => show::run(&arguments, out),
        Some(Command::Eval { expression, json }) => eval::run(&expression, json, out),
        Some(Command::Worksheet(arguments)) => worksheet::run(&arguments, out),
        Some(Command::Mark(arguments)) => mark::run(&arguments, out),
        Some(Command::Code { selection, frames: true, .. }) => code::print_frames(&selection, out),
        Some(Command::Code { selection, language, json, .. }) => code::run(&selection, language, json, out),
        Some(Command::Homework(arguments)) => homework::run(&arguments, out),
        Some(Command::Results(arguments)) => results::run(&arguments, out),
        Some(Command::Pages { folder }) => pages::run(&folder),
        Some(Command::New { file }) => new(&file, out),
        Some(Command::Check { lesson }) => check::run(lesson.as_deref(), out),
    };
    match out.flush().map_err(Failure::from).and(done) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants. The status still says that the output is not whole.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(Failure::Reported) => {}
        Err(failure) => tell(&format!("error: {failure}\n")),
    }
    ExitCode::FAILURE
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Opens the window. A lesson with errors opens too, so that it can be fixed there.
fn open(target: Option<PathBuf>, step: Option<String>, present: bool) -> Result<(), Failure> {
    let target = target.or_else(|| step.as_ref().and(LessonFile::built_in().next()).map(|first| first.id.into()));
    let (lesson, step) = match target {
        Some(path) if Homework::is_link_to_one(&path.to_string_lossy()) && !path.exists() => {
            (Some(OpenRequest::Link(path.to_string_lossy().into())), None)
        }
        Some(path) if RawFile::read(&path).is_ok_and(|file| file.holds_results()) => {
            (Some(OpenRequest::Path(path)), None)
        }
        Some(path) => {
            let (path, step) = select::following_a_move(path, step);
            let mut files = LessonFile::find(&path)?;
            if let (1, Some(Err(why))) = (files.len(), files.next()) {
                return Err(why.into());
            }
            let step = step.map(|step| select::lessons(Some(&path))?[0].find_step(&step).map_err(Failure::from));
            let url = path.to_str().filter(|text| Link::is_one(text)).map(String::from);
            (Some(url.map_or(OpenRequest::Path(path), OpenRequest::Link)), step.transpose()?)
        }
        None => (None, None),
    };
    Ok(app::open(Start { lesson, step, present, ..Start::default() })?)
}

fn new(path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    // The `.2` of `Lesson 1.2` is no extension.
    let has_extension = path.extension().is_some_and(|end| end.to_string_lossy().starts_with(char::is_alphabetic));
    let path = if has_extension { path.into() } else { path.with_added_extension("md") };
    files::write_new(&path, plain_text(STARTER).as_bytes())?;
    Ok(writeln!(out, "{}", path.display())?)
}

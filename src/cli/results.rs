//! `vecbook results`

use std::cmp::Reverse;
use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::{Failure, select, tell};
use crate::diagnostic::excerpt;
use crate::files;
use crate::files::RawFile;
use crate::homework::{Class, Columns, HomeworkRecord, Inbox, MAX_HOMEWORKS, MAX_RESULTS, Marker, Refusal, Separator};
use crate::lesson::Lesson;
use crate::locale::{Locale, Message};

#[derive(clap::Args)]
pub struct Arguments {
    /// Text files, saved mail or saved classes that hold the results, or folders of them
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The file to write in place of printing: .csv for one homework's table, or .json for the whole class
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The homework to make a table of [default: the one with the most students]
    #[arg(long)]
    title: Option<String>,
    /// A lesson file of your own that the homework came from, to judge the students' rules and working by. It can be given several times
    #[arg(long, value_name = "FILE")]
    lesson: Vec<PathBuf>,
    /// What stands between the cells [default: a comma when printing; in a file, what Excel expects on this system]
    #[arg(long, value_parser = ["comma", "semicolon"])]
    separator: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ResultsError {
    #[error("no result could be read")]
    NoResults,
    #[error("no result is for a homework called `{}`: choose from {}", excerpt(.title), .known.join(", "))]
    UnknownTitle { title: String, known: Vec<String> },
    #[error(
        "a class has up to {MAX_RESULTS} results and {MAX_HOMEWORKS} homeworks, which are the limits, and {0} more were given"
    )]
    ClassIsFull(usize),
    #[error("{0}")]
    PastLimit(String),
    #[error("cannot write {}: its name must end in .csv or .json", .0.display())]
    Format(PathBuf),
}

/// Writes the table. Whatever does not count gets a warning, and the rest still does. Past a limit, nothing is written.
pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    if let Some(path) = arguments.output.as_ref().filter(|path| !files::has_extension(path, &["csv", "json"])) {
        return Err(ResultsError::Format(path.clone()).into());
    }
    let class = read_class(&arguments.files)?;
    let lessons = arguments.lesson.iter().map(|path| select::lesson(path).map(Arc::new));
    let lessons: Vec<Arc<Lesson>> = lessons.collect::<Result<_, _>>()?;
    let table = |columns, has_decimal_comma| -> Result<Vec<u8>, ResultsError> {
        let record = choose(&class, arguments)?;
        warn_of_missing_rules(record, &lessons);
        let marker = record.marker(&lessons);
        warn_of_unchecked_working(record, &marker);
        Ok(record.csv(&marker, columns, Separator::for_decimal_comma(has_decimal_comma), Locale::English))
    };
    let chosen = arguments.separator.as_ref().map(|name| name == "semicolon");
    let Some(path) = &arguments.output else {
        return Ok(out.write_all(&table(Columns::Marks, chosen.unwrap_or(false))?)?);
    };
    let bytes = if files::has_extension(path, &["json"]) {
        let marker_of = |record: &HomeworkRecord| {
            warn_of_missing_rules(record, &lessons);
            let marker = record.marker(&lessons);
            warn_of_unchecked_working(record, &marker);
            Rc::new(marker)
        };
        class.write_with_marks(marker_of).into_bytes()
    } else {
        table(Columns::MarksAndResult, chosen.unwrap_or_else(files::system_has_decimal_comma))?
    };
    files::write_all(path, false, &[bytes])?;
    Ok(writeln!(out, "{}", path.display())?)
}

fn read_class(paths: &[PathBuf]) -> Result<Class, ResultsError> {
    let mut inbox = Inbox::default();
    for path in paths {
        RawFile::read_each(path, &mut |file| match file {
            Ok(file) => inbox.read(&file.name, &file.bytes, Locale::English),
            Err(why) => inbox.refuse_file(why.to_string()),
        });
    }
    let sentence = |refusal: &Refusal| refusal.sentence(Locale::English);
    if let Some(refusal) = inbox.refusals.iter().find(|refusal| refusal.is_past_a_limit()) {
        return Err(ResultsError::PastLimit(sentence(refusal)));
    }
    inbox.refusals.iter().for_each(|refusal| warn(&sentence(refusal)));
    let mut class = Class::default();
    match class.add(&inbox.additions) {
        0 if class.homeworks().is_empty() => Err(ResultsError::NoResults),
        0 => Ok(class),
        left_out => Err(ResultsError::ClassIsFull(left_out)),
    }
}

/// Chooses the table's homework, and warns of the results that it leaves out and of the names that have several.
fn choose<'a>(class: &'a Class, arguments: &Arguments) -> Result<&'a HomeworkRecord, ResultsError> {
    let is_wanted =
        |record: &&HomeworkRecord| arguments.title.as_ref().is_none_or(|title| *title == record.outline.title);
    let wanted = || class.homeworks().iter().filter(is_wanted);
    let chosen = wanted().min_by_key(|record| Reverse(record.students().len())).ok_or_else(|| {
        let known = class.homeworks().iter().map(|record| format!("`{}`", excerpt(&record.outline.title))).collect();
        ResultsError::UnknownTitle { title: arguments.title.clone().unwrap_or_default(), known }
    })?;
    for result in wanted().filter(|record| record.outline != chosen.outline).flat_map(HomeworkRecord::results) {
        let (name, title) = (&result.name, &result.outline.title);
        warn(&format!("{name}: this result is for another homework, which is called “{title}”."));
    }
    for student in chosen.students().iter().filter(|student| student.results().len() > 1) {
        let (name, count) = (student.name(), student.results().len());
        warn(&format!("{name}: {count} results have this name, and their first tries differ. Each has a row."));
    }
    Ok(chosen)
}

fn warn_of_missing_rules(record: &HomeworkRecord, lessons: &[Arc<Lesson>]) {
    for index in record.outline.rule_indices().filter(|&index| record.source_of(index, lessons).is_none()) {
        let kind = record.outline.kind(index);
        let (rule, lesson) = (excerpt(&kind.question), excerpt(&kind.lesson));
        warn(&format!("the rule `{rule}` is not marked: give the file of the lesson `{lesson}` with --lesson."));
    }
}

fn warn_of_unchecked_working(record: &HomeworkRecord, marker: &Marker) {
    let summary = record.working_summary(marker);
    for lesson in summary.missing_lessons.iter().map(|id| excerpt(id)) {
        warn(&format!(
            "some working is marked as the students' own copies marked it. To check it again, give with --lesson the \
             file of the lesson `{lesson}`, as it was when the homework was set."
        ));
    }
    if summary.left_out > 0 {
        warn(&Locale::English.say_with(Message::WorkingsWereLeftOut, [("count", summary.left_out.into())]));
    }
}

/// A name is a student's own text, so it may not send control characters to the terminal.
fn warn(sentence: &str) {
    tell(&format!("warning: {}\n", sentence.replace(char::is_control, " ")));
}

//! `vecbook homework`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Failure, select};
use crate::export::{ExportError, homework_file};
use crate::expr::NotationChoice;
use crate::files;
use crate::homework::{Homework, SourceQuestion, Task};
use crate::lesson::Lesson;

#[derive(clap::Args)]
pub struct Arguments {
    /// Built-in lessons' ids, or lesson files
    #[arg(required = true)]
    lessons: Vec<PathBuf>,
    /// The kinds of question, by id, with commas between them [default: all, unless --rules is given]
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    kinds: Vec<String>,
    /// The rules that each student writes, by name, with commas between them. Each is asked once, after the other questions
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    rules: Vec<String>,
    /// How many questions each student gets
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,
    /// What the students see it as [default: the first lesson's title]
    #[arg(long)]
    title: Option<String>,
    /// Another seed makes another homework, with other numbers
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// How vectors and numbers are written for the students, as in "columns, bold, decimal comma". What a lesson states comes first
    #[arg(long, value_name = "CHOICES", value_delimiter = ',')]
    notation: Vec<NotationChoice>,
    /// The file to write: .html for a web page, or .zip for SCORM 1.2
    #[arg(short, long, value_name = "FILE", required_unless_present = "site", conflicts_with = "site")]
    output: Option<PathBuf>,
    /// Print a link to the site at this address, in place of writing a file
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    if arguments.output.is_some() {
        files::check_web_program().map_err(Failure::NoHomeworkFile)?;
    }
    let lessons = arguments.lessons.iter().map(|target| select::lesson(target).map(Arc::new));
    let lessons: Vec<Arc<Lesson>> = lessons.collect::<Result<_, _>>()?;
    let title = arguments.title.as_ref().unwrap_or(&lessons[0].title);
    let homework = Homework::new(title, arguments.seed, arguments.count, &sources(&lessons, arguments)?)?;
    let homework = homework.with_notation(arguments.notation.iter().copied());
    let Some(path) = &arguments.output else {
        let site = arguments.site.as_deref().and_then(|site| site.split('#').next()).unwrap_or_default();
        return Ok(writeln!(out, "{site}{}", homework.write().map_err(ExportError::Link)?)?);
    };
    files::write_all(path, false, &[homework_file(&homework, lessons[0].locale, &files::web_program()?, path)?])?;
    Ok(writeln!(out, "{}", path.display())?)
}

fn sources(
    lessons: &[Arc<Lesson>],
    Arguments { kinds, rules, .. }: &Arguments,
) -> Result<Vec<SourceQuestion>, Failure> {
    let mut all = Vec::new();
    for lesson in lessons {
        if lesson.questions.is_empty() && rules.is_empty() {
            return Err(ExportError::NoQuestions { lesson: lesson.id.clone() }.into());
        }
        all.extend(Task::all_in(lesson).map(|task| (lesson.clone(), task)));
    }
    let names = |of_rules: bool| -> Vec<String> {
        let sources = all.iter().filter(|(_, task)| task.is_a_rule() == of_rules);
        sources.map(|(lesson, task)| task.name(lesson).into()).collect()
    };
    let (known_kinds, known_rules) = (names(false), names(true));
    if let Some(kind) = kinds.iter().find(|kind| !known_kinds.contains(kind)) {
        return Err(Failure::UnknownKind { kind: kind.clone(), known: known_kinds });
    } else if let Some(rule) = rules.iter().find(|rule| !known_rules.contains(rule)) {
        return Err(Failure::NoRuleToSet { rule: rule.clone(), known: known_rules });
    }
    let kinds = if kinds.is_empty() && rules.is_empty() { &known_kinds } else { kinds };
    all.retain(|(lesson, task)| {
        if task.is_a_rule() { rules } else { kinds }.iter().any(|name| name == task.name(lesson))
    });
    Ok(all)
}

/// The advice for a rule's name that is not one of those `known`.
pub(super) fn rules_to_choose(known: &[String]) -> String {
    if known.is_empty() {
        "these lessons have none with a `start`".into()
    } else {
        format!("choose from {}", known.join(", "))
    }
}

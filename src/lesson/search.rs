//! Finding steps by the words and the formulas in them.

use super::{Budget, Inputs, Lesson};
use crate::expr::Notation;

/// How many characters are shown on each side of what was found.
const CONTEXT: usize = 45;

/// The searchable text of one lesson.
pub struct SearchIndex(Vec<Entry>);

/// One stage.
struct Entry {
    step: usize,
    stage: usize,
    /// The step's title. A first step has the lesson's title too.
    title: String,
    /// Its sentences and its formulas, as they read.
    lines: Vec<String>,
    /// The title and the lines as they are compared.
    plain: String,
}

pub struct Found {
    pub step: usize,
    pub stage: usize,
    /// The words round the match. There are none if the step's title matches.
    pub excerpt: Option<String>,
}

impl SearchIndex {
    pub fn new(lesson: &Lesson) -> Self {
        let mut budget = Budget::WHOLE;
        let mut entries = Vec::new();
        for (step, written) in lesson.steps.iter().enumerate() {
            for (stage, own) in written.stages.iter().enumerate() {
                let mut lines = Vec::new();
                if let Some(shown) =
                    budget.evaluate(lesson, step, &Inputs::at_stage(stage), lesson.notation(Notation::DEFAULT))
                {
                    lines.extend(shown.prose.iter().map(|paragraph| paragraph.to_string()));
                    lines.extend(shown.asking.iter().map(|asking| asking.question.to_string()));
                    lines.extend(shown.own_goals().iter().map(|goal| goal.text.to_string()));
                    lines.extend(shown.workings.iter().map(ToString::to_string));
                }
                lines.extend(own.works.iter().map(|work| work.formula.to_string()));
                let title =
                    if step == 0 { format!("{}\n{}", lesson.title, written.title) } else { written.title.clone() };
                let plain = plain(&format!("{title}\n{}", lines.join("\n")));
                entries.push(Entry { step, stage, title, lines, plain });
            }
        }
        Self(entries)
    }

    /// Each step that has a stage with all the words of the query, at the first such stage.
    pub fn find(&self, query: &str) -> Vec<Found> {
        let words: Vec<String> = query.split_whitespace().map(plain).filter(|word| !word.is_empty()).collect();
        let has_all = |text: &str| !words.is_empty() && words.iter().all(|word| text.contains(word));
        let mut found: Vec<Found> = Vec::new();
        for entry in self.0.iter().filter(|entry| has_all(&entry.plain)) {
            if found.last().is_none_or(|last| last.step != entry.step) {
                let matches = |line: &&String| words.iter().filter(|word| plain(line).contains(*word)).count();
                let line = entry.lines.iter().rev().max_by_key(matches).filter(|_| !has_all(&plain(&entry.title)));
                found.push(Found {
                    step: entry.step,
                    stage: entry.stage,
                    excerpt: line.map(|line| excerpt(line, &words)),
                });
            }
        }
        found
    }
}

/// Text in lower case with no spaces, with a keyboard's signs for a book's and without the marks over letters.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.to_lowercase().chars() {
        match letter {
            '−' | '–' => plain.push('-'),
            '·' | '⋅' | '*' => plain.push('.'),
            '²' => plain.push_str("^2"),
            'θ' => plain.push_str("theta"),
            'π' => plain.push_str("pi"),
            '√' => plain.push_str("sqrt"),
            ' ' | '\u{300}'..='\u{36f}' | '\u{20d7}' => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// The part of a line that is round the first of the words.
fn excerpt(line: &str, words: &[String]) -> String {
    let pieces: Vec<&str> = line.split_inclusive(' ').collect();
    let hit = pieces.iter().position(|piece| words.iter().any(|word| plain(piece).contains(word))).unwrap_or(0);
    let length = |pieces: &[&str]| pieces.iter().map(|piece| piece.chars().count()).sum::<usize>();
    let first = (0..=hit).find(|&first| length(&pieces[first..hit]) <= CONTEXT).unwrap_or(hit);
    let end = (hit + 1..=pieces.len())
        .take_while(|&end| length(&pieces[first..end]) <= 3 * CONTEXT)
        .last()
        .unwrap_or(pieces.len());
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(first > 0), pieces[first..end].concat().trim_end(), dots(end < pieces.len()))
}

//! A deck is a lesson of the user's own in which each step is a slide: a title, a line of text, and a figure.
//!
//! Each slide starts a `new figure` and has its rules as functions of its own, so no slide depends on another.

mod fixed_marks;
mod question;
mod slide;
#[cfg(test)]
mod tests;
mod titles;
mod words;

use super::extract::{front_matter, title_entry};
use super::{BoardError, with_edits};
use crate::diagnostic::{Diagnostic, Span};
use crate::lesson::{Lesson, StepSequence};
use crate::locale::Message;
pub use slide::{ShownFigure, Slide};

/// The id of the one step that a deck has while it has no slides.
const NO_SLIDES: &str = "no-slides";

/// Why a slide cannot be made or changed.
pub type SlideError = BoardError;

#[derive(Clone, Copy)]
pub struct Deck<'a>(pub &'a Lesson);

impl Lesson {
    pub fn as_deck(&self) -> Option<Deck<'_>> {
        self.deck.then_some(Deck(self))
    }
}

impl<'a> Deck<'a> {
    /// The text of a deck with no slides, in the language and the notation of the steps that it is `like`.
    pub fn blank(title: &str, like: &StepSequence) -> String {
        front_matter(title, like.locale, &like.notation_choices, Some("deck")) + &no_slides(like)
    }

    pub fn slide_count(self) -> usize {
        if matches!(&self.0.steps[..], [only] if only.id == NO_SLIDES && !only.has_figure) {
            0
        } else {
            self.0.steps.len()
        }
    }

    /// A slide's title, as it is typed.
    pub fn title(self, slide: usize) -> String {
        let heading = self.0.text(&self.0.steps[slide].heading).trim().trim_start_matches('#');
        words::from_markdown(heading.rsplit_once("{#").map_or(heading, |(title, _)| title))
    }

    /// A slide's line of text, as it is typed.
    pub fn line(self, slide: usize) -> String {
        words::from_markdown(self.0.text(&self.line_span(slide)))
    }

    /// The text of a slide's figure, which is all that follows its line of text.
    pub fn figure_text(self, slide: usize) -> &'a str {
        &self.0.source[self.line_span(slide).end..self.span(slide).end]
    }

    /// Adds slides at the end. A title that is taken gets a number.
    pub fn with_slides(self, new: &[Slide]) -> Result<Lesson, Diagnostic> {
        let (mut texts, mut titles) = (self.slide_texts(), self.titles());
        for (slide, id) in new.iter().zip(self.free_ids()) {
            let title = titles::distinct(&slide.title, &titles);
            texts.push(heading(&title, &id) + &paragraphs(&slide.paragraphs) + &slide.blocks);
            titles.push(title);
        }
        self.with_texts(&texts)
    }

    /// Moves a slide so that it has the index `to`.
    pub fn moved(self, from: usize, to: usize) -> Result<Lesson, Diagnostic> {
        let mut texts = self.slide_texts();
        let moved = texts.remove(from);
        texts.insert(to.min(texts.len()), moved);
        self.with_texts(&texts)
    }

    /// Puts a copy of a slide after it.
    pub fn copied(self, slide: usize) -> Result<Lesson, Diagnostic> {
        let mut texts = self.slide_texts();
        let (title, id) = (titles::distinct(&self.title(slide), &self.titles()), self.free_ids().next());
        let body = self.without_shared_blocks(self.0.steps[slide].heading.end..self.span(slide).end);
        texts.insert(slide + 1, heading(&title, &id.unwrap_or_default()) + &body);
        self.with_texts(&texts)
    }

    pub fn without(self, slide: usize) -> Result<Lesson, Diagnostic> {
        let mut texts = self.slide_texts();
        texts.remove(slide);
        self.with_texts(&texts)
    }

    pub fn with_title(self, slide: usize, typed: &str) -> Result<Lesson, Diagnostic> {
        let step = &self.0.steps[slide];
        self.0.edited(vec![(step.heading.clone(), heading(typed, &step.id))])
    }

    pub fn with_line(self, slide: usize, typed: &str) -> Result<Lesson, Diagnostic> {
        self.0.edited(vec![(self.line_span(slide), paragraphs(&[typed.into()]))])
    }

    /// Gives a slide the figure of another. Its title and its line of text stay.
    pub fn with_figure(self, slide: usize, other: &Slide) -> Result<Lesson, Diagnostic> {
        let mut texts = self.slide_texts();
        texts[slide] = self.0.source[self.span(slide).start..self.line_span(slide).end].to_owned() + &other.blocks;
        self.with_texts(&texts)
    }

    /// Gives the whole deck a title.
    pub fn renamed(self, title: &str) -> Result<Lesson, Diagnostic> {
        let front = &self.0.source[..self.0.front_matter_length];
        let line_end = |from: usize| front[from..].find('\n').map_or(front.len(), |length| from + length);
        let after_rule = line_end(front.find("---").unwrap_or(0));
        let old = front.find("\ntitle:").map_or(after_rule..after_rule, |start| start..line_end(start + 1));
        let title = title.replace(|c: char| c.is_control() || c == '\\', " ");
        self.0.edited(vec![(old, format!("\n{}", title_entry(title.trim())))])
    }

    fn titles(self) -> Vec<String> {
        (0..self.slide_count()).map(|slide| self.title(slide)).collect()
    }

    /// Ids that come after all that the slides have.
    fn free_ids(self) -> impl Iterator<Item = String> {
        let numbers = self.0.steps.iter().filter_map(|step| step.id.strip_prefix("slide-")?.parse::<u32>().ok());
        (u64::from(numbers.max().unwrap_or(0)) + 1..).map(|number| format!("slide-{number}"))
    }

    /// From a slide's heading to the next one's.
    fn span(self, slide: usize) -> Span {
        let end = self.0.steps.get(slide + 1).map_or(self.0.source.len(), |next| next.heading.start);
        self.0.steps[slide].heading.start..end
    }

    /// All that is between a slide's heading and its first fenced block.
    fn line_span(self, slide: usize) -> Span {
        let (start, end) = (self.0.steps[slide].heading.end, self.span(slide).end);
        let is_words = |line: &&str| !["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
        let lines = self.0.source[start..end].split_inclusive('\n').take_while(is_words);
        start..start + lines.map(str::len).sum::<usize>()
    }

    /// The blocks that belong to the whole lesson, wherever they are written.
    fn shared_blocks(self) -> Vec<Span> {
        let lesson = self.0;
        let mut blocks: Vec<Span> = lesson.questions.iter().map(|question| question.extent.clone()).collect();
        blocks.extend(lesson.own_rules().map(|rule| rule.extent.clone()));
        blocks.extend(lesson.lines.iter().map(|lines| lines.extent.clone()));
        blocks.extend(lesson.routes.iter().map(|route| route.extent.clone()));
        blocks.retain(|block| block.start >= self.span(0).start);
        blocks
    }

    fn without_shared_blocks(self, part: Span) -> String {
        let inside = self.shared_blocks().into_iter().filter(|it| part.start <= it.start && it.end <= part.end);
        let removals = inside.map(|block| (block.start - part.start..block.end - part.start, String::new()));
        with_edits(self.0.text(&part), removals.collect())
    }

    fn slide_texts(self) -> Vec<String> {
        (0..self.slide_count()).map(|slide| self.without_shared_blocks(self.span(slide))).collect()
    }

    /// The deck with these slides in place of its own, and its shared blocks after them.
    fn with_texts(self, slides: &[String]) -> Result<Lesson, Diagnostic> {
        let mut parts = vec![&self.0.source[..self.span(0).start]];
        let placeholder = slides.is_empty().then(|| no_slides(self.0));
        parts.extend(slides.iter().chain(&placeholder).map(String::as_str));
        parts.extend(self.shared_blocks().iter().map(|block| self.0.text(block)));
        let parts: Vec<&str> = parts.into_iter().map(str::trim).collect();
        self.0.with_text(parts.join("\n\n") + "\n")
    }
}

fn heading(title: &str, id: &str) -> String {
    format!("## {} {{#{id}}}\n", words::to_markdown(title))
}

/// What goes between a heading and a block.
fn paragraphs(typed: &[String]) -> String {
    let lines = typed.iter().map(|line| words::to_markdown(line)).filter(|line| !line.is_empty());
    lines.fold("\n".into(), |text, line| text + &line + "\n\n")
}

fn no_slides(deck: &StepSequence) -> String {
    let [title, help] = [Message::NoSlidesYet, Message::HowToAddSlides].map(|message| deck.locale.say(message));
    format!("\n{}\n{help}\n", heading(title, NO_SLIDES))
}

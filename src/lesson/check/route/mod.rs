//! Reads the `route` blocks. A line is `title "…"`, `about "…"`, `section "…"`, or items that commas or spaces divide.

mod outline;
#[cfg(test)]
mod tests;

use super::MAX_DIAGNOSTICS;
use crate::diagnostic::{Diagnostic, Span, excerpt};
use crate::lesson::route::{Route, Stop};
use crate::syntax::markdown::{NamedBlock, with_its_line};
pub use outline::LessonOutline;
use outline::{BUILT_IN_OUTLINES, built_in_outline};

const MAX_ROUTES: usize = 10;
const MAX_STOPS: usize = 300;
/// The longest title or section heading, and the longest `about`, in characters.
const MAX_HEADING: usize = 60;
const MAX_ABOUT: usize = 200;
/// The item that stands for a lesson's practice, unless the lesson has a step with this id.
const PRACTICE: &str = "practice";
const TEXT_KEYWORDS: [&str; 3] = ["title", "about", "section"];

/// Reads the routes of the lesson whose outline is `own`, and adds the spans of their comments to `comments`.
pub fn read_all(
    source: &str,
    blocks: &[NamedBlock],
    own: &LessonOutline,
    comments: &mut Vec<Span>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Route> {
    let mut routes: Vec<Route> = Vec::new();
    for block in blocks.iter().take(MAX_ROUTES) {
        let at_heading = |message| Diagnostic::new(block.heading.clone(), message);
        if routes.iter().any(|earlier| earlier.id == block.id) {
            diagnostics
                .push(at_heading("an earlier route has this id").hint("give it one of its own, as in ```route week-2"));
        }
        let route = Route {
            id: block.id.clone(),
            title: String::new(),
            about: String::new(),
            sections: Vec::new(),
            stops: Vec::new(),
            extent: block.extent.clone(),
        };
        let errors_before = diagnostics.len();
        let mut reader = RouteReader { source, own, route, comments, diagnostics };
        for line in block.parts.iter().flat_map(|part| source[part.clone()].lines()) {
            reader.read_line(line.trim_start_matches(|c: char| c == '>' || c.is_whitespace()));
        }
        let route = reader.route;
        if route.stops.is_empty() && diagnostics.len() == errors_before {
            diagnostics.push(at_heading("this route has no steps").hint("add a line such as `vectors/adding`"));
        } else if route.stops.len() > MAX_STOPS {
            let message = "this route has more than 300 steps, which is the limit";
            diagnostics.push(at_heading(message).hint("split it into several routes"));
        }
        routes.push(route);
    }
    diagnostics.extend(blocks.get(MAX_ROUTES).map(|extra| {
        Diagnostic::new(extra.heading.clone(), "this lesson has more than 10 routes, which is the limit")
            .hint("split it into several files")
    }));
    routes
}

struct RouteReader<'a> {
    source: &'a str,
    own: &'a LessonOutline,
    route: Route,
    comments: &'a mut Vec<Span>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

/// A lesson, with the id of one of its steps, or with `None` for its practice.
type Page<'a> = (&'a LessonOutline, Option<&'a str>);

impl<'a> RouteReader<'a> {
    /// The span of a `part`, which must be a slice of the source.
    fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        start..start + part.len()
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS / 2 || (diagnostic.is_error() && self.has_room()) {
            self.diagnostics.push(diagnostic);
        }
    }

    fn has_room(&self) -> bool {
        self.diagnostics.len() < MAX_DIAGNOSTICS
    }

    fn read_line(&mut self, line: &'a str) {
        let is_quote = |c: char| "\"“”".contains(c);
        if let Some(quote) = line.find(|c| is_quote(c) || c == '#').filter(|&at| !line[at..].starts_with('#')) {
            let (keyword, rest) = line.split_at(quote);
            if let Err(diagnostic) = self.read_text(keyword.trim_end(), rest) {
                self.report(diagnostic);
            }
            return;
        }
        let items = self.without_comment(line);
        for item in items.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty()) {
            if !self.has_room() || self.route.stops.len() > MAX_STOPS {
                return;
            }
            match self.pages_of(item) {
                Ok(pages) => self.add(item, pages),
                Err(_) if TEXT_KEYWORDS.contains(&item) => {
                    let diagnostic = Diagnostic::new(self.span(items), "these words need quotation marks");
                    return self.report(diagnostic.hint(format!("write `{item} \"…\"`")));
                }
                Err(diagnostic) => self.report(diagnostic),
            }
        }
    }

    /// Notes the comment that ends some text, and returns what comes before it.
    fn without_comment(&mut self, text: &'a str) -> &'a str {
        let Some((before, _)) = text.split_once('#') else { return text };
        let before = before.trim_end();
        self.comments.push(with_its_line(self.source, self.span(&text[before.len()..])));
        before
    }

    /// Reads a `title`, an `about` or a `section`. `quoted` is the rest of the line, from its first quotation mark.
    fn read_text(&mut self, keyword: &str, quoted: &'a str) -> Result<(), Diagnostic> {
        let place = self.span(quoted);
        let closing = if quoted.starts_with('"') { '"' } else { '”' };
        let Some((text, after)) = quoted[quoted.ceil_char_boundary(1)..].split_once(closing) else {
            return Err(Diagnostic::new(place, "this quotation is never closed").hint("end it on the same line"));
        };
        let extra = self.without_comment(after).trim();
        if !extra.is_empty() {
            let diagnostic = Diagnostic::new(self.span(extra), "nothing can follow the quotation");
            return Err(diagnostic.hint("start a new line"));
        }
        let (word, text) = (keyword.to_lowercase(), text.trim().replace(char::is_control, " "));
        let limit = if word == "about" { MAX_ABOUT } else { MAX_HEADING };
        match word.as_str() {
            _ if text.is_empty() => return Err(Diagnostic::new(place, "this quotation is empty")),
            _ if text.chars().count() > limit => {
                return Err(Diagnostic::new(place, format!("this is over {limit} characters, which is the limit")));
            }
            "title" => self.route.title = text,
            "about" => self.route.about = text,
            "section" => self.route.sections.push(text),
            _ => {
                let diagnostic = Diagnostic::new(self.span(keyword).start..place.end, "a route has no such line");
                return Err(diagnostic.suggest(keyword, TEXT_KEYWORDS, "start it with `title`, `about` or `section`"));
            }
        }
        Ok(())
    }

    /// What an item stands for. The lesson's own steps come before the built-in lessons.
    fn pages_of(&self, item: &'a str) -> Result<Vec<Page<'a>>, Diagnostic> {
        let lesson_ids = || BUILT_IN_OUTLINES.iter().filter_map(|outline| outline.id);
        let Some((lesson_id, step_id)) = item.split_once('/') else {
            if let Some(page) = self.page_in(self.own, item) {
                return Ok(vec![page]);
            }
            let lesson = built_in_outline(item).ok_or_else(|| {
                let message = format!("`{}` is neither a step of this file nor a built-in lesson", excerpt(item));
                let known = self.own.steps.iter().map(String::as_str).chain(lesson_ids().map(|id| -> &str { id }));
                let otherwise = "write a built-in step as `vectors/adding`, and see `vecbook list` for the ids";
                Diagnostic::new(self.span(item), message).suggest(item, known, otherwise)
            })?;
            let steps = lesson.steps.iter().map(|step| (lesson, Some(step.as_str())));
            return Ok(steps.chain(lesson.has_practice.then_some((lesson, None))).collect());
        };
        let lesson = built_in_outline(lesson_id).ok_or_else(|| {
            let message = format!("there is no built-in lesson `{}`", excerpt(lesson_id));
            let otherwise = format!("the lessons are {}", lesson_ids().collect::<Vec<_>>().join(", "));
            Diagnostic::new(self.span(item), message).suggest(lesson_id, lesson_ids(), otherwise)
        })?;
        let page = self.page_in(lesson, step_id).ok_or_else(|| {
            let message = format!("`{lesson_id}` has no step `{}`", excerpt(step_id));
            let known = lesson.steps.iter().map(String::as_str).chain(lesson.has_practice.then_some(PRACTICE));
            let otherwise = format!("its steps are {}", lesson.steps.join(", "));
            Diagnostic::new(self.span(item), message).suggest(step_id, known, otherwise)
        })?;
        Ok(vec![page])
    }

    /// The step or the practice that an id leads to. The id of a step that has moved leads to its new place.
    fn page_in(&self, lesson: &'a LessonOutline, id: &str) -> Option<Page<'a>> {
        let step_in = |lesson: &'a LessonOutline, id: &str| {
            lesson.steps.iter().find(|step| *step == id).map(|step| (lesson, Some(step.as_str())))
        };
        let moved = || {
            let moved = lesson.moved.iter().find(|moved| moved.old_id == id)?;
            step_in(moved.lesson.as_deref().map_or(Some(lesson), |id| built_in_outline(id))?, &moved.step)
        };
        step_in(lesson, id).or_else(moved).or((id == PRACTICE && lesson.has_practice).then_some((lesson, None)))
    }

    /// Adds the pages that are not on the route yet.
    fn add(&mut self, item: &str, pages: Vec<Page<'_>>) {
        let Route { sections, stops, .. } = &mut self.route;
        if sections.is_empty() {
            sections.push(String::new());
        }
        let count = stops.len();
        for (lesson, step) in pages {
            if !stops.iter().any(|stop| stop.lesson == lesson.id && stop.step.as_deref() == step) {
                stops.push(Stop { lesson: lesson.id, step: step.map(String::from), section: sections.len() - 1 });
            }
        }
        if stops.len() == count {
            let diagnostic = Diagnostic::new(self.span(item), "this is on the route already, so it is left out here");
            self.report(diagnostic.warning());
        }
    }
}

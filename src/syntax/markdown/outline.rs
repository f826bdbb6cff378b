//! Which heading is the lesson's title, which ones start steps, and the id of each step.

use std::collections::HashSet;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag};

use super::Section;
use crate::diagnostic::{Diagnostic, Span};

/// What the levels of heading mean in one file.
#[derive(Default)]
pub struct Outline {
    /// The first `#` is the title, whatever the front matter says.
    pub has_one_title: bool,
    has_second_level: bool,
    first_levels: usize,
    /// Where the first heading starts, if it is a `#`.
    opening_heading: Option<usize>,
    /// Whether the only `#` comes after another heading, and starts a step there.
    has_one_late_step: bool,
}

impl Outline {
    pub fn of(events: &[(Event<'_>, Span)]) -> Self {
        let count = |wanted| {
            events
                .iter()
                .filter(|(event, _)| matches!(event, Event::Start(Tag::Heading { level, .. }) if *level == wanted))
                .count()
        };
        let (first_levels, has_second_level) = (count(HeadingLevel::H1), count(HeadingLevel::H2) > 0);
        let level_of =
            |event: &Event<'_>| if let Event::Start(Tag::Heading { level, .. }) = event { Some(*level) } else { None };
        let is_first_level = |event: &Event<'_>| level_of(event) == Some(HeadingLevel::H1);
        let first = events.iter().find(|(event, _)| level_of(event).is_some());
        let opening_heading = first.filter(|(event, _)| is_first_level(event)).map(|(_, span)| span.start);
        // A scene under it goes on with the step above, whose stages a new step would break up.
        let mut under = events
            .iter()
            .skip_while(|(event, _)| !is_first_level(event))
            .skip(1)
            .take_while(|(event, _)| level_of(event) != Some(HeadingLevel::H2));
        let has_a_scene = under.any(|(event, _)| {
            matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if info.trim().eq_ignore_ascii_case("scene"))
        });
        Self {
            has_one_title: first_levels == 1 && has_second_level && opening_heading.is_some(),
            has_second_level,
            first_levels,
            opening_heading,
            has_one_late_step: opening_heading.is_none() && !has_a_scene,
        }
    }

    /// Whether the heading that is here may give the lesson its title.
    pub fn opens_the_file(&self, heading: &Span) -> bool {
        self.opening_heading == Some(heading.start)
    }

    /// A `##` always does. So does each of several `#`, or one that comes late, and in a file with neither, a `###`.
    pub fn starts_a_step(&self, level: HeadingLevel) -> bool {
        match level {
            HeadingLevel::H1 => self.first_levels > 1 || self.has_one_late_step,
            HeadingLevel::H2 => true,
            HeadingLevel::H3 => self.first_levels <= 1 && !self.has_second_level,
            _ => false,
        }
    }
}

/// A step with no `{#id}` is named after its heading. One that repeats a heading gets a number after that.
pub fn give_ids(sections: &mut [Section], diagnostics: &mut Vec<Diagnostic>) {
    let mut taken = HashSet::new();
    let mut repeats = Vec::new();
    for (index, section) in sections.iter_mut().enumerate() {
        let is_stated = !section.id.is_empty();
        if !is_stated {
            section.id = section.slug.take().unwrap_or_else(|| format!("step-{}", index + 1));
        }
        if taken.insert(section.id.clone()) {
            continue;
        } else if is_stated {
            let diagnostic =
                Diagnostic::new(section.heading.clone(), format!("an earlier step also has the id `{}`", section.id));
            diagnostics.push(diagnostic.hint("end this heading with an id of its own, such as `{#second-try}`"));
        } else {
            repeats.push(section);
        }
    }
    for section in repeats {
        let mut numbered = (2..).map(|number| format!("{}-{number}", section.id));
        section.id = numbered.find(|id| taken.insert(id.clone())).unwrap_or_default();
    }
}

pub fn slug(title: &str) -> Option<String> {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}

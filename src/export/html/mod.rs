//! Web pages: the site's own, a file that holds the whole program, and the code that embeds the site in another page.

mod article;
mod mathml;
mod scorm;
mod site;
mod template;
#[cfg(test)]
mod tests;
mod text;

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::ExportError;
use super::formats::escape;
use crate::expr::Notation;
use crate::homework::Homework;
use crate::lesson::{Inputs, Lesson};
use crate::link::Portion;
use crate::locale::{Locale, Message};
use crate::typeset::Typesetter;
use article::ArticleWriter;
use template::{PageTemplate, StartOptions};

pub use site::site_pages;
pub use template::WebProgram;

/// A portion of a lesson, as the reader has it.
pub struct SharedLesson<'a> {
    pub lesson: &'a Lesson,
    pub step: usize,
    pub inputs: &'a Inputs,
    pub portion: Portion,
    pub notation: Notation,
    /// How many of the stage's answers are showing, if answers are hidden.
    pub revealed: Option<usize>,
}

/// Whether a file's name asks for a web page.
pub fn is_web_page(path: &Path) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case("html") || own.eq_ignore_ascii_case("htm"))
}

impl SharedLesson<'_> {
    /// The fragment of the link to where it starts.
    pub fn fragment(&self) -> Result<String, ExportError> {
        let link = self.portion.link(self.lesson, self.step, self.inputs, self.revealed);
        link.and_then(|link| link.with_notation(self.notation).write()).map_err(ExportError::Link)
    }

    /// Whether it opens at the start, as its link has no room for the play that leads to the reader's frame.
    pub fn loses_frame(&self) -> bool {
        let keeps_frame = self.portion != Portion::Lesson && self.inputs.recording.entry_count() > 0;
        let link = || self.portion.link(self.lesson, self.step, self.inputs, self.revealed);
        keeps_frame && link().is_ok_and(|link| link.has_lost_the_frame_of(self.inputs))
    }

    /// An `iframe` that shows it from the site at this address.
    pub fn embed_code(&self, site: &str) -> Result<String, ExportError> {
        let joiner = if site.contains('?') { '&' } else { '?' };
        let address = escape(&format!("{site}{joiner}only={}{}", self.portion, self.fragment()?));
        let height = if self.portion == Portion::Figure { 520 } else { 680 };
        Ok(format!(
            r#"<iframe src="{address}" title="{}" width="100%" height="{height}" style="border: 1px solid #d5dae4; box-sizing: border-box" loading="lazy" allow="clipboard-write"></iframe>"#,
            escape(&self.title())
        ))
    }

    /// One file that needs no network. Where scripts are not run, it still has the words and the figures.
    ///
    /// With no `program`, the file has only those, and holds no link.
    pub fn web_page(&self, program: Option<&WebProgram>, typesetter: &mut Typesetter) -> Result<String, ExportError> {
        let Self { lesson, step, inputs, portion, notation, revealed } = *self;
        let keep_figure = &mut |svg: String| format!("data:image/svg+xml;base64,{}", BASE64.encode(svg));
        let revealed = if portion == Portion::Figure { revealed } else { revealed.map(|_| 0) };
        let mut writer = ArticleWriter { lesson, notation, revealed, typesetter, keep_figure };
        let plain = &match portion {
            Portion::Figure => writer.figure_alone(step, inputs)?,
            Portion::Step => writer.step(step, false)?,
            Portion::Lesson => {
                (0..lesson.steps.len()).map(|step| writer.step(step, false)).collect::<Result<_, _>>()?
            }
        };
        let title = &self.title();
        let template = PageTemplate { title, description: title, locale: lesson.locale, plain };
        let Some(program) = program else { return Ok(template.without_program()) };
        Ok(template.with_program(StartOptions { link: &self.fragment()?, portion, is_scorm: false }, program))
    }

    fn title(&self) -> String {
        let (lesson, step) = (&self.lesson.title, &self.lesson.steps[self.step].title);
        if self.portion == Portion::Lesson || lesson == step { lesson.clone() } else { format!("{step} · {lesson}") }
    }
}

/// A homework as the file that is to be saved at `path`: a web page, or a SCORM package.
pub fn homework_file(
    homework: &Homework,
    locale: Locale,
    program: &WebProgram,
    path: &Path,
) -> Result<Vec<u8>, ExportError> {
    let is_scorm = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("zip"));
    if !is_scorm && !is_web_page(path) {
        return Err(ExportError::HomeworkFormat(path.into()));
    }
    let title = &homework.outline.title;
    let description = locale.say(Message::HomeworkNeedsBrowser);
    let plain = &format!("<h1>{}</h1>\n<p>{description}</p>\n", escape(title));
    let link = &homework.write().map_err(ExportError::Link)?;
    let opening = StartOptions { link, portion: Portion::Lesson, is_scorm };
    let page = PageTemplate { title, description, locale, plain }.with_program(opening, program);
    Ok(if is_scorm { scorm::package(&homework.outline, &page)? } else { page.into_bytes() })
}

//! The site's plain pages: one for each built-in step, with its figures beside it.

use super::article::ArticleWriter;
use super::template::PageTemplate;
use crate::document::Document;
use crate::export::ExportError;
use crate::export::formats::escape;
use crate::expr::Notation;
use crate::lesson::{Inputs, Lesson};
use crate::link::Link;
use crate::locale::Message;
use crate::typeset::Typesetter;

/// Returns the name and the text of each file. `index.html` is the first step.
///
/// `steps.js` has the link to each step by its page's name, for `web/worker.js` to use when there is no network.
pub fn site_pages(course: &[Lesson], typesetter: &mut Typesetter) -> Result<Vec<(String, String)>, ExportError> {
    let steps: Vec<(&Lesson, usize)> =
        course.iter().flat_map(|lesson| (0..lesson.steps.len()).map(move |step| (lesson, step))).collect();
    let notation = Notation { shows_exact: true, ..Notation::DEFAULT };
    let mut files = Vec::new();
    let mut links = serde_json::Map::new();
    for (index, &(lesson, step)) in steps.iter().enumerate() {
        let name = name_of(lesson, step);
        let link = Link::to(lesson, step, &Inputs::at_stage(0), false).write().map_err(ExportError::Link)?;
        links.insert(name.clone(), link.into());
        let first_figure = files.len();
        let keep_figure = &mut |svg| {
            let address = format!("{name}-{}.svg", files.len() - first_figure + 1);
            files.push((address.clone(), svg));
            address
        };
        let article = ArticleWriter { lesson, notation, revealed: None, typesetter, keep_figure }.step(step, true)?;
        let neighbours = [index.checked_sub(1), Some(index + 1)].map(|index| steps.get(index?).copied());
        let plain = &(article + &navigation(course, lesson, neighbours));

        let opening = Document::new(lesson, step, &Inputs::at_stage(0), notation, None).step;
        let description = &opening.prose.first().map(ToString::to_string).unwrap_or_default();
        let title = &format!("{} · {} · Vecbook", lesson.steps[step].title, lesson.title);
        let template = PageTemplate { title, description, locale: lesson.locale, plain };
        files.push((format!("{name}.html"), template.on_the_site()));
        if index == 0 {
            let description = "An interactive notebook of vector lessons.";
            files.push(("index.html".into(), PageTemplate { title: "Vecbook", description, ..template }.on_the_site()));
        }
    }
    files.push(("steps.js".into(), format!("self.stepLinks = {};\n", serde_json::Value::Object(links))));
    Ok(files)
}

/// The name of a step's page. A link to the step has this name too, so `web/page.js` can show the page at once.
fn name_of(lesson: &Lesson, step: usize) -> String {
    format!("{}-{}", lesson.id, lesson.steps[step].id)
}

fn navigation(course: &[Lesson], lesson: &Lesson, [previous, next]: [Option<(&Lesson, usize)>; 2]) -> String {
    let locale = lesson.locale;
    let link = |lesson: &Lesson, step, words: &str| {
        format!("<a href=\"{}.html\">{}</a>", name_of(lesson, step), escape(words))
    };
    let turn = |place: Option<(&Lesson, usize)>, before: &str, after: &str| match place {
        Some((lesson, step)) => link(lesson, step, &format!("{before}{}{after}", lesson.steps[step].title)),
        None => "<span></span>".into(),
    };
    let steps = lesson.steps.iter().enumerate().map(|(index, step)| link(lesson, index, &step.title));
    let lessons = course.iter().map(|lesson| link(lesson, 0, &lesson.title));
    let list = |links: Vec<String>| format!("<ol>\n<li>{}</li>\n</ol>", links.join("</li>\n<li>"));
    format!(
        "<nav>\n<p>{} {}</p>\n<h2>{}</h2>\n{}\n<h2>{}</h2>\n{}\n</nav>\n",
        turn(previous, "← ", ""),
        turn(next, "", " →"),
        escape(&lesson.title),
        list(steps.collect()),
        locale.say(Message::Contents),
        list(lessons.collect()),
    )
}

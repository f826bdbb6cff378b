//! The site's plain pages: one for each built-in step, with its figures beside it.

use super::article::ArticleWriter;
use super::template::PageTemplate;
use crate::built_in::{FIRST_SCREEN_TIME, first_screen_lesson};
use crate::document::Document;
use crate::export::ExportError;
use crate::export::formats::escape;
use crate::expr::Notation;
use crate::lesson::{Inputs, Lesson};
use crate::link::Link;
use crate::locale::{Locale, Message};
use crate::typeset::Typesetter;

const FRONT_FIGURE: &str = "index-1.svg";

/// Returns the name and the text of each file. `index.html` is the first screen.
///
/// `steps.js` has the link to each step by its page's name, for `web/worker.js` to use when there is no network.
pub fn site_pages(course: &[Lesson], typesetter: &mut Typesetter) -> Result<Vec<(String, String)>, ExportError> {
    let steps: Vec<(&Lesson, usize)> =
        course.iter().flat_map(|lesson| (0..lesson.steps.len()).map(move |step| (lesson, step))).collect();
    let notation = Notation::USUAL;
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
    }
    files.extend(front_page(course, typesetter)?);
    files.push(("steps.js".into(), format!("self.stepLinks = {};\n", serde_json::Value::Object(links))));
    Ok(files)
}

/// The first screen as a plain page, and the still picture of its game.
fn front_page(course: &[Lesson], typesetter: &mut Typesetter) -> Result<Vec<(String, String)>, ExportError> {
    let Some(lesson) = &first_screen_lesson() else { return Ok(Vec::new()) };
    let (locale, notation, mut files) = (lesson.locale, Notation::DEFAULT, Vec::new());
    let keep_figure = &mut |svg| {
        files.push((FRONT_FIGURE.into(), svg));
        FRONT_FIGURE.into()
    };
    let inputs = Inputs { time: FIRST_SCREEN_TIME, ..Inputs::default() };
    let document = Document::new(lesson, 0, &inputs, notation, None);
    let mut writer = ArticleWriter { lesson, notation, revealed: None, typesetter, keep_figure };
    let figure = writer.figure(lesson, 0, inputs, &document, false)?;

    let routes = lesson.routes.iter().map(|route| [route.title.as_str(), &route.about]);
    let teaching = [Message::TeachAClass, Message::TeachAbout].map(|message| locale.say(message));
    let card = |[title, about]: [&str; 2]| {
        format!("<div class=\"card\"><p><strong>{}</strong><br>{}</p></div>\n", escape(title), escape(about))
    };
    let cards: String = routes.chain([teaching]).map(card).collect();
    let [headline, tagline] = [Message::Headline, Message::Tagline].map(|message| escape(locale.say(message)));
    let plain = &format!(
        "<article>\n<h1>{headline}</h1>\n<section>\n{figure}<div>\n<p>{tagline}</p>\n{cards}</div>\n</section>\n</article>\n\
        <nav>\n{}</nav>\n",
        contents(course, locale),
    );
    let description = "An interactive notebook of vector lessons.";
    files.push(("index.html".into(), PageTemplate { title: "Vecbook", description, locale, plain }.on_the_site()));
    Ok(files)
}

/// The name of a step's page. A link to the step has this name too, so `web/page.js` can show the page at once.
fn name_of(lesson: &Lesson, step: usize) -> String {
    format!("{}-{}", lesson.id, lesson.steps[step].id)
}

fn navigation(course: &[Lesson], lesson: &Lesson, [previous, next]: [Option<(&Lesson, usize)>; 2]) -> String {
    let turn = |place: Option<(&Lesson, usize)>, before: &str, after: &str| match place {
        Some((lesson, step)) => link(lesson, step, &format!("{before}{}{after}", lesson.steps[step].title)),
        None => "<span></span>".into(),
    };
    let steps = lesson.steps.iter().enumerate().map(|(index, step)| link(lesson, index, &step.title));
    format!(
        "<nav>\n<p>{} {}</p>\n{}{}</nav>\n",
        turn(previous, "← ", ""),
        turn(next, "", " →"),
        list(&lesson.title, steps),
        contents(course, lesson.locale),
    )
}

fn contents(course: &[Lesson], locale: Locale) -> String {
    list(locale.say(Message::Contents), course.iter().map(|lesson| link(lesson, 0, &lesson.title)))
}

fn list(heading: &str, links: impl Iterator<Item = String>) -> String {
    let items: String = links.map(|link| format!("<li>{link}</li>\n")).collect();
    format!("<h2>{}</h2>\n<ol>\n{items}</ol>\n", escape(heading))
}

fn link(lesson: &Lesson, step: usize, words: &str) -> String {
    format!("<a href=\"{}.html\">{}</a>", name_of(lesson, step), escape(words))
}

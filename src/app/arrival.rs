//! A lesson that comes from outside: by argument, dialog, drop, paste or the browser's address.

use std::path::{Path, PathBuf};

use super::own::Shelf;
use super::session::{Drill, Place, Session};
use super::toast::Toast;
use crate::fault::excerpt;
use crate::files::{LessonFile, is_key};
use crate::link::Link;

#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "some come only from a browser"))]
pub enum Arrival {
    /// A built-in lesson's id, a file or a folder.
    Path(PathBuf),
    /// A file that a browser has read.
    File(Result<LessonFile, String>),
    Link(String),
    /// An address of our own making. Back and Forward keep the present values, and a reload takes the address's.
    Revisit {
        url: String,
        reloaded: bool,
    },
}

impl Arrival {
    pub fn typed(text: &str) -> Self {
        // A file manager's "Copy as path" adds quotes.
        if Link::is_one(text) { Self::Link(text.into()) } else { Self::Path(text.trim().trim_matches('"').into()) }
    }

    pub fn open(self, shelf: &mut Shelf, session: &mut Session, toast: &mut Toast) -> Result<(), String> {
        let lesson = match self {
            Self::Path(path) => open_path(&path, shelf, session, toast)?,
            Self::File(file) => shelf.add_file(file?, session)?,
            Self::Link(url) => return follow(&url, None, shelf, session, toast),
            Self::Revisit { url, reloaded } => return follow(&url, Some(reloaded), shelf, session, toast),
        };
        session.go(Place { lesson, step: 0 });
        Ok(())
    }
}

/// Gives the first lesson that could be opened.
fn open_path(path: &Path, shelf: &mut Shelf, session: &mut Session, toast: &mut Toast) -> Result<usize, String> {
    if let Some(built_in) = session.lessons[..shelf.first].iter().position(|lesson| path.as_os_str() == &*lesson.id) {
        return Ok(built_in);
    }
    let opened: Vec<_> = LessonFile::find(path)?.map(|file| shelf.add_file(file?, session)).collect();
    let first =
        opened.iter().find(|lesson| lesson.is_ok()).or(opened.first()).cloned().ok_or("there is no lesson")??;
    opened.into_iter().filter_map(Result::err).for_each(|why| toast.notify(why));
    Ok(first)
}

fn follow(
    url: &str,
    reloaded: Option<bool>,
    shelf: &mut Shelf,
    session: &mut Session,
    toast: &mut Toast,
) -> Result<(), String> {
    let failed = |why: String| format!("This link cannot be opened: {why}.");
    let link = Link::read(url).map_err(failed)?;
    let lesson = match (&link.text, link.key.as_deref()) {
        (None, _) => {
            let built_in = session.lessons[..shelf.first].iter().position(|lesson| lesson.id == link.lesson);
            built_in.ok_or_else(|| format!("there is no lesson `{}` here", excerpt(&link.lesson)))
        }
        (Some(text), Some(key)) if reloaded.is_some() && is_key(key) => {
            LessonFile::linked(&link.lesson, text).and_then(|file| shelf.add_revisited(key, file, session))
        }
        (Some(text), key) => {
            LessonFile::linked(&link.lesson, text).and_then(|file| shelf.add_linked(file, key, session))
        }
    };
    let lesson = lesson.map_err(failed)?;
    let (step, inputs, lost) = link.place_in(&session.lessons[lesson]);
    let drill = link.practice.then_some(Drill::Lesson).or(link.review.then_some(Drill::Review));
    session.open(Place { lesson, step }, drill);
    if reloaded != Some(false) {
        session.receive(inputs);
    }
    if !lost.is_empty() && reloaded.is_none() {
        toast.notify(format!("Part of this link was left out: {}.", lost.join("; ")));
    }
    Ok(())
}

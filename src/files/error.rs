//! What can go wrong with a file or with the storage. Each message is a clause that can follow "error:".

use std::io;
use std::path::PathBuf;

use crate::diagnostic::excerpt;
use crate::lesson::SourceError;
use crate::link::LinkError;
use crate::locale::{Locale, Message};

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot open the link: {0}")]
    Link(#[from] LinkError),
    #[error("the link's lesson `{}` is not built in", excerpt(.0))]
    UnknownLinkedLesson(String),
    #[error("this link is to a homework, not to a lesson; open it in a browser, or with `vecbook` and no command")]
    HomeworkLink,
    #[error("{0} holds no link to a figure: it was exported without one, or another program made or changed it")]
    NoLink(String),
    #[error("{name} is a {format} file, which cannot be opened: of the exported files, a PNG, an SVG or a PDF reopens")]
    FormatHasNoLink { name: String, format: &'static str },
    #[error("cannot open the link in {name}: {cause}")]
    DamagedLink { name: String, cause: LinkError },
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot read {name}: {cause}")]
    NotText { name: String, cause: SourceError },
    #[error(transparent)]
    LinkIsNotText(SourceError),
    #[error("there is no lesson or file called `{}`: {hint}", .target.display())]
    NoLesson { target: PathBuf, hint: String },
    #[error("{} holds no lessons: a lesson's name ends in .md", .0.display())]
    NoLessonsIn(PathBuf),
    #[error("cannot write {}: {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: there is no folder {}", .path.display(), .folder.display())]
    NoFolder { path: PathBuf, folder: PathBuf },
    #[error("cannot write {}: something that is not a file has that name", .0.display())]
    NotAFile(PathBuf),
    #[error("cannot write {}: the file is read-only", .0.display())]
    ReadOnly(PathBuf),
    #[error("{} exists already, and is left as it is", .0.display())]
    Exists(PathBuf),
    #[error("{}", Locale::English.say(Message::NoWebProgram))]
    NoWebProgram,
    #[error("VECBOOK_SITE is {}, which is not a folder that holds the site", .0.display())]
    NotASite(PathBuf),
    #[error("this user has no data folder")]
    NoDataFolder,
    #[error("{place}: {cause}")]
    Storage { place: String, cause: io::Error },
    #[cfg(target_arch = "wasm32")]
    #[error(transparent)]
    Browser(#[from] super::disk::BrowserError),
}

//! Everything that touches the disk, or what a browser has in its place.

mod decimal_mark;
#[cfg(target_arch = "wasm32")]
#[path = "browser.rs"]
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod error;
mod homework_store;
mod key;
mod lessons;
mod raw_file;
mod store;
mod watch;

pub use decimal_mark::system_has_decimal_comma;
#[cfg(target_arch = "wasm32")]
pub use disk::BrowserError;
#[cfg(not(target_arch = "wasm32"))]
pub use disk::write_new;
pub use disk::{
    Storage, check_destination, check_web_program, is_taken, say_written, usual_folder, web_program, write_all,
};
pub use error::FileError;
pub use homework_store::NotInCourse;
pub use key::{is_key, key_from_number, key_from_words, key_of_path};
pub use lessons::{FIGURE_EXTENSIONS, LessonFile, LessonFiles, title_of};
pub use raw_file::RawFile;
pub use store::{LessonRecord, Store};
pub use watch::Watcher;

use std::path::{Path, PathBuf};

/// Where `count` files go. If they are `numbered`, `deck.png` becomes `deck-01.png`, `deck-02.png` and so on.
///
/// Otherwise the first has the name itself, and any others are the further pages of its text.
pub fn names(path: &Path, numbered: bool, count: usize) -> Vec<PathBuf> {
    let digits = count.to_string().len().max(2);
    (1..=count.max(usize::from(!numbered)))
        .map(|number| if numbered || number > 1 { numbered_name(path, number, digits) } else { path.to_owned() })
        .collect()
}

fn numbered_name(path: &Path, number: usize, digits: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// The path with `extension` at its end, in place of any of the `known` ones. The `.2` of `Lesson 1.2` is kept.
pub fn with_extension(path: &Path, extension: &str, known: &[&str]) -> PathBuf {
    if has_extension(path, known) { path.with_extension(extension) } else { path.with_added_extension(extension) }
}

/// The absolute path of a file that exists, with its links resolved.
pub fn full_path(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}

/// Whether the path ends in one of these extensions, in either case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

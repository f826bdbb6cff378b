//! The disk of a desktop.

mod numbered_images;
mod web_program;
mod write;

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::FileError;
use crate::locale::{Locale, Message};

pub use web_program::{check_web_program, web_program};
pub use write::{check_destination, write_all, write_new};

/// A larger file than this is not ours.
const MAX_BYTES: u64 = 16 << 20;

/// Where a dialog first offers to save.
pub fn usual_folder() -> PathBuf {
    dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir).unwrap_or_default()
}

pub fn is_taken(path: &Path) -> bool {
    path.exists()
}

/// What to tell the user once these files have been written.
pub fn say_written(paths: &[PathBuf], locale: Locale) -> String {
    let name = paths.first().map(|first| first.display().to_string()).unwrap_or_default();
    match paths.len() {
        ..=1 => locale.say_with(Message::Saved, [("name", name.into())]),
        count => locale.say_with(Message::SavedSeveral, [("name", name.into()), ("others", (count - 1).into())]),
    }
}

/// The folder where Vecbook keeps things of its own, by name.
#[derive(Clone)]
pub struct Storage(pub PathBuf);

impl Storage {
    pub fn usual() -> Result<Self, FileError> {
        dirs::data_dir().map(|folder| Self(folder.join("vecbook"))).ok_or(FileError::NoDataFolder)
    }

    /// Where a name is kept, for a message.
    pub fn place(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        let mut bytes = Vec::new();
        match File::open(self.0.join(name)).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => self.at_place(name, read).map(|_| Some(bytes)),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), FileError> {
        self.at_place(name, fs::create_dir_all(&self.0))?;
        write_all(&self.0.join(name), false, &[text.into()]).map(drop)
    }

    pub fn rename(&self, name: &str, to: &str) -> Result<(), FileError> {
        self.at_place(name, fs::rename(self.0.join(name), self.0.join(to)))
    }

    pub fn remove(&self, name: &str) {
        let _ = fs::remove_file(self.0.join(name));
    }

    /// Keeps other windows waiting until what it gives is dropped.
    pub fn lock(&self) -> Result<impl Sized, FileError> {
        let lock = || {
            fs::create_dir_all(&self.0)?;
            let file = File::create(self.0.join("progress.lock"))?;
            let locked =
                file.lock().or_else(|why| if why.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(why) });
            locked.map(|()| file)
        };
        self.at_place("progress.lock", lock())
    }

    fn at_place<T>(&self, name: &str, result: io::Result<T>) -> Result<T, FileError> {
        result.map_err(|cause| FileError::Storage { place: self.place(name), cause })
    }
}

//! Files that may hold homework results: text, saved mail or a saved class.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::{FileError, has_extension};
use crate::homework::{Inbox, MAX_CLASS_BYTES};

/// A course system's download has a folder for each student, so folders inside a folder are read to this depth.
const MAX_DEPTH: usize = 3;

/// A file whose kind is not known yet.
pub struct RawFile {
    /// What messages call the file.
    pub name: String,
    /// A file that is past the limit is cut one byte after it.
    pub bytes: Vec<u8>,
}

impl RawFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        match File::open(path).and_then(|file| file.take(MAX_CLASS_BYTES as u64 + 1).read_to_end(&mut bytes)) {
            Ok(_) => Ok(Self { name, bytes }),
            Err(cause) => Err(FileError::Read { name, cause }),
        }
    }

    /// Whether this is a saved class or has a result in it. A lesson may quote a result, and is still a lesson.
    pub fn holds_results(&self) -> bool {
        !has_extension(self.name.as_ref(), &["md"]) && Inbox::wants(&self.bytes)
    }

    /// Reads a file, or in turn each file in a folder that is not hidden.
    pub fn read_each(path: &Path, take: &mut dyn FnMut(Result<Self, FileError>)) {
        Self::read_to_depth(path, MAX_DEPTH, take);
    }

    fn read_to_depth(path: &Path, depth: usize, take: &mut dyn FnMut(Result<Self, FileError>)) {
        if !path.is_dir() || depth == 0 {
            return take(Self::read(path));
        }
        let entries = match fs::read_dir(path) {
            Ok(entries) => entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')),
            Err(cause) => return take(Err(FileError::Read { name: path.display().to_string(), cause })),
        };
        // Opening a pipe or a device could wait for ever.
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(|own| own.is_file() || own.is_dir()).collect();
        paths.sort();
        paths.iter().for_each(|path| Self::read_to_depth(path, depth - 1, take));
    }
}

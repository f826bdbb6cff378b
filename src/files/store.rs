//! The progress file, shared safely between windows.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use super::write_all;
use crate::progress::{Change, Progress, Unreadable};

/// A larger file than this is not ours.
const MAX_BYTES: u64 = 16 << 20;

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In the user's own data folder, if the system has one.
    pub fn usual() -> Option<Self> {
        dirs::data_dir().map(|folder| Self::new(folder.join("vecbook")))
    }

    /// Applies changes to what is on the disk now, and gives the result. Anything that the user must be told goes in `notices`.
    pub fn update(&self, changes: &[Change], notices: &mut Vec<String>) -> Result<Progress, String> {
        let path = self.folder.join("progress.json");
        let failed = |error: io::Error| format!("{}: {error}", path.display());
        // Reading needs no lock, as the file is only ever replaced whole. So a read-only disk still opens.
        let lock = self.lock();
        let mut bytes = Vec::new();
        let mut progress = match File::open(&path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Progress::default(),
            Err(error) => return Err(failed(error)),
            Ok(_) => Progress::read(&bytes)
                .or_else(|why| self.set_aside(why).map(|notice| notices.push(notice)).map(|()| Progress::default()))
                .map_err(failed)?,
        };
        if !changes.is_empty() {
            let _held = lock.map_err(failed)?;
            changes.iter().for_each(|change| progress.apply(change));
            write_all(&path, false, &[progress.write().into_bytes()])?;
        }
        Ok(progress)
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join("progress.lock"))?;
        file.lock()
            .or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })
            .map(|()| file)
    }

    fn set_aside(&self, why: Unreadable) -> io::Result<String> {
        let (word, cause) = match why {
            Unreadable::Damaged => ("damaged", "could not be read"),
            Unreadable::Newer => ("newer", "is from a newer Vecbook"),
        };
        let names = (1..).map(|number| self.folder.join(format!("progress-{word}-{number}.json")));
        let kept = names.take(100_000).find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.folder.join("progress.json"), &kept)?;
        Ok(format!(
            "Your saved progress {cause}, so Vecbook has started afresh. The file is kept as {}.",
            kept.display()
        ))
    }
}

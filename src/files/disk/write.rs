//! Writing files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::numbered_images::earlier_images;
use crate::files::{FileError, names};

/// Fails if it is plain already that `path` cannot be written.
pub fn check_destination(path: &Path) -> Result<(), FileError> {
    let folder = folder_of(path);
    match fs::metadata(path) {
        _ if !folder.is_dir() => Err(FileError::NoFolder { path: path.into(), folder: folder.into() }),
        Ok(found) if !found.is_file() => Err(FileError::NotAFile(path.into())),
        Ok(found) if found.permissions().readonly() => Err(FileError::ReadOnly(path.into())),
        _ => Ok(()),
    }
}

/// Writes each file beside its place, and renames none until all are on the disk.
///
/// Images replace the whole of an earlier export to the same path, so its further images are removed.
pub fn write_all(path: &Path, numbered: bool, contents: &[Vec<u8>]) -> Result<Vec<PathBuf>, FileError> {
    let paths = names(path, numbered, contents.len());
    let mut leftovers = earlier_images(path, numbered);
    leftovers.retain(|image| !paths.contains(image));
    let now = SystemTime::now();
    let mut drafts = Vec::new();
    for (path, bytes) in paths.iter().zip(contents) {
        check_destination(path)?;
        // A symbolic link keeps pointing at the file that it pointed at.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
        let draft = draft(&target, bytes).map_err(|cause| FileError::Write { path: path.clone(), cause })?;
        // A later export knows these files by their shared time. Where that cannot be set, it removes none of them.
        let _ = draft.as_file().set_modified(now);
        // The draft is closed, as a long lesson has more steps than a process may have open files.
        drafts.push((draft.into_temp_path(), target));
    }
    for (draft, target) in drafts {
        draft.persist(&target).map_err(|failure| FileError::Write { path: target, cause: failure.error })?;
    }
    for path in leftovers {
        fs::remove_file(&path).map_err(|cause| FileError::Write { path, cause })?;
    }
    Ok(paths)
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    check_destination(path)?;
    match draft(path, bytes).and_then(|draft| Ok(draft.persist_noclobber(path)?)) {
        Ok(_) => Ok(()),
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => Err(FileError::Exists(path.into())),
        Err(cause) => Err(FileError::Write { path: path.into(), cause }),
    }
}

/// A temporary file beside `target`, with the permissions of the file that is there or else the usual ones.
fn draft(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft =
        tempfile::Builder::new().prefix(".vecbook-").make_in(folder_of(target), |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        // A memory stick may have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

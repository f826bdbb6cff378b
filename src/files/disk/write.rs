//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Fails if it is plain already that `path` cannot be written.
pub fn check_destination(path: &Path) -> Result<(), String> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let why = match fs::metadata(path) {
        _ if folder.is_some_and(|folder| !folder.is_dir()) => {
            format!("there is no folder {}", folder.unwrap_or(path).display())
        }
        Ok(found) if !found.is_file() => "something that is not a file has that name".into(),
        Ok(found) if found.permissions().readonly() => "the file is read-only".into(),
        _ => return Ok(()),
    };
    Err(format!("cannot write {}: {why}", path.display()))
}

/// Writes each file beside its place, and renames none until all are on the disk.
pub fn write_all(path: &Path, numbered: bool, contents: &[Vec<u8>]) -> Result<Vec<PathBuf>, String> {
    let paths = crate::files::names(path, numbered, contents.len());
    let failed = |path: &Path, error: io::Error| format!("cannot write {}: {error}", path.display());
    let mut drafts = Vec::new();
    for (path, bytes) in paths.iter().zip(contents) {
        check_destination(path)?;
        drafts.push(Draft::write(path, bytes, drafts.len()).map_err(|error| failed(path, error))?);
    }
    for draft in &drafts {
        fs::rename(&draft.path, &draft.target).map_err(|error| failed(&draft.target, error))?;
    }
    Ok(paths)
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), String> {
    check_destination(path)?;
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => format!("{} exists already, and is left as it is", path.display()),
        _ => format!("cannot write {}: {error}", path.display()),
    })?;
    file.write_all(bytes).and_then(|()| file.sync_all()).map_err(|error| {
        let _ = fs::remove_file(path);
        format!("cannot write {}: {error}", path.display())
    })
}

/// A file that is removed unless it has been renamed.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    fn write(target: &Path, bytes: &[u8], index: usize) -> io::Result<Self> {
        // A link keeps pointing at the file that it pointed at.
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        let path = target.with_file_name(format!(".vecbook-{}-{index}.tmp", std::process::id()));
        let _ = fs::remove_file(&path);
        let mut file = File::create_new(&path)?;
        let draft = Self { path, target };
        if let Ok(old) = fs::metadata(&draft.target) {
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all().map(|()| draft)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

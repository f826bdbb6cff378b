//! What a browser has in place of a disk: downloads, and the site's own storage.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};
use zip::ZipWriter;
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;

use super::FileError;
use crate::export::WebProgram;
use crate::locale::{Locale, Message};

/// Other sites on the same host share the storage.
const PREFIX: &str = "vecbook/";

#[derive(Debug, thiserror::Error)]
pub enum BrowserError {
    #[error("the browser refused {}", .0.display())]
    DownloadRefused(PathBuf),
    #[error(transparent)]
    Zip(#[from] ZipError),
    #[error("cannot read {0}: choose a lesson file, not a folder")]
    UploadUnreadable(String),
    #[error("this browser lets the site store nothing")]
    NoStorage,
    #[error("{0} cannot be read")]
    StorageUnreadable(String),
    #[error("this browser's storage is full")]
    StorageFull,
}

pub fn usual_folder() -> PathBuf {
    PathBuf::new()
}

/// The program that is running, which `web/page.js` has kept.
pub fn web_program() -> Result<WebProgram, FileError> {
    let kept = |name: &str| Reflect::get(&js_sys::global(), &name.into()).ok();
    let script = kept("vecbookScript").and_then(|script| script.as_string());
    let wasm = kept("vecbookProgram").map(|bytes| Uint8Array::new(&bytes).to_vec());
    script.zip(wasm).map(|(script, wasm)| WebProgram { script, wasm }).ok_or(FileError::NoWebProgram)
}

/// The site always has its own program.
pub fn check_web_program() -> Result<(), FileError> {
    Ok(())
}

/// A download never replaces a file.
pub fn is_taken(_: &Path) -> bool {
    false
}

pub fn check_destination(_: &Path) -> Result<(), FileError> {
    Ok(())
}

/// Starts one download and returns its name. Numbered files go in a zip, as a browser drops some of a burst of downloads.
pub fn write_all(path: &Path, numbered: bool, contents: &[Vec<u8>]) -> Result<Vec<PathBuf>, FileError> {
    let names = super::names(path, numbered, contents.len());
    let (path, bytes) = if numbered {
        (path.with_extension("zip"), zip(&names, contents).map_err(BrowserError::Zip)?)
    } else {
        (path.to_owned(), contents.concat())
    };
    download(&path.to_string_lossy(), &bytes).map_err(|_| BrowserError::DownloadRefused(path.clone()))?;
    Ok(vec![path])
}

/// A page is never told whether a download was saved, so this says only that it was sent.
pub fn say_written(paths: &[PathBuf], locale: Locale) -> String {
    let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    locale.say_with(Message::Downloaded, [("name", names.join(", ").into())])
}

fn zip(names: &[PathBuf], contents: &[Vec<u8>]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in names.iter().zip(contents) {
        archive.start_file(name.file_name().unwrap_or_default().to_string_lossy(), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let anchor = document.create_element("a")?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = anchor.dyn_into()?;
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

/// The part of the browser's storage where Vecbook keeps things of its own, by name.
#[derive(Clone)]
pub struct Storage(web_sys::Storage);

impl Storage {
    pub fn usual() -> Result<Self, FileError> {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
        storage.map(Self).ok_or(BrowserError::NoStorage.into())
    }

    pub fn place(&self, name: &str) -> String {
        format!("{PREFIX}{name} in this browser's storage")
    }

    pub fn names(&self) -> Vec<String> {
        let keys = (0..self.0.length().unwrap_or(0)).filter_map(|index| self.0.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        Ok(self.item(name)?.map(String::into_bytes))
    }

    fn item(&self, name: &str) -> Result<Option<String>, FileError> {
        self.0.get_item(&key(name)).map_err(|_| BrowserError::StorageUnreadable(self.place(name)).into())
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), FileError> {
        self.0.set_item(&key(name), text).map_err(|_| BrowserError::StorageFull.into())
    }

    pub fn rename(&self, name: &str, to: &str) -> Result<(), FileError> {
        self.write(to, &self.item(name)?.unwrap_or_default())?;
        self.remove(name);
        Ok(())
    }

    pub fn remove(&self, name: &str) {
        let _ = self.0.remove_item(&key(name));
    }

    /// A page reads, changes and writes in one go, and a browser has no lock that can be waited for then.
    pub fn lock(&self) -> Result<impl Sized, FileError> {
        Ok(())
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

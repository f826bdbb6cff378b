//! `vecbook pages`

use std::fs;
use std::path::Path;

use super::Failure;
use crate::built_in::course;
use crate::export::site_pages;
use crate::files::FileError;
use crate::typeset::Typesetter;

pub fn run(folder: &Path) -> Result<(), Failure> {
    for (name, text) in site_pages(&course(), &mut Typesetter::default())? {
        let path = folder.join(name);
        fs::write(&path, text).map_err(|cause| FileError::Write { path, cause })?;
    }
    Ok(())
}

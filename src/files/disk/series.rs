//! Finds the numbered images that an earlier export to the same path has left.
//!
//! Each numbered image ends with a stamp, which is a checksum of its name and its bytes. A file that another program has
//! made, changed or renamed has no such stamp, and nor has an image that was exported alone. So none of those is removed.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::write::folder_of;
use crate::export::FileFormat;

/// A PNG ends with an empty `IEND` chunk of this many bytes.
const PNG_END: usize = 12;

/// The images of one export, such as `deck-01.png`, `deck-02.png` and so on for `deck.png`.
pub struct Series<'a> {
    path: &'a Path,
    is_png: bool,
    /// Whether the images are steps or stages. Otherwise they are the further pages of one step's text.
    numbered: bool,
}

impl<'a> Series<'a> {
    /// Returns `None` for a format that holds all of its pages in one file.
    pub fn of(path: &'a Path, numbered: bool) -> Option<Self> {
        let format = FileFormat::of(path).ok().filter(|format| format.is_one_page())?;
        Some(Self { path, is_png: format == FileFormat::Png, numbered })
    }

    /// Returns the image with its stamp, if its name has a number.
    pub fn stamped(&self, file: &Path, image: &[u8]) -> Option<Vec<u8>> {
        let (body, end) = self.split_at_stamp(image).filter(|_| self.is_named_like(file))?;
        Some([body, &self.stamp(file, body), end].concat())
    }

    /// Lists the images of this series that are as they were exported, apart from those that have just been `written`.
    pub fn leftovers(&self, written: &[PathBuf]) -> Vec<PathBuf> {
        let written: HashSet<_> = written.iter().map(|path| path.file_name()).collect();
        let entries = fs::read_dir(folder_of(self.path)).into_iter().flatten().flatten();
        let files =
            entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file())).map(|entry| entry.path());
        files
            .filter(|file| self.is_named_like(file) && !written.contains(&file.file_name()))
            .filter(|file| fs::read(file).is_ok_and(|image| self.has_stamp(file, &image)))
            .collect()
    }

    fn is_named_like(&self, file: &Path) -> bool {
        let [own, other] = [self.path, file].map(|path| path.file_stem().unwrap_or_default().to_string_lossy());
        let number = other.strip_prefix(&*own).and_then(|rest| rest.strip_prefix('-'));
        file.extension() == self.path.extension() && number.is_some_and(|number| number.parse::<usize>().is_ok())
    }

    fn has_stamp(&self, file: &Path, image: &[u8]) -> bool {
        let Some((stamped, _)) = self.split_at_stamp(image) else { return false };
        let (body, stamp) = stamped.split_at(stamped.len().saturating_sub(self.stamp(file, &[]).len()));
        stamp == self.stamp(file, body)
    }

    /// Splits an image into what comes before the end of its stamp, and what comes after.
    fn split_at_stamp<'b>(&self, image: &'b [u8]) -> Option<(&'b [u8], &'b [u8])> {
        Some(image.split_at(image.len().checked_sub(if self.is_png { PNG_END } else { 0 })?))
    }

    /// Returns a PNG's text chunk or an SVG's comment. Every stamp of a format has the same length.
    fn stamp(&self, file: &Path, body: &[u8]) -> Vec<u8> {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(file.file_name().unwrap_or_default().as_encoded_bytes());
        checksum.update(&[self.numbered.into()]);
        checksum.update(body);
        let checksum = checksum.finalize();
        if !self.is_png {
            return format!("<!-- Vecbook series {checksum:08x} -->\n").into_bytes();
        }
        let text = format!("Vecbook series\0{checksum:08x}");
        let chunk = [b"tEXt", text.as_bytes()].concat();
        [&(text.len() as u32).to_be_bytes(), chunk.as_slice(), &crc32fast::hash(&chunk).to_be_bytes()].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::write_all;
    use crate::testing::Folder;

    fn image(extension: &str) -> Vec<u8> {
        if extension == "png" { include_bytes!("../../../assets/icon.png").into() } else { b"<svg/>\n".into() }
    }

    fn listed(folder: &Folder) -> Vec<String> {
        let entries = fs::read_dir(&folder.0).unwrap().map(|entry| entry.unwrap().path());
        let mut names = Vec::from_iter(entries.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()));
        names.sort();
        names
    }

    #[test]
    fn fewer_images_replace_all_of_an_earlier_export() {
        for (extension, earlier) in [("png", 12), ("svg", 12), ("svg", 101)] {
            let folder = Folder::new("series-replaced");
            let path = folder.0.join("deck").with_extension(extension);
            write_all(&path, true, &vec![image(extension); earlier]).unwrap();
            write_all(&path, true, &vec![image(extension); 2]).unwrap();
            assert_eq!(listed(&folder), ["deck-01", "deck-02"]);
        }
    }

    #[test]
    fn a_file_that_was_changed_renamed_or_made_in_another_way_is_kept() {
        for extension in ["png", "svg"] {
            let folder = Folder::new("series-kept");
            let file = |name: &str| folder.0.join(name).with_extension(extension);
            write_all(&file("deck"), true, &vec![image(extension); 5]).unwrap();
            let mut changed = fs::read(file("deck-03")).unwrap();
            changed[1] ^= 1;
            fs::write(file("deck-03"), changed).unwrap();
            fs::rename(file("deck-04"), file("deck-40")).unwrap();
            fs::write(file("deck-06"), "").unwrap();
            write_all(&file("deck-07"), false, &[image(extension)]).unwrap();
            write_all(&file("deck"), true, &[image(extension)]).unwrap();
            assert_eq!(listed(&folder), ["deck-01", "deck-03", "deck-06", "deck-07", "deck-40"]);
        }
    }

    #[test]
    fn one_step_replaces_the_further_pages_of_a_text_but_not_a_series_of_steps() {
        for (numbered, left) in [(false, vec!["a"]), (true, vec!["a", "a-01", "a-02"])] {
            let folder = Folder::new("series-one-step");
            write_all(&folder.0.join("a.svg"), numbered, &vec![image("svg"); 2]).unwrap();
            write_all(&folder.0.join("a.svg"), false, &[image("svg")]).unwrap();
            assert_eq!(listed(&folder), left);
        }
    }

    #[test]
    fn a_stamped_image_is_still_well_formed() {
        let stamped = |name: &str, extension| {
            let path = Path::new("deck").with_extension(extension);
            Series::of(&path, true).unwrap().stamped(Path::new(name), &image(extension)).unwrap()
        };
        roxmltree::Document::parse(str::from_utf8(&stamped("deck-01.svg", "svg")).unwrap()).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(stamped("deck-01.png", "png"))).read_info().unwrap();
        reader.finish().unwrap();
        assert!(reader.info().uncompressed_latin1_text.iter().any(|chunk| chunk.keyword == "Vecbook series"));
    }
}

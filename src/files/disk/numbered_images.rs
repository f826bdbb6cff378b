//! Finds the numbered images that an earlier export to the same path has left.
//!
//! The images of one export are given one time of modification. So an image belongs to the export of the first, and has not
//! been changed since, only if it has the first one's time. It must also say that Vecbook made it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::export::FileFormat;
use crate::files::numbered_name;

/// No export has so many images that their numbers have more digits.
const MAX_DIGITS: usize = 6;

/// Lists the untouched images with a number that an earlier export to `path` wrote.
///
/// If they are `numbered`, they are steps or stages. Otherwise they are the further pages of the text in `path` itself.
pub fn earlier_images(path: &Path, numbered: bool) -> Vec<PathBuf> {
    if !FileFormat::of(path).is_ok_and(FileFormat::is_one_page) {
        return Vec::new();
    }
    let with_digits = |digits: usize| {
        let first = modified(&if numbered { numbered_name(path, 1, digits) } else { path.into() });
        let images = (if numbered { 1 } else { 2 }..).map(move |number| numbered_name(path, number, digits));
        let images = images.take_while(move |image| first.is_some() && image.exists());
        images.filter(move |image| modified(image) == first && is_ours(image))
    };
    (2..=MAX_DIGITS).flat_map(with_digits).collect()
}

/// Returns `None` for anything but a plain file.
fn modified(path: &Path) -> Option<SystemTime> {
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?.modified().ok()
}

fn is_ours(image: &Path) -> bool {
    let mark = FileFormat::MADE_BY.as_bytes();
    fs::read(image).is_ok_and(|bytes| bytes.windows(mark.len()).any(|part| part == mark))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::{PageOptions, PageRequest, one_page, png, svg};
    use crate::files::write_all;
    use crate::testing::{Folder, scene};

    fn image(extension: &str) -> Vec<u8> {
        let options = PageOptions { size: Some([32, 18]), ..PageOptions::DEFAULT };
        let page =
            one_page(&scene("arrow (1, 1)"), &PageRequest::default(), &options, &mut Default::default()).unwrap();
        if extension == "png" { png(&page).unwrap() } else { svg(&page).into_bytes() }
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
        let folder = Folder::new("series-kept");
        let file = |name: &str| folder.0.join(name).with_extension("svg");
        write_all(&file("deck"), true, &vec![image("svg"); 7]).unwrap();
        fs::write(file("deck-03"), [image("svg"), b"<!-- mine -->".into()].concat()).unwrap();
        // Another program's files may all have one time too, as when they come from a zip.
        fs::write(file("deck-04"), "<svg/>").unwrap();
        let foreign = fs::File::options().write(true).open(file("deck-04")).unwrap();
        foreign.set_modified(modified(&file("deck-01")).unwrap()).unwrap();
        write_all(&file("deck-05"), false, &[image("svg")]).unwrap();
        fs::rename(file("deck-07"), file("deck-70")).unwrap();
        write_all(&file("deck"), true, &[image("svg")]).unwrap();
        assert_eq!(listed(&folder), ["deck-01", "deck-03", "deck-04", "deck-05", "deck-70"]);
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
}

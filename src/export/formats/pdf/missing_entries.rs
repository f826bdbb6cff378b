//! Adds three dictionary entries to a finished PDF, as `krilla` 0.8 has no way to write them.
//!
//! | Entry | In | Why |
//! |---|---|---|
//! | `Vecbook` | The document's information | The link from which the PDF reopens |
//! | `ViewerPreferences` | The catalog | A reader then shows the title, and not the file's name |
//! | `Length1` | Each TrueType font | ISO 32000-1 requires it, in table 127 |

use std::collections::{BTreeMap, BTreeSet};

use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::link::tagged;

/// Returns the file with the entries added, or `None` if it is not laid out as `krilla` lays out a file.
pub fn with_missing_entries(file: &[u8], link: Option<&str>) -> Option<Vec<u8>> {
    let parts = Parts::of(file)?;
    let (info, catalog) = (number_after(parts.trailer, "/Info")?, number_after(parts.trailer, "/Root")?);
    let mut entries = BTreeMap::from([(catalog, "/ViewerPreferences<</DisplayDocTitle true>>".to_owned())]);
    entries.extend(link.map(|link| (info, format!("/Vecbook({})", tagged(link)))));
    for object in parts.objects.values() {
        let (_, dictionary) = split_after(object, "<<").unwrap_or_default();
        if dictionary.starts_with(b"/Type/FontDescriptor")
            && let Some(font) = number_after(dictionary, "/FontFile2")
        {
            let (_, packed) = split_after(parts.objects.get(&font)?, "stream\n")?;
            entries.insert(font, format!("/Length1 {}", decompress_to_vec_zlib(packed).ok()?.len()));
        }
    }

    let mut amended = Vec::with_capacity(file.len() + entries.values().map(String::len).sum::<usize>() + 16);
    amended.extend(parts.header);
    let mut offsets = BTreeMap::new();
    // The link goes first, so that a search for it meets none of the lesson's own words before it.
    for number in [info].into_iter().chain(parts.objects.keys().copied().filter(|&number| number != info)) {
        offsets.insert(number, amended.len());
        let object = *parts.objects.get(&number)?;
        if let Some(entry) = entries.get(&number) {
            let (opening, rest) = split_after(object, "<<")?;
            amended.extend([opening, entry.as_bytes(), rest].concat());
        } else {
            amended.extend(object);
        }
    }
    let table_offset = amended.len();
    amended.extend(format!("xref\n0 {}\n0000000000 65535 f\r\n", offsets.len() + 1).bytes());
    amended.extend(offsets.values().flat_map(|offset| format!("{offset:010} 00000 n\r\n").into_bytes()));
    amended.extend(b"trailer\n".iter().chain(parts.trailer));
    amended.extend(format!("startxref\n{table_offset}\n%%EOF").bytes());
    Some(amended)
}

/// A PDF whose objects are numbered from 1 with no gaps, and listed in one table.
pub(super) struct Parts<'a> {
    header: &'a [u8],
    /// The bytes of each object, by its number.
    pub objects: BTreeMap<usize, &'a [u8]>,
    /// The trailer's dictionary.
    trailer: &'a [u8],
}

impl<'a> Parts<'a> {
    pub fn of(file: &'a [u8]) -> Option<Self> {
        let end = file.windows(9).rposition(|bytes| bytes == b"startxref")?;
        let table_offset = number_after(&file[end..], "startxref")?;
        let (table, trailer) = str::from_utf8(file.get(table_offset..end)?).ok()?.split_once("trailer\n")?;
        let offsets = table.lines().filter_map(|line| line.strip_suffix(" 00000 n")).map(|offset| offset.parse().ok());
        let offsets: Vec<usize> = offsets.collect::<Option<_>>()?;
        let starts: BTreeSet<usize> = offsets.iter().copied().chain([table_offset]).collect();
        let object = |start: usize| file.get(start..*starts.range(start + 1..).next()?);
        let objects =
            (1..).zip(offsets).map(|(number, start)| Some((number, object(start)?))).collect::<Option<_>>()?;
        Some(Self { header: file.get(..*starts.first()?)?, objects, trailer: trailer.as_bytes() })
    }
}

/// Splits the bytes at the end of the first `word`.
pub(super) fn split_after<'a>(bytes: &'a [u8], word: &str) -> Option<(&'a [u8], &'a [u8])> {
    Some(bytes.split_at(bytes.windows(word.len()).position(|part| part == word.as_bytes())? + word.len()))
}

pub(super) fn number_after(bytes: &[u8], word: &str) -> Option<usize> {
    let digits = split_after(bytes, word)?.1.trim_ascii_start().split(|byte| !byte.is_ascii_digit()).next()?;
    str::from_utf8(digits).ok()?.parse().ok()
}

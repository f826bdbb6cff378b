//! Finds the results in whatever a teacher pastes or drops, and says why any of it does not count.

use super::class_file::{additions_in, is_class_file};
use super::mail::{PlainText, texts_in};
use super::result::PACKING;
use super::{Addition, ClassFileError, MAX_RESULTS, StudentResult};
use crate::diagnostic::excerpt;
use crate::link::LinkError;
use crate::locale::{Locale, Message};

/// The largest paste, file of results or class file.
pub const MAX_CLASS_BYTES: usize = 16 << 20;
pub(super) const ENDING: &str = "/end";

/// What has been read from some files or pasted text.
#[derive(Default)]
pub struct Inbox {
    pub additions: Vec<Addition>,
    pub refusals: Vec<Refusal>,
}

/// Something that was handed in and does not count.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Where the refused result is, and whose it seems to be.
    pub place: String,
    pub cause: RefusalCause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RefusalCause {
    /// The file could not be read, and the place says why.
    Unreadable,
    NoResult,
    TooMuchText,
    TooManyResults,
    Damaged,
    Newer,
    ClassFile(ClassFileError),
}

impl Refusal {
    pub fn sentence(&self, locale: Locale) -> String {
        let message = match self.cause {
            RefusalCause::Unreadable => return format!("{}.", self.place),
            RefusalCause::NoResult => Message::HoldsNoResult,
            RefusalCause::TooMuchText => Message::TooMuchText,
            RefusalCause::TooManyResults => Message::TooManyResults,
            RefusalCause::Damaged => Message::DamagedResult,
            RefusalCause::Newer => Message::NewerResult,
            RefusalCause::ClassFile(ClassFileError::Damaged) => Message::DamagedClass,
            RefusalCause::ClassFile(ClassFileError::Newer) => Message::NewerClass,
        };
        format!("{}: {}", self.place, locale.say(message))
    }

    /// Whether a whole file was left out for its size, with any number of students in it.
    pub fn is_past_a_limit(&self) -> bool {
        matches!(self.cause, RefusalCause::TooMuchText | RefusalCause::TooManyResults)
    }
}

impl Inbox {
    /// Whether a file is a class file or has a result in it, whole or not.
    pub fn wants(bytes: &[u8]) -> bool {
        texts_in(bytes)
            .into_iter()
            .flat_map(|plain| plain.text)
            .any(|text| is_class_file(&text) || StudentResult::is_in(&text))
    }

    /// Reads a class file, or every result in a text or a saved mail. `source` says where the bytes are from.
    pub fn read(&mut self, source: &str, bytes: &[u8], locale: Locale) {
        if bytes.len() > MAX_CLASS_BYTES {
            return self.refuse(source.into(), RefusalCause::TooMuchText);
        }
        let texts = texts_in(bytes);
        let readable = texts.iter().flat_map(|plain| &plain.text);
        if readable.flat_map(|text| text.matches(PACKING.opening)).count() > MAX_RESULTS {
            return self.refuse(source.into(), RefusalCause::TooManyResults);
        }
        let before = (self.additions.len(), self.refusals.len());
        for PlainText { text, sender } in &texts {
            let source = sender.as_ref().map_or(source.into(), |sender| format!("{source} ({})", excerpt(sender)));
            let Ok(text) = text else {
                self.refuse(source, RefusalCause::Damaged);
                continue;
            };
            match is_class_file(text).then(|| additions_in(text)) {
                Some(Ok(additions)) => self.additions.extend(additions),
                Some(Err(why)) => self.refuse(source, RefusalCause::ClassFile(why)),
                None => self.read_results(&source, text, locale),
            }
        }
        if (self.additions.len(), self.refusals.len()) == before {
            self.refuse(source.into(), RefusalCause::NoResult);
        }
    }

    /// Notes a file that could not be read. The sentence names it.
    pub fn refuse_file(&mut self, why: String) {
        self.refuse(why, RefusalCause::Unreadable);
    }

    /// Reads every result in a text, and passes over the words round them.
    fn read_results(&mut self, source: &str, text: &str, locale: Locale) {
        let starts: Vec<usize> = text.match_indices(PACKING.opening).map(|(at, _)| at).collect();
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let place = |at: usize| {
            let line = line_ends.partition_point(|&end| end < at) + 1;
            locale.say_with(Message::LineOf, [("source", source.into()), ("line", line.into())])
        };
        let mut read_to = 0;
        for (index, &start) in starts.iter().enumerate() {
            self.refuse_cut_start(&text[read_to..start], |at| place(read_to + at));
            let piece = &text[start..starts.get(index + 1).copied().unwrap_or(text.len())];
            let length =
                piece.rfind(ENDING).map_or(piece.len(), |last| end_of_result(piece).unwrap_or(last) + ENDING.len());
            read_to = start + length;
            match StudentResult::read(&piece[..length]) {
                Ok(result) => self.additions.push(Addition::Result(result)),
                Err(why) => {
                    let name = piece.split('/').nth(1).and_then(|name| name.split_whitespace().next()).unwrap_or("?");
                    let cause = if why == LinkError::Newer { RefusalCause::Newer } else { RefusalCause::Damaged };
                    self.refuse(format!("{} ({})", place(start), excerpt(name)), cause);
                }
            }
        }
        self.refuse_cut_start(&text[read_to..], |at| place(read_to + at));
    }

    /// Refuses the end of a result that stands between the whole ones. A link ends so too, and is passed over.
    fn refuse_cut_start(&mut self, between: &str, place: impl Fn(usize) -> String) {
        if let Some(at) = between.find(ENDING).filter(|&at| !between[..at].contains('#')) {
            self.refuse(place(at), RefusalCause::Damaged);
        }
    }

    fn refuse(&mut self, place: String, cause: RefusalCause) {
        self.refusals.push(Refusal { place, cause });
    }
}

/// Where the slash after a result's data is. A name may start with `end` too, so the slashes are counted.
fn end_of_result(piece: &str) -> Option<usize> {
    piece.match_indices('/').nth(2).map(|(at, _)| at).filter(|&at| piece[at..].starts_with(ENDING))
}

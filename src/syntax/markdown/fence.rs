//! The kinds of fenced block that are not shown as code.

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Fence {
    Scene,
    Question,
    Example,
    Rule,
    Loop,
    Lines,
    Route,
    Math,
}

impl Fence {
    /// The kind of a block that opens with this `info` and has this `text`, in a lesson that may have a `state`.
    ///
    /// A block that is marked `rule`, `example`, `route`, `loop` or `lines` may be an author's own code, from before those had a meaning.
    pub(super) fn of(info: &str, text: &str, lesson_has_a_state: bool) -> Option<Self> {
        let (word, rest) = info.trim().split_once(char::is_whitespace).unwrap_or((info.trim(), ""));
        word.parse().ok().filter(|fence| match fence {
            Self::Scene => rest.is_empty(),
            Self::Rule => plain_lines(text)
                .any(|line| (line.starts_with("given ") && line.contains(':')) || line.starts_with("answer ")),
            Self::Example => has_quoting_line(text, "working "),
            Self::Route => has_quoting_line(text, "title "),
            Self::Loop | Self::Lines => lesson_has_a_state,
            Self::Question | Self::Math => true,
        })
    }
}

/// Whether any line of a lesson is `state name = …`.
pub(super) fn has_a_state(source: &str) -> bool {
    source.lines().map(unquoted).any(|line| {
        let name = line.split_at_checked("state ".len()).filter(|(word, _)| word.eq_ignore_ascii_case("state "));
        name.and_then(|(_, rest)| rest.split_once('=')).is_some_and(|(name, _)| name.split_whitespace().count() == 1)
    })
}

/// Whether any line is a `keyword` and then a quotation.
fn has_quoting_line(text: &str, keyword: &str) -> bool {
    plain_lines(text)
        .any(|line| line.strip_prefix(keyword).is_some_and(|rest| rest.trim_start().starts_with(['"', '“'])))
}

fn plain_lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| unquoted(line).to_lowercase())
}

/// A line without its indentation, or the signs of the quotations that it is in.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == '>' || c.is_whitespace())
}

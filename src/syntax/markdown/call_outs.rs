//! Call-outs that are written as fenced blocks: mdBook's `admonish`, Obsidian's `ad-note` and MyST's `{note}`.
//!
//! Their insides are Markdown, and are shown as a quotation with a title, as `> [!note]` is.

use std::collections::HashMap;

#[rustfmt::skip]
const MYST_KINDS: [&str; 10] =
    ["admonition", "attention", "caution", "danger", "error", "hint", "important", "note", "tip", "warning"];

/// The fences of the call-outs, by the byte where each starts. An opening one has its title, and a closing one none.
pub type Fences = HashMap<usize, Option<String>>;

/// Puts a rule in place of each fence of a call-out, and keeps every byte in its place.
pub fn mask(source: &str) -> (String, Fences) {
    let mut masked = source.to_owned();
    let mut fences = Fences::new();
    let lines: Vec<(usize, &str)> = source
        .split_inclusive('\n')
        .scan(0, |end, line| {
            *end += line.len();
            Some((*end - line.trim_start().len(), line.trim()))
        })
        .collect();
    let mut index = 0;
    while let Some(&(start, line)) = lines.get(index) {
        index += 1;
        let Some((fence, info)) = split_fence(line) else { continue };
        let closes = |(_, line): &(usize, &str)| {
            split_fence(line).is_some_and(|(other, info)| other.starts_with(fence) && info.is_empty())
        };
        let Some(length) = lines[index..].iter().position(closes) else { break };
        let (inside, (end, last_line)) = (&lines[index..index + length], lines[index + length]);
        index += length + 1;
        // A call-out that quotes a scene or a question must not run it.
        let quotes_a_block = inside
            .iter()
            .filter_map(|(_, line)| split_fence(line))
            .any(|(_, info)| ["scene", "question", "rule "].iter().any(|word| info.to_lowercase().starts_with(word)));
        let Some(title) = title(info).filter(|_| !quotes_a_block) else { continue };
        for (at, line, title) in [(start, line, Some(title)), (end, last_line, None)] {
            masked.replace_range(at..at + line.len(), &"_".repeat(line.len()));
            fences.insert(at, title);
        }
        // A heading in a call-out starts no step.
        for &(at, line) in inside.iter().filter(|(_, line)| line.starts_with('#')) {
            let level = line.len() - line.trim_start_matches('#').len();
            if line[level..].starts_with(' ') {
                masked.replace_range(at..at + level, &"\n".repeat(level));
            }
        }
    }
    (masked, fences)
}

/// The fence that a line starts with, and the words after it.
fn split_fence(line: &str) -> Option<(&str, &str)> {
    let sign = line.chars().next().filter(|sign| matches!(sign, '`' | '~'))?;
    let info = line.trim_start_matches(sign);
    let fence = &line[..line.len() - info.len()];
    (fence.len() >= 3 && !info.contains(sign)).then(|| (fence, info.trim()))
}

/// The title of the block that has these words after its fence, if it is a call-out.
fn title(info: &str) -> Option<String> {
    let (word, rest) = info.split_once(' ').unwrap_or((info, ""));
    let (kind, title) = if word == "admonish" {
        let kind = rest.split_whitespace().next().filter(|kind| kind.chars().all(char::is_alphabetic));
        let from_title = rest.split_once("title").map_or(rest, |(_, after)| after);
        (kind.unwrap_or("note"), from_title.split('"').nth(1).unwrap_or(""))
    } else if let Some(kind) = word.strip_prefix("ad-") {
        (kind, rest)
    } else {
        (word.strip_prefix('{')?.strip_suffix('}').filter(|kind| MYST_KINDS.contains(kind))?, rest)
    };
    Some(match (kind, title.trim()) {
        (_, "") => super::title_from(kind),
        ("admonition", title) => title.into(),
        (_, title) => format!("{}: {title}", super::title_from(kind)),
    })
}

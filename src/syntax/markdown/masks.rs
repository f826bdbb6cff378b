//! Hides from the Markdown parser what it would misread. Each mask keeps every byte in its place.

use std::collections::HashMap;

use super::tables;
use crate::diagnostic::Span;
use crate::syntax::live_values::{next_live, starts_a_number};

/// The source with each `{{…}}` filled with letters, so that `a*b*c` is not read as emphasis.
pub fn live_values(source: &str) -> String {
    let mut masked = String::with_capacity(source.len());
    for mut line in source.split_inclusive('\n') {
        while let Some((open, Some(close))) = next_live(line) {
            masked += &line[..open + 2];
            let inside = &line[open + 2..close];
            // What has TeX in it is no live value, and its braces must still match.
            let is_tex = inside.contains(['{', '}', '$', '\\']) && !inside.contains(['"', '“']);
            if is_tex {
                masked += inside;
            } else {
                masked += &"x".repeat(inside.len());
            }
            line = &line[close..];
        }
        masked += line;
    }
    masked
}

/// The source with line ends in place of the indent of each block. Markdown would take a tab there to mean code.
///
/// What is indented under an item of a list keeps its indent, unless it is a heading or draws a figure.
pub fn indents(source: &str) -> String {
    let mut masked = String::with_capacity(source.len());
    let mut after_blank = true;
    let mut is_in_a_list = false;
    let mut is_in_a_fence = false;
    for line in source.split_inclusive('\n') {
        let rest = line.trim_start_matches([' ', '\t']);
        let indent = &line[..line.len() - rest.len()];
        let is_fence = rest.starts_with("```") || rest.starts_with("~~~");
        let is_deep = indent.len() > 3 || indent.contains('\t');
        if is_fence || rest.starts_with("## ") {
            is_in_a_list = false;
        } else if !is_deep && !rest.trim().is_empty() && !is_in_a_fence {
            is_in_a_list = starts_an_item(rest) || (is_in_a_list && !(after_blank && indent.is_empty()));
        }
        is_in_a_fence ^= is_fence;
        if is_deep && !is_in_a_list && (after_blank || is_fence || rest.starts_with("## ")) {
            masked.extend(["\n".repeat(indent.len()).as_str(), rest]);
        } else {
            masked += line;
        }
        after_blank = rest.trim().is_empty() || rest.starts_with(['#', '`', '~']);
    }
    masked
}

fn starts_an_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let markers: &[&str] = if after_number.len() < line.len() { &[". ", ") "] } else { &["- ", "* ", "+ "] };
    markers.iter().any(|marker| after_number.starts_with(marker))
}

/// A closing sign is looked for within this many bytes.
const MAX_REACH: usize = 4_000;
/// These stand alone in Pandoc's Markdown, with no `$$` round them.
const ENVIRONMENTS: [&str; 5] = ["equation", "align", "gather", "eqnarray", "multline"];

/// What has been masked as `$xxx$` or `$$xxx$$`, by the byte where it starts. A formula has its span, and a comment none.
pub type MaskedMaths = HashMap<usize, Option<Span>>;

/// Fills in each formula that Markdown would not know, or would break at a line such as `=`.
///
/// These are `\(…\)`, `\[…\]`, `$$…$$`, `$ … $`, GitHub's ``$`…`$`` and a bare environment. Obsidian's
/// `%%comments%%` are hidden in the same way.
pub fn maths(source: &str) -> (String, MaskedMaths) {
    let mut masked = String::with_capacity(source.len());
    let mut found = MaskedMaths::new();
    let mut fence: Option<&str> = None;
    let rows = tables::spare_bars(source);
    // In a row of a table, this is how many more bars its formulas may hold.
    let mut spare_bars = None;
    while let Some(first) = source[masked.len()..].chars().next() {
        let at = masked.len();
        let rest = &source[at..];
        if at == 0 || source[..at].ends_with('\n') {
            let line = rest.split_inclusive('\n').next().unwrap_or(rest);
            spare_bars = rows.get(&at).copied();
            let mark =
                ["```", "~~~"].into_iter().find(|mark| line.trim_start_matches([' ', '\t', '>']).starts_with(mark));
            if fence.is_some() || mark.is_some() {
                fence = if fence == mark { None } else { fence.or(mark) };
                masked += line;
                continue;
            }
        }
        if !r"\$%`".contains(first) {
            masked.push(first);
            continue;
        }
        let rest = &rest[..rest.floor_char_boundary(MAX_REACH)];
        let rest = spare_bars.map_or(rest, |spare| up_to_the_next_cell(rest, spare));
        let starts_a_line =
            source[..at].trim_end_matches([' ', '\t', '>']).chars().next_back().is_none_or(|c| c == '\n');
        match formula(rest, starts_a_line).or_else(|| spaced_formula(rest, &source[..at])) {
            Some(MaskedFormula { length, dollars, inside }) => {
                masked += &format!("{dollars}{}{dollars}", "x".repeat(length - 2 * dollars.len()));
                found.insert(at, inside.map(|inside| at + inside.start..at + inside.end));
            }
            None => masked += &copied(rest),
        }
        spare_bars = spare_bars.map(|spare| spare.saturating_sub(tables::bars(&source[at..masked.len()])));
    }
    (masked, found)
}

/// The rest of a row, as far as the bar that comes after `spare_bars` others.
fn up_to_the_next_cell(rest: &str, spare_bars: usize) -> &str {
    let line = rest.split_inclusive('\n').next().unwrap_or(rest);
    let mut bars = line.match_indices('|').filter(|&(at, _)| !line[..at].ends_with('\\'));
    bars.nth(spare_bars).map_or(line, |(end, _)| &line[..end])
}

struct MaskedFormula {
    length: usize,
    dollars: &'static str,
    inside: Option<Span>,
}

/// The formula or the comment that a text starts with.
fn formula(text: &str, starts_a_line: bool) -> Option<MaskedFormula> {
    if let Some(name) = text.strip_prefix(r"\begin{").and_then(|rest| rest.split('}').next()) {
        let close = format!(r"\end{{{name}}}");
        let length =
            text.find(&close).filter(|_| starts_a_line && ENVIRONMENTS.contains(&name.trim_end_matches('*')))?
                + close.len();
        return Some(MaskedFormula { length, dollars: "$$", inside: Some(0..length) });
    }
    let pairs = [(r"\(", r"\)", "$"), ("$`", "`$", "$"), (r"\[", r"\]", "$$"), ("$$", "$$", "$$"), ("%%", "%%", "$")];
    let (open, close, dollars) = pairs.into_iter().find(|(open, ..)| text.starts_with(open))?;
    let end = 2 + text[2..].find(close)?;
    let inside = &text[2..end];
    let leaves_the_step =
        inside.lines().skip(1).any(|line| ["# ", "## ", "```", "~~~"].iter().any(|start| line.starts_with(start)));
    let may_have_blank_lines = starts_a_line && (dollars == "$$" || open == "%%");
    if inside.trim().is_empty() || leaves_the_step || (inside.contains("\n\n") && !may_have_blank_lines) {
        return None;
    }
    // Some programs write every bracket with a backslash, as in `\[1\]` or `\(see below\)`.
    let has_signs = inside.contains(['\\', '^', '_', '=', '+', '<', '>', '|']);
    let is_words = inside.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 3);
    let is_alone = starts_a_line && text[end + 2..].lines().next().is_none_or(|after| after.trim().is_empty());
    let is_maths = match open {
        r"\(" => has_signs || !is_words,
        r"\[" => has_signs || (is_alone && !is_words),
        _ => true,
    };
    is_maths.then(|| MaskedFormula { length: end + 2, dollars, inside: (open != "%%").then_some(2..end) })
}

/// The formula that a text starts with, if it has a space inside a `$`, as `$ \vec a $` has, and is not two prices.
fn spaced_formula(text: &str, before: &str) -> Option<MaskedFormula> {
    let (inside, after) = text.lines().next()?.strip_prefix('$')?.split_once('$')?;
    let maths = inside.trim();
    let ends_with_a_space = inside.ends_with(' ');
    let next_opens = ends_with_a_space && after.starts_with(|c: char| c.is_alphanumeric() || c == '\\' || c == '$');
    let are_prices = starts_a_number(maths) && starts_a_number(after.trim_start()) && !maths.contains('\\');
    if maths == inside || maths.is_empty() || inside.ends_with('\\') || next_opens || are_prices {
        return None;
    }
    let has_a_word = maths.split(|c: char| !c.is_lowercase()).any(|word| word.chars().count() > 1);
    let follows_an_amount = before.trim_end_matches(' ').ends_with(|c: char| c.is_ascii_digit());
    let is_spaced_evenly = inside.starts_with(' ') && ends_with_a_space;
    let is_maths = maths.contains(['\\', '^'])
        || (is_spaced_evenly
            && maths.contains(['_', '=', '{'])
            && !maths.ends_with(|c: char| c.is_ascii_digit() && follows_an_amount))
        || (!has_a_word && !follows_an_amount && (is_spaced_evenly || !starts_a_number(maths)));
    is_maths.then(|| MaskedFormula { length: inside.len() + 2, dollars: "$", inside: Some(1..inside.len() + 1) })
}

/// The start of a text that begins no such formula: an escape, a piece of code, or maths between single `$` signs.
fn copied(text: &str) -> String {
    let line = text.lines().next().unwrap_or(text);
    let first_two = || text.chars().take(2).collect();
    if text.starts_with('\\') && !text.starts_with("\\\n") || text.starts_with("$$") {
        return first_two();
    } else if text.starts_with('`') {
        let ticks = &line[..line.len() - line.trim_start_matches('`').len()];
        return line[..line[ticks.len()..].find(ticks).map_or(ticks.len(), |end| end + 2 * ticks.len())].into();
    }
    let inside = line.strip_prefix('$').and_then(|rest| rest.split_once('$'));
    match inside.filter(|(inside, after)| {
        inside.trim() == *inside && !inside.ends_with('\\') && !after.starts_with(|c: char| c.is_ascii_digit())
    }) {
        // In a table, the bars of `$|v|$` would end the cell.
        Some((inside, _)) => format!("${}$", inside.replace('|', "x")),
        None => text[..1].into(),
    }
}

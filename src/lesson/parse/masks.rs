//! Hides from the Markdown parser what it would misread. Each mask keeps every byte in its place.

use super::live_text::next_live;

/// The source with each `{{…}}` filled with letters, so that `a*b*c` is not read as emphasis.
pub fn live_values(source: &str) -> String {
    let mut masked = String::with_capacity(source.len());
    for mut line in source.split_inclusive('\n') {
        while let Some((open, Some(close))) = next_live(line) {
            masked += &line[..open + 2];
            masked += &"x".repeat(close - open - 2);
            line = &line[close..];
        }
        masked += line;
    }
    masked
}

/// The source with line ends in place of the indent of each block. Markdown would take a tab there to mean code.
pub fn indents(source: &str) -> String {
    let mut masked = String::with_capacity(source.len());
    let mut after_blank = true;
    for line in source.split_inclusive('\n') {
        let rest = line.trim_start_matches([' ', '\t']);
        let indent = &line[..line.len() - rest.len()];
        let starts_block = after_blank || ["```", "~~~", "## "].iter().any(|start| rest.starts_with(start));
        if starts_block && (indent.len() > 3 || indent.contains('\t')) {
            masked.extend(["\n".repeat(indent.len()).as_str(), rest]);
        } else {
            masked += line;
        }
        after_blank = rest.trim().is_empty() || rest.starts_with(['#', '`', '~']);
    }
    masked
}

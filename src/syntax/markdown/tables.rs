//! Finds the rows of tables, so that no formula is taken to run from one cell into the next.

use std::collections::HashMap;

/// Gives how many of its bars do not separate cells, for each row of a table, by the byte where the row starts.
///
/// Only a row that has more cells than its table has columns can have a bar in a formula, as `$|v|$` has.
pub fn spare_bars(source: &str) -> HashMap<usize, usize> {
    let mut rows = HashMap::new();
    let (mut at, mut line_before, mut columns) = (0, "", None);
    for line in source.split_inclusive('\n') {
        if bars(line) == 0 {
            columns = None;
        } else if let Some(columns) = columns {
            rows.insert(at, cells(line).saturating_sub(columns));
        } else if line.contains('-') && line.chars().all(|c| c.is_whitespace() || "|-:>".contains(c)) {
            columns = Some(cells(line));
            rows.insert(at - line_before.len(), cells(line_before).saturating_sub(cells(line)));
        }
        at += line.len();
        line_before = line;
    }
    rows
}

/// How many bars a text has that are not escaped.
pub fn bars(text: &str) -> usize {
    text.matches('|').count() - text.matches(r"\|").count()
}

fn cells(row: &str) -> usize {
    let row = row.trim_start_matches([' ', '\t', '>']).trim_end();
    let row = row.strip_prefix('|').unwrap_or(row);
    1 + bars(row.strip_suffix('|').unwrap_or(row))
}

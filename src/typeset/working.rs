//! Calculations, with their `=` signs in one column.
//!
//! Lines break by the room that live numbers may need, not by their present width, so that
//! nothing moves from one line to another during a drag. A line with longer numbers is set smaller.
//! Only a sum that would then be too small to read is broken.

use kurbo::{Point, Vec2};

use super::lines::Word;
use super::{Mode, TextBox, Typesetter};
use crate::text::{Maths, Working, WrittenForm};

/// A calculation's first form shares the column only if it takes no more than this share of the width.
const HEAD_SHARE: f64 = 0.3;

/// A line is set no smaller than this to keep its terms together.
const SMALLEST: f64 = 0.6;
/// A sum is broken rather than set smaller than this.
const SMALLEST_SUM: f64 = 0.75;

struct Row {
    start: f64,
    words: Vec<Word>,
}

impl Row {
    fn end(&self) -> f64 {
        self.start + room(&self.words)
    }
}

fn room(words: &[Word]) -> f64 {
    words.iter().map(|word| word.room).sum()
}

impl Typesetter {
    /// One box for each calculation, all aligned with each other and no wider than `width`.
    pub fn workings(&mut self, workings: &[Working], size: f64, width: f64) -> Vec<TextBox> {
        let mut calculations: Vec<Vec<Vec<Word>>> = Vec::new();
        for working in workings {
            calculations.push(working.forms.iter().enumerate().map(|(i, form)| self.form(form, i > 0, size)).collect());
        }
        let heads = calculations.iter().filter_map(|forms| forms.first()).map(|head| room(head));
        let column = heads.filter(|&head| head <= width * HEAD_SHARE).fold(size, f64::max);
        let lay_out = |(forms, working): (Vec<Vec<Word>>, &Working)| {
            let mut rows = rows(forms, column, width, size);
            let mut note = working.note.as_ref().map(|note| self.text(note, size * 0.95, width - column));
            if let (Some(last), Some(text)) = (rows.last_mut(), &working.note) {
                let mut words = self.words(text, size * 0.95, Mode::Inline);
                if words.len() == 1 && last.end() + size * 2.5 <= width {
                    last.words.extend([Word::gap(size * 0.8), words.remove(0)]);
                    note = None;
                }
            }
            let mut whole = stack(rows, size, width);
            whole.append(note.unwrap_or_default(), Vec2::new(column, whole.size.height));
            whole
        };
        calculations.into_iter().zip(workings).map(lay_out).collect()
    }

    /// The largest size up to `most` at which the working breaks hardly more often than at 16.
    pub fn unbroken_size(&mut self, workings: &[Working], most: u8, width: f64) -> f64 {
        let mut lines =
            |size: f64| self.workings(workings, size, width).iter().map(|set| set.size.height).sum::<f64>() / size;
        let fewest = lines(16.0);
        (17..=most).rev().map(f64::from).find(|&size| lines(size) <= fewest * 1.45).unwrap_or(16.0)
    }

    fn form(&mut self, form: &WrittenForm, joined: bool, size: f64) -> Vec<Word> {
        let term = |(i, term): (usize, &Maths)| {
            let mut word = Word::default();
            let sign = |tex: &str, exact| match (joined && i == 0, exact) {
                (false, _) => tex.to_owned(),
                (true, true) => format!("{{}}={tex}"),
                (true, false) => format!(r"{{}}\approx {tex}"),
            };
            let formula =
                Maths { tex: sign(&term.tex, form.is_equal), room: term.room.as_ref().map(|r| sign(r, true)) };
            self.formula(&mut word, &formula, size, Mode::Display);
            word.room = word.usual.max(word.width * SMALLEST);
            word
        };
        form.terms.iter().enumerate().map(term).collect()
    }
}

/// Whether a form is a sum that is too long for a line of this `width`, even when it is set a little smaller.
fn must_break(form: &[Word], width: f64) -> bool {
    let present_width: f64 = form.iter().map(|word| word.width).sum();
    form.len() > 1 && (room(form) * SMALLEST > width || present_width * SMALLEST_SUM > width)
}

/// Each form stays on its line if the whole of it fits, and otherwise starts the next.
///
/// The last part of a broken sum has a line to itself, as with an `=` after it, it would read as an equation.
fn rows(forms: Vec<Vec<Word>>, column: f64, width: f64, size: f64) -> Vec<Row> {
    let total = forms.len();
    let one_line = column + forms.iter().skip(1).map(|form| room(form)).sum::<f64>() <= width;
    let mut rows: Vec<Row> = Vec::new();
    let mut after_a_break = false;
    for (i, form) in forms.into_iter().enumerate() {
        // Symbols and numbers get a line each, unless everything fits on one.
        let may_join = !after_a_break && (one_line || i == 1 || i + 1 == total);
        match rows.last() {
            None => rows.push(Row { start: (column - room(&form)).max(0.0), words: Vec::new() }),
            // A new line would start no further left than the end of a short head.
            Some(head) if i == 1 && head.end() <= column + 0.01 => {}
            Some(row) if may_join && row.end() + room(&form) <= width => {}
            Some(_) => rows.push(Row { start: column, words: Vec::new() }),
        }
        after_a_break = must_break(&form, width - rows.last().map_or(0.0, Row::end));
        for (n, word) in form.into_iter().enumerate() {
            if after_a_break && n > 0 && rows.last().is_some_and(|row| row.end() + word.room > width) {
                rows.push(Row { start: column + size, words: Vec::new() });
            }
            if let Some(row) = rows.last_mut() {
                row.words.push(word);
            }
        }
    }
    rows
}

fn stack(rows: Vec<Row>, size: f64, width: f64) -> TextBox {
    let mut whole = TextBox::default();
    for row in rows {
        let above = row.words.iter().fold(size, |most, word| word.ascent.max(most)) + size * 0.15;
        let below = row.words.iter().fold(size * 0.35, |most, word| word.descent.max(most)) + size * 0.15;
        let mut pen = Point::new(row.start, whole.size.height + above);
        let scale = (width - row.start) / row.words.iter().map(|word| word.width).sum::<f64>();
        for word in row.words {
            let room = word.width * scale;
            let word = word.within(room);
            word.put(&mut whole, pen);
            pen.x += word.width;
        }
        whole.size.height += above + below;
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::expr::Notation;
    use crate::lesson::Inputs;

    #[test]
    fn a_sum_breaks_only_if_it_is_too_long_and_its_last_part_shares_no_line_with_an_equals_sign() {
        let mut typesetter = Typesetter::default();
        for lesson in crate::testing::course() {
            let steps =
                (0..lesson.steps.len()).map(|step| lesson.evaluate(step, &Inputs::default(), Notation::DEFAULT));
            for (working, size, width) in steps
                .flat_map(|shown| shown.workings)
                .flat_map(|working| [(24.0, 353.0), (22.0, 327.0), (15.0, 200.0)].map(|(s, w)| (working.clone(), s, w)))
            {
                let forms: Vec<_> =
                    working.forms.iter().enumerate().map(|(i, form)| typesetter.form(form, i > 0, size)).collect();
                let lengths: Vec<usize> =
                    rows(forms.clone(), size, width, size).iter().map(|r| r.words.len()).collect();
                let ends = |lengths: Vec<usize>| (1..=lengths.len()).map(|n| lengths[..n].iter().sum()).collect();
                let (row_ends, form_ends): (Vec<usize>, Vec<usize>) =
                    (ends(lengths), ends(forms.iter().map(Vec::len).collect()));
                for (form, end) in forms.iter().zip(form_ends) {
                    if (end - form.len() + 1..end).any(|at| row_ends.contains(&at)) {
                        let natural: f64 = form.iter().map(|word| word.width.max(word.room * 0.8)).sum();
                        assert!(natural > width - size, "{} is broken with room to spare", working.plain);
                        assert!(row_ends.contains(&end), "{} goes on after a broken sum", working.plain);
                    }
                }
            }
        }
    }
}

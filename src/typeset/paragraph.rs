//! A paragraph in its list or its quotation, and the kinds that are more than lines of words: code and tables.

use kurbo::{Point, Rect, Vec2};
use pulldown_cmark::Alignment;

use super::typesetter::CODE_ADVANCE;
use super::{Mode, PlacedRun, TextBox, Typesetter};
use crate::text::Run;
use crate::text::tex::breaks;
use crate::text::{Face, Nesting, Paragraph, ParagraphKind, Table, Text};

// Indents, padding and line heights are in ems.
const LIST_INDENT: f64 = 1.4;
const QUOTE_INDENT: f64 = 1.0;
const CELL_PADDING: f64 = 0.5;
const CODE_LINE_HEIGHT: f64 = 1.35;

impl Typesetter {
    pub fn paragraph(&mut self, paragraph: &Paragraph, size: f64, width: f64) -> TextBox {
        let Nesting { lists, quotes } = paragraph.nesting;
        // However deep it is, half of the width is left for its words.
        let indent = ((quotes as f64 * QUOTE_INDENT + lists as f64 * LIST_INDENT) * size).min(width / 2.0);
        let room = width - indent;
        let mut whole = TextBox::default();
        let (body, inset) = match &paragraph.kind {
            ParagraphKind::Plain => (self.text(&paragraph.text, size, room), 0.0),
            ParagraphKind::Item(marker) => {
                let marker = self.line(&Text::words(marker), size, (LIST_INDENT - 0.1) * size);
                whole.append(marker, Vec2::new((indent - LIST_INDENT * size).max(0.0), 0.0));
                (self.text(&paragraph.text, size, room), 0.0)
            }
            ParagraphKind::Display => (self.display(&paragraph.text, size, room - size), size),
            ParagraphKind::Code => (self.code(&paragraph.text.to_string(), size * 0.95, room - size), size),
            ParagraphKind::Rule => (rule(size, room), 0.0),
            ParagraphKind::Table(table) => (self.table(table, size, room), 0.0),
        };
        whole.append(body, Vec2::new(indent + inset, 0.0));
        for placed in &mut whole.runs {
            if let Mode::Words(face) = placed.run.mode {
                placed.address = paragraph.address(face).cloned();
            }
        }
        let bars = (0..quotes).map(|depth| depth as f64 * QUOTE_INDENT * size).take_while(|&left| left < indent);
        // The bar reaches into the gaps above and below, so that the paragraphs of one quotation share it.
        whole
            .rules
            .extend(bars.map(|left| Rect::new(left, -0.2 * size, left + 0.2 * size, whole.size.height + 0.2 * size)));
        whole
    }

    fn display(&mut self, text: &Text, size: f64, width: f64) -> TextBox {
        let [Run::Maths(formula)] = text.0.as_slice() else { return self.flow(text, size, width, Mode::Display) };
        let mut parts = Vec::new();
        for group in breaks::groups_of_rows(&formula.tex) {
            if self.is_too_wide(&group, size, width, Mode::Display) {
                parts.extend(breaks::separate_rows(&group));
            } else {
                parts.push(group);
            }
        }
        if parts == [formula.tex.as_str()] {
            return self.flow(text, size, width, Mode::Display);
        }
        let mut whole = TextBox::default();
        for part in parts {
            let set = self.flow(&Text::maths(part), size, width, Mode::Display);
            whole.append(set, Vec2::new(0.0, whole.size.height));
        }
        whole
    }

    /// A line that is too long goes on below.
    fn code(&mut self, code: &str, size: f64, width: f64) -> TextBox {
        let letters_in_a_line = ((width / (CODE_ADVANCE * size)) as usize).max(1);
        let mut whole = TextBox::default();
        for line in code.replace('\t', "    ").lines() {
            let letters: Vec<char> = if line.is_empty() { vec![' '] } else { line.chars().collect() };
            for piece in letters.chunks(letters_in_a_line) {
                let run = self.set(Mode::Words(Face { code: true, ..Face::default() }), &String::from_iter(piece));
                let origin = Point::new(0.0, whole.size.height + size);
                whole.size.width = whole.size.width.max(run.width * size);
                whole.size.height += CODE_LINE_HEIGHT * size;
                whole.runs.push(PlacedRun { run, origin, size, address: None });
            }
        }
        whole
    }

    fn table(&mut self, table: &Table, size: f64, width: f64) -> TextBox {
        let padding = (CELL_PADDING * size).min(width / table.alignments.len().max(1) as f64 / 6.0);
        let widths = self.column_widths(table, size, width - 2.0 * padding * table.alignments.len() as f64);
        let whole_width: f64 = widths.iter().map(|width| width + 2.0 * padding).sum();
        let mut whole = TextBox::default();
        for (number, row) in table.rows.iter().enumerate() {
            let top = whole.size.height + 0.15 * size;
            let mut left = padding;
            for ((cell, &width), alignment) in row.iter().zip(&widths).zip(&table.alignments) {
                let set = self.text(cell, size, width + 0.01);
                let share_of_spare = match alignment {
                    Alignment::None | Alignment::Left => 0.0,
                    Alignment::Center => 0.5,
                    Alignment::Right => 1.0,
                };
                let at = Vec2::new(left + share_of_spare * (width - set.size.width), top);
                whole.append(set, at);
                left += width + 2.0 * padding;
            }
            let bottom = whole.size.height.max(top + size) + 0.15 * size;
            whole.size.height = bottom + if number == 0 { 0.12 } else { 0.06 } * size;
            whole.rules.push(Rect::new(0.0, bottom, whole_width, whole.size.height));
        }
        whole.size.width = whole_width;
        whole
    }

    /// Each column has room for its longest word, and what is left goes to those whose cells would have to wrap.
    fn column_widths(&mut self, table: &Table, size: f64, room: f64) -> Vec<f64> {
        let mut least = vec![size; table.alignments.len()];
        let mut most = least.clone();
        for row in &table.rows {
            for ((cell, least), most) in row.iter().zip(&mut least).zip(&mut most) {
                let words = self.words(cell, size, Mode::Inline);
                *least = words.iter().fold(*least, |widest, word| word.room.max(widest));
                *most = most.max(
                    words.iter().map(|word| word.room + super::lines::SPACE * size).sum::<f64>()
                        - super::lines::SPACE * size,
                );
            }
        }
        let (all_least, all_most) = (least.iter().sum::<f64>(), most.iter().sum::<f64>());
        if all_most <= room {
            return most;
        } else if all_least >= room {
            return least.iter().map(|least| least * room / all_least).collect();
        }
        let share = (room - all_least) / (all_most - all_least);
        least.iter().zip(most).map(|(least, most)| least + share * (most - least)).collect()
    }
}

fn rule(size: f64, width: f64) -> TextBox {
    // A line that is measured with no limit on its width has none to fill.
    let width = if width.is_finite() { width } else { size };
    TextBox {
        rules: vec![Rect::new(0.0, 0.3 * size, width, 0.36 * size)],
        size: (width, 0.66 * size).into(),
        ..TextBox::default()
    }
}

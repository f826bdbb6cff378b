//! A game's words: labels, `text` and `say`, with their live values.

use super::Writer;
use crate::codegen::language::BlockStart;
use crate::codegen::printer::quoted;
use crate::expr::{Expr, ItemType, Level, Type};
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::text::plain_maths;

/// This holds a live value's place while TeX becomes plain text. It is a character for private use.
const PLACEHOLDER: char = '\u{e000}';

enum TextPart {
    Words(String),
    Live(Expr),
}

fn plain_parts(text: &LiveText) -> Vec<TextPart> {
    let of_part = |part: &Part| match part {
        Part::Words(words, _) => vec![TextPart::Words(words.clone())],
        Part::Symbol(name) => vec![TextPart::Words(name.to_string())],
        Part::Live(expr, _) => vec![TextPart::Live(expr.clone())],
        Part::Maths(pieces) => {
            let tex = |piece: &Piece| {
                if let Piece::Tex(tex) = piece { tex.replace(PLACEHOLDER, "") } else { format!("{{{PLACEHOLDER}}}") }
            };
            let mut values =
                pieces.iter().filter_map(|piece| if let Piece::Live(expr) = piece { Some(expr.clone()) } else { None });
            let plain = plain_maths(&pieces.iter().map(tex).collect::<String>()).replace('−', "-");
            plain
                .split(PLACEHOLDER)
                .flat_map(|words| [TextPart::Words(words.into())].into_iter().chain(values.next().map(TextPart::Live)))
                .collect()
        }
    };
    text.0.iter().flat_map(of_part).collect()
}

impl Writer<'_> {
    /// The code for a text as one string. A user's words are only ever inside plain quotes, where nothing is filled in.
    pub(super) fn text(&mut self, text: &LiveText) -> String {
        let (mut terms, mut words) = (Vec::new(), String::new());
        for part in plain_parts(text) {
            match part {
                TextPart::Words(more) => words += &more,
                TextPart::Live(expr) => {
                    terms.extend((!words.is_empty()).then(|| quoted(&std::mem::take(&mut words))));
                    terms.push(self.live_value(&expr));
                    words.extend((expr.ty == Type::ANGLE).then_some("°"));
                    words.extend(expr.unit.shown().map(|unit| format!(" {unit}")));
                }
            }
        }
        terms.extend((!words.is_empty() || terms.is_empty()).then(|| quoted(&words)));
        terms.join(" + ")
    }

    fn live_value(&mut self, expr: &Expr) -> String {
        let expr = self.closed(expr);
        if expr.ty == Type::WORD {
            return self.printer.operand(&expr, Level::Product);
        }
        let degrees = Expr::from_formula("degrees(a)", &[("a", &expr)]).filter(|_| expr.ty == Type::ANGLE);
        format!("as_text({})", self.printer.value(&degrees.unwrap_or(expr)))
    }

    /// Whether each live value of a text is of a kind that the runtime can write.
    pub(super) fn can_write(text: &LiveText) -> bool {
        text.live_values().all(|expr| !matches!(expr.ty.item, ItemType::Record(_)))
    }

    /// Shows the first `say` whose condition holds. This comes last in the function that draws.
    pub(super) fn paint_message(&mut self) {
        let verdicts = &self.source.stage.verdicts;
        for (index, (text, when)) in verdicts.iter().enumerate() {
            let values: Vec<&Expr> = text.live_values().collect();
            let all: Vec<&Expr> = values.iter().copied().chain(when).collect();
            if !Self::can_write(text) || !self.can_draw(&all) {
                self.printer.leave_out("A `say`", "there is no code for one of its values");
                continue;
            }
            let say = |writer: &mut Self| {
                writer.define_moving(&values, true);
                let text = writer.text(text);
                writer.call("paint_message", &[text]);
                if index + 1 < verdicts.len() {
                    writer.printer.line("return");
                }
            };
            self.guarded_by(&all, &Vec::from_iter(when), |writer| match when {
                Some(when) => {
                    let condition = writer.code(when);
                    writer.block(BlockStart::If(&condition), say);
                }
                None => say(writer),
            });
        }
    }
}

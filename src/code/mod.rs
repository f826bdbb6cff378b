//! A step's definitions as a whole program in a game programmer's language.
//!
//! Angles are radians, except in Python, where pygame has them in degrees.

mod expression;
mod language;
mod names;
#[cfg(test)]
mod tests;

use crate::expr::{Format, Type, Value};
use crate::lesson::Definition;
use expression::Printer;
pub use language::Language;

pub struct Program {
    pub text: String,
    /// What it prints when it is run, a line each.
    pub prints: Vec<Printed>,
}

pub struct Printed {
    pub name: String,
    pub definition: Definition,
    pub value: Value,
}

pub fn program(definitions: &[Definition], language: Language) -> Program {
    let names = names::Names::new(language, definitions.iter().map(|definition| definition.name.clone()).collect());
    let (mut printer, mut prints) = (Printer::new(language, names), Vec::new());
    let used = |name: &str| definitions.iter().any(|other| other.expr.names().iter().any(|used| **used == *name));
    for definition in definitions {
        let Definition { name, expr, value, note } = definition;
        if let Some(note) = note {
            printer.lines.extend([String::new(), language.comment(note)]);
        }
        let value = match value {
            Ok(value) if printer.can_print(expr) => value,
            _ => {
                let why = value.as_ref().err().map_or("there is no code for it".into(), |why| why.0.replace('`', ""));
                printer.lines.push(language.comment(&format!("{} is left out: {why}.", name.trim())));
                continue;
            }
        };
        let (code, variable) = (printer.value(expr), printer.names.declare(name));
        let remark = (!expr.is_literal()).then(|| format!("  {}", language.comment(&remark(value, expr.ty, language))));
        printer.lines.push(language.binding(&variable, expr.ty, &code) + &remark.unwrap_or_default());
        if !expr.is_literal() || !used(name) {
            prints.push(Printed { name: variable, definition: definition.clone(), value: value.clone() });
        }
    }
    let mut lines = std::mem::take(&mut printer.lines);
    lines.push(String::new());
    lines.extend(prints.iter().map(|printed| language.print(&printed.name, printed.definition.expr.ty)));
    Program { text: language.wrap(&lines, &printer.helpers), prints }
}

/// A live value, for a comment.
fn remark(value: &Value, ty: Type, language: Language) -> String {
    let format = Format { decimals: 3, radians: language != Language::Python };
    match format.literal(value, false) {
        _ if ty.list && value.items().len() > 5 => format!("{} items", value.items().len()),
        Some(literal) => format!(
            "{}{}",
            if literal.is_rounded() { "about " } else { "" },
            literal.to_string().replace('°', " degrees")
        ),
        None => String::new(),
    }
}

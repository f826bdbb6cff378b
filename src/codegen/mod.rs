//! A step's definitions as a whole program in a game programmer's language.
//!
//! Each language has a file of its own, with its operators and statements. A function's code is in its definition.

mod csharp;
mod frame_loop;
mod functions;
mod gdscript;
mod language;
mod listing;
mod names;
mod printer;
mod python;
mod rounding;
mod rust;
mod statements;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use strum::IntoEnumIterator;

use crate::expr::{Expr, ItemType, Name, Node, Notation, Type, Value, every_function};
pub use language::Language;
use listing::Definition;
use printer::Printer;
use rounding::{Rounding, is_out_of_range};

pub struct Program {
    pub text: String,
    /// What the program prints when it is run, a line each.
    pub prints: Vec<Printed>,
    /// The number, from 0, of the line where a game's loop starts.
    pub loop_line: Option<usize>,
}

pub struct Printed {
    pub name: String,
    pub definition: Definition,
    pub value: Value,
}

pub fn program(definitions: &[Definition], language: Language) -> Program {
    let syntax = language.syntax();
    let defined: HashSet<Name> = definitions.iter().map(|definition| definition.name.clone()).collect();
    let mut names = names::Names::new(language, defined.clone());
    for function in every_function().filter(|function| function.frees_its_name) {
        if definitions.iter().any(|definition| definition.calls(function.name)) {
            names.reserve(function.name);
        }
    }
    let mut printer = Printer::new(syntax, names);
    let mut prints = Vec::new();
    let mut used = HashSet::new();
    let mut loop_start: Option<String> = None;
    let mut rounding = Rounding::new();
    for definition in definitions {
        let Definition { name, expr, value, note, is_mutable, is_intermediate, then } = definition;
        if let Some(note) = note {
            printer.lines.extend([String::new(), printer.comment(note)]);
        }
        let safe = rounding.safe_formula(definition);
        let has_extreme_number =
            safe.any(&|part| matches!(&part.node, Node::Number(n) if is_out_of_range(&Value::Number(n.value))));
        let printable = match value {
            Err(_) if expr.names().iter().any(|name| !defined.contains(name)) => {
                Err("there is no code for a ball of this kind".into())
            }
            Err(why) => Err(why.to_string().replace('`', "")),
            Ok(value) if has_extreme_number || is_out_of_range(value) => {
                Err("its numbers are too large or too small for a game's".into())
            }
            Ok(_) if !printer.can_print(&safe) => Err("there is no code for it".into()),
            Ok(value) => Ok(value),
        };
        let value = match printable {
            Ok(value) => value,
            Err(why) => {
                printer.lines.push(printer.comment(&format!("{} is left out: {why}.", name.trim())));
                continue;
            }
        };
        if safe != *expr {
            printer.lines.push(printer.comment("The next formula allows for rounding error."));
        }
        printer.name_functions_of(&safe);
        let code = if *is_mutable { printer.stored_value(&safe) } else { printer.value(&safe) };
        let variable = printer.names.declare(name);
        let definition_line = syntax.definition(&variable, expr.ty, &code, *is_mutable);
        if matches!(expr.node, Node::List(_)) && expr.ty.item == ItemType::Segment {
            printer.lines.extend(an_item_a_line(&definition_line, syntax.words().indent));
        } else if expr.is_literal() || *is_intermediate || *is_mutable {
            printer.lines.push(definition_line);
        } else {
            printer.lines.push(format!("{definition_line}  {}", printer.comment(&remark(value, expr.ty, language))));
        }
        if !then.is_empty() {
            printer.lines.push(String::new());
            let first = printer.lines.len();
            printer.statements(then);
            loop_start = loop_start.or(printer.lines.get(first).cloned());
            printer.lines.push(String::new());
            let words =
                printer.lines[first..].iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            let words: HashSet<&str> = words.collect();
            let in_the_loop = prints.iter().filter(|printed: &&Printed| words.contains(printed.name.as_str()));
            used.extend(in_the_loop.map(|printed| printed.definition.name.clone()));
        }
        used.extend(expr.names());
        prints.push(Printed { name: variable, definition: definition.clone(), value: value.clone() });
    }
    // A value that is written out, or is only a step on the way, is printed only if nothing else uses it.
    prints.retain(|Printed { definition: Definition { name, expr, is_mutable, is_intermediate, .. }, .. }| {
        expr.ty.item != ItemType::Ball
            && (*is_mutable || !(expr.is_literal() || *is_intermediate) || !used.contains(name))
    });
    let mut lines = std::mem::take(&mut printer.lines);
    lines.pop_if(|last| last.is_empty());
    lines.push(String::new());
    lines.extend(prints.iter().map(|printed| syntax.print(&printed.name, printed.definition.expr.ty)));
    let functions = printer.function_definitions(&mut rounding);
    let text = syntax.file(&lines, &Vec::from_iter(functions.iter().map(String::as_str).chain(printer.helpers)));
    let loop_line = loop_start.and_then(|start| text.lines().position(|line| line.trim() == start));
    Program { text, prints, loop_line }
}

/// Whether all of the languages have code for an expression.
fn has_code_in_every_language(expr: &Expr) -> bool {
    let printer = |language: Language| Printer::new(language.syntax(), names::Names::new(language, HashSet::new()));
    Language::iter().all(|language| printer(language).has_code(expr))
}

/// A statement that holds a list, broken after each of the list's own commas.
fn an_item_a_line(statement: &str, indent: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut depth = 0;
    for letter in statement.chars() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        match lines.last_mut() {
            Some(line) if letter == ' ' && depth == 1 && line.ends_with(',') => lines.push(indent.into()),
            Some(line) => line.push(letter),
            None => {}
        }
    }
    lines
}

/// A live value, for a comment.
fn remark(value: &Value, ty: Type, language: Language) -> String {
    let notation = Notation { radians: !language.syntax().uses_degrees(), ..Notation::with_decimals(3) };
    match notation.literal(value, false) {
        _ if ty.list && value.inner_values() > 5 => format!("{} items", value.inner_values()),
        Some(literal) => format!(
            "{}{}",
            if literal.is_rounded() { "about " } else { "" },
            literal.to_string().replace('°', " degrees")
        ),
        None => String::new(),
    }
}

//! A step's definitions as a whole program in a game programmer's language, and a step's loop as a whole game.
//!
//! Each language has a file of its own, with its operators and statements. A function's code is in its definition.

mod comments;
mod copies;
mod csharp;
mod for_loops;
mod functions;
mod game;
mod gdscript;
mod language;
mod listing;
mod locals;
mod loop_lines;
#[cfg(test)]
mod loop_tests;
mod names;
mod printer;
mod python;
mod records;
mod rounding;
mod rust;
mod statements;
#[cfg(test)]
mod tests;
mod update;

use std::collections::HashSet;

use strum::IntoEnumIterator;

use crate::expr::{Expr, ItemType, Name, Node, Notation, RANDOM, Type, Value, every_function};
use crate::text::template;
pub use game::{Engine, Game, NoLoop};
pub use language::Language;
use listing::{Definition, Listing};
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

/// A printer that knows a listing's names, its records and what its loops change.
fn printer_for(listing: &Listing, language: Language) -> Printer {
    let (syntax, definitions) = (language.syntax(), &listing.definitions);
    let in_loops =
        definitions.iter().flat_map(|it| statements::every_expression(it.statements())).flat_map(Expr::names);
    let own = definitions.iter().map(|definition| definition.name.clone()).chain(in_loops).collect();
    let mut names = names::Names::new(language, own);
    for function in every_function().filter(|function| function.frees_its_name) {
        if definitions.iter().any(|definition| definition.calls(function.name)) {
            names.reserve(function.name);
        }
    }
    let has_states = listing.seed.is_some();
    if has_states {
        names.become_members();
    }
    let mut printer = Printer::new(syntax, names);
    (printer.compares_exactly, printer.has_our_random_numbers) = (has_states, has_states);
    printer.functions.readers_texts.clone_from(&listing.readers_texts);
    printer.name_records(&listing.records);
    definitions.iter().for_each(|definition| printer.changed.add(definition.statements()));
    printer
}

pub fn program(listing: &Listing, language: Language) -> Program {
    let (syntax, definitions) = (language.syntax(), &listing.definitions);
    let defined: HashSet<&Name> = definitions.iter().map(|definition| &definition.name).collect();
    let mut printer = printer_for(listing, language);
    // Until the update has been printed, each variable is one that it may need to see.
    let mut is_before_update = definitions.iter().any(|definition| definition.update.is_some());
    let (mut members, mut declarations) = (Vec::new(), Vec::new());
    let mut prints = Vec::new();
    let mut used = HashSet::new();
    let mut loop_start: Option<String> = None;
    let mut rounding = Rounding::new();
    for definition in definitions {
        let Definition { name, expr, value, note, unit, is_mutable, is_intermediate, then, update } = definition;
        if let Some(note) = note {
            printer.lines.extend([String::new(), printer.comment(note)]);
        }
        let safe = rounding.safe_formula(definition);
        let has_extreme_number =
            safe.any(&|part| matches!(&part.node, Node::Number(n) if is_out_of_range(&Value::Number(n.value))));
        let printable: Result<&Value, String> = match value {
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
                printer.leave_out(name.trim(), &why);
                continue;
            }
        };
        if safe != *expr {
            printer.lines.push(printer.comment("The next formula allows for rounding error."));
        }
        printer.name_functions_of(&safe);
        let is_stored = *is_mutable || is_before_update;
        let code =
            if is_stored { printer.stored_value(&safe, &Expr::named(name, expr.ty)) } else { printer.value(&safe) };
        let variable = printer.names.declare(name);
        let member = syntax.member(&variable).filter(|_| is_before_update);
        let definition_line = match member {
            Some(_) => format!("{variable} = {code}"),
            None => syntax.definition(&variable, expr.ty, &code, *is_mutable),
        };
        members.extend(member);
        if matches!(expr.node, Node::List(_)) && matches!(expr.ty.item, ItemType::Segment | ItemType::Record(_)) {
            printer.lines.extend(an_item_a_line(&definition_line, syntax.words().indent));
        } else if expr.is_literal() || *is_intermediate || *is_mutable {
            let comment = unit.as_ref().map(|unit| format!("  {}", printer.comment(&format!("in {unit}"))));
            printer.lines.push(definition_line + &comment.unwrap_or_default());
        } else {
            let remark =
                unit.iter().fold(remark(value, expr.ty, language), |remark, unit| format!("{remark}, in {unit}"));
            printer.lines.push(format!("{definition_line}  {}", printer.comment(&remark)));
        }
        if !then.is_empty() || update.is_some() {
            printer.lines.push(String::new());
            let first = printer.lines.len();
            printer.statements(then);
            let function = update.as_ref().map(|update| (printer.update_function(update), update));
            loop_start = loop_start.or(printer.lines.get(first).cloned());
            if let Some((function, update)) = function {
                if !members.is_empty() {
                    declarations.extend([members.join("\n"), printer.lines.split_off(first).join("\n")]);
                }
                printer.lines.extend(members.is_empty().then(String::new));
                printer.frames(&function, update);
                used.insert(name.clone());
                is_before_update = false;
            }
            printer.lines.push(String::new());
            // A name that is defined later, such as the time, is not the one that the loop has used.
            let in_the_loop = statements::every_expression(definition.statements()).into_iter().flat_map(Expr::names);
            used.extend(in_the_loop.filter(|name| printer.names.get(name).is_some()));
        }
        used.extend(expr.names());
        prints.push(Printed { name: variable, definition: definition.clone(), value: value.clone() });
    }
    // A value that is written out, or is only a step on the way, is printed only if nothing else uses it.
    prints.retain(|Printed { definition: Definition { name, expr, is_mutable, is_intermediate, .. }, .. }| {
        !matches!(expr.ty.item, ItemType::Ball | ItemType::Record(_))
            && (*is_mutable || !(expr.is_literal() || *is_intermediate) || !used.contains(name))
    });
    let mut lines = std::mem::take(&mut printer.lines);
    lines.pop_if(|last| last.is_empty());
    lines.push(String::new());
    lines.extend(prints.iter().map(|printed| syntax.print(&printed.name, printed.definition.expr.ty)));
    let functions = printer.function_definitions(&mut rounding);
    let declarations = [printer.record_definitions(), declarations].concat();
    let mut random_numbers = None;
    if let Some(seed) = listing.seed.filter(|_| definitions.iter().any(|definition| definition.calls(RANDOM.name))) {
        let seeds = [seed.to_string(), seed.cast_signed().to_string()];
        random_numbers =
            Some(template::fill(syntax.our_random_numbers().definition.trim(), |slot| seeds[slot.index].clone()));
    }
    let helpers =
        Vec::from_iter(functions.iter().map(String::as_str).chain(printer.helpers).chain(random_numbers.as_deref()));
    let text = syntax.file(&Vec::from_iter(declarations.iter().map(String::as_str)), &lines, &helpers);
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
    let (mut depth, mut is_in_a_string, mut is_escaped) = (0, false, false);
    for letter in statement.chars() {
        is_in_a_string ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        if !is_in_a_string {
            depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        }
        match lines.last_mut() {
            Some(line) if letter == ' ' && !is_in_a_string && depth == 1 && line.ends_with(',') => {
                lines.push(indent.into());
            }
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

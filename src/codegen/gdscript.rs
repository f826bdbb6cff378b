//! The GDScript that Godot 3 and Godot 4 both accept. It has no expression for a loop, so a loop becomes statements.

use super::language::{BlockStart, Syntax, Template, Words, parameter_list, term};
use super::printer::{Code, Printer, after_gaps, choice_operands, indented, with_point};
use crate::expr::{Each, Expr, ItemType, Level, Node, Op, Translation, Translations, Type, Unary};

pub struct GdScript;

impl Syntax for GdScript {
    fn words(&self) -> &'static Words {
        &Words {
            comment_mark: "#",
            true_value: "true",
            false_value: "false",
            and: "and",
            or: "or",
            pi: "PI",
            vector: "Vector2",
            vector3: "Vector3",
            list_start: "[",
            list_end: "]",
            has_braces: false,
            indent: "\t",
        }
    }

    fn translation(&self, code: &Translations) -> Translation {
        code.gdscript
    }

    fn unary(&self, op: Unary) -> Template {
        match op {
            Unary::Negate => Template::Negation,
            Unary::Not => Template::Code("not #1", Level::Not),
            Unary::Degrees => Template::Code("#1 * PI / 180.0", Level::Product),
            Unary::Radians => Template::Unchanged,
            Unary::X => term("#1.x"),
            Unary::Y => term("#1.y"),
            Unary::Z => term("#1.z"),
            Unary::Start => term("#1[0]"),
            Unary::End => term("#1[1]"),
        }
    }

    fn power(&self, _is_square: bool) -> Template {
        term("pow(@1, @2)")
    }

    fn number(&self, digits: &str) -> String {
        with_point(digits)
    }

    fn choice(&self, printer: &mut Printer, condition: &Expr, branches: [&Expr; 2], ty: Type) -> Code {
        if branches.into_iter().any(has_loop) {
            return choice_as_statements(printer, condition, branches);
        }
        let [condition, yes, no] = choice_operands(printer, condition, branches, ty);
        Code { text: format!("{yes} if {condition} else {no}"), level: Level::Choice }
    }

    fn each(&self, printer: &mut Printer, each: &Each, body: &Expr) -> String {
        let list = printer.operand(&each.list, Level::Atom);
        let results = printer.names.declare(&"(items)".into());
        let outer_names = printer.names.snapshot();
        let outer_depth = printer.depth;
        let item = printer.names.declare(&each.item);
        printer.statement(&format!("var {results} = []"));
        if let Some(counter) = &each.counter {
            let counter = printer.names.declare(counter);
            printer.statement(&format!("for {counter}_index in range({list}.size()):"));
            printer.depth += 1;
            printer.statement(&format!("var {item} = {list}[{counter}_index]"));
            printer.statement(&format!("var {counter} = {counter}_index + 1.0"));
        } else {
            printer.statement(&format!("for {item} in {list}:"));
            printer.depth += 1;
        }
        if let Some(filter) = &each.filter {
            let filter = printer.value(filter);
            printer.statement(&format!("if {filter}:"));
            printer.depth += 1;
        }
        let body = printer.value(body);
        printer.statement(&format!("{results}.append({body})"));
        printer.depth = outer_depth;
        printer.names.restore(outer_names);
        results
    }

    fn binding(&self, name: &str, _: Type, value: &str) -> String {
        format!("var {name} = {value}")
    }

    fn declaration(&self, name: &str, ty: Type, _: bool) -> Option<String> {
        Some(format!("var {name}: {}", type_name(ty)))
    }

    fn block_start(&self, block: BlockStart<'_>) -> String {
        match block {
            BlockStart::If(condition) => format!("if {condition}:"),
            BlockStart::ElseIf(condition) => format!("elif {condition}:"),
            BlockStart::Else => "else:".into(),
            BlockStart::Function { name, params, returns } => {
                let params = parameter_list(params, |param| format!("{}: {}", param.name, type_name(param.ty)));
                format!("func {name}({params}) -> {}:", type_name(returns))
            }
            BlockStart::ForEach { item, list } => format!("for {item} in {list}:"),
            BlockStart::Repeat { counter, count } => format!("for _{counter} in range({count}):"),
        }
    }

    fn print(&self, name: &str, _: Type) -> String {
        format!("print(\"{name} = \", {name})")
    }

    fn file(&self, lines: &[String], helpers: &[&str]) -> String {
        let statements = indented(lines, "\t");
        let body = if statements.contains("var ") { &statements } else { "\tpass" };
        format!("extends Node\n\n\nfunc _ready():\n{body}{}\n", after_gaps(helpers, "\n\n\n"))
    }

    /// A loop on the right of `and` or `or` must run only if the left does not decide.
    fn special_binary(&self, printer: &mut Printer, op: Op, [left, right]: &[Expr; 2]) -> Option<Code> {
        match op {
            Op::And if has_loop(right) => Some(choice_as_statements(printer, left, [right, &Expr::truth(false)])),
            Op::Or if has_loop(right) => Some(choice_as_statements(printer, left, [&Expr::truth(true), right])),
            _ => None,
        }
    }
}

fn has_loop(expr: &Expr) -> bool {
    expr.any(&|part| matches!(part.node, Node::Each(..)))
}

/// A choice whose branches have loops. Each loop must run only if its branch is taken.
fn choice_as_statements(printer: &mut Printer, condition: &Expr, [yes, no]: [&Expr; 2]) -> Code {
    let condition = printer.value(condition);
    let chosen = printer.names.declare(&"(choice)".into());
    printer.statement(&format!("var {chosen}"));
    for (opening, branch) in [(format!("if {condition}:"), yes), ("else:".into(), no)] {
        printer.statement(&opening);
        printer.depth += 1;
        let value = printer.value(branch);
        printer.statement(&format!("{chosen} = {value}"));
        printer.depth -= 1;
    }
    Code::term(chosen)
}

fn type_name(ty: Type) -> String {
    let item = match ty.item {
        ItemType::Vector(_) if ty.is_in_space() => "Vector3",
        ItemType::Vector(_) => "Vector2",
        ItemType::Boolean => "bool",
        ItemType::Word => "String",
        ItemType::Segment => "Array",
        _ => "float",
    };
    if ty.list { "Array" } else { item }.into()
}

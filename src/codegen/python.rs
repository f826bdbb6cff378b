//! Python, with pygame, whose vectors measure angles in degrees.

use super::language::{BlockStart, Syntax, Template, Words, parameter_list, term};
use super::printer::{Code, LoopCode, Printer, after_gaps, choice_operands, indented};
use crate::expr::{Each, Expr, ItemType, Level, Translation, Translations, Type, Unary};

pub struct Python;

impl Syntax for Python {
    fn words(&self) -> &'static Words {
        &Words {
            comment_mark: "#",
            true_value: "True",
            false_value: "False",
            and: "and",
            or: "or",
            pi: "math.pi",
            vector: "Vector2",
            vector3: "Vector3",
            list_start: "[",
            list_end: "]",
            has_braces: false,
            indent: "    ",
        }
    }

    fn translation(&self, code: &Translations) -> Translation {
        code.python
    }

    fn unary(&self, op: Unary) -> Template {
        match op {
            Unary::Negate => Template::Negation,
            Unary::Not => Template::Code("not #1", Level::Not),
            Unary::Degrees => Template::Unchanged,
            Unary::Radians => term("math.degrees(@1)"),
            Unary::X => term("#1.x"),
            Unary::Y => term("#1.y"),
            Unary::Z => term("#1.z"),
            Unary::Start => term("#1[0]"),
            Unary::End => term("#1[1]"),
        }
    }

    fn power(&self, _is_square: bool) -> Template {
        Template::Code("#1 ** #2", Level::Power)
    }

    fn number(&self, digits: &str) -> String {
        digits.into()
    }

    fn choice(&self, printer: &mut Printer, condition: &Expr, branches: [&Expr; 2], ty: Type) -> Code {
        let [condition, yes, no] = choice_operands(printer, condition, branches, ty);
        Code { text: format!("{yes} if {condition} else {no}"), level: Level::Choice }
    }

    fn each(&self, printer: &mut Printer, each: &Each, body: &Expr) -> String {
        let code = LoopCode::new(printer, each, body);
        let LoopCode { list, item, body, .. } = &code;
        let source = match &code.counter {
            Some(counter) => format!("{counter}, {item} in enumerate({list}, 1)"),
            None => format!("{item} in {list}"),
        };
        format!("[{body} for {source}{}]", code.filter_after("if"))
    }

    fn binding(&self, name: &str, _: Type, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn copied(&self, code: String) -> String {
        code + ".copy()"
    }

    fn declaration(&self, _: &str, _: Type, _: bool) -> Option<String> {
        None
    }

    fn block_start(&self, block: BlockStart<'_>) -> String {
        match block {
            BlockStart::If(condition) => format!("if {condition}:"),
            BlockStart::ElseIf(condition) => format!("elif {condition}:"),
            BlockStart::Else => "else:".into(),
            BlockStart::Function { name, params, returns } => {
                let params = parameter_list(params, |param| format!("{}: {}", param.name, type_name(param.ty)));
                format!("def {name}({params}) -> {}:", type_name(returns))
            }
            BlockStart::ForEach { item, list } => format!("for {item} in {list}:"),
            BlockStart::Repeat { counter, count } => format!("for {counter} in range({count}):"),
        }
    }

    fn print(&self, name: &str, _: Type) -> String {
        format!("print(f\"{name} = {{{name}}}\")")
    }

    fn file(&self, lines: &[String], helpers: &[&str]) -> String {
        let gap = if helpers.is_empty() { "\n\n" } else { "\n\n\n" };
        let body = format!("{}{gap}{}\n", after_gaps(helpers, gap), indented(lines, ""));
        let vectors = if body.contains("Vector3") { "Vector2, Vector3" } else { "Vector2" };
        let rest = format!("from pygame import {vectors}{body}");
        if rest.contains("math.") { format!("import math\n\n{rest}") } else { rest }
    }

    fn uses_degrees(&self) -> bool {
        true
    }
}

fn type_name(ty: Type) -> String {
    let item = match ty.item {
        ItemType::Vector(_) if ty.is_in_space() => "Vector3",
        ItemType::Vector(_) => "Vector2",
        ItemType::Boolean => "bool",
        ItemType::Word => "str",
        ItemType::Segment => "tuple[Vector2, Vector2]",
        _ => "float",
    };
    if ty.list { format!("list[{item}]") } else { item.into() }
}

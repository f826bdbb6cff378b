//! Rust, with glam.

use super::language::{BlockStart, Parameter, Syntax, Template, Words, parameter_list, term};
use super::printer::{Code, LoopCode, Printer, after_gaps, indented, with_point};
use crate::expr::{Each, Expr, ItemType, Level, Translation, Translations, Type, Unary};

pub struct Rust;

impl Syntax for Rust {
    fn words(&self) -> &'static Words {
        &Words {
            comment_mark: "//",
            true_value: "true",
            false_value: "false",
            and: "&&",
            or: "||",
            pi: "std::f32::consts::PI",
            vector: "Vec2::new",
            vector3: "Vec3::new",
            list_start: "vec![",
            list_end: "]",
            has_braces: true,
            indent: "    ",
        }
    }

    fn translation(&self, code: &Translations) -> Translation {
        code.rust
    }

    fn unary(&self, op: Unary) -> Template {
        match op {
            Unary::Negate => Template::Negation,
            Unary::Not => Template::Code("!#1", Level::Not),
            Unary::Degrees => term("#1.to_radians()"),
            Unary::Radians => Template::Unchanged,
            Unary::X => term("#1.x"),
            Unary::Y => term("#1.y"),
            Unary::Z => term("#1.z"),
            Unary::Start => term("#1.0"),
            Unary::End => term("#1.1"),
        }
    }

    fn power(&self, is_square: bool) -> Template {
        term(if is_square { "#1.powi(2)" } else { "#1.powf(@2)" })
    }

    fn number(&self, digits: &str) -> String {
        with_point(digits)
    }

    fn choice(&self, printer: &mut Printer, condition: &Expr, branches: [&Expr; 2], _: Type) -> Code {
        let condition = printer.operand(condition, Level::Or);
        let [yes, no] = branches.map(|branch| printer.value(branch));
        Code { text: format!("if {condition} {{ {yes} }} else {{ {no} }}"), level: Level::Choice }
    }

    fn each(&self, printer: &mut Printer, each: &Each, body: &Expr) -> String {
        let code = LoopCode::new(printer, each, body);
        let mut text = format!("{}.iter().copied()", code.list);
        if code.counter.is_some() {
            text += ".zip((1..).map(|k| k as f32))";
        }
        if let Some(filter) = &code.filter {
            text += &format!(".filter(|&{}| {filter})", closure_pattern(&code, filter));
        }
        text + &format!(".map(|{}| {}).collect::<Vec<_>>()", closure_pattern(&code, &code.body), code.body)
    }

    fn binding(&self, name: &str, ty: Type, value: &str) -> String {
        match ty.item {
            ItemType::Number | ItemType::Angle if ty.list => format!("let {name}: Vec<f32> = {value};"),
            ItemType::Number | ItemType::Angle => format!("let {name}: f32 = {value};"),
            _ => format!("let {name} = {value};"),
        }
    }

    fn definition(&self, name: &str, ty: Type, value: &str, is_changed: bool) -> String {
        self.binding(&if is_changed { format!("mut {name}") } else { name.into() }, ty, value)
    }

    fn declaration(&self, name: &str, ty: Type, is_changed: bool) -> Option<String> {
        Some(format!("let {}{name}: {};", if is_changed { "mut " } else { "" }, type_name(ty)))
    }

    fn result(&self, value: &str, is_last: bool) -> String {
        if is_last { value.into() } else { format!("return {value};") }
    }

    fn unused_prefix(&self) -> &'static str {
        "_"
    }

    fn argument(&self, code: Code, ty: Type) -> String {
        if ty.list { format!("&{}", code.at_least(Level::Atom)) } else { code.text }
    }

    fn block_start(&self, block: BlockStart<'_>) -> String {
        match block {
            BlockStart::If(condition) => format!("if {condition} {{"),
            BlockStart::ElseIf(condition) => format!("}} else if {condition} {{"),
            BlockStart::Else => "} else {".into(),
            BlockStart::Function { name, params, returns } => {
                let params = parameter_list(params, |Parameter { name, ty, is_changed }| match ty {
                    Type { list: true, item } => format!("{name}: &[{}]", type_name(Type::one(*item))),
                    _ => format!("{}{name}: {}", if *is_changed { "mut " } else { "" }, type_name(*ty)),
                });
                format!("fn {name}({params}) -> {} {{", type_name(returns))
            }
            BlockStart::ForEach { item, list } => format!("for {item} in &{list} {{"),
            BlockStart::Repeat { counter, count } => format!("for _{counter} in 0..{count} {{"),
        }
    }

    fn print(&self, name: &str, ty: Type) -> String {
        let style = if ty.list || ty == Type::SEGMENT { ":?" } else { "" };
        format!("println!(\"{name} = {{{name}{style}}}\");")
    }

    fn file(&self, lines: &[String], helpers: &[&str]) -> String {
        let items = format!("fn main() {{\n{}\n}}{}\n", indented(lines, "    "), after_gaps(helpers, "\n\n"));
        match (items.contains("Vec2"), items.contains("Vec3")) {
            (true, true) => format!("use glam::{{Vec2, Vec3}};\n\n{items}"),
            (true, false) => format!("use glam::Vec2;\n\n{items}"),
            (false, true) => format!("use glam::Vec3;\n\n{items}"),
            (false, false) => items,
        }
    }

    fn owned(&self, expr: &Expr, code: String) -> String {
        if expr.ty.list && expr.name().is_some() { code + ".to_vec()" } else { code }
    }

    /// Rust cannot call a method on a number whose type is still open.
    fn receiver(&self, expr: &Expr, code: &str) -> Option<String> {
        if !expr.ty.fits(Type::ANGLE) || !expr.names().is_empty() {
            return None;
        }
        let is_digits = code.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        Some(if is_digits { format!("{code}_f32") } else { format!("f32::from({code})") })
    }
}

/// The parameter of a closure with this body. A name that it does not use is `_`, or Rust would warn of it.
fn closure_pattern(code: &LoopCode, body: &str) -> String {
    let if_used = |name: &str| {
        let is_used = body.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
        String::from(if is_used { name } else { "_" })
    };
    match &code.counter {
        Some(counter) => format!("({}, {})", if_used(&code.item), if_used(counter)),
        None => if_used(&code.item),
    }
}

fn type_name(ty: Type) -> String {
    let item = match ty.item {
        ItemType::Vector(_) if ty.is_in_space() => "Vec3",
        ItemType::Vector(_) => "Vec2",
        ItemType::Boolean => "bool",
        ItemType::Word => "&'static str",
        ItemType::Segment => "(Vec2, Vec2)",
        _ => "f32",
    };
    if ty.list { format!("Vec<{item}>") } else { item.into() }
}

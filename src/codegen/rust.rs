//! Rust, with glam.

use super::language::{
    BlockStart, ListCode, Parameter, RandomCode, RecordCode, Syntax, Template, Words, parameter_list, term,
};
use super::printer::{Code, LoopCode, Printer, after_gaps, indented, with_point};
use crate::expr::{Each, Expr, ItemType, Level, Node, Op, Translation, Translations, Type, Unary};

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
            // An `if` has been given brackets, which Rust warns of as a closure's whole body.
            let is_a_choice = each.filter.as_ref().is_some_and(|filter| matches!(filter.node, Node::If(_)));
            let bare = filter.strip_prefix('(').and_then(|inside| inside.strip_suffix(')'));
            let filter = bare.filter(|_| is_a_choice).unwrap_or(filter);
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

    fn declaration(&self, name: &str, type_name: &str, is_changed: bool) -> Option<String> {
        Some(format!("let {}{name}: {type_name};", if is_changed { "mut " } else { "" }))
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
                let params =
                    parameter_list(params, |Parameter { name, ty, type_name, item_type_name, is_changed }| match ty {
                        Type { list: true, .. } => format!("{name}: &[{item_type_name}]"),
                        _ => format!("{}{name}: {type_name}", if *is_changed { "mut " } else { "" }),
                    });
                format!("fn {name}({params}) -> {returns} {{")
            }
            BlockStart::Procedure { name, params, changes } => {
                let params: Vec<String> = params.iter().map(|param| format!("{param}: f32")).collect();
                format!("let {}{name} = |{}| {{", if changes { "mut " } else { "" }, params.join(", "))
            }
            BlockStart::Count { index, from, to } => format!("for {index} in {from}..{to} {{"),
            BlockStart::ForEach { item, list, is_a_name: true } => format!("for &{item} in &{list} {{"),
            BlockStart::ForEach { item, list, .. } => format!("for {item} in {list} {{"),
            BlockStart::Repeat { counter, count } => format!("for _{counter} in 0..{count} {{"),
        }
    }

    fn type_name(&self, ty: Type, record: &str) -> String {
        let item = match ty.item {
            ItemType::Vector(_) if ty.is_in_space() => "Vec3",
            ItemType::Vector(_) => "Vec2",
            ItemType::Boolean => "bool",
            ItemType::Word => "&'static str",
            ItemType::Segment => "(Vec2, Vec2)",
            ItemType::Record(_) => record,
            _ => "f32",
        };
        if ty.list { format!("Vec<{item}>") } else { item.into() }
    }

    fn record_definition(&self, RecordCode { name, parts, .. }: &RecordCode<'_>) -> String {
        let fields: String = parts.iter().map(|part| format!("    {}: {},\n", part.name, part.type_name)).collect();
        format!("#[derive(Clone, Copy, PartialEq)]\nstruct {name} {{\n{fields}}}")
    }

    fn new_record(&self, name: &str, parts: &[(&String, String)]) -> String {
        format!(
            "{name} {{ {} }}",
            parts.iter().map(|(part, value)| format!("{part}: {value}")).collect::<Vec<_>>().join(", ")
        )
    }

    fn empty_list(&self, item_type_name: &str) -> String {
        format!("Vec::<{item_type_name}>::new()")
    }

    fn list_code(&self) -> &'static ListCode {
        &ListCode {
            add: "@1.push(@2)",
            has: "@1.contains(&@2)",
            count: "@1.len()",
            counts_at_each_turn: false,
            is_borrowed: true,
            whole_number: "let @1 = @2",
            no_indices: "let mut @1 = Vec::new()",
            without: "without(&@1, &@2)",
            without_helper: "fn without<T: Copy>(items: &[T], removed: &[usize]) -> Vec<T> {\n    \
                (0..items.len()).filter(|i| !removed.contains(i)).map(|i| items[i]).collect()\n}",
            replace: "@1 = @2",
            shared: None,
        }
    }

    fn our_random_numbers(&self) -> RandomCode {
        RandomCode { call: "random_between(@1, @2)", definition: include_str!("random_numbers/rust.txt") }
    }

    fn procedure_end(&self) -> &'static str {
        ";"
    }

    fn whole_as_number(&self, code: &str) -> String {
        format!("{code} as f32")
    }

    /// A struct that is written out in the first line of a block would be taken for that block.
    fn special_binary(&self, printer: &mut Printer, op: Op, sides: &[Expr; 2]) -> Option<Code> {
        let has_a_struct = sides.iter().any(|side| matches!(side.node, Node::Record(..)));
        has_a_struct.then(|| Code::term(format!("({})", printer.binary(op, sides.each_ref()).text)))
    }

    fn print(&self, name: &str, ty: Type) -> String {
        let style = if ty.list || ty == Type::SEGMENT { ":?" } else { "" };
        format!("println!(\"{name} = {{{name}{style}}}\");")
    }

    fn file(&self, declarations: &[&str], lines: &[String], helpers: &[&str]) -> String {
        let declarations: String = declarations.iter().flat_map(|declaration| [declaration, "\n\n"]).collect();
        let items =
            format!("{declarations}fn main() {{\n{}\n}}{}\n", indented(lines, "    "), after_gaps(helpers, "\n\n"));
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

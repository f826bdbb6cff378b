//! Rust, with glam.

use super::language::{Block, Syntax, Template, Words, term};
use super::printer::{Code, LoopCode, Printer, after_gaps, indented, with_point};
use crate::expr::{Each, Expr, ItemType, Level, Type, Unary};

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
            helpers: include_str!("rust_helpers.txt"),
        }
    }

    fn function(&self, name: &str) -> Option<Template> {
        Some(match name {
            "length" => term("#1.length()"),
            "unit" => term("#1.normalize()"),
            "perp" => term("#1.perp()"),
            "dot" => term("#1.dot(@2)"),
            "cross" => term("#1.perp_dot(@2)"),
            "angle" => term("#1.angle_to(@2).abs()"),
            "heading" => term("#1.to_angle()"),
            "displacement" => Template::Code("#2 - #1", Level::Sum),
            "signed_angle" => term("#1.angle_to(@2)"),
            "bearing" => term("#1.x.atan2(#1.y).rem_euclid(std::f32::consts::TAU)"),
            "rotate" => term("Vec2::from_angle(@2).rotate(@1)"),
            "distance" => term("#1.distance(@2)"),
            "midpoint" => term("#1.midpoint(@2)"),
            "lerp" => term("#1.lerp(@2, @3)"),
            "polar" => Template::Code("#1 * Vec2::from_angle(@2)", Level::Product),
            "project" => term("#1.project_onto(@2)"),
            "reflect" => term("#1.reflect(#2.normalize())"),
            "toward" => term("#1.move_towards(@2, @3)"),
            "same_direction" => Template::Code("#1.angle_to(@2).abs() <= 2.0_f32.to_radians()", Level::Or),
            "sqrt" => term("#1.sqrt()"),
            "abs" => term("#1.abs()"),
            "min" => term("#1.min(@2)"),
            "max" => term("#1.max(@2)"),
            "clamp" => term("#1.clamp(@2, @3)"),
            "floor" => term("#1.floor()"),
            "round" => term("#1.round()"),
            "ln" => term("#1.ln()"),
            "log" => term("#1.log10()"),
            "exp" => term("#1.exp()"),
            "degrees" => term("#1.to_degrees()"),
            "radians" => Template::Unchanged,
            "cos" => term("#1.cos()"),
            "sin" => term("#1.sin()"),
            "tan" => term("#1.tan()"),
            "acos" => term("#1.acos()"),
            "asin" => term("#1.asin()"),
            "atan" => term("#1.atan()"),
            "atan2" => term("#1.atan2(@2)"),
            "segment" => term("(@1, @2)"),
            "closest" => term("closest(@1, @2, @3)"),
            "intersection" => term("intersection(@1, @2, @3, @4)"),
            "area" => term("area(&#1)"),
            "centroid" => term("centroid(&#1)"),
            "side" => term("side(@1, @2, @3)"),
            "locate" => term("locate(@1, &#2)"),
            "winding" => term("winding(@1, &#2)"),
            "convex" => term("convex(&#1)"),
            "edges" => term("edges(&#1)"),
            "crossings" => term("crossings(@1, &#2)"),
            "count" => Template::Code("#1.len() as f32", Level::Sum),
            "item" => term("#1[#2 as usize - 1]"),
            "sum" => term("#1.iter().sum::<f32>()"),
            "all" => term("#1.iter().all(|&test| test)"),
            "any" => term("#1.contains(&true)"),
            "numbers" => term("numbers(@1, @2)"),
            "first_hit" => term("first_hit(@1, @2, @3, @4, &#5, @6)"),
            "bounce_ball" => term("bounce_ball(@1, @2, @3, @4, &#5, @6)"),
            "drop_ball" => term("drop_ball(@1, @2, @3, @4, @5, &#6, @7, @8, @9)"),
            "collide_balls" => term("collide_balls(&#1, &#2, &#3, &#4, @5, &#6, @7, @8)"),
            "no_walls" => term("[]"),
            "hit_time" | "state_position" => term("#1.0"),
            "hit_normal" | "state_velocity" => term("#1.1"),
            "state_bounces" => term("#1.2"),
            _ => return None,
        })
    }

    fn function_in_space(&self, name: &str) -> Option<Template> {
        Some(match name {
            "cross" => term("#1.cross(@2)"),
            "angle" => term("#1.cross(@2).length().atan2(#1.dot(@2))"),
            "length" | "unit" | "dot" | "displacement" | "distance" | "midpoint" | "lerp" | "project" | "reflect"
            | "toward" => return self.function(name),
            _ => return None,
        })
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

    fn block_start(&self, block: Block<'_>) -> String {
        match block {
            Block::If(condition) => format!("if {condition} {{"),
            Block::ForEach { item, list } => format!("for {item} in &{list} {{"),
            Block::Repeat { counter, count } => format!("for _{counter} in 0..{count} {{"),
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
        if expr.ty.list && expr.name().is_some() { code + ".clone()" } else { code }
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

//! Python, with pygame, whose vectors measure angles in degrees.

use super::language::{Block, Syntax, Template, Words, term};
use super::printer::{Code, LoopCode, Printer, after_gaps, choice_operands, indented};
use crate::expr::{Each, Expr, Level, Type, Unary};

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
            helpers: include_str!("python_helpers.txt"),
        }
    }

    fn function(&self, name: &str) -> Option<Template> {
        Some(match name {
            "length" => term("#1.length()"),
            "unit" => term("#1.normalize()"),
            "perp" => term("#1.rotate(90)"),
            "dot" => term("#1.dot(@2)"),
            "cross" => term("#1.cross(@2)"),
            "angle" => term("abs((#1.angle_to(@2) + 180) % 360 - 180)"),
            "heading" => term("#1.as_polar()[1]"),
            "displacement" => Template::Code("#2 - #1", Level::Sum),
            "signed_angle" => Template::Code("180 - (180 - #1.angle_to(@2)) % 360", Level::Sum),
            "bearing" => Template::Code("(90 - #1.as_polar()[1]) % 360", Level::Sum),
            "rotate" => term("#1.rotate(@2)"),
            "distance" => term("#1.distance_to(@2)"),
            "midpoint" => Template::Code("(#1 + #2) / 2", Level::Product),
            "lerp" => Template::Code("#1 + #3 * (#2 - #1)", Level::Sum),
            "polar" => term("Vector2(@1, 0).rotate(@2)"),
            "project" => term("#1.project(@2)"),
            "reflect" => term("#1.reflect(#2.normalize())"),
            "toward" => term("toward(@1, @2, @3)"),
            "same_direction" => Template::Code("abs((#1.angle_to(@2) + 180) % 360 - 180) <= 2", Level::Or),
            "sqrt" => term("math.sqrt(@1)"),
            "abs" => term("abs(@1)"),
            "min" => term("min(@1, @2)"),
            "max" => term("max(@1, @2)"),
            "clamp" => term("min(max(@1, @2), @3)"),
            "floor" => term("math.floor(@1)"),
            "round" => term("nearest_whole(@1)"),
            "ln" => term("math.log(@1)"),
            "log" => term("math.log10(@1)"),
            "exp" => term("math.exp(@1)"),
            "degrees" => Template::Unchanged,
            "radians" => term("math.radians(@1)"),
            "cos" => term("math.cos(math.radians(@1))"),
            "sin" => term("math.sin(math.radians(@1))"),
            "tan" => term("math.tan(math.radians(@1))"),
            "acos" => term("math.degrees(math.acos(@1))"),
            "asin" => term("math.degrees(math.asin(@1))"),
            "atan" => term("math.degrees(math.atan(@1))"),
            "atan2" => term("math.degrees(math.atan2(@1, @2))"),
            "segment" => term("(@1, @2)"),
            "closest" => term("closest(@1, @2, @3)"),
            "intersection" => term("intersection(@1, @2, @3, @4)"),
            "area" => term("area(@1)"),
            "centroid" => term("centroid(@1)"),
            "side" => term("side(@1, @2, @3)"),
            "locate" => term("locate(@1, @2)"),
            "winding" => term("winding(@1, @2)"),
            "convex" => term("convex(@1)"),
            "edges" => term("edges(@1)"),
            "crossings" => term("crossings(@1, @2)"),
            "count" => term("len(@1)"),
            "item" => term("#1[int(@2) - 1]"),
            "sum" => term("sum(@1)"),
            "all" => term("all(@1)"),
            "any" => term("any(@1)"),
            "numbers" => term("numbers(@1, @2)"),
            "first_hit" => term("first_hit(@1, @2, @3, @4, @5, @6)"),
            "bounce_ball" => term("bounce_ball(@1, @2, @3, @4, @5, @6)"),
            "drop_ball" => term("drop_ball(@1, @2, @3, @4, @5, @6, @7, @8, @9)"),
            "collide_balls" => term("collide_balls(@1, @2, @3, @4, @5, @6, @7, @8)"),
            "no_walls" => term("[]"),
            "hit_time" | "state_position" => term("#1[0]"),
            "hit_normal" | "state_velocity" => term("#1[1]"),
            "state_bounces" => term("#1[2]"),
            _ => return None,
        })
    }

    fn function_in_space(&self, name: &str) -> Option<Template> {
        Some(match name {
            "length" | "unit" | "dot" | "cross" | "displacement" | "distance" | "midpoint" | "lerp" | "project"
            | "reflect" | "toward" | "closest" => return self.function(name),
            "rotate" => term("#1.rotate(@2, @3)"),
            _ => return None,
        })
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

    fn block_start(&self, block: Block<'_>) -> String {
        match block {
            Block::If(condition) => format!("if {condition}:"),
            Block::ForEach { item, list } => format!("for {item} in {list}:"),
            Block::Repeat { counter, count } => format!("for {counter} in range({count}):"),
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

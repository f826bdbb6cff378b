//! The GDScript that Godot 3 and Godot 4 both accept. It has no expression for a loop, so a loop becomes statements.

use super::language::{Block, Syntax, Template, Words, term};
use super::printer::{Code, Printer, after_gaps, choice_operands, indented, with_point};
use crate::expr::{Each, Expr, Level, Node, Op, Type, Unary};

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
            helpers: include_str!("gdscript_helpers.txt"),
        }
    }

    fn function(&self, name: &str) -> Option<Template> {
        Some(match name {
            "length" => term("#1.length()"),
            "unit" => term("#1.normalized()"),
            "perp" => term("Vector2(-#1.y, #1.x)"),
            "dot" => term("#1.dot(@2)"),
            "cross" => term("#1.cross(@2)"),
            "angle" => term("abs(#1.angle_to(@2))"),
            "heading" => term("#1.angle()"),
            "displacement" => Template::Code("#2 - #1", Level::Sum),
            "signed_angle" => term("#1.angle_to(@2)"),
            "bearing" => term("fposmod(atan2(#1.x, #1.y), 2.0 * PI)"),
            "rotate" => term("#1.rotated(@2)"),
            "distance" => term("#1.distance_to(@2)"),
            "midpoint" => Template::Code("(#1 + #2) / 2.0", Level::Product),
            "lerp" => Template::Code("#1 + #3 * (#2 - #1)", Level::Sum),
            "polar" => term("Vector2(@1, 0.0).rotated(@2)"),
            "project" => term("#1.project(@2)"),
            "reflect" => term("#1.bounce(#2.normalized())"),
            "toward" => term("#1.move_toward(@2, @3)"),
            "same_direction" => Template::Code("abs(#1.angle_to(@2)) <= 2.0 * PI / 180.0", Level::Or),
            "sqrt" => term("sqrt(@1)"),
            "abs" => term("abs(@1)"),
            "min" => term("min(@1, @2)"),
            "max" => term("max(@1, @2)"),
            "clamp" => term("clamp(@1, @2, @3)"),
            "floor" => term("floor(@1)"),
            "round" => term("round(@1)"),
            "ln" => term("log(@1)"),
            "log" => Template::Code("log(@1) / log(10.0)", Level::Product),
            "exp" => term("exp(@1)"),
            "degrees" => Template::Code("#1 * 180.0 / PI", Level::Product),
            "radians" => Template::Unchanged,
            "cos" => term("cos(@1)"),
            "sin" => term("sin(@1)"),
            "tan" => term("tan(@1)"),
            "acos" => term("acos(@1)"),
            "asin" => term("asin(@1)"),
            "atan" => term("atan(@1)"),
            "atan2" => term("atan2(@1, @2)"),
            "segment" => term("[@1, @2]"),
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
            "count" => term("float(#1.size())"),
            "item" => term("#1[int(@2) - 1]"),
            "sum" => term("sum(@1)"),
            "all" => Template::Code("not #1.has(false)", Level::Or),
            "any" => term("#1.has(true)"),
            "numbers" => term("numbers(@1, @2)"),
            "first_hit" => term("first_hit(@1, @2, @3, @4, @5, @6)"),
            "bounce_ball" => term("bounce_ball(@1, @2, @3, @4, @5, @6)"),
            "drop_ball" => term("drop_ball(@1, @2, @3, @4, @5, @6, @7, @8, @9)"),
            "collide_balls" => term("collide_balls(@1, @2, @3, @4, @5, @6, @7, @8)"),
            "no_walls" => term("[]"),
            "hit_time" => term("#1.time"),
            "hit_normal" => term("#1.normal"),
            "state_position" => term("#1.position"),
            "state_velocity" => term("#1.velocity"),
            "state_bounces" => term("#1.bounces"),
            _ => return None,
        })
    }

    fn function_in_space(&self, name: &str) -> Option<Template> {
        Some(match name {
            "length" | "unit" | "dot" | "cross" | "displacement" | "distance" | "midpoint" | "lerp" | "project"
            | "reflect" | "toward" | "closest" => return self.function(name),
            "angle" => term("#1.angle_to(@2)"),
            "rotate" => term("#1.rotated(#3.normalized(), @2)"),
            _ => return None,
        })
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

    fn block_start(&self, block: Block<'_>) -> String {
        match block {
            Block::If(condition) => format!("if {condition}:"),
            Block::ForEach { item, list } => format!("for {item} in {list}:"),
            Block::Repeat { counter, count } => format!("for _{counter} in range({count}):"),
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

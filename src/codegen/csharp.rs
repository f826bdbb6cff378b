//! C#, with System.Numerics.

use super::language::{Block, Syntax, Template, Words, term};
use super::printer::{Code, LoopCode, Printer, after_gaps, choice_operands, indented};
use crate::expr::{Each, Expr, Level, Op, Type, Unary};

pub struct CSharp;

impl Syntax for CSharp {
    fn words(&self) -> &'static Words {
        &Words {
            comment_mark: "//",
            true_value: "true",
            false_value: "false",
            and: "&&",
            or: "||",
            pi: "MathF.PI",
            vector: "new Vector2",
            vector3: "new Vector3",
            list_start: "new[] { ",
            list_end: " }",
            has_braces: true,
            indent: "    ",
            helpers: include_str!("csharp_helpers.txt"),
        }
    }

    fn function(&self, name: &str) -> Option<Template> {
        Some(match name {
            "length" => term("#1.Length()"),
            "unit" => term("Vector2.Normalize(@1)"),
            "perp" => term("new Vector2(-#1.Y, #1.X)"),
            "dot" => term("Vector2.Dot(@1, @2)"),
            "cross" => term("Cross(@1, @2)"),
            "angle" => term("MathF.Atan2(MathF.Abs(Cross(@1, @2)), Vector2.Dot(@1, @2))"),
            "heading" => term("MathF.Atan2(#1.Y, #1.X)"),
            "displacement" => Template::Code("#2 - #1", Level::Sum),
            "signed_angle" => term("MathF.Atan2(Cross(@1, @2), Vector2.Dot(@1, @2))"),
            "bearing" => Template::Code("(MathF.Atan2(#1.X, #1.Y) + 2f * MathF.PI) % (2f * MathF.PI)", Level::Sum),
            "rotate" => term("Vector2.Transform(@1, Matrix3x2.CreateRotation(@2))"),
            "distance" => term("Vector2.Distance(@1, @2)"),
            "midpoint" => Template::Code("(#1 + #2) / 2f", Level::Product),
            "lerp" => term("Vector2.Lerp(@1, @2, @3)"),
            "polar" => Template::Code("#1 * new Vector2(MathF.Cos(@2), MathF.Sin(@2))", Level::Product),
            "project" => Template::Code("Vector2.Dot(@1, @2) / #2.LengthSquared() * #2", Level::Product),
            "reflect" => term("Vector2.Reflect(@1, Vector2.Normalize(@2))"),
            "toward" => term("Toward(@1, @2, @3)"),
            "same_direction" => Template::Code(
                "MathF.Atan2(MathF.Abs(Cross(@1, @2)), Vector2.Dot(@1, @2)) <= 2f * MathF.PI / 180f",
                Level::Or,
            ),
            "sqrt" => term("MathF.Sqrt(@1)"),
            "abs" => term("MathF.Abs(@1)"),
            "min" => term("MathF.Min(@1, @2)"),
            "max" => term("MathF.Max(@1, @2)"),
            "clamp" => term("Math.Clamp(@1, @2, @3)"),
            "floor" => term("MathF.Floor(@1)"),
            "round" => term("MathF.Round(@1, MidpointRounding.AwayFromZero)"),
            "ln" => term("MathF.Log(@1)"),
            "log" => term("MathF.Log10(@1)"),
            "exp" => term("MathF.Exp(@1)"),
            "degrees" => Template::Code("#1 * 180f / MathF.PI", Level::Product),
            "radians" => Template::Unchanged,
            "cos" => term("MathF.Cos(@1)"),
            "sin" => term("MathF.Sin(@1)"),
            "tan" => term("MathF.Tan(@1)"),
            "acos" => term("MathF.Acos(@1)"),
            "asin" => term("MathF.Asin(@1)"),
            "atan" => term("MathF.Atan(@1)"),
            "atan2" => term("MathF.Atan2(@1, @2)"),
            "segment" => term("(@1, @2)"),
            "closest" => term("Closest(@1, @2, @3)"),
            "intersection" => term("Intersection(@1, @2, @3, @4)"),
            "area" => term("Area(@1)"),
            "centroid" => term("Centroid(@1)"),
            "side" => term("Side(@1, @2, @3)"),
            "locate" => term("Locate(@1, @2)"),
            "winding" => term("Winding(@1, @2)"),
            "convex" => term("Convex(@1)"),
            "edges" => term("Edges(@1)"),
            "crossings" => term("Crossings(@1, @2)"),
            "count" => Template::Code("(float)#1.Length", Level::Product),
            "item" => term("#1[(int)#2 - 1]"),
            "sum" => term("#1.Sum()"),
            "all" => term("#1.All(test => test)"),
            "any" => term("#1.Contains(true)"),
            "numbers" => term("Numbers(@1, @2)"),
            "first_hit" => term("FirstHit(@1, @2, @3, @4, @5, @6)"),
            "bounce_ball" => term("BounceBall(@1, @2, @3, @4, @5, @6)"),
            "drop_ball" => term("DropBall(@1, @2, @3, @4, @5, @6, @7, @8, @9)"),
            "collide_balls" => term("CollideBalls(@1, @2, @3, @4, @5, @6, @7, @8)"),
            "no_walls" => term("new (Vector2, Vector2)[0]"),
            "hit_time" => term("#1.Time"),
            "hit_normal" => term("#1.Normal"),
            "state_position" => term("#1.Position"),
            "state_velocity" => term("#1.Velocity"),
            "state_bounces" => term("#1.Bounces"),
            _ => return None,
        })
    }

    fn function_in_space(&self, name: &str) -> Option<Template> {
        Some(match name {
            "length" | "displacement" | "midpoint" => return self.function(name),
            "unit" => term("Vector3.Normalize(@1)"),
            "dot" => term("Vector3.Dot(@1, @2)"),
            "cross" => term("Vector3.Cross(@1, @2)"),
            "distance" => term("Vector3.Distance(@1, @2)"),
            "lerp" => term("Vector3.Lerp(@1, @2, @3)"),
            "reflect" => term("Vector3.Reflect(@1, Vector3.Normalize(@2))"),
            _ => return None,
        })
    }

    fn unary(&self, op: Unary) -> Template {
        match op {
            Unary::Negate => Template::Negation,
            Unary::Not => Template::Code("!#1", Level::Not),
            Unary::Degrees => Template::Code("#1 * MathF.PI / 180f", Level::Product),
            Unary::Radians => Template::Unchanged,
            Unary::X => term("#1.X"),
            Unary::Y => term("#1.Y"),
            Unary::Z => term("#1.Z"),
            Unary::Start => term("#1.Item1"),
            Unary::End => term("#1.Item2"),
        }
    }

    fn power(&self, _is_square: bool) -> Template {
        term("MathF.Pow(@1, @2)")
    }

    fn number(&self, digits: &str) -> String {
        format!("{digits}f")
    }

    fn choice(&self, printer: &mut Printer, condition: &Expr, branches: [&Expr; 2], ty: Type) -> Code {
        let [condition, yes, no] = choice_operands(printer, condition, branches, ty);
        Code { text: format!("{condition} ? {yes} : {no}"), level: Level::Choice }
    }

    fn each(&self, printer: &mut Printer, each: &Each, body: &Expr) -> String {
        let code = LoopCode::new(printer, each, body);
        let LoopCode { list, item, body, .. } = &code;
        let source = match &code.counter {
            Some(counter) => {
                let numbered = format!("_{item} in {list}.Select((it, i) => (it, i))");
                format!("{numbered} let {item} = _{item}.it let {counter} = _{item}.i + 1f")
            }
            None => format!("{item} in {list}"),
        };
        format!("(from {source}{} select {body}).ToArray()", code.filter_after("where"))
    }

    fn binding(&self, name: &str, _: Type, value: &str) -> String {
        format!("var {name} = {value};")
    }

    fn block_start(&self, block: Block<'_>) -> String {
        match block {
            Block::If(condition) => format!("if ({condition}) {{"),
            Block::ForEach { item, list } => format!("foreach (var {item} in {list}) {{"),
            Block::Repeat { counter, count } => format!("for (var {counter} = 0; {counter} < {count}; {counter}++) {{"),
        }
    }

    fn print(&self, name: &str, ty: Type) -> String {
        if ty.list {
            format!("Console.WriteLine(\"{name} = \" + string.Join(\", \", {name}));")
        } else {
            format!("Console.WriteLine($\"{name} = {{{name}}}\");")
        }
    }

    fn file(&self, lines: &[String], helpers: &[&str]) -> String {
        const IMPORTS: &str = "using System;\nusing System.Linq;\nusing System.Numerics;";
        let statements = indented(lines, "");
        // A program must have at least one statement.
        let empty_statement = if statements.contains(';') { "" } else { ";" };
        format!("{IMPORTS}\n\n{statements}\n{empty_statement}{}\n", after_gaps(helpers, "\n\n"))
            .replace("\n\n\n", "\n\n")
    }

    /// `==` would ask whether two arrays are the same object.
    fn special_binary(&self, printer: &mut Printer, op: Op, [left, right]: &[Expr; 2]) -> Option<Code> {
        let template = match op {
            Op::Equal if left.ty.list => term("#1.SequenceEqual(@2)"),
            Op::Unequal if left.ty.list => Template::Code("!#1.SequenceEqual(@2)", Level::Or),
            _ => return None,
        };
        Some(printer.fill(template, &[(left, left.ty), (right, right.ty)]))
    }

    fn variable(&self, snake_case: &str) -> String {
        let mut words = snake_case.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }
}

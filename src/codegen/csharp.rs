//! C#, with System.Numerics.

use super::language::{BlockStart, ListCode, RandomCode, RecordCode, Syntax, Template, Words, parameter_list, term};
use super::printer::{Code, LoopCode, Printer, after_gaps, choice_operands, indented};
use crate::expr::{Each, Expr, ItemType, Level, Op, Translation, Translations, Type, Unary};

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
        }
    }

    fn translation(&self, code: &Translations) -> Translation {
        code.csharp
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

    fn declaration(&self, name: &str, type_name: &str, _: bool) -> Option<String> {
        Some(format!("{type_name} {name};"))
    }

    fn function(&self, snake_case: &str) -> String {
        self.variable(&format!("_{snake_case}"))
    }

    fn block_start(&self, block: BlockStart<'_>) -> String {
        match block {
            BlockStart::If(condition) => format!("if ({condition}) {{"),
            BlockStart::ElseIf(condition) => format!("}} else if ({condition}) {{"),
            BlockStart::Else => "} else {".into(),
            BlockStart::Function { name, params, returns } => {
                let params = parameter_list(params, |param| format!("{} {}", param.type_name, param.name));
                format!("static {returns} {name}({params}) {{")
            }
            BlockStart::Procedure { name, params, .. } => {
                format!(
                    "void {name}({}) {{",
                    params.iter().map(|param| format!("float {param}")).collect::<Vec<_>>().join(", ")
                )
            }
            BlockStart::Count { index, from, to } => {
                format!("for (var {index} = {from}; {index} < {to}; {index}++) {{")
            }
            BlockStart::ForEach { item, list, .. } => format!("foreach (var {item} in {list}) {{"),
            BlockStart::Repeat { counter, count } => {
                format!("for (var {counter} = 0; {counter} < {count}; {counter}++) {{")
            }
        }
    }

    fn type_name(&self, ty: Type, record: &str) -> String {
        let item = match ty.item {
            ItemType::Vector(_) if ty.is_in_space() => "Vector3",
            ItemType::Vector(_) => "Vector2",
            ItemType::Boolean => "bool",
            ItemType::Word => "string",
            ItemType::Segment => "(Vector2, Vector2)",
            ItemType::Record(_) => record,
            _ => "float",
        };
        if ty.list { format!("{item}[]") } else { item.into() }
    }

    fn record_definition(&self, RecordCode { name, parts, .. }: &RecordCode<'_>) -> String {
        let fields: String =
            parts.iter().map(|part| format!("    public {} {};\n", part.type_name, part.name)).collect();
        format!("record struct {name} {{\n{fields}}}")
    }

    fn new_record(&self, name: &str, parts: &[(&String, String)]) -> String {
        format!(
            "new {name} {{ {} }}",
            parts.iter().map(|(part, value)| format!("{part} = {value}")).collect::<Vec<_>>().join(", ")
        )
    }

    fn empty_list(&self, item_type_name: &str) -> String {
        format!("Array.Empty<{item_type_name}>()")
    }

    fn list_code(&self) -> &'static ListCode {
        &ListCode {
            add: "@1 = @1.Append(@2).ToArray()",
            has: "@1.Contains(@2)",
            count: "@1.Length",
            counts_at_each_turn: true,
            is_borrowed: false,
            whole_number: "var @1 = @2",
            no_indices: "var @1 = Array.Empty<int>()",
            without: "Without(@1, @2)",
            without_helper: "static T[] Without<T>(T[] items, int[] removed) =>\n    items.Where((_, i) => !removed.Contains(i)).ToArray();",
            replace: "@1 = @2",
            shared: None,
        }
    }

    fn our_random_numbers(&self) -> RandomCode {
        RandomCode { call: "SeededRandom.Between(@1, @2)", definition: include_str!("random_numbers/csharp.txt") }
    }

    fn print(&self, name: &str, ty: Type) -> String {
        if ty.list {
            format!("Console.WriteLine(\"{name} = \" + string.Join(\", \", {name}));")
        } else {
            format!("Console.WriteLine($\"{name} = {{{name}}}\");")
        }
    }

    fn file(&self, declarations: &[&str], lines: &[String], helpers: &[&str]) -> String {
        const IMPORTS: &str = "using System;\nusing System.Linq;\nusing System.Numerics;";
        let statements = indented(lines, "");
        // A program must have at least one statement.
        let empty_statement = if statements.contains(';') { "" } else { ";" };
        format!(
            "{IMPORTS}\n\n{statements}\n{empty_statement}{}\n",
            after_gaps(&[helpers, declarations].concat(), "\n\n")
        )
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

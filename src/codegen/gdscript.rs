//! The GDScript that Godot 3 and Godot 4 both accept. It has no expression for a loop, so a loop becomes statements.

use super::language::{
    BlockStart, ListCode, RandomCode, RecordCode, SharedLists, Syntax, Template, Words, parameter_list, term,
};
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
        printer.line(&format!("var {results} = []"));
        if let Some(counter) = &each.counter {
            let counter = printer.names.declare(counter);
            printer.line(&format!("for {counter}_index in range({list}.size()):"));
            printer.depth += 1;
            printer.line(&format!("var {item} = {list}[{counter}_index]"));
            printer.line(&format!("var {counter} = {counter}_index + 1.0"));
        } else {
            printer.line(&format!("for {item} in {list}:"));
            printer.depth += 1;
        }
        if let Some(filter) = &each.filter {
            let filter = printer.value(filter);
            printer.line(&format!("if {filter}:"));
            printer.depth += 1;
        }
        let body = printer.value(body);
        printer.line(&format!("{results}.append({body})"));
        printer.depth = outer_depth;
        printer.names.restore(outer_names);
        results
    }

    fn binding(&self, name: &str, _: Type, value: &str) -> String {
        format!("var {name} = {value}")
    }

    fn declaration(&self, name: &str, type_name: &str, _: bool) -> Option<String> {
        Some(format!("var {name}: {type_name}"))
    }

    fn block_start(&self, block: BlockStart<'_>) -> String {
        match block {
            BlockStart::If(condition) => format!("if {condition}:"),
            BlockStart::ElseIf(condition) => format!("elif {condition}:"),
            BlockStart::Else => "else:".into(),
            BlockStart::Function { name, params, returns } => {
                let params = parameter_list(params, |param| format!("{}: {}", param.name, param.type_name));
                format!("func {name}({params}) -> {returns}:")
            }
            BlockStart::Procedure { name, params, .. } => format!("func {name}({}):", params.join(", ")),
            BlockStart::Count { index, from: "0", to } => format!("for {index} in range({to}):"),
            BlockStart::Count { index, from, to } => format!("for {index} in range({from}, {to}):"),
            BlockStart::ForEach { item, list, .. } => format!("for {item} in {list}:"),
            BlockStart::Repeat { counter, count } => format!("for _{counter} in range({count}):"),
        }
    }

    fn type_name(&self, ty: Type, record: &str) -> String {
        let item = match ty.item {
            ItemType::Vector(_) if ty.is_in_space() => "Vector3",
            ItemType::Vector(_) => "Vector2",
            ItemType::Boolean => "bool",
            ItemType::Word => "String",
            ItemType::Segment => "Array",
            ItemType::Record(_) => record,
            _ => "float",
        };
        if ty.list { "Array" } else { item }.into()
    }

    fn record_definition(&self, RecordCode { name, parts, is_copied }: &RecordCode<'_>) -> String {
        let members: String = parts.iter().map(|part| format!("\tvar {}: {}\n", part.name, part.type_name)).collect();
        // No identifier starts with an underscore, so these parameters hide no part.
        let mut text = format!(
            "class {name}:\n{members}\n\tfunc _init({}):",
            parameter_list(parts, |part| format!("_{}", part.name))
        );
        text.extend(parts.iter().map(|part| format!("\n\t\t{0} = _{0}", part.name)));
        if *is_copied {
            text += &format!(
                "\n\n\tfunc copy():\n\t\treturn {name}.new({})",
                parameter_list(parts, |part| part.name.clone())
            );
        }
        text
    }

    fn new_record(&self, name: &str, parts: &[(&String, String)]) -> String {
        format!("{name}.new({})", parts.iter().map(|(_, value)| value.as_str()).collect::<Vec<_>>().join(", "))
    }

    fn list_code(&self) -> &'static ListCode {
        &ListCode {
            add: "@1.append(@2)",
            has: "@1.has(@2)",
            count: "@1.size()",
            counts_at_each_turn: false,
            is_borrowed: false,
            whole_number: "var @1 = @2",
            no_indices: "var @1 = []",
            without: "without(@1, @2)",
            without_helper: "func without(items, removed):\n\tvar kept = []\n\tfor i in range(items.size()):\n\t\t\
                if not removed.has(i):\n\t\t\tkept.append(items[i])\n\treturn kept",
            replace: "@1 = @2",
            shared: Some(SharedLists {
                snapshot: "@1.duplicate()",
                lacks: "not @1.has(@2)",
                remove: "@1.erase(@2)",
                removing_twice_fails: false,
                pairs: None,
            }),
        }
    }

    fn our_random_numbers(&self) -> RandomCode {
        RandomCode { call: "random_between(@1, @2)", definition: include_str!("random_numbers/gdscript.txt") }
    }

    fn member(&self, name: &str) -> Option<String> {
        Some(format!("var {name}"))
    }

    fn print(&self, name: &str, _: Type) -> String {
        format!("print(\"{name} = \", {name})")
    }

    fn file(&self, declarations: &[&str], lines: &[String], helpers: &[&str]) -> String {
        let statements = indented(lines, "\t");
        let body = if statements.contains(" = ") { &statements } else { "\tpass" };
        format!(
            "extends Node{}\n\n\nfunc _ready():\n{body}{}\n",
            after_gaps(declarations, "\n\n\n"),
            after_gaps(helpers, "\n\n\n")
        )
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
    printer.line(&format!("var {chosen}"));
    for (opening, branch) in [(format!("if {condition}:"), yes), ("else:".into(), no)] {
        printer.line(&opening);
        printer.depth += 1;
        let value = printer.value(branch);
        printer.line(&format!("{chosen} = {value}"));
        printer.depth -= 1;
    }
    Code::term(chosen)
}

//! Python, with pygame, whose vectors measure angles in degrees.

use super::language::{
    BlockStart, ListCode, RandomCode, RecordCode, SharedLists, Syntax, Template, Words, parameter_list, term,
};
use super::printer::{Code, LoopCode, Printer, after_gaps, choice_operands, indented};
use crate::expr::{Each, Expr, FrameValue, ItemType, Level, Node, Op, Translation, Translations, Type, Unary};

pub struct Python;

/// The lines that import what some code uses.
pub fn imports(code: &str) -> String {
    let is_used = |module: &str| names_with_a_dot(code).any(|name| name == module);
    let import = |modules: &[&str]| {
        modules.iter().filter(|module| is_used(module)).map(|module| format!("import {module}\n")).collect::<String>()
    };
    let standard = import(&["contextlib", "functools", "itertools", "math", "random"]);
    let vectors = if code.replace("pygame.Vector3", "").contains("Vector3") { "Vector2, Vector3" } else { "Vector2" };
    format!(
        "{standard}{}{}from pygame import {vectors}",
        if standard.is_empty() { "" } else { "\n" },
        import(&["pygame"])
    )
}

/// Each name that is followed by a dot and another name.
fn names_with_a_dot(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    paths.filter_map(|path| path.split_once('.')).filter(|(_, rest)| !rest.is_empty()).map(|(name, _)| name)
}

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

    fn declaration(&self, _: &str, _: &str, _: bool) -> Option<String> {
        None
    }

    fn block_start(&self, block: BlockStart<'_>) -> String {
        match block {
            BlockStart::If(condition) => format!("if {condition}:"),
            BlockStart::ElseIf(condition) => format!("elif {condition}:"),
            BlockStart::Else => "else:".into(),
            BlockStart::Function { name, params, returns } => {
                let params = parameter_list(params, |param| format!("{}: {}", param.name, param.type_name));
                format!("def {name}({params}) -> {returns}:")
            }
            BlockStart::Procedure { name, params, .. } => format!("def {name}({}):", params.join(", ")),
            BlockStart::Count { index, from: "0", to } => format!("for {index} in range({to}):"),
            BlockStart::Count { index, from, to } => format!("for {index} in range({from}, {to}):"),
            BlockStart::ForEach { item, list, .. } => format!("for {item} in {list}:"),
            BlockStart::Repeat { counter, count } => format!("for {counter} in range({count}):"),
        }
    }

    fn type_name(&self, ty: Type, record: &str) -> String {
        let item = match ty.item {
            ItemType::Vector(_) if ty.is_in_space() => "Vector3",
            ItemType::Vector(_) => "Vector2",
            ItemType::Boolean => "bool",
            ItemType::Word => "str",
            ItemType::Segment => "tuple[Vector2, Vector2]",
            ItemType::Record(_) => record,
            _ => "float",
        };
        if ty.list { format!("list[{item}]") } else { item.into() }
    }

    fn record_definition(&self, RecordCode { name, parts, is_copied }: &RecordCode<'_>) -> String {
        let params = parameter_list(parts, |part| format!("{}: {}", part.name, part.type_name));
        let mut text = format!("class {name}:\n    def __init__(self, {params}):");
        for part in *parts {
            text +=
                &format!("\n        self.{0} = {0}{1}", part.name, if part.ty.is_vector() { ".copy()" } else { "" });
        }
        if *is_copied {
            let values = parameter_list(parts, |part| format!("self.{}", part.name));
            text += &format!("\n\n    def copy(self):\n        return {name}({values})");
        }
        text
    }

    fn new_record(&self, name: &str, parts: &[(&String, String)]) -> String {
        format!(
            "{name}({})",
            parts.iter().map(|(part, value)| format!("{part}={value}")).collect::<Vec<_>>().join(", ")
        )
    }

    fn list_code(&self) -> &'static ListCode {
        &ListCode {
            add: "@1.append(@2)",
            has: "@2 in @1",
            count: "len(@1)",
            counts_at_each_turn: false,
            is_borrowed: false,
            whole_number: "@1 = @2",
            no_indices: "@1 = []",
            without: "without(@1, @2)",
            without_helper: "def without(items, removed):\n    return [item for i, item in enumerate(items) if i not in removed]",
            replace: "@1[:] = @2",
            shared: Some(SharedLists {
                snapshot: "@1.copy()",
                lacks: "@2 not in @1",
                remove: "@1.remove(@2)",
                removing_twice_fails: true,
                pairs: Some("itertools.combinations(@1, 2)"),
            }),
        }
    }

    fn our_random_numbers(&self) -> RandomCode {
        RandomCode { call: "random_between(@1, @2)", definition: include_str!("random_numbers/python.txt") }
    }

    fn shares_vectors(&self) -> bool {
        true
    }

    fn assigns_to(&self, variables: &[String]) -> Vec<String> {
        variables.chunks(8).map(|some| format!("global {}", some.join(", "))).collect()
    }

    /// pygame takes two vectors as equal if they are within a millionth. The keys are whole numbers, so they need no care.
    fn special_binary(&self, printer: &mut Printer, op: Op, sides: &[Expr; 2]) -> Option<Code> {
        let is_the_keys = |side: &Expr| side.name().is_some_and(|name| **name == *FrameValue::Keys.name());
        if !printer.compares_exactly
            || !matches!(op, Op::Equal | Op::Unequal)
            || !sides[0].ty.is_vector()
            || sides.iter().any(is_the_keys)
        {
            return None;
        }
        let [left, right] = sides.each_ref().map(|side| match &side.node {
            Node::Vector(parts) => {
                format!("({})", parts.iter().map(|part| printer.value(part)).collect::<Vec<_>>().join(", "))
            }
            _ => format!("tuple({})", printer.value(side)),
        });
        Some(Code { text: format!("{left} {} {right}", op.symbols().0), level: Level::Comparison })
    }

    fn print(&self, name: &str, _: Type) -> String {
        format!("print(f\"{name} = {{{name}}}\")")
    }

    fn file(&self, declarations: &[&str], lines: &[String], helpers: &[&str]) -> String {
        let helpers = &[declarations, helpers].concat();
        let gap = if helpers.is_empty() { "\n\n" } else { "\n\n\n" };
        let body = format!("{}{gap}{}\n", after_gaps(helpers, gap), indented(lines, ""));
        imports(&body) + &body
    }

    /// A plain number is in radians, as `math` wants it.
    fn special_call(&self, printer: &mut Printer, call: &Expr) -> Option<Code> {
        let name = ["sin", "cos", "tan"].into_iter().find(|name| call.calls(name))?;
        let angle = call.children().next()?;
        let radians = if let Node::Unary(Unary::Radians, number) = &angle.node { number } else { angle };
        (radians.ty == Type::NUMBER).then(|| Code::term(format!("math.{name}({})", printer.value(radians))))
    }

    fn uses_degrees(&self) -> bool {
        true
    }
}

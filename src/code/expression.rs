//! One expression in one language.

use std::collections::BTreeSet;

use super::Language::{self, CSharp, GdScript, Python, Rust};
use super::names::Names;
use crate::expr::{Each, Expr, Function, Kind, Level, Node, Op, Type, Unary, repeats};

/// Every function that a language's file of helpers may define.
const HELPERS: [&str; 11] =
    ["cross", "side", "edges", "closest", "toward", "crossings", "locate", "winding", "convex", "numbers", "sum"];

pub struct Printer {
    language: Language,
    pub names: Names,
    /// The statements so far. GDScript has no expression for `each`, so its loops are added here.
    pub lines: Vec<String>,
    pub helpers: BTreeSet<&'static str>,
    depth: usize,
}

/// Some code, and how tightly it holds together.
type Code = (String, Level);

impl Printer {
    pub fn new(language: Language, names: Names) -> Self {
        Self { language, names, lines: Vec::new(), helpers: BTreeSet::new(), depth: 0 }
    }

    pub fn can_print(&self, expr: &Expr) -> bool {
        let lacks = |part: &Expr| {
            part.ty.kind == Kind::Any || matches!(part.node, Node::Call(function, _) if function.code.is_none())
        };
        let doubles = |function: &Function| function.code.is_some_and(|code| repeats(self.language.pick(code)));
        expr.nesting(&doubles) <= 6
            && !expr.any(&lacks)
            && expr.names().iter().all(|name| self.names.get(name).is_some())
    }

    /// The expression where a value of its own is wanted.
    pub fn value(&mut self, expr: &Expr) -> String {
        let code = self.code(expr).0;
        if self.language == Rust && expr.ty.list && expr.name().is_some() { code + ".clone()" } else { code }
    }

    fn operand(&mut self, expr: &Expr, at_least: Level) -> String {
        bracketed(self.code(expr), at_least)
    }

    /// The expression as an angle in the language's unit, if `wanted` is an angle.
    fn cast(&mut self, expr: &Expr, wanted: Type) -> Code {
        let converts = self.language == Python && wanted == Type::ANGLE && expr.ty == Type::NUMBER;
        if converts { (format!("math.degrees({})", self.value(expr)), Level::Atom) } else { self.code(expr) }
    }

    fn code(&mut self, expr: &Expr) -> Code {
        let language = self.language;
        let atom = match &expr.node {
            Node::Number(numeral) if numeral.text.contains(['.', 'e']) || language == Python => {
                numeral.text.clone() + language.pick(["", "", "f", ""])
            }
            Node::Number(numeral) => numeral.text.clone() + language.pick([".0", ".0", "f", ""]),
            Node::Word(word) => quoted(word),
            Node::Boolean(truth) if language == Python => if *truth { "True" } else { "False" }.into(),
            Node::Boolean(truth) => truth.to_string(),
            Node::Pi => language.pick(["std::f32::consts::PI", "PI", "MathF.PI", "math.pi"]).into(),
            Node::Name(name) => self.names.get(name).cloned().unwrap_or_default(),
            Node::Given(_, value) => return self.code(value),
            Node::Vector(pair) => format!(
                "{}({}, {})",
                language.pick(["Vec2::new", "Vector2", "new Vector2", "Vector2"]),
                self.value(&pair[0]),
                self.value(&pair[1])
            ),
            Node::List(items) => {
                let [open, close] = language.pick([["vec![", "]"], ["[", "]"], ["new[] { ", " }"], ["[", "]"]]);
                format!("{open}{}{close}", items.iter().map(|item| self.value(item)).collect::<Vec<_>>().join(", "))
            }
            Node::Unary(op, inner) => return self.unary(*op, inner),
            Node::Binary(op @ (Op::And | Op::Or), sides) if language == GdScript && has_loop(&sides[1]) => {
                let decided = Expr::truth(*op == Op::Or);
                let branches = if *op == Op::And { [&sides[1], &decided] } else { [&decided, &sides[1]] };
                self.choice_as_statements(&sides[0], branches)
            }
            Node::If(parts) if language == GdScript && parts[1..].iter().any(has_loop) => {
                self.choice_as_statements(&parts[0], [&parts[1], &parts[2]])
            }
            Node::Binary(op, sides) => return self.binary(*op, &sides[0], &sides[1]),
            Node::Call(function, arguments) => {
                return self.call(function, &arguments.iter().flatten().collect::<Vec<_>>());
            }
            Node::If(parts) => {
                let condition = self.operand(&parts[0], Level::Or);
                let [yes, no] = [&parts[1], &parts[2]].map(|branch| {
                    if language == Rust { self.value(branch) } else { bracketed(self.cast(branch, expr.ty), Level::Or) }
                });
                let code = match language {
                    Rust => format!("if {condition} {{ {yes} }} else {{ {no} }}"),
                    CSharp => format!("{condition} ? {yes} : {no}"),
                    GdScript | Python => format!("{yes} if {condition} else {no}"),
                };
                return (code, Level::Choice);
            }
            Node::Each(each, body) => self.each(each, body),
        };
        (atom, Level::Atom)
    }

    fn unary(&mut self, op: Unary, inner: &Expr) -> Code {
        let template = self.language.pick(match op {
            Unary::Negate => return (format!("-{}", self.operand(inner, Level::Power)), Level::Negation),
            Unary::Not => {
                return (
                    format!("{}{}", self.language.pick(["!", "not ", "!", "not "]), self.operand(inner, Level::Atom)),
                    Level::Not,
                );
            }
            Unary::Degrees => ["#1.to_radians()", "(#1 * PI / 180.0)", "(#1 * MathF.PI / 180f)", "(@1)"],
            Unary::Radians => ["(@1)", "(@1)", "(@1)", "math.degrees(@1)"],
            Unary::X => ["#1.x", "#1.x", "#1.X", "#1.x"],
            Unary::Y => ["#1.y", "#1.y", "#1.Y", "#1.y"],
            Unary::Start => ["#1.0", "#1[0]", "#1.Item1", "#1[0]"],
            Unary::End => ["#1.1", "#1[1]", "#1.Item2", "#1[1]"],
        });
        self.fill(template, &[(inner, inner.ty)])
    }

    fn binary(&mut self, op: Op, left: &Expr, right: &Expr) -> Code {
        let language = self.language;
        let [level, left_level, right_level] = op.levels();
        let sign = match op {
            Op::Power => {
                let square = matches!(&right.node, Node::Number(numeral) if numeral.value == 2.0);
                let template = language.pick([
                    if square { "#1.powi(2)" } else { "#1.powf(@2)" },
                    "pow(@1, @2)",
                    "MathF.Pow(@1, @2)",
                    "(#1 ** #2)",
                ]);
                return self.fill(template, &[(left, left.ty), (right, right.ty)]);
            }
            Op::Equal | Op::Unequal if left.ty.list && language == CSharp => {
                return self.fill(
                    if op == Op::Equal { "#1.SequenceEqual(@2)" } else { "(!#1.SequenceEqual(@2))" },
                    &[(left, left.ty), (right, right.ty)],
                );
            }
            Op::And => language.pick(["&&", "and", "&&", "and"]),
            Op::Or => language.pick(["||", "or", "||", "or"]),
            _ => op.symbols().0,
        };
        let alike = level < Level::Product && [left, right].iter().any(|side| side.ty == Type::ANGLE);
        let [left, right] = [left, right].map(|side| self.cast(side, if alike { Type::ANGLE } else { side.ty }));
        (format!("{} {sign} {}", bracketed(left, left_level), bracketed(right, right_level)), level)
    }

    fn call(&mut self, function: &Function, arguments: &[&Expr]) -> Code {
        let template = function.code.map_or("", |code| self.language.pick(code));
        self.need_helpers(template);
        self.fill(
            template,
            &arguments.iter().zip(function.params).map(|(&argument, param)| (argument, param.1)).collect::<Vec<_>>(),
        )
    }

    fn need_helpers(&mut self, code: &str) {
        for name in HELPERS
            .map(|name| if self.language == CSharp { name[..1].to_uppercase() + &name[1..] } else { name.into() })
        {
            let calls = code.match_indices(&format!("{name}(")).any(|(at, _)| !code[..at].ends_with(['.', '_']));
            if let Some(helper) = self.language.helper(&name).filter(|_| calls)
                && self.helpers.insert(helper)
            {
                self.need_helpers(helper);
            }
        }
    }

    /// In a template, `@1` is the first argument and `#1` is the same in any brackets that it needs.
    /// A template in brackets keeps them only where they are needed.
    fn fill(&mut self, template: &str, arguments: &[(&Expr, Type)]) -> Code {
        let codes: Vec<Code> = arguments.iter().map(|&(argument, wanted)| self.cast(argument, wanted)).collect();
        if template == "(@1)" {
            return codes[0].clone();
        }
        let loose =
            template.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).filter(|inner| is_whole(inner));
        let (mut code, mut chars) = (String::new(), loose.unwrap_or(template).chars());
        while let Some(c) = chars.next() {
            let index =
                matches!(c, '#' | '@').then(|| chars.next()?.to_digit(10)).flatten().map(|digit| digit as usize - 1);
            match index.and_then(|index| codes.get(index).zip(arguments.get(index))) {
                // Rust cannot call a method on a number whose type is still open.
                Some((argument, (expr, _)))
                    if c == '#' && self.language == Rust && expr.ty.fits(Type::ANGLE) && expr.names().is_empty() =>
                {
                    let plain = argument.0.bytes().all(|b| b.is_ascii_digit() || b == b'.');
                    code += &if plain { format!("{}_f32", argument.0) } else { format!("f32::from({})", argument.0) };
                }
                Some((argument, _)) => {
                    code += &bracketed(argument.clone(), if c == '#' { Level::Atom } else { Level::Choice });
                }
                None => code.push(c),
            }
        }
        let level = match loose {
            Some(inner) if inner.contains("**") => Level::Power,
            Some(inner) if inner.contains(['<', '!']) || inner.contains("not ") => Level::Or,
            Some(inner) if inner.contains(" - ") || inner.contains(" as ") => Level::Sum,
            Some(_) => Level::Product,
            None => Level::Atom,
        };
        (code, level)
    }

    fn each(&mut self, each: &Each, body: &Expr) -> String {
        let list = self.operand(&each.list, Level::Atom);
        let gathered =
            if self.language == GdScript { self.names.declare(&"(items)".into()) } else { Default::default() };
        let outer = self.names.snapshot();
        let item = self.names.declare(&each.item);
        let counter = each.counter.as_ref().map(|counter| self.names.declare(counter));
        let code = if self.language == GdScript {
            self.statement(format!("var {gathered} = []"));
            self.gather(&gathered, &list, &item, counter, each, body);
            gathered
        } else {
            let (filter, body) = (each.filter.as_ref().map(|filter| self.operand(filter, Level::Or)), self.value(body));
            self.comprehension(&list, &item, counter, filter, &body)
        };
        self.names.restore(outer);
        code
    }

    fn comprehension(
        &self,
        list: &str,
        item: &str,
        counter: Option<String>,
        filter: Option<String>,
        body: &str,
    ) -> String {
        // Rust warns of a name that is not used.
        let bound = |code: &str| {
            let [item, number] = [item, counter.as_deref().unwrap_or("")].map(|name| {
                if code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name) { name } else { "_" }
            });
            if counter.is_some() { format!("({item}, {number})") } else { item.into() }
        };
        match (self.language, counter.as_ref()) {
            (Rust, counter) => {
                let counted = counter.map_or("", |_| ".zip((1..).map(|k| k as f32))");
                let filter = filter.map_or(String::new(), |filter| format!(".filter(|&{}| {filter})", bound(&filter)));
                format!("{list}.iter().copied(){counted}{filter}.map(|{}| {body}).collect::<Vec<_>>()", bound(body))
            }
            (CSharp, counter) => {
                let source = counter.map_or(format!("{item} in {list}"), |counter| {
                    format!("_{item} in {list}.Select((it, i) => (it, i)) let {item} = _{item}.it let {counter} = _{item}.i + 1f")
                });
                format!(
                    "(from {source}{} select {body}).ToArray()",
                    filter.map_or(String::new(), |filter| format!(" where {filter}"))
                )
            }
            (_, counter) => {
                let source = counter.map_or(format!("{item} in {list}"), |counter| {
                    format!("{counter}, {item} in enumerate({list}, 1)")
                });
                format!("[{body} for {source}{}]", filter.map_or(String::new(), |filter| format!(" if {filter}")))
            }
        }
    }

    fn gather(&mut self, into: &str, list: &str, item: &str, counter: Option<String>, each: &Each, body: &Expr) {
        let depth = self.depth;
        let index = counter.as_ref().map(|counter| format!("{counter}_index"));
        self.statement(
            index
                .as_ref()
                .map_or(format!("for {item} in {list}:"), |index| format!("for {index} in range({list}.size()):")),
        );
        self.depth += 1;
        if let Some((counter, index)) = counter.zip(index) {
            self.statement(format!("var {item} = {list}[{index}]"));
            self.statement(format!("var {counter} = {index} + 1.0"));
        }
        if let Some(filter) = each.filter.as_ref().map(|filter| self.value(filter)) {
            self.statement(format!("if {filter}:"));
            self.depth += 1;
        }
        let body = self.value(body);
        self.statement(format!("{into}.append({body})"));
        self.depth = depth;
    }

    /// A choice in GDScript whose branches have loops. Each loop must run only if its branch is taken.
    fn choice_as_statements(&mut self, condition: &Expr, [yes, no]: [&Expr; 2]) -> String {
        let condition = self.value(condition);
        let chosen = self.names.declare(&"(choice)".into());
        self.statement(format!("var {chosen}"));
        for (opening, branch) in [(format!("if {condition}:"), yes), ("else:".into(), no)] {
            self.statement(opening);
            self.depth += 1;
            let value = self.value(branch);
            self.statement(format!("{chosen} = {value}"));
            self.depth -= 1;
        }
        chosen
    }

    fn statement(&mut self, line: String) {
        self.lines.push("\t".repeat(self.depth) + &line);
    }
}

fn has_loop(expr: &Expr) -> bool {
    expr.any(&|part| matches!(part.node, Node::Each(..)))
}

fn bracketed((code, level): Code, at_least: Level) -> String {
    if level < at_least { format!("({code})") } else { code }
}

/// Whether brackets round this would match each other, and are not a tuple's.
fn is_whole(inner: &str) -> bool {
    let open = |depth: usize, c: char| match c {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        ',' if depth == 0 => None,
        _ => Some(depth),
    };
    inner.chars().try_fold(0, open).is_some()
}

/// A string that all four languages read alike. Anything but letters and plain ASCII becomes a space.
fn quoted(word: &str) -> String {
    let plain: String =
        word.chars().map(|c| if c.is_ascii_graphic() || c.is_alphanumeric() { c } else { ' ' }).collect();
    format!("\"{}\"", plain.replace('\\', "\\\\").replace('"', "\\\""))
}

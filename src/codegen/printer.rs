//! Walks an expression, and writes it in one language with the brackets that it needs.

use std::collections::BTreeSet;

use super::copies::ChangedInPlace;
use super::for_loops::OpenList;
use super::functions::Functions;
use super::language::{Syntax, Template};
use super::names::{Names, names_called};
use super::records::Records;
use crate::expr::{Each, Expr, Function, ItemType, Level, Node, Op, RANDOM, Spelling, Type, Unary, every_function};
use crate::text::template;

/// Calls that write an argument twice may lie no deeper than this in each other.
const MAX_DOUBLINGS: usize = 6;
/// Calls that are written as their formulas may lie no deeper than this in each other.
const MAX_EXPANSIONS: usize = 2;

/// Some code, and how tightly it holds together.
#[derive(Clone)]
pub struct Code {
    pub text: String,
    pub level: Level,
}

impl Code {
    pub fn term(text: String) -> Self {
        Self { text, level: Level::Atom }
    }

    /// The text, in brackets if it holds together less tightly than `level`.
    pub fn at_least(self, level: Level) -> String {
        if self.level < level { format!("({})", self.text) } else { self.text }
    }
}

pub struct Printer {
    pub(super) syntax: &'static dyn Syntax,
    pub names: Names,
    /// The statements so far. A language that has no expression for `each` adds its loops here.
    pub lines: Vec<String>,
    /// How many blocks the next statement is inside.
    pub depth: usize,
    /// The definitions of the helpers that have been called.
    pub helpers: BTreeSet<&'static str>,
    pub(super) functions: Functions,
    /// Whether the statements are those of a function's body.
    pub(super) is_in_a_function: bool,
    pub(super) records: Records,
    pub(super) changed: ChangedInPlace,
    /// The list of each `for` that the next statement is inside, from the outermost.
    pub(super) open_lists: Vec<OpenList>,
    /// A comment for the end of the next line.
    pub(super) remark: Option<String>,
    /// A sentence for each thing that there is no code for.
    pub(super) left_out: Vec<String>,
    /// Whether the program has a scene's loop, whose comparisons forgive nothing.
    pub(super) compares_exactly: bool,
    /// Whether random numbers are Vecbook's own, and not the language's.
    pub(super) has_our_random_numbers: bool,
}

impl Printer {
    pub(super) fn new(syntax: &'static dyn Syntax, names: Names) -> Self {
        Self {
            syntax,
            names,
            lines: Vec::new(),
            depth: 0,
            helpers: BTreeSet::new(),
            functions: Functions::default(),
            is_in_a_function: false,
            records: Records::default(),
            changed: ChangedInPlace::default(),
            open_lists: Vec::new(),
            remark: None,
            left_out: Vec::new(),
            compares_exactly: false,
            has_our_random_numbers: false,
        }
    }

    pub fn can_print(&mut self, expr: &Expr) -> bool {
        expr.names().iter().all(|name| self.names.get(name).is_some()) && self.has_code(expr)
    }

    /// Whether the language has code for every part of an expression, and of the functions that it calls.
    pub fn has_code(&mut self, expr: &Expr) -> bool {
        if !expr.called_functions().into_iter().all(|function| self.has_code_for_function(function)) {
            return false;
        }
        let is_left_out =
            |part: &Expr| matches!(part.node, Node::Call(function, _) if self.spelling(function) == Spelling::LeftOut);
        let has_no_code = |part: &Expr| match &part.node {
            _ if part.ty.item == ItemType::Any => true,
            Node::Function(_) => true,
            Node::Binary(_, sides) => sides[0].ty.list && matches!(sides[0].ty.item, ItemType::Record(_)),
            Node::Call(function, arguments) => match self.spelling(function) {
                Spelling::Template(..) | Spelling::Argument => false,
                Spelling::Formula => function.expanded(arguments).is_none_or(|formula| formula.any(&is_left_out)),
                Spelling::LeftOut => true,
            },
            _ => false,
        };
        let doubles = |function: &Function| match self.spelling(function) {
            Spelling::Template(code, _) => template::repeats_an_argument(code),
            _ => false,
        };
        let is_expanded = |function: &Function| self.spelling(function) == Spelling::Formula;
        expr.nesting(&doubles) <= MAX_DOUBLINGS
            && expr.nesting(&is_expanded) <= MAX_EXPANSIONS
            && !expr.any(&has_no_code)
    }

    pub(super) fn spelling(&self, function: &Function) -> Spelling {
        if self.has_our_random_numbers && *function == RANDOM {
            return Spelling::Template(self.syntax.our_random_numbers().call, Level::Atom);
        }
        self.syntax.translation(&function.code).spelling
    }

    /// A user's words cannot end a comment, as no line break or other unseen character goes into it.
    pub fn comment(&self, words: &str) -> String {
        let plain: String = words.chars().map(|c| if is_plain(c) { c } else { '?' }).collect();
        format!("{} {plain}", self.syntax.words().comment_mark).trim_end_matches(['\\', ' ']).into()
    }

    /// The expression where a value of its own is wanted.
    pub fn value(&mut self, expr: &Expr) -> String {
        let code = self.code(expr).text;
        self.syntax.owned(expr, code)
    }

    /// The expression in brackets if it holds together less tightly than `level`.
    pub fn operand(&mut self, expr: &Expr, level: Level) -> String {
        self.code(expr).at_least(level)
    }

    /// The expression as a `wanted`. A plain number is radians, so as an angle it may need converting.
    pub fn cast(&mut self, expr: &Expr, wanted: Type) -> Code {
        if self.syntax.uses_degrees() && wanted == Type::ANGLE && expr.ty == Type::NUMBER {
            self.fill(self.syntax.unary(Unary::Radians), &[(expr, expr.ty)])
        } else {
            self.code(expr)
        }
    }

    pub(super) fn code(&mut self, expr: &Expr) -> Code {
        self.records.note_use(expr.ty);
        let (syntax, words) = (self.syntax, self.syntax.words());
        match &expr.node {
            Node::Number(numeral) => Code::term(syntax.number(&numeral.text)),
            Node::Word(word) => Code::term(quoted(word)),
            Node::Boolean(truth) => Code::term(words.truth(*truth).into()),
            Node::Pi => Code::term(words.pi.into()),
            Node::Surd(surd) => self.code(&Expr::number(surd.to_f64())),
            Node::BaseVector(base) => self.code(&base.written_out(expr.ty)),
            Node::Name(name) => Code::term(self.names.get(name).cloned().unwrap_or_default()),
            Node::Given(_, value) => self.code(value),
            Node::Unit(..) => self.code(&expr.without_units()),
            Node::Vector(parts) => {
                let parts: Vec<String> = parts.iter().map(|part| self.value(part)).collect();
                let maker = if expr.ty.is_in_space() { words.vector3 } else { words.vector };
                Code::term(format!("{maker}({})", parts.join(", ")))
            }
            Node::List(items) if items.is_empty() => {
                Code::term(syntax.empty_list(&self.type_name(Type::one(expr.ty.item))))
            }
            Node::List(items) => {
                let items: Vec<String> = items.iter().map(|item| self.value(item)).collect();
                Code::term(format!("{}{}{}", words.list_start, items.join(", "), words.list_end))
            }
            Node::Unary(op, inner) => self.fill(syntax.unary(*op), &[(inner, inner.ty)]),
            Node::Binary(op, sides) => {
                let special =
                    self.compared_records(expr, *op, sides).or_else(|| syntax.special_binary(self, *op, sides));
                special.unwrap_or_else(|| self.binary(*op, sides.each_ref()))
            }
            Node::Call(function, _) if self.would_misdraw(function, expr) => {
                let params: Vec<&str> = function.params.iter().map(|&(name, _)| name).collect();
                self.through_a_function(&format!("{} of", function.name), &params, expr)
            }
            Node::Call(function, arguments) => {
                syntax.special_call(self, expr).unwrap_or_else(|| self.call(function, arguments))
            }
            Node::Apply(function, arguments) => {
                self.name_functions_of(expr);
                let arguments: Vec<String> = arguments.iter().map(|it| syntax.argument(self.code(it), it.ty)).collect();
                Code::term(format!(
                    "{}({})",
                    self.functions.name_of(function).unwrap_or_default(),
                    arguments.join(", ")
                ))
            }
            // `has_code` refuses a ball's rule that is given by its name.
            Node::Function(_) => Code::term(String::new()),
            Node::Record(kind, parts) => self.new_record(kind, parts),
            Node::Part(kind, position, record) => {
                let record = self.operand(record, Level::Atom);
                Code::term(format!(
                    "{record}.{}",
                    self.records.parts_of(kind).get(*position).map_or("", String::as_str)
                ))
            }
            Node::If(parts) => syntax.choice(self, &parts[0], [&parts[1], &parts[2]], expr.ty),
            Node::Each(each, body) => Code::term(syntax.each(self, each, body)),
        }
    }

    pub(super) fn binary(&mut self, op: Op, [left, right]: [&Expr; 2]) -> Code {
        let sign = match op {
            Op::Power => {
                let is_square = matches!(&right.node, Node::Number(numeral) if numeral.value == 2.0);
                return self.fill(self.syntax.power(is_square), &[(left, left.ty), (right, right.ty)]);
            }
            Op::And => self.syntax.words().and,
            Op::Or => self.syntax.words().or,
            _ => op.symbols().0,
        };
        let [level, left_level, right_level] = op.levels();
        // Two sides that are added or compared must be in one unit.
        let are_angles = level < Level::Product && (left.ty == Type::ANGLE || right.ty == Type::ANGLE);
        let [left, right] = [left, right].map(|side| self.cast(side, if are_angles { Type::ANGLE } else { side.ty }));
        // A beginner need not know that `and` comes before `or`.
        let side = |code: Code, least| {
            code.clone().at_least(if op == Op::Or && code.level == Level::And { Level::Not } else { least })
        };
        Code { text: format!("{} {sign} {}", side(left, left_level), side(right, right_level)), level }
    }

    /// Whether the code of a `call` would draw one of its arguments' random numbers twice, or out of turn.
    fn would_misdraw(&self, function: &Function, call: &Expr) -> bool {
        let is_random: Vec<bool> =
            call.children().map(|argument| argument.any(&|part| part.calls(RANDOM.name))).collect();
        match self.spelling(function) {
            Spelling::Template(code, _) => {
                let mut drawn = Vec::new();
                template::fill(code, |slot| {
                    drawn.extend(is_random[slot.index].then_some(slot.index));
                    String::new()
                });
                !drawn.is_sorted_by(|a, b| a < b)
            }
            spelling => spelling == Spelling::Formula && is_random.contains(&true),
        }
    }

    /// Whether a loop's program asks for an `item` whose number may be under 1, in a language that would allow that.
    fn must_check_the_number(&self, function: &Function, arguments: &[Option<Expr>]) -> bool {
        let is_safe = |number: &Expr| matches!(&number.node, Node::Number(numeral) if numeral.value >= 1.0);
        self.compares_exactly
            && function.name == "item"
            && !arguments.iter().flatten().any(is_safe)
            && self.helper("item_at").is_some()
    }

    fn call(&mut self, function: &Function, arguments: &[Option<Expr>]) -> Code {
        let template = match self.spelling(function) {
            _ if self.must_check_the_number(function, arguments) => Template::Code("item_at(@1, @2)", Level::Atom),
            Spelling::Template(code, level) => Template::Code(code, level),
            Spelling::Argument => Template::Unchanged,
            // `can_print` has seen that the call is not left out, and that its formula can be written.
            Spelling::Formula | Spelling::LeftOut => {
                return function.expanded(arguments).map_or(Code::term(String::new()), |formula| self.code(&formula));
            }
        };
        let wanted_types = function.params.iter().map(|&(_, ty)| ty);
        self.fill(template, &arguments.iter().flatten().zip(wanted_types).collect::<Vec<_>>())
    }

    /// A template with these arguments, each of which is wanted as the type beside it.
    pub(super) fn fill(&mut self, template: Template, arguments: &[(&Expr, Type)]) -> Code {
        let codes: Vec<Code> = arguments.iter().map(|&(argument, wanted)| self.cast(argument, wanted)).collect();
        match template {
            Template::Unchanged => codes[0].clone(),
            Template::Negation => {
                Code { text: format!("-{}", codes[0].clone().at_least(Level::Power)), level: Level::Negation }
            }
            Template::Code(template, level) => {
                self.add_helpers_of(template);
                let text = template::fill(template, |slot| {
                    let code = codes[slot.index].clone();
                    if !slot.needs_brackets {
                        return code.text;
                    }
                    let receiver = self.syntax.receiver(arguments[slot.index].0, &code.text);
                    receiver.unwrap_or_else(|| code.at_least(Level::Atom))
                });
                Code { text, level }
            }
        }
    }

    /// Adds each helper that some code calls, and each that those call.
    fn add_helpers_of(&mut self, code: &str) {
        for called in names_called(code) {
            if let Some(helper) = self.helper(called)
                && self.helpers.insert(helper)
            {
                self.add_helpers_of(helper);
            }
        }
    }

    /// Finds the definition of a helper, whose name is in its first line that is not a comment.
    fn helper(&self, name: &str) -> Option<&'static str> {
        let defines_it = |helper: &&str| {
            let signature = helper.lines().find(|line| !line.starts_with(['/', '#'])).unwrap_or_default();
            let before_body = signature.split("=>").next().unwrap_or_default();
            before_body.contains(&format!(" {name}("))
        };
        let helpers = every_function().map(|function| self.syntax.translation(&function.code).helpers);
        helpers.flat_map(|helpers| helpers.split("\n\n")).map(str::trim).find(defines_it)
    }
}

/// Some statements, each on a line of its own with this indent.
pub fn indented(lines: &[String], indent: &str) -> String {
    let indent = |line: &String| if line.is_empty() { String::new() } else { format!("{indent}{line}") };
    lines.iter().map(indent).collect::<Vec<_>>().join("\n").trim_matches('\n').into()
}

/// The helpers' definitions, with `gap` before each.
pub fn after_gaps(helpers: &[&str], gap: &str) -> String {
    helpers.iter().flat_map(|helper| [gap, helper]).collect()
}

/// The digits with a decimal point, which makes them a floating-point number.
pub fn with_point(digits: &str) -> String {
    if digits.contains(['.', 'e']) { digits.into() } else { format!("{digits}.0") }
}

/// Whether a character is none of those that break a line, turn text round or cannot be seen.
fn is_plain(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// A string that all four languages read alike. A character that is not plain becomes a space.
pub fn quoted(word: &str) -> String {
    let plain: String = word.chars().map(|c| if is_plain(c) { c } else { ' ' }).collect();
    format!("\"{}\"", plain.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The code for the parts of an `each`, for a language that writes it as one expression.
pub struct LoopCode {
    pub list: String,
    pub item: String,
    pub counter: Option<String>,
    pub filter: Option<String>,
    pub body: String,
}

impl LoopCode {
    pub fn new(printer: &mut Printer, each: &Each, body: &Expr) -> Self {
        let list = printer.operand(&each.list, Level::Atom);
        let outer_names = printer.names.snapshot();
        let item = printer.names.declare(&each.item);
        let counter = each.counter.as_ref().map(|counter| printer.names.declare(counter));
        let filter = each.filter.as_ref().map(|filter| printer.operand(filter, Level::Or));
        let body = printer.value(body);
        printer.names.restore(outer_names);
        Self { list, item, counter, filter, body }
    }

    /// The filter after a keyword, or nothing if there is none.
    pub fn filter_after(&self, keyword: &str) -> String {
        self.filter.as_ref().map(|filter| format!(" {keyword} {filter}")).unwrap_or_default()
    }
}

/// The condition and the two branches of a choice, for a language that writes it with an operator.
pub fn choice_operands(printer: &mut Printer, condition: &Expr, [yes, no]: [&Expr; 2], ty: Type) -> [String; 3] {
    let condition = printer.operand(condition, Level::Or);
    [condition, printer.cast(yes, ty).at_least(Level::Or), printer.cast(no, ty).at_least(Level::Or)]
}

//! Expressions to TeX, in the notation of a textbook.

use super::Op;
use super::ast::{Level, Unary};
use super::functions::Function;
use super::{BaseVector, NameForm, Notation, VectorForm};
use super::{Expr, Node, Type, UnitUse};
use crate::locale::Message;
use crate::text::template;
use crate::text::tex::escape;
use crate::units::Unit;

/// A longer list ends in dots.
const MAX_LISTED: usize = 16;

/// How a lesson's names look.
pub trait Symbols {
    /// The TeX for a name, with no colour.
    fn symbol(&self, name: &str) -> String;
    /// `tex` in that name's colour.
    fn in_ink(&self, name: &str, tex: String) -> String;
    /// Whether a name is a place, and not a move.
    fn is_point(&self, name: &str) -> bool;
}

#[derive(Clone, Copy)]
pub struct Tex<'a> {
    pub symbols: &'a dyn Symbols,
    pub notation: Notation,
    /// Whether the TeX is for a working, which has room for columns, rather than for a line of text.
    pub is_working: bool,
    /// Prints each live number as this instead, to measure the room that it may need.
    pub placeholder: Option<&'a str>,
}

impl Tex<'_> {
    pub fn of(self, expr: &Expr) -> String {
        self.terms(expr).concat()
    }

    /// The TeX, cut before each outermost `+` or `−`, where a line may break.
    pub fn terms(self, expr: &Expr) -> Vec<String> {
        let Node::Binary(op @ (Op::Add | Op::Subtract), sides) = &expr.node else {
            return vec![self.term(expr)];
        };
        let mut terms = match sides[0].level() {
            Level::Sum => self.terms(&sides[0]),
            _ => vec![self.operand(&sides[0], Level::Sum)],
        };
        let right = if sides[1].starts_negative() { Level::Atom } else { Level::Product };
        terms.push(format!("{{}}{}{}", op.symbols().1, self.operand(&sides[1], right)));
        terms
    }

    fn term(self, expr: &Expr) -> String {
        match &expr.node {
            Node::Number(numeral) => match numeral.text.split_once('e') {
                Some((digits, power)) => format!(r"{digits}\times10^{{{power}}}"),
                None => numeral.text.clone(),
            },
            Node::Surd(surd) => surd.tex(),
            Node::BaseVector(base) => self.base_vector(*base),
            Node::Word(word) => format!(r"\text{{{}}}", escape(&self.notation.locale.word(word))),
            Node::Boolean(truth) => self.words(if *truth { Message::True } else { Message::False }, ""),
            Node::Pi => r"\pi ".into(),
            Node::Name(name) => self.symbols.in_ink(name, self.symbols.symbol(name)),
            Node::Given(Some(name), _) if self.symbols.is_point(name) && self.form() != self.of_points().form() => {
                self.of_points().term(expr)
            }
            Node::Given(source, value) => {
                let tex = match (self.placeholder, value.ty) {
                    (Some(n), Type::NUMBER) => n.to_owned(),
                    (Some(n), Type::ANGLE) => format!(r"{n}^\circ"),
                    (Some(n), Type::VECTOR) => self.vector(&[n.into(), n.into()]),
                    (Some(n), Type::VECTOR3) => self.vector(&[n.into(), n.into(), n.into()]),
                    _ => self.of(value),
                };
                source.iter().fold(format!("{{{tex}}}"), |tex, name| self.symbols.in_ink(name, tex))
            }
            Node::Vector(_) if let Some(flat) = expr.flat_source() => self.operand(flat, Level::Atom),
            Node::Vector(parts) if self.form() == VectorForm::BaseVectors => self.sum_of_base_vectors(parts),
            Node::Vector(parts) => self.vector(&parts.iter().map(|part| self.of(part)).collect::<Vec<_>>()),
            // The vectors in a list are a polygon's corners.
            Node::List(_) if self.notation.vectors != VectorForm::Row => self.with_vectors(VectorForm::Row).term(expr),
            Node::List(items) if items.len() > MAX_LISTED => {
                format!(r"[{},\,\ldots]", self.listed(items[..MAX_LISTED].iter()))
            }
            Node::List(items) => format!("[{}]", self.listed(items.iter())),
            Node::Record(kind, parts) => format!("{}{}", name_tex(&kind.name), bracket(&self.listed(parts.iter()))),
            Node::Part(kind, position, record) => {
                format!("{}.{}", self.operand(record, Level::Atom), name_tex(&kind.parts[*position].name))
            }
            Node::Unit(UnitUse::Attached, value) => {
                let is_bare =
                    (value.is_a_signed_term() || value.level() == Level::Product) && !self.is_written_as_a_sum(value);
                let value = if is_bare { self.of(value) } else { bracket(&self.of(value)) };
                format!(r"{value}\,{}", unit_tex(&expr.unit))
            }
            Node::Unit(_, value) => self.of(value),
            Node::Unary(op, inner) => self.unary(*op, inner),
            Node::Binary(op, sides) => self.binary(*op, &sides[0], &sides[1]),
            Node::Call(..) if let Some([from, to]) = expr.letters_of_ends() => {
                format!(r"\overrightarrow{{{}{}}}", name_tex(from), name_tex(to))
            }
            Node::Call(function, arguments) => self.call(function, arguments),
            Node::Function(function) => name_tex(&function.name),
            Node::Apply(function, arguments) => {
                format!("{}{}", name_tex(&function.name), bracket(&self.listed(arguments.iter())))
            }
            Node::If(parts) => {
                let [condition, yes, no] = [0, 1, 2].map(|i| self.of(&parts[i]));
                let (when, otherwise) = (self.words(Message::If, " "), self.words(Message::Otherwise, ""));
                format!(r"\begin{{cases}}{yes}&{when}{condition}\\{no}&{otherwise}\end{{cases}}")
            }
            Node::Each(each, body) => {
                let filter =
                    each.filter.iter().map(|f| format!(r"\ {}{}", self.words(Message::Where, " "), self.of(f)));
                let body = self.of(body);
                let list = self.of(&each.list);
                let item = name_tex(&each.item);
                let (for_each, within) = (self.words(Message::ForEach, " "), self.words(Message::In, " "));
                format!(r"{body}\ {for_each}{item}\ {within}{list}{}", filter.collect::<String>())
            }
        }
    }

    /// A word in the lesson's language, with a space or nothing after it.
    fn words(self, message: Message, after: &str) -> String {
        format!(r"\text{{{}{after}}}", self.notation.locale.say(message))
    }

    /// How vectors are written here.
    fn form(self) -> VectorForm {
        match self.notation.vectors {
            VectorForm::Mixed if self.is_working => VectorForm::Column,
            VectorForm::Mixed => VectorForm::Row,
            form => form,
        }
    }

    /// Switches to writing points, which are rows, except among columns in a working.
    pub fn of_points(self) -> Self {
        let is_column = self.is_working && self.form() == VectorForm::Column;
        self.with_vectors(if is_column { VectorForm::Column } else { VectorForm::Row })
    }

    fn with_vectors(self, vectors: VectorForm) -> Self {
        Self { notation: Notation { vectors, ..self.notation }, ..self }
    }

    fn vector(self, components: &[String]) -> String {
        match self.form() {
            VectorForm::Column => format!(r"\begin{{pmatrix}}{}\end{{pmatrix}}", components.join(r"\\")),
            VectorForm::AngleBrackets => format!(r"\langle {}\rangle ", components.join(r",\,")),
            VectorForm::BaseVectors => {
                let terms = components.iter().zip(BaseVector::ALL);
                terms.map(|(size, base)| format!(r"{size}\,{}", self.base_vector(base))).collect::<Vec<_>>().join("+")
            }
            VectorForm::Row | VectorForm::Mixed => format!("({})", components.join(r",\,")),
        }
    }

    fn base_vector(self, base: BaseVector) -> String {
        match self.notation.names {
            NameForm::Arrow if base == BaseVector::K => r"{\hat k}".into(),
            NameForm::Arrow => format!(r"{{\hat\{base}math}}"),
            NameForm::Bold | NameForm::Underlined => format!(r"{{\vec {base}}}"),
        }
    }

    /// A component of 0 is left out, and so is a factor of 1.
    fn sum_of_base_vectors(self, components: &[Expr]) -> String {
        let mut sum = String::new();
        for (component, base) in components.iter().zip(BaseVector::ALL) {
            let (is_negative, size) = match &component.node {
                Node::Unary(Unary::Negate, size) => (true, (**size).clone()),
                Node::Surd(surd) if surd.starts_negative() => (true, surd.negated().literal()),
                _ => (false, component.clone()),
            };
            let factor = match &size.node {
                _ if size == Expr::number(0.0) => continue,
                _ if size == Expr::number(1.0) => String::new(),
                _ if is_open_ended(&size) || size.starts_negative() => bracket(&self.of(&size)),
                _ => self.operand(&size, Level::Product) + r"\,",
            };
            let sign = if is_negative {
                "-"
            } else if sum.is_empty() {
                ""
            } else {
                "+"
            };
            sum += &format!("{sign}{factor}{}", self.base_vector(base));
        }
        if sum.is_empty() { r"\vec 0".into() } else { sum }
    }

    /// Whether an expression is a vector that is written as a sum, and so takes brackets as one.
    fn is_written_as_a_sum(self, expr: &Expr) -> bool {
        match &expr.node {
            _ if self.form() != VectorForm::BaseVectors => false,
            Node::Given(Some(name), _) if self.symbols.is_point(name) => false,
            Node::Given(_, value) => value.ty.is_vector(),
            node => matches!(node, Node::Vector(_)) && expr.flat_source().is_none(),
        }
    }

    fn listed<'e>(self, items: impl Iterator<Item = &'e Expr>) -> String {
        let inline = Self { is_working: false, ..self };
        let inline = if inline.form() == VectorForm::Column { inline.of_points() } else { inline };
        items.map(|item| inline.of(item)).collect::<Vec<_>>().join(r",\,")
    }

    fn unary(self, op: Unary, inner: &Expr) -> String {
        let atom = || self.operand(inner, Level::Atom);
        let part = |part: &str| match inner.name() {
            // A component is a number, so it loses the vector's arrow.
            Some(name) if name.chars().count() == 1 => {
                self.symbols.in_ink(name, format!("{}_{{{part}}}", name_tex(name)))
            }
            _ => format!("{{{}}}_{{{part}}}", atom()),
        };
        match op {
            Unary::Negate if is_fraction(inner) || is_scientific(inner) => format!("-{}", self.of(inner)),
            Unary::Negate => format!("-{}", self.operand(inner, Level::Power)),
            Unary::Not => self.words(Message::Not, " ") + &self.operand(inner, Level::Not),
            Unary::Degrees => format!(r"{{{}}}^\circ", atom()),
            Unary::Radians => format!(r"{}\text{{ rad}}", atom()),
            Unary::X => part("x"),
            Unary::Y => part("y"),
            Unary::Z => part("z"),
            Unary::Start => part(r"\text{start}"),
            Unary::End => part(r"\text{end}"),
        }
    }

    fn binary(self, op: Op, left: &Expr, right: &Expr) -> String {
        let [_, left_level, right_level] = op.levels();
        match op {
            // A column over a bar is too tall, so it is scaled by a fraction instead.
            Op::Divide if self.form() == VectorForm::Column && left.any(&is_column) && left.ty.is_vector() => {
                format!(r"\frac{{1}}{{{}}}{}", self.of(right), self.operand(left, Level::Atom))
            }
            Op::Divide => format!(r"\frac{{{}}}{{{}}}", self.of(left), self.of(right)),
            Op::Power if is_fraction(left) || left.calls("exp") || is_open_ended(left) => {
                format!("{{{}}}^{{{}}}", bracket(&self.of(left)), self.of(right))
            }
            Op::Power => format!("{{{}}}^{{{}}}", self.operand(left, Level::Atom), self.of(right)),
            Op::Multiply => {
                let first = if is_open_ended(left) || left.ends_in_a_unit() {
                    bracket(&self.of(left))
                } else {
                    self.operand(left, Level::Product)
                };
                let second = if starts_with_digit(right) || right.starts_negative() {
                    bracket(&self.of(right))
                } else {
                    self.operand(right, Level::Negation)
                };
                let wordy = [left, right]
                    .iter()
                    .filter_map(|side| side.name())
                    .any(|name| self.symbols.symbol(name).starts_with(r"\text{"));
                let gap = if wordy {
                    r"\times "
                } else if left.name().is_some() {
                    ""
                } else {
                    r"\,"
                };
                let gap = if second.starts_with('(') && !wordy { "" } else { gap };
                format!("{first}{gap}{second}")
            }
            _ => {
                let left = self.operand(left, left_level);
                let right = self.operand(right, right_level);
                match op {
                    Op::And => format!(r"{left}\ {}{right}", self.words(Message::And, " ")),
                    Op::Or => format!(r"{left}\ {}{right}", self.words(Message::Or, " ")),
                    _ => format!("{left} {} {right}", op.symbols().1),
                }
            }
        }
    }

    fn call(self, function: &Function, arguments: &[Option<Expr>]) -> String {
        if let ("angle", [Some(first), Some(second)]) = (function.name, arguments)
            && let (Some([corner, a]), Some([same, c])) = (first.letters_of_ends(), second.letters_of_ends())
            && corner == same
        {
            return format!(r"\angle {}", [a, corner, c].map(name_tex).concat());
        }
        let doubles = |function: &Function| function.tex.is_some_and(template::repeats_an_argument);
        let is_doubling = |part: &Expr| matches!(part.node, Node::Call(function, _) if doubles(function));
        let doubles_twice = |part: &Expr| is_doubling(part) && part.children().any(|child| child.any(&is_doubling));
        let crowded = doubles(function) && arguments.iter().flatten().any(|argument| argument.any(&doubles_twice));
        let Some(tex) = function.tex.filter(|_| !crowded) else {
            let name = escape(&self.notation.locale.say_with(Message::Function, [("name", function.name.into())]));
            return format!(r"\text{{{name}}}{}", bracket(&self.listed(arguments.iter().flatten())));
        };
        let mut tall = false;
        let tex = template::fill(tex, |slot| {
            let Some(Some(argument)) = arguments.get(slot.index) else { return String::new() };
            let argument = self.operand(argument, if slot.needs_brackets { Level::Atom } else { Level::Choice });
            tall |= is_tall(&argument);
            format!("{{{argument}}}")
        });
        // Some languages have their own name for the sine.
        let tex = match function.name {
            "sin" | "asin" => tex.replacen(r"\sin", self.notation.locale.say(Message::Sine), 1),
            "on_bearing" => tex.replacen("on bearing", self.notation.locale.say(Message::OnBearing), 1),
            _ => tex,
        };
        // Stretched bars grow round an arrow accent, so they are kept for what is really tall.
        if tall { tex } else { tex.replace(r"\left|", r"\lvert").replace(r"\right|", r"\rvert ") }
    }

    fn operand(self, expr: &Expr, at_least: Level) -> String {
        let level = match &expr.node {
            _ if self.is_written_as_a_sum(expr) => Level::Choice,
            Node::Unit(UnitUse::Converted(_) | UnitUse::Requested(_), inner) => return self.operand(inner, at_least),
            // A vector has brackets of its own.
            Node::Unit(_, value) if value.ty.is_vector() && at_least <= Level::Negation => Level::Negation,
            Node::Unit(_, value) if self.placeholder.is_some() && value.ty == Type::NUMBER => Level::Choice,
            Node::Call(function, _) if function.is_infix() => {
                if at_least > Level::Sum {
                    Level::Sum
                } else {
                    Level::Product
                }
            }
            Node::Given(_, value) if self.placeholder.is_some() && value.ty.fits(Type::ANGLE) => Level::Choice,
            // Its × must not be taken for one of the formula's own.
            _ if is_scientific(expr) && at_least > Level::Sum => Level::Sum,
            _ if is_fraction(expr) && !expr.ty.is_vector() => Level::Atom,
            _ => expr.level(),
        };
        if level < at_least { bracket(&self.of(expr)) } else { self.of(expr) }
    }
}

/// A unit in upright letters.
pub fn unit_tex(unit: &Unit) -> String {
    format!(r"\text{{{}}}", escape(&unit.to_string()))
}

fn bracket(tex: &str) -> String {
    if is_tall(tex) { format!(r"\left({tex}\right)") } else { format!("({tex})") }
}

fn is_tall(tex: &str) -> bool {
    tex.contains(r"\frac") || tex.contains(r"\begin")
}

/// Whether an expression is one number that is written with a power of ten.
fn is_scientific(expr: &Expr) -> bool {
    match &expr.node {
        Node::Number(numeral) => numeral.text.contains('e'),
        Node::Given(_, value) | Node::Unary(Unary::Negate, value) => is_scientific(value),
        _ => false,
    }
}

fn is_fraction(expr: &Expr) -> bool {
    matches!(expr.node, Node::Binary(Op::Divide, _))
}

/// Whether anything written after an expression would seem to be part of its argument, as with a cosine.
fn is_open_ended(expr: &Expr) -> bool {
    match &expr.node {
        Node::Call(function, _) => function.tex.is_some_and(|tex| tex.ends_with("#1")),
        Node::Binary(Op::Multiply, sides) => is_open_ended(&sides[1]),
        Node::Given(_, value) => is_open_ended(value),
        Node::Surd(surd) => surd.to_string().contains('/'),
        _ => false,
    }
}

fn is_column(expr: &Expr) -> bool {
    matches!(expr.node, Node::Vector(_))
}

/// Whether writing an expression straight after a number would read as more digits, or as a mixed fraction.
fn starts_with_digit(expr: &Expr) -> bool {
    match &expr.node {
        Node::Number(_) | Node::Surd(_) | Node::Binary(Op::Divide, _) => true,
        Node::Given(_, value) => value.ty.fits(Type::ANGLE),
        Node::Unit(_, inner) => starts_with_digit(inner),
        Node::Unary(Unary::Degrees | Unary::Radians, inner) => starts_with_digit(inner),
        Node::Binary(Op::Power, sides) => sides[0].level() == Level::Atom && starts_with_digit(&sides[0]),
        _ => false,
    }
}

/// Each Greek letter that a name can spell out.
#[rustfmt::skip]
pub const GREEK: [(&str, &str); 13] = [
    ("alpha", "α"), ("beta", "β"), ("gamma", "γ"), ("delta", "δ"), ("theta", "θ"), ("lambda", "λ"), ("mu", "μ"),
    ("rho", "ρ"), ("sigma", "σ"), ("tau", "τ"), ("phi", "φ"), ("psi", "ψ"), ("omega", "ω"),
];

/// A name as a plain symbol: one letter in italics, a word upright, `_` for a subscript, and `_prime` for a prime.
pub fn name_tex(name: &str) -> String {
    if let Some(unprimed) = name.strip_suffix("_prime").filter(|rest| !rest.is_empty()) {
        return name_tex(unprimed) + "'";
    } else if let Some(changed) = name.strip_prefix('Δ').filter(|rest| !rest.is_empty()) {
        return format!(r"\Delta {}", name_tex(changed));
    }
    let is_spelt_out = |s: &str| GREEK.iter().any(|(word, _)| *word == s);
    let is_greek = |s: &str| s.chars().count() == 1 && s.starts_with(|c| ('α'..='ω').contains(&c));
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let split = name.split_once('_').or((stem.len() < name.len()).then(|| name.split_at(stem.len())));
    let letter = |s: &str| s.len() == 1 && s != "_" || is_spelt_out(s) || is_greek(s);
    match split {
        Some((base, below @ ("perp" | "parallel"))) if letter(base) => format!(r"{}_{{\{below}}}", name_tex(base)),
        Some((base, below)) if letter(base) && !below.is_empty() => {
            format!("{}_{{{}}}", name_tex(base), name_tex(below))
        }
        _ if is_spelt_out(name) => format!(r"{{\{name}}}"),
        _ if letter(name) || name.bytes().all(|b| b.is_ascii_digit()) => name.to_owned(),
        _ => format!(r"\text{{{}}}", escape(&name.replace('_', " "))),
    }
}

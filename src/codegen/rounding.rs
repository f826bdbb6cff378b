//! Makes printed code give the values that its comments state, where floating point alone would not.
//!
//! Vecbook removes rounding error, so `0.3 / 0.1` is 3. In a game it is just under 3, and its floor is 2. A formula is
//! changed only while its values stand on such an edge, so that the usual code stays as plain as the lesson's.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::codegen::Definition;
use crate::expr::{
    DefinedFunction, Each, Env, Expr, FloatError, Guard, Instruction, Name, Node, Op, Trusted, Type, Unary, Value,
};

/// A function's body is made safe for this many of its calls, each of which is followed for this many operations.
const MAX_CALLS: usize = 16;
const MAX_OPERATIONS_IN_A_CALL: usize = 5_000;

/// The guard of a call or a comparison, whose formulas use the names that [`operands`] gives.
fn guard(expr: &Expr) -> Option<Guard> {
    match &expr.node {
        Node::Call(function, _) => function.guard,
        Node::Binary(op, sides) => {
            Some(Guard { is_borderline: "a = b", safe: safe_comparison(*op, sides)?, trusted: Trusted::ExactArguments })
        }
        _ => None,
    }
}

fn safe_comparison(op: Op, sides: &[Expr; 2]) -> Option<&'static str> {
    let is_vector = sides[0].ty.is_vector();
    let is_angle = sides.iter().any(|side| side.ty == Type::ANGLE);
    Some(match op {
        _ if !is_vector && !sides[0].ty.fits(Type::ANGLE) => return None,
        Op::Equal if is_vector => "length(a - b) < slack",
        Op::Unequal if is_vector => "length(a - b) >= slack",
        Op::Equal if is_angle => "abs(degrees(a - b)) < 0.001",
        Op::Unequal if is_angle => "abs(degrees(a - b)) >= 0.001",
        Op::Equal => "abs(a - b) < slack",
        Op::Unequal => "abs(a - b) >= slack",
        Op::Less => "a < b - slack",
        Op::AtMost => "a <= b + slack",
        Op::Greater => "a > b + slack",
        Op::AtLeast => "a >= b - slack",
        _ => return None,
    })
}

/// Goes through a program's definitions in order, and then through its functions.
pub struct Rounding {
    /// The program's values, or inside a function, those of each call that has reached the present line.
    envs: Vec<Env>,
    /// The arguments that each function has been called with, by the function's address.
    calls: HashMap<usize, Vec<Vec<Value>>>,
    /// The names whose values floating point holds with no error.
    exact: HashSet<Name>,
    /// Each `each` that the present part of a formula is inside, from the outermost.
    loops: Vec<Each>,
}

impl Rounding {
    pub fn new() -> Self {
        Self { envs: vec![Env::default()], calls: HashMap::new(), exact: HashSet::new(), loops: Vec::new() }
    }

    /// The formula to print for a definition.
    pub fn safe_formula(&mut self, definition: &Definition) -> Expr {
        let safe = self.safe(&definition.expr);
        if self.is_exact(&definition.expr) {
            self.exact.insert(definition.name.clone());
        }
        self.envs.iter_mut().for_each(|env| env.define(&definition.name, definition.value.clone()));
        safe
    }

    /// The lines to print for a function, once every definition and every function that calls it has been made safe.
    pub fn safe_body(&mut self, function: &Arc<DefinedFunction>) -> Vec<Instruction> {
        let with_arguments = |arguments: Vec<Value>| {
            let mut env = Env::with_limit(MAX_OPERATIONS_IN_A_CALL);
            function.params.iter().zip(arguments).for_each(|((name, _), value)| env.define(name, Ok(value)));
            env
        };
        self.envs =
            self.calls.remove(&Arc::as_ptr(function).addr()).into_iter().flatten().map(with_arguments).collect();
        self.exact.clear();
        self.safe_lines(&function.body)
    }

    fn safe_lines(&mut self, lines: &[Instruction]) -> Vec<Instruction> {
        lines.iter().map(|line| self.safe_line(line)).collect()
    }

    fn safe_line(&mut self, line: &Instruction) -> Instruction {
        match line {
            Instruction::Assign(name, value) => {
                let safe = self.safe(value);
                for env in &mut self.envs {
                    let outcome = env.eval(value);
                    env.define(name, outcome);
                }
                Instruction::Assign(name.clone(), safe)
            }
            Instruction::If(condition, yes, no) => {
                let safe = self.safe(condition);
                let others = self.envs.extract_if(.., |env| !env.holds(condition)).collect();
                let yes = self.safe_lines(yes);
                let after_yes = std::mem::replace(&mut self.envs, others);
                let no = self.safe_lines(no);
                self.envs.extend(after_yes);
                Instruction::If(safe, yes, no)
            }
            Instruction::Return(value) => {
                let safe = self.safe(value);
                self.envs.clear();
                Instruction::Return(safe)
            }
        }
    }

    /// Remembers the values that a function is called with, as the loops round the call run.
    fn record_call(&mut self, function: &Arc<DefinedFunction>, arguments: &[Expr]) {
        let values: Vec<Vec<Value>> = arguments.iter().map(|argument| self.values(argument)).collect();
        let calls = self.calls.entry(Arc::as_ptr(function).addr()).or_default();
        let call = |index: usize| values.iter().map(|of_argument| of_argument.get(index).cloned()).collect();
        calls.extend((0..MAX_CALLS - calls.len()).map_while(call));
    }

    fn safe(&mut self, expr: &Expr) -> Expr {
        if let Node::Apply(function, arguments) = &expr.node {
            self.record_call(function, arguments);
        }
        let mut inner = expr.map(|part| Some(self.safe(part))).unwrap_or_else(|| expr.clone());
        match &mut inner.node {
            Node::If(parts) => **parts = parts.each_ref().map(|part| self.safe(part)),
            Node::Each(each, body) => self.make_loop_safe(each, body),
            _ => {}
        }
        self.guarded(expr, &inner).unwrap_or(inner)
    }

    fn make_loop_safe(&mut self, each: &mut Each, body: &mut Expr) {
        let (as_written, outer_exact) = (each.clone(), self.exact.clone());
        each.list = self.safe(&as_written.list);
        if self.is_exact(&as_written.list) {
            self.exact.insert(each.item.clone());
        } else {
            self.exact.remove(&each.item);
        }
        self.exact.extend(each.counter.clone());
        self.loops.push(Each { filter: None, ..as_written });
        each.filter = each.filter.as_ref().map(|filter| self.safe(filter));
        *body = self.safe(body);
        self.loops.pop();
        self.exact = outer_exact;
    }

    /// The safe form of `written` if it needs one, made from the operands of `inner`, which are safe already.
    fn guarded(&mut self, written: &Expr, inner: &Expr) -> Option<Expr> {
        let guard = guard(written)?;
        let is_trusted = match guard.trusted {
            Trusted::ExactArguments => written.children().all(|operand| self.is_exact(operand)),
            Trusted::ExactLastArgument => self.is_exact(written.children().last()?),
            Trusted::Literals => written.children().all(Expr::is_literal),
            Trusted::Nothing => false,
        };
        if is_trusted {
            return None;
        }
        let is_borderline = Expr::from_formula(guard.is_borderline, &operands(written))?;
        // Such an operand would be written out twice, and so would double in length inside another.
        let is_too_long = inner.to_string().len() > 2_000;
        if is_too_long || !self.values(&is_borderline).contains(&Value::Boolean(true)) {
            return None;
        }
        let sizes = written.children().flat_map(|operand| self.values(operand)).filter_map(|value| size(&value));
        let digits = sizes.fold(1.0, f64::max).log10().floor();
        let slack = Expr::number(format!("1e{}", digits.max(1.0) - 5.0).parse().ok()?);
        Expr::from_formula(guard.safe, &[operands(inner), vec![("slack", &slack)]].concat())
    }

    /// Every value that an expression takes, as the loops round it run.
    fn values(&mut self, expr: &Expr) -> Vec<Value> {
        fn gather(env: &mut Env, loops: &[Each], expr: &Expr) -> Vec<Value> {
            match loops.split_first() {
                None => env.eval(expr).into_iter().collect(),
                Some((each, inner)) => env.each(each, |env| Ok(gather(env, inner, expr))).unwrap_or_default().concat(),
            }
        }
        self.envs.iter_mut().flat_map(|env| gather(env, &self.loops, expr)).collect()
    }

    fn is_exact(&self, expr: &Expr) -> bool {
        let is_exact_step = match &expr.node {
            Node::Number(numeral) => (numeral.value * 16.0).fract() == 0.0 && numeral.value < 256.0,
            Node::Name(name) => self.exact.contains(name),
            Node::Call(function, _) => match function.float_error {
                FloatError::Always => false,
                FloatError::FromArguments => true,
                FloatError::Never => return true,
            },
            Node::Pi | Node::Each(..) | Node::Apply(..) | Node::Unary(Unary::Degrees | Unary::Radians, _) => false,
            Node::Unit(..) => return self.is_exact(&expr.without_units()),
            Node::Binary(op, _) => !matches!(op, Op::Divide | Op::Power),
            _ => true,
        };
        is_exact_step && expr.children().all(|part| self.is_exact(part))
    }
}

/// A call's arguments with the names of its parameters, or a comparison's sides as `a` and `b`.
fn operands(expr: &Expr) -> Vec<(&'static str, &Expr)> {
    match expr.node {
        Node::Call(function, _) => function.params.iter().map(|param| param.0).zip(expr.children()).collect(),
        _ => ["a", "b"].into_iter().zip(expr.children()).collect(),
    }
}

/// The size of a number, an angle or a vector.
fn size(value: &Value) -> Option<f64> {
    value.point().map(|vector| vector.largest()).or(value.number().map(f64::abs)).ok()
}

/// Whether a value is too large or too small for the 32-bit floats of a game, once it is squared for a length.
pub fn is_out_of_range(value: &Value) -> bool {
    let is_out = |size: f64| size != 0.0 && !(1e-18..=1e18).contains(&size);
    size(value).is_some_and(is_out) || value.items().is_ok_and(|items| items.iter().any(is_out_of_range))
}

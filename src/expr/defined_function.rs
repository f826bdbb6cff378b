//! A function that a lesson or a reader has written, once its types are known.

use std::fmt;
use std::sync::Arc;

use super::{Env, Expr, Name, Node, Outcome, Type, Value};
use crate::locale::Message;
use crate::units::Unit;

/// A call is written out as one formula only if that has no more parts than this.
const MAX_EXPANDED_PARTS: usize = 150;
/// How many operations it counts as to write a call out.
const COST_OF_EXPANDING: usize = 50;

/// A function cannot call itself, and has no loop but `each`, so a call always ends.
pub struct DefinedFunction {
    pub name: Name,
    pub params: Vec<(Name, Type)>,
    /// Every way through these ends with a `Return`.
    pub body: Vec<Instruction>,
    pub returns: Type,
    /// The names of the scene that the body uses.
    pub captured: Vec<Name>,
    /// Whether this is a rule, so that a call runs the version of it that the [`Env`] has, if it has one.
    pub is_rule: bool,
    /// The unit of each parameter and then of the result, if this is a rule whose `given` lines state any.
    pub(super) stated_units: Vec<Unit>,
    /// Whether the body has a unit anywhere.
    pub(super) has_units: bool,
    /// The depth of the deepest expression in the body.
    pub(super) depth: usize,
}

/// One line of a function's body.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    /// Gives a value to a name, which may have one already.
    Assign(Name, Expr),
    /// The condition, the lines for when it holds, and the lines for when it does not.
    If(Expr, Vec<Instruction>, Vec<Instruction>),
    Return(Expr),
}

/// Each function is made once for each set of types, so two are equal only if they are the same one.
impl PartialEq for DefinedFunction {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The body is left out, as functions that call each other twice would be printed at great length.
impl fmt::Debug for DefinedFunction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.signature())
    }
}

impl DefinedFunction {
    pub fn new(name: Name, params: Vec<(Name, Type)>, body: Vec<Instruction>, returns: Type) -> Self {
        let depth = expressions(&body).iter().map(|expr| expr.depth).max().unwrap_or(0);
        let has_units = expressions(&body).into_iter().any(Expr::has_units);
        Self {
            name,
            params,
            body,
            returns,
            captured: Vec::new(),
            is_rule: false,
            stated_units: Vec::new(),
            has_units,
            depth,
        }
    }

    /// The function's name and the names of its parameters, such as `bounce(v, n)`.
    pub fn signature(&self) -> String {
        format!("{}({})", self.name, self.params.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(", "))
    }

    /// Every expression in the body.
    pub fn expressions(&self) -> Vec<&Expr> {
        expressions(&self.body)
    }

    /// A call of this function with these arguments, whose types are those of its parameters.
    pub fn call(self: &Arc<Self>, arguments: Vec<Expr>) -> Expr {
        Expr::new(Node::Apply(self.clone(), arguments), self.returns)
    }
}

/// Whether every way through some lines ends with a result.
pub fn always_returns(body: &[Instruction]) -> bool {
    match body.last() {
        Some(Instruction::Return(_)) => true,
        Some(Instruction::If(_, yes, no)) => always_returns(yes) && always_returns(no),
        Some(Instruction::Assign(..)) | None => false,
    }
}

fn expressions(body: &[Instruction]) -> Vec<&Expr> {
    body.iter()
        .flat_map(|instruction| match instruction {
            Instruction::Assign(_, expr) | Instruction::Return(expr) => vec![expr],
            Instruction::If(condition, yes, no) => [vec![condition], expressions(yes), expressions(no)].concat(),
        })
        .collect()
}

impl Env {
    /// The function that a call runs, which for a rule is the version that has been set, if one has.
    pub fn version_of(&self, function: &Arc<DefinedFunction>) -> Arc<DefinedFunction> {
        let version = self.rules.iter().find(|version| function.is_rule && version.name == function.name);
        version.unwrap_or(function).clone()
    }

    /// Makes each call of a rule run this version of it.
    pub fn set_rule(&mut self, version: Arc<DefinedFunction>) {
        self.rules.retain(|old| old.name != version.name);
        self.rules.push(version);
    }

    /// Runs a function with these arguments. Its body sees none of the caller's local names.
    pub fn call(&mut self, function: &DefinedFunction, arguments: &[Value]) -> Outcome {
        let (outcome, _) = self.run_with(function, arguments);
        Ok(outcome?.ok_or(Message::NoValue)?.cast(function.returns))
    }

    /// Each value that the lines of a rule give to a name in this call of it, in order. Anything else has none.
    pub(super) fn assignments(&mut self, call: &Expr) -> Vec<(Name, Value)> {
        let Node::Apply(function, arguments) = &call.node else { return Vec::new() };
        let Ok(arguments) = arguments.iter().map(|argument| self.eval(argument)).collect::<Outcome<Vec<_>>>() else {
            return Vec::new();
        };
        let (_, locals) = self.run_with(&self.version_of(function), &arguments);
        locals.into_iter().skip(arguments.len()).collect()
    }

    /// Runs a function's lines. Gives any result, and the parameters and the assigned names with their values.
    fn run_with(
        &mut self,
        function: &DefinedFunction,
        arguments: &[Value],
    ) -> (Outcome<Option<Value>>, Vec<(Name, Value)>) {
        let bound =
            function.params.iter().zip(arguments).map(|((name, ty), value)| (name.clone(), value.clone().cast(*ty)));
        let outer = std::mem::replace(&mut self.locals, bound.collect());
        let outcome = self.run(&function.body);
        (outcome, std::mem::replace(&mut self.locals, outer))
    }

    /// Runs some lines, and gives the result if one of them returns it.
    fn run(&mut self, body: &[Instruction]) -> Outcome<Option<Value>> {
        for instruction in body {
            match instruction {
                Instruction::Assign(name, expr) => {
                    let value = self.eval(expr)?;
                    self.locals.push((name.clone(), value));
                }
                Instruction::If(condition, yes, no) => {
                    let branch = if self.test(condition)? { yes } else { no };
                    if let Some(result) = self.run(branch)? {
                        return Ok(Some(result));
                    }
                }
                Instruction::Return(expr) => return self.eval(expr).map(Some),
            }
        }
        Ok(None)
    }

    /// Writes a call as one formula of its arguments, by following the branches that it takes for the present values.
    ///
    /// Returns `None` for anything but a call, and for one whose formula would be too long or would have an `each`.
    pub fn expanded(&mut self, call: &Expr) -> Option<Expr> {
        let Node::Apply(function, arguments) = &call.node else { return None };
        let function = self.version_of(function);
        self.spend(COST_OF_EXPANDING).ok()?;
        // A local name of the caller's could hide a name of the scene that the body means.
        if function.captured.iter().any(|name| self.is_local(name)) {
            return None;
        }
        let mut known = function.params.iter().map(|(name, _)| name.clone()).zip(arguments.iter().cloned()).collect();
        self.expand_lines(&function.body, &mut known).flatten()
    }

    /// Follows some lines, where `known` has the formula of each name. The inner option is the result, if one is returned.
    fn expand_lines(&mut self, body: &[Instruction], known: &mut Vec<(Name, Expr)>) -> Option<Option<Expr>> {
        for instruction in body {
            match instruction {
                Instruction::Assign(name, expr) => known.push((name.clone(), substituted(expr, known)?)),
                Instruction::If(condition, yes, no) => {
                    let branch = if self.test(&substituted(condition, known)?).ok()? { yes } else { no };
                    if let Some(result) = self.expand_lines(branch, known)? {
                        return Some(Some(result));
                    }
                }
                Instruction::Return(expr) => return substituted(expr, known).map(Some),
            }
        }
        Some(None)
    }
}

/// An expression with the latest formula of each `known` name in that name's place.
fn substituted(expr: &Expr, known: &[(Name, Expr)]) -> Option<Expr> {
    fn parts(expr: &Expr) -> usize {
        1 + expr.children().map(parts).sum::<usize>()
    }
    let is_short = |expr: &Expr| parts(expr) <= MAX_EXPANDED_PARTS;
    if !is_short(expr) || expr.any(&|part| matches!(part.node, Node::Each(..))) {
        return None;
    }
    let formula_of = |part: &Expr| known.iter().rfind(|(name, _)| Some(name) == part.name()).map(|(_, it)| it.clone());
    Some(expr.replace(&formula_of)).filter(is_short)
}

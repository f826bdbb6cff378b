//! Closure conversion: rewrites functions so that each depends only on its arguments, as a printed program's must.

use std::collections::HashMap;
use std::sync::Arc;

use super::{DefinedFunction, Env, Expr, Instruction, Name, Node, Type};

/// Makes the closed form of each function once. That form is the version that the scene runs, and it takes each of the
/// scene's names that it uses as an extra parameter.
pub struct ClosedFunctions {
    /// An environment that has the versions of the scene's rules, and no values.
    versions: Env,
    /// The type of each of the scene's names.
    types: HashMap<Name, Type>,
    /// The closed form of each function so far, by the function's address.
    made: HashMap<usize, Option<Arc<DefinedFunction>>>,
}

impl ClosedFunctions {
    pub fn new(scene: &Env, types: HashMap<Name, Type>) -> Self {
        let mut versions = Env::default();
        versions.rules.clone_from(&scene.rules);
        Self { versions, types, made: HashMap::new() }
    }

    /// Makes an expression call closed functions only. Returns `None` if a local name hides one that a function needs.
    pub fn expression(&mut self, expr: &Expr) -> Option<Expr> {
        self.rewritten(expr, &[])
    }

    /// The closed form of a function. Returns `None` if a local name hides one that the function needs.
    pub fn function(&mut self, function: &Arc<DefinedFunction>) -> Option<Arc<DefinedFunction>> {
        let version = self.versions.version_of(function);
        let address = Arc::as_ptr(&version).addr();
        if let Some(made) = self.made.get(&address) {
            return made.clone();
        }
        let closed = self.close(&version).map(Arc::new);
        self.made.insert(address, closed.clone());
        closed
    }

    fn close(&mut self, function: &DefinedFunction) -> Option<DefinedFunction> {
        let locals: Vec<Name> = function.params.iter().map(|(name, _)| name.clone()).collect();
        let body = self.lines(&function.body, &locals)?;
        let mut params = function.params.clone();
        for name in &function.captured {
            params.push((name.clone(), *self.types.get(name)?));
        }
        Some(DefinedFunction::new(function.name.clone(), params, body, function.returns))
    }

    /// Only a rule assigns to names, and a rule calls no function, so the parameters are the only `locals` that matter.
    fn lines(&mut self, body: &[Instruction], locals: &[Name]) -> Option<Vec<Instruction>> {
        let mut lines = Vec::with_capacity(body.len());
        for line in body {
            lines.push(match line {
                Instruction::Assign(name, value) => Instruction::Assign(name.clone(), self.rewritten(value, locals)?),
                Instruction::If(condition, yes, no) => Instruction::If(
                    self.rewritten(condition, locals)?,
                    self.lines(yes, locals)?,
                    self.lines(no, locals)?,
                ),
                Instruction::Return(value) => Instruction::Return(self.rewritten(value, locals)?),
            });
        }
        Some(lines)
    }

    fn rewritten(&mut self, expr: &Expr, locals: &[Name]) -> Option<Expr> {
        let expr = expr.map_with_locals(locals, &mut |part, locals| self.rewritten(part, locals))?;
        // A program has no units, so each conversion becomes arithmetic.
        let Node::Apply(function, mut arguments) = expr.node else {
            return Some(expr.as_plain_arithmetic().unwrap_or(expr));
        };
        let closed = self.function(&function)?;
        for (name, ty) in &closed.params[arguments.len()..] {
            if locals.contains(name) {
                return None;
            }
            arguments.push(Expr::named(name, *ty));
        }
        Some(closed.call(arguments))
    }
}

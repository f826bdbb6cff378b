//! Prints each of a lesson's functions and rules that a program calls as a function of that program.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::language::{BlockStart, Parameter};
use super::printer::Printer;
use super::rounding::Rounding;
use super::statements::Statement;
use crate::expr::{DefinedFunction, Expr, Instruction, ItemType, Name, Type, always_returns};

/// A program has no more functions than this. A definition that needs another is left out.
const MAX_FUNCTIONS: usize = 100;

#[derive(Default)]
pub struct Functions {
    /// Each function that the program calls, with its identifier. A function comes after those that it calls.
    named: Vec<(Arc<DefinedFunction>, String)>,
    /// Whether each function that has been looked at has code, by the function's address.
    has_code: HashMap<usize, bool>,
}

impl Functions {
    pub fn name_of(&self, function: &Arc<DefinedFunction>) -> Option<&str> {
        self.named.iter().find(|(known, _)| Arc::ptr_eq(known, function)).map(|(_, name)| name.as_str())
    }
}

impl Printer {
    /// Whether a function can be printed. One that still uses a name of its scene cannot.
    pub(super) fn has_code_for_function(&mut self, function: &Arc<DefinedFunction>) -> bool {
        let address = Arc::as_ptr(function).addr();
        if let Some(&known) = self.functions.has_code.get(&address) {
            return known;
        }
        let has_a_type = |ty: Type| !matches!(ty.item, ItemType::Ball | ItemType::Any);
        let has_code = function.captured.is_empty()
            && function.params.iter().map(|param| param.1).chain([function.returns]).all(has_a_type)
            && function.expressions().into_iter().all(|expr| self.has_code(expr))
            && self.functions.has_code.len() < MAX_FUNCTIONS;
        self.functions.has_code.insert(address, has_code);
        has_code
    }

    /// Gives an identifier to each function that an expression calls, however indirectly, and that has none yet.
    pub(super) fn name_functions_of(&mut self, expr: &Expr) {
        for function in expr.called_functions() {
            if self.functions.name_of(function).is_none() {
                function.expressions().into_iter().for_each(|expr| self.name_functions_of(expr));
                self.functions.named.push((function.clone(), self.names.declare_function(&function.name)));
            }
        }
    }

    /// The definition of each function that has been named. `rounding` has seen the program's own calls.
    pub(super) fn function_definitions(&mut self, rounding: &mut Rounding) -> Vec<String> {
        self.is_in_a_function = true;
        let mut definitions = Vec::new();
        // Callers go first, so that every argument of a function is known when its body is made safe.
        for (function, name) in self.functions.named.clone().into_iter().rev() {
            definitions.push(self.function_definition(&function, &name, &rounding.safe_body(&function)));
        }
        definitions.reverse();
        definitions
    }

    fn function_definition(&mut self, function: &DefinedFunction, name: &str, body: &[Instruction]) -> String {
        let used: HashSet<Name> = function.expressions().into_iter().flat_map(Expr::names).collect();
        let mut declared: HashSet<Name> = function.params.iter().map(|(name, _)| name.clone()).collect();
        let callable = self.functions.named.iter().map(|(_, name)| name.clone());
        self.names = self.names.inside_function(&used | &declared, callable);
        let (mut params, mut statements) = (Vec::new(), Vec::new());
        for (param, ty) in &function.params {
            let is_changed = most_assignments(param, body) > 0;
            // A list is only lent to the function, which needs a list of its own to replace.
            if is_changed && ty.list {
                statements.push(Statement::Define {
                    name: param.clone(),
                    value: Expr::named(param, *ty),
                    is_mutable: true,
                });
            }
            let prefix = if used.contains(param) { "" } else { self.syntax.unused_prefix() };
            params.push(Parameter { name: self.names.declare_with_prefix(param, prefix), ty: *ty, is_changed });
        }
        statements.extend(as_statements(body, &mut declared, true));
        self.block(BlockStart::Function { name, params: &params, returns: function.returns }, &statements);
        std::mem::take(&mut self.lines).join("\n")
    }
}

/// Turns a function's lines into statements, which tell a new variable from an old one. The lines `are_last` if none follow.
fn as_statements(lines: &[Instruction], declared: &mut HashSet<Name>, are_last: bool) -> Vec<Statement> {
    let mut statements = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_last = are_last && index + 1 == lines.len();
        let is_mutable = |name: &Name| most_assignments(name, &lines[index..]) > 1;
        match line {
            Instruction::Assign(name, value) if declared.insert(name.clone()) => {
                statements.push(Statement::Define {
                    name: name.clone(),
                    value: value.clone(),
                    is_mutable: is_mutable(name),
                });
            }
            Instruction::Assign(name, value) => statements.push(Statement::Assign(name.clone(), value.clone())),
            Instruction::Return(value) => statements.push(Statement::Return { value: value.clone(), is_last }),
            Instruction::If(condition, yes, no) => {
                for (name, ty) in assigned_on_every_way(std::slice::from_ref(line)) {
                    if declared.insert(name.clone()) {
                        statements.push(Statement::Declare { is_mutable: is_mutable(&name), name, ty });
                    }
                }
                let [yes, no] = [yes, no].map(|branch| as_statements(branch, &mut declared.clone(), is_last));
                statements.push(Statement::If(condition.clone(), yes, no));
            }
        }
    }
    statements
}

/// The names that have a value of one type after some lines, whichever way through them is taken without returning.
fn assigned_on_every_way(lines: &[Instruction]) -> Vec<(Name, Type)> {
    let of_line = |line: &Instruction| match line {
        Instruction::Assign(name, value) => vec![(name.clone(), value.ty)],
        Instruction::If(_, yes, no) => {
            let going_on = [yes, no].into_iter().filter(|branch| !always_returns(branch));
            let in_both = |names: Vec<_>, others: Vec<_>| names.into_iter().filter(|it| others.contains(it)).collect();
            going_on.map(|branch| assigned_on_every_way(branch)).reduce(in_both).unwrap_or_default()
        }
        Instruction::Return(_) => Vec::new(),
    };
    lines.iter().flat_map(of_line).collect()
}

/// The most times that a name is assigned to on any one way through some lines.
fn most_assignments(name: &Name, lines: &[Instruction]) -> usize {
    lines.iter().rev().fold(0, |afterwards, line| match line {
        Instruction::Assign(assigned, _) => afterwards + usize::from(assigned == name),
        Instruction::If(_, yes, no) => {
            let [yes, no] = [yes, no]
                .map(|branch| most_assignments(name, branch) + if always_returns(branch) { 0 } else { afterwards });
            yes.max(no)
        }
        Instruction::Return(_) => 0,
    })
}

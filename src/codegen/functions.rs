//! Prints each of a lesson's functions and rules that a program calls as a function of that program.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::comments::Comments;
use super::language::{BlockStart, Parameter};
use super::locals::{most_changes, with_definitions};
use super::printer::{Code, Printer};
use super::rounding::Rounding;
use super::statements::Statement;
use crate::expr::{DefinedFunction, Expr, Instruction, ItemType, Name, Scope, Type};
use crate::lesson::Inputs;
use crate::lesson::model::Scene;
use crate::syntax::{self, BodyLine, BodyLineKind};

/// A program has no more functions than this. A definition that needs another is left out.
const MAX_FUNCTIONS: usize = 100;

#[derive(Default)]
pub struct Functions {
    /// Each function that the program calls, with its identifier. A function comes after those that it calls.
    named: Vec<(Arc<DefinedFunction>, String)>,
    /// Whether each function that has been looked at has code, by the function's address.
    has_code: HashMap<usize, bool>,
    /// The text of each rule that is the reader's, whose comments its code keeps.
    pub readers_texts: HashMap<Name, Arc<str>>,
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

    /// Makes a `call` or an operation through a function of the program's, which works each argument out once.
    pub(super) fn through_a_function(&mut self, name: &str, params: &[&str], call: &Expr) -> Code {
        let mut names = params.iter().map(|&name| Name::from(name));
        let body = call.map(|argument| Some(Expr::named(&names.next()?, argument.ty))).unwrap_or_else(|| call.clone());
        let params: Vec<(Name, Type)> =
            body.children().filter_map(|param| Some((param.name()?.clone(), param.ty))).collect();
        let name = Name::from(name);
        let known = self
            .functions
            .named
            .iter()
            .map(|(known, _)| known)
            .find(|known| known.name == name && known.params == params);
        let function = known
            .cloned()
            .unwrap_or_else(|| DefinedFunction::new(name, params, vec![Instruction::Return(body)], call.ty).into());
        let call = function.call(call.children().cloned().collect());
        self.name_functions_of(&call);
        self.code(&call)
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
        let declared: HashSet<Name> = function.params.iter().map(|(name, _)| name.clone()).collect();
        let inside = self.names.inside_function(&used | &declared);
        let outside = std::mem::replace(&mut self.names, inside);
        let body =
            body_statements(function, body, self.functions.readers_texts.get(&function.name).map_or("", |text| text));
        let (mut params, mut statements) = (Vec::new(), Vec::new());
        for (param, ty) in &function.params {
            let is_changed = most_changes(param, &body) > 0;
            // A list is only lent to the function, which needs a list of its own to replace.
            if is_changed && ty.list {
                statements.push(Statement::Define {
                    name: param.clone(),
                    value: Expr::named(param, *ty),
                    is_mutable: true,
                });
            }
            let prefix = if used.contains(param) { "" } else { self.syntax.unused_prefix() };
            let identifier = self.names.declare_with_prefix(param, prefix);
            params.push(self.parameter(identifier, *ty, is_changed));
        }
        statements.extend(with_definitions(&body, declared));
        let start = BlockStart::Function { name, params: &params, returns: &self.type_name(function.returns) };
        self.block(start, |printer| printer.statements(&statements));
        self.names = outside;
        std::mem::take(&mut self.lines).join("\n")
    }

    pub(super) fn parameter(&self, name: String, ty: Type, is_changed: bool) -> Parameter {
        Parameter {
            name,
            ty,
            type_name: self.type_name(ty),
            item_type_name: self.type_name(Type::one(ty.item)),
            is_changed,
        }
    }
}

/// The text of each rule for which a scene runs the reader's version.
pub fn readers_texts(scene: &Scene, inputs: &Inputs) -> HashMap<Name, Arc<str>> {
    let text = |rule: &crate::lesson::rule::RuleUse| {
        let (own, running) = (inputs.rules.get(&rule.name)?, rule.version(&inputs.rules)?);
        Arc::ptr_eq(&own.function, &running).then(|| (rule.name.clone(), own.text.clone()))
    };
    scene.rules.iter().filter_map(text).collect()
}

/// The statements of a function's `body`, with the comments of the `text` that it was read from.
fn body_statements(function: &DefinedFunction, body: &[Instruction], text: &str) -> Vec<Statement> {
    let mut scope = Scope::default();
    function.params.iter().for_each(|(name, ty)| scope.define(name.clone(), Some(*ty)));
    let written = syntax::parse_body(text, &scope);
    let mut comments = Comments::new(text, &written.comments);
    let mut statements = as_statements(body, written.lines.as_deref().unwrap_or_default(), &mut comments, true);
    comments.add_the_rest(&mut statements);
    statements
}

/// Turns a function's lines into statements, where each was `written` as one line. The lines `are_last` if none follow.
fn as_statements(
    lines: &[Instruction],
    written: &[BodyLine],
    comments: &mut Comments<'_>,
    are_last: bool,
) -> Vec<Statement> {
    let mut statements = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (is_last, written) = (are_last && index + 1 == lines.len(), written.get(index));
        written.into_iter().for_each(|written| comments.add_for_line(&written.span, &mut statements));
        statements.push(match line {
            Instruction::Assign(name, value) => {
                Statement::Assign { target: Expr::named(name, value.ty), op: None, value: value.clone() }
            }
            Instruction::Return(value) => Statement::Return { value: value.clone(), is_last },
            Instruction::If(condition, yes, no) => {
                let [written_yes, written_no]: [&[BodyLine]; 2] = match written.map(|written| &written.kind) {
                    Some(BodyLineKind::If(_, yes, no)) => [yes, no],
                    _ => [&[], &[]],
                };
                let yes = as_statements(yes, written_yes, comments, is_last);
                Statement::If(condition.clone(), yes, as_statements(no, written_no, comments, is_last))
            }
        });
    }
    statements
}

//! Writes a function of several lines as one formula of its parameters, as a scene's own function is written.

use std::sync::Arc;

use super::check::has_units_of_call;
use super::{DefinedFunction, Expr, Instruction, MAX_DEPTH, Name, Node, Type, typing};

/// A name that is used twice is written out twice, so the writing stops once it has made this many parts.
const MAX_PARTS: usize = 20_000;

impl DefinedFunction {
    /// The statement that defines this function in a scene. Returns `None` if one formula for it would be too long.
    ///
    /// A scene checks the units of its functions, but a wrong version of a rule must still run. So if this version would
    /// fail that check in a `call` of the rule, it is written to take the units off, and to give the result the call's.
    pub fn as_statement(self: &Arc<Self>, call: Option<&Expr>) -> Option<String> {
        let call = call.filter(|call| self.stated_units.is_empty() && !has_units_of_call(self, call));
        let arguments = self.params.iter().zip(call.into_iter().flat_map(Expr::children));
        let without_unit = |((name, ty), argument): (&(Name, Type), &Expr)| {
            let unit = argument.unit.in_words();
            let text =
                if ty.list { format!("each one in {name}: one / (1 {unit})") } else { format!("{name} / (1 {unit})") };
            Some((name.clone(), Expr::of_formula(&text, &[(name, *ty)])?))
        };
        let known = arguments.filter(|(_, argument)| argument.unit.is_real()).filter_map(without_unit).collect();
        let formula = FormulaWriter { parts_left: MAX_PARTS }.lines(&Vec::from_iter(&self.body), known)?;
        Some(match call.filter(|call| call.unit.is_real()) {
            Some(call) => format!("{} = ({formula}) * (1 {})", self.signature(), call.unit.in_words()),
            None => format!("{} = {formula}", self.signature()),
        })
    }
}

struct FormulaWriter {
    parts_left: usize,
}

impl FormulaWriter {
    /// The result of some lines, where `known` has the formula of each name that has been assigned to.
    fn lines(&mut self, lines: &[&Instruction], mut known: Vec<(Name, Expr)>) -> Option<Expr> {
        for (index, line) in lines.iter().enumerate() {
            match line {
                Instruction::Assign(name, value) => known.push((name.clone(), self.substituted(value, &known, &[])?)),
                Instruction::Return(value) => return self.substituted(value, &known, &[]),
                Instruction::If(condition, yes, no) => {
                    let condition = self.substituted(condition, &known, &[])?;
                    // The lines after an `if` are part of both of its branches.
                    let [yes, no] =
                        [yes, no].map(|branch| Vec::from_iter(branch.iter().chain(lines[index + 1..].iter().copied())));
                    return typing::choice(condition, self.lines(&yes, known.clone())?, self.lines(&no, known)?).ok();
                }
            }
        }
        None
    }

    fn substituted(&mut self, expr: &Expr, known: &[(Name, Expr)], locals: &[Name]) -> Option<Expr> {
        self.parts_left = self.parts_left.checked_sub(1)?;
        let written = match &expr.node {
            Node::Name(name)
                if !locals.contains(name)
                    && let Some((_, formula)) = known.iter().rfind(|it| it.0 == *name) =>
            {
                // An `each` that has the name of a parameter would change what the formula means.
                if formula.names().iter().any(|used| locals.contains(used)) {
                    return None;
                }
                self.substituted(formula, &[], &[])?
            }
            _ => expr.map_with_locals(locals, &mut |part, locals| self.substituted(part, known, locals))?,
        };
        (written.depth <= MAX_DEPTH).then_some(written)
    }
}

//! Compiles calls. A lesson's function or a rule is written out in place, and so is a common built-in function.

use std::sync::Arc;

use super::{Binding, Compiler, Label, Place};
use crate::expr::{DefinedFunction, Expr, Function, Instruction, Name, Outcome, Type};
use crate::simulation::operation::{ListId, Operation, Register};
use crate::simulation::program::{Call, Slot};

/// What becomes of a function's result.
#[derive(Clone, Copy)]
enum ResultUse {
    CopyTo(Slot),
    /// The program jumps to the label if the result has this truth.
    JumpIf(bool, Label),
}

/// Adds each name that some lines give a value, with its type and whether that is inside an `if`.
fn find_assignments<'f>(body: &'f [Instruction], is_in_a_branch: bool, found: &mut Vec<(&'f Name, Type, bool)>) {
    for instruction in body {
        match instruction {
            Instruction::Assign(name, value) => found.push((name, value.ty, is_in_a_branch)),
            Instruction::If(_, yes, no) => {
                [yes, no].into_iter().for_each(|branch| find_assignments(branch, true, found));
            }
            Instruction::Return(_) => {}
        }
    }
}

impl Compiler<'_> {
    pub(super) fn call_built_in(
        &mut self,
        function: &'static Function,
        arguments: &[Option<Expr>],
        ty: Type,
    ) -> Outcome<Register> {
        if function.name == "segment" {
            return self.side_by_side(arguments.iter().flatten(), ty);
        }
        let slot_of =
            |compiler: &mut Self, argument: &Expr| compiler.value(argument).map(|at| Slot { at, ty: argument.ty });
        let arguments = arguments.iter().map(|argument| argument.as_ref().map(|it| slot_of(self, it)).transpose());
        let arguments: Vec<Option<Slot>> = arguments.collect::<Outcome<_>>()?;
        let registers: Vec<Register> = arguments.iter().flatten().map(|slot| slot.at).collect();
        let is_flat = !arguments.iter().flatten().any(|slot| slot.ty == Type::VECTOR3);
        let result = self.allocate(ty)?;
        let to = result.at;
        let operation = match (function.name, &registers[..]) {
            ("abs", &[a]) => Operation::Abs(to, a),
            ("sqrt", &[a]) => Operation::SquareRoot(to, a),
            ("min", &[a, b]) => Operation::Min(to, a, b),
            ("max", &[a, b]) => Operation::Max(to, a, b),
            ("clamp", &[a, low, high]) => Operation::Clamp(to, a, low, high),
            ("random", &[low, high]) => Operation::Random(to, low, high),
            ("count", &[list]) => Operation::Count(to, list as ListId),
            ("item", &[list, number]) => Operation::Item(to, list as ListId, number),
            ("dot", &[a, b]) if is_flat => Operation::Dot2(to, a, b),
            ("cross", &[a, b]) if is_flat => Operation::Cross2(to, a, b),
            ("unit", &[a]) if is_flat => Operation::Unit2(to, a),
            ("perp", &[a]) => {
                let zero = self.literal(&[0.0])?;
                self.emit(Operation::Subtract(to, zero, a + 1));
                Operation::Move(to + 1, a)
            }
            _ => {
                self.program.calls.push(Call { function, arguments, result });
                Operation::Call(self.program.calls.len() as u32 - 1)
            }
        };
        self.emit(operation);
        Ok(to)
    }

    pub(super) fn call_for_value(&mut self, function: &Arc<DefinedFunction>, arguments: &[Expr]) -> Outcome<Register> {
        let result = self.allocate(function.returns)?;
        self.call(function, arguments, ResultUse::CopyTo(result)).map(|()| result.at)
    }

    /// Jumps to a label if a function's result has this `truth`.
    pub(super) fn call_for_jump(
        &mut self,
        function: &Arc<DefinedFunction>,
        arguments: &[Expr],
        truth: bool,
        to: Label,
    ) -> Outcome<()> {
        self.call(function, arguments, ResultUse::JumpIf(truth, to))
    }

    fn call(&mut self, function: &Arc<DefinedFunction>, arguments: &[Expr], result_use: ResultUse) -> Outcome<()> {
        let version = self.source.rules.iter().find(|version| function.is_rule && version.name == function.name);
        let (function, free) = (version.unwrap_or(function), self.free_register);
        let mut parameters = Vec::new();
        for ((name, ty), argument) in function.params.iter().zip(arguments) {
            // A function changes no list, so an argument that is in an item can stay there.
            let place =
                if argument.ty == *ty { self.locate(argument)? } else { Place::Fixed(self.value_as(argument, *ty)?) };
            parameters.push(Binding { name: name.clone(), ty: *ty, place });
        }
        let outer = std::mem::replace(&mut self.locals, parameters);
        let changing = self.make_room_for_changing_names(&function.body)?;
        let end = self.new_label();
        self.instructions(&function.body, &changing, result_use, (end, true))?;
        self.place_label(end);
        (self.locals, self.free_register) = (outer, free);
        Ok(())
    }

    /// Gives registers of its own to each name that may have more than one value, and returns those names.
    ///
    /// Any other name simply stands for the registers that its value was worked out in.
    fn make_room_for_changing_names(&mut self, body: &[Instruction]) -> Outcome<Vec<(Name, Type)>> {
        let (mut assignments, mut changing) = (Vec::new(), Vec::new());
        find_assignments(body, false, &mut assignments);
        let parameters = self.locals.len();
        for &(name, ty, is_in_a_branch) in &assignments {
            let argument = self.locals[..parameters].iter().find(|local| local.name == *name).map(|local| local.place);
            let count = assignments.iter().filter(|(other, ..)| *other == name).count();
            if (is_in_a_branch || count > 1 || argument.is_some()) && !changing.contains(&(name.clone(), ty)) {
                let place = Place::Fixed(self.allocate(ty)?.at);
                argument.into_iter().for_each(|argument| self.copy(place, argument, ty));
                self.bind(name, ty, place);
                changing.push((name.clone(), ty));
            }
        }
        Ok(changing)
    }

    /// Compiles some of a function's lines. `end` is the label after the function, and whether these lines run into it.
    fn instructions(
        &mut self,
        body: &[Instruction],
        changing: &[(Name, Type)],
        result_use: ResultUse,
        end: (Label, bool),
    ) -> Outcome<()> {
        for (index, instruction) in body.iter().enumerate() {
            let is_last = end.1 && index + 1 == body.len();
            match instruction {
                Instruction::Assign(name, value) => {
                    let free = self.free_register;
                    let mut place = Place::Fixed(self.value(value)?);
                    if let Some(own) =
                        self.find(name, value.ty).filter(|_| changing.contains(&(name.clone(), value.ty)))
                    {
                        self.copy(own, place, value.ty);
                        self.free_register = free;
                        continue;
                    } else if !changing.is_empty() {
                        // The value may be in the registers of a name that changes later.
                        let copied = std::mem::replace(&mut place, Place::Fixed(self.allocate(value.ty)?.at));
                        self.copy(place, copied, value.ty);
                    }
                    self.bind(name, value.ty, place);
                }
                Instruction::If(condition, yes, no) => {
                    let [otherwise, past] = [self.new_label(), self.new_label()];
                    self.jump_if(condition, false, otherwise)?;
                    self.instructions(yes, changing, result_use, (end.0, false))?;
                    self.emit(Operation::Jump(past.0));
                    self.place_label(otherwise);
                    self.instructions(no, changing, result_use, (end.0, is_last))?;
                    self.place_label(past);
                }
                Instruction::Return(value) => {
                    match result_use {
                        ResultUse::JumpIf(truth, to) => self.jump_if(value, truth, to)?,
                        ResultUse::CopyTo(result) => {
                            let value = self.value_as(value, result.ty)?;
                            self.copy(Place::Fixed(result.at), Place::Fixed(value), result.ty);
                        }
                    }
                    if !is_last {
                        self.emit(Operation::Jump(end.0.0));
                    }
                }
            }
        }
        Ok(())
    }
}

//! Compiles the lines of a loop.

use std::sync::Arc;

use super::{Compiler, Place};
use crate::diagnostic::line_and_column;
use crate::expr::{Expr, LoopAction, LoopLine, Name, Node, Outcome, Type};
use crate::simulation::operation::{ListId, Operation};
use crate::simulation::program::{Slot, register_of};
use crate::simulation::trace::{Note, WrittenLine};

/// Adds each name or part of one that a formula reads, unless it is a list or is inside an `each`.
fn find_operands<'e>(expr: &'e Expr, found: &mut Vec<&'e Expr>) {
    if expr.root_name().is_some() {
        found.extend((!expr.ty.list && !found.contains(&expr)).then_some(expr));
    } else if !matches!(expr.node, Node::Each(..)) {
        expr.children().for_each(|child| find_operands(child, found));
    }
}

impl Compiler<'_> {
    pub(super) fn frame(&mut self) -> Outcome<()> {
        let body = self.source.body;
        for &value in &body.frame_values {
            self.bind(&value.name().into(), value.ty(), Place::Fixed(register_of(value)));
        }
        for line in body.all_lines() {
            if let LoopAction::Assign { target: Expr { node: Node::Name(name), ty, .. }, .. } = &line.action
                && !self.program.states.iter().any(|(state, slot)| state == name && slot.ty == *ty)
                && !self.locals.iter().any(|local| local.name == *name && local.ty == *ty)
            {
                let place = Place::Fixed(self.allocate(*ty)?.at);
                self.bind(name, *ty, place);
            }
        }
        self.lines(&body.lines, &[])
    }

    /// Compiles some lines, which are inside a `for` through each of the `open_lists`.
    fn lines(&mut self, lines: &[LoopLine], open_lists: &[ListId]) -> Outcome<()> {
        for line in lines {
            let free = self.free_register;
            self.line = line_and_column(&self.source.body.text, line.span.start).0 as u32;
            self.note_line(line)?;
            self.action(line, open_lists)?;
            self.free_register = free;
        }
        Ok(())
    }

    fn action(&mut self, line: &LoopLine, open_lists: &[ListId]) -> Outcome<()> {
        match &line.action {
            LoopAction::Assign { target, value, .. } => {
                let place = self.locate(target)?;
                self.assign(place, value)?;
                if self.source.is_traced && !target.ty.list {
                    let at = self.value(target)?;
                    self.note(Note::Assigned(Slot { at, ty: target.ty }));
                }
            }
            LoopAction::If(condition, yes, no) => {
                let [otherwise, past] = [self.new_label(), self.new_label()];
                self.jump_if(condition, false, otherwise)?;
                self.note(Note::Tested(true));
                self.lines(yes, open_lists)?;
                if !no.is_empty() || self.source.is_traced {
                    self.emit(Operation::Jump(past.0));
                }
                self.place_label(otherwise);
                self.note(Note::Tested(false));
                self.lines(no, open_lists)?;
                self.place_label(past);
            }
            LoopAction::For { item, partner, list, body } => {
                let (ty, list) = (Type::one(list.ty.item), self.value(list)? as ListId);
                self.note(Note::ForStarts);
                self.for_line(list, ty, (item, partner.as_ref()), body, &[open_lists, &[list]].concat())?;
                self.note(Note::ForEnds);
                let removes = |inner: &&LoopLine| matches!(inner.action, LoopAction::Remove { .. });
                if !open_lists.contains(&list) && line.with_inner_lines().iter().any(removes) {
                    self.emit(Operation::Compact(list));
                }
            }
            LoopAction::Add { item, list } => {
                let list = self.value(list)? as ListId;
                self.push(list, item)?;
            }
            LoopAction::Remove { item, list } => {
                if let Some(Place::Item(item)) = self.find(item, Type::one(list.ty.item)) {
                    self.emit(Operation::Remove(item.list, item.cursor));
                }
            }
        }
        Ok(())
    }

    /// Compiles the turns of a `for` through a list whose items have this type. A `partner` makes it go through pairs.
    fn for_line(
        &mut self,
        list: ListId,
        ty: Type,
        (item, partner): (&Name, Option<&Name>),
        body: &[LoopLine],
        open_lists: &[ListId],
    ) -> Outcome<()> {
        let turn = |compiler: &mut Self| {
            compiler.note(Note::TurnStarts);
            compiler.lines(body, open_lists)
        };
        self.for_each_item(list, None, |compiler, first| {
            compiler.bind(item, ty, Place::Item(first));
            let Some(partner) = partner else { return turn(compiler) };
            compiler.for_each_item(list, Some(first.cursor), |compiler, second| {
                compiler.bind(partner, ty, Place::Item(second));
                turn(compiler)
            })
        })
    }

    fn note(&mut self, note: Note) {
        if self.source.is_traced {
            self.emit(Operation::Note(self.program.notes.len() as u32));
            self.program.notes.push(note);
        }
    }

    /// Makes a trace take down that a line starts, and the values that it reads.
    fn note_line(&mut self, line: &LoopLine) -> Outcome<()> {
        if !self.source.is_traced {
            return Ok(());
        }
        let (target, formula) = match &line.action {
            LoopAction::Assign { target, value, .. } => (Some(target.clone()), Some(value)),
            LoopAction::If(formula, ..) | LoopAction::Add { item: formula, .. } => (None, Some(formula)),
            LoopAction::For { .. } | LoopAction::Remove { .. } => (None, None),
        };
        let mut operands = Vec::new();
        formula.into_iter().for_each(|formula| find_operands(formula, &mut operands));
        let slots = operands.iter().map(|operand| self.value(operand).map(|at| Slot { at, ty: operand.ty }));
        let slots = slots.collect::<Outcome<_>>()?;
        let operands = operands.into_iter().cloned().collect();
        let written = WrittenLine {
            number: self.line as usize,
            span: line.span.clone(),
            target,
            formula: formula.cloned(),
            operands,
        };
        self.note(Note::LineStarts(Arc::new(written), slots));
        Ok(())
    }
}

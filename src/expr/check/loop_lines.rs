//! Checks the lines of a loop.

use strum::VariantArray;

use super::body::keeps_its_type;
use super::{Checked, Checker, Local};
use crate::diagnostic::{Cause, Diagnostic, Span, nearest, quoted};
use crate::expr::{Expr, FrameValue, ItemType, LoopAction, LoopBody, LoopLine, Name, Scope, Type};
use crate::locale::Message;
use crate::syntax::{self, Assignment, BodyLine, BodyLineKind, Formula, Highlight, LoopLineKind};
use crate::units::Unit;

/// The most characters that a loop may have.
const MAX_LENGTH: usize = 10_000;

/// The names that a loop may use.
#[derive(Debug)]
pub struct LoopScope {
    pub(super) scope: Scope,
    /// The scene's formulas that change as it plays. They are worked out after each frame, so no line can use them.
    moving: Vec<Name>,
    /// The frame's values that no name of the scene hides.
    frame_values: Vec<FrameValue>,
}

impl LoopScope {
    /// The scope of a loop in a scene that has this `scope`, and these `moving` formulas.
    pub fn new(mut scope: Scope, moving: Vec<Name>, unit_of_pointer: Unit) -> Self {
        let is_free = |value: &FrameValue| !scope.contains(value.name()) && !scope.has_function(value.name());
        let frame_values: Vec<FrameValue> = FrameValue::VARIANTS.iter().copied().filter(is_free).collect();
        frame_values.iter().for_each(|value| scope.define(value.name().into(), Some(value.ty())));
        for (value, unit) in [(FrameValue::Dt, Unit::of_the_clock()), (FrameValue::Pointer, unit_of_pointer)] {
            if frame_values.contains(&value) {
                scope.set_unit(&value.name().into(), unit);
            }
        }
        moving.iter().for_each(|name| scope.forget(name));
        Self { scope, moving, frame_values }
    }

    /// Reads a loop. No line goes on past one of the `breaks`, which part the reader's lines from the author's.
    pub fn read(&self, text: &str, breaks: &[usize]) -> Checked<LoopBody> {
        if text.chars().count() > MAX_LENGTH {
            return Err(Diagnostic::new(0..text.len(), Message::LoopTooLong).because(Cause::OverLimit));
        }
        let body = syntax::parse_loop(text, &self.scope, breaks);
        let checker = Checker { is_code: true, allows_random: true, ..Checker::new(text, &body.whole, &self.scope) };
        let mut checker =
            LoopChecker { checker, moving: &self.moving, open_fors: Vec::new(), block_start: 0, new_names: Vec::new() };
        let lines = body.lines.as_ref().map_err(|error| checker.checker.likeliest_cause(error));
        let lines = lines.and_then(|lines| checker.lines(lines)).map_err(|error| self.explained(error, text))?;
        checker.checker.finish()?;
        let mut read = LoopBody { text: text.into(), lines, comments: body.comments.clone(), frame_values: Vec::new() };
        let names: Vec<Name> = read.names().collect();
        checker.check_new_names(&names)?;
        read.frame_values
            .extend(self.frame_values.iter().filter(|value| names.iter().any(|name| **name == *value.name())));
        Ok(read)
    }

    /// Finds the parts of a loop's text that an editor colours.
    pub fn highlight(&self, text: &str) -> Vec<(Span, Highlight)> {
        syntax::highlight_body(text, syntax::parse_loop(text, &self.scope, &[]))
    }

    /// Says why a moving formula is not defined, if that is the `error`.
    fn explained(&self, error: Diagnostic, text: &str) -> Diagnostic {
        let is_undefined = |name: &&Name| {
            text.get(error.span.clone()) == Some(name)
                && error.message == Message::NotDefined.with([("word", quoted(name))])
        };
        self.moving.iter().find(is_undefined).map_or_else(|| error.clone(), |name| is_moving(name, error.span.clone()))
    }
}

fn is_moving(name: &str, span: Span) -> Diagnostic {
    Diagnostic::new(span, Message::WorkedOutAfterTheLoop.with([("name", quoted(name))]))
        .hint(Message::WorkItOutInTheLoop)
}

/// A `for` whose lines are being checked.
struct OpenFor {
    items: Vec<Name>,
    /// The list, if it is one that the loop can change.
    list: Option<Expr>,
}

struct LoopChecker<'a> {
    checker: Checker<'a>,
    moving: &'a [Name],
    open_fors: Vec<OpenFor>,
    /// How many local names there were when the present block started.
    block_start: usize,
    /// Each name that an assignment has brought in, and where.
    new_names: Vec<(Name, Span)>,
}

impl<'a> LoopChecker<'a> {
    fn lines(&mut self, lines: &'a [BodyLine]) -> Checked<Vec<LoopLine>> {
        let mut checked = Vec::new();
        for BodyLine { kind, span } in lines {
            let action = match kind {
                BodyLineKind::Assignment(assignment) => self.assignment(assignment, span)?,
                BodyLineKind::If(condition, yes, no) => {
                    let condition = self.checker.condition(condition)?;
                    let ((yes, names), (no, others)) = (self.block(yes)?, self.block(no)?);
                    self.checker.keep_common_names(names, &others);
                    LoopAction::If(condition, yes, no)
                }
                BodyLineKind::OfLoop(LoopLineKind::For { item, partner, list, body }) => {
                    self.for_line(item, partner.as_ref(), list, body)?
                }
                BodyLineKind::OfLoop(LoopLineKind::Add { item, list }) => self.add(item, list, span)?,
                BodyLineKind::OfLoop(LoopLineKind::Remove { item, list }) => self.remove(item, list.as_ref(), span)?,
                BodyLineKind::OfLoop(LoopLineKind::Pass) => continue,
                BodyLineKind::Value(value) | BodyLineKind::Return(value) => {
                    self.checker.whole_formula(value)?;
                    return Err(Diagnostic::new(span.clone(), Message::LineChangesNothing).hint(Message::GiveItToAName));
                }
            };
            let line = LoopLine { action, span: span.clone() };
            self.check_functions(&line)?;
            checked.push(line);
        }
        Ok(checked)
    }

    /// Checks the lines that belong to another, and gives the names that they have brought in.
    fn block(&mut self, lines: &'a [BodyLine]) -> Checked<(Vec<LoopLine>, Vec<Local>)> {
        let outer = std::mem::replace(&mut self.block_start, self.checker.locals.len());
        let lines = self.lines(lines)?;
        let names = self.checker.locals.split_off(std::mem::replace(&mut self.block_start, outer));
        Ok((lines, names))
    }

    /// Fails if a line calls a function of the scene's that uses a moving formula.
    fn check_functions(&self, line: &LoopLine) -> Checked<()> {
        let functions = line.expressions().into_iter().flat_map(Expr::called_functions);
        let moving = functions.flat_map(|function| &function.captured).find(|name| self.moving.contains(name));
        moving.map_or(Ok(()), |name| Err(is_moving(name, line.span.clone())))
    }

    /// Fails if a name that is never read is spelt nearly as a state's is, as it was surely meant for that.
    fn check_new_names(&self, uses: &[Name]) -> Checked<()> {
        for (name, span) in &self.new_names {
            let assignments = self.new_names.iter().filter(|(other, _)| other == name).count();
            let state = nearest(name, self.checker.scope.states.iter().map(|state| &**state));
            if let Some(state) = state.filter(|_| uses.iter().filter(|used| *used == name).count() <= assignments) {
                let diagnostic =
                    Diagnostic::new(span.clone(), Message::NewNameIsNotUsed.with([("name", quoted(name))]));
                let diagnostic = diagnostic.hint(Message::DidYouMean.with([("text", quoted(state))]));
                return Err(diagnostic.offer(self.checker.source, span.clone(), [state.to_string()]));
            }
        }
        Ok(())
    }

    fn open_for(&self, item: &str) -> Option<&OpenFor> {
        self.open_fors.iter().find(|open| open.items.iter().any(|own| **own == *item))
    }

    fn can_change(&self, name: &str) -> bool {
        match self.open_for(name) {
            Some(open) => open.list.is_some(),
            None => self.checker.scope.states.contains(name) || !self.checker.scope.contains(name),
        }
    }

    /// Fails unless the loop can change the name at `span`.
    fn require_changeable(&self, span: &Span) -> Checked<()> {
        let name = self.checker.text(span);
        if self.can_change(name) {
            return Ok(());
        }
        let hint = if self.open_for(name).is_some() { Message::GoThroughAState } else { Message::GiveItAnotherName };
        Err(Diagnostic::new(span.clone(), Message::LoopCannotChange.with([("name", quoted(name))])).hint(hint))
    }

    fn assignment(&mut self, assignment: &'a Assignment, span: &Span) -> Checked<LoopAction> {
        let name = self.checker.text(&assignment.name);
        let value = self.checker.assigned_value(assignment)?;
        self.require_changeable(&assignment.name)?;
        if assignment.parts.is_empty() && assignment.op.is_none() {
            self.bring_in(&assignment.name, &value, span)?;
        }
        let target = self.checker.target(assignment)?;
        if self.open_fors.iter().any(|open| open.list.as_ref() == Some(&target)) {
            let message = Message::ListIsInUse.with([("name", quoted(name))]);
            return Err(Diagnostic::new(span.clone(), message).hint(Message::ReplaceItAfterwards));
        } else if !value.ty.fits(target.ty) && target.ty != Type::VECTOR3 {
            let error = keeps_its_type(&target.to_string(), target.ty, value.ty, span.clone());
            let is_local = self.new_names.iter().any(|(new, _)| Some(new) == target.name());
            return Err(if is_local { error } else { Diagnostic { hint: None, ..error } });
        }
        let value = self.checker.converted(value, target.ty, &assignment.value.span, span)?;
        let value = self.checker.in_unit_of(value, &target, span)?;
        Ok(LoopAction::Assign { target, value, is_a_change: assignment.op.is_some() })
    }

    /// Brings in the name at `span` for a `value`, unless it has been. A name of the present block may take a new type.
    fn bring_in(&mut self, span: &Span, value: &Expr, line: &Span) -> Checked<()> {
        let name = self.checker.text(span);
        let in_this_block = self.checker.locals[self.block_start..].iter().position(|local| *local.name == *name);
        match (self.checker.type_of(name), in_this_block) {
            (None, _) => {}
            (Some(ty), Some(index)) if ty != value.ty && !value.ty.list => {
                self.checker.locals.remove(self.block_start + index);
            }
            (Some(_), _) => return Ok(()),
        }
        if value.ty.item == ItemType::Any {
            return Err(Diagnostic::new(line.clone(), Message::EmptyListHasNoType).hint(Message::StartWithAnItem));
        }
        self.checker.locals.push(Local {
            name: name.into(),
            ty: value.ty,
            unit: value.unit.clone(),
            size: self.checker.size(value),
        });
        self.new_names.push((name.into(), span.clone()));
        Ok(())
    }

    fn for_line(
        &mut self,
        item: &Span,
        partner: Option<&Span>,
        list: &'a Formula,
        body: &'a [BodyLine],
    ) -> Checked<LoopAction> {
        let (list_span, list) = (&list.span, self.checker.of_type(list, Type::LIST)?);
        if list.ty.item == ItemType::Any {
            return Err(Diagnostic::new(list_span.clone(), Message::EmptyListHasNoType).hint(Message::StartWithAnItem));
        }
        let (outer, mut items) = (self.checker.locals.len(), Vec::<Name>::new());
        for span in [item].into_iter().chain(partner) {
            let name = self.checker.text(span);
            if self.checker.is_defined(name) {
                let diagnostic = Diagnostic::new(span.clone(), Message::NameIsTaken.with([("name", quoted(name))]));
                return Err(diagnostic.hint(Message::ChooseAnotherName));
            }
            items.push(name.into());
            self.checker
                .locals
                .push(Local { unit: list.unit.clone(), ..Local::new(name.into(), Type::one(list.ty.item)) });
        }
        let (item, partner) = (items[0].clone(), items.get(1).cloned());
        let can_change = list.name().is_some_and(|name| self.can_change(name));
        self.open_fors.push(OpenFor { items, list: can_change.then(|| list.clone()) });
        let (body, _) = self.block(body)?;
        self.open_fors.pop();
        self.checker.locals.truncate(outer);
        Ok(LoopAction::For { item, partner, list, body })
    }

    fn add(&mut self, item: &'a Formula, name: &Span, span: &Span) -> Checked<LoopAction> {
        let (value, list) = (self.checker.whole_formula(item)?, self.checker.word(name)?);
        crate::expr::typing::require(&list, Type::LIST, name.clone())?;
        self.require_changeable(name)?;
        let value = self.checker.converted(value, Type::one(list.ty.item), &item.span, span)?;
        Ok(LoopAction::Add { item: self.checker.in_unit_of(value, &list, span)?, list })
    }

    fn remove(&self, item: &Span, stated_list: Option<&Span>, span: &Span) -> Checked<LoopAction> {
        let name = self.checker.text(item);
        let list = self.open_for(name).map(|open| open.list.clone());
        let is_stated_list =
            |list: &Expr| stated_list.is_none_or(|it| list.name().is_some_and(|own| **own == *self.checker.text(it)));
        self.require_changeable(item).or_else(|error| if list.is_some() { Err(error) } else { Ok(()) })?;
        match list.flatten().filter(is_stated_list) {
            Some(list) => Ok(LoopAction::Remove { item: name.into(), list }),
            None => {
                let diagnostic =
                    Diagnostic::new(span.clone(), Message::NotAnItemOfTheList.with([("name", quoted(name))]));
                Err(diagnostic.hint(Message::HowToRemove))
            }
        }
    }
}

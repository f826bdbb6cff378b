//! A scene's states and its loop to a [`Program`]. Every function is written out where it is called.

mod conditions;
mod functions;
mod lines;
mod values;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Stop;
use super::operation::{Address, CursorId, InItem, ListId, Operation, Register};
use super::program::{FIRST_FREE, Program, Slot, TIME};
use crate::expr::{DefinedFunction, Expr, ItemType, LoopBody, Name, Outcome, RecordKind, Type};
use crate::locale::Message;

/// The most operations that a program may have.
const MAX_OPERATIONS: usize = 50_000;
/// The most formulas that may be compiled for one program, whether or not they give any operation.
const MAX_FORMULAS: usize = 200_000;
/// How deep formulas may lie inside one another, once the moving ones are written out.
const MAX_NESTING: usize = 400;
/// The registers from this one on hold the numbers that are written out. Those before it hold everything else.
const FIRST_LITERAL: Register = 50_000;

/// Where one of a scene's names gets its value from.
#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Input,
    Time,
    /// A formula that depends only on inputs.
    Formula(&'a Expr),
    /// A formula that depends on the time or on a state. Only a condition can use one.
    MovingFormula(&'a Expr),
    /// A state, with its starting value.
    State(&'a Expr),
}

/// What a program is compiled from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// The scene's names, in the order that they are defined.
    pub names: &'a [(&'a Name, Type, Definition<'a>)],
    pub records: &'a [Arc<RecordKind>],
    /// The versions that are run in place of the rules of the same names.
    pub rules: &'a [Arc<DefinedFunction>],
    pub body: &'a LoopBody,
    /// A goal's condition, if the program is to judge one.
    pub condition: Option<&'a Expr>,
    /// Whether the program pauses at each line, for a trace.
    pub is_traced: bool,
}

/// Where a value is while a program runs.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// In registers from this one on, or for a list, in the list with this number.
    Fixed(Register),
    Item(InItem),
}

impl Place {
    fn offset_by(self, offset: usize) -> Self {
        match self {
            Self::Fixed(register) => Self::Fixed(register + offset as Register),
            Self::Item(item) => Self::Item(InItem { offset: item.offset + offset as u8, ..item }),
        }
    }
}

/// A name of a loop, a function or an `each`. One name may have several types in turn, and each has its own place.
struct Binding {
    name: Name,
    ty: Type,
    place: Place,
}

/// A place to jump to, whose address may not be known yet.
#[derive(Clone, Copy)]
struct Label(Address);

struct Compiler<'a> {
    source: Source<'a>,
    program: Program,
    /// The place of each of the scene's names that has one.
    globals: HashMap<&'a str, Slot>,
    locals: Vec<Binding>,
    /// The first register that is not in use. A line gives back those that it has taken.
    free_register: Register,
    free_cursor: usize,
    labels: Vec<Address>,
    /// The number of the line that is being compiled, or 0 outside the loop.
    line: u32,
    formulas: usize,
    nesting: usize,
}

pub fn compile(source: Source<'_>) -> Result<Program, Stop> {
    let mut compiler = Compiler {
        source,
        program: Program { records: source.records.into(), ..Program::default() },
        globals: HashMap::new(),
        locals: Vec::new(),
        free_register: FIRST_FREE,
        free_cursor: 0,
        labels: Vec::new(),
        line: 0,
        formulas: 0,
        nesting: 0,
    };
    compiler.routines().map_err(|why| Stop::new(0, compiler.line, why))?;
    let Compiler { mut program, labels, .. } = compiler;
    program.operations.iter_mut().filter_map(Operation::target_mut).for_each(|to| *to = labels[*to as usize]);
    Ok(program)
}

impl<'a> Compiler<'a> {
    fn routines(&mut self) -> Outcome<()> {
        let needed = self.needed_names();
        for &(name, ty, definition) in &needed {
            let slot = match definition {
                Definition::Time => Slot { at: TIME, ty },
                Definition::MovingFormula(_) => continue,
                _ => self.allocate(ty)?,
            };
            self.globals.insert(name, slot);
            match definition {
                Definition::Input => self.program.inputs.push((name.clone(), slot)),
                Definition::State(_) => self.program.states.push((name.clone(), slot)),
                _ => {}
            }
        }
        self.program.kept_registers = self.free_register.into();
        self.program.kept_lists = self.program.list_widths.len();
        self.program.condition = self.allocate(Type::BOOLEAN)?.at;

        let define = |compiler: &mut Self, are_states: bool| {
            needed.iter().try_for_each(|&(name, _, definition)| match (definition, are_states) {
                (Definition::Formula(formula), false) | (Definition::State(formula), true) => {
                    compiler.assign(Place::Fixed(compiler.globals[&**name].at), formula)
                }
                _ => Ok(()),
            })
        };
        self.program.routines.formulas = self.routine(|compiler| define(compiler, false))?;
        self.program.routines.start = self.routine(|compiler| define(compiler, true))?;
        self.program.routines.frame = self.routine(Self::frame)?;
        let (condition, result) = (self.source.condition, Place::Fixed(self.program.condition));
        self.program.routines.condition =
            self.routine(|compiler| condition.map_or(Ok(()), |it| compiler.assign(result, it)))?;
        Ok(())
    }

    fn routine(&mut self, body: impl FnOnce(&mut Self) -> Outcome<()>) -> Outcome<Address> {
        let start = self.program.operations.len() as Address;
        body(self)?;
        self.line = 0;
        self.locals.clear();
        self.emit(Operation::End);
        Ok(start)
    }

    /// The states, and the names that they, the loop or the condition depend on.
    fn needed_names(&self) -> Vec<(&'a Name, Type, Definition<'a>)> {
        let mut wanted: HashSet<Name> =
            self.source.body.names().chain(self.source.condition.iter().flat_map(|it| it.names())).collect();
        let mut needed = Vec::new();
        for &(name, ty, definition) in self.source.names.iter().rev() {
            if !wanted.contains(name) && !matches!(definition, Definition::State(_)) {
                continue;
            } else if let Definition::Formula(formula)
            | Definition::MovingFormula(formula)
            | Definition::State(formula) = definition
            {
                wanted.extend(formula.names());
            }
            needed.push((name, ty, definition));
        }
        needed.reverse();
        needed
    }

    fn emit(&mut self, operation: Operation) {
        self.program.operations.push(operation);
        self.program.lines.push(self.line);
    }

    /// Compiles one formula inside another, and fails if the program has grown too large.
    fn nested<T>(&mut self, compile: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.formulas += 1;
        if self.program.operations.len() > MAX_OPERATIONS || self.formulas > MAX_FORMULAS || self.nesting > MAX_NESTING
        {
            return Err(Message::LoopIsTooLarge.into());
        }
        self.nesting += 1;
        let compiled = compile(self);
        self.nesting -= 1;
        compiled
    }

    fn new_label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as Address - 1)
    }

    /// Makes a label stand for the next operation.
    fn place_label(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.program.operations.len() as Address;
    }

    fn width(&self, ty: Type) -> usize {
        self.program.width(ty.item)
    }

    /// Finds room for a value.
    fn allocate(&mut self, ty: Type) -> Outcome<Slot> {
        if ty.item == ItemType::Ball {
            return Err(Message::LoopCannotUseABall.into());
        } else if ty.list {
            let list = ListId::try_from(self.program.list_widths.len()).map_err(|_| Message::LoopIsTooLarge)?;
            self.program.list_widths.push(self.width(ty));
            return Ok(Slot { at: list.into(), ty });
        }
        let at = self.free_register;
        self.free_register += self.width(ty) as Register;
        if self.free_register < FIRST_LITERAL { Ok(Slot { at, ty }) } else { Err(Message::LoopIsTooLarge.into()) }
    }

    /// The first of the registers that hold these numbers throughout.
    fn literal(&mut self, numbers: &[f64]) -> Outcome<Register> {
        let literals = &mut self.program.literals;
        let is_the_same =
            |known: &[(Register, f64)]| known.iter().zip(numbers).all(|(a, b)| a.1.to_bits() == b.to_bits());
        if let Some(known) = literals.windows(numbers.len()).find(|known| is_the_same(known)) {
            return Ok(known[0].0);
        }
        let end = Register::try_from(usize::from(FIRST_LITERAL) + literals.len() + numbers.len())
            .map_err(|_| Message::LoopIsTooLarge)?;
        let start = end - numbers.len() as Register;
        literals.extend((start..end).zip(numbers.iter().copied()));
        Ok(start)
    }

    /// Compiles `body` once for each item of a list, or with a `partner`, for each item after the partner's.
    fn for_each_item(
        &mut self,
        list: ListId,
        partner: Option<CursorId>,
        body: impl FnOnce(&mut Self, InItem) -> Outcome<()>,
    ) -> Outcome<()> {
        let cursor = CursorId::try_from(self.free_cursor).map_err(|_| Message::LoopIsTooLarge)?;
        let ([top, next], line, outer) = ([self.new_label(), self.new_label()], self.line, self.locals.len());
        self.emit(partner.map_or(Operation::Begin(cursor, list), |partner| Operation::BeginAfter(cursor, partner)));
        self.emit(Operation::Jump(next.0));
        self.place_label(top);
        self.free_cursor += 1;
        body(self, InItem { list, cursor, offset: 0 })?;
        self.free_cursor -= 1;
        self.locals.truncate(outer);
        self.line = line;
        self.place_label(next);
        self.emit(Operation::Next { cursor, list, partner: partner.unwrap_or(cursor), to: top.0 });
        Ok(())
    }

    fn bind(&mut self, name: &Name, ty: Type, place: Place) {
        self.locals.push(Binding { name: name.clone(), ty, place });
    }

    /// Where a local name is, or else one of the scene's. A moving formula is nowhere.
    fn find(&self, name: &str, ty: Type) -> Option<Place> {
        let local = self.locals.iter().rfind(|local| *local.name == *name && local.ty == ty).map(|local| local.place);
        local.or_else(|| self.globals.get(name).filter(|slot| slot.ty == ty).map(|slot| Place::Fixed(slot.at)))
    }

    /// Copies a value from one place to another, of which at most one is in a list's item.
    fn copy(&mut self, to: Place, from: Place, ty: Type) {
        if let (true, Place::Fixed(to), Place::Fixed(from)) = (ty.list, to, from) {
            return self.emit(Operation::CopyList(to as ListId, from as ListId));
        }
        let width = self.width(ty);
        for offset in (0..width).step_by(2) {
            self.emit(match (to.offset_by(offset), from.offset_by(offset), offset + 1 < width) {
                (Place::Fixed(to), Place::Fixed(from), true) => Operation::Move2(to, from),
                (Place::Fixed(to), Place::Fixed(from), false) => Operation::Move(to, from),
                (Place::Fixed(to), Place::Item(from), true) => Operation::Load2(to, from),
                (Place::Fixed(to), Place::Item(from), false) => Operation::Load(to, from),
                (Place::Item(to), Place::Fixed(from), true) => Operation::Store2(to, from),
                (Place::Item(to), Place::Fixed(from), false) => Operation::Store(to, from),
                (Place::Item(_), Place::Item(_), _) => unreachable!("a value is loaded before it is stored"),
            });
        }
    }

    /// Works out a formula that has a finite value or none, and gives back the registers that this has taken.
    fn with_finite_value(&mut self, formula: &Expr, keep: impl FnOnce(&mut Self, Register)) -> Outcome<()> {
        let free = self.free_register;
        let value = self.value(formula)?;
        if !formula.ty.list && formula.ty != Type::BOOLEAN {
            self.emit(Operation::RequireFinite(value, self.width(formula.ty) as u8));
        }
        keep(self, value);
        self.free_register = free;
        Ok(())
    }

    fn assign(&mut self, to: Place, formula: &Expr) -> Outcome<()> {
        self.with_finite_value(formula, |compiler, value| compiler.copy(to, Place::Fixed(value), formula.ty))
    }

    fn push(&mut self, list: ListId, item: &Expr) -> Outcome<()> {
        self.with_finite_value(item, |compiler, value| compiler.emit(Operation::Push(list, value)))
    }
}

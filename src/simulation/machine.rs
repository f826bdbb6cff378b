//! Carries out a program's operations.

use std::fmt;
use std::sync::Arc;

use super::list::List;
use super::operation::{Address, InItem, Operation, Register};
use super::program::{Call, Program, Slot};
use crate::expr::{Arguments, ItemType, Limit, MAX_ITEMS, Outcome, Record, Undefined, Value};
use crate::geometry::{Segment, Vec2, Vector};
use crate::locale::Message;
use crate::random::Random;

/// How many operations one frame may take.
const MAX_FRAME_WORK: usize = 5_000_000;
/// A call of a built-in function counts as this many operations, and so does each item that it is given or gives.
const COST_OF_A_CALL: usize = 40;
const COST_OF_AN_ITEM: usize = 8;
/// How many different words a loop may make.
const MAX_WORDS: usize = 10_000;
/// There is a register for every number, and one more for a vector's y, so that no operation needs its bounds checked.
const REGISTERS: usize = Register::MAX as usize + 2;

/// A place in a list that is being gone through, and the place where that ends. Both count numbers and not items.
#[derive(Clone, Copy, Default)]
struct Cursor {
    at: usize,
    end: usize,
}

pub struct Machine {
    pub registers: Box<[f64; REGISTERS]>,
    pub lists: Vec<List>,
    cursors: [Cursor; 256],
    pub words: Vec<Arc<str>>,
    pub random: Random,
    /// The operation that is to be done next, or that has failed.
    pub address: Address,
    /// How many operations have been done since this was last set to 0.
    pub work: usize,
}

impl fmt::Debug for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Machine").finish_non_exhaustive()
    }
}

impl Machine {
    pub fn new(program: &Program) -> Self {
        let zeros = vec![0.0; REGISTERS].into_boxed_slice().try_into();
        let mut registers: Box<[f64; REGISTERS]> =
            zeros.unwrap_or_else(|_| unreachable!("the length is that of the array"));
        program.literals.iter().for_each(|&(register, number)| registers[usize::from(register)] = number);
        Self {
            registers,
            lists: program.list_widths.iter().map(|&width| List::new(width)).collect(),
            cursors: [Cursor::default(); 256],
            words: program.words.clone(),
            random: Random::new(0),
            address: 0,
            work: 0,
        }
    }

    /// Runs from [`Self::address`] to the end of the routine, or to a note, whose number it gives.
    pub fn run(&mut self, program: &Program) -> Outcome<Option<usize>> {
        loop {
            self.run_simple_operations(&program.operations);
            let operation = program.operations[self.address as usize];
            match operation {
                Operation::End => return Ok(None),
                Operation::Note(note) => {
                    self.address += 1;
                    return Ok(Some(note as usize));
                }
                _ if self.work > MAX_FRAME_WORK => return Err(Message::FrameDoesTooMuch.into()),
                _ => self.address = self.run_other_operation(program, operation)?.unwrap_or(self.address + 1),
            }
        }
    }

    /// Runs up to an operation that is rare or that fails, and leaves that for [`Self::run_other_operation`].
    ///
    /// Nearly all of a frame's time is spent here, so this calls nothing.
    fn run_simple_operations(&mut self, operations: &[Operation]) {
        let (r, lists, cursors) = (&mut *self.registers, self.lists.as_mut_slice(), &mut self.cursors);
        let (mut address, mut work) = (self.address as usize, self.work);
        // The components of the vector that starts at a register. A number is the x.
        macro_rules! x {
            ($register:expr) => {
                r[$register as usize]
            };
        }
        macro_rules! y {
            ($register:expr) => {
                r[$register as usize + 1]
            };
        }
        macro_rules! item {
            ($place:expr, $more:expr) => {{
                let InItem { list, cursor, offset } = $place;
                &mut lists[list as usize].numbers[cursors[cursor as usize].at + offset as usize + $more]
            }};
        }
        loop {
            work += 1;
            match operations[address] {
                Operation::Move(to, a) => x!(to) = x!(a),
                Operation::Move2(to, a) => (x!(to), y!(to)) = (x!(a), y!(a)),
                Operation::Add(to, a, b) => x!(to) = x!(a) + x!(b),
                Operation::Add2(to, a, b) => (x!(to), y!(to)) = (x!(a) + x!(b), y!(a) + y!(b)),
                Operation::Subtract(to, a, b) => x!(to) = x!(a) - x!(b),
                Operation::Subtract2(to, a, b) => (x!(to), y!(to)) = (x!(a) - x!(b), y!(a) - y!(b)),
                Operation::SubtractItems2(to, a, b) => {
                    (x!(to), y!(to)) = (*item!(a, 0) - *item!(b, 0), *item!(a, 1) - *item!(b, 1));
                }
                Operation::Multiply(to, a, b) => x!(to) = x!(a) * x!(b),
                Operation::Multiply2(to, a, b) => (x!(to), y!(to)) = (x!(a) * x!(b), y!(a) * x!(b)),
                Operation::Divide(to, a, b) if x!(b) != 0.0 => x!(to) = x!(a) / x!(b),
                Operation::Divide2(to, a, b) if x!(b) != 0.0 => (x!(to), y!(to)) = (x!(a) / x!(b), y!(a) / x!(b)),
                Operation::Abs(to, a) => x!(to) = x!(a).abs(),
                Operation::SquareRoot(to, a) if x!(a) >= 0.0 => x!(to) = x!(a).sqrt(),
                Operation::Min(to, a, b) => x!(to) = if x!(b) < x!(a) { x!(b) } else { x!(a) },
                Operation::Max(to, a, b) => x!(to) = if x!(b) > x!(a) { x!(b) } else { x!(a) },
                Operation::Clamp(to, a, low, high) if x!(low) <= x!(high) => {
                    x!(to) = if x!(a) < x!(low) {
                        x!(low)
                    } else if x!(a) > x!(high) {
                        x!(high)
                    } else {
                        x!(a)
                    };
                }
                Operation::Dot2(to, a, b) => x!(to) = x!(a) * x!(b) + y!(a) * y!(b),
                Operation::Cross2(to, a, b) => x!(to) = x!(a) * y!(b) - y!(a) * x!(b),
                Operation::Length2(to, a) => x!(to) = (x!(a) * x!(a) + y!(a) * y!(a)).sqrt(),
                Operation::Unit2(to, a) => {
                    let length = (x!(a) * x!(a) + y!(a) * y!(a)).sqrt();
                    if length == 0.0 {
                        break;
                    }
                    (x!(to), y!(to)) = (x!(a) / length, y!(a) / length);
                }
                Operation::RequireFinite(a, 1) if x!(a).is_finite() => {}
                Operation::RequireFinite(a, 2) if x!(a).is_finite() && y!(a).is_finite() => {}
                Operation::Jump(to) => {
                    address = to as usize;
                    continue;
                }
                Operation::JumpIfLess(a, b, to) => {
                    if x!(a) < x!(b) {
                        address = to as usize;
                        continue;
                    }
                }
                Operation::JumpIfAtMost(a, b, to) => {
                    if x!(a) <= x!(b) {
                        address = to as usize;
                        continue;
                    }
                }
                Operation::JumpByLength2 { vector: a, number, is_less, truth, to } => {
                    let (square, number) = (x!(a) * x!(a) + y!(a) * y!(a), x!(number));
                    // Most pairs are so far apart that the slow square root is not needed to see it.
                    let holds = if square > 2.0 * number * number {
                        !is_less
                    } else if is_less {
                        square.sqrt() < number
                    } else {
                        square.sqrt() > number
                    };
                    if holds == truth {
                        address = to as usize;
                        continue;
                    }
                }
                Operation::JumpIfEqual { a, b, count: 1, are_equal, to } => {
                    if (x!(a) == x!(b)) == are_equal {
                        address = to as usize;
                        continue;
                    }
                }
                Operation::Load(to, place) => x!(to) = *item!(place, 0),
                Operation::Load2(to, place) => (x!(to), y!(to)) = (*item!(place, 0), *item!(place, 1)),
                Operation::Store(place, a) => *item!(place, 0) = x!(a),
                Operation::Store2(place, a) => {
                    *item!(place, 0) = x!(a);
                    *item!(place, 1) = y!(a);
                }
                Operation::Begin(cursor, list) => {
                    let list = &lists[list as usize];
                    cursors[cursor as usize] = Cursor { at: list.width.wrapping_neg(), end: list.numbers.len() };
                }
                Operation::BeginAfter(cursor, other) => cursors[cursor as usize] = cursors[other as usize],
                Operation::Next { cursor, list, partner, to } if work <= MAX_FRAME_WORK => {
                    let (list, Cursor { at, end }) = (&lists[list as usize], cursors[cursor as usize]);
                    let at = at.wrapping_add(list.width);
                    cursors[cursor as usize].at = at;
                    if at < end && list.is_removed(at) {
                        continue;
                    } else if at < end && !list.is_removed(cursors[partner as usize].at) {
                        address = to as usize;
                        continue;
                    }
                }
                _ => break,
            }
            address += 1;
        }
        (self.address, self.work) = (address as Address, work);
    }

    /// Carries out an operation that is not simple, or says why a simple one has failed. Gives any place to jump to.
    fn run_other_operation(&mut self, program: &Program, operation: Operation) -> Outcome<Option<Address>> {
        let r = &mut *self.registers;
        let span = |start: Register, count: usize| usize::from(start)..usize::from(start) + count;
        match operation {
            Operation::Divide(..) | Operation::Divide2(..) => return Err(Message::DivisionByZero.into()),
            Operation::SquareRoot(..) => return Err(Message::NegativeRoot.into()),
            Operation::Clamp(..) => return Err(Message::EmptyRange.into()),
            Operation::Unit2(..) => return Err(Undefined::NoDirection),
            Operation::RequireFinite(a, count) if r[span(a, count.into())].iter().any(|x| !x.is_finite()) => {
                return Err(Message::ResultTooLarge.into());
            }
            Operation::Power(to, a, b) => {
                r[usize::from(to)] = match (r[usize::from(a)], r[usize::from(b)]) {
                    (base, power) if base == 0.0 && power < 0.0 => return Err(Message::NegativePowerOfZero.into()),
                    (base, power) if base < 0.0 && power.fract() != 0.0 => return Err(Message::FractionalPower.into()),
                    (base, power) => base.powf(power),
                };
                self.work += COST_OF_AN_ITEM;
            }
            Operation::Random(to, low, high) => {
                let (low, high) = (r[usize::from(low)], r[usize::from(high)]);
                r[usize::from(to)] = low + (high - low) * self.random.fraction();
            }
            Operation::Call(call) => self.call(program, &program.calls[call as usize])?,
            Operation::JumpIfEqual { a, b, count, are_equal, to } => {
                return Ok(((r[span(a, count.into())] == r[span(b, count.into())]) == are_equal).then_some(to));
            }
            Operation::JumpIfListsEqual { a, b, are_equal, to } => {
                let [a, b] = [a, b].map(|list| &self.lists[usize::from(list)]);
                self.work += a.numbers.len();
                return Ok((a.items().eq(b.items()) == are_equal).then_some(to));
            }
            Operation::Clear(list) => self.lists[usize::from(list)].clear(),
            Operation::Push(list, item) => {
                let list = &mut self.lists[usize::from(list)];
                self.work += list.width;
                list.push(&r[span(item, list.width)])?;
            }
            Operation::CopyList(to, from) => {
                if let Ok([to, from]) = self.lists.get_disjoint_mut([usize::from(to), usize::from(from)]) {
                    to.clear();
                    from.items().for_each(|item| to.numbers.extend_from_slice(item));
                    self.work += from.numbers.len();
                }
            }
            Operation::Count(to, list) => r[usize::from(to)] = self.lists[usize::from(list)].count() as f64,
            Operation::Item(to, list, number) => {
                let number = r[usize::from(number)];
                let index = (number >= 1.0 && number.fract() == 0.0).then(|| number as usize - 1);
                let (item, passed) = self.lists[usize::from(list)].item(index.ok_or(Message::NoSuchItem)?);
                let item = item.ok_or(Message::NoSuchItem)?;
                r[span(to, item.len())].copy_from_slice(item);
                self.work += passed;
            }
            Operation::Remove(list, cursor) => {
                self.lists[usize::from(list)].remove(self.cursors[usize::from(cursor)].at);
            }
            Operation::Compact(list) => self.lists[usize::from(list)].compact(),
            _ => {}
        }
        Ok(None)
    }

    fn call(&mut self, program: &Program, call: &Call) -> Outcome<()> {
        let arguments: Vec<Option<Value>> =
            call.arguments.iter().map(|slot| Some(self.read(program, (*slot)?))).collect();
        if !arguments.iter().flatten().all(Value::is_finite) {
            return Err(Message::ResultTooLarge.into());
        }
        let result = (call.function.value)(&Arguments(&arguments))?;
        self.work += COST_OF_A_CALL + COST_OF_AN_ITEM * (call.function.cost(&arguments) + result.inner_values());
        self.write(call.result, &result)
    }

    pub fn read(&self, program: &Program, slot: Slot) -> Value {
        if slot.ty.list {
            let items = self.lists[usize::from(slot.list())].items();
            return Value::List(items.map(|item| self.decode(program, item, slot.ty.item)).collect());
        }
        self.decode(program, &self.registers[usize::from(slot.at)..], slot.ty.item)
    }

    /// The value that some numbers start with.
    fn decode(&self, program: &Program, numbers: &[f64], item: ItemType) -> Value {
        // Adding zero turns −0 into 0.
        let number = |index: usize| numbers[index] + 0.0;
        match item {
            ItemType::Angle => Value::Angle(number(0)),
            ItemType::Boolean => Value::Boolean(numbers[0] != 0.0),
            ItemType::Word => Value::Word(self.words.get(numbers[0] as usize).cloned().unwrap_or_default()),
            ItemType::Vector(dimension) => Value::Vector(
                Vector::from_components(&numbers[..dimension.count()]).unwrap_or(Vector::ZERO).map(|c| c + 0.0),
            ),
            ItemType::Segment => {
                Value::Segment(Segment::new(Vec2::new(number(0), number(1)), Vec2::new(number(2), number(3))))
            }
            ItemType::Record(kind) => {
                let (kind, mut rest) = (program.records[usize::from(kind)].clone(), numbers);
                let parts = kind.parts.iter().map(|part| {
                    let value = self.decode(program, rest, part.ty.item);
                    rest = &rest[program.width(part.ty.item)..];
                    value
                });
                let parts = parts.collect();
                Value::Record(Arc::new(Record { kind, parts }))
            }
            _ => Value::Number(number(0)),
        }
    }

    /// Puts a value, which has the slot's type, into a slot.
    pub fn write(&mut self, slot: Slot, value: &Value) -> Outcome<()> {
        if value.inner_values() > MAX_ITEMS {
            return Err(Limit::Items.into());
        }
        let mut numbers = Vec::new();
        self.encode(&value.clone().cast(slot.ty), &mut numbers)?;
        if slot.ty.list {
            let list = &mut self.lists[usize::from(slot.list())];
            list.clear();
            list.numbers = numbers;
        } else {
            self.registers[usize::from(slot.at)..][..numbers.len()].copy_from_slice(&numbers);
        }
        Ok(())
    }

    fn encode(&mut self, value: &Value, numbers: &mut Vec<f64>) -> Outcome<()> {
        match value {
            Value::Number(x) | Value::Angle(x) => numbers.push(*x),
            Value::Boolean(truth) => numbers.push(f64::from(*truth)),
            Value::Vector(vector) => numbers.extend(vector.components()),
            Value::Segment(Segment { start, end }) => numbers.extend([start.x, start.y, end.x, end.y]),
            Value::Word(word) => {
                let number = self.words.iter().position(|known| known == word).unwrap_or(self.words.len());
                if number == self.words.len() && number >= MAX_WORDS {
                    return Err(Limit::Items.into());
                } else if number == self.words.len() {
                    self.words.push(word.clone());
                }
                self.work += number;
                numbers.push(number as f64);
            }
            Value::Record(record) => record.parts.iter().try_for_each(|part| self.encode(part, numbers))?,
            Value::List(items) => items.iter().try_for_each(|item| self.encode(item, numbers))?,
            Value::Ball(_) => return Err(Message::LoopCannotUseABall.into()),
        }
        Ok(())
    }
}

//! Compiles a formula to the operations that work out its value.

use std::f64::consts::PI;

use super::{Compiler, Definition, Place};
use crate::expr::{Each, Expr, Node, Op, Outcome, Type, Unary};
use crate::locale::Message;
use crate::simulation::operation::{ListId, Operation, Register};

/// An operation that takes two operands.
type Arithmetic = fn(Register, Register, Register) -> Operation;

/// The number that a formula is, if it is written out.
fn written_number(expr: &Expr) -> Option<f64> {
    match &expr.node {
        Node::Number(numeral) => Some(numeral.value),
        Node::Pi => Some(PI),
        Node::Boolean(truth) => Some(f64::from(*truth)),
        Node::Unary(Unary::Degrees, inner) => written_number(inner),
        Node::Unary(Unary::Negate, inner) => written_number(inner).map(|number| -number),
        _ => None,
    }
}

impl Compiler<'_> {
    /// Works out a formula, and gives the first register of its value, or the number of its list.
    ///
    /// The value may be that of a name, so it must not be changed.
    pub(super) fn value(&mut self, expr: &Expr) -> Outcome<Register> {
        let place = self.locate(expr)?;
        self.loaded(place, expr.ty)
    }

    /// The registers of a value, which is copied into some if it is in a list's item.
    fn loaded(&mut self, place: Place, ty: Type) -> Outcome<Register> {
        if let Place::Fixed(register) = place {
            return Ok(register);
        }
        let register = self.allocate(ty)?.at;
        self.copy(Place::Fixed(register), place, ty);
        Ok(register)
    }

    /// Works out `a - b` for flat vectors.
    pub(super) fn flat_difference(&mut self, a: &Expr, b: &Expr) -> Outcome<Register> {
        let (a, b, result) = (self.locate(a)?, self.locate(b)?, self.allocate(Type::VECTOR)?.at);
        let operation = match (a, b) {
            (Place::Item(a), Place::Item(b)) => Operation::SubtractItems2(result, a, b),
            _ => Operation::Subtract2(result, self.loaded(a, Type::VECTOR)?, self.loaded(b, Type::VECTOR)?),
        };
        self.emit(operation);
        Ok(result)
    }

    /// Works out the flat vector whose length a formula is. Returns `None` for any formula but a `length` or a `distance`.
    pub(super) fn measured_vector(&mut self, expr: &Expr) -> Outcome<Option<Register>> {
        let Node::Call(function, arguments) = &expr.node else { return Ok(None) };
        match (function.name, arguments.as_slice()) {
            ("length", [Some(vector)]) if vector.ty == Type::VECTOR => self.value(vector).map(Some),
            ("distance", [Some(a), Some(b)]) if a.ty == Type::VECTOR => self.flat_difference(a, b).map(Some),
            _ => Ok(None),
        }
    }

    /// Works out a formula as the `wanted` type, where a number that is used as an angle is in radians.
    pub(super) fn value_as(&mut self, expr: &Expr, wanted: Type) -> Outcome<Register> {
        let value = self.value(expr)?;
        if (expr.ty, wanted) != (Type::NUMBER, Type::ANGLE) {
            return Ok(value);
        }
        let (degrees, factor) = (self.allocate(wanted)?.at, self.literal(&[180.0 / PI])?);
        self.emit(Operation::Multiply(degrees, value, factor));
        Ok(degrees)
    }

    /// Finds where a name or a part of one is, and works out any other formula.
    pub(super) fn locate(&mut self, expr: &Expr) -> Outcome<Place> {
        self.nested(|compiler| match &expr.node {
            Node::Name(name) => match compiler.find(name, expr.ty) {
                Some(place) => Ok(place),
                None => compiler.moving_formula(name).map(Place::Fixed),
            },
            Node::Part(kind, position, record) => {
                Ok(compiler.locate(record)?.offset_by(compiler.program.offset_of_part(kind, *position)))
            }
            Node::Unary(Unary::X | Unary::Start, whole) | Node::Given(_, whole) => compiler.locate(whole),
            Node::Unary(Unary::Y, whole) => Ok(compiler.locate(whole)?.offset_by(1)),
            Node::Unary(Unary::Z | Unary::End, whole) => Ok(compiler.locate(whole)?.offset_by(2)),
            _ => compiler.work_out(expr).map(Place::Fixed),
        })
    }

    /// Works out one of the scene's formulas that has no place, as it changes from frame to frame.
    fn moving_formula(&mut self, name: &str) -> Outcome<Register> {
        let found = self.source.names.iter().find(|(own, ..)| ***own == *name);
        let Some(&(_, _, Definition::MovingFormula(formula))) = found else { return Err(Message::NoValue.into()) };
        let locals = std::mem::take(&mut self.locals);
        let value = self.value(formula);
        self.locals = locals;
        value
    }

    fn work_out(&mut self, expr: &Expr) -> Outcome<Register> {
        if let Some(number) = written_number(expr) {
            return self.literal(&[number]);
        } else if let Some(vector) = self.measured_vector(expr)? {
            let length = self.allocate(Type::NUMBER)?.at;
            self.emit(Operation::Length2(length, vector));
            return Ok(length);
        } else if let Some([from, to]) = expr.ends().filter(|_| expr.ty == Type::VECTOR) {
            return self.flat_difference(to, from);
        }
        match &expr.node {
            Node::Word(word) => {
                let words = &mut self.program.words;
                let number = words.iter().position(|known| known == word).unwrap_or(words.len());
                words.extend((number == words.len()).then(|| word.clone()));
                self.literal(&[number as f64])
            }
            Node::BaseVector(base) => self.value(&base.written_out(expr.ty)),
            Node::Vector(parts) if let Some(numbers) = parts.iter().map(written_number).collect::<Option<Vec<_>>>() => {
                self.literal(&numbers)
            }
            Node::Vector(parts) | Node::Record(_, parts) => self.side_by_side(parts, expr.ty),
            Node::List(items) => {
                let list = self.new_list(expr.ty)?;
                items.iter().try_for_each(|item| self.push(list, item)).map(|()| list.into())
            }
            Node::Each(each, body) => {
                let list = self.new_list(expr.ty)?;
                self.each(each, |compiler| compiler.push(list, body)).map(|()| list.into())
            }
            Node::Unit(..) => self.value(&expr.as_plain_arithmetic().ok_or(Message::NoValue)?),
            Node::Unary(Unary::Degrees, inner) => self.value(inner),
            Node::Unary(Unary::Radians, inner) => self.value_as(inner, Type::ANGLE),
            Node::Unary(Unary::Negate, inner) => {
                let (zeros, value) = (self.literal(&[0.0; 3])?, self.value(inner)?);
                self.by_components(expr.ty, [Operation::Subtract, Operation::Subtract2], zeros, value, true)
            }
            Node::Unary(Unary::Not, _) | Node::Binary(..) if expr.ty == Type::BOOLEAN => {
                self.choice(expr, [&Expr::truth(true), &Expr::truth(false)], expr.ty)
            }
            Node::Binary(Op::Subtract, sides) if expr.ty == Type::VECTOR => self.flat_difference(&sides[0], &sides[1]),
            Node::Binary(op, sides) => self.arithmetic(*op, sides, expr.ty),
            Node::If(parts) => self.choice(&parts[0], [&parts[1], &parts[2]], expr.ty),
            Node::Call(function, arguments) => self.call_built_in(function, arguments, expr.ty),
            Node::Apply(function, arguments) => self.call_for_value(function, arguments),
            _ => Err(Message::NoValue.into()),
        }
    }

    /// Makes a value of this type from its parts.
    pub(super) fn side_by_side<'e>(
        &mut self,
        parts: impl IntoIterator<Item = &'e Expr>,
        ty: Type,
    ) -> Outcome<Register> {
        let whole = self.allocate(ty)?.at;
        let mut next = Place::Fixed(whole);
        for part in parts {
            let place = self.locate(part)?;
            self.copy(next, place, part.ty);
            next = next.offset_by(self.width(part.ty));
        }
        Ok(whole)
    }

    fn new_list(&mut self, ty: Type) -> Outcome<ListId> {
        let list = self.allocate(ty)?.list();
        self.emit(Operation::Clear(list));
        Ok(list)
    }

    /// Compiles `body` for each item that passes the filter, with the item and its number in scope.
    fn each(&mut self, each: &Each, body: impl FnOnce(&mut Self) -> Outcome<()>) -> Outcome<()> {
        let list = self.value(&each.list)? as ListId;
        let (counter, zero, one) = (self.allocate(Type::NUMBER)?.at, self.literal(&[0.0])?, self.literal(&[1.0])?);
        self.emit(Operation::Move(counter, zero));
        self.for_each_item(list, None, |compiler, item| {
            compiler.bind(&each.item, Type::one(each.list.ty.item), Place::Item(item));
            if let Some(name) = &each.counter {
                compiler.emit(Operation::Add(counter, counter, one));
                compiler.bind(name, Type::NUMBER, Place::Fixed(counter));
            }
            let skip = compiler.new_label();
            each.filter.iter().try_for_each(|filter| compiler.jump_if(filter, false, skip))?;
            body(compiler).map(|()| compiler.place_label(skip))
        })
    }

    fn choice(&mut self, condition: &Expr, [yes, no]: [&Expr; 2], ty: Type) -> Outcome<Register> {
        let (result, [otherwise, end]) = (self.allocate(ty)?.at, [self.new_label(), self.new_label()]);
        self.jump_if(condition, false, otherwise)?;
        let value = self.value_as(yes, ty)?;
        self.copy(Place::Fixed(result), Place::Fixed(value), ty);
        self.emit(Operation::Jump(end.0));
        self.place_label(otherwise);
        let value = self.value_as(no, ty)?;
        self.copy(Place::Fixed(result), Place::Fixed(value), ty);
        self.place_label(end);
        Ok(result)
    }

    fn arithmetic(&mut self, op: Op, [left, right]: &[Expr; 2], ty: Type) -> Outcome<Register> {
        let is_a_sum = matches!(op, Op::Add | Op::Subtract);
        let a = self.value_as(left, if is_a_sum { ty } else { left.ty })?;
        let b = self.value_as(right, if is_a_sum { ty } else { right.ty })?;
        let (operations, a, b): ([Arithmetic; 2], _, _) = match op {
            Op::Add => ([Operation::Add, Operation::Add2], a, b),
            Op::Subtract => ([Operation::Subtract, Operation::Subtract2], a, b),
            Op::Multiply if right.ty.is_vector() => ([Operation::Multiply, Operation::Multiply2], b, a),
            Op::Multiply => ([Operation::Multiply, Operation::Multiply2], a, b),
            Op::Divide => ([Operation::Divide, Operation::Divide2], a, b),
            _ if written_number(right) == Some(2.0) => ([Operation::Multiply; 2], a, a),
            _ => ([Operation::Power; 2], a, b),
        };
        self.by_components(ty, operations, a, b, is_a_sum)
    }

    /// Applies an operation, in its forms for one number and for two, to each component of `a`.
    ///
    /// The other operand is one number, unless it `has_components` too.
    fn by_components(
        &mut self,
        ty: Type,
        [one, two]: [Arithmetic; 2],
        a: Register,
        b: Register,
        has_components: bool,
    ) -> Outcome<Register> {
        let result = self.allocate(ty)?.at;
        self.emit(if ty.is_vector() { two(result, a, b) } else { one(result, a, b) });
        if ty.is_in_space() {
            self.emit(one(result + 2, a + 2, if has_components { b + 2 } else { b }));
        }
        Ok(result)
    }
}

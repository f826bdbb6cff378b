//! Functions of lists.

use super::{Function, function};
use crate::expr::{ItemType, MAX_ITEMS, Type, Value, rounding_error};
use crate::locale::Message;

const NUMBER: Type = Type::NUMBER;
const LIST: &[(&str, Type)] = &[("list", Type::LIST)];
const TESTS: &[(&str, Type)] = &[("tests", Type::many(ItemType::Boolean))];

pub const ALL: &[Function] = &[
    function("count", LIST, NUMBER, "how many items a list has", |a| {
        Ok(Value::Number(a.value(0)?.items()?.len() as f64))
    }),
    function(
        "item",
        &[("list", Type::LIST), ("number", NUMBER)],
        Type::one(ItemType::Any),
        "one item, counting from 1",
        |a| {
            let items = a.value(0)?.items()?;
            let number = a.number(1)?;
            let item = (number >= 1.0 && number.fract() == 0.0).then(|| items.get(number as usize - 1));
            item.flatten().cloned().ok_or_else(|| Message::NoSuchItem.into())
        },
    ),
    function("reversed", LIST, Type::LIST, "a list in the opposite order", |a| {
        Ok(Value::List(a.value(0)?.items()?.iter().rev().cloned().collect()))
    }),
    function("sum", &[("numbers", Type::many(ItemType::Number))], NUMBER, "the total of a list", |a| {
        Ok(Value::Number(a.value(0)?.items_as(Value::number)?.into_iter().fold(0.0, rounding_error::sum)))
    }),
    function("all", TESTS, Type::BOOLEAN, "whether every item is true", |a| {
        Ok(Value::Boolean(!a.value(0)?.items_as(Value::boolean)?.contains(&false)))
    }),
    function("any", TESTS, Type::BOOLEAN, "whether at least one item is true", |a| {
        Ok(Value::Boolean(a.value(0)?.items_as(Value::boolean)?.contains(&true)))
    }),
    function(
        "numbers",
        &[("first", NUMBER), ("last", NUMBER)],
        Type::many(ItemType::Number),
        "the list that counts up in ones from first to last",
        |a| {
            let (first, last) = (a.number(0)?, a.number(1)?);
            // One item too many is enough for the evaluator to report the limit.
            let numbers = (0..=MAX_ITEMS).map(|i| rounding_error::sum(first, i as f64));
            Ok(Value::List(numbers.take_while(|&x| x <= last).map(Value::Number).collect()))
        },
    ),
    function("letter", &[("number", NUMBER)], Type::WORD, "the name of a polygon's corner: A for 1, B for 2", |a| {
        match a.number(0)? {
            n if n >= 1.0 && n.fract() == 0.0 => Ok(Value::Word(letter(n as usize - 1).into())),
            _ => Err(Message::NoSuchLetter.into()),
        }
    }),
];

/// A to Z for indices 0 to 25, then A1 to Z1, and so on.
pub fn letter(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26) }
}

//! Functions of lists.

use super::code::{FloatError, LEFT_OUT, Translations, Trusted, everywhere, operation, term};
use super::definition::{Function, Required, UnitRule, function};
use crate::expr::{ExactValue, ItemType, Level, MAX_ITEMS, Surd, Type, Value, rounding_error};
use crate::locale::Message;

const NUMBER: Type = Type::NUMBER;
const LIST: &[(&str, Type)] = &[("list", Type::LIST)];
const TESTS: &[(&str, Type)] = &[("tests", Type::many(ItemType::Boolean))];

pub const ALL: &[Function] = &[
    function(Required {
        name: "count",
        params: LIST,
        returns: NUMBER,
        unit: UnitRule::NoUnit,
        help: "how many items a list has",
        value: |a| Ok(Value::Number(a.value(0)?.items()?.len() as f64)),
        code: Translations {
            // Rust would read the `<` of a comparison after this as the start of a type's arguments.
            rust: operation("#1.len() as f32", Level::Comparison),
            gdscript: term("float(#1.size())"),
            csharp: operation("(float)#1.Length", Level::Product),
            python: term("len(@1)"),
        },
    })
    .with_exact_value(|a| Some(ExactValue::Number(Surd::whole(a.items(0)?.len().try_into().ok()?))))
    .keeping_short_decimals()
    .with_float_error(FloatError::Never),
    function(Required {
        name: "item",
        params: &[("list", Type::LIST), ("number", NUMBER)],
        returns: Type::one(ItemType::Any),
        unit: UnitRule::Common,
        help: "one item, counting from 1",
        value: |a| {
            let items = a.value(0)?.items()?;
            let number = a.number(1)?;
            let item = (number >= 1.0 && number.fract() == 0.0).then(|| items.get(number as usize - 1));
            item.flatten().cloned().ok_or_else(|| Message::NoSuchItem.into())
        },
        code: Translations {
            rust: term("#1[#2 as usize - 1]"),
            // A program that has a loop calls `item_at`, as these two languages count a negative index from the end.
            gdscript: term("#1[int(@2) - 1]").with_helpers(
                r"
# Counts from 1. A lower number is an error, as an index past the end is.
func item_at(list, number):
	return list[int(number) - 1 if number >= 1 else list.size()]",
            ),
            csharp: term("#1[(int)#2 - 1]"),
            python: term("#1[int(@2) - 1]").with_helpers(
                r#"
def item_at(items, number):
    if number < 1:
        raise IndexError("items are counted from 1")
    return items[int(number) - 1]"#,
            ),
        },
    })
    .with_plain_parameter("number")
    .with_exact_value(|a| a.items(0)?.get(usize::try_from(a.number(1)?.fraction()?.to_integer() - 1).ok()?).cloned())
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments)
    .with_guard("true", "item(list, floor(number + 0.5))", Trusted::ExactLastArgument),
    function(Required {
        name: "reversed",
        params: LIST,
        returns: Type::LIST,
        unit: UnitRule::Common,
        help: "a list in the opposite order",
        value: |a| Ok(Value::List(a.value(0)?.items()?.iter().rev().cloned().collect())),
        code: Translations {
            rust: term("#1.iter().rev().copied().collect::<Vec<_>>()"),
            gdscript: term("reversed(@1)").with_helpers(
                r"
func reversed(list):
	var result = []
	for x in list:
		result.push_front(x)
	return result",
            ),
            csharp: term("Enumerable.Reverse(@1).ToArray()"),
            python: term("#1[::-1]"),
        },
    }),
    function(Required {
        name: "sum",
        params: &[("numbers", Type::many(ItemType::Number))],
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "the total of a list",
        value: |a| Ok(Value::Number(a.value(0)?.items_as(Value::number)?.into_iter().fold(0.0, rounding_error::sum))),
        code: Translations {
            rust: term("#1.iter().sum::<f32>()"),
            gdscript: term("sum(@1)").with_helpers(
                r"
func sum(list):
	var total = 0.0
	for x in list:
		total += x
	return total",
            ),
            csharp: term("#1.Sum()"),
            python: term("sum(@1)"),
        },
    })
    .with_exact_value(|a| {
        let total = a.items(0)?.iter().try_fold(Surd::default(), |total, item| total.plus(&item.radians()?));
        total.map(ExactValue::Number)
    })
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "all",
        params: TESTS,
        returns: Type::BOOLEAN,
        unit: UnitRule::NoUnit,
        help: "whether every item is true",
        value: |a| Ok(Value::Boolean(!a.value(0)?.items_as(Value::boolean)?.contains(&false))),
        code: Translations {
            rust: term("#1.iter().all(|&test| test)"),
            gdscript: operation("not #1.has(false)", Level::Or),
            csharp: term("#1.All(test => test)"),
            python: term("all(@1)"),
        },
    }),
    function(Required {
        name: "any",
        params: TESTS,
        returns: Type::BOOLEAN,
        unit: UnitRule::NoUnit,
        help: "whether at least one item is true",
        value: |a| Ok(Value::Boolean(a.value(0)?.items_as(Value::boolean)?.contains(&true))),
        code: Translations {
            rust: term("#1.contains(&true)"),
            gdscript: term("#1.has(true)"),
            csharp: term("#1.Contains(true)"),
            python: term("any(@1)"),
        },
    }),
    function(Required {
        name: "numbers",
        params: &[("first", NUMBER), ("last", NUMBER)],
        returns: Type::many(ItemType::Number),
        unit: UnitRule::Common,
        help: "the list that counts up in ones from first to last",
        value: |a| {
            let (first, last) = (a.number(0)?, a.number(1)?);
            // One item too many is enough for the evaluator to report the limit.
            let numbers = (0..=MAX_ITEMS).map(|i| rounding_error::sum(first, i as f64));
            Ok(Value::List(numbers.take_while(|&x| x <= last).map(Value::Number).collect()))
        },
        code: Translations {
            rust: term("numbers(@1, @2)").with_helpers(
                r"
fn numbers(first: f32, last: f32) -> Vec<f32> {
    (0..).map(|i| first + i as f32).take_while(|&x| x <= last).collect()
}",
            ),
            gdscript: term("numbers(@1, @2)").with_helpers(
                r"
func numbers(first, last):
	var list = []
	while first + list.size() <= last:
		list.append(first + list.size())
	return list",
            ),
            csharp: term("Numbers(@1, @2)").with_helpers(
                r"
static float[] Numbers(float first, float last) =>
    Enumerable.Range(0, (int)MathF.Max(MathF.Floor(last - first) + 1f, 0f)).Select(i => first + i).ToArray();",
            ),
            python: term("numbers(@1, @2)").with_helpers(
                r"
def numbers(first, last):
    return [first + i for i in range(math.floor(last - first) + 1)]",
            ),
        },
    })
    .with_float_error(FloatError::FromArguments)
    .with_guard("last - first = floor(last - first)", "numbers(first, last + slack)", Trusted::ExactArguments),
    function(Required {
        name: "letter",
        params: &[("number", NUMBER)],
        returns: Type::WORD,
        unit: UnitRule::OfPlainNumbers,
        help: "the name of a polygon's corner: A for 1, B for 2",
        value: |a| match a.number(0)? {
            n if n >= 1.0 && n.fract() == 0.0 => Ok(Value::Word(letter(n as usize - 1).into())),
            _ => Err(Message::NoSuchLetter.into()),
        },
        code: everywhere(LEFT_OUT),
    }),
];

/// A to Z for indices 0 to 25, then A1 to Z1, and so on.
pub fn letter(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26) }
}

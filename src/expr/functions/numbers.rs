//! Functions of numbers.

use super::code::{FORMULA, FloatError, LEFT_OUT, Translations, Trusted, operation, term};
use super::definition::{Function, Required, UnitRule, function};
use crate::expr::{ExactValue, Level, Outcome, Surd, Type, Value, rounding_error, without_rounding_error};
use crate::locale::Message;

const NUMBER: Type = Type::NUMBER;
const X: &[(&str, Type)] = &[("x", NUMBER)];
const TWO: &[(&str, Type)] = &[("a", NUMBER), ("b", NUMBER)];

/// The exact root of a large number counts as this many parts of an expression.
const LARGE_ROOT: usize = 50;

/// A seeded random number. This function is not in [`ALL`], as only a running loop can draw one.
pub static RANDOM: Function = function(Required {
    name: "random",
    params: &[("low", NUMBER), ("high", NUMBER)],
    returns: NUMBER,
    unit: UnitRule::Common,
    help: "a random number from low to high",
    value: |_| Err(Message::NoValue.into()),
    code: Translations {
        rust: LEFT_OUT,
        gdscript: term("lerp(@1, @2, randf())"),
        csharp: LEFT_OUT,
        python: term("random.uniform(@1, @2)"),
    },
});

pub const ALL: &[Function] = &[
    function(Required {
        name: "sqrt",
        params: X,
        returns: NUMBER,
        unit: UnitRule::SquareRoot,
        help: "the square root",
        value: |a| match a.number(0)? {
            x if x < 0.0 => Err(Message::NegativeRoot.into()),
            x => number_result(x.sqrt()),
        },
        code: Translations {
            rust: term("#1.sqrt()"),
            gdscript: term("sqrt(@1)"),
            csharp: term("MathF.Sqrt(@1)"),
            python: term("math.sqrt(@1)"),
        },
    })
    .with_optional_brackets()
    .with_tex(r"\sqrt{@1}")
    .with_exact_value(|a| {
        let square = a.number(0)?;
        *a.parts_done += if square.is_short() { 0 } else { LARGE_ROOT };
        square.square_root().map(ExactValue::Number)
    })
    .with_guard("x < 0.00001", "sqrt(max(x, 0))", Trusted::ExactArguments),
    function(Required {
        name: "abs",
        params: X,
        returns: NUMBER,
        unit: UnitRule::AsFirst,
        help: "the size of a number, without its sign",
        value: |a| number_result(a.number(0)?.abs()),
        code: Translations {
            rust: term("#1.abs()"),
            gdscript: term("abs(@1)"),
            csharp: term("MathF.Abs(@1)"),
            python: term("abs(@1)"),
        },
    })
    .with_tex(r"\left|@1\right|")
    .with_exact_value(|a| a.number(0)?.abs().map(ExactValue::Number))
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "min",
        params: TWO,
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "the smaller of two numbers",
        value: |a| number_result(a.number(0)?.min(a.number(1)?)),
        code: Translations {
            rust: term("#1.min(@2)"),
            gdscript: term("min(@1, @2)"),
            csharp: term("MathF.Min(@1, @2)"),
            python: term("min(@1, @2)"),
        },
    })
    .with_unshown_formula("(a + b - abs(a - b)) / 2")
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "max",
        params: TWO,
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "the larger of two numbers",
        value: |a| number_result(a.number(0)?.max(a.number(1)?)),
        code: Translations {
            rust: term("#1.max(@2)"),
            gdscript: term("max(@1, @2)"),
            csharp: term("MathF.Max(@1, @2)"),
            python: term("max(@1, @2)"),
        },
    })
    .with_unshown_formula("(a + b + abs(a - b)) / 2")
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "clamp",
        params: &[("x", NUMBER), ("low", NUMBER), ("high", NUMBER)],
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "x, held from low to high",
        value: |a| match [a.number(0)?, a.number(1)?, a.number(2)?] {
            [x, low, high] if low <= high => number_result(x.clamp(low, high)),
            _ => Err(Message::EmptyRange.into()),
        },
        code: Translations {
            rust: term("#1.clamp(@2, @3)"),
            gdscript: term("clamp(@1, @2, @3)"),
            csharp: term("Math.Clamp(@1, @2, @3)"),
            python: term("min(max(@1, @2), @3)"),
        },
    })
    .with_unshown_formula("min(max(x, low), high)")
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "floor",
        params: X,
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "the whole number at or below x",
        value: |a| number_result(a.number(0)?.floor()),
        code: Translations {
            rust: term("#1.floor()"),
            gdscript: term("floor(@1)"),
            csharp: term("MathF.Floor(@1)"),
            python: term("math.floor(@1)"),
        },
    })
    .with_tex(r"\lfloor@1\rfloor")
    .with_exact_value(|a| a.number(0)?.floor().map(ExactValue::Number))
    .keeping_short_decimals()
    .with_float_error(FloatError::Never)
    .with_guard("x = floor(x)", "floor(x + slack)", Trusted::ExactArguments),
    function(Required {
        name: "round",
        params: X,
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "the nearest whole number, with a half going away from zero",
        value: |a| number_result(a.number(0)?.round()),
        code: Translations {
            rust: term("#1.round()"),
            gdscript: term("round(@1)"),
            csharp: term("MathF.Round(@1, MidpointRounding.AwayFromZero)"),
            python: term("nearest_whole(@1)").with_helpers(
                r#"
def nearest_whole(x):
    """A half goes away from zero. Python's own round takes it to the even number."""
    return math.copysign(math.floor(abs(x) + 0.5), x)"#,
            ),
        },
    })
    .with_exact_value(|a| {
        let (x, half) = (a.number(0)?, Surd::whole(1).divided_by(&Surd::whole(2))?);
        let size = x.abs()?.plus(&half)?.floor()?;
        Some(ExactValue::Number(if x.sign()?.is_lt() { size.negated() } else { size }))
    })
    .keeping_short_decimals()
    .with_guard("abs(x) - floor(abs(x)) = 0.5", "round(x * 1.00001)", Trusted::ExactArguments),
    function(Required {
        name: "mod",
        params: &[("x", NUMBER), ("divisor", NUMBER)],
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "the remainder when x is divided by the divisor, which has the divisor's sign",
        value: |a| match [a.number(0)?, a.number(1)?] {
            [_, 0.0] => Err(Message::DivisionByZero.into()),
            [x, divisor] => {
                let whole_times = without_rounding_error(x / divisor, 0.0).floor();
                number_result(rounding_error::sum(x, -divisor * whole_times))
            }
        },
        code: Translations {
            rust: FORMULA,
            gdscript: term("fposmod(@1, @2)"),
            csharp: FORMULA,
            python: term("(#1 % #2)"),
        },
    })
    .with_unshown_formula("x - divisor * floor(x / divisor)")
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments)
    .with_guard(
        "x / divisor = floor(x / divisor)",
        "x - divisor * floor(x / divisor + slack)",
        Trusted::ExactArguments,
    ),
    function(Required {
        name: "sign",
        params: X,
        returns: NUMBER,
        unit: UnitRule::NoUnit,
        help: "1 for a positive number, −1 for a negative one, and 0 for zero",
        value: |a| a.number(0).map(|x| Value::Number(if x == 0.0 { 0.0 } else { x.signum() })),
        code: Translations {
            rust: term("sign(@1)").with_helpers(
                r"
fn sign(x: f32) -> f32 {
    if x == 0.0 { 0.0 } else { x.signum() }
}",
            ),
            gdscript: term("sign(@1)"),
            csharp: operation("(float)MathF.Sign(@1)", Level::Product),
            python: term("sign(@1)").with_helpers(
                r"
def sign(x):
    return (x > 0) - (x < 0)",
            ),
        },
    })
    .with_other_names(&["sgn"])
    .with_exact_value(|a| Some(ExactValue::Number(Surd::whole((a.number(0)?.sign()? as i8).into()))))
    .keeping_short_decimals()
    .with_float_error(FloatError::Never)
    .with_guard("x = 0", "if abs(x) < slack then 0 else sign(x)", Trusted::ExactArguments)
    .freeing_its_name(),
    function(Required {
        name: "ln",
        params: X,
        returns: NUMBER,
        unit: UnitRule::OfPlainNumbers,
        help: "the natural logarithm",
        value: |a| match a.number(0)? {
            x if x <= 0.0 => Err(Message::NoLogarithm.into()),
            x => number_result(x.ln()),
        },
        code: Translations {
            rust: term("#1.ln()"),
            gdscript: term("log(@1)"),
            csharp: term("MathF.Log(@1)"),
            python: term("math.log(@1)"),
        },
    })
    .with_optional_brackets()
    .with_tex(r"\ln#1")
    .with_exact_value(|a| (*a.number(0)? == Surd::whole(1)).then(|| ExactValue::Number(Surd::default()))),
    function(Required {
        name: "log",
        params: X,
        returns: NUMBER,
        unit: UnitRule::OfPlainNumbers,
        help: "the logarithm to base 10",
        value: |a| match a.number(0)? {
            x if x <= 0.0 => Err(Message::NoLogarithm.into()),
            x => number_result(x.log10()),
        },
        code: Translations {
            rust: term("#1.log10()"),
            gdscript: operation("log(@1) / log(10.0)", Level::Product),
            csharp: term("MathF.Log10(@1)"),
            python: term("math.log10(@1)"),
        },
    })
    .with_optional_brackets()
    .with_tex(r"\log_{10}#1"),
    function(Required {
        name: "exp",
        params: X,
        returns: NUMBER,
        unit: UnitRule::OfPlainNumbers,
        help: "e to the power of x",
        value: |a| number_result(a.number(0)?.exp()),
        code: Translations {
            rust: term("#1.exp()"),
            gdscript: term("exp(@1)"),
            csharp: term("MathF.Exp(@1)"),
            python: term("math.exp(@1)"),
        },
    })
    .with_tex(r"\mathrm{e}^{@1}")
    .with_exact_value(|a| a.number(0)?.is_zero().then(|| ExactValue::Number(Surd::whole(1)))),
];

/// Removes the rounding error from a number that has been worked out.
pub(super) fn number_result(x: f64) -> Outcome {
    Ok(Value::Number(without_rounding_error(x, 0.0)))
}

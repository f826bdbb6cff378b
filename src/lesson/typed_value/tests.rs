use super::{read_amount, read_loosely};
use crate::expr::{Notation, Type, Value};
use crate::geometry::Vec2;
use crate::syntax::parse_unit;
use crate::units::Unit;

fn unit(text: &str) -> Unit {
    if text.is_empty() { Unit::PLAIN } else { parse_unit(text).unwrap_or_else(|| Unit::label(text)) }
}

fn field(text: &str, wanted: &str) -> Result<Value, String> {
    read_amount(text, Type::NUMBER, &unit(wanted), Notation::DEFAULT).map_err(|why| why.reason(Notation::DEFAULT))
}

#[test]
fn a_field_converts_any_unit_of_the_right_kind() {
    for (text, wanted, number) in [
        ("72km/h", "m/s", 20.0),
        ("72 KM/H", "m/s", 20.0),
        ("20", "m/s", 20.0),
        ("≈ 20 metres per second", "m s⁻¹", 20.0),
        ("500 g", "kg", 0.5),
        ("0,6 kN", "N", 600.0),
        ("25 000 N", "kN", 25.0),
        ("1 m + 5 cm", "cm", 105.0),
        ("√4 min", "s", 120.0),
        ("20.7 n", "N", 20.7),
        ("2 kn", "N", 2000.0),
        ("2 mn", "mN", 2.0),
        ("5 nm", "N m", 5.0),
        ("98j", "J", 98.0),
        ("3 Tiles", "tiles", 3.0),
        ("2 radians", "rad", 2.0),
    ] {
        assert_eq!(field(text, wanted), Ok(Value::Number(number)), "{text}");
    }
}

#[test]
fn a_field_says_what_is_wrong_with_a_unit() {
    for (text, wanted, words) in [
        ("3 kg", "m/s", "that is a mass in kg, but a speed in m/s is needed"),
        ("3 m", "tiles", "that is a length in m, but a quantity in tiles is needed"),
        ("3 m", "", "give the number alone, with no unit"),
        ("3 apples", "", "give the number alone, with no unit"),
        ("3 furlongs", "m", "`furlongs` is not a unit that Vecbook knows, so use one such as m"),
        ("3 newtens", "N", "there is no unit `newtens`. Did you mean `newtons`?"),
        ("2 mn", "N", "`mn` is not a unit that Vecbook knows, so use one such as N"),
        ("1,000 N", "N", "`1,000` may be a large number or a decimal: write `1000` or `1.000`"),
        ("1e308 km", "nm", "that is too large"),
        ("3 N up the slope", "N", "give only the value and its unit, without `up the slope`"),
        ("3i", "N", "type a number, such as 2.5"),
    ] {
        assert_eq!(field(text, wanted), Err(words.into()), "{text}");
    }
}

#[test]
fn a_unit_at_the_end_belongs_to_the_whole_vector() {
    let wanted = unit("m");
    for text in ["(300, 400) cm", "300, 400 cm", "300i + 400j cm", "(3 m, 400 cm)", "3 m east + 4 m north", "3,4"] {
        let value = read_loosely(text, Type::VECTOR, &wanted).and_then(|typed| typed.in_unit(&wanted));
        assert_eq!(value.unwrap(), Value::from(Vec2::new(3.0, 4.0)), "{text}");
    }
}

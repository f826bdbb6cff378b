//! The units of school mechanics, with the ways in which each is spelt.

use super::Kind;

/// A unit that has a symbol of its own.
#[derive(Debug, PartialEq)]
pub struct NamedUnit {
    pub symbol: &'static str,
    /// Other spellings, in which capitals matter.
    pub(super) other_symbols: &'static [&'static str],
    /// The unit's names in small letters, with the usual English one first. Each may also end in `s`.
    pub names: &'static [&'static str],
    pub kind: Kind,
    /// The unit is this fraction of the SI unit of its kind. Both parts are whole, so that conversions are exact.
    pub(super) size: [f64; 2],
}

const fn unit(symbol: &'static str, kind: Kind, size: [f64; 2], names: &'static [&'static str]) -> NamedUnit {
    NamedUnit { symbol, other_symbols: &[], names, kind, size }
}

impl NamedUnit {
    const fn or(self, other_symbols: &'static [&'static str]) -> Self {
        Self { other_symbols, ..self }
    }
}

#[rustfmt::skip]
pub static NAMED_UNITS: &[NamedUnit] = &[
    unit("kg", Kind::MASS, [1.0, 1.0], &["kilogram", "kilogramme", "kilogramo", "kilo"]).or(&["Kg", "KG", "kgs"]),
    unit("g", Kind::MASS, [1.0, 1e3], &["gram", "gramme", "gramo"]),
    unit("mg", Kind::MASS, [1.0, 1e6], &["milligram", "miligramo"]),
    unit("tonne", Kind::MASS, [1e3, 1.0], &["tonne", "tonelada"]),
    unit("m", Kind::LENGTH, [1.0, 1.0], &["metre", "meter", "metro"]),
    unit("km", Kind::LENGTH, [1e3, 1.0], &["kilometre", "kilometer", "kilómetro", "kilometro"]).or(&["Km", "kms"]),
    unit("cm", Kind::LENGTH, [1.0, 1e2], &["centimetre", "centimeter", "centímetro", "centimetro"]),
    unit("mm", Kind::LENGTH, [1.0, 1e3], &["millimetre", "millimeter", "milímetro", "milimetro"]),
    unit("µm", Kind::LENGTH, [1.0, 1e6], &["micrometre", "micrometer"]).or(&["μm"]),
    unit("nm", Kind::LENGTH, [1.0, 1e9], &["nanometre", "nanometer"]),
    unit("mi", Kind::LENGTH, [1_609_344.0, 1e3], &["mile", "milla"]),
    unit("yd", Kind::LENGTH, [9_144.0, 1e4], &["yard", "yarda"]),
    unit("ft", Kind::LENGTH, [3_048.0, 1e4], &["feet", "foot", "pie"]),
    unit("inch", Kind::LENGTH, [254.0, 1e4], &["inch", "inches", "pulgada"]),
    unit("nmi", Kind::LENGTH, [1_852.0, 1.0], &["nmi"]),
    unit("s", Kind::TIME, [1.0, 1.0], &["second", "segundo", "sec"]),
    unit("ms", Kind::TIME, [1.0, 1e3], &["millisecond", "milisegundo"]),
    unit("µs", Kind::TIME, [1.0, 1e6], &["microsecond"]).or(&["μs"]),
    unit("min", Kind::TIME, [60.0, 1.0], &["minute", "minuto"]).or(&["mins"]),
    unit("h", Kind::TIME, [3_600.0, 1.0], &["hour", "hora", "hr"]),
    unit("day", Kind::TIME, [86_400.0, 1.0], &["day", "día"]),
    unit("px", Kind::PIXELS, [1.0, 1.0], &["pixel", "píxel", "píxeles"]),
    unit("mph", Kind::SPEED, [1_609_344.0, 3.6e6], &["mph"]),
    unit("knots", Kind::SPEED, [1_852.0, 3_600.0], &["knot", "nudo"]).or(&["kt", "kts"]),
    unit("N", Kind::FORCE, [1.0, 1.0], &["newton"]),
    unit("mN", Kind::FORCE, [1.0, 1e3], &["millinewton"]),
    unit("kN", Kind::FORCE, [1e3, 1.0], &["kilonewton"]).or(&["KN"]),
    unit("MN", Kind::FORCE, [1e6, 1.0], &["meganewton"]),
    unit("J", Kind::ENERGY, [1.0, 1.0], &["joule", "julio"]),
    unit("mJ", Kind::ENERGY, [1.0, 1e3], &["millijoule"]),
    unit("kJ", Kind::ENERGY, [1e3, 1.0], &["kilojoule", "kilojulio"]).or(&["KJ"]),
    unit("MJ", Kind::ENERGY, [1e6, 1.0], &["megajoule"]),
    unit("GJ", Kind::ENERGY, [1e9, 1.0], &["gigajoule"]),
    unit("kWh", Kind::ENERGY, [3.6e6, 1.0], &["kwh"]),
    unit("W", Kind::POWER, [1.0, 1.0], &["watt", "vatio"]),
    unit("mW", Kind::POWER, [1.0, 1e3], &["milliwatt"]),
    unit("kW", Kind::POWER, [1e3, 1.0], &["kilowatt", "kilovatio"]).or(&["KW"]),
    unit("MW", Kind::POWER, [1e6, 1.0], &["megawatt"]),
    unit("GW", Kind::POWER, [1e9, 1.0], &["gigawatt"]),
    unit("Pa", Kind::PRESSURE, [1.0, 1.0], &["pascal"]),
    unit("kPa", Kind::PRESSURE, [1e3, 1.0], &["kilopascal"]),
    unit("MPa", Kind::PRESSURE, [1e6, 1.0], &["megapascal"]),
    // This is only ever the first part of a unit such as rad/s. An angle has a type of its own.
    unit("rad", Kind::NONE, [1.0, 1.0], &["radian", "radián", "radianes"]),
];

/// The speeds that have names, as a length over an hour.
pub(super) const LENGTHS_IN_AN_HOUR: [(&str, &str); 2] = [("mph", "mi"), ("knots", "nmi")];

/// Symbols that books run together, and whether they do so only before a negative power, as in `ms⁻¹`.
#[rustfmt::skip]
const RUN_TOGETHER: &[(&str, &[&str], bool)] = &[
    ("ms", &["m", "s"], true), ("cms", &["cm", "s"], true), ("kms", &["km", "s"], true), ("kmh", &["km", "h"], true),
    ("kgms", &["kg", "m", "s"], true), ("Nkg", &["N", "kg"], true), ("Js", &["J", "s"], true), ("fts", &["ft", "s"], true),
    ("gcm", &["g", "cm"], true), ("rads", &["rad", "s"], true),
    ("kgm", &["kg", "m"], false), ("Nm", &["N", "m"], false), ("kNm", &["kN", "m"], false), ("Ns", &["N", "s"], false),
];

/// The unit that a word is a symbol or a name of.
pub fn named_unit(word: &str) -> Option<&'static NamedUnit> {
    let by_symbol = NAMED_UNITS.iter().find(|unit| unit.symbol == word || unit.other_symbols.contains(&word));
    by_symbol.or_else(|| {
        let word = Some(word).filter(|word| word.len() > 1)?.to_lowercase();
        let is_spelt = |name: &&str| word == *name || word.strip_suffix('s') == Some(name);
        NAMED_UNITS.iter().find(|unit| unit.names.iter().any(is_spelt))
    })
}

/// The units that one word stands for, each with its power, where the word is written to this `power`.
pub fn units_of_word(word: &str, power: i32) -> Option<Vec<(&'static NamedUnit, i32)>> {
    if ["kph", "kmph", "kmh"].contains(&word) && power == 1 {
        return Some(vec![(named_unit("km")?, 1), (named_unit("h")?, -1)]);
    }
    match RUN_TOGETHER.iter().find(|(spelling, _, needs_power)| *spelling == word && (power < 0 || !needs_power)) {
        Some((_, symbols, _)) => {
            let power_at = |index| if index + 1 == symbols.len() { power } else { 1 };
            symbols.iter().enumerate().map(|(index, symbol)| Some((named_unit(symbol)?, power_at(index)))).collect()
        }
        None => Some(vec![(named_unit(word)?, power)]),
    }
}

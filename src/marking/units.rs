//! The ways in which a learner writes a unit after an answer.

/// The spellings of each unit, with its symbol first. A name may also end in `s`.
#[rustfmt::skip]
const UNITS: [&[&str]; 14] = [
    &["m", "metre", "meter", "metro"], &["cm", "centimetre", "centimeter", "centímetro"],
    &["mm", "millimetre", "millimeter", "milímetro"], &["km", "kilometre", "kilometer", "kilómetro"], &["N", "newton"],
    &["s", "second", "segundo", "sec"], &["J", "joule", "julio"], &["kg", "kilogram", "kilogramo"],
    &["px", "pixel", "píxel"], &["rad", "radian", "radián", "radianes"],
    &["m/s", "m s^-1", "ms^-1", "m s⁻¹", "ms⁻¹", "metres per second", "meters per second"],
    &["m/s²", "m/s^2", "m s^-2", "ms^-2", "m s⁻²", "ms⁻²"], &["km/h", "km h^-1", "km h⁻¹", "kph"], &["N m", "Nm", "N·m"],
];

/// The symbol of the unit that a word is a spelling of. Capitals make no difference.
pub fn symbol_of(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let is_spelt = |spelling: &&str| {
        let is_a_plural = spelling.chars().count() > 3 && word.strip_suffix('s') == Some(spelling);
        spelling.to_lowercase() == word || is_a_plural
    };
    UNITS.iter().find(|spellings| spellings.iter().any(is_spelt)).map(|spellings| spellings[0])
}

/// The unit that a question's words name last, as "How many newtons?" does.
pub fn asked_by(words: &str) -> Option<&'static str> {
    words.rsplit(|c: char| !c.is_alphanumeric() && !"/²".contains(c)).find_map(symbol_of)
}

/// An answer without the `unit` that it ends in, in any of that unit's spellings.
pub fn without_unit<'a>(answer: &'a str, unit: &str) -> &'a str {
    let is_the_unit =
        |ending: &str| ending == unit || symbol_of(ending).is_some_and(|symbol| Some(symbol) == symbol_of(unit));
    // A unit starts after a digit, a space or a bracket, so the `m` of `cm` is not taken for metres.
    let mut starts =
        answer.char_indices().filter(|(_, c)| !c.is_ascii_alphabetic() && *c != '/').map(|(at, c)| at + c.len_utf8());
    starts.find(|&start| is_the_unit(&answer[start..])).map_or(answer, |start| answer[..start].trim_end())
}

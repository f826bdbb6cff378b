//! How a quantity's name is written and coloured, in formulas and in a teacher's own TeX.

use super::model::{Quantity, Scene, Source};
use crate::expr::{Symbols, Type, name_tex};
use crate::figure::Ink;

/// A name with one capital is a place, rather than a move.
pub fn is_point(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.chars().filter(|c| c.is_uppercase()).count() == 1
}

impl Symbols for Scene {
    fn symbol(&self, name: &str) -> String {
        self.quantity(name).map_or_else(|| name_tex(name), Quantity::symbol)
    }

    fn tint(&self, name: &str, tex: String) -> String {
        if self.by_name.contains_key(name) { self.ink(name).tint(&tex) } else { tex }
    }
}

impl Quantity {
    /// A vector of one letter gets an arrow, a unit vector a hat, and `AB` an arrow over both.
    pub fn symbol(&self) -> String {
        if let Some(tex) = self.label.as_ref().and_then(|label| label.as_symbol()) {
            return tex;
        }
        let tex = name_tex(&self.name);
        if self.ty != Type::VECTOR || self.point {
            return tex;
        }
        if self.name.len() == 2 && self.name.bytes().all(|b| b.is_ascii_uppercase()) {
            return format!(r"\overrightarrow{{{}}}", self.name);
        }
        let unit = matches!(&self.source, Source::Formula(formula) if formula.calls("unit"));
        match tex.strip_suffix(r"_{\text{hat}}") {
            _ if tex.starts_with(r"\text") => tex,
            Some(letter) => format!(r"\hat {letter}"),
            None => format!(r"\{} {tex}", if unit { "hat" } else { "vec" }),
        }
    }
}

impl Scene {
    pub fn ink(&self, name: &str) -> Ink {
        self.by_name.get(name).map_or_else(Ink::default, |&index| self.ink_of(index))
    }

    fn ink_of(&self, index: usize) -> Ink {
        Ink {
            hue: self.quantities[index].hue.unwrap_or_default(),
            quantity: u16::try_from(self.first_quantity + index).ok(),
        }
    }

    /// Fills in [`Self::by_symbol`], once every quantity's look is settled.
    pub fn index_symbols(&mut self) {
        for (index, quantity) in self.quantities.iter().enumerate() {
            self.by_symbol.entry(spelling(&quantity.symbol())).or_insert(index);
        }
        for (index, quantity) in self.quantities.iter().enumerate().filter(|(_, q)| q.ty == Type::VECTOR) {
            for axis in ["x", "y"] {
                self.by_symbol.entry(format!("{}_{axis}", quantity.name)).or_insert(index);
            }
        }
    }

    /// `tex` with every symbol of a quantity that exists by this step in its colour.
    pub fn colour(&self, tex: &str, step: usize) -> String {
        let mut coloured = String::new();
        let mut rest = tex;
        while !rest.is_empty() {
            let base = atom(rest);
            let whole = rest[base..].strip_prefix('_').map_or(base, |below| base + 1 + argument(below));
            let known = |length: usize| {
                let &index = self.by_symbol.get(&spelling(&rest[..length]))?;
                self.quantities[index].visibility.at(step).map(|_| (length, self.ink_of(index)))
            };
            let length = match known(whole).or_else(|| known(base)) {
                Some((length, ink)) => {
                    coloured += &ink.tint(&rest[..length]);
                    length
                }
                None => {
                    coloured += &rest[..base];
                    base
                }
            };
            rest = &rest[length..];
        }
        coloured
    }
}

/// TeX without the spaces and braces that make no difference to a symbol.
fn spelling(tex: &str) -> String {
    tex.chars().filter(|c| !matches!(c, ' ' | '{' | '}')).collect()
}

/// The length of the first character or command, with the argument that belongs to an accent,
/// a subscript or a word.
fn atom(tex: &str) -> usize {
    #[rustfmt::skip]
    const WITH_ARGUMENT: &[&str] = &[
        "_", r"\vec", r"\hat", r"\bar", r"\overrightarrow", r"\overline", r"\begin", r"\end", r"\color",
        r"\operatorname", r"\hspace", r"\kern",
    ];
    let length = token(tex);
    let head = &tex[..length];
    let arguments = match head {
        r"\fcolorbox" => 3,
        r"\colorbox" => 2,
        _ => usize::from(WITH_ARGUMENT.contains(&head) || head.starts_with(r"\text") || head.starts_with(r"\math")),
    };
    (0..arguments).fold(length, |length, _| length + argument(&tex[length..]))
}

fn token(tex: &str) -> usize {
    let first = |text: &str| text.chars().next().map_or(0, char::len_utf8);
    match tex.strip_prefix('\\') {
        Some(name) => 1 + name.bytes().take_while(u8::is_ascii_alphabetic).count().max(first(name)),
        None => first(tex),
    }
}

/// The length of one token or one group in braces, with any spaces before it.
fn argument(tex: &str) -> usize {
    let mut length = tex.len() - tex.trim_start().len();
    let mut open = 0_usize;
    while length < tex.len() {
        let next = token(&tex[length..]);
        match &tex[length..length + next] {
            "{" => open += 1,
            "}" => open = open.saturating_sub(1),
            _ => {}
        }
        length += next;
        if open == 0 {
            break;
        }
    }
    length
}

//! How a variable's name is written and coloured, in formulas and in a teacher's own TeX.

use crate::expr::{Symbols, name_tex};
use crate::lesson::live_text::{LiveText, Part};
use crate::lesson::model::{Scene, ValueSource, Variable};
use crate::text::tex::Scanner;
use crate::text::{Ink, VariableId};

/// A name with one capital is a place, rather than a move.
pub fn is_point(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.chars().filter(|c| c.is_uppercase()).count() == 1
}

impl Symbols for Scene {
    fn is_point(&self, name: &str) -> bool {
        self.variable(name).map_or_else(|| is_point(name), |variable| variable.point)
    }

    fn symbol(&self, name: &str) -> String {
        self.variable(name).map_or_else(|| name_tex(name), Variable::symbol)
    }

    fn in_ink(&self, name: &str, tex: String) -> String {
        if self.by_name.contains_key(name) { self.ink(name).apply_to(&tex) } else { tex }
    }
}

impl Variable {
    /// What a sentence calls the variable: its label, a name that is a word, or else its symbol.
    pub fn name_in_prose(&self) -> LiveText {
        match &self.label {
            Some(label) if label.as_symbol().is_some() => label.clone(),
            _ if self.symbol().starts_with(r"\text") => LiveText::words(&self.name.replace('_', " ")),
            _ => LiveText(vec![Part::Symbol(self.name.clone())]),
        }
    }

    /// A vector of one letter gets an arrow, a unit vector a hat, and `AB` an arrow over both.
    pub fn symbol(&self) -> String {
        if let Some(tex) = self.label.as_ref().and_then(|label| label.as_symbol()) {
            return tex;
        }
        let tex = name_tex(&self.name);
        if !self.ty.is_vector() || self.point {
            return tex;
        }
        if self.name.len() == 2 && self.name.bytes().all(|b| b.is_ascii_uppercase()) {
            return format!(r"\overrightarrow{{{}}}", self.name);
        }
        let unit = matches!(&self.source, ValueSource::Formula(formula) if formula.calls("unit"));
        match tex.strip_suffix(r"_{\text{hat}}") {
            _ if tex.starts_with(r"\text") => tex,
            _ if let Some(changed) = tex.strip_prefix(r"\Delta ") => format!(r"\Delta\vec {changed}"),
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
            hue: self.variables[index].hue.unwrap_or_default(),
            variable: Some(if self.explains_an_impact { VariableId::Impact(index) } else { VariableId::Figure(index) }),
        }
    }

    /// Fills in [`Self::by_symbol`], once every variable's look is settled.
    pub fn index_symbols(&mut self) {
        for (index, variable) in self.variables.iter().enumerate() {
            self.by_symbol.entry(spelling(&variable.symbol())).or_insert(index);
        }
        for (index, variable) in self.variables.iter().enumerate().filter(|(_, q)| q.ty.is_vector()) {
            for axis in ["x", "y", "z"] {
                self.by_symbol.entry(format!("{}_{axis}", variable.name)).or_insert(index);
            }
        }
    }

    /// `tex` with every symbol of a variable that exists by this step in its colour.
    pub fn colour(&self, tex: &str, stage: usize) -> String {
        let coloured = |(piece, index): (&str, Option<usize>)| match index {
            Some(index) => self.ink_of(index).apply_to(piece),
            None => piece.into(),
        };
        self.split_at_symbols(tex, stage).into_iter().map(coloured).collect()
    }

    /// Cuts `tex` into pieces. One that is the symbol of a variable that the stage knows comes with that one's index.
    pub(super) fn split_at_symbols<'a>(&self, tex: &'a str, stage: usize) -> Vec<(&'a str, Option<usize>)> {
        let mut pieces = Vec::new();
        let mut scanner = Scanner::new(tex);
        while scanner.peek().is_some() {
            let start = scanner.position();
            skip_symbol(&mut scanner);
            // The symbol may be a variable's together with its subscript, or else without it.
            let mut with_subscript = scanner.clone();
            if with_subscript.eat("_") {
                with_subscript.argument();
            }
            if self.index_of_symbol(with_subscript.since(start), stage).is_some() {
                scanner = with_subscript;
            }
            pieces.push((scanner.since(start), self.index_of_symbol(scanner.since(start), stage)));
        }
        pieces
    }

    fn index_of_symbol(&self, symbol: &str, stage: usize) -> Option<usize> {
        let &index = self.by_symbol.get(&spelling(symbol))?;
        self.variables[index].visibility.at(stage).map(|_| index)
    }
}

/// TeX without the spaces and braces that make no difference to a symbol.
fn spelling(tex: &str) -> String {
    tex.chars().filter(|c| !matches!(c, ' ' | '{' | '}')).collect()
}

/// Reads one character or command, with the argument that belongs to an accent, a subscript or a word.
fn skip_symbol(scanner: &mut Scanner<'_>) {
    #[rustfmt::skip]
    const WITH_ARGUMENT: &[&str] = &[
        "_", r"\vec", r"\hat", r"\bar", r"\overrightarrow", r"\overline", r"\begin", r"\end", r"\color",
        r"\operatorname", r"\hspace", r"\kern",
    ];
    let arguments = match scanner.next().unwrap_or_default() {
        r"\fcolorbox" => 3,
        r"\colorbox" => 2,
        // The second gives the alignment of its columns.
        r"\begin" if scanner.clone().argument() == "array" => 2,
        token if WITH_ARGUMENT.contains(&token) || token.starts_with(r"\text") || token.starts_with(r"\math") => 1,
        _ => 0,
    };
    for _ in 0..arguments {
        scanner.argument();
    }
}

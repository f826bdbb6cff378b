//! Words and maths, ready to typeset.

use std::fmt;

use super::plain_maths;

/// A line or paragraph, which may break at any space in its words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Run>);

#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Words(String, Face),
    Maths(Maths),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Face {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub link: bool,
    /// Which of the paragraph's addresses a link leads to.
    pub address_index: u16,
    pub struck_out: bool,
}

/// Some TeX, which is never broken across lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Maths {
    pub tex: String,
    /// The TeX with wide stand-ins for its live numbers. Lines are broken by that width, so they hold still.
    pub room: Option<String>,
}

impl Maths {
    pub fn new(tex: String, room: String) -> Self {
        Self { room: (room != tex).then_some(room), tex }
    }
}

impl Text {
    pub fn words(words: impl Into<String>) -> Self {
        Self(vec![Run::Words(words.into(), Face::default())])
    }

    pub fn bold(words: impl Into<String>) -> Self {
        Self(vec![Run::Words(words.into(), Face { bold: true, ..Face::default() })])
    }

    pub fn maths(tex: impl Into<String>) -> Self {
        Self(vec![Run::Maths(Maths { tex: tex.into(), room: None })])
    }

    pub fn emboldened(mut self) -> Self {
        for run in &mut self.0 {
            if let Run::Words(_, face) = run {
                face.bold = true;
            }
        }
        self
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

/// The text for a terminal or a screen reader.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|run| match run {
            Run::Words(words, _) => f.write_str(words),
            Run::Maths(formula) => f.write_str(&plain_maths(&formula.tex)),
        })
    }
}

/// One calculation: a row of equal things, such as `r = formula = numbers = result`.
#[derive(Clone, Debug)]
pub struct Working {
    pub forms: Vec<WrittenForm>,
    /// A verdict, or the reason why there is no result.
    pub note: Option<Text>,
    /// The calculation as text that the calculator reads.
    pub plain: String,
}

impl Working {
    /// The TeX of each form, with the sign that joins it to the one before.
    pub fn tex(&self) -> Vec<String> {
        let tex_of = |(index, form): (usize, &WrittenForm)| {
            let sign = match (index, form.is_equal) {
                (0, _) => "",
                (_, true) => "{}=",
                (_, false) => r"{}\approx ",
            };
            form.terms.iter().fold(sign.to_owned(), |tex, term| tex + &term.tex)
        };
        self.forms.iter().enumerate().map(tex_of).collect()
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain)?;
        self.note.iter().try_for_each(|note| write!(f, "  {note}"))
    }
}

#[derive(Clone, Debug)]
pub struct WrittenForm {
    /// Whether this form is joined to the one before by `=` rather than `≈`.
    pub is_equal: bool,
    /// Whether this form holds numbers, rather than symbols.
    pub live: bool,
    /// A line may break between terms.
    pub terms: Vec<Maths>,
}

//! Fills in the live values of an author's text.

use super::hidden::{COVER, HiddenAnswers};
use crate::expr::VectorForm;
use crate::expr::{Each, Env, Expr, Notation, Outcome, Symbols, Tex, Undefined, Value, unit_tex};
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::lesson::mark_rule::ColourRule;
use crate::lesson::model::Scene;
use crate::lesson::model::ValueSource;
use crate::locale::Message;
use crate::syntax::parse_unit;
use crate::text::tex::{PART_OF_A_COMPARISON, equals_signs, escape};
use crate::text::{Hue, Ink, Maths, Run, Text};
use crate::units::Unit;

/// Live numbers are given as much room as this takes.
const WIDE_NUMBER: &str = "8.88";
const WIDE_AND_TALL_NUMBER: &str = r"8.88\vphantom{\sqrt{8}/}";
const WIDE_IN_PROSE: &str = "-8.88";
const WIDE_INPUT: &str = "-8.8";
/// A vector's components are seldom all at their widest, so each is given less room than a number.
const WIDE_COMPONENT: &str = "8.88";
const WIDE_COMPONENT_OF_INPUT: &str = "-8";

/// A letter counts as this many operations, for what it will take to set and draw.
pub const LETTER: usize = 10;

/// Writes the text of one step.
#[derive(Clone, Copy)]
pub struct StepWriter<'a> {
    pub scene: &'a Scene,
    /// The stage's place among all those of the lesson.
    pub stage: usize,
    pub notation: Notation,
    /// The step is added to another, which does not know its names.
    pub is_impact: bool,
    /// What may not be shown, while answers are hidden.
    pub hidden: Option<&'a HiddenAnswers>,
    /// Whether the label of the mark that is being written leaves out its size.
    pub hides_sizes: bool,
    /// The `each` clause of the statement that is being written.
    pub each: Option<&'a Each>,
}

impl<'a> StepWriter<'a> {
    /// Writes a step with nothing hidden.
    pub fn new(scene: &'a Scene, stage: usize, notation: Notation) -> Self {
        Self { scene, stage, notation, is_impact: false, hidden: None, hides_sizes: false, each: None }
    }

    /// Whether a value would give away an answer that is hidden.
    pub fn covers(self, expr: &Expr) -> bool {
        self.hidden.is_some_and(|hidden| hidden.covers_value(expr, self.each))
    }

    /// Whether a text has a hidden answer typed out in it.
    pub fn states_an_answer(self, text: &LiveText) -> bool {
        self.hidden.is_some_and(|hidden| hidden.stated.are_in(text))
    }

    /// The author's own words or TeX, with a `cover` over each hidden answer that is typed out there.
    fn as_typed(self, words: &str, cover: &str) -> String {
        self.hidden.map_or_else(|| words.into(), |hidden| hidden.stated.covered(words, cover))
    }

    /// A mark's or a working's colour. One that a hidden answer would choose is grey.
    pub fn colour_rule(self, colour_rule: &ColourRule, env: &mut Env) -> Outcome<Ink> {
        match colour_rule {
            ColourRule::Hue(hue) => Ok((*hue).into()),
            ColourRule::Like(name) => Ok(self.scene.ink(name)),
            ColourRule::Chosen(expr) if self.covers(expr) => Ok(Hue::Grey.into()),
            ColourRule::Chosen(expr) => match env.eval(expr)? {
                Value::Word(word) => Ok(word.parse::<Hue>().map_err(|_| Message::NotAColour)?.into()),
                _ => Ok(Ink::default()),
            },
        }
    }

    pub fn tex(self, is_working: bool) -> Tex<'a> {
        Tex { symbols: self.scene, notation: self.notation, is_working, placeholder: None }
    }

    /// An expression's terms, each with the room that it may need.
    pub fn terms(self, expr: &Expr, may_have_roots: bool) -> Vec<Maths> {
        let tex = self.tex(true);
        let placeholder = if may_have_roots { WIDE_AND_TALL_NUMBER } else { WIDE_NUMBER };
        let room = Tex { placeholder: Some(placeholder), ..tex }.terms(expr);
        tex.terms(expr).into_iter().zip(room).map(|(tex, room)| Maths::new(tex, room)).collect()
    }

    pub fn symbol(self, name: &str) -> Text {
        Text::maths(self.scene.in_ink(name, self.scene.symbol(name)))
    }

    /// A reason, with the names that it quotes written as their symbols.
    pub fn reason(self, why: &Undefined) -> Text {
        let clause = why.reason(self.notation.locale);
        let parts = clause.split('`').enumerate();
        parts.fold(Text::default(), |text, (i, part)| {
            text.then(if i % 2 == 1 { self.symbol(part) } else { Text::words(part) })
        })
    }

    /// The text, with the reason in place of any value that does not exist.
    pub fn write(self, live_text: &LiveText, env: &mut Env) -> Text {
        let mut text = Text::default();
        for (index, part) in live_text.0.iter().enumerate() {
            if let Err(why) = self.add(part, live_text.0.get(index + 1), &mut text, env) {
                text = text
                    .then(Text::words(format!("{} (", self.notation.locale.say(Message::Undefined))))
                    .then(self.reason(&why))
                    .then(Text::words(")"));
            }
        }
        // The author's own words still show when a formula has used up the count of operations.
        let _ = env.spend(letters(&text) * LETTER);
        text
    }

    /// The text, if every value in it exists.
    pub fn write_whole(self, live_text: &LiveText, env: &mut Env) -> Outcome<Text> {
        let mut text = Text::default();
        for (index, part) in live_text.0.iter().enumerate() {
            self.add(part, live_text.0.get(index + 1), &mut text, env)?;
        }
        env.spend(letters(&text) * LETTER)?;
        Ok(text)
    }

    /// The text as one piece of TeX.
    pub fn write_tex(self, live_text: &LiveText, env: &mut Env) -> String {
        let tex = |run| match run {
            Run::Words(words, _) if words.trim().is_empty() => String::new(),
            Run::Words(words, _) => format!(r"\text{{{}}}", escape(&words)),
            Run::Maths(formula) => formula.tex,
        };
        self.write(live_text, env).0.into_iter().map(tex).collect::<String>().replace(" }=", "}=")
    }

    /// Adds one part to the end of `text`.
    fn add(self, part: &Part, next: Option<&Part>, text: &mut Text, env: &mut Env) -> Outcome<()> {
        match part {
            Part::Words(words, face) => text.0.push(Run::Words(self.as_typed(words, "?"), *face)),
            Part::Symbol(name) => text.0.extend(self.symbol(name).0),
            Part::Maths(pieces) => text.0.push(Run::Maths(self.maths(pieces, env)?)),
            Part::Live(expr, _) if self.covers(expr) => text.0.extend(Text::maths(COVER).0),
            Part::Live(expr, face) => {
                if let Value::Word(word) = env.eval(expr)? {
                    env.spend(word.len())?;
                    text.0.push(Run::Words(self.notation.locale.word(&word), *face));
                    return Ok(());
                }
                let bare = has_its_unit_written(expr, next).then(|| expr.clone().having_unit(Unit::PLAIN));
                let expr = bare.as_ref().unwrap_or(expr);
                let (mut formula, rounded) = self.live(expr, env)?;
                if self.is_a_bare_sum(expr) && is_beside_an_operator(text, next) {
                    put_in_brackets(&mut formula);
                }
                if !has_relation_at_end(text, rounded) {
                    let about = |tex: &str| format!(r"{{\approx}}\,{tex}");
                    formula.room = formula.room.as_deref().map(about);
                    if rounded {
                        formula.tex = about(&formula.tex);
                    }
                }
                text.0.push(Run::Maths(formula));
            }
        }
        Ok(())
    }

    /// A typed `=` becomes `≈` if there is a rounded value between it and the `=` on either side.
    fn maths(self, pieces: &[Piece], env: &mut Env) -> Outcome<Maths> {
        let (mut tex, mut room) = (String::new(), String::new());
        let mut rounded_before = false;
        for (index, piece) in pieces.iter().enumerate() {
            match piece {
                Piece::Tex(written) => {
                    let mut written = self.scene.colour(&self.as_typed(written, &format!("{{{COVER}}}")), self.stage);
                    if rounded_before && let Some(&at) = equals_signs(&written).first() {
                        written.replace_range(at..=at, r"\approx ");
                        rounded_before = false;
                    }
                    tex += &written;
                    room += &written;
                }
                Piece::Live(expr) => {
                    let (mut formula, rounded) = self.live(expr, env)?;
                    if self.is_a_bare_sum(expr) && !stands_alone(&tex, pieces.get(index + 1)) {
                        put_in_brackets(&mut formula);
                    }
                    let relation = equals_signs(&tex).pop().filter(|&at| !tex[at..].contains(r"\approx"));
                    if rounded && let Some(at) = relation {
                        tex.replace_range(at..=at, r"\approx ");
                    }
                    rounded_before |= rounded;
                    tex += &formula.tex;
                    room += formula.room.as_ref().unwrap_or(&formula.tex);
                }
            }
        }
        Ok(Maths::new(tex, room))
    }

    /// A value as TeX, and whether it was rounded.
    fn live(self, expr: &Expr, env: &mut Env) -> Outcome<(Maths, bool)> {
        if self.covers(expr) {
            return Ok((Maths { tex: COVER.into(), room: None }, false));
        }
        let value = env.eval(expr)?;
        if let Value::Word(word) = &value
            && word.len() == 1
            && word.bytes().all(|b| b.is_ascii_alphabetic())
        {
            return Ok((Maths { tex: format!("{{{word}}}"), room: None }, false));
        }
        // Each item of a list takes several letters.
        env.spend(value.inner_values() * 4 * LETTER)?;
        let whole = expr.whole();
        let input = whole.name().is_some_and(|name| env.is_input(name));
        let literal = if self.is_bearing(expr) {
            self.notation.bearing_literal(&value)
        } else {
            self.notation.literal(&value, input || expr.is_literal())
        };
        let literal = literal.ok_or(Message::BallHasNoText)?;
        let rounded = literal.is_rounded();
        let given = Expr::given(whole.name(), literal);
        let placeholder = self.scene.varies(expr).then_some(match (input, expr.ty.is_vector()) {
            (true, true) => WIDE_COMPONENT_OF_INPUT,
            (true, false) => WIDE_INPUT,
            (false, true) => WIDE_COMPONENT,
            (false, false) => WIDE_IN_PROSE,
        });
        let room = Tex { placeholder, ..self.tex(false) };
        let formula = Maths::new(self.tex(false).of(&given), room.of(&given));
        Ok((self.with_unit(formula, expr), rounded))
    }

    /// Whether a value is a bearing, and so is written with three digits.
    pub fn is_bearing(self, expr: &Expr) -> bool {
        let source = expr.name().and_then(|name| Some(&self.scene.variable(name)?.source));
        expr.calls("bearing") || matches!(source, Some(ValueSource::Formula(formula)) if formula.calls("bearing"))
    }

    /// Whether a value is written as a sum, as 3i + 4j is.
    fn is_a_sum(self, expr: &Expr) -> bool {
        let is_point = expr.name().is_some_and(|name| self.scene.is_point(name));
        expr.ty.is_vector() && self.notation.vectors == VectorForm::BaseVectors && !is_point
    }

    /// One with a unit has brackets already.
    fn is_a_bare_sum(self, expr: &Expr) -> bool {
        self.is_a_sum(expr) && !expr.unit.is_shown()
    }

    /// The value of an expression, followed by its unit if it has one.
    pub fn with_unit(self, mut value: Maths, expr: &Expr) -> Maths {
        if !expr.unit.is_shown() {
            return value;
        }
        let is_a_sum = self.is_a_sum(expr);
        for tex in [&mut value.tex].into_iter().chain(&mut value.room) {
            let value = if is_a_sum { format!("({tex})") } else { tex.clone() };
            *tex = format!(r"{value}\,{}", unit_tex(&expr.unit));
        }
        value
    }
}

/// Whether the author has written a value's unit `after` it, as in `{{2 * L}} m`. A typed unit must be that very one.
fn has_its_unit_written(value: &Expr, after: Option<&Part>) -> bool {
    let (true, Some(Part::Words(words, _))) = (value.unit.is_shown(), after) else { return false };
    let word =
        words.split_whitespace().next().unwrap_or_default().trim_end_matches(['.', ',', ';', ':', '?', '!', ')']);
    let is_its_own = |unit: Unit| unit == value.unit || (value.unit.is_real() && !value.unit.is_typed());
    word == value.unit.to_string() || parse_unit(word).is_some_and(is_its_own)
}

fn put_in_brackets(formula: &mut Maths) {
    for tex in [&mut formula.tex].into_iter().chain(&mut formula.room) {
        *tex = format!("({tex})");
    }
}

/// Whether a value in prose has a factor or an operator next to it.
fn is_beside_an_operator(before: &Text, after: Option<&Part>) -> bool {
    const OPERATORS: [char; 8] = ['+', '-', '−', '*', '·', '×', '/', '÷'];
    let follows_one = matches!(before.0.last(), Some(Run::Words(words, _)) if words.ends_with(char::is_alphanumeric) || words.trim_end().ends_with(OPERATORS));
    follows_one || matches!(after, Some(Part::Words(words, _)) if words.trim_start().starts_with(OPERATORS))
}

/// Whether a value is a whole side of an equation, and so needs no brackets, with this TeX `before` it.
fn stands_alone(before: &str, after: Option<&Piece>) -> bool {
    const SEPARATORS: [&str; 8] = ["=", r"\approx", "&", r"\\", r"\quad", r"\qquad", ",", ";"];
    let before = before.trim_end();
    // `\,` and `\;` are thin spaces, as between the factors of a product.
    let ends_in_a_space = before.ends_with(r"\,") || before.ends_with(r"\;");
    let starts_a_side = before.is_empty() || (!ends_in_a_space && SEPARATORS.iter().any(|end| before.ends_with(end)));
    let ends_a_side = match after {
        None => true,
        Some(Piece::Tex(after)) => {
            let after = after.trim_start().trim_end_matches('.');
            after.is_empty() || SEPARATORS.iter().any(|start| after.starts_with(start))
        }
        Some(Piece::Live(_)) => false,
    };
    starts_a_side && ends_a_side
}

fn letters(text: &Text) -> usize {
    let length = |run: &Run| match run {
        Run::Words(words, _) => words.len(),
        Run::Maths(formula) => formula.tex.len(),
    };
    text.0.iter().map(length).sum()
}

/// Whether a text ends in `=` or `≈`, so that the value after it needs no `≈` of its own.
/// If that value is `rounded`, the `=` becomes `≈`.
fn has_relation_at_end(text: &mut Text, rounded: bool) -> bool {
    let is_blank = |run: &Run| matches!(run, Run::Words(words, _) if words.trim().is_empty());
    let (written, about) = match text.0.iter_mut().rfind(|run| !is_blank(run)) {
        Some(Run::Words(words, _)) => (words, "≈"),
        Some(Run::Maths(formula)) => (&mut formula.tex, r"\approx "),
        None => return false,
    };
    let trimmed = written.trim_end();
    if trimmed.ends_with('≈') || trimmed.ends_with(r"\approx") {
        return true;
    }
    let Some(before) = trimmed.strip_suffix('=').filter(|before| !before.ends_with(PART_OF_A_COMPARISON)) else {
        return false;
    };
    if rounded {
        let at = before.len();
        written.replace_range(at..=at, about);
    }
    true
}

//! Words and formulas as LaTeX that pdfLaTeX is sure to set. Whatever is not listed here is refused, and is then drawn.

use crate::text::tex::{Scanner, escape, replace_inks};
use crate::text::{Hue, parse_tex};

/// The commands that LaTeX has with amsmath and amssymb, and that mean the same there as in a lesson.
const COMMANDS: &str = r"
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau upsilon
    phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega imath jmath ell infty partial nabla
    sin cos tan sec csc cot arcsin arccos arctan sinh cosh tanh ln log exp min max det lim bmod pmod
    vec hat bar dot ddot tilde widehat widetilde overrightarrow overleftrightarrow overline underline underbrace overbrace
    frac tfrac dfrac binom sqrt sum prod int boxed overset underset phantom vphantom hphantom operatorname
    mathrm mathbf mathit mathsf mathtt mathcal mathbb boldsymbol displaystyle textstyle scriptstyle
    left right big Big bigl bigr Bigl Bigr lvert rvert lVert rVert langle rangle lfloor rfloor lceil rceil mid
    cdot times div pm mp circ ast star bullet odot otimes oplus cup cap wedge vee neg prime
    approx ne neq le leq ge geq equiv sim simeq cong propto perp parallel in notin subset subseteq not
    to rightarrow leftarrow leftrightarrow uparrow downarrow Rightarrow Leftarrow Leftrightarrow implies iff mapsto
    angle measuredangle triangle square therefore because forall exists emptyset checkmark
    ldots cdots vdots ddots dots quad qquad hline , ; : ! | { } % & # _ $";
const ENVIRONMENTS: [&str; 9] =
    ["pmatrix", "bmatrix", "vmatrix", "Bmatrix", "matrix", "cases", "aligned", "gathered", "array"];
/// The commands whose argument is words.
const TEXT_COMMANDS: [&str; 5] = [r"\text", r"\textbf", r"\textit", r"\textrm", r"\texttt"];
const COLOURS: [&str; 8] = ["black", "gray", "blue", "purple", "green", "orange", "red", "teal"];
/// The letters and marks that pdfLaTeX's first font has.
const LETTERS: &str = "áéíóúüñàèìòùâêîôûäëïöçßãõåæøœÁÉÍÓÚÜÑÀÈÇÄÖÅÆØ¿¡“”‘’–—…";
/// Each sign is followed by the maths that sets it.
const SIGNS: &str = r"
    < < > > | | − - ° {}^\circ × \times · \cdot ⋅ \cdot ÷ \div ± \pm ≈ \approx ≠ \ne ≤ \le ≥ \ge → \to ← \leftarrow ∞ \infty
    √ \surd ∠ \angle ⊥ \perp ∥ \parallel ‖ \| ⟨ \langle ⟩ \rangle • \bullet ✓ \checkmark ′ ' ² {}^2 ³ {}^3 ¹ {}^1 ⁻ {}^-
    ½ \frac12 ⅓ \frac13 ⅔ \frac23 ¼ \frac14 ¾ \frac34 ∴ \therefore ⇒ \Rightarrow ∈ \in △ \triangle
    α \alpha β \beta γ \gamma δ \delta ε \varepsilon θ \theta λ \lambda μ \mu µ \mu π \pi ρ \rho σ \sigma τ \tau φ \varphi
    ω \omega Δ \Delta Σ \Sigma Ω \Omega";

fn sign(character: char) -> Option<&'static str> {
    let mut words = SIGNS.split_whitespace();
    std::iter::from_fn(|| words.next().zip(words.next()))
        .find(|(sign, _)| sign.chars().eq([character]))
        .map(|(_, maths)| maths)
}

/// The LaTeX for one character of some words.
fn letter(character: char) -> Option<String> {
    match character {
        _ if let Some(maths) = sign(character) => Some(format!("${maths}$")),
        '"' => Some("''".into()),
        // The braces keep it from joining the next, as `--` and `` !` `` would.
        '-' | '`' => Some(format!("{character}{{}}")),
        // In Spanish babel, `~n` is a letter.
        '\u{a0}' => Some("~{}".into()),
        ' '..='~' => Some(escape(character.encode_utf8(&mut [0; 4]))),
        _ => LETTERS.contains(character).then(|| character.into()),
    }
}

/// Words that stay words.
pub fn words(words: &str) -> Option<String> {
    words.chars().map(letter).collect()
}

/// Words that are not typeset, and so may have any character.
pub fn description(words: &str) -> String {
    escape(&words.replace(char::is_control, " "))
}

/// A formula with no dollars round it. `colour_of` names the colour of a hue, unless the text is in that already.
pub fn maths(tex: &str, colour_of: &mut dyn FnMut(Hue) -> Option<String>) -> Option<String> {
    // What a lesson can set has its braces matched, and is not nested deeply.
    parse_tex(&replace_inks(tex, |_| String::new())).ok()?;
    let mut converter = Converter { colour_of, has_rows: tex.contains(r"\begin") };
    let latex = converter.convert(tex, false)?;
    let mut latex = latex.trim();
    while let Some(inside) = whole_group(latex).filter(|inside| !inside.is_empty()) {
        latex = inside.trim();
    }
    Some(if latex.is_empty() {
        "{}".into()
    } else if latex.ends_with('\\') {
        format!("{latex} ")
    } else {
        latex.into()
    })
}

/// What is between the braces, if the TeX is one group.
fn whole_group(tex: &str) -> Option<&str> {
    let mut scanner = Scanner::new(tex);
    let inside = tex.starts_with('{').then(|| scanner.argument())?;
    scanner.peek().is_none().then_some(inside)
}

struct Converter<'a> {
    colour_of: &'a mut dyn FnMut(Hue) -> Option<String>,
    has_rows: bool,
}

impl Converter<'_> {
    fn convert(&mut self, tex: &str, is_words: bool) -> Option<String> {
        let mut latex = String::new();
        let mut scanner = Scanner::new(tex);
        while let Some(token) = scanner.peek() {
            latex += &match token {
                "{" => {
                    let inside = self.convert(scanner.argument(), is_words)?;
                    format!("{{{}}}", whole_group(&inside).unwrap_or(&inside))
                }
                _ => {
                    scanner.next();
                    self.token(token, &mut scanner, is_words)?
                }
            };
        }
        Some(latex)
    }

    /// A token that has just been read, with the arguments that need care.
    fn token(&mut self, token: &str, scanner: &mut Scanner<'_>, is_words: bool) -> Option<String> {
        let character = token.chars().next()?;
        Some(match token {
            r"\ink" => {
                let colour = (self.colour_of)(Hue::from_word(scanner.argument())?);
                scanner.argument();
                let inside = self.convert(scanner.argument(), is_words)?;
                colour.map_or(inside.clone(), |colour| format!(r"\color{{{colour}}}{inside}"))
            }
            r"\color" | r"\textcolor" => {
                format!("{token}{{{}}}", Some(scanner.argument()).filter(|name| COLOURS.contains(name))?)
            }
            r"\begin" | r"\end" => {
                format!("{token}{{{}}}", Some(scanner.argument()).filter(|name| ENVIRONMENTS.contains(name))?)
            }
            _ if TEXT_COMMANDS.contains(&token) => format!("{token}{{{}}}", self.convert(scanner.argument(), true)?),
            r"\textbackslash" | r"\textasciicircum" | r"\textasciitilde" if is_words => token.into(),
            r"\\" if self.has_rows && !is_words => token.into(),
            r"\ " | " " => token.into(),
            // With babel, `~` and `"` would join the next character, and `\%` would fail after a thin space.
            "~" => "~{}".into(),
            "\"" if !is_words => r"\text{''}".into(),
            r"\%" if !is_words => r"\text{\%}".into(),
            "\n" | "\t" => " ".into(),
            _ if character == '\\' => {
                let name = &token[1..];
                let is_known = COMMANDS.split_whitespace().any(|known| known == name);
                (is_known && (!is_words || !name.starts_with(char::is_alphabetic))).then_some(token)?.into()
            }
            // These would start a comment, end the maths, or spell a character in code.
            "%" | "#" | "$" | "}" => return None,
            "^" if scanner.peek() == Some("^") => return None,
            _ if is_words => letter(character)?,
            _ if character.is_ascii_graphic() => token.into(),
            _ if let Some(maths) = sign(character) => format!("{maths} "),
            _ => format!(r"\text{{{}}}", letter(character)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_loses_our_inks_and_keeps_only_what_latex_knows() {
        let latex = |tex: &str| maths(tex, &mut |hue| (hue != Hue::Blue).then(|| hue.to_string()));
        assert_eq!(latex(r"{\ink{blue}{0}{\vec v}}").unwrap(), r"\vec v");
        assert_eq!(latex(r"2{\ink{red}{1}{θ}}\text{ <é}").unwrap(), r"2{\color{red}\theta }\text{ $<$é}");
        for refused in [r"\input{x}", r"\verb|\input|", r"\R", "a % b\nc", r"\text{^^5c}", "中", r"\color{#ff0000}a"] {
            assert_eq!(latex(refused), None, "{refused}");
        }
        assert_eq!(latex(r"a~n \, \%").unwrap(), r"a~{}n \, \text{\%}");
        assert_eq!(words(r#"&%#_\<""#).unwrap(), r"\&\%\#\_\textbackslash{}$<$''");
    }
}

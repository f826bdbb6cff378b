//! Cuts a line of working into its statements, and each statement into its words and the sides of its `=` signs.

/// Words and signs that lead from one statement to the next. A longer one comes before any that it starts with.
#[rustfmt::skip]
const CONNECTIVES: &[&str] = &[
    "∴", "⇒", "⟹", "⇔", "→", "==>", "=>", "->", "therefore", "so that", "so", "thus", "hence", "then", "and", "now", "let",
    "but", "giving", "gives", "which gives", "where", "finally", "i.e.", "por lo tanto", "por tanto", "así que",
    "asi que", "entonces", "luego", "de donde", "es decir", "sea", "pero", "donde",
];

/// Words that start a remark, which runs to the end of the line.
const REMARKS: &[&str] = &["#", "//", "✓", "because", "since", "porque", "ya que", "pues"];

/// Words that start a line which tests the answer, and so does not give it.
const CHECKS: &[&str] = &["check", "comprob", "comprueb"];

/// What is written after a number to say how it was rounded, without spaces and full stops.
const PRECISIONS: &[&str] = &["dp", "sf", "sigfig", "decimal", "significant", "cifras", "cs"];

/// Some sides that are said to be equal, such as `so d = v·n = −1.4`.
#[derive(Debug, Default)]
pub struct Statement<'a> {
    pub words_before: &'a str,
    pub sides: Vec<Side<'a>>,
    pub words_after: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub struct Side<'a> {
    /// The sign before this side. A first side has one only if it goes on from the statement before.
    pub sign: Option<Sign>,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Equal,
    Approximate,
}

/// Whether a line says that it tests the answer.
pub fn is_a_check(line: &str) -> bool {
    let line = line.to_lowercase();
    CHECKS.iter().any(|word| line.contains(word))
}

pub fn statements(line: &str) -> Vec<Statement<'_>> {
    let line = line.trim();
    let remark = outside_brackets(line).find(|&at| word_at(line, at, REMARKS).is_some()).unwrap_or(line.len());
    let mut statements = Vec::new();
    let mut rest = &line[..remark];
    while !rest.trim().is_empty() {
        let start = length_of_opening(rest);
        let end = start + length_of_maths(&rest[start..]);
        let maths = without_ending(&rest[start..end]);
        let (words_before, words_after) = (&rest[..start], &rest[start + maths.len()..end]);
        statements.push(Statement { words_before, sides: sides(maths), words_after });
        rest = &rest[end..];
    }
    if remark < line.len() {
        statements.push(Statement { words_before: &line[remark..], ..Statement::default() });
    }
    statements
}

/// The position of each character that is in no brackets. An opening bracket is one of them.
fn outside_brackets(text: &str) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    text.char_indices().filter_map(move |(at, c)| {
        let is_outside = depth == 0;
        match c {
            '(' | '[' | '⟨' | '（' => depth += 1,
            ')' | ']' | '⟩' | '）' => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_outside.then_some(at)
    })
}

/// The length of whichever of `words` stands at a position, as a whole word and in any case.
fn word_at(text: &str, at: usize, words: &[&str]) -> Option<usize> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let stands_there = |word: &&&str| {
        let is_spelt = text.get(at..at + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word));
        let touches = || text[..at].ends_with(is_in_a_word) || text[at + word.len()..].starts_with(is_in_a_word);
        is_spelt && !(word.starts_with(char::is_alphabetic) && touches())
    };
    words.iter().find(stands_there).map(|word| word.len())
}

/// The length of what comes before a statement's maths: connectives, punctuation, `1)` and a heading that ends in `:`.
fn length_of_opening(text: &str) -> usize {
    let mut at = 0;
    loop {
        let rest = &text[at..];
        let heading = rest.split_once(':').filter(|(heading, after)| {
            let is_closed = heading.matches('(').count() == heading.matches(')').count();
            // The colon of `3:4` starts nothing.
            let is_a_ratio = heading.ends_with(|c: char| c.is_ascii_digit()) && !heading.contains(char::is_alphabetic);
            sides(heading).len() == 1 && is_closed && !is_a_ratio && !after.starts_with('=')
        });
        let is_a_word = |word: &str| word.chars().count() > 3 && word.chars().all(char::is_alphabetic);
        let heading = heading.or(rest.split_once(", ").filter(|(words, _)| {
            words.split(' ').next().is_some_and(is_a_word) && words.chars().all(|c| c.is_alphabetic() || c == ' ')
        }));
        let number = rest.split_once(") ").filter(|(number, _)| at == 0 && number.parse::<u8>().is_ok());
        at += match rest.chars().next() {
            Some(c) if c.is_whitespace() || matches!(c, ',' | ';') => c.len_utf8(),
            _ if let Some(length) = word_at(text, at, CONNECTIVES) => length,
            _ if let Some((words, _)) = heading.or(number) => words.len() + 1,
            _ => return at,
        };
    }
}

/// The length of a statement, up to the connective or the comma that starts the next.
fn length_of_maths(text: &str) -> usize {
    let has_a_sign = |part: &str| part.contains(['=', '≈']);
    let starts_another = |&at: &usize| {
        let (before, rest) = text.split_at(at);
        let is_a_comma = rest.starts_with(", ") || rest.starts_with(';');
        let is_between_equations = has_a_sign(before) && has_a_sign(rest);
        match word_at(text, at, CONNECTIVES) {
            // "The angle between a and b" is one name.
            Some(_) if rest.starts_with("and") => has_a_sign(before),
            Some(_) => at > 0,
            None => is_a_comma && is_between_equations,
        }
    };
    outside_brackets(text).find(starts_another).unwrap_or(text.len())
}

/// A statement without its last punctuation, a note such as `(3 s.f.)`, or the label of `s + t = 5 (2)`.
fn without_ending(text: &str) -> &str {
    let is_a_precision = |&at: &usize| {
        let is_set_off = text[at..].starts_with('(') || (text[..at].ends_with(' ') && text[at..].starts_with("to "));
        is_set_off && {
            let note: String = text[at..].chars().filter(|c| c.is_alphanumeric()).collect();
            let counted = note.trim_start_matches("to");
            let words = counted.trim_start_matches(|c: char| c.is_ascii_digit());
            let is_counted = words.len() < counted.len() && PRECISIONS.iter().any(|word| words.starts_with(word));
            is_counted || words.trim_start_matches("the").starts_with("nearest")
        }
    };
    let is_a_label = |&at: &usize| {
        let is_a_number = matches!(text[at..].trim_end().as_bytes(), [b'(' | b'[', b'1'..=b'9', b')' | b']']);
        let is_a_sum = |left: &str| left.contains(['+', '-', '−']) && left.contains(char::is_alphabetic);
        let ends_an_equation = || {
            text[..at].split_once('=').is_some_and(|(left, right)| {
                is_a_sum(left) && right.ends_with(' ') && right.trim_end().ends_with(char::is_alphanumeric)
            })
        };
        is_a_number && (text[..at].ends_with("  ") || text[..at].trim_end().ends_with(['.', '…']) || ends_an_equation())
    };
    let end = outside_brackets(text).find(|at| is_a_precision(at) || is_a_label(at)).unwrap_or(text.len());
    text[..end].trim_end_matches(|c: char| c.is_whitespace() || matches!(c, '.' | ',' | ';' | '…'))
}

fn sides(text: &str) -> Vec<Side<'_>> {
    let mut sides = Vec::new();
    let (mut start, mut sign) = (0, None);
    for at in outside_brackets(text) {
        let Some((next, length)) = sign_at(text, at).filter(|_| at >= start) else { continue };
        if sign.is_some() || !text[..at].trim().is_empty() {
            sides.push(Side { sign, text: text[start..at].trim() });
        }
        (start, sign) = (at + length, Some(next));
    }
    if !text.trim().is_empty() {
        sides.push(Side { sign, text: text[start..].trim() });
    }
    sides
}

/// The sign that stands at a position, and its length. "The speed is 5" has one.
fn sign_at(text: &str, at: usize) -> Option<(Sign, usize)> {
    let is_all_words = || !text.contains(['=', '≈']) && text[at..].contains(|c: char| c.is_ascii_digit());
    if let Some(length) = word_at(text, at, &["≈", "≃", "≅", "~=", "~"]) {
        Some((Sign::Approximate, length))
    } else if let Some(length) = word_at(text, at, &["==", ":=", "=", "＝"]) {
        (!text[..at].ends_with(['<', '>', '!'])).then_some((Sign::Equal, length))
    } else {
        word_at(text, at, &["is", "es"]).filter(|_| is_all_words()).map(|length| (Sign::Equal, length))
    }
}

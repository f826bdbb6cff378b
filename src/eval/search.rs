//! Finding steps by the words and the formulas in them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Budget;
use crate::expr::Notation;
use crate::lesson::{Inputs, Lesson};
use crate::text::{Paragraph, Run, Text, plain_maths};

/// How many characters are shown on each side of what was found.
const CONTEXT: usize = 45;

/// Each is a part of a word, and the one spelling that it is compared in.
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 19] = [
    ("isation", "ize"), ("ization", "ize"), ("ising", "ize"), ("izing", "ize"), ("ise", "ize"), ("ized", "ize"), ("izes", "ize"),
    ("centred", "centered"), ("centre", "center"), ("metre", "meter"), ("colour", "color"), ("neighbour", "neighbor"),
    ("behaviour", "behavior"), ("grey", "gray"), ("travell", "travel"), ("maths", "math"),
    ("counter-clock", "anticlock"), ("counterclock", "anticlock"), ("anti-clock", "anticlock"),
];
/// Each is an exam's or a programmer's term, and the course's word for the same thing.
#[rustfmt::skip]
const OTHER_TERMS: [(&str, &str); 22] = [
    ("magnitude", "length"), ("modulus", "length"), ("norm", "length"), ("displacement", "move"), ("translation", "move"),
    ("resultant", "adding"), ("scalar multiple", "scaling"), ("scalar multiplication", "scaling"),
    ("scalar product", "dot product"), ("inner product", "dot product"), ("vector product", "cross product"),
    ("determinant", "cross product"), ("orthogonal", "right angle"), ("perpendicular", "right angle"),
    ("unit vector", "normalize"), ("resolving", "components"), ("equilibrium", "balance"), ("projectile", "launch"),
    ("restitution", "bounce"), ("impact", "collision"), ("interpolation", "lerp"), ("intersection", "cross"),
];
/// Each is a whole word, and the sign that it names.
#[rustfmt::skip]
const NAMED_SIGNS: [(&str, &str); 9] = [
    ("alpha", "α"), ("beta", "β"), ("delta", "δ"), ("theta", "θ"), ("lambda", "λ"), ("mu", "μ"), ("pi", "π"), ("phi", "φ"),
    ("sqrt", "√"),
];

/// The searchable text of one lesson.
pub struct SearchIndex(Vec<IndexedStage>);

/// One stage.
struct IndexedStage {
    step: usize,
    stage: usize,
    /// The step's title. A first step has the lesson's title too.
    title: String,
    /// Its sentences and its formulas, as they read.
    lines: Vec<String>,
    /// The title and the lines together.
    all: Compared,
}

/// A text in the two forms that it is compared in.
struct Compared {
    /// The text in lower case, with a keyboard's signs. A word that is still being typed is found in this.
    as_spelt: String,
    /// The same with one spelling for each word, and with signs for their names.
    unified: String,
}

pub struct SearchHit {
    pub step: usize,
    pub stage: usize,
    /// The words round the match. There are none if the step's title matches.
    pub excerpt: Option<String>,
}

impl SearchIndex {
    pub fn new(lesson: &Lesson) -> Self {
        let mut budget = Budget::WHOLE;
        let mut entries = Vec::new();
        for (step, written) in lesson.steps.iter().enumerate() {
            for (stage, own) in written.stages.iter().enumerate() {
                let mut lines = Vec::new();
                // A formula is found as it is typed too, but is shown only as it is printed.
                let mut typed: Vec<String> = own.works.iter().map(|work| work.formula.to_string()).collect();
                if let Some(shown) =
                    budget.evaluate(lesson, step, &Inputs::at_stage(stage), lesson.notation(Notation::DEFAULT))
                {
                    lines.extend(shown.prose.iter().map(as_it_reads));
                    lines.extend(shown.asking.iter().map(|asking| one_line(&asking.question)));
                    lines.extend(shown.own_goals().iter().map(|goal| one_line(&goal.text)));
                    lines.extend(shown.workings.iter().map(|working| one_line(&Text::maths(working.tex().concat()))));
                    typed.extend(shown.workings.iter().map(ToString::to_string));
                }
                if let Some(rule) = &own.writes {
                    lines.push(one_line(&rule.write(
                        &rule.ask,
                        &Inputs::default(),
                        lesson.notation(Notation::DEFAULT),
                    )));
                    typed.push(rule.key());
                }
                if let Some(open) = lesson.scenes[written.scene].lines_to_write(own.index) {
                    let ask =
                        open.ask.iter().map(|ask| lesson.opening_text(step, ask, lesson.notation(Notation::DEFAULT)));
                    lines.extend(ask.map(|ask| one_line(&ask)));
                    typed.extend(open.lines.iter().map(|block| block.name.to_string()));
                }
                let title =
                    if step == 0 { format!("{}\n{}", lesson.title, written.title) } else { written.title.clone() };
                let all = Compared::new(&[title.clone(), lines.join("\n"), typed.join("\n")].join("\n"));
                entries.push(IndexedStage { step, stage, title, lines, all });
            }
        }
        Self(entries)
    }

    /// Each step that has a stage with all the words of the query, at the first such stage.
    ///
    /// A query that is one of the [`OTHER_TERMS`] also finds each step whose title has the course's word for it.
    pub fn find(&self, query: &str) -> Vec<SearchHit> {
        let words = Compared::words(query);
        let typed = query.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let other_term = OTHER_TERMS.iter().find(|(term, _)| typed == *term || typed.strip_suffix('s') == Some(term));
        let our_words = other_term.map(|(_, ours)| Compared::words(ours)).unwrap_or_default();
        let has_all = |text: &Compared| text.has_all(&words);
        let is_about_it = |entry: &IndexedStage| {
            !our_words.is_empty() && entry.stage == 0 && Compared::new(&entry.title).has_all(&our_words)
        };
        let mut found: Vec<SearchHit> = Vec::new();
        for entry in self.0.iter().filter(|entry| has_all(&entry.all) || is_about_it(entry)) {
            if found.last().is_none_or(|last| last.step != entry.step) {
                let matches = |line: &&String| {
                    let line = Compared::new(line);
                    words.iter().filter(|word| line.has(word)).count()
                };
                let line = entry
                    .lines
                    .iter()
                    .rev()
                    .max_by_key(matches)
                    .filter(|_| has_all(&entry.all) && !has_all(&Compared::new(&entry.title)));
                found.push(SearchHit {
                    step: entry.step,
                    stage: entry.stage,
                    excerpt: line.map(|line| excerpt(line, &words)),
                });
            }
        }
        found
    }
}

impl Compared {
    fn new(text: &str) -> Self {
        let as_spelt = keyboard_form(text);
        let unify = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
            let sign = NAMED_SIGNS.iter().find(|(name, _)| *name == word);
            sign.map_or(piece.into(), |(_, sign)| format!("{sign}{}", &piece[word.len()..]))
        };
        let with_signs: String = as_spelt.split_inclusive(|c: char| !c.is_ascii_alphabetic()).map(unify).collect();
        let unified = SPELLINGS.iter().fold(with_signs, |text, (other, one)| text.replace(other, one));
        Self { as_spelt: without_needless_spaces(&as_spelt), unified: without_needless_spaces(&unified) }
    }

    fn words(query: &str) -> Vec<Self> {
        query.split_whitespace().map(Self::new).filter(|word| !word.as_spelt.is_empty()).collect()
    }

    fn has_all(&self, words: &[Self]) -> bool {
        !words.is_empty() && words.iter().all(|word| self.has(word))
    }

    /// Whether a word of a query is in this text. One that starts with a letter must start a word there.
    fn has(&self, word: &Self) -> bool {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        [(&self.as_spelt, &word.as_spelt), (&self.unified, &word.unified)].into_iter().any(|(text, word)| {
            text.match_indices(word).any(|(at, _)| !(word.starts_with(is_letter) && text[..at].ends_with(is_letter)))
        })
    }
}

/// Text in lower case, with a keyboard's signs for a book's and without the marks over letters.
fn keyboard_form(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.replace('²', "^2").to_lowercase().nfkd().filter(|&c| !is_combining_mark(c)) {
        match letter {
            '−' | '–' => plain.push('-'),
            '·' | '⋅' | '*' => plain.push('.'),
            '’' => plain.push('\''),
            '_' => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// Keeps only the spaces that are between two letters, so that a formula is found however it is spaced.
fn without_needless_spaces(text: &str) -> String {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.split(' ').fold(String::new(), |joined, piece| {
        let space = if joined.ends_with(is_letter) && piece.starts_with(is_letter) { " " } else { "" };
        joined + space + piece
    })
}

fn as_it_reads(paragraph: &Paragraph) -> String {
    let cells = paragraph.texts().map(one_line).filter(|cell| !cell.is_empty());
    cells.collect::<Vec<_>>().join(" | ")
}

/// A text whose subscripts and powers have none of TeX's signs.
fn one_line(text: &Text) -> String {
    let write = |run: &Run| match run {
        Run::Words(words, _) => words.clone(),
        Run::Maths(formula) => with_small_letters(&plain_maths(&formula.tex)),
    };
    text.0.iter().map(write).collect()
}

/// Writes `a_1^3` as `a₁³`. A subscript that has no small form follows its symbol, as in `v∥`.
fn with_small_letters(formula: &str) -> String {
    const PLAIN: &str = "0123456789−";
    let small = |forms: &str, c: char| PLAIN.chars().position(|plain| plain == c).and_then(|at| forms.chars().nth(at));
    let mut written = String::new();
    let mut rest = formula;
    while let Some(at) = rest.find(['_', '^']) {
        let (is_raised, after) = (rest[at..].starts_with('^'), &rest[at + 1..]);
        let digits = after.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default();
        let bracketed = after.strip_prefix('(').and_then(|inside| inside.split_once(')'));
        let (script, later) = bracketed.unwrap_or_else(|| after.split_at(digits.len()));
        let forms = if is_raised { "⁰¹²³⁴⁵⁶⁷⁸⁹⁻" } else { "₀₁₂₃₄₅₆₇₈₉₋" };
        written += &rest[..at];
        rest = match script.chars().map(|c| small(forms, c)).collect::<Option<String>>().filter(|s| !s.is_empty()) {
            Some(small) => {
                written += &small;
                later
            }
            None => {
                written += if is_raised { "^" } else { "" };
                after
            }
        };
    }
    written + rest
}

/// The part of a line that is round the first of the words.
fn excerpt(line: &str, words: &[Compared]) -> String {
    let pieces: Vec<&str> = line.split_inclusive(' ').collect();
    let hit = pieces.iter().position(|piece| words.iter().any(|word| Compared::new(piece).has(word))).unwrap_or(0);
    let length = |pieces: &[&str]| pieces.iter().map(|piece| piece.chars().count()).sum::<usize>();
    let first = (0..=hit).find(|&first| length(&pieces[first..hit]) <= CONTEXT).unwrap_or(hit);
    let end = (hit + 1..=pieces.len())
        .take_while(|&end| length(&pieces[first..end]) <= 3 * CONTEXT)
        .last()
        .unwrap_or(pieces.len());
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(first > 0), pieces[first..end].concat().trim_end(), dots(end < pieces.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{built_in, course};

    fn finds(text: &str, query: &str) -> bool {
        !SearchIndex::new(&Lesson::parse("t", &format!("# T\n## S\n{text}")).unwrap()).find(query).is_empty()
    }

    #[test]
    fn a_rule_is_found_by_its_task_and_its_name_but_not_by_its_hints() {
        let text = "```scene\nwrite halve\n```\n```rule halve\nask \"Share it.\"\ngiven x: number\nstart x\n\
            answer x / 2\nhint \"Divide.\"\n```";
        assert_eq!(["share", "halve", "divide"].map(|query| finds(text, query)), [true, true, false]);
    }

    #[test]
    fn lines_are_found_by_their_task_and_their_name_but_not_by_their_hints_or_their_answer() {
        let text = "```scene\nplay t for 1\nstate x = 0\nwrite advance\n```\n```loop\nlines advance\n```\n\
            ```lines advance\nask \"Count up.\"\nstart\nanswer\n  x += sqrt(4)\nhint \"Increase it.\"\n```";
        let found = ["count", "advance", "increase", "sqrt"].map(|query| finds(text, query));
        assert_eq!(found, [true, true, false, false]);
    }

    #[test]
    fn pong_is_found_by_its_name() {
        assert!(SearchIndex::new(&built_in("pong")).find("pong").iter().any(|hit| hit.step == 0));
    }

    #[test]
    fn a_word_is_found_in_either_spelling_and_a_sign_by_its_name() {
        for (text, query) in [
            ("Normalize it", "normalise"),
            ("Normalization", "normalise"),
            ("It is normalised", "normalizing"),
            ("The centre", "center"),
            ("The centre", "centr"),
            ("Two meters", "metres"),
            ("Turn anticlockwise", "counterclockwise"),
            ("Proyección", "proyeccion"),
            (r"$\cos\theta$", "θ"),
            (r"$\cos\theta$", "theta"),
            ("The angle theta", "θ"),
            (r"$\sqrt{x^2 + y^2}$", "sqrt(x^2+y^2)"),
            ("$v_x$", "v_x"),
        ] {
            assert!(finds(text, query), "{query} in {text}");
        }
    }

    #[test]
    fn an_exams_term_finds_a_step_whose_title_has_our_word_for_it() {
        let lesson = Lesson::parse("t", "# T\n## One\nIts length.\n## The dot product\nA.\n## Length\nB.").unwrap();
        let steps = |query| SearchIndex::new(&lesson).find(query).iter().map(|hit| hit.step).collect::<Vec<_>>();
        assert_eq!(
            [steps("Magnitudes"), steps("scalar  product"), steps("vector product")],
            [vec![2], vec![1], vec![]]
        );
    }

    #[test]
    fn the_course_uses_each_word_of_the_exam() {
        let indexes: Vec<_> = course().iter().map(SearchIndex::new).collect();
        let terms = "magnitude, scalar, displacement, position vector, equilibrium, kinetic, elastic, orthogonal, \
            scalar product, vector product, resultant, impulse, restitution, friction";
        for term in terms.split(", ") {
            let mut lines = indexes.iter().flat_map(|index| &index.0).flat_map(|stage| &stage.lines);
            assert!(lines.any(|line| line.to_lowercase().contains(term)), "{term}");
        }
    }

    #[test]
    fn a_word_or_a_sign_is_not_found_inside_other_words() {
        for (text, query) in
            [("Hit the target", "θ"), ("Hit the target", "theta"), ("A pixel stopping", "π"), ("Using it", "sin")]
        {
            assert!(!finds(text, query), "{query} in {text}");
        }
    }

    #[test]
    fn no_excerpt_of_the_course_has_tex_in_it() {
        assert_eq!(one_line(&Text::maths(r"\vec v_\parallel + a_{12}^3 + 2^{-1}")), "v∥ + a₁₂³ + 2⁻¹");
        for lesson in course().iter() {
            for line in SearchIndex::new(lesson).0.iter().flat_map(|entry| &entry.lines) {
                assert!(!line.contains(['_', '^', '\\', '{', '$']), "{line}");
            }
        }
    }
}

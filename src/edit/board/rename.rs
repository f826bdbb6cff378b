//! What the figure shows is the name: a point or an arrow that is labelled `F` or `v_\perp` is called that in formulas.

use super::mechanics::PARTS_OF_A_BLOCK;
use super::snap_points::MarkFormulas;
use super::{Board, BoardError, SelectedMark, VECTOR_NAMES};
use crate::diagnostic::Span;
use crate::edit::{Edits, Label, Restyling};
use crate::expr::{BuiltIns, Expr, Name, Scope, TypedLine, built_in};
use crate::lesson::Lesson;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::symbols::is_point;
use crate::syntax::{Role, Vocabulary, joined_points, parse_formula};
use crate::units::named_unit;

impl<'a> Board<'a> {
    /// Gives a mark a label, and returns the mark's number, which changes if its entry must move below a name it uses.
    pub fn labelled(self, statement: usize, label: &Label) -> Result<(Lesson, usize), BoardError> {
        let Some(rule) = self.scene().marks.get(statement) else { return Ok((self.edited(Vec::new())?, statement)) };
        let edits = self.figure().label_edits(rule, label);
        let in_place = self.edited(edits.clone()).map(|lesson| (lesson, statement));
        // A live value that names something further down is left as plain words, with a warning.
        let warnings = in_place.as_ref().map_or(usize::MAX, |(lesson, _)| lesson.warnings.len());
        if !label.quoted().contains("{{") {
            return in_place;
        }
        let moved = self.edited_in_order(edits).ok().filter(|lesson| lesson.warnings.len() < warnings);
        let Some(lesson) = moved else { return in_place };
        let (board, quoted) = (Board { lesson: &lesson, ..self }, label.quoted());
        let is_the_mark = |&number: &usize| {
            let text = lesson.text(&board.scene().marks[number].span);
            board.shape_text(number) == self.shape_text(statement) && text.contains(&quoted)
        };
        let number = (0..board.scene().marks.len()).find(is_the_mark);
        number.map_or(in_place, |number| Ok((lesson, number)))
    }

    /// Names each mark whose label shows a wanted name that no mark has yet. Returns `None` if there is no such mark.
    pub fn named_as_shown(self, is_wanted: impl Fn(&str) -> bool) -> Option<Lesson> {
        let mut renamed = None;
        for statement in 0..self.scene().marks.len() {
            let board = Board { lesson: renamed.as_ref().unwrap_or(self.lesson), ..self };
            if board.name_in_label(statement).is_some_and(|name| is_wanted(&name) && !board.shows_as_named(&name))
                && let Some(lesson) = board.named_as_labelled(statement)
            {
                renamed = Some(lesson);
            }
        }
        renamed
    }

    /// Makes a mark's label its name. Whatever had that name takes another.
    ///
    /// Returns `None` if the label has no name in it, or if the change would alter the figure.
    pub fn named_as_labelled(self, statement: usize) -> Option<Lesson> {
        let new = self.name_in_label(statement).or_else(|| self.free_name_in_words(statement))?;
        let (mut lesson, old) = self.with_named_subject(statement)?;
        if *old != *new {
            // A point keeps a capital, so that `AB` still means what it did.
            let displaces_a_point = self.scene().variable(&new).is_some() && is_point(&new) && !is_point(&old);
            if displaces_a_point {
                let spare = Board { lesson: &lesson, ..self }.point_names().next()?;
                lesson = Board { lesson: &lesson, ..self }.with_swapped([&new, &spare])?;
            }
            lesson = Board { lesson: &lesson, ..self }.with_swapped([&old, &new])?;
        }
        lesson = Board { lesson: &lesson, ..self }.without_other_symbol(&new).unwrap_or(lesson);
        lesson = Board { lesson: &lesson, ..self }.with_new_symbols_in_words(self, [&old, &new]).unwrap_or(lesson);
        let board = Board { lesson: &lesson, ..self };
        let variable = board.scene().variable(&new)?;
        if variable.label.is_none() && board.figure().look(statement)?.label == Label::Maths(variable.symbol()) {
            lesson = board.figure().restyled(statement, &Restyling::Label(Label::Usual)).ok()?;
        }
        let shapes = |lesson| Board { lesson, ..self }.opening_figure().marks.into_iter().map(|mark| mark.shape);
        // A slide's text may have a live value that needs the old name.
        (shapes(&lesson).eq(shapes(self.lesson)) && lesson.warnings.len() <= self.lesson.warnings.len())
            .then_some(lesson)
    }

    /// Rewrites maths such as `$\vec p$` in the verdict and the question, for two names that have changed places since
    /// `before`. Returns `None` if there is no such maths.
    fn with_new_symbols_in_words(self, before: Board<'_>, [old, new]: [&str; 2]) -> Option<Lesson> {
        let mut edits = Edits::new();
        for (from, to) in [(old, new), (new, old)].into_iter().take(if old == new { 1 } else { 2 }) {
            let Some((was, is)) = before.scene().variable(from).zip(self.scene().variable(to)) else { continue };
            let (was, is) = (was.symbol(), is.symbol());
            // A bare letter could be a part of any word or command.
            if was == is || !was.starts_with('\\') {
                continue;
            }
            for statement in self.lesson.statements_of_figure(self.step).filter(|it| it.is(&["say", "predict"])) {
                let (text, start) = (self.lesson.text(&statement.span), statement.span.start);
                let is_whole =
                    |at: &usize| !text[at + was.len()..].starts_with(['_', '\'']) && !text[..*at].ends_with(r"\Delta");
                let places = text.match_indices(&was).map(|(at, _)| at).filter(is_whole);
                edits.extend(places.map(|at| (start + at..start + at + was.len(), is.clone())));
            }
        }
        (!edits.is_empty()).then(|| self.edited(edits).ok())?
    }

    /// Takes away a declaration's label that would show something other than its name. Returns `None` if it has none.
    fn without_other_symbol(self, name: &str) -> Option<Lesson> {
        let symbol = self.scene().variable(name)?.label.as_ref()?.as_symbol();
        let clause = self.lesson.declaration(self.step, name)?.clause("label")?;
        let start = self.lesson.source[..clause.span.start].trim_end_matches(' ').len();
        let is_other = symbol.is_none_or(|symbol| self.with_names_for_symbols(&symbol).trim() != name);
        is_other.then(|| self.edited(vec![(start..clause.span.end, String::new())]).ok())?
    }

    /// What a drawing statement has before its style, such as `arrow a from P`.
    fn shape_text(self, statement: usize) -> Option<&'a str> {
        Some(self.lesson.text(&self.scene().marks.get(statement)?.clauses.shape))
    }

    pub(super) fn subject_name(self, statement: usize) -> Option<&'a Name> {
        self.scene().marks.get(statement)?.shape_rule.subject().and_then(Expr::name)
    }

    /// Whether a mark of this name shows it, or shows no other.
    fn shows_as_named(self, name: &str) -> bool {
        (0..self.scene().marks.len()).any(|statement| {
            self.subject_name(statement).is_some_and(|own| **own == *name)
                && self.figure().look(statement).is_some_and(|look| look.label != Label::None)
                && self.name_in_label(statement).is_none_or(|shown| shown == name)
        })
    }

    /// The name that a point or an arrow is labelled with, by its own statement or by its variable's.
    fn name_in_label(self, statement: usize) -> Option<String> {
        let shown = match self.figure().look(statement)?.label {
            Label::Maths(text) => text,
            Label::Words(text) => Some(text).filter(|text| text.chars().count() == 1)?,
            Label::Usual => self.scene().variable(self.subject_name(statement)?)?.label.as_ref()?.as_symbol()?,
            Label::None => return None,
        };
        self.as_name_of(statement, &shown)
    }

    /// The name in a label such as `wind` or `W = 49 N`, unless something else has that name.
    fn free_name_in_words(self, statement: usize) -> Option<String> {
        let (Label::Maths(text) | Label::Words(text)) = self.figure().look(statement)?.label else { return None };
        let name = self.as_name_of(statement, text.split(['=', '≈']).next()?)?;
        let is_a_word_on_a_point =
            matches!(self.scene().marks[statement].shape_rule, ShapeRule::Point(_)) && !text.contains(['=', '≈']);
        (!self.scene().is_defined(&name) && !is_a_word_on_a_point).then_some(name)
    }

    /// The name that a symbol stands for, if this mark can have it.
    fn as_name_of(self, statement: usize, symbol: &str) -> Option<String> {
        let rule = self.scene().marks.get(statement).filter(|rule| rule.each.is_none())?;
        let name = self.with_names_for_symbols(symbol).trim().to_owned();
        let suits_the_mark = match rule.shape_rule {
            ShapeRule::Point(_) => is_point(&name),
            ShapeRule::Arrow { .. } | ShapeRule::ArrowBetween(_) => true,
            _ => false,
        };
        (suits_the_mark && can_be_a_name(&name) && !self.scene().is_function(&name)).then_some(name)
    }

    /// Returns the name of what a mark draws, and the board, in which a formula has been given a new name.
    fn with_named_subject(self, statement: usize) -> Option<(Lesson, Name)> {
        if let Some(name) = self.subject_name(statement) {
            let is_free_to_change = can_be_a_name(name) && self.owner_of(name).is_none();
            return is_free_to_change.then(|| self.edited(Edits::new()).ok()).flatten().zip(Some(name.clone()));
        }
        let (name, text) = match self.formulas_of(SelectedMark { statement, edge: None }, &self.opening_figure())? {
            MarkFormulas::Arrow { tail, vector } => {
                let name = self.unused(VECTOR_NAMES).next()?;
                (name.clone(), format!("{name} = {vector}\narrow {name} from {tail}"))
            }
            MarkFormulas::Point(at) => {
                let name = self.point_names().next()?;
                (name.clone(), format!("{name} = {at}\npoint {name}"))
            }
            MarkFormulas::Line { .. } | MarkFormulas::Polygon(_) => return None,
        };
        let rule = &self.scene().marks[statement];
        // The formula's working then starts with the name too.
        let formula = rule.shape_rule.subject().map(|subject| format!("work {subject}"));
        let working = self.lesson.statements_of_figure(self.step).find(|later| {
            later.span.start > rule.span.start && Some(self.lesson.text(&later.span)) == formula.as_deref()
        });
        let mut edits = vec![(rule.clauses.shape.clone(), text)];
        edits.extend(working.map(|working| (working.span.clone(), format!("work {name}"))));
        Some((self.edited(edits).ok()?, name.as_str().into()))
    }

    /// For a name that the board has made from another, such as `a_tail` or a block's `G_weight`, that other name.
    pub(super) fn owner_of(self, name: &str) -> Option<&str> {
        let (owner, part) = name.rsplit_once('_')?;
        let is_of_a_block = PARTS_OF_A_BLOCK.contains(&part) && self.scene().is_defined(&format!("{owner}_along"));
        (is_of_a_block || ["tail", "handle"].contains(&part)).then_some(owner)
    }

    /// Swaps two names, in the board's statements and in the comments that name its entries.
    ///
    /// Returns `None` if a loop uses either of them. The loop's lines are the reader's, and keep the names that they have.
    /// Also returns `None` if any word would then be read in another way, as a unit `N` may be once `N` is a name.
    fn with_swapped(self, names: [&str; 2]) -> Option<Lesson> {
        if self.figure().has_a_loop_that_uses(&names) {
            return None;
        }
        let (source, scene) = (&self.lesson.source, self.scene());
        let statements = self.lesson.statements_of_figure(self.step);
        let in_statements: Vec<Span> = statements.flat_map(|statement| statement.name_spans(source, scene)).collect();
        let entries = self.entries();
        let swap = |word: &str| swapped(word, names, scene.is_defined(word), self.owner_of(word));
        let swap_in_comment = |span: Span| {
            let entry = entries.iter().find(|entry| entry.span.contains(&span.start));
            let in_entry = in_statements.iter().filter(|name| entry.is_some_and(|it| it.span.contains(&name.start)));
            let is_used = |word: &str| in_entry.clone().any(|name| self.lesson.text(name) == word);
            let word = self.lesson.text(&span);
            let letters: Vec<&str> = word.matches(|_| true).collect();
            let new = match word {
                _ if is_used(word) => swap(word),
                // The entry that `mg` was typed for has `m*g`.
                _ if !is_all_capitals(word) && letters.iter().all(|letter| is_used(letter)) => {
                    let letters: Vec<String> = letters.into_iter().map(swap).collect();
                    letters.join(if letters.iter().all(|it| it.chars().count() == 1) { "" } else { "*" })
                }
                _ if named_unit(word).is_some() => word.into(),
                _ => swap(word),
            };
            (span, new)
        };
        let in_comments = self.lesson.blocks_of_figure(self.step).flat_map(|it| it.name_spans_in_comments(source));
        let edits = in_statements.iter().map(|span| (span.clone(), swap(self.lesson.text(span))));
        let lesson = self.edited(edits.chain(in_comments.map(swap_in_comment)).collect()).ok()?;
        (self.is_each_word_a_unit() == Board { lesson: &lesson, ..self }.is_each_word_a_unit()).then_some(lesson)
    }

    /// For each word and sign of the board's statements, whether it is part of a unit.
    fn is_each_word_a_unit(self) -> Vec<bool> {
        let tokens = self.lesson.statements_of_figure(self.step).flat_map(|statement| &statement.tokens);
        tokens.map(|token| token.role == Role::Unit).collect()
    }
}

/// Whether a word can name a vector. One that has a meaning of its own in a formula, such as `i` or `AB`, cannot.
fn can_be_a_name(word: &str) -> bool {
    let is_one_name =
        matches!(&parse_formula(word, 0..word.len(), &BuiltIns).tokens[..], [only, _end] if only.role == Role::Name);
    let can_be_defined =
        TypedLine::read(&format!("{word} = 0"), &Scope::default()).is_ok_and(|line| line.name.is_some());
    let has_a_meaning = is_all_capitals(word) || built_in(word).is_some() || ["x", "y", "z"].contains(&word);
    is_one_name && can_be_defined && !has_a_meaning
}

fn is_all_capitals(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// A word with two names in each other's places.
///
/// A name is also part of `AB`, and of a name such as `a_tail` of which it is the `owner`.
fn swapped<'w>(word: &'w str, [first, second]: [&'w str; 2], is_defined: bool, owner: Option<&'w str>) -> String {
    let other = |name| match name {
        _ if name == first => second,
        _ if name == second => first,
        _ => name,
    };
    let is_whole = word == first || word == second || (is_defined && !is_all_capitals(word));
    match (owner, joined_points(word)) {
        (Some(owner), _) => format!("{}{}", other(owner), &word[owner.len()..]),
        (_, Some(points)) if !is_whole => points.into_iter().map(other).collect(),
        _ => other(word).into(),
    }
}

use super::*;
use crate::expr::{BuiltIns, Notation};
use crate::lesson::Inputs;
use crate::testing::scene;

fn block(source: &str) -> Block {
    parse_block(source, 0..source.len(), BlockKind::Scene, &mut Names::new(&BuiltIns))
}

/// The text of each clause of the last statement.
fn clauses(source: &str) -> Vec<&str> {
    block(source).statements.last().unwrap().clauses.iter().map(|clause| &source[clause.span.clone()]).collect()
}

#[test]
fn a_number_in_scientific_notation_is_one_token_that_keeps_its_digits() {
    for (text, plain, number) in [
        ("6×10^8", "6e8", 6e8),
        ("2.630x10^3", "2.630e3", 2630.0),
        ("2.63 × 10⁻³", "2.63e-3", 0.00263),
        ("2.63*10^−3", "2.63e-3", 0.00263),
        ("2.63 X 10^(-3)", "2.63e-3", 0.00263),
        ("5·10^{2}", "5e2", 500.0),
        ("3×10⁰", "3e0", 3.0),
        ("2.5E+2", "2.5e+2", 250.0),
        ("２．５０", "2.50", 2.5),
        ("2,634.20", "2634.20", 2634.2),
        ("1,000,000", "1000000", 1e6),
        ("120.", "120.", 120.0),
    ] {
        let tokens = lexer::lex(text, 0..text.len()).tokens;
        assert_eq!(tokens.len(), 2, "{text}");
        assert_eq!((tokens[0].kind, tokens[0].text(text)), (TokenKind::Number(number), text));
        assert_eq!(tokens[0].plain_number(text).unwrap(), plain);
    }
}

#[test]
fn the_tree_of_every_built_in_lesson_keeps_every_character_but_spaces() {
    for lesson in crate::built_in::course() {
        let in_questions = lesson.questions.iter().flat_map(|question| &question.parts);
        for block in lesson.steps.iter().flat_map(|step| &step.blocks).chain(in_questions) {
            let parts = block.statements.iter().flat_map(Statement::parts).map(|part| part.span.clone());
            let mut left = lesson.source.clone();
            parts
                .chain(block.comments.clone())
                .for_each(|span| left.replace_range(span.clone(), &" ".repeat(span.len())));
            assert_eq!(left[block.span.clone()].trim(), "", "{}", lesson.id);
        }
    }
}

#[test]
fn a_statement_is_cut_into_clauses_over_several_lines_and_its_comments_are_kept() {
    let source = "# above\narrow 2v from (1, # inside\n  2) dashed\n  label \"a # b\" # after\n";
    assert_eq!(clauses(source), ["arrow 2v", "from (1, # inside\n  2)", "dashed", "label \"a # b\""]);
    let comments: Vec<&str> = block(source).comments.into_iter().map(|span| &source[span]).collect();
    assert_eq!(comments, ["# above", "# inside", "# after"]);
}

#[test]
fn parsing_goes_on_at_the_next_keyword_after_an_error() {
    assert_eq!(clauses("arrow (1, + ) ? colour red"), ["arrow (1, +", ") ?", "colour red"]);
}

#[test]
fn a_keyword_ends_a_formula_unless_it_is_soft_and_also_a_name() {
    assert_eq!(clauses("circle (0, 0) radius 2 thick"), ["circle (0, 0) radius 2", "thick"]);
    assert_eq!(clauses("thick = 3\ncircle (0, 0) radius 2 thick"), ["circle (0, 0) radius 2 thick"]);
    assert_eq!(clauses("faint = 3\ncircle (0, 0) radius 2 faint"), ["circle (0, 0) radius 2", "faint"]);
    // A fixed value can use no name, and a keyword that cannot come next is only a name.
    assert_eq!(clauses("thick = 3\npoint (0, 0) pinned (4, 5) thick"), ["point (0, 0)", "pinned (4, 5)", "thick"]);
    assert_eq!(clauses("size = 3\npicture ship at (0, 0) size 2 size"), ["picture ship at (0, 0)", "size 2 size"]);
    assert_eq!(clauses("a = 2 unit((3, 4)) unit \"N\""), ["a = 2 unit((3, 4))", "unit \"N\""]);
    assert_eq!(clauses("thick = 3\nnew figure\ncircle (0, 0) radius 2 thick").len(), 2);
}

/// A stored lesson may multiply by any name, so only the keywords that have always ended a formula may be hard.
#[test]
fn a_name_that_is_spelt_like_a_soft_keyword_keeps_its_value() {
    let always_hard = "colour dashed dotted faint filled when as here".split(' ');
    let style = keywords::STATEMENTS.iter().find(|form| form.head.word == "point").unwrap().keywords();
    for name in style.map(|keyword| keyword.word).filter(|word| !always_hard.clone().any(|hard| hard == *word)) {
        let lesson = scene(&format!("{name} = 3\npoint (1, 2) {name}"));
        let marks = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure.marks;
        assert_eq!(marks[0].shape.points(), [crate::geometry::Vec2::new(3.0, 6.0)], "{name}");
    }
}

#[test]
fn the_names_of_a_statement_leave_out_keywords_fields_and_plain_text() {
    let source = "a = (1, 0)\nt = 1\narrow proj_a ball(at: b).x cosθ label \"t {{2t}} `a`\" # c";
    let block = block(source);
    let mut scope = crate::expr::Scope::default();
    scope.define("a".into(), None);
    let names = block.statements[2].name_spans(source, &scope).into_iter().map(|span| &source[span]);
    assert_eq!(names.collect::<Vec<_>>(), ["a", "b", "θ", "t", "a"]);
}

use super::*;
use crate::document::Document;
use crate::lesson::Inputs;
use crate::testing::diagnostics;

const SUM: &str = "a = (3, -4)\nb = (-1, 2)\narrow a\nask \"$\\vec a = {{a}}$, $\\vec b = {{b}}$\"";

fn source(kind: &str, statements: &str) -> String {
    format!("# T\n## S\nWords.\n```{kind} sum\n{SUM}\n{statements}\n```\n")
}

fn lines(statements: &str) -> Vec<HalfWorkedLine> {
    let lesson = Lesson::parse("test", &source("example", statements)).unwrap();
    let (index, problem) = lesson.example_with_numbers(0).unwrap();
    lesson.question(index).half_worked_lines(&problem)
}

fn filled(line: &str) -> String {
    let line = &lines(&format!("working \"{line}\"\nanswer number 1"))[0];
    line.text(&line.fillings())
}

#[test]
fn values_get_brackets_only_where_they_would_be_misread() {
    for (line, text) in [
        ("{{a.x}}({{b.x}}) + {{a.y}}({{b.y}}) = [[dot(a, b)]]", "3(−1) + (−4)(2) = −11"),
        ("{{a.y}}² + {{a.x}}² = [[25]]", "(−4)² + 3² = 25"),
        ("2[[a.x]] − [[a.y]] = [[10]] m", "2(3) − (−4) = 10 m"),
        ("{{a.x}}{{b.y}} = [[6]]", "(3)(2) = 6"),
        ("2{{a}} = ([[2a.x]], [[2a.y]])", "2(3, −4) = (6, −8)"),
        ("x = {{a.x}}/7 = [[a.x / 7]] = 1 − 4/7", "x = 3/7 ≈ 0.429 ≈ 1 − 4/7"),
    ] {
        assert_eq!(filled(line), text);
    }
}

#[test]
fn a_sum_in_a_gap_is_one_value_and_the_gaps_can_be_read_back() {
    let line = &lines("working \"2 × [[3]] + ([[1]], [[2]])·b = [[9]]\"\nanswer number 9")[0];
    let typed = ["1 + 2", "max(0, 1)", "", "-9"].map(String::from);
    let text = line.text(&typed);
    assert_eq!(text, "2 × (1 + 2) + (max(0, 1), ___)·b = -9");
    assert_eq!(line.gaps_in(&text).unwrap(), ["(1 + 2)", "max(0, 1)", "", "-9"]);
    assert_eq!(line.gaps_in("a·b = 9"), None);
}

#[test]
fn the_page_that_asks_prints_gaps_and_the_solution_fills_them() {
    let lesson =
        Lesson::parse("test", &source("question", "working \"a·b = [[dot(a, b)]]\"\nanswer number dot(a, b)")).unwrap();
    let question = &lesson.questions[0];
    let page = |page| {
        Document::new(&question.pages, question.step_of(page), &Inputs::default(), Notation::DEFAULT, Some(0)).step
    };
    let (asking, solution) = (page(QuestionPage::Asking), page(QuestionPage::Solution));
    assert_eq!((asking.workings[0].to_string(), asking.answers()), ("a·b = ___".into(), 0));
    assert!(!asking.workings[0].tex().concat().contains("11"));
    assert_eq!(Vec::from_iter(solution.workings.iter().map(ToString::to_string)), ["a·b = −11"]);
}

#[test]
fn any_part_of_a_line_can_be_typeset() {
    let text = "so |a|^-1 = √(3^(1/2) + sqrt(4)) × ½ m/s² · sin(30°) ∠ 2e-3 % ≤ π ^ √( & { _ θ";
    let typed_tex = TypedTex { scene: &Scene::default(), own_names: &[] };
    for (cut, _) in text.char_indices() {
        for tex in [typed_tex.of(&text[..cut]), typed_tex.of(&text[cut..])] {
            assert!(crate::text::parse_tex(&tex).is_ok(), "{tex}");
        }
    }
    assert_eq!(typed_tex.of("√(3² + x^2)"), r"\sqrt{3{}^{2}+x ^{2}}");
}

#[test]
fn check_reports_a_working_that_cannot_be_finished() {
    let answer = "answer number dot(a, b)";
    assert_eq!(diagnostics(&source("example", &format!("working \"a·b = [[dot(a, b)]]\"\n{answer}"))), []);
    for (statements, message) in [
        (format!("working \"a·b = [[length(a)]]\"\n{answer}"), "this line is not marked right: `a·b = 5`"),
        (format!("working \"|a| = [[length(a)]]\"\n{answer}"), "does not end with the answer"),
        (format!("working \"a·b = -11\"\n{answer}"), "no gap to fill"),
        (format!("working \"a·b = ___\"\n{answer}"), "a gap has to say what fills it"),
        (format!("working \"a·b = [[dot(a, b)\"\n{answer}"), "never closed"),
        (format!("working \"a·b = [[a.x > 0]]\"\n{answer}"), "only numbers, angles and vectors"),
        (format!("working \"$a$ = [[a]]\"\n{answer}"), "has no TeX"),
        (format!("working \"q = [[2]]\"\nworking \"a·b = [[dot(a, b)]]\"\n{answer}"), "gap is marked right"),
        ("working \"a + b = [[a + b]]\"\nanswer arrow a + b".into(), "only a question with a typed answer"),
    ] {
        let found = diagnostics(&source("example", &statements));
        assert!(matches!(&found[..], [(9, _, words)] if words.contains(message)), "{statements}: {found:?}");
    }
}

#[test]
fn an_example_is_no_practice_question_and_a_block_with_no_working_is_still_code() {
    let lesson = Lesson::parse("test", &source("example", "working \"a·b = [[-11]]\"\nanswer number -11")).unwrap();
    assert_eq!((lesson.questions.len(), lesson.example_after(0)), (0, Some(0)));
    let code = Lesson::parse("test", &source("example", "")).unwrap();
    assert_eq!((code.examples.len(), code.steps[0].stages[0].prose.len()), (0, 2));
}

#[test]
fn a_steps_extract_and_a_homework_keep_their_own_gaps_and_no_others() {
    let working = "working \"a·b = [[dot(a, b)]]\" # secret\nanswer number dot(a, b)";
    let question = source("question", working).replace("# T\n## S", "## U").replace(" sum", " other");
    let lesson = Lesson::parse("test", &(source("example", working) + &question)).unwrap();
    let count = |lesson: &Lesson| (lesson.examples.len(), lesson.questions.len(), lesson.source.contains("secret"));
    assert_eq!(count(&lesson.extract_step(0, &Inputs::default()).unwrap()), (1, 0, false));
    assert_eq!(count(&lesson.extract_step(1, &Inputs::default()).unwrap()), (0, 0, false));
    let homework = Lesson::parse("test", &lesson.text_of_homework(&[0], &[])).unwrap();
    assert_eq!((count(&homework), homework.questions[0].given_lines().len()), ((0, 1, false), 1));
}

#[test]
fn a_right_gap_does_not_follow_from_a_slip_that_has_the_same_size() {
    use crate::marking::working::LineVerdict::{Follows, Right, Wrong};
    let statements =
        "working \"x = 3 + 2 = [[5]]\"\nworking \"y = [[-6]]\"\nworking \"x + y = [[-1]]\"\nanswer number -1";
    let lesson = Lesson::parse("test", &source("example", statements)).unwrap();
    let (index, problem) = lesson.example_with_numbers(0).unwrap();
    let checked = lesson.question(index).check_working(&problem, "x = 3 + 2 = 6\ny = -6\nx + y = 0", Notation::DEFAULT);
    assert_eq!(Vec::from_iter(checked.lines.iter().map(|line| line.verdict)), [Wrong, Right, Follows]);
}

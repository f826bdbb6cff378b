//! What `fuzz/run` feeds its bytes to. Each function panics only if it has found an error.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a panic is how a fuzzer is told")]

mod frame_loop;
mod working;

use std::cell::RefCell;

use strum::IntoEnumIterator;

use crate::codegen::{Engine, Language};
use crate::diagnostic::Cause;
use crate::edit::{Board, EditableFigure, Label, Restyling, SelectedMark, Tool};
use crate::eval::Budget;
use crate::export::{Content, FileFormat, Job, PageOptions, PageRequest, SharedLesson, WebProgram};
use crate::expr::{Env, Notation, Scope, Symbols, Tex, parse, working};
use crate::homework::{Class, Columns, Homework, Inbox, Separator, Task};
use crate::lesson::{Inputs, Lesson, Measure, StepSequence, read_source};
use crate::link::{Link, Packing, Portion};
use crate::locale::{Locale, Spoken};
use crate::text::{Hue, decode};
use crate::typeset::Typesetter;
use crate::{codegen, export};
pub use frame_loop::frame_loop;
pub use working::student_working;

thread_local! {
    static TYPESETTER: RefCell<Typesetter> = RefCell::default();
}

/// Every kind of input and a name of every type, and then a step in space with stages and a prediction.
const GIVEN: &str = "# T\n## S\n```scene\ndrag v = (3, 4)\ndrag P = (0, 0) within (-1, -1) to (1, 1)\n\
    drag c = [(0, 0), (2, 0), (0, 2)] up to 8 corners\nslider k = 2 from -9 to 9\nslider a = 30° from 0° to 90°\n\
    switch f = true\nplay t for 9\ns = segment((-9, -1), (9, -1))\nb = ball(P, v, gravity: (0, -9), walls: [s])\n\
    fire l = b\neach m in l: ball m\narrow v\npolygon c\nwork unit(v)\n```\n\
    ## Space\n```scene\nnew figure\ndrag w = (1, 2, 2)\narrow w\npredict \"?\"\nanswer number length(w)\n```\n\
    ```scene\nstage\nplane (0, 0, 0) normal w\nmove w: arrow 2w\nwork unit(w)\n```\n";

/// A step whose arrow, working and ball all follow a rule that is being written.
const RULE: &str = "# T\n## S\n```scene\ndrag v = (3, -4)\nr = turn(v, (0.6, 0.8))\narrow r\nwork r\nplay t for 9\n\
    b = ball((0, 0), v, gravity: (0, -9), walls: edges([(-2, -2), (2, -1), (0, 3)]), rule: turn)\nball b\nwrite turn\n```\n\
    ```rule turn\nask \"?\"\ngiven v: vector\ngiven n: unit vector\nrequire dot(v, n) < 0\nstart v\n\
    answer v - 2 * dot(v, n) * n\nwithout reflect\nmistake -v \"No.\"\n```\n";

/// Between them, these make every choice of notation.
const NOTATIONS: [&str; 5] = [
    "exact",
    "i and j, bold, decimal comma, exact",
    "angle brackets, underlined, radians",
    "columns, bearings, 3 significant figures",
    "rows, 6 decimals",
];

/// The notation and the language that a number chooses.
fn notation(number: usize) -> Notation {
    let choices: Vec<_> = NOTATIONS[number % NOTATIONS.len()].split(',').map(|word| word.parse().unwrap()).collect();
    let locale = if number.is_multiple_of(3) { Locale::Spanish } else { Locale::English };
    Notation { locale, ..Notation::DEFAULT.with(&choices) }
}

fn draw(lesson: &StepSequence, step: usize, inputs: Inputs) {
    let request = PageRequest { step, inputs, ..PageRequest::default() };
    let options = PageOptions { content: Content::Slide, ..PageOptions::DEFAULT };
    let page = TYPESETTER.with_borrow_mut(|typesetter| export::first_page(lesson, &request, &options, typesetter));
    let Ok(page) = page else { return };
    let svg = export::svg(&page);
    assert!(!svg.split(" d=\"").skip(1).any(|rest| rest.split('"').next().unwrap().contains(['N', 'n'])), "NaN or inf");
}

/// Exports a step in the format that a number chooses, with its answers hidden for half of the numbers.
fn export_somehow(lesson: &Lesson, step: usize, number: usize) {
    let format = [FileFormat::Pdf, FileFormat::Pptx, FileFormat::Tikz].get(number / 2 % 4);
    let request = PageRequest { step, revealed: number.is_multiple_of(2).then_some(0), ..PageRequest::default() };
    TYPESETTER.with_borrow_mut(|typesetter| {
        let Some(&format) = format else {
            let shared = SharedLesson {
                lesson,
                step,
                inputs: &request.inputs,
                portion: Portion::Step,
                notation: notation(number),
                revealed: request.revealed,
            };
            let program = WebProgram { script: String::new(), wasm: Vec::new() };
            let page = shared.web_page(Some(&program), typesetter);
            return assert!(page.iter().all(|page| page.matches("<script").count() == 2), "a text has become a tag");
        };
        let options = PageOptions { content: Content::Slide, notation: notation(number), ..PageOptions::DEFAULT };
        let mut job = Job::new(lesson, format, vec![request], options, None).unwrap();
        while job.advance(lesson, typesetter).unwrap_or(false) {}
        drop(job.finish());
    });
}

/// Changes the mark that a number chooses as the mouse would, sends its figure to the board, and takes an offer there.
fn change_somehow(editable: EditableFigure<'_>, number: usize) {
    let inputs = Inputs::at_stage(editable.stage);
    let statement = number % editable.statement_count().max(1);
    let changes = [
        Restyling::Label(Label::guess("F_N")),
        Restyling::Colour(Hue::Red),
        Restyling::Measure(Measure::Components, true),
        Restyling::Hidden(true),
        Restyling::Pin(Some([20, -12])),
    ];
    if editable.look(statement).is_some() {
        drop(editable.restyled(statement, &changes[number % changes.len()]));
    }
    let figure = editable.lesson.evaluate(editable.step, &inputs, Notation::DEFAULT).figure;
    let Ok(sent) = editable.as_board(&inputs, &figure) else { return };
    let board = Board { lesson: &sent, step: 0 };
    let figure = board.opening_figure();
    let picks = [number % 3, number / 3 % 4].map(|statement| SelectedMark { statement, edge: None });
    let picks = if picks[0] == picks[1] { &picks[..1] } else { &picks[..] };
    if let Some(&offer) = board.constructions(picks, &figure).iter().cycle().nth(number % 23) {
        drop(board.make(offer, picks, &figure));
    }
}

/// A lesson file: read, coloured, drawn, exported, printed as code and changed with the mouse.
pub fn lesson(bytes: &[u8]) {
    let Ok(text) = read_source(bytes) else { return };
    assert!(
        crate::syntax::highlight(&text, &crate::expr::BuiltIns).into_iter().all(|(span, _)| text.get(span).is_some())
    );
    let lesson = Lesson::parse("fuzz", &text);
    let diagnostics = lesson.as_ref().map_or_else(|diagnostics| diagnostics, |lesson| &lesson.warnings);
    assert!(diagnostics.iter().all(|diagnostic| text.get(diagnostic.span.clone()).is_some()), "{diagnostics:?}");
    assert!(lesson.is_ok() || diagnostics.iter().any(|diagnostic| diagnostic.is_error()), "it failed with no error");
    let Ok(lesson) = lesson else { return };
    let step = lesson.steps.len() - 1;
    let inputs = lesson.solution(step, 0).unwrap_or(Inputs { time: 1.5, ..Inputs::default() });
    codegen::program(&lesson.listing(step, &inputs), Language::iter().cycle().nth(bytes.len() % 4).unwrap());
    _ = lesson.game(step, &inputs, [Engine::Pygame, Engine::Godot][bytes.len() % 2]);
    lesson.impact(step, &inputs, Some(5.0));
    if lesson.board {
        let board = Board { lesson: &lesson, step };
        drop((board.add(Tool::Line), board.remove(0), board.open_on(&inputs.values)));
    }
    draw(&lesson, step, inputs);
    let stage = bytes.len() % lesson.steps[step].stages.len();
    let transition = (stage > 0).then_some(stage as f64 - 0.4);
    lesson.evaluate(step, &Inputs { transition, ..Inputs::at_stage(stage) }, notation(bytes.len()));
    change_somehow(EditableFigure { lesson: &lesson, step, stage }, bytes.len());
    draw(&lesson, step, Inputs::at_stage(stage));
    export_somehow(&lesson, step, bytes.len());
    for question in lesson.questions.iter().take(1) {
        question
            .problem(1, &mut { Budget::BRIEF })
            .into_iter()
            .for_each(|problem| draw(&question.pages, 1, problem.given));
    }
}

/// An expression: printed and read back, worked, typeset, and typed on a board.
pub fn expression(bytes: &[u8]) {
    struct Plain;
    impl Symbols for Plain {
        fn symbol(&self, name: &str) -> String {
            crate::expr::name_tex(name)
        }
        fn is_point(&self, _: &str) -> bool {
            false
        }
        fn in_ink(&self, _: &str, tex: String) -> String {
            tex
        }
    }
    thread_local! {
        static LESSON: Lesson = Lesson::parse("fuzz", GIVEN).unwrap();
    }
    let Ok(text) = decode(bytes) else { return };
    let (mut scope, mut env) = (Scope::default(), Env::default());
    let names = [("v", "(3, 4)"), ("w", "(1, 2, 2)"), ("P", "(1, 2)"), ("Q", "(4, 6)"), ("k", "2"), ("a", "30°")];
    for (name, value) in names.into_iter().chain([("c", "[(0, 0), (2, 0), (0, 2)]")]) {
        let expr = parse(value, 0..value.len(), &scope).unwrap();
        scope.define(name.into(), Some(expr.ty));
        scope.set_unit(&name.into(), expr.unit.clone());
        env.define(&name.into(), Env::default().eval(&expr));
    }
    let Ok(expr) = parse(&text, 0..text.len(), &scope) else { return };
    let (printed, outcome) = (expr.to_string(), env.eval(&expr));
    match parse(&printed, 0..printed.len(), &scope) {
        Ok(again) => assert_eq!(again.to_string(), printed),
        Err(diagnostic) => assert!(diagnostic.cause == Cause::OverLimit, "{printed}: {diagnostic:?}"),
    }
    if let Ok(value) = outcome {
        let exact = value.in_full();
        let again = parse(&exact, 0..exact.len(), &scope).unwrap();
        assert!(Env::default().eval(&again).is_ok_and(|again| again.matches(&value, 1e-12)), "{exact}");
    }
    if let Some(exact) = env.exact(&expr).and_then(|exact| exact.literal(Notation::DEFAULT)) {
        let text = exact.to_string();
        let again = Env::default().eval(&parse(&text, 0..text.len(), &Scope::default()).unwrap()).unwrap();
        assert!(again.matches(&env.eval(&expr).unwrap(), 1e-6), "{text}");
    }
    let notation = notation(bytes.len());
    for form in working(None, &expr, &mut env, notation).iter().flat_map(|calculation| &calculation.forms) {
        Tex { symbols: &Plain, notation, is_working: true, placeholder: None }.terms(&form.expr);
    }
    if bytes.len().is_multiple_of(8) {
        LESSON.with(|lesson| Board { lesson, step: 0 }.enter(&text)).iter().for_each(|l| draw(l, 0, Inputs::default()));
    }
}

/// A reader's text for a rule: coloured, judged, and then run by a figure, a ball, the working, the code and a picture.
pub fn rule(bytes: &[u8]) {
    thread_local! {
        static LESSON: Lesson = Lesson::parse("fuzz", RULE).unwrap();
    }
    let Ok(text) = decode(bytes) else { return };
    LESSON.with(|lesson| {
        let rule = lesson.rule("turn").unwrap();
        assert!(rule.signature.highlight(&text).into_iter().all(|(span, _)| text.get(span).is_some()));
        let version = match rule.attempt(&text) {
            Ok(attempt) => attempt.version,
            Err(diagnostic) => return assert!(text.get(diagnostic.span.clone()).is_some(), "{diagnostic:?}"),
        };
        let inputs = Inputs { time: 3.0, rules: [(rule.name().clone(), version)].into(), ..Inputs::default() };
        lesson.evaluate_hiding(0, &inputs, notation(bytes.len()), bytes.len().is_multiple_of(2).then_some(0));
        codegen::program(&lesson.listing(0, &inputs), Language::iter().cycle().nth(bytes.len() % 4).unwrap());
        if let (Ok(picture), Ok(result)) = (lesson.extract_figure(0, &inputs, None), lesson.values(0, &inputs).get("r"))
        {
            let again = picture.values(0, &Inputs::default()).get("r");
            assert!(again.is_ok_and(|again| again.matches(&result, 1e-9)), "{}", picture.source);
        }
    });
}

/// Maths in prose, as far as its outlines on a slide.
pub fn maths(bytes: &[u8]) {
    let Ok(tex) = decode(bytes) else { return };
    let text = format!("# T\n## S\n${tex}$\n```scene\nv = (1, 2) / 3\n```\n");
    if let Ok(lesson) = Lesson::parse("fuzz", &text) {
        for paragraph in lesson.evaluate(0, &Inputs::default(), notation(bytes.len())).prose {
            let set = TYPESETTER.with_borrow_mut(|typesetter| typesetter.paragraph(&paragraph, 16.0, 400.0));
            assert!(set.size.is_finite(), "{}", paragraph.text);
            paragraph.spoken(Locale::English);
        }
    }
}

/// A link, and also the JSON inside one, as random bytes would never get past the checksum.
pub fn link(bytes: &[u8]) {
    thread_local! {
        static LESSON: Lesson = Lesson::parse("fuzz", GIVEN).unwrap();
    }
    for url in [decode(bytes).unwrap_or_default(), crate::link::LINK.pack("fuzz", bytes)] {
        let Ok(link) = Link::read(&url) else { continue };
        assert_eq!(Link::read(&link.write().unwrap()).as_ref(), Ok(&link));
        frame_loop::follow(&link);
        LESSON.with(|lesson| {
            let (step, inputs, _) = link.place_in(lesson);
            if !inputs.values.is_empty() || inputs.viewpoint.is_some() {
                draw(lesson, step, inputs);
            }
        });
    }
}

/// A homework's link and a class's results, as text and as the JSON inside them.
pub fn homework(bytes: &[u8]) {
    let text = decode(bytes).unwrap_or_default();
    let packed = |opening| Packing { opening, version: 1, max_unpacked: 0 }.pack("fuzz", bytes);
    for homework in [&*text, &packed("#h")].into_iter().filter_map(|url| Homework::read(url).ok()) {
        assert_eq!(Homework::read(&homework.write().unwrap()).as_ref(), Ok(&homework));
        if let Ok([(lesson, Task::Question(index)), ..]) = homework.sources().as_deref() {
            homework.outline.seed_for("A", 0, &lesson.questions[*index]);
        }
    }
    let mut inbox = Inbox::default();
    inbox.read("fuzz", bytes, Locale::English);
    inbox.read("fuzz", packed("vecbook-result-").as_bytes(), Locale::English);
    let mut class = Class::default();
    class.add(&inbox.additions);
    assert_eq!(Class::read(&class.write()).map(|read| read.homeworks().len()), Ok(class.homeworks().len()));
    for record in class.homeworks() {
        record.mistakes();
        let csv = record.csv(&record.marker(&[]), Columns::MarksAndResult, Separator::Comma, Locale::English);
        assert_eq!(str::from_utf8(&csv).unwrap().lines().count(), record.results().count() + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_given_lesson_has_a_step_in_space_with_a_prediction() {
        let given = Lesson::parse("fuzz", GIVEN).unwrap();
        assert!(given.steps[1].stages[0].space.is_some() && given.steps[1].predictions().eq([0]));
    }

    #[test]
    fn seeded_texts_for_a_rule_find_no_error() {
        const VECTORS: &[&str] = &[
            "v",
            "n",
            "w",
            "(v.x, -v.y)",
            "v.dot(n) * n",
            "v.normalized()",
            "v / n.x",
            "Vector2(1, 2)",
            "1e9 * v",
            "-n",
        ];
        const CONDITIONS: &[&str] = &["v.x > 0", "n.y == 0 && true", "any(each w in [v, n]: w.x < 0)"];
        const SLIPS: &[&str] = &["(", ")", "{", "}", ";", "\n", "é", "**", "return ", " ", "else", "."];
        let mut rng = fastrand::Rng::with_seed(1);
        let given = Lesson::parse("fuzz", RULE).unwrap();
        let mut readable = 0;
        for _ in 0..150 {
            let mut pick = |words: &[&'static str]| words[rng.usize(..words.len())];
            let mut text = format!("let w = {}\n", pick(&VECTORS[3..]));
            for _ in 0..3 {
                let [name, a, b] = [pick(&["v", "w"]), pick(VECTORS), pick(VECTORS)];
                text += &match pick(&["=", "+=", "if", "if else"]) {
                    "if" => format!("if {}:\n  return {a}\n", pick(CONDITIONS)),
                    "if else" => format!("if ({}) {{ {name} = {a}; }} else {{ w = {b}; }}\n", pick(CONDITIONS)),
                    sign => format!("{name} {sign} {a} - 2 * {b};\n"),
                };
            }
            text += pick(VECTORS);
            let slip = pick(SLIPS);
            if rng.bool() {
                text.insert_str(rng.usize(..text.len()), slip);
            }
            readable += usize::from(given.rule("turn").unwrap().signature.read(&text).is_ok());
            rule(text.as_bytes());
        }
        assert!((50..150).contains(&readable), "{readable} of the texts could be read");
    }

    /// Each file in `tests/samples/fuzz` once found an error, and its name starts with its target's.
    #[test]
    fn what_fuzzing_has_found_stays_fixed() {
        let targets = [
            ("lesson", lesson as fn(&[u8])),
            ("expression", expression),
            ("rule", rule),
            ("loop", frame_loop),
            ("working", student_working),
            ("maths", maths),
            ("link", link),
            ("homework", homework),
        ];
        for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/fuzz")).unwrap().flatten() {
            let (_, target) =
                targets.iter().find(|(name, _)| entry.file_name().to_str().unwrap().starts_with(name)).unwrap();
            target(&std::fs::read(entry.path()).unwrap());
        }
    }
}

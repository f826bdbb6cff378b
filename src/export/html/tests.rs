use std::io::{Cursor, Read};

use super::mathml::mathml;
use super::*;
use crate::built_in::course;
use crate::link::Link;
use crate::testing::built_in;

fn program() -> WebProgram {
    WebProgram { script: "run()".into(), wasm: b"\0asm".into() }
}

fn page_of(lesson: &Lesson, step: usize, portion: Portion) -> String {
    let shared =
        SharedLesson { lesson, step, inputs: &Inputs::default(), portion, notation: Notation::USUAL, revealed: None };
    shared.web_page(Some(&program()), &mut Typesetter::default()).unwrap()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn tex_becomes_mathml_of_the_same_shape() {
    for (tex, wanted) in [
        (r"\frac{1}{2.5}", "<mfrac><mn>1</mn><mn>2.5</mn></mfrac>"),
        (r"v_x^2", "<msubsup><mi>v</mi><mi>x</mi><mn>2</mn></msubsup>"),
        (r"\sqrt{a}", "<msqrt><mi>a</mi></msqrt>"),
        (r"\hat n", r#"<mover accent="true"><mi>n</mi><mo stretchy="false">ˆ</mo></mover>"#),
        (r"\vec v", r#"<mover accent="true"><mi>v</mi><mo stretchy="false" class="arrow">→</mo></mover>"#),
        (r"a<\theta", "<mi>a</mi><mo>&lt;</mo><mi>θ</mi>"),
        (r"\text{to me}", "<mtext>to\u{a0}me</mtext>"),
        (r"\left(3\right)", "<mrow><mo>(</mo><mn>3</mn><mo>)</mo></mrow>"),
    ] {
        assert_eq!(mathml(tex, false), format!("<math>{wanted}</math>"));
    }
}

#[test]
fn commands_that_only_the_typesetter_has_still_become_mathml() {
    for (tex, wanted) in [
        (r"\textcolor{#00ff00}{y}", r#"<mrow style="color:#00FF00;"><mi>y</mi></mrow>"#),
        (r"\text{if $x$}", "<mrow><mtext>if\u{a0}</mtext><mi>x</mi></mrow>"),
        (
            r"\text{a\textcolor{red}{b}}",
            r#"<mrow><mtext>a</mtext><mrow style="color:#FF0000;"><mtext>b</mtext></mrow></mrow>"#,
        ),
        (r"\pmb{v}\tag{1}", r#"<mi>𝒗</mi><mspace width="2em"/><mtext>(1)</mtext>"#),
        (r"\colorbox{yellow}{a}\boxed{\large b}", "<mtext>a</mtext><mi>b</mi>"),
    ] {
        assert_eq!(mathml(tex, false), format!("<math>{wanted}</math>"));
    }
    assert!(mathml(r"\sum_{\substack{a\\b}}", false).contains("<mtable"));
    assert!(mathml(r"\cos{x}", false).contains(r#"rspace="0.1667em">cos"#));
}

#[test]
fn tex_that_hides_its_depth_in_a_comment_is_shown_as_plain_text() {
    let deep_text = format!("\\text{{a%{}\n}}", "{".repeat(11_000));
    let deep_roots = format!("\\colorbox{{%}}{{${}$}}\nred}}{{a}}", r"\sqrt".repeat(2_000));
    assert!(mathml(&deep_text, false).starts_with("<samp>") && mathml(&deep_roots, false).starts_with("<samp>"));
}

#[test]
fn no_tex_puts_markup_of_its_own_in_a_page() {
    let commands =
        [r"\operatorname", r"\operatorname*", r"\operatornamewithlimits", r"\mathrm", r"\mathop", r"\text", r"\tag"];
    let others =
        [r"\color", r"\textcolor{red}", r"\href{javascript:a}", r"\url", r"\verb", r"\label", r"\not\operatorname"];
    for command in commands.into_iter().chain(others) {
        for typed in ["<img>", "a}{<img>", "{a}<img>", r"\textless img\textgreater", r#""><img>"#, "%}\n<img>"] {
            let html = mathml(&format!("{command}{{{typed}}}"), false);
            let document = roxmltree::Document::parse(&html).unwrap_or_else(|why| panic!("{html}: {why}"));
            assert!(
                !document.descendants().any(|node| node.has_tag_name("img") || node.has_attribute("href")),
                "{html}"
            );
        }
    }
    assert!(mathml(r"\operatorname{proj}_b a", false).contains(">proj</mo>"));
}

#[test]
fn the_site_has_a_sound_page_for_every_step_and_its_first_is_small() {
    let course = course();
    let files = site_pages(&course, &mut Typesetter::default()).unwrap();
    let file = |name: &str| &files.iter().find(|(own, _)| own == name).unwrap_or_else(|| panic!("no {name}")).1;
    for lesson in &course {
        for (index, step) in lesson.steps.iter().enumerate() {
            let fragment = Link::to(lesson, index, &Inputs::default(), false).write().unwrap();
            let page = file(&format!("{}.html", fragment.split('/').nth(1).unwrap()));
            let (name, opening) = (fragment.split('/').nth(1).unwrap(), between(page, "data-link=\"", "\""));
            assert!(file("steps.js").contains(&format!("\"{name}\":\"{opening}\"")));
            assert_eq!(
                page.matches("<section data-link").count(),
                step.stages.len() + usize::from(lesson.example_after(index).is_some())
            );
            for address in ["<img src=\"", "<a href=\""].iter().flat_map(|start| page.split(start).skip(1)) {
                file(address.split('"').next().unwrap());
            }
            for formula in page.split("<math").skip(1) {
                let formula = format!("<math{}</math>", formula.split("</math>").next().unwrap());
                assert!(roxmltree::Document::parse(&formula).is_ok() && !formula.contains('\\'), "{formula}");
            }
            assert!(!page.contains("<samp>"), "{} has TeX that was not read", step.id);
        }
    }
    let front = file("index.html");
    assert!(front.contains("Make a game") && front.contains("<a href=\"reflection-"));
    assert!(front.len() + file(between(front, "<img src=\"", "\"")).len() < 80_000);
}

#[test]
fn the_answer_to_a_prediction_is_folded_away() {
    let page = page_of(&built_in("reflection"), 0, Portion::Step);
    let (asked, folded) = page.split_once("<details>").unwrap();
    assert!(asked.contains("Predict") && !asked.contains("The answer is") && folded.contains("The answer is"));
}

#[test]
fn a_file_of_its_own_holds_the_program_and_its_lesson_and_a_teachers_text_stays_text() {
    let text = "# </title><script>a\n\n## \"><img b>\n\n`</p>&lt;` $\\text{<i>}$\n\n```scene\narrow (1, 2) label \"<u>\"\n```\n";
    let lesson = Lesson::parse("mine", text).unwrap();
    let page = page_of(&lesson, 0, Portion::Lesson);
    assert_eq!(page, page_of(&lesson, 0, Portion::Lesson));
    assert_eq!(Link::read(between(&page, "data-link=\"", "\"")).unwrap().text.unwrap(), text);
    let packed = BASE64.decode(between(&page, "octet-stream\">", "<")).unwrap();
    assert_eq!(miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap(), program().wasm);
    assert_eq!([page.matches("<script").count(), page.matches("<img").count()], [2, 1]);
    assert!(page.contains("<code>&lt;/p&gt;&amp;lt;</code>") && !page.contains("<i>") && !page.contains("<u>"));

    let shared = SharedLesson {
        lesson: &lesson,
        step: 0,
        inputs: &Inputs::default(),
        portion: Portion::Figure,
        notation: Notation::USUAL,
        revealed: None,
    };
    let code = shared.embed_code("https://example.org/?a=\"b").unwrap();
    let frame = roxmltree::Document::parse(&code).unwrap();
    assert!(frame.root_element().attribute("src").unwrap().starts_with("https://example.org/?a=\"b&only=figure#v1/"));
}

#[test]
fn a_scorm_package_has_a_manifest_that_names_its_page() {
    let lesson = crate::built_in::built_in_lesson("vectors").unwrap();
    let homework = Homework::new("A & <B>", 1, 3, &[(lesson.into(), crate::homework::Task::Question(0))]).unwrap();
    let file = |name: &str| homework_file(&homework, Locale::English, &program(), name.as_ref());
    let mut archive = zip::ZipArchive::new(Cursor::new(file("a.zip").unwrap())).unwrap();
    let mut read = |name: &str| {
        let mut text = String::new();
        archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    let manifest = read("imsmanifest.xml");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let named = |tag: &'static str| manifest.descendants().find(move |node| node.has_tag_name(tag)).unwrap();
    assert_eq!([named("title").text(), named("schemaversion").text()], [Some("A & <B>"), Some("1.2")]);
    let page = read(named("resource").attribute("href").unwrap());
    assert!(page.contains(" data-scorm>"));
    assert_eq!(Homework::read(between(&page, "data-link=\"", "\"")).unwrap(), homework);
    assert!(file("a.pdf").unwrap_err().to_string().contains(".html for a web page, or .zip for SCORM"));
}

#[test]
fn a_plain_page_follows_its_lessons_language_and_notation_in_space_too() {
    let front_matter = "---\nlanguage: es\nnotation: i and j, bold, decimal comma\n";
    let lesson = Lesson::parse("mine", &built_in("planes").source.replacen("---\n", front_matter, 1)).unwrap();
    let page = page_of(&lesson, 0, Portion::Lesson);
    assert!(page.contains(r#"<html lang="es">"#) && page.contains("Haz tu predicción") && !page.contains("Try it"));
    assert!(page.contains("<mi>𝐧</mi>") && !page.contains(r#"class="arrow""#) && !page.contains("<samp>"));
}

#[test]
fn a_steps_page_has_its_example_with_the_solution_folded_away() {
    let lesson = built_in("reflection");
    let page = page_of(&lesson, lesson.find_step("worked").unwrap(), Portion::Step);
    let (asking, solution) =
        between(&page, "<h2><strong>Finish this example", "</details>").split_once("<details>").unwrap();
    assert!(!asking.contains("4.52") && solution.contains("<mn>4.52</mn>"));
}

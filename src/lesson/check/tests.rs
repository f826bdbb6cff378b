use crate::expr::{Notation, Value};
use crate::geometry::Vec2;
use crate::lesson::*;
use crate::testing::{diagnostics, scene};

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "# Café – “one”\n\n## Two\n\n- a\u{a0}b\n";
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let windows = b"# Caf\xe9 \x96 \x93one\x94\r\n\xa0\r\n##\xa0Two\r\n\r\n-\xa0a\xa0b\r\n".to_vec();
    for bytes in [format!("\u{feff}{clean}").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), windows] {
        assert_eq!(read_source(&bytes).unwrap().replace("\n \n", "\n\n"), clean);
    }
    assert!(read_source(b"# A\n\x1b[1m## B").unwrap_err().to_string().contains("line 2, column 1"));
    assert!(read_source(&utf16(u16::to_le_bytes)[2..]).unwrap_err().to_string().contains("save it as plain text"));
}

/// The first paragraph and the first label as plain text, then the warnings.
fn read_as(prose: &str, statement: &str) -> (String, Vec<String>) {
    let source = format!("# T\n## S\n{prose}\n```scene\ndrag v = (3, 1)\n{statement}\n```\n");
    let lesson = Lesson::parse("t", &source).unwrap_or_else(|diagnostics| panic!("{source}{diagnostics:?}"));
    let shown = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT);
    let label = shown.figure.marks.iter().find_map(|mark| mark.label.as_ref());
    let text = shown.prose.first().map(|paragraph| &paragraph.text).or(label).or(shown.verdict.as_ref());
    (
        text.map(ToString::to_string).unwrap_or_default(),
        lesson.warnings.iter().map(|diagnostic| diagnostic.to_string()).collect(),
    )
}

#[test]
fn words_and_maths_are_shown_as_they_were_meant() {
    for (typed, meant) in [
        ("$e = 80%$ of it", "e = 80% of it"),
        (r"$e = 80\%$ of it", "e = 80% of it"),
        ("${{v.x}}% + 1$", "3% + 1"),
        ("3*4*5, m*g*h, 2*(x+1)*3 and 2**3**4", "3*4*5, m*g*h, 2*(x+1)*3 and 2**3**4"),
        ("from $5 to $10, or $5-$10", "from $5 to $10, or $5-$10"),
        ("$5, and $x$ more", "$5, and x more"),
        ("${{v.x}} to ${{v.y}}", "$3 to $1"),
        ("speed = {{length(v)}}", "speed ≈ 3.16"),
        ("speed ≈ {{length(v)}}", "speed ≈ 3.16"),
        ("$s =$ {{length(v)}}", "s ≈ 3.16"),
        ("x = {{v.x}}", "x = 3"),
        (r"$s = \sum_{i=1} {{length(v)}}$", "s ≈ ∑_(i = 1)3.16"),
        (r"$\binom34$", "(3 choose 4)"),
        (r"$1, 2, \dots$", "1, 2, …"),
        (r"$\frac{1}{2a} + \sqrt{2x} + \sqrt[3]{8}$", "1/(2a) + √(2x) + 8^(1/3)"),
        (r"$\log x \iff \boxed{\color{red} y}$", "log x ⟺ y"),
        (r"$\colorbox{yellow}{a vector}$", "a vector"),
    ] {
        assert_eq!(read_as(typed, ""), (meant.into(), vec![]), "{typed}");
        assert_eq!(read_as("", &format!("text \"{typed}\" at v")).0, meant, "{typed}");
        assert_eq!(read_as("", &format!("say \"{typed}\"")).0, meant, "{typed}");
    }
    assert_eq!(read_as("the *n*th and *this* one", ""), ("the nth and this one".into(), vec![]));
    assert!(read_as("mass*gravity*height", "").1[0].contains("stars are left out"));
    assert_eq!(read_as("$$a + % a note\nb$$", "").0, "a + b");
}

#[test]
fn an_ambiguous_angle_is_reported_wherever_a_lesson_has_it() {
    for (prose, statement, corrected) in [
        ("{{cos(60)}}", "", "`cos(60°)`"),
        ("$x = {{90 - heading(v)}}$", "", "`90° - heading(v)`"),
        ("", "arrow v label \"{{sin(30)}}\"", "`sin(30°)`"),
        ("", "slider k = 0 from 0 to 360\narrow polar(10, k)", "`polar(10, k°)`"),
        ("", "a = 60\nb = 2a\nc = cos(b)", "`cos(b°)`"),
        ("", "slider a = 30° from 0 to 90", "`90°`"),
        ("", "slider a = 30° from 0° to 90° step 5", "`5°`"),
        ("", "goal \"Up.\" when heading(v) = 90", "`heading(v) = 90°`"),
        ("", "slider a = 0° from 0° to 90°\ngoal \"Up.\" when a = 45° solution a = 45", "`45°`"),
    ] {
        let warnings = read_as(prose, statement).1;
        assert!(matches!(&warnings[..], [only] if only.contains(corrected)), "{prose}{statement}: {warnings:?}");
    }
    assert!(read_as("", "slider k = 0 from 0 to 12\nplay t for 60\narrow polar(sin(k), t)").1.is_empty());
}

#[test]
fn a_field_reads_a_decimal_comma_and_refuses_what_is_unclear() {
    use crate::expr::Type;
    let read = |text, ty| read_amount(text, ty, &crate::units::Unit::PLAIN, Notation::DEFAULT);
    for (text, want) in [("0,6", 0.6), ("0,125", 0.125), ("1,5", 1.5), ("1234,567", 1234.567), ("-2,25", -2.25)] {
        assert_eq!(read(text, Type::NUMBER).unwrap(), Value::Number(want));
    }
    for (text, words) in [("1,000", "`1000` or `1.000`"), ("-12,500", "`-12500`"), ("5cos(60)", "`cos(60°)`")] {
        assert!(read(text, Type::NUMBER).unwrap_err().to_string().contains(words), "{text}");
    }
    for text in ["90", "90°", "pi/2", "atan2(1, 0)", "pi/2 * 180/pi"] {
        assert!(read(text, Type::ANGLE).unwrap().matches(&Value::Angle(90.0), 1e-12), "{text}");
    }
}

#[test]
fn a_lesson_shows_the_same_however_it_was_typed() {
    let clean = "# T\n\n## S\n\nSee $a - b$ and {{-k}}.\n\n```scene\nslider k = -1 from -2 to 2\nswitch up = true\n\
        arrow unit((k, -2)) colour red label \"one\"\ngoal \"Go.\" when k > pi / 4\n  solution k = 1\n```\n";
    let seen = |text: &str| {
        let lesson =
            Lesson::parse("t", &read_source(text.as_bytes()).unwrap()).unwrap_or_else(|f| panic!("{text}\n{f:?}"));
        format!(
            "{:?} {:?}",
            crate::document::all_diagnostics(&lesson),
            lesson.evaluate(0, &Inputs::default(), Notation::default())
        )
    };
    let capitals = ["scene", "slider", "from", "true", "arrow", "unit", "colour", "red", "goal", "when", "pi"];
    for typed in [
        clean.replace('\n', "\r\n"),
        clean.replace("\"one\"", "“one”").replace("\"Go.\"", "«Go.»"),
        clean.replace('-', "–"),
        clean.replace('-', "−").replace("a − b", "a - b"),
        clean.replace(" = ", "\u{a0}=\u{a0}").replace(", ", ",\t"),
        clean.replace('\n', "\n\t"),
        clean.replace('\n', "\n\n\n"),
        clean.replace("```", "~~~"),
        capitals.iter().fold(clean.into(), |text: String, word| text.replace(word, &word.to_uppercase())),
        format!("\n\n---\nauthor: Me\nFormat: \"1\"\n---\n{clean}"),
    ] {
        assert_eq!(seen(&typed), seen(clean), "{typed}");
    }
}

#[test]
fn a_decimal_comma_is_named_wherever_it_is() {
    for statement in [
        "drag v = (1,5, 2)",
        "drag v = (2, 1,5)",
        "k = 1,5",
        "k = sqrt(1,5)",
        "k = [1,5, 2]",
        "slider k = 1,5 from 0 to 2",
        "circle (0, 0) radius 1,5",
    ] {
        let found = diagnostics(&format!("# T\n## S\n```scene\n{statement}\n```\n"));
        assert!(found[0].2.contains("`1,5` looks like a decimal"), "{statement}: {found:?}");
    }
    assert_eq!(*scene("drag v = (1,5; 2)").find_input(0, "v").unwrap().opening, Value::from(Vec2::new(1.5, 2.0)));
    assert_eq!(*scene("drag v = (1,5)").find_input(0, "v").unwrap().opening, Value::from(Vec2::new(1.0, 5.0)));
}

#[test]
fn what_cannot_be_shown_gets_a_warning_in_its_place() {
    let warnings = |text: &str| {
        let source = format!("# T\n## S\n{text}\n");
        let diagnostics = crate::document::all_diagnostics(&Lesson::parse("t", &source).unwrap());
        diagnostics.iter().map(|diagnostic| diagnostic.place(&source)).collect::<Vec<_>>()
    };
    for text in ["<b>", "##Heading", "中"] {
        assert_eq!(warnings(text), [(3, 1)], "{text}");
    }
    assert_eq!(warnings("Café, γωνία, угол ☃"), [(3, 19)]);
    for text in ["[a](b)", "![a](b)", "> a", "~~a~~", "***", "a|b\n-|-", "```rust\n```", "- [x] a"] {
        assert_eq!(warnings(text), [], "{text}");
    }
}

#[test]
fn highlighting_tells_the_parts_apart() {
    let source = "## S\nA $x$ {{y}}\n```scene\narrow unit(v) from (1, 0) label \"a#\" # b\nwall = 2\n```\n";
    let parts: Vec<_> = crate::syntax::highlight(source, &crate::expr::BuiltIns)
        .into_iter()
        .map(|(span, kind)| format!("{kind:?} {}", &source[span]))
        .collect();
    let wanted = "Heading ## S|Maths $x$|Live {{y}}|Aside ```scene|Keyword arrow|Function unit|Keyword from|Number 1|\
        Number 0|Keyword label|Quoted a#|Aside # b|Number 2|Aside ```";
    assert_eq!(parts.join("|"), wanted);
}

#[test]
fn highlighting_reads_the_markdown_as_the_lesson_does() {
    let source =
        "---\nlanguage: en\n---\n## A $b$\nFrom $5-$10, \\(c\\).\n```python\n# d\narrow = 2\n```\n~~~scene\npoint";
    let parts = crate::syntax::highlight(source, &crate::expr::BuiltIns);
    let parts: Vec<_> = parts.into_iter().map(|(span, kind)| format!("{kind:?} {}", &source[span])).collect();
    let wanted = "Heading ## A $b$|Maths \\(c\\)|Aside ```python|Aside ```|Aside ~~~scene|Keyword point";
    assert_eq!(parts.join("|"), wanted);
}

#[test]
fn an_authors_usual_slips_each_get_their_own_fix() {
    for (slip, fix) in [
        ("F = (10cos(60), 0)", "`cos(60°)`"),
        ("F = polar(30, -45)", "`polar(30, -45°)`"),
        ("w = P dot Q", "dot(a, b)"),
        ("w = 3 at 30°", "polar("),
        ("w = 2 lb", "`unit \"…\"`"),
        ("say \"Even.\" when P + Q = 0", "(0, 0)"),
        ("draw P", "`arrow v`"),
        ("net force = P", "`net_force`"),
        ("darg w = (1, 1)", "`drag`"),
        ("arrow P red", "`colour red`"),
        ("angle between P and Q", "angle from a to b"),
        ("``\n\nSome words.\n\n## Next\n\n```scene", "three backticks"),
        ("```\nIt is {m} long.\n```scene", "two braces"),
    ] {
        let source = format!("# T\n## S\n```scene\nm = 2\ng = 10\nP = (1, 1)\nQ = (2, 3)\n{slip}\n```\n");
        let found = Lesson::parse("t", &source).map_or_else(|diagnostics| diagnostics, |lesson| lesson.warnings);
        assert!(matches!(&found[..], [only] if only.to_string().contains(fix)), "{slip}: {found:?}");
    }
    let fine = scene("F = polar(30, 45 degrees) + polar(1, 3) + polar(9, 20 * pi)");
    assert_eq!(fine.warnings, []);
    assert!(
        read_amount("5,8 m/s", crate::expr::Type::NUMBER, &crate::units::Unit::PLAIN, Notation::DEFAULT)
            .unwrap_err()
            .to_string()
            .contains("no unit")
    );
}

#[test]
fn a_question_may_have_twenty_mistakes_and_an_explanation() {
    let question = |count: usize| {
        let mistakes: String = (1..=count).map(|k| format!("mistake n + {k}00 \"No.\"\n")).collect();
        format!(
            "# T\n## S\n```question q\npick n from 1 to 9\nask \"{{{{n}}}}?\"\nanswer number n\n{mistakes}explain \"So.\"\n```\n"
        )
    };
    assert!(Lesson::parse("t", &question(20)).is_ok());
    assert!(diagnostics(&question(21))[0].2.contains("up to 20 mistakes"));
}

#[test]
fn a_limit_in_characters_counts_characters_in_any_script() {
    for (before, after, allowed, limit) in [
        ("## ", "", 490, "500 characters"),
        ("## S\n", "", 19_990, "20,000 characters"),
        ("## S\n$\\text{", "}$", 1_990, "2,000 characters"),
        ("## S\n```scene\ntext \"", "\" at (0, 0)\n```", 1_990, "2,000 characters"),
    ] {
        let text = |count: usize| format!("# T\n{before}{}{after}\n", "ж".repeat(count));
        assert!(Lesson::parse("t", &text(allowed)).is_ok(), "{before}");
        assert!(diagnostics(&text(allowed + 20))[0].2.contains(limit));
    }
}

#[test]
fn rules_and_comments_swallow_nothing_in_silence() {
    let slides = Lesson::parse("t", "# T\n## One\n\n---\n## Two `{{v}}`\n\n---\n## Three\n<!-- a note -->\n").unwrap();
    let titles: Vec<_> = slides.steps.iter().map(|step| step.title.as_str()).collect();
    assert_eq!((titles, slides.warnings.len()), (vec!["One", "Two {{v}}", "Three"], 0));
    assert!(diagnostics("# T\n## S\n<!-- to do\n## U\n")[0].2.contains("never closed"));
    assert!(Lesson::parse("t", "# T\n## S\n<!-- a --> Words.\n").unwrap().warnings[0].to_string().contains("left out"));
}

#[test]
fn a_box_reads_a_number_whose_thousands_are_set_off() {
    let read = |text, decimal_comma| {
        let notation = crate::expr::Notation { decimal_comma, ..crate::expr::Notation::DEFAULT };
        crate::lesson::read_amount(text, crate::expr::Type::NUMBER, &crate::units::Unit::PLAIN, notation)
    };
    for decimal_comma in [false, true] {
        assert_eq!(read("2,634.2", decimal_comma).unwrap().number(), Ok(2634.2));
        assert_eq!(read("2.634,2", decimal_comma).unwrap_err().corrections()[0].replacement, "2634.2");
    }
}

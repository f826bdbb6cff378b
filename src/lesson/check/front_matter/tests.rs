use super::*;

fn source(lines: &str) -> String {
    format!("---\n{lines}\n---\n## S\n")
}

fn front_matter(lines: &str) -> FrontMatter {
    let mut diagnostics = Vec::new();
    let front = read(&source(lines), &mut diagnostics);
    assert!(diagnostics.is_empty(), "{lines}: {diagnostics:?}");
    front
}

fn choices(front: &FrontMatter) -> Vec<String> {
    front.notation_choices.iter().map(ToString::to_string).collect()
}

#[test]
fn a_title_is_read_as_yaml_or_else_as_it_was_typed() {
    for (typed, meant) in [
        ("title: Forces # draft", "Forces"),
        ("title: \"Fuerzas #1: él\" # draft", "Fuerzas #1: él"),
        (r#"title: "Say \"when\"""#, "Say \"when\""),
        ("title: 'Newton''s laws'", "Newton's laws"),
        ("title: >\n  Forces on\n  a slope", "Forces on a slope"),
        ("title: C# for games", "C# for games"),
        ("Title:Forces", "Forces"),
        ("title: Forces: part 1", "Forces: part 1"),
        ("title: “Forces #1”", "Forces #1"),
        ("title: 'Newton's laws'", "Newton's laws"),
        (r#"title: "The angle $\theta$""#, "The angle θ"),
        ("title: [Draft] Forces", "[Draft] Forces"),
        ("title: [Draft]", "[Draft]"),
        ("title: *Forces*", "*Forces*"),
        ("title: &more forces", "&more forces"),
        ("title: !New forces", "!New forces"),
        ("title: 1.50", "1.50"),
        ("title: Forces\nask Sam about this", "Forces"),
        ("title: Forces\nauthor:\n  title: Dr", "Forces"),
    ] {
        assert_eq!(front_matter(typed).title.as_deref(), Some(meant), "{typed}");
    }
}

#[test]
fn a_list_may_be_written_in_any_of_these_ways() {
    for typed in [
        "notation: columns, bold",
        "notation: [columns, 'bold'] # as the book does",
        "notation: [\n  columns, # as the book does\n  bold\n]",
        "notation:\n  - columns\n  # why: the book\n  - bold",
        "notation:\n- columns\n\t- “bold”",
        "notation: columns\n  - bold",
        "notation: [columns, bold",
        "notation: \"columns\", \"bold\"#note",
        "notation: columns\nnotation: bold",
    ] {
        assert_eq!(choices(&front_matter(typed)), ["columns", "bold"], "{typed}");
    }
}

#[test]
fn comments_and_unknown_keys_are_marked_and_the_rest_reads_the_same_without_them() {
    let lines = "secret\ntitle: \"Él #1\" # secret\nauthor: secret\n  more: secret\nlang: es#secret\nsecret\n\
                 notation: [ # secret\n  columns, # secret\n# secret\n  bold\n]\npart: > # secret\n  One\n# secret: yes";
    let mut shared = source(lines);
    front_matter(lines).comments.into_iter().rev().for_each(|comment| shared.replace_range(comment, ""));
    assert!(!shared.contains("secret"), "{shared}");
    let front = read(&shared, &mut Vec::new());
    assert_eq!((front.title.as_deref(), front.part.as_deref()), (Some("Él #1"), Some("One")));
    assert_eq!((front.locale, choices(&front)), (Locale::Spanish, vec!["columns".into(), "bold".into()]));
}

#[test]
fn an_error_is_shown_on_its_own_line() {
    let (source, mut diagnostics) = (source("title: Él\nnotation:\n  - bold # ñ\n  - colums\nformat:"), Vec::new());
    read(&source, &mut diagnostics);
    let places: Vec<&str> = diagnostics.iter().map(|diagnostic| &source[diagnostic.span.clone()]).collect();
    assert_eq!(places, ["  - colums", "format:"]);
}

#[test]
fn aliases_and_deep_lists_are_not_expanded() {
    let doubling: String = (1..99).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    assert_eq!(front_matter(&format!("a0: &a0 x\n{doubling}needs: *a98")).needs, ["*a98"]);
    assert_eq!(front_matter(&format!("needs: {}x", "[".repeat(500_000))).needs, ["x"]);
    assert_eq!(front_matter(&format!("needs:\n{}", "- x\n".repeat(100_000))).needs.len(), MAX_ITEMS);
}

#[test]
fn optional_and_moved_steps_are_read_and_a_wrong_id_gets_a_warning() {
    let text = |front: &str| format!("---\n{front}\n---\n# T\n## Main\nA.\n## Detour\nB.");
    let lesson =
        crate::lesson::Lesson::parse("t", &text("optional: detour\nmoved: old to detour, gone to a/b")).unwrap();
    assert_eq!(lesson.steps.iter().map(|step| step.is_optional).collect::<Vec<_>>(), [false, true]);
    assert_eq!(lesson.find_step("old").unwrap(), 1);
    assert_eq!(lesson.find_step("gone").unwrap_err().to_string(), "the step `gone` is now `b`, in the lesson `a`");
    for (front, words) in [
        ("optional: detuor", "has no step `detuor`"),
        ("moved: old to nowhere", "has no step `nowhere`"),
        ("moved: main to detour", "still has a step `main`"),
        ("moved: yesterday", "does not say where a step has gone"),
    ] {
        let warnings = crate::lesson::Lesson::parse("t", &text(front)).unwrap().warnings;
        assert!(warnings.len() == 1 && warnings[0].to_string().contains(words), "{front}: {warnings:?}");
    }
}

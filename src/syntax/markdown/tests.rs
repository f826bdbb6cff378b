//! Notes as other programs keep them.

use crate::document::all_diagnostics;
use crate::expr::Notation;
use crate::lesson::{Inputs, Lesson};
use crate::text::{Nesting, Paragraph, ParagraphKind, Run};

#[track_caller]
fn read(text: &str) -> Lesson {
    Lesson::parse("my-notes", text).unwrap_or_else(|diagnostics| panic!("{diagnostics:?}"))
}

fn prose(lesson: &Lesson) -> Vec<Paragraph> {
    lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).prose
}

/// The paragraphs of a text that has no error, with ⟦ ⟧ round each formula.
#[track_caller]
fn lines(text: &str) -> Vec<String> {
    let lesson = read(text);
    assert_eq!(all_diagnostics(&lesson), [], "{text}");
    let run = |run: &Run| match run {
        Run::Words(words, _) => words.clone(),
        Run::Maths(formula) => format!("⟦{}⟧", crate::text::plain_maths(&formula.tex)),
    };
    let line = |paragraph: &Paragraph| match paragraph.kind {
        ParagraphKind::Table(_) => paragraph.to_string(),
        _ => paragraph.text.0.iter().map(run).collect(),
    };
    prose(&lesson).iter().map(line).collect()
}

#[test]
fn a_title_and_steps_are_found_however_the_headings_are_used() {
    for (text, title, ids) in [
        ("---\ntitle: \"Forces: part #1\"\n---\nIntro\n## A\nx", "Forces: part #1", vec!["a"]),
        ("---\ntitle: Other\n---\n# Own\n## A\nx", "Own", vec!["a"]),
        ("Only words.", "My notes", vec!["my-notes"]),
        ("# Forces\nOnly words.", "Forces", vec!["forces"]),
        ("# One\nx\n# Two\ny", "One", vec!["one", "two"]),
        ("# Book\n# Part\n## A\nx\n# End\ny", "Book", vec!["a", "end"]),
        ("# T\n### A\nx\n### B\ny", "T", vec!["a", "b"]),
        ("## Example\nx\n## Example\ny\n## Example 2\nz", "My notes", vec!["example", "example-3", "example-2"]),
    ] {
        let lesson = read(text);
        assert_eq!(
            (&*lesson.title, lesson.steps.iter().map(|step| &*step.id).collect::<Vec<_>>()),
            (title, ids),
            "{text}"
        );
    }
}

#[test]
fn maths_is_found_between_any_programs_signs() {
    assert_eq!(
        lines(r"So \(a_1\) and $`b^2`$, but \[1\] and \(see below\) at 40\textdegree."),
        ["So ⟦a_1⟧ and ⟦b²⟧, but [1] and (see below) at 40°."]
    );
    assert_eq!(lines("\\[ a = b \\]\n\n$$\na\n=\n\n- b\n$$\n\n```math\nc\n```"), ["⟦a = b⟧", "⟦a = −b⟧", "⟦c⟧"]);
    assert_eq!(
        lines("\\begin{align*}\na &= 1 \\label{one} \\\\\nb &= 2\n\\end{align*}\n\n$$a \\\\ b$$"),
        ["⟦(a = 1, b = 2)⟧", "⟦(a, b)⟧"]
    );
    assert_eq!(lines("> $$\n> a +\n> b\n> $$"), ["⟦a + b⟧"]);
    assert_eq!(lines("`\\(a\\)` %%a private\nnote%% ends"), ["\\(a\\)  ends"]);
    let title = read("# T\n## The sum $\\vec R$\nx").evaluate(0, &Inputs::default(), Notation::DEFAULT).title;
    assert!(matches!(title.0.last(), Some(Run::Maths(formula)) if formula.tex == r"\vec R"));
}

#[test]
fn double_braces_that_are_no_live_value_stay_as_they_are() {
    assert_eq!(
        lines(r"$\sqrt{{{x}^{2}}+{{y}^{2}}}$ $\frac{{a}}{{b}}$ $x_{{i}}$ $30\textdegree$"),
        ["⟦√(x² + y²)⟧ ⟦a/b⟧ ⟦x_i⟧ ⟦30°⟧"]
    );
    let scene = "\n```scene\nA = (1, 2)\nB = (4, 6)\nk = 3\n```";
    assert_eq!(
        lines(&format!(r"$\overrightarrow{{{{AB}}}} = \frac{{{{k}}}}{{2}}$ {{{{AB}}}}{scene}")),
        ["⟦AB = 3/2⟧ ⟦(3, 4)⟧"]
    );
    let misspelt = read(&format!("It is {{{{lenght(A)}}}}.{scene}"));
    assert!(misspelt.warnings[0].to_string().contains("did you mean `length`?"));
    assert_eq!(prose(&misspelt)[0].to_string(), "It is {{lenght(A)}}.");
}

#[test]
fn what_is_unknown_shows_its_source_with_a_warning() {
    for (text, shown) in [
        (r"$\mine{v}$", r"\mine{v}"),
        (r"$$\newcommand{\R}{R}$$", r"\newcommand{\R}{R}"),
        ("<div>Hi</div>", "<div>Hi</div>"),
        ("{{% note %}}", "{{% note %}}"),
        (r"\emph{so}", r"\emph{so}"),
        ("It is ==not== a number.", "It is ==not== a number."),
        ("So.^[A note.]", "So.^[A note.]"),
        ("[TOC]", "[TOC]"),
        ("The rule. ^rule-1", "The rule. ^rule-1"),
    ] {
        let lesson = read(text);
        assert_eq!((lesson.warnings.len(), prose(&lesson)[0].to_string()), (1, shown.into()), "{text}");
    }
}

#[test]
fn tables_lists_quotes_code_links_and_images_are_kept() {
    assert_eq!(lines("| Size | Cost |\n|--|--:|\n| $|v|$ | $5 |\n|$6|$7|"), ["Size | Cost\n|v| | $5\n$6 | $7"]);
    assert_eq!(lines("```python\nif a:\n\n    b = {{c}} # $x\n```"), ["if a:\n\n    b = {{c}} # $x"]);
    assert_eq!(
        lines("[A page](https://example.org/a), ![A crate](c.png), ![](d/e.png), [[Note|that]], [[1, 2], [3, 4]]"),
        ["A page (example.org/a), [Image: A crate], [Image: e.png], that, [[1, 2], [3, 4]]"]
    );
    assert_eq!(lines("> [!TIP] Order\n> It is free.[^1]\n\n[^1]: Yes."), ["Tip: Order", "It is free.[1]", "[1] Yes."]);
    let nestings: Vec<Nesting> =
        prose(&read("1. a\n\n    - b\n\n\t\t- c\n\n> > d\n\ne")).iter().map(|paragraph| paragraph.nesting).collect();
    assert_eq!(
        nestings.iter().map(|n| (n.lists, n.quotes)).collect::<Vec<_>>(),
        [(1, 0), (2, 0), (3, 0), (0, 2), (0, 0)]
    );
}

#[test]
fn a_step_of_words_has_no_figure_and_a_figure_with_no_view_fits_its_marks() {
    let lesson = read(
        "## Words\nHi\n## Large\n```scene\ndrag F = (300, 400)\narrow F\n```\n## Usual\n```scene\nnew figure\narrow (3, 1)\n```\n\
        ## Small\n```scene\nnew figure\narrow (0.03, 0.04)\n```\n## Cleared\n```scene\nclear\n```",
    );
    assert_eq!(lesson.steps.iter().map(|step| step.has_figure).collect::<Vec<_>>(), [false, true, true, true, false]);
    for (step, height) in [(1, 400.0), (3, 0.04)] {
        let view = lesson.view(step);
        assert!(view.min.y < 0.0 && view.max.y > height && view.size().y < 2.0 * height, "{view:?}");
    }
    assert_eq!(lesson.view(2).size().x, 12.0);
}

#[test]
fn maths_may_have_spaces_inside_its_signs_and_prices_stay_prices() {
    assert_eq!(
        lines(r"So $ \vec a $, $ v $, $ x = 1 $, $\theta $ and $ (3, 4) $."),
        ["So ⟦a⟧, ⟦v⟧, ⟦x = 1⟧, ⟦θ⟧ and ⟦(3, 4)⟧."]
    );
    for prices in
        ["From $5 to $10, or $-3.", "It is 5 $ or 6 $ each.", "$ 5, $ 6 and $ 7", "Pay $5 + $6.", "5 $ + 6 $ = 11 $"]
    {
        assert_eq!(
            prose(&read(prices))[0].text.0.iter().filter(|run| matches!(run, Run::Maths(_))).count(),
            0,
            "{prices}"
        );
    }
}

#[test]
fn a_formula_never_runs_from_one_cell_into_another() {
    assert_eq!(
        lines(
            "| Item | Cost | Range |\n|---|---|---|\n| Refund | $-12 | [$-15, $-9] |\n| $|v|$ | $-1 | ($-2) |\n| $a$ | $ b $ | $P(A|B)$ |"
        ),
        ["Item | Cost | Range\nRefund | $-12 | [$-15, $-9]\n|v| | $-1 | ($-2)\na | b | P(A|B)"]
    );
    let ratings = read("| Cheap | Dear |\n|--|--|\n| $$ | $$$ |");
    assert_eq!(prose(&ratings)[0].to_string(), "Cheap | Dear\n$$ | $$$");
}

#[test]
fn only_a_web_page_or_a_mailbox_is_linked_to() {
    let text = "[list](../words.md#velocity), [run](javascript:alert(1)), [file](file:///etc/hosts), \
        [page](https://example.org/?a=1&b=2), <ada@example.org>";
    assert_eq!(lines(text), ["list, run, file, page (example.org/?a=1&b=2), ada@example.org"]);
    let paragraph = &prose(&read(text))[0];
    let link = |run: &Run| match run {
        Run::Words(words, face) => Some((words.clone(), paragraph.address(*face)?.as_str())),
        Run::Maths(_) => None,
    };
    assert_eq!(
        paragraph.text.0.iter().filter_map(link).collect::<Vec<_>>(),
        [("page".into(), "https://example.org/?a=1&b=2"), ("ada@example.org".into(), "mailto:ada@example.org")]
    );
}

#[test]
fn a_first_level_heading_in_the_middle_keeps_its_place() {
    let lesson = read("Intro\n## Prices\nx\n# Why?\ny\n## Next\nz");
    let titles: Vec<_> = lesson.steps.iter().map(|step| &*step.title).collect();
    assert_eq!((&*lesson.title, titles), ("My notes", vec!["Prices", "Why?", "Next"]));
    let staged = "## A\n```scene\narrow (1, 2)\n```\n# Why?\n```scene\nstage\narrow (2, 1)\n```";
    assert_eq!((lines(staged), read(staged).steps[0].stages.len()), (vec!["Why?".into()], 2));
}

#[test]
fn a_heading_keeps_braces_that_are_no_attributes_and_the_id_that_it_had() {
    let lesson = read("# Sets {1, 2}\n## Basis {i, j}\n### Span {v}\n## Other {#own .wide}\nx\n## Last {-}\nx");
    let steps: Vec<_> = lesson.steps.iter().map(|step| (&*step.id, &*step.title)).collect();
    assert_eq!(steps, [("basis", "Basis {i, j}"), ("own", "Other"), ("last", "Last")]);
    assert_eq!((&*lesson.title, prose(&lesson)[0].to_string()), ("Sets {1, 2}", "Span {v}".into()));
    assert_eq!(lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).title.to_string(), "Basis {i, j}");
}

#[test]
fn a_fenced_call_out_is_a_quotation_with_a_title() {
    for (opening, title) in [
        ("```admonish note", "Note"),
        ("```admonish warning title=\"Take care\"", "Warning: Take care"),
        ("```ad-tip", "Tip"),
        ("```{admonition} Recall", "Recall"),
    ] {
        let text = format!("Before\n{opening}\n## Inside\nSo $\\vec a = (1, 2)$.\n```\nAfter");
        assert_eq!(lines(&text), ["Before", title, "Inside So ⟦a = (1, 2)⟧.", "After"]);
        assert_eq!(prose(&read(&text)).iter().map(|line| line.nesting.quotes).collect::<Vec<_>>(), [0, 1, 1, 0]);
    }
    assert_eq!(lines("````markdown\n```admonish\n$a$\n```\n````"), ["```admonish\n$a$\n```"]);
}

#[test]
fn a_letter_and_its_accent_are_drawn_as_one() {
    let text = "## Lec\u{327}on\nGarc\u{327}on $\\text{c\u{327}a}$\n```scene\narrow (1, 2) label \"c\u{327}a\"\n```";
    assert_eq!((lines(text), &*read(text).steps[0].title), (vec!["Garçon ⟦ça⟧".into()], "Leçon"));
}

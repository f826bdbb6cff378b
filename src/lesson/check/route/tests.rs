use super::outline::built_in_outline;
use crate::built_in::first_screen_lesson;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{built_in, course, diagnostics};

/// A lesson with the steps `intro` and `gravity`, whose route block starts on line 9.
fn with_route(lines: &str) -> String {
    format!("# Week 1\n\n## Intro\n\nHello.\n\n## Gravity\n\n```route week\ntitle \"Week 1\"\n{lines}\n```\n")
}

fn stops(lines: &str) -> Vec<String> {
    let lesson = Lesson::parse("week", &with_route(lines)).unwrap();
    let name =
        |stop: &super::Stop| format!("{}/{}", stop.lesson.unwrap_or(""), stop.step.as_deref().unwrap_or("practice"));
    lesson.routes[0].stops.iter().map(name).collect()
}

#[test]
fn every_item_of_the_built_in_routes_exists_and_the_first_screen_has_no_error() {
    let source = include_str!("../../../built_in/start.md").replace('\r', "");
    assert_eq!(diagnostics(&source), []);
    let (start, course) = (first_screen_lesson().unwrap(), course());
    assert_eq!(start.routes.iter().map(|route| &*route.id).collect::<Vec<_>>(), ["game", "exam"]);
    for (route, stop) in start.routes.iter().flat_map(|route| route.stops.iter().map(move |stop| (route, stop))) {
        let lesson = course.iter().find(|lesson| Some(&*lesson.id) == stop.lesson).unwrap();
        let Some(index) = stop.step_in(lesson) else {
            assert!(stop.step.is_none() && !lesson.questions.is_empty(), "{stop:?}");
            continue;
        };
        let writes = lesson.steps[index].stages.iter().any(|stage| stage.writes.is_some());
        let open_lines = lesson.scenes[lesson.steps[index].scene].open_lines.at(lesson.steps[index].last_index());
        assert!(route.id != "exam" || !(writes || matches!(open_lines, Some(Some(_)))), "{stop:?} has code");
    }
}

#[test]
fn the_game_route_fits_in_an_evening_and_has_a_bounce_in_its_first_twenty_minutes() {
    let (start, course) = (first_screen_lesson().unwrap(), course());
    let stops = &start.routes[0].stops;
    let minutes = |stop: &super::Stop| stop.minutes_in(course.iter().find(|it| Some(&*it.id) == stop.lesson).unwrap());
    let total: f64 = stops.iter().map(minutes).sum();
    let before_bounce: f64 = stops.iter().take_while(|stop| stop.step.as_deref() != Some("flip-x")).map(minutes).sum();
    assert!((70.0..110.0).contains(&total) && before_bounce < 20.0, "{total}, {before_bounce}");
}

#[test]
fn the_outline_of_each_built_in_lesson_agrees_with_the_lesson() {
    for lesson in course() {
        let outline = built_in_outline(&lesson.id).unwrap();
        assert_eq!(outline.steps, lesson.steps.iter().map(|step| step.id.clone()).collect::<Vec<_>>());
        assert_eq!(outline.has_practice, !lesson.questions.is_empty());
    }
}

#[test]
fn an_item_is_a_step_a_practice_a_whole_lesson_or_a_step_that_has_moved() {
    assert_eq!(
        stops("intro, vectors/adding  vectors/practice # why\nvectors/y-down"),
        ["/intro", "vectors/adding", "vectors/practice", "angles/y-down"]
    );
    assert_eq!(stops("gravity"), ["/gravity"], "the file's own step comes before the lesson");
    let steps = built_in("pong").sequence.steps.into_iter().map(|step| format!("pong/{}", step.id));
    assert_eq!(stops("pong"), steps.chain(["pong/practice".into()]).collect::<Vec<_>>());
}

#[test]
fn each_error_in_a_route_names_its_place_and_what_was_meant() {
    for (lines, column, words) in [
        ("intro vectors/ading", 7, "`vectors` has no step `ading`: did you mean `adding`?"),
        ("vectors/practise", 1, "did you mean `practice`?"),
        ("vectors/zzzzzz", 1, "its steps are a-move, components"),
        ("vector/adding", 1, "there is no built-in lesson `vector`: did you mean `vectors`?"),
        ("intr", 1, "did you mean `intro`?"),
        ("practice", 1, "neither a step of this file nor a built-in lesson"),
        ("intro intro", 7, "on the route already"),
        ("section Part one", 1, "need quotation marks"),
        ("secton \"One\"", 1, "did you mean `section`?"),
        ("about “Never closed", 7, "never closed"),
        ("about \"Words\" intro", 15, "nothing can follow"),
        (&format!("section \"{}\"", "é".repeat(61)), 9, "over 60 characters"),
    ] {
        let found = diagnostics(&with_route(lines));
        assert!(matches!(&found[..], [(11, at, said)] if *at == column && said.contains(words)), "{lines}: {found:?}");
    }
    assert!(diagnostics(&with_route(""))[0].2.contains("this route has no steps"));
    assert!(diagnostics("## One\n\n```route\nvectors\n```\n")[0].2.contains("give it a line such as `title"));
}

#[test]
fn routes_have_their_stated_limits() {
    let of_steps = |count: usize| {
        let steps: String = (0..count).map(|step| format!("## s{step}\n\n")).collect();
        let items: String = (0..count).map(|step| format!("s{step}\n")).collect();
        diagnostics(&format!("{steps}```route\ntitle \"Long\"\n{items}```\n"))
    };
    assert_eq!(of_steps(300), []);
    assert!(of_steps(301)[0].2.contains("more than 300 steps"));
    let of_routes = |count| diagnostics(&"```route\ntitle \"One\"\nvectors\n```\n".repeat(count));
    assert_eq!(of_routes(10), []);
    assert!(of_routes(11)[0].2.contains("more than 10 routes"));
}

#[test]
fn a_shared_lesson_has_its_route_without_the_comments_and_a_shared_step_has_no_route() {
    let lesson =
        Lesson::parse("week", &with_route("# secret\nsection \"C# and #2\" # secret\nintro gravity # secret")).unwrap();
    let shared = Lesson::parse("week", &lesson.text_without_comments()).unwrap();
    assert!(!shared.source.contains("secret"));
    assert_eq!((&*shared.routes[0].sections[0], shared.routes[0].stops.len()), ("C# and #2", 2));
    assert!(!lesson.extract_step(1, &Inputs::default()).unwrap().source.contains("route"));
}

#[test]
fn the_minutes_add_up_from_the_content_and_leave_out_what_is_optional() {
    let words = "word ".repeat(300);
    let scene = "```scene\ndrag v = (1, 0)\narrow v\ngoal \"Go up.\" when v.y > 0 solution v = (0, 1)\n```";
    let source = format!("---\noptional: two\n---\n\n## One\n\n{words}\n\n{scene}\n\n## Two\n\n{words}\n");
    let lesson = Lesson::parse("timed", &source).unwrap();
    // 300 words take 2 minutes, a stage takes a quarter of a minute, and a goal three quarters.
    let found = [lesson.minutes.steps[0], lesson.minutes.steps[1], lesson.total_minutes()];
    assert!(found.iter().zip([3.0, 2.25, 3.0]).all(|(found, wanted)| (found - wanted).abs() < 1e-9), "{found:?}");
    assert_eq!([0.1, 7.4, 14.6, 17.4, 88.0, 365.0].map(crate::lesson::minutes::round_minutes), [1, 7, 15, 15, 90, 360]);
}

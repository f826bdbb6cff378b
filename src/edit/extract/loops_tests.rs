//! Loops in extracts and on a board that a figure is sent to.

use crate::edit::{Board, BoardError, EditableFigure, Label, Restyling};
use crate::expr::{Notation, Value};
use crate::figure::Background;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::link::{Link, Portion};
use crate::testing::diagnostics;
use crate::text::Hue;

const GAME: &str = r#"# Game

## Move

```scene
play t for ever
slider rate = 10 from 10 to 20
frames rate
record Dot(at: point, size: number)
drag S = (1, 1)
slider push = 2 from 0 to 9
unused = 4711
spare = 815
state noise = random()
state P = (0, 0)
state dots = [] of Dot
doubled(a) = 2 * a
point P
each d in dots: circle d.at radius d.size
readout P
goal "Move." when P.x > 1.9 after 1 second
write move
```

```loop
# Shown to all.
if t < 99:
    lines move
if click:
    add Dot(at: halve(pointer) + S, size: random()) to dots
lines rise
```

```lines move
# PRIVATE
ask "ASK" # PRIVATE
start
    # Write here.
answer
    P.x += (push + 0 * spare) * dt
hint "HINT"
mistake "MISTAKE"
    P.x -= 77 * dt
```

```lines rise
ask "LATER"
start
    P.y += 55
answer
    P.y += doubled(keys.y) * dt
mistake "LATER"
    P.y += 66
```

```lines never
answer
    P.y = 88
```

```rule halve
given v: vector
answer v / 2
```

## Rise

```scene
goal "Rise." when P.y > 1.9 after 1 second playing "0: up"
write rise
```

## Play

```scene
write loop
```
"#;

fn game() -> Lesson {
    Lesson::parse("game", GAME).unwrap()
}

fn played(lesson: &Lesson) -> Inputs {
    let recording = "seed 9; 0: up; 0.2: up click (2, 4); 0.5: set push = 4; 0.6: set S = (3, 3); 0.7: up click";
    Inputs { recording: lesson.scenes[0].read_recording(recording).unwrap(), time: 1.0, ..Inputs::default() }
}

fn states(lesson: &Lesson, step: usize, inputs: &Inputs) -> [String; 2] {
    ["P", "dots"].map(|name| lesson.values(step, inputs).get(name).unwrap().in_full())
}

fn reopened(link: &Link) -> (Lesson, Inputs) {
    let extract = Lesson::parse("game", link.text.as_ref().unwrap()).unwrap();
    let (_, inputs, left_out) = link.place_in(&extract);
    assert!(left_out.is_empty(), "{left_out:?}");
    (extract, inputs)
}

/// Those of the words that a text has.
fn found_in(text: &str) -> Vec<&'static str> {
    let words = ["Shown to all", "Write here", "PRIVATE", "ASK", "HINT", "MISTAKE", "LATER", "4711", "spare"];
    words.into_iter().chain(["55", "66", "77", "88"]).filter(|word| text.contains(word)).collect()
}

#[test]
fn a_picture_and_a_page_of_each_step_reopen_on_the_same_frame() {
    let lesson = game();
    let mut written = played(&lesson);
    for (step, text) in ["P.x += dt * push", "P.y += 2 * dt * keys.y", "P = halve(S) + (unused, 0)"].iter().enumerate()
    {
        lesson.take_lines(step, text, &mut written).unwrap();
    }
    // The second step's P goes right at 2 and then at 4, for half a second each.
    assert!(lesson.values(1, &written).get("P").unwrap().matches(&Value::from(Vec2::new(3.0, 2.0)), 1e-9));
    for inputs in [played(&lesson), written] {
        for (step, portion) in (0..3).flat_map(|step| [(step, Portion::Figure), (step, Portion::Step)]) {
            let (extract, again) = reopened(&portion.link(&lesson, step, &inputs, None).unwrap());
            assert_eq!(states(&extract, 0, &again), states(&lesson, step, &inputs), "{}", extract.source);
        }
    }
}

#[test]
fn only_the_page_that_opens_some_lines_holds_their_task_and_their_mistakes() {
    let (lesson, inputs) = (game(), Inputs::default());
    let picture = lesson.extract_figure(0, &inputs, None).unwrap();
    assert_eq!(found_in(&picture.source), ["Shown to all", "Write here"]);
    assert!(picture.source.contains("readout P"));
    let pages = [0, 1, 2].map(|step| found_in(&lesson.extract_step(step, &inputs).unwrap().source));
    assert_eq!(pages[0], ["Shown to all", "Write here", "ASK", "HINT", "MISTAKE", "4711", "spare", "77"]);
    assert_eq!(pages[1], ["Shown to all", "LATER", "spare", "55", "66"]);
    assert_eq!(pages[2], ["Shown to all", "spare"]);
    let whole = found_in(&lesson.text_without_comments());
    assert!(!whole.contains(&"PRIVATE") && whole.starts_with(&["Shown to all", "Write here", "ASK"]), "{whole:?}");
}

#[test]
fn a_board_runs_the_loop_from_its_start_with_the_inputs_as_they_are_now() {
    let lesson = game();
    let (figure, inputs) = (EditableFigure { lesson: &lesson, step: 2, stage: 0 }, played(&lesson));
    let sent = figure.as_board(&inputs, &lesson.evaluate(2, &inputs, Notation::DEFAULT).figure).unwrap();
    let shown = sent.evaluate(0, &Inputs { time: 1.0, ..Inputs::default() }, Notation::DEFAULT);
    assert_eq!(shown.loop_status.unwrap().frames, 10);
    let place = sent.values(0, &Inputs { time: 1.0, ..Inputs::default() }).get("P").unwrap();
    assert!(place.matches(&Value::from(Vec2::new(4.0, 0.0)), 1e-9), "{}", sent.source);
    let board = Board { lesson: &sent, step: 0 };
    let of_the_state = board.entries().iter().position(|entry| entry.name == "point P").unwrap();
    assert!(matches!(board.remove(of_the_state), Err(BoardError::InUse)));
    assert!(!board.clear().unwrap().source.contains("loop"));
    for line in ["state n = 1", "frames 30", "record Pin(at: point)", "D = Dot(at: P, size: 1)", "P + S"] {
        assert!(board.enter(line).is_ok(), "{line}: {:?}", board.enter(line).err());
    }
}

#[test]
fn a_label_does_not_rename_what_a_loop_uses() {
    let text = "---\nboard: true\n---\n# B\n## B\n```scene\nplay t for 1\nstate P = (0, 0)\nstate Q = (1, 0)\npoint P label \"$Q$\"\n\
        drag R = (2, 0)\npoint R label \"$T$\"\n```\n```loop\nP.y += 1\nQ.y -= 1\n```\n";
    let lesson = Lesson::parse("board", text).unwrap();
    let board = Board { lesson: &lesson, step: 0 };
    assert!(board.named_as_labelled(0).is_none());
    assert!(board.named_as_labelled(1).unwrap().source.contains("drag T"));
}

#[test]
fn the_mouse_restyles_a_figure_and_leaves_its_loop_as_it_was() {
    let (lesson, inputs) = (game(), played(&game()));
    let figure = EditableFigure { lesson: &lesson, step: 1, stage: 0 };
    for changed in [
        figure.restyled(0, &Restyling::Colour(Hue::Red)),
        figure.restyled(0, &Restyling::Label(Label::guess("ball"))),
        figure.restyled(1, &Restyling::Hidden(true)),
        figure.with_background(Background::NONE),
        figure.with_note("Here", Vec2::ZERO, None).map(|(changed, _)| changed),
    ] {
        assert_eq!(states(&changed.unwrap(), 1, &inputs), states(&lesson, 1, &inputs));
    }
}

#[test]
fn a_block_that_is_added_to_the_stage_after_a_prediction_leaves_the_loop_in_its_stage() {
    let text = "# T\n## S\n```scene\nplay t for 1\nstate x = 0\npredict \"?\"\nanswer number 60\n```\n```loop\nx += 1\n```\nSo.\n";
    let lesson = Lesson::parse("t", text).unwrap();
    let changed = EditableFigure { lesson: &lesson, step: 0, stage: 1 }.with_background(Background::NONE).unwrap();
    assert!(changed.scenes[0].loops.at(0).is_some(), "{}", changed.source);
}

#[test]
fn a_loop_that_another_editor_has_saved_runs_and_is_shared_alike() {
    let (usual, in_a_list) = (game(), |block: &str| format!("- Item\n\n  {}", block.trim_end().replace('\n', "\n  ")));
    let block = GAME[usual.scenes[0].loops.at(0).unwrap().extent.clone()].trim_end();
    for text in [
        GAME.replace("    ", "\t"),
        GAME.replace("    ", &"\u{a0}".repeat(4)),
        GAME.replace("```", "~~~"),
        GAME.replace(block, &in_a_list(block)),
    ] {
        let lesson = Lesson::parse("game", &text).unwrap();
        let (extract, inputs) = reopened(&Portion::Step.link(&lesson, 1, &played(&lesson), None).unwrap());
        assert_eq!(states(&extract, 0, &inputs), states(&usual, 1, &played(&usual)), "{text}");
    }
    let quoted = GAME.replace(block, &format!("> {}", block.replace('\n', "\n> ")));
    assert!(diagnostics(&quoted).iter().any(|(.., words)| words.contains("cannot be inside a quotation")));
}

//! Exports of a step that has a loop.

use super::animation::animation;
use super::*;
use crate::expr::Notation;
use crate::lesson::{FrameArrows, Inputs, Lesson};
use crate::typeset::Typesetter;

const GAME: &str = "# T\n## S\n```scene\nview (-4, -3) to (4, 3)\nplay t for ever\nstate P = (0, 0)\nstate score = 0\npoint P\n\
    work length(P)\nsay \"Score: {{score}}\"\n```\n```loop\nP += keys * dt\nscore += 1\n```\n";

fn request(lesson: &Lesson, recording: &str, time: f64) -> PageRequest {
    let recording = lesson.scenes[0].read_recording(recording).unwrap();
    PageRequest { inputs: Inputs { recording, time, ..Inputs::default() }, ..PageRequest::default() }
}

#[test]
fn a_gif_has_what_was_played_and_the_latest_part_of_a_long_play() {
    let lesson = Lesson::parse("t", GAME).unwrap();
    let times = |recording, time| {
        let made = animation(&lesson, &[request(&lesson, recording, time)], &PageOptions::DEFAULT, None).unwrap();
        assert!(made.frames.iter().all(|frame| frame.inputs.recording.entry_count() > 0));
        ([made.frames.first(), made.frames.last()].map(|frame| frame.unwrap().inputs.time), made.warning)
    };
    assert_eq!(times("0: up; 9: down", 2.5), ([0.0, 2.5], None));
    assert_eq!(times("0: up; 9: down", 0.0), ([0.0, 11.0], None));
    assert_eq!(times("0: up", 100.0), ([70.0, 100.0], Some(ExportWarning::GifStartsLate)));
    assert_eq!(times("0: up; 99: down", 0.0), ([0.0, 30.0], Some(ExportWarning::GifIsCut)));
}

#[test]
fn the_view_of_a_game_does_not_follow_what_has_left_it() {
    let lesson = Lesson::parse("t", GAME).unwrap();
    let (request, options) = (request(&lesson, "0: right", 50.0), PageOptions::DEFAULT);
    let mut figure = request.evaluate(&lesson, &options).figure;
    PageLayout::new(&lesson, std::slice::from_ref(&request), &options).views.apply(&lesson, &request, &mut figure);
    assert_eq!(figure.view, lesson.view(0));
}

#[test]
fn a_picture_whose_link_has_no_room_for_the_play_says_so() {
    let lesson = Lesson::parse("t", GAME).unwrap();
    let warnings = |entries: usize| {
        let recording: String =
            (0..entries).map(|at| format!("{}: {};", at as f64 / 1e3, ["up", "down"][at % 2])).collect();
        let requests = vec![request(&lesson, &recording, 30.0)];
        let mut job = Job::new(&lesson, FileFormat::Svg, requests, PageOptions::DEFAULT, None).unwrap();
        job.advance(&lesson, &mut Typesetter::default()).unwrap();
        job.warnings
    };
    assert_eq!([warnings(100), warnings(25_000)], [vec![], vec![ExportWarning::OpensAtStart]]);
}

#[test]
fn hidden_answers_cover_a_state_that_the_verdict_gives_and_do_not_run_the_play_again() {
    let lesson = Lesson::parse("t", GAME).unwrap();
    let inputs = request(&lesson, "0: right; 1: up", 600.0).inputs;
    let first = lesson.evaluate(0, &inputs, Notation::DEFAULT).work;
    let hidden = lesson.evaluate_hiding(0, &inputs, Notation::DEFAULT, Some(0));
    assert!(hidden.values.iter().all(|(name, _)| **name != *"score"));
    lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT);
    let again = lesson.evaluate(0, &inputs, Notation::DEFAULT).work;
    assert!(again < first / 20, "{again} of {first}");
}

#[test]
fn a_paused_frames_arrows_can_be_left_out() {
    let lesson = Lesson::parse("t", GAME).unwrap();
    let mut paused = request(&lesson, "0: right", 1.0);
    paused.inputs.frame_arrows = FrameArrows::OfLine(1);
    let marks =
        |frame_arrows| paused.evaluate(&lesson, &PageOptions { frame_arrows, ..PageOptions::DEFAULT }).figure.marks;
    assert!(marks(false).len() == 1 && marks(true).len() > 1);
}

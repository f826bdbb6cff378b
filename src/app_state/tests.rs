//! The state on its own, with no window and a clock that the test sets.

use std::sync::{Arc, Mutex};

use super::action::{Action, DialogKind, LessonAction};
use super::{AppState, CourseStudent, Effect, Host};
use crate::testing::scene;

#[derive(Default)]
struct TestHost {
    now: Mutex<f64>,
    requested_frames: Mutex<Vec<f64>>,
}

impl Host for TestHost {
    fn now(&self) -> f64 {
        *self.now.lock().unwrap()
    }

    fn request_frame_within(&self, seconds: f64) {
        self.requested_frames.lock().unwrap().push(seconds);
    }

    fn random_seed(&self) -> u64 {
        1
    }

    fn site(&self) -> Option<String> {
        None
    }

    fn course_student(&self) -> Option<CourseStudent> {
        None
    }
}

fn open(host: &Arc<TestHost>) -> AppState {
    AppState::open(host.clone(), vec![scene("drag v = (3, 4)")], Ok(None))
}

#[test]
fn a_link_is_copied_only_once_the_site_is_known() {
    let mut state = open(&Arc::default());
    assert!(matches!(state.apply(Action::CopyLink), Ok(Some(Effect::OpenDialog(DialogKind::Site)))));
    assert!(matches!(state.apply(Action::SetSite("https://example.org/".into())), Ok(None)));
    let Ok(Some(Effect::CopyText { text, .. })) = state.apply(Action::CopyLink) else { panic!("nothing is copied") };
    assert!(text.starts_with("https://example.org/#"), "{text}");
}

#[test]
fn the_slow_checks_wait_until_the_hosts_clock_shows_a_pause_in_typing() {
    let host = Arc::default();
    let mut state = open(&host);
    let text = "# T\n## S\n```scene\ndrag v = (3, 4)\ngoal \"Met.\" when v.x = 3 solution v = (3, 0)\n```\n";
    state.apply(LessonAction::Edit(text.into()).into()).unwrap();
    let mut diagnostics_at = |seconds: f64| {
        *host.now.lock().unwrap() = seconds;
        state.lessons.do_delayed_work(&mut state.progress, &mut state.messages);
        state.lessons.current().own.as_ref().unwrap().diagnostics.len()
    };
    assert_eq!(diagnostics_at(0.0), 0);
    assert_eq!(*host.requested_frames.lock().unwrap(), [0.6]);
    assert_eq!(diagnostics_at(0.6), 1, "the goal is met as the step opens");
}

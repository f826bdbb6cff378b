//! Whether the built-in loops that call a reader's rule move things as the mathematics says.

use crate::geometry::Vec2;
use crate::lesson::Inputs;
use crate::testing::{assert_near, built_in};

/// A stage of a step, which is played with a recording, and with this text for its rule or else the rule's answer.
struct Play<'a> {
    place: &'a str,
    stage: usize,
    rule: Option<&'a str>,
    recording: &'a str,
}

const RIGHT: Play<'_> = Play { place: "", stage: 0, rule: None, recording: "" };

impl Play<'_> {
    fn value(&self, name: &str, time: f64) -> crate::expr::Value {
        let (lesson, step) = self.place.split_once('/').unwrap();
        let lesson = built_in(lesson);
        let step = lesson.find_step(step).unwrap();
        let written = lesson.steps[step].stages[self.stage].writes.as_ref().unwrap();
        let rules =
            lesson.readers_rules(|key| (key == written.key()).then(|| self.rule.unwrap_or(&written.answer.text)));
        let recording = lesson.scenes[lesson.steps[step].scene].read_recording(self.recording).unwrap();
        lesson.values(step, &Inputs { rules, recording, time, ..Inputs::at_stage(self.stage) }).get(name).unwrap()
    }

    fn vector(&self, name: &str, time: f64) -> Vec2 {
        self.value(name, time).vector().unwrap()
    }

    fn number(&self, name: &str, time: f64) -> f64 {
        self.value(name, time).number().unwrap()
    }
}

#[test]
fn the_balls_draw_level_only_when_the_rule_uses_dt() {
    let right = Play { place: "walls/write-advance", ..RIGHT };
    let wrong = Play { rule: Some("position + velocity"), ..right };
    for (ball, rate) in [("Slow", 1.0), ("Middle", 2.0), ("Fast", 5.0)] {
        assert!(right.vector(ball, 3.0).x.abs() < 1e-9, "{ball} goes 2 a second from −6");
        assert_eq!(wrong.vector(ball, 3.0).x, -6.0 + 2.0 * 3.0 * rate);
    }
}

#[test]
fn the_marble_follows_the_parabola() {
    // (0, 5.9) + t (4, 3) + ½ t² (0, −10), at t = 1.
    assert_near(Play { place: "gravity/write-fall", ..RIGHT }.vector("P", 1.0), Vec2::new(4.0, 3.9), 1e-9);
}

#[test]
fn the_enemy_ends_on_the_player_unless_it_overshoots() {
    let right = Play { place: "normalization/write-chase", ..RIGHT };
    assert_eq!((right.vector("Enemy", 4.0), right.number("moved", 4.0)), (Vec2::new(4.0, 2.0), 0.0));
    let wrong = Play { rule: Some("at + step * unit(target - at)"), ..right };
    assert!((wrong.number("moved", 4.0) - 1.5).abs() < 1e-9);
}

#[test]
fn the_keys_take_the_player_to_a_flag_and_the_enemy_takes_the_score_away() {
    let recording = "0: right; 0.3: right down; 1.3: nothing";
    let game = Play { place: "normalization/write-chase", stage: 1, recording, ..RIGHT };
    assert_eq!([game.number("best", 1.4), game.number("score", 5.0), game.number("best", 5.0)], [1.0, 0.0, 1.0]);
    assert_eq!(game.vector("Enemy", 5.0), game.vector("Player", 5.0));
}

#[test]
fn the_missile_hits_only_when_it_turns_the_right_way() {
    let right = Play { place: "side-test/write-turn", ..RIGHT };
    let wrong = Play { rule: Some("if target.x < at.x then 1 else -1"), ..right };
    let gap = |play: &Play<'_>| (play.vector("Missile", 2.5) - Vec2::new(4.0, -2.0)).length();
    assert!(gap(&right) < 0.5 && gap(&wrong) > 1.0);
    let game = Play { stage: 1, recording: "0: pointer (4, 2)", ..right };
    assert!((game.vector("Plane", 1.5) - Vec2::new(4.0, 2.0)).length() <= 0.1);
    assert!(game.number("best", 10.0) < 5.0, "a plane that stands still is hit");
}

//! The stages that stay above the present one, and where the column scrolls to.

use eframe::egui::Rect;

use super::*;

const DESKTOP: [f32; 2] = [1440.0, 900.0];

const PROOF: &str = r#"
The arrow is {{length(v)}} long.

```scene
view (-9, -9) to (9, 9)
drag v = (3, 4)
d = 2v
arrow v
work dot(v, v)
```

Doubling it gives the second arrow.

```scene
stage
arrow d
work d
```

That is the end of the argument.

```scene
stage
work d
goal "Point it straight up." when v.x = 0 solution v = (0, 4)
```
"#;

const PREDICTION: &str = r#"
Here the arrow is {{v}}.

```scene
drag v = (30, 40) step 10
arrow v
predict "How long is it?"
answer number length(v)
mistake 70 "That adds the sides."
```

Use Pythagoras.

```scene
stage
```

Now drag it.

```scene
stage
```
"#;

impl User {
    fn goes_on(&mut self, stages: usize) {
        (0..stages).for_each(|_| self.key(Key::PageDown));
    }

    fn rects_of(&self, words: &str) -> Vec<Rect> {
        let spoken = self.state().locale().speak(words);
        self.0.query_all_by_label_contains(&spoken).map(|node| node.rect()).collect()
    }
}

#[test]
fn earlier_stages_stay_in_order_and_follow_the_figure() {
    let mut user = User::reads(PROOF, DESKTOP);
    user.does_not_see("Back to stage");
    user.goes_on(2);
    let tops = ["The arrow is 5 long", "= 25", "Doubling it", "That is the end"].map(|it| user.rects_of(it)[0].top());
    assert!(tops.is_sorted(), "{tops:?}");
    user.enter("v x", "7.5");
    user.sees("The arrow is 8.5 long");
    user.sees("= 72.25");
    assert_eq!(user.rects_of("= (15, 8)").len(), 1, "a working that is done again is shown once");
}

#[test]
fn a_click_or_the_keyboard_goes_back_to_an_earlier_stage() {
    let mut user = User::reads(PROOF, DESKTOP);
    user.goes_on(2);
    user.click("Back to stage 2");
    assert_eq!(user.showing().stage().number, 1);
    user.does_not_see("That is the end");
    user.0.get_by_label("Back to stage 1").focus();
    user.0.run();
    user.key(Key::Enter);
    assert_eq!(user.showing().stage().number, 0);
}

#[test]
fn a_past_prediction_keeps_its_numbers_its_guess_and_its_answer() {
    let mut user = User::reads(PREDICTION, DESKTOP);
    user.enter("Your prediction", "70");
    user.sees("You were asked: How long is it?");
    assert_eq!(user.rects_of("You predicted 70").len(), 1);
    user.goes_on(1);
    user.enter("v x", "0");
    user.sees("With the numbers that this step opened on");
    user.sees("Here the arrow is (30, 40)");
    user.sees("You predicted 70. The answer was 50.");
    user.does_not_see("That adds the sides");
}

#[test]
fn an_earlier_stage_gives_away_no_prediction_and_no_hidden_target() {
    let opening =
        "It is {{size}} long.\n```scene\ndrag v = (30, 40)\nsize = length(v)\narrow v\nwork size\n```\nGo on.\n";
    let predicts = "predict \"How long?\"\nanswer number length(v)";
    let hides = "hide size\nslider guess = 1 from 0 to 99 typed\ngoal \"Type its length.\" when guess = size";
    for (second_stage, is_secret) in [(predicts, true), (hides, true), ("", false)] {
        let mut user = User::reads(&format!("{opening}```scene\nstage\n{second_stage}\n```\n"), DESKTOP);
        user.goes_on(1);
        user.sees("Back to stage 1");
        assert_eq!([user.is_told("It is 50 long"), user.is_told("= 50")], [!is_secret; 2], "{second_stage}");
    }
}

#[test]
fn hidden_answers_are_hidden_in_earlier_stages_too() {
    let text = PROOF.replace("The arrow is {{length(v)}} long.", "Twice the arrow is {{2v}}.");
    let mut user = User::reads(&text, DESKTOP);
    user.goes_on(2);
    let link = crate::link::Link { revealed: Some(0), ..user.state().link() };
    let mut user = User::opens(Some(OpenRequest::Link(link.write().unwrap())), None);
    user.sees("Twice the arrow is");
    user.does_not_see("(6, 8)");
    user.does_not_see("= 25");
    user.click("Reveal →");
    user.sees("Twice the arrow is (6, 8)");
}

#[test]
fn the_present_stage_and_its_goal_come_into_sight_at_every_size() {
    let text = PROOF.replace("Doubling it gives the second arrow.", &"Doubling it gives the second arrow. ".repeat(30));
    for size in [DESKTOP, [1024.0, 600.0], [960.0, 540.0], [390.0, 780.0]] {
        let mut user = User::reads(&text, size);
        user.goes_on(2);
        let figure = user.0.get_by_label("Figure").rect();
        let top = if size[0] < size[1] { figure.bottom() } else { figure.top() };
        let bottom = user.0.get_by_label("← Back").rect().top();
        let is_in_sight = |rect: &Rect| top <= rect.top() && rect.bottom() <= bottom;
        assert!(!user.rects_of("The arrow is 5 long").iter().any(is_in_sight), "{size:?}");
        assert!(user.rects_of("That is the end").iter().any(is_in_sight), "{size:?}");
        assert!(user.rects_of("Point it straight up").iter().any(is_in_sight), "{size:?}");
        assert_eq!(user.rects_of("stage 3 of 3").iter().any(is_in_sight), size == DESKTOP);
    }
}

#[test]
fn a_goal_that_does_not_fit_is_kept_in_sight_and_a_click_goes_to_it() {
    let text = PROOF.replace("That is the end of the argument.", &"That is the end of the argument. ".repeat(30));
    let mut user = User::reads(&text, [1024.0, 600.0]);
    user.goes_on(2);
    assert!(user.centre("Show me").y > 600.0 && user.centre("Try it: Point it straight up.").y < 560.0);
    user.click("Try it: Point it straight up.");
    assert!(user.centre("Show me").y < 560.0);
    user.does_not_see("Try it: ");
}

#[test]
fn an_earlier_stage_that_needs_more_lines_moves_nothing_during_a_drag() {
    let text = PROOF.replace("{{length(v)}} long", "along {{unit(v)}}, and so along {{unit(2v)}}");
    let mut user = User::reads(&text, DESKTOP);
    user.goes_on(2);
    let (tip, before) = (user.centre("Handle v"), user.centre("Show me"));
    user.0.hover_at(tip);
    user.0.drag_at(tip);
    user.0.hover_at(user.centre("Figure"));
    user.0.run();
    user.sees("the zero vector has no direction");
    assert_eq!(user.centre("Show me"), before);
}

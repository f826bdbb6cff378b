//! A diagram's arrows are drawn by mouse, touch and keys, in practice, for a class and in a homework.

use super::*;
use crate::app_state::action::{Action, StepAction};
use crate::eval::DrawnDiagram;
use crate::expr::Value;
use crate::files::RawFile;
use crate::geometry::Vec2;
use crate::homework::FirstTry;
use crate::lesson::diagram::arrow_vectors;
use crate::marking::Grade;
use crate::progress::Tally;
use crate::testing::{Folder, assert_near};

const LESSON: &str = r#"# Pushing

## A crate

It stays still.

```question crate
weight = (0, -40) N scale 10
normal = -weight
push = (30, 0) N
friction = -push
picture crate at (1, 1)
ask "Draw every force."
answer arrows weight, normal, push, friction
mistake friction: push "Friction is against the push."
mistake (1, 1) "There is no force of motion."
```
"#;

impl User {
    fn at_the_diagram(store: Option<crate::files::Store>) -> Self {
        let file = RawFile { name: "pushing.md".into(), bytes: LESSON.as_bytes().into() };
        let mut user = Self::opens(Some(OpenRequest::Upload(Ok(file))), store);
        user.0.ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.0);
        user.key(Key::PageDown);
        user
    }

    fn diagram(&self) -> DrawnDiagram {
        self.showing().document().step.diagram.clone().unwrap()
    }

    /// Each arrow as it is told, such as "40 N at 270°".
    fn arrows(&self) -> Vec<String> {
        let numbers = 1..=self.diagram().arrows.len();
        numbers.map(|number| self.arrow_handle(number).value().unwrap().replace('\u{a0}', " ")).collect()
    }

    fn arrow_handle(&self, number: usize) -> egui_kittest::Node<'_> {
        self.0.get_by(move |node| {
            node.role() == eframe::egui::accesskit::Role::Slider && node.label() == Some(format!("Arrow {number}"))
        })
    }

    /// The place on screen that is this many newtons from the body.
    fn beside_body(&self, x: f64, y: f64) -> Pos2 {
        let transform = self.0.state().figure_panel.surface().unwrap().transform;
        crate::app::render::paint::pos(transform.page(self.diagram().place(Vec2::new(x, y))))
    }

    fn drags_between(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.drag(self.beside_body(from.0, from.1), self.beside_body(to.0, to.1));
    }

    fn labels(&self) -> Vec<String> {
        let figure = &self.showing().document().step.figure;
        figure.marks.iter().filter_map(|mark| Some(mark.label.as_ref()?.to_string())).collect()
    }

    /// Replaces the diagram with these arrows, by the row under the figure.
    pub(super) fn types_arrows(&mut self, arrows: &Value) {
        self.state_mut().apply(Action::Step(StepAction::Reset)).unwrap();
        self.0.run();
        for (number, arrow) in (1..).zip(arrow_vectors(arrows)) {
            self.click("Add arrow");
            self.enter(&format!("Size of arrow {number}"), &arrow.length().to_string());
            self.enter(&format!("Direction of arrow {number}"), &DrawnDiagram::degrees(arrow).to_string());
        }
    }

    pub(super) fn draws_by_keys(&mut self, arrows: &Value) {
        for (number, arrow) in (1..).zip(arrow_vectors(arrows)) {
            self.tabs_to("Add arrow");
            self.key(Key::Enter);
            self.types_in(&format!("Size of arrow {number}"), arrow.length().to_string());
            self.types_in(&format!("Direction of arrow {number}"), DrawnDiagram::degrees(arrow).to_string());
        }
    }
}

#[test]
fn arrows_are_drawn_from_the_body_to_it_or_beside_it_and_each_drag_is_one_undo() {
    let mut user = User::at_the_diagram(None);
    user.click("Check");
    user.sees("Draw at least one arrow first");
    user.drags_between((1.0, 1.0), (0.0, -40.0));
    user.drags_between((-30.0, 0.0), (-1.0, 1.0));
    user.drags_between((15.0, -5.0), (15.0, 35.0));
    user.drags_between((0.0, 0.0), (-20.0, 20.0));
    assert_eq!(user.arrows(), ["40 N at 270°", "30 N at 0°", "40 N at 90°", "28 N at 135°"]);
    // The push has its handle on its tail, and a shaft moves an arrow without changing it.
    user.drags_between((-30.0, 0.0), (-20.0, 0.0));
    user.drags_between((15.0, 15.0), (35.0, 15.0));
    assert_eq!(user.arrows()[1..3], ["20 N at 0°", "40 N at 90°"]);
    assert!(user.arrow_handle(3).rect().center().distance(user.beside_body(35.0, 35.0)) < 1.0);
    user.press(Modifiers::COMMAND, Key::Z);
    user.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(user.arrows()[1], "30 N at 0°");
    user.drags_between((-20.0, 20.0), (0.0, 0.0));
    assert_eq!(user.arrows().len(), 3);
    user.drags_between((0.0, 0.0), (-30.0, 0.0));
    user.click("Check");
    user.sees("✓ Right");
    user.sees("Your arrows balance");
    assert_eq!(user.progress().tally(&user.showing().lesson().key, "crate"), Tally { right: 1, wrong: 0 });
}

#[test]
fn a_wrong_diagram_is_marked_in_the_figure_with_its_resultant_until_it_is_changed() {
    let mut user = User::at_the_diagram(None);
    assert!(!["weight", "normal", "friction"].iter().any(|name| user.heard().contains(name)), "{}", user.heard());
    for tip in [(0.0, -40.0), (0.0, 20.0), (20.0, 20.0)] {
        user.drags_between((0.0, 0.0), tip);
    }
    user.click("Check");
    ["Arrow 1 (weight) is right", "too short", "missing: push", "no force of motion"]
        .into_iter()
        .for_each(|words| user.sees(words));
    assert_eq!(user.labels(), ["1: weight ✓", "2: too short", "3: extra", "resultant"]);
    let resultant = user.showing().document().step.figure.marks.last().unwrap().shape.points();
    assert_near(resultant[0], Vec2::new(1.0, 1.0), 1e-9);
    assert_near(resultant[1], Vec2::new(3.0, 1.0), 0.05);
    user.click("Remove arrow 3");
    user.does_not_see("Not yet");
    assert_eq!(user.labels(), ["1: 40\u{a0}N", "2: 20\u{a0}N"]);
    user.click("Solution");
    assert_eq!(user.labels(), ["weight", "normal", "push", "friction"]);
    user.drags_between((0.0, 0.0), (20.0, -20.0));
    assert_eq!(user.diagram().arrows.len(), 2);
}

#[test]
fn keys_add_turn_lengthen_and_remove_arrows_up_to_the_limit() {
    let mut user = User::at_the_diagram(None);
    user.tabs_to("Add arrow");
    user.key(Key::Enter);
    assert_eq!((user.focused().unwrap(), user.arrows()), ("Arrow 1".into(), vec!["25 N at 50°".into()]));
    [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowUp].into_iter().for_each(|key| user.key(key));
    [Key::ArrowRight, Key::ArrowDown].into_iter().for_each(|key| user.press(Modifiers::SHIFT, key));
    assert_eq!(user.arrows(), ["29 N at 59°"]);
    user.key(Key::Enter);
    user.0.event(Event::Text("40 N".into()));
    user.key(Key::Enter);
    assert_eq!(user.arrows(), ["40 N at 59°"]);
    (1..12).for_each(|_| user.click("Add arrow"));
    assert!(user.0.get_by_label("Add arrow").accesskit_node().is_disabled());
    user.drags_between((45.0, 45.0), (45.0, -20.0));
    user.sees("at most 12 arrows");
    user.tabs_to("Arrow 1");
    user.key(Key::Delete);
    assert_eq!((user.focused().unwrap(), user.arrows().len()), ("Arrow 11".into(), 11));
    assert_eq!(user.arrows()[0], "25 N at 100°");
}

#[test]
fn a_typed_size_goes_to_its_own_arrow_and_a_drag_off_a_mistake_is_one_undo() {
    let mut user = User::at_the_diagram(None);
    for tip in [(0.0, -40.0), (20.0, 20.0)] {
        user.drags_between((0.0, 0.0), tip);
    }
    user.click("Size of arrow 2");
    user.0.get_by_label("Size of arrow 2").type_text("35");
    user.drags_between((0.0, -40.0), (0.0, -20.0));
    assert_eq!(user.arrows(), ["20 N at 270°", "35 N at 45°"]);
    user.click("Check");
    user.sees("no force of motion");
    user.drags_between((0.0, -20.0), (0.0, -40.0));
    user.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(user.arrows()[0], "20 N at 270°");
    ["Remove arrow 1"; 2].into_iter().for_each(|name| user.click(name));
    assert_eq!(user.focused().unwrap(), "Add arrow");
}

#[test]
fn a_finger_draws_a_diagram_on_a_phone_where_its_whole_row_is_in_sight() {
    let mut user = User::at_the_diagram(None).on_a_phone();
    for (x, y) in [(30.0, 0.0), (0.0, 40.0), (-30.0, 0.0), (0.0, -40.0)] {
        user.swipe(user.beside_body(0.0, 0.0) + vec2(6.0, -5.0), user.beside_body(x, y) + vec2(3.0, 3.0));
    }
    assert!(user.0.get_by_label("Remove arrow 4").rect().right() <= 390.0);
    user.click("Check");
    user.sees("✓ Right");
}

#[test]
fn a_class_has_its_diagram_checked_and_that_is_not_the_teachers_progress() {
    let mut user = User::at_the_diagram(None);
    user.key(Key::F5);
    user.drags_between((0.0, 0.0), (0.0, -40.0));
    user.click("Check");
    ["Draw every force", "Arrow 1 (weight) is right", "missing: normal"].into_iter().for_each(|words| user.sees(words));
    assert_eq!(user.progress().tally(&user.showing().lesson().key, "crate"), Tally::default());
    user.key(Key::PageDown);
    user.sees("The answer is weight");
}

#[test]
fn a_checked_diagram_is_there_after_a_restart() {
    let folder = Folder::new("diagram");
    let mut user = User::at_the_diagram(Some(folder.store()));
    user.drags_between((0.0, 0.0), (-20.0, 20.0));
    user.click("Check");
    let user = User::opens(None, Some(folder.store()));
    assert_eq!(user.arrows(), ["28 N at 135°"]);
    user.sees("Arrow 1 should not be there");
}

#[test]
fn a_homework_keeps_the_first_diagram_as_one_vector_a_line() {
    let mut teacher = User::at_the_diagram(None);
    teacher.state_mut().progress.set_site("https://example.org/".into());
    ["File", "Set homework…"].into_iter().for_each(|name| teacher.click(name));
    let mut user = User::opens(Some(OpenRequest::Link(teacher.copies_homework_link())), None);
    user.enter("Your first and last name", "Ana");
    for tip in [(0.0, -40.0), (20.0, 20.0)] {
        user.drags_between((0.0, 0.0), tip);
    }
    // Arrows that have not been checked outlast a page turn.
    [Key::PageDown, Key::PageUp].into_iter().for_each(|key| user.key(key));
    assert_eq!(user.arrows(), ["40 N at 270°", "28 N at 45°"]);
    user.click("Check");
    let Some(FirstTry::Wrong { given, mistake, .. }) = user.result().answers[0].clone() else { panic!("no miss") };
    assert_eq!((given.as_str(), mistake), ("(0, -40)\n(19.799, 19.799)", Some(1)));
    let marked = user.practice().question().mark(&user.practice().problem, &given, Default::default());
    assert_eq!(marked.unwrap().grade, Grade::Wrong(vec![1]));
    [Key::PageDown, Key::PageUp].into_iter().for_each(|key| user.key(key));
    assert_eq!(user.arrows(), ["40 N at 270°", "28 N at 45°"]);
}

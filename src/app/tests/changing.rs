//! Changing a figure with the mouse.

use eframe::egui::accesskit::Role;

use super::*;
use crate::export::{FileFormat, Job, PageOptions};
use crate::figure::{Dash, Mark};
use crate::testing::Folder;
use crate::text::Hue;

impl User {
    /// Where a point of the world is on screen.
    fn on_screen(&self, x: f64, y: f64) -> Pos2 {
        let (seen, rect) =
            (self.showing().view().visible.unwrap(), self.0.get_by_role_and_label(Role::Image, "Figure").rect());
        let scale = f64::from(rect.width()) / seen.size().x;
        rect.left_bottom() + vec2(((x - seen.min.x) * scale) as f32, -((y - seen.min.y) * scale) as f32)
    }

    pub(super) fn click_at(&mut self, x: f64, y: f64) {
        self.pause();
        let at = self.on_screen(x, y);
        self.0.hover_at(at);
        self.0.drag_at(at);
        self.0.drop_at(at);
        self.0.run();
    }

    fn drag_between(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.drag(self.on_screen(from.0, from.1), self.on_screen(to.0, to.1));
    }

    fn mark(&self, label: &str) -> Option<Mark> {
        let marks = self.showing().document().step.figure.marks.clone();
        marks.into_iter().find(|mark| mark.label.as_ref().is_some_and(|own| own.to_string() == label))
    }
}

#[test]
fn a_built_in_mark_is_changed_on_a_slide_and_each_change_is_one_undo() {
    let mut user = User::at_stage("reflection", "twice", 1);
    user.click_at(-2.0, 1.0);
    user.enter("Label", "wind");
    for button in ["red", "Dashed"] {
        user.click(button);
    }
    let wind = user.mark("wind").unwrap();
    assert_eq!((wind.ink.hue, wind.style.dash), (Hue::Red, Dash::Dashed));
    assert!(user.state().lessons.all().iter().all(|open| open.own.is_some() || open.state.lesson().is_built_in()));
    user.click("Hide");
    // The label has become the name, so the vector's other arrow has it too.
    assert!(user.mark("wind").is_some_and(|other| other.id != wind.id));
    (0..3).for_each(|_| user.click("Undo"));
    assert_eq!(user.mark("wind").unwrap().ink.hue, Hue::Blue);
    user.click("Undo");
    assert!(user.mark("wind").is_none() && user.mark("v").is_some());
    assert!(user.showing().lesson().deck && user.showing().lesson().steps.len() == 1);
}

#[test]
fn a_note_a_background_and_a_frame_are_in_the_exported_file_that_reopens() {
    let mut user = User::at("reflection", "twice");
    for button in ["File", "Change the figure…", "Grid", "Add a note"] {
        user.click(button);
    }
    user.click_at(3.0, -3.0);
    user.0.event(Event::Text("Look here".into()));
    user.key(Key::Enter);
    user.click("Crop");
    user.drag_between((-4.0, -4.0), (4.0, 0.0));

    let folder = Folder::new("reopen");
    for format in [FileFormat::Png, FileFormat::Svg, FileFormat::Pdf] {
        let lesson = user.showing().lesson();
        let mut job =
            Job::new(lesson, format, vec![user.showing().own_page_request()], PageOptions::DEFAULT, None).unwrap();
        while job.advance(lesson, &mut Default::default()).unwrap() {}
        let path = folder.0.join("figure").with_extension(format.extension());
        std::fs::write(&path, job.finish().unwrap().concat()).unwrap();

        let other = User::opens(Some(OpenRequest::Path(path)), None);
        let figure = &other.showing().document().step.figure;
        assert!(other.mark("Look here").is_some() && !figure.background.grid && figure.background.axes);
        assert!((figure.crop.unwrap().size().x - 8.0).abs() < 0.1);
    }
}

#[test]
fn arrows_are_drawn_tip_to_tail_moved_by_a_shaft_and_added() {
    let mut user = User::at("reflection", "twice");
    user.click("Board");
    for (from, to) in [((-4.0, -2.0), (-1.0, -2.0)), ((-1.0, -2.0), (-1.0, 2.0))] {
        user.click("Vector");
        user.drag_between(from, to);
    }
    user.drag_between((-3.0, -2.0), (-2.0, -3.0));
    assert_eq!(user.mark("b").unwrap().shape.points()[1], crate::geometry::Vec2::new(0.0, 1.0));
    user.click("Undo");
    assert_eq!(user.mark("b").unwrap().shape.points()[1], crate::geometry::Vec2::new(-1.0, 2.0));
    user.click_at(-3.0, -2.0);
    for button in ["arrow b", "Sum"] {
        user.click(button);
    }
    user.sees("= (3, 4)");
    user.click_at(-3.0, -2.0);
    user.enter("Label", "u");
    user.sees("Handle u");
}

#[test]
fn a_click_on_a_mark_finds_its_line_in_the_editor_and_stays_on_the_step() {
    let mut user = User::at_stage("reflection", "twice", 1);
    let place = user.state().place();
    user.click("Edit");
    user.click_at(-2.0, 1.0);
    let state = eframe::egui::TextEdit::load_state(&user.0.ctx, eframe::egui::Id::unique("editor")).unwrap();
    let selected = state.cursor.char_range().unwrap().slice_str(&user.showing().lesson().source).to_owned();
    assert!(selected.starts_with("arrow v"), "{selected}");
    assert_eq!(user.state().place(), place);
}

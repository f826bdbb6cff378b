//! The Export dialog's preview and settings, and a picture that reopens with them.

use std::path::Path;

use super::*;
use crate::app_state::action::StepAction;
use crate::drawing::Camera;
use crate::export::{png, svg};
use crate::testing::Folder;
use crate::text::Hue;

const LESSON: &str = "# Sums\n## One\n```scene\ndrag a = (1, 2)\narrow a\n```\n```scene\nstage\narrow 2a\n```\n\
    ## Two\n```scene\narrow (7, 4)\n```\n";

impl User {
    fn with_lesson_in(folder: &Path, text: &str) -> Self {
        std::fs::write(folder.join("sums.md"), text).unwrap();
        Self::opens(Some(OpenRequest::Path(folder.join("sums.md"))), None)
    }

    fn previewed(&self) -> Vec<crate::drawing::Page> {
        self.0.state().dialogs.export.previewed_pages().to_vec()
    }

    fn export_to(&mut self, path: &Path) {
        self.click("File name");
        self.press(Modifiers::COMMAND, Key::A);
        self.0.get_by_label("File name").type_text(path.to_str().unwrap());
        self.0.run();
        self.click("Save");
    }
}

#[test]
fn each_page_of_the_preview_can_be_turned_to_and_is_a_file() {
    let folder = Folder::new("preview-pages");
    let mut user = User::with_lesson_in(&folder.0, LESSON);
    ["Export…", "SVG", "Whole lesson", "Cropped", "150%", "Next page", "Next page"]
        .into_iter()
        .for_each(|name| user.click(name));
    user.sees("3 of 3");
    user.0.get_by_label_contains("The file reopens").click();
    user.0.run();
    let pages = user.previewed();
    user.export_to(&folder.0.join("page.svg"));
    assert_eq!(pages.len(), 3);
    for (number, page) in (1..).zip(&pages) {
        assert!(std::fs::read_to_string(folder.0.join(format!("page-0{number}.svg"))).unwrap() == svg(page));
    }
}

#[test]
fn a_picture_reopens_with_its_zoom_and_settings_and_keeps_them_to_itself() {
    let folder = Folder::new("picture-settings");
    let mut user = User::with_lesson_in(&folder.0, LESSON);
    let camera = Camera { pan: crate::geometry::Vec2::new(1.0, 0.5), zoom: 2.0 };
    user.state_mut().active_mut().apply(StepAction::MoveCamera(camera));
    ["Export…", "For dark slides", "125%", "4:3"].into_iter().for_each(|name| user.click(name));
    user.enter("Width in pixels", "9");
    assert_eq!(user.previewed()[0].pixels, [1440, 1080]);
    user.press(Modifiers::COMMAND, Key::A);
    user.0.get_by_label("Width in pixels").type_text("400");
    user.key(Key::Enter);
    let page = user.previewed().remove(0);
    assert_eq!((page.pixels, page.transparent), ([400, 300], true));
    user.export_to(&folder.0.join("a.png"));

    let mut other = User::opens(Some(OpenRequest::Path(folder.0.join("a.png"))), None);
    let reopened = other.showing().view().camera;
    assert!((reopened.zoom - 2.0).abs() < 1e-6 && (reopened.pan - camera.pan).length() < 1e-6, "{reopened:?}");
    other.0.set_size(vec2(1024.0, 600.0));
    other.0.run();
    other.click("Export…");
    assert!(png(&other.previewed()[0]).unwrap() == png(&page).unwrap());
    other.key(Key::Escape);
    other.go_to_stage(0, 0, 0);
    other.0.run();
    other.click("Export…");
    assert_eq!(other.previewed()[0].pixels, [1920, 1080]);
}

#[test]
fn a_typed_code_gives_a_mark_any_colour() {
    let folder = Folder::new("any-colour");
    let mut user = User::with_lesson_in(&folder.0, LESSON);
    ["File", "Change the figure…"].into_iter().for_each(|name| user.click(name));
    let pick = crate::edit::SelectedMark { statement: 0, edge: None };
    user.state_mut().apply_to_figure(crate::app_state::action::FigureAction::Select(vec![pick])).unwrap();
    user.0.run();
    user.click("Another colour");
    user.click("Colour code");
    user.press(Modifiers::COMMAND, Key::A);
    user.0.get_by_label("Colour code").type_text("C04080");
    user.0.run();
    assert_eq!(user.showing().document().step.figure.marks[0].ink.hue, Hue::Custom([0xc0, 0x40, 0x80]));
    assert!(user.showing().lesson().source.contains("drag a = (1, 2) colour \"#c04080\""));
}

#[test]
fn a_deck_opens_on_every_click_of_every_slide_as_powerpoint() {
    let folder = Folder::new("deck-export");
    let text = "---\ndeck: true\n---\n# Week 3\n## One\n```scene\nnew figure\narrow (1, 2)\narrow (2, 1) on click 1\n```\n\
        ## Two\n```scene\nnew figure\narrow (7, 4)\n```\n";
    let mut user = User::with_lesson_in(&folder.0, text);
    user.click("Export…");
    assert!(user.value("File name").ends_with("Week-3.pptx"));
    let headings: Vec<String> = user.previewed().into_iter().map(|page| page.heading).collect();
    assert_eq!(headings, ["One", "One", "Two"]);
    user.key(Key::Escape);
    user.go_to_stage(0, 0, 0);
    user.0.run();
    user.click("Export…");
    assert!(user.value("File name").ends_with(".png"));
}

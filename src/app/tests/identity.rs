//! A lesson of the user's own keeps its progress and its text apart from every other's.

use std::fs;
use std::path::Path;

use super::*;
use crate::files::LessonFile;
use crate::link::Link;
use crate::testing::Folder;

const RIVER: &str = "# River\n\n## One\n\n```scene\ndrag v = (3, 1)\narrow v\n\
    goal \"Point left.\" when v.x < 0 solution v = (-1, 1)\n```\n\n";

/// A file as a browser gives it, with a name and no path.
fn upload(name: &str, text: &str) -> OpenRequest {
    OpenRequest::File(LessonFile::from_bytes(Path::new(name), text.as_bytes()))
}

impl User {
    pub(super) fn with_store(folder: &Folder) -> Self {
        Self::opens(None, Some(folder.store()))
    }

    fn receives(&mut self, request: OpenRequest) {
        self.state_mut().open_lesson(request).unwrap();
        self.0.run_steps(15);
    }

    /// Makes a new lesson with this text.
    pub(super) fn writes(&mut self, text: &str) {
        self.click("File");
        self.click("New lesson");
        self.0.get_by_label("Lesson text").focus();
        self.0.run();
        self.press(Modifiers::COMMAND, Key::A);
        self.paste(text);
        self.0.run_steps(20);
        self.click("Done");
    }

    fn saves_as(&mut self, path: &Path) {
        self.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.press(Modifiers::COMMAND, Key::A);
        self.0.get_by_label("File name").type_text(path.to_str().unwrap());
        self.0.run();
        self.key(Key::Enter);
        self.0.run_steps(15);
    }

    fn closes_the_lesson(&mut self) {
        self.click("File");
        self.click("Close lesson");
        if self.0.query_by_label("Close and lose them").is_some() {
            self.click("Close and lose them");
        }
    }

    pub(super) fn gets_the_focus(&mut self) {
        self.0.event(Event::WindowFocused(true));
        self.0.run_steps(15);
    }

    /// The text of each lesson of the user's own, and whether its goal has been earned.
    fn own_lessons(&self) -> Vec<(String, bool)> {
        let describe = |open: &crate::app_state::OpenLesson| {
            Some((open.own.as_ref()?.text.now.clone(), open.state.score(self.progress()).goals == [true]))
        };
        let mut lessons: Vec<_> = self.state().lessons.all().iter().filter_map(describe).collect();
        lessons.sort();
        lessons
    }
}

fn river(ending: &str, earned: bool) -> (String, bool) {
    (format!("{RIVER}{ending}"), earned)
}

#[test]
fn new_lessons_in_two_windows_each_have_their_own_progress() {
    let folder = Folder::new("two-new");
    let [mut left, mut right] = [(); 2].map(|()| User::with_store(&folder));
    left.writes(&format!("{RIVER}Left."));
    right.writes(&format!("{RIVER}Right."));
    right.enter("v x", "-1");
    let again = User::with_store(&folder);
    assert_eq!(again.own_lessons(), [river("Left.", false), river("Right.", true)]);
    ["Right.", "River (2)"].iter().for_each(|words| again.sees(words));
}

#[test]
fn links_from_two_teachers_are_two_lessons_and_a_corrected_link_opens_beside_the_first_with_its_progress() {
    let [mut first, mut second, mut student] = [(); 3].map(|()| User::at("vectors", "1"));
    first.writes(&format!("{RIVER}First."));
    second.writes(&format!("{RIVER}Second."));
    student.paste(&first.copies_link());
    student.enter("v x", "-1");
    student.closes_the_lesson();
    student.paste(&second.copies_link());
    student.paste(&first.copies_link());
    assert_eq!(student.own_lessons(), [river("First.", true), river("Second.", false)]);
    student.does_not_see("separate lesson");
    first.appends(" Fixed.");
    student.paste(&first.copies_link());
    student.sees("separate lesson");
    assert_eq!(student.own_lessons(), [river("First.", true), river("First. Fixed.", true), river("Second.", false)]);
}

#[test]
fn a_link_that_was_made_here_never_replaces_its_lessons_text() {
    let whole = format!("{RIVER}<!-- For me. -->\n");
    let mut user = User::opens(Some(upload("river.md", &whole)), None);
    let link = user.copies_link();
    user.paste(&link);
    assert_eq!(user.own_lessons(), [(whole.clone(), false)]);
    let cut_down = Link { text: Some(RIVER.into()), ..user.state().link() }.write().unwrap();
    user.receives(OpenRequest::Reloaded(cut_down.clone()));
    assert_eq!(user.own_lessons(), [(whole.clone(), false)]);
    user.paste(&cut_down);
    assert!(user.own_lessons().contains(&(whole, false)));
}

#[test]
fn back_after_saving_under_a_second_name_stays_in_the_current_text() {
    let folder = Folder::new("second-name");
    let mut user = User::with_store(&folder);
    user.writes(RIVER);
    user.saves_as(&folder.0.join("first"));
    let address = user.state().fragment().unwrap();
    user.appends("Newer.");
    user.saves_as(&folder.0.join("second"));
    user.receives(OpenRequest::Revisited(address));
    assert_eq!(user.own_lessons(), [river("Newer.", false)]);
}

#[test]
fn back_and_reload_leave_a_closed_lesson_closed_but_restore_one_that_was_never_stored() {
    let folder = Folder::new("back-closed");
    let mut user = User::with_store(&folder);
    user.writes(RIVER);
    let address = user.state().fragment().unwrap();
    user.closes_the_lesson();
    user.receives(OpenRequest::Revisited(address.clone()));
    for user in [user, User::opens(Some(OpenRequest::Reloaded(address.clone())), Some(folder.store()))] {
        user.sees("has been closed");
        assert_eq!(user.own_lessons(), []);
    }
    assert_eq!(User::opens(Some(OpenRequest::Reloaded(address)), None).own_lessons(), [river("", false)]);
}

#[test]
fn a_window_in_sight_follows_what_another_opens_changes_and_closes() {
    let folder = Folder::new("stale");
    let [mut editing, mut idle] = [(); 2].map(|()| User::with_store(&folder));
    editing.writes(RIVER);
    idle.waits_for("River");
    idle.click("River");
    editing.appends("Newer.");
    idle.waits_for("Newer.");
    idle.sees("changed in another window");
    editing.closes_the_lesson();
    idle.waits_for("closed in another window");
    eframe::App::on_exit(idle.0.state_mut(), None);
    assert_eq!((idle.own_lessons(), User::with_store(&folder).own_lessons()), (vec![], vec![]));
}

#[test]
fn a_window_that_has_not_seen_a_lesson_closed_does_not_bring_it_back() {
    let folder = Folder::new("discarded");
    let mut idle = User::with_store(&folder);
    idle.writes(RIVER);
    User::with_store(&folder).closes_the_lesson();
    eframe::App::on_exit(idle.0.state_mut(), None);
    assert_eq!(User::with_store(&folder).own_lessons(), []);
}

#[test]
fn a_store_that_is_emptied_closes_nothing() {
    let folder = Folder::new("emptied");
    let mut user = User::with_store(&folder);
    user.writes(RIVER);
    fs::remove_dir_all(&folder.0).unwrap();
    user.gets_the_focus();
    assert_eq!(User::with_store(&folder).own_lessons(), [river("", false)]);
}

#[test]
fn a_file_needs_a_name() {
    let folder = Folder::new("no-name");
    fs::create_dir(folder.0.join("in")).unwrap();
    let mut user = User::at("vectors", "1");
    user.writes(RIVER);
    for name in ["in/", "in/ ", "in/.md", "in/.."] {
        user.saves_as(&folder.0.join(name));
        user.sees("Type a name for the file.");
        user.click("Cancel");
    }
    assert_eq!([&folder.0, &folder.0.join("in")].map(|folder| fs::read_dir(folder).unwrap().count()), [1, 0]);
}

#[test]
fn a_typo_and_a_restart_leave_the_lesson_as_it_last_was() {
    let folder = Folder::new("typo");
    let mut user = User::with_store(&folder);
    user.writes(RIVER);
    user.appends("\n```scene\narrow v +\n```");
    let again = User::with_store(&folder);
    again.sees("River · step 1 of 1");
    assert_eq!(again.value("Handle v"), "(3, 1)");

    user.click("Done");
    user.writes("# Never right\n\n## One\n\n```scene\narrow q\n```");
    let again = User::with_store(&folder);
    again.sees("Never right · step 1");
    again.sees("Not ready yet");
}

#[test]
fn an_older_upload_of_the_same_name_opens_beside_the_newer_text_and_says_so() {
    let newer = format!("{RIVER}Newer.");
    let mut user = User::opens(Some(upload("river.md", &newer)), None);
    user.enter("v x", "-1");
    user.receives(upload("river.md", RIVER));
    user.sees("This text differs from that of “River”");
    user.receives(upload("river.md", &newer));
    user.sees("Newer.");
    assert_eq!(user.own_lessons(), [river("", true), river("Newer.", true)]);
}

#[test]
fn progress_follows_a_lesson_into_its_file_and_a_second_file_is_a_copy() {
    let folder = Folder::new("saved-as");
    let mut user = User::with_store(&folder);
    user.writes(RIVER);
    user.saves_as(&folder.0.join("Lesson 1.2"));
    user.saves_as(&folder.0.join("copy"));
    user.enter("v x", "-1");
    user.saves_as(&folder.0.join("later"));
    user.closes_the_lesson();
    for (name, earned) in [("Lesson 1.2.md", false), ("copy.md", true), ("later.md", true)] {
        assert_eq!(User::with_file(&folder.0.join(name), &folder).has_earned_the_goal(), earned, "{name}");
    }
}

#[test]
fn files_of_one_name_in_two_folders_are_two_lessons() {
    let [first, second] = ["name-1", "name-2"].map(Folder::new);
    for folder in [&first, &second] {
        fs::write(folder.0.join("vectors.md"), RIVER).unwrap();
    }
    let mut user = User::with_file(&first.0.join("vectors.md"), &first);
    user.enter("v x", "-1");
    user.closes_the_lesson();
    assert!(!User::with_file(&second.0.join("vectors.md"), &first).has_earned_the_goal());
    assert!(User::with_file(&first.0.join("vectors.md"), &first).has_earned_the_goal());
}

#[test]
fn what_format_1_kept_by_id_moves_to_each_lessons_key() {
    let folder = Folder::new("migrate");
    for (name, ending) in [("open-1.json", "First."), ("open-2.json", "Second.")] {
        let unsaved = format!("{RIVER}{ending}");
        let record = serde_json::json!({"format": 1, "id": "my-lesson", "path": null, "saved": "", "unsaved": unsaved});
        fs::write(folder.0.join(name), record.to_string()).unwrap();
    }
    let met = serde_json::json!({"goals": {"one": [0]}, "practice": {}});
    let progress = serde_json::json!({
        "format": 1,
        "place": {"lesson": "my-lesson-2", "step": "one", "practice": false},
        "settings": {},
        "lessons": {"my-lesson-2": met, "closed": met},
    });
    fs::write(folder.0.join("progress.json"), progress.to_string()).unwrap();
    for _ in 0..2 {
        let user = User::with_store(&folder);
        user.sees("Second.");
        assert_eq!(user.own_lessons(), [river("First.", false), river("Second.", true)]);
    }
    fs::write(folder.0.join("closed.md"), RIVER).unwrap();
    assert!(User::with_file(&folder.0.join("closed.md"), &folder).has_earned_the_goal());
}

#[test]
fn a_record_in_format_2_opens_whole() {
    let folder = Folder::new("record-2");
    let sample = include_str!("../../../tests/samples/open-lesson-format-2.json");
    fs::write(folder.0.join("open-own-00000000000000aa.json"), sample).unwrap();
    let mut user = User::with_store(&folder);
    user.click("Kept");
    user.sees("Good words.");
    user.click("Edit");
    user.sees("Not saved · Kept 1.2.md");
    assert!(user.value("Lesson text").ends_with("Good words. {{\n"));
}

#[test]
fn each_lesson_keeps_its_undo_while_the_editor_is_shut() {
    let mut user = User::opens(Some(upload("river.md", RIVER)), None);
    user.appends("Undone.");
    user.click("Done");
    for name in ["Gravity", "Edit", "Done", "River", "Edit"] {
        user.click(name);
    }
    user.0.get_by_label("Lesson text").focus();
    user.0.run();
    // The first undo may only move the cursor.
    (0..3).for_each(|_| user.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(user.value("Lesson text"), RIVER);
}

#[test]
fn a_notice_covers_nothing_and_goes_when_its_cause_has() {
    let mut user = User::at("vectors", "1");
    let link = user.copies_link();
    user.paste(&link[..link.len() - 20]);
    let notice = user.0.get_by_label_contains("cut off").rect();
    assert!(user.0.get_by_label("Next →").rect().bottom() <= notice.top());
    user.paste(&link);
    user.does_not_see("cut off");

    user.appends("\n```scene\narrow");
    user.click("Copy link");
    user.sees("Fix that before you share it");
    user.appends(" (1, 1)\n```");
    user.does_not_see("Fix that before you share it");
}

#[test]
fn a_bookmark_of_a_closed_lesson_brings_its_progress_back() {
    let mut user = User::opens(Some(upload("river.md", RIVER)), None);
    let bookmark = user.copies_link();
    user.enter("v x", "-1");
    user.closes_the_lesson();
    user.paste(&bookmark);
    assert_eq!(user.own_lessons(), [river("", true)]);
}

#[test]
fn a_goal_is_open_again_when_its_condition_changes_but_not_when_its_words_do() {
    let mut user = User::opens(Some(upload("river.md", RIVER)), None);
    user.enter("v x", "-1");
    user.receives(upload("river.md", &RIVER.replace("Point left", "Aim left")));
    assert!(user.has_earned_the_goal());
    user.receives(upload("river.md", &RIVER.replace("v.x < 0 solution v = (-1, 1)", "v.y < 0 solution v = (1, -1)")));
    assert!(!user.has_earned_the_goal());
}

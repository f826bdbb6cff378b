use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::testing::Folder;

const LESSON: &str = "# Mine\n\n## One\n\n```scene\ndrag v = (3, 1)\narrow v\n```\n\n## Two\n\nFirst words.\n";

fn lesson_in(folder: &Folder) -> PathBuf {
    let path = folder.0.join("mine.md");
    fs::write(&path, LESSON).unwrap();
    path
}

impl User {
    pub(super) fn with_file(path: &Path, folder: &Folder) -> Self {
        Self::opens(Some(OpenRequest::Path(path.into())), Some(folder.store()))
    }

    /// The watcher has a thread of its own.
    pub(super) fn waits_for(&mut self, words: &str) {
        for _ in 0..3_000 {
            self.0.run();
            if self.0.query_all_by_label_contains(words).next().is_some() {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        self.sees(words);
    }

    /// Types at the very end of the editor's text, then lets the checks and the record catch up.
    pub(super) fn appends(&mut self, text: &str) {
        if self.0.query_by_label("Lesson text").is_none() {
            self.click("Edit");
        }
        self.0.get_by_label("Lesson text").focus();
        self.0.run();
        self.press(Modifiers::CTRL, Key::End);
        self.0.event(Event::Paste(text.into()));
        self.0.run_steps(20);
    }
}

#[test]
fn a_file_saved_elsewhere_reloads_and_keeps_the_step_and_the_handles() {
    let folder = Folder::new("reload");
    let path = lesson_in(&folder);
    let mut user = User::with_file(&path, &folder);
    user.enter("v x", "-2");
    user.click("Next →");
    let changed = LESSON.replace("## One", "## Zero\n\n## One").replace("First", "Second");
    fs::write(&path, &changed).unwrap();
    user.waits_for("Second words");
    user.sees("step 3 of 3");
    assert_eq!(user.value("Handle v"), "(−2, 1)");

    fs::write(&path, changed.replace("arrow v", "arow v")).unwrap();
    user.waits_for("Line 9: “arow” does not start a statement: did you mean “arrow”?");
    assert_eq!(user.value("Handle v"), "(−2, 1)");
    fs::write(&path, changed.replace("(3, 1)", "(4, 4)").replace("Second", "Third")).unwrap();
    user.waits_for("Third words");
    assert_eq!(user.value("Handle v"), "(4, 4)");
}

#[test]
fn a_folder_opens_whole_though_a_lesson_in_it_is_broken() {
    let folder = Folder::new("folder");
    lesson_in(&folder);
    fs::write(folder.0.join("broken.md"), "# B\n## S\n```scene\narrow q\n```\n").unwrap();
    fs::write(folder.0.join("picture.md"), b"\x89PNG\x1a\0").unwrap();
    let mut user = User::at("vectors", "1");
    user.press(Modifiers::COMMAND, Key::O);
    user.enter("File, folder or link", "no-such-place");
    user.sees("there is no lesson or file");
    user.press(Modifiers::COMMAND, Key::A);
    user.0.event(Event::Text(folder.0.display().to_string()));
    user.key(Key::Enter);
    ["Not ready yet", "Line 4: “q” is not defined", "picture.md: line 1"].iter().for_each(|words| user.sees(words));
    user.click("Mine");
    assert_eq!(user.value("Handle v"), "(3, 1)");
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|why| why.to_string())
        }
    }
    let (folder, mut user) = (Folder::new("drop"), User::at("vectors", "1"));
    user.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(lesson_in(&folder))));
    user.0.run();
    user.sees("Mine · step 1 of 2");
}

#[test]
fn editing_a_built_in_lesson_makes_a_copy_and_broken_text_keeps_the_figure() {
    let mut user = User::at("reflection", "twice");
    user.enter("v x", "5");
    user.click("Edit");
    assert_eq!(user.state().lessons.all().len(), course().len());
    user.appends("\n## Extra\n\n```scene\nnew figure\ndrag q = (1, 2)\n```\n\nMore");
    user.sees("Not saved · my-reflection.md");
    user.sees("✓ No errors");
    user.appends(" {{q +}}");
    user.sees("expected a value");
    assert_eq!(user.value("Handle q"), "(1, 2)");
    user.click("Step 4: Take the normal part away twice");
    assert_eq!(user.value("Handle v"), "(5, −2)");
    assert_eq!(user.state().lessons.all()[8].state.lesson().source, crate::testing::built_in("reflection").source);
}

#[test]
fn the_editor_runs_goals_and_previews_the_question_under_the_cursor() {
    let mut user = User::at("vectors", "1");
    user.0.ctx.set_missing_glyph_policy(eframe::epaint::text::MissingGlyphPolicy::Tofu);
    user.click("File");
    user.click("New lesson");
    user.appends(
        "\n```question twice\npick k from [7]\nask \"Twice {{k}}? 😀\"\nanswer number 2k\nmistake k \"Once.\"\n",
    );
    user.key(Key::ArrowUp);
    user.sees("Twice 7?");
    user.sees("U+1F600");
    user.appends("```\n\n## Last\n```scene\ngoal \"Easy.\" when a.x > 0 solution a = (1, 1)\n```\n");
    user.sees("already met when the step opens");
}

#[test]
fn save_asks_before_overwriting_a_file_that_was_changed_elsewhere() {
    let folder = Folder::new("clash");
    let path = lesson_in(&folder);
    let mut user = User::with_file(&path, &folder);
    user.appends("Mine.");
    user.press(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{LESSON}Mine."));

    user.appends(" Again.");
    fs::write(&path, format!("{LESSON}Theirs.")).unwrap();
    user.click("Save");
    user.sees("mine.md was changed elsewhere");
    user.click("Cancel");
    assert!(fs::read_to_string(&path).unwrap().ends_with("Theirs."));
    user.click("Save");
    user.click("Overwrite");
    assert!(fs::read_to_string(&path).unwrap().ends_with("Mine. Again."));

    user.appends(" Lost.");
    fs::write(&path, format!("{LESSON}Theirs.")).unwrap();
    user.click("Save");
    user.click("Load the file");
    assert_eq!(user.value("Lesson text"), format!("{LESSON}Theirs."));
}

#[test]
fn unsaved_text_comes_back_after_a_crash_until_it_is_closed_on_purpose() {
    let folder = Folder::new("crash");
    let path = lesson_in(&folder);
    // A harness that is dropped tells the notebook nothing, as a crash would not.
    User::with_file(&path, &folder).appends("Half a {{thou");
    let mut user = User::opens(None, Some(folder.store()));
    user.sees("Your unsaved changes to mine.md are back");
    for name in ["OK", "Edit"] {
        user.click(name);
    }
    assert_eq!(user.value("Lesson text"), format!("{LESSON}Half a {{{{thou"));
    assert_eq!((user.value("Handle v"), fs::read_to_string(&path).unwrap()), ("(3, 1)".into(), LESSON.into()));
    for name in ["File", "Close lesson", "Close and lose them"] {
        user.click(name);
    }
    assert_eq!(User::opens(None, Some(folder.store())).state().lessons.all().len(), course().len());
}

#[test]
fn two_windows_that_edit_one_lesson_at_the_same_moment_each_keep_their_text() {
    let folder = Folder::new("two-editors");
    let path = lesson_in(&folder);
    let [mut left, mut right] = [(); 2].map(|()| User::with_file(&path, &folder));
    for (window, ending) in [(&mut left, "Left."), (&mut right, "Right.")] {
        let state = window.state_mut();
        state.lessons.edit(format!("{LESSON}{ending}"), &mut state.progress).unwrap();
        window.0.run_steps(20);
    }
    right.sees("Both versions are kept");
    let kept = folder.store().lesson_records(&mut Vec::new());
    let mut ends: Vec<_> = kept.iter().map(|(_, lesson)| &lesson.unsaved.as_ref().unwrap()[LESSON.len()..]).collect();
    ends.sort_unstable();
    assert_eq!(ends, ["Left.", "Right."]);
}

#[test]
fn a_record_in_format_1_opens_whole_and_a_damaged_one_is_kept_aside() {
    let folder = Folder::new("records");
    let sample = include_str!("../../../tests/samples/open-lesson-format-1.json");
    fs::write(folder.0.join("open-a.json"), sample).unwrap();
    fs::write(folder.0.join("open-b.json"), &sample[..40]).unwrap();
    let mut user = User::opens(None, Some(folder.store()));
    user.sees("lesson-damaged-1.json");
    user.click("Kept");
    user.sees("Not saved yet.");
    assert_eq!(fs::read_to_string(folder.0.join("lesson-damaged-1.json")).unwrap(), sample[..40]);
}

#[test]
fn a_file_that_cannot_be_read_says_so_loses_nothing_and_comes_back() {
    let folder = Folder::new("away");
    let path = lesson_in(&folder);
    User::with_file(&path, &folder);
    fs::remove_file(&path).unwrap();
    let mut user = User::opens(None, Some(folder.store()));
    user.sees("Vecbook cannot read");
    lesson_in(&folder);
    user.waits_for("Handle v");

    user.appends("Mine.");
    fs::write(&path, "# A\n\x1b").unwrap();
    user.waits_for("control character");
    for name in ["Save", "Load the file"] {
        user.click(name);
    }
    assert!(user.value("Lesson text").ends_with("Mine."));
}

#[test]
fn a_window_keeps_what_it_types_as_another_closes_the_lesson() {
    let folder = Folder::new("closed-elsewhere");
    let mut first = User::with_file(&lesson_in(&folder), &folder);
    first.appends("Mine.");
    let mut second = User::opens(None, Some(folder.store()));
    for name in ["OK", "File", "Close lesson", "Close and lose them"] {
        second.click(name);
    }
    let state = first.state_mut();
    state.lessons.edit(format!("{LESSON}Mine. More."), &mut state.progress).unwrap();
    first.0.event(Event::WindowFocused(true));
    first.0.run_steps(20);
    assert!(folder.store().lesson_records(&mut Vec::new())[0].1.unsaved.as_ref().unwrap().ends_with("More."));
}

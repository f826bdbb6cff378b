use std::fs;
use std::path::PathBuf;

use super::*;
use crate::testing::Folder;

fn sample() -> String {
    include_str!("../../tests/samples/progress-format-3.json").replace('\r', "")
}

fn answer(question: &str, right: bool) -> ProgressChange {
    ProgressChange::Answer { lesson: "vectors".into(), question: question.into(), right }
}

fn files_like(folder: &Folder, part: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(&folder.0).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_name().unwrap().to_str().unwrap().contains(part)).collect()
}

#[test]
fn a_file_in_format_1_opens_whole() {
    let sample = include_str!("../../tests/samples/progress-format-1.json");
    let progress = Progress::read(sample.as_bytes()).unwrap();
    assert!(progress.has_met("vectors", "a-move", 0) && !progress.has_met("vectors", "length", 0));
    assert_eq!(progress.tally("vectors", "sum"), Tally { right: 2, wrong: 1 });
    let [before, after] = [sample, &progress.write()].map(|text| text.parse::<serde_json::Value>().unwrap());
    for part in ["/place/lesson", "/place/step", "/place/practice", "/settings", "/lessons"] {
        assert_eq!(after.pointer(part).unwrap(), before.pointer(part).unwrap());
    }
}

#[test]
fn a_file_in_format_2_opens_whole() {
    let sample = include_str!("../../tests/samples/progress-format-2.json").replace('\r', "");
    let progress = Progress::read(sample.as_bytes()).unwrap();
    assert!(progress.has_met("own-00000000000000aa", "first", 0) && progress.place.as_ref().unwrap().review);
    assert_eq!((progress.questions["vectors"].seed, progress.review.as_ref().unwrap().number), (u64::MAX, 4));
    assert_eq!(progress.write(), sample.replace(r#""format": 2"#, r#""format": 3"#));
}

#[test]
fn a_file_in_format_3_opens_whole() {
    let progress = Progress::read(sample().as_bytes()).unwrap();
    assert_eq!(
        progress.questions["vectors"].ending,
        Some(Ending::Checked { answer: "5sqrt(2)".into(), first_try: true })
    );
    assert_eq!(progress.review.as_ref().unwrap().ending, Some(Ending::Solution));
    assert!(progress.has_written("vectors", "bounce(v, n)") && progress.rules["bounce(v, n)"].helped);
    assert_eq!(progress.routes[progress.route.as_ref().unwrap()].place.step, "twice");
    assert_eq!(progress.write(), sample());
}

#[test]
fn a_rule_that_two_windows_change_from_the_same_text_keeps_both_texts() {
    let mut progress = Progress::default();
    let mut type_text = |before: Option<&str>, text: &str| {
        let written = WrittenRule { text: text.into(), ..WrittenRule::default() };
        progress.apply(&ProgressChange::RuleText { rule: "f(v)".into(), before: before.map(Into::into), written });
        progress.rules["f(v)"].replaced.clone()
    };
    assert_eq!([type_text(None, "v"), type_text(Some("v"), "2v")], [None, None]);
    assert_eq!(type_text(Some("v"), "3v"), Some("2v".into()));
}

#[test]
fn a_file_cut_at_any_length_is_read_whole_or_kept_aside_with_a_notice() {
    let (folder, sample) = (Folder::new("cut"), sample());
    let store = folder.store();
    for length in 0..=sample.len() {
        fs::write(folder.0.join("progress.json"), &sample[..length]).unwrap();
        let mut notices = Vec::new();
        let progress = store.update(&[], &mut notices).unwrap();
        if let [kept] = files_like(&folder, "damaged").as_slice() {
            assert_eq!(fs::read_to_string(kept).unwrap(), sample[..length]);
            assert!(notices[0].contains(kept.to_str().unwrap()));
            fs::remove_file(kept).unwrap();
        } else {
            assert_eq!(progress.write(), sample, "cut at {length}");
        }
    }
}

#[test]
fn newer_files_are_kept_aside_and_never_overwrite_each_other() {
    let (folder, mut notices) = (Folder::new("newer"), Vec::new());
    for text in [r#"{"format": 4, "a": 1}"#, r#"{"format": 5}"#] {
        fs::write(folder.0.join("progress.json"), text).unwrap();
        folder.store().update(&[answer("sum", true)], &mut notices).unwrap();
        assert!(files_like(&folder, "newer").iter().any(|kept| fs::read_to_string(kept).unwrap() == text));
    }
    assert_eq!(files_like(&folder, "newer").len(), 2);
    assert!(notices.iter().all(|notice| notice.contains("newer Vecbook")) && notices.len() == 2);
}

#[test]
fn windows_that_save_at_once_lose_nothing_of_each_other() {
    let folder = Folder::new("windows");
    let save = |change: ProgressChange| folder.store().update(&[change], &mut Vec::new()).unwrap();
    std::thread::scope(|scope| {
        for right in [true, false, true] {
            scope.spawn(move || (0..15).for_each(|_| drop(save(answer("sum", right)))));
        }
    });
    assert_eq!(save(answer("other", true)).tally("vectors", "sum"), Tally { right: 30, wrong: 15 });
    save(ProgressChange::Clear);
    assert_eq!(save(answer("other", true)).tally("vectors", "sum"), Tally::default());
}

#[test]
fn the_review_favours_what_was_missed() {
    let tallies = [Tally { right: 3, wrong: 0 }, Tally { right: 0, wrong: 2 }, Tally::default()];
    let (mut random, mut counts) = (Random::new(1), [0; 3]);
    (0..2_000).for_each(|_| counts[choose_for_review(&tallies, &mut random)] += 1);
    assert!(counts[1] > 5 * counts[2] && counts[2] > 2 * counts[0] && counts[0] > 0, "{counts:?}");
}

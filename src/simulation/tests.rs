use fastrand::Rng;

use super::*;
use crate::expr::Value;
use crate::geometry::Vec2;

fn parse(text: &str) -> Result<Recording, RecordingError> {
    Recording::parse(text, |_, value| value.parse().map(Value::Number).map_err(|_| "no number".into()))
}

fn random_recording(rng: &mut Rng, entries: u32) -> Recording {
    let mut recording = Recording::new(rng.u64(..));
    for time in 0..entries {
        let pointer = Vec2::new(f64::from(rng.i8(..3)) / 7.0, 1e-7);
        let controls =
            Controls { keys: [rng.i8(-1..=1), rng.i8(-1..=1)], fire: rng.bool(), pointer, click: rng.bool() };
        let set = Event::Set(Box::new(("k".into(), Value::Number(rng.f64()))));
        recording.push(time * 17, if rng.u8(..9) == 0 { set } else { Event::Controls(controls) });
    }
    recording
}

#[test]
fn a_recording_is_read_back_from_its_text() {
    let mut rng = Rng::with_seed(1);
    for entries in [0, 1, 30, 700] {
        let recording = random_recording(&mut rng, entries);
        assert_eq!(parse(&recording.to_string()).unwrap(), recording);
    }
}

#[test]
fn keys_are_down_until_the_next_entry_and_the_pointer_stays() {
    let recording = parse("0: Right, up; 0.5: click (3, −4)\n 1: left right fire").unwrap();
    let pointer = Vec2::new(3.0, -4.0);
    assert_eq!(recording.controls_at(499), Controls { keys: [1, 1], ..Controls::default() });
    assert_eq!(recording.controls_at(500), Controls { pointer, ..Controls::default() });
    assert_eq!(recording.controls_at(9_000), Controls { pointer, fire: true, ..Controls::default() });
}

#[test]
fn a_bad_recording_names_its_entry_and_the_cause() {
    for (text, wanted) in [
        ("0: right; left", "in `left`, there is no time"),
        ("1: right; 0.5: left", "in `0.5: left`, the time is earlier"),
        ("-1: up", "a time is a number of seconds"),
        ("0: jump", "`jump` is none of"),
        ("0: click (1)", "two numbers"),
        ("0: click (1, NaN)", "two numbers"),
        ("0: set k = x", "in `0: set k = x`, no number"),
    ] {
        let error = parse(text).unwrap_err().to_string();
        assert!(error.contains(wanted), "{text}: {error}");
    }
}

#[test]
fn a_copy_that_is_cut_or_added_to_differs_from_that_time_on() {
    let whole = random_recording(&mut Rng::with_seed(2), 1_000);
    for kept in [1, 255, 256, 257, 512, 999] {
        let mut copy = whole.clone();
        copy.cut_after((kept - 1) * 17);
        assert_eq!((copy.entry_count(), copy.first_difference(&whole)), (kept as usize, Some(kept * 17)));
        copy.push(kept * 17 - 1, Event::Controls(Controls::default()));
        assert_eq!(whole.first_difference(&copy), Some(kept * 17 - 1));
    }
    assert_eq!(whole.entry_count(), 1_000);
}

#[test]
fn the_time_after_some_frames_shows_those_frames_and_is_first_seen_by_the_next() {
    for rate in [1.0, 7.5, 30.0, 60.0, 144.0, 500.0].map(|rate| FrameRate::new(rate).unwrap()) {
        for frames in (1..3_000).chain(999_000..999_100) {
            assert_eq!(rate.frames_by(rate.time_after(frames)), frames);
            assert_eq!(rate.frames_by(frames as f64 / rate.per_second()), frames);
            assert!(rate.input_time(frames) > rate.input_time(frames - 1));
        }
    }
}

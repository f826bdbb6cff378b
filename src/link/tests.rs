use fastrand::Rng;

use super::*;
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::testing::{built_in, course, random_inputs};

#[test]
fn a_link_gives_back_every_input_exactly() {
    let mut rng = Rng::with_seed(6);
    for lesson in course() {
        for (step, awkward) in (0..lesson.steps.len()).flat_map(|step| [(step, false), (step, true)]) {
            let mut inputs = random_inputs(&lesson, step, &mut rng, awkward);
            inputs.stage = inputs.stage.filter(|_| lesson.steps[step].stages.len() > 1);
            let url = format!("https://example.org/a/b/{}", Link::to(&lesson, step, &inputs, false).write().unwrap());
            assert!(url.bytes().all(|b| b.is_ascii_alphanumeric() || b"#/-_:.".contains(&b)), "{url}");
            assert_eq!(Link::read(&url).unwrap().place_in(&lesson), (step, inputs, vec![]), "{}", lesson.id);
        }
    }
}

#[test]
fn a_link_in_format_1_opens_whole() {
    let link = Link::read(include_str!("../../tests/samples/link-format-1.txt")).unwrap();
    let lesson = Lesson::parse(&link.lesson, link.text.as_ref().unwrap()).unwrap();
    let (step, inputs, lost) = link.place_in(&lesson);
    assert_eq!((lesson.title.as_str(), step, inputs.time, lost.len()), ("Зеркало", 1, 1.5, 0));
    assert_eq!(inputs.values["v"], Value::from(Vec2::new(-2.5, 1.0)));
}

#[test]
fn a_link_cut_anywhere_is_read_whole_or_says_that_it_is_cut_off() {
    let lesson = built_in("reflection");
    let link = Link::to(&lesson, 3, &random_inputs(&lesson, 3, &mut Rng::with_seed(1), false), false);
    let fragment = link.write().unwrap();
    for length in 1..fragment.len() {
        match Link::read(&fragment[..length]) {
            Ok(read) => assert!(read == link && length >= fragment.len() - "/end".len()),
            Err(why) => assert!(why.to_string().contains("cut off"), "{length}: {why}"),
        }
    }
    assert_eq!(Link::read(&format!("{}\r\n {}).", &fragment[..30], &fragment[30..])), Ok(link));
}

#[test]
fn a_newer_an_oversize_and_a_foreign_link_each_say_so() {
    for (url, words) in [
        ("#v3/anything".to_owned(), "newer"),
        (format!("#v1/x/{}/end", "A".repeat(100_000)), "100,000"),
        (LINK.pack("x", &vec![b' '; 3 << 20]), "2 MiB"),
        ("https://example.org/#top".into(), "not made by Vecbook"),
        ("https://example.org/".into(), "no lesson"),
    ] {
        assert!(Link::read(&url).unwrap_err().to_string().contains(words), "{words}");
    }
    let mut rng = Rng::with_seed(2);
    let noise = Link { text: Some((0..200_000).map(|_| rng.alphanumeric()).collect()), ..Link::default() };
    assert!(noise.write().unwrap_err().to_string().contains("100,000"));
}

#[test]
fn what_the_lesson_no_longer_has_is_named_and_the_rest_is_kept() {
    let json = br#"{"lesson":"reflection","step":"twice","time":-4,"set":{"v":"(1, 2)","w":"3","wall":"7"}}"#;
    let (step, inputs, lost) = Link::read(&LINK.pack("x", json)).unwrap().place_in(&built_in("reflection"));
    assert_eq!((step, inputs.values.len(), inputs.time), (3, 1, 0.0));
    assert!(lost[0].contains("no input `w`") && lost[1].contains("`wall` cannot be set"), "{lost:?}");
}

#[test]
fn a_link_in_format_2_opens_whole() {
    let link = Link::read(include_str!("../../tests/samples/link-format-2.txt")).unwrap();
    assert_eq!((link.step.as_str(), link.revealed), ("twice", Some(1)));
    assert_eq!(link.notation_choices(), [NotationChoice::DecimalComma(true)]);
    assert!(link.write().unwrap().starts_with("#v2/"));
    assert_eq!(link.rules["bounce(v, n)"], "d = dot(v, n)\nv - d * n");
    assert_eq!((link.export["theme"].as_str(), link.export.len()), ("transparent-dark", 10));
    let with_rule_alone = Link { revealed: None, export: BTreeMap::new(), ..link }.with_notation(Notation::USUAL);
    assert!(with_rule_alone.write().unwrap().starts_with("#v2/"));
    assert!(Link { rules: BTreeMap::new(), ..with_rule_alone }.write().unwrap().starts_with("#v1/"));
}

#[test]
fn a_released_link_that_sets_a_retired_switch_opens_with_the_rest_and_no_warning() {
    for (id, step_id, stage, switches) in [
        ("walls", "stuck", 2, r#""push":"true","check":"false""#),
        ("walls", "mended", 1, r#""push":"true","check":"true""#),
        ("gravity", "gains-height", 2, r#""average":"true""#),
        ("gravity", "tunnelling", 1, r#""sweep":"true""#),
        ("gravity", "trembling", 1, r#""settle":"true""#),
    ] {
        let place = format!(r#""lesson":"{id}","step":"{step_id}","stage":{stage},"time":1.5"#);
        let json = format!(r#"{{{place},"set":{{{switches},"rate":"45"}}}}"#);
        let (lesson, url) = (built_in(id), Packing { version: 1, ..LINK }.pack("x", json.as_bytes()));
        let (step, inputs, lost) = Link::read(&url).unwrap().place_in(&lesson);
        assert_eq!((&*lesson.steps[step].id, inputs.time, lost), (step_id, 1.5, Vec::new()));
        assert_eq!(Vec::from_iter(inputs.values), [("rate".into(), Value::Number(45.0))]);
    }
}

use super::*;
use crate::expr::Notation;
use crate::figure::{Dash, Figure, Mark, Shape, Weight};
use crate::lesson::{Inputs, Measure};
use crate::testing::{course, scene};
use crate::text::Hue;

fn first(lesson: &Lesson) -> EditableFigure<'_> {
    EditableFigure { lesson, step: 0, stage: 0 }
}

fn shown(lesson: &Lesson, step: usize, stage: usize) -> Figure {
    lesson.evaluate(step, &Inputs::at_stage(stage), Notation::DEFAULT).figure
}

fn labels(lesson: &Lesson) -> Vec<String> {
    shown(lesson, 0, 0).marks.iter().filter_map(|mark| Some(mark.label.as_ref()?.to_string())).collect()
}

/// Every stage that is not asking for a prediction.
fn stages(lesson: &Lesson) -> impl Iterator<Item = EditableFigure<'_>> {
    let all =
        (0..lesson.steps.len()).flat_map(|step| (0..lesson.steps[step].stages.len()).map(move |stage| (step, stage)));
    all.map(|(step, stage)| EditableFigure { lesson, step, stage })
        .filter(|figure| figure.own_stage().prediction.is_none())
}

#[test]
fn a_change_rewrites_its_own_clause_and_leaves_the_rest_of_the_line() {
    let mut lesson = scene("v = (3, 4)\narrow v dotted\n  label \"old\" when v.x > 0 # why");
    for change in [
        Restyling::Dash(Dash::Dashed),
        Restyling::Weight(Weight::Thick),
        Restyling::Label(Label::guess("mg sin theta")),
        Restyling::Measure(Measure::Angle, true),
        Restyling::Measure(Measure::Length, true),
        Restyling::Weight(Weight::Normal),
    ] {
        lesson = first(&lesson).restyled(0, &change).unwrap();
    }
    let wanted = r#"arrow v dashed label "$mg \sin \theta$" when v.x > 0 showing length, angle # why"#;
    assert!(lesson.source.contains(wanted), "{}", lesson.source);
}

#[test]
fn a_typed_label_stays_what_was_typed() {
    let lesson = scene("point (1, 1)");
    for (typed, shown) in [
        (r#"a & b % c # d _ \ < "e""#, r"a & b % c # d _ \ < “e”"),
        ("costs $5", "costs $5"),
        ("8 km", "8 km"),
        ("`v` Friction", "`v` Friction"),
        ("F_N", "F_N"),
        ("the force $F$", "the force F"),
    ] {
        let labelled = first(&lesson).restyled(0, &Restyling::Label(Label::guess(typed))).unwrap();
        assert_eq!(labels(&labelled), [shown]);
    }
    assert_eq!([Label::guess("F_N"), Label::guess("10 N")], [Label::Maths("F_N".into()), Label::Words("10 N".into())]);
}

#[test]
fn a_mark_shows_its_length_its_angle_its_bearing_and_its_components() {
    let showing = |statement: &str| labels(&scene(&format!("v = (-3, 4)\nP = (1, 2)\n{statement}")));
    assert_eq!(showing("arrow v from P showing length, components"), ["|v| = 5", "−3", "4"]);
    assert_eq!(showing("arrow (1, -1) label \"\" showing angle, bearing"), ["45°", "N", "135°"]);
    assert_eq!(showing("segment P to P + v showing length\npoint P showing components"), ["5", "P (1, 2)"]);
    let hidden = shown(&scene("drag v = (1, 0)\narrow v from (5, 5) hidden"), 0, 0);
    assert_eq!((hidden.marks.len(), hidden.handles[0].position()), (0, Vec2::new(6.0, 5.0)));
}

#[test]
fn recolouring_a_mark_takes_its_symbol_with_it_and_changes_no_other() {
    let lesson = scene("drag a = (1, 0)\ndrag b = (0, 1)\narrow a\narrow b\narrow a + b\narrow a from b dashed");
    let hues = |lesson: &Lesson| shown(lesson, 0, 0).marks.iter().map(|mark| mark.ink.hue).collect::<Vec<_>>();
    let recoloured = |statement| first(&lesson).restyled(statement, &Restyling::Colour(Hue::Red)).unwrap();
    assert_eq!(hues(&recoloured(0)), [Hue::Red, Hue::Purple, Hue::Green, Hue::Red]);
    assert_eq!(first(&recoloured(0)).scene().ink("a").hue, Hue::Red);
    assert_eq!(hues(&recoloured(3)), [Hue::Blue, Hue::Purple, Hue::Green, Hue::Red]);
}

#[test]
fn every_built_in_stage_takes_a_note_a_background_and_a_change_to_a_mark() {
    let mut rng = fastrand::Rng::with_seed(16);
    for lesson in &course() {
        for figure @ EditableFigure { step, stage, .. } in
            stages(lesson).filter(|_| rng.u8(..3) == 0).collect::<Vec<_>>()
        {
            let place = format!("{} {step} {stage}", lesson.id);
            let (noted, number) = figure
                .with_note("Look", Vec2::new(1.0, 2.0), figure.own_stage().space.map(|space| space.viewpoint))
                .expect(&place);
            let bare = EditableFigure { lesson: &noted, ..figure }.with_background(Background::NONE).expect(&place);
            assert_eq!(bare.steps[step].stages.len(), lesson.steps[step].stages.len(), "{place}");
            let after = shown(&bare, step, stage);
            let note = after.marks.iter().find(|mark| mark.id.0 == number).expect(&place);
            let is_in_place = matches!(note.shape, Shape::Text(at) if (at - Vec2::new(1.0, 2.0)).length() < 0.02);
            assert!(is_in_place && after.background == Background::NONE, "{place}");

            let marks = shown(lesson, step, stage).marks;
            let Some(statement) = rng.choice(&marks).map(|mark| mark.id.0).filter(|&id| id < figure.statement_count())
            else {
                continue;
            };
            let teal = figure.restyled(statement, &Restyling::Colour(Hue::Teal)).expect(&place);
            assert!(
                shown(&teal, step, stage).marks.iter().any(|mark| mark.id.0 == statement && mark.ink.hue == Hue::Teal),
                "{place}"
            );
        }
    }
}

#[test]
fn every_built_in_stage_looks_the_same_on_a_board() {
    let look = |mark: &Mark| {
        format!("{:?} {} {:?} {:?}", mark.shape, mark.ink.hue, mark.style, mark.label.as_ref().map(ToString::to_string))
    };
    let mut wrong = Vec::new();
    for lesson in &course() {
        for figure @ EditableFigure { step, stage, .. } in stages(lesson) {
            let before = shown(lesson, step, stage);
            let own: Vec<String> =
                before.marks.iter().filter(|mark| mark.id.0 < figure.statement_count()).map(look).collect();
            let difference = match figure.as_board(&Inputs::at_stage(stage), &before) {
                Ok(board) => {
                    let sent: Vec<String> = shown(&board, 0, 0).marks.iter().map(look).collect();
                    (sent != own).then(|| format!("{:?}", own.iter().zip(&sent).find(|(own, sent)| own != sent)))
                }
                Err(why) => Some(why.to_string()),
            };
            wrong.extend(difference.map(|difference| format!("{} {step} {stage}: {difference}", lesson.id)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

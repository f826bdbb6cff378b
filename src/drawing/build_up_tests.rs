//! A figure that is built up over clicks holds still, and tells nothing of a later click.

use kurbo::Rect;

use super::{Appearance, Camera, FigureDrawing, LabelMemory};
use crate::eval::Evaluation;
use crate::expr::Notation;
use crate::lesson::{Inputs, Lesson};
use crate::link::Portion;
use crate::testing::{diagnostics, scene};
use crate::typeset::Typesetter;

/// Each later mark is where the label of an earlier one would otherwise go. The numbers of the clicks have gaps.
const BUILT_UP: &str = "drag a = (3, 1)\ndrag b = (2.5, 2)\nslider k = 2 from 0 to 3\nc = a + b\narrow a\n\
                        arrow b on click 1\nangle from a to b on click 4\narrow c on click 4\nwork c\nwork length(a)\n\
                        arrow k * a from (0, -0.6) on click 7\nsay \"{{length(c)}}\"";

fn at_stage(lesson: &Lesson, stage: usize) -> Evaluation {
    lesson.evaluate(0, &Inputs::at_stage(stage), Notation::DEFAULT)
}

#[test]
fn no_label_moves_from_page_to_page() {
    let in_space = "drag a = (3, 1, 0)\ndrag b = (2, 2, 1)\narrow a\narrow b on click 1\narrow a + b on click 2";
    for (statements, counts) in [(BUILT_UP, vec![1, 2, 4, 5]), (in_space, vec![1, 2, 3])] {
        let (lesson, area) = (scene(statements), Rect::new(0.0, 0.0, 630.0, 400.0));
        let page = |stage| {
            let figure = at_stage(&lesson, stage).figure;
            let transform = Camera::default().transform(&figure, area);
            let (typesetter, memory) = (&mut Typesetter::default(), &mut LabelMemory::default());
            let labels =
                FigureDrawing::new(&figure, transform, area, &Appearance::default(), typesetter, memory).labels;
            (figure.view, labels.iter().map(|label| (label.id, label.rect)).collect::<Vec<_>>())
        };
        let pages: Vec<_> = (0..lesson.steps[0].stages.len()).map(page).collect();
        assert_eq!(pages.iter().map(|(_, labels)| labels.len()).collect::<Vec<_>>(), counts);
        let (last_view, last_labels) = pages.last().unwrap();
        for (view, labels) in &pages {
            assert!(view == last_view && labels.iter().all(|label| last_labels.contains(label)), "{labels:?}");
        }
    }
}

#[test]
fn readouts_handles_working_and_the_verdict_wait_for_their_marks() {
    let lesson = scene(BUILT_UP);
    let expected = [("a", "a", 1), ("ab", "ab", 1), ("abc", "ab", 2), ("abkc", "ab", 2)];
    for (stage, (readouts, handles, workings)) in expected.into_iter().enumerate() {
        let shown = at_stage(&lesson, stage);
        assert_eq!(shown.readouts.iter().map(|it| &*it.name).collect::<String>(), readouts);
        assert_eq!(shown.figure.handles.iter().map(|it| &*it.input).collect::<String>(), handles);
        assert_eq!((shown.workings.len(), shown.verdict.is_some()), (workings, stage >= 2));
    }
}

#[test]
fn the_link_in_a_picture_has_every_click_and_opens_on_its_own() {
    let link = Portion::Figure.link(&scene(BUILT_UP), 0, &Inputs::at_stage(1), None).unwrap();
    let reopened = Lesson::parse("picture", link.text.as_ref().unwrap()).unwrap();
    assert_eq!(link.stage, Some(2));
    assert_eq!([0, 1, 2, 3].map(|stage| at_stage(&reopened, stage).figure.marks.len()), [1, 2, 4, 5]);
}

#[test]
fn a_later_stage_starts_from_the_finished_figure() {
    let lesson = scene("arrow (1, 2) on click 1\n```\n\n```scene\nstage\narrow (2, 1) on click 1");
    assert_eq!([0, 1, 2, 3].map(|stage| at_stage(&lesson, stage).figure.marks.len()), [0, 1, 1, 2]);
}

#[test]
fn a_click_is_a_whole_number_in_a_scene() {
    for (block, number, words) in [
        ("scene", "0", "1 to 20"),
        ("scene", "21", "1 to 20"),
        ("scene", "1.5", "1 to 20"),
        ("question q", "1", "`scene`"),
    ] {
        let errors = diagnostics(&format!("# T\n\n## S\n\n```{block}\narrow (1, 2) on click {number}\n```\n"));
        assert!(errors[0].2.contains(words), "{errors:?}");
    }
}

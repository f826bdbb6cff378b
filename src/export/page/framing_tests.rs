//! What is drawn on a page, measured against that page's edges.

use fastrand::Rng;
use kurbo::{Point, Rect};

use super::*;
use crate::drawing::{Primitive, Transform, flatten};
use crate::expr::Value;
use crate::figure::{Background, Shape};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::{Control, Lesson};
use crate::testing::{between, course, random_inputs, scene};

const SHAPES: [PageShape; 4] = [PageShape::Wide, PageShape::Standard, PageShape::Square, PageShape::Cropped];

/// A page's figure, and the part of the page that is the figure's.
struct Drawn {
    items: Drawing,
    transform: Transform,
    room: Rect,
}

fn drawn(lesson: &Lesson, requests: &[PageRequest], options: PageOptions, typesetter: &mut Typesetter) -> Vec<Drawn> {
    let layout = PageLayout::new(lesson, requests, &options);
    let draw = |request: &PageRequest| {
        let page = compose(lesson, request, &layout, &options, typesetter, &mut LabelMemory::default()).ok()?.page;
        let view = request.evaluate(lesson, &options).figure.view;
        let (room, _) = layout.arrange(view, lesson.chart_places(request.step, &request.inputs));
        page.drawing.into_iter().find_map(|item| match item {
            Item::Group { role: Role::Figure { transform, .. }, items, .. } => Some(Drawn { items, transform, room }),
            _ => None,
        })
    };
    requests.iter().filter_map(draw).collect()
}

fn alone(lesson: &Lesson, inputs: Inputs, options: PageOptions) -> Drawn {
    drawn(lesson, &[PageRequest { inputs, ..PageRequest::default() }], options, &mut Typesetter::default()).remove(0)
}

impl Drawn {
    /// The name and the box of each group whose name starts with one of these words.
    fn boxes(&self, kinds: &[&str]) -> Vec<(&str, Rect)> {
        let mut boxes = Vec::new();
        for item in &self.items {
            let Item::Group { name, items, .. } = item else { continue };
            let mut points: Vec<Point> = Vec::new();
            flatten(items, &mut |primitive| match primitive {
                Primitive::Fill { rings, .. } => points.extend(rings.concat()),
                Primitive::Stroke { points: line, .. } => points.extend(line),
                Primitive::Disc { centre: at, .. } | Primitive::Glyph { at, .. } => points.push(*at),
            });
            let bounds = points.iter().map(|&point| Rect::from_points(point, point)).reduce(|a, b| a.union(b));
            let is_wanted = kinds.iter().any(|kind| name.starts_with(kind));
            boxes.extend(bounds.filter(|_| is_wanted).map(|bounds| (name.as_str(), bounds)));
        }
        boxes
    }

    /// Whatever has been cut off ends on the edge, so it is not inside this.
    fn inside(&self) -> Rect {
        self.room.inset(-0.5)
    }
}

#[test]
fn no_arrow_arc_point_or_label_of_a_built_in_step_is_cut_off_whatever_its_numbers() {
    let (rng, typesetter) = (&mut Rng::with_seed(29), &mut Typesetter::default());
    let (mut pages, mut grown, mut faults) = (0, 0, Vec::new());
    for lesson in course().iter() {
        for step in (0..lesson.steps.len()).filter(|&step| lesson.steps[step].has_figure) {
            // What has moved out of the scene in time is left there, so each figure is taken at its start.
            let mut inputs = Inputs { time: 0.0, ..random_inputs(lesson, step, rng, false) };
            let (scene, stage) = lesson.scene_and_stage(step, &inputs);
            if scene.has_states(stage) {
                continue;
            }
            for input in lesson.inputs(step) {
                let factor = between(rng, 1.0, 6.0);
                let typed = match (input.control, inputs.values.get(input.name)) {
                    (Control::Drag(_), Some(value)) => value.vector().ok().map(|it| Value::from(it * factor)),
                    (Control::DragInSpace { .. }, Some(value)) => {
                        value.vector3().ok().map(|it| Value::from(it * factor))
                    }
                    _ => None,
                };
                inputs
                    .values
                    .extend(typed.and_then(|it| input.control.fit(it).ok()).map(|it| (input.name.clone(), it)));
            }
            let content = if rng.bool() { Content::Figure } else { Content::Titled };
            let options = PageOptions { shape: SHAPES[pages % 4], content, ..PageOptions::DEFAULT };
            let request = PageRequest { step, inputs, ..PageRequest::default() };
            let figure = request.evaluate(lesson, &options).figure;
            let Some(page) = drawn(lesson, &[request], options, typesetter).pop() else { continue };
            // A frame is the author's own choice of what to leave out.
            let mut fault = |what: &str| {
                faults.extend(figure.crop.is_none().then(|| format!("{} {} {what}", lesson.id, lesson.steps[step].id)));
            };
            let is_essential = |shape: &&Shape| {
                matches!(shape, Shape::Arrow { .. } | Shape::Point(_) | Shape::Angle { .. } | Shape::Arc { .. })
            };
            let essential = figure.marks.iter().map(|mark| &mark.shape).filter(is_essential);
            let points: Vec<Vec2> = essential.flat_map(Shape::points).collect();
            if !points.iter().all(|&point| page.inside().contains(page.transform.page(point))) {
                fault("has a mark off the page");
            }
            for (name, bounds) in page.boxes(&["arrow", "angle", "arc", "brace", "point", "label"]) {
                if !page.inside().contains_rect(bounds) {
                    fault(name);
                }
            }
            pages += 1;
            grown += usize::from(points.iter().any(|&point| !figure.view.contains(point)));
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(grown > 30, "only {grown} of {pages} pages had a mark outside the lesson's view");
}

#[test]
fn a_bearing_has_room_for_its_arc_and_its_label_in_every_direction() {
    for bearing in (10..360).step_by(20) {
        let lesson = scene(&format!("view (-8, -5) to (8, 5)\narrow polar(4, 90° - {bearing}°) showing bearing"));
        let page = alone(&lesson, Inputs::default(), PageOptions { shape: PageShape::Cropped, ..PageOptions::DEFAULT });
        let boxes = page.boxes(&["angle", "label", "arrow"]);
        assert!(boxes.iter().any(|(name, _)| name.starts_with("angle")));
        assert!(boxes.iter().all(|(_, bounds)| page.room.inset(-4.0).contains_rect(*bounds)), "{bearing}: {boxes:?}");
    }
}

#[test]
fn a_picture_and_a_circle_follow_their_numbers_out_of_the_view() {
    let lesson =
        scene("view (-4, -3) to (4, 3)\ndrag P = (1, 1)\npicture ship at 2P size 1.5\ncircle (0, 0) radius length(P)");
    for shape in SHAPES {
        let inputs = Inputs { values: [("P".into(), Vec2::new(30.0, 40.0).into())].into(), ..Inputs::default() };
        let page = alone(&lesson, inputs, PageOptions { shape, ..PageOptions::DEFAULT });
        let needed = Bounds::new(Vec2::new(-50.0, -50.0), Vec2::new(60.75, 80.75));
        assert!(page.transform.bounds(page.inside()).holds(needed), "{shape:?}");
    }
}

#[test]
fn a_picture_is_held_on_a_slide_that_opens_on_numbers_far_outside_its_view() {
    let lesson = scene("view (-4, -3) to (4, 3)\ndrag P = (30, 40)\npicture ship at P + (2, 0) size 1.5");
    let page = alone(&lesson, Inputs::default(), PageOptions::DEFAULT);
    let ship = Bounds::new(Vec2::new(31.25, 39.25), Vec2::new(32.75, 40.75));
    assert!(page.transform.bounds(page.inside()).holds(ship));
}

#[test]
fn scenery_and_a_ball_that_has_left_do_not_shrink_the_figure() {
    let scale = |more: &str| {
        let lesson =
            scene(&format!("view (-4, -3) to (4, 3)\nplay t for 9 seconds\narrow (8, 6) from (-4, -3)\n{more}"));
        alone(&lesson, Inputs { time: 9.0, ..Inputs::default() }, PageOptions::DEFAULT).transform.scale
    };
    for more in [
        "shade [(-40, -40), (40, -40), (40, 40), (-40, 40)]",
        "polygon [(-30, -1), (0, -1), (0, -30), (-30, -30)] filled",
        "each k in numbers(-4, 4): text \"tick\" at (5k, 0)",
        "wall (-60, -1) to (3, -1)",
        "segment (-9, 0) to (9, 0)",
        "line (0, 1) along (50, 1)",
        "circle (16, 0) radius 14 filled",
        "P = (3t, 0)\npoint P\narrow (1, 0) from P",
    ] {
        assert_eq!(scale(more), scale(""), "{more}");
    }
}

#[test]
fn a_small_drawing_fills_its_page_in_the_plane_and_in_space() {
    for statements in [
        "view (-10, -6) to (10, 6)\narrow (2, 1) from (3, 3)\narrow (0, 1.5) from (5, 4)",
        "view (-9, -9, -5) to (9, 9, 9)\narrow (1, 2, 2)\narrow (2, 0, 1)",
    ] {
        for content in [Content::Figure, Content::Titled] {
            let options = PageOptions { content, background: Some(Background::ALL), ..PageOptions::DEFAULT };
            let page = alone(&scene(statements), Inputs::default(), options);
            let arrows = page.boxes(&["arrow"]).into_iter().map(|it| it.1).reduce(|a, b| a.union(b)).unwrap();
            assert!(arrows.size().max_side() > 0.5 * page.room.height(), "{statements}: {arrows:?}");
        }
    }
}

#[test]
fn the_stages_of_a_step_are_framed_alike_together_or_one_by_one() {
    let source = "# T\n## S\n```scene\nview (-1, -1, 0) to (4, 3, 4)\ndrag a = (2, 0, 0)\narrow a\n```\nThen\n\
        ```scene\nstage\narrow cross(a, (0, 4, 1))\n```\n";
    let lesson = Lesson::parse("t", source).unwrap();
    let request = |stage| {
        let values = [("a".into(), Vec3::new(3.0, 1.0, 2.0).into())].into();
        PageRequest { inputs: Inputs { values, ..Inputs::at_stage(stage) }, ..PageRequest::default() }
    };
    let transforms = |requests: &[PageRequest], shape| -> Vec<Transform> {
        let options = PageOptions { shape, ..PageOptions::DEFAULT };
        drawn(&lesson, requests, options, &mut Typesetter::default()).iter().map(|page| page.transform).collect()
    };
    for shape in SHAPES {
        let pages = transforms(&[request(0), request(1)], shape);
        assert_eq!(pages[0], pages[1], "{shape:?}");
    }
    assert_eq!(transforms(&[request(0)], PageShape::Wide), transforms(&[request(1)], PageShape::Wide));
}

#[test]
fn a_view_that_the_user_has_zoomed_is_left_as_it_is() {
    let seen = Bounds::new(Vec2::new(0.0, 0.0), Vec2::new(3.2, 1.8));
    let request = PageRequest { screen: Some(Screen { seen, is_moved: true }), ..PageRequest::default() };
    for shape in [PageShape::Wide, PageShape::Cropped] {
        let options = PageOptions { shape, ..PageOptions::DEFAULT };
        let page = drawn(&scene("arrow (30, 20)"), std::slice::from_ref(&request), options, &mut Typesetter::default())
            .remove(0);
        let shown = page.transform.bounds(page.room);
        assert!(shown.inflated(0.01).holds(seen) && seen.inflated(0.3).holds(shown), "{shape:?}: {shown:?}");
    }
}

use fastrand::Rng;
use kurbo::{Line, Point, Rect};
use strum::IntoEnumIterator;

use super::*;
use crate::expr::{Notation, Value};
use crate::figure::Figure;
use crate::geometry::Vec2;
use crate::lesson::Inputs;
use crate::testing::{built_in, course, random_inputs};
use crate::text::Hue;
use crate::typeset::Typesetter;

/// The figure's share of a window of 1440×900, and of 1024×600.
const AREAS: [Rect; 2] = [Rect::new(0.0, 0.0, 760.0, 700.0), Rect::new(0.0, 0.0, 630.0, 400.0)];

fn figure_drawing(figure: &Figure, area: Rect, typesetter: &mut Typesetter, memory: &mut LabelMemory) -> FigureDrawing {
    let area = arrange(figure.view, figure.charts.len(), area, 0.0).0;
    FigureDrawing::new(
        figure,
        Camera::default().transform(figure, area),
        area,
        &Appearance::default(),
        typesetter,
        memory,
    )
}

fn leaves(items: &[Item]) -> Vec<&Item> {
    items
        .iter()
        .flat_map(|item| if let Item::Group { items, .. } = item { leaves(items) } else { vec![item] })
        .collect()
}

fn overlaps(figure: &Figure, area: Rect, typesetter: &mut Typesetter) -> bool {
    let labels = figure_drawing(figure, area, typesetter, &mut LabelMemory::default()).labels;
    assert!(labels.iter().all(|label| area.contains_rect(label.rect)));
    labels.iter().enumerate().any(|(i, a)| labels[..i].iter().any(|b| a.rect.overlaps(b.rect)))
}

#[test]
fn labels_never_overlap_as_a_step_opens_and_rarely_afterwards() {
    let (mut rng, mut typesetter) = (Rng::with_seed(41), Typesetter::default());
    let (mut states, mut overlapping) = (0, 0);
    for lesson in course() {
        for (step, area) in (0..lesson.steps.len()).flat_map(|step| AREAS.map(|area| (step, area))) {
            let figure = |inputs: Inputs| lesson.evaluate(step, &inputs, Notation::default()).figure;
            for stage in 0..lesson.steps[step].stages.len() {
                assert!(
                    !overlaps(&figure(Inputs::at_stage(stage)), area, &mut typesetter),
                    "{} step {} stage {}",
                    lesson.id,
                    step + 1,
                    stage + 1
                );
            }
            for _ in 0..15 {
                states += 1;
                overlapping +=
                    u32::from(overlaps(&figure(random_inputs(&lesson, step, &mut rng, false)), area, &mut typesetter));
            }
        }
    }
    println!("labels overlap in {overlapping} of {states} random states");
    assert!(overlapping * 100 <= states);
}

#[test]
fn a_label_stays_put_while_its_arrow_trembles() {
    let (lesson, mut typesetter, mut memory) = (built_in("reflection"), Typesetter::default(), LabelMemory::default());
    for start in 0..40 {
        let mut centres = |frame: i32| {
            let v = Vec2::polar(4.0, f64::from(start) / 6.0 + f64::from(frame % 2) * 0.004);
            let inputs = Inputs { values: [("v".into(), Value::from(v))].into(), ..Inputs::default() };
            let figure = lesson.evaluate(1, &inputs, Notation::default()).figure;
            figure_drawing(&figure, AREAS[0], &mut typesetter, &mut memory)
                .labels
                .iter()
                .map(|l| l.rect.center())
                .collect::<Vec<_>>()
        };
        let frames: Vec<Vec<Point>> = (0..6).map(&mut centres).collect();
        assert!(frames[4].iter().zip(&frames[5]).all(|(a, b)| a.distance(*b) < 3.0), "from {start}");
    }
}

#[test]
fn an_arrowhead_ends_on_the_tip_keeps_its_size_and_shrinks_on_a_short_arrow() {
    let head = |length: f64| {
        let [tip, corner, _] = arrows::parts(Line::new((0.0, 0.0), (length, 0.0)), 1.0).head;
        assert_eq!(tip, Point::new(length, 0.0));
        length - corner.x
    };
    assert_eq!(head(100.0), head(600.0));
    assert!(head(10.0) < 6.0);
}

#[test]
fn the_view_fits_any_shape_of_window_at_one_scale() {
    let figure = built_in("reflection").evaluate(0, &Inputs::default(), Notation::default()).figure;
    for (width, height) in [(2_000.0, 200.0), (200.0, 2_000.0), (500.0, 500.0)] {
        let area = Rect::new(0.0, 0.0, width, height);
        let transform = Camera::default().transform(&figure, area);
        assert!([figure.view.min, figure.view.max].iter().all(|&corner| area.contains(transform.page(corner))));
        let diagonal = transform.page(Vec2::new(1.0, 1.0)) - transform.page(Vec2::ZERO);
        assert!((diagonal.x + diagonal.y).abs() < 1e-9);
    }
}

#[test]
fn every_working_fits_its_column() {
    let (mut rng, mut typesetter) = (Rng::with_seed(42), Typesetter::default());
    for lesson in course() {
        for step in 0..lesson.steps.len() {
            let shown = lesson.evaluate(step, &random_inputs(&lesson, step, &mut rng, true), Notation::default());
            let boxes = typesetter.workings(&shown.workings, 16.0, 260.0);
            assert!(boxes.iter().all(|set| set.size.width <= 260.5), "{} step {}", lesson.id, step + 1);
        }
    }
}

#[test]
fn every_ink_has_a_contrast_of_four_and_a_half() {
    // Relative luminance, as WCAG 2 defines it.
    let luminance = |Colour([r, g, b, _]): Colour| {
        let linear = |c: u8| {
            if c <= 10 { f64::from(c) / 255.0 / 12.92 } else { ((f64::from(c) / 255.0 + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
    };
    for theme in [Theme::Light, Theme::Dark, Theme::Print] {
        for (hue, behind) in Hue::iter().flat_map(|hue| [(hue, theme.paper()), (hue, theme.card())]) {
            let ratio = luminance(theme.ink(hue)) / luminance(behind);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{hue} in {theme:?}");
        }
    }
    for code in (0..0x100_0000_u32).step_by(9_973) {
        let [_, red, green, blue] = code.to_be_bytes();
        let hue = Hue::Custom([red, green, blue]);
        assert_eq!(Theme::Light.ink(hue), Colour([red, green, blue, 255]));
        assert!(luminance(Theme::Dark.ink(hue)) / luminance(Theme::Dark.card()) >= 4.5, "{hue}");
    }
}

#[test]
fn an_authors_colours_are_drawn_and_can_be_read_in_every_theme() {
    let colours = |tex: &str, theme: Theme| {
        let set = Typesetter::default().text(&crate::text::Text::maths(tex), 16.0, 400.0);
        let drawing = set.draw(kurbo::Point::ZERO, theme.ink(Hue::Black), theme, None);
        let mut colours = Vec::new();
        flatten(&drawing, &mut |primitive| {
            if let Primitive::Glyph { colour, .. } = primitive {
                colours.push(*colour);
            }
        });
        colours
    };
    for theme in [Theme::Light, Theme::Dark] {
        assert_eq!(colours(r"\color{red}x", theme), [theme.ink(Hue::Red)]);
        assert_eq!(colours(r"\colorbox{yellow}{x}", theme), [Colour([255, 255, 0, 102]), theme.ink(Hue::Black)]);
    }
    assert_eq!(colours(r"\color{#0366d6}x", Theme::Light), [Colour([0x03, 0x66, 0xd6, 255])]);
    assert_eq!(colours(r"\color{magenta}x", Theme::Print), [Colour([0, 0, 0, 255])]);
}

#[test]
fn a_drawing_keeps_an_arrows_name_and_a_labels_characters_and_tex() {
    let lesson = crate::testing::scene("drag v = (3, 1)\narrow v label \"wind $\\frac{a}{2}$\"");
    let figure = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure;
    let drawn = figure_drawing(&figure, AREAS[0], &mut Typesetter::default(), &mut LabelMemory::default());
    let (mut arrows, mut runs) = (Vec::new(), Vec::new());
    for item in leaves(&drawn.drawing) {
        match item {
            Item::Arrow(arrow) => arrows.push(arrow),
            Item::Text(placed) => runs.extend(placed.text.runs.iter().map(|placed| &placed.run)),
            _ => {}
        }
    }
    let v = arrows.iter().find(|arrow| arrow.name.as_deref() == Some("v")).unwrap();
    // The page's y is down.
    let way = v.line.p1 - v.line.p0;
    assert!(way.x > 0.0 && (way.x + 3.0 * way.y).abs() < 1e-9, "{way:?}");
    assert!(runs.iter().any(|run| run.source.trim() == "wind" && matches!(run.mode, crate::typeset::Mode::Words(_))));
    assert!(runs.iter().any(|run| run.source == r"\frac{a}{2}" && run.mode == crate::typeset::Mode::Inline));
}

#[test]
fn arrows_along_one_line_are_set_apart_unless_they_are_tip_to_tail() {
    let across = |from: f64, to: f64| Line::new((from, 50.0), (to, 50.0));
    let gaps = arrows::gaps(&[across(0.0, 100.0), across(100.0, 150.0), across(0.0, 40.0), across(30.0, 10.0)]);
    assert_eq!(
        gaps.iter().map(|gap| (gap.x, gap.y)).collect::<Vec<_>>(),
        [(0.0, 0.0), (0.0, 0.0), (0.0, 11.0), (0.0, -11.0)]
    );
}

#[test]
fn a_sum_stays_on_the_tip_of_its_last_part_when_another_arrow_lies_along_it() {
    let lesson =
        crate::testing::scene("drag g = (2, 2)\narrow g\narrow (1, 4)\narrow (3, 0) from (1, 4)\narrow (4, 4)");
    let figure = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure;
    let drawn = figure_drawing(&figure, AREAS[0], &mut Typesetter::default(), &mut LabelMemory::default());
    let tip = |item: &Item| if let Item::Arrow(arrow) = item { Some(arrow.line.p1) } else { None };
    let mut tips: Vec<Point> = leaves(&drawn.drawing).into_iter().filter_map(tip).collect();
    tips.sort_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(tips[2], tips[3]);
}

#[test]
fn arcs_at_one_corner_take_different_radii() {
    let lesson =
        crate::testing::scene("angle from (1, 0) by 60°\nangle from polar(1, 60°) by 60°\nangle from (1, 0) by 230°");
    let figure = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure;
    let appearance = Appearance::default();
    let mut canvas = marks::Canvas::new(Camera::default().transform(&figure, AREAS[0]), AREAS[0], &appearance);
    for mark in &figure.marks {
        canvas.mark(mark, kurbo::Vec2::ZERO);
    }
    let mut radii: Vec<f64> = canvas.arcs.iter().map(|(_, radius)| *radius).collect();
    radii.sort_by(f64::total_cmp);
    assert!(radii.len() == 3 && radii.windows(2).all(|pair| pair[1] - pair[0] > 10.0), "{radii:?}");
}

#[test]
fn only_the_part_of_a_line_that_is_behind_a_face_is_hidden() {
    use crate::figure::Viewpoint;
    use crate::geometry::Vec3;
    let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| Vec3::new(x, y, 0.0));
    let through = [Vec3::new(-4.0, 0.0, -4.0), Vec3::new(4.0, 0.0, 4.0)];
    let hidden = |tilt| super::space::hidden_parts(through, &square, Viewpoint::new(0.0, tilt).unwrap());
    assert_eq!(hidden(90.0), [[Vec3::new(-1.0, 0.0, -1.0), Vec3::ZERO]]);
    assert_eq!(hidden(-90.0), [[Vec3::ZERO, Vec3::new(1.0, 0.0, 1.0)]]);
}

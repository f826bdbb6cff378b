//! A goal's script at one time, at each of the frame rates that judge it.

use super::Document;
use crate::eval::{GoalResult, stated};
use crate::expr::{Notation, Value};
use crate::figure::{Bounds, Dash, Figure, Mark, Shape, Style, Weight};
use crate::geometry::Vec2;
use crate::lesson::loop_cache::{TestOutcome, TestResult};
use crate::lesson::model::Scene;
use crate::lesson::{Inputs, StepSequence};
use crate::simulation::FrameRate;
use crate::text::{Hue, Text};

/// The statement that the added marks count as, which no lesson has.
const STATEMENT: usize = usize::MAX / 3 + 1;
/// A view that has grown to this many times the lesson's has a dot for each circle, which would be too small to see.
const FAR: f64 = 1.5;
/// The view does not follow anything that is further out than this.
const FURTHEST: f64 = 1e12;
/// No more values than this are given under a figure.
const MAX_VALUES: usize = 2;
/// No more times than this are tried for one at which the rates differ.
const MAX_TIMES_TRIED: usize = 6;

pub struct FigureAtRate {
    pub rate: FrameRate,
    /// How many frames have run.
    pub frames: usize,
    pub figure: Figure,
    /// Whether the whole script meets its goal at this rate.
    pub is_met: bool,
    /// The values that the goal is about, such as `P = (6, 2)`.
    pub values: Vec<String>,
}

/// The three figures at a time. They share one view, which grows to hold whatever has left the lesson's own.
pub fn side_by_side(
    sequence: &StepSequence,
    step: usize,
    result: &GoalResult,
    time: f64,
    notation: Notation,
) -> Vec<FigureAtRate> {
    let (scene, _) = sequence.scene_and_stage(step, &result.inputs);
    let mut names = sequence.steps[step].goals[result.goal].when.names();
    names.retain(|name| scene.variable(name).is_some_and(|variable| variable.moves && !variable.ty.list));
    let documents = result.results.each_ref().map(|own| {
        let inputs = Inputs { time, playing: true, frame_rate: Some(own.rate), ..result.inputs.clone() };
        Document::new(sequence, step, &inputs, notation, None)
    });
    let own_view = documents[0].step.figure.view;
    let moving =
        documents.iter().flat_map(|document| &document.step.figure.marks).filter(|mark| is_a_body(&mark.shape));
    let values = documents.iter().flat_map(|document| &document.step.values);
    let compared = values.filter_map(|(name, value)| match value {
        Ok(Value::Vector(at)) if names.contains(name) && is_a_moving_place(scene, name) => Some(at.xy()),
        _ => None,
    });
    let places = moving.flat_map(|mark| mark.shape.points()).chain(compared).filter(|place| place.largest() < FURTHEST);
    let view = with_margin(places.fold(own_view, Bounds::with), own_view);
    let at_rate = |(document, own): (Document, &TestResult)| {
        let Document { step: shown, .. } = document;
        let values = shown.values.iter().filter(|(name, _)| names.contains(name));
        let values = values.filter_map(|(name, value)| stated(name, value.as_ref().ok()?, notation));
        let values = values.take(MAX_VALUES).collect();
        let mut figure = Figure { view, handles: Vec::new(), charts: Vec::new(), ..shown.figure };
        if view.size().largest() > FAR * own_view.size().largest() && figure.space.is_none() {
            let places = shown.values.iter().filter_map(|(name, value)| match value {
                Ok(Value::Vector(at)) if is_a_moving_place(scene, name) => Some((&**name, at.xy())),
                _ => None,
            });
            show_from_afar(&mut figure, own_view, places);
        }
        FigureAtRate {
            rate: own.rate,
            frames: shown.loop_status.map_or(0, |status| status.frames),
            figure,
            is_met: own.outcome == TestOutcome::Met,
            values,
        }
    };
    documents.into_iter().zip(result.results.iter()).map(at_rate).collect()
}

/// The last time in a script of so many `seconds` at which the most rates give different values.
///
/// That is the script's end, unless a ball has been put back at its start by then at every rate.
pub fn last_time_apart(
    sequence: &StepSequence,
    step: usize,
    result: &GoalResult,
    seconds: f64,
    notation: Notation,
) -> f64 {
    let last = (seconds * FrameRate::SHARED_MOMENTS) as usize;
    let earlier = (1..=last).rev().take(MAX_TIMES_TRIED).map(|moment| moment as f64 / FrameRate::SHARED_MOMENTS);
    let count_alike = |time: &f64| {
        let figures = side_by_side(sequence, step, result, *time, notation);
        figures.windows(2).filter(|pair| pair[0].values == pair[1].values).count()
    };
    let mut best = (usize::MAX, seconds);
    for time in [seconds].into_iter().chain(earlier) {
        match count_alike(&time) {
            0 => return time,
            count if count < best.0 => best = (count, time),
            _ => {}
        }
    }
    best.1
}

fn is_a_moving_place(scene: &Scene, name: &str) -> bool {
    scene.variable(name).is_some_and(|variable| variable.is_a_state()) && scene.is_a_place(name)
}

fn is_a_body(shape: &Shape) -> bool {
    matches!(shape, Shape::Circle { .. } | Shape::Point(_) | Shape::Picture { .. })
}

/// A view that has grown leaves room round what it has followed, for a label.
fn with_margin(view: Bounds, own_view: Bounds) -> Bounds {
    let margin = 0.15 * (view.size() - own_view.size()).largest();
    Bounds::new(view.min - Vec2::new(margin, margin), view.max + Vec2::new(margin, margin))
}

/// Outlines the lesson's own view, and keeps only what can still be read: a dot for each circle, and each place's name.
fn show_from_afar<'a>(figure: &mut Figure, own_view: Bounds, places: impl Iterator<Item = (&'a str, Vec2)>) {
    for mark in &mut figure.marks {
        mark.label = None;
        if let Shape::Circle { centre, .. } = mark.shape {
            mark.shape = Shape::Point(centre);
        }
    }
    let Bounds { min, max } = own_view;
    let outline = Shape::Polygon(vec![min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]);
    let style = Style { dash: Dash::Dashed, weight: Weight::Thin, ..Style::default() };
    figure.marks.push(Mark { style, ..Mark::new((STATEMENT, 0), outline, Hue::Grey.into(), None) });
    for (index, (name, at)) in (1..).zip(places) {
        figure.marks.push(Mark::new((STATEMENT, index), Shape::Point(at), Hue::Red.into(), Some(Text::bold(name))));
    }
}

//! The part of the world that each page shows: all of the marks, as large as they will go, and the same on pages that
//! work as reveals.

use kurbo::Rect;

use super::{PageLayout, PageOptions, PageRequest, Screen};
use crate::drawing::{Camera, Footprint, MOST_ZOOM, VIEW_MARGIN};
use crate::eval::{Budget, transition_share};
use crate::expr::Notation;
use crate::figure::{Background, Bounds, Bounds3, Figure, Space};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::{Inputs, StepSequence};

/// A view that holds the marks is kept, unless they could be at least this many times as large.
const LEAST_ENLARGEMENT: f64 = 1.25;
/// About this many frames of a GIF are measured, and no more than this many stages that are not being exported.
const MEASURED_FRAMES: usize = 60;
const MEASURED_STAGES: usize = 40;
/// Measuring a mark counts as this many operations.
const COST_OF_A_MARK: usize = 200;

/// What a stage is given to be seen in. Stages that are given the same are framed alike.
#[derive(Clone, Copy, Debug, PartialEq)]
struct GivenView {
    view: Bounds,
    space: Option<Bounds3>,
    charts: usize,
}

impl GivenView {
    fn of(sequence: &StepSequence, step: usize, inputs: &Inputs) -> Self {
        let stage = sequence.steps[step].stage(inputs);
        let (space, charts) = (stage.space.map(|space| space.bounds), sequence.chart_places(step, inputs));
        Self { view: stage.view, space, charts }
    }

    /// Those of the two stages that the figure is moving between, or that of its own stage twice.
    fn ends(sequence: &StepSequence, request: &PageRequest) -> [Self; 2] {
        let first = request.inputs.transition.map(|place| place.floor() as usize);
        [0, 1].map(|later| {
            let stage = first.map(|first| first + later).or(request.inputs.stage);
            Self::of(sequence, request.step, &Inputs { stage, ..Inputs::default() })
        })
    }
}

/// The marks of all the pages that are framed alike.
struct Group {
    given: GivenView,
    /// The lesson's own view, the room for it on the page, and the points in a unit there.
    view: Bounds,
    room: Rect,
    scale: f64,
    footprint: Footprint,
    is_cut_off: bool,
    /// Whether the view is a playing field or a grid to draw an answer on, which is never made smaller.
    keeps_view: bool,
    /// The box round the origin and the marks in space, and each way in which that is seen.
    box_of_marks: Bounds3,
    spaces: Vec<(Space, Background)>,
}

/// What the pages of one [`GivenView`] show.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Fitted {
    given: GivenView,
    view: Bounds,
    /// The box that the floor and the axes cover, in place of the lesson's own.
    space: Option<Bounds3>,
    /// Whether this is other than the lesson's own view.
    is_changed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Views(Vec<Fitted>);

impl Views {
    /// Fits the pages of one figure to a layout. The figure's other stages count too, so that separate exports match.
    pub fn new(sequence: &StepSequence, requests: &[PageRequest], options: &PageOptions, layout: &PageLayout) -> Self {
        let Some(first) = requests.first().filter(|first| moved_view(first).is_none()) else { return Self::default() };
        let mut measurer = Measurer { sequence, options, layout, groups: Vec::new() };
        measurer.add_requests(requests);
        measurer.add_other_stages(first);
        let fitted = |mut group: Group| {
            let Group { given, view, room, .. } = group;
            let refitted = group.is_cut_off || group.is_small();
            let space = refitted.then(|| group.fit_floor()).flatten();
            let scale = group.fitted_scale();
            let is_changed = group.is_cut_off || (refitted && scale > group.scale);
            match group.footprint.bounds(scale).filter(|_| is_changed) {
                Some(bounds) => {
                    let view = view_at(bounds.centre(), Vec2::new(room.width(), room.height()), scale);
                    Fitted { given, view, space, is_changed }
                }
                None => Fitted { given, view, space: None, is_changed: false },
            }
        };
        Self(measurer.groups.into_iter().map(fitted).collect())
    }

    /// Crops the pages to their marks. Also gives the size that those take, in points, after `enlarge` has had its say.
    pub fn cropped(
        sequence: &StepSequence,
        requests: &[PageRequest],
        options: &PageOptions,
        layout: &PageLayout,
        enlarge: &dyn Fn(Vec2) -> Vec2,
    ) -> Option<(Self, Vec2)> {
        let mut measurer = Measurer { sequence, options, layout, groups: Vec::new() };
        measurer.add_requests(requests);
        let givens: Vec<GivenView> = measurer.groups.iter().map(|group| group.given).collect();
        let mut all = measurer.groups.into_iter().reduce(Group::joined)?;
        let (bounds, scale, space) = match moved_view(requests.first()?) {
            Some(seen) => {
                let scale = (all.room.width() / seen.size().x).min(all.room.height() / seen.size().y);
                let marks = all.footprint.bounds(scale).unwrap_or(seen);
                (Bounds::new(seen.clamp(marks.min), seen.clamp(marks.max)), scale, None)
            }
            None => {
                let space = all.fit_floor();
                let scale = all.fitted_scale();
                (all.footprint.bounds(scale).unwrap_or(all.view), scale, space)
            }
        };
        let room = enlarge(bounds.size() * scale);
        let view = view_at(bounds.centre(), room, scale);
        Some((Self(givens.into_iter().map(|given| Fitted { given, view, space, is_changed: true }).collect()), room))
    }

    /// Gives a page's figure its view. A user who has drawn a frame or moved the camera has chosen that already.
    pub fn apply(&self, sequence: &StepSequence, request: &PageRequest, figure: &mut Figure) {
        if let Some(chosen) = figure.crop.or(moved_view(request).filter(|_| self.0.is_empty())) {
            figure.view = chosen;
            return;
        }
        let [from, to] = GivenView::ends(sequence, request).map(|given| self.0.iter().find(|it| it.given == given));
        let (Some(from), Some(to)) = (from.or(to), to.or(from)) else { return };
        if !from.is_changed && !to.is_changed {
            return;
        }
        let share = request.inputs.transition.map_or(0.0, transition_share);
        let between = |from: Vec2, to: Vec2| from + (to - from) * share;
        figure.view = Bounds::new(between(from.view.min, to.view.min), between(from.view.max, to.view.max));
        if let (Some(space), Some(bounds)) = (&mut figure.space, to.space.or(from.space)) {
            space.bounds = bounds;
        }
    }
}

/// What is on screen, if the user has panned or zoomed.
fn moved_view(request: &PageRequest) -> Option<Bounds> {
    request.screen.filter(|screen| screen.is_moved).map(|Screen { seen, .. }| seen)
}

/// The view round `centre` that has this many points to a unit in a `room` of this size.
fn view_at(centre: Vec2, room: Vec2, scale: f64) -> Bounds {
    let half = room.map(|side| (side / 2.0 - VIEW_MARGIN).max(0.5)) / scale;
    Bounds::new(centre - half, centre + half)
}

struct Measurer<'a> {
    sequence: &'a StepSequence,
    options: &'a PageOptions,
    layout: &'a PageLayout,
    groups: Vec<Group>,
}

impl Measurer<'_> {
    fn add_requests(&mut self, requests: &[PageRequest]) {
        let is_a_gif = requests.iter().all(|request| request.inputs.playing);
        let gap = if is_a_gif { requests.len() / MEASURED_FRAMES + 1 } else { 1 };
        let options =
            PageOptions { notation: Notation { shows_exact: false, ..self.options.notation }, ..*self.options };
        for (index, request) in requests.iter().enumerate() {
            let [from, to] = GivenView::ends(self.sequence, request);
            // Between two views, the picture is on its way from the one to the other.
            if (index % gap == 0 || index + 1 == requests.len()) && from == to && request.frame(self.sequence).is_none()
            {
                let group = self.measure(request, from, &request.evaluate(self.sequence, &options).figure);
                self.add(group);
            }
        }
    }

    /// Adds each stage of the `first` request's step, and then those of the steps that build on the same figure.
    fn add_other_stages(&mut self, first: &PageRequest) {
        let sequence = self.sequence;
        let steps = sequence.steps_of_figure(first.step).filter(|&step| step != first.step);
        let stages = |step: usize| (0..sequence.steps[step].stages.len()).map(move |number| (step, number));
        let mut budget = Budget::BRIEF;
        for (step, number) in [first.step].into_iter().chain(steps).flat_map(stages).take(MEASURED_STAGES) {
            let (stage, viewpoint) = (&sequence.steps[step].stages[number], first.inputs.viewpoint);
            let mut inputs = Inputs { viewpoint, rules: first.inputs.rules.clone(), ..Inputs::at_stage(number) };
            let given = GivenView::of(sequence, step, &inputs);
            // A loop keeps its view, and would have to be run.
            let has_states = sequence.scenes[sequence.steps[step].scene].has_states(stage.index);
            let is_wanted = step == first.step || self.groups.iter().any(|group| group.given == given);
            if has_states || stage.crop.is_some() || !is_wanted || !budget.is_left() {
                continue;
            }
            // A prediction is about the numbers that its step opens on.
            if stage.prediction.is_none() {
                inputs.values = first.inputs.values.clone();
            }
            inputs.time = sequence.still_time(step, &inputs);
            let (figure, work) = sequence.figure_as_shown(step, &inputs);
            budget.spend(work + figure.marks.len() * COST_OF_A_MARK);
            let request =
                PageRequest { step, inputs, screen: first.screen, pins: first.pins.clone(), ..Default::default() };
            let group = self.measure(&request, given, &figure);
            // A page does not shrink to a corner for the sake of another step.
            let near = group.view.inflated(group.view.size().largest() / 4.0);
            if step == first.step || group.footprint.is_within(near, group.scale) {
                self.add(group);
            }
        }
    }

    fn add(&mut self, group: Group) {
        match self.groups.iter().position(|known| known.given == group.given) {
            Some(index) => {
                let known = self.groups.remove(index);
                self.groups.insert(index, known.joined(group));
            }
            None => self.groups.push(group),
        }
    }

    fn measure(&self, request: &PageRequest, given: GivenView, figure: &Figure) -> Group {
        let (sequence, PageRequest { step, inputs, .. }) = (self.sequence, request);
        let mut figure = figure.finished().into_owned();
        figure.background = self.options.background.unwrap_or(figure.background);
        let (area, _) = self.layout.arrange(figure.view, given.charts);
        let room = Rect { y0: area.y0 + self.layout.verdict_height(), ..area };
        let transform = Camera::default().transform(&figure, room);
        let held = sequence.marks_to_hold(*step, inputs, &figure, request.screen.map(|screen| screen.seen));
        let mut footprint = Footprint::new(&figure, &held, &request.pins);
        if self.options.handles {
            footprint.add_handles(&figure);
        }
        let (scene, stage) = sequence.scene_and_stage(*step, inputs);
        let prediction = sequence.steps[*step].stage(inputs).prediction.as_ref();
        let keeps_view = scene.has_states(stage)
            || scene.diagram.is_some()
            || prediction.is_some_and(|prediction| prediction.answer.method.is_drawn())
            || figure.handles.iter().any(|handle| handle.placed_by_click);
        if keeps_view {
            footprint.add_view(figure.view);
        }
        let in_space = figure.marks.iter().zip(held).filter(|(_, is_held)| *is_held).flat_map(|it| &it.0.in_space);
        Group {
            given,
            view: figure.view,
            room,
            scale: transform.scale,
            is_cut_off: !footprint.is_within(transform.bounds(room), transform.scale),
            footprint,
            keeps_view,
            box_of_marks: in_space.copied().fold(Bounds3::new(Vec3::ZERO, Vec3::ZERO), Bounds3::with),
            spaces: figure.space.map(|space| (space, figure.background)).into_iter().collect(),
        }
    }
}

impl Group {
    fn joined(mut self, other: Self) -> Self {
        self.footprint.add(other.footprint);
        self.scale = self.scale.min(other.scale);
        self.is_cut_off |= other.is_cut_off;
        self.keeps_view |= other.keeps_view;
        self.box_of_marks = self.box_of_marks.with(other.box_of_marks.min).with(other.box_of_marks.max);
        self.spaces.extend(other.spaces);
        self.spaces.dedup();
        self
    }

    fn is_small(&self) -> bool {
        !self.keeps_view && self.fitted_scale() >= LEAST_ENLARGEMENT * self.scale
    }

    /// The points in a unit at which the marks fill their room.
    fn fitted_scale(&self) -> f64 {
        let most = if self.keeps_view { self.scale } else { self.scale * MOST_ZOOM };
        self.footprint.scale_to_fill(self.room.size()).map_or(self.scale, |scale| scale.min(most))
    }

    /// Chooses the box in space that suits the marks, and makes room for its floor and its axes.
    fn fit_floor(&mut self) -> Option<Bounds3> {
        let (own, marks) = (self.spaces.first()?.0.bounds, self.box_of_marks);
        let span = marks.size().largest();
        let bounds = if self.keeps_view || span < 1e-6 {
            own.with(marks.min).with(marks.max)
        } else {
            // The box ends on round numbers, and each axis shows beyond the marks.
            let step = 10_f64.powf((span / 2.5).log10().floor());
            let outward = |end: f64| ((end + span / 12.0) / step).ceil() * step;
            let mut min = marks.min.zip(marks.min, |end, _| -outward(-end));
            min.z = if marks.min.z < 0.0 { min.z } else { 0.0 };
            Bounds3::new(min, marks.max.zip(marks.max, |end, _| outward(end)))
        };
        let mut with_floor = self.footprint.clone();
        for &(space, background) in &self.spaces {
            with_floor.add_floor(Space { bounds, ..space }, background);
            self.footprint.add_floor(Space { bounds, ..space }, Background { grid: false, ..background });
        }
        // The floor's empty corners run off the page, if holding them would make the marks much smaller.
        let scale = |footprint: &Footprint| footprint.scale_to_fill(self.room.size()).unwrap_or(0.0);
        if scale(&with_floor) * LEAST_ENLARGEMENT >= scale(&self.footprint) {
            self.footprint = with_floor;
        }
        Some(bounds)
    }
}

//! Following a route: choosing it, going along it, and skipping what is optional.

use super::action::{Direction, RouteAction};
use super::{AppState, OpenRoute, OpenStop, Place, PracticeKind};
use crate::progress::{ProgressChange, RouteProgress};

impl AppState {
    pub(super) fn apply_to_route(&mut self, action: RouteAction) {
        match action {
            RouteAction::Follow(key) => {
                let Some(route) = self.route_with_key(&key) else { return };
                let page = route.left_on.filter(|_| !route.is_finished).unwrap_or(route.stops[0].place);
                self.go_to(page);
                self.record_route(key, false);
            }
            RouteAction::GoToStop(key, stop) => self.go_to_stop(key, stop),
            RouteAction::Leave => {
                self.progress.record(ProgressChange::LeaveRoute);
                if let Some(lesson) = self.shared_lesson {
                    self.go_to(Place::step(lesson, 0));
                }
            }
            RouteAction::SkipOptional => self.skip_optional_steps(),
        }
    }

    fn go_to_stop(&mut self, key: String, stop: usize) {
        let Some(page) = self.route_with_key(&key).and_then(|route| Some(route.stops.get(stop)?.place)) else { return };
        self.go_to(page);
        self.record_route(key, false);
    }

    /// Makes a route the chosen one, at the page that is showing.
    fn record_route(&mut self, key: String, finished: bool) {
        let now = RouteProgress { place: self.bookmark(), finished };
        let progress = self.progress.get();
        if progress.route.as_ref() != Some(&key) || progress.routes.get(&key) != Some(&now) {
            self.progress.record(ProgressChange::Route(key, now));
        }
    }

    /// Moves the place on the chosen route to the page that has just opened, unless that steps off the route.
    ///
    /// A neighbouring stop counts only for a reader who `was_following`, as they are after Next, Back or a browser's Back.
    pub(super) fn keep_place_on_route(&mut self, was_following: bool) {
        let Some(route) = self.chosen_route() else { return };
        if route.stop_of(self.place()).is_some_and(|stop| stop.abs_diff(route.at) <= usize::from(was_following)) {
            self.record_route(route.key, route.is_finished);
        }
    }

    /// Where Next or Back goes on the route that is being followed. There is nothing past either end.
    pub(super) fn page_on_route(&self, route: &OpenRoute<'_>, direction: Direction) -> Option<Place> {
        let here = self.place();
        let last_stage = route.stops[route.at].step().map_or(0, |step| step.last_stage());
        let next_stop = || Some(route.stops.get(route.at + 1)?.place);
        match (direction, here.practice) {
            (Direction::Forward, None) if here.stage < last_stage => Some(here.with_stage(here.stage + 1)),
            (Direction::Forward, None) => self.example_after(here).or_else(next_stop),
            (Direction::Forward, Some(_)) => next_stop(),
            (Direction::Back, Some(PracticeKind::Example)) => Some(here.with_practice(None)),
            (Direction::Back, None) if here.stage > 0 => Some(here.with_stage(here.stage - 1)),
            (Direction::Back, _) => Some(self.last_page_of(&route.stops[route.at.checked_sub(1)?])),
        }
    }

    fn last_page_of(&self, stop: &OpenStop<'_>) -> Place {
        let Some(step) = stop.step() else { return stop.place };
        let last_stage = stop.place.with_stage(step.last_stage());
        self.example_after(last_stage).unwrap_or(last_stage)
    }

    /// Whether the last page of the route that is being followed is showing.
    pub fn is_at_end_of_route(&self) -> bool {
        self.followed_route().is_some_and(|route| self.page_on_route(&route, Direction::Forward).is_none())
    }

    /// Marks the route that is being followed as finished, and has the window say so.
    pub(super) fn finish_route(&mut self) {
        let Some(route) = self.followed_route() else { return };
        self.record_route(route.key, true);
        self.has_just_finished_route = true;
    }

    /// Whether the open step is optional, and there is a page after it to skip to.
    pub fn can_skip(&self) -> bool {
        let here = self.place();
        matches!(here.practice, None | Some(PracticeKind::Example))
            && self.practice.homework.is_none()
            && self.lessons.current().state.lesson().steps[here.step].is_optional
            && (self.followed_route().is_some() || self.page_after_optional_steps().is_some())
    }

    /// Goes past the open step and any optional ones that come straight after it.
    fn skip_optional_steps(&mut self) {
        let Some(route) = self.followed_route() else {
            return self.page_after_optional_steps().into_iter().for_each(|page| self.go_to(page));
        };
        let is_required = |&stop: &usize| route.stops[stop].step().is_none_or(|step| !step.is_optional);
        match (route.at + 1..route.stops.len()).find(is_required) {
            Some(stop) => self.go_to_stop(route.key, stop),
            None => self.finish_route(),
        }
    }

    /// The lesson's next step that is not optional, or else its practice, or else the next lesson.
    fn page_after_optional_steps(&self) -> Option<Place> {
        let open = &self.lessons.current().state;
        let steps = &open.lesson().steps;
        let step = (open.step() + 1..steps.len()).find(|&step| !steps[step].is_optional);
        let next_lesson = || Some(Place::step(self.lessons.neighbour(Direction::Forward)?.state.id(), 0));
        step.map(|step| Place::step(open.id(), step))
            .or_else(|| self.practice_after(open.last_place()))
            .or_else(next_lesson)
            .filter(|&page| self.reaches(page))
    }
}

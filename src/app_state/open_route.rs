//! A route as its reader has it: each stop as a place in an open lesson, and how far the reader has got.

use super::{AppState, LessonState, Place, PracticeKind};
use crate::lesson::Lesson;
use crate::lesson::model::Step;
use crate::lesson::route::{Route, Stop};
use crate::link::Portion;

pub struct OpenRoute<'a> {
    /// What the route is stored under: the key of the lesson that has it, a slash, and its id.
    pub key: String,
    pub route: &'a Route,
    /// There is at least one stop.
    pub stops: Vec<OpenStop<'a>>,
    /// The page that the route was left on, if it has been started.
    pub left_on: Option<Place>,
    /// The index of that page's stop, or else 0.
    pub at: usize,
    pub is_finished: bool,
}

pub struct OpenStop<'a> {
    pub lesson: &'a LessonState,
    /// The stop's first page.
    pub place: Place,
    pub section: usize,
    /// The minutes that the stop adds to the route.
    pub minutes: f64,
}

impl<'a> OpenStop<'a> {
    /// The stop's step, unless the stop is a practice.
    pub fn step(&self) -> Option<&'a Step> {
        self.place.practice.is_none().then(|| &self.lesson.lesson().steps[self.place.step])
    }

    /// Whether a page is part of this stop. A step's example is.
    fn holds(&self, page: Place) -> bool {
        let practice = page.practice.filter(|&kind| kind != PracticeKind::Example);
        (page.lesson, practice) == (self.place.lesson, self.place.practice)
            && (practice.is_some() || page.step == self.place.step)
    }
}

impl OpenRoute<'_> {
    /// The key of the lesson that has the route.
    pub fn lesson_key(&self) -> &str {
        self.key.rsplit_once('/').map_or(&self.key, |(lesson, _)| lesson)
    }

    /// The index of the stop that a page is part of.
    pub fn stop_of(&self, page: Place) -> Option<usize> {
        self.stops.iter().position(|stop| stop.holds(page))
    }

    /// The minutes that the route takes, from the stop with this index to its end.
    pub fn minutes_from(&self, stop: usize) -> f64 {
        self.stops[stop..].iter().map(|stop| stop.minutes).sum()
    }

    /// The share of the stops that are behind the reader, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        if self.is_finished { 1.0 } else { self.at as f32 / self.stops.len() as f32 }
    }
}

impl AppState {
    /// The built-in routes, and then those of the open lessons.
    pub fn routes(&self) -> impl Iterator<Item = OpenRoute<'_>> {
        self.lessons_with_routes().flat_map(|lesson| self.routes_of(lesson))
    }

    pub fn routes_of<'a>(&'a self, lesson: &'a Lesson) -> impl Iterator<Item = OpenRoute<'a>> {
        lesson.routes.iter().filter_map(|route| self.open_route(lesson, route))
    }

    pub fn route_with_key(&self, key: &str) -> Option<OpenRoute<'_>> {
        let (lesson_key, id) = key.rsplit_once('/')?;
        let lesson = self.lessons_with_routes().find(|lesson| lesson.key == lesson_key)?;
        self.open_route(lesson, lesson.routes.iter().find(|route| route.id == id)?)
    }

    /// The route that the reader has chosen, though they may have stepped off it.
    pub fn chosen_route(&self) -> Option<OpenRoute<'_>> {
        self.route_with_key(self.progress.get().route.as_ref()?)
    }

    /// The chosen route, if the page that is showing is at the stop that the reader has got to. Next then follows it.
    pub fn followed_route(&self) -> Option<OpenRoute<'_>> {
        let route = self.chosen_route().filter(|_| self.practice.homework.is_none())?;
        route.stops[route.at].holds(self.place()).then_some(route)
    }

    /// A shared page has only the routes of its own lesson, and only if it has all of that lesson.
    fn lessons_with_routes(&self) -> impl Iterator<Item = &Lesson> {
        let built_in = self.first_screen_lesson.as_deref().filter(|_| self.portion.is_none());
        let is_in_reach = |open: &&LessonState| match self.portion {
            None => true,
            Some(Portion::Lesson) => Some(open.id()) == self.shared_lesson,
            Some(Portion::Step | Portion::Figure) => false,
        };
        let open = self.lessons.all().iter().map(|open| &open.state).filter(is_in_reach);
        built_in.into_iter().chain(open.map(|open| &**open.lesson()))
    }

    fn open_route<'a>(&'a self, home: &Lesson, route: &'a Route) -> Option<OpenRoute<'a>> {
        let key = format!("{}/{}", home.key, route.id);
        let stops: Vec<_> = route.stops.iter().filter_map(|stop| self.open_stop(home, stop)).collect();
        let progress = self.progress.get().routes.get(&key);
        let left_on = progress.and_then(|progress| self.place_of(&progress.place));
        // The route's author may have removed the stop since then.
        let at = left_on.and_then(|page| stops.iter().position(|stop| stop.holds(page)));
        (!stops.is_empty()).then(|| OpenRoute {
            key,
            route,
            stops,
            left_on: at.and(left_on),
            at: at.unwrap_or(0),
            is_finished: at.and(progress).is_some_and(|progress| progress.finished),
        })
    }

    fn open_stop(&self, home: &Lesson, stop: &Stop) -> Option<OpenStop<'_>> {
        let lesson = &self.lessons.with_key(stop.lesson.unwrap_or(&home.key))?.state;
        let place = match stop.step {
            Some(_) => Place::step(lesson.id(), stop.step_in(lesson.lesson())?),
            None => lesson.last_place().with_practice(Some(PracticeKind::Lesson)),
        };
        Some(OpenStop { lesson, place, section: stop.section, minutes: stop.minutes_in(lesson.lesson()) })
    }
}

//! `vecbook list --routes`, and the lines on routes that end `vecbook list`.

use std::io::Write;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::{Failure, select};
use crate::built_in::{course, first_screen_lesson};
use crate::lesson::Lesson;
use crate::lesson::minutes::round_minutes;
use crate::lesson::route::{Route, Stop};

/// A route, with the lesson of each of its stops.
struct ListedRoute<'a> {
    route: &'a Route,
    stops: Vec<(&'a Stop, &'a Lesson)>,
}

pub fn run(target: Option<&Path>, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    with_routes(target, &select::lessons(target)?, |routes| {
        if json {
            return Ok(writeln!(out, "{}", routes.iter().map(ListedRoute::describe).collect::<Json>())?);
        }
        routes.iter().try_for_each(|route| route.print(out))
    })
}

/// Prints a line for each route of the `lessons` that the `target` names.
pub fn summarize(target: Option<&Path>, lessons: &[Lesson], out: &mut impl Write) -> Result<(), Failure> {
    with_routes(target, lessons, |routes| {
        if !routes.is_empty() {
            writeln!(out, "\nRoutes, whose steps `--routes` lists:")?;
        }
        routes.iter().try_for_each(|route| Ok(writeln!(out, "{}", route.summary())?))
    })
}

/// Finds the routes of some `lessons`. With no `target` those are the course, which has the built-in routes.
fn with_routes<R>(target: Option<&Path>, lessons: &[Lesson], list: impl FnOnce(&[ListedRoute<'_>]) -> R) -> R {
    let built_in = target.is_none().then(first_screen_lesson).flatten();
    let read_course = (target.is_some() && lessons.iter().any(|lesson| !lesson.routes.is_empty())).then(course);
    let course = read_course.as_deref().unwrap_or(lessons);
    let mut routes = Vec::new();
    for home in built_in.iter().chain(lessons) {
        let lesson_of = |stop: &Stop| stop.lesson.map_or(Some(home), |id| course.iter().find(|lesson| lesson.id == id));
        for route in &home.routes {
            let stops = route.stops.iter().filter_map(|stop| Some((stop, lesson_of(stop)?))).collect();
            routes.push(ListedRoute { route, stops });
        }
    }
    list(&routes)
}

impl ListedRoute<'_> {
    fn minutes(&self) -> u32 {
        round_minutes(self.stops.iter().map(|(stop, lesson)| stop.minutes_in(lesson)).sum())
    }

    fn summary(&self) -> String {
        format!("{}  {} ({} steps), about {} min", self.route.id, self.route.title, self.stops.len(), self.minutes())
    }

    /// Prints each stop with the minutes that have gone by at its end.
    fn print(&self, out: &mut impl Write) -> Result<(), Failure> {
        writeln!(out, "{}", self.summary())?;
        let (mut section, mut minutes) = (None, 0.0);
        for (index, (stop, lesson)) in self.stops.iter().enumerate() {
            let heading = &self.route.sections[stop.section];
            if section.replace(stop.section) != section && !heading.is_empty() {
                writeln!(out, "  {heading}")?;
            }
            minutes += stop.minutes_in(lesson);
            let step = stop.step_in(lesson).map(|step| &lesson.steps[step]);
            let (id, title) = step.map_or(("practice", "Practice"), |step| (&step.id, &step.title));
            let optional = if step.is_some_and(|step| step.is_optional) { " (optional)" } else { "" };
            let name = format!("{}/{id}", lesson.id);
            writeln!(out, "  {:3}  {minutes:3.0} min  {name:36}  {title}{optional}", index + 1)?;
        }
        Ok(())
    }

    fn describe(&self) -> Json {
        let Route { id, title, about, sections, .. } = self.route;
        let describe_stop = |(stop, lesson): &(&Stop, &Lesson)| json!({"lesson": lesson.id, "step": stop.step, "section": sections[stop.section]});
        let steps: Json = self.stops.iter().map(describe_stop).collect();
        json!({"id": id, "title": title, "about": about, "minutes": self.minutes(), "steps": steps})
    }
}

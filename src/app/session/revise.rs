//! Changing the lessons under a session, while keeping the reader's place and handles.

use std::sync::Arc;

use super::{Place, Session, Values};
use crate::app::history::History;
use crate::lesson::Lesson;

impl Session {
    /// Puts a new version of a lesson in place of the old. Steps are matched by id, or else by number.
    pub fn replace(&mut self, index: usize, lesson: Lesson) {
        let new = Arc::new(lesson);
        let old = std::mem::replace(&mut self.lessons[index], new.clone());
        let matching = |step: usize| {
            let same = new.steps.iter().position(|known| known.id == old.steps[step].id);
            same.unwrap_or(step.min(new.steps.len() - 1))
        };
        if self.place.lesson == index {
            self.place.step = matching(self.place.step);
            self.drill.take_if(|drill| *drill == super::Drill::Lesson && new.questions.is_empty());
        }
        let runs: Vec<_> = self.runs.extract_if(|place, _| place.lesson == index).collect();
        for (Place { step: run, .. }, history) in runs {
            for step in old.kin(run).filter(|&step| old.steps[step].run == run) {
                let kept = carried(&history.now, (&old, step), (&new, matching(step)));
                let history =
                    self.runs.entry(Place { lesson: index, step: new.steps[matching(step)].run }).or_default();
                history.now.extend(kept);
                history.accept();
            }
        }
        self.revised();
    }

    /// Adds a copy of the open lesson and goes on in that, just as the lesson was left.
    pub fn fork(&mut self) {
        let (from, to) = (self.place.lesson, self.lessons.len());
        self.lessons.push(self.lessons[from].clone());
        let runs = self.runs.iter().filter(|(place, _)| place.lesson == from);
        let copies: Vec<_> =
            runs.map(|(&place, run)| (Place { lesson: to, ..place }, History::new(run.now.clone()))).collect();
        self.runs.extend(copies);
        self.place.lesson = to;
    }

    pub fn remove(&mut self, index: usize) {
        if self.place.lesson == index {
            self.go(Place { lesson: index.saturating_sub(1), step: 0 });
        }
        self.lessons.remove(index);
        let moved = |lesson: usize| (lesson != index).then(|| lesson - usize::from(lesson > index));
        self.place.lesson = moved(self.place.lesson).unwrap_or(0);
        let runs =
            self.runs.drain().filter_map(|(place, run)| Some((Place { lesson: moved(place.lesson)?, ..place }, run)));
        self.runs = runs.collect();
        self.pins =
            self.pins.drain().filter_map(|((lesson, scene), pins)| Some(((moved(lesson)?, scene), pins))).collect();
        self.revised();
    }

    fn revised(&mut self) {
        (self.glide, self.assisted, self.shown, self.changed) = (None, None, None, true);
        self.revision += 1;
    }
}

/// The values that still suit their inputs. One whose author has given it a new opening value takes that.
fn carried(values: &Values, old: (&Lesson, usize), new: (&Lesson, usize)) -> Values {
    let kept = new.0.inputs(new.1).filter_map(|input| {
        let (value, before) = (values.get(input.name)?, old.0.find_input(old.1, input.name).ok()?);
        let same = before.ty == input.ty && before.opening == input.opening;
        Some((input.name.clone(), input.control.fit(same.then(|| value.clone())?).ok()?))
    });
    kept.collect()
}

//! Changing the lessons under a session, while keeping the reader's place and handles.

use std::sync::Arc;

use super::{Place, Session, Values};
use crate::app::history::History;
use crate::figure::Working;
use crate::lesson::Lesson;

impl Session {
    /// Puts a new version of a lesson in place of the old. Steps are matched by id, or else by number.
    pub fn replace(&mut self, index: usize, lesson: Lesson) {
        let before = self.revealed.map(|_| self.shown());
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
        if let Some(left) = self.before_board.as_mut().filter(|left| left.place.lesson == index) {
            left.place.step = matching(left.place.step);
        }
        let pinned: Vec<_> = self.pins.extract_if(|&(lesson, _), _| lesson == index).collect();
        for ((_, scene), pins) in pinned {
            let first_step = old.steps.partition_point(|step| step.scene < scene);
            let new_scene = new.steps[matching(first_step)].scene;
            let moved = pins.into_iter().filter_map(|((statement, mark), offset)| {
                Some(((new.same_statement(new_scene, &old, scene, statement)?, mark), offset))
            });
            self.pins.entry((index, new_scene)).or_default().extend(moved);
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
        // Only the workings that have stayed where they were stay revealed, so a new formula on a board starts hidden.
        if let Some((before, revealed)) = before.zip(self.revealed) {
            let now = self.shown();
            let subject = |working: &Working| working.links.first().map(|link| link.terms.clone());
            let pairs = before.workings.iter().zip(&now.workings);
            let kept = pairs.take_while(|(old, new)| subject(old) == subject(new)).count();
            let is_unchanged = kept == before.workings.len() && kept == now.workings.len();
            self.revealed = Some(if is_unchanged { revealed } else { revealed.min(kept) });
        }
    }

    /// Adds a copy of the open lesson and goes on in that, just as the lesson was left.
    pub fn fork(&mut self) {
        let (from, to) = (self.place.lesson, self.lessons.len());
        self.lessons.push(self.lessons[from].clone());
        let runs = self.runs.iter().filter(|(place, _)| place.lesson == from);
        let copies: Vec<_> =
            runs.map(|(&place, run)| (Place { lesson: to, ..place }, History::new(run.now.clone()))).collect();
        self.runs.extend(copies);
        let pins = self.pins.iter().filter(|((lesson, _), _)| *lesson == from);
        let copies: Vec<_> = pins.map(|(&(_, scene), pins)| ((to, scene), pins.clone())).collect();
        self.pins.extend(copies);
        self.place.lesson = to;
    }

    pub fn remove(&mut self, index: usize) {
        if self.place.lesson == index && self.before_board.is_some() {
            self.leave_board();
        } else if self.place.lesson == index {
            self.go(Place { lesson: index.saturating_sub(1), step: 0 });
        }
        self.lessons.remove(index);
        let moved = |lesson: usize| (lesson != index).then(|| lesson - usize::from(lesson > index));
        self.place.lesson = moved(self.place.lesson).unwrap_or(0);
        self.before_board = self.before_board.and_then(|mut left| {
            left.place.lesson = moved(left.place.lesson)?;
            Some(left)
        });
        let runs =
            self.runs.drain().filter_map(|(place, run)| Some((Place { lesson: moved(place.lesson)?, ..place }, run)));
        self.runs = runs.collect();
        self.pins =
            self.pins.drain().filter_map(|((lesson, scene), pins)| Some(((moved(lesson)?, scene), pins))).collect();
        self.revised();
    }

    fn revised(&mut self) {
        (self.glide, self.shown, self.changed) = (None, None, true);
        self.revision += 1;
        // Steps and goals may have new numbers now, and a goal that a change of text has met is not earned.
        self.helped.clear();
        self.withhold_credit();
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

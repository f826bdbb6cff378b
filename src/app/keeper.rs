//! Keeps the session's progress, place and settings on the disk.

use super::session::{Drill, Place, Session};
use super::settings::Settings;
use super::toast::{Toast, Topic};
use crate::files::Store;
use crate::progress::{Bookmark, Change};

#[derive(Default)]
pub struct Keeper {
    store: Option<Store>,
    /// What has been saved, or is waiting to be.
    known: Option<(Bookmark, Settings)>,
    /// Changes that the disk has refused so far. They are tried again with the next.
    unsaved: Vec<Change>,
    /// The user has been told that saving fails.
    failing: bool,
}

impl Keeper {
    /// Reads what was saved into the session.
    pub fn open(store: Option<Store>, session: &mut Session, toast: &mut Toast) -> Self {
        let mut keeper = Self { store, ..Self::default() };
        keeper.save(session, toast);
        session.settings = Settings::read(&session.progress.settings);
        keeper
    }

    /// Goes to where the session was left. The user's own lessons must be open by now.
    pub fn go_to_bookmark(&mut self, session: &mut Session) {
        if let Some(Bookmark { lesson, step, practice, review }) = session.progress.place.clone()
            && let Some(lesson) = session.lessons.iter().position(|known| known.key == lesson)
        {
            let step = session.lessons[lesson].steps.iter().position(|known| known.id == step).unwrap_or(0);
            session.open(Place { lesson, step }, practice.then_some(Drill::Lesson).or(review.then_some(Drill::Review)));
        }
        self.known = Some((bookmark(session), session.settings));
    }

    /// Saves whatever has changed since the last frame.
    pub fn keep(&mut self, session: &mut Session, toast: &mut Toast) {
        let mut changes = std::mem::take(&mut session.changes);
        let now = (bookmark(session), session.settings);
        if let Some((place, settings)) = self.known.replace(now.clone()).filter(|known| *known != now) {
            changes.extend((place != now.0).then_some(Change::Place(now.0)));
            let differing = now.1.write().into_iter().zip(settings.write()).filter(|(new, old)| new != old);
            changes.extend(differing.map(|((name, value), _)| Change::Setting { name: name.into(), value }));
        }
        if !changes.is_empty() {
            if changes.iter().any(|change| matches!(change, Change::Place(_))) {
                self.unsaved.retain(|change| !matches!(change, Change::Place(_)));
            }
            self.unsaved.extend(changes);
            self.save(session, toast);
        }
    }

    fn save(&mut self, session: &mut Session, toast: &mut Toast) {
        let mut notices = Vec::new();
        let saved = self.store.as_ref().map(|store| store.update(&self.unsaved, &mut notices));
        for notice in notices {
            toast.notify_about(Topic::StoredData, notice);
        }
        match saved {
            Some(Ok(progress)) => {
                (session.progress, self.failing) = (progress, false);
                toast.withdraw(Topic::SavingProgress);
                self.unsaved.clear();
            }
            Some(Err(why)) if !self.failing => {
                self.failing = true;
                let notice = format!("Progress cannot be saved, so it will last only until this window closes: {why}.");
                toast.notify_about(Topic::SavingProgress, notice);
            }
            Some(Err(_)) => {}
            None => self.unsaved.clear(),
        }
    }
}

fn bookmark(session: &Session) -> Bookmark {
    let lesson = session.lesson();
    Bookmark {
        lesson: lesson.key.clone(),
        step: lesson.steps[session.place().step].id.clone(),
        practice: session.drill == Some(Drill::Lesson),
        review: session.drill == Some(Drill::Review),
    }
}

//! Keeps the session's progress, place and settings on the disk.

use super::session::{Drill, Place, Session};
use super::settings::Settings;
use super::toast::Toast;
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
    /// Reads what was saved into the session, and goes to where it was left.
    pub fn open(store: Option<Store>, session: &mut Session, toast: &mut Toast) -> Self {
        let mut keeper = Self { store, ..Self::default() };
        keeper.save(session, toast);
        session.settings = Settings::read(&session.progress.settings);
        if let Some(Bookmark { lesson, step, practice }) = session.progress.place.clone()
            && let Some(lesson) = session.lessons.iter().position(|known| known.id == lesson)
        {
            let step = session.lessons[lesson].steps.iter().position(|known| known.id == step).unwrap_or(0);
            session.open(Place { lesson, step }, practice.then_some(Drill::Lesson));
        }
        keeper.known = Some((bookmark(session), session.settings));
        keeper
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
        match self.store.as_ref().map(|store| store.update(&self.unsaved, &mut toast.notices)) {
            Some(Ok(progress)) => (session.progress, self.failing) = (progress, false),
            Some(Err(why)) => {
                let notice = format!("Progress cannot be saved, so it will last only until this window closes. {why}");
                return toast.notices.extend((!std::mem::replace(&mut self.failing, true)).then_some(notice));
            }
            None => {}
        }
        self.unsaved.clear();
    }
}

fn bookmark(session: &Session) -> Bookmark {
    let (lesson, practice) = (session.lesson(), session.drill == Some(Drill::Lesson));
    Bookmark { lesson: lesson.id.clone(), step: lesson.steps[session.place().step].id.clone(), practice }
}

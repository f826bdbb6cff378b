//! The progress, with the place and the settings, and keeping it in the store.

use super::{Messages, Settings, Topic};
use crate::files::Store;
use crate::progress::{Bookmark, Progress, ProgressChange};

/// The setting that holds where the site is hosted.
const SITE: &str = "site";

pub struct SavedProgress {
    progress: Progress,
    store: Option<Store>,
    /// The place and the settings that have been saved, or are waiting to be.
    known: Option<(Bookmark, Settings)>,
    /// Changes that are not in the store yet. If it refuses them, they are tried again with the next.
    unsaved: Vec<ProgressChange>,
    has_new_changes: bool,
    /// The user has been told that saving fails.
    is_failing: bool,
}

impl SavedProgress {
    pub fn open(store: Option<Store>, messages: &mut Messages) -> Self {
        let progress = Progress::default();
        let mut saved =
            Self { progress, store, known: None, unsaved: Vec::new(), has_new_changes: false, is_failing: false };
        saved.exchange_with_store(messages);
        saved
    }

    pub fn get(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&mut self, change: ProgressChange) {
        self.progress.apply(&change);
        if matches!(change, ProgressChange::Place(_)) {
            self.unsaved.retain(|earlier| !matches!(earlier, ProgressChange::Place(_)));
        }
        self.unsaved.push(change);
        self.has_new_changes = true;
    }

    /// The address that links start with, if the user has given one.
    pub fn site(&self) -> Option<&String> {
        self.progress.settings.get(SITE)
    }

    pub fn set_site(&mut self, site: String) {
        self.record(ProgressChange::Setting { name: SITE.into(), value: site });
    }

    /// Has the next save take in what other windows have stored, though nothing has changed here.
    pub fn refresh(&mut self) {
        self.has_new_changes = true;
    }

    /// Takes these as saved already, so that opening a window writes nothing.
    pub fn start_from(&mut self, place: Bookmark, settings: Settings) {
        self.known = Some((place, settings));
    }

    /// Saves whatever has changed since the last call, and says whether anything had.
    pub fn save(&mut self, place: Bookmark, settings: Settings, messages: &mut Messages) -> bool {
        if let Some((known_place, known_settings)) = self.known.replace((place.clone(), settings)) {
            if place != known_place {
                self.record(ProgressChange::Place(place));
            }
            if settings != known_settings {
                self.record_settings(settings, known_settings);
            }
        }
        let has_changed = std::mem::take(&mut self.has_new_changes);
        if has_changed {
            self.exchange_with_store(messages);
        }
        has_changed
    }

    /// Only the settings that have changed are written, so that another window's choices stay.
    fn record_settings(&mut self, settings: Settings, before: Settings) {
        for ((name, value), (_, value_before)) in settings.write().into_iter().zip(before.write()) {
            if value != value_before {
                self.record(ProgressChange::Setting { name: name.into(), value });
            }
        }
    }

    /// Sends this window's changes to the store, and takes the result, which has other windows' changes too.
    fn exchange_with_store(&mut self, messages: &mut Messages) {
        let Some(store) = &self.store else { return self.unsaved.clear() };
        let mut notices = Vec::new();
        let outcome = store.update(&self.unsaved, &mut notices);
        for notice in notices {
            messages.notify_about(Topic::StoredData, notice);
        }
        let was_failing = self.is_failing;
        self.is_failing = outcome.is_err();
        match outcome {
            Ok(progress) => {
                self.progress = progress;
                self.unsaved.clear();
                messages.withdraw(Topic::SavingProgress);
            }
            Err(why) if !was_failing => {
                let notice = format!("Progress cannot be saved, so it will last only until this window closes: {why}.");
                messages.notify_about(Topic::SavingProgress, notice);
            }
            Err(_) => {}
        }
    }
}

//! Noticing that files have been saved elsewhere.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

/// Looking, unlike the system's notices, works on network drives and for editors that save by rename.
const PAUSE: Duration = Duration::from_millis(250);

type Stamp = Option<(SystemTime, u64)>;

#[derive(Default)]
struct Watched {
    stamps: Vec<(PathBuf, Stamp)>,
    changed: Vec<PathBuf>,
}

/// Polls files for changes. The polling thread starts with the first file, and ends when the watcher is dropped.
#[derive(Default)]
pub struct Watcher(Option<Arc<Mutex<Watched>>>);

impl Watcher {
    /// Watches these files and no others. `wake` is called from another thread after a change.
    ///
    /// A new file counts as changed once, as it may have been saved since it was read.
    pub fn watch(&mut self, paths: Vec<PathBuf>, wake: impl Fn() + Send + 'static) {
        if self.0.is_none() && paths.is_empty() {
            return;
        }
        let shared = self.0.get_or_insert_with(|| {
            let shared = Arc::default();
            let weak = Arc::downgrade(&shared);
            // With no thread, a file still opens and Save still checks it.
            let _ = thread::Builder::new().spawn(move || look(&weak, wake));
            shared
        });
        lock(shared).stamps = paths.into_iter().map(|path| (path, None)).collect();
    }

    /// The files that have changed since this was last asked.
    pub fn changed(&self) -> Vec<PathBuf> {
        self.0.as_ref().map_or_else(Vec::new, |shared| std::mem::take(&mut lock(shared).changed))
    }
}

fn lock(shared: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn look(shared: &Weak<Mutex<Watched>>, wake: impl Fn()) {
    while let Some(shared) = shared.upgrade() {
        // A slow drive must not hold the lock, and so the window.
        let known = lock(&shared).stamps.clone();
        for (path, before) in known {
            let now = fs::metadata(&path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
            if now != before {
                let mut watched = lock(&shared);
                watched.stamps.iter_mut().filter(|(known, _)| *known == path).for_each(|(_, stamp)| *stamp = now);
                watched.changed.push(path);
                wake();
            }
        }
        thread::sleep(PAUSE);
    }
}

//! Keeps the last few things that have been worked out, so that a loop is not read or compiled again in every frame.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

#[derive(Debug)]
pub struct Recent<K, V, const COUNT: usize = 16>(Mutex<VecDeque<(K, V)>>);

impl<K, V, const COUNT: usize> Default for Recent<K, V, COUNT> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, V: Clone, const COUNT: usize> Recent<K, V, COUNT> {
    /// The value for a key, which is made if it is not among those that are kept. The least recently used is dropped.
    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> V) -> V {
        let entries = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = {
            let mut entries = entries();
            entries.iter().position(|(known, _)| *known == key).and_then(|index| entries.remove(index))
        };
        let value = known.map_or_else(make, |(_, value)| value);
        let mut entries = entries();
        entries.truncate(COUNT - 1);
        entries.push_front((key, value.clone()));
        value
    }
}

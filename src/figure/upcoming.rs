//! The marks of a build-up that have not appeared yet.

use std::borrow::Cow;

use super::{Figure, Handle, Mark, MarkId};

/// How strongly a mark that has not appeared yet is drawn while the figure is being changed.
const PALE: f64 = 0.3;

/// What later clicks add to a figure. Room is left for it, but it is neither drawn nor described.
#[derive(Clone, Debug, Default)]
pub struct Upcoming {
    pub marks: Vec<Mark>,
    pub handles: Vec<Handle>,
}

impl Figure {
    /// The figure as it is after the last click of its build-up. The handles that it has now keep their numbers.
    pub fn finished(&self) -> Cow<'_, Self> {
        if self.upcoming.marks.is_empty() && self.upcoming.handles.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut finished = self.clone();
        finished.add_upcoming(1.0);
        Cow::Owned(finished)
    }

    pub fn is_upcoming(&self, id: MarkId) -> bool {
        self.upcoming.marks.binary_search_by_key(&id, |mark| mark.id).is_ok()
    }

    /// Draws the upcoming marks pale, so that they can be selected and dragged.
    pub fn show_upcoming_pale(&mut self) {
        self.add_upcoming(PALE);
    }

    fn add_upcoming(&mut self, opacity: f64) {
        let Upcoming { marks, handles } = std::mem::take(&mut self.upcoming);
        for mark in marks {
            let place = self.marks.iter().position(|shown| shown.id > mark.id).unwrap_or(self.marks.len());
            self.marks.insert(place, Mark { opacity: mark.opacity * opacity, is_new: false, ..mark });
        }
        self.handles.extend(handles);
    }
}

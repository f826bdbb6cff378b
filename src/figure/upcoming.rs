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
        finished.add_upcoming();
        Cow::Owned(finished)
    }

    pub fn is_upcoming(&self, id: MarkId) -> bool {
        self.upcoming.marks.binary_search_by_key(&id, |mark| mark.id).is_ok()
    }

    /// Adds the marks that only the `last` stage has. They are pale, and can be selected and dragged.
    pub fn add_pale(&mut self, last: Self) {
        let is_later = |mark: &Mark| self.marks.iter().all(|shown| shown.id != mark.id);
        let pale = |mark: Mark| Mark { opacity: mark.opacity * PALE, is_new: false, ..mark };
        let marks = last.marks.into_iter().filter(is_later).map(pale).collect();
        self.upcoming.marks = marks;
        self.add_upcoming();
    }

    fn add_upcoming(&mut self) {
        let Upcoming { marks, handles } = std::mem::take(&mut self.upcoming);
        for mark in marks {
            let place = self.marks.iter().position(|shown| shown.id > mark.id).unwrap_or(self.marks.len());
            self.marks.insert(place, mark);
        }
        self.handles.extend(handles);
    }
}

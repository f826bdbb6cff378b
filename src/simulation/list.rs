//! A list as the machine holds it: the numbers of all its items, one after another.

use crate::expr::{Limit, MAX_ITEMS, Outcome};

#[derive(Clone, Debug)]
pub struct List {
    pub numbers: Vec<f64>,
    /// How many numbers one item has, which is at least 1.
    pub width: usize,
    /// Whether the item that starts at each place has been removed. This is empty while none has.
    removed: Vec<bool>,
    removed_count: usize,
}

impl List {
    pub fn new(width: usize) -> Self {
        Self { numbers: Vec::new(), width, removed: Vec::new(), removed_count: 0 }
    }

    pub fn count(&self) -> usize {
        self.numbers.len() / self.width - self.removed_count
    }

    #[inline(always)]
    pub fn is_removed(&self, start: usize) -> bool {
        start < self.removed.len() && self.removed[start]
    }

    /// The items that have not been removed.
    pub fn items(&self) -> impl Iterator<Item = &[f64]> {
        let items = self.numbers.chunks_exact(self.width).enumerate();
        items.filter(|(index, _)| !self.is_removed(index * self.width)).map(|(_, item)| item)
    }

    /// The item with this index, from 0, and how many items were passed on the way to it.
    pub fn item(&self, index: usize) -> (Option<&[f64]>, usize) {
        if self.removed_count == 0 {
            return (self.numbers.chunks_exact(self.width).nth(index), 0);
        }
        (self.items().nth(index), self.numbers.len() / self.width)
    }

    pub fn clear(&mut self) {
        self.numbers.clear();
        self.removed.clear();
        self.removed_count = 0;
    }

    pub fn push(&mut self, item: &[f64]) -> Outcome<()> {
        if self.count() == MAX_ITEMS {
            return Err(Limit::Items.into());
        }
        self.numbers.extend_from_slice(item);
        Ok(())
    }

    /// Marks the item that starts at this place as removed. The others keep their places until [`Self::compact`].
    pub fn remove(&mut self, start: usize) {
        self.removed.resize(self.numbers.len(), false);
        self.removed_count += usize::from(!std::mem::replace(&mut self.removed[start], true));
    }

    pub fn compact(&mut self) {
        if self.removed_count > 0 {
            let kept = self.items().flatten().copied().collect();
            self.clear();
            self.numbers = kept;
        }
    }
}

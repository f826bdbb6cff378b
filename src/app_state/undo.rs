//! Undo and redo. Changes gather until they are settled, so that one drag is one undo.

use std::collections::VecDeque;
use std::mem::replace;

const MAX_UNDOS: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Undoable {
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Default)]
pub struct UndoHistory<T> {
    pub now: T,
    settled: T,
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> UndoHistory<T> {
    pub fn new(now: T) -> Self {
        Self { settled: now.clone(), now, past: VecDeque::new(), future: Vec::new() }
    }

    pub fn settle(&mut self) {
        if self.now != self.settled {
            self.past.push_back(replace(&mut self.settled, self.now.clone()));
            self.future.clear();
            self.past.drain(..self.past.len().saturating_sub(MAX_UNDOS));
        }
    }

    /// Settles the changes so far without making them something to undo.
    pub fn accept(&mut self) {
        self.settled = self.now.clone();
    }

    pub fn is_settled(&self) -> bool {
        self.now == self.settled
    }

    pub fn undoable(&self) -> Undoable {
        Undoable { can_undo: !self.past.is_empty(), can_redo: !self.future.is_empty() }
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(replace(&mut self.now, earlier));
            self.accept();
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(later) = self.future.pop() {
            self.past.push_back(replace(&mut self.now, later));
            self.accept();
        }
    }
}

//! Counts the work of finding where balls are, as if nothing had been solved before the evaluation began.
//!
//! A ball remembers parts of its path, which saves time. The count ignores that, so a step reaches its limit at the same
//! inputs whether it has been played there, opened from a link or exported.

use std::sync::{Arc, Weak};

use foldhash::HashMap;

use super::eval::WALL_TESTS_IN_AN_OPERATION;
use crate::motion::{Ball, Table};

/// Each event tests every wall, and the rest of it takes as long as this many tests.
const TESTS_IN_AN_EVENT: usize = 8;
/// A ball keeps at least this many checkpoints, evenly spread over what it has solved.
const CHECKPOINTS: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct BallWork {
    /// How far each ball has been asked for, by its address.
    asked: HashMap<usize, Asked>,
}

/// The numbers count events from the launch.
#[derive(Clone, Debug)]
struct Asked {
    /// Holding this keeps any other ball from getting the same address.
    _ball: Weak<Ball>,
    _table: Option<Weak<Table>>,
    latest: usize,
    furthest: usize,
}

impl BallWork {
    /// How many wall tests it takes to find the ball at a time, after what this has counted so far.
    pub fn wall_tests(&mut self, ball: &Arc<Ball>, time: f64) -> usize {
        let wanted = ball.events_until(time);
        let rule_tests = ball.rule_operations_until(time) * WALL_TESTS_IN_AN_OPERATION;
        if wanted == 0 {
            // A ball that is launched against a wall runs its rule before any event.
            return rule_tests;
        }
        // The balls of a table are solved together, and all that is solved is kept.
        let address = ball.table().map_or(Arc::as_ptr(ball).addr(), |table| Arc::as_ptr(table).addr());
        let first_time =
            || Asked { _ball: Arc::downgrade(ball), _table: ball.table().map(Arc::downgrade), latest: 0, furthest: 0 };
        let asked = self.asked.entry(address).or_insert_with(first_time);
        let new_events = wanted.saturating_sub(asked.furthest);
        // Events that were solved before are solved again, from the latest time or from a checkpoint.
        let solved_before = wanted.min(asked.furthest);
        let from_latest = solved_before.checked_sub(asked.latest).unwrap_or(solved_before);
        let repeated_events = from_latest.min(asked.furthest / CHECKPOINTS);
        asked.latest = wanted;
        asked.furthest = asked.furthest.max(wanted);
        match ball.table() {
            Some(table) => new_events * (table.tests_in_an_impact() + TESTS_IN_AN_EVENT),
            None => {
                (new_events + repeated_events) * (ball.launch().walls.len() + TESTS_IN_AN_EVENT + rule_tests / wanted)
            }
        }
    }
}

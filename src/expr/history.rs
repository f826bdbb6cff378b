//! What a scene's states are at other times than the present, for trails and charts.

use std::fmt::Debug;

use super::{Env, Outcome};
use crate::geometry::Vector;

pub trait History: Debug + Send + Sync {
    /// A number that changes whenever the state at any time does.
    fn revision(&self) -> u64;

    /// Gives each state in `env` the value that it has at this time.
    fn define_at(&self, time: f64, env: &mut Env);

    /// The places of a state that has a trail, from one time to another.
    ///
    /// There is a place every so many seconds, or else for each frame. A long trail leaves some frames out.
    fn places(&self, state: &str, times: [f64; 2], every: Option<f64>) -> Outcome<Vec<Vector>>;
}

//! What a link holds of the step that is showing.

use super::LessonState;
use crate::lesson::Inputs;

impl LessonState {
    /// Whether a loop is running, so that the step is on no one frame.
    pub fn is_playing_a_loop(&self) -> bool {
        self.clock.playing && self.has_states()
    }

    /// The inputs that a link is to open on. A game that is being played is sent from its start, and a paused one as it is.
    pub fn linked_inputs(&self) -> Inputs {
        let inputs = self.wanted_inputs();
        if self.is_playing_a_loop() { inputs.restarted() } else { inputs }
    }
}

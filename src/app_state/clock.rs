//! The time in a step that moves.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: f64,
    pub playing: bool,
    /// Seconds of the lesson in a real second.
    pub speed: f64,
    /// The latest time that has been played to.
    furthest: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { time: 0.0, playing: false, speed: 1.0, furthest: 0.0 }
    }
}

impl Clock {
    /// Playing from the end starts again.
    pub fn toggle(&mut self, duration: f64) {
        self.playing = !self.playing;
        if self.playing && self.time >= duration {
            self.time = 0.0;
        }
    }

    /// Whether the time is still at 0, and has never been played.
    pub fn is_unstarted(&self) -> bool {
        !self.playing && self.time == 0.0 && self.furthest == 0.0
    }

    pub fn restart(&mut self) {
        self.time = 0.0;
        self.playing = true;
    }

    pub fn seek(&mut self, time: f64) {
        self.time = time;
        self.playing = false;
    }

    /// How far the slider goes. In a very long step, it grows as the time does.
    pub fn reach(&self, duration: f64) -> f64 {
        if duration <= 600.0 {
            duration
        } else {
            ((self.furthest.max(self.time) / 30.0).floor() * 30.0 + 30.0).min(duration)
        }
    }

    /// Time moves in thousandths, so that the working can print it exactly.
    pub fn tick(&mut self, seconds: f64, duration: f64) {
        if self.playing {
            self.time = ((self.time + (seconds * self.speed).max(0.001)) * 1e3).round() / 1e3;
            self.furthest = self.furthest.max(self.time);
        }
        if self.time >= duration {
            self.seek(duration);
        }
    }
}

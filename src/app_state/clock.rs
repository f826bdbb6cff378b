//! The time in a step that moves.

use crate::simulation::FrameRate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: f64,
    pub playing: bool,
    /// Seconds of the lesson in a real second.
    pub speed: f64,
    /// The latest time that has been played to.
    furthest: f64,
    /// The real time that a loop has not run yet, in frames. This is negative if the loop is a little ahead.
    spare_frames: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { time: 0.0, playing: false, speed: 1.0, furthest: 0.0, spare_frames: 0.0 }
    }
}

impl Clock {
    /// Whether the time is still at 0, and has never been played.
    pub fn is_unstarted(&self) -> bool {
        !self.playing && self.time == 0.0 && self.furthest == 0.0
    }

    pub fn restart(&mut self) {
        self.time = 0.0;
        self.playing = true;
    }

    /// Plays from the start, as if nothing had been played before.
    pub fn start_afresh(&mut self) {
        *self = Self { playing: true, speed: self.speed, ..Self::default() };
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

    /// The same, for a loop whose recording has been played to this time, perhaps on an earlier visit.
    pub fn reach_with(&self, recorded: f64, duration: f64) -> f64 {
        Self { furthest: self.furthest.max(recorded), ..*self }.reach(duration)
    }

    /// Time moves in thousandths, so that the working can print it exactly.
    pub fn tick(&mut self, seconds: f64, duration: f64) {
        if self.playing {
            self.play_to(((self.time + (seconds * self.speed).max(0.001)) * 1e3).round() / 1e3);
        }
        if self.time >= duration {
            self.seek(duration);
        }
    }

    pub fn play_to(&mut self, time: f64) {
        self.time = time;
        self.furthest = self.furthest.max(time);
    }

    /// How many of a loop's frames are to run in a paint that comes so many real seconds after the last.
    ///
    /// Paints come a little early or late. Each runs the usual number of frames until the loop is a whole frame out.
    pub fn frames_due(&mut self, seconds: f64, rate: FrameRate) -> usize {
        let share = seconds * self.speed * rate.per_second();
        let owed = self.spare_frames + share;
        let is_usual = share > 0.75 && (owed - share.round()).abs() < 1.0;
        // The quarter keeps a display that is twice as fast as the loop away from a tie.
        let frames = if is_usual { share.round() } else { (owed + 0.25).floor().max(0.0) };
        self.spare_frames = owed - frames;
        frames as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames of a loop at 60 a second in each of a minute's paints, which come up to 2 ms early or late.
    fn frames_in_paints(paints_a_second: f64) -> Vec<usize> {
        let (mut clock, mut rng, mut before) = (Clock::default(), fastrand::Rng::with_seed(3), 0.0);
        let paint = |number: usize| {
            let time = number as f64 / paints_a_second + (rng.f64() - 0.5) * 0.004;
            clock.frames_due(time - std::mem::replace(&mut before, time), FrameRate::USUAL)
        };
        (1..=(60.0 * paints_a_second) as usize).map(paint).collect()
    }

    #[test]
    fn a_display_at_the_loops_rate_gets_one_frame_in_every_paint() {
        assert!(frames_in_paints(60.0).iter().all(|&frames| frames == 1));
        // This display falls behind by 3.6 frames in a minute.
        let uneven = frames_in_paints(59.94).into_iter().filter(|&frames| frames != 1).count();
        assert!((3..=4).contains(&uneven), "{uneven}");
    }

    #[test]
    fn a_loop_keeps_to_real_time_on_any_display() {
        for paints_a_second in [24.0, 30.0, 50.0, 75.0, 90.0, 120.0, 144.0, 240.0] {
            let frames = frames_in_paints(paints_a_second);
            assert!(frames.iter().sum::<usize>().abs_diff(3600) <= 1, "{paints_a_second}");
        }
        assert!(frames_in_paints(120.0).chunks(2).all(|pair| pair[0] + pair[1] == 1));
    }
}

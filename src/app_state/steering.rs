//! What a player is doing with the controls of a loop.

use crate::expr::FrameValue;
use crate::geometry::Vec2;
use crate::simulation::Controls;

/// Which controls a loop reads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UsedControls {
    pub keys: bool,
    pub fire: bool,
    pub pointer: bool,
    pub click: bool,
}

impl UsedControls {
    pub fn of(values: &[FrameValue]) -> Self {
        use FrameValue::{Click, Fire, Keys, Pointer};
        let [keys, fire, pointer, click] = [Keys, Fire, Pointer, Click].map(|value| values.contains(&value));
        Self { keys, fire, pointer, click }
    }

    /// Whether the loop reads any control, which makes it a game.
    pub fn any(self) -> bool {
        self != Self::default()
    }

    pub fn needs_keyboard(self) -> bool {
        self.keys || self.fire
    }
}

/// The controls as the window finds them at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// The arrow keys along the figure's own x and y axes. Each is −1, 0 or 1.
    pub keys: [i8; 2],
    pub fire: bool,
    /// Where the pointer is, if it is on the figure.
    pub pointer: Option<Vec2>,
    /// Whether the figure has just been pressed.
    pub click: bool,
}

/// The controls between two frames of a loop. A press counts for the next frame, even if it is over by then.
#[derive(Clone, Copy, Default)]
pub(super) struct Player {
    pub held: Steering,
    /// What has been pressed since the last frame, with the place of any click.
    pressed: Steering,
}

impl Player {
    pub fn steer(&mut self, now: Steering) {
        for axis in 0..2 {
            if now.keys[axis] != 0 && now.keys[axis] != self.held.keys[axis] {
                self.pressed.keys[axis] = now.keys[axis];
            }
        }
        self.pressed.fire |= now.fire && !self.held.fire;
        if now.click {
            (self.pressed.click, self.pressed.pointer) = (true, now.pointer);
        }
        self.held = Steering { click: false, ..now };
    }

    /// Whether a key or the figure has been pressed since the last frame. Moving the pointer is no press.
    pub fn has_pressed(&self) -> bool {
        self.pressed != Steering::default()
    }

    /// The controls of the next frame, without those that the loop does not read. The pointer was last at `before`.
    pub fn take_frame(&mut self, used: UsedControls, before: Vec2) -> Controls {
        let (held, pressed) = (self.held, std::mem::take(&mut self.pressed));
        let key = |axis: usize| if held.keys[axis] == 0 { pressed.keys[axis] } else { held.keys[axis] };
        Controls {
            keys: if used.keys { [key(0), key(1)] } else { [0, 0] },
            fire: used.fire && (held.fire || pressed.fire),
            pointer: pressed.pointer.or(held.pointer).filter(|_| used.pointer).unwrap_or(before),
            click: used.click && pressed.click,
        }
    }
}

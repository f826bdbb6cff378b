//! What the walls that a ball touches do to its velocity.

use super::Launch;
use crate::geometry::Vec2;

/// Normal speeds under this share of the whole speed are rounding error.
pub(super) const NOISE: f64 = 1e-12;
/// Even with `rest: 0`, endless bounces stop when they are this low.
const LOWEST_BOUNCE: f64 = 1e-13;
/// A ball jammed between walls may bounce this often in one instant before it gives up.
pub(super) const MAX_AT_ONCE: usize = 64;

/// A wall that the ball touches, with the unit normal on the ball's side.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub wall: usize,
    pub normal: Vec2,
}

/// The first wall that a ball runs into at some instant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub arriving: Vec2,
    pub normal: Vec2,
    /// The bounce was too low to keep.
    pub dropped: bool,
    /// No other wall is hit in the same instant.
    pub alone: bool,
    /// The velocity that the ball's rule gave, if the ball has a rule and was not stopped.
    pub rule_result: Option<Vec2>,
}

/// The ball's velocity once it runs into none of the contacts, how many real bounces that took, and the first hit.
pub(super) fn rebound(launch: &Launch, contacts: &[Contact], mut velocity: Vec2) -> (Vec2, u32, Option<Hit>) {
    let (mut bounces, mut first) = (0, None);
    for _ in 0..MAX_AT_ONCE {
        let Some(normal) = hardest_hit(contacts, velocity) else {
            return (velocity, bounces, first);
        };
        let approach = -velocity.dot(normal);
        let back = approach * launch.bounce;
        let dropped = is_too_low(launch, back, normal);
        let hit = Hit { arriving: velocity, normal, dropped, alone: true, rule_result: None };
        first = Some(first.map_or(hit, |first| Hit { alone: false, ..first }));
        let tangent = normal.perp();
        velocity = tangent * velocity.dot(tangent);
        if !dropped {
            velocity = velocity + normal * back;
            bounces += 1;
        }
    }
    (allowed(contacts, velocity).0, bounces, first)
}

/// Whether gravity would end a bounce too near the wall, where the ball leaves along the `normal` at the speed `back`.
pub(super) fn is_too_low(launch: &Launch, back: f64, normal: Vec2) -> bool {
    let pull = -launch.gravity.dot(normal);
    back * back <= 2.0 * pull.max(0.0) * launch.rest.max(LOWEST_BOUNCE)
}

/// The normal that `velocity` runs into fastest. A near tie goes to the earlier wall, so that
/// turning the whole scene cannot change the choice.
pub(super) fn hardest_hit(contacts: &[Contact], velocity: Vec2) -> Option<Vec2> {
    let mut fastest = NOISE * velocity.largest();
    let mut hit = None;
    for contact in contacts {
        let approach = -velocity.dot(contact.normal);
        if approach > fastest {
            fastest = approach * (1.0 + 1e-9);
            hit = Some(contact.normal);
        }
    }
    hit
}

/// The nearest vector to `wanted` that runs into no contact, and the normal that it slides along.
pub(super) fn allowed(contacts: &[Contact], wanted: Vec2) -> (Vec2, Option<Vec2>) {
    let slack = NOISE * wanted.largest();
    let clear = |v: Vec2| contacts.iter().all(|c| v.dot(c.normal) >= -slack);
    if clear(wanted) {
        return (wanted, None);
    }
    let pressed = contacts.iter().filter(|c| wanted.dot(c.normal) < 0.0);
    pressed
        .map(|c| (c.normal.perp() * wanted.dot(c.normal.perp()), Some(c.normal)))
        .find(|&(slide, _)| clear(slide))
        .unwrap_or((Vec2::ZERO, None))
}

//! The one source of seeded values: a question's numbers, the trial inputs that find hidden answers, and tests' inputs.

use crate::expr::{Name, Value};
use crate::figure::round_to;
#[cfg(test)]
use crate::figure::{Bounds, Constraint, DragRule, Snap};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::question::Domain;
use crate::lesson::{Control, Inputs};
use crate::random::Random;

/// Draws values from a seed. The same seed and the same calls give the same values on every machine.
pub struct Sampler(Random);

impl Sampler {
    pub fn new(seed: u64) -> Self {
        Self(Random::new(seed))
    }

    /// Draws one of a domain's values, each as likely as any other.
    ///
    /// A stored homework holds only seeds, so this must give the same values in every release.
    pub fn pick(&mut self, domain: &Domain) -> Value {
        match domain {
            Domain::OneOf(values) => values[self.0.below(values.len())].clone(),
            Domain::Between { low, high, step } => match (low, high) {
                (Value::Vector(low), Value::Vector(high)) => {
                    Value::Vector(low.zip(*high, |a, b| self.on_a_step(a, b, *step)))
                }
                (Value::Number(a) | Value::Angle(a), Value::Number(b) | Value::Angle(b)) => {
                    low.with_amount(self.on_a_step(*a, *b, *step))
                }
                _ => low.clone(),
            },
        }
    }

    /// Draws a value for each name, in order.
    pub fn pick_all(&mut self, picks: &[(Name, Domain)]) -> Inputs {
        let values = picks.iter().map(|(name, domain)| (name.clone(), self.pick(domain))).collect();
        Inputs { values, ..Inputs::default() }
    }

    /// Moves an input into general position: a little way from `opening`, so that no two stay equal or parallel.
    ///
    /// Each component moves by between one and four times `distance`, and a slider by that share of its range. Returns
    /// `None` for an input that cannot move a little, such as a switch.
    pub fn perturb(&mut self, control: Control, opening: &Value, distance: f64) -> Option<Value> {
        let mut shift = || self.uniform(distance, 4.0 * distance);
        let mut moved = |point: Vec2| point + Vec2::new(shift(), -shift());
        let value = match control {
            Control::Drag(_) => Value::from(moved(opening.vector().ok()?)),
            Control::DragInSpace { .. } => Value::from(opening.point().ok()? + Vec3::new(shift(), -shift(), shift())),
            Control::Corners { .. } => Value::from_points(opening.points().ok()?.into_iter().map(moved)),
            Control::Slider { min, max, .. } => {
                let amount = opening.amount().ok()?;
                let inwards = if amount < (min + max) / 2.0 { max - min } else { min - max };
                opening.with_amount(amount + inwards * shift())
            }
            Control::Switch | Control::Fire | Control::Arrows => return None,
        };
        control.fit(value).ok()
    }

    /// Draws a whole number from 0 up to but not including `count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.below(count)
    }

    /// Draws a number from `low` up to but not including `high`.
    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        const BITS: u32 = f64::MANTISSA_DIGITS;
        let fraction = (self.0.seed() >> (u64::BITS - BITS)) as f64 / (1_u64 << BITS) as f64;
        low + (high - low) * fraction
    }

    /// Draws a number between `a` and `b` that is a whole number of steps above the lower of them.
    fn on_a_step(&mut self, a: f64, b: f64, step: f64) -> f64 {
        let count = ((b - a).abs() / step + 1.000_001) as usize;
        round_to(a.min(b) + step * self.0.below(count) as f64, 1e-6)
    }
}

/// Values that a user could give an input.
#[cfg(test)]
impl Sampler {
    /// Draws a value that a user could drag an input to in this `view`. Returns `None` for a launcher.
    ///
    /// With `awkward`, the value may also be one that a user could type: a zero, an end of a range, an extreme size, or a
    /// vector that is equal or parallel to `previous`. Each vector that is drawn becomes the new `previous`.
    pub fn input(
        &mut self,
        input: &crate::lesson::inputs::Input<'_>,
        view: Bounds,
        awkward: bool,
        previous: &mut Vec2,
    ) -> Option<Value> {
        let mut point = |sampler: &mut Self, drag_rule: DragRule| {
            let pointer = Vec2::new(sampler.uniform(view.min.x, view.max.x), sampler.uniform(view.min.y, view.max.y));
            let point = match sampler.0.below(if awkward { 8 } else { 1 }) {
                0 | 1 => drag_rule.snap(pointer, sampler.one_of([Snap::Grid, Snap::Grid, Snap::Polar, Snap::Fine])),
                2 | 3 => Vec2::ZERO,
                4 => *previous,
                5 => *previous * -2.0,
                6 => pointer * sampler.one_of([1e-300, 1e-9, 1e9, 1e150, 1e307]),
                _ => pointer,
            };
            *previous = if point.is_finite() { point } else { Vec2::ZERO };
            *previous
        };
        let value = match input.control {
            Control::Drag(drag_rule) => Value::from(point(self, drag_rule)),
            Control::DragInSpace { step, .. } => {
                let drag_rule = DragRule { constraint: Constraint::Free, step };
                let (floor, z) = (point(self, drag_rule), point(self, drag_rule).x);
                Value::from(Vec3::new(floor.x, floor.y, z))
            }
            Control::Corners { drag_rule, fewest, most } => {
                let count = fewest + self.0.below(most.min(8).saturating_sub(fewest) + 1);
                Value::from_points((0..count).map(|_| point(self, drag_rule)))
            }
            Control::Slider { min, max, .. } if awkward && self.one_of([true, false]) => {
                input.opening.with_amount(self.one_of([min, max]))
            }
            Control::Slider { min, max, step } => input.opening.with_amount(round_to(self.uniform(min, max), step)),
            Control::Switch => Value::Boolean(self.one_of([true, false])),
            Control::Fire | Control::Arrows => return None,
        };
        Some(input.control.fit(value).unwrap())
    }

    fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.0.below(N)]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_range_gives_each_of_its_steps_and_nothing_else() {
        let domain = Domain::Between { low: Value::Number(0.5), high: Value::Number(-0.1), step: 0.2 };
        let mut sampler = Sampler::new(1);
        let picked: BTreeSet<String> = (0..100).map(|_| sampler.pick(&domain).amount().unwrap().to_string()).collect();
        assert_eq!(Vec::from_iter(picked), ["-0.1", "0.1", "0.3", "0.5"]);
    }

    /// SplitMix64 starts with 0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4 and 0x06c45d188009454f for the seed 0. As
    /// fractions of 2⁶⁴, those are 0.883…, 0.431… and 0.026….
    #[test]
    fn a_seed_gives_the_same_numbers_in_every_release() {
        let domain = Domain::Between { low: Value::Number(0.0), high: Value::Number(999.0), step: 1.0 };
        let mut sampler = Sampler::new(0);
        assert_eq!([(); 3].map(|()| sampler.pick(&domain)), [883.0, 431.0, 26.0].map(Value::Number));
    }

    #[test]
    fn two_equal_vectors_are_perturbed_a_little_and_are_then_not_parallel() {
        let control = Control::Drag(DragRule { constraint: Constraint::Free, step: 0.5 });
        let opening = Vec2::new(3.0, 4.0);
        let mut sampler = Sampler::new(1);
        let [a, b] = [(); 2].map(|()| sampler.perturb(control, &opening.into(), 0.01).unwrap().vector().unwrap());
        assert!([a, b].iter().all(|&moved| (0.01..0.04).contains(&(moved - opening).largest())));
        assert!(a.cross(b).abs() > 1e-6);
    }
}

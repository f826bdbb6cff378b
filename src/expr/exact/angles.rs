//! The exact cosines and sines of the multiples of 15°, and the way back from them to the angle.

use super::{ExactValue, Surd};

/// The cosine of so many times 15°.
fn cosine(steps: i128) -> Option<Surd> {
    let root = |number| Surd::whole(number).square_root();
    let four_times = match steps.rem_euclid(24) {
        0 => Surd::whole(4),
        1 => root(6)?.plus(&root(2)?)?,
        2 => root(12)?,
        3 => root(8)?,
        4 => Surd::whole(2),
        5 => root(6)?.minus(&root(2)?)?,
        6 => Surd::default(),
        obtuse @ 7..=12 => return Some(cosine(12 - obtuse)?.negated()),
        reflex => return cosine(24 - reflex),
    };
    four_times.divided_by(&Surd::whole(4))
}

/// The cosine and the sine of an angle in degrees.
pub(super) fn cosine_and_sine(degrees: &Surd) -> Option<[Surd; 2]> {
    let steps = Some(degrees.fraction()? / 15).filter(|steps| steps.is_integer())?.to_integer();
    Some([cosine(steps)?, cosine(steps - 6)?])
}

/// The angle from the x axis to the vector (x, y), above −180° and up to 180°.
pub(super) fn heading(x: &Surd, y: &Surd) -> Option<ExactValue> {
    if x.is_zero() && y.is_zero() {
        return None;
    }
    // Floating point only says which multiple to try. The test is exact.
    let nearest = Surd::whole(15 * (y.to_f64().atan2(x.to_f64()).to_degrees() / 15.0).round() as i32);
    let [cosine, sine] = cosine_and_sine(&nearest)?;
    if x.times(&sine)? == y.times(&cosine)? {
        return Some(ExactValue::Angle(nearest));
    }
    let length = x.times(x)?.plus(&y.times(y)?)?.square_root()?;
    Some(ExactValue::Direction([x.divided_by(&length)?, y.divided_by(&length)?]))
}

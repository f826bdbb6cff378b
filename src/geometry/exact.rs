//! Which side of a line a point is on, with no rounding error.

use std::cmp::Ordering;

use num_bigint::BigInt;

use super::Vec2;

/// Where a point lies, seen along a line with y up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The cross product is positive.
    Left,
    /// The cross product is negative.
    Right,
    /// The cross product is zero.
    On,
}

/// The side that `p` is on, looking from `a` to `b`. `None` if `a` is `b`, or a point is not finite.
///
/// The answer is exact. When every coordinate has at most six decimals they mean those decimals,
/// so (0.95, 0.05) is on the line x + y = 1. Otherwise all mean their binary values.
pub fn side(p: Vec2, a: Vec2, b: Vec2) -> Option<Side> {
    let reading = Reading::of([p, a, b])?;
    (a != b).then(|| reading.side(p, a, b))
}

/// a × b worked in whole millionths, if both are modest vectors of at most six decimals.
pub(crate) fn decimal_cross(a: Vec2, b: Vec2) -> Option<f64> {
    let whole = |c| millionths(c).map(i128::from);
    Some((whole(a.x)? * whole(b.y)? - whole(a.y)? * whole(b.x)?) as f64 / 1e12)
}

fn millionths(x: f64) -> Option<i64> {
    let scaled = (x * 1e6).round();
    (x.abs() < 1e9 && scaled / 1e6 == x).then_some(scaled as i64)
}

/// What the coordinates of one call mean. Both readings put coordinates in the same order.
#[derive(Clone, Copy)]
pub(super) enum Reading {
    Decimal,
    Binary,
}

impl Reading {
    pub(super) fn of(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        let mut reading = Self::Decimal;
        for c in points.into_iter().flat_map(|p| [p.x, p.y]) {
            if !c.is_finite() {
                return None;
            }
            if millionths(c).is_none() && (c.abs() < 1e9 || digits(c).1 > 6) {
                reading = Self::Binary;
            }
        }
        Some(reading)
    }

    pub(super) fn side(self, p: Vec2, a: Vec2, b: Vec2) -> Side {
        let estimate = (b - a).cross(p - a);
        let size = p.largest().max(a.largest()).max(b.largest());
        // Far more than rounding and the choice of reading can move the estimate.
        let doubt = (1e-13 * size * size).max(1e-290);
        let sign = if estimate.is_finite() && estimate.abs() > doubt {
            estimate.total_cmp(&0.0)
        } else {
            let [px, py, ax, ay, bx, by] = [p.x, p.y, a.x, a.y, b.x, b.y].map(|c| self.whole(c));
            ((bx - &ax) * (py - &ay)).cmp(&((by - ay) * (px - ax)))
        };
        match sign {
            Ordering::Greater => Side::Left,
            Ordering::Less => Side::Right,
            Ordering::Equal => Side::On,
        }
    }

    /// The coordinate times 10⁶ or 2¹⁰⁷⁴, either of which makes it whole.
    fn whole(self, x: f64) -> BigInt {
        let size = match self {
            Self::Decimal => {
                let (digits, decimals) = digits(x);
                digits * BigInt::from(10).pow(6_u32.saturating_sub(decimals))
            }
            Self::Binary => {
                let bits = x.abs().to_bits();
                match (bits >> 52, bits & ((1 << 52) - 1)) {
                    (0, fraction) => BigInt::from(fraction),
                    (exponent, fraction) => BigInt::from(fraction | 1 << 52) << (exponent - 1),
                }
            }
        };
        if x < 0.0 { -size } else { size }
    }
}

/// The digits of the shortest decimal that reads back as |x|, and how many follow the point.
fn digits(x: f64) -> (BigInt, u32) {
    let text = x.abs().to_string();
    let decimals = text.split_once('.').map_or(0, |(_, after)| after.len());
    (text.replace('.', "").parse().unwrap_or_default(), decimals as u32)
}

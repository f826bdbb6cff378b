//! Kinds of quantity, such as length and force. Physicists call these dimensions.

/// The powers of mass, length, time and pixels that a quantity is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kind(pub(super) [i32; 4]);

impl Kind {
    pub const NONE: Self = Self([0; 4]);
    pub const MASS: Self = Self([1, 0, 0, 0]);
    pub const LENGTH: Self = Self([0, 1, 0, 0]);
    pub const TIME: Self = Self([0, 0, 1, 0]);
    /// A length on a screen, which has no fixed size in metres.
    pub const PIXELS: Self = Self([0, 0, 0, 1]);
    pub const AREA: Self = Self([0, 2, 0, 0]);
    pub const SPEED: Self = Self([0, 1, -1, 0]);
    pub const ACCELERATION: Self = Self([0, 1, -2, 0]);
    pub const MOMENTUM: Self = Self([1, 1, -1, 0]);
    pub const FORCE: Self = Self([1, 1, -2, 0]);
    pub const ENERGY: Self = Self([1, 2, -2, 0]);
    pub const POWER: Self = Self([1, 2, -3, 0]);
    pub const PRESSURE: Self = Self([1, -1, -2, 0]);

    /// The kind of a product, where the `other` factor is raised to a `power`.
    pub fn times(self, other: Self, power: i32) -> Self {
        Self(std::array::from_fn(|base| self.0[base].saturating_add(other.0[base].saturating_mul(power))))
    }

    /// Whether this is a length, in the world or on a screen.
    pub fn is_a_length(self) -> bool {
        self == Self::LENGTH || self == Self::PIXELS
    }

    /// The same kind, with lengths on a screen counted as any other lengths.
    pub fn without_pixels(self) -> Self {
        let [mass, length, time, pixels] = self.0;
        Self([mass, length.saturating_add(pixels), time, 0])
    }

    /// Whether this is mass, length, time or pixels alone.
    pub(super) fn is_a_base(self) -> bool {
        [Self::MASS, Self::LENGTH, Self::TIME, Self::PIXELS].contains(&self)
    }
}

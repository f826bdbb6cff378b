//! The things that a lesson can draw by name. `drawing/pictures/` has their outlines.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Picture {
    // These are seen from above, and turn to face any way.
    Boat,
    Bullet,
    Cannon,
    Car,
    Cart,
    Guard,
    Paddle,
    Plane,
    Rocket,
    Ship,
    Spanner,
    Turret,
    // These are seen from the side. They stay upright, and face left or right.
    Anchor,
    Burst,
    Chest,
    Coin,
    Crate,
    Cup,
    Drone,
    Enemy,
    Fish,
    Flag,
    Head,
    Lamp,
    OpenChest,
    Person,
    Pointer,
    Runner,
    Sheep,
    Sun,
    Target,
    Tree,
}

impl Picture {
    /// Whether the picture turns to face any way, rather than staying upright.
    pub fn is_seen_from_above(self) -> bool {
        use Picture::{Boat, Bullet, Cannon, Car, Cart, Guard, Paddle, Plane, Rocket, Ship, Spanner, Turret};
        matches!(self, Boat | Bullet | Cannon | Car | Cart | Guard | Paddle | Plane | Rocket | Ship | Spanner | Turret)
    }
}

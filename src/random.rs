//! Seeded random numbers. A worksheet's seed must mean the same in every release, so the method is fixed here.

/// Steele, Lea and Flood's SplitMix64.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The seed from which the numbers that are still to come would come.
    pub fn seed_of_the_rest(&self) -> u64 {
        self.0
    }

    pub fn seed(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        (self.seed() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// From 0 up to but not including `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.seed()) * count as u128) >> 64) as usize
    }
}

/// A number that stands for these words. Stored progress and homework count on its being the same in every release.
pub fn hash(words: &[&str]) -> u64 {
    let bytes = words.iter().flat_map(|word| word.bytes().chain([0]));
    bytes.fold(0, |mixed, byte| Random::new(mixed ^ u64::from(byte)).seed())
}

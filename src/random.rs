//! SplitMix64: the same numbers from a seed on every machine.

const STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// A place in a seed's sequence of numbers. Any place can be reached at once.
pub struct Random {
    state: u64,
    place: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::at(seed, 0)
    }

    /// The sequence after `place` numbers have been drawn.
    pub fn at(seed: u64, place: u64) -> Self {
        let state = seed.wrapping_add(STEP.wrapping_mul(place));
        Self { state, place }
    }

    pub fn place(&self) -> u64 {
        self.place
    }

    /// Skips the next `N` numbers, and returns a source for each, to be drawn later or never.
    #[inline(always)]
    pub fn set_aside<const N: usize>(&mut self) -> [Self; N] {
        std::array::from_fn(|_| {
            let source = Self { ..*self };
            self.advance();
            source
        })
    }

    #[inline(always)]
    pub fn below(&mut self, bound: u64) -> u64 {
        self.advance();
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (mixed ^ mixed >> 31) % bound
    }

    /// A number from `-reach` to `reach`, both included.
    #[inline(always)]
    pub fn around_zero(&mut self, reach: i64) -> i64 {
        self.below(2 * reach as u64 + 1) as i64 - reach
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.state = self.state.wrapping_add(STEP);
        self.place += 1;
    }
}

//! Seeded variety: the same room always gets the same art.

/// A small random number generator (a linear congruential one, read from its top bits).
#[derive(Clone, Debug, Default)]
pub(super) struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(
            (seed ^ 0x9E37_79B9)
                .wrapping_mul(0xD134_2543_DE82_EF95)
                .rotate_left(29),
        )
    }

    pub fn named(name: &str) -> Dice {
        Dice::new(
            name.bytes()
                .fold(0, |seed, byte| seed.wrapping_mul(131) ^ u64::from(byte)),
        )
    }

    /// From 0 up to, but not including, 1.
    pub fn roll(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add(1);
        f64::from((self.0 >> 40) as u32) / f64::from(1 << 24)
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.roll()
    }

    /// Up to `reach` either side of zero.
    pub fn spread(&mut self, reach: f64) -> f64 {
        self.between(-reach, reach)
    }

    pub fn chance(&mut self, odds: f64) -> bool {
        self.roll() < odds
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.roll() * choices.len() as f64) as usize]
    }
}

//! The look from the wings: how far the stage has swung aside.

/// Ticks that the swing takes, either way.
const SWING: u32 = 20;
/// The shortest look, in ticks, so that a tap on the button shows what holding it is for.
const GLANCE: u32 = 50;

#[derive(Clone, Copy, Default)]
pub(super) struct Wings {
    /// By the on-screen button.
    pub pressed: bool,
    /// By any means, on the last tick.
    held: bool,
    /// Ticks that are left of the shortest look.
    glance: u32,
    /// From 0 to `SWING`, a tick ago and now.
    swing: [u32; 2],
}

impl Wings {
    pub fn glance(&mut self) {
        self.glance = GLANCE;
    }

    /// `held` is by a key or the gamepad. Under reduced motion the view cuts, and does not swing.
    pub fn tick(&mut self, held: bool, reduced_motion: bool) {
        let held = held || self.pressed;
        if held && !self.held {
            self.glance();
        }
        self.held = held;
        let (now, looks) = (self.swing[1], held || self.glance > 0);
        self.glance = self.glance.saturating_sub(1);
        self.swing = match (looks, reduced_motion) {
            (true, true) => [SWING; 2],
            (false, true) => [0; 2],
            (true, false) => [now, (now + 1).min(SWING)],
            (false, false) => [now, now.saturating_sub(1)],
        };
    }

    /// From 0 to 1. `blend` runs between the last two ticks.
    pub fn amount(&self, blend: f64) -> f64 {
        let [before, now] = self.swing.map(|ticks| f64::from(ticks) / f64::from(SWING));
        let share = before + (now - before) * blend;
        share * share * (3.0 - 2.0 * share)
    }

    /// Whether things are drawn too far from their places to be pointed at.
    pub fn is_aside(&self) -> bool {
        self.amount(1.0) > 0.3
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn amounts(held_for: u32, reduced_motion: bool) -> Vec<f64> {
        let mut wings = Wings::default();
        let amount = |tick| {
            wings.tick(tick < held_for, reduced_motion);
            wings.amount(1.0)
        };
        (0..150).map(amount).collect()
    }

    #[test]
    fn it_eases_aside_while_held_and_a_tap_is_a_whole_glance() {
        for (held_for, last_aside) in [(100, 99), (1, 49)] {
            let amounts = amounts(held_for, false);
            assert!(
                amounts
                    .windows(2)
                    .all(|pair| (pair[1] - pair[0]).abs() < 0.08)
            );
            assert_eq!(
                amounts.iter().rposition(|&amount| amount == 1.0),
                Some(last_aside)
            );
            assert_eq!(amounts[149], 0.0);
        }
    }

    #[test]
    fn under_reduced_motion_it_cuts() {
        let mut amounts = amounts(100, true);
        amounts.dedup();
        assert_eq!(amounts, [1.0, 0.0]);
    }
}

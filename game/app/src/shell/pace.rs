//! Lowers the resolution on a device that cannot keep up, and only if that helps.

use footlight_rules::space::sorted;

/// Shares of the screen's own resolution.
const SHARES: [f64; 4] = [1.0, 0.8, 0.65, 0.5];
/// Milliseconds from frame to frame: at 55 a second, and at which one step down would not be enough.
const SLOW: f64 = 1000.0 / 55.0;
const VERY_SLOW: f64 = 1000.0 / 36.0;
/// Frames that are judged together.
const WINDOW: usize = 20;
/// The longest of them do not count: a new set, or a new resolution, is baked in those.
const STALLS: usize = 4;
/// Windows at full rate, after which the next room is tried a step sharper.
const CONFIDENCE: u32 = 60;

#[derive(Default)]
pub struct Pace {
    /// In `SHARES`.
    step: usize,
    last_time: Option<f64>,
    gaps: Vec<f64>,
    /// The time of a frame at full resolution, when that was given up.
    sharp_gap: f64,
    /// A time that resolution has no bearing on, as when a battery saver allows 30 frames a second.
    hopeless_gap: f64,
    good_windows: u32,
}

impl Pace {
    pub fn share(&self) -> f64 {
        SHARES[self.step]
    }

    /// Takes the time of each painted frame, in milliseconds.
    pub fn frame(&mut self, time: f64) {
        let last = self.last_time.replace(time);
        self.gaps.extend(last.map(|last| time - last));
        if self.gaps.len() == WINDOW {
            let usual = &sorted(self.gaps.drain(..), |gap| *gap)[..WINDOW - STALLS];
            self.judge(usual.iter().sum::<f64>() / usual.len() as f64);
        }
    }

    /// A new room is baked afresh anyway, so this is when a sharper picture costs nothing to try.
    pub fn change_set(&mut self) {
        if std::mem::take(&mut self.good_windows) >= CONFIDENCE {
            self.step = self.step.saturating_sub(1);
        }
    }

    fn judge(&mut self, gap: f64) {
        if gap < SLOW.max(self.hopeless_gap) {
            self.good_windows += 1;
            return;
        }
        self.good_windows = 0;
        if self.step == 0 {
            self.sharp_gap = gap;
        }
        let lowest = SHARES.len() - 1;
        if self.step < lowest {
            self.step = lowest.min(self.step + if gap > VERY_SLOW { 2 } else { 1 });
        } else if (gap / self.sharp_gap - 1.0).abs() < 0.05 {
            (self.step, self.hopeless_gap) = (0, gap * 1.1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_RATE: f64 = 1000.0 / 60.0;

    /// Runs for 2,000 frames on a device that takes `gap(frame, share)` over each.
    fn share_after(pace: &mut Pace, gap: impl Fn(u32, f64) -> f64) -> f64 {
        let mut time = pace.last_time.unwrap_or(0.0);
        for frame in 0..2000 {
            time += gap(frame, pace.share()).max(FULL_RATE);
            pace.frame(time);
        }
        pace.share()
    }

    #[test]
    fn a_device_that_keeps_up_stays_sharp_through_stalls_and_pauses() {
        let gap = |frame, _| if frame % 30 < 3 { 900.0 } else { 5.0 };
        assert_eq!(share_after(&mut Pace::default(), gap), 1.0);
    }

    #[test]
    fn a_slow_device_gives_up_as_much_as_it_must() {
        for (sharp, share) in [(24.0, 0.8), (38.0, 0.65), (200.0, 0.5)] {
            let gap = |_, share: f64| sharp * share * share;
            assert_eq!(share_after(&mut Pace::default(), gap), share);
        }
    }

    #[test]
    fn a_screen_that_allows_thirty_frames_a_second_gets_its_sharpness_back() {
        assert_eq!(share_after(&mut Pace::default(), |_, _| 33.3), 1.0);
    }

    #[test]
    fn a_device_that_was_busy_for_a_while_sharpens_from_room_to_room() {
        let pace = &mut Pace::default();
        share_after(pace, |_, share| 200.0 * share);
        pace.change_set();
        for share in [0.5, 0.65, 0.8, 1.0] {
            assert_eq!(share_after(pace, |_, _| 5.0), share);
            pace.change_set();
        }
    }
}

//! Turns the display's frames, at whatever rate, into fixed ticks.

use crate::world::TICKS_PER_SECOND;

const TICKS_PER_MILLISECOND: f64 = TICKS_PER_SECOND as f64 / 1000.0;
/// After a stall the game slows down rather than spend ever longer catching up.
const MAX_TICKS_PER_FRAME: f64 = 4.0;
/// In ticks. Keeps rounding in timestamps from putting off a tick that is exactly due.
const ROUNDING: f64 = 1e-6;

/// The work of one frame: run `ticks` ticks, then draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Due {
    pub ticks: u32,
    /// Where to draw between the last two ticks: 0 is the earlier, 1 the present state.
    pub alpha: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Game seconds to a real second.
    pub speed: f64,
    last_time: Option<f64>,
    /// The part of a tick that has passed and is not yet simulated.
    owed: f64,
}

impl Clock {
    pub fn new() -> Clock {
        Clock {
            speed: 1.0,
            last_time: None,
            owed: 0.0,
        }
    }

    /// Takes a frame's timestamp, in milliseconds.
    pub fn advance(&mut self, time: f64) -> Due {
        // The first frame after a stop runs one tick and draws the state before it, which is
        // the picture that was already showing.
        self.owed = match self.last_time.replace(time) {
            Some(last) => self.owed + (time - last).max(0.0) * TICKS_PER_MILLISECOND * self.speed,
            None => 1.0,
        };
        let due = (self.owed + ROUNDING).floor();
        self.owed -= due;
        Due {
            ticks: due.min(MAX_TICKS_PER_FRAME) as u32,
            alpha: self.owed.max(0.0),
        }
    }

    /// The time until the next frame will not count.
    pub fn stop(&mut self) {
        self.last_time = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn started() -> Clock {
        let mut clock = Clock::new();
        clock.advance(5000.0);
        clock
    }

    #[test]
    fn drawn_time_follows_real_time_at_every_display_rate() {
        for rate in [24, 30, 60, 75, 144, 240] {
            let mut clock = started();
            let mut ticks = 0;
            for frame in 1..=10 * rate {
                let seconds = f64::from(frame) / f64::from(rate);
                let work = clock.advance(5000.0 + seconds * 1000.0);
                ticks += work.ticks;
                assert!((0.0..1.0).contains(&work.alpha));
                assert!((f64::from(ticks) + work.alpha - seconds * 60.0).abs() < 1e-4);
            }
            assert_eq!(ticks, 600, "at {rate} Hz");
        }
    }

    #[test]
    fn a_stall_costs_a_few_ticks_and_leaves_no_debt() {
        let mut clock = started();
        assert_eq!(clock.advance(65_000.0).ticks, 4);
        assert_eq!(clock.advance(65_017.0).ticks, 1);
    }

    #[test]
    fn time_spent_stopped_does_not_count() {
        let mut clock = started();
        clock.stop();
        assert_eq!(
            clock.advance(9000.0),
            Due {
                ticks: 1,
                alpha: 0.0
            }
        );
    }

    #[test]
    fn speed_scales_time_and_time_never_runs_backward() {
        let mut clock = started();
        clock.speed = 0.5;
        assert_eq!(clock.advance(5100.0).ticks, 3);
        assert_eq!(clock.advance(100.0).ticks, 0);
    }
}

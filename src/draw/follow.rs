//! A camera's own motion: easing after a body, and shaking.

#[cfg(any(test, target_arch = "wasm32"))]
use {crate::look::direction, glam::DVec2};

use crate::geometry::Rect;

/// A shake turns by this many radians a second: a little under a third of a turn a frame.
#[cfg(any(test, target_arch = "wasm32"))]
const SHAKE_RATE: f64 = 113.0;

/// How a camera follows a body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Follow {
    /// It shows nothing outside this.
    pub within: Option<Rect>,
    /// How many seconds it lags behind. At 0 it is fixed to the body.
    pub smooth: f64,
    /// From the feet to the point that is kept in the middle.
    pub offset: [f64; 2],
}

impl Follow {
    /// Sets the field of this name.
    pub fn within(self, within: Rect) -> Self {
        let within = Some(within);
        Self { within, ..self }
    }

    /// Sets the field of this name.
    pub fn smooth(self, smooth: f64) -> Self {
        Self { smooth, ..self }
    }

    /// Sets the field of this name.
    pub fn offset(self, offset: impl Into<[f64; 2]>) -> Self {
        let offset = offset.into();
        Self { offset, ..self }
    }

    /// Where a camera that is at `from` gets to in `seconds`, on its way to `goal`.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn eased(&self, from: DVec2, goal: DVec2, seconds: f64) -> DVec2 {
        if self.smooth > 0.0 {
            from + (goal - from) * seconds / (self.smooth + seconds)
        } else {
            goal
        }
    }
}

/// A tremor that dies away.
#[cfg(any(test, target_arch = "wasm32"))]
#[derive(Clone, Copy, Default)]
pub(crate) struct Shake {
    /// In px for each second that is left.
    slope: f64,
    seconds_left: f64,
}

#[cfg(any(test, target_arch = "wasm32"))]
impl Shake {
    /// A weak shake does not cut a stronger one short.
    pub fn start(&mut self, pixels: f64, seconds: f64) {
        if seconds > 0.0 && pixels >= self.slope * self.seconds_left {
            (self.slope, self.seconds_left) = (pixels / seconds, seconds);
        }
    }

    pub fn pass(&mut self, seconds: f64) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }

    pub fn offset(&self) -> DVec2 {
        direction(self.seconds_left * SHAKE_RATE) * self.slope * self.seconds_left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_smooth_camera_trails_a_runner_by_its_time_at_any_frame_rate() {
        for rate in [30, 60, 144] {
            let (follow, mut at) = (Follow::default().smooth(0.25), DVec2::ZERO);
            for frame in 1..=5 * rate {
                let goal = DVec2::X * 100.0 * f64::from(frame) / f64::from(rate);
                at = follow.eased(at, goal, 1.0 / f64::from(rate));
            }
            assert!((at.x - 475.0).abs() < 0.01, "{at}");
        }
    }

    #[test]
    fn a_shake_dies_away_and_a_weaker_one_does_not_replace_it() {
        let mut shake = Shake::default();
        shake.start(8.0, 0.5);
        shake.pass(0.25);
        shake.start(1.0, 9.0);
        assert!((shake.offset().length() - 4.0).abs() < 1e-9);
        shake.pass(0.3);
        assert_eq!(shake.offset(), DVec2::ZERO);
    }
}

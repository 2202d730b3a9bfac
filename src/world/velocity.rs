//! Velocities as integers, fine enough that flight is exact.
//!
//! A unit is 1/15,360 px/s. A whole number of px/s is then exact, and so is a tick of any gravity in
//! steps of 1/256 px/s². What a tick's travel leaves of a length unit is kept for the next.

use glam::{DVec2, I64Vec2, IVec2};

use super::TICKS_PER_SECOND;
use crate::error::{Error, require};
use crate::geometry::units::{PIXEL, nearest};

const TICKS: i64 = TICKS_PER_SECOND as i64;
/// Velocity units in 1 px/s.
pub(super) const PER_PIXEL: f64 = (PIXEL as i64 * TICKS) as f64;
/// The sum of a tick's first and last velocity that covers one length unit.
pub(super) const TRAVEL: i64 = 2 * TICKS * TICKS;
const MAX_PIXELS: f64 = 1_000_000.0;
pub(super) const MAX: i64 = (MAX_PIXELS * PER_PIXEL) as i64;

/// A velocity in px/s, checked.
pub(super) fn checked(argument: &'static str, pixels: [f64; 2]) -> Result<I64Vec2, Error> {
    require(
        pixels[0].abs() <= MAX_PIXELS && pixels[1].abs() <= MAX_PIXELS,
        argument,
        "within -1,000,000 to 1,000,000 px/s",
    )?;
    Ok(rounded(DVec2::from(pixels) * PER_PIXEL))
}

/// The nearest velocity within the speed limit.
pub(super) fn rounded(velocity: DVec2) -> I64Vec2 {
    I64Vec2::new(limited(nearest(velocity.x)), limited(nearest(velocity.y)))
}

#[inline]
pub(super) fn limited(speed: i64) -> i64 {
    speed.clamp(-MAX, MAX)
}

#[inline]
pub(super) fn pixels(velocity: I64Vec2) -> [f64; 2] {
    (velocity.as_dvec2() / PER_PIXEL).into()
}

/// What an acceleration in px/s² adds to a velocity each tick.
#[inline]
pub(super) fn gain(acceleration: f64) -> i64 {
    nearest(acceleration * f64::from(PIXEL))
}

/// How far a tick goes whose velocity changes evenly from `first` to `last`.
#[inline]
pub(super) fn travel(first: I64Vec2, last: I64Vec2, remainder: &mut [i16; 2]) -> IVec2 {
    let sum = first + last + I64Vec2::new(remainder[0].into(), remainder[1].into());
    let whole = sum / TRAVEL;
    let left = sum - whole * TRAVEL;
    *remainder = [left.x as i16, left.y as i16];
    whole.as_ivec2()
}

/// How far a speed that never changes goes in this tick. Over many ticks, no fraction is lost.
pub(super) fn steady_travel(speed: i64, tick: u64) -> i32 {
    const PERIOD: i64 = TRAVEL / 2;
    let phase = (tick % PERIOD as u64) as i64;
    (speed * (phase + 1) / PERIOD - speed * phase / PERIOD) as i32
}

/// The velocity that covers `way` in one tick.
pub(super) fn covering(way: IVec2) -> I64Vec2 {
    way.as_i64vec2() * (TRAVEL / 2)
}

/// `from`, changed by at most `change` straight toward `to`.
pub(super) fn approach(from: I64Vec2, to: I64Vec2, change: i64) -> I64Vec2 {
    let way = (to - from).as_dvec2();
    if way.length() <= change as f64 {
        return to;
    }
    (from + rounded(way * change as f64 / way.length())).map(limited)
}

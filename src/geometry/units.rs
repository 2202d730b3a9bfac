//! The lattice, and the one place where pixels become integers.
//!
//! Lengths are whole units of 1/256 px, so resting contact is plain equality. Where a curve or a
//! slant needs floats, only `+ - * /` and `sqrt` are used, on differences of lattice points: IEEE 754
//! fixes those bit for bit, so every platform agrees, and so does a shifted world.

use glam::{DVec2, IVec2};

use crate::error::{Error, require};

/// Units in a pixel.
pub(crate) const PIXEL: i32 = 256;
/// The greatest coordinate or size, in px. Differences of bounds then still fit an `i32`.
pub(crate) const MAX_PIXELS: f64 = 1_000_000.0;
/// [`MAX_PIXELS`] in units.
pub(crate) const MAX_UNITS: i32 = MAX_PIXELS as i32 * PIXEL;
/// The longest side of a mask or polygon, in px. An edge times a coordinate is then exact in an `f64`.
pub(crate) const MAX_SIDE: u32 = 8192;

/// Rounds to the nearest integer, and halves away from zero, so that mirroring changes nothing.
#[inline]
pub(crate) fn nearest(value: f64) -> i64 {
    (value + 0.5f64.copysign(value)) as i64
}

/// [`nearest`] on both axes.
pub(crate) fn nearest_point(point: DVec2) -> IVec2 {
    IVec2::new(nearest(point.x) as i32, nearest(point.y) as i32)
}

/// A point in px, checked, as units.
pub(crate) fn point(argument: &'static str, point: [f64; 2]) -> Result<IVec2, Error> {
    require(
        point[0].abs() <= MAX_PIXELS && point[1].abs() <= MAX_PIXELS,
        argument,
        "within -1,000,000 to 1,000,000 px",
    )?;
    Ok(nearest_point(DVec2::from(point) * f64::from(PIXEL)))
}

/// A size in px, checked, as at least one unit.
pub(crate) fn size(argument: &'static str, pixels: f64) -> Result<i32, Error> {
    require(
        pixels > 0.0 && pixels <= MAX_PIXELS,
        argument,
        "above 0 and at most 1,000,000 px",
    )?;
    Ok(length(pixels).max(1))
}

/// A length in px that is known to be in range, as units.
pub(crate) fn length(pixels: f64) -> i32 {
    nearest(pixels * f64::from(PIXEL)) as i32
}

/// A point in units, as px.
#[inline]
pub(crate) fn pixels(point: DVec2) -> [f64; 2] {
    (point / f64::from(PIXEL)).into()
}

/// The direction of `vector`, or `None` for zero. Unlike `normalize`, it is exact along an axis.
pub(crate) fn direction(vector: DVec2) -> Option<DVec2> {
    let length = vector.length();
    // Adding zero turns -0 into 0, which callers would otherwise see in normals.
    (length > 0.0).then(|| vector / length + 0.0)
}

/// The reverse of a normal, without a negative zero.
pub(crate) fn reversed(normal: DVec2) -> DVec2 {
    0.0 - normal
}

/// The normal of level ground.
pub(crate) const UP: DVec2 = DVec2::new(0.0, -1.0);

/// Folds `value` into a running digest.
pub(crate) fn mix(digest: u64, value: u64) -> u64 {
    let spread = (digest ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ (spread >> 29)).wrapping_add(0x632b_e59b_d9b4_e019)
}

/// Folds a point into a running digest.
pub(crate) fn mix_point(digest: u64, point: IVec2) -> u64 {
    mix(
        digest,
        (u64::from(point.x as u32) << 32) | u64::from(point.y as u32),
    )
}

//! Fading, tinting, scaling, turning and shifting a body's picture.

use glam::{DAffine2, DVec2};

use super::Paint;
use crate::error::{Error, require};
use crate::geometry::units;

const MAX_SCALE: f64 = 1000.0;

/// Changes a body's picture, and what [`Pick::Sprite`](crate::Pick::Sprite) hits, but never its
/// collider. The picture is flipped, scaled and turned about the feet, in that order, and then shifted.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Look {
    /// From 0, unseen, to 1.
    pub alpha: f64,
    /// Painted over the picture's own pixels. Opaque white is a flash, and a clear red a blush.
    pub tint: Option<Paint>,
    /// Across and down, within -1,000 to 1,000.
    pub scale: [f64; 2],
    /// In radians, clockwise.
    pub angle: f64,
    /// In px.
    pub offset: [f64; 2],
}

impl Default for Look {
    fn default() -> Self {
        Self {
            alpha: 1.0,
            tint: None,
            scale: [1.0; 2],
            angle: 0.0,
            offset: [0.0; 2],
        }
    }
}

impl Look {
    /// Sets the field of this name.
    pub fn alpha(self, alpha: f64) -> Self {
        Self { alpha, ..self }
    }

    /// Sets the field of this name.
    pub fn tint(self, tint: impl Into<Paint>) -> Self {
        let tint = Some(tint.into());
        Self { tint, ..self }
    }

    /// Sets the field of this name.
    pub fn scale(self, scale: impl Into<[f64; 2]>) -> Self {
        let scale = scale.into();
        Self { scale, ..self }
    }

    /// Sets the field of this name.
    pub fn angle(self, angle: f64) -> Self {
        Self { angle, ..self }
    }

    /// Sets the field of this name.
    pub fn offset(self, offset: impl Into<[f64; 2]>) -> Self {
        let offset = offset.into();
        Self { offset, ..self }
    }

    /// Checked, and nothing if it changes nothing.
    pub(crate) fn checked(self) -> Result<Option<Box<Self>>, Error> {
        require((0.0..=1.0).contains(&self.alpha), "look.alpha", "0 to 1")?;
        let sized = self.scale.iter().all(|scale| scale.abs() <= MAX_SCALE);
        require(sized, "look.scale", "within -1,000 to 1,000")?;
        let allowed = "within -1,000,000 to 1,000,000";
        require(self.angle.abs() <= 1e6, "look.angle", allowed)?;
        units::point("look.offset", self.offset)?;
        let is_plain = self.alpha == 1.0 && self.tint.is_none() && !self.deforms();
        Ok((!is_plain || self.offset != [0.0; 2]).then(|| Box::new(self)))
    }

    pub(crate) fn is_unseen(&self) -> bool {
        self.alpha == 0.0 || self.scale.contains(&0.0)
    }

    pub(crate) fn deforms(&self) -> bool {
        self.scale != [1.0; 2] || self.angle != 0.0
    }

    /// From the plain picture to this one, both measured from the feet.
    pub(crate) fn transform(&self) -> DAffine2 {
        let (turn, [x, y]) = (direction(self.angle), self.scale);
        DAffine2::from_cols(turn * x, turn.perp() * y, self.offset.into())
    }
}

/// The cosine and sine. Picking is part of the simulation, and `f64::sin_cos` differs between platforms.
pub(crate) fn direction(angle: f64) -> DVec2 {
    use std::f64::consts::TAU;
    let angle = angle - (angle / TAU).floor() * TAU;
    // The series for e to the power of i times the angle.
    let (mut sum, mut term) = (DVec2::X, DVec2::X);
    for power in 1..40 {
        term = term.perp() * angle / f64::from(power);
        sum += term;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_the_cosine_and_sine() {
        for angle in (-2000..2000).map(|step| f64::from(step) * 0.037) {
            assert!(direction(angle).abs_diff_eq(DVec2::from_angle(angle), 1e-12));
        }
    }
}

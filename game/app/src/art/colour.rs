//! Colours, and the theatre's palette.

use footlight::{Color, Paint};

/// Red, green, blue and opacity, with the ways in which the palette is mixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

pub const fn rgb(hex: u32) -> Colour {
    Colour(Color::rgb(hex).0)
}

impl From<Colour> for Color {
    fn from(colour: Colour) -> Color {
        Color(colour.0)
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Paint {
        Color(colour.0).into()
    }
}

pub(super) const INK: Colour = rgb(0x120D1F);
pub(super) const WHITE: Colour = rgb(0xFFFBF0);
pub(super) const PAPER: Colour = rgb(0xF3E6C8);
pub(super) const WOOD: Colour = rgb(0xB98A62);
pub(super) const LAMP: Colour = rgb(0xFFD27A);
pub(super) const EMBER: Colour = rgb(0xFF7A2E);
pub(super) const GHOST: Colour = rgb(0x8FE3E0);
pub(super) const PUPPET: Colour = rgb(0xC9A7F5);
pub(super) const VELVET: Colour = rgb(0xE5484D);
pub(super) const GAUZE: Colour = rgb(0x5B9DF0);
pub(super) const BRASS: Colour = rgb(0xC9A15A);
pub(super) const TIN: Colour = rgb(0xAEBBC9);
pub(super) const WINE: Colour = rgb(0x8E1F35);
pub(super) const LEAF: Colour = rgb(0x5FA86B);
pub(super) const SKIN: Colour = rgb(0xFBDDB8);
pub(super) const SEPIA: Colour = rgb(0x8A5A36);
pub(super) const ROPE: Colour = rgb(0xDCC594);

impl Colour {
    pub fn alpha(self, opacity: f64) -> Colour {
        let [red, green, blue, _] = self.0;
        Colour([red, green, blue, (opacity * 255.0) as u8])
    }

    pub(super) fn mix(self, other: Colour, share: f64) -> Colour {
        Colour(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    pub(super) fn darker(self, share: f64) -> Colour {
        self.mix(INK, share)
    }

    pub(super) fn paler(self, share: f64) -> Colour {
        self.mix(WHITE, share)
    }
}

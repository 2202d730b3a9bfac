//! The cards' colours: light and strong, since every backdrop is dim.

use crate::art::colour::{Colour, rgb};

pub const RED: Colour = rgb(0xE8504A);
pub const CORAL: Colour = rgb(0xFF8566);
pub const ORANGE: Colour = rgb(0xF79A3E);
pub const GOLD: Colour = rgb(0xF9CF4F);
pub const PEACH: Colour = rgb(0xFBD3AE);
pub const CREAM: Colour = rgb(0xFFF1D0);
pub const SNOW: Colour = rgb(0xF7FAFF);
pub const LIME: Colour = rgb(0xA5D65A);
pub const GREEN: Colour = rgb(0x4FB868);
pub const PINE: Colour = rgb(0x2A8A62);
pub const TEAL: Colour = rgb(0x3CC4BB);
pub const ICE: Colour = rgb(0xCDE6FA);
pub const SKY: Colour = rgb(0x8CD0F5);
pub const BLUE: Colour = rgb(0x5B8FDD);
pub const NAVY: Colour = rgb(0x3A4688);
pub const VIOLET: Colour = rgb(0x9A78DE);
pub const LILAC: Colour = rgb(0xC9B4F2);
pub const PINK: Colour = rgb(0xF79AC0);
pub const BERRY: Colour = rgb(0xC23F6E);
pub const TAN: Colour = rgb(0xE2B67C);
pub const BROWN: Colour = rgb(0x96603E);
pub const SILVER: Colour = rgb(0xCFD8E6);
pub const SLATE: Colour = rgb(0x7F8CAB);
pub const SOOT: Colour = rgb(0x37304A);

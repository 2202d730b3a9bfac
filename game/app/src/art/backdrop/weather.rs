//! What drifts through the air behind a room. It is the only part of a backdrop that moves.

use footlight::draw::Picture;
use glam::{DVec2, dvec2};

use crate::art::colour::{Colour, EMBER, LAMP, PAPER, WHITE, rgb};
use crate::art::dice::Dice;
use crate::art::{HEIGHT, WIDTH};

#[derive(Clone, Copy)]
pub(super) struct Weather {
    count: u32,
    colour: Colour,
    opacity: f64,
    /// In px/s.
    wind: DVec2,
    /// How far a speck strays from its course.
    wander: f64,
    /// A speck's length along the wind, and its width.
    size: [f64; 2],
}

const fn weather(
    count: u32,
    colour: Colour,
    opacity: f64,
    wind: DVec2,
    wander: f64,
    size: [f64; 2],
) -> Weather {
    Weather {
        count,
        colour,
        opacity,
        wind,
        wander,
        size,
    }
}

pub const CLEAR: Weather = weather(0, WHITE, 0.0, DVec2::X, 0.0, [0.0; 2]);
pub const MOTES: Weather = weather(26, PAPER, 0.3, dvec2(3.0, -2.0), 14.0, [0.1, 2.0]);
pub const FIREFLIES: Weather = weather(26, rgb(0xE6F08A), 0.65, dvec2(2.0, -1.0), 26.0, [0.1, 3.0]);
pub const PETALS: Weather = weather(22, rgb(0xF7C0D0), 0.5, dvec2(16.0, 14.0), 16.0, [2.6, 3.0]);
pub const RAIN: Weather = weather(56, WHITE, 0.17, dvec2(-60.0, 260.0), 0.0, [20.0, 1.1]);
pub const SNOW: Weather = weather(56, WHITE, 0.5, dvec2(-5.0, 19.0), 12.0, [0.1, 3.0]);
pub const BLIZZARD: Weather = weather(70, WHITE, 0.4, dvec2(-110.0, 50.0), 12.0, [5.0, 2.4]);
pub const BUBBLES: Weather = weather(24, WHITE, 0.2, dvec2(0.0, -20.0), 7.0, [0.1, 5.0]);
pub const EMBERS: Weather = weather(28, EMBER, 0.6, dvec2(9.0, -20.0), 14.0, [2.0, 2.0]);
pub const SPARKS: Weather = weather(18, LAMP, 0.45, dvec2(-24.0, -7.0), 10.0, [2.0, 1.6]);

impl Weather {
    /// Two strokes in all: the far specks, then the near ones, which are larger and faster.
    pub fn paint(&self, p: &mut Picture, seconds: f64) {
        let (mut dice, sky) = (Dice::new(7), dvec2(WIDTH, HEIGHT));
        for nearness in [0.65, 1.0] {
            let tail = self.wind.normalize() * self.size[0] * nearness;
            p.begin();
            for _ in 0..self.count / 2 {
                let start = dvec2(dice.roll(), dice.roll()) * sky;
                let turn = seconds * dice.between(0.3, 0.8) + start.x;
                let stray = dvec2(turn.sin(), (turn * 0.7).cos() * 0.6) * self.wander;
                let at = (start + self.wind * nearness * seconds + stray).rem_euclid(sky);
                p.polyline(&[at, at + tail]);
            }
            p.stroke(
                self.colour.alpha(self.opacity * nearness),
                self.size[1] * nearness,
            );
        }
    }
}

//! What each happening sounds like.

use super::Instrument::{
    Applause, Fire, Flute, Glass, Harp, Knock, Marimba, MusicBox, Paper, Pluck, Reed, Surf, Swish,
    Thump, Tin,
};
use super::{Bus, Note};

/// Where there is a force, it runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Select,
    Jump,
    Land(f64),
    Step,
    Refuse,
    Strike,
    Resist,
    Unfold,
    Alert,
    /// Which note of the chord, counting up.
    Ghost(u8),
    Fade,
    Grab,
    Thud(f64),
    Fire,
    Crumble,
    Plate(bool),
    Machinery,
    Key,
    Rose,
    Coin,
    Hook,
    Rewind,
    Bravo,
    Ovation,
    /// A card settles on this notch. Each has its own note.
    Notch(u8),
    /// Glass is lit, or goes dark.
    Glass(bool),
    /// The Puppeteer hauls his line.
    Answer,
    /// A handle was pressed through the card that covers it.
    Covered,
    Redo,
    Hint,
    DeadEnd,
    Splash,
    Whistle,
}

impl Effect {
    /// `triad` is the music's present chord. `take` varies the noises, so that repeats do not sound mechanical.
    pub(super) fn notes(self, now: f64, pan: f64, triad: [i32; 3], take: u32) -> Vec<Note> {
        let chord = |step: usize| triad[step % 3] + 12 * (1 + step as i32 / 3);
        let vary = [0, 2, -1, 1, -2][take as usize % 5];
        let mut notes = Vec::new();
        let mut play = |instrument, delay: f64, key, gain| {
            notes.push(Note {
                pan,
                bus: Bus::Effects,
                ..Note::new(instrument, now + delay, key, gain)
            });
        };
        let mut run = |instrument, gap: f64, keys: &[i32], gain| {
            (0..)
                .zip(keys)
                .for_each(|(index, &key)| play(instrument, f64::from(index) * gap, key, gain));
        };
        match self {
            Self::Select => run(Knock, 0.0, &[67], 0.14),
            Self::Jump => run(Swish, 0.0, &[67 + vary], 0.14),
            Self::Land(force) => run(Thump, 0.0, &[67 + vary], 0.06 + 0.18 * force),
            Self::Step => run(Knock, 0.0, &[72 + vary], 0.07),
            Self::Refuse => run(Knock, 0.11, &[57, 53], 0.16),
            Self::Strike => {
                run(Knock, 0.0, &[58 + vary], 0.26);
                run(Paper, 0.09, &[60, 56], 0.18);
            }
            Self::Resist => run(Tin, 0.0, &[60 + vary], 0.24),
            Self::Unfold => run(Paper, 0.08, &[56, 63], 0.18),
            Self::Alert => run(Pluck, 0.09, &[70, 76], 0.18),
            Self::Ghost(step) => run(Glass, 0.0, &[chord(usize::from(step % 7))], 0.2),
            Self::Fade => run(Swish, 0.0, &[50], 0.08),
            Self::Grab => run(Knock, 0.05, &[52, 57], 0.16),
            Self::Thud(force) => {
                run(Thump, 0.0, &[58 + vary], 0.1 + 0.2 * force);
                run(Knock, 0.0, &[48], 0.1);
            }
            Self::Fire => run(Fire, 0.0, &[60 + 2 * vary], 0.17),
            Self::Crumble => run(Paper, 0.12, &[54, 49, 44], 0.18),
            Self::Plate(pressed) => run(
                Knock,
                0.06,
                if pressed { &[64, 55] } else { &[55, 64] },
                0.2,
            ),
            Self::Machinery => run(Knock, 0.06, &[50, 54, 51, 55, 52, 56, 53, 57], 0.09),
            Self::Key => run(Tin, 0.07, &[76, 83], 0.13),
            Self::Rose => run(MusicBox, 0.07, &[3, 4, 5, 6, 7].map(chord), 0.13),
            Self::Coin => run(MusicBox, 0.06, &[5, 6].map(chord), 0.11),
            Self::Hook => {
                run(Swish, 0.0, &[54], 0.18);
                run(Pluck, 0.11, &[55, 54, 53, 48], 0.15);
            }
            Self::Rewind => run(Swish, 0.07, &[56, 64], 0.12),
            Self::Redo => run(Swish, 0.07, &[64, 70], 0.12),
            Self::Notch(notch) => {
                run(Knock, 0.045, &[62, 55], 0.13);
                run(Marimba, 0.0, &[chord(2 - usize::from(notch % 3))], 0.17);
            }
            Self::Glass(true) => run(Glass, 0.06, &[3, 5, 6].map(chord), 0.09),
            Self::Glass(false) => run(Glass, 0.08, &[2, 0].map(chord), 0.07),
            // A chuckle, over the creak of his line.
            Self::Answer => {
                run(Reed, 0.12, &[2, 1, 0].map(|step| chord(step) - 12), 0.07);
                run(Pluck, 0.12, &[2, 1, 0].map(|step| chord(step) - 24), 0.12);
                run(Knock, 0.05, &[45, 47, 46, 48], 0.06);
            }
            Self::Covered => {
                run(Thump, 0.1, &[70, 67], 0.16);
                run(Paper, 0.0, &[48], 0.07);
            }
            Self::Hint => run(Harp, 0.07, &[0, 1, 2, 3].map(chord), 0.12),
            Self::DeadEnd => run(Marimba, 0.22, &[2, 1, 0].map(|step| chord(step) - 12), 0.18),
            Self::Splash => {
                run(Thump, 0.0, &[55], 0.16);
                run(Surf, 0.0, &[80], 0.2);
            }
            Self::Whistle => {
                run(Flute, 0.0, &[2, 3].map(chord), 0.08);
                run(Flute, 0.3, &[4, 4].map(chord), 0.09);
            }
            Self::Bravo => {
                run(Glass, 0.09, &[0, 1, 2, 3].map(chord), 0.07);
                run(Applause, 0.0, &[60 + vary], 0.24);
            }
            Self::Ovation => run(Applause, 0.8, &[60, 57, 62, 59, 61, 58, 60], 0.26),
        }
        notes
    }
}

//! What a player can adjust: keys, speed, volumes, motion and language.

use std::ops::RangeInclusive;

use super::keymap::Keymap;
use super::text::Language;

/// A setting that is a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Music,
    Effects,
    Speed,
}

impl Dial {
    pub const ALL: [Self; 3] = [Self::Music, Self::Effects, Self::Speed];
    pub const STEP: u8 = 10;

    /// Its name in the save and in the text table.
    pub fn name(self) -> &'static str {
        ["music", "effects", "speed"][self as usize]
    }

    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Music | Self::Effects => 0..=100,
            Self::Speed => 50..=100,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub keys: Keymap,
    dials: [u8; 3],
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// `None` follows the page, then the browser.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            keys: Keymap::default(),
            dials: [70, 80, 100],
            reduced_motion: None,
            language: None,
        }
    }
}

impl Settings {
    pub fn percent(&self, dial: Dial) -> u8 {
        self.dials[dial as usize]
    }

    pub fn fraction(&self, dial: Dial) -> f64 {
        f64::from(self.percent(dial)) / 100.0
    }

    pub fn set_percent(&mut self, dial: Dial, percent: u8) {
        self.dials[dial as usize] = percent.clamp(*dial.range().start(), *dial.range().end());
    }

    /// Takes from `theirs` each setting that has not been changed here since `base`.
    pub(super) fn merge(&mut self, base: &Self, theirs: &Self) {
        fn follow<T: Clone + PartialEq>(mine: &mut T, base: &T, theirs: &T) {
            if mine == base {
                mine.clone_from(theirs);
            }
        }
        follow(&mut self.keys, &base.keys, &theirs.keys);
        follow(&mut self.language, &base.language, &theirs.language);
        follow(
            &mut self.reduced_motion,
            &base.reduced_motion,
            &theirs.reduced_motion,
        );
        for (index, dial) in self.dials.iter_mut().enumerate() {
            follow(dial, &base.dials[index], &theirs.dials[index]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_cannot_be_slowed_to_a_halt() {
        let mut settings = Settings::default();
        settings.set_percent(Dial::Speed, 0);
        assert_eq!(settings.fraction(Dial::Speed), 0.5);
    }
}

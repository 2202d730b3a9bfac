//! What a player can adjust: keys, speed, volumes, motion and language.

use std::ops::RangeInclusive;

use super::text::Language;

/// What a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Jump,
    Drop,
    Restart,
    Undo,
    Pause,
}

impl Action {
    pub const ALL: [Self; 7] = [
        Self::Left,
        Self::Right,
        Self::Jump,
        Self::Drop,
        Self::Restart,
        Self::Undo,
        Self::Pause,
    ];

    /// Its name in the save and in the text table.
    pub fn name(self) -> &'static str {
        ["left", "right", "jump", "drop", "restart", "undo", "pause"][self as usize]
    }

    fn default_keys(self) -> &'static [&'static str] {
        match self {
            Self::Left => &["ArrowLeft", "KeyA"],
            Self::Right => &["ArrowRight", "KeyD"],
            Self::Jump => &["Space", "ArrowUp", "KeyW"],
            Self::Drop => &["ArrowDown", "KeyS"],
            Self::Restart => &["KeyR"],
            Self::Undo => &["KeyZ"],
            Self::Pause => &["KeyP"],
        }
    }
}

/// The `KeyboardEvent.code`s of each action, in the order of [`Action::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(pub [Vec<String>; 7]);

impl Default for Keymap {
    fn default() -> Self {
        Self(Action::ALL.map(|action| {
            action
                .default_keys()
                .iter()
                .map(|&code| code.into())
                .collect()
        }))
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> &[String] {
        &self.0[action as usize]
    }

    /// The keys of `action`, as a player knows them.
    pub fn caps(&self, action: Action) -> String {
        self.keys(action)
            .iter()
            .map(|code| key_cap(code))
            .collect::<Vec<_>>()
            .join(" / ")
    }

    /// Tab must always leave the game, Escape must always pause it, and keys pressed with Control,
    /// Alt or Meta belong to the browser.
    pub fn can_bind(code: &str) -> bool {
        let reserved = ["Tab", "Escape", "Control", "Alt", "Meta", "Unidentified"];
        !code.is_empty() && !reserved.iter().any(|name| code.starts_with(name))
    }

    /// Makes `code` the key of `action`. An action that loses its last key gets the old ones of `action`.
    pub fn bind(&mut self, action: Action, code: &str) {
        let old = std::mem::take(&mut self.0[action as usize]);
        for keys in &mut self.0 {
            if keys == &[code] {
                keys.clone_from(&old);
            }
            keys.retain(|key| key != code);
        }
        self.0[action as usize] = vec![code.to_owned()];
    }
}

/// A key's code as it is printed on a US keyboard.
fn key_cap(code: &str) -> &str {
    match code {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        _ => code
            .strip_prefix("Key")
            .or(code.strip_prefix("Digit"))
            .unwrap_or(code),
    }
}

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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_rebinding_leaves_each_action_a_key_of_its_own() {
        let codes = ["KeyR", "Space", "KeyA", "ArrowLeft", "KeyJ"];
        let mut keymap = Keymap::default();
        for turn in 0..200 {
            let (action, code) = (Action::ALL[turn * turn / 3 % 7], codes[turn % 5]);
            keymap.bind(action, code);
            assert_eq!(keymap.keys(action), [code]);
            assert!(keymap.0.iter().all(|keys| !keys.is_empty()));
            let all = keymap.0.concat();
            assert!(
                all.iter()
                    .all(|key| all.iter().filter(|other| *other == key).count() == 1)
            );
        }
    }

    #[test]
    fn keys_that_lead_out_cannot_be_bound() {
        for code in ["Tab", "Escape", "MetaLeft", "ControlRight", ""] {
            assert!(!Keymap::can_bind(code), "{code}");
        }
        assert!(Keymap::can_bind("ShiftLeft"));
    }

    #[test]
    fn the_game_cannot_be_slowed_to_a_halt() {
        let mut settings = Settings::default();
        settings.set_percent(Dial::Speed, 0);
        assert_eq!(settings.fraction(Dial::Speed), 0.5);
    }
}

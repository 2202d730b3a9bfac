//! Which keys do what, and what those keys are called.

use super::text::Language;

/// What a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Jump,
    Drop,
    Undo,
    Redo,
    Restart,
    Hint,
    Look,
    Pause,
    LightLeft,
    LightRight,
    LightUp,
    LightDown,
    Click,
}

/// Each action in order, with its name in the save and the text table, and its default keys.
const ACTIONS: [(Action, &str, &[&str]); 15] = [
    (Action::Left, "left", &["ArrowLeft", "KeyA"]),
    (Action::Right, "right", &["ArrowRight", "KeyD"]),
    (Action::Jump, "jump", &["Space", "ArrowUp", "KeyW"]),
    (Action::Drop, "drop", &["ArrowDown", "KeyS"]),
    (Action::Undo, "undo", &["KeyZ"]),
    (Action::Redo, "redo", &["KeyX", "KeyY"]),
    (Action::Restart, "restart", &["KeyR"]),
    (Action::Hint, "hint", &["KeyH"]),
    (Action::Look, "look", &["KeyQ"]),
    (Action::Pause, "pause", &["KeyP"]),
    (Action::LightLeft, "lightLeft", &["KeyJ"]),
    (Action::LightRight, "lightRight", &["KeyL"]),
    (Action::LightUp, "lightUp", &["KeyI"]),
    (Action::LightDown, "lightDown", &["KeyK"]),
    (Action::Click, "click", &["KeyE"]),
];

/// For an action whose default keys are all taken. The first few lie near the light's.
const SPARE_LETTERS: &str = "UONMFGCVTYXHQEIJKLPRZWASD";

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        ACTIONS.iter().map(|row| row.0)
    }

    /// Its name in the save and in the text table.
    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    fn default_keys(self) -> impl Iterator<Item = String> {
        ACTIONS[self as usize].2.iter().map(|&code| code.into())
    }
}

/// The `KeyboardEvent.code`s of each action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([Vec<String>; ACTIONS.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self::completing(|_| None)
    }
}

impl Keymap {
    /// Each action has its `chosen` keys. One with none gets keys that no other has, so that an
    /// action which is newer than a save takes nothing from the player.
    pub(super) fn completing(mut chosen: impl FnMut(Action) -> Option<Vec<String>>) -> Self {
        let mut keymap = Self(ACTIONS.map(|row| chosen(row.0).unwrap_or_default()));
        for action in Action::all() {
            if keymap.keys(action).is_empty() {
                let free = action.default_keys().filter(|code| !keymap.uses(code));
                keymap.0[action as usize] = free.collect();
            }
        }
        for action in Action::all() {
            if keymap.keys(action).is_empty() {
                let spares = SPARE_LETTERS.chars().map(|letter| format!("Key{letter}"));
                let free = spares.filter(|code| !keymap.uses(code));
                keymap.0[action as usize] = free.take(1).collect();
            }
        }
        keymap
    }

    pub fn keys(&self, action: Action) -> &[String] {
        &self.0[action as usize]
    }

    /// The keys of all actions.
    pub fn codes(&self) -> impl Iterator<Item = &String> {
        self.0.iter().flatten()
    }

    pub fn uses(&self, code: &str) -> bool {
        self.codes().any(|key| key == code)
    }

    pub fn does(&self, code: &str, action: Action) -> bool {
        self.keys(action).iter().any(|key| key == code)
    }

    /// The keys of `action`, as a player knows them.
    pub fn caps(&self, action: Action, language: Language) -> String {
        let caps = self.keys(action).iter().map(|code| key_cap(code, language));
        caps.collect::<Vec<_>>().join(" / ")
    }

    /// Puts each action's first key in place of its name in braces, such as `{jump}`.
    pub fn name_keys(&self, words: &str, language: Language) -> String {
        Action::all().fold(words.into(), |words, action| {
            let cap = self.keys(action).first().map(|key| key_cap(key, language));
            words.replace(&format!("{{{}}}", action.name()), &cap.unwrap_or_default())
        })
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

#[rustfmt::skip]
const SYMBOLS: [(&str, &str); 23] = [
    ("ArrowLeft", "←"), ("ArrowRight", "→"), ("ArrowUp", "↑"), ("ArrowDown", "↓"),
    ("Backquote", "`"), ("Minus", "-"), ("Equal", "="), ("BracketLeft", "["), ("BracketRight", "]"),
    ("Backslash", "\\"), ("Semicolon", ";"), ("Quote", "'"), ("Comma", ","), ("Period", "."),
    ("Slash", "/"), ("IntlBackslash", "<"), ("IntlYen", "¥"), ("IntlRo", "ろ"),
    ("Add", "+"), ("Subtract", "-"), ("Multiply", "*"), ("Divide", "/"), ("Decimal", "."),
];

/// A key's code as it is printed on a US keyboard.
fn key_cap(code: &str, language: Language) -> String {
    if let Some(rest) = code.strip_prefix("Numpad") {
        return language.fill(
            "keypad",
            &key_cap(rest.trim_start_matches("Numpad"), language),
        );
    }
    if let Some((_, symbol)) = SYMBOLS.iter().find(|row| row.0 == code) {
        return (*symbol).into();
    }
    if let Some(words) = language.find(&format!("key.{code}")) {
        return words.into();
    }
    let name = (code.strip_prefix("Key").or(code.strip_prefix("Digit"))).unwrap_or(code);
    let mut words = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !words.is_empty() {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_each_has_its_own(keymap: &Keymap) {
        assert!(keymap.0.iter().all(|keys| !keys.is_empty()));
        for key in keymap.codes() {
            assert_eq!(keymap.codes().filter(|other| *other == key).count(), 1);
        }
    }

    #[test]
    fn any_rebinding_leaves_each_action_a_key_of_its_own() {
        let codes = ["KeyR", "Space", "KeyA", "ArrowLeft", "KeyJ"];
        let mut keymap = Keymap::default();
        for turn in 0..200 {
            let (action, code) = (ACTIONS[turn * turn / 3 % 15].0, codes[turn % 5]);
            keymap.bind(action, code);
            assert_eq!(keymap.keys(action), [code]);
            assert_each_has_its_own(&keymap);
        }
    }

    #[test]
    fn a_new_action_takes_no_key_that_the_player_has_chosen() {
        let chosen = ["KeyJ", "KeyL", "KeyU", "KeyH", "KeyX"];
        let keymap =
            Keymap::completing(|action| Some(vec![(*chosen.get(action as usize)?).into()]));
        for (action, code) in Action::all().zip(chosen) {
            assert_eq!(keymap.keys(action), [code]);
        }
        assert_eq!(keymap.keys(Action::Redo), ["KeyY"]);
        assert_each_has_its_own(&keymap);
    }

    #[test]
    fn keys_that_lead_out_cannot_be_bound() {
        for code in ["Tab", "Escape", "MetaLeft", "ControlRight", ""] {
            assert!(!Keymap::can_bind(code), "{code}");
        }
        assert!(Keymap::can_bind("ShiftLeft"));
    }

    #[test]
    fn keys_are_named_as_people_name_them() {
        for (code, english, korean) in [
            ("ShiftLeft", "Left Shift", "왼쪽 Shift"),
            ("Space", "Space", "스페이스"),
            ("Numpad4", "Keypad 4", "숫자판 4"),
            ("NumpadAdd", "Keypad +", "숫자판 +"),
            ("BracketLeft", "[", "["),
            ("PageDown", "Page Down", "Page Down"),
            ("Digit7", "7", "7"),
            ("F12", "F12", "F12"),
        ] {
            let caps = [Language::English, Language::Korean].map(|each| key_cap(code, each));
            assert_eq!(caps, [english, korean]);
        }
    }
}

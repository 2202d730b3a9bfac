//! The save as JSON. Later releases must go on reading each version, which docs/game.md describes.
//!
//! Version 2 only adds to version 1, so one reader serves both.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::keymap::{Action, Keymap};
use super::settings::{Dial, Settings};
use super::text::Language;

const VERSION: u64 = 2;

/// A player's best in one room. Each part may be from a different run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Record {
    pub ticks: u32,
    pub rose: bool,
    /// Version 1 did not count them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
}

impl Record {
    /// Whether it took no more moves than `par`.
    pub fn meets(self, par: Option<u32>) -> bool {
        self.moves.zip(par).is_some_and(|(moves, par)| moves <= par)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// By room name. Names that this release does not know are kept.
    pub rooms: BTreeMap<String, Record>,
    /// The room that Continue leads to.
    pub current: Option<String>,
    pub settings: Settings,
}

/// Why progress is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Damaged,
    Newer,
}

impl Trouble {
    /// Its key in the text table.
    pub fn words(self) -> &'static str {
        match self {
            Self::Blocked => "save.blocked",
            Self::Damaged => "save.damaged",
            Self::Newer => "save.newer",
        }
    }
}

impl Saved {
    /// Keeps the better time, the fewer moves, and the rose if either run took it.
    pub fn record(&mut self, room: &str, run: Record) {
        let best = self.rooms.entry(room.into()).or_insert(run);
        best.ticks = best.ticks.min(run.ticks);
        best.rose |= run.rose;
        best.moves = best.moves.into_iter().chain(run.moves).min();
    }

    pub fn to_json(&self) -> String {
        let keys: Map<_, _> = Action::all()
            .map(|action| (action.name().into(), self.settings.keys.keys(action).into()))
            .collect();
        let mut settings = json!({
            "reducedMotion": self.settings.reduced_motion,
            "language": self.settings.language.map(Language::tag),
            "keys": keys,
        });
        for dial in Dial::ALL {
            settings[dial.name()] = self.settings.percent(dial).into();
        }
        json!({ "version": VERSION, "rooms": self.rooms, "current": self.current, "settings": settings })
            .to_string()
    }
}

/// All that could be read of a save. One bad value costs only itself.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub saved: Saved,
    /// The settings that are back at their defaults, by their names in the save.
    pub lost_settings: Vec<&'static str>,
    /// A room's record could not be read.
    pub lost_progress: bool,
}

impl Reading {
    pub fn of(text: &str) -> Result<Self, Trouble> {
        let save: Value = serde_json::from_str(text).map_err(|_| Trouble::Damaged)?;
        let rooms = match save["version"].as_u64() {
            Some(1..=VERSION) => save["rooms"].as_object().ok_or(Trouble::Damaged)?,
            Some(0) | None => return Err(Trouble::Damaged),
            Some(_) => return Err(Trouble::Newer),
        };
        let mut reading = Self::default();
        for (name, record) in rooms {
            match Record::deserialize(record) {
                Ok(record) => reading.saved.record(name, record),
                Err(_) => reading.lost_progress = true,
            }
        }
        reading.saved.current = save["current"].as_str().map(Into::into);
        reading.saved.settings = reading.read_settings(&save["settings"]);
        Ok(reading)
    }

    fn read_settings(&mut self, stored: &Value) -> Settings {
        let keys = &stored["keys"];
        for (group, name) in [(stored, "all"), (keys, "keys")] {
            if !group.is_object() && !group.is_null() {
                self.lose(name);
            }
        }
        let tag: Option<String> = self.setting(&stored["language"], "language");
        let mut settings = Settings::default();
        settings.language = tag.and_then(|tag| Language::from_tag(&tag));
        settings.reduced_motion = self.setting(&stored["reducedMotion"], "reducedMotion");
        settings.keys = Keymap::completing(|action| self.setting(&keys[action.name()], "keys"));
        for dial in Dial::ALL {
            if let Some(percent) = self.setting::<u32>(&stored[dial.name()], dial.name()) {
                settings.set_percent(dial, percent.try_into().unwrap_or(u8::MAX));
            }
        }
        settings
    }

    /// `None` if it is missing or null, and also if it is of the wrong type, which is noted.
    fn setting<T: DeserializeOwned>(&mut self, value: &Value, name: &'static str) -> Option<T> {
        Option::deserialize(value)
            .inspect_err(|_| self.lose(name))
            .ok()?
    }

    fn lose(&mut self, name: &'static str) {
        if !self.lost_settings.contains(&name) {
            self.lost_settings.push(name);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/save-v1.json");
    const VERSION_2: &str = include_str!("../../../../tests/fixtures/save-v2.json");

    fn whole(text: &str) -> Saved {
        let reading = Reading::of(text).unwrap();
        assert!(reading.lost_settings.is_empty() && !reading.lost_progress);
        reading.saved
    }

    fn value(text: &str) -> Value {
        serde_json::from_str(text).unwrap()
    }

    #[test]
    fn all_of_a_version_1_save_is_in_the_version_2_that_it_becomes() {
        let (old, mut new) = (value(VERSION_1), value(&whole(VERSION_1).to_json()));
        let keys = new["settings"]["keys"].as_object_mut().unwrap();
        keys.retain(|action, _| old["settings"]["keys"].get(action).is_some());
        assert_eq!(new["version"], 2);
        assert_eq!(
            (&new["rooms"], &new["settings"]),
            (&old["rooms"], &old["settings"])
        );
    }

    #[test]
    fn the_version_2_fixture_is_read_and_is_what_is_written() {
        let saved = whole(VERSION_2);
        assert_eq!(saved.rooms["props"].moves, Some(3));
        assert_eq!(saved.rooms["ghost-light"].moves, None);
        assert_eq!(saved.current.as_deref(), Some("scorch"));
        assert_eq!(saved.settings.keys.keys(Action::Hint), ["Slash"]);
        assert_eq!(value(&saved.to_json()), value(VERSION_2));
    }

    #[test]
    fn a_run_gives_an_old_record_its_moves_and_takes_nothing_from_it() {
        let mut saved = whole(VERSION_1);
        for moves in [Some(7), Some(9), None] {
            saved.record(
                "places",
                Record {
                    ticks: 9000,
                    rose: false,
                    moves,
                },
            );
        }
        assert_eq!(
            saved.rooms["places"],
            Record {
                ticks: 754,
                rose: true,
                moves: Some(7)
            }
        );
    }

    #[test]
    fn any_name_survives_being_written() {
        let mut saved = Saved::default();
        saved.record(
            "\"무대\"\\\n",
            Record {
                ticks: u32::MAX,
                rose: true,
                moves: Some(0),
            },
        );
        saved.settings.keys.bind(Action::Undo, "\"");
        saved.settings.language = Some(Language::Korean);
        assert_eq!(whole(&saved.to_json()), saved);
    }

    #[test]
    fn settings_may_be_left_out() {
        assert_eq!(whole(r#"{"version":1,"rooms":{}}"#), Saved::default());
    }

    #[test]
    fn a_save_cut_short_anywhere_is_damaged() {
        for end in 0..VERSION_2.trim_end().len() {
            assert_eq!(Reading::of(&VERSION_2[..end]), Err(Trouble::Damaged));
        }
    }

    #[test]
    fn a_setting_of_the_wrong_type_costs_only_itself() {
        for (path, wrong, name) in [
            ("/settings/music", json!("60"), "music"),
            ("/settings/speed", json!(-1), "speed"),
            ("/settings/reducedMotion", json!(1), "reducedMotion"),
            ("/settings/language", json!([]), "language"),
            ("/settings/keys/jump", json!("KeyJ"), "keys"),
            ("/settings/keys/jump", json!([7]), "keys"),
            ("/settings/keys", json!(true), "keys"),
            ("/settings", json!("loud"), "all"),
        ] {
            let with = |replacement| {
                let mut save = value(VERSION_1);
                *save.pointer_mut(path).unwrap() = replacement;
                save.to_string()
            };
            let expected = Reading {
                saved: whole(&with(Value::Null)),
                lost_settings: vec![name],
                lost_progress: false,
            };
            assert_eq!(expected.saved.rooms.len(), 3);
            assert_eq!(Reading::of(&with(wrong)), Ok(expected), "{path}");
        }
    }

    #[test]
    fn a_record_of_the_wrong_type_costs_only_itself() {
        for wrong in ["-1", "99999999999", "\"754\"", "null"] {
            let reading = Reading::of(&VERSION_1.replace("754", wrong)).unwrap();
            assert_eq!(
                (reading.lost_progress, reading.saved.rooms.len()),
                (true, 2)
            );
        }
    }

    #[test]
    fn what_is_no_save_is_damaged_and_a_later_version_is_newer() {
        for text in [
            "[1]",
            "null",
            r#"{"version":0,"rooms":{}}"#,
            r#"{"version":1}"#,
        ] {
            assert_eq!(Reading::of(text), Err(Trouble::Damaged), "{text}");
        }
        assert_eq!(
            Reading::of(r#"{"version":3,"rooms":7}"#),
            Err(Trouble::Newer)
        );
    }
}

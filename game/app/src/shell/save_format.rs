//! The save as JSON. Later releases must go on reading this format, which docs/game.md describes.
//!
//! It is read into the map reader's tree, which is a smaller download than serde_json's own.

use super::settings::{Action, Dial, Settings};
use super::text::Language;
use footlight::level::tiled::{Budget, Value, parse_json};

const VERSION: u32 = 1;

/// A player's best in one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub ticks: u32,
    pub rose: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// Sorted by room name. Names that this release does not know are kept.
    pub rooms: Vec<(String, Record)>,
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
    pub fn best(&self, room: &str) -> Option<Record> {
        Some(self.rooms[self.place_of(room).ok()?].1)
    }

    /// Keeps the better time, and the rose if either run took it.
    pub fn record(&mut self, room: &str, run: Record) {
        match self.place_of(room) {
            Ok(index) => {
                let best = &mut self.rooms[index].1;
                best.ticks = best.ticks.min(run.ticks);
                best.rose |= run.rose;
            }
            Err(index) => self.rooms.insert(index, (room.into(), run)),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Trouble> {
        let save = parse_json(text, &mut Budget::default()).map_err(|_| Trouble::Damaged)?;
        match whole(save.get("version")) {
            Some(VERSION) => read(&save).ok_or(Trouble::Damaged),
            Some(version) if version > VERSION => Err(Trouble::Newer),
            _ => Err(Trouble::Damaged),
        }
    }

    pub fn to_json(&self) -> String {
        let Self { rooms, settings } = self;
        let rooms = members(&mut rooms.iter().map(|(name, Record { ticks, rose })| {
            (
                name.as_str(),
                format!(r#"{{"ticks":{ticks},"rose":{rose}}}"#),
            )
        }));
        let dials = members(
            &mut Dial::ALL
                .iter()
                .map(|&dial| (dial.name(), settings.percent(dial).to_string())),
        );
        let keys = members(&mut Action::ALL.iter().map(|&action| {
            let codes: Vec<_> = settings
                .keys
                .keys(action)
                .iter()
                .map(|code| quote(code))
                .collect();
            (action.name(), format!("[{}]", codes.join(",")))
        }));
        let reduced = settings
            .reduced_motion
            .map_or("null".into(), |reduced| reduced.to_string());
        let language = settings
            .language
            .map_or("null".into(), |language| quote(language.tag()));
        let settings =
            format!(r#"{dials},"reducedMotion":{reduced},"language":{language},"keys":{{{keys}}}"#);
        format!(r#"{{"version":{VERSION},"rooms":{{{rooms}}},"settings":{{{settings}}}}}"#)
    }

    fn place_of(&self, room: &str) -> Result<usize, usize> {
        self.rooms
            .binary_search_by(|(name, _)| name.as_str().cmp(room))
    }
}

/// What goes between an object's braces.
fn members(fields: &mut dyn Iterator<Item = (&str, String)>) -> String {
    let fields: Vec<_> = fields
        .map(|(name, json)| format!("{}:{json}", quote(name)))
        .collect();
    fields.join(",")
}

fn quote(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

fn read(save: &Value) -> Option<Saved> {
    let mut saved = Saved::default();
    for (name, room) in record(save.get("rooms"))?.fields() {
        let (ticks, rose) = (whole(room.get("ticks"))?, flag(room.get("rose"))?);
        saved.record(name, Record { ticks, rose });
    }
    if save.has("settings") {
        saved.settings = read_settings(record(save.get("settings"))?)?;
    }
    Some(saved)
}

/// A setting that is missing or null has its default. One of the wrong type is damage.
fn read_settings(stored: &Value) -> Option<Settings> {
    let field = |name| stored.has(name).then(|| stored.get(name));
    let mut settings = Settings::default();
    for dial in Dial::ALL {
        if let Some(percent) = field(dial.name()) {
            settings.set_percent(dial, whole(percent)?.try_into().unwrap_or(u8::MAX));
        }
    }
    if let Some(reduced) = field("reducedMotion") {
        settings.reduced_motion = Some(flag(reduced)?);
    }
    if let Some(tag) = field("language") {
        settings.language = Language::from_tag(&text(tag)?);
    }
    if let Some(keys) = field("keys") {
        for action in Action::ALL {
            match record(keys)?.get(action.name()) {
                Value::List(codes) => {
                    settings.keys.0[action as usize] =
                        codes.iter().map(text).collect::<Option<_>>()?
                }
                Value::Absent => {}
                _ => return None,
            }
        }
    }
    Some(settings)
}

// The tree's own accessors convert between types, for XML's sake. These do not.

fn whole(value: &Value) -> Option<u32> {
    match *value {
        Value::Number(number) if f64::from(number as u32) == number => Some(number as u32),
        _ => None,
    }
}

fn flag(value: &Value) -> Option<bool> {
    match *value {
        Value::Bool(flag) => Some(flag),
        _ => None,
    }
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(text.clone()),
        _ => None,
    }
}

fn record(value: &Value) -> Option<&Value> {
    matches!(value, Value::Record(_)).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../../../tests/fixtures/save-v1.json");

    #[test]
    fn a_version_1_save_is_read() {
        let saved = Saved::parse(FIXTURE).unwrap();
        let settings = &saved.settings;
        assert_eq!(saved.rooms.len(), 3);
        assert_eq!(
            saved.best("places").unwrap(),
            Record {
                ticks: 754,
                rose: true
            }
        );
        assert_eq!(
            saved.best("props").unwrap(),
            Record {
                ticks: 3906,
                rose: false
            }
        );
        assert_eq!(Dial::ALL.map(|dial| settings.percent(dial)), [40, 90, 80]);
        assert_eq!(settings.keys.keys(Action::Jump), ["KeyJ"]);
        assert_eq!(settings.reduced_motion, Some(true));
        assert_eq!(settings.language, None);
    }

    #[test]
    fn the_fixture_is_what_this_version_writes() {
        let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(
            value(&Saved::parse(FIXTURE).unwrap().to_json()),
            value(FIXTURE)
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
            },
        );
        saved.settings.keys.bind(Action::Undo, "\"");
        saved.settings.language = Some(Language::Korean);
        assert_eq!(Saved::parse(&saved.to_json()), Ok(saved));
    }

    #[test]
    fn settings_may_be_left_out() {
        assert_eq!(
            Saved::parse(r#"{"version":1,"rooms":{}}"#),
            Ok(Saved::default())
        );
    }

    #[test]
    fn a_save_cut_short_anywhere_is_damaged() {
        for end in 0..FIXTURE.trim_end().len() {
            assert_eq!(Saved::parse(&FIXTURE[..end]), Err(Trouble::Damaged));
        }
    }

    #[test]
    fn a_value_of_the_wrong_type_is_damage() {
        for (right, wrong) in [
            ("754", "-1"),
            ("754", "99999999999"),
            ("754", "\"754\""),
            ("false", "0"),
            ("[\"KeyJ\"]", "\"KeyJ\""),
            ("\"KeyJ\"", "7"),
            ("\"music\": 40", "\"music\": []"),
            ("\"version\": 1", "\"version\": 0"),
            ("\"rooms\"", "\"ro0ms\""),
            (FIXTURE, "[1]"),
        ] {
            assert_eq!(
                Saved::parse(&FIXTURE.replace(right, wrong)),
                Err(Trouble::Damaged),
                "{wrong}"
            );
        }
    }

    #[test]
    fn a_later_version_is_newer_whatever_it_holds() {
        assert_eq!(
            Saved::parse(r#"{"version":2,"rooms":7}"#),
            Err(Trouble::Newer)
        );
    }
}

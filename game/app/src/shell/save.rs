//! Keeps progress and settings in a store that other tabs share, and that may refuse.
//!
//! Every change reads the store afresh, applies itself to what is there and writes that back, so a
//! tab never erases another's work. Progress that cannot be read is never written over.

use super::save_format::{Reading, Record, Saved, Trouble};
use super::settings::Settings;

const KEY: &str = "footlight.save";

/// The store refused a read or a write.
pub struct Blocked;

/// Text by key, as in `localStorage`.
pub trait Store {
    fn read(&self, key: &str) -> Result<Option<String>, Blocked>;
    fn write(&self, key: &str, text: &str) -> Result<(), Blocked>;
}

/// Whether the store has all that this tab knows of.
enum Stored {
    /// Or empty, as when the player has cleared it.
    Whole,
    Behind,
}

pub struct Save {
    store: Box<dyn Store>,
    saved: Saved,
    /// The settings as they last were in the store. What differs from them was changed here.
    stored_settings: Settings,
    lost_settings: Vec<&'static str>,
    trouble: Option<Trouble>,
    /// The last change did not reach the store.
    unwritten: bool,
}

impl Save {
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut save = Self {
            store,
            saved: Saved::default(),
            stored_settings: Settings::default(),
            lost_settings: Vec::new(),
            trouble: None,
            unwritten: false,
        };
        save.refresh();
        save
    }

    pub fn settings(&self) -> &Settings {
        &self.saved.settings
    }

    pub fn best(&self, room: &str) -> Option<Record> {
        self.saved.rooms.get(room).copied()
    }

    /// The room that the player was last in, or was on the way to.
    pub fn current(&self) -> Option<&str> {
        self.saved.current.as_deref()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// The names of the settings that could not be read, and are back at their defaults.
    pub fn lost_settings(&self) -> &[&'static str] {
        &self.lost_settings
    }

    /// Takes in what other tabs have saved, and puts back whatever of this tab's is not there.
    pub fn refresh(&mut self) {
        match self.take_in() {
            Ok(Stored::Behind) => self.change(|_| {}),
            outcome => self.trouble = outcome.err(),
        }
    }

    pub fn record(&mut self, room: &str, run: Record) {
        self.change(|saved| saved.record(room, run));
    }

    pub fn set_current(&mut self, room: Option<&str>) {
        self.change(|saved| saved.current = room.map(Into::into));
    }

    pub fn adjust(&mut self, adjust: impl FnOnce(&mut Settings)) {
        self.change(|saved| adjust(&mut saved.settings));
    }

    /// Moves a damaged save to a key of its own, so that saving can go on.
    pub fn set_aside(&mut self) {
        if matches!(self.take_in(), Err(Trouble::Damaged)) && self.move_damaged().is_err() {
            return;
        }
        self.change(|_| {});
    }

    fn move_damaged(&self) -> Result<(), Blocked> {
        let damaged = self.store.read(KEY)?.unwrap_or_default();
        let mut key = format!("{KEY}.damaged");
        while self
            .store
            .read(&key)?
            .is_some_and(|earlier| earlier != damaged)
        {
            key.push('+');
        }
        self.store.write(&key, &damaged)?;
        self.store.write(KEY, &self.saved.to_json())
    }

    fn take_in(&mut self) -> Result<Stored, Trouble> {
        let mut is_behind = self.unwritten;
        if let Some(text) = self.store.read(KEY).map_err(|Blocked| Trouble::Blocked)? {
            let reading = Reading::of(&text)?;
            let stored = reading.saved;
            for (room, best) in &stored.rooms {
                self.saved.record(room, *best);
            }
            (self.saved.settings).merge(&self.stored_settings, &stored.settings);
            if !self.unwritten {
                self.saved.current = stored.current;
            }
            is_behind |= stored.rooms != self.saved.rooms;
            self.stored_settings = stored.settings;
            self.lost_settings = reading.lost_settings;
            if reading.lost_progress {
                return Err(Trouble::Damaged);
            }
        }
        Ok(if is_behind {
            Stored::Behind
        } else {
            Stored::Whole
        })
    }

    fn change(&mut self, change: impl FnOnce(&mut Saved)) {
        let readable = self.take_in();
        change(&mut self.saved);
        let write = |_| {
            self.store
                .write(KEY, &self.saved.to_json())
                .map_err(|Blocked| Trouble::Blocked)
        };
        self.trouble = readable.and_then(write).err();
        self.unwritten = self.trouble.is_some();
        if !self.unwritten {
            self.stored_settings = self.saved.settings.clone();
        }
    }
}

#[cfg(test)]
pub(super) mod tests;

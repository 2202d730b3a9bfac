//! Keeps progress and settings in a store that other tabs share, and that may refuse.
//!
//! Every change reads the store afresh, applies itself to what is there and writes that back, so a
//! tab never erases another's work. What cannot be read is never written over.

use super::save_format::{Record, Saved, Trouble};
use super::settings::Settings;

const KEY: &str = "footlight.save";

/// The store refused a read or a write.
pub struct Blocked;

/// Text by key, as in `localStorage`.
pub trait Store {
    fn read(&self, key: &str) -> Result<Option<String>, Blocked>;
    fn write(&self, key: &str, text: &str) -> Result<(), Blocked>;
}

/// Whether the store has every room that this tab knows of.
#[derive(PartialEq)]
enum Stored {
    /// Or empty, as when the player has cleared it.
    Whole,
    Behind,
}

pub struct Save {
    store: Box<dyn Store>,
    saved: Saved,
    trouble: Option<Trouble>,
    /// The last change did not reach the store, so the settings there are stale.
    unwritten: bool,
}

impl Save {
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut save = Self {
            store,
            saved: Saved::default(),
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
        self.saved.best(room)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Takes in what other tabs have saved. If one wrote at the same moment as this, and so left
    /// out a room, that is put back.
    pub fn refresh(&mut self) {
        match self.take_in() {
            Ok(Stored::Behind) => self.change(|_| {}),
            Ok(Stored::Whole) if self.unwritten => {}
            outcome => self.trouble = outcome.err(),
        }
    }

    pub fn record(&mut self, room: &str, run: Record) {
        self.change(|saved| saved.record(room, run));
    }

    pub fn adjust(&mut self, adjust: impl FnOnce(&mut Settings)) {
        self.change(|saved| adjust(&mut saved.settings));
    }

    /// Moves a damaged save to a key of its own, so that saving can go on.
    pub fn set_aside(&mut self) {
        if self.take_in() == Err(Trouble::Damaged) && self.move_damaged().is_err() {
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
        let Some(text) = self.store.read(KEY).map_err(|Blocked| Trouble::Blocked)? else {
            return Ok(Stored::Whole);
        };
        let stored = Saved::parse(&text)?;
        for (room, best) in &stored.rooms {
            self.saved.record(room, *best);
        }
        if !self.unwritten {
            self.saved.settings = stored.settings;
        }
        Ok(if stored.rooms == self.saved.rooms {
            Stored::Whole
        } else {
            Stored::Behind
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
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;
    use std::rc::Rc;

    use super::super::settings::Dial;
    use super::*;

    #[derive(Default)]
    pub struct Memory {
        items: RefCell<BTreeMap<String, String>>,
        unreadable: Cell<bool>,
        full: Cell<bool>,
    }

    impl Memory {
        pub fn holding(text: &str) -> Rc<Self> {
            let memory = Rc::new(Self::default());
            memory.items.borrow_mut().insert(KEY.into(), text.into());
            memory
        }
    }

    impl Store for Rc<Memory> {
        fn read(&self, key: &str) -> Result<Option<String>, Blocked> {
            if self.unreadable.get() {
                Err(Blocked)
            } else {
                Ok(self.items.borrow().get(key).cloned())
            }
        }

        fn write(&self, key: &str, text: &str) -> Result<(), Blocked> {
            if self.full.get() {
                return Err(Blocked);
            }
            self.items.borrow_mut().insert(key.into(), text.into());
            Ok(())
        }
    }

    fn open(memory: &Rc<Memory>) -> Save {
        Save::open(Box::new(memory.clone()))
    }

    const QUICK: Record = Record {
        ticks: 300,
        rose: false,
    };
    const ROSY: Record = Record {
        ticks: 900,
        rose: true,
    };

    #[test]
    fn two_tabs_keep_each_others_progress_and_settings() {
        let memory = Rc::default();
        let (mut first, mut second) = (open(&memory), open(&memory));
        first.record("places", QUICK);
        first.record("a room from another release", QUICK);
        first.adjust(|settings| settings.set_percent(Dial::Music, 10));
        second.record("places", ROSY);
        second.adjust(|settings| settings.set_percent(Dial::Speed, 60));
        first.record("props", ROSY);
        first.record("places", QUICK);

        let later = open(&memory);
        assert_eq!(
            later.best("places"),
            Some(Record {
                ticks: 300,
                rose: true
            })
        );
        assert_eq!(later.best("props"), Some(ROSY));
        assert_eq!(later.best("a room from another release"), Some(QUICK));
        assert_eq!(
            Dial::ALL.map(|dial| later.settings().percent(dial)),
            [10, 80, 60]
        );
    }

    #[test]
    fn a_room_lost_to_a_simultaneous_write_is_put_back() {
        let memory = Rc::default();
        let mut save = open(&memory);
        save.record("places", QUICK);
        memory
            .items
            .borrow_mut()
            .insert(KEY.into(), Saved::default().to_json());
        save.refresh();
        assert_eq!(open(&memory).best("places"), Some(QUICK));
    }

    #[test]
    fn an_unreadable_save_is_kept_even_if_it_appears_during_play() {
        for (text, trouble) in [
            ("{oops", Trouble::Damaged),
            (r#"{"version":2}"#, Trouble::Newer),
        ] {
            let memory = Rc::default();
            let mut save = open(&memory);
            memory.items.borrow_mut().insert(KEY.into(), text.into());
            save.record("places", QUICK);
            save.adjust(|settings| settings.reduced_motion = Some(true));
            assert_eq!(memory.items.borrow()[KEY], text);
            assert_eq!(save.trouble(), Some(trouble));
            assert_eq!(save.best("places"), Some(QUICK));
        }
    }

    #[test]
    fn nothing_is_written_where_nothing_can_be_read() {
        let memory = Memory::holding("precious");
        memory.unreadable.set(true);
        let mut save = open(&memory);
        save.record("places", QUICK);
        assert_eq!(save.trouble(), Some(Trouble::Blocked));
        assert_eq!(memory.items.borrow()[KEY], "precious");
    }

    #[test]
    fn a_full_store_loses_nothing_once_it_has_room() {
        let memory = Memory::holding(&Saved::default().to_json());
        memory.full.set(true);
        let mut save = open(&memory);
        save.record("places", QUICK);
        save.adjust(|settings| settings.set_percent(Dial::Music, 10));
        save.refresh();
        assert_eq!(save.trouble(), Some(Trouble::Blocked));

        memory.full.set(false);
        save.record("props", QUICK);
        assert_eq!(save.trouble(), None);
        assert_eq!(open(&memory).best("places"), Some(QUICK));
        assert_eq!(open(&memory).settings().percent(Dial::Music), 10);
    }

    #[test]
    fn each_damaged_save_is_set_aside_under_its_own_key() {
        let memory = Memory::holding("first");
        let mut save = open(&memory);
        save.record("places", QUICK);
        save.set_aside();
        memory
            .items
            .borrow_mut()
            .insert(KEY.into(), "second".into());
        save.set_aside();
        assert_eq!(save.trouble(), None);
        assert_eq!(open(&memory).best("places"), Some(QUICK));
        assert_eq!(memory.items.borrow()["footlight.save.damaged"], "first");
        assert_eq!(memory.items.borrow()["footlight.save.damaged+"], "second");
    }
}

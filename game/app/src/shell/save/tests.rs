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

pub const QUICK: Record = Record {
    ticks: 300,
    rose: false,
    moves: Some(9),
};
const ROSY: Record = Record {
    ticks: 900,
    rose: true,
    moves: Some(4),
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
            rose: true,
            moves: Some(4),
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
        (r#"{"version":3}"#, Trouble::Newer),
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

#[test]
fn both_tabs_go_on_once_one_has_set_a_damaged_save_aside() {
    let memory = Memory::holding("{");
    let (mut first, mut second) = (open(&memory), open(&memory));
    second.record("props", ROSY);
    second.adjust(|settings| settings.set_percent(Dial::Speed, 60));
    first.adjust(|settings| settings.set_percent(Dial::Music, 10));
    first.set_aside();
    second.refresh();
    first.refresh();
    for save in [first, second, open(&memory)] {
        assert_eq!((save.trouble(), save.best("props")), (None, Some(ROSY)));
        assert_eq!(
            Dial::ALL.map(|dial| save.settings().percent(dial)),
            [10, 80, 60]
        );
    }
}

#[test]
fn one_unreadable_room_hides_no_other_and_is_not_written_over() {
    let text = r#"{"version":1,"rooms":{"props":{"ticks":"9"},"places":{"ticks":5,"rose":true}}}"#;
    let memory = Memory::holding(text);
    let mut save = open(&memory);
    save.record("scorch", QUICK);
    assert_eq!(save.trouble(), Some(Trouble::Damaged));
    assert_eq!(memory.items.borrow()[KEY], text);
    save.set_aside();
    assert_eq!(open(&memory).best("places").unwrap().ticks, 5);
}

use std::rc::Rc;

use super::super::menu::{Control, Item, Menu};
use super::super::save::tests::Memory;
use super::super::settings::Dial;
use super::*;
use footlight::Level;

fn session_on(memory: &Rc<Memory>) -> Session {
    Session::new(Save::open(Box::new(memory.clone()))).unwrap()
}

fn menu(session: &Session) -> Menu {
    session.interface().menu.unwrap()
}

fn items(session: &Session) -> Vec<Item> {
    menu(session)
        .groups
        .into_iter()
        .flat_map(|group| group.items)
        .collect()
}

fn item(session: &Session, label: &str) -> Item {
    items(session)
        .into_iter()
        .find(|item| item.label == label)
        .expect(label)
}

fn choose(session: &mut Session, labels: &[&str]) {
    for label in labels {
        session.command(item(session, label).command);
    }
}

/// A floor with a rose and then the exit, a short run to the right.
fn corridor() -> Play {
    let map = r#"<map orientation="orthogonal" width="32" height="18" tilewidth="32" tileheight="32">
        <objectgroup name="ground"><object id="1" x="0" y="512" width="1024" height="64"/></objectgroup>
        <objectgroup name="things">
            <object id="2" type="start" x="100" y="512"><point/></object>
            <object id="3" type="rose" x="140" y="480" width="32" height="32"/>
            <object id="4" type="exit" x="200" y="448" width="64" height="64"/>
        </objectgroup></map>"#;
    Play::on_level(
        &Level::read("corridor.tmx", |_| Ok::<_, &str>(map)).unwrap(),
        1.0,
        1.0,
    )
    .unwrap()
}

/// Plays the corridor in place of whatever is on, to the end of the applause.
fn finish(session: &mut Session, dawdle: u32) {
    session.show.play = corridor();
    let serial = session.show.serial;
    for tick in 0..600 {
        session.step(Input {
            run: f64::from(tick >= dawdle),
            ..Input::default()
        });
        if session.show.serial != serial || session.screen().is_some() {
            return;
        }
    }
    panic!("the room never ended");
}

#[test]
fn finishing_a_room_saves_it_once_and_moves_on() {
    let memory = Rc::default();
    let mut session = session_on(&memory);
    choose(&mut session, &["Raise the curtain"]);
    finish(&mut session, 60);
    assert_eq!(session.show.name, ROOMS[1].name);
    let completions = session
        .take_signals()
        .into_iter()
        .filter_map(|signal| match signal {
            Signal::Completed { room, ticks, rose } => Some((room, ticks, rose)),
            _ => None,
        });
    let [(room, ticks, rose)] = &completions.collect::<Vec<_>>()[..] else {
        panic!("not once")
    };
    assert!(room == "places" && *ticks > 60 && *rose);

    let mut later = session_on(&memory);
    choose(&mut later, &["Rooms"]);
    let places = item(&later, "Places, Please");
    assert_eq!(
        (places.detail, places.control),
        (
            clock(*ticks),
            Control::Room {
                finished: true,
                rose: true
            }
        )
    );
    choose(&mut later, &["Back", "Continue"]);
    assert_eq!(later.show.name, ROOMS[1].name);
}

#[test]
fn the_last_room_leads_to_the_ending_with_every_voice() {
    let mut session = session_on(&Rc::default());
    assert_eq!(session.tune(), Tune::Overture);
    session.command(Command::Enter(ROOMS.len() - 1));
    finish(&mut session, 0);
    assert_eq!(
        (session.screen(), session.tune()),
        (Some(Screen::Ending), Tune::CurtainCall)
    );
    choose(&mut session, &["Encore", "Places, Please"]);
    assert_eq!((session.screen(), session.is_complete()), (None, false));
}

#[test]
fn a_map_that_shares_a_rooms_name_saves_nothing_and_can_be_played_again() {
    let mut session = session_on(&Rc::default());
    session.open_level("places", corridor());
    finish(&mut session, 0);
    assert_eq!(session.save.best("places"), None);
    choose(&mut session, &["Encore"]);
    session.step(Input::default());
    assert_eq!((session.screen(), session.is_complete()), (None, false));
}

#[test]
fn menus_stop_the_room_and_escape_backs_out_one_at_a_time() {
    let mut session = session_on(&Rc::default());
    assert!(!session.press_key("Escape"));
    session.open_room("places").unwrap();
    session.step(Input::default());
    assert!(session.press_key("KeyP"));
    choose(&mut session, &["Settings"]);
    session.step(Input::default());
    assert_eq!(session.show.play.ticks(), 1);
    session.press_key("Escape");
    assert_eq!(menu(&session).focus, Some(Command::Open(Screen::Settings)));
    session.press_key("Escape");
    session.step(Input::default());
    assert_eq!(session.show.play.ticks(), 2);
}

#[test]
fn the_next_key_is_bound_unless_it_leads_out() {
    let mut session = session_on(&Rc::default());
    choose(&mut session, &["Controls", "Jump"]);
    assert!(!session.press_key("Tab"));
    choose(&mut session, &["Jump"]);
    assert!(session.press_key("Escape"));
    assert_eq!(item(&session, "Jump").detail, "Space / ↑ / W");
    choose(&mut session, &["Jump"]);
    assert!(session.press_key("KeyJ"));
    assert!(!session.press_key("KeyK"));
    assert_eq!(item(&session, "Jump").detail, "J");
}

#[test]
fn settings_follow_the_surroundings_until_they_are_set() {
    let mut session = session_on(&Rc::default());
    session.surround(|page| (page.language, page.reduced_motion) = (Language::Korean, true));
    choose(&mut session, &["설정", "움직임 줄이기", "언어"]);
    assert_eq!(
        item(&session, "Reduced motion").control,
        Control::Switch(false)
    );
    session.command(Command::Set(Dial::Speed, 60));
    assert_eq!(item(&session, "Game speed").detail, "60%");
}

#[test]
fn a_damaged_save_is_told_of_once_and_can_be_set_aside() {
    let mut session = session_on(&Memory::holding("{"));
    assert!(session.interface().notice.unwrap().0.contains("damaged"));
    session.command(Command::Dismiss);
    choose(&mut session, &["Settings", "Reduced motion"]);
    assert_eq!(session.interface().notice, None);
    choose(&mut session, &["Set the damaged save aside"]);
    assert_eq!(session.save.trouble(), None);
}

#[test]
fn an_unknown_room_is_refused_by_name() {
    let mut session = session_on(&Rc::default());
    let message = session.open_room("attic").unwrap_err();
    assert!(message.contains("attic") && message.contains("places"));
    assert_eq!(session.screen(), Some(Screen::Title));
}

#[test]
fn no_menu_or_sign_shows_a_bare_key() {
    let is_bare = |text: &str| text.contains('.') && !text.contains([' ', ':']) && text.is_ascii();
    let mut session = session_on(&Rc::default());
    session.surround(|page| (page.language, page.has_fullscreen) = (Language::Korean, true));
    use Screen::*;
    for screen in [Title, Pause, Rooms, Settings, Controls, Finished, Ending] {
        session.command(Command::Open(screen));
        let Menu {
            heading,
            notes,
            groups,
            ..
        } = menu(&session);
        let labels = items(&session)
            .into_iter()
            .flat_map(|item| [item.label, item.detail]);
        for text in labels
            .chain(notes)
            .chain([heading])
            .chain(groups.into_iter().map(|group| group.heading))
        {
            assert!(!is_bare(&text), "{text}");
        }
    }
    for room in &ROOMS {
        for sign in room.play().unwrap().signs() {
            assert_ne!(Language::Korean.text(&sign.key), sign.key);
        }
    }
}

mod hints;
mod links;
mod maps;

use std::rc::Rc;

use footlight::Level;
use footlight_rules::Button;
use footlight_rules::sketch::{self, on_floor};

use super::super::controls::Intent;
use super::super::interface::Menu;
use super::super::save::tests::Memory;
use super::super::settings::Dial;
use super::super::text::clock;
use super::*;
use crate::story::Chapter;

fn session_on(memory: &Rc<Memory>) -> Session {
    Session::new(Save::open(Box::new(memory.clone()))).unwrap()
}

fn menu(session: &Session) -> Menu {
    session.interface().menu.unwrap()
}

fn items(session: &Session) -> Vec<Item> {
    let Menu { groups, back, .. } = menu(session);
    groups
        .into_iter()
        .flat_map(|group| group.items)
        .chain(back)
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

fn step(session: &mut Session, input: Input) {
    session.step(Intent {
        input,
        ..Intent::default()
    });
}

/// Plays the corridor in place of whatever is on, up to the exit.
fn reach_exit(session: &mut Session, dawdle: u32) {
    session.show.play = corridor();
    for tick in 0..600 {
        step(
            session,
            Input {
                run: f64::from(tick >= dawdle),
                ..Input::default()
            },
        );
        if session.is_complete() {
            return;
        }
    }
    panic!("the room never ended");
}

/// The same, to the end of the applause.
fn finish(session: &mut Session, dawdle: u32) {
    reach_exit(session, dawdle);
    let serial = session.show.serial;
    for _ in 0..600 {
        session.step(Intent::default());
        if session.show.serial != serial || session.screen().is_some() {
            return;
        }
    }
    panic!("the applause never ended");
}

/// All that is said to a screen reader.
fn said(session: &mut Session) -> Vec<String> {
    let words = |signal| match signal {
        Signal::Say(words) => Some(words),
        _ => None,
    };
    session
        .take_signals()
        .into_iter()
        .filter_map(words)
        .collect()
}

#[test]
fn finishing_a_room_saves_it_once_and_moves_on() {
    let memory = Rc::default();
    let mut session = session_on(&memory);
    choose(&mut session, &["Raise the curtain"]);
    finish(&mut session, 60);
    assert_eq!(session.screen(), Some(Screen::Story(Chapter::ALL[0])));
    choose(&mut session, &["Skip"]);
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
    assert!(places.detail.ends_with(&clock(*ticks)));
    assert!(
        matches!(places.control, Control::Room(standing) if standing.finished && standing.rose)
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
    for _ in 0..Chapter::Finale.ticks() {
        assert_eq!(session.screen(), Some(Screen::Story(Chapter::Finale)));
        session.idle();
    }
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
    session.open_level("places", corridor(), Vec::new());
    finish(&mut session, 0);
    assert_eq!(session.save.best("places"), None);
    choose(&mut session, &["Encore"]);
    session.step(Intent::default());
    assert_eq!((session.screen(), session.is_complete()), (None, false));
}

#[test]
fn menus_stop_the_room_and_escape_backs_out_one_at_a_time() {
    let mut session = session_on(&Rc::default());
    assert!(!session.press_key("Escape"));
    session.open_room("places").unwrap();
    session.step(Intent::default());
    assert!(session.press_key("KeyP"));
    choose(&mut session, &["Settings"]);
    session.step(Intent::default());
    assert_eq!(session.show.play.ticks(), 1);
    session.press_key("Escape");
    assert_eq!(menu(&session).focus, Some(Command::Open(Screen::Settings)));
    session.press_key("Escape");
    session.step(Intent::default());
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
    assert_eq!(item(&session, "Reduced motion").detail, "Off");
    assert!(!session.reduced_motion());
    choose(&mut session, &["Reduced motion", "Reduced motion"]);
    assert_eq!(item(&session, "Reduced motion").detail, "As the system");
    assert_eq!(session.settings().reduced_motion, None);
    session.command(Command::Set(Dial::Speed, 60));
    assert_eq!(item(&session, "Game speed").detail, "60%");
}

#[test]
fn a_damaged_save_is_told_of_once_and_can_be_set_aside() {
    let mut session = session_on(&Memory::holding("{"));
    assert!(
        session
            .interface()
            .notice
            .unwrap()
            .heading
            .contains("damaged")
    );
    session.command(session.way_out());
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
    session.open_room("Scorch").unwrap();
    assert_eq!(session.show.name, "scorch");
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
            reference,
            ..
        } = menu(&session);
        let labels = items(&session)
            .into_iter()
            .flat_map(|item| [item.label, item.detail]);
        for text in labels
            .chain(notes)
            .chain(reference.concat())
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

#[test]
fn continue_leads_to_the_room_being_played_in_this_sitting_and_the_next() {
    let memory = Rc::default();
    let mut session = session_on(&memory);
    choose(&mut session, &["Raise the curtain"]);
    session.command(Command::Pause);
    choose(&mut session, &["Skip this room"]);
    finish(&mut session, 0);
    session.step(Intent::default());
    session.command(Command::Pause);
    choose(&mut session, &["Title", "Continue"]);
    assert_eq!(
        (session.show.index, session.show.play.ticks()),
        (Some(2), 1)
    );

    let mut later = session_on(&memory);
    choose(&mut later, &["Continue"]);
    assert_eq!(later.show.index, Some(2));
}

#[test]
fn a_room_that_the_page_opens_writes_nothing() {
    let memory = Rc::default();
    session_on(&memory).open_room("scorch").unwrap();
    choose(&mut session_on(&memory), &["Raise the curtain"]);
}

#[test]
fn a_key_that_runs_leaves_the_title() {
    let mut session = session_on(&Rc::default());
    assert!(!session.press_key("KeyZ") && !session.press_key("ArrowRight"));
    assert!(session.press_key("KeyD"));
    assert_eq!(session.screen(), None);
}

#[test]
fn the_restart_key_leaves_the_applause_alone_and_a_jump_cuts_it_short() {
    let mut session = session_on(&Rc::default());
    session.open_room("places").unwrap();
    reach_exit(&mut session, 0);
    for _ in 0..60 {
        step(
            &mut session,
            Input {
                restart: true,
                ..Input::default()
            },
        );
    }
    assert!(session.interface().hud.unwrap().verdict.is_some());
    assert!(session.is_complete());
    step(
        &mut session,
        Input {
            jump: true,
            ..Input::default()
        },
    );
    assert_eq!(session.show.index, Some(1));
}

#[test]
fn signs_name_the_keys_that_are_bound() {
    let mut session = session_on(&Rc::default());
    session.open_room("places").unwrap();
    let signs = |session: &Session| format!("{:?}", session.interface().hud.unwrap().captions);
    assert!(signs(&session).contains("Space"));
    session.command(Command::Rebind(Action::Jump));
    session.press_key("ShiftLeft");
    assert!(signs(&session).contains("Left Shift") && !signs(&session).contains("Space"));
}

#[test]
fn a_setting_that_cannot_be_read_is_named_and_hides_no_progress() {
    let text = r#"{"version":1,"rooms":{"places":{"ticks":60,"rose":true}},"settings":{"music":"60","speed":70}}"#;
    let mut session = session_on(&Memory::holding(text));
    assert_eq!(session.interface().notice.unwrap().lines, ["Music"]);
    assert_eq!(session.settings().percent(Dial::Speed), 70);
    choose(&mut session, &["Continue"]);
    assert_eq!(
        (session.show.index, session.save.trouble()),
        (Some(1), None)
    );
}

#[test]
fn what_comes_back_is_announced_as_what_it_is() {
    for (thing, words) in [
        ("ball 600 400 632 432", "The ball is back in its place."),
        (
            "wood 600 400 664 464",
            "The crate fell, and is back in its place.",
        ),
    ] {
        let mut session = session_on(&Rc::default());
        session.open_level("map", on_floor(400, thing).play, Vec::new());
        said(&mut session);
        for _ in 0..200 {
            session.step(Intent::default());
        }
        let mut said = said(&mut session);
        said.dedup();
        assert_eq!(said, [words]);
    }
}

#[test]
fn a_click_during_a_look_from_the_wings_does_nothing() {
    let mut session = session_on(&Rc::default());
    session.open_level("map", corridor(), Vec::new());
    let click = vec![Button::Down([60.0, 500.0]), Button::Up([60.0, 500.0])];
    for (look, walks) in [(true, false), (false, true)] {
        for tick in 0..150 {
            let buttons = if tick == 90 {
                click.clone()
            } else {
                Vec::new()
            };
            let input = Input {
                buttons,
                ..Input::default()
            };
            session.step(Intent {
                input,
                look,
                hint: false,
            });
        }
        assert_eq!(session.wings(1.0), f64::from(look));
        let [x, _] = session.show.play.hero().feet;
        assert_eq!(x < 90.0, walks, "{x}");
    }
}

//! What a map's author and its players are told.

use super::*;
use crate::map_view::prepare;

/// A floor, and on it a box every two tiles for each of these attributes.
fn open_map(things: &[&str]) -> Session {
    let object = |(attributes, id): (&&str, u32)| {
        let x = 32 * id;
        format!("<object id='{id}' {attributes} x='{x}' y='48' width='16' height='16'/>")
    };
    let things = String::from_iter(things.iter().zip(2..).map(object));
    let map = format!(
        "<map width='40' height='5' tilewidth='16' tileheight='16'><objectgroup>
        <object id='1' class='solid' y='64' width='640' height='16'/>
        <object class='start' x='8' y='64'/>{things}</objectgroup></map>"
    );
    let level = Level::read("map", |_| Ok::<_, &str>(map.as_str())).unwrap();
    let (findings, mut session) = (Findings::of(&level), session_on(&Rc::default()));
    session.open_level("map", prepare(level).unwrap().0, Vec::new());
    session.set_findings(findings);
    session
}

fn notes(session: &Session) -> Vec<String> {
    let lines = session.interface().notice.unwrap().lines;
    Vec::from_iter(lines.iter().map(|line| line.replace('\u{a0}', " ")))
}

#[test]
fn only_when_asked_the_author_is_told_what_was_found_and_what_does_nothing() {
    let mut session = open_map(&[
        "class='Spring'",
        "class='gem'",
        "name='coin'",
        "class='BatEnemy'",
        "class='lava'",
        "class=' ' name='Exit'",
    ]);
    assert_eq!(session.interface().notice, None);
    session.show_notes();
    let english = [
        "Found: End \"Exit\" · Coins 2 · Hazards 1",
        "These do nothing here: BatEnemy, Spring",
    ];
    assert_eq!(notes(&session), english);
    session.surround(|page| page.language = Language::Korean);
    assert_eq!(
        notes(&session)[0],
        "찾은 것: 끝 \"Exit\" · 동전 2 · 위험물 1"
    );
}

#[test]
fn a_map_with_no_end_says_so_first() {
    let mut session = open_map(&["class='coin'"]);
    session.show_notes();
    assert!(notes(&session)[0].starts_with("No end was found."));
}

#[test]
fn the_finish_shows_the_coins_and_the_time() {
    let mut session = open_map(&["class='coin'", "class='goal'", "class='coin'"]);
    let right = Input {
        run: 1.0,
        ..Input::default()
    };
    (0..200).for_each(|_| step(&mut session, right.clone()));
    let figures = session.interface().hud.unwrap().verdict.unwrap().figures;
    assert_eq!(figures[0], ["Coins", "1/2"]);
    assert_eq!(figures[1][0], "Time");
}

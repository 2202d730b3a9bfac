//! Rooms that come from a link.

use super::*;

fn labels(session: &Session) -> Vec<String> {
    items(session).into_iter().map(|item| item.label).collect()
}

fn linked_room() -> Room {
    let things = "ground 0 480 1024 576; start 90 470 110 480; sign 100 100 400 200 text=menu.back";
    Room {
        title: "menu.back".into(),
        par: Some(3),
        ..sketch::room(things).unwrap()
    }
}

#[test]
fn a_code_opens_into_play_with_its_own_words_and_par() {
    let mut session = session_on(&Rc::default());
    let code = linked_room().to_code().unwrap();
    assert_eq!(
        session.open_code(&code[..code.len() - 2]),
        Err(CodeError::Damaged)
    );
    session.open_code(&code).unwrap();
    let hud = session.interface().hud.unwrap();
    assert_eq!([&hud.title, &hud.captions[0].words], ["menu.back"; 2]);
    assert_eq!(hud.score, [["Moves", "0"], ["Par", "3"]]);
}

#[test]
fn an_embed_stays_on_its_room_and_only_a_page_with_an_editor_offers_it() {
    let mut session = session_on(&Rc::default());
    assert!(!labels(&session).contains(&"Make a room".into()));
    let code = linked_room().to_code().unwrap();
    session.open_code(&code).unwrap();
    session.command(Command::Pause);
    assert_eq!(
        labels(&session),
        ["Resume", "Restart", "Settings", "Controls"]
    );

    session.surround(|page| (page.has_editor, page.is_own_page) = (true, true));
    choose(&mut session, &["Remix", "Title", "Make a room", "Continue"]);
    let mut signals = session.take_signals();
    signals.retain(|signal| matches!(signal, Signal::Edit(_)));
    assert_eq!(
        signals,
        [Signal::Edit(Some(code.clone())), Signal::Edit(None)]
    );
    assert_eq!(session.show.name, code);
}

//! Hints, and word of a dead end.

use super::*;
use crate::art::Mark;
use crate::shell::interface::Advice;

/// Plays and thinks, a slice a frame, until there is advice that is not to wait.
fn await_advice(session: &mut Session) -> Advice {
    for _ in 0..100_000 {
        session.step(Intent::default());
        let mut time = 0.0;
        session.think(|| {
            time += 1.0;
            time
        });
        let advice = session.interface().hud.unwrap().advice;
        if let Some(advice) = advice.filter(|advice| advice.words != "Thinking…") {
            return advice;
        }
    }
    panic!("no advice came");
}

fn drag(session: &mut Session, from: [f64; 2], to: [f64; 2]) {
    for tick in 0..=90 {
        let share = (f64::from(tick) / 30.0).min(1.0);
        let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        let buttons = match tick {
            0 => vec![Button::Down(at)],
            90 => vec![Button::Up(at)],
            _ => Vec::new(),
        };
        step(
            session,
            Input {
                pointer: Some(at),
                buttons,
                ..Input::default()
            },
        );
    }
}

#[test]
fn hints_alone_win_a_room_and_each_goes_with_its_state() {
    let mut session = session_on(&Rc::default());
    session.open_room("sunrise").unwrap();
    for _ in 0..12 {
        session.command(Command::Hint);
        let offer = await_advice(&mut session).offer.unwrap();
        assert!(matches!(session.mark(), Some(Mark::Thing(_))));
        session.command(offer.command);
        match session.mark().unwrap() {
            Mark::Move { from, to, .. } => drag(&mut session, from, to),
            Mark::Walk(to) => step(
                &mut session,
                Input {
                    buttons: vec![Button::Down(to), Button::Up(to)],
                    ..Input::default()
                },
            ),
            Mark::Thing(_) => panic!("the second ask told no more"),
        }
        session.think(|| f64::NAN);
        assert_eq!(session.mark(), None);
        for _ in 0..240 {
            session.step(Intent::default());
        }
        if session.is_complete() {
            return assert!(said(&mut session).contains(&"Drag it along the arrow.".into()));
        }
    }
    panic!("the hints led nowhere");
}

#[test]
fn a_dead_end_is_told_unasked_and_undo_ends_it() {
    let mut session = session_on(&Rc::default());
    let pit =
        "ground 0 300 300 576; ground 300 540 1024 576; start 190 290 210 300; exit 60 220 108 300";
    session.open_level("pit", sketch::sketch(pit).unwrap(), Vec::new());
    // He lets go in the air, since a run after landing would be a step of its own.
    for _ in 0..50 {
        step(
            &mut session,
            Input {
                run: 1.0,
                ..Input::default()
            },
        );
    }
    let advice = await_advice(&mut session);
    assert_eq!(advice.words, "The room cannot be won from here.");
    assert_eq!(session.interface().hud.unwrap().subtitle, "");

    session.command(advice.offer.unwrap().command);
    session.step(Intent::default());
    session.command(Command::Hint);
    let words = await_advice(&mut session).words;
    assert!(words.contains("exit"), "{words}");
    assert_eq!(session.interface().hud.unwrap().subtitle, "Can be won");
}

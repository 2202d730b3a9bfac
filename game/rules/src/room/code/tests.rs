use footlight::Level;

use super::*;
use crate::player::Dice;
use crate::{Button, Input, Play, sketch};

/// Made by the first release that had links. Neither file ever changes.
const CODE: &str = include_str!("../../../../../tests/fixtures/link-v1.txt");
const MAP: &str = include_str!("../../../../../tests/fixtures/link-v1.tmx");

fn fixture() -> Room {
    Room::read(&Level::read("link.tmx", |_| Ok::<_, &str>(MAP)).unwrap())
        .unwrap()
        .room
}

#[test]
fn a_version_1_link_opens_whole() {
    assert!(Room::from_code(CODE) == Ok(fixture()));
    assert!(Room::from_code(&fixture().to_code().unwrap()) == Ok(fixture()));
}

#[test]
fn a_code_survives_broken_lines_and_a_change_of_case() {
    let code = fixture().to_code().unwrap();
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let mangled = format!(" {}\r\n{} ", &code[..70], code[70..].to_uppercase());
    assert!(Room::from_code(&mangled) == Ok(fixture()));
}

#[test]
fn any_cut_and_any_changed_letter_is_refused() {
    let code = CODE.trim();
    for at in 1..code.len() {
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        let changed = [&code[..at], other, &code[at + 1..]].concat();
        for damaged in [&code[..at], &changed] {
            assert_eq!(Room::from_code(damaged).err(), Some(CodeError::Damaged));
        }
    }
    let refusal = |code: &str| Room::from_code(code).unwrap_err();
    assert_eq!(
        ["", "무대", &format!("{code}aaaaaaaa")].map(refusal),
        [const { CodeError::Damaged }; 3]
    );
    assert_eq!(refusal(&code.replacen('1', "2", 1)), CodeError::TooNew);
    assert_eq!(refusal(&code.repeat(100)), CodeError::TooLong);
    assert_eq!(refusal(&seal(&vec![0; 5_000_000])), CodeError::Damaged);
}

#[test]
fn a_room_past_a_limit_gets_no_code_and_its_code_no_room() {
    let many = |object: &str, count| vec![object; count].join(";");
    let cases = [
        (many("rose 0 0 32 32", 65), Limit::Pieces),
        (many("ball 0 0 32 32", 17), Limit::Weights),
        (many("ground 0 0 32 32", 201), Limit::Terrain),
        (many("paper 0 0 1024 576", 5), Limit::Cover),
        ("flat 0 0 1600 32".into(), Limit::Place),
        (
            format!("sign 0 0 32 32 text={}", "막".repeat(201)),
            Limit::Text,
        ),
        ("sign 0 0 32 32 text=a\u{1}".into(), Limit::Text),
    ];
    for (objects, limit) in cases {
        let room = sketch::room(&objects).unwrap();
        let forged = seal(&postcard::to_allocvec(&RoomV1::from(&room)).unwrap());
        assert_eq!(room.to_code().err(), Some(limit.into()));
        assert_eq!(Room::from_code(&forged).err(), Some(limit.into()));
    }
}

/// A stranger can mend the checksum, so the bytes within it are what is damaged here.
/// `FOOTLIGHT_FUZZ` asks for more rounds.
#[test]
fn whatever_a_forged_code_holds_is_refused_or_plays() {
    let rounds = std::env::var("FOOTLIGHT_FUZZ").map_or(1500, |rounds| rounds.parse().unwrap());
    let (sound, mut dice, mut played) = (unseal(CODE).unwrap(), Dice(1), 0);
    for _ in 0..rounds {
        let mut bytes = sound.clone();
        for _ in 0..dice.between(1.0, 4.0) as u32 {
            bytes[dice.between(0.0, sound.len() as f64) as usize] = dice.between(0.0, 256.0) as u8;
        }
        let Ok(room) = Room::from_code(&seal(&bytes)) else {
            continue;
        };
        assert!(
            room.to_code()
                .and_then(|code| Room::from_code(&code))
                .as_ref()
                == Ok(&room)
        );
        room.check();
        let Ok(mut play) = Play::new(&room) else {
            continue;
        };
        played += 1;
        for tick in 0..12 {
            let at = [dice.between(0.0, 1024.0), dice.between(0.0, 576.0)];
            let button = if tick % 2 == 0 {
                Button::Down(at)
            } else {
                Button::Up(at)
            };
            play.step(&Input {
                pointer: Some(at),
                buttons: vec![button],
                ..Input::default()
            });
        }
    }
    assert!(played > rounds / 50, "only {played} could be played");
}

//! Every room travels unchanged in a link and in a Tiled file.

use footlight::Level;
use footlight_rooms::ROOMS;
use footlight_rules::Room;

/// A link of 1,800 characters leaves this many for the code, after the page's address.
const LONGEST_CODE: usize = 1700;

#[test]
fn every_room_comes_back_from_a_short_link() {
    for built_in in &ROOMS {
        let room = built_in.room().unwrap();
        let code = room.to_code().unwrap();
        assert!(
            code.len() <= LONGEST_CODE,
            "{}: {}",
            built_in.name,
            code.len()
        );
        assert!(Room::from_code(&code) == Ok(room), "{}", built_in.name);
    }
}

#[test]
fn every_room_comes_back_from_a_tiled_file() {
    for built_in in &ROOMS {
        let room = built_in.room().unwrap();
        let level = Level::read("room.tmx", |_| Ok::<_, &str>(room.to_tmx())).unwrap();
        let reading = Room::read(&level).unwrap();
        let is_clean = reading.flaws.is_empty() && level.warnings.is_empty();
        assert!(reading.room == room && is_clean, "{}", built_in.name);
    }
}

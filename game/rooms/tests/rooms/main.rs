//! Every room can be finished, needs its own idea, and stands up to any input.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod acts;
mod clicks;
mod command;
mod figures;
mod harm;
mod hints;
mod mechanics;
mod random_play;
mod sharing;
mod solutions;
mod solver;

use footlight_rooms::{BuiltIn, ROOMS};
use footlight_rules::Material;

#[test]
fn each_room_has_one_exit_one_rose_and_a_sign() {
    for room in &ROOMS {
        let play = room.play().unwrap();
        let count = |material| {
            play.things()
                .iter()
                .filter(|t| t.material == material)
                .count()
        };
        let counts = [Material::Exit, Material::Rose { taken: false }].map(count);
        assert_eq!(counts, [1, 1], "{}", room.name);
        assert_eq!(play.signs()[0].key, format!("sign.{}", room.name));
    }
}

/// On a turned phone that the picture fills, the buttons lie over its top corners.
#[test]
fn no_rose_hangs_under_the_buttons() {
    let is_covered = |room: &&BuiltIn| {
        let pieces = room.room().unwrap().pieces;
        let rose = pieces.iter().find(|piece| piece.class.name == "rose");
        let at = rose.unwrap().bounds();
        at.top < 72.0 && (at.left < 240.0 || at.right > 660.0)
    };
    let covered = Vec::from_iter(ROOMS.iter().filter(is_covered).map(|room| room.name));
    assert_eq!(covered, [""; 0]);
}

//! The built-in rooms, which are the Tiled maps beside this crate, as `build.rs` packs them.

use footlight_rules::{Error, Play, Room};

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub name: &'static str,
    /// From 1 to 3.
    pub act: u8,
    packed: &'static [u8],
}

macro_rules! rooms {
    ($($act:literal: $($name:literal),+;)+) => {
        [$($(BuiltIn {
            name: $name,
            act: $act,
            packed: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".room")),
        },)+)+]
    };
}

/// In the order of play.
pub static ROOMS: [BuiltIn; 18] = rooms! {
    1: "places", "ghost-light", "cloud-stair", "heckler", "trapdoor", "upstaged";
    2: "props", "beads", "gauze", "velvet", "counterweight", "chorus-line";
    3: "scorch", "marble-run", "peephole", "dragons-hem", "understudy", "curtain-call";
};

impl BuiltIn {
    pub fn room(&self) -> Result<Room, Error> {
        Room::unpack(self.packed)
    }

    pub fn play(&self) -> Result<Play, Error> {
        Play::new(&self.room()?)
    }
}

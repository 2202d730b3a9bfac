//! The built-in rooms, which are the Tiled maps beside this crate, as `build.rs` packs them.

use footlight::level::Level;
use footlight_rules::{Error, Play};

#[derive(Debug, PartialEq, Eq)]
pub struct Room {
    pub name: &'static str,
    /// From 1 to 3.
    pub act: u8,
    packed: &'static [u8],
}

macro_rules! rooms {
    ($($act:literal: $($name:literal),+;)+) => {
        [$($(Room {
            name: $name,
            act: $act,
            packed: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".level")),
        },)+)+]
    };
}

/// In the order of play.
pub static ROOMS: [Room; 18] = rooms! {
    1: "places", "ghost-light", "cloud-stair", "heckler", "trapdoor", "upstaged";
    2: "props", "beads", "gauze", "velvet", "counterweight", "chorus-line";
    3: "scorch", "marble-run", "peephole", "dragons-hem", "understudy", "curtain-call";
};

impl Room {
    pub fn level(&self) -> Result<Level, Error> {
        Level::from_bytes(self.packed).map_err(|_| Error(format!("{} is damaged", self.name)))
    }

    pub fn play(&self) -> Result<Play, Error> {
        Play::new(&self.level()?)
    }
}

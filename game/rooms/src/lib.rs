//! The built-in rooms, which are the Tiled maps beside this crate, as `build.rs` packs them.

pub mod clicker;
pub mod figures;

use footlight_rules::{Error, Play, Room};

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub name: &'static str,
    /// From 1 to 6.
    pub act: u8,
    packed: &'static [u8],
    solution: &'static str,
}

macro_rules! rooms {
    ($($act:literal: $($name:literal),+;)+) => {
        [$($(BuiltIn {
            name: $name,
            act: $act,
            packed: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".room")),
            solution: include_str!(concat!(env!("OUT_DIR"), "/", $name, ".script")),
        },)+)+]
    };
}

/// In the order of play.
pub static ROOMS: [BuiltIn; 48] = rooms! {
    1: "places", "sunrise", "snails-pace", "after-you",
       "ghost-light", "cloud-stair", "night-owl", "beeline";
    2: "upstaged", "low-tide", "shore-leave", "props",
       "ballast", "swell", "tug-of-war", "cargo";
    3: "heckler", "trapdoor", "level-crossing", "beads",
       "left-luggage", "scorch", "tickets-please", "shunting";
    4: "thin-ice", "lantern", "snowdrift", "marble-run",
       "snowball", "velvet", "one-candle", "drawn-curtains";
    5: "peephole", "dragons-hem", "tassel", "counterweight",
       "haunted-tower", "gauze", "portcullis", "pecking-order";
    6: "his-turn", "copycat", "chorus-line", "contrary",
       "understudy", "tiptoe", "showdown", "curtain-call";
};

impl BuiltIn {
    pub fn room(&self) -> Result<Room, Error> {
        Room::unpack(self.packed)
    }

    /// A recorded script that wins it, for hints. It is empty for a room of cards, which needs none.
    pub fn solution(&self) -> &'static str {
        self.solution
    }

    pub fn play(&self) -> Result<Play, Error> {
        Play::new(&self.room()?)
    }
}

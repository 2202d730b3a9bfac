//! Small rooms for tests, written in a line.

#![allow(clippy::unwrap_used, reason = "a mistake in a sketch fails its test")]

use footlight::Rect;

use crate::error::Error;
use crate::piece::Area;
use crate::play::Play;
use crate::player::{Device, Player};
use crate::room::Room;

impl Player {
    /// Plays steps that are parted by line ends or semicolons.
    pub fn follow(&mut self, script: &str) -> &mut Self {
        self.run(&script.parse::<crate::script::Script>().unwrap().steps)
    }
}

/// Each object is `class left top right bottom name=value ...` in pixels, and semicolons part
/// them. `ground` and `batten` are terrain, and he starts at the feet of `start`.
pub fn room(objects: &str) -> Result<Room, Error> {
    let mut room = Room::default();
    for object in objects.split(';') {
        let words: Vec<&str> = object.split_whitespace().collect();
        let [left, top, right, bottom] = [1, 2, 3, 4].map(|i| words[i].parse::<f64>().unwrap());
        let rect = Rect::new(left, top, right, bottom);
        match words[0] {
            "ground" | "batten" => room.add_terrain(Area::Box(rect), words[0] == "batten"),
            "start" => room.start = rect.feet(),
            class => {
                let piece = room.add(class, Area::Box(rect))?;
                for (name, value) in words[5..].iter().filter_map(|word| word.split_once('=')) {
                    piece.set(name, value)?;
                }
            }
        }
    }
    Ok(room)
}

pub fn sketch(objects: &str) -> Result<Play, Error> {
    Play::new(&room(objects)?)
}

/// A mouse player who stands at x = 100 on a floor at y = 480 that ends at x = `edge`.
pub fn on_floor(edge: u32, objects: &str) -> Player {
    let floor = format!("ground 0 480 {edge} 576; start 90 470 110 480");
    let all = if objects.is_empty() {
        floor
    } else {
        format!("{floor}; {objects}")
    };
    Player::new(sketch(&all).unwrap(), Device::Mouse)
}

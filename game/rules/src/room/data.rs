//! What a room holds.

use footlight::Rect;
use serde::{Deserialize, Serialize};

use crate::class::Property;
use crate::error::Error;
use crate::gait::TILE;
use crate::materials;
use crate::piece::{Area, Piece};
use crate::space::Point;

pub(super) const TITLE: Property = Property::text("title");
pub(super) const PAR: Property = Property::count("par", 0.0, 1000.0);
pub(super) const SET: Property = Property::choice("set", "Set", &Set::NAMES);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    pub title: String,
    pub set: Set,
    /// The fewest moves that its maker knows of.
    pub par: Option<u32>,
    /// His feet.
    pub start: Point,
    pub terrain: Vec<Terrain>,
    /// Of two with one hem, the later is in front.
    pub pieces: Vec<Piece>,
}

/// A part of the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    pub area: Area,
    pub one_way: bool,
}

/// The backdrop, palette and tune.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Set {
    #[default]
    Garden,
    Sea,
    Railway,
    Winter,
    Castle,
    Flies,
}

impl Set {
    /// In the order of the acts.
    pub const ALL: [Self; 6] = [
        Self::Garden,
        Self::Sea,
        Self::Railway,
        Self::Winter,
        Self::Castle,
        Self::Flies,
    ];
    const NAMES: [&str; 6] = ["garden", "sea", "railway", "winter", "castle", "flies"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.name() == name)
    }
}

impl Room {
    /// 32 by 18 tiles.
    pub const BOUNDS: Rect = Rect {
        left: 0.0,
        top: 0.0,
        right: 32.0 * TILE,
        bottom: 18.0 * TILE,
    };
    /// Tiles at each side that the curtains hide, and that he keeps clear of.
    pub const PROSCENIUM: f64 = 0.75;

    pub fn add_terrain(&mut self, area: Area, one_way: bool) {
        let area = area.snapped();
        self.terrain.push(Terrain { area, one_way });
    }

    /// Adds a piece of the named class, and returns it for its properties to be set.
    pub fn add(&mut self, class: &str, area: Area) -> Result<&mut Piece, Error> {
        let class =
            materials::class(class).ok_or_else(|| Error(format!("there is no class {class}")))?;
        let index = self.pieces.len();
        self.pieces.push(Piece::new(self.free_id(), class, area));
        Ok(&mut self.pieces[index])
    }

    /// An id above every piece's.
    pub fn free_id(&self) -> u32 {
        let ids = self.pieces.iter().map(|piece| piece.id);
        ids.max().unwrap_or(0).saturating_add(1)
    }
}

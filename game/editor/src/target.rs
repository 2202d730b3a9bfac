//! What can be selected, moved and resized.

use footlight::Rect;
use footlight_rules::gait::TILE;
use footlight_rules::space::{grown, holds, nearest, sorted, standing};
use footlight_rules::{Area, Piece, Room};
use glam::{DVec2, dvec2};

use crate::ground;
use crate::pieces::{STEP, moved, size, snapped};

/// px. About what is drawn of him.
const HERO: DVec2 = dvec2(TILE, 1.5 * TILE);

/// The numbers are places in the room's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Start,
    Terrain(usize),
    Piece(usize),
}

impl Target {
    /// Every one of a room, the pieces first.
    pub fn all(room: &Room) -> impl Iterator<Item = Self> + use<> {
        let pieces = (0..room.pieces.len()).map(Self::Piece);
        pieces
            .chain([Self::Start])
            .chain((0..room.terrain.len()).map(Self::Terrain))
    }

    /// Those at a point: the ground last, and otherwise the smallest first. What is smaller than a
    /// finger is found within `reach`.
    pub fn at(room: &Room, point: DVec2, reach: f64) -> Vec<Self> {
        let is_there = |target: &Self| {
            let bounds = target.bounds(room);
            let margin = (reach - size(bounds) / 2.0).max(DVec2::ZERO);
            holds(grown(bounds, margin.x, margin.y), point)
        };
        sorted(Self::all(room).filter(is_there), |target| {
            (
                matches!(target, Self::Terrain(_)),
                size(target.bounds(room)).element_product(),
            )
        })
    }

    pub fn piece(self, room: &Room) -> Option<&Piece> {
        match self {
            Self::Piece(index) => room.pieces.get(index),
            _ => None,
        }
    }

    pub fn area(self, room: &Room) -> Area {
        match self {
            Self::Start => Area::Box(standing(room.start.into(), HERO)),
            Self::Terrain(index) => room.terrain[index].area.clone(),
            Self::Piece(index) => room.pieces[index].area.clone(),
        }
    }

    pub fn bounds(self, room: &Room) -> Rect {
        self.area(room).bounds()
    }

    pub fn set_area(self, room: &mut Room, area: Area) {
        match self {
            Self::Start => room.start = area.bounds().feet(),
            Self::Terrain(index) => room.terrain[index].area = area,
            Self::Piece(index) => room.pieces[index].area = area,
        }
    }

    /// Moves it by whole steps, and never out of sight. What belongs on the ground clings to it.
    pub fn shift(self, room: &mut Room, by: DVec2, cling: f64) {
        let (area, by) = (self.area(room), snapped(by, STEP));
        let (feet, half) = (DVec2::from(area.bounds().feet()), size(area.bounds()) / 2.0);
        let middle = feet - dvec2(0.0, half.y);
        let kept = nearest(grown(Room::BOUNDS, -STEP, -STEP), middle + by) - middle;
        let mut to = feet + if kept == by { by } else { snapped(kept, STEP) };
        let stands = |piece: &Piece| {
            piece.class.falls || ["exit", "plate", "door"].contains(&piece.class.name)
        };
        if self == Self::Start || self.piece(room).is_some_and(stands) {
            to = ground::settled(room, to, cling);
        }
        self.set_area(room, moved(&area, to - feet));
    }
}

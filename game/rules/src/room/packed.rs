//! A room as bytes, for a build that holds no map reader. Only the same release can unpack them.

use serde::{Deserialize, Serialize};

use super::data::{Room, Set, Terrain};
use crate::class::Value;
use crate::error::Error;
use crate::piece::{Area, Piece};
use crate::space::Point;

#[derive(Serialize, Deserialize)]
struct PackedRoom {
    title: String,
    set: Set,
    par: Option<u32>,
    start: Point,
    terrain: Vec<Terrain>,
    pieces: Vec<PackedPiece>,
}

#[derive(Serialize, Deserialize)]
struct PackedPiece {
    id: u32,
    class: String,
    area: Area,
    values: Vec<(String, Value)>,
}

impl Room {
    pub fn pack(self) -> Result<Vec<u8>, Error> {
        let Self {
            title,
            set,
            par,
            start,
            terrain,
            pieces,
        } = self;
        let pack = |piece: Piece| PackedPiece {
            id: piece.id,
            class: piece.class.name.into(),
            values: piece
                .values()
                .map(|(name, value)| (name.into(), value.clone()))
                .collect(),
            area: piece.area,
        };
        let pieces = pieces.into_iter().map(pack).collect();
        let packed = PackedRoom {
            title,
            set,
            par,
            start,
            terrain,
            pieces,
        };
        postcard::to_allocvec(&packed).map_err(|error| Error(error.to_string()))
    }

    pub fn unpack(bytes: &[u8]) -> Result<Self, Error> {
        let damaged = |error| Error(format!("the room is damaged: {error}"));
        let PackedRoom {
            title,
            set,
            par,
            start,
            terrain,
            pieces,
        } = postcard::from_bytes(bytes).map_err(damaged)?;
        let mut room = Self {
            title,
            set,
            par,
            start,
            terrain,
            pieces: Vec::new(),
        };
        for packed in pieces {
            let piece = room.add(&packed.class, packed.area)?;
            piece.id = packed.id;
            for (name, value) in packed.values {
                piece.set(&name, value)?;
            }
        }
        Ok(room)
    }
}

//! A room as the letters and digits of a link.
//!
//! A code is the format's version, one digit, and then base 32 of the room's deflated bytes and
//! their CRC-32. It has no punctuation and no letter case for a chat program to change.
//! **Version 1 is stored in people's links: its types below never change.**

use data_encoding::Encoding;
use footlight::Rect;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::data::{Room, Set};
use super::limits::Limit;
use crate::class::Value;
use crate::piece::{Area, LATTICE};
use crate::space::Point;

const VERSION: char = '1';
const LONGEST_CODE: usize = 16_000;
const MOST_BYTES: usize = 65_536;

/// Mail programs break long lines, so white space is passed over.
const BASE_32: Encoding = data_encoding_macro::new_encoding! {
    symbols: "abcdefghijklmnopqrstuvwxyz234567",
    translate_from: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    translate_to: "abcdefghijklmnopqrstuvwxyz",
    ignore: " \t\r\n",
};

/// Why a code gives no room, or a room no code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the link is cut short or has been changed")]
    Damaged,
    #[error("the link was made by a newer release of the game")]
    TooNew,
    #[error("a link has at most {LONGEST_CODE} characters")]
    TooLong,
    #[error("the room is too large: {0}")]
    Limit(#[from] Limit),
    /// It is whole, but asks for a class or a value that this release lacks.
    #[error("the room cannot be played here, and may need a newer release: {0}")]
    Unknown(#[from] crate::error::Error),
}

#[derive(Serialize, Deserialize)]
struct RoomV1 {
    title: String,
    set: String,
    par: Option<u32>,
    start: [Length; 2],
    /// Each with whether it is one-way.
    terrain: Vec<(AreaV1, bool)>,
    pieces: Vec<PieceV1>,
}

#[derive(Serialize, Deserialize)]
struct PieceV1 {
    id: u32,
    class: String,
    area: AreaV1,
    values: Vec<(String, ValueV1)>,
}

#[derive(Serialize, Deserialize)]
enum AreaV1 {
    /// Its top left and its bottom right.
    Box([[Length; 2]; 2]),
    Polygon(Vec<[Length; 2]>),
}

#[derive(Serialize, Deserialize)]
enum ValueV1 {
    Flag(bool),
    Number(f64),
    Text(String),
}

/// Whole pixels, and 256ths.
type Length = (i16, u8);

fn stored(point: Point) -> [Length; 2] {
    point.map(|length| {
        let units = (length * LATTICE).round() as i32;
        ((units >> 8) as i16, units as u8)
    })
}

fn point(stored: [Length; 2]) -> Point {
    stored.map(|(whole, part)| f64::from(whole) + f64::from(part) / LATTICE)
}

impl From<&Area> for AreaV1 {
    fn from(area: &Area) -> Self {
        match area {
            Area::Box(r) => Self::Box([[r.left, r.top], [r.right, r.bottom]].map(stored)),
            Area::Polygon(points) => Self::Polygon(points.iter().copied().map(stored).collect()),
        }
    }
}

impl From<AreaV1> for Area {
    fn from(area: AreaV1) -> Self {
        match area {
            AreaV1::Box(corners) => {
                let [[left, top], [right, bottom]] = corners.map(point);
                Self::Box(Rect::new(left, top, right.max(left), bottom.max(top)))
            }
            AreaV1::Polygon(points) => Self::Polygon(points.into_iter().map(point).collect()),
        }
    }
}

impl From<&Room> for RoomV1 {
    fn from(room: &Room) -> Self {
        let value = |(name, value): (&str, &Value)| {
            let value = match value.clone() {
                Value::Flag(flag) => ValueV1::Flag(flag),
                Value::Number(number) => ValueV1::Number(number),
                Value::Text(text) => ValueV1::Text(text),
            };
            (name.to_owned(), value)
        };
        let pieces = room.pieces.iter().map(|piece| PieceV1 {
            id: piece.id,
            class: piece.class.name.into(),
            area: (&piece.area).into(),
            values: piece.values().map(value).collect(),
        });
        Self {
            title: room.title.clone(),
            set: room.set.name().into(),
            par: room.par,
            start: stored(room.start),
            terrain: (room.terrain.iter())
                .map(|part| ((&part.area).into(), part.one_way))
                .collect(),
            pieces: pieces.collect(),
        }
    }
}

impl TryFrom<RoomV1> for Room {
    type Error = CodeError;

    fn try_from(stored: RoomV1) -> Result<Self, CodeError> {
        if stored.pieces.len() > Limit::PIECES {
            return Err(Limit::Pieces.into());
        }
        let mut room = Self {
            title: stored.title,
            set: Set::named(&stored.set).ok_or(CodeError::TooNew)?,
            par: stored.par,
            start: point(stored.start),
            ..Self::default()
        };
        for (area, one_way) in stored.terrain {
            room.add_terrain(area.into(), one_way);
        }
        for PieceV1 {
            id,
            class,
            area,
            values,
        } in stored.pieces
        {
            let piece = room.add(&class, area.into())?;
            piece.id = id;
            for (name, value) in values {
                piece.set(
                    &name,
                    match value {
                        ValueV1::Flag(flag) => Value::Flag(flag),
                        ValueV1::Number(number) => Value::Number(number),
                        ValueV1::Text(text) => Value::Text(text),
                    },
                )?;
            }
        }
        room.check_limits()?;
        Ok(room)
    }
}

/// A code is short, and a table would be in every download.
const CHECKSUM: crc::Crc<u32, crc::NoTable> =
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

impl Room {
    pub fn to_code(&self) -> Result<String, CodeError> {
        self.check_limits()?;
        let bytes = postcard::to_allocvec(&RoomV1::from(self)).map_err(|_| CodeError::Damaged)?;
        let code = seal(&bytes);
        let fits = bytes.len() <= MOST_BYTES && code.len() <= LONGEST_CODE;
        fits.then_some(code).ok_or(CodeError::TooLong)
    }

    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let bytes = unseal(code)?;
        match postcard::take_from_bytes::<RoomV1>(&bytes) {
            Ok((stored, [])) => stored.try_into(),
            _ => Err(CodeError::Damaged),
        }
    }
}

fn seal(bytes: &[u8]) -> String {
    let mut sealed = compress_to_vec(bytes, 9);
    sealed.extend(CHECKSUM.checksum(&sealed).to_le_bytes());
    format!("{VERSION}{}", BASE_32.encode(&sealed))
}

fn unseal(code: &str) -> Result<Vec<u8>, CodeError> {
    if code.len() > LONGEST_CODE {
        return Err(CodeError::TooLong);
    }
    let code = code.trim();
    let Some(letters) = code.strip_prefix(VERSION) else {
        let is_later = code.starts_with(|first: char| first.is_ascii_digit() && first > VERSION);
        return Err(if is_later {
            CodeError::TooNew
        } else {
            CodeError::Damaged
        });
    };
    let sealed = BASE_32
        .decode(letters.as_bytes())
        .map_err(|_| CodeError::Damaged)?;
    let deflated = (sealed.split_last_chunk())
        .filter(|(deflated, sum)| CHECKSUM.checksum(deflated).to_le_bytes() == **sum)
        .ok_or(CodeError::Damaged)?
        .0;
    decompress_to_vec_with_limit(deflated, MOST_BYTES).map_err(|_| CodeError::Damaged)
}

#[cfg(test)]
mod tests;

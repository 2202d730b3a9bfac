//! How large a room may be, if it is made in the editor or travels in a link.

use super::data::Room;
use crate::class::Value;
use crate::piece::{Area, Piece};
use crate::space::{grown, holds};

/// A limit that a room is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
pub enum Limit {
    #[error("a room has at most {} pieces", Limit::PIECES)]
    Pieces,
    #[error("a room has at most {} puppets, crates and balls", Limit::WEIGHTS)]
    Weights,
    #[error("a room's ground has at most {} parts", Limit::TERRAIN)]
    Terrain,
    #[error(
        "a polygon has at most {} corners, and a room's have {} in all",
        Limit::CORNERS,
        Limit::ALL_CORNERS
    )]
    Corners,
    #[error("a room's pieces cover at most {} times its area", Limit::COVER)]
    Cover,
    #[error("everything must lie within {} px of the room", Limit::MARGIN)]
    Place,
    #[error(
        "a title has at most {} characters and other text {}, none of them a control code",
        Limit::TITLE,
        Limit::TEXT
    )]
    Text,
    #[error("par is at most {}", Limit::PAR)]
    Par,
}

impl Limit {
    pub const PIECES: usize = 64;
    pub const WEIGHTS: usize = 16;
    pub const TERRAIN: usize = 200;
    pub const CORNERS: usize = 128;
    pub const ALL_CORNERS: usize = 1024;
    pub const COVER: f64 = 4.0;
    pub const MARGIN: f64 = 512.0;
    pub const TITLE: usize = 60;
    pub const TEXT: usize = 200;
    pub const PAR: u32 = 1000;
}

impl Room {
    /// Within these limits, no room takes long to set up, to draw or to play.
    pub fn check_limits(&self) -> Result<(), Limit> {
        let require = |holds: bool, limit| holds.then_some(()).ok_or(limit);
        let pieces = || self.pieces.iter();
        let areas = || {
            (self.terrain.iter().map(|part| &part.area)).chain(pieces().map(|piece| &piece.area))
        };

        require(self.pieces.len() <= Limit::PIECES, Limit::Pieces)?;
        require(
            pieces().filter(|piece| piece.class.falls).count() <= Limit::WEIGHTS,
            Limit::Weights,
        )?;
        require(self.terrain.len() <= Limit::TERRAIN, Limit::Terrain)?;

        let corners = || {
            areas().map(|area| match area {
                Area::Box(_) => 0,
                Area::Polygon(points) => points.len(),
            })
        };
        let are_few = corners().all(|count| count <= Limit::CORNERS)
            && corners().sum::<usize>() <= Limit::ALL_CORNERS;
        require(are_few, Limit::Corners)?;

        let near = grown(Self::BOUNDS, Limit::MARGIN, Limit::MARGIN);
        let mut points = areas()
            .flat_map(|area| area.corners([0.0, 0.0].into()))
            .chain([self.start]);
        require(points.all(|point| holds(near, point.into())), Limit::Place)?;

        let cover: f64 = pieces()
            .map(Piece::bounds)
            .map(|bounds| bounds.width() * bounds.height())
            .sum();
        require(
            cover <= Limit::COVER * Self::BOUNDS.width() * Self::BOUNDS.height(),
            Limit::Cover,
        )?;

        let is_short = |(_, value): (_, &Value)| !matches!(value, Value::Text(text) if !is_text(text, Limit::TEXT));
        require(
            is_text(&self.title, Limit::TITLE) && pieces().flat_map(Piece::values).all(is_short),
            Limit::Text,
        )?;
        require(self.par.is_none_or(|par| par <= Limit::PAR), Limit::Par)
    }
}

/// XML, and so a Tiled file, cannot hold most control codes.
fn is_text(text: &str, most: usize) -> bool {
    text.chars().count() <= most
        && text
            .chars()
            .all(|c| !c.is_control() || c == '\n' || c == '\t')
}

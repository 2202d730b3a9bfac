//! What a program sees of a level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::look::plan::{Piece, Place, Plan};
use crate::{BodyOptions, Color, Error, Image, Rect, Shape};

/// A map as plain data. `Level::read` makes one, and [`World::add_level`] adds its bodies.
///
/// Its serialized form may change with any release.
///
/// [`World::add_level`]: crate::World::add_level
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// First, so that it can be read from the bytes without the rest.
    pub(crate) plan: Plan,
    /// The map's size, or for an infinite map the box around what is in it.
    pub bounds: Rect,
    /// The width of a cell.
    pub tile_width: f64,
    /// The height of a cell.
    pub tile_height: f64,
    /// Every tile layer, hidden and grouped ones too, back to front.
    pub tile_layers: Vec<TileLayer>,
    /// Every object of every object layer, in the file's order.
    pub objects: Vec<Thing>,
    /// The map's own properties.
    pub properties: Properties,
    /// Where the hero's feet start, unless there is nowhere to stand.
    pub start: Option<[f64; 2]>,
    /// Each guess that was made, and each feature that was left out.
    pub warnings: Vec<String>,
    /// Its tiles, images and text as a canvas draws them. There are none until `web::bake` has made
    /// them, and until then the level is not drawn.
    #[serde(skip)]
    pub bitmaps: Vec<Image>,
    /// Whether it shows any image, or a placeholder for one.
    pub has_art: bool,
    /// The map's background colour, which is drawn within its bounds.
    pub background: Option<Color>,
    /// The object or tile that gave `start`.
    pub start_marker: Option<Thing>,
    /// A pattern for each tile of each layer: it lies in a cell at 0, 0, and its place names the piece.
    pub(crate) tile_things: Vec<Thing>,
    /// What [`Level::set_hidden`] took from the plan: a cell's value, or a piece.
    #[serde(skip)]
    pub(crate) hidden: Vec<(Place, u16, Piece)>,
    #[cfg(feature = "tiled")]
    #[serde(skip)]
    pub(crate) artwork: super::artwork::Artwork,
}

impl Level {
    /// Takes one of its things out of its picture and its ground.
    pub fn erase(&mut self, thing: &Thing) {
        self.plan.take(thing.place);
    }

    /// Leaves out the things at these [places](Thing::place), and puts back those left out before.
    pub fn set_hidden(&mut self, places: &[[usize; 2]]) {
        while let Some((place, mut cell, mut piece)) = self.hidden.pop() {
            self.plan.swap(place, &mut cell, &mut piece);
        }
        for &place in places {
            let (mut cell, mut piece) = Default::default();
            self.plan.swap(place, &mut cell, &mut piece);
            self.hidden.push((place, cell, piece));
        }
    }

    /// Makes every tile of the layers of this name a thing, for [`World::add_level`] to offer.
    ///
    /// [`World::add_level`]: crate::World::add_level
    pub fn offer_layer(&mut self, name: &str) -> Result<(), Error> {
        let is_known = self.tile_layers.iter().any(|layer| layer.name == name);
        crate::error::require(is_known, "layer", "the name of a tile layer")?;
        for tile in &mut self.tile_things {
            tile.offered |= tile.layer == name;
        }
        Ok(())
    }
}

/// The cells of one tile layer, as saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileLayer {
    /// Its name in Tiled.
    pub name: String,
    /// Its first column, in tiles. In an infinite map this may be negative.
    pub x: i32,
    /// Its first row, in tiles.
    pub y: i32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Tiled's global tile ids, row by row, with their flip bits. 0 is empty.
    pub gids: Vec<u32>,
}

/// An object, or a tile with a class, properties or a role.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    /// The id that Tiled gave the object; 0 for a tile.
    pub id: u32,
    /// Its name, or its template's.
    pub name: String,
    /// Its class, or its template's, or its tile's.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// The box around it, with rotation and layer offsets applied.
    pub bounds: Rect,
    /// What kind of object it is.
    pub figure: Figure,
    /// Its outline in the world: one point for a point, four for a rectangle, 24 for an ellipse.
    pub points: Vec<[f64; 2]>,
    /// Its properties, over its template's, over its tile's.
    pub properties: Properties,
    /// What it is to a player, by its marks or by a guess.
    pub role: Option<Role>,
    /// The box around its tile's collision shapes, or else its `bounds`.
    pub hitbox: Rect,
    /// Whether it is ground, unless it becomes a body.
    pub solid: bool,
    /// Whether the level draws it.
    pub visible: bool,
    pub(crate) place: Place,
    /// Whether `spawn` sees it.
    pub(crate) offered: bool,
}

/// What a thing is to a player. The engine only finds it, and a game gives it its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// Reaching it finishes the level.
    End,
    /// Anything to collect.
    Coin,
    /// It stays put, and harms.
    Hazard,
    /// It can be climbed.
    Ladder,
    /// Play goes on from here after a failure.
    Checkpoint,
    /// It moves, and harms.
    Enemy,
}

impl Thing {
    /// Tells it from all the level's other things.
    pub fn place(&self) -> [usize; 2] {
        self.place
    }

    /// A body that has the thing's box, at least a pixel each way, and stands at its feet.
    pub fn body(&self) -> Result<BodyOptions, Error> {
        let shape = Shape::rect(self.bounds.width().max(1.0), self.bounds.height().max(1.0))?;
        Ok(BodyOptions::new(shape, self.bounds.feet()))
    }
}

/// The kinds of object that Tiled draws.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Figure {
    /// A rectangle, which may be rotated.
    Rectangle,
    /// An ellipse.
    Ellipse,
    /// A rectangle with round ends.
    Capsule,
    /// A point.
    Point,
    /// A closed outline.
    Polygon,
    /// An open line.
    Polyline,
    /// A tile, as an object or in a tile layer.
    Tile,
    /// A box with this text in it.
    Text(String),
}

/// Custom properties, by name.
pub type Properties = BTreeMap<String, Property>;

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Property {
    /// A bool.
    Bool(bool),
    /// An int, a float, or the id of an object that is referred to.
    Number(f64),
    /// A string, a colour or a file's path.
    Text(String),
    /// A list.
    List(Vec<Property>),
    /// The members of a class that differ from its defaults.
    Class(Properties),
}

impl Property {
    /// A bool, or the text `true` or `false`, since old maps have only text.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("true") => Some(true),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("false") => Some(false),
            _ => None,
        }
    }

    /// A number, or text that spells one.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(value) => Some(*value),
            Self::Text(text) => text.trim().parse().ok().filter(|n: &f64| n.is_finite()),
            _ => None,
        }
    }

    /// A string, a colour or a file's path.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

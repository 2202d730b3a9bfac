//! A tileset as a file has it: one sheet cut into tiles, or a collection of images.

use std::collections::BTreeMap;

use super::images::{ImageUse, Images};
use super::object::Object;
use super::outline::{Outline, placement};
use super::value::Value;
use super::{Outcome, properties, quoted, within};
use crate::level::Properties;

pub struct Tileset {
    pub name: String,
    pub sheet: Option<ImageUse>,
    pub tile_size: [u32; 2],
    pub columns: Option<u32>,
    pub margin: u32,
    pub spacing: u32,
    /// Moves every tile's picture and shapes.
    pub offset: [f64; 2],
    /// The point of a tile object that its position names, from 0, 0 at the top left to 1, 1.
    pub anchor: [f64; 2],
    /// Whether tiles are scaled to the map's cells.
    pub fits_grid: bool,
    /// Whether a scaled tile keeps its proportions.
    pub keeps_aspect: bool,
    /// Those tiles that have more than a place in the sheet.
    pub tiles: BTreeMap<u32, TileData>,
}

#[derive(Default)]
pub struct TileData {
    pub class: String,
    pub properties: Properties,
    pub image: Option<ImageUse>,
    /// The top left and size of the part of `image` that it shows.
    pub part: Option<[[u32; 2]; 2]>,
    pub shapes: Vec<Outline>,
    /// Each frame's tile, and its milliseconds.
    pub animation: Vec<[u32; 2]>,
}

impl Tileset {
    pub fn read(source: &Value, file: &str, images: &mut Images) -> Outcome<Self> {
        let sheet = ImageUse::read(source, file, images)?;
        let tile_size = source.size(["tilewidth", "tileheight"])?;
        if sheet.is_some() && tile_size.is_none() {
            return Err(
                "The tileset needs a \"tilewidth\" and a \"tileheight\" of at least 1.".into(),
            );
        }
        Ok(Self {
            name: source.text("name").into(),
            sheet,
            tile_size: tile_size.unwrap_or([1, 1]),
            columns: source.whole("columns")?.filter(|&columns| columns > 0),
            margin: source.whole("margin")?.unwrap_or(0),
            spacing: source.whole("spacing")?.unwrap_or(0),
            offset: source.get("tileoffset").pair(["x", "y"], 0.0)?,
            anchor: anchor(source.text("objectalignment")),
            fits_grid: source.text("tilerendersize") == "grid",
            keeps_aspect: source.text("fillmode") == "preserve-aspect-fit",
            tiles: read_tiles(source, file, images)?,
        })
    }

    /// The images whose real size must be known before the map is laid out. The others are
    /// fetched only if they turn out to be used, since a collection may list thousands.
    pub fn images_to_measure(&self) -> impl Iterator<Item = &ImageUse> {
        let of_tiles = self.tiles.values().filter_map(|tile| tile.image.as_ref());
        self.sheet
            .iter()
            .chain(of_tiles.filter(|image| image.size.is_none()))
    }
}

fn anchor(alignment: &str) -> [f64; 2] {
    match alignment {
        "topleft" => [0.0, 0.0],
        "top" => [0.5, 0.0],
        "topright" => [1.0, 0.0],
        "left" => [0.0, 0.5],
        "center" => [0.5, 0.5],
        "right" => [1.0, 0.5],
        "bottom" => [0.5, 1.0],
        "bottomright" => [1.0, 1.0],
        _ => [0.0, 1.0],
    }
}

fn read_tiles(
    tileset: &Value,
    file: &str,
    images: &mut Images,
) -> Outcome<BTreeMap<u32, TileData>> {
    let mut tiles = BTreeMap::new();
    let mut add = |id: u32, tile: &Value| {
        tiles.insert(
            id,
            within(read_tile(tile, file, images), || format!("Tile {id}"))?,
        );
        Outcome::Ok(())
    };
    // Old JSON keys tiles by id, and keeps their properties apart.
    let id_from = |key: &str| {
        key.parse()
            .map_err(|_| format!("{} is not a tile id.", quoted(key)))
    };
    if let Value::Record(by_id) = tileset.get("tiles") {
        for (key, tile) in by_id {
            add(id_from(key)?, tile)?;
        }
    } else {
        for tile in tileset.list("tiles")? {
            add(tile.whole("id")?.ok_or("A tile has no \"id\".")?, tile)?;
        }
    }
    for (key, source) in tileset.get("tileproperties").fields() {
        tiles.entry(id_from(key)?).or_default().properties = properties::read(source, 0)?;
    }
    Ok(tiles)
}

fn read_tile(tile: &Value, file: &str, images: &mut Images) -> Outcome<TileData> {
    let mut data = TileData {
        class: tile.class().into(),
        properties: properties::of(tile)?,
        image: ImageUse::read(tile, file, images)?,
        ..TileData::default()
    };
    if let Some(size) = tile.size(["width", "height"])? {
        data.part = Some([
            [tile.whole("x")?, tile.whole("y")?].map(Option::unwrap_or_default),
            size,
        ]);
    }
    for source in tile.get("objectgroup").list("objects")? {
        let object = Object::read(source)?;
        let outline = Outline::of(&object).transformed(placement(&object, [0.0, 0.0]));
        if outline.has_extent() {
            data.shapes.push(outline);
        }
    }
    for frame in tile.list("animation")? {
        let (tile, time) = (frame.whole("tileid")?, frame.whole("duration")?);
        // As in Tiled, a frame that has no duration stays for good.
        let time = time.filter(|&time| time > 0);
        data.animation
            .push([tile.unwrap_or(0), time.unwrap_or(u32::MAX)]);
        if time.is_none() {
            break;
        }
    }
    Ok(data)
}

//! A level as bytes, which is how it reaches the game: from `build.rs` for a built-in room, and
//! from the reader's wasm for someone's own map. Pictures travel apart, already baked.
//!
//! The public types are mirrored here, since serde's traits on them would make this layout a promise.

use serde::{Deserialize, Serialize};

use super::tiled::Artwork;
use super::{Figure, Level, Properties, Property, Thing, TileLayer};
use crate::Rect;
use crate::look::plan::{Place, Plan};

/// Comes first, since a cache may pair one release's game with another's reader.
const RELEASE: &str = concat!(env!("CARGO_PKG_VERSION"), "\n");

impl Level {
    #[doc(hidden)]
    pub fn pack(self) -> postcard::Result<Vec<u8>> {
        let packed = PackedLevel {
            bounds: self.bounds,
            tile_size: [self.tile_width, self.tile_height],
            tile_layers: self.tile_layers.into_iter().map(PackedLayer).collect(),
            objects: self.objects.into_iter().map(PackedThing).collect(),
            properties: self.properties,
            start: self.start,
            warnings: self.warnings,
            tile_things: self.tile_things.into_iter().map(PackedThing).collect(),
            start_marker: self.start_marker.map(PackedThing),
            plan: self.plan.encode(),
            has_art: self.artwork.has_art,
            has_backdrop: self.artwork.has_backdrop,
        };
        postcard::to_extend(&packed, RELEASE.into())
    }

    /// `None` unless this release packed the bytes.
    #[doc(hidden)]
    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.strip_prefix(RELEASE.as_bytes())?;
        let packed: PackedLevel = postcard::from_bytes(bytes).ok()?;
        let things = |things: Vec<PackedThing>| things.into_iter().map(|thing| thing.0).collect();
        let tile_layers = packed.tile_layers.into_iter().map(|layer| layer.0);
        Some(Self {
            bounds: packed.bounds,
            tile_width: packed.tile_size[0],
            tile_height: packed.tile_size[1],
            tile_layers: tile_layers.collect(),
            objects: things(packed.objects),
            properties: packed.properties,
            start: packed.start,
            warnings: packed.warnings,
            tile_things: things(packed.tile_things),
            start_marker: packed.start_marker.map(|thing| thing.0),
            plan: Plan::decode(&packed.plan.0, &packed.plan.1)?,
            artwork: Artwork {
                has_art: packed.has_art,
                has_backdrop: packed.has_backdrop,
                ..Artwork::default()
            },
        })
    }
}

#[derive(Serialize, Deserialize)]
struct PackedLevel {
    #[serde(with = "RectMirror")]
    bounds: Rect,
    tile_size: [f64; 2],
    tile_layers: Vec<PackedLayer>,
    objects: Vec<PackedThing>,
    #[serde(with = "properties")]
    properties: Properties,
    start: Option<[f64; 2]>,
    warnings: Vec<String>,
    tile_things: Vec<PackedThing>,
    start_marker: Option<PackedThing>,
    plan: (Vec<f64>, Vec<u16>),
    has_art: bool,
    has_backdrop: bool,
}

#[derive(Serialize, Deserialize)]
struct PackedLayer(#[serde(with = "TileLayerMirror")] TileLayer);

#[derive(Serialize, Deserialize)]
struct PackedThing(#[serde(with = "ThingMirror")] Thing);

#[derive(Serialize, Deserialize)]
struct PackedProperty(#[serde(with = "PropertyMirror")] Property);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rect")]
struct RectMirror {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TileLayer")]
struct TileLayerMirror {
    name: String,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    gids: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Thing")]
struct ThingMirror {
    id: u32,
    name: String,
    class: String,
    layer: String,
    #[serde(with = "RectMirror")]
    bounds: Rect,
    #[serde(with = "FigureMirror")]
    figure: Figure,
    points: Vec<[f64; 2]>,
    #[serde(with = "properties")]
    properties: Properties,
    place: Place,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Figure")]
enum FigureMirror {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon,
    Polyline,
    Tile,
    Text(String),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Property")]
enum PropertyMirror {
    Bool(bool),
    Number(f64),
    Text(String),
    List(#[serde(with = "list")] Vec<Property>),
    Class(#[serde(with = "properties")] Properties),
}

mod list {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{PackedProperty, Property};

    pub fn serialize<S: Serializer>(items: &[Property], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(items.iter().cloned().map(PackedProperty))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Property>, D::Error> {
        let items = Vec::<PackedProperty>::deserialize(source)?;
        Ok(items.into_iter().map(|item| item.0).collect())
    }
}

mod properties {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{PackedProperty, Properties};

    pub fn serialize<S: Serializer>(all: &Properties, out: S) -> Result<S::Ok, S::Error> {
        let pairs = all.iter();
        out.collect_seq(pairs.map(|(name, value)| (name, PackedProperty(value.clone()))))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Properties, D::Error> {
        let mut all = Properties::new();
        // Collecting would bring in a sort.
        for (name, value) in Vec::<(String, PackedProperty)>::deserialize(source)? {
            all.insert(name, value.0);
        }
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the fixture lacks: every figure, and properties within properties.
    const FIGURES: &str = r##"{"type":"map","width":4,"height":4,"tilewidth":8,"tileheight":6,"backgroundcolor":"#102030",
        "properties":[{"name":"무대","type":"class","value":{"on":true,"size":0.1,"inner":{"word":"a"}}},
            {"name":"list","type":"list","value":[{"type":"int","value":3},{"type":"string","value":"b"}]}],
        "layers":[{"type":"objectgroup","name":"things","objects":[
            {"id":1,"type":"start","point":true,"x":4,"y":4}, {"id":2,"type":"ground","y":12,"width":32,"height":6},
            {"id":3,"ellipse":true,"width":5,"height":3}, {"id":4,"capsule":true,"width":5,"height":3},
            {"id":5,"polygon":[{"x":0,"y":0},{"x":3,"y":0},{"x":0,"y":3}]},
            {"id":6,"polyline":[{"x":0,"y":0},{"x":3,"y":1}]}, {"id":7,"width":9,"height":9,"text":{"text":"hi"}}]}]}"##;

    fn figures() -> Level {
        Level::read("map", |_| Ok::<_, &str>(FIGURES)).unwrap()
    }

    #[test]
    fn all_but_the_pictures_survives_packing() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/level/fixtures/all.tmx");
        let fixture = Level::read(path, |path| std::fs::read(path)).unwrap();
        for mut level in [fixture, figures()] {
            let bytes = level.clone().pack().unwrap();
            level.artwork.pictures.clear();
            level.artwork.images.clear();
            assert_eq!(Level::unpack(&bytes), Some(level));
        }
    }

    #[test]
    fn bytes_cut_short_or_from_another_release_are_refused() {
        let mut bytes = figures().pack().unwrap();
        for end in 0..bytes.len() {
            assert_eq!(Level::unpack(&bytes[..end]), None);
        }
        bytes[0] += 1;
        assert_eq!(Level::unpack(&bytes), None);
    }
}

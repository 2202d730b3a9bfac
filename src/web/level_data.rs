//! A level as JavaScript values, for the package's `loadLevel`.

use js_sys::{Uint16Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::{Level, Properties, Rect, Thing};

/// A typed array goes across as it is, and not number by number.
#[derive(Serialize)]
struct Whole(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    bounds: Rect,
    tile_width: f64,
    tile_height: f64,
    tile_layers: Vec<Layer<'a>>,
    objects: &'a [Thing],
    properties: &'a Properties,
    start: Option<[f64; 2]>,
    tiles: &'a [Thing],
    grids: Vec<Option<Grid>>,
}

#[derive(Serialize)]
struct Layer<'a> {
    name: &'a str,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    gids: Whole,
}

#[derive(Serialize)]
struct Grid {
    origin: [f64; 2],
    columns: u32,
    cells: Whole,
}

/// Its layout is private to the package.
#[doc(hidden)]
pub fn level_data(level: &Level) -> Result<JsValue, JsValue> {
    let tile_layers = level.tile_layers.iter().map(|layer| Layer {
        name: &layer.name,
        x: layer.x,
        y: layer.y,
        width: layer.width,
        height: layer.height,
        gids: Whole(Uint32Array::from(&layer.gids[..]).into()),
    });
    let grids = level.plan.layers.iter().map(|layer| {
        layer.grid.as_ref().map(|grid| Grid {
            origin: grid.origin,
            columns: grid.size[0],
            cells: Whole(Uint16Array::from(&grid.cells[..]).into()),
        })
    });
    let data = Data {
        bounds: level.bounds,
        tile_width: level.tile_width,
        tile_height: level.tile_height,
        tile_layers: tile_layers.collect(),
        objects: &level.objects,
        properties: &level.properties,
        start: level.start,
        tiles: &level.tile_things,
        grids: grids.collect(),
    };
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(data.serialize(&serializer)?)
}

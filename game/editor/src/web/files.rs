//! Rooms to and from Tiled files.

use footlight::Level;
use footlight_editor::Refusal;
use footlight_rules::Room;
use js_sys::{Map, Uint8Array};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::thrown;

/// Reads the map called `name`. `files` has it and its tilesets, each by its name without a folder.
/// The answer has its `code`, and the `flaws` and `warnings` of reading it.
#[wasm_bindgen(js_name = readTiled)]
pub fn read_tiled(
    name: &str,
    #[wasm_bindgen(unchecked_param_type = "Map<string, Uint8Array>")] files: &Map,
) -> Result<String, JsValue> {
    let level = Level::read(name, |path| {
        let file = files.get(&path.rsplit('/').next().unwrap_or(path).into());
        file.dyn_into::<Uint8Array>()
            .map(|bytes| bytes.to_vec())
            .map_err(|_| "choose this file too, along with the map")
    });
    let level = level.map_err(|error| {
        thrown(Refusal::Unplayable {
            cause: error.to_string(),
        })
    })?;
    let reading = Room::read(&level).map_err(thrown)?;
    let code = reading.room.to_code().map_err(thrown)?;
    Ok(json!({"code": code, "flaws": reading.flaws, "warnings": level.warnings}).to_string())
}

#[wasm_bindgen(js_name = writeTiled)]
pub fn write_tiled(code: &str) -> Result<String, JsValue> {
    Ok(Room::from_code(code).map_err(thrown)?.to_tmx())
}

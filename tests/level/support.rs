//! Writes small maps, and asks their ground.

use std::io::Write;

use base64::Engine;
use footlight::{Level, LevelError, Rect, World};

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;

/// The first file is the map.
pub fn try_files(files: &[(&str, &[u8])]) -> Result<Level, LevelError> {
    Level::read(files[0].0, |path| {
        match files.iter().find(|(name, _)| *name == path) {
            Some((_, bytes)) => Ok(bytes.to_vec()),
            None if path.ends_with("sheet.png") => Ok(png_header(64, 64)),
            None => Err("no such file"),
        }
    })
}

pub fn read(map: &str) -> Level {
    try_files(&[("map.tmx", map.as_bytes())]).unwrap()
}

pub fn refusal(map: &str) -> String {
    try_files(&[("map.tmx", map.as_bytes())])
        .map(|_| ())
        .unwrap_err()
        .to_string()
}

/// All of an image that the reader looks at.
pub fn png_header(width: u32, height: u32) -> Vec<u8> {
    [
        &b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"[..],
        &width.to_be_bytes(),
        &height.to_be_bytes(),
    ]
    .concat()
}

/// A map of 4 by 4 cells of 16 px. `tiles` goes into its tileset of 16 tiles.
pub fn map(tiles: &str, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" columns="4"><image source="sheet.png"/>{tiles}</tileset>
 {layers}
</map>"#
    )
}

/// A tile layer from rows such as `".... .... .12. 1111"`.
pub fn layer(name: &str, inner: &str, rows: &str) -> String {
    let cells = rows.chars().filter(|&cell| cell != ' ');
    let gids: Vec<u32> = cells.map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    format!(
        r#"<layer name="{name}">{inner}<data encoding="csv">{}</data></layer>"#,
        csv(&gids)
    )
}

pub fn objects(name: &str, inner: &str) -> String {
    format!(r#"<objectgroup name="{name}">{inner}</objectgroup>"#)
}

pub fn flag(name: &str, value: bool) -> String {
    format!(r#"<properties><property name="{name}" type="bool" value="{value}"/></properties>"#)
}

pub fn text_property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

pub fn csv(gids: &[u32]) -> String {
    gids.iter()
        .map(u32::to_string)
        .collect::<Vec<_>>()
        .join(",")
}

/// Base64, after `compression`.
pub fn packed(bytes: &[u8], compression: &str) -> String {
    let level = flate2::Compression::fast();
    let compressed = match compression {
        "zlib" => {
            let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), level);
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap()
        }
        "gzip" => {
            let mut encoder = flate2::GzBuilder::new()
                .filename("tiles")
                .write(Vec::new(), level);
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap()
        }
        "zstd" => {
            ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest)
        }
        _ => bytes.to_vec(),
    };
    base64::engine::general_purpose::STANDARD.encode(compressed)
}

pub fn bytes_of(gids: &[u32]) -> Vec<u8> {
    gids.iter().flat_map(|gid| gid.to_le_bytes()).collect()
}

pub fn world_of(level: &Level) -> World {
    let mut world = World::new();
    world.add_level(level, |_| None).unwrap();
    world
}

pub fn is_ground(world: &World, x: f64, y: f64) -> bool {
    !world.query(Rect::new(x, y, x, y), None).unwrap().is_empty()
}

/// The 4 by 4 cells as rows: `#` is solid, `-` one-way and `.` open.
pub fn ground_of(level: &Level) -> String {
    let world = world_of(level);
    let cell = |column: u8, row: u8| {
        let (x, y) = (f64::from(column) * 16.0 + 8.0, f64::from(row) * 16.0 + 8.0);
        if !is_ground(&world, x, y) {
            return '.';
        }
        // Only solid ground throws out a body that is placed in it, or reports it crushed.
        let mut world = world.clone();
        let probe = footlight::BodyOptions::new(footlight::Shape::rect(2.0, 2.0).unwrap(), [x, y]);
        let probe = world.add(probe.gravity_scale(0.0)).unwrap();
        let is_crushed = world
            .step()
            .iter()
            .any(|event| matches!(event, footlight::Event::Crush { .. }));
        if is_crushed || world.body(probe).unwrap().position() != [x, y] {
            '#'
        } else {
            '-'
        }
    };
    let rows: Vec<String> = (0..4)
        .map(|row| (0..4).map(|column| cell(column, row)).collect())
        .collect();
    rows.join(" ")
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{text:?} lacks {part:?}");
    }
}

//! Decodes a tile layer's data, in any of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::value::{Value, is_u32};
use super::{Outcome, quoted};
use crate::level::TileLayer;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// The window of zstd's strongest ordinary level, which it may ask for whatever the data's size.
const ZSTD_WINDOW: u64 = 8 << 20;

/// A block of cells: a chunk, or all of a layer that has none.
struct Block<'a> {
    data: &'a Value,
    /// Left, top, right and bottom, in cells.
    edges: [i64; 4],
}

fn blocks(layer: &Value, map_size: [u32; 2]) -> Outcome<Vec<Block<'_>>> {
    fn block(source: &Value, default: [u32; 2]) -> Outcome<Block<'_>> {
        let [x, y] = source.pair(["x", "y"], 0.0)?.map(|edge| edge as i64);
        let size = source.size(["width", "height"])?.unwrap_or(default);
        let [width, height] = size.map(i64::from);
        Ok(Block {
            data: source.get("data"),
            edges: [x, y, x + width, y + height],
        })
    }
    let chunks = layer.list("chunks")?;
    let is_blank = match layer.get("data") {
        Value::Text(text) => text.trim().is_empty(),
        Value::Cells(cells) => cells.is_empty(),
        other => *other == Value::Absent,
    };
    // Only an infinite map, whose size counts as 0, may leave out the data of an empty layer.
    if !chunks.is_empty() || (is_blank && map_size == [0, 0]) {
        chunks.iter().map(|chunk| block(chunk, [16, 16])).collect()
    } else {
        Ok(vec![block(layer, map_size)?])
    }
}

fn extent(blocks: &[Block]) -> [i64; 4] {
    let edges = blocks.iter().map(|block| block.edges);
    let all = edges.reduce(|a, b| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    });
    all.unwrap_or_default()
}

fn area([left, top, right, bottom]: [i64; 4]) -> u64 {
    ((right - left) as u64).saturating_mul((bottom - top) as u64)
}

/// How many cells the layer takes, found without decoding any.
pub fn count(layer: &Value, map_size: [u32; 2]) -> Outcome<u64> {
    let blocks = blocks(layer, map_size)?;
    let decoded = blocks.iter().map(|block| area(block.edges));
    Ok(decoded
        .fold(0, u64::saturating_add)
        .max(area(extent(&blocks))))
}

/// The layer's [`count`] must be within the limit.
pub fn read(layer: &Value, map_size: [u32; 2]) -> Outcome<TileLayer> {
    let blocks = blocks(layer, map_size)?;
    let edges @ [left, top, right, bottom] = extent(&blocks);
    let format = ["encoding", "compression"].map(|key| layer.text(key));
    let decode = |block: &Block| decode(format, block.data, area(block.edges) as usize);
    let gids = if let [only] = &blocks[..] {
        decode(only)?
    } else {
        let mut gids = vec![0; area(edges) as usize];
        for block in &blocks {
            let [x, y, end, _] = block.edges;
            for (row, y) in decode(block)?.chunks((end - x) as usize).zip(y..) {
                let start = ((y - top) * (right - left) + x - left) as usize;
                gids[start..][..row.len()].copy_from_slice(row);
            }
        }
        gids
    };
    Ok(TileLayer {
        name: layer.text("name").into(),
        x: left as i32,
        y: top as i32,
        width: (right - left) as u32,
        height: (bottom - top) as u32,
        gids,
    })
}

/// Each decoder stops one cell past `count`, so a bomb costs no more than the layer would.
fn decode([encoding, compression]: [&str; 2], data: &Value, count: usize) -> Outcome<Vec<u32>> {
    let gids = match (data, encoding) {
        (Value::Cells(cells), _) => cells.clone(),
        (Value::Text(text), "csv" | "") => from_csv(text, count + 1)?,
        (Value::Text(text), "base64") => inflate(&from_base64(text)?, compression, count + 1)?,
        (Value::Text(_), other) => {
            return Err(format!("The encoding {} is unknown.", quoted(other)));
        }
        (other, _) => return Err(other.should_be("data", "the layer's tiles")),
    };
    match gids.len() {
        found if found < count => Err(format!(
            "Its data has {found} tiles, but its size needs {count}."
        )),
        found if found > count => Err(format!(
            "Its data has more than the {count} tiles that its size needs."
        )),
        _ => Ok(gids),
    }
}

fn from_csv(text: &str, most: usize) -> Outcome<Vec<u32>> {
    let mut gids = Vec::with_capacity(most.min(text.len() / 2 + 1));
    let fields = text
        .as_bytes()
        .split(|&byte| byte == b',' || byte.is_ascii_whitespace());
    for field in fields.filter(|field| !field.is_empty()).take(most) {
        let field = std::str::from_utf8(field).unwrap_or_default();
        let gid = field.parse().ok();
        let gid = gid.or_else(|| field.parse().ok().filter(|&n| is_u32(n)).map(|n| n as u32));
        gids.push(
            gid.ok_or_else(|| {
                format!("Its data holds {}, which is not a tile id.", quoted(field))
            })?,
        );
    }
    Ok(gids)
}

pub fn from_base64(text: &str) -> Outcome<Vec<u8>> {
    let digits: String = text.split_ascii_whitespace().collect();
    let bytes = STANDARD_NO_PAD.decode(digits.trim_end_matches('='));
    bytes.map_err(|_| "Its base64 data is damaged.".into())
}

fn inflate(bytes: &[u8], compression: &str, most: usize) -> Outcome<Vec<u32>> {
    let damaged = || {
        format!(
            "Its {} data is damaged.",
            if compression.is_empty() {
                "base64"
            } else {
                compression
            }
        )
    };
    let read = |source: &mut dyn Read| read_gids(source, most).ok_or_else(damaged);
    match compression {
        "" => read(&mut &*bytes),
        // Tiled reads either of these under either name.
        "gzip" | "zlib" if bytes.starts_with(&GZIP_MAGIC) => read(&mut GzDecoder::new(bytes)),
        "gzip" | "zlib" => read(&mut ZlibDecoder::new(bytes)),
        "zstd" => {
            let window = ZSTD_WINDOW.max(most as u64 * 4);
            let mut stream = StreamingDecoder::new_with_max_window_size(bytes, window)
                .map_err(|_| "Its zstd data is damaged, or larger than its size needs.")?;
            let gids = read(&mut stream)?;
            match stream.decoder.get_checksum_from_data() {
                sum @ Some(_)
                    if gids.len() < most && sum != stream.decoder.get_calculated_checksum() =>
                {
                    Err(damaged())
                }
                _ => Ok(gids),
            }
        }
        other => Err(format!("The compression {} is unknown.", quoted(other))),
    }
}

fn read_gids(source: &mut dyn Read, most: usize) -> Option<Vec<u32>> {
    const BATCH: usize = 4096;
    let mut gids = Vec::with_capacity(most);
    let mut bytes = Vec::new();
    loop {
        bytes.clear();
        let wanted = BATCH.min(most - gids.len()) as u64 * 4;
        source.take(wanted).read_to_end(&mut bytes).ok()?;
        match bytes.as_chunks() {
            ([], []) => return Some(gids),
            (whole, []) => gids.extend(whole.iter().map(|&gid| u32::from_le_bytes(gid))),
            _ => return None,
        }
    }
}

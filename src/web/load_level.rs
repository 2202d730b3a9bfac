//! Fetches a level.

use super::bake::bake;
use super::load::download;
use crate::level::{Level, LevelError, LevelReader};

/// Fetches a Tiled map and all its files, and [bakes](bake) its bitmaps, so that a world
/// that it is added to shows it. `url` is relative to the page.
pub async fn load_level(url: &str) -> Result<Level, LevelError> {
    let address = url.split(['?', '#']).next().unwrap_or(url);
    let (folder, name) = address.split_at(address.rfind('/').map_or(0, |slash| slash + 1));
    let locate = |path: &str| {
        let steps = path.split('/').map(js_sys::encode_uri_component);
        let encoded = steps.map(String::from).collect::<Vec<_>>().join("/");
        match path {
            _ if path == name => url.to_owned(),
            _ if path.starts_with('/') => encoded,
            _ => format!("{folder}{encoded}"),
        }
    };
    let mut reader = LevelReader::new(name);
    while let paths @ [_, ..] = &reader.needs()[..] {
        let downloads: Vec<_> = paths.iter().map(|path| download(&locate(path))).collect();
        for (path, download) in paths.iter().zip(downloads) {
            reader.supply(path, download.await.as_deref().map_err(String::as_str))?;
        }
    }
    let mut level = reader.finish()?;
    bake(&mut level).await;
    Ok(level)
}

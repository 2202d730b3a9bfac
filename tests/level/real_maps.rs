//! Public maps, which keep their own licences and so live outside the project, in the folder that
//! FOOTLIGHT_MAPS names. Its expected.json has what Tiled itself counts in each.

use std::path::PathBuf;

use footlight::{BodyOptions, Controller, Drive, Level, Shape};
use serde_json::{Value, json};

use crate::support::*;

/// Each map's path and entry.
pub fn entries() -> Vec<(String, Value)> {
    let folder = PathBuf::from(std::env::var_os("FOOTLIGHT_MAPS").expect("FOOTLIGHT_MAPS is set"));
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let entries = expected.as_object().unwrap().iter();
    assert_ne!(entries.len(), 0);
    entries
        .map(|(name, entry)| (folder.join(name).to_str().unwrap().into(), entry.clone()))
        .collect()
}

#[test]
#[ignore = "needs FOOTLIGHT_MAPS"]
fn every_map_gives_what_tiled_counts() {
    for (path, expected) in entries() {
        let level = Level::read(&path, |path| std::fs::read(path));
        if let Some(reason) = expected["refuse"].as_str() {
            assert_eq!(level.unwrap_err().to_string(), format!("{path}: {reason}"));
            continue;
        }
        let level = level.unwrap();
        let mut cells = Vec::new();
        for layer in &level.tile_layers {
            let filled = (0..).zip(&layer.gids).filter(|(_, gid)| **gid != 0);
            cells.extend(filled.map(|(at, gid)| {
                (
                    layer.x + at % layer.width as i32,
                    layer.y + at / layer.width as i32,
                    gid,
                )
            }));
        }
        let (columns, rows) = (
            cells.iter().map(|cell| cell.0),
            cells.iter().map(|cell| cell.1),
        );
        let edges = [
            columns.clone().min(),
            rows.clone().min(),
            columns.max(),
            rows.max(),
        ];
        let mut found = json!({
            "tileWidth": level.tile_width as u32,
            "tileHeight": level.tile_height as u32,
            "tiles": cells.len(),
            "objects": level.objects.len(),
            "flippedTiles": cells.iter().filter(|cell| cell.2 >> 29 != 0).count(),
            "tileBounds": edges.into_iter().collect::<Option<Vec<_>>>(),
        });
        if !expected["features"]
            .as_array()
            .unwrap()
            .contains(&json!("infinite"))
        {
            found["width"] = json!((level.bounds.width() / level.tile_width) as u32);
            found["height"] = json!((level.bounds.height() / level.tile_height) as u32);
        }
        for (key, value) in found.as_object().unwrap() {
            assert_eq!(value, &expected[key], "{key} of {path}");
        }
    }
}

#[test]
#[ignore = "needs FOOTLIGHT_MAPS"]
fn in_every_platformer_a_hero_lands_runs_and_jumps() {
    for (path, _) in entries()
        .iter()
        .filter(|(_, entry)| entry["platformer"] == true)
    {
        let level = Level::read(path, |path| std::fs::read(path)).unwrap();
        let (tile, mut world) = (level.tile_height, world_of(&level));
        world.set_gravity(60.0 * tile).unwrap();
        let controller = Controller::default()
            .run_speed(7.0 * tile)
            .jump_height(3.0 * tile);
        let hero = BodyOptions::new(
            Shape::rect(0.6 * tile, 0.9 * tile).unwrap(),
            level.start.expect(path),
        );
        let hero = world.add(hero.controller(controller)).unwrap();
        for _ in 0..120 {
            world.step();
        }
        assert!(world.body(hero).unwrap().grounded(), "{path}");
        let travel = |axis: usize, run: f64, jump: bool| {
            let mut world = world.clone();
            let before = world.body(hero).unwrap().position()[axis];
            world
                .body_mut(hero)
                .unwrap()
                .drive(Drive {
                    run,
                    jump,
                    drop: false,
                })
                .unwrap();
            let distances = (0..15).map(|_| {
                world.step();
                (world.body(hero).unwrap().position()[axis] - before).abs() / tile
            });
            distances.fold(0.0, f64::max)
        };
        let sideways = |jump| travel(0, 1.0, jump).max(travel(0, -1.0, jump));
        // One map marks its ornaments as solid and starts him between two, so he has to hop out.
        assert!(sideways(false) > 0.25, "running in {path}");
        assert!(sideways(true) > 1.0, "getting away in {path}");
        assert!(travel(1, 0.0, true) > 0.5, "jumping in {path}");
    }
}

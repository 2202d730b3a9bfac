//! `World::set_tile`.

use footlight::draw::{Op, Picture};
use footlight::{BodyOptions, Image, Level, Rect, Shape, World};

use crate::support::*;

/// Tile 2 is one-way, and tile 3 a coin. It has bitmaps, named by their numbers, as if it were baked.
fn level(rows: &str) -> Level {
    let tiles = format!(
        r#"<tile id="1">{}</tile><tile id="2" class="coin"/>"#,
        flag("oneway", true)
    );
    let mut level = read(&map(&tiles, &layer("ground", &flag("solid", true), rows)));
    level.bitmaps = Vec::from_iter((0..4).map(|number| Image::new(number.to_string(), [16.0; 2])));
    level
}

/// The top left of each image, in cells.
fn drawn(world: &World) -> Vec<[f64; 2]> {
    let mut picture = Picture::default();
    let ops = picture
        .world(world, Rect::new(0.0, 0.0, 64.0, 64.0), 1.0)
        .ops()
        .iter();
    let corner = |op: &Op| match op {
        Op::Image(blit) => Some([blit.target.left / 16.0, blit.target.top / 16.0]),
        _ => None,
    };
    ops.filter_map(corner).collect()
}

#[test]
fn changed_tiles_give_the_world_of_a_map_that_had_them() {
    let mut cells = *b"12..............";
    let rows = |cells: &[u8]| String::from_utf8(cells.to_vec()).unwrap();
    let mut world = world_of(&level(&rows(&cells)));
    let mut seed = 1u32;
    for _ in 0..100 {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (cell, gid) = (2 + (seed >> 8) % 14, ((seed >> 20) % 5).saturating_sub(2));
        cells[cell as usize] = b'0' + gid as u8;
        world
            .set_tile("ground", cell as i32 % 4, cell as i32 / 4, gid)
            .unwrap();
        let fresh = world_of(&level(&rows(&cells)));
        assert_eq!((world.hash(), drawn(&world)), (fresh.hash(), drawn(&fresh)));
        assert!(
            world
                .bodies()
                .map(|it| it.bounds())
                .eq(fresh.bodies().map(|it| it.bounds()))
        );
    }
}

#[test]
fn a_sleeper_falls_into_a_hole_and_a_new_tile_stops_a_fall() {
    let mut world = world_of(&level(".... 1111 .... ...."));
    let id = world
        .add(BodyOptions::new(
            Shape::rect(8.0, 8.0).unwrap(),
            [24.0, 16.0],
        ))
        .unwrap();
    let run = |world: &mut World, ticks| {
        (0..ticks).for_each(|_| _ = world.step());
        world.body(id).unwrap().position()[1]
    };
    assert_eq!(run(&mut world, 5), 16.0);
    let before = world.clone();
    world.set_tile("ground", 1, 1, 0).unwrap();
    assert!(run(&mut world, 9) > 32.0);
    world.set_tile("ground", 1, 3, 1).unwrap();
    assert_eq!(run(&mut world, 30), 48.0);
    assert!(is_ground(&before, 24.0, 24.0) && drawn(&before).contains(&[1.0, 1.0]));
}

#[test]
fn a_load_brings_back_tiles_and_the_pictures_of_removed_bodies() {
    let mut world = World::new();
    let ids = world
        .add_level(&level("3... .... .... 11.."), |thing| thing.body().ok())
        .unwrap();
    world.set_tile("ground", 3, 3, 1).unwrap();
    let (bytes, picture) = (world.save(), drawn(&world));
    assert_eq!(picture, [[0.0, 3.0], [1.0, 3.0], [3.0, 3.0], [0.0, 0.0]]);
    world.set_tile("ground", 0, 3, 0).unwrap();
    world.remove(ids[1]).unwrap();

    // A server that has no level passes the picture's changes on.
    let mut server = World::new();
    server.load(&bytes).unwrap();
    assert!(is_ground(&server, 56.0, 56.0));
    world.load(&server.save()).unwrap();
    assert_eq!(drawn(&world), picture);
    world.set_tile("ground", 3, 3, 0).unwrap();
    assert!(!is_ground(&world, 56.0, 56.0));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut world = World::new();
    world
        .add_level(&level("2... .... .... 1111"), |thing| thing.body().ok())
        .unwrap();
    let before = world.save();
    for ((layer, column, row, gid), start) in [
        (
            ("Ground", 0, 0, 0),
            "layer must be the name of a tile layer",
        ),
        (("ground", 4, 0, 0), "column must be within"),
        (("ground", 0, i32::MIN, 0), "row must be within"),
        (
            ("ground", 0, 0, 9),
            "gid must be 0, or a tile that the map has in this layer",
        ),
        (
            ("ground", 0, 3, 2),
            "gid must be a tile of a kind that spawn left",
        ),
    ] {
        assert_holds(
            &world
                .set_tile(layer, column, row, gid)
                .unwrap_err()
                .to_string(),
            &[start],
        );
    }
    assert!(world.save() == before);
}

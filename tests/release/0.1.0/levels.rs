//! Uses every public name that the feature `tiled` had in release 0.1.0.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};

use footlight::{Figure, Kind, Level, LevelError, LevelReader, Properties, Property, Rect, Thing, TileLayer, World};

fn fetch(path: &str) -> Result<&'static [u8], &'static str> {
    match path {
        "maps/map.tmx" => Ok(include_bytes!("map.tmx")),
        "maps/map.tsx" => Ok(include_bytes!("map.tsx")),
        _ => Err("there is no such file"),
    }
}

#[test]
fn the_types_keep_their_traits() {
    fn data<T: Clone + Debug + PartialEq + Send + Sync>() {}
    fn exact<T: Clone + Debug + Eq>() {}
    fn error<T: Clone + Display + Eq + std::error::Error + Send + Sync + 'static>() {}
    data::<Level>();
    data::<Property>();
    data::<Thing>();
    exact::<Figure>();
    exact::<TileLayer>();
    error::<LevelError>();
    let properties: BTreeMap<String, Property> = Properties::new();
    assert!(properties.is_empty());
}

#[test]
fn a_map_is_read() -> Result<(), LevelError> {
    let level = Level::read("maps/map.tmx", fetch)?;
    assert_eq!((level.bounds, level.start), (Rect::new(0.0, 0.0, 64.0, 24.0), Some([8.0, 16.0])));
    assert_eq!((level.tile_width, level.tile_height), (16.0, 8.0));
    let warnings: &Vec<String> = &level.warnings;
    assert!(warnings.iter().any(|warning| warning.contains("missing.png")));

    let [TileLayer { name, x, y, width, height, gids, .. }] = &level.tile_layers[..] else { panic!() };
    assert_eq!((name.as_str(), *x, *y, *width, *height), ("ground", 0_i32, 0_i32, 4_u32, 3_u32));
    assert_eq!(*gids, [0_u32, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1]);

    let of_map = &level.properties;
    assert_eq!((of_map["dark"].as_bool(), &of_map["dark"]), (Some(true), &Property::Bool(true)));
    assert_eq!((of_map["depth"].as_number(), of_map["title"].as_text()), (Some(3.0), Some("Cave")));
    assert_eq!(of_map["title"], Property::Text("Cave".into()));
    assert_eq!(of_map["loot"], Property::List(vec![Property::Number(7.0)]));
    assert_eq!(of_map["wind"], Property::Class([("speed".into(), Property::Number(1.5))].into()));

    let Thing { id, name, class, layer, bounds, points, properties, .. } = &level.objects[0];
    assert_eq!((*id, name.as_str(), class.as_str(), layer.as_str()), (1_u32, "first", "coin", "things"));
    assert_eq!(*bounds, Rect::new(40.0, 4.0, 48.0, 10.0));
    assert!(points.len() == 4 && points.contains(&[48.0, 10.0]));
    assert_eq!(properties["worth"].as_number(), Some(5.0));
    let figures: Vec<Figure> = level.objects.iter().map(|thing| thing.figure.clone()).collect();
    use Figure::*;
    assert_eq!(figures, [Rectangle, Point, Ellipse, Capsule, Polygon, Polyline, Tile, Text("Hello".into())]);
    Ok(())
}

#[test]
fn a_map_is_read_in_steps_and_a_missing_file_is_named() -> Result<(), LevelError> {
    let mut reader = LevelReader::new("maps/map.tmx");
    while let Some(path) = reader.needs().pop() {
        reader.supply(&path, fetch(&path))?;
    }
    assert_eq!(reader.finish()?, Level::read("maps/map.tmx", fetch)?);
    let error = Level::read("other.tmx", fetch).unwrap_err();
    assert_eq!(error.file(), "other.tmx");
    assert!(error.to_string().contains("there is no such file"));
    Ok(())
}

#[test]
fn a_map_becomes_bodies() -> Result<(), Box<dyn std::error::Error>> {
    let level = Level::read("maps/map.tmx", fetch)?;
    let mut world = World::new();
    let added = world.add_level(&level, |thing| match thing.class.as_str() {
        "coin" => Some(thing.body().ok()?.kind(Kind::Dynamic)),
        _ => None,
    })?;
    let [ground, coin] = added[..] else { panic!("{added:?}") };
    assert_eq!(world.body(coin)?.position(), [44.0, 10.0]);
    for _ in 0..30 {
        world.step();
    }
    assert_eq!((world.body(coin)?.ground(), world.body(ground)?.channel()), (Some(ground), "terrain"));
    Ok(())
}

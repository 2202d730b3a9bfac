//! Levels, seen through their draw lists.

use super::*;
use crate::draw::Op;
use crate::{BodyOptions, Shape, World};

fn read(attributes: &str, layers: &str) -> Level {
    let map = format!(
        r#"<map tilewidth="10" tileheight="10" {attributes}>
        <tileset firstgid="1" tilewidth="10" tileheight="10" columns="9"><image source="a.png"/>
            <tile id="2"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="400"/></animation></tile></tileset>
        <tileset firstgid="9" tilewidth="30" tileheight="30"><image source="a.png"/></tileset>{layers}</map>"#
    );
    let mut level = Level::read("map", |path| {
        Ok::<_, &str>(if path == "map" { &map } else { "" })
    })
    .unwrap();
    let bitmap = |number: u8| Image::new(number.to_string(), [10.0; 2]);
    level.bitmaps = (0..9).map(bitmap).collect();
    level
}

fn tiles(attributes: &str, csv: &str) -> String {
    format!("<layer {attributes}><data encoding='csv'>{csv}</data></layer>")
}

fn blits(picture: &Picture) -> Vec<Blit> {
    let blit = |op: &Op| match op {
        Op::Image(blit) => blit.clone(),
        _ => panic!("a level is only images"),
    };
    picture.ops().iter().map(blit).collect()
}

fn draw(level: &Level, side: Side, area: Rect, tick: u64) -> Vec<Blit> {
    blits(Picture::default().level(level, side, area, tick))
}

fn corners(level: &Level, area: Rect) -> Vec<[f64; 2]> {
    let images = draw(level, Side::Behind, area, 0);
    images
        .iter()
        .map(|image| [image.target.left, image.target.top])
        .collect()
}

const VIEW: Rect = Rect::new(0.0, 0.0, 40.0, 40.0);

#[test]
fn only_what_is_in_view_is_drawn() {
    let objects = "<objectgroup><object gid='1' x='1000' y='1000'/><object gid='1' x='490' y='510'/></objectgroup>";
    let level = read(
        "width='200' height='200'",
        &(tiles("", &"1,".repeat(40_000)) + objects),
    );
    let seen = corners(&level, Rect::new(495.0, 500.0, 510.0, 505.0));
    assert_eq!(seen, [[490.0, 500.0], [500.0, 500.0], [490.0, 500.0]]);
}

#[test]
fn an_oversized_tile_is_drawn_while_its_cell_is_out_of_view() {
    let level = read("width='1' height='3'", &tiles("", "0,0,9"));
    assert_eq!(
        corners(&level, Rect::new(25.0, 0.0, 50.0, 5.0)),
        [[0.0, 0.0]]
    );
}

#[test]
fn tiles_follow_the_render_order_and_objects_their_y() {
    let objects =
        "<objectgroup><object gid='1' x='1' y='30'/><object gid='1' x='2' y='20'/></objectgroup>";
    let level = read(
        "width='2' height='2' renderorder='left-up'",
        &(tiles("", "1,1,1,0") + objects),
    );
    assert_eq!(
        corners(&level, VIEW),
        [
            [0.0, 10.0],
            [10.0, 0.0],
            [0.0, 0.0],
            [2.0, 10.0],
            [1.0, 20.0]
        ]
    );
}

#[test]
fn parallax_and_opacity_multiply_through_groups() {
    let layers = format!(
        "<group parallaxx='0.5' opacity='0.5'>{}</group>{}",
        tiles("parallaxx='0.5' opacity='0.5'", "1"),
        tiles("visible='0'", "1")
    );
    let level = read("width='1' height='1' parallaxoriginx='20'", &layers);
    assert_eq!(corners(&level, VIEW), [[0.0, 0.0]]);
    assert_eq!(corners(&level, shifted(VIEW, [16.0, 5.0])), [[12.0, 0.0]]);
    assert_eq!(draw(&level, Side::Behind, VIEW, 0)[0].opacity, 0.25);
}

#[test]
fn an_image_layer_repeats_from_its_offset() {
    let layer = |attributes: &str| {
        format!(
            "<imagelayer {attributes}><image source='a.png' width='200' height='20'/></imagelayer>"
        )
    };
    let level = read(
        "width='1' height='1'",
        &(layer("repeatx='1' offsetx='10'") + &layer("y='7'") + &layer("y='9' offsety='9'")),
    );
    assert_eq!(
        corners(&level, VIEW),
        [[-190.0, 0.0], [10.0, 0.0], [0.0, 7.0], [0.0, 9.0]]
    );
}

#[test]
fn each_frame_of_an_animation_has_its_own_length() {
    let level = read("width='1' height='1'", &tiles("", "3"));
    let picture = |tick| draw(&level, Side::Behind, VIEW, tick)[0].image.clone();
    assert_eq!(
        [0, 5, 6, 29, 30].map(picture),
        [0, 0, 1, 1, 0].map(|index| level.bitmaps[index].clone())
    );
}

#[test]
fn the_foreground_and_all_above_it_go_over_the_bodies() {
    let level = read(
        "width='1' height='1'",
        &["name='ground'", "name='Foreground'", "name='mist'"]
            .map(|name| tiles(name, "1"))
            .concat(),
    );
    assert_eq!(
        [Side::Behind, Side::InFront].map(|side| draw(&level, side, VIEW, 0).len()),
        [1, 2]
    );
}

#[test]
fn a_world_draws_its_level_around_the_body_that_took_a_thing_over() {
    let object = "<objectgroup><object gid='2' x='20' y='30'/></objectgroup>";
    let layers = tiles("name='ground'", "1") + object + &tiles("name='Foreground'", "1");
    let (level, mut world) = (read("width='1' height='1'", &layers), World::new());
    let body = BodyOptions::new(Shape::circle(1.0).unwrap(), [35.0, 20.0]).flip_x(true);
    world.add_level(&level, |_| Some(body.clone())).unwrap();
    let seen = blits(Picture::default().world(&world, VIEW, 1.0));
    let seen = seen.iter().map(|blit| (blit.target.left, blit.flip_x));
    assert_eq!(
        seen.collect::<Vec<_>>(),
        [(0.0, false), (30.0, true), (0.0, false)]
    );
}

#[test]
fn an_erased_thing_is_not_drawn() {
    let objects =
        "<objectgroup><object gid='1' x='1' y='10'/><object gid='1' x='2' y='20'/></objectgroup>";
    let mut level = read("width='1' height='1'", objects);
    level.erase(&level.objects[0].clone());
    assert_eq!(corners(&level, VIEW), [[2.0, 10.0]]);
}

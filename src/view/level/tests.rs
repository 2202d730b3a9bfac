//! Levels, seen through their draw lists.

use super::*;
use crate::Level;
use crate::view::Command;

fn read(attributes: &str, layers: &str) -> Level {
    let map = format!(
        r#"<map tilewidth="10" tileheight="10" {attributes}>
        <tileset firstgid="1" tilewidth="10" tileheight="10" columns="9"><image source="a.png"/>
            <tile id="2"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="400"/></animation></tile></tileset>
        <tileset firstgid="9" tilewidth="30" tileheight="30"><image source="a.png"/></tileset>{layers}</map>"#
    );
    Level::read("map", |path| {
        Ok::<_, &str>(if path == "map" { &map } else { "" })
    })
    .unwrap()
}

fn tiles(attributes: &str, csv: &str) -> String {
    format!("<layer {attributes}><data encoding='csv'>{csv}</data></layer>")
}

fn draw(plan: &Plan, side: Side, area: Rect, tick: u64) -> Vec<Image> {
    let pictures = (0..9_usize).map(|number| (Asset::new(number), Rect::default()));
    let scenery = LevelScenery::new(plan.clone(), Rc::new(pictures.collect()));
    let (sight, mut list) = (
        Sight {
            area,
            tick,
            alpha: 1.0,
            debug: false,
        },
        DrawList::default(),
    );
    scenery.draw(side, &sight, &mut list);
    let image = |command: &Command| match command {
        Command::Image(image) => image.clone(),
        _ => panic!("a level is only images"),
    };
    list.commands().iter().map(image).collect()
}

fn corners(level: &Level, area: Rect) -> Vec<[f64; 2]> {
    let images = draw(&level.plan, Side::Behind, area, 0);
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
    assert_eq!(draw(&level.plan, Side::Behind, VIEW, 0)[0].opacity, 0.25);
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
    let picture = |tick| {
        *draw(&level.plan, Side::Behind, VIEW, tick)[0]
            .asset
            .get::<usize>()
            .unwrap()
    };
    assert_eq!([0, 5, 6, 29, 30].map(picture), [0, 0, 1, 1, 0]);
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
        [Side::Behind, Side::InFront].map(|side| draw(&level.plan, side, VIEW, 0).len()),
        [1, 2]
    );
}

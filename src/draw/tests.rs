//! Worlds and paths, seen through their pictures.

use super::clock::Clock;
use super::debug::{ACTIVE, IDLE};
use super::*;
use crate::{BodyId, BodyOptions, Color, Image, Kind, Paint, Rect, Response, Shape, Sprite, World};

const VIEW: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
const RED: Color = Color::rgb(0xff0000);
/// Stands for any image among [`paints`].
const SHEET: Color = Color([0; 4]);

fn draw(world: &World, alpha: f64) -> Vec<Op> {
    Picture::default().world(world, VIEW, alpha).ops().to_vec()
}

fn outlines(world: &World) -> Vec<Op> {
    Picture::default().outlines(world, VIEW, 1.0).ops().to_vec()
}

/// The colours used, in order.
fn paints(ops: &[Op]) -> Vec<Color> {
    let paint = |op: &Op| match *op {
        Op::FillBox(_, Paint::Color(color)) | Op::Fill(Paint::Color(color)) => Some(color),
        Op::Hairline(color) => Some(color),
        Op::Image(_) => Some(SHEET),
        _ => None,
    };
    ops.iter().filter_map(paint).collect()
}

fn only_image(world: &World) -> Blit {
    match &draw(world, 1.0)[..] {
        [Op::Image(blit)] => blit.clone(),
        other => panic!("{other:?} in place of one image"),
    }
}

fn square(side: f64, at: [f64; 2]) -> BodyOptions {
    BodyOptions::new(Shape::rect(side, side).unwrap(), at).kind(Kind::Kinematic)
}

/// 10×20 and then 30×40, for six ticks each.
fn growing_sprite() -> Sprite {
    let frames = [
        Rect::new(0.0, 0.0, 10.0, 20.0),
        Rect::new(10.0, 0.0, 40.0, 40.0),
    ];
    Sprite::new(Image::new("sheet", [40.0; 2]), &frames, 10.0).unwrap()
}

fn world_of(options: BodyOptions) -> (World, BodyId) {
    let mut world = World::new();
    let id = world.add(options).unwrap();
    (world, id)
}

fn sprite_world() -> (World, BodyId) {
    world_of(square(1.0, [100.0, 100.0]).sprite(growing_sprite()))
}

fn fitted_world() -> (World, BodyId) {
    world_of(BodyOptions::fitted(growing_sprite(), [100.0, 100.0]).kind(Kind::Static))
}

fn run(world: &mut World, ticks: u32) {
    for _ in 0..ticks {
        world.step();
    }
}

/// A 3×3 mask without its middle pixel, from 10,10 to 13,13.
fn ring() -> BodyOptions {
    let shape = Shape::mask(3, 3, &[1, 1, 1, 1, 0, 1, 1, 1, 1]).unwrap();
    BodyOptions::new(shape, [11.5, 13.0]).kind(Kind::Static)
}

#[test]
fn what_is_drawn_last_is_what_gets_picked() {
    let bodies = [
        (150.0, 0.0),
        (120.0, 0.0),
        (130.0, 0.0),
        (130.0, 0.0),
        (110.0, 1.0),
        (160.0, -1.0),
    ];
    for first in 0..bodies.len() {
        let mut world = World::new();
        for (id, &(bottom, layer)) in (0..6).zip(bodies.iter().cycle().skip(first)) {
            let body = square(100.0, [100.0, bottom]).layer(layer);
            world.add(body.color(Color::rgb(id))).unwrap();
        }
        for _ in bodies {
            let picked = world.pick([100.0, 100.0]).unwrap().unwrap();
            assert_eq!(
                paints(&draw(&world, 1.0)).last(),
                Some(&Color::rgb(picked.0))
            );
            world.remove(picked).unwrap();
        }
        assert!(draw(&world, 1.0).is_empty());
    }
}

#[test]
fn motion_is_interpolated_and_a_teleport_is_not() {
    let (mut world, id) = world_of(
        square(10.0, [100.0, 100.0])
            .velocity([480.0, 0.0])
            .color(RED),
    );
    let left = |world: &World, alpha| match draw(world, alpha)[..] {
        [Op::FillBox(rect, _)] => rect.left,
        _ => panic!("not one box"),
    };
    world.step();
    assert_eq!(
        [0.0, 0.25, 1.0].map(|alpha| left(&world, alpha)),
        [95.0, 97.0, 103.0]
    );
    let mut body = world.body_mut(id).unwrap();
    body.set_position([305.0, 100.0]).unwrap();
    assert_eq!(left(&world, 0.25), 300.0);
}

#[test]
fn only_what_is_in_view_as_drawn_is_listed() {
    let mut world = World::new();
    for body in [
        square(10.0, [-6.0, 100.0]).color(Color::rgb(1)),
        square(10.0, [630.0, 100.0])
            .velocity([6000.0, 0.0])
            .color(RED),
        square(1.0, [100.0, 490.0]).sprite(growing_sprite()),
        square(10.0, [300.0, 300.0]),
    ] {
        world.add(body).unwrap();
    }
    world.step();
    assert_eq!(paints(&draw(&world, 0.0)), [RED, SHEET]);
    assert_eq!(paints(&draw(&world, 1.0)), [SHEET]);
}

#[test]
fn frames_advance_with_ticks_and_stand_on_the_feet() {
    let (mut world, id) = sprite_world();
    let small = Rect::new(95.0, 80.0, 105.0, 100.0);
    let large = Rect::new(85.0, 60.0, 115.0, 100.0);
    for tick in 0..24 {
        let expected = if tick % 12 < 6 { small } else { large };
        assert_eq!(only_image(&world).target, expected, "tick {tick}");
        world.step();
    }
    assert_eq!(world.body(id).unwrap().shape().size(), [1.0, 1.0]);
    world.body_mut(id).unwrap().set_flip_x(true);
    assert!(only_image(&world).flip_x);
}

#[test]
fn only_another_sprite_restarts_the_frames() {
    let (mut world, id) = sprite_world();
    run(&mut world, 7);
    let same = world.body(id).unwrap().sprite().cloned();
    world.body_mut(id).unwrap().set_sprite(same.as_ref());
    assert_eq!(only_image(&world).source.left, 10.0);
    let mut body = world.body_mut(id).unwrap();
    body.set_sprite(Some(&growing_sprite()));
    assert_eq!(only_image(&world).source.left, 0.0);
}

#[test]
fn a_fitted_collider_is_the_drawn_frame_until_it_is_given_a_shape() {
    let (mut world, id) = fitted_world();
    let still = Sprite::still(Image::new("still", [8.0, 6.0])).unwrap();
    for sprite in [None, Some(still), Some(growing_sprite())] {
        if sprite.is_some() {
            world.body_mut(id).unwrap().set_sprite(sprite.as_ref());
        }
        for _ in 0..14 {
            assert_eq!(world.body(id).unwrap().bounds(), only_image(&world).target);
            world.step();
        }
    }
    let mut body = world.body_mut(id).unwrap();
    body.set_shape(Shape::circle(2.0).unwrap()).unwrap();
    run(&mut world, 7);
    assert_eq!(world.body(id).unwrap().shape().size(), [4.0, 4.0]);
}

#[test]
fn the_hash_tells_when_a_collider_will_change_and_ignores_mere_looks() {
    let hash_after_restart = |(mut world, id): (World, BodyId), restart: bool| {
        run(&mut world, 2);
        if restart {
            let mut body = world.body_mut(id).unwrap();
            body.set_sprite(Some(&growing_sprite()));
            body.set_color(RED);
        }
        world.hash()
    };
    let hashes = |make: fn() -> _| [false, true].map(|restart| hash_after_restart(make(), restart));
    let ([a, b], [c, d]) = (hashes(fitted_world), hashes(sprite_world));
    assert_ne!(a, b);
    assert_eq!(c, d);
}

#[test]
fn a_clone_keeps_its_own_looks_and_may_go_to_another_thread() {
    let (mut world, id) = sprite_world();
    let snapshot = world.clone();
    world.body_mut(id).unwrap().set_color(RED);
    assert_eq!(paints(&draw(&world, 1.0)), [RED, SHEET]);
    fn shared<T: Send + Sync + std::panic::RefUnwindSafe>(value: &T) -> &T {
        value
    }
    assert_eq!(paints(&draw(shared(&snapshot), 1.0)), [SHEET]);
}

#[test]
fn a_removed_body_lets_go_of_its_look_at_once() {
    let style = std::sync::Arc::new("gold".into());
    let paint = Paint::Style(std::sync::Arc::clone(&style));
    let (mut world, id) = world_of(square(1.0, [0.0, 0.0]).color(paint));
    assert_eq!(std::sync::Arc::strong_count(&style), 2);
    world.remove(id).unwrap();
    assert_eq!(std::sync::Arc::strong_count(&style), 1);
}

#[test]
fn a_sprite_is_clipped_to_its_mask() {
    let ops = draw(&world_of(ring().sprite(growing_sprite())).0, 1.0);
    let [
        Op::Begin,
        path @ ..,
        Op::Save,
        Op::Clip,
        Op::Image(_),
        Op::Restore,
    ] = &ops[..]
    else {
        panic!("the image is not clipped");
    };
    let area = |op: &Op| match op {
        Op::Box(rect) => rect.width() * rect.height(),
        _ => f64::NAN,
    };
    assert_eq!(path.iter().map(area).sum::<f64>(), 8.0);
}

#[test]
fn outlines_are_red_for_a_contact_or_a_hover() {
    let mut world = World::new();
    let profiles: [(_, &[_]); 1] = [("default", &[("*", Response::Overlap)])];
    world.declare_channels(&profiles).unwrap();
    for (x, vx) in [(100.0, 0.0), (130.0, -600.0), (1000.0, 0.0)] {
        let body = square(10.0, [x, 100.0]).velocity([vx, 0.0]);
        world.add(body).unwrap();
    }
    assert!(draw(&world, 1.0).is_empty());
    assert_eq!(paints(&outlines(&world)), [IDLE, IDLE]);
    world.set_pointer(Some([100.0, 95.0])).unwrap();
    world.step();
    assert_eq!(paints(&outlines(&world)), [IDLE, ACTIVE]);
    world.set_pointer(None).unwrap();
    world.step();
    assert_eq!(paints(&outlines(&world)), [ACTIVE, ACTIVE]);
}

#[test]
fn a_masks_outline_is_its_edges_alone() {
    let line = |ops: &[Op]| match *ops {
        [Op::Move(from), Op::Line(to)] => (from, from.distance(to)),
        _ => panic!("not a line"),
    };
    let ops = outlines(&world_of(ring()).0);
    let (starts, lengths): (Vec<_>, Vec<_>) = ops[1..].chunks_exact(2).map(line).unzip();
    assert_eq!(lengths, [3.0, 1.0, 1.0, 3.0].repeat(2));
    assert_eq!(starts[..2], [DVec2::splat(10.0), DVec2::splat(11.0)]);
}

#[test]
fn a_sprite_needs_frames_with_area() {
    let refused = |frames: &[Rect], fps| {
        let error = Sprite::new(Image::new("", [1.0; 2]), frames, fps).unwrap_err();
        error.argument().to_owned()
    };
    assert_eq!(refused(&[], 1.0), "sprite.frames");
    assert_eq!(refused(&[Rect::default()], 1.0), "sprite.frames");
    assert_eq!(refused(&[VIEW], f64::NAN), "sprite.fps");
}

#[test]
fn paths_are_svgs_with_circles_between() {
    let mut expected = Picture::default();
    expected.line(-1.25, 2.0, 30.0, -0.5);
    expected.curve_to(1.0, 2.0, 3.0, 4.0).close();
    expected.circle(1.0, 2.0, 3.0).circle(4.0, 5.0, 6.0);
    expected.circle(7.0, 8.0, 9.0).line(1.0, 1.0, 11.0, 1.0);
    expected.push(Op::Cubic([
        dvec2(12.0, 1.0),
        dvec2(12.0, 2.0),
        dvec2(11.0, 2.0),
    ]));
    let data = "M-1.25 2 30-.5 Q1,2 3,4 Z O1 2 3 4 5 6 O7 8 9\nm1 1 h1e1 c1 0 1 1 0 1 ";
    assert_eq!(*Picture::default().path(data), expected);
}

#[test]
fn a_mistake_in_a_path_is_listed() {
    for data in [
        "M1",
        "L1 2",
        "M0 0 X",
        "O1 2",
        "O1 2 3 L4 5",
        "O1 2 3 M",
        "안",
    ] {
        let mut picture = Picture::default();
        let last = picture.path(data).ops().last();
        assert!(
            matches!(last, Some(Op::Mistake(it)) if it.ends_with(data)),
            "{data}"
        );
    }
}

#[test]
fn a_path_can_be_stroked_after_it_has_clipped() {
    let mut picture = Picture::default();
    picture.circle(0.0, 0.0, 5.0).clip(|_| {}).stroke(RED, 2.0);
    let stroke = Op::Stroke(RED.into(), 2.0);
    assert_eq!(
        picture.ops()[3..],
        [Op::Save, Op::Clip, Op::Restore, stroke]
    );
}

#[test]
fn a_jump_has_one_apex_at_every_display_rate() {
    for rate in [30, 60, 144, 240] {
        let (mut world, mut clock) = (World::new(), Clock::new());
        world.set_gravity(1000.0).unwrap();
        let id = world
            .add(
                square(16.0, [0.0, 0.0])
                    .kind(Kind::Dynamic)
                    .velocity([0.0, -500.0]),
            )
            .unwrap();
        let mut apex = 0.0_f64;
        for frame in 0..=rate {
            for _ in 0..clock
                .advance(f64::from(frame) * 1000.0 / f64::from(rate))
                .ticks
            {
                world.step();
                apex = apex.max(-world.body(id).unwrap().position()[1]);
            }
        }
        assert!((apex - 125.0).abs() < 0.01, "{apex} at {rate} Hz");
        assert_eq!(world.tick(), 61, "a second, and the first frame's tick");
    }
}

//! Picking by what is drawn, the end of an animation, and filters.

use footlight::draw::{DVec2, Op, Picture};
use footlight::{BodyId, BodyOptions, Event, Filter, Image, Kind, Look, Pick, Rect, Shape, Sprite};
use glam::DAffine2;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::options::striped_sprite;
use crate::random::config;
use crate::support::*;

/// Plays a picture of striped sprites at one point, and gives the feet of the last that covers it.
fn drawn_at(ops: &[Op], point: DVec2) -> Option<DVec2> {
    let (mut transform, mut saved, mut front) = (DAffine2::IDENTITY, Vec::new(), None);
    for op in ops {
        match op {
            Op::Save => saved.push(transform),
            Op::Restore => transform = saved.pop().unwrap(),
            Op::Transform(change) => transform *= *change,
            Op::View(camera) => transform *= DAffine2::from_translation(-camera.position),
            Op::Image(blit) => {
                let (target, at) = (blit.target, transform.inverse().transform_point2(point));
                let across = if blit.flip_x {
                    target.right - at.x
                } else {
                    at.x - target.left
                };
                let down = at.y - target.top;
                let is_within = (0.0..target.width()).contains(&across)
                    && (0.0..target.height()).contains(&down);
                if is_within && ((blit.source.left + across) as i32 + down as i32) % 12 < 7 {
                    front = Some(target.feet().into());
                }
            }
            _ => {}
        }
    }
    front
}

fn look() -> impl Strategy<Value = Look> {
    let scale = || prop_oneof![Just(1.0), -3.0..3.0];
    let (angle, shift) = (prop_oneof![Just(0.0), -7.0..7.0], || -40.0..40.0);
    let look = ([scale(), scale()], angle, [shift(), shift()]);
    let look =
        look.prop_map(|(scale, angle, by)| Look::default().scale(scale).angle(angle).offset(by));
    prop_oneof![2 => Just(Look::default()), 6 => look, 1 => Just(Look::default().alpha(0.0))]
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_pick_is_the_sprite_whose_pixel_is_drawn_in_front(
        things in vec(([-40..40i32, -20..60i32], look(), any::<bool>(), 0..2u8), 1..8),
        ticks in 0..30usize,
        points in vec([-20_000..20_000i32, -20_000..20_000], 100),
    ) {
        let mut scene = Scene::weightless();
        for (at, look, flip, layer) in things {
            let feet = ball(2.0, at.map(f64::from)).kind(Kind::Static).layer(layer.into());
            scene.add(feet.sprite(striped_sprite()).pick(Pick::Sprite).look(look).flip_x(flip));
        }
        scene.run(ticks);
        let mut picture = Picture::default();
        picture.world(&scene.world, Rect::new(-90.0, -90.0, 90.0, 90.0), 1.0);
        // On the lattice, and never on the edge of an unturned pixel.
        for point in points.into_iter().map(|point| point.map(|it| f64::from(it | 1) / 256.0)) {
            let picked = scene.world.pick(point).unwrap().map(|id| scene.at(id).into());
            prop_assert_eq!(picked, drawn_at(picture.ops(), point.into()), "at {:?}", point);
        }
    }
}

#[test]
fn unknown_pixels_are_the_frames_box_and_a_shape_is_itself() {
    let mut scene = Scene::weightless();
    let sprite = Sprite::still(Image::new("unread", [40.0, 60.0])).unwrap();
    let boxed = scene.add(ball(2.0, [0.0; 2]).sprite(sprite).pick(Pick::Sprite));
    let round = scene.add(ball(2.0, [200.0, 0.0]).pick(Pick::Shape(Shape::circle(30.0).unwrap())));
    let points = [
        [-19.0, -59.0],
        [-21.0, -59.0],
        [200.0, -59.0],
        [229.0, -59.0],
    ];
    let picks = points.map(|point| scene.world.pick(point).unwrap());
    assert_eq!(picks, [Some(boxed), None, Some(round), None]);
    assert_eq!(
        scene.world.query(Rect::new(-19.0, -59.0, -9.0, -9.0), None),
        Ok(vec![])
    );
}

#[test]
fn a_sprite_that_does_not_loop_ends_once_on_its_last_frame() {
    let mut scene = Scene::weightless();
    let body = scene.add(BodyOptions::fitted(
        striped_sprite().looping(false),
        [0.0; 2],
    ));
    assert_eq!(scene.run(29), []);
    assert_eq!(scene.run(1), [Event::AnimationEnd { body }]);
    assert_eq!((scene.run(99), scene.body(body).frame()), (vec![], 1));
}

#[test]
fn a_flipped_mask_is_drawn_and_picked_whole() {
    let mut scene = Scene::weightless();
    let sprite = Sprite::still(Image::new("flag", [20.0, 10.0])).unwrap();
    let id = scene.add(
        mask(20, 10, |x, _| x < 5.0)
            .sprite(sprite)
            .pick(Pick::Sprite)
            .flip_x(true),
    );
    let picks = [2.0, 18.0].map(|x| scene.world.pick([x, 5.0]).unwrap());
    assert_eq!(picks, [None, Some(id)]);
    let mut picture = Picture::default();
    picture.world(&scene.world, Rect::new(15.0, 0.0, 20.0, 10.0), 1.0);
    let [
        Op::Save,
        Op::Transform(mirror),
        _,
        Op::Box(clip),
        ..,
        Op::Image(blit),
        _,
        _,
    ] = picture.ops()
    else {
        panic!("{:?}", picture.ops());
    };
    assert_eq!(mirror.transform_point2(DVec2::ZERO), DVec2::new(20.0, 0.0));
    assert_eq!(
        (*clip, blit.flip_x),
        (Rect::new(0.0, 0.0, 5.0, 10.0), false)
    );
}

#[test]
fn a_filter_counts_only_its_channels_and_skips_its_body() {
    let mut scene = Scene::weightless();
    for (x, channel) in [(0.0, "default"), (20.0, "trigger"), (40.0, "terrain")] {
        scene.add(block(10.0, 10.0, [x, 5.0]).channel(channel));
    }
    let all = Filter::default();
    for (filter, ids) in [
        (all, &[0, 1, 2][..]),
        (all.except(BodyId(0)), &[1, 2]),
        (all.only(&["terrain", "default"]).except(BodyId(0)), &[2]),
        (all.only(&["terrain", "trigger"]).channel("pointer"), &[1]),
        (all.only(&[]), &[]),
    ] {
        let found = scene
            .world
            .query_filtered(Rect::new(0.0, 0.0, 99.0, 0.0), filter);
        assert!(found.unwrap().iter().map(|id| &id.0).eq(ids));
        let hit = scene
            .world
            .raycast_filtered([0.0; 2], [99.0, 0.0], filter)
            .unwrap();
        assert_eq!(hit.map(|hit| hit.body.0), ids.first().copied());
    }
}

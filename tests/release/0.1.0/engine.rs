//! Uses every public name of the crate's release 0.1.0, but for the feature `tiled`.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use footlight::Response::{Block, Ignore, Overlap};
use footlight::{
    Body, BodyId, BodyMut, BodyOptions, Contact, Controller, Depth, Drive, Error, Event, Kind, Mask,
    Outline, RayHit, Rect, Response, Shape, TICKS_PER_SECOND, World,
};

type Outcome = Result<(), Error>;

#[track_caller]
fn near(found: [f64; 2], wanted: [f64; 2]) {
    let close = (0..2).all(|axis| (found[axis] - wanted[axis]).abs() < 0.5);
    assert!(close, "{found:?} is not {wanted:?}");
}

/// A world with a floor whose top is at y = 400.
fn with_floor() -> Result<(World, BodyId), Error> {
    let mut world = World::new();
    let floor = BodyOptions::new(Shape::rect(2000.0, 80.0)?, [0.0, 480.0]);
    let floor = world.add(floor.kind(Kind::Static).channel("terrain"))?;
    Ok((world, floor))
}

fn square(at: [f64; 2]) -> Result<BodyOptions, Error> {
    Ok(BodyOptions::new(Shape::rect(20.0, 20.0)?, at))
}

fn run(world: &mut World, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| world.step().to_vec()).collect()
}

#[test]
fn the_types_keep_their_traits() {
    fn copied<T: Copy + Debug>() {}
    fn cloned<T: Clone + Debug + Send + Sync + 'static>() {}
    fn value<T: Copy + Debug + PartialEq>() {}
    fn key<T: Copy + Debug + Eq + Hash>() {}
    fn ordered<T: Copy + Debug + Ord + Hash>() {}
    fn error<T: Clone + Display + Eq + std::error::Error + Send + Sync + 'static>() {}
    copied::<Body<'static>>();
    cloned::<BodyOptions>();
    cloned::<Mask>();
    cloned::<Shape>();
    cloned::<World>();
    value::<Contact>();
    value::<Controller>();
    value::<Drive>();
    value::<Event>();
    value::<Outline<'static>>();
    value::<RayHit>();
    value::<Rect>();
    key::<Kind>();
    ordered::<BodyId>();
    ordered::<Depth>();
    ordered::<Response>();
    error::<Error>();

    // These can be matched with no wildcard, and built with no `..`.
    let rank = |response| match response { Ignore => 0, Overlap => 1, Block => 2 };
    assert!(Ignore < Overlap && Overlap < Block && rank(Block) == 2);
    let falls = |kind| match kind { Kind::Dynamic => true, Kind::Kinematic | Kind::Static => false };
    assert!(falls(Kind::default()));
    assert_eq!(Drive::default(), Drive { run: 0.0, jump: false, drop: false });
    assert_eq!(Rect::default(), Rect { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 });
    const AREA: Rect = Rect::new(1.0, 2.0, 5.0, 8.0);
    assert_eq!((AREA.width(), AREA.height(), AREA.feet()), (4.0, 6.0, [3.0, 8.0]));
    assert_eq!(TICKS_PER_SECOND, 60_u32);
}

#[test]
fn a_box_falls_lands_and_is_removed() -> Outcome {
    let (mut world, floor) = with_floor()?;
    assert_eq!((World::default().gravity(), world.tick()), (1800.0, 0_u64));
    let id = world.add(square([0.0, 300.0])?.layer(2.0).gravity_scale(0.5))?;
    assert_eq!((floor, id.0), (BodyId(0), 1_u32));
    let stepped = world.step().to_vec();
    assert_eq!(world.events(), stepped);
    let body: Body<'_> = world.body(id)?;
    assert_eq!(body.previous_position(), [0.0, 300.0]);
    assert!(body.position()[1] > 300.0 && !body.grounded());
    near(body.velocity(), [0.0, 15.0]);

    let events = run(&mut world, 59);
    let [Event::CollisionStart { body, other, point, normal }] = events[..] else { panic!("{events:?}") };
    assert_eq!((body, other), (floor, id));
    near(normal, [0.0, 1.0]);
    near([0.0, point[1]], [0.0, 400.0]);

    let body = world.body(id)?;
    near(body.position(), [0.0, 400.0]);
    near(body.bounds().feet(), body.position());
    assert_eq!((body.id(), body.kind(), body.channel()), (id, Kind::Dynamic, "default"));
    assert_eq!((body.layer(), body.gravity_scale(), body.one_way()), (2.0, 0.5, false));
    assert_eq!((body.ground(), body.grounded(), body.shape().size()), (Some(floor), true, [20.0, 20.0]));
    assert!(body.depth() > world.body(floor)?.depth());
    let contacts: Vec<Contact> = body.contacts();
    let [Contact { other, normal, inside, .. }] = contacts[..] else { panic!("{contacts:?}") };
    assert_eq!((other, inside), (floor, false));
    near(normal, [0.0, -1.0]);
    assert_eq!(world.bodies().map(Body::id).collect::<Vec<_>>(), [floor, id]);

    world.remove(id)?;
    assert_eq!(world.step(), [Event::CollisionEnd { body: floor, other: id }]);
    assert!(world.body(id).is_err() && world.tick() == 61);
    Ok(())
}

#[test]
fn a_body_can_be_changed_and_a_bad_value_is_named() -> Outcome {
    let mut world = World::new();
    world.set_gravity(0.0)?;
    let id = world.add(square([0.0, 0.0])?.velocity([6.0, 0.0]))?;
    near(world.body(id)?.velocity(), [6.0, 0.0]);
    let mut body: BodyMut<'_> = world.body_mut(id)?;
    body.set_position((10.0, 20.0))?;
    body.set_kind(Kind::Kinematic)?;
    body.set_velocity([60.0, -60.0])?;
    body.set_channel("terrain")?;
    body.set_gravity_scale(2.0)?;
    body.set_layer(-1.0)?;
    body.set_shape(Shape::circle(4.0)?)?;
    let error: Error = body.set_gravity_scale(f64::NAN).unwrap_err();
    assert!(error.argument().contains("gravity") && error.to_string().contains(error.argument()));
    run(&mut world, 10);
    let body = world.body(id)?;
    near(body.position(), [20.0, 10.0]);
    assert_eq!((body.kind(), body.channel(), body.shape().size()), (Kind::Kinematic, "terrain", [8.0, 8.0]));
    assert_eq!((body.gravity_scale(), body.layer(), world.gravity()), (2.0, -1.0, 0.0));
    Ok(())
}

#[test]
fn a_hero_jumps_onto_a_ledge_drops_through_it_and_pushes_a_crate() -> Outcome {
    let (mut world, floor) = with_floor()?;
    let ledge = BodyOptions::new(Shape::rect(60.0, 4.0)?, [0.0, 354.0]);
    let ledge = world.add(ledge.kind(Kind::Static).one_way(true))?;
    let cargo = world.add(square([60.0, 400.0])?.pushable(true))?;
    let controller = Controller::default().run_speed(120.0).jump_height(80.0);
    let controller = controller.coyote_time(0.1).jump_buffer(0.1).step_height(2.0);
    let hero = world.add(square([0.0, 400.0])?.controller(controller))?;
    let mut hold = |run: f64, jump: bool, drop: bool, ticks: u32| {
        world.body_mut(hero)?.drive(Drive { run, jump, drop })?;
        self::run(&mut world, ticks);
        Ok::<_, Error>(world.body(hero)?.ground())
    };
    assert_eq!(hold(0.0, false, false, 5)?, Some(floor));
    assert_eq!(hold(0.0, true, false, 60)?, Some(ledge));
    assert_eq!(hold(0.0, false, true, 60)?, Some(floor));
    hold(1.0, false, false, 90)?;
    assert!(world.body(cargo)?.position()[0] > 80.0);
    Ok(())
}

#[test]
fn a_ball_bounces_and_a_press_crushes() -> Outcome {
    let (mut world, _) = with_floor()?;
    let ball = world.add(BodyOptions::new(Shape::circle(8.0)?, [300.0, 300.0]).bounce(0.8))?;
    let caught = world.add(square([0.0, 400.0])?)?;
    let press = BodyOptions::new(Shape::rect(300.0, 40.0)?, [0.0, 370.0]);
    let press = world.add(press.kind(Kind::Kinematic).velocity([0.0, 60.0]))?;
    let events = run(&mut world, 25);
    assert!(world.body(ball)?.velocity()[1] < 0.0);
    assert!(events.contains(&Event::Crush { body: caught, other: press }));
    assert!(!events.contains(&Event::ContactLimit));
    Ok(())
}

#[test]
fn channels_filter_contacts_and_queries() -> Outcome {
    let (mut world, floor) = with_floor()?;
    world.declare_channels(&[("hero", &[("terrain", Block)]), ("coin", &[("*", Ignore), ("hero", Overlap)])])?;
    let coin = world.add(square([0.0, 350.0])?.kind(Kind::Static).channel("coin"))?;
    let area = Rect::new(-5.0, 300.0, 5.0, 450.0);
    assert_eq!(world.query(area, None)?, [floor, coin]);
    assert_eq!(world.query(area, Some("default"))?, [floor]);
    let hit: RayHit = world.raycast([0.0, 0.0], (0.0, 500.0), Some("default"))?.unwrap();
    assert_eq!(hit.body, floor);
    near(hit.point, [0.0, 400.0]);
    near(hit.normal, [0.0, -1.0]);

    let hero = world.add(square([0.0, 300.0])?.channel("hero"))?;
    let mut copy = world.clone();
    let hash: u64 = world.hash();
    assert!(run(&mut world, 60).contains(&Event::CollisionEnd { body: coin, other: hero }));
    assert_eq!(copy.hash(), hash);
    run(&mut copy, 60);
    assert!(copy.hash() == world.hash() && copy.hash() != hash);
    Ok(())
}

#[test]
fn the_pointer_hovers_and_clicks() -> Outcome {
    let mut world = World::new();
    let body = world.add(square([0.0, 20.0])?.kind(Kind::Static))?;
    let point = [1.0, 10.0];
    assert_eq!((world.pick(point)?, world.pick([50.0, 0.0])?), (Some(body), None));
    world.set_pointer(Some(point))?;
    assert_eq!(world.step(), [Event::PointerEnter { body, point }]);
    world.set_pointer_down(true);
    assert_eq!(world.step(), [Event::PointerDown { body: Some(body), point }]);
    assert_eq!((world.pointer(), world.pointer_down(), world.hovered()), (Some(point), true, Some(body)));
    world.set_pointer_down(false);
    let released = [Event::PointerUp { body: Some(body), point }, Event::Click { body: Some(body), point }];
    assert_eq!(world.step(), released);
    world.set_pointer(None)?;
    assert_eq!(world.step(), [Event::PointerLeave { body, point }]);
    Ok(())
}

#[test]
fn shapes_are_picked_outlined_and_carved() -> Outcome {
    let mut world = World::new();
    let mut add = |shape, x| world.add(BodyOptions::new(shape, [x, 0.0]).kind(Kind::Static));
    let disc = add(Shape::circle(10.0)?, 0.0)?;
    let ramp = add(Shape::polygon(&[[0.0, 20.0], [20.0, 0.0], [20.0, 20.0]])?, 100.0)?;
    let tile = vec![(Shape::rect(10.0, 10.0)?, [5.0, 10.0])];
    let tiles = add(Shape::tiles(2, [10.0, 10.0], vec![1_u16, 0], &[tile])?, 200.0)?;
    let sheet = add(Shape::mask(20, 10, &[1; 200])?, 300.0)?;

    let mut seen = Vec::new();
    for id in [disc, ramp, tiles] {
        let body = world.body(id)?;
        body.outline(body.bounds(), &mut |outline| match outline {
            Outline::Circle { centre, radius } => seen.push(centre[1] + 2.0 * radius),
            Outline::Polygon(points) => seen.push(points.len() as f64),
            Outline::Rect(rect) => seen.push(rect.left),
        });
    }
    assert_eq!(seen, [10.0, 3.0, 190.0]);
    assert_eq!((world.pick([195.0, -5.0])?, world.pick([205.0, -5.0])?), (Some(tiles), None));

    assert!(world.body(disc)?.shape().as_mask().is_none());
    let before: u64 = world.body(sheet)?.shape().as_mask().unwrap().revision();
    world.body_mut(sheet)?.carve([300.0, -5.0], 3.0)?;
    let mask: &Mask = world.body(sheet)?.shape().as_mask().unwrap();
    assert_eq!((mask.width(), mask.height()), (20_u32, 10_u32));
    assert!(mask.is_set(0, 0) && !mask.is_set(10, 5) && !mask.is_set(-1, 0));
    assert_ne!(mask.revision(), before);
    Ok(())
}

//! What must hold in every world.

use std::collections::BTreeSet;

use footlight::{Body, BodyId, BodyOptions, Event, Kind, Rect, Response, Shape, World};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::random::*;
use crate::support::*;

/// The inner faces of a closed room, clear of every thing's start.
const ROOM: f64 = SPREAD + 48.0;
const WALL: f64 = 1.0;

/// Adds the room's thin sides, each cut across at these distances from its middle.
pub fn enclose(world: &mut World, frame: Frame, cuts: &[f64]) {
    let mut ends = [&[-ROOM - WALL, ROOM + WALL], cuts].concat();
    ends.sort_by(f64::total_cmp);
    ends.dedup();
    for near in [ROOM, -ROOM - WALL] {
        for upright in [false, true] {
            for piece in ends.windows(2) {
                let rect = if upright {
                    Rect::new(near, piece[0], near + WALL, piece[1])
                } else {
                    Rect::new(piece[0], near, piece[1], near + WALL)
                };
                let shape = Shape::rect(rect.width(), rect.height()).unwrap();
                let side = BodyOptions::new(shape.clone(), frame.feet(rect.feet(), &shape));
                world.add(side.kind(Kind::Static)).unwrap();
            }
        }
    }
}

fn room(plan: &Plan, frame: Frame) -> World {
    let mut world = plan.build(frame, |thing| thing.form.shape(frame));
    enclose(&mut world, frame, &[]);
    world
}

/// Steps both, and checks that the second's dynamic bodies do, in its frame, what the first's do.
fn assert_alike(plan: &Plan, mut first: World, mut second: World, frame: Frame) {
    for tick in 1..=TICKS {
        plan.step(&mut first, Frame::default());
        plan.step(&mut second, frame);
        if frame.mirrored && (is_balanced(&first) || is_balanced(&second)) {
            return;
        }
        for body in first.bodies().filter(|body| body.kind() == Kind::Dynamic) {
            let twin = second.body(body.id()).unwrap();
            assert_eq!(
                (
                    frame.feet(body.position(), body.shape()),
                    frame.vector(body.velocity()),
                    body.grounded()
                ),
                (twin.position(), twin.velocity(), twin.grounded()),
                "tick {tick}, {body:?}"
            );
        }
    }
}

/// Whether a circle lies exactly midway between two corners of pixels or tiles. That is a tie, which
/// is broken in the same way in a mirror.
fn is_balanced(world: &World) -> bool {
    world
        .bodies()
        .filter(|body| body.kind() == Kind::Dynamic)
        .any(|body| {
            body.contacts().iter().any(|contact| {
                let offset = body.position()[0] - world.body(contact.other).unwrap().position()[0];
                let [width, height] = body.shape().size();
                width == height && (2.0 * offset).fract() == 0.0 && contact.normal[0].fract() != 0.0
            })
        })
}

pub fn response_of(a: Body, b: Body) -> Response {
    response(channel_number(a.channel()), channel_number(b.channel()))
}

/// Whether the two touch, judged alone in a world of their own, with no broad phase to miss them.
fn touch_alone(a: Body, b: Body) -> bool {
    let mut world = World::new();
    let add = |world: &mut World, body: Body| {
        let options = BodyOptions::new(body.shape().clone(), body.position());
        world.add(options.kind(Kind::Kinematic)).unwrap();
    };
    add(&mut world, a);
    world.step();
    world.step();
    add(&mut world, b);
    !world.step().is_empty()
}

pub fn open_pairs(world: &World, open: &mut BTreeSet<(BodyId, BodyId)>) {
    for event in world.events() {
        match *event {
            Event::CollisionStart { body, other, .. } => assert!(open.insert((body, other))),
            Event::CollisionEnd { body, other } => assert!(open.remove(&(body, other))),
            _ => {}
        }
    }
}

fn ties() -> Option<f64> {
    Some(4.0)
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn blocked_bodies_overlap_only_after_a_crush(plan in plan(ties())) {
        let mut world = room(&plan, Frame::default());
        let is_one_way = |id: BodyId| plan.things.get(id.0 as usize).is_some_and(|t| t.one_way);
        let mut crushed = BTreeSet::new();
        for tick in 1..=TICKS {
            plan.step(&mut world, Frame::default());
            crushed.extend(world.events().iter().filter_map(|event| match *event {
                Event::Crush { body, .. } => Some(body),
                _ => None,
            }));
            for body in world.bodies().filter(|body| body.kind() == Kind::Dynamic) {
                for contact in body.contacts().iter().filter(|contact| contact.inside) {
                    let other = world.body(contact.other).unwrap();
                    let excused = response_of(body, other) != Response::Block
                        || is_one_way(other.id())
                        || (is_one_way(body.id()) && other.kind() == Kind::Dynamic)
                        || crushed.contains(&body.id())
                        || crushed.contains(&other.id());
                    prop_assert!(excused, "tick {tick}: {body:?} is inside {other:?}");
                }
            }
        }
    }

    #[test]
    fn nothing_crosses_a_wall(mut plan in plan(ties())) {
        plan.changes.retain(|change| !matches!(change.2, Change::Channel(_)));
        let mut world = room(&plan, Frame::default());
        for tick in 1..=TICKS {
            plan.step(&mut world, Frame::default());
            let walled_in = |body: &Body| body.kind() == Kind::Dynamic && body.channel() != "trigger";
            for body in world.bodies().filter(walled_in) {
                let Rect { left, top, right, bottom } = body.bounds();
                let inside = left.min(top) >= -ROOM && right.max(bottom) <= ROOM;
                prop_assert!(inside, "tick {tick}: {body:?}");
            }
        }
    }

    #[test]
    fn a_resting_stack_never_moves(
        crates in vec((number(3.0, None), 8.0..40.0, 1.0..40.0, 0.0..9.0, any::<u8>()), 1..20),
        gravity in 200.0..9000.0f64,
    ) {
        let mut scene = Scene::with_floor();
        scene.world.set_gravity(gravity).unwrap();
        let mut y = 0.0;
        let mut stack = Vec::new();
        for &(x, width, height, gap, order) in &crates {
            let height = f64::round(height * 256.0) / 256.0;
            stack.push((order, block(width, height, [x, y - gap]), stack.len(), height));
            y -= gap + height + 0.01;
        }
        stack.sort_by_key(|entry| entry.0);
        let ids: Vec<_> = stack.iter().map(|entry| scene.add(entry.1.clone())).collect();
        scene.run(200);
        for tick in 0..20 {
            // A change of gravity wakes them, so sleep cannot hide a drift.
            scene.world.set_gravity(gravity + f64::from(tick)).unwrap();
            prop_assert_eq!(scene.run(1), []);
            for (&id, entry) in ids.iter().zip(&stack) {
                let below: f64 = stack.iter().filter(|e| e.2 < entry.2).map(|e| e.3).sum();
                prop_assert_eq!(scene.at(id), [crates[entry.2].0, -below]);
            }
        }
    }

    #[test]
    fn splitting_floors_and_walls_changes_nothing(
        plan in plan(ties()),
        cuts in vec(number(ROOM, ties()), 1..20),
    ) {
        let frame = Frame::default();
        let mut split = plan.build(frame, |thing| thing.form.shape(frame));
        enclose(&mut split, frame, &cuts);
        assert_alike(&plan, room(&plan, frame), split, frame);
    }

    #[test]
    fn a_box_and_a_filled_mask_behave_alike(mut plan in plan(ties())) {
        plan.changes.retain(|change| !matches!(change.2, Change::Carve(..)));
        for thing in &mut plan.things {
            if let Form::Box(width, height) = thing.form {
                thing.form = Form::Box(width.round(), height.round());
            }
        }
        let frame = Frame::default();
        let mut masked = plan.build(frame, |thing| match thing.form {
            Form::Box(width, height) if thing.kind != Kind::Dynamic => {
                let filled = |x: f64, y: f64| x > 3.0 && x < width + 3.0 && y > 5.0;
                mask_shape(width as u32 + 6, height as u32 + 5, filled)
            }
            _ => thing.form.shape(frame),
        });
        enclose(&mut masked, frame, &[]);
        assert_alike(&plan, room(&plan, frame), masked, frame);
    }

    #[test]
    fn a_shifted_world_gives_the_shifted_result(
        plan in plan(ties()),
        shift in [number(800_000.0, None), number(800_000.0, None)],
    ) {
        let plan = plan.slowed();
        let frame = Frame { shift, ..Frame::default() };
        assert_alike(&plan, room(&plan, Frame::default()), room(&plan, frame), frame);
    }

    #[test]
    fn a_mirrored_world_gives_the_mirrored_result(plan in plan(None)) {
        let frame = Frame { mirrored: true, ..Frame::default() };
        assert_alike(&plan, room(&plan, Frame::default()), room(&plan, frame), frame);
    }

    #[test]
    fn a_world_turned_upside_down_plays_upside_down(plan in plan(None)) {
        let (plan, frame) = (plan.slowed(), Frame { flipped: true, ..Frame::default() });
        assert_alike(&plan, room(&plan, Frame::default()), room(&plan, frame), frame);
    }

    /// Inside something static, a body never has clearance, and takes the long way in every tick.
    #[test]
    fn a_trigger_over_everything_changes_no_motion(plan in plan(ties())) {
        let frame = Frame::default();
        let mut covered = room(&plan, frame);
        covered.add(slab(-ROOM, -ROOM, ROOM, ROOM).channel("trigger")).unwrap();
        assert_alike(&plan, room(&plan, frame), covered, frame);
    }

    #[test]
    fn the_broad_phase_equals_brute_force(plan in plan(ties())) {
        let mut world = room(&plan, Frame::default());
        let is_one_way = |id: BodyId| plan.things.get(id.0 as usize).is_some_and(|t| t.one_way);
        let mut open = BTreeSet::new();
        for tick in 1..=TICKS {
            plan.step(&mut world, Frame::default());
            open_pairs(&world, &mut open);
            for a in world.bodies().filter(|_| tick % 6 == 1) {
                for b in world.bodies().filter(|b| b.id() > a.id()) {
                    let found = open.contains(&(a.id(), b.id()));
                    let both_static = a.kind() == Kind::Static && b.kind() == Kind::Static;
                    let right = match response_of(a, b) {
                        _ if both_static => !found,
                        Response::Ignore => !found,
                        Response::Overlap => found == touch_alone(a, b),
                        // A blocker that stopped a body counts too, and a one-way one may not.
                        _ => found || is_one_way(a.id()) || is_one_way(b.id()) || !touch_alone(a, b),
                    };
                    prop_assert!(right, "tick {tick}: found {found} for {a:?} and {b:?}");
                }
            }
        }
    }

    #[test]
    fn a_crowd_of_mixed_sizes_equals_brute_force(
        crowd in vec((0..3i32, [-400..400i32, -400..400], 0..12u32, [-3..4i32, -3..4]), 2..300),
    ) {
        let mut scene = Scene::weightless();
        for &(cluster, [x, y], size, velocity) in &crowd {
            let side = f64::from(4 + (1 << size) / 4);
            let at = [f64::from(x + cluster * 450_000), f64::from(y)];
            let velocity = velocity.map(|speed| f64::from(speed / 2) * 120.0);
            scene.add(moving(block(side, side / 2.0 + 2.0, at), velocity));
        }
        let mut open = BTreeSet::new();
        for _ in 0..4 {
            scene.run(1);
            open_pairs(&scene.world, &mut open);
            let all: Vec<_> = scene.world.bodies().map(|body| (body.id(), body.bounds())).collect();
            let touch = |a: Rect, b: Rect| {
                a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
            };
            let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
            let touching = pairs.filter(|(a, b)| a.0 < b.0 && touch(a.1, b.1));
            prop_assert_eq!(&open, &touching.map(|(a, b)| (a.0, b.0)).collect());
        }
    }

    #[test]
    fn starts_and_ends_pair_up(plan in plan(ties())) {
        let mut world = room(&plan, Frame::default());
        let mut open = BTreeSet::new();
        for _ in 0..TICKS {
            plan.step(&mut world, Frame::default());
            open_pairs(&world, &mut open);
        }
        for id in world.bodies().map(Body::id).collect::<Vec<_>>() {
            world.remove(id).unwrap();
        }
        world.step();
        open_pairs(&world, &mut open);
        prop_assert!(open.is_empty(), "{open:?}");
    }

    #[test]
    fn restoring_and_stepping_repeats_the_hash(plan in plan(ties()), saved_at in 0..TICKS) {
        let mut world = room(&plan, Frame::default());
        let play = |world: &mut World, until| {
            let mut record = Vec::new();
            while world.tick() < until {
                plan.step(world, Frame::default());
                record.push((world.hash(), world.events().to_vec()));
            }
            record
        };
        play(&mut world, saved_at);
        let snapshot = world.clone();
        let first = play(&mut world, TICKS);
        world.add(BodyOptions::new(Shape::circle(9.0).unwrap(), [0.0; 2])).unwrap();
        prop_assert_ne!(world.hash(), first[first.len() - 1].0);
        world = snapshot;
        prop_assert_eq!(play(&mut world, TICKS), first);
    }
}

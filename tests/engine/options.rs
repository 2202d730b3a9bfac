//! What must hold in random worlds that use every further option.

use std::collections::BTreeSet;

use footlight::{
    BodyId, BodyOptions, Color, Controller, Error, Event, Image, Kind, Look, Pick, Rect, Shape,
    Sprite, World,
};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;

use crate::properties::{enclose, open_pairs, response_of};
use crate::random::*;
use crate::support::*;

#[derive(Clone, Debug)]
struct Further {
    controller: Controller,
    ladder: bool,
    surface_speed: f64,
    friction: f64,
    /// Modulo the number of earlier things.
    parent: Option<u32>,
    /// Whether it is fitted, and whether it loops.
    sprite: Option<(bool, bool)>,
}

#[derive(Clone, Debug)]
enum Act {
    Climb(i8),
    Launch([f64; 2], f64),
    MoveTo([f64; 2]),
    Flip(bool),
    Turn(f64),
    Point([f64; 2], bool),
}

/// A plan, with more options for its things and more changes.
#[derive(Clone, Debug)]
pub struct Game {
    plan: Plan,
    top_down: bool,
    further: Vec<Further>,
    acts: Vec<(u64, usize, Act)>,
}

fn controller() -> impl Strategy<Value = Controller> {
    let amount = |most| weighted(0.4, number(most, Some(60.0)).prop_map(f64::abs));
    let amounts = [3000.0, 3000.0, 600.0, 120.0, 600.0].map(amount);
    (amounts, 0..3u32, any::<bool>()).prop_map(|(amounts, air_jumps, momentum)| {
        let mut it = Controller::default()
            .air_jumps(air_jumps)
            .momentum(momentum);
        [
            it.acceleration,
            it.air_acceleration,
            it.max_fall,
            it.wall_slide,
            _,
        ] = amounts;
        it.wall_jump = amounts[4].map(|speed| [speed / 2.0, speed]);
        it
    })
}

pub fn game(coarse: Option<f64>) -> impl Strategy<Value = Game> {
    let often_zero = |most| prop_oneof![Just(0.0), number(most, Some(60.0))];
    let further = (
        controller(),
        prop::bool::weighted(0.2),
        often_zero(400.0),
        often_zero(2000.0),
        weighted(0.15, 0..16u32),
        weighted(0.3, any::<(bool, bool)>()),
    );
    let further = further.prop_map(
        |(controller, ladder, surface_speed, friction, parent, sprite)| Further {
            controller,
            ladder,
            surface_speed,
            friction: friction.abs(),
            parent,
            sprite,
        },
    );
    let point = move |limit| [number(limit, coarse), number(limit, coarse)];
    let act = prop_oneof![
        3 => (-1..2i8).prop_map(Act::Climb),
        2 => (point(600.0), 0.0..0.5).prop_map(|(speed, time)| Act::Launch(speed, time)),
        2 => point(SPREAD).prop_map(Act::MoveTo),
        1 => any::<bool>().prop_map(Act::Flip),
        1 => (-4.0..4.0).prop_map(Act::Turn),
        3 => (point(SPREAD), any::<bool>()).prop_map(|(at, down)| Act::Point(at, down)),
    ];
    let acts = vec((0..TICKS, 0..16usize, act), 0..24);
    (
        plan(coarse),
        prop::bool::weighted(0.2),
        vec(further, 14),
        acts,
    )
        .prop_map(|(plan, top_down, further, acts)| Game {
            plan,
            top_down,
            further,
            acts,
        })
}

/// Two frames of different sizes, cut from diagonal stripes.
pub fn striped_sprite() -> Sprite {
    let pixels = Vec::from_iter((0..64 * 40).map(|i| u8::from((i % 64 + i / 64) % 12 < 7)));
    let image = Image::with_pixels("stripes", 64, 40, &pixels).unwrap();
    let frames = [
        Rect::new(0.0, 0.0, 24.0, 40.0),
        Rect::new(24.0, 0.0, 64.0, 30.0),
    ];
    Sprite::new(image, &frames, 4.0).unwrap()
}

impl Game {
    pub fn build(&self, frame: Frame) -> World {
        let mut world = if self.top_down {
            World::top_down()
        } else {
            World::new()
        };
        declare_channels(&mut world);
        let sprites = [striped_sprite().looping(false), striped_sprite()];
        for (id, (thing, further)) in (0..).zip(self.plan.things.iter().zip(&self.further)) {
            let mut options = thing.options(frame, thing.form.shape(frame));
            if let Some((is_fitted, loops)) = further.sprite {
                let sprite = sprites[usize::from(loops)].clone();
                options = match is_fitted {
                    true => BodyOptions::fitted(sprite, frame.point(thing.at)).kind(thing.kind),
                    false => options.sprite(sprite),
                };
                options = options.pick(Pick::Sprite).data("[1]").color(Color::rgb(id));
            }
            if thing.driven {
                options = options.controller(further.controller);
            }
            if let Some(parent) = further.parent.and_then(|parent| parent.checked_rem(id)) {
                options = options.parent(BodyId(parent)).velocity([0.0; 2]);
            }
            let [speed, _] = frame.vector([further.surface_speed, 0.0]);
            let options = options.ladder(further.ladder).surface_speed(speed);
            world.add(options.friction(further.friction)).unwrap();
        }
        enclose(&mut world, frame, &[]);
        world
    }

    /// Makes the changes that are due. One that does not suit its body is refused.
    pub fn change(&self, world: &mut World, frame: Frame) {
        self.plan.change(world, frame);
        let tick = world.tick();
        for (_, thing, act) in self.acts.iter().filter(|act| act.0 == tick) {
            let id = BodyId((thing % self.plan.things.len()) as u32);
            let _refused = act.apply(world, id, frame);
        }
    }

    pub fn step(&self, world: &mut World, frame: Frame) {
        self.change(world, frame);
        world.step();
    }

    fn without_parents(mut self) -> Self {
        self.further.iter_mut().for_each(|it| it.parent = None);
        self
    }
}

impl Act {
    fn apply(&self, world: &mut World, id: BodyId, frame: Frame) -> Result<(), Error> {
        match *self {
            Self::Climb(way) => world.body_mut(id)?.climb(way.into())?,
            Self::Launch(speed, time) => world.body_mut(id)?.launch(frame.vector(speed), time)?,
            Self::MoveTo(place) => world.body_mut(id)?.move_to(frame.point(place))?,
            Self::Flip(flip) => world.body_mut(id)?.set_flip_x(flip),
            Self::Turn(angle) => world.body_mut(id)?.set_look(Look::default().angle(angle))?,
            Self::Point(place, down) => {
                world.set_pointer(Some(frame.point(place)))?;
                world.set_pointer_down(down);
            }
        }
        Ok(())
    }
}

fn motion_of(world: &World, frame: Frame) -> Vec<([f64; 2], [f64; 2], bool)> {
    let dynamic = world.bodies().filter(|body| body.kind() == Kind::Dynamic);
    let told = dynamic.map(|it| {
        (
            frame.point(it.position()),
            frame.vector(it.velocity()),
            it.climbing(),
        )
    });
    told.map(|(at, speed, climbing)| (at.map(|it| it + 0.0), speed, climbing))
        .collect()
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn blocked_bodies_overlap_only_after_a_crush(game in game(Some(4.0))) {
        let game = game.without_parents();
        let (mut world, mut crushed) = (game.build(Frame::default()), BTreeSet::new());
        for tick in 1..=TICKS {
            game.step(&mut world, Frame::default());
            for event in world.events() {
                if let Event::Crush { body, .. } = *event {
                    crushed.insert(body);
                }
            }
            for body in world.bodies().filter(|body| body.kind() == Kind::Dynamic) {
                for contact in body.contacts().iter().filter(|contact| contact.inside) {
                    let other = world.body(contact.other).unwrap();
                    let excused = response_of(body, other) != footlight::Response::Block
                        || other.one_way()
                        || (body.one_way() && other.kind() == Kind::Dynamic)
                        || crushed.contains(&body.id())
                        || crushed.contains(&other.id());
                    prop_assert!(excused, "tick {tick}: {body:?} is inside {other:?}");
                }
            }
        }
    }

    #[test]
    fn starts_and_ends_pair_up_and_each_start_has_a_time(game in game(Some(4.0))) {
        let (mut world, mut open) = (game.build(Frame::default()), BTreeSet::new());
        for _ in 0..TICKS {
            game.step(&mut world, Frame::default());
            open_pairs(&world, &mut open);
            let starts = world.events().iter().filter(|it| matches!(it, Event::CollisionStart { .. }));
            prop_assert_eq!(starts.count(), world.start_times().len());
            prop_assert!(world.start_times().iter().all(|time| (0.0..=1.0).contains(time)));
        }
    }

    /// Boxes only, since circles and walls on both sides make ties that a mirror does not turn round.
    #[test]
    fn a_mirrored_world_gives_the_mirrored_result(mut game in game(None)) {
        for thing in &mut game.plan.things {
            if let Form::Circle(radius) = thing.form {
                thing.form = Form::Box(radius, radius);
            }
        }
        let (plain, mirror) = (Frame::default(), Frame { mirrored: true, ..Frame::default() });
        let (mut first, mut second) = (game.build(plain), game.build(mirror));
        for tick in 1..=TICKS {
            game.step(&mut first, plain);
            game.step(&mut second, mirror);
            prop_assert_eq!(motion_of(&first, mirror), motion_of(&second, plain), "tick {}", tick);
        }
    }

    /// Inside something static, a body never has clearance, and takes the long way in every tick.
    #[test]
    fn a_trigger_over_everything_changes_no_motion(mut game in game(Some(4.0))) {
        let frame = Frame::default();
        game.plan = game.plan.slowed();
        let (mut plain, mut covered) = (game.build(frame), game.build(frame));
        covered.add(slab(-200.0, -200.0, 200.0, 200.0).channel("trigger")).unwrap();
        for tick in 1..=TICKS {
            game.step(&mut plain, frame);
            game.step(&mut covered, frame);
            prop_assert_eq!(motion_of(&plain, frame), motion_of(&covered, frame), "tick {}", tick);
        }
    }

    #[test]
    fn a_tick_leaves_every_child_where_it_was_on_its_parent(mut game in game(Some(4.0))) {
        game.plan = game.plan.slowed();
        let mut world = game.build(Frame::default());
        let offsets = |world: &World| Vec::from_iter(world.bodies().filter_map(|child| {
            let parent = world.body(child.parent()?).unwrap().position();
            Some([0, 1].map(|axis| child.position()[axis] - parent[axis]))
        }));
        for _ in 0..TICKS {
            game.change(&mut world, Frame::default());
            let before = offsets(&world);
            world.step();
            prop_assert_eq!(offsets(&world), before);
        }
    }

    #[test]
    fn a_shape_fits_if_no_blocker_is_inside_it(game in game(Some(4.0)), side in 1..60u8) {
        let mut world = game.without_parents().build(Frame::default());
        world.step();
        let shape = Shape::rect(side.into(), side.into()).unwrap();
        for body in world.bodies() {
            // Less a lattice step all round, what merely touches the shape is left out.
            let ([x, y], half, step) = (body.position(), f64::from(side) / 2.0, 1.0 / 256.0);
            let blocked = |by: f64| {
                let area = Rect::new(x - half + by, y - 2.0 * half + by, x + half - by, y - by);
                let found = world.query(area, None).unwrap().into_iter();
                found.map(|id| world.body(id).unwrap()).any(|other| {
                    other.id() != body.id()
                        && !other.one_way()
                        && !(body.one_way() && other.kind() == Kind::Dynamic)
                        && response_of(body, other) == footlight::Response::Block
                })
            };
            let fits = body.fits(&shape);
            prop_assert_ne!(fits, blocked(step * f64::from(fits)));
        }
    }
}

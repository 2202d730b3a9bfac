//! Random worlds as plain data, so that one can be built in several ways and shrunk when it fails.

use footlight::Response::{Block, Ignore, Overlap};
use footlight::{BodyId, BodyOptions, Controller, Drive, Kind, Response, Shape, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::mask_shape;

/// Seeded and brief. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more, or for others.
pub fn config(cases: u32) -> ProptestConfig {
    let asked = |name| std::env::var_os(name).is_some();
    let mut config = ProptestConfig::default();
    if !asked("PROPTEST_CASES") {
        config.cases = cases;
    }
    if !asked("PROPTEST_RNG_SEED") {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config.failure_persistence = None;
    config.max_shrink_iters = 1000;
    config
}

/// Bodies start within this distance of the origin.
pub const SPREAD: f64 = 80.0;
const CHANNELS: [&str; 3] = ["default", "trigger", "shy"];

pub fn response(a: usize, b: usize) -> Response {
    match (a, b) {
        (2, 2) => Ignore,
        (1, _) | (_, 1) => Overlap,
        _ => Block,
    }
}

#[derive(Clone, Debug)]
pub enum Form {
    Box(f64, f64),
    Circle(f64),
    /// Corners at even angles around a point, each at its own distance.
    Star(Vec<f64>),
    /// Columns 1 px wide from the bottom up, by how much each is taller than the last, with a hole.
    Hill(Vec<i8>, u8),
    /// Four columns of 12 px tiles: empty, full, and the two ramps.
    Tiles(Vec<u16>),
}

impl Form {
    pub const RAMPS: [[[f64; 2]; 3]; 2] = [
        [[0.0, 12.0], [12.0, 0.0], [12.0, 12.0]],
        [[12.0, 12.0], [0.0, 0.0], [0.0, 12.0]],
    ];

    pub fn corners(distances: &[f64]) -> Vec<[f64; 2]> {
        let corner = |(i, distance): (usize, &f64)| {
            let angle = std::f64::consts::TAU * i as f64 / distances.len() as f64;
            [angle.cos(), angle.sin()].map(|share| (share * distance * 8.0).round() / 8.0)
        };
        distances.iter().enumerate().map(corner).collect()
    }

    pub fn shape(&self, frame: Frame) -> Shape {
        let (mirrored, flipped) = (frame.mirrored, frame.flipped);
        match self {
            &Self::Box(width, height) => Shape::rect(width, height).unwrap(),
            &Self::Circle(radius) => Shape::circle(radius).unwrap(),
            Self::Star(distances) => {
                let flip = |corner| frame.vector(corner);
                let corners: Vec<_> = Self::corners(distances).into_iter().map(flip).collect();
                Shape::polygon(&corners).unwrap()
            }
            Self::Hill(steps, hole) => {
                let width = steps.len() as f64;
                mask_shape(steps.len() as u32, 40, |x, y| {
                    let x = if mirrored { width - x } else { x };
                    let y = if flipped { 40.0 - y } else { y };
                    let height: f64 = steps[..=x as usize].iter().map(|&s| f64::from(s)).sum();
                    y > 20.0 - height && (x - 9.0).hypot(y - 28.0) > f64::from(*hole)
                })
            }
            Self::Tiles(cells) => {
                let flip = |[x, y]: [f64; 2]| [x, if flipped { -y } else { y }];
                let [up, down] = Self::RAMPS.map(|ramp| Shape::polygon(&ramp.map(flip)).unwrap());
                let mut shapes = [Shape::rect(12.0, 12.0).unwrap(), up, down];
                let mut cells = cells.clone();
                if mirrored {
                    shapes.swap(1, 2);
                    cells.chunks_mut(4).for_each(<[u16]>::reverse);
                }
                if flipped {
                    cells = cells.rchunks(4).flatten().copied().collect();
                }
                let tiles = shapes.map(|shape| vec![(shape, [6.0, 12.0])]);
                Shape::tiles(4, [12.0; 2], cells, &tiles).unwrap()
            }
        }
    }
}

/// Numbers on the lattice. Half are whole multiples of `coarse`, so that exact ties are common.
pub fn number(limit: f64, coarse: Option<f64>) -> BoxedStrategy<f64> {
    let multiples = |step: f64| {
        let most = (limit / step) as i32;
        (-most..=most).prop_map(move |count| f64::from(count) * step)
    };
    match coarse {
        Some(step) => prop_oneof![multiples(step), multiples(1.0 / 128.0)].boxed(),
        None => multiples(1.0 / 128.0).boxed(),
    }
}

fn simple_form(coarse: Option<f64>) -> BoxedStrategy<Form> {
    let size = || number(32.0, coarse).prop_map(|size| size.abs() + 4.0);
    prop_oneof![
        2 => (size(), size()).prop_map(|(width, height)| Form::Box(width, height)),
        1 => size().prop_map(|size| Form::Circle(size / 2.0)),
    ]
    .boxed()
}

pub fn form(coarse: Option<f64>) -> BoxedStrategy<Form> {
    prop_oneof![
        3 => simple_form(coarse),
        1 => vec(5.0..40.0, 3..8).prop_map(Form::Star),
        1 => (vec(-2..3i8, 8..70), 0..9u8).prop_map(|(steps, hole)| Form::Hill(steps, hole)),
        1 => vec(0..4u16, 12).prop_map(Form::Tiles),
    ]
    .boxed()
}

#[derive(Clone, Debug)]
pub struct Thing {
    pub form: Form,
    pub kind: Kind,
    pub at: [f64; 2],
    pub velocity: [f64; 2],
    pub channel: usize,
    pub bounce: f64,
    pub one_way: bool,
    pub pushable: bool,
    pub driven: bool,
}

#[derive(Clone, Debug)]
pub enum Change {
    Launch([f64; 2]),
    Drive(i8, bool, bool),
    Teleport([f64; 2]),
    Carve([f64; 2], u8),
    Channel(usize),
    Remove,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub things: Vec<Thing>,
    /// Before which tick, to which thing (modulo their number), and what.
    pub changes: Vec<(u64, usize, Change)>,
}

pub const TICKS: u64 = 60;

pub fn plan(coarse: Option<f64>) -> impl Strategy<Value = Plan> {
    let point = move || [number(SPREAD, coarse), number(SPREAD, coarse)];
    let speeds = |limit| [number(limit, Some(60.0)), number(limit, Some(60.0))];
    let velocity = move || prop_oneof![2 => Just([0.0; 2]), 4 => speeds(400.0), 1 => speeds(9000.0), 1 => speeds(1e6)];
    let body = prop_oneof![
        2 => (simple_form(coarse), Just(Kind::Dynamic)),
        1 => (form(coarse), Just(Kind::Static)),
        1 => (form(coarse), Just(Kind::Kinematic)),
    ];
    let channel = prop_oneof![4 => Just(0), 1 => 0..CHANNELS.len()];
    let bounce = prop_oneof![3 => Just(0.0), 1 => 0.0..=1.0];
    let flags = [0.15, 0.5, 0.3].map(prop::bool::weighted);
    let thing = (body, point(), velocity(), channel, bounce, flags).prop_map(
        |((form, kind), at, velocity, channel, bounce, [one_way, pushable, driven])| Thing {
            form,
            kind,
            at,
            velocity,
            channel,
            bounce,
            one_way,
            pushable,
            driven,
        },
    );
    let held = (-1..2i8, any::<bool>(), prop::bool::weighted(0.2));
    let change = prop_oneof![
        4 => velocity().prop_map(Change::Launch),
        4 => held.prop_map(|(run, jump, drop)| Change::Drive(run, jump, drop)),
        1 => point().prop_map(Change::Teleport),
        2 => (point(), 0..60u8).prop_map(|(at, radius)| Change::Carve(at, radius)),
        1 => (0..CHANNELS.len()).prop_map(Change::Channel),
        1 => Just(Change::Remove),
    ];
    let changes = vec((0..TICKS, 0..16usize, change), 0..16);
    (vec(thing, 1..14), changes).prop_map(|(things, changes)| Plan { things, changes })
}

/// Where a plan is built.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub shift: [f64; 2],
    pub mirrored: bool,
    /// Upside down, gravity and all.
    pub flipped: bool,
}

impl Frame {
    pub fn vector(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(self.mirrored, x), (self.flipped, y)]
            .map(|(turned, at)| if turned { 0.0 - at } else { at })
    }

    /// Upside down, a shape's feet are where its head was.
    pub fn feet(self, feet: [f64; 2], shape: &Shape) -> [f64; 2] {
        self.point([feet[0], feet[1] - shape.size()[1] * f64::from(self.flipped)])
    }

    pub fn point(self, point: [f64; 2]) -> [f64; 2] {
        let [x, y] = self.vector(point);
        [x + self.shift[0], y + self.shift[1]]
    }
}

pub fn declare_channels(world: &mut World) {
    let profiles = [
        ("trigger", &[("*", Overlap)][..]),
        ("shy", &[("shy", Ignore)]),
    ];
    world.declare_channels(&profiles).unwrap();
}

impl Thing {
    pub fn options(&self, frame: Frame, shape: Shape) -> BodyOptions {
        let options = BodyOptions::new(shape.clone(), frame.feet(self.at, &shape))
            .kind(self.kind)
            .velocity(frame.vector(self.velocity))
            .channel(CHANNELS[self.channel])
            .bounce(self.bounce)
            .one_way(self.one_way)
            .pushable(self.pushable);
        match self.driven {
            true => options.controller(Controller::default()),
            false => options,
        }
    }
}

impl Plan {
    /// A world whose first bodies are the things.
    pub fn build(&self, frame: Frame, shape: impl Fn(&Thing) -> Shape) -> World {
        let mut world = World::new();
        declare_channels(&mut world);
        world
            .set_gravity(frame.vector([0.0, world.gravity()])[1])
            .unwrap();
        for thing in &self.things {
            world.add(thing.options(frame, shape(thing))).unwrap();
        }
        world
    }

    /// With nothing fast enough to reach the world's edge, which is the same in every frame.
    pub fn slowed(mut self) -> Self {
        let slowed = |velocity: [f64; 2]| velocity.map(|speed| speed.clamp(-1e5, 1e5));
        for thing in &mut self.things {
            thing.velocity = slowed(thing.velocity);
        }
        for (_, _, change) in &mut self.changes {
            if let Change::Launch(velocity) = change {
                *velocity = slowed(*velocity);
            }
        }
        self
    }

    pub fn step(&self, world: &mut World, frame: Frame) {
        self.change(world, frame);
        world.step();
    }

    /// Makes the changes that are due. One that does not suit its body is refused.
    pub fn change(&self, world: &mut World, frame: Frame) {
        let tick = world.tick();
        for (_, thing, change) in self.changes.iter().filter(|change| change.0 == tick) {
            let id = BodyId((thing % self.things.len()) as u32);
            let Ok(shape) = world.body(id).map(|body| body.shape().clone()) else {
                continue;
            };
            let mut body = world.body_mut(id).unwrap();
            let _refused = match *change {
                Change::Launch(velocity) => body.set_velocity(frame.vector(velocity)),
                Change::Drive(run, jump, drop) => {
                    let [run, _] = frame.vector([run.into(), 0.0]);
                    body.drive(Drive { run, jump, drop })
                }
                Change::Teleport(to) => body.set_position(frame.feet(to, &shape)),
                Change::Carve(at, radius) => body.carve(frame.point(at), radius.into()),
                Change::Channel(channel) => body.set_channel(CHANNELS[channel]),
                Change::Remove => world.remove(id),
            };
        }
    }
}

pub fn channel_number(name: &str) -> usize {
    CHANNELS.iter().position(|&known| known == name).unwrap()
}

//! Sets a room or a map up for play, by the table of materials.

use std::cell::OnceCell;
use std::rc::Rc;

use footlight::{BodyId, BodyOptions, Kind, Level, Rect, Role, Shape, World};
use glam::DVec2;

use crate::arena::Arena;
use crate::channel;
use crate::course::{Course, Gathering, MOST_SITES, Tally};
use crate::entity::Placing;
use crate::error::Error;
use crate::gait::{Gait, TILE};
use crate::materials;
use crate::piece::Piece;
use crate::room::{self, Room};
use crate::space::{Point, standing};
use crate::state::State;
use crate::view::{Ground, Phase, Sign};

/// A room before anything has happened in it.
pub struct Layout {
    pub start: State,
    pub room: Option<Room>,
    pub signs: Vec<Sign>,
    terrain: Vec<BodyId>,
    /// Traced on demand, since a map with its own art may have a million tiles.
    ground: OnceCell<Vec<Ground>>,
}

/// A world that holds only ground.
struct Site {
    world: World,
    terrain: Vec<BodyId>,
    bounds: Rect,
    tile: f64,
    start: Point,
    course: Option<Course>,
}

impl Layout {
    pub fn of_room(room: &Room) -> Result<Self, Error> {
        let mut world = World::new();
        let mut terrain = Vec::new();
        for part in &room.terrain {
            let options = BodyOptions::new(part.area.shape()?, part.area.bounds().feet());
            let options = options.kind(Kind::Static).channel(channel::TERRAIN);
            terrain.push(world.add(options.one_way(part.one_way))?);
        }
        let site = Site {
            world,
            terrain,
            bounds: Room::BOUNDS,
            tile: TILE,
            start: room.start,
            course: None,
        };
        let layout = Self::new(
            site,
            Gait {
                scale: 1.0,
                stature: 1.0,
            },
            &room.pieces,
        )?;
        Ok(Self {
            room: Some(room.clone()),
            ..layout
        })
    }

    pub fn of_level(level: &Level, gait: Gait) -> Result<Self, Error> {
        let start = room::start_of(level)?;
        let (mut found, mut unsolid) = (Gathering::default(), 0);
        let him = standing(start.into(), gait.size());
        let (world, terrain) = room::ground_of(level, &mut |thing| {
            let has_room = found.count() + unsolid <= MOST_SITES;
            let Some(role) = thing.role.filter(|&role| role != Role::Enemy && has_room) else {
                return false;
            };
            found.add(thing, role, TILE * gait.scale, him);
            unsolid += usize::from(thing.solid);
            thing.solid
        })?;
        if found.count() + unsolid > MOST_SITES {
            let cause = "the map has more than 100,000 coins, hazards and the like";
            return Err(Error(cause.into()));
        }
        let is_foreign = gait.stature != 1.0;
        let course = (is_foreign || found.count() > 0).then(|| found.finish(is_foreign));
        let site = Site {
            world,
            terrain,
            bounds: level.bounds,
            tile: level.tile_height,
            start,
            course: course.transpose()?,
        };
        Self::new(site, gait, &room::pieces_of(level, &mut Vec::new())?)
    }

    fn new(site: Site, gait: Gait, pieces: &[Piece]) -> Result<Self, Error> {
        let (terrain, tile) = (site.terrain.clone(), site.tile);
        let mut placing = Placing {
            arena: site.into_arena(gait)?,
            rigging: Default::default(),
            entities: Vec::new(),
            signs: Vec::new(),
            tile,
            later: pieces.iter().collect(),
            earlier: Vec::new(),
        };
        // In the map's order, so that of two things with one hem the later is in front.
        while let Some(piece) = placing.later.pop_front() {
            let recipe = materials::recipe(piece.class.name);
            let recipe = recipe.ok_or_else(|| piece.blame(Error("it is of no material".into())))?;
            (recipe.place)(&mut placing, piece).map_err(|error| piece.blame(error))?;
            placing.earlier.push(piece);
        }
        let mut start = State {
            arena: placing.arena,
            phase: Phase::Playing,
            hero: Default::default(),
            rigging: placing.rigging,
            entities: placing.entities,
            lamplit: Vec::new(),
            flame: None,
            moves: 0,
        };
        // Ledges, and what lamps are on, are solid before the first tick.
        start.expose(None)?;
        start.arena.cues.clear();
        Ok(Self {
            start,
            room: None,
            signs: placing.signs,
            terrain,
            ground: OnceCell::new(),
        })
    }

    pub fn ground(&self) -> &[Ground] {
        self.ground.get_or_init(|| {
            let traced = room::trace(&self.start.arena.world, &self.terrain).unwrap_or_default();
            let ground = |part: room::Terrain| Ground {
                outline: part.area.corners(DVec2::ZERO),
                one_way: part.one_way,
            };
            traced.into_iter().map(ground).collect()
        })
    }
}

impl Site {
    /// Adds a wall at each side, the ladders, and the hero.
    fn into_arena(self, gait: Gait) -> Result<Arena, Error> {
        let Self {
            mut world,
            bounds,
            tile,
            ..
        } = self;
        world.set_gravity(gait.gravity())?;
        channel::declare(&mut world)?;
        for &id in &self.terrain {
            if world.body(id)?.one_way() {
                world.body_mut(id)?.set_channel(channel::BATTEN)?;
            }
        }
        let in_tiles = |rect: Rect, tile: f64| [rect.width() / tile, rect.height() / tile];
        let framed = gait.stature == 1.0 && in_tiles(bounds, tile) == in_tiles(Room::BOUNDS, TILE);
        let outward = tile * (0.5 - if framed { Room::PROSCENIUM } else { 0.0 });
        for x in [bounds.left - outward, bounds.right + outward] {
            let shape = Shape::rect(tile, bounds.height() + 16.0 * tile)?;
            let wall = BodyOptions::new(shape, [x, bounds.bottom + 4.0 * tile]);
            world.add(wall.kind(Kind::Static).channel(channel::TERRAIN))?;
        }
        let mut controller = gait.controller();
        for ladder in self.course.iter().flat_map(|course| &course.ladders) {
            let options =
                BodyOptions::new(Shape::rect(ladder.width(), ladder.height())?, ladder.feet());
            world.add(
                options
                    .kind(Kind::Static)
                    .channel(channel::BATTEN)
                    .ladder(true),
            )?;
            controller = controller.climb_speed(gait.climb_speed());
        }
        let hero = BodyOptions::new(Shape::rect(gait.size().x, gait.size().y)?, self.start);
        let hero = world.add(hero.channel(channel::HERO).controller(controller))?;
        Ok(Arena {
            world,
            hero,
            gait,
            bounds,
            cues: Vec::new(),
            footing: None,
            pinned: false,
            has_rose: false,
            course: self.course.map(Rc::new),
            tally: Tally {
                last_stood: self.start.into(),
                ..Tally::default()
            },
            balls_fetched: 0,
            see_through: false,
        })
    }
}

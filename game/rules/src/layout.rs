//! Sets a room up from a map, by the classes of its objects.

use std::cell::OnceCell;

use glam::DVec2;

use super::ball::Ball;
use super::card::{Card, Error, Object};
use super::ghost::Ghost;
use super::paper::Paper;
use super::puppet::Puppet;
use super::puppeteer::Puppeteer;
use super::state::{Fixture, FixtureKind, Stage, State};
use super::wood::Wood;
use super::{Curtain, Ground, Phase, Point, Role, Sign, channel};
use crate::gait::Gait;
use crate::space::around;
use footlight::level::{Figure, Level};
use footlight::{BodyId, BodyOptions, Kind, Outline, Rect, Shape, World};

/// A room's size in tiles. At this size the proscenium hides the sides, so he keeps clear of them.
const ROOM: [f64; 2] = [32.0, 18.0];
/// Tiles.
const PROSCENIUM: f64 = 0.75;

const ROLES: [(&str, Role); 5] = [
    ("patrol", Role::Patrol),
    ("stand", Role::Stand),
    ("chase", Role::Chase),
    ("mimic", Role::Mimic),
    ("puppeteer", Role::Puppeteer { strikes: 0 }),
];
const CURTAINS: [(&str, Curtain); 3] = [
    ("velvet", Curtain::Velvet),
    ("beads", Curtain::Beads),
    ("gauze", Curtain::Gauze),
];

/// A room before anything has happened in it.
pub struct Layout {
    pub start: State,
    terrain: Vec<BodyId>,
    /// Traced on demand, since a map with its own art may have a million tiles.
    ground: OnceCell<Vec<Ground>>,
    pub signs: Vec<Sign>,
}

impl Layout {
    pub fn new(level: &Level, gait: Gait) -> Result<Self, Error> {
        let (stage, terrain) = bare_stage(level, gait)?;
        let mut layout = Self {
            terrain,
            ground: OnceCell::new(),
            signs: Vec::new(),
            start: State {
                stage,
                phase: Phase::Playing,
                hero: Default::default(),
                rigging: Default::default(),
                ghosts: Vec::new(),
                puppets: Vec::new(),
                puppeteer: None,
                woods: Vec::new(),
                papers: Vec::new(),
                balls: Vec::new(),
                fixtures: Vec::new(),
            },
        };
        let tile = level.tile_height;
        let objects: Vec<_> = (level.objects.iter())
            .map(|thing| Object { thing, tile })
            .collect();
        let sheets = Paper::gather(&objects);
        // In the map's order, so that of two things with one hem the later is in front.
        for &object in &objects {
            let sheet = sheets
                .iter()
                .find(|parts| std::ptr::eq(parts[0].thing, object.thing));
            let added = match sheet {
                Some(parts) => layout.add_paper(object, parts),
                None => layout.add(object),
            };
            added.map_err(|error| object.blame(error))?;
        }
        Ok(layout)
    }

    pub fn ground(&self) -> &[Ground] {
        let trace = || outlines(&self.start.stage.world, &self.terrain).unwrap_or_default();
        self.ground.get_or_init(trace)
    }

    fn add_paper(&mut self, first: Object<'_>, parts: &[Object<'_>]) -> Result<(), Error> {
        let paper = Paper::new(&mut self.start.stage, first, parts)?;
        self.start.rigging.hang(first, &paper.card, DVec2::ZERO)?;
        self.start.papers.push(paper);
        Ok(())
    }

    fn add(&mut self, object: Object<'_>) -> Result<(), Error> {
        let state = &mut self.start;
        let (stage, rigging) = (&mut state.stage, &mut state.rigging);
        match object.thing.class.to_ascii_lowercase().as_str() {
            "ghost" => {
                let ghost = Ghost::new(stage, object, state.ghosts.len() as u8)?;
                rigging.hang(object, &ghost.card, DVec2::ZERO)?;
                state.ghosts.push(ghost);
            }
            "puppet" => match object.choice("role", &ROLES)? {
                Role::Puppeteer { .. } => {
                    Puppeteer::place(&mut state.puppeteer, stage, object, rigging)?
                }
                role => state
                    .puppets
                    .push(Puppet::new(stage, object, role, rigging)?),
            },
            "wood" => state.woods.push(Wood::new(stage, object, rigging)?),
            "ball" => state.balls.push(Ball::new(stage, object)?),
            "plate" => rigging.add_plate(stage, object)?,
            "flat" => self.add_fixture(object, FixtureKind::Flat)?,
            "curtain" => self.add_fixture(
                object,
                FixtureKind::Curtain(object.choice("kind", &CURTAINS)?),
            )?,
            "door" => self.add_fixture(object, FixtureKind::Door { rig: 0 })?,
            "rose" => self.add_fixture(object, FixtureKind::Rose { taken: false })?,
            "exit" => self.add_fixture(
                object,
                FixtureKind::Exit {
                    bow: object.flag("bow", false)?,
                },
            )?,
            "sign" => self.signs.push(Sign {
                key: match (&object.thing.figure, object.text("text")?) {
                    (Figure::Text(words), "") => words.clone(),
                    (_, key) => key.to_owned(),
                },
                area: object.bounds([8.0, 2.0]),
            }),
            _ => {}
        }
        Ok(())
    }

    fn add_fixture(&mut self, object: Object<'_>, mut kind: FixtureKind) -> Result<(), Error> {
        let (tiles, channel) = match kind {
            FixtureKind::Flat => ([4.0, 4.0], channel::SCENERY),
            FixtureKind::Curtain(Curtain::Velvet) => ([4.0, 4.0], channel::SCENERY),
            FixtureKind::Curtain(Curtain::Beads) => ([1.0, 4.0], channel::BEADS),
            FixtureKind::Curtain(Curtain::Gauze) => ([1.0, 4.0], channel::GAUZE),
            FixtureKind::Door { .. } => ([1.0, 4.0], channel::DOOR),
            FixtureKind::Rose { .. } => ([1.0, 1.0], channel::DECOR),
            FixtureKind::Exit { .. } => ([2.0, 3.0], channel::DECOR),
        };
        // Velvet stops the light whatever its hem, and nothing hides a rose.
        let layer = match kind {
            FixtureKind::Curtain(Curtain::Velvet) => 1.0,
            FixtureKind::Rose { .. } => 2.0,
            _ => 0.0,
        };
        let options = object.cut_out(tiles, channel)?.layer(layer);
        let card = Card::add(&mut self.start.stage.world, object, options)?;
        let rigging = &mut self.start.rigging;
        if let FixtureKind::Door { rig } = &mut kind {
            let hung = rigging.hang(object, &card, DVec2::new(0.0, -card.size.y))?;
            *rig = hung.map_or(0, |(rig, _)| rig);
        } else {
            rigging.hang(object, &card, DVec2::ZERO)?;
        }
        self.start.fixtures.push(Fixture { card, kind });
        Ok(())
    }
}

/// The ground, a wall at each side and the hero, with the ids of the ground.
fn bare_stage(level: &Level, gait: Gait) -> Result<(Stage, Vec<BodyId>), Error> {
    let start = level
        .start
        .ok_or_else(|| Error("the map has no ground to start on".into()))?;
    let (bounds, tile) = (level.bounds, level.tile_height);
    let mut world = World::new();
    world.set_gravity(gait.gravity())?;
    channel::declare(&mut world)?;
    let terrain = world.add_level(level, |_| None)?;
    for &id in &terrain {
        if world.body(id)?.one_way() {
            world.body_mut(id)?.set_channel(channel::BATTEN)?;
        }
    }
    let framed =
        gait.stature == 1.0 && [bounds.width(), bounds.height()] == ROOM.map(|tiles| tiles * tile);
    let outward = tile * (0.5 - if framed { PROSCENIUM } else { 0.0 });
    for x in [bounds.left - outward, bounds.right + outward] {
        let shape = Shape::rect(tile, bounds.height() + 16.0 * tile)?;
        let wall = BodyOptions::new(shape, [x, bounds.bottom + 4.0 * tile]);
        world.add(wall.kind(Kind::Static).channel(channel::TERRAIN))?;
    }
    let hero = BodyOptions::new(Shape::rect(gait.size().x, gait.size().y)?, start);
    let hero = world.add(hero.channel(channel::HERO).controller(gait.controller()))?;
    let cues = Vec::new();
    Ok((
        Stage {
            world,
            hero,
            gait,
            bounds,
            cues,
        },
        terrain,
    ))
}

fn outlines(world: &World, terrain: &[BodyId]) -> Result<Vec<Ground>, Error> {
    let corners = |r: Rect| -> Vec<Point> {
        vec![
            [r.left, r.top],
            [r.right, r.top],
            [r.right, r.bottom],
            [r.left, r.bottom],
        ]
    };
    let mut ground = Vec::new();
    for &id in terrain {
        let body = world.body(id)?;
        body.outline(body.bounds(), &mut |outline| {
            let outline = match outline {
                Outline::Rect(rect) => corners(rect),
                Outline::Circle { centre, radius } => {
                    corners(around(centre.into(), radius, radius))
                }
                Outline::Polygon(points) => points.to_vec(),
            };
            let one_way = body.one_way();
            ground.push(Ground { outline, one_way });
        });
    }
    Ok(ground)
}

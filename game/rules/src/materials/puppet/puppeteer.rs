//! The Puppeteer: each strike sets off a rig and sends him to his next station, and the last one
//! sends him out through the flies.

use std::rc::Rc;

use footlight::{Drive, Rect};
use glam::DVec2;

use crate::arena::{Arena, RATE};
use crate::channel;
use crate::cutout::{Cutout, scenery};
use crate::entity::{Entity, Outcome, Placing, Touch};
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::Rigging;
use crate::view::{Material, PuppetState, Role, Thing};

/// px/s.
const FLYING_SPEED: f64 = 420.0;
/// Ticks for which he reels from a strike before he flies off.
const REEL_TICKS: u32 = 30;

#[derive(Clone, Copy)]
struct Station {
    feet: DVec2,
    key: Option<usize>,
}

#[derive(Clone)]
struct Puppeteer {
    cutout: Rc<Cutout>,
    stations: Vec<Station>,
    strikes: usize,
    reeling: u32,
    flying: bool,
}

/// Makes him at the map's first puppeteer. Each later one is only a station.
pub fn place(room: &mut Placing<'_>, first: &Piece, later: &[&Piece]) -> Result<(), Error> {
    let station = |piece: &&Piece| Station {
        feet: piece.bounds().feet().into(),
        key: room.rigging.keyed(piece),
    };
    let stations = [first].iter().chain(later).map(station).collect();
    let options = scenery(first, channel::SCENERY)?;
    let cutout = Cutout::add(&mut room.arena.world, first, options)?;
    room.add(Puppeteer {
        cutout,
        stations,
        strikes: 0,
        reeling: 0,
        flying: false,
    });
    Ok(())
}

impl Entity for Puppeteer {
    fn cutout(&self) -> &Cutout {
        &self.cutout
    }

    fn touch(&self, arena: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(self
            .strike_area(arena)?
            .map_or(Touch::Cover, |_| Touch::Foe))
    }

    fn strike_area(&self, arena: &Arena) -> Outcome<Option<Rect>> {
        let at_a_station = !self.flying && self.strikes < self.stations.len();
        Ok(Some(arena.bounds_of(self.cutout.body)?).filter(|_| at_a_station))
    }

    fn strike(&mut self, _: &mut Arena) -> Outcome<Option<usize>> {
        let station = self.stations.get(self.strikes);
        self.strikes += 1;
        self.reeling = REEL_TICKS;
        self.flying = true;
        Ok(station.and_then(|station| station.key))
    }

    fn act(&mut self, arena: &mut Arena, _: &mut Rigging, _: Drive) -> Outcome {
        if self.reeling > 0 {
            self.reeling -= 1;
            return Ok(());
        }
        let here = arena.feet(self.cutout.body)?;
        let gone = DVec2::new(here.x, arena.bounds.top - self.cutout.size.y);
        let way = self.stations.get(self.strikes).map_or(gone, |s| s.feet) - here;
        self.flying = way.length() > 1.0;
        let velocity = (way * RATE / 8.0).clamp_length_max(arena.px(FLYING_SPEED));
        let velocity = if self.flying { velocity } else { way * RATE };
        arena
            .world
            .body_mut(self.cutout.body)?
            .set_velocity(velocity)
    }

    fn thing(&self, arena: &Arena, _: &Rigging) -> Outcome<Thing<'_>> {
        let to_hero = arena.feet(arena.hero)?.x - arena.feet(self.cutout.body)?.x;
        let state = match (self.reeling, self.flying) {
            (0, false) => PuppetState::Idle,
            (0, true) => PuppetState::Walking,
            (ticks, _) => PuppetState::Alert {
                progress: 1.0 - f64::from(ticks) / f64::from(REEL_TICKS),
            },
        };
        let strikes = self.strikes.min(3) as u8;
        let material = Material::Puppet {
            role: Role::Puppeteer { strikes },
            tin: false,
            key: false,
            facing: to_hero.signum(),
            state,
            beat: None,
        };
        self.cutout.thing(&arena.world, material)
    }
}

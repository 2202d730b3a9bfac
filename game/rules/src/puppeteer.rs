//! The Puppeteer: each strike sets off a rig and sends him to his next station, and the last one
//! sends him out through the flies.

use std::rc::Rc;

use glam::DVec2;

use super::card::{self, Card, Object};
use super::rig::Rigging;
use super::state::{RATE, Stage};
use super::{Material, PuppetState, Role, channel};
use footlight::Error;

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
pub struct Puppeteer {
    pub card: Rc<Card>,
    stations: Vec<Station>,
    strikes: usize,
    reeling: u32,
    flying: bool,
}

impl Puppeteer {
    /// Makes him at the map's first puppeteer. Each later one only adds a station.
    pub fn place(
        puppeteer: &mut Option<Self>,
        stage: &mut Stage,
        object: Object<'_>,
        rigging: &mut Rigging,
    ) -> Result<(), card::Error> {
        let size = [3.0, 4.0];
        let key = object.text("key")?;
        let station = Station {
            feet: object.bounds(size).feet().into(),
            key: (!key.is_empty()).then(|| rigging.named(key)),
        };
        if let Some(puppeteer) = puppeteer {
            puppeteer.stations.push(station);
            return Ok(());
        }
        let options = object.cut_out(size, channel::SCENERY)?;
        *puppeteer = Some(Self {
            card: Card::add(&mut stage.world, object, options)?,
            stations: vec![station],
            strikes: 0,
            reeling: 0,
            flying: false,
        });
        Ok(())
    }

    /// Whether he is at a station, where he can be struck.
    pub fn is_open(&self) -> bool {
        !self.flying && self.strikes < self.stations.len()
    }

    /// Returns the rig that this strike sets off.
    pub fn strike(&mut self) -> Option<usize> {
        let key = self.stations.get(self.strikes)?.key;
        self.strikes += 1;
        self.reeling = REEL_TICKS;
        self.flying = true;
        key
    }

    pub fn fly(&mut self, stage: &mut Stage) -> Result<(), Error> {
        if self.reeling > 0 {
            self.reeling -= 1;
            return Ok(());
        }
        let here = stage.feet(self.card.body)?;
        let gone = DVec2::new(here.x, stage.bounds.top - self.card.size.y);
        let way = self.stations.get(self.strikes).map_or(gone, |s| s.feet) - here;
        self.flying = way.length() > 1.0;
        let velocity = (way * RATE / 8.0).clamp_length_max(stage.px(FLYING_SPEED));
        let velocity = if self.flying { velocity } else { way * RATE };
        stage.world.body_mut(self.card.body)?.set_velocity(velocity)
    }

    pub fn material(&self, stage: &Stage) -> Result<Material<'_>, Error> {
        let to_hero = stage.feet(stage.hero)?.x - stage.feet(self.card.body)?.x;
        let state = match (self.reeling, self.flying) {
            (0, false) => PuppetState::Idle,
            (0, true) => PuppetState::Walking,
            (ticks, _) => PuppetState::Alert {
                progress: 1.0 - f64::from(ticks) / f64::from(REEL_TICKS),
            },
        };
        let strikes = self.strikes.min(3) as u8;
        Ok(Material::Puppet {
            role: Role::Puppeteer { strikes },
            tin: false,
            key: false,
            facing: to_hero.signum(),
            state,
            beat: None,
        })
    }
}

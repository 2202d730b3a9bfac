//! The players of the scenes, and the directions that a script gives them.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use footlight_rules::{PuppetState, Role};
use glam::{DVec2, dvec2};

use super::furniture::{self, Mood};
use crate::art::card::smooth;
use crate::art::colour::INK;
use crate::art::dice::Dice;
use crate::art::hero::Stagehand;
use crate::art::puppet::{self, Act, Marionette};
use crate::art::{STAGE, hardware};

/// From the Puppeteer's feet to the middle of the cage that he carries.
pub(super) const CARRIED: DVec2 = dvec2(-102.0, 8.0);

pub(super) struct Company {
    pub puppeteer: Marionette,
    pub jester: Marionette,
    pub rose: Rc<Sheet>,
    pub sandbag: Rc<Sheet>,
    pub gatehouse: Rc<Sheet>,
    /// The last act's backdrop, in the scene that hauls it away.
    pub castle: Option<Rc<Sheet>>,
    floor: Rc<Sheet>,
}

impl Company {
    pub fn new(floor: Rc<Sheet>, castle: Option<Rc<Sheet>>) -> Company {
        Company {
            puppeteer: Marionette::new(Role::Puppeteer { strikes: 0 }, false, false, 190.0),
            jester: Marionette::new(Role::Stand, false, false, 100.0),
            rose: hardware::rose(false),
            sandbag: hardware::wood(
                "sandbag",
                Rect::new(-38.0, -76.0, 38.0, 0.0),
                &mut Dice::default(),
            ),
            gatehouse: furniture::gatehouse(),
            castle,
            floor,
        }
    }
}

/// One frame of a scene, which a script paints from back to front.
pub(super) struct Take<'a> {
    pub p: &'a mut Picture,
    /// In seconds.
    pub t: f64,
    pub company: &'a Company,
    pub stagehand: Stagehand,
    pub is_startled: bool,
}

impl Take<'_> {
    /// Eases from 0 to 1 between two times.
    pub fn between(&self, start: f64, end: f64) -> f64 {
        smooth((self.t - start) / (end - start))
    }

    /// Gathers speed from 0 at one time, through 1 at another.
    pub fn away(&self, start: f64, end: f64) -> f64 {
        ((self.t - start) / (end - start)).max(0.0).powi(2)
    }

    /// A place that eases from one time, x and y to the next.
    pub fn along(&self, stops: &[(f64, f64, f64)]) -> DVec2 {
        stops
            .windows(2)
            .fold(dvec2(stops[0].1, stops[0].2), |at, pair| {
                at.lerp(
                    dvec2(pair[1].1, pair[1].2),
                    self.between(pair[0].0, pair[1].0),
                )
            })
    }

    pub fn feet(&self) -> DVec2 {
        self.stagehand.feet(1.0)
    }

    pub fn act(&self, feet: DVec2, facing: f64, state: PuppetState) -> Act {
        Act {
            feet,
            facing,
            state,
            seconds: self.t,
        }
    }

    pub fn floor(&mut self) {
        self.p.place(&self.company.floor, DVec2::ZERO);
    }

    pub fn hero(&mut self) {
        self.stagehand.paint(self.p, self.feet(), self.is_startled);
    }

    /// An exclamation mark over his head, between two times.
    pub fn idea(&mut self, start: f64, end: f64) {
        if (start..end).contains(&self.t) {
            let (at, size) = (
                self.feet() - dvec2(0.0, 128.0),
                1.8 * self.between(start, start + 0.15),
            );
            self.p.scaled(at.x, at.y, size, |p| {
                puppet::bubble(p, DVec2::ZERO, 1.0, "M0 -6 0 1.5 M0 5.4 0 5.6")
            });
        }
    }

    pub fn puppeteer(&mut self, feet: DVec2) {
        let act = self.act(feet, 1.0, PuppetState::Idle);
        self.company.puppeteer.paint(self.p, act, false);
    }

    pub fn caged_star(&mut self, at: DVec2) {
        furniture::star(self.p, at + dvec2(0.0, 6.0), Mood::Afraid, self.t);
        furniture::cage(self.p, at, (self.t * 2.2).sin() * 0.04);
    }

    /// The Puppeteer, with the star in her cage.
    pub fn captor(&mut self, feet: DVec2) {
        self.puppeteer(feet);
        self.caged_star(feet + CARRIED);
    }

    /// Darkens all but a pool of light.
    pub fn gloom(&mut self, depth: f64, pool: DVec2, radius: f64) {
        if depth > 0.0 {
            let stops = [(0.45, INK.alpha(0.0)), (1.0, INK.alpha(depth))];
            self.p
                .area(STAGE)
                .shade_around(pool, radius.max(1.0), &stops);
        }
    }
}

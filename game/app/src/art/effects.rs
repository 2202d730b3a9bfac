//! Dust, sparks, embers, confetti and hit marks: what the rules' cues leave in the air.

use std::f64::consts::TAU;

use footlight::draw::Picture;
use footlight_rules::Cue;
use glam::{DVec2, dvec2};

use super::card::Stock;
use super::colour::{Colour, EMBER, GAUZE, GHOST, INK, LAMP, PAPER, PUPPET, TIN, VELVET, WHITE};
use super::dice::Dice;
use super::lamp::PALE_BLUE;
use super::units::Units;
use super::{WIDTH, puppet};

/// The most particles alive at once. The oldest gives way.
pub(super) const LIMIT: usize = 160;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Dust,
    Spark,
    Ember,
    Scrap,
    Flame,
    // The marks below stay where they are put, and are kept under reduced motion.
    Hit,
    Ring,
    Clang,
    Key,
    /// A question mark, over one who can get no closer.
    Puzzled,
}

struct Particle {
    kind: Kind,
    colour: Colour,
    at: DVec2,
    /// In pixels a tick.
    velocity: DVec2,
    size: f64,
    age: f64,
    life: f64,
}

#[derive(Default)]
pub(super) struct Effects {
    particles: Vec<Particle>,
    dice: Dice,
    /// Of the cue that is being shown.
    units: Units,
    pub calm: bool,
}

impl Effects {
    pub fn clear(&mut self) {
        self.particles.clear();
    }

    fn add(
        &mut self,
        kind: Kind,
        colour: Colour,
        at: DVec2,
        velocity: DVec2,
        size: f64,
        life: f64,
    ) {
        if self.particles.len() == LIMIT {
            self.particles.remove(0);
        }
        self.particles.push(Particle {
            kind,
            colour,
            at,
            velocity,
            size,
            age: 0.0,
            life,
        });
    }

    fn mark(&mut self, kind: Kind, colour: Colour, at: [f64; 2], size: f64) {
        self.add(
            kind,
            colour,
            self.units.point(at),
            DVec2::ZERO,
            size,
            if kind == Kind::Key { 50.0 } else { 20.0 },
        );
    }

    fn burst(&mut self, kind: Kind, colour: Colour, at: [f64; 2], count: u32, speed: f64) {
        for _ in 0..if self.calm { 0 } else { count } {
            let mut velocity =
                DVec2::from_angle(self.dice.roll() * TAU) * speed * self.dice.between(0.4, 1.0);
            let life = self.dice.between(20.0, 34.0)
                * if matches!(kind, Kind::Ember | Kind::Scrap) {
                    2.2
                } else {
                    1.0
                };
            if kind == Kind::Dust {
                velocity.y = -velocity.y.abs() * 0.3;
            }
            let size = self.dice.between(2.4, 4.6);
            self.add(kind, colour, self.units.point(at), velocity, size, life);
        }
    }

    /// One scrap of confetti from the flies.
    pub fn confetti(&mut self) {
        if !self.calm {
            let (at, colour) = (
                dvec2(self.dice.roll() * WIDTH, 10.0),
                self.dice.pick(&[LAMP, VELVET, GHOST, PAPER, PUPPET]),
            );
            let velocity = dvec2(self.dice.spread(2.0), self.dice.between(1.0, 5.0));
            self.add(Kind::Scrap, colour, at, velocity, 4.2, 300.0);
        }
    }

    /// `hero` is where cues that have no place of their own are shown.
    pub fn show(&mut self, cue: Cue, hero: [f64; 2], units: Units) {
        self.units = units;
        let above_hero = |height: f64| [hero[0], hero[1] - height * units.0];
        match cue {
            Cue::Jump { at } => self.burst(Kind::Dust, PAPER, at, 4, 1.3),
            Cue::Land { at, speed } | Cue::Thud { at, speed } => {
                self.burst(Kind::Dust, PAPER, at, (speed / 70.0).min(10.0) as u32, 2.4)
            }
            Cue::Walk { to: at } | Cue::Grab { at } | Cue::Release { at } => {
                self.mark(Kind::Ring, PAPER, at, 20.0)
            }
            Cue::Plate { at, pressed: true } | Cue::Rig { at } | Cue::Lost { at } => {
                self.mark(Kind::Ring, LAMP, at, 40.0)
            }
            Cue::Strike { at, .. } => {
                self.burst(Kind::Scrap, PUPPET, at, 10, 4.5);
                self.burst(Kind::Spark, LAMP, at, 6, 4.5);
                self.mark(Kind::Hit, LAMP, at, 25.0);
            }
            Cue::Notch { at, .. } => self.burst(Kind::Dust, PAPER, at, 5, 2.0),
            Cue::Glass { at, solid: true } => self.burst(Kind::Spark, PALE_BLUE, at, 10, 3.6),
            Cue::Glass { at, solid: false } => self.burst(Kind::Dust, PALE_BLUE, at, 8, 3.0),
            Cue::Covered { at, .. } => self.mark(Kind::Ring, TIN, at, 34.0),
            Cue::Resist { at } => self.resist(at),
            Cue::StopShort { .. } => {
                self.particles.retain(|old| old.kind != Kind::Puzzled);
                let at = units.point(above_hero(78.0));
                self.add(Kind::Puzzled, PAPER, at, DVec2::ZERO, 1.0, 60.0);
            }
            Cue::Fail { at } => self.mark(Kind::Hit, VELVET, at, 20.0),
            Cue::Unfold { at } => self.burst(Kind::Dust, PUPPET, at, 8, 2.4),
            Cue::GhostLit { at, .. } => self.burst(Kind::Spark, GHOST, at, 9, 3.0),
            Cue::GhostFaded { at } => self.burst(Kind::Dust, GHOST, at, 8, 3.0),
            Cue::Burn { at } => self.burn(at),
            Cue::Crumble { area } => {
                for _ in 0..(area.width() * area.height() / 160.0).clamp(2.0, 24.0) as u32 {
                    let at = [
                        self.dice.between(area.left, area.right),
                        self.dice.between(area.top, area.bottom),
                    ];
                    self.burst(Kind::Scrap, INK.paler(0.3), at, 1, 1.0);
                    self.burst(Kind::Ember, EMBER, at, 1, 1.0);
                }
            }
            Cue::Key { at } => self.mark(Kind::Key, LAMP, at, 1.0),
            Cue::Coin { at } => self.burst(Kind::Spark, LAMP, at, 7, 3.0),
            Cue::Checkpoint { at } => self.mark(Kind::Ring, GHOST, at, 44.0),
            Cue::Rose { at } => {
                self.burst(Kind::Scrap, VELVET, at, 14, 3.5);
                self.mark(Kind::Ring, VELVET.paler(0.4), at, 44.0);
            }
            Cue::Complete | Cue::Bow => {
                for colour in [LAMP, VELVET, GAUZE, PAPER] {
                    self.burst(Kind::Scrap, colour, above_hero(60.0), 11, 7.0);
                }
            }
            Cue::Restart | Cue::Undo | Cue::Redo => {
                self.clear();
                self.mark(Kind::Ring, PAPER, above_hero(24.0), 48.0);
            }
            _ => {}
        }
    }

    /// Foil resists on every tick of a press, which must not pile up into a flicker.
    fn resist(&mut self, at: [f64; 2]) {
        if !self
            .particles
            .iter()
            .any(|particle| particle.kind == Kind::Clang)
        {
            self.burst(Kind::Spark, WHITE, at, 5, 3.5);
            self.mark(Kind::Clang, TIN.paler(0.6), at, 22.0);
        }
    }

    fn burn(&mut self, at: [f64; 2]) {
        if self.calm {
            return self.add(
                Kind::Flame,
                EMBER,
                self.units.point(at),
                DVec2::ZERO,
                9.0,
                3.0,
            );
        }
        let rim = self.units.point(at)
            + DVec2::from_angle(self.dice.roll() * TAU) * self.dice.between(8.0, 22.0);
        let size = self.dice.between(5.0, 10.0);
        self.add(Kind::Flame, EMBER, rim, dvec2(0.0, -0.7), size, 18.0);
        let colour = self.dice.pick(&[EMBER, LAMP]);
        self.burst(Kind::Ember, colour, (rim * self.units.0).into(), 1, 1.8);
    }

    pub fn tick(&mut self) {
        for particle in &mut self.particles {
            let sway = (particle.age * 0.11 + particle.life).sin();
            let (drag, pull) = match particle.kind {
                Kind::Ember => (0.96, dvec2(sway * 0.06, -0.06)),
                Kind::Scrap => (0.94, dvec2(sway * 0.07, 0.1)),
                Kind::Flame => (1.0, DVec2::ZERO),
                _ => (0.9, DVec2::ZERO),
            };
            particle.velocity = particle.velocity * drag + pull;
            particle.at += particle.velocity;
            particle.age += 1.0;
        }
        self.particles
            .retain(|particle| particle.age < particle.life);
    }

    pub fn paint(&self, p: &mut Picture, blend: f64) {
        for &Particle {
            kind,
            colour,
            at,
            velocity,
            size,
            age,
            life,
        } in &self.particles
        {
            let (at, spent) = (at + velocity * blend, ((age + blend) / life).min(1.0));
            let (left, opening) = (1.0 - spent, 1.0 - (1.0 - spent).powi(4));
            let fading = colour.alpha((left * 2.5).min(1.0));
            match kind {
                Kind::Dust => p
                    .circle(at.x, at.y, size * (0.6 + spent))
                    .fill(colour.alpha(left * 0.5)),
                Kind::Spark => p.star(at.x, at.y, size * 1.6 * left, 4, 0.35).fill(colour),
                Kind::Ember => p.rect(at.x, at.y, size * 0.6, size * 0.6).fill(fading),
                Kind::Scrap => {
                    let along = DVec2::from_angle(age * 0.1 + life + at.x * 0.02) * size;
                    let across = along.perp() * 0.7 * (age * 0.17 + at.x * 0.05).sin();
                    p.polygon(&[at - along, at - across, at + along, at + across])
                        .fill(fading)
                }
                Kind::Flame => p.scaled(at.x, at.y, size * left.sqrt() / 6.0, |p| {
                    p.path("M0 -12 Q9 4 0 5 Q-9 4 0 -12")
                        .fill(colour)
                        .path("M0 -4 Q4 4 0 4 Q-4 4 0 -4")
                        .fill(LAMP);
                }),
                Kind::Hit => p.faded(left * 2.5, |p| {
                    p.star(at.x, at.y, size * (0.5 + opening * 0.5), 9, 0.52)
                        .inked(colour);
                    p.star(at.x, at.y, size * 0.5 * left, 9, 0.55).fill(WHITE);
                }),
                Kind::Ring => p
                    .circle(at.x, at.y, size * opening)
                    .stroke(fading, 0.5 + 2.5 * left),
                Kind::Clang => {
                    for start in [-0.6, TAU / 2.0 - 0.6] {
                        for reach in [0.6, 1.0] {
                            p.arc(
                                at.x,
                                at.y,
                                DVec2::splat(size * reach * opening),
                                [start, start + 1.2],
                            );
                        }
                    }
                    p.stroke(INK.alpha(left), 4.6).stroke(fading, 2.4)
                }
                Kind::Puzzled => p.faded(left * 4.0, |p| {
                    p.scaled(at.x, at.y - opening * 6.0, size, |p| {
                        p.circle(0.0, 0.0, 14.0).inked(colour);
                        p.path("M-4.5 -4 Q-4 -8.5 0 -8.5 Q6 -8 4 -2.5 Q0 0 0 3")
                            .stroke(INK, 3.0);
                        p.circle(0.0, 8.0, 1.9).fill(INK);
                    });
                }),
                Kind::Key => p.faded(left * 3.0, |p| {
                    p.scaled(at.x, at.y - opening * 44.0, 1.3, puppet::key);
                }),
            };
        }
    }
}

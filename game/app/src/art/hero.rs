//! The stagehand: a few pinned pieces, a big cap and a springy scarf.

use std::f64::consts::PI;

use footlight::draw::Picture;
use footlight_rules::Pose;
use glam::{DVec2, dvec2};

use super::card::{Stock, smooth, toward};
use super::colour::{BRASS, Colour, INK, PAPER, SKIN, VELVET, WHITE, rgb};

/// The height that he is drawn for.
pub(super) const STATURE: f64 = 46.0;
const CAP: Colour = rgb(0xFFC247);
const OVERALLS: Colour = rgb(0x3F7FC4);
const HAIR: Colour = rgb(0x6B3524);
const SCARF_LINKS: usize = 7;
const NECK: DVec2 = dvec2(0.0, -25.0);
pub(super) const CAP_OUTLINE: &str =
    "M-11 -1 Q-19 -7 -11 -13 Q-3 -18 6 -15 Q13 -12 11 -6 Q18 -6 20 -2.5 Q6 -4.5 -11 -1 Z";

/// What the rules say about him in one tick.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub feet: DVec2,
    pub velocity: DVec2,
    pub facing: f64,
    pub pose: Pose,
    /// His height over `STATURE`.
    pub scale: f64,
}

/// His animation. Lengths are in his own units, from his feet.
pub(super) struct Stagehand {
    stance: Stance,
    previous_feet: DVec2,
    /// His width on screen, from -1 to 1, which passes through 0 as the card flips.
    flip: f64,
    /// Positive is flattened and negative is stretched. It rings like a spring.
    squash: f64,
    squash_speed: f64,
    stride: f64,
    /// The angles of the far and near leg, then of the far and near arm, then of the trunk.
    joints: [f64; 5],
    gaze: DVec2,
    /// The place and the speed of each link.
    scarf: [(DVec2, DVec2); SCARF_LINKS],
    ticks: u32,
}

impl Stagehand {
    pub fn new(stance: Stance) -> Stagehand {
        Stagehand {
            stance,
            previous_feet: stance.feet,
            flip: stance.facing,
            squash: 0.0,
            squash_speed: 0.0,
            stride: 0.0,
            joints: [0.0; 5],
            gaze: DVec2::ZERO,
            scarf: std::array::from_fn(|link| {
                (
                    NECK + dvec2(-3.5 * stance.facing, 1.5) * link as f64,
                    DVec2::ZERO,
                )
            }),
            ticks: 0,
        }
    }

    pub fn tick(&mut self, stance: Stance, light: Option<DVec2>, calm: bool) {
        let moved = (stance.feet - self.stance.feet) / stance.scale;
        if moved.length() > 48.0 {
            *self = Stagehand::new(stance);
            return;
        }
        let in_air = |pose| matches!(pose, Pose::Rise | Pose::Fall);
        match (in_air(self.stance.pose), in_air(stance.pose)) {
            (true, false) => {
                self.squash = (self.stance.velocity.y / stance.scale / 1900.0).clamp(0.08, 0.34)
            }
            (false, true) if stance.velocity.y < 0.0 => self.squash = -0.24,
            _ => {}
        }
        self.squash_speed = (self.squash_speed - self.squash * 0.16) * 0.72;
        self.squash += self.squash_speed;
        self.previous_feet = self.stance.feet;
        self.stance = stance;
        self.ticks = self.ticks.wrapping_add(1);
        self.flip = toward(self.flip, stance.facing, 0.3);
        let climbed = f64::from(stance.pose == Pose::Climb) * moved.y.abs();
        self.stride += (moved.x.abs() + climbed) * 0.095;
        let ease = if matches!(stance.pose, Pose::Strike { .. }) {
            0.8
        } else {
            0.42
        };
        let targets = self.target_joints();
        for (joint, target) in self.joints.iter_mut().zip(targets) {
            *joint += (target - *joint) * ease;
        }
        let eyes = stance.feet + dvec2(0.0, -34.0) * stance.scale;
        let gaze = light.map_or(dvec2(stance.facing * 0.6, 0.0), |light| {
            (light - eyes).normalize_or_zero()
        });
        self.gaze = self.gaze.lerp(gaze, 0.3);
        self.swing_scarf(moved, calm);
    }

    fn target_joints(&self) -> [f64; 5] {
        let swing = self.stride.sin();
        match self.stance.pose {
            Pose::Stand => [0.1, -0.08, -0.25, 0.2, 0.0],
            Pose::Run => [swing * 1.1, -swing * 1.1, -swing * 1.3, swing * 1.3, 0.17],
            Pose::Rise => [0.6, -0.9, -2.5, 0.9, 0.05],
            Pose::Fall => [-0.5, 0.35, -2.0, 1.9, -0.08],
            Pose::Climb => [
                -0.4 - swing * 0.5,
                swing * 0.5 - 0.4,
                swing * 0.5 - 2.5,
                -2.5 - swing * 0.5,
                0.0,
            ],
            Pose::Strike { progress } => {
                let blow = smooth(progress * 4.0 - 0.6);
                [0.5, -0.5, 0.9, -3.7 + blow * 2.5, blow * 0.55 - 0.2]
            }
            Pose::Bow { progress } => {
                let depth = smooth((progress * PI).sin() * 1.6);
                [0.25 * depth, 0.0, 1.7 * depth, -1.2 * depth, 1.15 * depth]
            }
        }
    }

    fn swing_scarf(&mut self, moved: DVec2, calm: bool) {
        let mut anchor = dvec2(0.0, -12.0)
            + DVec2::from_angle(self.joints[4] * self.flip)
                .rotate(NECK + dvec2(-4.0 * self.flip, 12.0));
        self.scarf[0].0 = anchor;
        for (link, (at, speed)) in self.scarf.iter_mut().enumerate().skip(1) {
            let flutter = if calm {
                0.0
            } else {
                (f64::from(self.ticks) * 0.16 - link as f64 * 0.9).sin()
            };
            let before = *at - moved;
            let pull = dvec2(
                -0.2 * self.stance.facing,
                0.13 + flutter * (0.13 + moved.length() * 0.2),
            );
            *at = anchor + (before + *speed * 0.78 + pull - anchor).normalize_or(DVec2::Y) * 4.0;
            *speed = *at - before;
            anchor = *at;
        }
    }

    pub fn feet(&self, blend: f64) -> DVec2 {
        self.previous_feet.lerp(self.stance.feet, blend)
    }

    fn stretch(&self) -> DVec2 {
        let width = self.flip.abs().max(0.14).copysign(self.flip);
        dvec2(width * (1.0 + self.squash * 0.8), 1.0 - self.squash) * self.stance.scale
    }

    pub fn silhouette(&self, p: &mut Picture, feet: DVec2) {
        p.posed(feet, 0.0, self.stretch(), |p| {
            for &angle in &self.joints[..2] {
                p.turned(0.0, -13.0, angle, |p| {
                    p.rect(-3.0, 0.0, 6.0, 13.0);
                });
            }
            p.turned(0.0, -12.0, self.joints[4], |p| {
                p.rect(-8.0, -14.0, 16.0, 15.0).circle(1.0, -22.0, 10.0).at(
                    dvec2(0.0, -25.0),
                    |p| {
                        p.path(CAP_OUTLINE);
                    },
                );
            });
        });
    }

    pub fn paint(&self, p: &mut Picture, feet: DVec2, startled: bool) {
        p.scaled(feet.x, feet.y, self.stance.scale, |p| {
            p.polyline(&self.scarf.map(|(at, _)| at))
                .stroke(INK, 7.2)
                .stroke(VELVET, 5.0);
            let (tip, before) = (self.scarf[SCARF_LINKS - 1].0, self.scarf[SCARF_LINKS - 2].0);
            let across = (tip - before).perp() * 0.5;
            p.polyline(&[tip - across, tip + across])
                .polyline(&[before - across, before + across])
                .stroke(PAPER, 1.4);
        });
        let [far_leg, near_leg, far_arm, near_arm, lean] = self.joints;
        let bob = match self.stance.pose {
            Pose::Run => -self.stride.cos().abs() * 1.8,
            _ => (f64::from(self.ticks) * 0.05).sin() * 0.4,
        };
        p.posed(feet, 0.0, self.stretch(), |p| {
            leg(p, -3.0, far_leg, OVERALLS.darker(0.3));
            leg(p, 3.0, near_leg, OVERALLS);
            p.turned(0.0, bob - 12.0, lean, |p| {
                arm(p, 4.0, far_arm, false);
                p.path("M-6 -14 6 -14 Q9 -6 8 1.5 L-8 1.5 Q-9 -6 -6 -14 Z")
                    .inked(PAPER);
                p.path("M-8 -5 -3 -5 -3 -12 6 -12 8 -5 8 1.5 -8 1.5 Z")
                    .fill(OVERALLS);
                p.turned(1.0, -22.0, self.gaze.y * 0.14 - lean * 0.2, |p| {
                    self.paint_head(p, startled)
                });
                p.rounded(-7.5, -15.0, 15.5, 4.6, 2.3).inked(VELVET);
                arm(
                    p,
                    -3.0,
                    near_arm,
                    matches!(self.stance.pose, Pose::Strike { .. }),
                );
            });
        });
    }

    fn paint_head(&self, p: &mut Picture, startled: bool) {
        p.oval(0.0, 0.0, 10.5, 9.5).inked(SKIN);
        p.path("M-4 -5 -6 1 -8 0 -9 5 -12.5 2 -11 -5 Z").fill(HAIR);
        p.circle(-3.0, 4.6, 2.0).fill(VELVET.alpha(0.4));
        if self.ticks % 220 > 212 && !startled {
            p.path("M-1.5 1 2.5 1 M5.5 1 9 1").stroke(INK, 1.1);
        } else {
            let look = dvec2(self.gaze.x * self.flip.signum(), self.gaze.y) * 1.3;
            let pupil = if startled { 0.9 } else { 1.7 };
            p.oval(0.6, 0.4, 3.0, 3.5)
                .oval(7.0, 0.4, 2.7, 3.5)
                .fill(WHITE);
            p.oval(0.6 + look.x, 0.4 + look.y, pupil, pupil * 1.25)
                .oval(7.0 + look.x, 0.4 + look.y, pupil, pupil * 1.25)
                .fill(INK);
        }
        p.path(if startled {
            "O4 6 1.2"
        } else {
            "M2 5.4 Q4 7 6 5.4"
        })
        .stroke(HAIR, 1.0);
        // The cap lags behind him, and leaves his head when he is startled.
        let lift = if startled {
            7.0
        } else {
            (self.stance.velocity.y / self.stance.scale / 220.0).clamp(0.0, 3.0)
        };
        p.turned(-0.5, -2.6 - lift, -0.06 - lift * 0.04, |p| {
            p.path(CAP_OUTLINE).inked(CAP);
            p.path("M-11 -1 -12 -3.6 Q0 -7 11 -6 Q18 -6 20 -2.5 Q6 -4.5 -11 -1 Z")
                .fill(CAP.mix(HAIR, 0.45));
            p.path("M-10 -11 Q-4 -15 3 -14").stroke(CAP.paler(0.7), 1.3);
        });
    }
}

fn leg(p: &mut Picture, hip: f64, angle: f64, colour: Colour) {
    p.turned(hip, -13.0, angle, |p| {
        p.rect(-2.7, -1.0, 5.4, 11.0).inked(colour);
        p.path("M-3 8.5 2 8.5 Q6.5 9 6.5 12.4 L-3 12.4 Z")
            .inked(HAIR.paler(0.15));
    });
}

fn arm(p: &mut Picture, shoulder: f64, angle: f64, holds_mallet: bool) {
    p.turned(shoulder, -9.5, angle, |p| {
        if holds_mallet {
            p.rect(-1.2, 8.0, 2.4, 16.0)
                .inked(BRASS)
                .rounded(-8.0, 21.0, 16.0, 9.0, 2.5)
                .inked(PAPER);
        }
        p.path("M-2 -1 2 -1 2 7 -2 7 Z O0 8.4 2.6").inked(PAPER);
        p.circle(0.0, 0.4, 1.3).fill(BRASS.darker(0.2));
    });
}

/// The hook that takes him off, with its crook round `waist` and its pole toward `side`.
pub(super) fn hook(p: &mut Picture, waist: DVec2, side: f64) {
    p.posed(waist, 0.0, dvec2(side, 1.0), |p| {
        p.path("M1100 -4 20 -4 Q10 -4 4 -9 Q-6 -16 -14 -8 Q-20 2 -11 9 Q-4 13 4 9")
            .stroke(INK, 8.0)
            .stroke(PAPER, 5.0);
        p.dashes(dvec2(20.0, -4.0), dvec2(620.0, -4.0), 26.0)
            .stroke(VELVET, 5.0);
    });
}

//! Marionettes, their folded steps, and the Puppeteer. Each shows what it is about to do.

use std::f64::consts::PI;
use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Blend, Picture, Sheet};
use footlight_rules::{PuppetState, Role};
use glam::{DVec2, dvec2};

use super::card::{Stock, parts, steps};
use super::colour::{BRASS, Colour, INK, LAMP, PAPER, PUPPET, TIN, VELVET, WHITE, WINE, rgb};
use super::hero::CAP_OUTLINE;
use super::light::timer;

pub(super) const PLUM: Colour = rgb(0x6B3FA8);
const PUPPETEER_CLOAK: &str = "M-14 -78 14 -78 Q40 -70 46 -6 L34 -14 24 0 12 -12 0 0 -12 -12 -24 0 -34 -14 -46 -6 Q-40 -70 -14 -78 Z";

/// A puppet in one frame.
#[derive(Clone, Copy)]
pub(super) struct Act {
    pub feet: DVec2,
    pub facing: f64,
    pub state: PuppetState,
    pub seconds: f64,
}

pub(super) struct Marionette {
    role: Role,
    colour: Colour,
    scale: f64,
    trunk: Rc<Sheet>,
    limb: Rc<Sheet>,
}

impl Marionette {
    pub fn new(role: Role, tin: bool, dances: bool, height: f64) -> Marionette {
        let colour = if tin { TIN } else { PUPPET };
        let (scale, trunk) = match role {
            Role::Puppeteer { .. } => (
                height / 128.0,
                Sheet::enlarged(
                    Rect::new(-52.0, -142.0, 52.0, 4.0),
                    height / 128.0,
                    puppeteer,
                ),
            ),
            _ if dances => (
                height / 64.0,
                Sheet::enlarged(Rect::new(-24.0, -72.0, 24.0, -12.0), height / 64.0, |p| {
                    dancer(p, colour)
                }),
            ),
            _ => (
                height / 64.0,
                Sheet::enlarged(Rect::new(-26.0, -76.0, 28.0, -12.0), height / 64.0, |p| {
                    trunk(p, role, tin)
                }),
            ),
        };
        let limb = Sheet::enlarged(Rect::new(-6.0, -4.0, 11.0, 24.0), scale, |p| {
            p.path("M-2.6 -1 2.6 -1 2 17 -2 17 Z").inked(colour);
            p.path("M-3 16 2 16 Q5 19 8.5 15.5 Q9 21 3 21 L-3 21 Z")
                .inked(if tin { TIN.darker(0.4) } else { PLUM });
            p.pin(0.0, 9.0, 1.4);
        });
        Marionette {
            role,
            colour,
            scale,
            trunk,
            limb,
        }
    }

    /// The card's width as it flips to turn round.
    fn stretch(&self, act: Act) -> DVec2 {
        let (width, height) = match act.state {
            PuppetState::Turning { progress } => {
                ((progress.powi(3) * PI / 2.0).cos().max(0.15), 1.0)
            }
            PuppetState::Alert { progress } => (1.0 + progress * 0.14, 1.0 - progress * 0.14),
            _ => (1.0, 1.0),
        };
        dvec2(width * act.facing, height) * self.scale
    }

    pub fn silhouette(&self, p: &mut Picture, act: Act) {
        p.posed(act.feet, 0.0, self.stretch(act), |p| {
            match self.role {
                Role::Puppeteer { .. } => p.path(PUPPETEER_CLOAK).path("O0 -92 18 M-26 -104 -15 -108 -18 -136 18 -136 15 -108 26 -104 Z"),
                _ => p.path("M-8 -40 8 -40 13 -18 8 -18 8 0 3 0 0 -18 -3 0 -8 0 -8 -18 -13 -18 Z O0 -49 10 M-19 -62 -4 -62 0 -58 4 -66 19 -64 8 -53 -9 -53 Z"),
            };
        });
    }

    pub fn paint(&self, p: &mut Picture, act: Act, has_key: bool) {
        if let Role::Puppeteer { .. } = self.role {
            for x in [-26.0, 26.0] {
                p.rope(
                    dvec2(act.feet.x + x * self.scale, -600.0),
                    act.feet + dvec2(x, -56.0) * self.scale,
                );
            }
        } else {
            for x in [-14.0, 14.0] {
                p.string(
                    act.feet.x + x * self.stretch(act).x,
                    act.feet.y - 27.0 * self.scale,
                );
            }
        }
        self.paint_figure(p, act, has_key);
    }

    pub fn paint_unstrung(&self, p: &mut Picture, act: Act) {
        self.paint_figure(p, act, false);
    }

    fn paint_figure(&self, p: &mut Picture, act: Act, has_key: bool) {
        if let Role::Puppeteer { .. } = self.role {
            return self.paint_puppeteer(p, act);
        }
        let swing = match act.state {
            PuppetState::Walking => (act.feet.x * 0.13).sin() * 0.6,
            PuppetState::Falling => 0.9,
            _ => (act.seconds * 2.0 + act.feet.x).sin() * 0.07,
        };
        let raised = if matches!(act.state, PuppetState::Alert { .. } | PuppetState::Falling) {
            2.4
        } else {
            0.75
        };
        p.posed(act.feet, 0.0, self.stretch(act), |p| {
            let limb = |p: &mut Picture, x: f64, y: f64, angle: f64, size: f64| {
                p.posed(dvec2(x, y), angle, DVec2::splat(size / self.scale), |p| {
                    p.place(&self.limb, DVec2::ZERO)
                });
            };
            limb(p, -4.5, -21.0, swing, 1.0);
            limb(p, 4.5, -21.0, -swing, 1.0);
            limb(p, -6.0, -36.0, raised - swing * 0.6, 0.8);
            limb(p, 6.0, -36.0, -raised - swing * 0.6, 0.8);
            p.posed(
                dvec2(0.0, -21.0),
                swing * 0.1,
                DVec2::splat(1.0 / self.scale),
                |p| p.place(&self.trunk, dvec2(0.0, 21.0 * self.scale)),
            );
            if has_key {
                p.turned(19.0, -30.0, 0.2 + swing * 0.2, key);
            }
        });
        let above = act.feet - dvec2(0.0, 64.0 * self.scale + 20.0);
        match act.state {
            PuppetState::Turning { .. } => bubble(
                p,
                above,
                act.facing,
                "M5 4 Q8 -3 0 -3 L-5 -3 M-2 -6 -5.5 -3 -2 0",
            ),
            PuppetState::Alert { .. } => bubble(p, above, 1.0, "M0 -6 0 1.5 M0 5.4 0 5.6"),
            _ => {}
        }
    }

    fn paint_puppeteer(&self, p: &mut Picture, act: Act) {
        p.posed(
            act.feet,
            (act.seconds * 1.3).sin() * 0.025,
            DVec2::splat(self.scale),
            |p| {
                p.scaled(0.0, 0.0, 1.0 / self.scale, |p| {
                    p.place(&self.trunk, DVec2::ZERO)
                });
                for side in [-1.0, 1.0] {
                    let work = (act.seconds * 2.4 + side).sin();
                    p.posed(
                        dvec2(side * 20.0, -66.0),
                        side * work * 0.16,
                        dvec2(side, 1.0),
                        |p| {
                            p.path("M-4 -5 Q14 8 24 -12 L33 -4 Q22 26 -4 10 Z")
                                .inked(PLUM);
                            p.path("M14 -24 50 -16 M36 -29 28 -11")
                                .stroke(INK, 5.4)
                                .stroke(BRASS, 3.2);
                            p.path("M16 -24 16 20 M49 -16 49 34")
                                .stroke(PAPER.alpha(0.5), 0.7);
                            p.path("M24 -11 Q20 -20 28 -23 Q38 -25 38 -15 L32 -5 Z")
                                .inked(WHITE);
                        },
                    );
                }
            },
        );
    }

    /// The Puppeteer's mask cracks with each strike, and the stars on his cloak go out.
    pub fn paint_strikes(&self, p: &mut Picture, feet: DVec2, strikes: u8) {
        const CRACKS: [&str; 3] = [
            "M-6 -105 -3 -99 -7 -97",
            "M16 -88 10 -87 11 -82",
            "M-15 -84 -9 -86 -6 -79 -2 -75",
        ];
        p.scaled(feet.x, feet.y, self.scale, |p| {
            for (index, crack) in CRACKS.into_iter().enumerate() {
                let y = -55.0 + index as f64 * 15.0;
                if index < usize::from(strikes) {
                    p.path(crack)
                        .stroke(INK, 1.3)
                        .star(0.0, y, 6.0, 5, 0.48)
                        .stroke(BRASS, 0.8);
                } else {
                    p.star(0.0, y, 7.0, 5, 0.48).inked(LAMP);
                }
            }
        });
    }

    /// A concertina of card that fills `step`. `left` of its time remains.
    pub fn paint_folded(&self, p: &mut Picture, step: Rect, left: f64, seconds: f64) {
        let shake = if left < 0.25 {
            (seconds * 38.0).sin() * 1.6
        } else {
            0.0
        };
        let (x, right, middle) = (
            step.left + shake,
            step.right + shake,
            step.feet()[0] + shake,
        );
        p.rect(x + 3.0, step.top, step.width() - 6.0, step.height())
            .inked(self.colour.darker(0.5));
        for (y, pleat) in parts(step.top + 3.0, step.bottom, 9.0) {
            let fold = y + pleat / 2.0;
            p.line(x + 4.0, y, right - 4.0, y)
                .line_to(right, fold)
                .line_to(x, fold)
                .fill(self.colour);
            p.line(x, fold, right, fold)
                .line_to(right - 4.0, y + pleat)
                .line_to(x + 4.0, y + pleat)
                .fill(self.colour.mix(PLUM, 0.7));
        }
        p.rounded(x - 1.0, step.top, step.width() + 2.0, 4.0, 2.0)
            .inked(WHITE);
        let face = dvec2(middle, step.top.midpoint(step.bottom) + 2.0);
        timer(p, face, left, LAMP);
        p.at(face, |p| {
            p.circle(0.0, 0.0, 6.4).fill(WHITE);
            p.path("M-4 -3 -1.5 -0.5 M-4 -0.5 -1.5 -3 M4 -3 1.5 -0.5 M4 -0.5 1.5 -3 M-2 3 2 3")
                .stroke(INK, 1.0);
        });
    }
}

fn trunk(p: &mut Picture, role: Role, tin: bool) {
    let coat = "M-7 -40 7 -40 Q8 -28 13 -18 L6 -20 0 -16 -6 -20 -13 -18 Q-8 -28 -7 -40 Z";
    if tin {
        p.path("M-10 -31 -17 -31 -17 -28 -10 -28 Z O-19 -34 3.6 O-19 -25.5 3.6")
            .inked(BRASS);
        let sheen = [
            (0.0, TIN.darker(0.45)),
            (0.6, TIN.paler(0.7)),
            (1.0, TIN.darker(0.2)),
        ];
        p.rounded(-11.0, -40.0, 22.0, 22.0, 3.0)
            .rounded(-9.5, -58.0, 19.0, 16.5, 3.0);
        p.path("M-12 -57 -2 -67 -2 -73 2 -73 2 -67 12 -57 Z M9 -51 18 -48 9 -46 Z");
        p.stroke(INK, 2.2).shade_across(-12.0, 12.0, &sheen);
        for y in steps(-37.0, -20.0, 5.0) {
            p.circle(-7.5, y, 1.0).circle(7.5, y, 1.0);
        }
        p.fill(INK.alpha(0.6))
            .path("M-9 -57 9 -57 M-1 -44 8 -44 M1 -46 1 -42 M5 -46 5 -42 O0 -29 3.6")
            .stroke(INK, 0.9);
    } else {
        p.path(coat).inked(PUPPET).clip(|p| {
            for y in steps(-40.0, -12.0, 11.0) {
                for x in steps(-16.0, 17.0, 8.0) {
                    p.at(dvec2(x, y), |p| {
                        p.path("M0 -5.5 4 0 0 5.5 -4 0 Z");
                    });
                }
            }
            p.fill(PLUM);
        });
        p.path("O-9 -39 3 O-4.5 -38 3.2 O0 -37.5 3.2 O4.5 -38 3.2 O9 -39 3");
        p.inked(if matches!(role, Role::Mimic) {
            VELVET
        } else {
            WHITE
        });
        p.path("O0 -49 9.5")
            .inked(WHITE)
            .path("M7 -51 Q16 -52 18 -44 Q13 -47 8 -46 Z")
            .inked(VELVET.paler(0.25));
        p.circle(-3.5, -45.5, 2.3).fill(VELVET.alpha(0.55));
        p.path("M0 -44.5 Q3 -40.5 7 -43.5").stroke(INK, 1.1);
        if !matches!(role, Role::Mimic) {
            p.path("M-10 -53 Q-12 -62 -19 -59 Q-14 -72 -1 -61 Q10 -75 19 -63 Q10 -64 9 -54 Z")
                .inked(PUPPET);
            p.path("M-10 -53 Q-12 -62 -19 -59 Q-14 -72 -1 -61 L0 -53.5 Z")
                .fill(PLUM.paler(0.12));
            p.path("O-19.5 -57.5 2.3 O19.5 -61.5 2.3").inked(LAMP);
        }
    }
    if matches!(role, Role::Mimic) {
        p.at(dvec2(-0.5, -53.0), |p| {
            p.path(CAP_OUTLINE).inked(if tin { TIN } else { PUPPET });
        });
    }
    p.path("O0 -49.5 1.7 O6 -49.5 1.5").fill(INK);
    if matches!(role, Role::Chase) {
        p.path("M-3 -54 2 -51.5 M9 -54 4.5 -51.5").stroke(INK, 1.6);
    }
    p.pin(-6.5, -34.0, 1.3);
    p.pin(6.5, -34.0, 1.3);
}

fn dancer(p: &mut Picture, colour: Colour) {
    let sheen = [
        (0.0, colour.darker(0.4)),
        (0.6, colour.paler(0.7)),
        (1.0, colour.darker(0.2)),
    ];
    p.path("M-5 -30 5 -30 Q15 -28 19 -19 L14 -19.5 12 -16 7 -18 3.5 -15 0 -17.5 -3.5 -15 -7 -18 -12 -16 -14 -19.5 -19 -19 Q-15 -28 -5 -30 Z");
    p.stroke(INK, 1.4).shade_across(-19.0, 19.0, &sheen);
    p.path("M-4 -29 -14 -19.5 M-2 -29 -7 -18 M0 -29 0 -17.5 M2 -29 7 -18 M4 -29 14 -19.5")
        .stroke(INK.alpha(0.45), 0.5);
    p.path("M-7 -41 -2 -42 -2 -46 2 -46 2 -42 7 -41 4.5 -29 -4.5 -29 Z O0 -51.5 7.5 O-3 -61 3.8");
    p.stroke(INK, 1.4).shade_across(-9.0, 9.0, &sheen);
    p.path("M-7.4 -50 Q-9 -60 1 -59 Q6 -58.5 7 -54 Q-2 -56 -7.4 -50 Z")
        .fill(colour.darker(0.55));
    p.path(
        "M-5 -58 -4 -63 -1.5 -60 1 -64 2.5 -60 5 -62 4.5 -57.5 Z M-5 -31 5 -31 5 -28.5 -5 -28.5 Z",
    )
    .fill(LAMP);
    p.path("O-2.5 -48.5 1.5 O3 -46.8 1").fill(VELVET);
    p.path("M-2 -52 Q-0.5 -50.2 1 -52 M3.4 -52 Q4.8 -50.2 6 -52 O0 -39 0.4 O0 -36 0.4 O0 -33 0.4")
        .stroke(INK, 0.7);
}

fn puppeteer(p: &mut Picture) {
    p.path("M-10 -72 -36 -102 -18 -92 18 -92 36 -102 10 -72 Z")
        .inked(VELVET);
    p.path(PUPPETEER_CLOAK)
        .stroke(INK, 3.0)
        .shade_down(-80.0, 0.0, &[(0.0, PLUM), (1.0, PLUM.darker(0.5))])
        .stroke(PUPPET, 1.0);
    p.path("M-8 -76 8 -76 15 -13 12 -12 0 0 -12 -12 -15 -13 Z")
        .fill(WINE)
        .stroke(BRASS, 1.2);
    p.path("M-22 -60 Q-30 -40 -30 -16 M22 -60 Q30 -40 30 -16")
        .stroke(PUPPET.alpha(0.4), 1.0);
    p.path("M-17 -106 17 -106 Q21 -84 0 -70 Q-21 -84 -17 -106 Z")
        .inked(WHITE);
    p.path("M-14 -98 -3 -93 Q-11 -88 -14 -98 Z M14 -98 3 -93 Q11 -88 14 -98 Z")
        .fill(INK);
    p.path("M0 -87 Q-8 -80 -18 -88 Q-14 -77 0 -83 Q14 -77 18 -88 Q8 -80 0 -87 Z")
        .fill(INK);
    p.path("M-6 -79 Q0 -73 6 -79 Z")
        .fill(VELVET)
        .path("O-8 -94 1.2 O8 -94 1.2")
        .fill(LAMP);
    p.path("M-28 -108 -15 -109 -19 -137 Q0 -141 19 -137 L15 -109 28 -108 Q0 -96 -28 -108 Z");
    p.stroke(INK, 3.0)
        .card(PLUM.darker(0.5))
        .path("M-15.6 -116 15.6 -116 15 -109 -15 -109 Z")
        .fill(VELVET);
    p.blended(Blend::Atop, |p| p.glow(0.0, 0.0, 50.0, LAMP, 0.2));
}

pub(super) fn key(p: &mut Picture) {
    p.path("O0 -13 4.5 M0 -8 0 10 6 10 M0 5 5 5")
        .stroke(INK, 5.4)
        .stroke(LAMP, 3.0);
}

/// Hangs over a key-bearer's `head`, so that he can be found behind a crowd.
pub(super) fn paint_key_tag(p: &mut Picture, head: DVec2) {
    p.at(head - dvec2(0.0, 52.0), |p| {
        p.path("O0 0 16 M6 13 0 23 -6 13 Z")
            .stroke(LAMP, 3.0)
            .fill(INK);
        p.posed(dvec2(-1.5, 2.0), 0.5, DVec2::splat(0.75), key);
    });
}

pub(super) fn bubble(p: &mut Picture, at: DVec2, facing: f64, mark: &str) {
    p.posed(at, 0.0, dvec2(facing, 1.0), |p| {
        p.path("O0 0 10.5 M4 8 0 15 -4 8 Z")
            .inked(WHITE)
            .path(mark)
            .stroke(INK, 2.4);
    });
}

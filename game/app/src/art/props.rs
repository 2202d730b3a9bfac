//! Gives each of a room's things its art, by its material.

use std::rc::Rc;

use footlight::draw::{Picture, Sheet};
use footlight::{BodyId, Rect, World};
use footlight_rules::{Curtain, Material, PuppetState, Role, Thing};
use glam::{DVec2, dvec2};

use super::card::{Stock, centre, grown, steps, toward};
use super::cards::CardArt;
use super::colour::{
    BRASS, Colour, GAUZE, GHOST, INK, LAMP, PAPER, PUPPET, TIN, VELVET, WHITE, WOOD,
};
use super::dice::Dice;
use super::outline::{Outline, any_holds, corners, edges};
use super::paper::Paper;
use super::puppet::{Act, Marionette};
use super::units::Units;
use super::{flats, ghost, hardware, light};

/// The longest side of a thing that is drawn in detail. A map may hold one of any size.
const LARGEST_SHEET: f64 = 1536.0;

/// When and where a frame is drawn.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    /// From 0 to 1, between the last two ticks.
    pub blend: f64,
    /// What idle things sway by. It stands still under reduced motion.
    pub seconds: f64,
    /// What is shown.
    pub view: Rect,
}

enum Look {
    Still(Rc<Sheet>),
    Card(Box<CardArt>),
    Ghost([Rc<Sheet>; 2]),
    Puppet(Marionette),
    Paper(Paper),
    /// Too large for a sheet: its outline in one colour.
    Plain(Colour),
    /// Drawn afresh each frame.
    Live,
}

pub(super) struct Prop {
    pub body: BodyId,
    look: Look,
    /// From its feet.
    outline: Outline,
    trace: Option<Rc<Sheet>>,
    /// Eases from 0 to 1: how solid a ghost looks, or how much he has stirred the beads.
    level: f64,
}

impl Prop {
    pub fn new(thing: &Thing<'_>, units: Units, dice: &mut Dice) -> Prop {
        let [width, height] = thing.size;
        let area = Rect::new(-width / 2.0, -height, width / 2.0, 0.0);
        let is_vast = width.max(height) > LARGEST_SHEET;
        let outline = match thing.material {
            _ if !thing.outline.is_empty() => units.outline(thing.outline),
            _ if is_vast => corners(area),
            Material::Ghost { .. } => ghost::outline(thing.look, area),
            Material::Flat => flats::outline(thing.look, area),
            Material::Wood { .. } if thing.look == "sandbag" => [
                [-0.15, -1.0],
                [0.15, -1.0],
                [0.15, -0.82],
                [0.42, -0.65],
                [0.5, -0.1],
                [0.35, 0.0],
                [-0.35, 0.0],
                [-0.5, -0.1],
                [-0.42, -0.65],
                [-0.15, -0.82],
            ]
            .map(|[x, y]| dvec2(x * width, y * height))
            .to_vec(),
            _ => corners(area),
        };
        let look = match thing.material {
            Material::Paper {
                solid,
                sheets,
                foil,
                ..
            } => {
                let [sheets, foil] = [sheets, foil]
                    .map(|pieces| pieces.iter().map(|points| units.outline(points)).collect());
                let mut paper = Paper::new(area, units, solid, sheets, foil);
                if !is_vast {
                    paper.print(thing.look, dice);
                }
                Look::Paper(paper)
            }
            Material::Ghost { .. } if is_vast => Look::Plain(GHOST),
            Material::Wood { .. } if is_vast => Look::Plain(WOOD),
            Material::Curtain(kind) if is_vast => Look::Plain(
                match kind {
                    Curtain::Beads => BRASS,
                    Curtain::Gauze => GAUZE,
                    Curtain::Velvet => VELVET,
                }
                .alpha(0.6),
            ),
            _ if is_vast => Look::Plain(TIN),
            Material::Ghost { .. } => Look::Ghost(ghost::sheets(thing.look, area, &outline)),
            Material::Puppet { role, tin, .. } => {
                Look::Puppet(Marionette::new(role, tin, thing.look == "dancer", height))
            }

            Material::Wood { .. } => Look::Still(hardware::wood(thing.look, area, dice)),
            Material::Card(card) => Look::Card(Box::new(CardArt::new(thing, &card, units))),
            Material::Flat => Look::Still(flats::flat(thing.look, area, &outline, dice)),
            Material::Curtain(Curtain::Beads) => Look::Still(flats::strand(height)),
            Material::Curtain(Curtain::Gauze) => Look::Still(flats::gauze(area)),
            Material::Curtain(Curtain::Velvet) => Look::Still(flats::velvet(area)),
            Material::Door { .. } if thing.look == "lift" => Look::Still(hardware::lift(area)),
            Material::Door { .. } => Look::Still(hardware::door(area)),
            Material::Rose { .. } => Look::Still(hardware::rose(true)),
            Material::Exit => Look::Still(hardware::exit(area)),
            Material::Plate { .. } | Material::Ball | Material::Lamp { .. } => Look::Live,
        };
        let tint = if matches!(thing.material, Material::Ghost { .. }) {
            GHOST
        } else {
            PAPER
        };
        let is_traced = !is_vast && !matches!(look, Look::Card(_));
        let trace = is_traced.then(|| ghost::trace(area, &outline, tint));
        Prop {
            body: thing.body,
            look,
            trace,
            outline,
            level: 0.0,
        }
    }

    pub fn tick(&mut self, thing: &Thing<'_>, hero: DVec2) {
        if let (Look::Card(art), Material::Card(card)) = (&mut self.look, &thing.material) {
            art.tick(card);
        }
        let near = grown(thing.bounds, 12.0);
        self.level = match thing.material {
            Material::Ghost { solid, .. } => toward(self.level, f64::from(u8::from(solid)), 0.2),
            _ if hero.x > near.left
                && hero.x < near.right
                && hero.y > near.top
                && hero.y < near.bottom =>
            {
                toward(self.level, 1.0, 0.12)
            }
            _ => self.level * 0.97,
        };
    }

    /// Brings burnt paper up to date. Once a frame is enough, however many ticks have passed.
    pub fn follow(&mut self, world: &World) {
        if let (Look::Paper(paper), Ok(body)) = (&mut self.look, world.body(self.body)) {
            paper.follow(body);
        }
    }

    pub fn card(&self) -> Option<&CardArt> {
        match &self.look {
            Look::Card(art) => Some(art),
            _ => None,
        }
    }

    /// Adds its outer edge, whether or not it stops light.
    pub fn edge(&self, p: &mut Picture, thing: &Thing<'_>, moment: Moment) {
        let outlines = match &self.look {
            Look::Card(art) => &art.pattern.outlines,
            Look::Paper(paper) => &paper.outlines,
            _ => std::slice::from_ref(&self.outline),
        };
        p.at(placed(thing, moment).0, |p| {
            for outline in outlines {
                p.polygon(outline);
            }
        });
    }

    /// Adds the outline of its shadow, if it stops light.
    pub fn silhouette(&self, p: &mut Picture, thing: &Thing<'_>, moment: Moment) {
        let (feet, area) = placed(thing, moment);
        match (&self.look, &thing.material) {
            (
                _,
                Material::Puppet {
                    state: PuppetState::Folded { .. },
                    ..
                },
            ) => {
                p.area(area);
            }
            (Look::Puppet(puppet), &Material::Puppet { facing, state, .. }) => {
                puppet.silhouette(
                    p,
                    Act {
                        feet,
                        facing,
                        state,
                        seconds: moment.seconds,
                    },
                );
            }
            (Look::Paper(paper), _) => {
                p.at(feet, |p| {
                    for outline in &paper.outlines {
                        p.polygon(outline);
                    }
                });
            }
            (Look::Card(art), _) => {
                p.at(feet, |p| art.pattern.silhouette(p));
            }
            (_, Material::Ball) => {
                p.circle(feet.x, centre(area).y, area.width() / 2.0);
            }
            (
                _,
                Material::Ghost { solid: true, .. }
                | Material::Wood { .. }
                | Material::Flat
                | Material::Card(_)
                | Material::Door { .. }
                | Material::Curtain(Curtain::Velvet),
            ) => {
                p.at(feet, |p| {
                    p.polygon(&self.outline);
                });
            }
            _ => {}
        }
    }

    /// Shows it through a cover.
    pub fn paint_trace(&self, p: &mut Picture, thing: &Thing<'_>, moment: Moment) {
        match thing.material {
            // He may be standing on it, so it must look solid even through a cover.
            Material::Ghost { solid: true, .. }
            | Material::Wood { .. }
            | Material::Puppet {
                state: PuppetState::Folded { .. },
                ..
            } => {
                p.faded(0.55, |p| self.paint(p, thing, moment));
            }
            Material::Ghost { .. }
            | Material::Plate { .. }
            | Material::Door { .. }
            | Material::Exit => {
                if let Some(trace) = &self.trace {
                    p.place(trace, placed(thing, moment).0);
                }
            }
            Material::Puppet { .. } | Material::Ball => {
                self.silhouette(p.begin(), thing, moment);
                p.stroke(WHITE.alpha(0.35), 2.0).fill(INK.alpha(0.5));
            }
            // What is left of it says where its hem is.
            Material::Paper { .. } => {
                self.edge(p.begin(), thing, moment);
                p.stroke(WHITE.alpha(0.5), 2.0).fill(INK.alpha(0.3));
            }
            Material::Rose { .. } => {
                p.faded(0.8, |p| self.paint(p, thing, moment));
            }
            Material::Card(card) => {
                if let Some(art) = self.card() {
                    art.paint_trace(p, &card, placed(thing, moment).0);
                }
            }
            _ => {}
        }
    }

    /// Where a line from above meets it at `x`, which may be well below the top of its bounds.
    pub fn top_at(&self, x: f64, feet: DVec2, area: Rect) -> f64 {
        let outlines = match &self.look {
            Look::Paper(paper) => &paper.outlines[..],
            _ => std::slice::from_ref(&self.outline),
        };
        let x = x - feet.x;
        let crossings = (outlines.iter().flat_map(|outline| edges(outline)))
            .filter(|(from, to)| (from.x > x) != (to.x > x))
            .map(|(from, to)| from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x));
        crossings
            .reduce(f64::min)
            .map_or(area.top, |y| area.top.max(feet.y + y))
    }

    /// What belongs to it but lies behind all things: its track, its strings, its chalked beat.
    pub fn paint_rigging(
        &self,
        p: &mut Picture,
        thing: &Thing<'_>,
        moment: Moment,
        is_roped: bool,
    ) {
        let (feet, area) = placed(thing, moment);
        match thing.material {
            Material::Card(card) => {
                if let Some(art) = self.card() {
                    art.paint_tackle(p, &card, feet, moment.view.top, is_roped);
                }
            }
            Material::Wood {
                roped: true, track, ..
            } => hardware::paint_track(p, track, thing.size),
            Material::Wood {
                held: true,
                track,
                rolls,
                ..
            } => {
                if !rolls {
                    p.rope(dvec2(feet.x, moment.view.top), dvec2(feet.x, area.top));
                }
                for (from, to) in edges(&corners(track)) {
                    p.dashes(from, to, 16.0);
                }
                p.stroke(LAMP.alpha(0.5), 1.5);
            }
            Material::Puppet {
                beat: Some([left, right]),
                state,
                ..
            } if !matches!(state, PuppetState::Falling) => {
                let y = feet.y - 4.0;
                p.dashes(dvec2(left, y), dvec2(right, y), 12.0)
                    .line(left, y - 5.0, left, y + 2.0)
                    .line(right, y - 5.0, right, y + 2.0);
                p.stroke(PUPPET.mix(PAPER, 0.4).alpha(0.7), 1.6);
            }
            Material::Flat | Material::Curtain(_) | Material::Paper { solid: false, .. }
                if !is_roped && thing.look != "dragon" =>
            {
                let inset = (area.width() * 0.2).min(30.0);
                for x in [area.left + inset, area.right - inset] {
                    p.string(x, self.top_at(x, feet, area));
                }
            }
            _ => {}
        }
    }

    pub fn paint(&self, p: &mut Picture, thing: &Thing<'_>, moment: Moment) {
        let (feet, area) = placed(thing, moment);
        let seconds = moment.seconds;
        match (&self.look, &thing.material) {
            (
                Look::Ghost([unlit, solid]),
                &Material::Ghost {
                    lit,
                    glow,
                    solid: is_solid,
                    ..
                },
            ) => {
                let is_fading = is_solid && !lit && glow > 0.0 && glow < 1.0;
                let opacity = self.level * if is_fading { 0.45 + 0.55 * glow } else { 1.0 };
                p.faded(2.0 - opacity * 2.0, |p| p.place(unlit, feet))
                    .faded(opacity, |p| p.place(solid, feet));
                if is_fading {
                    let is_inside =
                        |y: &f64| any_holds(std::slice::from_ref(&self.outline), dvec2(0.0, *y));
                    let surface = steps(1.0 - area.height(), 0.0, 8.0)
                        .find(is_inside)
                        .unwrap_or(-area.height());
                    light::timer(p, feet + dvec2(0.0, surface + 15.0), glow, GHOST);
                }
            }
            (
                Look::Puppet(puppet),
                &Material::Puppet {
                    state: PuppetState::Folded { left },
                    ..
                },
            ) => puppet.paint_folded(p, area, left, seconds),
            (
                Look::Puppet(puppet),
                &Material::Puppet {
                    role,
                    key,
                    facing,
                    state,
                    ..
                },
            ) => {
                puppet.paint(
                    p,
                    Act {
                        feet,
                        facing,
                        state,
                        seconds,
                    },
                    key,
                );
                if let Role::Puppeteer { strikes } = role {
                    puppet.paint_strikes(p, feet, strikes);
                }
            }
            (Look::Paper(paper), _) => paper.paint(p, feet),
            (Look::Card(art), Material::Card(card)) => {
                let distance = (moment.view.bottom - 128.0 - feet.y) / moment.view.height();
                art.paint(p, card, feet, distance.clamp(0.0, 1.0));
            }
            (&Look::Plain(colour), material) => {
                let is_unlit = matches!(material, Material::Ghost { solid: false, .. });
                p.at(feet, |p| {
                    p.polygon(&self.outline).card(if is_unlit {
                        colour.alpha(0.25)
                    } else {
                        colour
                    });
                });
            }
            (Look::Still(strand), Material::Curtain(Curtain::Beads)) => {
                let reach = (1.2 + self.level * 11.0) / area.height();
                flats::paint_beads(p, strand, area, |x| {
                    (seconds * 4.0 + x * 0.12).sin() * reach
                });
            }
            (Look::Still(rose), &Material::Rose { taken }) => {
                if !taken {
                    let at = centre(area) + dvec2(0.0, (seconds * 2.0).sin() * 2.5);
                    p.turned(at.x, at.y, 0.2 + (seconds * 1.3).sin() * 0.12, |p| {
                        p.place(rose, DVec2::ZERO)
                    });
                }
            }
            (Look::Still(sheet), &Material::Door { open, rig }) => {
                p.place(sheet, feet);
                hardware::paint_door_emblem(p, area, open, rig);
            }
            (Look::Still(sheet), &Material::Wood { solid, rolls, .. }) => {
                p.faded(if solid { 1.0 } else { 0.8 }, |p| p.place(sheet, feet));
                if rolls {
                    hardware::paint_castors(p, area);
                }
            }
            (Look::Still(sheet), _) => p.place(sheet, feet),
            (
                _,
                &Material::Plate {
                    pressed,
                    latches,
                    rig,
                },
            ) => hardware::paint_plate(p, area, pressed, latches, rig),
            (_, Material::Ball) => hardware::paint_ball(p, area),
            _ => {}
        }
    }
}

/// Its feet and its bounds, between the last two ticks.
pub(super) fn placed(thing: &Thing<'_>, moment: Moment) -> (DVec2, Rect) {
    let (
        feet,
        Rect {
            left,
            top,
            right,
            bottom,
        },
    ) = (DVec2::from(thing.feet), thing.bounds);
    let lag = (DVec2::from(thing.previous) - feet) * (1.0 - moment.blend);
    (
        feet + lag,
        Rect::new(left + lag.x, top + lag.y, right + lag.x, bottom + lag.y),
    )
}

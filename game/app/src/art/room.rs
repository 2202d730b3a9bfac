//! Puts one room on the stage, back to front.

use std::rc::Rc;

use glam::{DVec2, dvec2};

use super::card::{centre, grown, shared_area, smooth};
use super::colour::{WINE, rgb};
use super::dice::Dice;
use super::hero::{STATURE, Stagehand, Stance, hook};
use super::picture::{Picture, Sheet};
use super::props::{Moment, Prop, placed};
use super::set::Set;
use super::sign::Placard;
use super::units::Units;
use super::{Frame, House, STAGE, Scenery, hardware, light, puppet};
use footlight::{Outline, Rect, World};
use footlight_rules::{Curtain, Material, Phase, Play, Pose, Thing};

/// The things in view, back to front, each with its art.
type Cast<'a> = [(&'a Prop, &'a Thing<'a>)];

pub(super) struct RoomArt {
    pub name: String,
    /// A map that has its own art has none.
    pub set: Option<Set>,
    units: Units,
    signs: Vec<Placard>,
    /// In the order of their bodies.
    props: Vec<Prop>,
    hero: Stagehand,
}

fn stance(play: &Play) -> Stance {
    let (hero, units) = (play.hero(), Units(play.scale()));
    // The rules stop when he fails or leaves, and he should not be left running on the spot.
    let pose = match (play.phase(), hero.pose) {
        (Phase::Failed { .. }, _) => Pose::Fall,
        (Phase::Complete { .. }, Pose::Run) => Pose::Stand,
        (_, pose) => pose,
    };
    let scale = units.point(hero.size).y / STATURE;
    Stance {
        feet: units.point(hero.feet),
        velocity: units.point(hero.velocity),
        facing: hero.facing,
        pose,
        scale,
    }
}

impl RoomArt {
    pub fn bare(play: &Play, words: &dyn Fn(&str) -> String) -> RoomArt {
        let units = Units(play.scale());
        let mut props: Vec<Prop> = Vec::new();
        for thing in units.things(play) {
            let prop = Prop::new(&thing, units, &mut Dice::new(thing.body.0.into()));
            props.insert(props.partition_point(|other| other.body < prop.body), prop);
        }
        let signs = play
            .signs()
            .iter()
            .map(|sign| Placard::new(&words(&sign.key), units.area(sign.area)))
            .collect();
        RoomArt {
            name: String::new(),
            set: None,
            units,
            signs,
            props,
            hero: Stagehand::new(stance(play)),
        }
    }

    /// Puts a set round a room of the stage's own size. `leaving` is the backdrop that it replaces.
    pub fn with_set(
        self,
        play: &Play,
        scenery: Scenery<'_>,
        leaving: Option<Rc<Sheet>>,
    ) -> RoomArt {
        let things = self.units.things(play);
        let busy = things
            .iter()
            .map(|thing| thing.bounds)
            .chain(self.signs.iter().map(|sign| sign.area))
            .collect();
        let set = Some(Set::new(play.ground(), scenery, busy, leaving));
        RoomArt {
            name: scenery.name.to_owned(),
            set,
            ..self
        }
    }

    fn index_of(&self, thing: &Thing<'_>) -> usize {
        self.props.partition_point(|prop| prop.body < thing.body)
    }

    pub fn prop(&self, thing: &Thing<'_>) -> Option<&Prop> {
        self.props.get(self.index_of(thing))
    }

    pub fn tick(&mut self, play: &Play, calm: bool) {
        let stance = stance(play);
        if let Some(set) = &mut self.set {
            set.tick();
        }
        self.hero
            .tick(stance, play.light().map(|at| self.units.point(at)), calm);
        for thing in self.units.things(play) {
            let index = self.index_of(&thing);
            if let Some(prop) = self.props.get_mut(index) {
                prop.tick(&thing, stance.feet - dvec2(0.0, 20.0));
            }
        }
    }

    /// `view`, and the frame's light, are in the art's pixels.
    pub fn paint(
        &mut self,
        p: &mut Picture,
        play: &Play,
        frame: &Frame,
        view: Rect,
        house: &House,
    ) {
        for prop in &mut self.props {
            prop.follow(play.world());
        }
        let moment = Moment {
            blend: frame.blend,
            seconds: house.seconds(frame.blend),
            view,
        };
        let things = self.units.things(play);
        // A thing's strings reach far above it, and its glow a little way round.
        let near = Rect {
            bottom: view.bottom + 600.0,
            ..grown(view, 96.0)
        };
        let is_near = |thing: &&Thing<'_>| shared_area(grown(thing.bounds, 1.0), near) > 0.0;
        let cast: Vec<_> = things
            .iter()
            .filter(is_near)
            .filter_map(|thing| Some((self.prop(thing)?, thing)))
            .collect();
        let Some(set) = &self.set else {
            return self.paint_stage(p, play, &cast, moment, house.calm);
        };
        set.paint(p, frame.blend, moment.seconds, house.calm, |p| {
            if let Some(light) = frame.light {
                house.spotlight.paint_pool(p, light.at.into(), |p| {
                    set.boards.silhouette(p);
                    for (prop, thing) in &cast {
                        prop.silhouette(p, thing, moment);
                    }
                    if matches!(play.phase(), Phase::Playing | Phase::CurtainCall) {
                        self.hero.silhouette(p, self.hero.feet(frame.blend));
                    }
                });
            }
            self.paint_stage(p, play, &cast, moment, house.calm);
        });
    }

    fn paint_stage(
        &self,
        p: &mut Picture,
        play: &Play,
        cast: &Cast<'_>,
        moment: Moment,
        calm: bool,
    ) {
        self.paint_rigging(p, play, cast, moment);
        // The light never picks a door, so doors can go behind the boards that they slide into.
        for (prop, door) in cast.iter().filter(|(_, thing)| is_door(thing)) {
            prop.paint(p, door, moment);
        }
        if let Some(set) = &self.set {
            p.place(&set.floor, DVec2::ZERO);
        }
        let is_on_paper = |sign: &&Placard| {
            cast.iter().any(|(_, thing)| {
                matches!(thing.material, Material::Paper { solid: false, .. })
                    && shared_area(thing.bounds, sign.area) > 0.0
            })
        };
        let (pinned, hung): (Vec<_>, Vec<_>) = (self.signs.iter())
            .filter(|sign| shared_area(sign.area, grown(moment.view, 9.0)) > 0.0)
            .partition(is_on_paper);
        hung.iter().for_each(|sign| sign.paint(p));
        paint_cast(p, cast, moment);
        pinned.iter().for_each(|sign| sign.paint(p));
        for (_, bearer) in cast
            .iter()
            .filter(|(_, thing)| matches!(thing.material, Material::Puppet { key: true, .. }))
        {
            let (feet, area) = placed(bearer, moment);
            puppet::paint_key_tag(p, dvec2(feet.x, area.top));
        }
        if let Some((_, picked)) = cast
            .iter()
            .find(|(_, thing)| Some(thing.body) == play.hovered())
        {
            light::hem(p, placed(picked, moment).1, moment.view);
        }
        if let Some(route) = play.route() {
            light::route(p, &self.units.points(route.points), route.reaches);
        }
        self.paint_hero(p, play, cast, moment, calm);
    }

    fn paint_rigging(&self, p: &mut Picture, play: &Play, cast: &Cast<'_>, moment: Moment) {
        let ropes = play.ropes();
        for (prop, thing) in cast {
            let mut ends = ropes.iter().flat_map(|rope| &rope.ends);
            let is_roped = ends.any(|&end| (self.units.point(end).x - thing.feet[0]).abs() < 1.0);
            prop.paint_rigging(p, thing, moment, is_roped);
        }
        for rope in &ropes {
            let plate = |(_, thing): &(_, &Thing<'_>)| match thing.material {
                Material::Plate { rig, pressed, .. } if rig == rope.rig => Some(pressed),
                _ => None,
            };
            hardware::paint_rope(
                p,
                rope,
                &self.units.points(&rope.ends),
                moment.view.top,
                cast.iter().find_map(plate),
            );
        }
    }

    /// He is never picked, so he can stay in sight: in front of everything, and dimmed by velvet.
    fn paint_hero(
        &self,
        p: &mut Picture,
        play: &Play,
        cast: &Cast<'_>,
        moment: Moment,
        calm: bool,
    ) {
        let feet = self.hero.feet(moment.blend);
        let mut things = cast.iter().map(|(_, thing)| thing);
        match play.phase() {
            Phase::Failed { ticks } => {
                self.paint_hooked(p, f64::from(ticks) + moment.blend, moment, calm)
            }
            Phase::Complete { ticks } if !matches!(play.hero().pose, Pose::Bow { .. }) => {
                let gone = smooth((f64::from(ticks) + moment.blend) / 26.0);
                let exit = things.find(|thing| {
                    thing.material == Material::Exit && feet.distance(thing.feet.into()) < 128.0
                });
                let feet = feet.lerp(exit.map_or(feet, |exit| exit.feet.into()), gone);
                p.faded(3.0 - 3.0 * gone, |p| {
                    p.scaled(feet.x, feet.y, 1.0 - gone * 0.3, |p| {
                        self.hero.paint(p, DVec2::ZERO, false)
                    });
                });
            }
            _ => {
                self.hero.paint(p, feet, false);
                if play.hero().waiting {
                    const HOURGLASS: &str = "M-4 -5.5 4 -5.5 -4 5.5 4 5.5 Z";
                    puppet::bubble(p, feet - dvec2(0.0, 74.0), 1.0, HOURGLASS);
                }
                let around = Rect::new(feet.x - 40.0, feet.y - 60.0, feet.x + 40.0, feet.y);
                for velvet in
                    things.filter(|thing| thing.material == Material::Curtain(Curtain::Velvet))
                {
                    if shared_area(velvet.bounds, around) > 0.0 {
                        p.area(velvet.bounds).clip(|p| {
                            self.hero.silhouette(p, feet);
                            p.fill(WINE.alpha(0.45));
                        });
                    }
                }
            }
        }
    }

    /// The hook comes from the nearer wing, `age` ticks after he failed, and pulls him off.
    fn paint_hooked(&self, p: &mut Picture, age: f64, Moment { view, .. }: Moment, calm: bool) {
        let feet = self.hero.feet(1.0);
        let (side, wings) = if feet.x < centre(view).x {
            (-1.0, view.left - 50.0)
        } else {
            (1.0, view.right + 50.0)
        };
        let to_wings = if calm { 0.0 } else { wings - feet.x };
        let (reach, yank) = (smooth(age / 9.0), ((age - 15.0) / 13.0).max(0.0).powi(2));
        // Out of a pit, it fishes him up to where he can be seen.
        let lift = (feet.y - view.bottom + 56.0).max(0.0) * reach + 40.0 * yank;
        let feet = feet + dvec2(to_wings * yank, -lift);
        p.faded(if calm { 1.0 - yank } else { 1.0 }, |p| {
            self.hero.paint(p, feet, true);
            hook(p, feet + dvec2(to_wings * (1.0 - reach), -19.0), side);
        });
    }
}

fn is_door(thing: &Thing<'_>) -> bool {
    matches!(thing.material, Material::Door { .. })
}

/// Paints the things in picking order. What a cover hides still shows through it as a trace.
fn paint_cast(p: &mut Picture, cast: &Cast<'_>, moment: Moment) {
    for (index, (prop, thing)) in cast
        .iter()
        .enumerate()
        .filter(|(_, (_, thing))| !is_door(thing))
    {
        prop.paint(p, thing, moment);
        if !matches!(
            thing.material,
            Material::Flat | Material::Paper { .. } | Material::Curtain(Curtain::Velvet)
        ) {
            continue;
        }
        let behind = cast
            .iter()
            .enumerate()
            .filter(|(other, (_, thing))| *other < index || is_door(thing));
        let mut hidden = behind
            .filter(|(_, (_, other))| shared_area(other.bounds, thing.bounds) > 0.0)
            .peekable();
        if hidden.peek().is_some() {
            prop.silhouette(p.begin(), thing, moment);
            p.clip(|p| hidden.for_each(|(_, (prop, other))| prop.paint_trace(p, other, moment)));
        }
    }
}

/// Every body's shape: green, or red and twice as thick while it has a contact or is hovered.
pub(super) fn paint_outlines(p: &mut Picture, world: &World) {
    for body in world.bodies() {
        p.begin();
        body.outline(STAGE, &mut |outline| {
            match outline {
                Outline::Rect(area) => p.area(area),
                Outline::Circle { centre, radius } => p.circle(centre[0], centre[1], radius),
                Outline::Polygon(points) => p.polygon(&super::outline::clockwise(points)),
            };
        });
        if world.hovered() == Some(body.id()) || !body.contacts().is_empty() {
            p.stroke(rgb(0xFF3030), 2.0);
        } else {
            p.stroke(rgb(0x30E060), 1.0);
        }
    }
}

//! Puts one room on the stage, back to front.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use footlight_rules::{Cue, Curtain, Material, Phase, Play, Pose, Thing};
use glam::{DVec2, dvec2};

use super::card::{centre, grown, shared_area, smooth};
use super::cast::{self, Cast, Member};
use super::colour::{LAMP, WINE};
use super::cover::{self, Upstaging};
use super::dice::Dice;
use super::dressing::Dressing;
use super::hero::{STATURE, Stagehand, Stance, hook};
use super::props::{Moment, Prop};
use super::rigging::{self, Rig};
use super::sign::Placard;
use super::units::Units;
use super::wings::{self, Swing, Vantage};
use super::{Frame, House, Scenery, hint, lamp, light, puppet};

/// All that one frame of a room is made from.
struct Shot<'a> {
    play: &'a Play,
    cast: &'a Cast<'a>,
    rigs: &'a [Rig<'a>],
    moment: Moment,
    calm: bool,
}

pub(super) struct RoomArt {
    pub name: String,
    /// A map that has its own art has none.
    pub set: Option<Dressing>,
    units: Units,
    signs: Vec<Placard>,
    /// In the order of their bodies.
    props: Vec<Prop>,
    hero: Stagehand,
    upstaging: Option<Upstaging>,
    /// Where the stage swings to, which is kept until it is square again.
    vantage: Option<Vantage>,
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
            upstaging: None,
            vantage: None,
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
        let set = Some(Dressing::new(play.ground(), scenery, busy, leaving));
        RoomArt {
            name: scenery.name.to_owned(),
            set,
            ..self
        }
    }

    #[cfg(test)]
    pub fn prop(&self, thing: &Thing<'_>) -> Option<&Prop> {
        prop_of(&self.props, thing)
    }

    pub fn tick(&mut self, play: &Play, cues: &[Cue], calm: bool) {
        self.upstaging = Upstaging::after_tick(self.upstaging, play, cues);
        let stance = stance(play);
        if let Some(set) = &mut self.set {
            set.tick();
        }
        self.hero
            .tick(stance, play.light().map(|at| self.units.point(at)), calm);
        for thing in self.units.things(play) {
            let index = self.props.partition_point(|prop| prop.body < thing.body);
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
            .filter_map(|thing| Some(Member::new(prop_of(&self.props, thing)?, thing, moment)))
            .collect();
        let (rigs, calm) = (rigging::rigs(play, &cast, self.units), house.calm);
        let shot = Shot {
            play,
            cast: &cast,
            rigs: &rigs,
            moment,
            calm,
        };
        let best = || Vantage::best(&cast, self.hero.feet(frame.blend));
        self.vantage =
            (frame.wings > 0.0 && self.set.is_some()).then(|| self.vantage.unwrap_or_else(best));
        match (&self.set, self.vantage) {
            (None, _) => self.paint_stage(p, &shot),
            (Some(set), None) => set.paint(p, frame.blend, moment.seconds, calm, |p| {
                if let Some(light) = frame.light {
                    let casters = |p: &mut Picture| self.silhouettes(p, set, &shot);
                    house.spotlight.paint_pool(p, light.at.into(), casters);
                }
                self.paint_stage(p, &shot);
            }),
            (Some(set), Some(vantage)) => {
                let amount = frame.wings.min(1.0);
                self.paint_from_wings(p, set, &shot, Swing { amount, vantage });
            }
        }
        if self.set.is_some() {
            house.paint_front(p, frame.light, frame.blend);
        }
        p.faded(1.0 - frame.wings * 4.0, |p| {
            rigging::paint_puppeteer(p, &rigs, &cast, view, moment.seconds)
        });
        if let (Some(mark), None) = (frame.hint, self.vantage) {
            hint::paint(p, mark, &cast, self.units, moment.seconds);
        }
    }

    fn silhouettes(&self, p: &mut Picture, set: &Dressing, shot: &Shot<'_>) {
        set.boards.silhouette(p);
        shot.cast.iter().for_each(|member| member.shadow(p));
        if matches!(shot.play.phase(), Phase::Playing | Phase::CurtainCall) {
            self.hero.silhouette(p, self.hero.feet(shot.moment.blend));
        }
    }

    fn paint_stage(&self, p: &mut Picture, shot: &Shot<'_>) {
        let Shot {
            play,
            cast,
            rigs,
            moment,
            ..
        } = *shot;
        for member in cast {
            member.paint_rigging(p, rigging::is_roped(rigs, member));
        }
        rigs.iter().for_each(|rig| rig.paint_rope(p, moment.view));
        // The light never picks a door, so doors can go behind the boards that they slide into.
        let doors = cast.iter().filter(|member| !cover::is_in_order(member));
        doors.for_each(|door| door.paint(p));
        if let Some(set) = &self.set {
            p.place(&set.floor, DVec2::ZERO);
        }
        let is_on_a_sheet = |sign: &&Placard| {
            cast.iter().any(|member| {
                matches!(
                    member.thing.material,
                    Material::Paper { solid: false, .. } | Material::Card(_)
                ) && shared_area(member.area, sign.area) > 0.0
            })
        };
        let (pinned, hung): (Vec<_>, Vec<_>) = (self.signs.iter())
            .filter(|sign| shared_area(sign.area, grown(moment.view, 9.0)) > 0.0)
            .partition(is_on_a_sheet);
        hung.iter().for_each(|sign| sign.paint(p));
        cover::paint_cast(p, cast, |p, member| rigging::paint_badge(p, rigs, member));
        for (spot, on) in rigging::lamps(cast) {
            lamp::paint_beam(p, lamp::lantern_for(spot, moment.view), spot);
            rigging::paint_spot(p, spot, on);
        }
        rigging::paint_travel(p, play, cast, self.units);
        pinned.iter().for_each(|sign| sign.paint(p));
        self.paint_chalk(p, shot);
        self.paint_hero(p, shot);
    }

    /// What helps the player read the stage, and is no part of it.
    fn paint_chalk(
        &self,
        p: &mut Picture,
        &Shot {
            play, cast, moment, ..
        }: &Shot<'_>,
    ) {
        let has_key =
            |it: &&Member<'_>| matches!(it.thing.material, Material::Puppet { key: true, .. });
        for bearer in cast.iter().filter(has_key) {
            puppet::paint_key_tag(p, dvec2(bearer.feet.x, bearer.area.top));
        }
        let held = cast::cards(cast).find_map(|(member, _, card)| card.held.then_some(member));
        if let Some(upstaging) = self.upstaging {
            upstaging.paint(p, cast, moment.view);
        } else if let Some(picked) = held.or_else(|| cast::find(cast, play.hovered()?)) {
            light::hem(p, picked.area, moment.view, LAMP);
        }
        if let Some(route) = play.route() {
            light::route(p, &self.units.points(route.points), route.reaches);
        }
    }

    /// The ground lies flat, so that what stands on it still does.
    fn paint_from_wings(&self, p: &mut Picture, set: &Dressing, shot: &Shot<'_>, swing: Swing) {
        let Shot {
            cast, rigs, moment, ..
        } = *shot;
        swing.paint_backdrop(p, &set.backdrop);
        swing.paint_floor(p);
        p.transformed(swing.floor(), |p| {
            set.boards.silhouette(p.begin());
            p.clip(|p| p.place(&set.floor, DVec2::ZERO));
            p.faded(1.0 - swing.amount * 4.0, |p| {
                rigs.iter().for_each(|rig| rig.paint_rope(p, moment.view));
                self.signs.iter().for_each(|sign| sign.paint(p));
            });
        });
        swing.paint_slots(p, cast);
        swing.paint_legs(p);
        swing.paint_lamps(p, cast, None);
        for member in cast {
            p.transformed(swing.upright(wings::hem(member)), |p| {
                p.faded(1.0 - swing.amount * 3.0, |p| member.paint_rigging(p, false));
                if let Some((art, card)) = member.card() {
                    art.paint_lines(p, card, member.feet, -moment.view.height());
                }
                member.paint(p);
                rigging::paint_badge(p, rigs, member);
            });
            swing.paint_lamps(p, cast, Some(member));
        }
        let hem = wings::hem_under(cast, self.hero.feet(moment.blend));
        p.transformed(swing.upright(hem), |p| self.paint_hero(p, shot));
    }

    /// He is never picked, so he can stay in sight: in front of everything, and dimmed by velvet.
    fn paint_hero(
        &self,
        p: &mut Picture,
        &Shot {
            play,
            cast,
            moment,
            calm,
            ..
        }: &Shot<'_>,
    ) {
        let feet = self.hero.feet(moment.blend);
        let mut things = cast.iter().map(|member| member.thing);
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

/// `props` are in the order of their bodies.
fn prop_of<'a>(props: &'a [Prop], thing: &Thing<'_>) -> Option<&'a Prop> {
    props.get(props.partition_point(|prop| prop.body < thing.body))
}

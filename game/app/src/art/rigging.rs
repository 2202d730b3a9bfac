//! What joins things: the ropes of each rig, the lamps' beams, and the Puppeteer's line.

use footlight::Rect;
use footlight::draw::Picture;
use footlight_rules::{CardView, Material, Motion, Play, Role, Rope, Top, Verb};
use glam::{DVec2, dvec2};

use super::card::centre;
use super::cards::Attention;
use super::cards::puppeteer::{self, Rule};
use super::cast::{self, Cast, Member};
use super::hardware;
use super::lamp::{self, Catch};
use super::units::Units;

/// A rope and what is tied to it, in one frame.
pub(super) struct Rig<'a> {
    rope: Rope,
    ends: Vec<DVec2>,
    riders: Vec<Member<'a>>,
    /// Whether its plates are down, if it has any.
    pressed: Option<bool>,
    /// If it is the Puppeteer's: his rule, and the x that he hauls from.
    answer: Option<(Rule, f64)>,
}

/// The rigs that need a rope. A card that moves alone has its own tackle.
pub(super) fn rigs<'a>(play: &Play, cast: &Cast<'a>, units: Units) -> Vec<Rig<'a>> {
    let rigs = play
        .ropes()
        .into_iter()
        .map(|rope| Rig::new(rope, cast, units));
    let is_lone_card =
        |rig: &Rig<'_>| rig.ends.len() == 1 && rig.cards().count() == 1 && rig.answer.is_none();
    let mut rigs: Vec<_> = rigs.filter(|rig| !is_lone_card(rig)).collect();
    // There is one Puppeteer, however many lines he holds.
    let mut post = None;
    for (_, x) in rigs.iter_mut().filter_map(|rig| rig.answer.as_mut()) {
        *x = *post.get_or_insert(*x);
    }
    rigs
}

pub(super) fn is_roped(rigs: &[Rig<'_>], member: &Member<'_>) -> bool {
    let mut riders = rigs.iter().flat_map(|rig| &rig.riders);
    riders.any(|rider| rider.thing.body == member.thing.body)
}

fn axis(card: &CardView<'_>) -> DVec2 {
    if card.motion == Motion::Wing {
        DVec2::X
    } else {
        DVec2::Y
    }
}

impl<'a> Rig<'a> {
    fn new(rope: Rope, cast: &Cast<'a>, units: Units) -> Rig<'a> {
        let (mut ends, mut riders) = (Vec::new(), Vec::new());
        for end in units.points(&rope.ends) {
            let is_tied = |member: &&Member<'_>| {
                end.distance(dvec2(member.thing.feet[0], member.thing.bounds.top)) < 1.0
            };
            let rider = cast.iter().find(is_tied);
            // A card's top may be cut away, so its rope runs on behind it.
            ends.push(match rider {
                Some(rider) if rider.card().is_some() => centre(rider.area),
                Some(rider) => dvec2(
                    rider.feet.x,
                    rider.prop.top_at(rider.feet.x, rider.feet, rider.area),
                ),
                None => end,
            });
            riders.extend(rider);
        }
        let yours = cast::cards(cast).filter(|(.., card)| card.handle.is_some());
        let yours = yours.fold(DVec2::ZERO, |ways, (.., card)| ways.max(axis(card)));
        let answer = cast::cards(&riders).find_map(|(.., card)| {
            let rule = Rule {
                answer: card.answer?,
                yours,
                his: axis(card),
            };
            let [first, last] =
                [card.stops.first()?, card.stops.last()?].map(|&stop| units.point(stop).x);
            Some((rule, first.midpoint(last)))
        });
        let (has_cards, mut pressed) = (cast::cards(&riders).next().is_some(), None);
        for member in cast {
            if let Material::Plate {
                rig,
                pressed: is_down,
                ..
            } = member.thing.material
                && rig == rope.rig
            {
                pressed = Some(is_down && pressed != Some(false));
                ends.extend(has_cards.then_some(dvec2(member.area.right - 8.0, member.feet.y)));
            }
        }
        Rig {
            rope,
            ends,
            riders,
            pressed,
            answer,
        }
    }

    fn cards(&self) -> impl Iterator<Item = &Member<'a>> {
        self.riders.iter().filter(|rider| rider.card().is_some())
    }

    /// How far the Puppeteer is into a haul, which peaks between two notches.
    fn pull(&self) -> f64 {
        let spans = cast::cards(&self.riders).map(|(.., card)| card.stops.len().saturating_sub(1));
        let notch = self.rope.travel * spans.max().unwrap_or(0) as f64;
        (notch - notch.round()).abs() * 2.0
    }

    pub fn paint_rope(&self, p: &mut Picture, view: Rect) {
        if self.answer.is_none() {
            hardware::paint_rope(p, &self.rope, &self.ends, view.top, self.pressed);
        }
    }
}

/// His cords run in front of everything, so that it is plain which cards are his.
/// He works them from the valance, unless he is on the stage in person.
pub(super) fn paint_puppeteer(
    p: &mut Picture,
    rigs: &[Rig<'_>],
    cast: &Cast<'_>,
    view: Rect,
    seconds: f64,
) {
    let in_person = cast.iter().find(|member| is_puppeteer(member));
    let his = || rigs.iter().filter_map(|rig| Some((rig, rig.answer?)));
    let pull = his().fold(0.0, |pull, (rig, _)| rig.pull().max(pull));
    for (rig, (_, x)) in his() {
        for rider in &rig.riders {
            let end = dvec2(rider.feet.x, rider.area.top + 6.0);
            let hand = in_person.map_or(puppeteer::hand(dvec2(x, view.top), pull), |him| {
                let side = (end.x - him.feet.x).signum();
                him.feet + dvec2(side * 0.54, -0.66) * DVec2::from(him.thing.size)
            });
            puppeteer::paint_cord(p, hand, end);
        }
    }
    if let Some((_, (rule, x))) = his().next().filter(|_| in_person.is_none()) {
        // The crest is in the middle of the valance, and the drapes are at its ends.
        let from_middle = x - centre(view).x;
        let outward = from_middle.abs() < view.width() / 5.0;
        let side = from_middle.signum() * if outward { 1.0 } else { -1.0 };
        puppeteer::paint(p, dvec2(x, view.top), side, rule, pull, seconds);
    }
}

fn is_puppeteer(member: &Member<'_>) -> bool {
    matches!(
        member.thing.material,
        Material::Puppet {
            role: Role::Puppeteer { .. },
            ..
        }
    )
}

/// Cards that move together wear the same badge, and the Puppeteer's wear his rule.
pub(super) fn paint_badge(p: &mut Picture, rigs: &[Rig<'_>], member: &Member<'_>) {
    let wears = |rig: &&Rig<'_>| rig.cards().any(|card| card.thing.body == member.thing.body);
    match rigs.iter().find(wears) {
        Some(&Rig {
            answer: Some((rule, _)),
            ..
        }) => {
            puppeteer::paint_rule(p, member.feet - dvec2(0.0, 31.0), rule);
        }
        Some(rig) => {
            let at = dvec2(member.feet.x, member.area.top + 14.0);
            hardware::emblem(p, at, rig.rope.rig, rig.pressed == Some(true));
        }
        None => {}
    }
}

/// Every card's notches, and the stops of the line that the light is working.
pub(super) fn paint_travel(p: &mut Picture, play: &Play, cast: &Cast<'_>, units: Units) {
    let is_offered = |card: &CardView<'_>| {
        let reaches = |(handle, light): (footlight_rules::Handle, [f64; 2])| {
            units.point(light).distance(units.point(handle.centre)) < handle.radius / units.0 * 1.4
        };
        card.chosen
            || (play.verb() == Verb::Drag
                && !play.is_shifting()
                && card.handle.zip(play.light()).is_some_and(reaches))
    };
    let worked = cast::cards(cast).find(|(.., card)| card.held || is_offered(card));
    for (member, art, card) in cast::cards(cast) {
        let attention = match worked.filter(|(.., worked)| worked.rig == card.rig) {
            Some((.., worked)) if worked.held => Attention::Held,
            Some(_) => Attention::Offered,
            None => Attention::None,
        };
        art.paint_travel(p, card, member.feet, attention);
    }
    if let Some((member, art, card)) = worked {
        art.paint_invitation(p, member.feet, card.held);
    }
}

/// Each lamp's place, and what it falls on.
pub(super) fn lamps<'c, 'a>(
    cast: &'c Cast<'a>,
) -> impl Iterator<Item = (DVec2, Option<&'c Member<'a>>)> {
    cast.iter()
        .filter_map(|member| match member.thing.material {
            Material::Lamp { on } => {
                Some((centre(member.area), on.and_then(|on| cast::find(cast, on))))
            }
            _ => None,
        })
}

pub(super) fn paint_spot(p: &mut Picture, spot: DVec2, on: Option<&Member<'_>>) {
    if let Some(on) = on {
        on.edge(p).clip(|p| lamp::paint_pool(p, spot));
    }
    let catch = match on.map(|on| on.thing.material) {
        None => Catch::Nothing,
        Some(
            Material::Ghost { .. }
            | Material::Card(CardView {
                top: Top::Glass, ..
            }),
        ) => Catch::Solid,
        Some(_) => Catch::Cover,
    };
    lamp::paint_spot(p, spot, catch);
}

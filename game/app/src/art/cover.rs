//! Covered things: how they show through, and how they say what covers them.

use footlight::draw::Picture;
use footlight::{BodyId, Rect};
use footlight_rules::space::holds;
use footlight_rules::{Cue, Curtain, Material, Play, Thing};
use glam::dvec2;

use super::card::shared_area;
use super::cast::{self, Cast, Member};
use super::colour::{INK, LAMP, WHITE};
use super::hint::arrow;
use super::light;

/// Ticks for which the answer stays after a finger has gone, since the finger hid it.
const LINGER: u32 = 100;

/// Doors go behind the boards that they slide into, and lamps over all that they fall on.
pub(super) fn is_in_order(member: &Member<'_>) -> bool {
    !matches!(
        member.thing.material,
        Material::Door { .. } | Material::Lamp { .. }
    )
}

/// Things that are broad enough to hide others.
pub(super) fn is_sheet(thing: &Thing<'_>) -> bool {
    use Material::{Card, Flat, Paper};
    matches!(thing.material, Flat | Paper { .. } | Card(_)) || is_velvet(thing)
}

pub(super) fn is_velvet(thing: &Thing<'_>) -> bool {
    thing.material == Material::Curtain(Curtain::Velvet)
}

/// Paints the things in picking order. What a cover hides still shows through it as a trace.
/// `adorn` adds what is pinned to each.
pub(super) fn paint_cast(
    p: &mut Picture,
    cast: &Cast<'_>,
    adorn: impl Fn(&mut Picture, &Member<'_>),
) {
    for (index, cover) in cast.iter().enumerate().filter(|(_, it)| is_in_order(it)) {
        cover.paint(p);
        adorn(p, cover);
        if !is_sheet(cover.thing) {
            let covers = |handle: footlight_rules::Handle| handle.cover == Some(cover.thing.body);
            for (member, art, _) in
                cast::cards(cast).filter(|(.., card)| card.handle.is_some_and(covers))
            {
                art.paint_covered_handle(p, member.feet);
            }
            continue;
        }
        let is_behind = |(place, other): &(usize, &Member<'_>)| {
            (*place < index || !is_in_order(other)) && shared_area(other.area, cover.area) > 0.0
        };
        let mut hidden = cast.iter().enumerate().filter(is_behind).peekable();
        if hidden.peek().is_some() {
            cover.silhouette(p.begin());
            p.clip(|p| hidden.for_each(|(_, other)| other.paint_trace(p)));
            // A trace must not spoil a handle that is free.
            if let Some((art, _)) = cover.card() {
                art.paint_handle(p, cover.feet);
            }
        }
    }
}

/// The light is on something that it wants, but another thing is in front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Upstaging {
    pub hidden: BodyId,
    pub cover: BodyId,
    /// Ticks to go.
    left: u32,
}

impl Upstaging {
    pub fn after_tick(before: Option<Upstaging>, play: &Play, cues: &[Cue]) -> Option<Upstaging> {
        if play.is_shifting() {
            return None;
        }
        let pressed = cues.iter().find_map(|cue| match *cue {
            Cue::Covered { at, by } => Some((at, by)),
            _ => None,
        });
        let found = pressed
            .or(play.light().zip(play.hovered()))
            .and_then(|(at, cover)| {
                let hidden = wanted(play, at, cover)?;
                Some(Upstaging {
                    hidden,
                    cover,
                    left: LINGER,
                })
            });
        let lingering = before.filter(|before| before.left > 0 && play.light().is_none());
        found.or(lingering.map(|before| Upstaging {
            left: before.left - 1,
            ..before
        }))
    }

    /// Lights up the cover, and sets the two hems side by side.
    pub fn paint(self, p: &mut Picture, cast: &Cast<'_>, view: Rect) {
        let [Some(hidden), Some(cover)] =
            [self.hidden, self.cover].map(|body| cast::find(cast, body))
        else {
            return;
        };
        cover
            .edge(p)
            .fill(LAMP.alpha(0.16))
            .stroke(INK, 7.0)
            .stroke(LAMP, 4.0);
        hidden
            .edge(p)
            .stroke(INK.alpha(0.6), 4.4)
            .stroke(WHITE, 2.0);
        if is_velvet(cover.thing) {
            return;
        }
        light::hem(p, hidden.area, view, WHITE);
        light::hem(p, cover.area, view, LAMP);
        let x = hidden
            .area
            .left
            .max(cover.area.left)
            .midpoint(hidden.area.right.min(cover.area.right));
        if cover.area.bottom > hidden.area.bottom + 12.0 {
            let [from, to] =
                [hidden.area.bottom + 5.0, cover.area.bottom - 2.0].map(|y| dvec2(x, y));
            arrow(p, from, to, LAMP, 5.0);
        }
    }
}

/// The thing behind `cover` that has a handle, a ledge or a ghost `at` this point. A handle comes first.
fn wanted(play: &Play, at: [f64; 2], cover: BodyId) -> Option<BodyId> {
    let things = play.things();
    let is_on_handle = |thing: &&Thing<'_>| match thing.material {
        Material::Card(card) => (card.handle).is_some_and(|handle| {
            glam::DVec2::from(at).distance(handle.centre.into()) < handle.radius
        }),
        _ => false,
    };
    let is_on_footing = |thing: &&Thing<'_>| match thing.material {
        Material::Card(card) if card.batten > 0.0 => {
            let batten = Rect {
                bottom: thing.bounds.top + card.batten,
                ..thing.bounds
            };
            holds(batten, at.into())
        }
        Material::Ghost { .. } | Material::Wood { .. } => holds(thing.bounds, at.into()),
        _ => false,
    };
    let front = things.iter().position(|thing| thing.body == cover)?;
    if is_on_handle(&&things[front]) {
        return None;
    }
    let behind = || things[..front].iter().rev();
    let hidden = behind()
        .find(is_on_handle)
        .or_else(|| behind().find(is_on_footing));
    hidden.map(|thing| thing.body)
}

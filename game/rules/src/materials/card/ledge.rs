//! The top of a card: a one-way platform that goes with it.

use footlight::{Body, BodyId, BodyOptions, Kind, Rect, Shape};

use crate::arena::Arena;
use crate::channel::{self, WEIGHTS};
use crate::entity::Outcome;

/// px within which feet are level with a ledge.
const LEVEL: f64 = 0.05;

#[derive(Clone)]
pub struct Ledge {
    pub body: BodyId,
    pub solid: bool,
    /// While cards move: whether he keeps to it, and whether any prop or puppet does.
    kept: Option<[bool; 2]>,
    /// What weighs it down, and whether that has left the ground since it stood here.
    loads: Vec<(BodyId, bool)>,
}

impl Ledge {
    pub fn new(arena: &mut Arena, card: Rect, height: f64) -> Outcome<Self> {
        let feet = [card.feet()[0], card.top + height];
        let options = BodyOptions::new(Shape::rect(card.width(), height)?, feet);
        let options = options.kind(Kind::Kinematic).one_way(true);
        Ok(Self {
            body: arena.world.add(options.channel(channel::DECOR))?,
            solid: false,
            kept: None,
            loads: Vec::new(),
        })
    }

    /// While cards move, he and the props meet only the ledges that they stood on when that began.
    /// No other lifts them or catches them, so nothing comes of holding a card between notches.
    pub fn update(&mut self, arena: &mut Arena, solid: bool, held: bool) -> Outcome {
        let ledge = arena.bounds_of(self.body)?;
        let (mut bears, mut prop_falls) = ([false; 2], false);
        for body in weights(arena).filter(|_| arena.pinned) {
            let (bounds, is_prop) = (body.bounds(), body.id() != arena.hero);
            bears[usize::from(is_prop)] |=
                (bounds.bottom - ledge.top).abs() < LEVEL && is_in_line(bounds, ledge);
            prop_falls |= !body.grounded();
        }
        let [him, props] = match self.kept {
            None => bears,
            Some([him, props]) => [him && (bears[0] || held), props && (bears[1] || held)],
        };
        let props = props || prop_falls;
        (self.solid, self.kept) = (solid, arena.pinned.then_some([him, props]));
        let channel = match self.kept {
            _ if !solid => channel::DECOR,
            None | Some([true, true]) => channel::LEDGE,
            Some([true, false]) => channel::HIS_LEDGE,
            Some([false, true]) => channel::PROPS_LEDGE,
            Some([false, false]) => channel::DECOR,
        };
        if arena.world.body(self.body)?.channel() != channel {
            arena.world.body_mut(self.body)?.set_channel(channel)?;
        }
        Ok(())
    }

    /// Whether it bears a weight. He counts until he stands elsewhere. So does whatever it has
    /// set down on its way, or it would come back up for that, for ever.
    pub fn weigh(&mut self, arena: &Arena) -> Outcome<bool> {
        let ledge = arena.bounds_of(self.body)?;
        let mut loads = Vec::new();
        for body in weights(arena) {
            let (id, bounds) = (body.id(), body.bounds());
            let before = self.loads.iter().find(|load| load.0 == id);
            let is_over = is_in_line(bounds, ledge) && bounds.bottom < ledge.top + LEVEL;
            match (body.ground(), before) {
                (Some(ground), _) if ground == self.body => loads.push((id, false)),
                (Some(_), Some((_, false))) if is_over => loads.push((id, false)),
                (None, Some(_)) if id == arena.hero => loads.push((id, true)),
                _ => {}
            }
        }
        self.loads = loads;
        Ok(self.is_loaded())
    }

    pub fn is_loaded(&self) -> bool {
        !self.loads.is_empty()
    }
}

fn weights(arena: &Arena) -> impl Iterator<Item = Body<'_>> {
    arena
        .world
        .bodies()
        .filter(|body| WEIGHTS.contains(&body.channel()))
}

fn is_in_line(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right
}

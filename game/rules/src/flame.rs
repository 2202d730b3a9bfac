//! The flame that the light sets to paper.

use glam::DVec2;

use crate::arena::Arena;
use crate::cue::Cue;
use crate::entity::{Entities, Outcome, Touch, position};

/// px. A hole starts small and grows to where he can walk through.
const RADII: [f64; 2] = [16.0, 36.0];
/// px a tick.
const GROWTH: f64 = 4.0;
/// px a tick. It follows a quicker light at its own pace, so a cut has no gaps.
const SPEED: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct Flame {
    /// The sheet's place among the entities.
    paper: usize,
    at: DVec2,
    pub toward: DVec2,
    /// The press that lit it goes on. Afterwards it still finishes the cut that it was making.
    pub is_fed: bool,
    radius: f64,
    has_burnt: bool,
}

impl Flame {
    /// A drag that ran into the paper `from` elsewhere burns from a little way back, to leave no lip.
    pub fn new(arena: &Arena, paper: usize, point: DVec2, from: DVec2) -> Self {
        Self {
            paper,
            at: point.move_towards(from, arena.px(RADII[1])),
            toward: point,
            is_fed: true,
            radius: arena.px(RADII[0]),
            has_burnt: false,
        }
    }

    /// Burns for a tick, and returns the flame unless it has gone out.
    pub fn burn(mut self, arena: &mut Arena, entities: &mut Entities) -> Outcome<Option<Self>> {
        let full = arena.px(RADII[1]);
        self.radius = full.min(self.radius + arena.px(GROWTH));
        if self.radius == full {
            self.at = self.at.move_towards(self.toward, arena.px(SPEED));
        }
        let front = arena.world.pick(self.at)?.filter(|_| !arena.see_through);
        if let Some(index) = front.and_then(|body| position(entities, body))
            && entities[index].touch(arena, self.at)? == Touch::Paper
        {
            self.paper = index;
        }
        let paper = &mut entities[self.paper];
        let depth = |id| arena.world.body(id).map(|body| body.depth());
        if front.map(depth).transpose()? <= Some(depth(paper.body())?)
            && paper.burn(arena, self.at, self.radius)?
            && !std::mem::replace(&mut self.has_burnt, true)
        {
            arena.cues.push(Cue::Move { way: 0 });
        }
        Ok((self.is_fed || self.radius < full || self.at != self.toward).then_some(self))
    }
}

//! A state as the solver reads it: its things, what moves by itself, and where the light can work.

use footlight::{BodyId, Rect};
use glam::DVec2;

use crate::entity::{Outcome, Touch};
use crate::light::front;
use crate::space::{around, centre, corners, sorted};
use crate::state::State;
use crate::view::{Material, PuppetState, Role, Thing};

/// px between the points of a thing at which the light is tried.
const PROBE_SPACING: f64 = 6.0;
/// px that a point should have to spare each way, the most first.
const MARGINS: [f64; 3] = [10.0, 5.0, 0.0];
/// The most points that are tried along one side of a thing.
const MOST_PROBES: f64 = 32.0;

pub struct Snapshot<'a> {
    pub state: &'a State,
    /// In the order of the state's entities.
    pub things: Vec<Thing<'a>>,
    /// The bodies that never come to rest.
    pub restless: Vec<BodyId>,
}

impl<'a> Snapshot<'a> {
    pub fn of(state: &'a State) -> Outcome<Self> {
        let mut restless = Vec::from_iter(state.rigging.swinging());
        let mut things = Vec::with_capacity(state.entities.len());
        for entity in &state.entities {
            let thing = entity.thing(&state.arena, &state.rigging)?;
            if let Material::Puppet { role, .. } = thing.material
                && matches!(role, Role::Patrol | Role::Chase | Role::Mimic)
            {
                restless.extend([entity.body(), entity.cutout().body]);
            }
            things.push(thing);
        }
        Ok(Self {
            state,
            things,
            restless,
        })
    }

    pub fn has(&self, is_wanted: impl Fn(&Material<'_>) -> bool) -> bool {
        self.things.iter().any(|thing| is_wanted(&thing.material))
    }

    pub fn has_weight(&self) -> bool {
        use Material::{Ball, Puppet, Wood};
        self.has(|material| matches!(material, Wood { .. } | Puppet { .. } | Ball))
    }

    /// Whether the moment could matter: something moves by itself, a rope can be pulled while he
    /// walks, or an afterglow could bear a weight.
    pub fn is_timed(&self) -> bool {
        let can_be_lit = |(entity, thing): (usize, &Thing<'_>)| {
            matches!(thing.material, Material::Ghost { .. })
                && !self.state.lamplit.contains(&thing.body)
                && self.opening(entity, Touch::Ghost).is_some()
        };
        !self.restless.is_empty()
            || self.has(|material| matches!(material, Material::Wood { roped: true, .. }))
            || (self.has_weight() && self.things.iter().enumerate().any(can_be_lit))
    }

    /// The longest that a folded puppet has yet to lie, from 1 to 0, if any is folded.
    pub fn fold(&self) -> Option<f64> {
        self.things.iter().filter_map(fold).reduce(f64::max)
    }

    /// Whether something is as it is only because of where he stands.
    pub fn depends_on_him(&self) -> bool {
        self.things.iter().any(|thing| self.is_propped(thing)) || self.fold().is_some()
    }

    /// Whether it is solid though no lamp is on it.
    pub fn is_propped(&self, thing: &Thing<'_>) -> bool {
        let is_solid = match thing.material {
            Material::Ghost { solid, .. } => solid,
            Material::Card(card) => card.top == crate::Top::Glass && card.ledge.is_some(),
            _ => false,
        };
        is_solid && !self.state.lamplit.contains(&thing.body)
    }

    /// What the light finds at a point, if that is part of this entity.
    pub fn touch(&self, entity: usize, point: DVec2) -> Option<Touch> {
        let (found, touch) = front(self.state, point).ok()??;
        (found == entity).then_some(touch)
    }

    /// The best point at which the light finds `touch` on an entity, unless it is wholly covered.
    pub fn opening(&self, entity: usize, touch: Touch) -> Option<DVec2> {
        let bounds = self.things[entity].bounds;
        self.opening_near(entity, touch, centre(bounds))
    }

    pub fn opening_near(&self, entity: usize, touch: Touch, wish: DVec2) -> Option<DVec2> {
        let finds = |point: DVec2| self.touch(entity, point) == Some(touch);
        let has_margin = |point: DVec2, margin: f64| {
            let near = corners(around(point, margin, margin));
            near.into_iter().all(|corner| finds(corner.into()))
        };
        let wish = wish.round();
        if finds(wish) && has_margin(wish, MARGINS[0]) {
            return Some(wish);
        }
        let found = probes(self.things[entity].bounds).filter(|&point| finds(point));
        let found = sorted(found, |point| point.distance_squared(wish));
        let best = |margin| found.iter().copied().find(|&at| has_margin(at, margin));
        MARGINS.into_iter().find_map(best)
    }
}

pub fn fold(thing: &Thing<'_>) -> Option<f64> {
    match thing.material {
        Material::Puppet {
            state: PuppetState::Folded { left },
            ..
        } => Some(left),
        _ => None,
    }
}

/// Whole points all over a box, out to its edges.
fn probes(area: Rect) -> impl Iterator<Item = DVec2> {
    let along = |low: f64, length: f64| {
        let count = (length / PROBE_SPACING).ceil().clamp(1.0, MOST_PROBES);
        (0..=count as u32).map(move |n| low + 1.0 + (length - 2.0) * f64::from(n) / count)
    };
    along(area.top, area.height())
        .flat_map(move |y| along(area.left, area.width()).map(move |x| DVec2::new(x, y).round()))
}

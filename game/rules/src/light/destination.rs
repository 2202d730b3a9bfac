//! Where a tap sends him.

use footlight::{BodyId, Rect, Role};
use glam::DVec2;

use super::aim::{MARGIN, front};
use crate::channel;
use crate::entity::{Outcome, Touch};
use crate::route::Goal;
use crate::space::{around, centre, grown, holds};
use crate::state::State;
use crate::view::{CardView, Material, Top};

/// px above the ground within which a tap on a card means that ground, and not the card's ledge.
const NEAR_GROUND: f64 = 40.0;

pub fn destination(state: &State, point: DVec2) -> Outcome<Goal> {
    let (arena, margin) = (&state.arena, state.arena.px(MARGIN));
    let front = front(state, point)?;
    let is_on_a_platform = matches!(front, Some((_, Touch::Ghost | Touch::Step | Touch::Wood)));
    let mut goal = match front {
        Some((index, _)) if is_on_a_platform => on(state, state.entities[index].body(), point)?,
        Some((card, Touch::Face(_))) if !is_near_ground(state, point)? => top(state, card, point)?,
        _ => Goal::Place(point),
    };
    let sites = (arena.course.iter())
        .flat_map(|course| course.sites_in(around(point, margin / 2.0, margin / 2.0)));
    for site in sites {
        match site.role {
            Role::Coin if arena.tally.coins.contains(&site.place) => {}
            Role::Coin | Role::End => return Ok(Goal::Fetch(site.area)),
            // He takes it to the end that lies that way.
            Role::Ladder => {
                let is_above = point.y < arena.bounds_of(arena.hero)?.top;
                let y = if is_above {
                    site.area.top
                } else {
                    site.area.bottom
                };
                goal = Goal::Place(DVec2::new(centre(site.area).x, y - 1.0));
            }
            _ => {}
        }
    }
    for entity in &state.entities {
        let bounds = arena.bounds_of(entity.body())?;
        if !holds(grown(bounds, margin, margin), point) {
            continue;
        }
        match entity.touch(arena, point)? {
            Touch::Rose => return Ok(Goal::Fetch(bounds)),
            Touch::Exit if !is_on_a_platform => {
                goal = Goal::Touch(around(centre(bounds), 1.0, bounds.height() / 2.0));
            }
            Touch::Step if holds(grown(bounds, 0.0, margin), point) => {
                goal = on(state, entity.body(), point)?;
            }
            _ => {}
        }
    }
    Ok(goal)
}

fn on(state: &State, body: BodyId, point: DVec2) -> Outcome<Goal> {
    Ok(Goal::On(body, point.x - state.arena.feet(body)?.x))
}

/// A tap on a card means its ledge. If that is unlit glass he gets as near as he can, and does not
/// go down to whatever lies below it.
fn top(state: &State, card: usize, point: DVec2) -> Outcome<Goal> {
    let thing = state.entities[card].thing(&state.arena, &state.rigging)?;
    Ok(match thing.material {
        Material::Card(CardView {
            ledge: Some(ledge), ..
        }) => on(state, ledge, point)?,
        Material::Card(CardView {
            top: Top::Glass, ..
        }) => {
            let y = thing.bounds.top;
            Goal::Touch(Rect::new(point.x - 1.0, y - 2.0, point.x + 1.0, y - 1.0))
        }
        _ => Goal::Place(point),
    })
}

fn is_near_ground(state: &State, point: DVec2) -> Outcome<bool> {
    let arena = &state.arena;
    let mut near = around(point, 0.0, arena.px(MARGIN));
    near.bottom = point.y + arena.px(NEAR_GROUND);
    let grounds = arena.world.query(near, Some(channel::HERO))?;
    Ok(grounds.iter().any(|&id| id != arena.hero))
}

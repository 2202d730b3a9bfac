//! What a click asks for, and the spot that answers it.

use footlight::{BodyId, Error, Rect};
use glam::DVec2;

use super::WalkContext;
use super::survey::{Spot, Survey};
use crate::channel::ARM;
use crate::gait::TILE;
use crate::space::{around, centre, feet, grown, holds, overlap, standing};

/// px to each side of a click in which ground is looked for.
const SPREAD: f64 = 1.5 * TILE;
/// px below a platform at which a click still means the platform.
const UNDERSIDE: f64 = 0.75 * TILE;

/// Where he is sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// To the ground under this point, or on top of the ground that it is in.
    Place(DVec2),
    /// On to a body that may move, this far to the right of its feet.
    On(BodyId, f64),
    /// To anywhere that he stands partly in this area.
    Touch(Rect),
    /// The same, or to where a jump will touch it.
    Fetch(Rect),
}

/// A goal, as the search sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    /// What he gets as near to as he can.
    pub point: DVec2,
    area: Option<Rect>,
    /// What he may jump for.
    pub prize: Option<Rect>,
    size: DVec2,
}

impl Target {
    pub fn new(goal: Goal, survey: &Survey, context: WalkContext<'_>) -> Result<Self, Error> {
        let scale = context.gait.scale;
        let (point, area) = match goal {
            Goal::Touch(area) => (centre(area), Some(area)),
            Goal::Fetch(area) => (
                centre(area),
                Some(around(centre(area), 1.0, area.height() / 2.0 - 1.0)),
            ),
            Goal::Place(point) => {
                let solids = context.world.query(around(point, 0.0, 0.0), Some(ARM))?;
                let is_buried = !solids.is_empty() || !holds(context.bounds, point);
                let surface = survey.surface_near(point, context.bounds.top);
                let point = surface.filter(|_| is_buried).unwrap_or(point);
                let found = best(survey, |spot| {
                    let (aside, below) = ((spot.at.x - point.x).abs(), spot.at.y - point.y);
                    (aside < SPREAD * scale && below > -UNDERSIDE * scale)
                        .then_some(4.0 * aside + below.abs())
                });
                (found.unwrap_or(point), None)
            }
            Goal::On(id, offset) => {
                let body = context.world.body(id)?;
                let point = DVec2::new(feet(body).x + offset, body.bounds().top);
                let found = best(survey, |spot| {
                    (spot.body == id).then_some((spot.at.x - point.x).abs())
                });
                (found.unwrap_or(point), None)
            }
        };
        let size = context.gait.size();
        let prize = match goal {
            Goal::Fetch(area) => Some(grown(area, -2.0 * scale, -2.0 * scale)),
            _ => None,
        };
        Ok(Self {
            point,
            area,
            prize,
            size,
        })
    }

    pub fn is_met(&self, at: DVec2) -> bool {
        match self.area {
            Some(area) => overlap(area, standing(at, self.size)),
            None => at == self.point,
        }
    }
}

/// The spots of a ledge that are far enough from its ends to stop on.
pub(super) fn inner(ledge: &[Spot]) -> std::ops::RangeInclusive<usize> {
    let inset = ((ledge.len() - 1) / 2).min(3);
    inset..=ledge.len() - 1 - inset
}

/// The inner spot with the least score. A barred one counts, or a click by a puppet would send
/// him to the floor below.
fn best(survey: &Survey, score: impl Fn(&Spot) -> Option<f64>) -> Option<DVec2> {
    let spots = survey.ledges.iter().flat_map(|ledge| &ledge[inner(ledge)]);
    let scored = spots
        .chain(&survey.barred)
        .filter_map(|spot| Some((score(spot)?, spot.at)));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}

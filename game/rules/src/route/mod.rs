//! Click-to-walk.
//!
//! A [survey](survey) finds the ledges. A [search](search) joins them with hops, and keeps a hop
//! only once it has been [rehearsed](hop) with the real controller in a copy of the world. A
//! [walk](walk) then plays the route, and rehearses each hop again just before it takes off.

mod goal;
mod hop;
mod ladder;
mod search;
mod survey;
#[cfg(test)]
mod tests;
mod walk;

use footlight::{BodyId, Rect, World};

pub use goal::Goal;
pub(crate) use hop::steer;
pub(crate) use survey::{Spot, Survey};
pub use walk::{Progress, Route, Walk};

use super::course::Course;
use super::gait::{Gait, TILE};

/// What the planner needs to know about the present.
#[derive(Clone, Copy)]
pub struct WalkContext<'a> {
    /// Whatever his channel does not ignore is taken to block him.
    pub world: &'a World,
    pub hero: BodyId,
    pub gait: Gait,
    /// The level's edges.
    pub bounds: Rect,
    /// What he must keep clear of.
    pub hazards: &'a [Rect],
    /// The ledges that give way under him.
    pub sinking: &'a [BodyId],
    /// The ladders and the still hazards of someone's own map.
    pub course: Option<&'a Course>,
}

impl WalkContext<'_> {
    fn hurts(&self, area: Rect) -> bool {
        self.course.is_some_and(|course| course.hurts(area))
    }

    /// What a run-up adds to a jump. Other games' gaps need one, and a room's never do.
    fn run_up(&self) -> f64 {
        let is_foreign = self.course.is_some_and(|course| course.is_foreign);
        f64::from(is_foreign) * 1.5 * TILE * self.gait.scale
    }

    fn ladders(&self) -> &[Rect] {
        self.course.map_or(&[], |course| &course.ladders)
    }
}

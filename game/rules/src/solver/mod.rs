//! The solver, for tests, tools and the game. `docs/solver.md` says what it covers.
//!
//! A [`graph`] joins the states of a room: a set at rest, and one of the [`places`] where he can
//! stand in it. Its edges are hops, which cost nothing, and [`moves`]. Each is a [`trial`] on the
//! real rules with short cuts that err toward yes. So a [`search`] that finds no path has shown
//! that there is none, and a path counts only once its [`replay`] has won with no short cut.
//! Where the moment matters and that finds nothing, [`timing`] searches the real rules alone.

mod adviser;
mod air;
mod arrangement;
mod burns;
mod crates;
mod edges;
mod ending;
mod gestures;
mod graph;
mod hint;
mod moves;
mod places;
mod replay;
mod rest;
mod review;
mod search;
mod setting;
mod snapshot;
mod solve;
mod timing;
mod trial;
mod verdict;

pub use adviser::{Advice, Adviser};
pub use hint::{Gesture, Hint};
pub use review::{Fault, MOST_MOVERS, faults, idle_pieces};
pub use solve::solve;
pub use verdict::{Controls, Doubt, Question, Report, Solution, Verdict};

pub use crate::meter::Job;

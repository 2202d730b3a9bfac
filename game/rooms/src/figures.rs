//! The measures of a room as a puzzle.

use footlight_rules::solver::{Fault, Question, Verdict, faults, idle_pieces, solve};
use footlight_rules::{Error, Play, Room};

use crate::clicker::clicker_wins;

const CARDS_AND_LAMPS: [&str; 5] = ["fly", "wing", "sprung", "glass", "lamp"];
const IN_EVERY_ROOM: [&str; 3] = ["exit", "rose", "sign"];
/// The moves that make a room a puzzle, and a long one.
pub const PUZZLE: u32 = 5;
pub const LONG_PUZZLE: u32 = 10;

/// Whether a room has cards or lamps.
pub fn has_cards(room: &Room) -> bool {
    (room.pieces.iter()).any(|piece| CARDS_AND_LAMPS.contains(&piece.class.name))
}

/// Whether it has them, and some other material too.
pub fn is_crossing(room: &Room) -> bool {
    let mut classes = room.pieces.iter().map(|piece| piece.class.name);
    has_cards(room)
        && classes.any(|name| !CARDS_AND_LAMPS.contains(&name) && !IN_EVERY_ROOM.contains(&name))
}

pub struct Figures {
    pub fewest: Verdict,
    pub see_through: Verdict,
    pub rose: Verdict,
    pub clicker_wins: u32,
    pub clicker_runs: u32,
    /// The ids of the pieces that could be taken away.
    pub idle: Vec<u32>,
    pub faults: Vec<Fault>,
}

impl Figures {
    pub fn of(room: &Room, clicker_runs: u32) -> Result<Self, Error> {
        let (play, question) = (Play::new(room)?, Question::default());
        let verdict =
            |play: &Play, rose| solve(play, Question { rose, ..question }).finish().verdict;
        Ok(Self {
            fewest: verdict(&play, false),
            see_through: verdict(&Play::see_through(room)?, false),
            rose: verdict(&play, true),
            clicker_wins: clicker_wins(&play, clicker_runs),
            clicker_runs,
            idle: idle_pieces(room, question.limit).finish(),
            faults: faults(&play, question.limit).finish(),
        })
    }

    /// Whether it takes [`PUZZLE`] moves or more, of which see-through takes at most 60%, and the
    /// random clicker wins at most one run in twenty.
    pub fn is_puzzle(&self) -> bool {
        let moves = self.fewest.moves().zip(self.see_through.moves());
        moves.is_some_and(|(fewest, plain)| fewest >= PUZZLE && 5 * plain <= 3 * fewest)
            && 20 * self.clicker_wins <= self.clicker_runs
    }
}

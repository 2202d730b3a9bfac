//! What can be asked of the solver, and what it answers.

use crate::script::Script;

/// What he may walk with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    /// The pointer, and the keys for what it cannot do.
    #[default]
    Any,
    Pointer,
    /// The keys, and the pointer for what they cannot do.
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// He must carry the rose out.
    pub rose: bool,
    pub controls: Controls,
    /// The script must also work with a tremor, by mouse and by finger.
    pub shaky: bool,
    /// The work after which the search gives up.
    pub limit: u64,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            rose: false,
            controls: Controls::Any,
            shaky: false,
            limit: 4_000_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub verdict: Verdict,
    /// How many were searched. A state is the set at rest, and the ledge that he stands on.
    pub states: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Solved(Solution),
    /// Every state was searched, and nothing was in doubt.
    Impossible,
    GaveUp(Doubt),
}

/// It has been played on the real rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub script: Script,
    pub moves: u32,
    /// Why fewer moves might do.
    pub doubt: Option<Doubt>,
}

/// What a search cannot cover. The later says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// A jump or a carry that it could neither play nor rule out.
    Knack,
    /// Something moves or fades by itself, or a rope can stop anywhere.
    Timing,
    /// Paper can be burnt to any shape.
    Burning,
    /// The work or the memory that it may use ran out.
    Limit,
}

impl Verdict {
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    pub fn moves(&self) -> Option<u32> {
        self.solution().map(|solution| solution.moves)
    }
}

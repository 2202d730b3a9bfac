//! What the solver finds out about a room, a slice at a time: first the verdict, then its notes.

use footlight_rules::solver::{self, Fault, Job, Question, Report, Verdict};
use footlight_rules::{Error, Play, Room};
use serde_json::{Value as Json, json};

/// In ticks of the rules: the work of a slice, and the most for each search behind a note.
const SLICE: u64 = 200;
const NOTE_LIMIT: u64 = 600_000;

pub struct Review {
    solving: Job<Report>,
    faults: Job<Vec<Fault>>,
    idle: Job<Vec<u32>>,
}

impl Review {
    pub fn new(room: &Room) -> Result<Self, Error> {
        let play = Play::new(room)?;
        Ok(Self {
            solving: solver::solve(&play, Question::default()),
            faults: solver::faults(&play, NOTE_LIMIT),
            idle: solver::idle_pieces(room, NOTE_LIMIT),
        })
    }

    /// Returns whether all is known.
    pub fn advance(&mut self) -> bool {
        self.solving.advance(SLICE).is_some()
            && self.faults.advance(SLICE).is_some()
            && self.idle.advance(SLICE).is_some()
    }

    /// All that is known so far, for the page to put into words.
    pub fn report(&self) -> Json {
        let faults = self
            .faults
            .result()
            .into_iter()
            .flatten()
            .map(|fault| match *fault {
                Fault::HalfCoveredHandle { id } => json!({"kind": "HalfCoveredHandle", "id": id}),
                Fault::HalfCoveredLamp { id } => json!({"kind": "HalfCoveredLamp", "id": id}),
                Fault::CloseHems { ids: [other, id] } => {
                    json!({"kind": "CloseHems", "id": id, "other": other})
                }
                Fault::Crowded { movers } => {
                    json!({"kind": "Crowded", "movers": movers, "most": solver::MOST_MOVERS})
                }
            });
        let idle = self
            .idle
            .result()
            .into_iter()
            .flatten()
            .map(|id| json!({"kind": "Idle", "id": id}));
        let mut report = match self.solving.result().map(|report| &report.verdict) {
            None => json!({"verdict": "thinking"}),
            Some(Verdict::Impossible) => json!({"verdict": "impossible"}),
            Some(Verdict::GaveUp(_)) => json!({"verdict": "unknown"}),
            Some(Verdict::Solved(solution)) => {
                json!({"verdict": "solved", "moves": solution.moves, "script": solution.script.to_string()})
            }
        };
        report["notes"] = faults.chain(idle).collect();
        report
    }
}

//! The solver's findings in words.

use footlight_rules::solver::{Doubt, Fault, MOST_MOVERS, Verdict};

pub fn result(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::Impossible => "impossible",
        Verdict::GaveUp(_) => "gave up",
    }
}

/// What the search could not cover.
pub fn doubt(verdict: &Verdict) -> Option<&'static str> {
    let doubt = match verdict {
        Verdict::Solved(solution) => solution.doubt?,
        Verdict::Impossible => return None,
        Verdict::GaveUp(doubt) => *doubt,
    };
    Some(match doubt {
        Doubt::Knack => "a jump or a carry that it could neither play nor rule out",
        Doubt::Timing => "timing",
        Doubt::Burning => "free-hand burning",
        Doubt::Limit => "more states than its limit",
    })
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::HalfCoveredHandle { id } => {
            format!("The handle of object {id} can rest half covered.")
        }
        Fault::HalfCoveredLamp { id } => {
            format!("Object {id}, a lamp, can rest on the very edge of what it lights.")
        }
        Fault::CloseHems { ids: [a, b] } => {
            format!("Objects {a} and {b} can overlap with hems less than a tile apart.")
        }
        Fault::Crowded { movers } => {
            format!("{movers} things move, and a fair room has at most {MOST_MOVERS}.")
        }
    }
}

pub fn idle(id: &u32) -> String {
    format!("Object {id} could be taken away: the room takes as many moves without it.")
}

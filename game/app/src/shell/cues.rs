//! Gives each of a room's cues its sound, and its words for a screen reader.

use footlight_rules::{Cue, Material, Play, Point, Thing};

use crate::sound::Effect;

/// In px/s: a landing at this speed is as loud as they get.
const HARD_LANDING: f64 = 900.0;
/// Ticks between the overlapping crackles that make a steady fire.
const CRACKLE_PERIOD: u32 = 13;

pub struct Reaction {
    pub effect: Effect,
    /// Where on the stage it comes from.
    pub at: Option<[f64; 2]>,
    /// A key of the text table. What the player has just done by their own hand needs none.
    pub words: Option<&'static str>,
}

pub fn react(cue: Cue, play: &Play) -> Option<Reaction> {
    let force = |speed: f64| (speed.abs() / HARD_LANDING).min(1.0);
    let (effect, at, words) = match cue {
        Cue::Jump { at } => (Effect::Jump, Some(at), None),
        Cue::Land { at, speed } => (Effect::Land(force(speed)), Some(at), None),
        Cue::Walk { to } => (Effect::Step, Some(to), None),
        Cue::StopShort { at } => (Effect::Refuse, Some(at), Some("cue.stop-short")),
        Cue::Strike { at, .. } => (Effect::Strike, Some(at), Some("cue.strike")),
        Cue::Resist { at } => (Effect::Resist, Some(at), Some("cue.resist")),
        Cue::Unfold { at } => (Effect::Unfold, Some(at), what_returns(play, at)),
        Cue::Alert { at } => (Effect::Alert, Some(at), Some("cue.alert")),
        Cue::GhostLit { at, note } => (Effect::Ghost(note), Some(at), Some("cue.ghost-lit")),
        Cue::GhostFaded { at } => (Effect::Fade, Some(at), Some("cue.ghost-faded")),
        Cue::Grab { at } => (Effect::Grab, Some(at), None),
        Cue::Release { at } => (Effect::Step, Some(at), None),
        Cue::Lost { at } => (Effect::Rewind, Some(at), Some("cue.lost")),
        Cue::Thud { at, speed } => (Effect::Thud(force(speed)), Some(at), None),
        Cue::Burn { at } if play.ticks().is_multiple_of(CRACKLE_PERIOD) => {
            (Effect::Fire, Some(at), None)
        }
        Cue::Burn { .. } => return None,
        Cue::Crumble { area } => (Effect::Crumble, Some(area.feet()), Some("cue.crumble")),
        Cue::Plate { at, pressed: true } => (Effect::Plate(true), Some(at), Some("cue.plate-down")),
        Cue::Plate { at, pressed: false } => (Effect::Plate(false), Some(at), Some("cue.plate-up")),
        Cue::Rig { at } => (Effect::Machinery, Some(at), Some("cue.rig")),
        Cue::Key { at } => (Effect::Key, Some(at), Some("cue.key")),
        Cue::Rose { at } => (Effect::Rose, Some(at), Some("cue.rose")),
        Cue::Coin { at } => (Effect::Coin, Some(at), None),
        Cue::Checkpoint { at } => (Effect::Rose, Some(at), Some("cue.checkpoint")),
        Cue::Fail { at } => (Effect::Hook, Some(at), Some("cue.fail")),
        Cue::Notch { at, notch } => (Effect::Notch(notch), Some(at), Some("cue.notch")),
        Cue::Glass { at, solid } => (
            Effect::Glass(solid),
            Some(at),
            Some(if solid {
                "cue.glass-lit"
            } else {
                "cue.glass-dark"
            }),
        ),
        Cue::Answer { at } => (Effect::Answer, Some(at), Some("cue.answer")),
        Cue::Covered { at, .. } => (Effect::Covered, Some(at), Some("cue.covered")),
        Cue::Move { .. } => return None,
        Cue::Restart => (Effect::Rewind, None, Some("cue.restart")),
        Cue::Undo => (Effect::Rewind, None, Some("cue.undo")),
        Cue::Redo => (Effect::Redo, None, Some("cue.redo")),
        Cue::Bow => (Effect::Ovation, None, Some("cue.bow")),
        Cue::Complete => (Effect::Bravo, None, None),
    };
    Some(Reaction { effect, at, words })
}

/// A puppet that unfolds and a prop that is fetched back have one cue. A crate has another of its own.
fn what_returns(play: &Play, at: Point) -> Option<&'static str> {
    let words = |thing: &Thing| match thing.material {
        Material::Puppet { .. } => Some(Some("cue.unfold")),
        Material::Ball => Some(Some("cue.ball-back")),
        Material::Wood { .. } => Some(None),
        _ => None,
    };
    let distance = |thing: &Thing| (thing.feet[0] - at[0]).hypot(thing.feet[1] - at[1]);
    let things = play.things();
    let candidates = things
        .iter()
        .filter_map(|thing| Some((distance(thing), words(thing)?)));
    candidates.min_by(|a, b| a.0.total_cmp(&b.0))?.1
}

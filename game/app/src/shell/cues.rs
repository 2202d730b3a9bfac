//! Gives each of a room's cues its sound, and its words for a screen reader.

use crate::sound::Effect;
use footlight_rules::Cue;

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

pub fn react(cue: Cue, tick: u32) -> Option<Reaction> {
    let force = |speed: f64| (speed.abs() / HARD_LANDING).min(1.0);
    let (effect, at, words) = match cue {
        Cue::Jump { at } => (Effect::Jump, Some(at), None),
        Cue::Land { at, speed } => (Effect::Land(force(speed)), Some(at), None),
        Cue::Walk { to } => (Effect::Step, Some(to), None),
        Cue::StopShort { at } => (Effect::Refuse, Some(at), Some("cue.stop-short")),
        Cue::Strike { at, .. } => (Effect::Strike, Some(at), Some("cue.strike")),
        Cue::Resist { at } => (Effect::Resist, Some(at), Some("cue.resist")),
        Cue::Unfold { at } => (Effect::Unfold, Some(at), Some("cue.unfold")),
        Cue::Alert { at } => (Effect::Alert, Some(at), Some("cue.alert")),
        Cue::GhostLit { at, note } => (Effect::Ghost(note), Some(at), Some("cue.ghost-lit")),
        Cue::GhostFaded { at } => (Effect::Fade, Some(at), Some("cue.ghost-faded")),
        Cue::Grab { at } => (Effect::Grab, Some(at), None),
        Cue::Release { at } => (Effect::Step, Some(at), None),
        Cue::Lost { at } => (Effect::Rewind, Some(at), Some("hint.lost")),
        Cue::Thud { at, speed } => (Effect::Thud(force(speed)), Some(at), None),
        Cue::Burn { at } if tick.is_multiple_of(CRACKLE_PERIOD) => (Effect::Fire, Some(at), None),
        Cue::Burn { .. } => return None,
        Cue::Crumble { area } => (Effect::Crumble, Some(area.feet()), Some("cue.crumble")),
        Cue::Plate { at, pressed: true } => (Effect::Plate(true), Some(at), Some("cue.plate-down")),
        Cue::Plate { at, pressed: false } => (Effect::Plate(false), Some(at), Some("cue.plate-up")),
        Cue::Rig { at } => (Effect::Machinery, Some(at), Some("cue.rig")),
        Cue::Key { at } => (Effect::Key, Some(at), Some("cue.key")),
        Cue::Rose { at } => (Effect::Rose, Some(at), Some("cue.rose")),
        Cue::Fail { at } => (Effect::Hook, Some(at), Some("cue.fail")),
        Cue::Notch { at, notch } => (Effect::Notch(notch), Some(at), None),
        Cue::Glass { at, solid } => (Effect::Glass(solid), Some(at), None),
        Cue::Answer { at } => (Effect::Answer, Some(at), None),
        Cue::Covered { at, .. } => (Effect::Covered, Some(at), None),
        Cue::Move { .. } => return None,
        Cue::Restart => (Effect::Rewind, None, Some("cue.restart")),
        Cue::Undo => (Effect::Rewind, None, Some("cue.undo")),
        Cue::Bow => (Effect::Ovation, None, Some("cue.bow")),
        Cue::Complete => (Effect::Bravo, None, None),
    };
    Some(Reaction { effect, at, words })
}

//! The random clicker, whom a good room seldom lets out.

use footlight::Rect;
use footlight_rules::player::{Device, Dice, Player};
use footlight_rules::script::Step;
use footlight_rules::space::centre;
use footlight_rules::{Material, Phase, Play, Verb};
use glam::DVec2;

const GESTURES: u32 = 60;
/// The shares of gestures that are taps on the exit, and taps anywhere.
const AT_THE_EXIT: f64 = 0.25;
const ANYWHERE: f64 = 0.15;

/// How many of the first `runs` runs get to the exit. Each has its own seed.
pub fn clicker_wins(play: &Play, runs: u32) -> u32 {
    (0..runs).filter(|&seed| wins(play, seed)).count() as u32
}

fn wins(play: &Play, seed: u32) -> bool {
    let mut dice = Dice(seed.into());
    let mut player = Player::new(play.clone(), Device::Mouse);
    (0..GESTURES).any(|_| {
        let gesture = gesture(&player.play, &mut dice);
        let phase = player.run(&[gesture, Step::Rest]).play.phase();
        matches!(phase, Phase::Complete { .. } | Phase::CurtainCall)
    })
}

fn gesture(play: &Play, dice: &mut Dice) -> Step {
    let (things, choice) = (play.things(), dice.between(0.0, 1.0));
    let exit = things.iter().find(|thing| thing.material == Material::Exit);
    let thing = things.get(dice.between(0.0, things.len() as f64) as usize);
    let anywhere = point_in(play.bounds(), dice);
    match (exit, thing) {
        (Some(exit), _) if choice < AT_THE_EXIT => Step::Tap(centre(exit.bounds)),
        (_, Some(thing)) if choice >= AT_THE_EXIT + ANYWHERE => {
            let point = point_in(thing.bounds, dice);
            match play.verb_at(point.into()) {
                Verb::Drag | Verb::Burn => Step::Drag(vec![point, anywhere]),
                _ => Step::Tap(point),
            }
        }
        _ => Step::Tap(anywhere),
    }
}

fn point_in(area: Rect, dice: &mut Dice) -> DVec2 {
    let x = dice.between(area.left, area.right);
    DVec2::new(x, dice.between(area.top, area.bottom))
}

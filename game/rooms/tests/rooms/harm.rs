//! From many places and timings, no single click gets him caught or lost, unless he would have been
//! without it. And the route that a click shows is the way that he goes.

use footlight_rooms::{BuiltIn, ROOMS};
use footlight_rules::player::{Device, Dice, Player};
use footlight_rules::space::{Point, grown};
use footlight_rules::{Button, Cue, Input, Material, Phase, Play};
use glam::DVec2;

use super::solutions::recording;

/// The clicks in each room. `FOOTLIGHT_CLICKS` asks for more.
const CLICKS: u64 = 24;
/// Ticks for which he is watched after a click, where there are puppets: more than two long beats.
const WATCH: u32 = 2400;
const SHORT_WATCH: u32 = 600;
/// px by which he may be off the route, or its end.
const OFF_ROUTE: f64 = 24.0;

fn pick<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a T {
    &items[dice.between(0.0, items.len() as f64) as usize]
}

/// The room after each step of its recordings.
fn states(room: &BuiltIn) -> Vec<Play> {
    let mut states = vec![room.play().unwrap()];
    for section in ["pointer", "rose"] {
        let mut player = Player::new(states[0].clone(), Device::Mouse);
        for step in recording(room, section).lines() {
            states.push(player.follow(step).play.clone());
        }
    }
    states.retain(|play| play.phase() == Phase::Playing);
    states
}

/// A point on a thing, or else just over some ground.
fn target(play: &Play, dice: &mut Dice) -> Point {
    if dice.chance(0.6) {
        let area = grown(pick(&play.things(), dice).bounds, 4.0, 4.0);
        [
            dice.between(area.left, area.right),
            dice.between(area.top, area.bottom),
        ]
    } else {
        let outline = &pick(play.ground(), dice).outline;
        let [from, to] = [(); 2].map(|()| DVec2::from(*pick(outline, dice)));
        [
            from.lerp(to, dice.between(0.0, 1.0)).x,
            from.y.min(to.y) - 4.0,
        ]
    }
}

/// A hand at one point. It lights what is there whether or not it clicks.
struct Hand {
    at: Point,
    device: Device,
    clicks: bool,
}

impl Hand {
    fn input(&self, tick: u32) -> Input {
        let button = match tick {
            0 => Some(Button::Down(self.at)),
            5 => Some(Button::Up(self.at)),
            _ => None,
        };
        Input {
            pointer: (tick < 5 || self.device == Device::Mouse).then_some(self.at),
            buttons: Vec::from_iter(button.filter(|_| self.clicks)),
            ..Input::default()
        }
    }

    /// Plays on, and returns what went wrong.
    fn watch(&self, mut play: Play, ticks: u32) -> Option<&'static str> {
        let mut shown: Option<(Vec<DVec2>, bool)> = None;
        // The hourglass says that he will look for the way again.
        let mut is_firm = self.clicks && !play.is_walking() && !play.is_shifting();
        for tick in 0..ticks {
            let cues = play.step(&self.input(tick));
            let stops_short = cues.iter().any(|cue| matches!(cue, Cue::StopShort { .. }));
            match play.phase() {
                Phase::Failed { .. } => return Some("he failed"),
                Phase::Playing => {}
                _ => return None,
            }
            let feet = DVec2::from(play.hero().feet);
            if let Some((points, reaches)) = shown.as_ref().filter(|_| is_firm) {
                if *reaches && stops_short {
                    return Some("he stopped short of the pennant");
                }
                if points.iter().all(|point| point.distance(feet) > OFF_ROUTE) {
                    return Some("he left the route");
                }
                is_firm = play.is_walking();
            } else if let Some(route) = play.route().filter(|route| !route.points.is_empty()) {
                let points = route.points.iter().map(|&point| point.into());
                shown = Some((points.chain([feet]).collect(), route.reaches));
            }
        }
        None
    }
}

fn faults(room: &BuiltIn, clicks: u64) -> Vec<String> {
    let (states, mut faults) = (states(room), Vec::new());
    let is_puppet = |material| matches!(material, Material::Puppet { .. });
    let has_puppets = states[0].things().iter().any(|t| is_puppet(t.material));
    let ticks = if has_puppets { WATCH } else { SHORT_WATCH };
    for seed in 0..if has_puppets { 3 * clicks } else { clicks } {
        let dice = &mut Dice(seed);
        let mut player = Player::new(pick(&states, dice).clone(), Device::Mouse);
        // Some wandering, which may leave him in the middle of a walk.
        while dice.chance(0.4) {
            let [x, y] = target(&player.play, dice);
            player.follow(&format!(
                "tap {x} {y}; wait {}",
                dice.between(0.0, 150.0).round()
            ));
        }
        let wait = dice.between(0.0, 30.0).powi(2).round();
        let play = &player.follow(&format!("wait {wait}")).play;
        let mut hand = Hand {
            at: target(play, dice),
            device: *pick(&[Device::Mouse, Device::Finger], dice),
            clicks: true,
        };
        if play.phase() == Phase::Playing
            && let Some(fault) = hand.watch(play.clone(), ticks)
        {
            hand.clicks = false;
            if hand.watch(play.clone(), ticks).is_none() {
                let (from, at) = (play.hero().feet, hand.at);
                let name = room.name;
                faults.push(format!(
                    "{name}, seed {seed}, {from:.0?} to {at:.0?}: {fault}"
                ));
            }
        }
    }
    faults
}

#[test]
fn no_click_brings_him_to_harm_and_the_route_is_true() {
    let clicks = std::env::var("FOOTLIGHT_CLICKS").map_or(CLICKS, |count| count.parse().unwrap());
    let faults: Vec<_> = ROOMS.iter().flat_map(|room| faults(room, clicks)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

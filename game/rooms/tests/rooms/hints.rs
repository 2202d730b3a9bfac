//! Hints are true of the present state, and a dead end is one.

use footlight_rooms::figures::has_cards;
use footlight_rooms::{BuiltIn, ROOMS};
use footlight_rules::player::{Device, Dice, Player};
use footlight_rules::script::Step;
use footlight_rules::sketch::on_floor;
use footlight_rules::solver::{Advice, Adviser, Gesture, Question, solve};
use footlight_rules::{Material, Play};
use glam::DVec2;

use super::solutions::recording;

/// The work of one frame, and of two seconds, on a slow phone.
const SLICE: u64 = 500;
const PROMPT: u64 = 120 * SLICE;

/// The advice, and the work that it took.
fn think(adviser: &mut Adviser, play: &Play) -> (Advice, u64) {
    let mut slices = (1..=2000).map(|slices| (adviser.think(play, SLICE), slices * SLICE));
    let answer = slices.find(|(advice, _)| *advice != Advice::Thinking);
    answer.unwrap_or((Advice::Thinking, 0))
}

/// The same, once all has come to rest.
fn ask(adviser: &mut Adviser, player: &mut Player) -> (Advice, u64) {
    think(adviser, &player.follow("wait 120; rest").play)
}

/// Drags handles and taps ledges at random.
fn meddle(player: &mut Player, dice: &mut Dice, gestures: u32) {
    for _ in 0..gestures {
        let things = player.play.things();
        let thing = things[dice.between(0.0, things.len() as f64) as usize];
        let anywhere = DVec2::new(dice.between(40.0, 984.0), dice.between(40.0, 536.0));
        let top = DVec2::new(thing.feet[0], thing.bounds.top - 8.0);
        let step = match thing.material {
            Material::Card(card) if dice.chance(0.7) => Step::Drag(vec![
                card.handle.map_or(top, |handle| handle.centre.into()),
                anywhere,
            ]),
            Material::Wood { .. } => Step::Drag(vec![top + DVec2::Y * 32.0, anywhere]),
            Material::Exit => continue,
            _ => Step::Tap(top),
        };
        player.run(&[step, Step::Rest, Step::Wait(40)]);
    }
}

/// Does as each hint says. Returns the advice that ended that, if any, and the most work of one.
fn obey(adviser: &mut Adviser, player: &mut Player) -> (Option<Advice>, u64) {
    let mut most = 0;
    for _ in 0..100 {
        if player.has_finished() {
            return (None, most);
        }
        let (advice, work) = ask(adviser, player);
        most = most.max(work);
        let Advice::Hint(hint) = advice else {
            return (Some(advice), most);
        };
        let step = match hint.gesture {
            Gesture::Walk(at) | Gesture::Strike(at) => Step::Tap(at.into()),
            Gesture::Drag { .. } | Gesture::Burn { .. } => {
                Step::Drag(adviser.path().iter().map(|&at| at.into()).collect())
            }
            Gesture::Light(at) => Step::Hold(at.into(), 60),
        };
        player.run(&[step, Step::Rest]);
    }
    (Some(Advice::Thinking), most)
}

fn card_rooms() -> impl Iterator<Item = &'static BuiltIn> {
    ROOMS.iter().filter(|room| has_cards(&room.room().unwrap()))
}

#[test]
fn hints_lead_out_of_every_card_room_from_random_states() {
    let seeds = std::env::var("FOOTLIGHT_HINTS").map_or(2, |count| count.parse().unwrap());
    let (mut faults, mut ends, mut runs) = (Vec::new(), 0, 0);
    for room in card_rooms() {
        for seed in 0..seeds {
            let mut player = Player::new(room.play().unwrap(), Device::Finger);
            meddle(&mut player, &mut Dice(seed), 12 * seed.min(1) as u32);
            let mut adviser = Adviser::new(room.solution());
            let (end, work) = obey(&mut adviser, &mut player);
            println!("{} {seed}: {end:?}, {work}", room.name);
            runs += 1;
            // It may fail to tell only where the solver finds no way either.
            let is_lost = |play: &Play| {
                solve(play, Question::default())
                    .finish()
                    .verdict
                    .moves()
                    .is_none()
            };
            match end {
                None if work <= PROMPT => {}
                Some(Advice::DeadEnd | Advice::Unknown) if seed > 0 && is_lost(&player.play) => {
                    ends += 1
                }
                _ => faults.push(format!("{}, seed {seed}: {end:?} after {work}", room.name)),
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(4 * ends < runs, "{ends} of {runs} runs came to a dead end");
}

#[test]
fn a_room_without_cards_has_a_hint_that_wins_all_along_its_solution() {
    let mut faults = Vec::new();
    for room in ROOMS
        .iter()
        .filter(|room| !has_cards(&room.room().unwrap()))
    {
        let mut player = Player::new(room.play().unwrap(), Device::Mouse);
        let (mut adviser, script) = (Adviser::new(room.solution()), recording(room, "pointer"));
        for (done, part) in script.split_inclusive("rest").enumerate() {
            // One who asks has stopped to think, so all that walks or swings has gone on.
            let mut asker = player.clone();
            asker.follow(&format!("wait {}", 150 + 37 * done));
            let (advice, work) = think(&mut adviser, &asker.play);
            let mut follower = Player::new(asker.play.clone(), Device::Finger);
            let wins = asker.has_finished() || follower.run(adviser.steps()).has_finished();
            // The chaser has come to the foot of his ledge, and only the keys can vault it.
            let is_cornered = (room.name, done) == ("beads", 1) && advice == Advice::Unknown;
            if !(wins || is_cornered) || work > PROMPT {
                faults.push(format!("{}, {done}: {advice:?}, {work}", room.name));
            }
            player.follow(part);
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// Raised, the lift's handle is behind the cloud for good.
const TRAP: &str = "fly 200 400 328 528 step=-4; flat 180 290 350 440; ground 400 224 1024 256; exit 900 128 964 224";

#[test]
fn a_dead_end_is_announced_and_an_undo_ends_it() {
    let (mut player, mut adviser) = (on_floor(1024, TRAP), Adviser::new(""));
    let Advice::Hint(first) = ask(&mut adviser, &mut player).0 else {
        panic!("no hint");
    };
    let lift = player
        .play
        .things()
        .into_iter()
        .find(|thing| matches!(thing.material, Material::Card(_)));
    assert_eq!(first.thing, lift.unwrap().body);
    assert!(
        matches!(first.gesture, Gesture::Walk([200.0..328.0, 380.0..410.0])),
        "{first:?}"
    );

    player.follow("tap 264 464; rest");
    assert_eq!(ask(&mut adviser, &mut player).0, Advice::DeadEnd);
    player.follow("undo; rest");
    assert_eq!(ask(&mut adviser, &mut player).0, Advice::Hint(first));
}

#[test]
fn no_advice_is_given_while_he_walks() {
    let (mut player, mut adviser) = (on_floor(1024, TRAP), Adviser::new(""));
    assert!(matches!(ask(&mut adviser, &mut player).0, Advice::Hint(_)));
    player.follow("tap 800 470; wait 20");
    assert_eq!(adviser.think(&player.play, u64::MAX), Advice::Thinking);
}

#[test]
fn a_ball_that_is_burnt_straight_down_is_no_dead_end() {
    let room = ROOMS.iter().find(|room| room.name == "marble-run").unwrap();
    let mut player = Player::new(room.play().unwrap(), Device::Mouse);
    player.follow("drag 270 130 250 340; wait 600");
    assert_eq!(
        obey(&mut Adviser::new(room.solution()), &mut player).0,
        None
    );
}

//! What the end, coins, hazards, ladders and checkpoints do, in maps that only name their layers.

use footlight::{Level, Role};
use footlight_game::map_view::prepare;
use footlight_rules::player::{Device, Player};
use footlight_rules::{Input, Phase};

const LAYERS: [(&str, char); 6] = [
    ("Ground", '#'),
    ("Coins", 'o'),
    ("Spikes", '^'),
    ("Ladders", 'H'),
    ("Checkpoints", 'C'),
    ("Goal", 'E'),
];

/// A map of 16 px tiles, a letter for each. He starts at the leftmost place to stand.
fn open(rows: &[&str]) -> Player {
    let layer = |(name, letter): (&str, char)| {
        let cells = rows.iter().flat_map(|row| row.chars());
        let gids = String::from_iter(cells.map(|cell| if cell == letter { "1," } else { "0," }));
        format!("<layer name='{name}'><data encoding='csv'>{gids}</data></layer>")
    };
    let (width, height, layers) = (rows[0].len(), rows.len(), LAYERS.map(layer).concat());
    let map = format!(
        "<map width='{width}' height='{height}' tilewidth='16' tileheight='16'>
        <tileset tilewidth='16' tileheight='16'><image source='a.png'/></tileset>{layers}</map>"
    );
    let level = Level::read("map", |path| {
        Ok::<_, &str>(if path == "map" { map.as_str() } else { "" })
    });
    let mut player = Player::new(prepare(level.unwrap()).unwrap().0, Device::Finger);
    player.follow("rest");
    player
}

fn hold(player: &mut Player, ticks: u32, keys: impl Fn(&mut Input)) {
    let mut input = Input::default();
    keys(&mut input);
    for _ in 0..ticks {
        player.play.step(&input);
    }
    player.follow("wait 1");
}

fn coins(player: &Player) -> usize {
    player.play.tally().coins.len()
}

#[test]
fn he_takes_each_coin_once_and_the_end_finishes_the_map() {
    let mut player = open(&["......o...", "..........", "..oo....E.", "##########"]);
    assert_eq!(player.play.course().unwrap().count(Role::Coin), 3);
    player.follow("run 80; run 10; run 80");
    assert_eq!((coins(&player), player.has_finished()), (2, false));
    player.follow("tap 104 8; rest");
    assert_eq!(coins(&player), 3);
    assert!(player.follow("tap 136 40; rest").has_finished());
}

#[test]
fn a_hazard_restarts_the_map_and_its_coins_come_back() {
    let mut player = open(&["..........", "..o...^...", "##########"]);
    let start = player.feet();
    player.follow("run 150");
    assert!(player.has_failed() && coins(&player) == 1);
    player.follow("wait 120");
    assert_eq!((player.feet(), coins(&player)), (start, 0));
}

#[test]
fn after_a_checkpoint_he_goes_on_from_there_with_his_coins_until_a_restart() {
    for rows in [
        ["............", "..o..C...^^^", "############"],
        ["............", "..o..C......", "########...."],
    ] {
        let mut player = open(&rows);
        let start = player.feet();
        player.follow("run 170; wait 200");
        assert!(player.has_failed() && player.play.phase() == Phase::Playing);
        assert!((70.0..96.0).contains(&player.feet().x), "{}", player.feet());
        assert_eq!(coins(&player), 1);
        player.follow("restart; wait 2");
        assert_eq!((player.feet(), coins(&player)), (start, 0));
        assert_eq!(player.play.tally().checkpoint, None);
    }
}

#[test]
fn a_tap_takes_him_over_spikes_and_wide_gaps_and_never_into_them() {
    let air = "......................";
    let mut player = open(&[
        air,
        air,
        air,
        air,
        "....^^...............E",
        "###########.....######",
    ]);
    player.follow("tap 80 72; wait 40; rest; tap 216 90; wait 40; rest; tap 344 72; wait 40; rest");
    assert!(player.has_finished() && !player.has_failed());
}

const TOWER: [&str; 10] = [
    "..........",
    "..........",
    "....H#####",
    "....H.....",
    "....H.....",
    "....H.....",
    "....H.....",
    "....H.....",
    "....H.....",
    "##########",
];

#[test]
fn taps_take_him_up_a_ladder_and_down_again() {
    let mut player = open(&TOWER);
    player.follow("tap 136 28; wait 40; rest");
    let (above, off) = (player.feet(), 8.0);
    assert!(above.distance([136.0, 32.0].into()) < off, "{above}");
    let below = player.follow("tap 72 100; wait 40; rest").feet();
    assert!(below.distance([72.0, 144.0].into()) < off, "{below}");
}

#[test]
fn keys_climb_a_ladder_and_he_hangs_on_when_they_are_let_go() {
    let climbs: [fn(&mut Input); 2] = [|keys| keys.jump = true, |keys| keys.up = true];
    for climb in climbs {
        let mut player = open(&TOWER);
        player.follow("run 66; rest");
        hold(&mut player, 40, climb);
        let halfway = player.feet().y;
        assert!((60.0..120.0).contains(&halfway), "{halfway}");
        assert_eq!(player.follow("wait 30").feet().y, halfway);
        hold(&mut player, 90, climb);
        assert_eq!(player.feet().y, 32.0);
        hold(&mut player, 120, |keys| keys.drop = true);
        assert_eq!(player.feet().y, 144.0);
    }
}

//! The solver, on small rooms whose answers are plain.

use footlight_rules::player::{Device, Player};
use footlight_rules::script::Script;
use footlight_rules::sketch::room;
use footlight_rules::solver::{
    Controls, Doubt, Fault, Question, Verdict, faults, idle_pieces, solve,
};
use footlight_rules::{Play, Room};

const LIMIT: u64 = 400_000;
/// A floor with him on it. Then an exit eight tiles up, and one at the floor's far end.
const FLOOR: &str = "ground 0 480 1024 576; start 90 470 110 480";
const LOFT: &str = "ground 400 224 1024 256; exit 900 128 964 224";
const FAR: &str = "exit 900 384 964 480";
const LIFT: &str = "fly 200 400 328 528 step=-4";
/// A wall with a door in it.
const GATE: &str = "ground 700 0 732 352; door 700 352 732 480 rig=a";

fn with(parts: &[&str]) -> Room {
    room(&[&[FLOOR], parts].concat().join("; ")).unwrap()
}

/// A solution is played again before it counts.
fn ask(play: &Play, question: Question) -> Verdict {
    let verdict = solve(
        play,
        Question {
            limit: LIMIT,
            ..question
        },
    )
    .finish()
    .verdict;
    if let Some(solution) = verdict.solution() {
        let mut player = Player::new(play.clone(), Device::Mouse);
        player.follow(&solution.script.to_string());
        assert!(player.has_finished() && (player.play.has_rose() || !question.rose));
        assert_eq!(player.play.moves(), solution.moves);
    }
    verdict
}

fn verdict(room: &Room) -> Verdict {
    ask(&Play::new(room).unwrap(), Question::default())
}

fn in_words(verdict: &Verdict) -> String {
    verdict
        .moves()
        .map_or(format!("{verdict:?}"), |moves| moves.to_string())
}

#[test]
fn each_material_is_solved_in_its_fewest_moves_or_shown_impossible() {
    let shade = "wing 180 290 350 440 top=none step=12 gripy=1";
    let ice = "glass 500 390 628 460; ground 680 300 1024 576; exit 900 204 964 300";
    let cases: &[(&[&str], &str)] = &[
        (&[FAR], "0"),
        (&[LOFT], "Impossible"),
        (&[LOFT, LIFT], "1"),
        (&[LOFT, LIFT, "flat 180 420 350 570"], "Impossible"),
        (&[LOFT, "fly 200 272 328 400 step=4", shade], "3"),
        (
            &[
                LOFT,
                "fly 200 400 328 528 step=-4 answer=next",
                "wing 600 60 700 160",
            ],
            "1",
        ),
        (
            &[
                LOFT,
                "fly 200 400 328 528 step=-4 rig=a handle=false",
                "wood 600 416 664 480",
                "plate 800 472 864 480 rig=a",
            ],
            "1",
        ),
        // Its top is flush with the floor.
        (&[LOFT, "fly 200 480 328 560 step=-6"], "1"),
        // Only at its left end does it pass the beam.
        (
            &[
                LOFT,
                "fly 140 400 380 528 step=-5",
                "ground 220 250 400 290",
            ],
            "1",
        ),
        (&[ice], "Impossible"),
        (&[ice, "lamp 564 430 564 430"], "0"),
        (
            &[
                ice,
                "lamp 564 430 564 430",
                "wing 480 360 650 560 top=none step=-8",
            ],
            "1",
        ),
        (&[FAR, GATE, "plate 200 472 264 480 rig=a"], "Impossible"),
        (&[FAR, GATE, "plate 200 472 264 480 rig=a latch=true"], "0"),
        (&[FAR, GATE, "plate 620 472 684 480 rig=a"], "0"),
        (
            &[
                FAR,
                GATE,
                "plate 200 472 264 480 rig=a",
                "wood 400 416 464 480",
            ],
            "1",
        ),
        (
            &[
                FAR,
                GATE,
                "plate 200 472 264 480 rig=a",
                "wood 400 416 464 480 up=0",
            ],
            "1",
        ),
        (
            &[
                FAR,
                GATE,
                "plate 200 472 264 480 rig=a",
                "wood 400 416 464 480 left=1",
            ],
            "Impossible",
        ),
        // He holds the door open, while the crate is fetched through it.
        (
            &[
                FAR,
                GATE,
                "plate 200 472 264 480 rig=a",
                "wood 800 416 864 480",
            ],
            "1",
        ),
        (&[FAR, GATE, "puppet 400 416 440 480 role=stand key=a"], "1"),
        // He can jump over it, though no click would.
        (&[FAR, "puppet 400 416 440 480 role=stand tin=true"], "0"),
        (
            &[
                FAR,
                "puppet 400 416 440 480 role=stand tin=true",
                "ground 300 0 540 400",
            ],
            "Impossible",
        ),
        // The crate must go under the shelf, far from the floor's ends and middle.
        (
            &[
                "batten 700 330 780 340",
                "exit 710 234 770 330",
                "wood 200 416 264 480",
            ],
            "1",
        ),
        (
            &[
                "ground 700 220 1024 576",
                "exit 900 124 964 220",
                "wood 200 416 264 480",
            ],
            "Impossible",
        ),
        (
            &[
                "ground 700 300 1024 576",
                "exit 900 204 964 300",
                "ghost 540 390 660 420",
            ],
            "0",
        ),
        (&[FAR, "ground 500 0 600 300", "paper 500 300 600 480"], "1"),
        (&[LOFT, "paper 500 380 600 480"], "GaveUp(Burning)"),
        (
            &[LOFT, "puppet 600 416 640 480 left=2 right=2 tin=true"],
            "GaveUp(Timing)",
        ),
    ];
    let wrong = cases.iter().filter_map(|(parts, expected)| {
        let found = in_words(&verdict(&with(parts)));
        (found != *expected).then(|| format!("{parts:?}: {found}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_gap_that_the_keys_can_jump_is_solved_and_one_a_tile_wider_is_impossible() {
    for rise in [-160, -128, -96, -64, -32, 0, 32, 64, 96] {
        let gap_of = |gap: i32| {
            let (left, top) = (320 + gap, 320 - rise);
            let far = format!(
                "ground {left} {top} 1024 576; exit 900 {} 964 {top}",
                top - 96
            );
            room(&format!(
                "ground 0 320 320 576; start 190 310 210 320; {far}"
            ))
            .unwrap()
        };
        let can_be_jumped = |gap: &i32| {
            (300..360).step_by(3).any(|take_off| {
                let mut player = Player::new(Play::new(&gap_of(*gap)).unwrap(), Device::Mouse);
                player.follow(&format!("run {take_off}; jump 900"));
                player.feet().x > 340.0 && player.feet().y == f64::from(320 - rise)
            })
        };
        let widest = 95 + Vec::from_iter(96..320).partition_point(can_be_jumped) as i32;
        let found = [widest - 16, widest, widest + 32].map(|gap| in_words(&verdict(&gap_of(gap))));
        assert_ne!(found[1], "Impossible", "{widest} px at a rise of {rise}");
        assert_eq!(
            [&found[0], &found[2]],
            ["0", "Impossible"],
            "{widest} px at a rise of {rise}"
        );
    }
}

#[test]
fn see_through_reaches_covered_handles_crates_and_glass() {
    let ice = "glass 500 390 628 460; ground 680 300 1024 576; exit 900 204 964 300";
    let cases: [(&[&str], u32); 3] = [
        (&[LOFT, LIFT, "curtain 180 420 350 570"], 1),
        (
            &[
                FAR,
                GATE,
                "plate 200 472 264 480 rig=a; wood 400 416 464 480; flat 380 400 490 540",
            ],
            1,
        ),
        (&[ice, "lamp 564 430 564 430; flat 480 360 650 560"], 0),
    ];
    for (parts, moves) in cases {
        let room = with(parts);
        assert_eq!(verdict(&room), Verdict::Impossible, "{parts:?}");
        let plain = ask(&Play::see_through(&room).unwrap(), Question::default());
        assert_eq!(plain.moves(), Some(moves), "{parts:?}");
    }
}

#[test]
fn the_rose_and_the_controls_are_part_of_the_question() {
    let play = Play::new(&with(&[FAR, LIFT, "rose 250 130 282 162"])).unwrap();
    let moves = |rose| {
        ask(
            &play,
            Question {
                rose,
                ..Question::default()
            },
        )
        .moves()
    };
    assert_eq!([moves(false), moves(true)], [Some(0), Some(1)]);

    let play = Play::new(&with(&[FAR, "puppet 400 416 440 480 role=stand tin=true"])).unwrap();
    let controls = Controls::Pointer;
    assert_eq!(
        ask(
            &play,
            Question {
                controls,
                ..Question::default()
            }
        ),
        Verdict::GaveUp(Doubt::Knack)
    );
}

#[test]
fn slices_give_the_same_answer_and_a_limit_is_never_called_impossible() {
    let play = Play::new(&with(&[
        LOFT,
        LIFT,
        "wing 600 60 700 160; wood 600 416 664 480",
    ]))
    .unwrap();
    let (mut job, mut slices) = (solve(&play, Question::default()), 0);
    while job.advance(20).is_none() {
        slices += 1;
    }
    assert!(slices > 20);
    assert_eq!(job.finish(), solve(&play, Question::default()).finish());
    let question = Question {
        limit: 50,
        ..Question::default()
    };
    assert_eq!(
        solve(&play, question).finish().verdict,
        Verdict::GaveUp(Doubt::Limit)
    );
}

#[test]
fn faults_are_found_at_any_rest_that_can_be_reached() {
    let found = |parts: &[&str]| faults(&Play::new(&with(parts)).unwrap(), LIMIT).finish();
    assert_eq!(found(&[LIFT, "flat 180 290 350 440"]), []);
    assert_eq!(
        found(&[LIFT, "flat 264 290 400 440"]),
        [Fault::HalfCoveredHandle { id: 1 }]
    );
    assert_eq!(
        found(&[LIFT, "flat 180 290 350 410"]),
        [Fault::CloseHems { ids: [1, 2] }]
    );
    let lamp = "glass 500 300 700 400; lamp 600 360 600 360; flat 600 200 800 460";
    assert_eq!(found(&[lamp]), [Fault::HalfCoveredLamp { id: 2 }]);
    let crowd = (1..8).map(|n| {
        format!(
            "wing {} 60 {} 120 step=1 handle=false",
            110 * n,
            110 * n + 60
        )
    });
    assert_eq!(
        found(&[&crowd.collect::<Vec<_>>().join("; ")]),
        [Fault::Crowded { movers: 7 }]
    );
}

#[test]
fn a_piece_is_idle_unless_the_exit_or_the_rose_needs_it() {
    let idle = |parts: &[&str]| idle_pieces(&with(parts), LIMIT).finish();
    assert_eq!(idle(&[LIFT, "wing 600 60 700 120", LOFT]), [2]);
    assert_eq!(idle(&[LIFT, FAR]), [1]);
    assert_eq!(idle(&[LIFT, FAR, "rose 250 130 282 162"]), [0; 0]);
}

#[test]
fn a_bad_script_is_refused_with_its_line_and_cause() {
    let cases = [
        ("rest\nhop 3", "line 2: \"hop\" is no step"),
        ("# one\r\n\r\ntap 3", "line 3: tap takes X Y"),
        ("drag 1 2 3", "line 1: drag takes X Y X Y ..."),
        ("rest; tap 1,5 2", "line 1: \"1,5\" is not a number"),
        ("tap NaN 2", "line 1: \"NaN\" is not a number"),
        ("drag 0 0 1e300 0", "line 1: \"1e300\" is not a number"),
        ("wait -1", "line 1: ticks are counted from 0"),
        (
            &"wait 100000\n".repeat(11),
            "line 10: the script could last more than",
        ),
    ];
    for (script, cause) in cases {
        let error = script.parse::<Script>().unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_script_reads_back_as_it_was_written() {
    let text = "point 1 2\ntap 3.5 4\nhold 5 6 7\ndrag 1 2 3 4 5 6\nwait 8\nrest\nrun -9\njump 10\ndrop\nundo\nredo\nrestart\n";
    assert_eq!(text.parse::<Script>().unwrap().to_string(), text);
}

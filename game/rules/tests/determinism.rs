//! The same inputs give the same play, bit for bit: natively under `cargo test`, and in each
//! browser under `wasm-pack test`.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use footlight_rules::sketch::sketch;
use footlight_rules::{Button, Input, Play, Point};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// It changes whenever a rule does. Pin the new value once `scripts/test native wasm` agrees on it.
const PINNED: u64 = 0x5977_00b1_091b_869f;

const ROOM: &str = "ground 0 480 1024 576; ground 640 192 1000 204; start 90 470 110 480;
    wood 128 416 192 480; plate 224 472 288 480 rig=gate; door 960 352 992 480 rig=gate;
    paper 32 160 160 192; ball 80 128 112 160;
    ghost 200 100 296 132 rig=swing dx=1 period=3;
    puppet 46 416 78 480 role=stand; puppet 780 128 812 192 role=patrol left=2 right=2;
    sprung 352 400 448 528 step=1;
    fly 480 400 608 528 step=-4 notches=3;
    wing 380 64 508 192 step=3 rig=spot; lamp 700 300 700 300 rig=spot dx=4;
    glass 768 256 896 384; fly 640 400 736 528 step=-1 answer=next;
    exit 930 112 978 192";

/// Raw inputs only. A click that walks is left out, since routes may improve.
struct Recording {
    play: Play,
    digest: u64,
    cues: BTreeSet<String>,
}

impl Recording {
    fn step(&mut self, input: &Input) {
        for cue in self.play.step(input) {
            let text = format!("{cue:?}");
            self.cues.insert(text.split(' ').next().unwrap().into());
        }
        let things = self.play.things();
        let feet = things.iter().flat_map(|thing| thing.feet).map(f64::to_bits);
        for value in feet.chain([self.play.world().hash(), self.play.moves().into()]) {
            self.digest = (self.digest.rotate_left(7) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn hold(&mut self, ticks: u32, change: impl FnOnce(&mut Input)) {
        let mut input = Input::default();
        change(&mut input);
        (0..ticks).for_each(|_| self.step(&input));
    }

    /// Presses at `from`, goes to `to` in `ticks`, lets go, and waits for things to settle.
    fn drag(&mut self, from: Point, to: Point, ticks: u32) {
        let mut point =
            |at, buttons| self.hold(1, |it| (it.pointer, it.buttons) = (Some(at), buttons));
        point(from, vec![Button::Down(from)]);
        for tick in 1..=ticks {
            let along = f64::from(tick) / f64::from(ticks);
            point(
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * along),
                vec![],
            );
        }
        point(to, vec![Button::Up(to)]);
        self.hold(70, |_| {});
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_play_with_every_verb_gives_the_pinned_hash() {
    let (play, cues) = (sketch(ROOM).unwrap(), BTreeSet::new());
    let mut run = Recording {
        play,
        digest: 0,
        cues,
    };
    run.hold(10, |it| it.pointer = Some([250.0, 116.0]));
    run.drag([62.0, 450.0], [62.0, 450.0], 3);
    run.drag([160.0, 448.0], [257.3, 411.9], 37);
    run.drag([444.0, 128.0], [541.7, 133.1], 23);
    run.drag([544.0, 464.0], [549.2, 341.6], 29);
    run.hold(1, |it| it.undo = true);
    run.hold(30, |_| {});
    run.drag([60.0, 176.0], [131.4, 179.8], 110);
    for _ in 0..4 {
        run.hold(22, |it| (it.run, it.jump) = (0.73, true));
        run.hold(25, |it| it.run = 0.3);
    }
    run.hold(60, |it| it.drop = true);

    let wanted = "Answer Burn GhostLit Glass Grab Jump Land Notch Plate Strike Undo";
    let missing = wanted.split(' ').filter(|cue| !run.cues.contains(*cue));
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0], "{:?}", run.cues);
    assert!(!run.cues.contains("Walk") && !run.cues.contains("Fail"));
    assert_eq!(run.digest, PINNED, "{:#x}", run.digest);
}

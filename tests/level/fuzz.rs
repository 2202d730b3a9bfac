//! A seeded mutation fuzzer: whatever the files hold, the reader neither panics nor hangs, and a
//! level that it gives can be added to a world.
//!
//! For a long run, which also fails any case that takes more than five seconds:
//! `FOOTLIGHT_FUZZ_SECONDS=600 cargo test --features tiled --test level fuzz -- --nocapture`

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use footlight::Level;

use crate::real_maps;
use crate::support::*;

const BRIEF_CASES: u64 = 3000;
const HANG: Duration = Duration::from_secs(5);
const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "2",
    "0.5",
    "1e-300",
    "1e308",
    "NaN",
    "",
    "90",
    "255",
    "4000",
    "65536",
    "999999",
    "-999999",
    "1000001",
    "268435455",
    "2147483649",
    "3758096385",
    "4294967295",
    "4294967296",
    "18446744073709551616",
];

/// A map's path, and all its files.
type Sample = (String, BTreeMap<String, Vec<u8>>);

struct Random(u64);

impl Random {
    /// SplitMix64.
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % end.max(1) as u64) as usize
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

fn samples(with_real_maps: bool) -> Vec<Sample> {
    let fixtures = ["all.tmx", "all.tmj"]
        .map(|name| format!("{}/tests/level/fixtures/{name}", env!("CARGO_MANIFEST_DIR")));
    let real = if with_real_maps && std::env::var_os("FOOTLIGHT_MAPS").is_some() {
        real_maps::entries()
    } else {
        Vec::new()
    };
    let paths = fixtures
        .into_iter()
        .chain(real.into_iter().map(|(path, _)| path));
    let gather = |path: String| {
        let mut files = BTreeMap::new();
        _ = Level::read(&path, |file| {
            std::fs::read(file).inspect(|bytes| _ = files.insert(file.into(), bytes.clone()))
        });
        (path, files)
    };
    paths.map(gather).collect()
}

/// Most changes keep the syntax whole, so that they get past the parser.
fn mutate(bytes: &mut Vec<u8>, donor: &[u8], random: &mut Random) {
    let at = random.below(bytes.len());
    let span = |bytes: &[u8], from: usize, is_part: &dyn Fn(u8) -> bool| {
        let start = (from..bytes.len())
            .find(|&index| is_part(bytes[index]))
            .unwrap_or(bytes.len());
        start
            ..(start..bytes.len())
                .find(|&index| !is_part(bytes[index]))
                .unwrap_or(bytes.len())
    };
    let line = |bytes: &[u8], from: usize| {
        span(
            bytes,
            span(bytes, from, &|byte| byte == b'\n').end,
            &|byte| byte != b'\n',
        )
    };
    let is_letter = |byte: u8| byte.is_ascii_alphabetic();
    let from = random.below(donor.len());
    let (range, new) = match random.below(12) {
        0..=4 => (
            span(bytes, at, &|byte| byte.is_ascii_digit() || byte == b'-'),
            random.pick(NUMBERS).as_bytes().to_vec(),
        ),
        5 | 6 => (
            span(bytes, at, &is_letter),
            donor[span(donor, from, &is_letter)].to_vec(),
        ),
        7 => (line(bytes, at), Vec::new()),
        8 => (
            line(bytes, at),
            donor[line(donor, from)].repeat(1 + random.below(3)),
        ),
        9 => (
            at..(at + 1).min(bytes.len()),
            vec![*random.pick(b"ABCZaz09+/")],
        ),
        10 => (at..(at + 1).min(bytes.len()), vec![random.below(256) as u8]),
        _ => (at..bytes.len(), Vec::new()),
    };
    bytes.splice(range, new);
}

/// Returns whether the map was still read.
fn run_case(samples: &[Sample], seed: u64) -> bool {
    let random = &mut Random(seed);
    // Half of the cases go to the first two samples, which use every feature.
    let count = *random.pick(&[2, samples.len()]);
    let (path, files) = random.pick(&samples[..count]);
    let names: Vec<_> = files.keys().collect();
    let choices = [path, *random.pick(&names)];
    let victim = *random.pick(&choices);
    let mut bytes = files[victim].clone();
    for _ in 0..=random.below(4) {
        mutate(&mut bytes, &files[*random.pick(&[victim, path])], random);
    }
    let level = Level::read(path, |name| {
        if name == victim {
            Ok(&bytes)
        } else {
            files.get(name).ok_or("no such file")
        }
    });
    level.map(|level| world_of(&level)).is_ok()
}

#[test]
fn mutated_maps_never_panic() {
    let seconds = std::env::var("FOOTLIGHT_FUZZ_SECONDS")
        .ok()
        .map(|text| text.parse().unwrap());
    let samples = samples(seconds.is_some());
    let (began, mut seed, mut read, mut slowest) = (Instant::now(), 0, 0, Duration::ZERO);
    while seconds.map_or(seed < BRIEF_CASES, |seconds| {
        began.elapsed().as_secs() < seconds
    }) {
        let case_began = Instant::now();
        let outcome = std::panic::catch_unwind(|| run_case(&samples, seed));
        read += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed} panicked")));
        slowest = slowest.max(case_began.elapsed());
        assert!(
            seconds.is_none() || slowest < HANG,
            "seed {seed} took {slowest:?}"
        );
        seed += 1;
    }
    eprintln!("{seed} cases, of which {read} were read; the slowest took {slowest:?}");
    assert!(
        read > seed / 20,
        "too few cases get past the parser to try the rest"
    );
}

//! Sorting pairs a byte at a time, which has no branch to guess wrong.

use super::Pair;

/// So few are quicker to put in place one by one.
const FEW: usize = 48;

/// `spare` is only room to work in.
pub(super) fn sort(pairs: &mut Vec<Pair>, spare: &mut Vec<Pair>) {
    if pairs.len() <= FEW {
        for i in 1..pairs.len() {
            let place = pairs[..i].partition_point(|&pair| pair <= pairs[i]);
            pairs[place..=i].rotate_right(1);
        }
        return;
    }
    let varying = (pairs.iter()).fold(0, |bits, pair| bits | (pair.0 ^ pairs[0].0));
    spare.resize(pairs.len(), Pair(0));
    for shift in (0..u64::BITS).step_by(8) {
        if (varying >> shift) as u8 == 0 {
            continue;
        }
        let digit = |pair: Pair| usize::from((pair.0 >> shift) as u8);
        let mut places = [0u32; 256];
        for &pair in pairs.iter() {
            places[digit(pair)] += 1;
        }
        let mut total = 0;
        for place in &mut places {
            total += std::mem::replace(place, total);
        }
        let sorted = &mut spare[..];
        for &pair in pairs.iter() {
            let place = &mut places[digit(pair)];
            sorted[*place as usize] = pair;
            *place += 1;
        }
        std::mem::swap(pairs, spare);
    }
}

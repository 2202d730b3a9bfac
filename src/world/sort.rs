//! A stable radix sort. It beats comparing on a tick's pairs, allocates nothing once `spare` has
//! grown, and is a tenth of the download of the standard library's sort.

/// Up to this many items, counting costs more than inserting.
const FEW: usize = 24;

pub(crate) fn sort_by_key<T: Copy>(
    items: &mut Vec<T>,
    spare: &mut Vec<T>,
    key: impl Fn(&T) -> u64,
) {
    if items.len() <= FEW {
        for sorted in 1..items.len() {
            let mut at = sorted;
            while at > 0 && key(&items[at - 1]) > key(&items[at]) {
                items.swap(at - 1, at);
                at -= 1;
            }
        }
        return;
    }
    let (mut varying, mut in_order, mut last) = (0, true, key(&items[0]));
    for item in items.iter() {
        varying |= key(item) ^ last;
        in_order &= key(item) >= last;
        last = key(item);
    }
    if in_order {
        return;
    }
    spare.clone_from(items);
    while varying != 0 {
        let shift = varying.trailing_zeros();
        varying &= !(0xff << shift);
        let digit = |item: &T| usize::from((key(item) >> shift) as u8);
        let mut starts = [0u32; 256];
        for item in items.iter() {
            starts[digit(item)] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        for item in items.iter() {
            let start = &mut starts[digit(item)];
            spare[*start as usize] = *item;
            *start += 1;
        }
        std::mem::swap(items, spare);
    }
}

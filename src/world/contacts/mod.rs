//! Which pairs touch, and the events for those that began or ceased to.
//!
//! A tick's `search` lists the pairs in which a body is awake. The list is sorted and merged with
//! the last tick's, so starts and ends pair up by construction. Pairs at rest are kept unexamined.

mod crowd;
mod meeting;
mod search;
mod sort;

use std::sync::OnceLock;

use glam::IVec2;

use super::index::{Entry, role};
use super::record::{Record, Slot};
use super::{Contact, Event, World};
use crate::bytes::{Reader, Writer};
use crate::geometry::units::pixels;
use crate::geometry::{Part, Placed, Reach, touch};

const MAX_CONTACTS: usize = 4_000_000;
/// A pair can be found from both sides, so the search gives up only at twice the limit.
const MAX_FOUND: usize = 2 * MAX_CONTACTS;

/// Two slots, the lower first, and a bit that is set if they met only on the way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pair(u64);

impl Pair {
    #[inline]
    fn new(a: Slot, b: Slot) -> Self {
        Self::ordered(a.min(b), a.max(b))
    }

    #[inline]
    fn ordered(first: Slot, second: Slot) -> Self {
        Self((u64::from(first) << 32) | (u64::from(second) << 1))
    }

    #[inline]
    fn slots(self) -> (Slot, Slot) {
        ((self.0 >> 32) as Slot, self.0 as Slot >> 1)
    }

    fn in_passing(self) -> Self {
        Self(self.0 | 1)
    }

    #[inline]
    fn lasting(self) -> Self {
        Self(self.0 & !1)
    }
}

#[derive(Clone, Default)]
pub(super) struct Contacts {
    /// In order.
    pairs: Vec<Pair>,
    /// The same with the higher slot first, made when a body's contacts are first asked for.
    reversed: OnceLock<Vec<Pair>>,
}

#[derive(Default)]
pub(super) struct Scratch {
    found: Vec<Pair>,
    spare: Vec<Pair>,
    /// The bodies that are too large for the crowd, or of too rare a kind.
    loners: Vec<Slot>,
    /// Those that went further than their size, and how some of them were filed before.
    darts: Vec<Slot>,
    refiled: Vec<(Slot, Entry)>,
    crowd: crowd::Crowd,
}

impl Contacts {
    pub fn pairs(&self) -> impl Iterator<Item = (Slot, Slot)> {
        self.pairs.iter().map(|pair| pair.slots())
    }

    pub fn renumber(&mut self, new_slots: &[Slot]) {
        self.reversed.take();
        for pair in &mut self.pairs {
            let (a, b) = pair.slots();
            *pair = Pair::ordered(new_slots[a as usize], new_slots[b as usize]);
        }
    }

    pub fn write(&self, to: &mut Writer) {
        to.number(self.pairs.len() as i64);
        for (a, b) in self.pairs() {
            to.numbers(&[a.into(), b.into()]);
        }
    }

    /// Among `count` slots.
    pub fn read(count: Slot, from: &mut Reader<'_>) -> Self {
        let mut contacts = Self::default();
        for number in 0..from.count() {
            let (a, b) = (from.natural(count), from.natural(count));
            let pair = Pair::ordered(a, b);
            let follows = contacts.pairs.last().is_none_or(|&last| last < pair);
            from.require(a < b && b < count && follows && number < MAX_CONTACTS);
            contacts.pairs.push(pair);
        }
        contacts
    }

    /// The slots in contact with `slot`, in order.
    fn partners(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let reversed = self.reversed.get_or_init(|| {
            let mut pairs: Vec<_> = self.pairs().map(|(a, b)| Pair::ordered(b, a)).collect();
            sort::sort(&mut pairs, &mut Vec::new());
            pairs
        });
        [reversed, &self.pairs].into_iter().flat_map(move |pairs| {
            let from = |slot| pairs.partition_point(|&pair| pair < Pair::ordered(slot, 0));
            (pairs[from(slot)..from(slot + 1)].iter()).map(|pair| pair.slots().1)
        })
    }
}

impl World {
    pub(super) fn update_contacts(&mut self) {
        if self.awake.is_empty() && !self.edited {
            return;
        }
        let mut scratch = std::mem::take(&mut self.scratch.contacts);
        self.find_pairs(&mut scratch);
        let given_up = scratch.found.len() >= MAX_FOUND;
        sort::sort(&mut scratch.found, &mut scratch.spare);
        if self.merge_pairs(&mut scratch) || given_up {
            self.events.push(Event::ContactLimit);
        }
        self.scratch.contacts = scratch;
    }

    /// Makes the found pairs the current ones, with events. Tells whether the limit left any out.
    fn merge_pairs(&mut self, scratch: &mut Scratch) -> bool {
        const END: Pair = Pair(u64::MAX);
        let old = std::mem::take(&mut self.contacts.pairs);
        let mut new = std::mem::take(&mut scratch.spare);
        new.clear();
        let (mut olds, mut founds) = (0, 0);
        let (mut last, mut left_out) = (END, false);
        loop {
            let before = old.get(olds).copied().unwrap_or(END);
            let found = scratch.found.get(founds).copied().unwrap_or(END);
            if before == found && found != END {
                (olds, founds, last) = (olds + 1, founds + 1, found);
                new.push(found);
            } else if before < found {
                olds += 1;
                let (a, b) = before.slots();
                if self.index.has_role(a, role::RESTING) && self.index.has_role(b, role::RESTING) {
                    new.push(before);
                } else {
                    self.end_contact(before);
                }
                last = before;
            } else if found == END {
                break;
            } else {
                founds += 1;
                if found.lasting() == last {
                    continue;
                }
                last = found.lasting();
                if new.len() + (old.len() - olds) >= MAX_CONTACTS {
                    left_out = true;
                } else {
                    self.start_contact(last);
                    if found == last {
                        new.push(found);
                    } else {
                        self.end_contact(last);
                    }
                }
            }
        }
        self.contacts.reversed.take();
        (self.contacts.pairs, scratch.spare) = (new, old);
        left_out
    }

    fn start_contact(&mut self, pair: Pair) {
        let (a, b) = pair.slots();
        let meeting = self.meeting(a, b);
        self.start_times.push(meeting.time);
        self.events.push(Event::CollisionStart {
            body: self.records[a].id,
            other: self.records[b].id,
            point: pixels(meeting.point),
            normal: meeting.normal.into(),
        });
    }

    fn end_contact(&mut self, pair: Pair) {
        let (a, b) = pair.slots();
        let (body, other) = (self.records[a].id, self.records[b].id);
        self.events.push(Event::CollisionEnd { body, other });
    }

    pub(super) fn contacts_of(&self, slot: Slot) -> Vec<Contact> {
        let placed = as_of_last_tick(&self.records[slot]);
        let mut contacts = Vec::new();
        for other in self.contacts.partners(slot) {
            let other = &self.records[other];
            if !other.removed {
                let other_placed = as_of_last_tick(other);
                // One that stopped it and is now behind it faces it as their bounds do.
                let bounds = [placed, other_placed].map(|placed| Part::Box(placed.bounds()));
                let touch = (placed.touch(other_placed)).unwrap_or(touch(&bounds[0], &bounds[1]));
                contacts.push(Contact {
                    other: other.id,
                    normal: touch.normal.into(),
                    inside: placed.meets(other_placed, Reach::Inside),
                });
            }
        }
        contacts
    }
}

fn as_of_last_tick(record: &Record) -> Placed<'_> {
    let teleport = if record.teleported {
        record.moved()
    } else {
        IVec2::ZERO
    };
    record.shape.at(record.position - teleport)
}

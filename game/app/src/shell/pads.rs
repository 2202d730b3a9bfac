//! Makes one [`Pad`] of all the connected gamepads. One that is not being moved adds nothing to it,
//! wherever its sticks have come to rest.

use glam::DVec2;

use super::gamepad::Pad;

/// A worn stick rests this far from its centre.
const DEAD_ZONE: f64 = 0.25;
/// A stick this near to where it was first seen has not moved.
const JITTER: f64 = 0.12;
/// A stick that is first seen farther out than this is being pushed, or is no stick.
const FARTHEST_REST: f64 = 0.5;

/// One device, as the browser gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadReading {
    /// Its slot in the browser's list.
    pub slot: usize,
    /// If not, any axis may be a trigger or a pedal, which rests at one end.
    pub is_standard: bool,
    pub sticks: [DVec2; 2],
    /// Bit n is button n.
    pub buttons: u32,
}

#[derive(Clone, Copy)]
struct Stick {
    first_seen: DVec2,
    has_moved: bool,
}

#[derive(Default)]
pub struct Pads {
    /// The sticks of each slot that is in use.
    known: Vec<(usize, [Stick; 2])>,
}

impl Pads {
    /// Call once a tick, with each connected gamepad.
    pub fn combine(&mut self, readings: &[PadReading]) -> Pad {
        let earlier = std::mem::take(&mut self.known);
        let mut pad = Pad::default();
        for reading in readings {
            let mut sticks = match earlier.iter().find(|known| known.0 == reading.slot) {
                Some(known) => known.1,
                None => reading.sticks.map(|first_seen| Stick {
                    first_seen,
                    has_moved: false,
                }),
            };
            pad.left += sticks[0].push(reading.sticks[0], reading.is_standard);
            pad.right += sticks[1].push(reading.sticks[1], reading.is_standard);
            pad.buttons |= reading.buttons;
            self.known.push((reading.slot, sticks));
        }
        pad
    }
}

impl Stick {
    fn push(&mut self, mut at: DVec2, is_standard: bool) -> DVec2 {
        let is_where_it_was = at.distance(self.first_seen) < JITTER;
        self.has_moved |= !is_where_it_was;
        if is_where_it_was && (!self.has_moved || self.first_seen.length() < FARTHEST_REST) {
            return DVec2::ZERO;
        }
        if !is_standard {
            let is_stick = self.first_seen.abs().cmplt(DVec2::splat(FARTHEST_REST));
            at = DVec2::select(is_stick, at, DVec2::ZERO);
        }
        // What lies outside the dead zone is stretched over the whole range.
        let reach = (at.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
        if reach > 0.0 {
            at.normalize_or_zero() * reach.min(1.0)
        } else {
            DVec2::ZERO
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    /// The right stick's push after each of its places, with `count` such pads connected.
    fn pushes(is_standard: bool, count: usize, places: &[DVec2]) -> Vec<DVec2> {
        let mut pads = Pads::default();
        let push = |&at: &DVec2| {
            let reading = |slot| PadReading {
                slot,
                is_standard,
                sticks: [at; 2],
                buttons: 0,
            };
            pads.combine(&(0..count).map(reading).collect::<Vec<_>>())
                .right
        };
        places.iter().map(push).collect()
    }

    #[test]
    fn pads_that_are_not_being_moved_change_nothing() {
        let rests = [
            dvec2(0.16, 0.14),
            dvec2(0.3, -0.3),
            DVec2::NEG_X,
            DVec2::NAN,
            DVec2::INFINITY,
        ];
        for rest in rests {
            for is_standard in [true, false] {
                let places = [rest, rest + 0.02, rest];
                assert_eq!(pushes(is_standard, 3, &places), [DVec2::ZERO; 3], "{rest}");
            }
        }
    }

    #[test]
    fn a_worn_stick_works_and_comes_back_to_rest() {
        let rest = dvec2(0.3, -0.2);
        assert_eq!(
            pushes(true, 1, &[rest, DVec2::X, rest, DVec2::ZERO]),
            [DVec2::ZERO, DVec2::X, DVec2::ZERO, DVec2::ZERO]
        );
    }

    #[test]
    fn a_stick_that_was_first_seen_pushed_works_but_a_pedal_does_not() {
        let places = [DVec2::NEG_X, DVec2::ZERO, DVec2::NEG_X, dvec2(-1.0, 1.0)];
        assert_eq!(pushes(true, 1, &places)[2], DVec2::NEG_X);
        assert_eq!(pushes(false, 1, &places)[2..], [DVec2::ZERO, DVec2::Y]);
    }
}

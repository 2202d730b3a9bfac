//! The things that a card can be cut out as. A look's silhouette is both drawn and picked.
//!
//! Each is chunky, so that it covers what it seems to, reaches all four sides of its box, and has
//! a straight hem.

mod table;

pub use table::LOOKS;

pub struct Look {
    /// The value of a card's `look` property.
    pub name: &'static str,
    /// The name of the set that it was drawn for.
    pub set: &'static str,
    /// The width and height at which it is not stretched.
    pub proportions: [u8; 2],
    /// Simple polygons in a square of 100, whose union is the card.
    pub silhouette: &'static [&'static [[u8; 2]]],
}

const WIDE: [u8; 2] = [8, 5];
const TALL: [u8; 2] = [5, 8];
const SQUARE: [u8; 2] = [5, 5];

/// The cloud, which suits any set and any box.
const DEFAULT: &Look = &LOOKS[32];

pub const NAMES: &[&str] = &{
    let mut names = [""; LOOKS.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = LOOKS[index].name;
        index += 1;
    }
    names
};

/// An unknown or empty name gives the cloud.
pub fn find(name: &str) -> &'static Look {
    let named = LOOKS.iter().find(|look| look.name == name);
    named.unwrap_or(DEFAULT)
}

pub fn silhouette(look: &str) -> &'static [&'static [[u8; 2]]] {
    find(look).silhouette
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(polygon: &[[u8; 2]]) -> impl Iterator<Item = [[i32; 2]; 2]> {
        let corner = |index: usize| polygon[index % polygon.len()].map(i32::from);
        (0..polygon.len()).map(move |index| [corner(index), corner(index + 1)])
    }

    #[test]
    fn every_look_is_chunky_fills_its_box_and_has_a_straight_hem() {
        for Look {
            name, silhouette, ..
        } in LOOKS
        {
            let sides = || silhouette.iter().flat_map(|polygon| edges(polygon));
            let doubled_area: i32 = sides().map(|[a, b]| a[0] * b[1] - a[1] * b[0]).sum();
            assert!((14_000..19_000).contains(&doubled_area), "{name}");
            for axis in 0..2 {
                let reach = || sides().map(|[from, _]| from[axis]);
                assert_eq!([reach().min(), reach().max()], [0, 100].map(Some), "{name}");
            }
            let hem = sides().filter(|[a, b]| a[1].min(b[1]) >= 98);
            assert!(hem.map(|[a, b]| a[0] - b[0]).sum::<i32>() >= 50, "{name}");
        }
    }

    #[test]
    fn every_set_has_two_looks_of_each_shape() {
        for set in ["garden", "sea", "railway", "winter", "castle", "flies"] {
            for shape in [WIDE, TALL, SQUARE] {
                let fits = |look: &&Look| look.set == set && look.proportions == shape;
                assert!(LOOKS.iter().filter(fits).count() >= 2, "{set} {shape:?}");
            }
        }
    }

    #[test]
    fn a_name_finds_its_own_look_and_any_other_finds_the_cloud() {
        for (name, look) in NAMES.iter().zip(LOOKS) {
            assert_eq!(silhouette(name), look.silhouette);
        }
        assert_eq!([find("").name, find("teapot").name], ["cloud"; 2]);
    }
}

//! The picture on each card, as layers of cut and painted card.
//!
//! A drawing is 100 across its shorter side, has the proportions of its look, and fills that look's
//! silhouette.

#[rustfmt::skip]
mod castle;
#[rustfmt::skip]
mod flies;
#[rustfmt::skip]
mod garden;
mod inks;
mod pen;
#[rustfmt::skip]
mod railway;
#[rustfmt::skip]
mod sea;
#[rustfmt::skip]
mod winter;

use glam::DVec2;

use crate::art::colour::Colour;
use crate::art::picture::Picture;
use footlight::Rect;
use footlight_rules::looks;

/// Back to front.
type Drawing = &'static [Layer];

/// Paths are in the notation of `Picture::path`.
#[derive(Debug, PartialEq)]
enum Layer {
    /// A piece that is glued on.
    Cut(Colour, &'static str),
    /// A piece with a left, top, width and height, and corners of a radius.
    Slab(Colour, [u8; 4], u8),
    /// A piece with a centre and two radii.
    Oval(Colour, [u8; 4]),
    /// Mounds of a width, from a left to a right at a height, filled down to the hem.
    Bumps(Colour, [u8; 3], u8),
    /// Water from a height down to the hem.
    Waves(Colour, u8),
    Rails,
    Paint(Colour, &'static str),
    Shade(&'static str),
    Shine(&'static str),
    Line(Colour, u8, &'static str),
    Bricks,
    Window([u8; 4]),
    // These keep their shape on a stretched card. Each has a centre, and some a radius.
    Eye(u8, u8, u8),
    Cheek(u8, u8),
    Pin(u8, u8),
    Star(Colour, u8, u8, u8),
    Wheel(Colour, u8, u8, u8),
    /// Layers that are trimmed to the piece before them.
    Over(Drawing),
    /// Layers and their mirror image.
    Both(Drawing),
}

/// Paints a look's picture, stretched to `area`.
pub fn paint(p: &mut Picture, look: &str, area: Rect) {
    let look = looks::find(look);
    let shape = DVec2::from(look.proportions.map(f64::from));
    p.area(area).fill(inks::NAVY);
    pen::Pen::new(shape * 100.0 / shape.min_element(), area).draw(p, drawing(look.name));
}

fn drawing(look: &str) -> Drawing {
    match look {
        "snail" => garden::SNAIL,
        "watering-can" => garden::WATERING_CAN,
        "tree" => garden::TREE,
        "owl" => garden::OWL,
        "toadstool" => garden::TOADSTOOL,
        "beehive" => garden::BEEHIVE,
        "whale" => sea::WHALE,
        "fish" => sea::FISH,
        "submarine" => sea::SUBMARINE,
        "lighthouse" => sea::LIGHTHOUSE,
        "jellyfish" => sea::JELLYFISH,
        "ship" => sea::SHIP,
        "octopus" => sea::OCTOPUS,
        "locomotive" => railway::LOCOMOTIVE,
        "carriage" => railway::CARRIAGE,
        "clock" => railway::CLOCK,
        "water-tower" => railway::WATER_TOWER,
        "luggage" => railway::LUGGAGE,
        "signal-box" => railway::SIGNAL_BOX,
        "bear" => winter::BEAR,
        "sleigh" => winter::SLEIGH,
        "snowman" => winter::SNOWMAN,
        "fir" => winter::FIR,
        "penguin" => winter::PENGUIN,
        "cottage" => winter::COTTAGE,
        "mitten" => winter::MITTEN,
        "dragon" => castle::DRAGON,
        "crown" => castle::CROWN,
        "tower" => castle::TOWER,
        "knight" => castle::KNIGHT,
        "gatehouse" => castle::GATEHOUSE,
        "king" => castle::KING,
        "airship" => flies::AIRSHIP,
        "balloon" => flies::BALLOON,
        "rocket" => flies::ROCKET,
        "moon" => flies::MOON,
        "sun" => flies::SUN,
        "mask" => flies::MASK,
        _ => flies::CLOUD,
    }
}

#[test]
fn every_look_has_a_picture_of_its_own() {
    for (index, name) in looks::NAMES.iter().enumerate() {
        for other in &looks::NAMES[..index] {
            assert!(
                drawing(name) != drawing(other),
                "{name} is drawn as {other}"
            );
        }
    }
}

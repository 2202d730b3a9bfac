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

use footlight::Rect;
use footlight::draw::Picture;
use footlight_rules::looks;
use glam::DVec2;

use crate::art::colour::Colour;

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
    pen::Pen::new(shape * 100.0 / shape.min_element(), area).draw(p, drawing(look.name).0);
}

/// The colour that a look is known by, which marks its notches and its traces.
pub fn key_colour(look: &str) -> Colour {
    drawing(look).1
}

fn drawing(look: &str) -> (Drawing, Colour) {
    match look {
        "snail" => (garden::SNAIL, inks::ORANGE),
        "watering-can" => (garden::WATERING_CAN, inks::TEAL),
        "tree" => (garden::TREE, inks::LIME),
        "owl" => (garden::OWL, inks::VIOLET),
        "toadstool" => (garden::TOADSTOOL, inks::RED),
        "beehive" => (garden::BEEHIVE, inks::GOLD),
        "whale" => (sea::WHALE, inks::SKY),
        "fish" => (sea::FISH, inks::ORANGE),
        "submarine" => (sea::SUBMARINE, inks::GOLD),
        "lighthouse" => (sea::LIGHTHOUSE, inks::SNOW),
        "jellyfish" => (sea::JELLYFISH, inks::PINK),
        "ship" => (sea::SHIP, inks::RED),
        "octopus" => (sea::OCTOPUS, inks::VIOLET),
        "locomotive" => (railway::LOCOMOTIVE, inks::GREEN),
        "carriage" => (railway::CARRIAGE, inks::RED),
        "clock" => (railway::CLOCK, inks::TEAL),
        "water-tower" => (railway::WATER_TOWER, inks::SKY),
        "luggage" => (railway::LUGGAGE, inks::GOLD),
        "signal-box" => (railway::SIGNAL_BOX, inks::VIOLET),
        "bear" => (winter::BEAR, inks::CREAM),
        "sleigh" => (winter::SLEIGH, inks::RED),
        "snowman" => (winter::SNOWMAN, inks::SNOW),
        "fir" => (winter::FIR, inks::GREEN),
        "penguin" => (winter::PENGUIN, inks::SKY),
        "cottage" => (winter::COTTAGE, inks::ORANGE),
        "mitten" => (winter::MITTEN, inks::PINK),
        "dragon" => (castle::DRAGON, inks::GREEN),
        "crown" => (castle::CROWN, inks::GOLD),
        "tower" => (castle::TOWER, inks::VIOLET),
        "knight" => (castle::KNIGHT, inks::SILVER),
        "gatehouse" => (castle::GATEHOUSE, inks::CORAL),
        "king" => (castle::KING, inks::PINK),
        "airship" => (flies::AIRSHIP, inks::CORAL),
        "balloon" => (flies::BALLOON, inks::RED),
        "rocket" => (flies::ROCKET, inks::VIOLET),
        "moon" => (flies::MOON, inks::CREAM),
        "sun" => (flies::SUN, inks::GOLD),
        "mask" => (flies::MASK, inks::TEAL),
        _ => (flies::CLOUD, inks::SNOW),
    }
}

#[test]
fn every_look_has_a_picture_of_its_own() {
    for (index, name) in looks::NAMES.iter().enumerate() {
        for other in &looks::NAMES[..index] {
            assert!(
                drawing(name).0 != drawing(other).0,
                "{name} is drawn as {other}"
            );
        }
    }
}

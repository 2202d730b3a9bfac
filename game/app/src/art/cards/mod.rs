//! Flies, wings, sprung cards and glass: a picture, its fittings, and the places that it can go.

mod drawings;
mod fittings;
pub mod puppeteer;
mod sheets;
mod tackle;

use footlight::Rect;
use footlight::draw::Picture;
use footlight_rules::{CardView, Motion, Thing, Top};
use glam::{DVec2, dvec2};
use sheets::Sheets;

use super::card::{Stock, toward};
use super::colour::{Colour, INK, LAMP, PAPER};
use super::hint::arrow;
use super::outline::Outline;
use super::units::Units;

/// The footlights throw a card's shadow upward, on to whatever stands behind it.
const SHADOW: DVec2 = dvec2(8.0, -6.0);

/// How a card is cut out, from its feet.
pub(super) struct Pattern {
    pub area: Rect,
    pub outlines: Vec<Outline>,
    pub batten: Option<Rect>,
    /// Its centre and its radius.
    pub handle: Option<(DVec2, f64)>,
}

impl Pattern {
    /// Adds all that the light can find of it.
    pub fn silhouette(&self, p: &mut Picture) {
        for outline in &self.outlines {
            p.polygon(outline);
        }
        if let Some(batten) = self.batten {
            p.area(batten);
        }
        if let Some((at, radius)) = self.handle {
            p.circle(at.x, at.y, radius);
        }
    }

    /// The point whose way is marked: its handle, or else a place that is clear of the picture.
    fn anchor(&self, motion: Motion) -> DVec2 {
        match (self.handle, motion) {
            (Some((at, _)), _) => at,
            (None, Motion::Wing) => dvec2(0.0, tackle::RAIL),
            (None, _) => dvec2(self.area.right + 9.0, -5.0),
        }
    }
}

/// How much of a card's travel is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attention {
    None,
    /// The light is on a handle of its line, or one waits to be told where to go.
    Offered,
    /// Its line is being hauled by hand.
    Held,
}

pub(super) struct CardArt {
    pub pattern: Pattern,
    /// Its feet at each notch.
    stops: Vec<DVec2>,
    sheets: Sheets,
    /// Of its notches and traces, to say whose they are.
    colour: Colour,
    /// These ease from 0 to 1.
    solidity: f64,
    glow: f64,
}

impl CardArt {
    pub fn new(thing: &Thing<'_>, card: &CardView<'_>, units: Units) -> CardArt {
        let [width, height] = thing.size;
        let area = Rect::new(-width / 2.0, -height, width / 2.0, 0.0);
        let pattern = Pattern {
            area,
            outlines: card.polygons.iter().map(|it| units.outline(it)).collect(),
            batten: (card.top != Top::Bare).then_some(Rect {
                bottom: area.top + card.batten / units.0,
                ..area
            }),
            handle: card.handle.map(|handle| {
                let at = units.point(handle.centre) - DVec2::from(thing.feet);
                (at, handle.radius / units.0)
            }),
        };
        let colour = card
            .answer
            .map_or(drawings::key_colour(thing.look), |_| puppeteer::CORD);
        CardArt {
            sheets: Sheets::new(&pattern, thing.look, card.top, colour),
            colour,
            pattern,
            stops: units.points(card.stops),
            solidity: f64::from(card.ledge.is_some()),
            glow: f64::from(card.lit),
        }
    }

    pub fn tick(&mut self, card: &CardView<'_>) {
        self.solidity = toward(self.solidity, card.ledge.is_some().into(), 0.2);
        self.glow = toward(self.glow, card.lit.into(), 0.15);
    }

    /// `distance` runs from 0 at the footlights to 1 at the back. The further off, the dimmer it is.
    pub fn paint(&self, p: &mut Picture, card: &CardView<'_>, feet: DVec2, distance: f64) {
        let sheets = &self.sheets;
        p.faded(0.45, |p| p.place(&sheets.shade, feet + SHADOW));
        p.place(&sheets.face, feet);
        p.faded(distance * 0.3, |p| p.place(&sheets.shade, feet));
        if let Some(glass) = &sheets.glass {
            p.faded(1.0 - self.glow, |p| p.place(&glass.gloom, feet))
                .faded(self.glow, |p| p.place(&glass.gleam, feet))
                .faded(1.0 - self.solidity, |p| p.place(&glass.hollow, feet));
        }
        if let Some(batten) = &sheets.batten {
            p.faded(self.solidity, |p| p.place(batten, feet));
        }
        if card.motion == Motion::Wing {
            tackle::wheels(p, self.pattern.area, feet);
        }
        self.paint_handle(p, feet);
    }

    pub fn paint_handle(&self, p: &mut Picture, feet: DVec2) {
        if let (Some(knob), Some((at, _))) = (&self.sheets.knob, self.pattern.handle) {
            p.place(knob, feet + at);
            self.ways(p, feet, feet + at, 1.0);
        }
    }

    /// Shows its edge, its ledge and its handle through a cover.
    pub fn paint_trace(&self, p: &mut Picture, card: &CardView<'_>, feet: DVec2) {
        p.place(&self.sheets.traces[usize::from(card.ledge.is_some())], feet);
        self.paint_covered_handle(p, feet);
    }

    pub fn paint_covered_handle(&self, p: &mut Picture, feet: DVec2) {
        if let (Some(trace), Some((at, _))) = (&self.sheets.covered_knob, self.pattern.handle) {
            p.place(trace, feet + at);
            self.ways(p, feet, feet + at, 0.5);
        }
    }

    /// Arrows on the handle, for the ways that it can go from here.
    fn ways(&self, p: &mut Picture, feet: DVec2, at: DVec2, opacity: f64) {
        let ends = [self.stops.first(), self.stops.last()];
        for way in ends.into_iter().flatten().map(|&end| end - feet) {
            if way.length() > 6.0 {
                p.faded(opacity, |p| fittings::way(p, at, way));
            }
        }
    }

    /// What it hangs from or runs on, which lies behind all things. `flies` is the top of the view,
    /// and `is_roped` says that it hangs from a rope that is shared.
    pub fn paint_tackle(
        &self,
        p: &mut Picture,
        card: &CardView<'_>,
        feet: DVec2,
        flies: f64,
        is_roped: bool,
    ) {
        let (area, anchor) = (self.pattern.area, self.pattern.anchor(card.motion));
        match card.motion {
            Motion::Fly => {
                tackle::guide(p, &self.stops, anchor);
                if card.handle.is_none() {
                    tackle::lug(p, feet + anchor);
                }
                if !is_roped {
                    tackle::lines(p, area, feet, flies);
                }
            }
            Motion::Wing => {
                tackle::rail(p, area, &self.stops);
                if card.handle.is_some() {
                    tackle::guide(p, &self.stops, anchor);
                }
            }
            Motion::Sprung => tackle::springs(p, area, feet, &self.stops),
            Motion::Still if is_roped => {}
            Motion::Still => {
                for side in [-0.25, 0.25] {
                    p.string(feet.x + side * area.width(), feet.y + area.top / 2.0);
                }
            }
        }
    }

    /// From the wings, a card that moves up and down hangs by its lines alone.
    pub fn paint_lines(&self, p: &mut Picture, card: &CardView<'_>, feet: DVec2, flies: f64) {
        if card.motion == Motion::Fly {
            tackle::lines(p, self.pattern.area, feet, flies);
        }
    }

    /// Its other notches, and where it would stop. These show over everything.
    pub fn paint_travel(
        &self,
        p: &mut Picture,
        card: &CardView<'_>,
        feet: DVec2,
        attention: Attention,
    ) {
        let anchor = self.pattern.anchor(card.motion);
        tackle::trail(p, &self.pattern, feet, &self.stops, self.colour);
        let elsewhere = |(_, stop): &(u8, &DVec2)| stop.distance(feet) > 6.0;
        for (notch, &stop) in (0..).zip(&self.stops).filter(elsewhere) {
            let is_next = card.next_stop == Some(notch);
            let opacity = match attention {
                Attention::Held if notch == card.heading => 1.0,
                Attention::Offered => 0.75,
                _ if is_next => 0.9,
                _ => 0.0,
            };
            p.faded(opacity, |p| p.place(&self.sheets.preview, stop));
            if is_next {
                let (from, to) = (feet + anchor, stop + anchor);
                let tip = to.move_towards(from, 12.0);
                arrow(p, tip.move_towards(from, 44.0), tip, puppeteer::CORD, 6.0);
            }
            match (card.motion, self.pattern.batten) {
                (Motion::Sprung, Some(batten)) => tackle::sunk_level(p, batten, stop),
                _ => tackle::notch(p, stop + anchor, self.colour),
            }
            if card.chosen {
                let at = stop + anchor;
                p.circle(at.x, at.y, 24.0)
                    .stroke(INK, 7.0)
                    .stroke(LAMP, 4.0);
            }
        }
    }

    /// Rings its handle, for when the light can take it.
    pub fn paint_invitation(&self, p: &mut Picture, feet: DVec2, is_held: bool) {
        if let Some((at, radius)) = self.pattern.handle {
            let (at, colour) = (feet + at, if is_held { PAPER } else { LAMP });
            p.circle(at.x, at.y, radius + 4.0)
                .stroke(colour.alpha(0.4), 10.0);
            p.circle(at.x, at.y, radius).stroke(colour, 3.5);
        }
    }
}

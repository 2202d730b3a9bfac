//! The things in view, back to front, each with its art and its place in this frame.

use footlight::draw::Picture;
use footlight::{BodyId, Rect};
use footlight_rules::{CardView, Material, Thing};
use glam::DVec2;

use super::cards::CardArt;
use super::props::{Moment, Prop, placed};

pub(super) type Cast<'a> = [Member<'a>];

#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub prop: &'a Prop,
    pub thing: &'a Thing<'a>,
    /// These are between the last two ticks.
    pub feet: DVec2,
    pub area: Rect,
    moment: Moment,
}

impl<'a> Member<'a> {
    pub fn new(prop: &'a Prop, thing: &'a Thing<'a>, moment: Moment) -> Self {
        let (feet, area) = placed(thing, moment);
        Member {
            prop,
            thing,
            feet,
            area,
            moment,
        }
    }

    pub fn card(&self) -> Option<(&'a CardArt, &'a CardView<'a>)> {
        match &self.thing.material {
            Material::Card(card) => Some((self.prop.card()?, card)),
            _ => None,
        }
    }

    pub fn paint(&self, p: &mut Picture) {
        self.prop.paint(p, self.thing, self.moment);
    }

    pub fn paint_trace(&self, p: &mut Picture) {
        self.prop.paint_trace(p, self.thing, self.moment);
    }

    pub fn paint_rigging(&self, p: &mut Picture, is_roped: bool) {
        self.prop
            .paint_rigging(p, self.thing, self.moment, is_roped);
    }

    /// Adds the outline of its shadow, if it stops light.
    pub fn silhouette(&self, p: &mut Picture) {
        self.prop.silhouette(p, self.thing, self.moment);
    }

    /// The same without a card's batten, whose shadow would look like one more ledge.
    pub fn shadow(&self, p: &mut Picture) {
        match self.card() {
            Some(_) => self.prop.edge(p, self.thing, self.moment),
            None => self.silhouette(p),
        }
    }

    /// Starts a path round it, whatever it is.
    pub fn edge<'p>(&self, p: &'p mut Picture) -> &'p mut Picture {
        self.prop.edge(p.begin(), self.thing, self.moment);
        p
    }
}

pub(super) fn find<'c, 'a>(cast: &'c Cast<'a>, body: BodyId) -> Option<&'c Member<'a>> {
    cast.iter().find(|member| member.thing.body == body)
}

pub(super) fn cards<'c, 'a>(
    cast: &'c Cast<'a>,
) -> impl Iterator<Item = (&'c Member<'a>, &'a CardArt, &'a CardView<'a>)> {
    cast.iter().filter_map(|member| {
        let (art, card) = member.card()?;
        Some((member, art, card))
    })
}

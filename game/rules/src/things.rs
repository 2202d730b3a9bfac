//! Lists the things of a room for drawing.

use super::card::Card;
use super::state::{Fixture, FixtureKind, State};
use super::{Material, Thing};
use crate::space::sorted;
use footlight::Error;

impl State {
    /// From back to front.
    pub fn things(&self) -> Result<Vec<Thing<'_>>, Error> {
        let mut cards: Vec<(&Card, Material<'_>)> = Vec::new();
        cards.extend(self.ghosts.iter().map(|g| (&*g.card, g.material())));
        cards.extend(self.woods.iter().map(|w| (&*w.card, w.material())));
        cards.extend(self.papers.iter().map(|p| (&*p.card, p.material())));
        cards.extend(self.balls.iter().map(|b| (&*b.card, Material::Ball)));
        cards.extend(self.rigging.plates.iter().map(|p| (&*p.card, p.material())));
        cards.extend(
            self.fixtures
                .iter()
                .map(|f| (&*f.card, self.material_of(f))),
        );
        if let Some(puppeteer) = &self.puppeteer {
            cards.push((&puppeteer.card, puppeteer.material(&self.stage)?));
        }
        let things = cards
            .into_iter()
            .map(|(card, material)| self.thing(card, material));
        let mut things = things.collect::<Result<Vec<_>, _>>()?;
        for puppet in &self.puppets {
            let mut thing = self.thing(&puppet.card, puppet.material(&self.stage)?)?;
            thing.body = puppet.target;
            if puppet.is_folded() {
                thing.bounds = self.stage.bounds_of(puppet.target)?;
            }
            things.push(thing);
        }
        let world = &self.stage.world;
        Ok(sorted(things, |thing| {
            world.body(thing.body).ok().map(|body| body.depth())
        }))
    }

    fn thing<'a>(&self, card: &'a Card, material: Material<'a>) -> Result<Thing<'a>, Error> {
        let body = self.stage.world.body(card.body)?;
        Ok(Thing {
            body: card.body,
            bounds: body.bounds(),
            feet: body.position(),
            previous: body.previous_position(),
            size: card.size.into(),
            look: &card.look,
            outline: &card.outline,
            material,
        })
    }

    fn material_of(&self, fixture: &Fixture) -> Material<'_> {
        match fixture.kind {
            FixtureKind::Flat => Material::Flat,
            FixtureKind::Curtain(curtain) => Material::Curtain(curtain),
            FixtureKind::Door { rig } => Material::Door {
                open: self.rigging.travel(rig),
                rig: rig as u8,
            },
            FixtureKind::Rose { taken } => Material::Rose { taken },
            FixtureKind::Exit { .. } => Material::Exit,
        }
    }
}

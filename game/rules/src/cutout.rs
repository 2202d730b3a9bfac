//! The cut-out that every thing has: its body, and what never changes about it.

use std::rc::Rc;

use footlight::{BodyId, BodyOptions, Error, Kind, World};
use glam::DVec2;

use crate::class::Property;
use crate::piece::{Area, Piece};
use crate::space::{Point, feet};
use crate::view::{Material, Thing};

pub const LOOK: Property = Property::text("look");

#[derive(Debug)]
pub struct Cutout {
    pub body: BodyId,
    /// The id of the piece that it was cut from.
    pub piece: u32,
    /// Its feet, as the map has them.
    pub home: DVec2,
    pub size: DVec2,
    pub look: String,
    pub outline: Vec<Point>,
}

/// A piece's polygon or box, as a body that only the rules move.
pub fn scenery(piece: &Piece, channel: &str) -> Result<BodyOptions, Error> {
    let options = BodyOptions::new(piece.area.shape()?, piece.bounds().feet());
    Ok(options.kind(Kind::Kinematic).channel(channel))
}

impl Cutout {
    /// Adds the piece's body to the world.
    pub fn add(world: &mut World, piece: &Piece, options: BodyOptions) -> Result<Rc<Self>, Error> {
        let id = world.add(options)?;
        let body = world.body(id)?;
        let is_polygon = matches!(piece.area, Area::Polygon(_));
        Ok(Rc::new(Self {
            body: id,
            piece: piece.id,
            home: feet(body),
            size: body.shape().size().into(),
            look: piece.text(&LOOK).to_owned(),
            outline: if is_polygon && body.shape().as_mask().is_none() {
                piece.area.corners(feet(body))
            } else {
                Vec::new()
            },
        }))
    }

    /// Puts a body that was lost back where it began.
    pub fn send_home(&self, world: &mut World) -> Result<(), Error> {
        let mut body = world.body_mut(self.body)?;
        body.set_position(self.home)?;
        body.set_velocity([0.0, 0.0])
    }

    pub fn thing<'a>(&'a self, world: &World, material: Material<'a>) -> Result<Thing<'a>, Error> {
        let body = world.body(self.body)?;
        Ok(Thing {
            body: self.body,
            bounds: body.bounds(),
            feet: body.position(),
            previous: body.previous_position(),
            size: self.size.into(),
            look: &self.look,
            outline: &self.outline,
            material,
        })
    }
}

//! A world together with how it looks.

use std::rc::Rc;

use super::looks::{Look, Looks};
use super::{Asset, DrawList, Sight, Sprite};
use crate::{BodyId, Error, Event, Shape, World};

/// Of the bodies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Behind,
    InFront,
}

/// Something that is drawn around the bodies, such as a level.
pub trait Scenery {
    fn draw(&self, side: Side, sight: &Sight, list: &mut DrawList);
}

/// Something that is drawn for a body which has no sprite, such as a level's tile.
pub trait Picture {
    fn draw(&self, feet: [f64; 2], flip_x: bool, sight: &Sight, list: &mut DrawList);
}

/// A clone is a snapshot.
#[derive(Clone, Default)]
pub struct Scene {
    /// Step it, remove bodies and set shapes through the scene, which keeps the looks in line.
    pub world: World,
    pub(super) looks: Looks,
    pub(super) scenery: Vec<Rc<dyn Scenery>>,
    /// Until a collider follows an animation, a step has no need to visit the looks.
    has_animated_colliders: bool,
}

impl Scene {
    /// Gives colliders the frames that this tick will show, and then steps the world.
    pub fn step(&mut self) -> &[Event] {
        if self.has_animated_colliders {
            let tick = self.world.tick() + 1;
            for look in self.looks.all() {
                fit_collider(&mut self.world, look, tick);
            }
        }
        self.world.step()
    }

    pub fn remove(&mut self, id: BodyId) -> Result<(), Error> {
        self.world.remove(id)?;
        self.looks.remove(id);
        Ok(())
    }

    /// The collider stops following the sprite, if it did.
    pub fn set_shape(&mut self, id: BodyId, shape: Shape) -> Result<(), Error> {
        self.world.body_mut(id)?.set_shape(shape)?;
        if self.looks.get(id).is_some() {
            self.looks.get_or_add(id).fits_sprite = false;
        }
        Ok(())
    }

    pub fn set_color(&mut self, id: BodyId, color: Option<Asset>) -> Result<(), Error> {
        self.look(id)?.color = color;
        Ok(())
    }

    /// Starts at the first frame, unless the body has this very sprite already.
    pub fn set_sprite(&mut self, id: BodyId, sprite: Option<Rc<Sprite>>) -> Result<(), Error> {
        let tick = self.world.tick();
        let look = self.look(id)?;
        if look.sprite.as_ref().map(Rc::as_ptr) != sprite.as_ref().map(Rc::as_ptr) {
            (look.sprite, look.since) = (sprite, tick);
            self.refit(id);
        }
        Ok(())
    }

    /// From now on the collider is the box of the current frame, of whichever sprite the body has.
    pub fn fit_to_sprite(&mut self, id: BodyId) -> Result<(), Error> {
        self.look(id)?.fits_sprite = true;
        self.refit(id);
        Ok(())
    }

    pub fn set_picture(&mut self, id: BodyId, picture: Rc<dyn Picture>) -> Result<(), Error> {
        self.look(id)?.picture = Some(picture);
        Ok(())
    }

    pub fn flip_x(&self, id: BodyId) -> bool {
        self.looks.get(id).is_some_and(|look| look.flip_x)
    }

    /// Mirrors the sprite or picture, and not the collider.
    pub fn set_flip_x(&mut self, id: BodyId, flip: bool) -> Result<(), Error> {
        self.look(id)?.flip_x = flip;
        Ok(())
    }

    pub fn add_scenery(&mut self, scenery: Rc<dyn Scenery>) {
        self.scenery.push(scenery);
    }

    fn look(&mut self, id: BodyId) -> Result<&mut Look, Error> {
        self.world.body(id)?;
        Ok(self.looks.get_or_add(id))
    }

    fn refit(&mut self, id: BodyId) {
        let Some(look) = self.looks.get(id) else {
            return;
        };
        self.has_animated_colliders |=
            look.fits_sprite && look.sprite.as_deref().is_some_and(Sprite::is_animated);
        let tick = self.world.tick();
        fit_collider(&mut self.world, look, tick);
    }
}

fn fit_collider(world: &mut World, look: &Look, tick: u64) {
    if look.fits_sprite
        && let Some(frame) = look.frame(tick)
        && world
            .body(look.id)
            .is_ok_and(|body| body.shape().size() != frame.collider.size())
    {
        // Any body may be a box.
        _ = world
            .body_mut(look.id)
            .and_then(|mut body| body.set_shape(frame.collider.clone()));
    }
}

//! What the rules ask of a material. Each answers only for what it does; the rest has a default.

use std::collections::VecDeque;
use std::rc::Rc;

use dyn_clone::DynClone;
use footlight::{BodyId, BodyOptions, Drive, Rect};
use glam::DVec2;

use crate::arena::Arena;
use crate::class::Class;
use crate::cutout::Cutout;
use crate::error::Error;
use crate::piece::Piece;
use crate::rig::Rigging;
use crate::view::{Handle, Sign, Thing};

/// The engine refuses a call only when a map has flung something past its limits.
pub type Outcome<T = ()> = Result<T, footlight::Error>;

/// A line of the table of materials.
pub struct Recipe {
    pub class: Class,
    pub place: fn(&mut Placing<'_>, &Piece) -> Result<(), Error>,
}

/// A room while it is set up.
pub struct Placing<'a> {
    pub arena: Arena,
    pub rigging: Rigging,
    pub entities: Entities,
    pub signs: Vec<Sign>,
    /// px to a tile of the map.
    pub tile: f64,
    /// What is still to be placed, in order. A thing that is made of several pieces takes them all.
    pub later: VecDeque<&'a Piece>,
    /// What has been placed.
    pub earlier: Vec<&'a Piece>,
}

impl<'a> Placing<'a> {
    pub fn add(&mut self, entity: impl Entity + 'static) {
        self.entities.push(Box::new(entity));
    }

    /// Adds a piece's body, which rides its rig if it has `dx` or `dy`.
    pub fn hang(&mut self, piece: &Piece, options: BodyOptions) -> Outcome<Rc<Cutout>> {
        let cutout = Cutout::add(&mut self.arena.world, piece, options)?;
        self.rigging.hang(piece, self.tile, &cutout, DVec2::ZERO);
        Ok(cutout)
    }

    /// Takes the later pieces that are wanted.
    pub fn take(&mut self, is_wanted: impl Fn(&Piece) -> bool) -> Vec<&'a Piece> {
        let (taken, left): (Vec<_>, Vec<_>) = self.later.iter().partition(|piece| is_wanted(piece));
        self.later = left.into();
        taken
    }
}

/// What the light finds at a point of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It only hides what is behind it.
    Cover,
    /// So does this, and wood cannot be dragged over it.
    Velvet,
    /// Tin or foil.
    Metal,
    Ghost,
    Foe,
    Wood,
    Paper,
    /// A card, away from its handle, and its ledge if that is solid.
    Face(Option<BodyId>),
    /// These three stop no lamp, but a tap on them is not meant for what is behind.
    Exit,
    Rose,
    /// A folded puppet.
    Step,
}

/// What falls on things, and stands on them, as a tick begins.
pub struct Exposure<'a> {
    /// The body that the player's light is on, and what it finds there.
    pub spot: Option<(BodyId, Touch)>,
    /// The bodies that lamps are on.
    pub lamps: &'a [BodyId],
    /// What is under him, however many crates and folded puppets lie between, and under held wood.
    pub supports: &'a [BodyId],
    /// What is under him, or was until he jumped.
    pub footing: &'a [BodyId],
    /// Whether his walk may yet lead over a body.
    pub on_route: &'a dyn Fn(BodyId) -> bool,
}

/// How a thing that he has met ends the room.
#[derive(Clone, Copy)]
pub enum Ending {
    Exit,
    Bow,
}

/// A piece in play.
pub trait Entity: DynClone {
    fn cutout(&self) -> &Cutout;

    /// How it is to be shown.
    fn thing(&self, arena: &Arena, rigging: &Rigging) -> Outcome<Thing<'_>>;

    /// The body that the light knows it by.
    fn body(&self) -> BodyId {
        self.cutout().body
    }

    // A tick, in order.

    /// The bodies that it shines on.
    fn shine(&self, _: &Arena) -> Outcome<Vec<BodyId>> {
        Ok(Vec::new())
    }

    /// Turns solid, or stops being so, before he decides his move.
    fn respond(&mut self, _: &mut Arena, _: &Exposure<'_>) -> Outcome {
        Ok(())
    }

    /// Decides its own move, before the world steps. The drive is what he is doing.
    fn act(&mut self, _: &mut Arena, _: &mut Rigging, _: Drive) -> Outcome {
        Ok(())
    }

    /// Keeps up with what the rigs have just set moving.
    fn follow(&mut self, _: &mut Arena) -> Outcome {
        Ok(())
    }

    /// Catches up with the world's step.
    fn settle(&mut self, _: &mut Arena, _: &mut Rigging) -> Outcome {
        Ok(())
    }

    /// Sees whether he has reached it, while the room is being played.
    fn meet(&mut self, _: &mut Arena) -> Outcome<Option<Ending>> {
        Ok(None)
    }

    // Under the light.

    fn touch(&self, _: &Arena, _: DVec2) -> Outcome<Touch> {
        Ok(Touch::Cover)
    }

    /// The one part of it that can be gripped, if it has such a part.
    fn handle(&self, _: &Arena) -> Outcome<Option<Handle>> {
        Ok(None)
    }

    /// Unless it refuses to be taken at this point, the way from there to what follows the light.
    fn grip(&self, _: &Arena, _: &Rigging, _: DVec2) -> Outcome<Option<DVec2>> {
        Ok(None)
    }

    /// Takes hold of it, or keeps hold, and draws it toward a point.
    fn draw_to(&mut self, _: &Arena, _: &mut Rigging, _: DVec2) -> Outcome {
        Ok(())
    }

    fn is_held(&self) -> bool {
        false
    }

    fn let_go(&mut self, _: &mut Arena, _: &mut Rigging) {}

    /// Ends a press that went nowhere, and returns whether it now waits to be told where to go.
    fn tap(&mut self, _: &mut Arena, _: &mut Rigging) -> bool {
        false
    }

    /// Like [`grip`](Self::grip), for the press that tells it. If it refuses, it stops waiting.
    fn place(&mut self, _: &Arena, _: &Rigging, _: DVec2) -> Outcome<Option<DVec2>> {
        Ok(None)
    }

    /// Burns a hole with this centre and radius, and returns whether anything was there to burn.
    fn burn(&mut self, _: &mut Arena, _: DVec2, _: f64) -> Outcome<bool> {
        Ok(false)
    }

    // Toward him.

    /// If it could ever bring him to harm, the ticks that it might take about it.
    fn beat(&self, _: &Arena) -> Option<u32> {
        None
    }

    /// Whether it has been let go, and has yet to come to rest.
    fn is_settling(&self, _: &Arena) -> bool {
        false
    }

    /// Its ledge, if that gives way under him.
    fn sinking_ledge(&self) -> Option<BodyId> {
        None
    }

    /// The box that he must not touch.
    fn hazard(&self, _: &Arena) -> Outcome<Option<Rect>> {
        Ok(None)
    }

    /// The box that he must reach to strike it, if it can be struck.
    fn strike_area(&self, _: &Arena) -> Outcome<Option<Rect>> {
        Ok(None)
    }

    /// Returns the rig that the strike sets off.
    fn strike(&mut self, _: &mut Arena) -> Outcome<Option<usize>> {
        Ok(None)
    }

    /// Takes these ticks off the time that it has yet to lie folded.
    fn age_fold(&mut self, _ticks: u32) {}
}

dyn_clone::clone_trait_object!(Entity);

/// In the map's order.
pub type Entities = Vec<Box<dyn Entity>>;

/// The place of the one that the light knows by this body.
pub fn position(entities: &Entities, body: BodyId) -> Option<usize> {
    entities.iter().position(|entity| entity.body() == body)
}

/// The boxes that he must not touch.
pub fn hazards(entities: &Entities, arena: &Arena) -> Outcome<Vec<Rect>> {
    let hazards = entities.iter().map(|entity| entity.hazard(arena));
    hazards.filter_map(Result::transpose).collect()
}

//! Bodies, and the tick that moves them and reports what they met.
//!
//! A tick runs `motion`, then `contacts`, then `pointer`, over the bodies that are awake; `rest`
//! puts the others to sleep. Inside, a body goes by its [`Slot`], a place in lists kept in id order.

mod body;
mod channels;
mod contacts;
mod controller;
mod edit;
mod event;
mod extras;
mod family;
mod hash;
mod index;
mod levels;
mod looks;
mod motion;
mod options;
mod picking;
mod pointer;
mod press;
mod queries;
mod record;
mod records;
mod rest;
mod save;
mod velocity;

use channels::Channels;
use contacts::Contacts;
use index::Index;
use looks::Looks;
use pointer::Pointer;
use record::{Record, Slot};
use records::Records;

pub use body::{Body, BodyId, Contact, Depth};
pub use channels::Response;
pub use controller::{Controller, Drive};
pub use edit::BodyMut;
pub use event::Event;
pub(crate) use levels::{AddedLevel, TakenPiece};
pub(crate) use looks::Appearance;
pub use options::{BodyOptions, Kind};
pub use picking::Pick;
pub use press::Press;
pub use queries::{Filter, RayHit};

use crate::error::{Error, require};

/// How often a world steps, whatever the display does.
pub const TICKS_PER_SECOND: u32 = 60;

const DEFAULT_GRAVITY: f64 = 1800.0;
/// In px/s²: enough to reach the speed limit in one tick.
const MAX_GRAVITY: f64 = 60_000_000.0;
const MAX_BODIES: u32 = 1_000_000;

/// A simulation, in pixels and seconds with y down. It needs no DOM.
///
/// The same calls give the same state, bit for bit, on every platform. A clone is a snapshot: keep
/// one, and assign it back to rewind.
///
/// ```
/// use footlight::{BodyOptions, Kind, Shape, World};
///
/// let mut world = World::new();
/// world.add(BodyOptions::new(Shape::rect(640.0, 80.0)?, [320.0, 480.0]).kind(Kind::Static))?;
/// let hero = world.add(BodyOptions::new(Shape::rect(32.0, 48.0)?, [100.0, 0.0]))?;
/// for _ in 0..60 {
///     world.step();
/// }
/// assert_eq!(world.body(hero)?.position(), [100.0, 400.0]);
/// # Ok::<(), footlight::Error>(())
/// ```
#[derive(Clone)]
pub struct World {
    tick: u64,
    gravity: f64,
    top_down: bool,
    channels: Channels,
    records: Records,
    index: Index,
    /// The bodies that the next tick must look at. It may also list removed ones.
    awake: Vec<Slot>,
    /// Whether any record is marked as edited.
    edited: bool,
    /// Whether something static may have come into the clearance that a flying body had found.
    clearances_changed: bool,
    /// Whether any body has had a layer. Until then, picking need not look theirs up.
    layered: bool,
    /// Whether any body has been a ladder. Until then, controllers need not look for one.
    has_ladders: bool,
    /// The same for a parent.
    has_families: bool,
    /// In id order, the bodies that the next tick is to move, and where to.
    arrivals: Vec<(BodyId, glam::IVec2)>,
    contacts: Contacts,
    pointer: Pointer,
    pub(crate) looks: Looks,
    events: Vec<Event>,
    start_times: Vec<f64>,
    scratch: Scratch,
}

/// Lists that a tick fills and empties, kept so that a steady tick allocates nothing.
#[derive(Default)]
struct Scratch {
    motion: motion::Scratch,
    contacts: contacts::Scratch,
    slots: Vec<Slot>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (formatter.debug_struct("World").field("tick", &self.tick))
            .field("bodies", &self.bodies().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}

impl World {
    /// An empty world with a gravity of 1,800 px/s² and the channels `default`, `pointer` and `terrain`.
    pub fn new() -> Self {
        Self {
            tick: 0,
            gravity: DEFAULT_GRAVITY,
            top_down: false,
            channels: Channels::built_in(),
            records: Records::default(),
            index: Index::default(),
            awake: Vec::new(),
            edited: false,
            clearances_changed: false,
            layered: false,
            has_ladders: false,
            has_families: false,
            arrivals: Vec::new(),
            contacts: Contacts::default(),
            pointer: Pointer::default(),
            looks: Looks::default(),
            events: Vec::new(),
            start_times: Vec::new(),
            scratch: Scratch::default(),
        }
    }

    /// An empty world that is seen from above. It has no gravity, ground or carrying, and all four
    /// directions behave alike.
    pub fn top_down() -> Self {
        Self {
            gravity: 0.0,
            top_down: true,
            ..Self::new()
        }
    }

    /// Downward, in px/s².
    pub fn gravity(&self) -> f64 {
        self.gravity
    }

    /// Sets the downward acceleration, in px/s².
    pub fn set_gravity(&mut self, gravity: f64) -> Result<(), Error> {
        let allowed = "within -60,000,000 to 60,000,000 px/s²";
        require(gravity.abs() <= MAX_GRAVITY, "gravity", allowed)?;
        require(
            !self.top_down || gravity == 0.0,
            "gravity",
            "0 in a top-down world",
        )?;
        self.gravity = gravity + 0.0;
        self.wake_all();
        Ok(())
    }

    /// Declares channels, or declares them anew, each with its responses to others. Channels left
    /// out keep their profiles.
    ///
    /// An unlisted response is the profile's `*` entry, else [`Response::Block`]. A pair of bodies
    /// gets the weaker of its two responses.
    ///
    /// ```
    /// use footlight::{Response::*, World};
    ///
    /// let mut world = World::new();
    /// world.declare_channels(&[("hero", &[]), ("coin", &[("*", Ignore), ("hero", Overlap)])])?;
    /// # Ok::<(), footlight::Error>(())
    /// ```
    pub fn declare_channels(
        &mut self,
        profiles: &[(&str, &[(&str, Response)])],
    ) -> Result<(), Error> {
        self.channels = self.channels.with(profiles)?;
        self.clearances_changed = true;
        self.wake_all();
        Ok(())
    }

    /// Adds a body. Queries see it at once; its events begin with the next tick.
    pub fn add(&mut self, options: BodyOptions) -> Result<BodyId, Error> {
        require(
            self.records.living() < MAX_BODIES && self.records.next_id().0 < u32::MAX,
            "the number of bodies",
            "at most 1,000,000 at once, and 4,294,967,295 in all",
        )?;
        let parent = options.extras.parent;
        let mut record = options.into_record(self.records.next_id(), &self.channels)?;
        if let Some(parent) = parent {
            self.place_on_parent(&mut record, parent)?;
        }
        let id = record.id;
        let has_sprite = (record.look.as_ref()).is_some_and(|look| look.sprite.is_some());
        let slot = self.file(record);
        if has_sprite {
            self.start_sprite(slot);
        }
        Ok(id)
    }

    /// Lists a checked record wherever it belongs.
    fn file(&mut self, record: Record) -> Slot {
        self.layered |= record.layer != 0.0;
        self.has_ladders |= record.ladder;
        let slot = self.records.push(record);
        self.mark_edited(slot);
        self.widen_pick_reach(slot);
        self.join_family(slot);
        slot
    }

    /// Removes a body, and its children. The next tick ends its contacts and its hover.
    pub fn remove(&mut self, id: BodyId) -> Result<(), Error> {
        let slot = self.records.slot_of(id)?;
        self.leave_family(slot)?;
        self.wake_around(self.records[slot].bounds());
        self.index.remove(slot);
        self.records.remove(slot);
        self.edited = true;
        Ok(())
    }

    /// A body to read. It is an error if it has been removed.
    pub fn body(&self, id: BodyId) -> Result<Body<'_>, Error> {
        Ok(Body::new(self, self.records.slot_of(id)?))
    }

    /// A body to change. It is an error if it has been removed.
    pub fn body_mut(&mut self, id: BodyId) -> Result<BodyMut<'_>, Error> {
        let slot = self.records.slot_of(id)?;
        Ok(BodyMut::new(self, slot))
    }

    /// Every body, in the order of adding.
    pub fn bodies(&self) -> impl Iterator<Item = Body<'_>> {
        self.records.slots().map(|slot| Body::new(self, slot))
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Runs one tick. Its events come in the same order on every run: crushes, then contacts by
    /// their pair of ids, then the pointer's, then the ends of animations.
    pub fn step(&mut self) -> &[Event] {
        self.fit_colliders();
        self.tick += 1;
        self.events.clear();
        self.start_times.clear();
        self.send_off_guided_bodies();
        self.list_awake();
        self.move_bodies();
        self.stop_guided_bodies();
        self.update_contacts();
        self.edited = false;
        self.update_pointer();
        self.end_animations();
        self.let_bodies_rest();
        if self.records.is_mostly_removed() {
            self.forget_removed();
        }
        &self.events
    }

    /// The last tick's events.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// For each [`Event::CollisionStart`] among those, in their order: how far into the tick the two
    /// met, from 0 to 1.
    pub fn start_times(&self) -> &[f64] {
        &self.start_times
    }

    /// Closes the gaps that removed bodies left. Their contacts have ended by now.
    fn forget_removed(&mut self) {
        let new_slots = self.records.close_gaps();
        self.contacts.renumber(&new_slots);
        self.index.renumber(&new_slots);
        for slot in &mut self.awake {
            *slot = new_slots[*slot as usize];
        }
    }

    fn record(&self, slot: Option<Slot>) -> Option<&Record> {
        slot.map(|slot| &self.records[slot])
    }
}

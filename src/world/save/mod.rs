//! A world as bytes that later releases read.
//!
//! A save is [`MAGIC`], the version, the world and a checksum. It holds what decides the coming ticks,
//! and nothing that can be worked out again, such as the index. To change what is written, raise
//! [`VERSION`], go on reading the old one, and add a fixture.

mod body;

use std::sync::Arc;

use super::channels::Channels;
use super::contacts::Contacts;
use super::index::role;
use super::levels::ChangedLayer;
use super::pointer::Pointer;
use super::record::Slot;
use super::{Body, BodyId, Kind, MAX_BODIES, World};
use crate::bytes::{Reader, Writer, checksum};
use crate::error::{Error, require};
use crate::geometry::units::MAX_UNITS;
use crate::look::Shared;

const MAGIC: &[u8] = b"footlight world\n";
const VERSION: i64 = 1;
/// JavaScript counts exactly up to here.
const LAST_TICK: i64 = 1 << 53;

impl World {
    /// The whole simulation, in a versioned format that later releases [read](Self::load). It has
    /// colours, looks, data and the frames of sprites, but no pictures.
    pub fn save(&self) -> Vec<u8> {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            tick,
            gravity,
            top_down,
            has_ladders,
            channels,
            records,
            arrivals,
            contacts,
            pointer,
            looks,
            index: _,
            awake: _,
            edited: _,
            clearances_changed: _,
            layered: _,
            has_families: _,
            events: _,
            start_times: _,
            scratch: _,
        } = self;
        let (mut to, mut shared) = (Writer(MAGIC.into()), Shared::default());
        to.numbers(&[VERSION, *tick as i64]);
        to.floats(&[*gravity]);
        to.flags(&[*top_down, *has_ladders]);
        channels.write(&mut to);
        // Removed bodies are among them, since their contacts may have yet to end.
        to.numbers(&[records.next_id().0.into(), records.count().into()]);
        for slot in 0..records.count() {
            self.write_body(slot, &mut to, &mut shared);
        }
        contacts.write(&mut to);
        pointer.write(&mut to);
        for &(id, target) in arrivals {
            to.numbers(&[true.into(), id.0.into()]);
            to.point(target);
        }
        to.flag(false);
        for changed in &looks.changed_layers {
            to.numbers(&[true.into(), changed.level as i64, changed.layer as i64]);
            to.cells(&changed.cells);
        }
        to.flag(false);
        let sum = checksum(&to.0);
        to.0.extend(sum);
        to.0
    }

    /// Replaces this world's state by a [saved](Self::save) one. It then runs exactly as that does,
    /// on any platform. Damaged bytes are refused, and change nothing.
    ///
    /// This world lends the pictures: its levels stay, and a body keeps its sprite if the saved body
    /// of that id has one with the same frames. Any other sprite has no
    /// [image](crate::Sprite::has_image) until it is set again.
    ///
    /// ```
    /// use footlight::{BodyOptions, Shape, World};
    ///
    /// let (mut world, mut copy) = (World::new(), World::new());
    /// world.add(BodyOptions::new(Shape::circle(8.0)?, [0.0, 0.0]))?;
    /// copy.load(&world.save())?;
    /// assert_eq!(copy.hash(), world.hash());
    /// # Ok::<(), footlight::Error>(())
    /// ```
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let is_save = bytes.starts_with(MAGIC);
        require(is_save, "save", "the bytes of a saved world")?;
        let is_known = Reader::new(&bytes[MAGIC.len()..]).bits() <= VERSION;
        require(
            is_known,
            "save",
            "from this release of Footlight or an earlier one",
        )?;
        let whole = (bytes.split_last_chunk()).filter(|(content, sum)| checksum(content) == **sum);
        let content = whole.and_then(|(content, _)| content.get(MAGIC.len()..));
        let mut loaded = Self::new();
        let read = loaded.read(Reader::new(content.unwrap_or_default()));
        require(read.is_ok(), "save", "whole and undamaged")?;
        loaded.take_pictures_from(self);
        *self = loaded;
        Ok(())
    }

    /// Fills a new world.
    fn read(&mut self, mut from: Reader<'_>) -> Result<(), Error> {
        let (version, tick) = (from.bits(), from.signed(LAST_TICK));
        from.require(version == VERSION && tick >= 0);
        self.tick = tick as u64;
        let gravity = from.float();
        from.flags(&mut [&mut self.top_down, &mut self.has_ladders]);
        self.set_gravity(gravity)?;
        self.channels = Channels::read(&mut from);

        let (next_id, count) = (from.natural(u32::MAX), from.count() as Slot);
        let (mut shared, mut sleepers) = (Shared::default(), Vec::new());
        for slot in 0..count {
            if self.read_body(count, &mut from, &mut shared)? {
                sleepers.push(slot);
            }
        }
        from.require(next_id >= self.records.next_id().0 && self.records.living() <= MAX_BODIES);
        self.records.skip_to(BodyId(next_id));
        // Filing a body wakes its neighbours, so none sleeps until all are there.
        for slot in sleepers {
            let is_static = self.records[slot].kind == Kind::Static;
            (self.index).set_role(
                slot,
                if is_static {
                    role::STATIC
                } else {
                    role::ASLEEP
                },
            );
        }
        self.list_awake();

        self.contacts = Contacts::read(count, &mut from);
        self.pointer = Pointer::read(&mut from)?;
        while from.flag() {
            let id = BodyId(from.natural(u32::MAX));
            from.require(self.arrivals.last().is_none_or(|last| last.0 < id));
            self.arrivals.push((id, from.point(MAX_UNITS)));
        }
        while from.flag() {
            self.looks.changed_layers.push(ChangedLayer {
                level: from.natural(u32::MAX) as usize,
                layer: from.natural(u32::MAX) as usize,
                cells: Arc::new(from.cells()),
            });
        }
        from.finish()
    }

    fn take_pictures_from(&mut self, before: &Self) {
        for slot in 0..self.records.count() {
            let body = Body::new(self, slot);
            if let Some(saved) = body.sprite()
                && let Some(own) = before.body(body.id()).ok().and_then(Body::sprite)
                && own.has_image()
                && own.is_like(saved)
            {
                self.look_mut(slot).sprite = Some(own.clone());
            }
        }
        for level in &before.looks.levels {
            self.show_level(level.clone());
        }
    }
}

//! One body in a save.

use std::sync::Arc;

use glam::I64Vec2;

use super::LAST_TICK;
use crate::bytes::{Reader, Writer};
use crate::error::Error;
use crate::geometry::Shape;
use crate::geometry::units::MAX_UNITS;
use crate::look::{Look, Paint, Shared, Sprite};
use crate::world::controller::Steering;
use crate::world::extras::Extras;
use crate::world::family::check_child_kind;
use crate::world::index::role;
use crate::world::options::{checked_gravity_scale, checked_layer};
use crate::world::record::{Link, Record, Slot, Sway, Trap};
use crate::world::{Appearance, BodyId, BodyOptions, Kind, Pick, World, velocity};

// Each is written as its place here, so these lists may only grow at their ends.
const KINDS: [Kind; 3] = [Kind::Static, Kind::Kinematic, Kind::Dynamic];
const TRAPS: [Trap; 5] = [
    Trap::Free,
    Trap::Pinned,
    Trap::Buried,
    Trap::Reshaped,
    Trap::Wedged,
];
const SWAYS: [Sway; 4] = [Sway::None, Sway::Left, Sway::Right, Sway::Settled];

const PICKS_COLLIDER: i64 = 0;
const PICKS_SPRITE: i64 = 1;
const PICKS_SHAPE: i64 = 2;

impl World {
    pub(super) fn write_body(&self, slot: Slot, to: &mut Writer, shared: &mut Shared) {
        // Every field is named, so that a new one cannot be forgotten.
        let Record {
            id,
            shape,
            position,
            previous,
            velocity,
            remainder,
            gravity_scale,
            layer,
            bounce,
            steering,
            look,
            extras,
            ground,
            kind,
            channel,
            one_way,
            ladder,
            pushable,
            trap,
            removed,
            edited,
            teleported,
            leans,
            sway,
            // A tick sets these before it reads them.
            steady: _,
            pushed: _,
            carried: _,
            turn: _,
            clearance: _,
            first_bump: _,
            jammed: _,
            in_row: _,
        } = &self.records[slot];
        to.numbers(&[id.0.into(), place_in(&KINDS, kind)]);
        shape.write(to, &mut shared.shapes);
        to.point(*position);
        to.point(*previous - *position);
        to.numbers(&[
            velocity.x,
            velocity.y,
            remainder[0].into(),
            remainder[1].into(),
            (*channel).into(),
            ground.get().map_or(0, |slot| i64::from(slot) + 1),
            place_in(&TRAPS, trap),
            place_in(&SWAYS, sway),
        ]);
        to.floats(&[*gravity_scale, *layer, (*bounce).into()]);
        let rests = self.index.has_role(slot, role::RESTING);
        to.flags(&[
            rests,
            *one_way,
            *ladder,
            *pushable,
            *leans,
            *edited,
            *teleported,
            *removed,
        ]);
        to.flag(steering.is_some());
        steering.as_ref().inspect(|steering| steering.write(to));
        to.flag(extras.is_some());
        extras.as_ref().inspect(|extras| write_extras(extras, to));
        to.flag(look.is_some());
        look.as_ref().inspect(|look| write_look(look, to, shared));
    }

    /// Adds the next of `count` bodies, awake, and tells whether it is to rest.
    pub(super) fn read_body(
        &mut self,
        count: Slot,
        from: &mut Reader<'_>,
        shared: &mut Shared,
    ) -> Result<bool, Error> {
        let (id, kind) = (BodyId(from.natural(u32::MAX - 1)), one_of(&KINDS, from));
        from.require(id >= self.records.next_id());
        let options = BodyOptions::new(Shape::read(from, &mut shared.shapes)?, [0.0; 2]);
        let mut record = options.kind(kind).into_record(id, &self.channels)?;
        record.position = from.point(MAX_UNITS);
        record.previous = record.position + from.point(2 * MAX_UNITS);
        record.velocity = I64Vec2::new(from.signed(velocity::MAX), from.signed(velocity::MAX));
        record.remainder = from
            .point(velocity::TRAVEL as i32)
            .to_array()
            .map(|it| it as i16);
        record.channel = from.natural(self.channels.last().into()) as u8;
        record.ground = from
            .natural(count)
            .checked_sub(1)
            .map_or(Link::NONE, Link::to);
        (record.trap, record.sway) = (one_of(&TRAPS, from), one_of(&SWAYS, from));
        record.gravity_scale = checked_gravity_scale(from.float())?;
        record.layer = checked_layer(from.float())?;
        record.bounce = from.float() as f32;
        let (mut rests, mut edited, mut removed) = (false, false, false);
        from.flags(&mut [
            &mut rests,
            &mut record.one_way,
            &mut record.ladder,
            &mut record.pushable,
            &mut record.leans,
            &mut edited,
            &mut record.teleported,
            &mut removed,
        ]);
        from.require(
            (0.0..=1.0).contains(&record.bounce)
                && record.previous.abs().max_element() <= MAX_UNITS
                && record.ground != Link::to(self.records.count())
                && (record.ground == Link::NONE || kind == Kind::Dynamic)
                && !(rests && (edited || removed || record.previous != record.position)),
        );
        if from.flag() {
            record.steering = Some(Steering::read(from)?);
        }
        if from.flag() {
            self.read_extras(record.extras_mut(), from)?;
            check_child_kind(&record, kind)?;
        }
        if from.flag() {
            record.look = Some(Arc::new(read_look(from, shared)?));
        }
        from.check()?;

        let slot = self.file(record);
        self.records[slot].edited = edited;
        self.watch_sprite(slot);
        if removed {
            self.remove(id)?;
        }
        Ok(rests)
    }

    fn read_extras(&self, extras: &mut Extras, from: &mut Reader<'_>) -> Result<(), Error> {
        extras.surface_speed = from.signed(velocity::MAX);
        extras.friction = from.natural(u32::MAX).into();
        if from.flag() {
            let parent = BodyId(from.natural(u32::MAX));
            extras.tie = Some(self.tie_to(parent, from.point(2 * MAX_UNITS))?);
        }
        extras.data = from.flag().then(|| from.text().into());
        Ok(())
    }
}

fn write_extras(extras: &Extras, to: &mut Writer) {
    let Extras {
        surface_speed,
        friction,
        tie,
        data,
        children: _,
    } = extras;
    to.numbers(&[*surface_speed, *friction, tie.is_some().into()]);
    if let Some(tie) = tie {
        to.number(tie.parent.0.into());
        to.point(tie.offset);
    }
    to.flag(data.is_some());
    data.as_ref().inspect(|data| to.text(data));
}

fn write_look(look: &Appearance, to: &mut Writer, shared: &mut Shared) {
    let Appearance {
        color,
        sprite,
        since,
        flip_x,
        fits_sprite,
        effects,
        pick,
        piece: _,
    } = look;
    Paint::write(color.as_ref(), to);
    to.number(*since as i64);
    to.flags(&[*flip_x, *fits_sprite, sprite.is_some(), effects.is_some()]);
    if let Some(sprite) = sprite {
        sprite.write(matches!(pick, Some(Pick::Sprite)), to, shared);
    }
    if let Some(effects) = effects {
        effects.write(to);
    }
    match pick {
        None => to.number(PICKS_COLLIDER),
        Some(Pick::Sprite) => to.number(PICKS_SPRITE),
        Some(Pick::Shape(shape)) => {
            to.number(PICKS_SHAPE);
            shape.write(to, &mut shared.shapes);
        }
    }
}

fn read_look(from: &mut Reader<'_>, shared: &mut Shared) -> Result<Appearance, Error> {
    let mut look = Appearance {
        color: Paint::read(from),
        since: from.signed(LAST_TICK).unsigned_abs(),
        ..Appearance::default()
    };
    let (mut has_sprite, mut has_effects) = (false, false);
    from.flags(&mut [
        &mut look.flip_x,
        &mut look.fits_sprite,
        &mut has_sprite,
        &mut has_effects,
    ]);
    if has_sprite {
        look.sprite = Some(Sprite::read(from, shared)?);
    }
    if has_effects {
        look.effects = Look::read(from).checked()?;
    }
    look.pick = match from.natural(PICKS_SHAPE as u32).into() {
        PICKS_SPRITE => Some(Pick::Sprite),
        PICKS_SHAPE => Some(Pick::Shape(Shape::read(from, &mut shared.shapes)?)),
        _ => None,
    };
    Ok(look)
}

fn place_in<T: PartialEq>(all: &[T], value: &T) -> i64 {
    all.iter().take_while(|&other| other != value).count() as i64
}

fn one_of<T: Copy>(all: &[T], from: &mut Reader<'_>) -> T {
    all[from.natural(all.len() as u32 - 1) as usize]
}

//! A digest of the simulation's state.

use super::{Body, World};
use crate::geometry::units::{mix, mix_point};

impl World {
    /// Equal for equal states, on every platform. Its value may change between releases.
    pub fn hash(&self) -> u64 {
        let mut digest = self.channels.table().fold(self.tick, mix);
        digest = mix(digest, self.gravity.to_bits());
        digest = mix(digest, self.records.next_id().0.into());
        digest = mix(digest, self.pointer.digest());
        digest = mix(digest, self.top_down.into());
        for &(id, target) in &self.arrivals {
            digest = mix_point(mix(digest, id.0.into()), target);
        }
        for slot in self.records.slots() {
            let (record, ground) = (&self.records[slot], Body::new(self, slot).ground());
            let values = [
                record.id.0.into(),
                record.shape.digest(),
                mix_point(0, record.position),
                record.velocity.x as u64,
                record.velocity.y as u64,
                record.remainder[0] as u64,
                record.remainder[1] as u64,
                record.gravity_scale.to_bits(),
                record.layer.to_bits(),
                record.bounce.to_bits().into(),
                record.steering.as_ref().map_or(0, |state| state.digest()),
                record.extras.as_ref().map_or(0, |extras| extras.digest()),
                ground.map_or(u64::MAX, |id| id.0.into()),
                record.kind as u64,
                record.trap as u64,
                record.sway as u64,
                record.channel.into(),
                bits(&[record.one_way, record.ladder, record.pushable]),
            ];
            digest = values.into_iter().fold(digest, mix);
        }
        for (a, b) in self.contacts.pairs() {
            digest = mix(digest, self.records[a].id.0.into());
            digest = mix(digest, self.records[b].id.0.into());
        }
        self.mix_looks(digest)
    }
}

pub(super) fn bits(flags: &[bool]) -> u64 {
    flags
        .iter()
        .fold(0, |bits, &flag| 2 * bits + u64::from(flag))
}

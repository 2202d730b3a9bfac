//! Picking, areas and rays. All see the world as it is now, with no step needed.

use glam::IVec2;

use super::channels::{ChannelSet, POINTER};
use super::index::{Fill, role};
use super::record::{NO_SLOT, Slot};
use super::{BodyId, Depth, World};
use crate::error::Error;
use crate::geometry::units::{self, PIXEL, nearest_point};
use crate::geometry::{Aabb, Down, Hit, Part, Reach, Rect};

/// A ray is searched in legs, from this length doubling, so that a near hit spares the rest.
const FIRST_LEG: f64 = 128.0 * PIXEL as f64;
/// It has at least this many legs once they are long, which keeps a diagonal's boxes tight.
const FEWEST_LEGS: f64 = 16.0;

/// Where a [ray](World::raycast) first met a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The body that it met.
    pub body: BodyId,
    /// Where. It is the ray's start if that lies in the body.
    pub point: [f64; 2],
    /// A unit vector out of the surface, or back along a ray that starts in the body.
    pub normal: [f64; 2],
}

/// Which bodies a query or a ray counts. By default it is all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Filter<'a> {
    channel: Option<&'a str>,
    only: Option<&'a [&'a str]>,
    except: Option<BodyId>,
}

impl<'a> Filter<'a> {
    /// Skips what this channel ignores.
    pub fn channel(self, channel: &'a str) -> Self {
        let channel = Some(channel);
        Self { channel, ..self }
    }

    /// Counts only the bodies on these channels.
    pub fn only(self, channels: &'a [&'a str]) -> Self {
        let only = Some(channels);
        Self { only, ..self }
    }

    /// Skips this body, such as the one that is looking.
    pub fn except(self, body: BodyId) -> Self {
        let except = Some(body);
        Self { except, ..self }
    }
}

impl World {
    /// Of the bodies that hold this point and do not ignore `pointer`, the one in [front](crate::Body::depth).
    pub fn pick(&self, point: impl Into<[f64; 2]>) -> Result<Option<BodyId>, Error> {
        Ok(self.front_at(units::point("point", point.into())?))
    }

    /// The bodies whose shapes touch `area`, in id order, less those that `channel` ignores.
    pub fn query(&self, area: Rect, channel: Option<&str>) -> Result<Vec<BodyId>, Error> {
        self.query_filtered(
            area,
            Filter {
                channel,
                ..Filter::default()
            },
        )
    }

    /// The bodies whose shapes touch `area`, in id order, of those that `filter` counts.
    pub fn query_filtered(&self, area: Rect, filter: Filter<'_>) -> Result<Vec<BodyId>, Error> {
        let (area, channels) = (Aabb::checked("area", area)?, self.counted_by(filter)?);
        let mut found = Vec::new();
        self.index.near(area, role::ANY, channels, &mut |slot| {
            let record = &self.records[slot];
            if Some(record.id) != filter.except
                && record
                    .placed()
                    .meets_part(&Part::Box(area), Reach::Touching)
            {
                found.push(record.id.0);
            }
        });
        found.sort_unstable();
        Ok(found.into_iter().map(BodyId).collect())
    }

    /// The first body on the line from `from` to `to`, of those that `channel` does not ignore.
    /// One-way platforms are met from every side.
    pub fn raycast(
        &self,
        from: impl Into<[f64; 2]>,
        to: impl Into<[f64; 2]>,
        channel: Option<&str>,
    ) -> Result<Option<RayHit>, Error> {
        self.raycast_filtered(
            from,
            to,
            Filter {
                channel,
                ..Filter::default()
            },
        )
    }

    /// The same, of those that `filter` counts.
    pub fn raycast_filtered(
        &self,
        from: impl Into<[f64; 2]>,
        to: impl Into<[f64; 2]>,
        filter: Filter<'_>,
    ) -> Result<Option<RayHit>, Error> {
        let from = units::point("from", from.into())?;
        let delta = units::point("to", to.into())? - from;
        let channels = self.counted_by(filter)?;
        let (start, line) = (Aabb::at(from), delta.as_dvec2());
        let at = |time: f64| start.shifted(nearest_point(line * time));

        let mut first: Option<(Hit, Slot)> = None;
        let (mut last_tried, down) = (NO_SLOT, Down::SCREEN);
        let (mut searched, shortest_leg) = (0.0f64, FIRST_LEG / line.length());
        while searched < 1.0 && first.is_none_or(|(hit, _)| hit.time >= searched) {
            let end = (searched + searched.min(1.0 / FEWEST_LEGS).max(shortest_leg)).min(1.0);
            let area = at(searched).union(at(end)).grown(1);
            self.index.near(area, role::ANY, channels, &mut |slot| {
                // A large ground lies in every leg, and one try covers them all.
                if std::mem::replace(&mut last_tried, slot) == slot
                    || Some(self.records[slot].id) == filter.except
                {
                    return;
                }
                let placed = self.records[slot].placed();
                let hit =
                    placed.first_hit(&Part::Box(start), delta, Reach::Touching, down, &|_| true);
                if let Some(hit) = hit
                    && first.is_none_or(|(best, other)| {
                        (hit.rank(delta, down), slot) < (best.rank(delta, down), other)
                    })
                {
                    first = Some((hit, slot));
                }
            });
            searched = end;
        }
        Ok(first.map(|(hit, slot)| RayHit {
            body: self.records[slot].id,
            point: units::pixels(from.as_dvec2() + line * hit.time),
            normal: hit.normal.into(),
        }))
    }

    pub(super) fn front_at(&self, point: IVec2) -> Option<BodyId> {
        if self.looks.pick_reach > 0 {
            return self.front_by_looks(point);
        }
        let (spot, channels) = (Aabb::at(point), self.channels.met_by(POINTER));
        let mut front: Option<(Depth, Slot)> = None;
        self.index.near(spot, role::ANY, channels, &mut |slot| {
            let entry = self.index.entry(slot);
            let layer = if self.layered {
                self.records[slot].layer
            } else {
                0.0
            };
            // Slots are in the order of ids.
            let depth = Depth::new(layer, entry.bounds, slot);
            let holds = || match entry.fill {
                Fill::Other => {
                    (self.records[slot].placed()).meets_part(&Part::Box(spot), Reach::Touching)
                }
                _ => entry.touches(spot, 0),
            };
            if front.is_none_or(|front| depth > front.0) && holds() {
                front = Some((depth, slot));
            }
        });
        front.map(|(_, slot)| self.records.id_of(slot))
    }

    fn counted_by(&self, filter: Filter<'_>) -> Result<ChannelSet, Error> {
        let mut counted = if filter.only.is_some() {
            0
        } else {
            ChannelSet::MAX
        };
        for name in filter.only.unwrap_or_default() {
            counted |= 1 << self.channels.named(name)?;
        }
        if let Some(name) = filter.channel {
            counted &= self.channels.met_by(self.channels.named(name)?);
        }
        Ok(counted)
    }
}

//! What the reader found in someone's map: its ends, coins, hazards, ladders and checkpoints.

use std::rc::Rc;

use footlight::{BodyOptions, Error, Figure, Kind, Rect, Role, Shape, Thing, World};
use glam::DVec2;

use crate::space::{around, centre, grown, overlap, union};

/// A row of hazard tiles, or a ladder of tiles, counts as one.
pub(crate) const MOST_SITES: usize = 100_000;
/// How many ladders back the one that a tile carries on is looked for.
const LADDERS_ABREAST: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub role: Role,
    pub area: Rect,
    /// The thing's [place](Thing::place).
    pub place: [usize; 2],
    /// Whether the map has a picture of it.
    pub is_drawn: bool,
}

/// The part that never changes.
pub struct Course {
    pub sites: Vec<Site>,
    pub(crate) ladders: Vec<Rect>,
    /// A body for each site, with its index for an id. It is only ever asked, and never steps.
    zones: World,
    /// It is another game's map, in which a failure is not taken back.
    pub(crate) is_foreign: bool,
}

/// How far he has got on it.
#[derive(Clone, Default)]
pub struct Tally {
    /// The places of the coins that he has taken.
    pub coins: Rc<Vec<[usize; 2]>>,
    /// The last checkpoint's place.
    pub checkpoint: Option<[usize; 2]>,
    /// Where he goes on from after a failure: where he stood when he passed it, or next landed.
    pub(crate) refuge: DVec2,
    pub(crate) has_landed: bool,
    pub(crate) last_stood: DVec2,
}

/// Gathers a map's things.
#[derive(Default)]
pub(crate) struct Gathering {
    sites: Vec<(Site, Option<Shape>)>,
    ladders: Vec<usize>,
}

impl Gathering {
    /// `unit` is the length of a tile, and `start` the box that he starts in.
    pub fn add(&mut self, thing: &Thing, role: Role, unit: f64, start: Rect) {
        let is_a_cell = thing.id == 0 && thing.figure == Figure::Tile;
        let (area, least) = match role {
            Role::Ladder => (thing.bounds, 0.5),
            Role::End | Role::Checkpoint => (thing.bounds, 1.0),
            _ => (thing.hitbox, 0.6),
        };
        // A point or a line gets a size.
        let lack = |side: f64| f64::from(side < 1.0) * least * unit / 2.0;
        let area = grown(area, lack(area.width()), lack(area.height()));
        let earlier = match role {
            // It is the way in.
            Role::End if overlap(area, start) => return,
            Role::Ladder => {
                let mut near = self.ladders.iter().rev().take(LADDERS_ABREAST).copied();
                near.find(|&index| {
                    let above = self.sites[index].0.area;
                    [above.left, above.right, above.bottom] == [area.left, area.right, area.top]
                })
            }
            Role::Hazard if is_a_cell => self.sites.len().checked_sub(1).filter(|&index| {
                let before = &self.sites[index].0;
                let left = before.area;
                before.role == role
                    && before.place[0] == thing.place()[0]
                    && [left.top, left.bottom, left.right] == [area.top, area.bottom, area.left]
            }),
            _ => None,
        };
        if let Some(index) = earlier {
            let site = &mut self.sites[index].0;
            site.area = union(site.area, area);
            return;
        }
        if role == Role::Ladder {
            self.ladders.push(self.sites.len());
        }
        let is_traced = area == thing.bounds && thing.figure != Figure::Tile;
        let outline = is_traced.then(|| Shape::polygon(&thing.points).ok());
        let site = Site {
            role,
            area,
            place: thing.place(),
            is_drawn: thing.visible,
        };
        self.sites.push((site, outline.flatten()));
    }

    pub fn count(&self) -> usize {
        self.sites.len()
    }

    pub fn finish(self, is_foreign: bool) -> Result<Course, Error> {
        let mut course = Course {
            ladders: Vec::from_iter(self.ladders.iter().map(|&index| self.sites[index].0.area)),
            sites: Vec::new(),
            zones: World::new(),
            is_foreign,
        };
        for (site, outline) in self.sites {
            let shape =
                outline.map_or_else(|| Shape::rect(site.area.width(), site.area.height()), Ok)?;
            (course.zones).add(BodyOptions::new(shape, site.area.feet()).kind(Kind::Static))?;
            course.sites.push(site);
        }
        Ok(course)
    }
}

impl Course {
    pub fn count(&self, role: Role) -> usize {
        self.sites.iter().filter(|site| site.role == role).count()
    }

    pub(crate) fn sites_in(&self, area: Rect) -> impl Iterator<Item = &Site> {
        let ids = self.zones.query(area, None).unwrap_or_default();
        ids.into_iter()
            .filter_map(|id| self.sites.get(id.0 as usize))
    }

    /// Whether the site at `place` is in `area`. A checkpoint of several tiles is thus met once.
    pub(crate) fn is_at(&self, place: Option<[usize; 2]>, area: Rect) -> bool {
        self.sites_in(area).any(|site| Some(site.place) == place)
    }

    pub(crate) fn hurts(&self, area: Rect) -> bool {
        self.sites_in(area).any(|site| site.role == Role::Hazard)
    }

    /// The ladder that someone in this box could take hold of.
    pub(crate) fn ladder_at(&self, him: Rect) -> Option<Rect> {
        let reach = around(centre(him), him.width() / 2.0, him.height() / 2.0 - 0.01);
        let mut areas = self
            .sites_in(reach)
            .filter(|site| site.role == Role::Ladder);
        areas.next().map(|site| site.area)
    }
}

/// The x nearest to `x` at which someone this wide is well on a ladder.
pub(crate) fn rung(ladder: Rect, x: f64, width: f64) -> f64 {
    let middle = grown(ladder, -1.2 * width, 0.0);
    x.max(middle.left).min(middle.right)
}

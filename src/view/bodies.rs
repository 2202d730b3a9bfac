//! Draws a scene: the bodies in view, sorted by the key that picking uses, between its scenery.

use glam::DVec2;

use super::draw_list::shifted;
use super::looks::Look;
use super::{DrawList, Image, Scene, Side, draw_outlines};
use crate::world::sort::sort_by_key;
use crate::{Body, Depth, Rect};

/// What is being looked at, and when.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// The part of the world in view.
    pub area: Rect,
    pub tick: u64,
    /// Between the last two ticks: 0 is the earlier, 1 the present state.
    pub alpha: f64,
    pub debug: bool,
}

impl Sight {
    /// How far from its present position `body` is drawn.
    pub fn lag(&self, body: Body<'_>) -> DVec2 {
        drawn_feet(body, self.alpha) - DVec2::from(body.position())
    }

    /// Whether the bounds of `body`, as it is drawn, are in view.
    pub(super) fn sees_body(&self, body: Body<'_>) -> bool {
        self.sees(shifted(body.bounds(), self.lag(body)))
    }

    pub fn sees(&self, rect: Rect) -> bool {
        let area = self.area;
        rect.left <= area.right
            && area.left <= rect.right
            && rect.top <= area.bottom
            && area.top <= rect.bottom
    }

    /// Adds the part of `body` that is in view to the path.
    pub(super) fn trace(&self, body: Body<'_>, list: &mut DrawList) {
        let lag = self.lag(body);
        body.outline(shifted(self.area, -lag), &mut |outline| {
            list.trace(outline, lag)
        });
    }
}

pub fn drawn_feet(body: Body<'_>, alpha: f64) -> DVec2 {
    let feet = DVec2::from(body.position());
    feet + (DVec2::from(body.previous_position()) - feet) * (1.0 - alpha)
}

/// Room to sort in, kept between frames.
#[derive(Default)]
pub struct DrawOrder {
    /// Each with the index of its look.
    seen: Vec<(Depth, usize)>,
    spare: Vec<(Depth, usize)>,
}

impl Scene {
    /// Adds the scene to `list`.
    pub fn draw(&self, sight: &Sight, order: &mut DrawOrder, list: &mut DrawList) {
        let DrawOrder { seen, spare } = order;
        let looks = self.looks.all();
        seen.clear();
        for (index, look) in looks.iter().enumerate() {
            if !look.removed
                && let Ok(body) = self.world.body(look.id)
                && may_be_seen(body, look, sight)
            {
                seen.push((body.depth(), index));
            }
        }
        // The sort is stable and the looks are in id order, which settles the key's lowest 32 bits.
        for shift in [32, 64] {
            sort_by_key(seen, spare, |(depth, _)| (depth.key() >> shift) as u64);
        }

        self.draw_scenery(Side::Behind, sight, list);
        for &(_, index) in seen.iter() {
            if let Ok(body) = self.world.body(looks[index].id) {
                draw_body(body, &looks[index], sight, list);
            }
        }
        self.draw_scenery(Side::InFront, sight, list);
        if sight.debug {
            draw_outlines(&self.world, sight, list);
        }
    }

    fn draw_scenery(&self, side: Side, sight: &Sight, list: &mut DrawList) {
        for scenery in &self.scenery {
            scenery.draw(side, sight, list);
        }
    }
}

fn may_be_seen(body: Body<'_>, look: &Look, sight: &Sight) -> bool {
    let picture_seen = match look.frame(sight.tick) {
        Some(frame) => sight.sees(standing(frame.source, drawn_feet(body, sight.alpha))),
        None => look.picture.is_some(),
    };
    picture_seen || (look.color.is_some() && sight.sees_body(body))
}

fn draw_body(body: Body<'_>, look: &Look, sight: &Sight, list: &mut DrawList) {
    if let Some(color) = &look.color {
        sight.trace(body, list);
        list.fill(color);
    }
    // A hole lets the pointer through, so it has to show what is behind.
    let clipped =
        body.shape().as_mask().is_some() && (look.sprite.is_some() || look.picture.is_some());
    if clipped {
        sight.trace(body, list);
        list.clip();
    }
    let feet = drawn_feet(body, sight.alpha);
    if let Some((sprite, frame)) = look.sprite.as_ref().zip(look.frame(sight.tick)) {
        list.image(Image {
            flip_x: look.flip_x,
            ..Image::new(
                sprite.image.clone(),
                frame.source,
                standing(frame.source, feet),
            )
        });
    } else if let Some(picture) = &look.picture {
        picture.draw(feet.into(), look.flip_x, sight, list);
    }
    if clipped {
        list.unclip();
    }
}

/// A rectangle of the size of `source`, with its bottom centre at `feet`.
fn standing(source: Rect, feet: DVec2) -> Rect {
    let half_width = source.width() / 2.0;
    Rect::new(
        feet.x - half_width,
        feet.y - source.height(),
        feet.x + half_width,
        feet.y,
    )
}

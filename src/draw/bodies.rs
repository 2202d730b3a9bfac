//! Draws a world: the bodies in view, sorted by the key that picking uses, between its levels' layers.

use glam::{DAffine2, DVec2};

use super::camera::Camera;
use super::level::Side;
use super::marks::Blit;
use super::picture::{Op, Picture};
use crate::geometry::{Outline, Rect};
use crate::look::plan::{bounds_of, shifted};
use crate::look::{Look, Paint};
use crate::world::{Appearance, Body, World};

impl Picture {
    /// Draws what lies in `area`, so that what is in front is what [`World::pick`] finds. `alpha` is
    /// the time between the last two ticks: 0 is the earlier, and 1 the present state.
    pub fn world(&mut self, world: &World, area: Rect, alpha: f64) -> &mut Self {
        let tick = world.tick();
        let mut seen = Vec::new();
        for body in world.bodies() {
            if let Some(look) = body.appearance()
                && may_be_seen(body, look, area, alpha, tick)
            {
                seen.push((body.depth(), body, look));
            }
        }
        seen.sort_unstable_by_key(|&(depth, ..)| depth);

        let levels = |picture: &mut Self, side| {
            for (number, level) in world.looks.levels.iter().enumerate() {
                let changed = |layer| world.changed_cells(number, layer);
                picture.layers(&level.plan, &changed, &level.bitmaps, side, area, tick);
            }
        };
        levels(self, Side::Behind);
        for (_, body, look) in seen {
            match &look.effects {
                None => self.body(body, look, None, area, alpha, tick),
                Some(effects) => {
                    let change = change_of(effects, body, alpha);
                    self.push(Op::Save).push(Op::Alpha(effects.alpha));
                    // A camera keeps pixel art on the device's pixels, which a transform cannot.
                    self.push(match effects.deforms() {
                        true => Op::Transform(change),
                        false => Op::View(Camera::new(-change.translation, 1.0)),
                    });
                    let tint = effects.tint.as_ref();
                    self.body(body, look, tint, before(change, area), alpha, tick);
                    self.push(Op::Restore);
                }
            }
        }
        levels(self, Side::InFront);
        self
    }

    /// Starts a path of as much of a body's shape as lies in `area`, where it is drawn at `alpha`.
    pub fn shape(&mut self, body: Body<'_>, area: Rect, alpha: f64) -> &mut Self {
        let lag = lag(body, alpha);
        let moved = |point: [f64; 2]| DVec2::from(point) + lag;
        self.begin();
        body.outline(shifted(area, (-lag).into()), &mut |outline| {
            match outline {
                Outline::Rect(rect) => self.push(Op::Box(shifted(rect, lag.into()))),
                Outline::Circle { centre, radius } => {
                    let centre = moved(centre);
                    self.push(Op::Move(centre + DVec2::X * radius))
                        .push(Op::Arc {
                            centre,
                            radii: DVec2::splat(radius),
                            angles: [0.0, std::f64::consts::TAU],
                        })
                }
                Outline::Polygon(points) => {
                    for (index, &point) in points.iter().enumerate() {
                        let op = if index == 0 { Op::Move } else { Op::Line };
                        self.push(op(moved(point)));
                    }
                    self.close()
                }
            };
        });
        self
    }

    fn body(
        &mut self,
        body: Body<'_>,
        look: &Appearance,
        tint: Option<&Paint>,
        area: Rect,
        alpha: f64,
        tick: u64,
    ) {
        if let Some(color) = &look.color {
            for paint in [color].into_iter().chain(tint) {
                self.shape(body, area, alpha).fill_once(paint.clone());
            }
        }
        let (feet, is_mask) = (body.drawn_at(alpha), body.shape().as_mask().is_some());
        let Some(mut blit) = blit_of(look, look.flip_x && !is_mask, feet, tick) else {
            return;
        };
        blit.tint = tint.cloned();
        if !is_mask {
            self.image(blit);
            return;
        }
        // A hole lets the pointer through, so it has to show what is behind.
        let clipped = |picture: &mut Self, area| {
            picture.shape(body, area, alpha).clip(|picture| {
                picture.image(blit);
            });
        };
        if look.flip_x {
            // The holes are mirrored with the picture that has them.
            let mirror = DAffine2::from_cols(DVec2::NEG_X, DVec2::Y, DVec2::X * 2.0 * feet[0]);
            self.transformed(mirror, |picture| clipped(picture, before(mirror, area)));
        } else {
            clipped(self, area);
        }
    }
}

/// What a look does to the world's pixels.
fn change_of(effects: &Look, body: Body<'_>, alpha: f64) -> DAffine2 {
    let (feet, mut change) = (DVec2::from(body.drawn_at(alpha)), effects.transform());
    change.translation += feet - change.matrix2 * feet;
    change
}

/// The box around all that `change` brings into `area`.
fn before(change: DAffine2, area: Rect) -> Rect {
    let (
        back,
        Rect {
            left,
            top,
            right,
            bottom,
        },
    ) = (change.inverse(), area);
    let corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
    bounds_of(&corners.map(|corner| back.transform_point2(corner.into()).into()))
}

fn may_be_seen(body: Body<'_>, look: &Appearance, area: Rect, alpha: f64, tick: u64) -> bool {
    let area = match &look.effects {
        None => area,
        Some(effects) if effects.is_unseen() => return false,
        Some(effects) => before(change_of(effects, body, alpha), area),
    };
    let image_seen = match look.frame(tick) {
        Some(frame) => meet(area, standing(frame.source, body.drawn_at(alpha))),
        None => look.piece.is_some(),
    };
    image_seen || (look.color.is_some() && is_in(area, body, alpha))
}

fn blit_of(look: &Appearance, flip_x: bool, feet: [f64; 2], tick: u64) -> Option<Blit> {
    if let Some((sprite, frame)) = look.sprite.as_ref().zip(look.frame(tick)) {
        return Some(Blit {
            source: frame.source,
            flip_x,
            ..Blit::new(sprite.image()?, standing(frame.source, feet))
        });
    }
    let (piece, bitmaps) = &**look.piece.as_ref()?;
    let mut blit = super::level::blit_of(piece, bitmaps, tick)?;
    // The target shares its centre with the bounds, so mirroring leaves it in place.
    let way = DVec2::from(feet) - DVec2::from(piece.bounds.feet());
    blit.target = shifted(piece.target, way.into());
    if flip_x {
        (blit.flip_x, blit.rotation) = (true, -piece.rotation);
    }
    Some(blit)
}

/// How far from its present position `body` is drawn.
fn lag(body: Body<'_>, alpha: f64) -> DVec2 {
    DVec2::from(body.drawn_at(alpha)) - DVec2::from(body.position())
}

/// Whether the bounds of `body`, as it is drawn, meet `area`.
pub(super) fn is_in(area: Rect, body: Body<'_>, alpha: f64) -> bool {
    meet(area, shifted(body.bounds(), lag(body, alpha).into()))
}

fn meet(a: Rect, b: Rect) -> bool {
    a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
}

/// A rectangle of the size of `source`, with its bottom centre at the feet.
fn standing(source: Rect, [x, y]: [f64; 2]) -> Rect {
    let half_width = source.width() / 2.0;
    Rect::new(x - half_width, y - source.height(), x + half_width, y)
}

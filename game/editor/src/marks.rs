//! What is drawn over the room while it is made: the grid, the selection and its grips, a stroke.

use footlight::draw::Picture;
use footlight_game::art::{Colour, rgb};
use footlight_rules::gait::TILE;
use footlight_rules::space::{centre, grown};
use footlight_rules::{Area, Room};
use glam::{DVec2, dvec2};

use crate::editor::{Editor, Gesture, Tool};
use crate::grips::{self, Grip};
use crate::pieces::moved;
use crate::ropes;
use crate::target::Target;

const INK: Colour = rgb(0x120d1f);
const CHALK: Colour = rgb(0xf3e6c8);
const BRASS: Colour = rgb(0xffd27a);
const ALARM: Colour = rgb(0xff6b6b);

impl Editor {
    /// `noted` are the ids of the pieces that have a note, and `cursor` is the keyboard's.
    pub fn mark(&self, p: &mut Picture, noted: &[u32], cursor: Option<DVec2>) {
        // Marks keep their size on the screen, however small the room is shown.
        let pen = (self.reach / 10.0).max(1.8);
        let is_busy = self.tool != Tool::Select || self.press.is_some() || cursor.is_some();
        grid(p, if is_busy { 0.16 } else { 0.06 }, pen / 2.0);
        let room = self.room();
        for piece in room.pieces.iter().filter(|piece| noted.contains(&piece.id)) {
            let bounds = piece.bounds();
            let at = dvec2(bounds.right, bounds.top).clamp(DVec2::splat(48.0), dvec2(976.0, 560.0));
            p.circle(at.x, at.y, 4.5 * pen)
                .fill(ALARM)
                .stroke(INK, pen / 2.0);
            p.line(at.x, at.y - 2.4 * pen, at.x, at.y + 0.4 * pen)
                .stroke(INK, pen);
            p.circle(at.x, at.y + 2.3 * pen, 0.6 * pen).fill(INK);
        }
        if let Some(target) = self.selected {
            self.mark_selection(p, target, pen);
        }
        match self
            .press
            .map(|press| (press.target, DVec2::from(press.from)))
        {
            Some((Gesture::Paint, from)) => {
                let colour = if self.tool == Tool::Erase {
                    ALARM
                } else {
                    BRASS
                };
                trace(p, &self.stroke(from, self.at))
                    .fill(colour.alpha(0.35))
                    .stroke(colour, pen);
            }
            Some((Gesture::Rope(_), from)) => chalk(p.polyline(&[from, self.at]), BRASS, 1.5 * pen),
            _ => {}
        }
        if let Some(at) = cursor {
            chalk(p.circle(at.x, at.y, 5.0 * pen), CHALK, pen);
            p.circle(at.x, at.y, pen).fill(CHALK);
        }
    }

    fn mark_selection(&self, p: &mut Picture, target: Target, pen: f64) {
        let room = self.room();
        let (area, middle) = (target.area(room), centre(target.bounds(room)));
        if let Some(piece) = target.piece(room) {
            for way in grips::other_places(piece) {
                trace(p, &moved(&area, way))
                    .fill(CHALK.alpha(0.1))
                    .stroke(CHALK.alpha(0.7), pen / 1.5);
            }
            let rig = ropes::rig(piece);
            for other in room
                .pieces
                .iter()
                .filter(|other| !rig.is_empty() && ropes::rig(other) == rig)
            {
                p.polyline(&[middle, centre(other.bounds())])
                    .stroke(BRASS.alpha(0.6), pen);
            }
        }
        let margin = if area.bounds().width() > 0.0 {
            pen
        } else {
            TILE / 2.0
        };
        chalk(p.area(grown(area.bounds(), margin, margin)), BRASS, pen);
        for (grip, at) in grips::of(target, room)
            .into_iter()
            .filter(|_| self.tool == Tool::Select)
        {
            let radius = 4.0 * pen;
            match grip {
                Grip::Corner { .. } => {
                    p.rect(
                        at.x - radius * 0.8,
                        at.y - radius * 0.8,
                        radius * 1.6,
                        radius * 1.6,
                    )
                    .fill(BRASS)
                    .stroke(INK, pen / 1.5);
                }
                Grip::Handle => chalk(p.circle(at.x, at.y, 0.9 * TILE), BRASS, pen),
                Grip::Notch | Grip::Limit(..) | Grip::Shift => {
                    p.polyline(&[middle, at])
                        .stroke(CHALK.alpha(0.5), pen / 1.5);
                    p.circle(at.x, at.y, radius * 1.2)
                        .fill(BRASS)
                        .stroke(INK, pen / 1.5);
                    p.circle(at.x, at.y, pen).fill(INK);
                }
            }
        }
    }
}

fn grid(p: &mut Picture, alpha: f64, width: f64) {
    let (columns, rows) = (Room::BOUNDS.width() / TILE, Room::BOUNDS.height() / TILE);
    for x in (1..columns as u32).map(|column| f64::from(column) * TILE) {
        p.rect(x - width / 2.0, TILE, width, Room::BOUNDS.height())
            .fill(CHALK.alpha(alpha));
    }
    for y in (1..rows as u32).map(|row| f64::from(row) * TILE) {
        p.rect(
            TILE,
            y - width / 2.0,
            Room::BOUNDS.width() - 2.0 * TILE,
            width,
        )
        .fill(CHALK.alpha(alpha));
    }
}

fn trace<'a>(p: &'a mut Picture, area: &Area) -> &'a mut Picture {
    p.polygon(&Vec::from_iter(
        area.corners(DVec2::ZERO).into_iter().map(DVec2::from),
    ))
}

/// A line that shows on any ground.
fn chalk(p: &mut Picture, colour: Colour, width: f64) {
    p.stroke(INK.alpha(0.7), 2.0 * width).stroke(colour, width);
}

//! Someone's own map, with its own art, under a camera that follows the hero.
//!
//! A map the size of a room that has no art of its own needs none of this, and is drawn as a room.

mod findings;
mod markers;

use std::rc::Rc;

use footlight::draw::{Camera, Picture, Side};
use footlight::{Color, Figure, Kind, Level, Rect, Role};
use footlight_rules::gait::TILE;
use footlight_rules::{Button, Cue, Error, Flaw, Input, Phase, Play, Room, check_map, materials};
use glam::DVec2;

pub use findings::Findings;

use crate::art::STAGE;

const VIEW: DVec2 = DVec2::new(STAGE.right, STAGE.bottom);
/// A map with any of these was made for this game. Doors, signs and exits are in every game's maps.
const OWN_CLASSES: [&str; 7] = [
    "ghost", "puppet", "wood", "paper", "curtain", "plate", "rose",
];
/// So was one that has any of these as a shape. With a picture, it is an insect or a part of a house.
const CARD_CLASSES: [&str; 3] = ["fly", "wing", "sprung"];
/// In other games' maps he is just under a tile tall, so that he fits wherever their heroes do.
const GUEST_STATURE: f64 = 0.68;
/// How many tiles the view shows from top to bottom at full stature: as many as the map has, within these.
const ROWS: [f64; 2] = [12.0, 20.0];
/// The share of its way to the hero that the camera goes each tick, across and down.
const EASING: DVec2 = DVec2::new(0.16, 0.11);
const SKY: Color = Color::rgb(0x5d6b99);
const BOARDS: Color = Color::rgb(0xb98a62);
const WINGS: Color = Color::rgb(0x120d1f);

pub struct MapView {
    level: Level,
    bounds: Rect,
    zoom: f64,
    /// The middle of the view, a tick ago and now.
    centres: [DVec2; 2],
    /// Tiles are animated by this, which goes on through restarts.
    ticks: u64,
    is_pixel_art: bool,
    /// The coins that are left out of the picture.
    taken: Rc<Vec<[usize; 2]>>,
}

/// Sets a map up for play, and with a view of its own unless it is drawn as a room.
pub fn prepare(mut level: Level) -> Result<(Play, Option<MapView>), Error> {
    if !level.has_art && Room::fits(&level) {
        return Ok((Play::new(&Room::read(&level)?.room)?, None));
    }

    let is_ours = is_made_for_this_game(&level);
    for thing in &mut level.objects {
        // Another game's doors and signs stay pictures, and so does an exit that is marked as no end.
        let is_a_piece = match thing.class.eq_ignore_ascii_case("exit") {
            true => thing.role == Some(Role::End),
            false => is_ours,
        };
        if !is_a_piece {
            thing.class.clear();
        }
    }
    let unit = unit(&level)?;
    let stature = if is_ours { 1.0 } else { GUEST_STATURE };
    let play = Play::on_level(&level, unit / TILE, stature)?;

    let size = DVec2::new(level.bounds.width(), level.bounds.height()).max(DVec2::splat(unit));
    let rows = (size.y / unit).clamp(ROWS[0] * stature, ROWS[1] * stature);
    let mut map_view = MapView {
        bounds: level.bounds,
        zoom: (VIEW.y / (rows * unit)).max((VIEW / size).min_element()),
        centres: [DVec2::ZERO; 2],
        ticks: 0,
        is_pixel_art: unit <= TILE,
        taken: Rc::default(),
        level: without_actors(level),
    };
    map_view.centres = [map_view.aim(&play); 2];
    Ok((play, Some(map_view)))
}

/// The mistakes in a map that is meant as a room. Another game's map has none.
pub fn flaws(level: &Level) -> Vec<Flaw> {
    let is_meant = Room::fits(level) || is_made_for_this_game(level);
    // What cannot be checked cannot be played either, and `prepare` says why.
    let flaws = is_meant.then(|| check_map(level).ok());
    flaws.flatten().unwrap_or_default()
}

fn is_made_for_this_game(level: &Level) -> bool {
    level.objects.iter().any(|thing| {
        let is_in = |classes: &[&str]| {
            classes
                .iter()
                .any(|class| thing.class.eq_ignore_ascii_case(class))
        };
        match thing.figure {
            // Another game's `Ghost` is an enemy, and comes with a picture.
            Figure::Tile => OWN_CLASSES.contains(&thing.class.as_str()),
            _ if is_in(&OWN_CLASSES) || is_in(&CARD_CLASSES) => true,
            // Any game's map has art, and none of its doors hangs on a rig.
            _ => {
                let is_a_piece = materials::class(&thing.class).is_some() && !is_in(&["exit"]);
                is_a_piece && (!level.has_art || thing.properties.contains_key("rig"))
            }
        }
    })
}

/// The length that the hero's size, speed and jump are measured in. It is a tile, unless the map
/// says otherwise, or its own hero is so much larger that the grid is only there to snap to.
fn unit(level: &Level) -> Result<f64, Error> {
    let tile = level.tile_height;
    if let Some(scale) = level.properties.get("heroScale") {
        let scale = scale
            .as_number()
            .filter(|scale| (0.25..=8.0).contains(scale));
        return Ok(tile
            * scale.ok_or(Error(
                "the map's heroScale must be a number from 0.25 to 8".into(),
            ))?);
    }
    let marker = level
        .start_marker
        .as_ref()
        .filter(|marker| !marker.class.eq_ignore_ascii_case("start"));
    Ok(match marker.map_or(0.0, |marker| marker.bounds.height()) {
        height if height > 2.0 * tile => (0.75 * height).min(4.0 * tile),
        _ => tile,
    })
}

/// The game draws the hero and its own things, so their stand-ins leave the picture.
fn without_actors(mut level: Level) -> Level {
    let objects = std::mem::take(&mut level.objects).into_iter();
    let things = objects.filter(|thing| materials::class(&thing.class).is_some());
    for thing in things.chain(level.start_marker.take()) {
        level.erase(&thing);
    }
    level
}

impl MapView {
    /// Moves the pointer and its presses from the view into the map.
    pub fn aim_input(&self, input: &mut Input) {
        let camera = self.camera(1.0);
        let presses = input.buttons.iter_mut().filter_map(|button| match button {
            Button::Down(point) | Button::Up(point) => Some(point),
            Button::Cancel => None,
        });
        for point in presses.chain(&mut input.pointer) {
            *point = camera.to_world(*point);
        }
    }

    /// Call after each of the play's ticks.
    pub fn tick(&mut self, play: &Play) {
        self.ticks += 1;
        if !Rc::ptr_eq(&self.taken, &play.tally().coins) {
            self.taken = play.tally().coins.clone();
            self.level.set_hidden(&self.taken);
        }
        let (now, aim) = (self.centres[1], self.aim(play));
        self.centres = match play.phase() {
            _ if play
                .cues()
                .iter()
                .any(|cue| matches!(cue, Cue::Restart | Cue::Undo | Cue::Redo)) =>
            {
                [aim; 2]
            }
            Phase::Failed { .. } => [now; 2],
            _ => {
                // However fast he falls, he stays well inside the view.
                let slack = VIEW / self.zoom / 4.0;
                [
                    now,
                    (now + (aim - now) * EASING).clamp(aim - slack, aim + slack),
                ]
            }
        };
    }

    /// Where the middle of the view belongs. It stays within the map, unless he jumps out at the top.
    fn aim(&self, play: &Play) -> DVec2 {
        let hero = play.hero();
        let head = DVec2::from(hero.feet) - DVec2::Y * hero.size[1];
        let within = Rect {
            top: self.bounds.top.min(head.y - hero.size[1]),
            ..self.bounds
        };
        let mut camera = Camera::new(DVec2::ZERO, self.zoom);
        camera.centre_on(head, VIEW, Some(within));
        // A map lower than the view stands on its bottom edge, with sky above.
        let half = VIEW / self.zoom / 2.0;
        (camera.position + half).min(DVec2::new(f64::INFINITY, self.bounds.bottom - half.y))
    }

    /// `blend` goes from 0 to 1 between the last two ticks.
    pub fn camera(&self, blend: f64) -> Camera {
        let centre = self.centres[0].lerp(self.centres[1], blend);
        let mut camera = Camera::new(centre - VIEW / self.zoom / 2.0, self.zoom);
        // So that the figures stay with the tiles.
        camera.snap = true;
        camera
    }

    /// The part of the map that is in view.
    pub fn visible(&self, blend: f64) -> Rect {
        self.camera(blend).visible(VIEW)
    }

    /// Draws the map, with the game's own `figures` between its layers.
    pub fn draw(&self, p: &mut Picture, play: &Play, figures: &Picture, blend: f64, debug: bool) {
        let (area, bounds) = (self.visible(blend), self.bounds);
        let layers = |p: &mut Picture, side| {
            p.pixelated(self.is_pixel_art, |p| {
                p.level(&self.level, side, area, self.ticks);
            });
        };
        p.viewed(self.camera(blend), |p| {
            // The view can rise above the map, and its background colour goes on there.
            p.fill_box(area, SKY);
            if let Some(background) = self.level.background.filter(|_| area.top < bounds.top) {
                p.fill_box(
                    Rect::new(area.left, area.top, area.right, bounds.top),
                    background,
                );
            }
            layers(p, Side::Behind);
            // With no art, the ground could not be seen.
            for body in play.world().bodies() {
                if !self.level.has_art && body.kind() == Kind::Static && !body.is_ladder() {
                    p.shape(body, area, blend).fill(BOARDS);
                }
            }
            markers::draw(p, play, area);
            p.viewed(Camera::new(DVec2::ZERO, play.scale()), |p| {
                p.append(figures);
            });
            layers(p, Side::InFront);
            // Beside a narrow map.
            for (left, right) in [(area.left, bounds.left), (bounds.right, area.right)] {
                if left < right {
                    p.fill_box(Rect::new(left, area.top, right, area.bottom), WINGS);
                }
            }
            if debug {
                p.outlines(play.world(), area, blend);
            }
        });
    }
}

#[cfg(test)]
mod tests;

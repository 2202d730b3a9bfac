//! Someone's own map, with its own art, under a camera that follows the hero.
//!
//! A map the size of a room that has no art of its own needs none of this, and is drawn as a room.

use glam::DVec2;

use footlight::look::plan::Plan;
use footlight::view::{
    Asset, Camera, DrawList, LevelScenery, Pictures, Scenery, Side, Sight, draw_outlines,
};
use footlight::{Figure, Kind, Level, Outline, Rect, Thing};
use footlight_rules::gait::TILE;
use footlight_rules::{Button, Cue, Error, Input, Phase, Play, Room, materials};

const VIEW: DVec2 = DVec2::from_array(super::shell::VIEW);
/// A map with any of these was made for this game. Doors, signs and exits are in every game's maps.
const OWN_CLASSES: [&str; 7] = [
    "ghost", "puppet", "wood", "paper", "curtain", "plate", "rose",
];
/// In other games' maps he is just under a tile tall, so that he fits wherever their heroes do.
const GUEST_STATURE: f64 = 0.68;
/// How many tiles the view shows from top to bottom at full stature: as many as the map has, within these.
const ROWS: [f64; 2] = [12.0, 20.0];
/// The share of its way to the hero that the camera goes each tick, across and down.
const EASING: DVec2 = DVec2::new(0.16, 0.11);
const SKY: &str = "#5d6b99";
const BOARDS: &str = "#b98a62";
const WINGS: &str = "#120d1f";

pub struct MapView {
    scenery: LevelScenery,
    /// With no art, the ground is filled in, or it could not be seen.
    has_art: bool,
    bounds: Rect,
    zoom: f64,
    /// The middle of the view, a tick ago and now.
    centres: [DVec2; 2],
    /// Tiles are animated by this, which goes on through restarts.
    ticks: u64,
    pub is_pixel_art: bool,
}

/// Sets a map up for play, and with a view of its own unless it is drawn as a room.
pub fn prepare(mut level: Level, pictures: Pictures) -> Result<(Play, Option<MapView>), Error> {
    let has_art = level.has_art;
    if !has_art && Room::fits(&level) {
        return Ok((Play::new(&Room::read(&level)?.room)?, None));
    }

    let is_ours = level.objects.iter().any(is_made_for_this_game);
    if !is_ours {
        level
            .objects
            .retain(|thing| thing.class.eq_ignore_ascii_case("exit"));
    }
    let unit = unit(&level)?;
    let stature = if is_ours { 1.0 } else { GUEST_STATURE };
    let play = Play::on_level(&level, unit / TILE, stature)?;

    let size = DVec2::new(level.bounds.width(), level.bounds.height()).max(DVec2::splat(unit));
    let rows = (size.y / unit).clamp(ROWS[0] * stature, ROWS[1] * stature);
    if level.has_backdrop {
        // The view can rise above the map, and its background colour should go on there.
        let backdrop = &mut level.plan.layers[0].pieces[0];
        backdrop.target.top -= size.x + 2.0 * rows * unit;
        backdrop.bounds = backdrop.target;
    }
    let mut map_view = MapView {
        has_art,
        bounds: level.bounds,
        zoom: (VIEW.y / (rows * unit)).max((VIEW / size).min_element()),
        centres: [DVec2::ZERO; 2],
        ticks: 0,
        is_pixel_art: unit <= TILE,
        scenery: LevelScenery::new(without_actors(level), pictures),
    };
    map_view.centres = [map_view.aim(&play); 2];
    Ok((play, Some(map_view)))
}

/// Another game's `Ghost` is an enemy, and comes with a picture.
fn is_made_for_this_game(thing: &Thing) -> bool {
    OWN_CLASSES.iter().any(|&class| match thing.figure {
        Figure::Tile => thing.class == class,
        _ => thing.class.eq_ignore_ascii_case(class),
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
fn without_actors(level: Level) -> Plan {
    let mut plan = level.plan;
    let things = level
        .objects
        .iter()
        .filter(|thing| materials::class(&thing.class).is_some());
    for thing in things.chain(&level.start_marker) {
        plan.take(thing.place);
    }
    plan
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
        let (now, aim) = (self.centres[1], self.aim(play));
        self.centres = match play.phase() {
            _ if play
                .cues()
                .iter()
                .any(|cue| matches!(cue, Cue::Restart | Cue::Undo)) =>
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
        let mut camera = Camera {
            zoom: self.zoom,
            ..Camera::default()
        };
        camera.centre_on(head, VIEW, Some(within));
        // A map lower than the view stands on its bottom edge, with sky above.
        let half = VIEW / self.zoom / 2.0;
        (camera.position + half).min(DVec2::new(f64::INFINITY, self.bounds.bottom - half.y))
    }

    /// `blend` goes from 0 to 1 between the last two ticks.
    pub fn camera(&self, blend: f64) -> Camera {
        let centre = self.centres[0].lerp(self.centres[1], blend);
        Camera {
            position: centre - VIEW / self.zoom / 2.0,
            zoom: self.zoom,
        }
    }

    /// The part of the map that is in view.
    pub fn visible(&self, blend: f64) -> Rect {
        self.camera(blend).visible(VIEW)
    }

    /// Adds what is behind the hero and the game's things, or what is in front of them.
    pub fn draw(&self, side: Side, play: &Play, blend: f64, debug: bool, list: &mut DrawList) {
        let area = self.visible(blend);
        let sight = Sight {
            area,
            tick: self.ticks,
            alpha: blend,
            debug,
        };
        let fill = |list: &mut DrawList, area: Rect, color: &'static str| {
            if area.width() > 0.0 {
                list.trace(Outline::Rect(area), DVec2::ZERO);
                list.fill(&Asset::new(color));
            }
        };
        if side == Side::Behind {
            fill(list, area, SKY);
        }
        self.scenery.draw(side, &sight, list);
        if side == Side::Behind && !self.has_art {
            for body in play
                .world()
                .bodies()
                .filter(|body| body.kind() == Kind::Static)
            {
                body.outline(area, &mut |outline| list.trace(outline, DVec2::ZERO));
                list.fill(&Asset::new(BOARDS));
            }
        }
        if side == Side::InFront {
            // Beside a narrow map.
            fill(
                list,
                Rect {
                    right: self.bounds.left,
                    ..area
                },
                WINGS,
            );
            fill(
                list,
                Rect {
                    left: self.bounds.right,
                    ..area
                },
                WINGS,
            );
            if debug {
                draw_outlines(play.world(), &sight, list);
            }
        }
    }
}

#[cfg(test)]
mod tests;

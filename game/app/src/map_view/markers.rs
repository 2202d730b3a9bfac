//! Draws the coins, ladders and the like of which a map has no picture.

use footlight::draw::Picture;
use footlight::{Color, Rect, Role};
use footlight_rules::gait::TILE;
use footlight_rules::space::{centre, grown, overlap};
use footlight_rules::{Play, Site};

use super::{BOARDS, WINGS};

const GOLD: Color = Color::rgb(0xffd27a);
const BLUE: Color = Color::rgb(0x8fe3e0);
const GREY: Color = Color::rgb(0xaebbc9);
const WASH: Color = Color([0xe5, 0x48, 0x4d, 0x60]);

pub fn draw(p: &mut Picture, play: &Play, view: Rect) {
    let (tile, tally) = (TILE * play.scale(), play.tally());
    let is_wanted = |site: &&Site| !site.is_drawn && overlap(grown(site.area, tile, tile), view);
    for site in (play.course().iter().flat_map(|course| &course.sites)).filter(is_wanted) {
        let (area, [x, y]) = (site.area, centre(site.area).into());
        let line = tile / 16.0;
        let colour = match site.role {
            Role::Coin if tally.coins.contains(&site.place) => continue,
            Role::Coin => {
                p.begin()
                    .circle(x, y, 0.28 * tile)
                    .fill(GOLD)
                    .stroke(WINGS, line);
                p.begin().star(x, y, 0.17 * tile, 5, 0.5).fill(BOARDS);
                continue;
            }
            Role::Hazard => {
                p.fill_box(area, WASH);
                continue;
            }
            Role::Ladder => {
                let rails = grown(area, -line, 0.0);
                p.begin();
                for x in [rails.left, rails.right] {
                    p.line(x, area.top, x, area.bottom);
                }
                let step = tile / 3.0;
                let mut y =
                    area.top + ((view.top - area.top) / step).floor().max(0.0) * step + line;
                while y < area.bottom.min(view.bottom) {
                    p.line(rails.left, y, rails.right, y);
                    y += step;
                }
                p.stroke(WINGS, 2.5 * line).stroke(BOARDS, 1.5 * line);
                continue;
            }
            Role::End => GOLD,
            _ if tally.checkpoint == Some(site.place) => BLUE,
            _ => GREY,
        };
        // A pennant.
        let top = area.bottom - 1.4 * tile;
        p.begin()
            .line(x, area.bottom, x, top)
            .line_to(x + 0.7 * tile, top + 0.25 * tile);
        p.line_to(x, top + 0.5 * tile)
            .fill(colour)
            .stroke(WINGS, line);
    }
}

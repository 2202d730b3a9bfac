//! The few painted words in a room.

use std::rc::Rc;

use footlight::Rect;
use footlight::draw::{Picture, Sheet};
use glam::{DVec2, dvec2};

use super::card::{Stock, centre, grown, steps};
use super::colour::{BRASS, INK, PAPER, WINE};

/// About the width of a Latin letter. The painter squeezes a line that turns out wider.
const COLUMN: f64 = 9.4;
const LEADING: f64 = 23.0;
/// As many as fit on the stage.
const MOST_LINES: usize = 24;

/// Breaks words into lines of at most `columns`, where a wide character counts as two.
fn wrap(words: &str, columns: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in words.lines() {
        lines.push(String::new());
        for word in paragraph.split(' ') {
            match lines.last_mut() {
                Some(line) if line.is_empty() => line.push_str(word),
                Some(line) if width_in_columns(line) + 1.0 + width_in_columns(word) <= columns => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines
}

/// As few lines as `wrap` needs, made as even as they can be.
pub(super) fn balanced(words: &str, columns: f64) -> Vec<String> {
    let fewest = wrap(words, columns);
    let mut narrower = steps(1.0, columns, 1.0).map(|columns| wrap(words, columns));
    narrower
        .find(|lines| lines.len() == fewest.len())
        .unwrap_or(fewest)
}

fn width_in_columns(words: &str) -> f64 {
    words
        .chars()
        .map(|letter| if letter >= '\u{1100}' { 2.0 } else { 1.0 })
        .sum()
}

/// A card on two strings, as small as its words allow.
pub(super) struct Placard {
    pub area: Rect,
    sheet: Rc<Sheet>,
}

impl Placard {
    pub fn new(words: &str, place: Rect) -> Placard {
        let mut lines = balanced(words, (place.width() / COLUMN).clamp(12.0, 90.0));
        lines.truncate(MOST_LINES);
        let widest = lines
            .iter()
            .map(|line| width_in_columns(line))
            .fold(0.0, f64::max);
        let half = dvec2(
            widest.min(90.0) * COLUMN + 32.0,
            lines.len() as f64 * LEADING + 16.0,
        ) / 2.0;
        let middle = centre(place);
        let area = Rect::new(
            middle.x - half.x,
            middle.y - half.y,
            middle.x + half.x,
            middle.y + half.y,
        );
        let sheet = Sheet::new(grown(area, 9.0), |p| {
            p.rounded(
                area.left + 3.0,
                area.top + 5.0,
                area.width(),
                area.height(),
                9.0,
            )
            .fill(INK.alpha(0.3));
            p.rounded(area.left, area.top, area.width(), area.height(), 9.0)
                .fill(INK.mix(WINE, 0.14))
                .stroke(BRASS.darker(0.2), 1.2);
            p.rounded(
                area.left + 4.0,
                area.top + 4.0,
                area.width() - 8.0,
                area.height() - 8.0,
                6.0,
            )
            .stroke(BRASS.alpha(0.3), 0.8);
            p.grain(area);
            for x in [area.left + 16.0, area.right - 16.0] {
                p.pin(x, area.top + 1.0, 2.2);
            }
            for (line, y) in
                lines
                    .iter()
                    .zip(steps(area.top + 9.0 + LEADING / 2.0, area.bottom, LEADING))
            {
                p.text(line, dvec2(middle.x, y), 19, area.width() - 20.0, PAPER);
            }
        });
        Placard { area, sheet }
    }

    pub fn paint(&self, p: &mut Picture) {
        p.string(self.area.left + 16.0, self.area.top);
        p.string(self.area.right - 16.0, self.area.top);
        p.place(&self.sheet, DVec2::ZERO);
    }
}

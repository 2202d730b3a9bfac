//! The dragon: paper, with bare metal under its drawing wherever it is foil.

use footlight::Rect;
use footlight::draw::Picture;

use super::card::{Stock, grown, steps};
use super::colour::{BRASS, Colour, INK, LAMP, LEAF, PAPER, SEPIA, TIN, VELVET, WHITE};
use super::dice::Dice;
use super::outline::Outline;

/// The features are drawn for the outline in `rooms/dragons-hem.tmx`, scaled to 400 wide.
pub(super) fn paint(
    p: &mut Picture,
    area: Rect,
    sheets: &[Outline],
    foil: &[Outline],
    dice: &mut Dice,
) {
    let (page, size) = (grown(area, 2.0), area.width() / 400.0);
    p.area(page).fill(PAPER);
    p.polygons(sheets)
        .stroke(SEPIA.alpha(0.14), 26.0)
        .stroke(SEPIA.alpha(0.14), 12.0);
    super::foil::paint(p, foil, dice);
    for (row, y) in steps(area.top, area.bottom, 15.0).enumerate() {
        p.scallops(
            area.left - (row % 2) as f64 * 12.0,
            area.right + 12.0 - (row % 2) as f64 * 12.0,
            y,
            24.0,
            13.0,
        );
    }
    p.stroke(INK.alpha(0.2), 1.0);
    // Its colours are a thin lacquer, which the metal shows through.
    let lacquer = |p: &mut Picture, outline: &str, colour: Colour, opacity: f64| {
        p.path(outline).fill(colour.alpha(opacity)).stroke(INK, 1.3);
    };
    p.scaled(area.left, area.top, size, |p| {
        lacquer(p, "M62 96 84 98 Q104 170 138 196 Q190 216 246 208 L248 232 178 232 122 214 90 184 72 140 Z", BRASS, 0.4);
        p.path("M76 118 90 116 M80 136 96 132 M86 156 103 149 M94 175 112 165 M106 193 123 181 M122 208 136 195 M146 220 154 202 M170 226 174 207 M194 230 196 210 M220 230 220 210");
        p.stroke(SEPIA, 1.4);
        lacquer(p, "M122 46 112 66 120 86 128 108 146 124 150 40 Z M250 124 272 134 292 146 312 160 316 120 Z", VELVET, 0.45);
        for x in [118.0, 246.0] {
            p.scaled(x, area.height() / size, 1.0, |p| {
                p.path("M-2 1 Q2 -13 14 -12 L13 1 Z M14 1 Q17 -13 28 -12 L27 1 Z M28 1 Q31 -13 42 -12 L41 1 Z").fill(WHITE).stroke(SEPIA, 1.0);
            });
        }
        lacquer(p, "M176 150 158 70 184 -4 340 -4 324 74 288 120 248 126 Q214 128 200 158 Z", VELVET, 0.24);
        p.path("M188 152 166 72 190 4 Q260 0 328 14 M190 4 Q262 26 316 71 M190 4 Q248 56 283 114 M190 4 Q218 70 228 130");
        p.stroke(INK, 6.4).stroke(TIN.paler(0.5), 4.0);
        lacquer(p, "M-4 56 44 50 56 34 72 34 Q100 48 96 74 Q92 100 66 102 L44 112 8 114 Z", LEAF, 0.2);
        p.path("M-4 84 48 86 Q62 86 68 78 Q90 84 93 72 Q90 100 66 102 L44 112 8 114 Z").fill(INK.alpha(0.16));
        p.path("M20 66 Q23 63 26 66 M29 63 Q32 60 35 63 M78 62 Q82 66 86 62 M80 72 Q84 76 88 72").stroke(INK, 1.0);
        lacquer(p, "M70 38 94 0 90 40 Z M88 38 120 16 102 52 Z M348 120 374 76 404 118 Z", LAMP, 0.6);
        p.path("M8 84 12 76 16 85 21 77 26 86 31 78 36 86 41 79 46 86 Z M14 103 22 106 23 98 31 102 32 94 40 97 41 90 Z").fill(WHITE).stroke(INK, 0.8);
        p.path("M44 64 Q56 48 72 56 Q64 74 44 64 Z").inked(LAMP).oval(58.0, 60.0, 2.2, 6.0).oval(11.0, 69.0, 3.0, 2.0).fill(INK);
        p.path("M42 60 Q56 44 76 50 M48 86 Q62 86 68 78 M252 214 Q244 164 290 166").stroke(INK, 2.2);
        for (x, y) in [(188.0, 150.0), (150.0, 190.0), (278.0, 194.0), (78.0, 84.0), (336.0, 190.0)] {
            p.pin(x, y, 4.2);
        }
    });
    p.grain(page);
}

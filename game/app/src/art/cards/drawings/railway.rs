//! The railway's cards.

use super::Drawing;
use super::Layer::*;
use super::inks::*;

pub const LOCOMOTIVE: Drawing = &[
    Cut(SNOW, "O52 16 14 O72 14 14 O92 16 14 O62 28 12 O86 28 12"),
    Cut(SOOT, "M20 36 12 8 12 0 44 0 44 8 38 36 Z"),
    Paint(GOLD, "M12 4 44 4 44 9 12 9 Z"),
    Cut(GOLD, "M62 36 Q62 18 73 18 Q84 18 84 36 Z"),
    Slab(GREEN, [6, 32, 106, 42], 14),
    Over(&[Paint(SOOT, "M0 30 20 30 20 76 0 76 Z"), Line(GOLD, 3, "M46 30 46 76 M90 30 90 76"), Shade("M0 62 112 62 112 76 0 76 Z")]),
    Shine("M26 40 82 40"),
    Oval(GOLD, [6, 50, 6, 9]),
    Slab(GREEN, [106, 6, 50, 68], 0),
    Window([118, 16, 26, 26]),
    Slab(RED, [100, 0, 60, 10], 4),
    Cut(RED, "M0 92 10 68 160 68 160 92 Z"),
    Wheel(GOLD, 36, 80, 12),
    Wheel(GOLD, 66, 80, 12),
    Wheel(GOLD, 124, 71, 21),
    Line(SILVER, 3, "M36 83 66 83 126 78"),
    Rails,
];

pub const CARRIAGE: Drawing = &[
    Slab(SOOT, [0, 68, 160, 24], 3),
    Slab(RED, [5, 14, 150, 64], 5),
    Paint(CREAM, "M5 18 155 18 155 52 5 52 Z"),
    Both(&[Window([14, 23, 20, 25]), Window([41, 23, 20, 25]), Line(GOLD, 1, "M14 58 60 58 60 70 14 70 Z")]),
    Slab(BERRY, [68, 20, 24, 56], 2),
    Window([72, 24, 16, 22]),
    Pin(87, 56),
    Cut(SLATE, "M0 19 Q2 7 30 7 L34 0 126 0 130 7 Q158 7 160 19 Z"),
    Line(CREAM, 2, "M44 6 54 6 M64 6 74 6 M86 6 96 6 M106 6 116 6"),
    Both(&[Wheel(GOLD, 24, 82, 11), Wheel(GOLD, 50, 82, 11)]),
    Rails,
];

pub const CLOCK: Drawing = &[
    Slab(CORAL, [12, 96, 76, 58], 0),
    Over(&[Bricks]),
    Slab(CORAL, [4, 28, 92, 76], 3),
    Over(&[Bricks]),
    Cut(TEAL, "M0 32 Q18 22 24 0 L76 0 Q82 22 100 32 Z"),
    Line(PINE, 1, "M38 2 30 30 M50 2 50 30 M62 2 70 30"),
    Cut(GOLD, "O50 67 33"),
    Cut(SNOW, "O50 67 28"),
    Line(SOOT, 2, "M50 42 50 47 M50 87 50 92 M25 67 30 67 M70 67 75 67"),
    Line(SOOT, 3, "M38 56 50 67 66 50"),
    Pin(50, 67),
    Slab(CREAM, [0, 102, 100, 8], 2),
    Window([37, 116, 26, 34]),
    Slab(CREAM, [0, 146, 100, 14], 2),
];

pub const WATER_TOWER: Drawing = &[
    Cut(NAVY, "M16 90 84 90 94 154 6 154 Z"),
    Line(SILVER, 3, "M20 96 84 124 12 150 M80 96 16 124 88 150 M16 124 84 124"),
    Both(&[Cut(RED, "M12 90 24 90 16 154 3 154 Z")]),
    Slab(SKY, [4, 22, 92, 72], 8),
    Over(&[Shade("M74 20 100 20 100 96 74 96 Z"), Line(BLUE, 1, "M20 20 20 96 M35 20 35 96 M50 20 50 96 M65 20 65 96 M80 20 80 96"), Line(NAVY, 3, "M0 36 100 36 M0 82 100 82")]),
    Cut(SNOW, "M50 42 Q64 60 61 68 Q58 76 50 76 Q42 76 39 68 Q36 60 50 42 Z"),
    Cut(RED, "M0 27 0 20 36 0 64 0 100 20 100 27 Z"),
    Slab(GOLD, [0, 90, 100, 8], 2),
    Rails,
];

pub const LUGGAGE: Drawing = &[
    Slab(PINK, [18, 0, 52, 28], 5),
    Over(&[Line(CREAM, 3, "M28 6 28 28 M39 6 39 28 M50 6 50 28 M61 6 61 28")]),
    Slab(BERRY, [15, 0, 58, 8], 3),
    Slab(GOLD, [72, 10, 20, 18], 5),
    Slab(TEAL, [6, 26, 90, 30], 5),
    Line(NAVY, 3, "M40 44 40 37 62 37 62 44"),
    Paint(CREAM, "O20 42 7 M74 34 88 36 86 48 72 46 Z"),
    Slab(ORANGE, [0, 54, 100, 42], 5),
    Line(BROWN, 1, "M0 66 100 66"),
    Both(&[Slab(BROWN, [16, 54, 9, 42], 0), Pin(20, 68)]),
    Slab(CREAM, [43, 62, 14, 13], 2),
    Star(RED, 64, 82, 7),
    Slab(SLATE, [0, 91, 100, 9], 1),
];

pub const SIGNAL_BOX: Drawing = &[
    Slab(VIOLET, [10, 58, 80, 38], 0),
    Over(&[Bricks]),
    Slab(CREAM, [5, 24, 90, 36], 0),
    Both(&[Window([11, 32, 17, 22]), Window([31, 32, 17, 22])]),
    Slab(CORAL, [70, 0, 14, 16], 1),
    Cut(NAVY, "M0 28 16 2 60 0 84 4 100 28 Z"),
    Line(SLATE, 1, "M12 11 88 11 M7 20 93 20"),
    Slab(LILAC, [0, 57, 100, 7], 2),
    Slab(SOOT, [30, 70, 40, 17], 8),
    Paint(RED, "O39 78.5 5"),
    Paint(GOLD, "O50 78.5 5"),
    Paint(LIME, "O61 78.5 5"),
    Rails,
];

//! The cards that hang in the flies.

use super::Drawing;
use super::Layer::*;
use super::inks::*;

pub const CLOUD: Drawing = &[
    Cut(LILAC, "O30 38 26 O128 36 28 O24 72 24 O136 72 24"),
    Cut(SNOW, "M22 100 Q0 98 2 76 Q6 54 28 56 Q24 28 48 26 Q54 0 82 0 Q110 0 116 28 Q138 30 134 56 Q158 56 158 78 Q158 100 138 100 Z"),
    Over(&[Paint(ICE, "M0 80 Q24 96 44 84 Q80 100 116 84 Q138 96 160 80 L160 100 0 100 Z")]),
    Both(&[Line(SOOT, 2, "M56 54 Q64 62 72 54"), Cheek(52, 67), Line(LILAC, 2, "M28 56 Q40 56 42 64")]),
    Line(SOOT, 2, "M74 70 Q80 76 86 70"),
];

pub const AIRSHIP: Drawing = &[
    Cut(TEAL, "M116 20 140 0 160 0 154 38 160 76 140 76 116 56 Z"),
    Cut(NAVY, "M26 60 124 60 116 84 34 84 Z"),
    Line(CREAM, 1, "M34 66 44 82 58 70 74 82 90 70 106 82 118 66"),
    Oval(CORAL, [73, 36, 73, 36]),
    Over(&[
        Paint(CREAM, "M0 36 Q73 -14 146 36 Q73 10 0 36 Z M0 36 Q73 86 146 36 Q73 62 0 36 Z"),
        Shade("M0 44 Q73 80 146 44 L146 80 0 80 Z"),
        Paint(GOLD, "M0 10 12 10 12 62 0 62 Z"),
    ]),
    Star(GOLD, 73, 36, 11),
    Cut(TEAL, "M16 78 134 78 Q132 100 116 100 L34 100 Q18 100 16 78 Z"),
    Paint(GOLD, "O43 87 3.5 O59 87 3.5 O75 87 3.5 O91 87 3.5 O107 87 3.5"),
];

pub const BALLOON: Drawing = &[
    Cut(NAVY, "M20 96 80 96 76 134 24 134 Z"),
    Line(CREAM, 1, "M26 104 30 132 M74 104 70 132"),
    Cut(GOLD, "M50 112 Q60 124 50 130 Q40 124 50 112 Z"),
    Cut(RED, "M0 50 Q0 0 50 0 Q100 0 100 50 Q100 86 72 112 L28 112 Q0 86 0 50 Z"),
    Over(&[
        Paint(CREAM, "M50 0 Q-14 30 36 112 L44 112 Q22 40 50 0 Z M50 0 Q114 30 64 112 L56 112 Q78 40 50 0 Z"),
        Line(TEAL, 5, "M0 62 Q12 78 25 66 Q37 82 50 68 Q63 82 75 66 Q88 78 100 62"),
        Shade("M84 6 Q100 70 56 114 L104 114 104 6 Z"),
    ]),
    Both(&[Cut(SNOW, "O14 146 14 O18 130 10 M0 146 30 146 30 160 0 160 Z")]),
    Cut(TAN, "M22 132 78 132 74 160 26 160 Z"),
    Over(&[Bricks]),
    Slab(TEAL, [19, 129, 62, 7], 3),
];

pub const ROCKET: Drawing = &[
    Cut(ORANGE, "M24 124 76 124 84 156 16 156 Z"),
    Paint(GOLD, "M36 128 64 128 60 148 50 140 40 148 Z"),
    Both(&[Cut(VIOLET, "M20 66 Q0 84 0 110 L0 150 30 124 Z")]),
    Cut(SILVER, "M42 0 58 0 Q92 22 90 70 Q90 104 76 130 L24 130 Q10 104 10 70 Q8 22 42 0 Z"),
    Over(&[
        Paint(VIOLET, "M0 0 100 0 100 34 Q50 42 0 34 Z M0 114 Q50 122 100 114 L100 132 0 132 Z"),
        Shade("M64 0 Q86 70 62 132 L100 132 100 0 Z"),
    ]),
    Cut(GOLD, "O50 68 21"),
    Paint(NAVY, "O50 68 15"),
    Star(CREAM, 50, 68, 8),
    Shine("M21 52 Q17 76 24 102"),
    Pin(38, 102),
    Pin(50, 104),
    Pin(62, 102),
    Bumps(SNOW, [0, 100, 150], 20),
];

pub const MOON: Drawing = &[
    Cut(NAVY, "O50 49 49"),
    Over(&[
        Cut(CREAM, "M62 0 Q38 12 40 36 L50 52 41 56 44 61 40 64 Q52 88 92 74 L100 100 0 100 0 0 Z"),
        Paint(TAN, "O14 36 4 O26 16 3 O16 66 3"),
    ]),
    Line(SOOT, 2, "M22 42 Q28 48 34 42 M31 62 Q35 66 40 64"),
    Cheek(26, 55),
    Star(GOLD, 72, 38, 11),
    Star(SNOW, 66, 61, 4),
    Star(SNOW, 87, 55, 4),
    Star(SNOW, 62, 18, 4),
    Both(&[Cut(LILAC, "O12 84 12")]),
    Bumps(LILAC, [0, 100, 90], 20),
];

pub const SUN: Drawing = &[
    Both(&[Cut(ORANGE, "M50 0 38 9 25 2 21 16 6 16 11 31 0 40 8 51 0 63 10 70 6 90 50 90 Z")]),
    Cut(GOLD, "O50 50 37"),
    Shine("M22 40 Q26 24 42 20"),
    Both(&[Eye(37, 45, 5), Cheek(28, 57)]),
    Line(BERRY, 2, "M39 60 Q50 72 61 60"),
    Both(&[Cut(PINK, "O12 86 12")]),
    Bumps(PINK, [0, 100, 91], 20),
];

pub const MASK: Drawing = &[
    Both(&[Cut(BERRY, "M14 24 0 30 4 56 0 76 6 100 50 100 Z"), Line(PINK, 2, "M8 62 Q6 80 14 94")]),
    Cut(TEAL, "M4 0 Q50 14 96 0 Q102 76 66 96 L34 96 Q-2 76 4 0 Z"),
    Over(&[Paint(CREAM, "M50 0 100 0 100 100 50 100 Z")]),
    Both(&[Paint(SOOT, "M18 42 Q30 20 42 42 Q30 35 18 42 Z"), Line(GOLD, 3, "M16 24 Q28 13 42 22"), Cheek(20, 54)]),
    Line(NAVY, 1, "M50 36 45 54 55 54"),
    Cut(RED, "M26 60 Q50 70 74 60 Q68 86 50 86 Q32 86 26 60 Z"),
    Paint(SNOW, "M31 64 Q50 72 69 64 L66 71 Q50 77 34 71 Z"),
];

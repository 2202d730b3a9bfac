//! The garden's cards.

use super::Drawing;
use super::Layer::*;
use super::inks::*;

pub const SNAIL: Drawing = &[
    Cut(CREAM, "M123 32 120 10 131 8 136 26 Z M141 26 146 8 157 10 154 34 Z"),
    Cut(CREAM, "M0 100 Q0 78 24 76 L114 66 Q110 22 136 20 Q160 20 160 48 Q160 72 156 100 Z"),
    Shade("M110 40 Q132 72 112 92 L0 92 0 70 Z"),
    Oval(ORANGE, [62, 44, 60, 44]),
    Over(&[Shade("M0 50 Q60 104 124 44 L124 100 0 100 Z")]),
    Line(BERRY, 4, "M112 66 Q118 14 66 12 Q18 12 18 46 Q20 76 60 76 Q96 74 96 48 Q94 28 66 27 Q38 28 37 47 Q38 62 60 62 Q77 61 77 50 Q76 42 64 42 Q56 43 57 49"),
    Paint(GOLD, "O28 42 3 O38 26 3 O56 19 3 O78 20 3 O96 30 3 O104 48 3"),
    Cut(CORAL, "O126 10 9 O150 10 9"),
    Eye(130, 36, 5),
    Eye(148, 36, 5),
    Line(SOOT, 2, "M132 48 Q140 56 148 48"),
    Cheek(124, 47),
    Bumps(GREEN, [0, 160, 92], 16),
];

pub const WATERING_CAN: Drawing = &[
    Oval(PINE, [130, 50, 30, 38]),
    Oval(SOOT, [132, 50, 15, 23]),
    Cut(PINE, "M48 86 10 36 22 24 52 48 Z"),
    Cut(GOLD, "M0 30 Q2 8 26 6 L28 26 16 42 Z"),
    Paint(BROWN, "O8 26 1.6 O13 18 1.6 O20 13 1.6"),
    Cut(GREEN, "M40 30 Q30 6 50 6 L120 6 Q138 8 126 30 Z"),
    Oval(PINK, [58, 13, 14, 13]),
    Oval(CORAL, [110, 13, 14, 13]),
    Oval(CREAM, [84, 13, 14, 13]),
    Paint(GOLD, "O58 12 5 O84 12 5 O110 12 5"),
    Cut(TEAL, "M42 24 126 24 132 96 36 96 Z"),
    Over(&[Shade("M110 24 140 24 140 96 114 96 Z"), Line(CREAM, 3, "M30 36 140 36 M30 80 140 80")]),
    Shine("M50 44 48 72"),
    Paint(CREAM, "O84 49 6 O93 56 6 O90 66 6 O78 66 6 O75 56 6"),
    Paint(GOLD, "O84 58 5"),
    Bumps(LIME, [0, 44, 76], 22),
    Bumps(GREEN, [0, 160, 92], 16),
];

pub const TREE: Drawing = &[
    Cut(BROWN, "M22 156 Q36 134 30 100 L70 100 Q64 134 78 156 Z"),
    Line(SOOT, 1, "M44 124 Q46 136 42 146 M56 122 Q54 132 57 140"),
    Cut(PINE, "O22 98 22 O78 98 22 O50 100 24 O19 66 19 O81 66 19"),
    Cut(GREEN, "O24 70 20 O76 70 20 O50 76 24 O22 38 20 O78 38 20"),
    Cut(LIME, "O32 24 19 O68 24 19 O50 18 18 O50 40 20 O32 42 14 O68 42 14"),
    Cut(RED, "O26 62 6 O72 78 6 O44 86 6 O62 28 6 O20 102 6 O78 50 6 O36 30 6 O68 108 6"),
    Paint(CREAM, "O24 60 1.6 O70 76 1.6 O42 84 1.6 O60 26 1.6 O18 100 1.6 O76 48 1.6 O34 28 1.6 O66 106 1.6"),
    Both(&[Cut(PINE, "O14 144 14 O27 148 10")]),
    Bumps(GREEN, [0, 100, 151], 14),
];

pub const OWL: Drawing = &[
    Cut(VIOLET, "M6 0 32 12 Q50 6 68 12 L94 0 Q100 30 94 56 Q104 120 76 150 L24 150 Q-4 120 6 56 Q0 30 6 0 Z"),
    Oval(LILAC, [50, 108, 30, 40]),
    Line(VIOLET, 2, "M32 92 Q38 100 44 92 Q50 100 56 92 Q62 100 68 92 M30 108 Q37 116 43 108 Q50 116 57 108 Q63 116 70 108 M34 124 Q39 132 45 124 Q50 132 55 124 Q61 132 66 124"),
    Both(&[
        Cut(NAVY, "M8 62 Q-8 104 8 142 Q34 110 8 62 Z"),
        Oval(CREAM, [30, 44, 21, 23]),
        Paint(GOLD, "O31 44 14"),
        Eye(31, 44, 10),
        Line(NAVY, 3, "M12 12 Q34 16 48 28"),
    ]),
    Cut(ORANGE, "M42 56 Q50 48 58 56 L50 74 Z"),
    Slab(BROWN, [0, 142, 100, 18], 4),
    Both(&[Cut(GOLD, "M28 140 44 140 44 150 40 147 36 151 32 147 28 150 Z")]),
];

pub const TOADSTOOL: Drawing = &[
    Cut(CREAM, "M26 50 74 50 Q86 76 82 96 L18 96 Q14 76 26 50 Z"),
    Shade("M22 52 78 52 80 66 Q50 72 20 66 Z"),
    Cut(RED, "M0 50 Q0 0 50 0 Q100 0 100 50 Q100 62 50 61 Q0 62 0 50 Z"),
    Over(&[
        Paint(SNOW, "O26 22 9 O56 12 7 O78 30 10 O48 40 9 O12 46 6 O94 52 5 O70 54 4"),
        Shade("M0 48 Q50 62 100 48 L100 70 0 70 Z"),
    ]),
    Cut(TEAL, "M36 96 36 78 Q45 64 54 78 L54 96 Z"),
    Window([61, 70, 11, 13]),
    Both(&[Cut(LIME, "M0 96 0 66 8 76 12 64 17 78 23 72 24 96 Z")]),
    Bumps(GREEN, [0, 100, 93], 12),
];

pub const BEEHIVE: Drawing = &[
    Slab(GOLD, [26, 0, 48, 24], 12),
    Slab(GOLD, [11, 15, 78, 24], 12),
    Slab(GOLD, [3, 33, 94, 24], 12),
    Slab(GOLD, [0, 51, 100, 24], 12),
    Slab(GOLD, [1, 69, 98, 24], 10),
    Line(ORANGE, 2, "M22 29 78 29 M14 47 86 47 M10 65 90 65 M10 83 90 83"),
    Cut(SOOT, "M38 92 38 78 Q50 62 62 78 L62 92 Z"),
    Oval(SNOW, [66, 33, 5, 7]),
    Oval(SNOW, [73, 33, 5, 7]),
    Oval(ORANGE, [70, 43, 12, 8]),
    Over(&[Line(SOOT, 3, "M70 34 70 52 M77 34 77 52")]),
    Eye(63, 42, 2),
    Line(SNOW, 1, "M54 46 50 48 M45 49 41 48 M36 45 33 42 M30 37 30 33"),
    Slab(GREEN, [0, 89, 100, 11], 2),
];

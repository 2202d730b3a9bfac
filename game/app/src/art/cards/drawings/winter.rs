//! The winter's cards.

use super::Drawing;
use super::Layer::*;
use super::inks::*;

pub const BEAR: Drawing = &[
    Cut(SILVER, "M56 60 130 60 126 94 60 94 Z"),
    Cut(CREAM, "M30 30 Q56 -2 104 0 Q160 0 160 50 L158 94 120 94 118 74 Q96 80 74 74 L70 94 30 94 Q36 66 30 30 Z"),
    Over(&[Shade("M30 62 Q96 84 160 56 L160 100 30 100 Z")]),
    Line(SLATE, 1, "M120 72 Q112 50 128 40 M38 84 38 90 M46 84 46 90 M128 84 128 90 M136 84 136 90"),
    Cut(RED, "M52 8 68 6 Q80 40 62 66 L70 80 54 84 44 60 Z"),
    Over(&[Line(SNOW, 3, "M56 24 80 20 M56 42 80 44 M46 72 70 66")]),
    Cut(CREAM, "O18 14 10 O50 11 10"),
    Paint(PINK, "O18 14 5 O50 11 5"),
    Oval(CREAM, [32, 37, 30, 27]),
    Oval(SNOW, [18, 47, 18, 13]),
    Oval(SOOT, [11, 42, 6, 4]),
    Line(SOOT, 1, "M12 46 Q14 56 26 51"),
    Eye(18, 29, 3),
    Eye(38, 30, 3),
    Cheek(46, 42),
    Bumps(ICE, [0, 160, 91], 27),
];

pub const SLEIGH: Drawing = &[
    Slab(TEAL, [30, 14, 34, 40], 2),
    Line(CREAM, 4, "M47 15 47 54 M31 30 63 30"),
    Slab(GOLD, [62, 0, 36, 54], 2),
    Line(BERRY, 4, "M80 1 80 54 M63 18 97 18"),
    Oval(GREEN, [116, 28, 22, 26]),
    Slab(NAVY, [20, 74, 126, 18], 0),
    Line(GOLD, 4, "M40 78 34 90 M84 78 84 90 M124 78 130 90"),
    Cut(RED, "M0 28 Q0 14 14 16 Q28 20 32 40 Q36 50 70 50 Q112 50 120 24 Q126 0 146 0 Q160 0 160 14 Q154 40 152 60 Q148 80 124 80 L40 80 Q6 80 6 44 Z"),
    Line(GOLD, 2, "M12 28 Q16 72 44 72 L122 72 Q142 72 144 54 L148 20 Q146 8 136 16 Q132 26 140 28"),
    Star(CREAM, 120, 54, 10),
    Cut(GOLD, "M0 68 8 68 Q10 86 28 86 L160 86 160 94 24 94 Q0 92 0 68 Z"),
    Bumps(SNOW, [0, 160, 94], 20),
];

pub const SNOWMAN: Drawing = &[
    Oval(SNOW, [50, 118, 50, 42]),
    Over(&[Paint(ICE, "M78 76 Q100 130 30 160 L100 160 100 76 Z")]),
    Oval(SNOW, [50, 56, 40, 32]),
    Over(&[Paint(ICE, "M74 26 Q90 66 50 90 L100 90 100 26 Z")]),
    Slab(NAVY, [20, 0, 60, 30], 4),
    Paint(RED, "M20 17 80 17 80 26 20 26 Z"),
    Slab(NAVY, [4, 25, 92, 10], 5),
    Cut(RED, "M62 88 80 84 88 120 68 124 Z"),
    Line(GOLD, 3, "M67 106 83 102 M68 115 85 111"),
    Cut(RED, "M10 74 Q50 90 90 74 L92 88 Q50 104 8 88 Z"),
    Both(&[Eye(35, 49, 4), Cheek(24, 61)]),
    Cut(ORANGE, "M47 54 74 61 47 64 Z"),
    Paint(SOOT, "O37 69 1.8 O44 73 1.8 O52 74 1.8 O60 72 1.8 O46 108 4 O45 122 4 O46 136 4"),
    Bumps(ICE, [0, 100, 150], 25),
];

pub const FIR: Drawing = &[
    Slab(BROWN, [30, 130, 40, 26], 0),
    Cut(PINE, "M20 80 80 80 Q88 112 100 126 L100 140 Q50 152 0 140 L0 126 Q12 112 20 80 Z"),
    Cut(GREEN, "M24 46 76 46 Q84 80 100 98 Q50 116 0 98 Q16 80 24 46 Z"),
    Over(&[Line(SNOW, 7, "M0 98 Q50 116 100 98")]),
    Cut(GREEN, "M34 12 66 12 Q76 44 94 60 Q50 76 6 60 Q24 44 34 12 Z"),
    Over(&[Line(SNOW, 7, "M6 60 Q50 76 94 60")]),
    Cut(SNOW, "M34 2 Q50 -2 66 2 Q72 20 82 30 Q72 38 64 32 Q50 42 36 32 Q28 38 18 30 Q28 20 34 2 Z"),
    Star(GOLD, 50, 17, 14),
    Cut(RED, "O34 50 5 O68 84 5 O24 124 5 O58 130 5"),
    Cut(GOLD, "O62 52 5 O30 86 5 O80 122 5 O48 92 4"),
    Bumps(SNOW, [0, 100, 150], 25),
];

pub const PENGUIN: Drawing = &[
    Both(&[Cut(NAVY, "M16 56 Q-2 84 0 126 Q16 120 24 100 Z")]),
    Cut(NAVY, "M10 50 Q8 4 50 4 Q92 4 90 50 Q104 150 66 152 L34 152 Q-4 150 10 50 Z"),
    Cut(SNOW, "M20 52 Q20 32 36 34 Q46 36 50 44 Q54 36 64 34 Q80 32 80 52 Q92 146 50 146 Q8 146 20 52 Z"),
    Cut(TEAL, "M10 28 Q14 0 50 0 Q86 0 90 28 Z"),
    Slab(CREAM, [7, 21, 86, 10], 5),
    Both(&[Eye(36, 50, 5), Cheek(28, 62)]),
    Cut(ORANGE, "M40 58 Q50 52 60 58 L50 70 Z"),
    Cut(RED, "M34 76 50 82 66 76 66 94 50 87 34 94 Z"),
    Bumps(ICE, [0, 100, 150], 25),
    Both(&[Oval(ORANGE, [33, 146, 14, 6])]),
];

pub const COTTAGE: Drawing = &[
    Slab(ORANGE, [8, 40, 84, 56], 0),
    Line(BROWN, 1, "M8 58 92 58 M8 68 92 68 M8 78 92 78 M8 88 92 88"),
    Slab(RED, [70, 0, 16, 24], 1),
    Cut(BERRY, "M0 50 16 8 84 8 100 50 Z"),
    Line(PINK, 1, "M6 38 Q13 46 20 38 Q27 46 35 38 Q42 46 50 38 Q58 46 65 38 Q73 46 80 38 Q87 46 94 38"),
    Cut(SNOW, "M6 28 12 6 Q14 0 26 0 L60 2 Q88 2 89 8 L95 28 Q86 36 78 28 Q70 24 64 30 Q54 38 46 28 Q38 24 32 30 Q20 38 16 28 Q10 34 6 28 Z"),
    Both(&[Window([15, 58, 17, 21])]),
    Cut(PINE, "M40 96 40 66 Q50 52 60 66 L60 96 Z"),
    Pin(56, 78),
    Bumps(SNOW, [0, 100, 92], 20),
];

pub const MITTEN: Drawing = &[
    Cut(PINK, "M34 82 Q4 70 0 40 Q0 24 12 26 Q18 28 22 36 Q18 0 60 0 Q100 0 100 40 Q100 64 94 82 Z"),
    Over(&[
        Line(BERRY, 3, "M20 20 30 13 40 20 50 13 60 20 70 13 80 20 90 13 100 20 M14 70 30 63 40 70 50 63 60 70 70 63 80 70 90 63 100 70"),
        Shade("M88 0 Q96 50 80 84 L104 84 104 0 Z"),
    ]),
    Line(BERRY, 1, "M22 36 Q24 46 28 52"),
    Line(SNOW, 3, "M60 26 60 58 M46 34 74 50 M46 50 74 34"),
    Paint(SNOW, "O60 26 3 O60 58 3 O46 34 3 O74 50 3 O46 50 3 O74 34 3"),
    Slab(CREAM, [16, 76, 84, 24], 5),
    Line(TAN, 2, "M28 81 28 96 M40 81 40 96 M52 81 52 96 M64 81 64 96 M76 81 76 96 M88 81 88 96"),
];

//! The castle's cards.

use super::Drawing;
use super::Layer::*;
use super::inks::*;

pub const DRAGON: Drawing = &[
    Cut(ORANGE, "M66 50 Q64 12 88 0 L146 2 Q132 12 138 26 Q122 28 124 50 Z"),
    Line(BERRY, 2, "M88 2 136 26 M88 2 118 42 M88 2 92 40"),
    Cut(GREEN, "M120 60 Q140 62 142 42 L132 40 150 16 160 42 156 44 Q162 94 120 94 Z"),
    Cut(GOLD, "M38 14 44 0 54 12 68 4 66 26 76 32 66 44 Z"),
    Cut(GREEN, "M22 50 60 30 Q76 42 96 38 Q138 38 138 94 L26 94 Q16 72 22 50 Z"),
    Over(&[Paint(CREAM, "M14 50 38 54 Q36 82 70 94 L14 94 Z"), Line(TAN, 1, "M18 66 40 66 M20 76 46 76"), Paint(LIME, "O76 54 4 O90 50 3 O104 52 4 O84 63 3")]),
    Cut(PINE, "M96 94 Q92 64 114 64 Q132 66 130 94 Z M54 94 56 72 72 72 74 94 Z"),
    Cut(GREEN, "M0 34 Q0 18 20 20 Q28 4 46 8 Q66 14 62 38 Q58 56 28 54 Q0 54 0 34 Z"),
    Line(SOOT, 2, "M3 42 Q24 48 42 40"),
    Paint(SNOW, "M12 45 19 46 15 52 Z M26 46 33 44 31 51 Z"),
    Paint(SOOT, "O9 29 2"),
    Eye(38, 25, 7),
    Cheek(50, 37),
    Bumps(GOLD, [0, 160, 92], 12),
];

pub const CROWN: Drawing = &[
    Cut(BERRY, "M14 60 Q14 10 80 12 Q146 10 146 60 Z"),
    Cut(GOLD, "M12 84 4 16 30 48 45 12 63 46 80 8 97 46 115 12 130 48 156 16 148 84 Z"),
    Over(&[Paint(ORANGE, "M0 72 160 72 160 90 0 90 Z")]),
    Both(&[Cut(CREAM, "O9 14 9 O45 10 9"), Oval(TEAL, [44, 58, 7, 9]), Shine("M16 46 19 64")]),
    Cut(CREAM, "O80 9 9"),
    Cut(RED, "M80 40 92 56 80 72 68 56 Z"),
    Slab(SNOW, [4, 77, 152, 23], 7),
    Both(&[Paint(SOOT, "M22 81 25 90 19 90 Z M45 81 48 90 42 90 Z M68 81 71 90 65 90 Z")]),
];

pub const TOWER: Drawing = &[
    Cut(LILAC, "M14 40 86 40 92 156 8 156 Z"),
    Over(&[Bricks, Shade("M70 40 100 40 100 160 74 160 Z")]),
    Cut(LILAC, "M0 0 22 0 22 13 38 13 38 0 62 0 62 13 78 13 78 0 100 0 100 36 86 50 14 50 0 36 Z"),
    Over(&[Bricks, Paint(VIOLET, "M0 36 100 36 100 52 0 52 Z")]),
    Cut(RED, "M34 28 66 28 66 76 50 66 34 76 Z"),
    Star(GOLD, 50, 48, 11),
    Window([40, 82, 20, 26]),
    Cut(BROWN, "M34 156 34 130 Q50 108 66 130 L66 156 Z"),
    Line(SOOT, 1, "M45 122 45 156 M55 122 55 156"),
    Cut(GREEN, "O12 140 11 O17 124 8 O14 110 6 O20 99 5 O88 142 11"),
    Bumps(PINE, [0, 100, 151], 14),
];

pub const KNIGHT: Drawing = &[
    Cut(RED, "M36 22 Q34 0 62 0 Q100 0 100 44 Q96 62 84 66 L70 24 Z"),
    Line(GOLD, 1, "M50 12 Q82 2 92 42"),
    Slab(SLATE, [10, 76, 80, 80], 8),
    Both(&[Oval(SILVER, [18, 92, 18, 16]), Slab(SILVER, [2, 100, 18, 46], 7), Pin(14, 90)]),
    Cut(SILVER, "M12 50 Q10 12 48 12 Q86 12 84 50 L82 74 Q48 90 14 74 Z"),
    Over(&[Shade("M66 10 Q78 50 64 90 L90 90 90 10 Z")]),
    Slab(SOOT, [18, 38, 60, 16], 7),
    Eye(37, 46, 5),
    Eye(59, 46, 5),
    Line(SLATE, 2, "M32 62 32 72 M43 63 43 75 M54 63 54 75 M65 62 65 72"),
    Shine("M22 30 Q26 21 38 19"),
    Cut(GOLD, "M22 90 78 90 Q82 134 50 152 Q18 134 22 90 Z"),
    Paint(BLUE, "M27 95 73 95 Q76 130 50 146 Q24 130 27 95 Z"),
    Star(CREAM, 50, 116, 15),
    Slab(NAVY, [0, 148, 100, 12], 2),
];

pub const GATEHOUSE: Drawing = &[
    Cut(CREAM, "M24 14 36 14 36 21 44 21 44 14 56 14 56 21 64 21 64 14 76 14 76 98 24 98 Z"),
    Over(&[Bricks]),
    Both(&[
        Slab(CORAL, [2, 26, 27, 72], 0),
        Over(&[Bricks]),
        Cut(TEAL, "M0 30 Q6 18 10 0 L21 0 Q25 18 31 30 Z"),
        Window([10, 40, 11, 16]),
    ]),
    Cut(SOOT, "M35 98 35 62 Q50 38 65 62 L65 98 Z"),
    Over(&[Line(SILVER, 2, "M42 46 42 82 M50 46 50 82 M58 46 58 82 M34 62 66 62 M34 74 66 74")]),
    Star(RED, 50, 35, 9),
    Bumps(GREEN, [0, 100, 93], 12),
];

pub const KING: Drawing = &[
    Cut(BERRY, "M0 100 Q-2 54 22 50 L78 50 Q102 54 100 100 Z"),
    Both(&[Cut(SNOW, "O14 42 11 O16 56 12"), Cut(CREAM, "M2 70 Q6 56 22 56 L44 100 26 100 Z"), Paint(SOOT, "O14 70 2 O24 78 2 O29 90 2")]),
    Oval(PEACH, [50, 44, 31, 24]),
    Cut(SNOW, "M19 48 Q34 60 50 54 Q66 60 81 48 Q82 82 50 92 Q18 82 19 48 Z"),
    Line(SLATE, 1, "M32 62 Q44 68 50 58 Q56 68 68 62"),
    Line(BERRY, 2, "M45 69 Q50 73 55 69"),
    Oval(CORAL, [50, 51, 6, 5]),
    Both(&[Eye(38, 42, 4), Cheek(29, 49)]),
    Cut(GOLD, "M14 32 8 0 28 12 38 0 50 10 62 0 72 12 92 0 86 32 Z"),
    Paint(RED, "O50 22 4.5"),
    Paint(TEAL, "O29 23 3.5 O71 23 3.5"),
];

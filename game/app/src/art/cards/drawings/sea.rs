//! The sea's cards.

use super::Drawing;
use super::Layer::*;
use super::inks::*;

pub const WHALE: Drawing = &[
    Cut(BLUE, "M0 56 Q0 0 56 0 Q100 0 112 40 Q120 54 127 34 Q110 26 112 4 Q130 4 136 18 Q142 4 160 4 Q162 28 148 36 Q156 92 100 96 L24 96 Q0 90 0 56 Z"),
    Over(&[
        Paint(ICE, "M0 60 Q40 74 66 62 Q100 92 150 66 L150 100 0 100 Z"),
        Line(SKY, 1, "M8 72 Q36 82 62 74 M16 82 Q44 90 74 82"),
        Paint(SKY, "O72 16 3 O84 22 4 O76 29 2.5 O92 33 2.5"),
    ]),
    Line(NAVY, 2, "M2 60 Q40 74 62 60 M59 56 Q64 58 65 63"),
    Cut(NAVY, "M78 60 Q98 56 104 80 Q82 82 78 60 Z"),
    Shine("M14 34 Q20 14 42 10"),
    Eye(48, 44, 7),
    Cheek(58, 52),
    Waves(TEAL, 86),
];

pub const FISH: Drawing = &[
    Cut(RED, "M112 50 Q128 8 160 6 Q146 48 160 92 Q128 90 112 50 Z"),
    Line(GOLD, 1, "M124 44 150 18 M126 50 148 50 M124 56 150 80"),
    Cut(RED, "M44 14 Q64 -4 108 2 Q122 14 124 40 Z M60 86 122 60 124 92 Z"),
    Cut(ORANGE, "M0 52 Q8 6 62 6 Q108 8 130 50 Q108 94 62 94 Q8 94 0 52 Z"),
    Over(&[
        Paint(CREAM, "M46 0 Q64 50 46 100 L62 100 Q80 50 62 0 Z M92 0 Q104 50 92 100 L104 100 Q116 50 104 0 Z"),
        Shade("M0 60 Q60 100 130 54 L130 100 0 100 Z"),
    ]),
    Cut(RED, "M62 54 Q80 42 88 52 Q86 70 62 62 Z"),
    Eye(28, 40, 9),
    Cheek(34, 58),
    Line(BERRY, 2, "M3 58 Q12 66 22 62"),
    Waves(TEAL, 86),
];

pub const SUBMARINE: Drawing = &[
    Cut(RED, "M128 50 146 18 160 18 160 86 146 86 Z"),
    Line(CREAM, 2, "M152 26 152 78"),
    Cut(GOLD, "M40 28 46 0 104 0 114 28 Z"),
    Over(&[Paint(RED, "M40 0 114 0 114 7 40 7 Z")]),
    Paint(NAVY, "O62 14 3 O76 14 3 O90 14 3"),
    Cut(GOLD, "M0 56 Q0 20 50 20 L96 20 Q136 22 146 56 Q136 92 96 92 L50 92 Q0 92 0 56 Z"),
    Over(&[Paint(ORANGE, "M0 74 150 74 150 100 0 100 Z"), Paint(RED, "M0 20 18 20 Q10 56 18 92 L0 92 Z")]),
    Cut(SILVER, "O42 50 14 O76 50 14 O110 50 14"),
    Paint(NAVY, "O42 50 10 O76 50 10 O110 50 10"),
    Shine("M36 49 Q37 44 42 43 M70 49 Q71 44 76 43 M104 49 Q105 44 110 43"),
    Waves(TEAL, 86),
];

pub const LIGHTHOUSE: Drawing = &[
    Cut(CREAM, "M0 14 30 24 70 24 100 14 100 54 70 46 30 46 0 54 Z"),
    Paint(GOLD, "M0 24 50 34 100 24 100 44 50 36 0 44 Z"),
    Cut(SNOW, "M20 56 80 56 92 146 8 146 Z"),
    Over(&[
        Paint(RED, "M0 72 100 62 100 82 0 92 Z M0 112 100 102 100 122 0 132 Z"),
        Shade("M66 56 100 56 100 150 72 150 Z"),
    ]),
    Slab(GOLD, [28, 20, 44, 32], 0),
    Paint(SNOW, "O50 35 9"),
    Line(SOOT, 2, "M29 22 29 50 M40 22 40 50 M60 22 60 50 M71 22 71 50"),
    Cut(RED, "M20 23 Q26 0 50 0 Q74 0 80 23 Z"),
    Slab(NAVY, [12, 49, 76, 10], 2),
    Window([43, 84, 14, 20]),
    Cut(NAVY, "M40 146 40 130 Q50 116 60 130 L60 146 Z"),
    Both(&[Cut(SLATE, "M0 156 0 128 10 122 22 130 30 156 Z")]),
    Waves(TEAL, 146),
];

pub const JELLYFISH: Drawing = &[
    Cut(BERRY, "M10 70 Q0 94 10 112 Q16 130 6 152 L94 152 Q84 130 90 112 Q100 94 90 70 Z"),
    Both(&[
        Line(LILAC, 7, "M19 76 Q9 96 19 114 Q26 132 16 150"),
        Line(CREAM, 5, "M35 76 Q26 96 35 114 Q42 132 33 150"),
    ]),
    Line(PINK, 8, "M50 76 Q44 96 50 114 Q56 132 50 150"),
    Cut(LILAC, "O10 72 10 O30 75 11 O50 76 11 O70 75 11 O90 72 10"),
    Cut(PINK, "M0 62 Q-2 0 50 0 Q102 0 100 62 Q100 74 50 74 Q0 74 0 62 Z"),
    Paint(CREAM, "O66 14 5 O80 26 4 O68 27 2.5"),
    Shine("M12 34 Q16 14 36 9"),
    Both(&[Eye(33, 46, 7), Cheek(20, 57)]),
    Line(BERRY, 2, "M43 57 Q50 65 57 57"),
    Waves(TEAL, 146),
];

pub const SHIP: Drawing = &[
    Cut(TAN, "M14 8 86 8 96 66 4 66 Z"),
    Line(BROWN, 3, "M27 4 27 66 M70 4 70 66"),
    Cut(CREAM, "M8 6 44 4 Q52 30 46 56 L4 58 Q14 32 8 6 Z"),
    Over(&[Paint(CORAL, "M0 20 56 18 56 27 0 29 Z M0 38 56 36 56 45 0 47 Z")]),
    Cut(SNOW, "M48 0 90 0 Q102 28 94 54 L48 56 Q58 28 48 0 Z"),
    Star(RED, 75, 28, 14),
    Cut(RED, "M0 56 24 58 26 65 74 65 78 58 100 56 Q98 84 84 96 L16 96 Q2 84 0 56 Z"),
    Over(&[Line(GOLD, 3, "M0 68 Q50 76 100 68")]),
    Paint(CREAM, "O28 80 3.5 O43 81 3.5 O58 81 3.5 O73 80 3.5"),
    Waves(TEAL, 87),
];

pub const OCTOPUS: Drawing = &[
    Both(&[
        Cut(BERRY, "M30 80 Q0 82 0 54 Q0 36 12 38 Q20 42 22 56 Z"),
        Cut(VIOLET, "M40 60 Q20 72 12 66 Q0 66 0 80 Q2 96 24 96 L50 96 50 60 Z"),
        Paint(PINK, "O7 78 2.5 O14 84 2.5 O23 84 2.5 O7 50 2 O8 58 2"),
    ]),
    Cut(VIOLET, "M12 36 Q12 0 50 0 Q88 0 88 36 Q86 60 68 70 Q68 86 62 96 L38 96 Q32 86 32 70 Q14 60 12 36 Z"),
    Line(NAVY, 1, "M50 76 50 96"),
    Paint(LILAC, "O62 12 4 O73 20 3 O63 22 2"),
    Shine("M21 26 Q24 12 38 8"),
    Both(&[Eye(35, 42, 8), Cheek(26, 54)]),
    Line(NAVY, 2, "M43 57 Q50 64 57 57"),
    Waves(TEAL, 88),
];

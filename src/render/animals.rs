//! The drawings of the ladder's animals. Each is painted in order on a disc of radius 50 round the
//! origin, with y going down.

use Shape::{Line, Oval, Patch};

use super::ink::Ink::{self, Ash, Azure, Black, Flame, Fur, Leaf, Moss, Sand, White, Yolk};
use crate::model::Rung;

/// A list of places has x and y by turns.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// The middle's x and y, and half its width and height.
    Oval(Ink, [i8; 4]),
    /// Its corners.
    Patch(Ink, &'static [i8]),
    /// Its width, and the places that it runs through.
    Line(Ink, u8, &'static [i8]),
}

#[derive(Clone, Copy)]
pub(super) struct Drawing {
    pub shapes: &'static [Shape],
    /// Whether each shape is also painted in mirror image, for an animal seen from the front.
    pub is_mirrored: bool,
}

/// In the order of [`Rung::ALL`].
pub(super) const DRAWINGS: [Drawing; Rung::ALL.len()] = [
    LOLO, SAHONA, SOKATRA, TSIDY, FODY, TRANDRAKA, TANALAHY, VINTSY, FANIHY, AIAY, MAKI, SIFAKA,
    VOAY, ANKOAY, FOSA,
];

const fn from_the_front(shapes: &'static [Shape]) -> Drawing {
    Drawing {
        shapes,
        is_mirrored: true,
    }
}

const fn from_the_side(shapes: &'static [Shape]) -> Drawing {
    Drawing {
        shapes,
        is_mirrored: false,
    }
}

const LOLO: Drawing = from_the_front(&[
    Patch(Yolk, &[2, -8, 35, -28, 41, -14, 30, 2, 2, 2]),
    Patch(Yolk, &[2, 2, 28, 4, 25, 16, 13, 25, 2, 14]),
    Line(Flame, 4, &[14, 23, 11, 33, 14, 42]),
    Oval(Fur, [25, -13, 5, 5]),
    Oval(Fur, [15, 11, 4, 4]),
    Oval(Fur, [0, 0, 5, 16]),
    Line(Fur, 3, &[1, -14, 9, -28]),
]);

const SAHONA: Drawing = from_the_front(&[
    Oval(Flame, [0, 7, 37, 26]),
    Oval(Flame, [18, -18, 13, 13]),
    Oval(Flame, [21, 32, 11, 6]),
    Oval(Yolk, [18, -19, 9, 9]),
    Oval(Black, [18, -19, 6, 4]),
    Oval(Sand, [0, 22, 21, 10]),
    Line(Black, 3, &[0, 8, 14, 7, 27, 0]),
]);

const SOKATRA: Drawing = from_the_side(&[
    Line(Fur, 11, &[-22, 12, -24, 26]),
    Line(Fur, 11, &[10, 12, 12, 26]),
    Line(Fur, 11, &[18, 8, 32, -2]),
    Oval(Fur, [36, -4, 10, 8]),
    Oval(Black, [38, -6, 2, 2]),
    Patch(
        Black,
        &[-40, 14, -37, -6, -26, -22, -8, -29, 9, -23, 21, -8, 24, 14],
    ),
    Line(Yolk, 3, &[-8, -24, -8, -1]),
    Line(Yolk, 3, &[-19, -19, 2, -7]),
    Line(Yolk, 3, &[3, -19, -18, -7]),
    Line(Yolk, 3, &[-33, 9, -26, -2, -24, 9]),
    Line(Yolk, 3, &[17, 9, 11, -2, 8, 9]),
    Line(Yolk, 3, &[-13, 9, -3, 9]),
]);

const TSIDY: Drawing = from_the_front(&[
    Oval(Fur, [24, -22, 13, 15]),
    Oval(Sand, [24, -23, 7, 9]),
    Oval(Fur, [0, 7, 33, 29]),
    Oval(White, [0, 5, 3, 14]),
    Oval(Yolk, [15, 2, 11, 11]),
    Oval(Black, [15, 2, 9, 9]),
    Oval(White, [13, -1, 3, 3]),
    Oval(Sand, [0, 24, 12, 8]),
    Oval(Black, [0, 21, 4, 3]),
]);

const FODY: Drawing = from_the_side(&[
    Patch(Fur, &[-16, 8, -43, 16, -38, 26, -10, 20]),
    Line(Black, 3, &[-2, 24, -2, 38, 5, 38]),
    Oval(Flame, [-2, 8, 25, 20]),
    Oval(Flame, [15, -15, 17, 16]),
    Patch(Fur, &[6, 2, -12, -3, -30, 16, -4, 17]),
    Patch(Black, &[29, -22, 44, -14, 29, -8]),
    Line(Black, 7, &[19, -18, 29, -16]),
    Oval(White, [19, -18, 2, 2]),
]);

const TRANDRAKA: Drawing = from_the_side(&[
    Line(Black, 6, &[-22, 16, -23, 29]),
    Line(Black, 6, &[6, 16, 8, 29]),
    Patch(
        Fur,
        &[
            -34, 20, -45, 8, -36, 4, -43, -9, -31, -9, -34, -24, -21, -18, -19, -33, -9, -21, -2,
            -34, 4, -20, 15, -28, 15, -13, 23, -14, 16, 21,
        ],
    ),
    Line(Yolk, 3, &[-29, 10, -22, -3, -9, -10]),
    Line(Yolk, 3, &[-17, 13, -11, 3, -2, -1]),
    Patch(Sand, &[6, -4, 16, -9, 43, 12, 12, 22, 4, 12]),
    Oval(Black, [43, 12, 4, 4]),
    Oval(Black, [21, 4, 3, 3]),
    Oval(Fur, [9, -4, 5, 6]),
]);

const TANALAHY: Drawing = from_the_side(&[
    Line(Fur, 5, &[-8, 20, 42, 14]),
    Line(
        Leaf,
        7,
        &[
            -23, -8, -33, 3, -36, 18, -29, 30, -18, 32, -13, 25, -18, 18, -24, 22,
        ],
    ),
    Line(Leaf, 6, &[-8, 2, -2, 10, -4, 18]),
    Line(Leaf, 6, &[10, 0, 15, 8, 20, 15]),
    Oval(Leaf, [-4, -11, 24, 18]),
    Patch(Leaf, &[12, -34, 24, -25, 43, -10, 39, -1, 14, 1]),
    Line(Yolk, 4, &[-15, -21, -17, -3]),
    Line(Flame, 4, &[-6, -24, -7, 0]),
    Line(Yolk, 4, &[3, -22, 3, -2]),
    Oval(Yolk, [26, -14, 7, 7]),
    Oval(Black, [27, -14, 3, 3]),
]);

const VINTSY: Drawing = from_the_side(&[
    Line(Fur, 4, &[-26, 38, 18, 38]),
    Patch(Azure, &[-22, 16, -34, 32, -14, 28]),
    Oval(Flame, [-6, 12, 20, 24]),
    Oval(Azure, [-4, -20, 19, 17]),
    Oval(Flame, [0, -10, 13, 7]),
    Oval(White, [6, -4, 8, 5]),
    Patch(Azure, &[-20, -12, -7, 2, -12, 22, -28, 26, -28, 4]),
    Patch(Black, &[11, -23, 46, -13, 12, -12]),
    Oval(White, [3, -20, 4, 4]),
    Oval(Black, [4, -20, 3, 3]),
]);

const FANIHY: Drawing = from_the_front(&[
    Patch(
        Black,
        &[4, -4, 24, -24, 46, -6, 42, 16, 33, 7, 26, 21, 17, 12, 6, 25],
    ),
    Oval(Fur, [0, 14, 10, 18]),
    Patch(Fur, &[3, -18, 13, -34, 13, -12]),
    Oval(Sand, [0, -9, 13, 13]),
    Oval(Black, [6, -11, 3, 3]),
    Oval(Black, [0, -2, 3, 3]),
]);

const AIAY: Drawing = from_the_front(&[
    Oval(Black, [26, -20, 16, 14]),
    Oval(Ash, [28, -21, 8, 7]),
    Oval(Black, [0, 7, 31, 31]),
    Oval(Ash, [0, 9, 23, 22]),
    Oval(Black, [12, 3, 10, 10]),
    Oval(Yolk, [12, 3, 8, 8]),
    Oval(Black, [12, 3, 3, 3]),
    Oval(Sand, [0, 18, 6, 5]),
    Line(White, 3, &[2, 25, 2, 31]),
]);

const MAKI: Drawing = from_the_front(&[
    Patch(White, &[12, -20, 33, -34, 32, -4]),
    Patch(Black, &[22, -19, 29, -25, 28, -13]),
    Oval(Ash, [0, 0, 32, 29]),
    Patch(White, &[0, -11, 14, -16, 27, -7, 28, 8, 11, 32, 0, 34]),
    Oval(Black, [14, 1, 10, 9]),
    Oval(Yolk, [14, 0, 6, 6]),
    Oval(Black, [14, 0, 3, 3]),
    Oval(Black, [0, 23, 9, 12]),
]);

const SIFAKA: Drawing = from_the_side(&[
    Line(White, 4, &[-4, 16, -26, 12, -43, 2]),
    Line(White, 16, &[0, -4, -2, 15]),
    Line(White, 7, &[0, -3, 20, -9, 32, -23]),
    Line(White, 7, &[0, -3, -20, -8, -32, -21]),
    Line(White, 10, &[-2, 15, 16, 19, 22, 33]),
    Line(White, 10, &[-2, 15, -13, 29, -24, 32]),
    Oval(Black, [33, -25, 4, 4]),
    Oval(Black, [-33, -23, 4, 4]),
    Oval(Black, [24, 36, 5, 4]),
    Oval(Black, [-27, 32, 5, 4]),
    Oval(White, [0, -24, 16, 15]),
    Oval(Fur, [0, -35, 10, 5]),
    Oval(Black, [0, -22, 10, 9]),
    Oval(Yolk, [-4, -24, 3, 3]),
    Oval(Yolk, [4, -24, 3, 3]),
]);

const VOAY: Drawing = from_the_side(&[
    Patch(
        White,
        &[
            -4, -2, 2, 8, 7, -4, 13, 5, 18, -6, 24, 2, 29, -8, 35, 0, 39, -10,
        ],
    ),
    Patch(
        White,
        &[4, 18, 11, 10, 14, 20, 21, 13, 24, 22, 31, 15, 33, 24],
    ),
    Patch(
        Moss,
        &[
            -45, -6, -30, -18, -8, -15, 37, -21, 44, -11, -14, 4, -12, 11, 36, 22, 31, 30, -24, 32,
            -42, 18,
        ],
    ),
    Oval(Moss, [-19, -19, 12, 11]),
    Oval(Moss, [35, -21, 6, 5]),
    Oval(Yolk, [-18, -19, 7, 6]),
    Oval(Black, [-18, -19, 2, 6]),
    Line(Leaf, 3, &[-36, 8, -30, 22, -8, 24]),
]);

const ANKOAY: Drawing = from_the_side(&[
    Patch(Fur, &[-36, 30, -29, 0, 12, 4, 24, 40, 8, 47, -16, 45]),
    Oval(White, [-7, -11, 25, 25]),
    Patch(
        White,
        &[-30, -4, -27, 20, -17, 13, -9, 24, -1, 13, 10, 20, 16, -4],
    ),
    Patch(Yolk, &[13, -22, 31, -19, 42, -7, 40, 8, 32, -1, 12, 2]),
    Line(Black, 2, &[13, -5, 32, -4]),
    Oval(Black, [2, -16, 5, 5]),
    Line(Fur, 4, &[-8, -25, 11, -19]),
]);

const FOSA: Drawing = from_the_front(&[
    Oval(Fur, [25, -23, 12, 12]),
    Oval(Black, [26, -24, 6, 6]),
    Oval(Fur, [0, -2, 31, 28]),
    Oval(Fur, [0, 19, 20, 21]),
    Oval(Sand, [0, 23, 15, 12]),
    Patch(Yolk, &[6, -2, 12, -10, 25, -12, 19, 0]),
    Oval(Black, [15, -5, 2, 5]),
    Oval(Black, [0, 15, 8, 5]),
    Line(Black, 2, &[0, 18, 0, 26, 11, 27]),
    Patch(White, &[5, 28, 11, 28, 8, 38]),
    Line(White, 2, &[14, 20, 37, 15]),
    Line(White, 2, &[14, 24, 34, 27]),
]);

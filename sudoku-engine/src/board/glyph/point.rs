use std::ops::{Add, Mul, Sub};

use serde::{Serialize, Serializer};

use crate::board::Cell;
use crate::names::schema_as;

/// A place on a picture, in cells from the grid's top left corner. Its JSON form is `[x, y]`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    /// How far right.
    pub x: f32,
    /// How far down.
    pub y: f32,
}

/// How far right and how far down, in cells from the grid's top left corner.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PointForm(f32, f32);

schema_as!(Point, PointForm);

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [x, y] = [self.x, self.y].map(|length| (length * 1000.0).round() / 1000.0);
        PointForm(x, y).serialize(serializer)
    }
}

pub(crate) fn centre(cell: Cell) -> Point {
    point(f32::from(cell.column()) + 0.5, f32::from(cell.row()) + 0.5)
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, with a length of 1.
    pub(crate) fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

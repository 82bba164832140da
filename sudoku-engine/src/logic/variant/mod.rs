//! The steps that a person uses for rules other than rows, columns and boxes.

mod arithmetic;
pub(super) mod cages;
pub(super) mod consecutive;
pub(super) mod house_sums;
pub(super) mod implied;
pub(super) mod magic;
mod totals;

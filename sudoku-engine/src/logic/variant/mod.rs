//! The steps that a person uses for rules other than rows, columns and boxes.

pub(super) mod implied;

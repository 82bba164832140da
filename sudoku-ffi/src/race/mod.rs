//! Races: the server's table and the player's client.

pub mod command;

pub mod view;

pub mod outcome;

pub mod options;

pub mod table;

pub mod client;

//! Tables and race clients.

mod client;
mod draws;
mod json;
mod limits;
mod lobby;
mod options;
mod presence;
mod racing;
mod rematch;
mod retries;
mod scene;
mod secrecy;
mod simulation;
mod storage;

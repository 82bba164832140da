//! Messages and catalogues.

mod complete;
mod loading;
mod translating;

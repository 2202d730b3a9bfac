//! Other people's maps, played to their end.

#![allow(clippy::unwrap_used, reason = "a failed helper fails its test")]

mod course;
mod real_maps;

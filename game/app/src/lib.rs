//! The game as people meet it: art, sound and menus. The program in `main.rs` puts them in a page.

pub mod art;
pub mod map_view;
pub mod shell;
pub mod sound;
pub mod story;

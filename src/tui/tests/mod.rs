//! The screens, driven by scripts of events with no terminal and no threads.
//!
//! After a change, `INSTA_UPDATE=always cargo test` rewrites the snapshots; read their diff.

mod classroom;
mod contrast;
mod dailies;
mod endgames;
mod endings;
mod front_ends;
mod grid;
mod hilo;
mod hotcold;
mod keyboards;
mod large_figures;
mod level_select;
mod looks;
mod menus;
mod motion;
mod playing;
mod random;
mod review;
mod rig;
mod script;
mod statistics;
mod story;
mod stray_input;

//! The full screen: one event loop, feeding a state machine of screens.

mod app;
mod areas;
mod boards;
mod escape;
mod event;
mod event_loop;
mod keys;
mod motion;
mod notices;
mod repeat;
mod screens;
mod surface;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod worker;

pub use event_loop::run;
pub use terminal::has_size;

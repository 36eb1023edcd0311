//! The real binary, through pipes and on a pseudo-terminal.

#[path = "../support/home.rs"]
mod home;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;

mod classroom;
mod commands;
mod depth;
mod files;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod judge;
mod layers;
mod line_mode;
#[cfg(unix)]
mod machines;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod typed;

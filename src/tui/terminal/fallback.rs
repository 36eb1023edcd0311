//! What stands in for `unix` on systems without signals or job control.

use std::io::{self, Write};
use std::sync::mpsc::SyncSender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::queue;

use crate::tui::event::Event;

pub struct Watch;

impl Watch {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn start(&mut self, _events: &SyncSender<Event>) {}

    pub fn suspend(&self) {}

    pub fn wait_for_foreground(&self) -> bool {
        true
    }
}

pub(super) fn is_in_foreground() -> bool {
    true
}

pub(super) fn capture_mouse(output: &mut impl Write, on: bool) -> io::Result<()> {
    if on { queue!(output, EnableMouseCapture) } else { queue!(output, DisableMouseCapture) }
}

/// Crossterm reads no marks on Windows, where a paste always arrives as typing.
pub(super) fn mark_pastes(_output: &mut impl Write, _on: bool) -> io::Result<()> {
    Ok(())
}

/// A Windows console may not know the escape sequence for this, and would print it.
pub(super) fn mute_wheel(_output: &mut impl Write, _on: bool) -> io::Result<()> {
    Ok(())
}

//! Console events. Windows has no job control, so most of what `unix` does is nothing here.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{process, thread};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::queue;

use super::{GRACE, restore};
use crate::tui::event::Event;

pub struct Watch {
    console_events: Option<Receiver<()>>,
}

impl Watch {
    /// Starts catching console events, such as Ctrl-Break. They wait in line until `start`.
    pub fn new() -> io::Result<Self> {
        let (caught, console_events) = mpsc::channel();
        ctrlc::set_handler(move || _ = caught.send(())).map_err(io::Error::other)?;
        Ok(Self { console_events: Some(console_events) })
    }

    /// A console event asks the event loop to end, and ends it by force if that takes too long.
    pub fn start(&mut self, events: &SyncSender<Event>) {
        let Some(console_events) = self.console_events.take() else { return };
        let events = events.clone();
        thread::spawn(move || {
            if console_events.recv().is_ok() {
                let _ = events.try_send(Event::Exit);
                thread::sleep(GRACE);
                restore();
                process::exit(1);
            }
        });
    }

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

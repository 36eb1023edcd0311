//! The event loop: sleep until something happens, handle all that has happened, and draw once.
//!
//! Everything that can happen arrives as an `Event` on one channel. One thread sends the keys and
//! clicks, another the signals, and the workers send the results of slow jobs such as a tip. The
//! loop hands each to the `App`, which holds all the state. An idle game uses no processor time.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::app::{App, Farewell};
use super::event::{self, Event};
use super::motion::FRAME;
use super::terminal::{Terminal, Watch};
use super::worker::Workers;
use crate::session::{FirstScreen, Session};

/// The most events that the channel holds. It is also the most that are handled between two
/// frames, so that a flood of input cannot freeze the picture.
const MOST_EVENTS: usize = 256;

/// How long a frame is held back for a job that has just started. If a tip comes within this time,
/// the player never sees "Thinking" flash up. A key press ends the wait at once.
const PATIENCE: Duration = Duration::from_millis(8);

/// Why the loop stopped.
enum Ending {
    /// The player left, by the menus or with Ctrl-C.
    Asked,
    /// The signal with this number, such as SIGTERM, is ending the program.
    #[cfg(unix)]
    Signal(i32),
}

struct EventLoop {
    /// The state machine of screens.
    app: App,
    /// The terminal, which goes back to its usual modes when this is dropped.
    terminal: Terminal,
    /// What watches for signals, and suspends the program on Ctrl-Z.
    watch: Watch,
    /// The threads that do slow work, so that no key waits for it.
    workers: Workers,
    events: Receiver<Event>,
    /// The moment from which `app` is told the time.
    started: Instant,
}

/// Runs the full screen from the `opening` screen until the player leaves.
pub fn run(session: Session, opening: FirstScreen) -> Result<Farewell> {
    let (sender, events) = mpsc::sync_channel(MOST_EVENTS);
    let workers = Workers::new(sender.clone());
    let app = App::new(session, opening);
    let watch = Watch::new()?;
    let terminal = Terminal::enter().context("cannot set up the terminal; try --plain")?;
    let mut event_loop =
        EventLoop { app, terminal, watch, workers, events, started: Instant::now() };

    // The threads start after the first frame, so that the player sees it sooner.
    let ending = event_loop.draw().and_then(|()| {
        event_loop.watch.start(&sender);
        thread::spawn(move || event::read_terminal(&sender));
        event_loop.run()
    });
    let farewell = event_loop.close();
    match ending.context("lost the terminal")? {
        Ending::Asked => Ok(farewell),
        #[cfg(unix)]
        Ending::Signal(signal) => super::terminal::die(signal),
    }
}

impl EventLoop {
    fn run(&mut self) -> io::Result<Ending> {
        self.submit_jobs();
        loop {
            if let Some(event) = self.sleep()?
                && let Some(ending) = self.handle_all_from(event)?
            {
                return Ok(ending);
            }
            self.draw()?;
        }
    }

    /// Waits for the next event. It gives `None` if it is time to draw before one comes: for the
    /// next frame of a motion, or because the screen has gone out of date at midnight.
    fn sleep(&mut self) -> io::Result<Option<Event>> {
        let fell_asleep = Instant::now();
        let event = if self.app.is_moving() {
            self.events.recv_timeout(FRAME).ok()
        } else if let Some(time_left) = self.app.expires_in() {
            self.events.recv_timeout(time_left).inspect_err(|_| self.app.show_top()).ok()
        } else {
            Some(self.events.recv().map_err(io::Error::other)?)
        };
        self.app.note_wait(fell_asleep.elapsed());
        Ok(event)
    }

    /// Handles the `first` event and those that wait behind it, so that a burst of keys costs one
    /// frame. It stops early if one of them ends the program.
    fn handle_all_from(&mut self, first: Event) -> io::Result<Option<Ending>> {
        let mut event = first;
        for handled in 1.. {
            if let Some(ending) = self.handle(event)? {
                return Ok(Some(ending));
            }
            let patience = if self.submit_jobs() { PATIENCE } else { Duration::ZERO };
            if handled == MOST_EVENTS {
                break;
            }
            let Ok(next) = self.events.recv_timeout(patience) else { break };
            event = next;
        }
        Ok(None)
    }

    /// Handles one event, and gives an `Ending` if it ends the program.
    fn handle(&mut self, event: Event) -> io::Result<Option<Ending>> {
        self.keep_time();
        match event {
            Event::Input(input) => self.app.input(input),
            Event::Report(report) => self.app.report(*report),
            Event::Repaint => self.terminal.repaint()?,
            Event::Exit => return Ok(Some(Ending::Asked)),
            Event::Suspend => {
                self.watch.suspend();
                self.resume()?;
            }
            #[cfg(unix)]
            Event::Resume if self.watch.was_continued() => self.resume()?,
            // After Ctrl-Z, the arm for `Suspend` has already taken the terminal back.
            #[cfg(unix)]
            Event::Resume => {}
            #[cfg(unix)]
            Event::Fatal(signal) => return Ok(Some(Ending::Signal(signal))),
            Event::Broken(error) => return Err(error),
        }
        if let Some(text) = self.app.clipboard.take() {
            self.terminal.offer_to_clipboard(&text);
        }
        Ok(self.app.is_done().then_some(Ending::Asked))
    }

    /// Takes the terminal back from the shell, once the program is in the foreground again.
    fn resume(&mut self) -> io::Result<()> {
        self.app.note_resumed();
        if self.watch.wait_for_foreground() { self.terminal.take_over() } else { Ok(()) }
    }

    /// Hands the session's waiting jobs to the workers, and says whether there were any.
    fn submit_jobs(&mut self) -> bool {
        self.workers.feed(&mut self.app.session)
    }

    /// A frame shows the moment at which it is drawn, so a slow terminal simply gets fewer.
    fn draw(&mut self) -> io::Result<()> {
        self.keep_time();
        self.terminal.draw(self.app.wants_mouse(), |buffer| self.app.draw(buffer))?;
        // A new motion is timed from here, when its first frame has been sent.
        self.keep_time();
        Ok(())
    }

    fn keep_time(&mut self) {
        self.app.set_time(self.started.elapsed());
    }

    /// Gives the terminal back. However the loop ended, it then waits until every finished game
    /// and every change of settings has been written.
    fn close(mut self) -> Farewell {
        drop(self.terminal);
        while self.app.session.is_writing() {
            self.app.session.wind_down();
            self.workers.feed(&mut self.app.session);
            match self.events.recv() {
                Ok(Event::Report(report)) => self.app.session.apply_report(*report),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        self.app.farewell()
    }
}

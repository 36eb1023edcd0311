//! The loop: sleep until something happens, handle all that has, and draw once.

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

/// The most events that may wait, and the most handled between two frames.
const QUEUE: usize = 256;

/// How long a frame waits for the coach, so that a quick answer needs no "Thinking" first.
/// A key press ends the wait at once.
const PATIENCE: Duration = Duration::from_millis(8);

/// Why the loop stopped.
enum Ending {
    Asked,
    #[cfg(unix)]
    Signal(i32),
}

struct EventLoop {
    app: App,
    terminal: Terminal,
    watch: Watch,
    workers: Workers,
    events: Receiver<Event>,
    started: Instant,
}

pub fn run(session: Session, opening: FirstScreen) -> Result<Farewell> {
    let (sender, events) = mpsc::sync_channel(QUEUE);
    let workers = Workers::new(sender.clone());
    let app = App::new(session, opening);
    let watch = Watch::new()?;
    let terminal = Terminal::enter().context("cannot set up the terminal; try --plain")?;
    let mut event_loop =
        EventLoop { app, terminal, watch, workers, events, started: Instant::now() };

    // The first frame needs no thread, so it does not wait for any.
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
            let fell_asleep = Instant::now();
            let mut next = self.sleep()?;
            self.app.note_wait(fell_asleep.elapsed());
            let mut handled = 0;
            while let Some(event) = next.take() {
                if let Some(ending) = self.handle(event)? {
                    return Ok(ending);
                }
                let patience = if self.submit_jobs() { PATIENCE } else { Duration::ZERO };
                handled += 1;
                if handled < QUEUE {
                    next = self.events.recv_timeout(patience).ok();
                }
            }
            self.draw()?;
        }
    }

    /// The next event, unless the next frame of a motion is due first, or the screen goes out of
    /// date. A frame shows the time at which it is drawn, so a slow terminal gets fewer of them.
    fn sleep(&mut self) -> io::Result<Option<Event>> {
        if self.app.is_moving() {
            return Ok(self.events.recv_timeout(FRAME).ok());
        }
        let Some(time_left) = self.app.expires_in() else {
            return self.events.recv().map(Some).map_err(io::Error::other);
        };
        let event = self.events.recv_timeout(time_left).ok();
        if event.is_none() {
            self.app.show_top();
        }
        Ok(event)
    }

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

    fn resume(&mut self) -> io::Result<()> {
        self.app.note_resumed();
        if self.watch.wait_for_foreground() { self.terminal.take_over() } else { Ok(()) }
    }

    /// Hands the waiting jobs to the workers, and says whether there were any.
    fn submit_jobs(&mut self) -> bool {
        self.workers.feed(&mut self.app.session)
    }

    fn draw(&mut self) -> io::Result<()> {
        self.keep_time();
        self.terminal.draw(self.app.wants_mouse(), |buffer| self.app.draw(buffer))?;
        self.keep_time();
        Ok(())
    }

    fn keep_time(&mut self) {
        self.app.set_time(self.started.elapsed());
    }

    /// However the loop ended, a game that was finished still reaches the history.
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

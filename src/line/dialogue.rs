//! The conversation: one scene after another, until the player leaves.

use std::fmt::Display;
use std::io;

use jiff::civil::Date;

use super::console::Console;
use super::notepad::Notepad;
use super::{report, warn};
use crate::games::hilo::HiLoRules;
use crate::play::classroom::Race;
use crate::play::{Game, Kind, Round, Setup};
use crate::session::{Daily, FirstScreen, Live, PlayedBy, Report, Session, Start, Worker};

pub enum Scene {
    Menu,
    Dailies(Date),
    /// The unfinished game of this set-up's slot, or else a new one.
    Resume(Setup),
    New(Setup),
    /// A game that has been dealt, and may need a question first.
    Dealt(Start),
    Daily(Daily),
    Options(Setup),
    Reverse(HiLoRules),
    Race(Race),
    NewRace(HiLoRules),
    Past,
    Settings,
    Exit,
}

/// What takes the conversation away from a prompt.
pub enum Interrupt {
    To(Scene),
    Broken(io::Error),
}

impl From<io::Error> for Interrupt {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

/// The result of a step of the conversation. A command such as `menu` can be typed at any
/// prompt, and reaches the main loop as an `Interrupt` through `?`.
pub type LineResult<T = ()> = Result<T, Interrupt>;

pub struct Dialogue {
    pub console: Console,
    pub session: Session,
    worker: Worker,
    /// The game that commands refer to: the one being played, or else the last one.
    pub live: Option<Live>,
    /// The last game that was finished or looked up.
    pub finished: Option<Round>,
    /// The kind of the last game that was started. The results at exit are about this kind.
    pub played: Option<Kind>,
    /// Whether a retry has interrupted the prompt at which it was asked for.
    pub is_retrying: bool,
    /// The pencil's work, and the position of an endgame that it is about.
    pub notepad: Option<(Game, Notepad)>,
    /// A line that was typed in Why, and that the next prompt takes as its answer.
    pub passed_on: Option<String>,
}

pub fn run(session: Session, opening: FirstScreen, console: Console) -> io::Result<()> {
    let worker = session.worker();
    let mut dialogue = Dialogue {
        console,
        session,
        worker,
        live: None,
        finished: None,
        played: None,
        is_retrying: false,
        notepad: None,
        passed_on: None,
    };
    let mut scene = match opening {
        FirstScreen::Menu => Scene::Menu,
        FirstScreen::Resume(setup) => Scene::Resume(setup),
        FirstScreen::Select(setup) => Scene::New(setup),
        FirstScreen::Dealt(start) => Scene::Dealt(start),
        FirstScreen::Reverse(range) => Scene::Reverse(range),
        FirstScreen::Race(race) => Scene::Race(race),
        FirstScreen::Daily(kind) => daily_scene(dialogue.session.today(), kind),
        FirstScreen::DailyOf(date, kind) => daily_scene(date, kind),
    };
    dialogue.work(|_| ());
    while !matches!(scene, Scene::Exit) {
        scene = match dialogue.act(scene) {
            Ok(next) | Err(Interrupt::To(next)) => next,
            Err(Interrupt::Broken(error)) => return Err(error),
        };
    }
    dialogue.close()
}

fn daily_scene(date: Date, kind: Option<Kind>) -> Scene {
    kind.map_or(Scene::Dailies(date), |kind| Scene::Daily(Daily { date, kind }))
}

impl Dialogue {
    /// Whether input comes from a pipe. Scripts rely on what is printed then, so the commands and
    /// remarks that are meant for a person are left out.
    pub fn is_piped(&self) -> bool {
        self.session.played_by() == PlayedBy::Pipe
    }

    pub fn say(&mut self, text: impl Display) -> LineResult {
        Ok(self.console.say(text)?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> LineResult {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Runs the session's jobs, and passes on its warnings.
    pub fn work(&mut self, mut on_report: impl FnMut(&Report)) {
        self.pass_on_warnings();
        let live = &mut self.live;
        self.session.work(&mut self.worker, |report| {
            live.iter_mut().for_each(|live| live.on_report(report));
            on_report(report);
        });
        self.pass_on_warnings();
    }

    pub fn read_history(&mut self) {
        self.session.ask_for_lifetime();
        self.work(|_| ());
    }

    fn pass_on_warnings(&mut self) {
        for warning in self.session.take_warnings() {
            // Flush first, so that the warning follows what has been printed. An error is ignored
            // here, since the next prompt will meet it too.
            let _ = self.console.flush();
            warn(&warning);
        }
    }

    fn act(&mut self, scene: Scene) -> LineResult<Scene> {
        match scene {
            Scene::Menu => self.menu(),
            Scene::Dailies(date) => self.dailies(date),
            Scene::Resume(setup) => self.resume(setup),
            Scene::New(setup) => self.deal(setup),
            Scene::Dealt(start) => self.games(start),
            Scene::Daily(daily) => self.daily(daily),
            Scene::Options(setup) => self.options(setup),
            Scene::Reverse(range) => self.reverse(range),
            Scene::Race(race) => self.race(race),
            Scene::NewRace(range) => Ok(Scene::Race(self.session.race(range, None))),
            Scene::Past => self.past_games(),
            Scene::Settings => self.settings(),
            Scene::Exit => Ok(Scene::Exit),
        }
    }

    fn close(mut self) -> io::Result<()> {
        self.work(|_| ());
        if let Some(kind) = self.played {
            let lines = report::overall_results(self.session.totals(), kind);
            lines.iter().try_for_each(|line| self.console.say(line))?;
        }
        self.console.flush()
    }
}

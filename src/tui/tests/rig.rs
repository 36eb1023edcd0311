//! A player at a screen, for tests.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::ZonedDateTime;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use tempfile::TempDir;

use super::script::Event;
use crate::coach::Coach;
use crate::games::{Move, Seed};
use crate::play::{Dealer, Game, Guess, Kind, Setup};
use crate::session::{FirstScreen, Lane, PlayedBy, Session, SessionOptions, Start, Worker};
use crate::store::{Config, Store, Switch};
use crate::tui::app::App;
use crate::tui::keys::{Input, Key};

/// No game that a test plays takes this many guesses.
const MOST_TIPS: usize = 200;

/// The time that a player takes over each key and click, so that none is a repeat. No motion
/// moves on in it.
const DELIBERATION: Duration = Duration::from_secs(1);

pub fn christmas() -> ZonedDateTime {
    "2026-12-25T09:30[UTC]".parse().unwrap()
}

pub fn still_config() -> Config {
    let mut config = Config::default();
    config.turn(Switch::Motion, false);
    config
}

/// A person's session, with whatever settings `store` has. Nothing moves until a test asks.
pub fn session(store: Store, clock: fn() -> ZonedDateTime, dealer: Dealer) -> Session {
    Session::new(SessionOptions {
        config: store.config(still_config()).0,
        config_troubles: Vec::new(),
        store,
        dealer,
        clock,
        played_by: PlayedBy::Person,
    })
}

pub struct Rig {
    pub app: App,
    worker: Worker,
    pub size: Size,
    now: Duration,
    _home: Option<TempDir>,
}

impl Rig {
    /// The menu, with a home of its own. Games come from seed 42 but count as real ones.
    pub fn new() -> Self {
        Self::opening(|_| FirstScreen::Menu)
    }

    pub fn opening(open: impl FnOnce(&mut Session) -> FirstScreen) -> Self {
        let home = TempDir::new().unwrap();
        let rig = Self::on(Store::within(home.path(), home.path(), true), christmas, open);
        Self { _home: Some(home), ..rig }
    }

    /// A game under way, as if the command line had given these `fields`.
    pub fn playing(kind: Kind, fields: &[(&str, &str)]) -> Self {
        Self::dealt(kind, fields, None)
    }

    pub fn with_secret(kind: Kind, fields: &[(&str, &str)], secret: &str) -> Self {
        Self::dealt(kind, fields, Some(secret))
    }

    fn dealt(kind: Kind, fields: &[(&str, &str)], secret: Option<&str>) -> Self {
        let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
        Self::opening(|session| FirstScreen::Dealt(session.start(setup, secret).unwrap()))
    }

    pub fn at(home: &Path, clock: fn() -> ZonedDateTime, opening: FirstScreen) -> Self {
        Self::on(Store::within(home, home, true), clock, |_| opening)
    }

    pub fn on(
        store: Store,
        clock: fn() -> ZonedDateTime,
        open: impl FnOnce(&mut Session) -> FirstScreen,
    ) -> Self {
        // Two runs deal the same games here, but must still tell them apart.
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let dealer = Dealer::rigged(Seed(42), RUNS.fetch_add(1, Ordering::Relaxed));
        Self::with_session(session(store, clock, dealer), open)
    }

    pub fn with_session(
        mut session: Session,
        open: impl FnOnce(&mut Session) -> FirstScreen,
    ) -> Self {
        let opening = open(&mut session);
        let worker = session.worker();
        Self {
            app: App::new(session, opening),
            worker,
            size: Size::new(80, 24),
            now: Duration::ZERO,
            _home: None,
        }
    }

    /// Picks the row of a numbered list that has this `name`.
    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        let at = self.find(&format!("  {name}"));
        let digit = self.frame()[(at.x - 1, at.y)].symbol().to_owned();
        self.types(&digit)
    }

    /// Types each guess, and Enter after it.
    pub fn guess(&mut self, guesses: &[&str]) -> &mut Self {
        guesses.iter().fold(self, |rig, guess| rig.types(guess).enter())
    }

    pub fn enter(&mut self) -> &mut Self {
        self.press(&[Event::Enter])
    }

    pub fn back(&mut self) -> &mut Self {
        self.press(&[Event::Esc])
    }

    /// Runs a script without letting the workers answer.
    pub fn rush(&mut self, script: &[Event]) -> &mut Self {
        self.run(script, |rig, key| rig.deliberately(Input::Key(key)))
    }

    fn run(&mut self, script: &[Event], press: fn(&mut Self, Key) -> &mut Self) -> &mut Self {
        for &event in script {
            event.keys().into_iter().fold(&mut *self, press);
            if matches!(event, Event::Tip) && self.text().contains("Press y for a") {
                press(self, Key::Char('y'));
            }
        }
        self
    }

    /// Gives an `input` that the player means, however like the last one it is.
    pub fn deliberately(&mut self, input: Input) -> &mut Self {
        self.app.note_wait(DELIBERATION);
        self.app.input(input);
        self
    }

    /// Gives an `input` just so many `milliseconds` after the last one.
    pub fn after(&mut self, milliseconds: u64, input: &Input) -> &mut Self {
        self.wait(milliseconds).app.input(input.clone());
        self.settle()
    }

    /// Runs every job that waits, and hands the screens its report.
    pub fn settle(&mut self) -> &mut Self {
        while let Some(job) = Lane::ALL.into_iter().find_map(|lane| self.app.session.next_job(lane))
        {
            self.app.report(self.worker.run(job));
        }
        self
    }

    /// Runs a script, and lets the workers answer after each key.
    pub fn press(&mut self, script: &[Event]) -> &mut Self {
        self.run(script, Self::key)
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().map(Key::Char).fold(self, Self::key)
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.settle().deliberately(Input::Key(key)).settle()
    }

    /// Follows the tips until the game is over.
    #[track_caller]
    pub fn win(&mut self) -> &mut Self {
        for _ in 0..MOST_TIPS {
            if !self.text().contains("Enter guess") {
                return self;
            }
            // An endgame gives its hints first, and then asks.
            self.press(&[Event::Tip]);
            while ["There is 1 winning", "winning guesses.", "A winning guess is in"]
                .iter()
                .any(|hint| self.text().contains(hint))
            {
                self.press(&[Event::Hint]);
            }
            if self.text().contains("y give it up") {
                self.press(&[Event::Yes]);
            }
            self.enter();
        }
        panic!("the tips never ended the game:\n{}", self.text());
    }

    /// Starts a game over the menu, and types in the guesses that the coach would make.
    pub fn play_well(&mut self, kind: Kind, fields: &[(&str, &str)]) -> &mut Self {
        self.type_game(kind, fields, |game| game.solve(&mut Coach::default()).unwrap())
    }

    /// Starts a game over the menu, and types in guesses that all miss.
    pub fn lose(&mut self, kind: Kind, fields: &[(&str, &str)]) -> &mut Self {
        self.type_game(kind, fields, |game| {
            while !game.outcome().is_over() {
                let misses = |guess: &Guess| {
                    game.ask_host(*guess).is_ok_and(|answer| answer.clue().is_some())
                };
                let miss = game.rewound(0).secrets().into_iter().find(misses);
                game.play(miss.unwrap()).unwrap();
            }
        })
    }

    fn type_game(&mut self, kind: Kind, fields: &[(&str, &str)], play: fn(&mut Game)) -> &mut Self {
        let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
        let Start::Ready(live) = self.app.session.start(setup, None).unwrap() else {
            panic!("a clash")
        };
        let mut played = live.game().clone();
        play(&mut played);
        self.app.go(Start::Ready(live).into());
        played.guesses().into_iter().fold(self, |rig, guess| rig.guess(&[&guess.typed()]))
    }

    pub fn with_motion(mut self) -> Self {
        self.app.session.configure(|config| config.turn(Switch::Motion, true));
        self
    }

    /// Shows the screen, and lets so many milliseconds pass.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.frame();
        self.app.set_time(self.now);
        self.now += Duration::from_millis(milliseconds);
        self.app.set_time(self.now);
        self.app.note_wait(Duration::from_millis(milliseconds));
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self
    }

    pub fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.size.into());
        self.app.draw(&mut buffer);
        buffer
    }

    /// Where the terminal's cursor rests.
    pub fn cursor(&mut self) -> Position {
        self.app.draw(&mut Buffer::empty(self.size.into())).expect("a place for the cursor")
    }

    /// The screen as text. A picture's pixels, which are drawn in reverse video, come out as the
    /// blocks that they look like.
    pub fn text(&mut self) -> String {
        let frame = self.frame();
        let is_ascii = self.app.session.is_on(Switch::Ascii);
        let shape = |cell: &Cell| {
            let is_pixel = cell.modifier.contains(Modifier::REVERSED) && cell.fg != Color::Reset;
            match cell.symbol() {
                " " if is_pixel && !is_ascii => "█".to_owned(),
                "▄" if is_pixel => "▀".to_owned(),
                symbol => symbol.to_owned(),
            }
        };
        let rows = frame.content.chunks(usize::from(frame.area.width).max(1));
        rows.map(|row| row.iter().map(shape).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    }

    /// Where `text` first stands on the screen.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Position {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)));
        let Some((x, y)) = found else { panic!("no {text:?} in\n{screen}") };
        Position::new(x as u16, y)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn cell(&mut self, text: &str) -> Cell {
        let at = self.find(text);
        self.frame()[at].clone()
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.frame();
        self.deliberately(Input::Click(at)).settle()
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let at = self.wait(500).find(text);
        self.click_at(at)
    }
}

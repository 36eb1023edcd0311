//! The screens, driven by scripts of keys with no terminal and no threads.

mod behaviour;
mod looks;
mod random;

use std::path::Path;

use jiff::ZonedDateTime;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use super::app::{App, Opening};
use super::keys::{Direction, Input, Key};
use super::session::Session;
use crate::coach::Coach;
use crate::games::Seed;
use crate::play::{Dealer, Kind, Setup};
use crate::store::Store;

fn christmas() -> ZonedDateTime {
    "2026-12-25T09:30[UTC]".parse().unwrap()
}

struct Rig {
    app: App,
    coach: Coach,
    size: Size,
    _home: Option<TempDir>,
}

impl Rig {
    /// The menu, with a home of its own. Games come from seed 42 but count as real ones.
    fn new() -> Self {
        Self::opening(Opening::Menu)
    }

    fn opening(opening: Opening) -> Self {
        let home = TempDir::new().unwrap();
        let rig = Self::at(home.path(), christmas, opening);
        Self { _home: Some(home), ..rig }
    }

    fn with_secret(kind: Kind, fields: &[(&str, &str)], secret: &str) -> Self {
        let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
        let round = Dealer::random(Seed(0)).deal_with(setup, Some(secret)).unwrap();
        Self::opening(Opening::Play(setup, Box::new(round)))
    }

    fn at(home: &Path, clock: fn() -> ZonedDateTime, opening: Opening) -> Self {
        Self::on(Store::within(home, home, true), clock, opening)
    }

    fn on(store: Store, clock: fn() -> ZonedDateTime, opening: Opening) -> Self {
        let (config, dealer) = (store.config().unwrap(), Dealer::random(Seed(42)));
        let app = App::new(Session::new(store, config, None, dealer, clock), opening);
        Self { app, coach: Coach::default(), size: Size::new(80, 24), _home: None }
    }

    /// Presses keys without letting the workers answer. Arrows stand for themselves.
    fn rush(&mut self, keys: &str) -> &mut Self {
        for character in keys.chars() {
            self.app.input(Input::Key(match character {
                '\n' => Key::Enter,
                '\x1b' => Key::Esc,
                '\t' => Key::Tab,
                '\x08' => Key::Backspace,
                '←' => Key::arrow(Direction::Left),
                '↓' => Key::arrow(Direction::Down),
                '↑' => Key::arrow(Direction::Up),
                '→' => Key::arrow(Direction::Right),
                _ => Key::Char(character),
            }));
        }
        self
    }

    fn settle(&mut self) -> &mut Self {
        while !self.app.session.jobs.is_empty() {
            let job = self.app.session.jobs.remove(0);
            self.app.answer(job.run(&mut self.coach, &self.app.session.store));
        }
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.settle().rush(&key.to_string());
        }
        self.settle()
    }

    /// Follows the tips until the game is over.
    fn win(&mut self) -> &mut Self {
        while !self.text().contains("v review") {
            self.keys("t\n");
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self
    }

    fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.size.into());
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let rows = frame.content.chunks(usize::from(frame.area.width).max(1));
        rows.map(|row| {
            row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    /// Where `text` first stands on the screen.
    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)));
        let Some((x, y)) = found else { panic!("no {text:?} in\n{screen}") };
        Position::new(x as u16, y)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn cell(&mut self, text: &str) -> Cell {
        let at = self.find(text);
        self.frame()[at].clone()
    }

    fn click_at(&mut self, at: Position) -> &mut Self {
        self.frame();
        self.app.input(Input::Click(at));
        self.settle()
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.click_at(at)
    }
}

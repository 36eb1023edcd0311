//! The life of a game, with no front end: windows on one home folder, and a disk that fails.

mod ladder;
mod life;
mod random;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Config, Live, PlayedBy, Session, SessionOptions, Start};
use crate::coach::Coach;
use crate::play::{Dealer, Id, Kind, Round, Setup};
use crate::store::Store;

struct Home {
    folder: TempDir,
    windows: u64,
}

impl Home {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), windows: 0 }
    }

    fn store(&self) -> Store {
        Store::within(self.folder.path(), &self.folder.path().join("config"), true)
    }

    fn open(&mut self) -> Session {
        self.open_as(PlayedBy::Person)
    }

    fn open_as(&mut self, played_by: PlayedBy) -> Session {
        self.windows += 1;
        Session::new(SessionOptions {
            store: self.store(),
            config: Config::default(),
            config_troubles: Vec::new(),
            dealer: Dealer::random(self.windows),
            clock: || "2026-12-25T09:30[UTC]".parse().unwrap(),
            played_by,
        })
    }

    fn history(&self) -> PathBuf {
        self.store().history_path().unwrap()
    }

    fn saves(&self) -> PathBuf {
        self.store().saves_path().unwrap()
    }

    fn ladder_file(&self) -> PathBuf {
        self.saves().join("endgame-ladder.json")
    }

    fn pending_file(&self, id: Id) -> PathBuf {
        self.saves().join(format!("finished-{}.json", id.0))
    }

    /// Every game in the history, of which no two may have one id.
    fn recorded(&self) -> Vec<Round> {
        let store = self.store();
        let (lifetime, trouble) = store.lifetime();
        assert!(trouble.is_none(), "{trouble:?}");
        assert_eq!(lifetime.games.len() as u64, lifetime.lines_read, "an id came twice");
        lifetime.games.iter().map(|game| store.past_game(game.place).unwrap().round).collect()
    }
}

/// Sets aside what is at `path` and puts the wrong kind of thing there, which stops even root.
fn block(path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    if path.exists() {
        fs::rename(path, path.with_extension("aside")).unwrap();
    }
    match path.extension() {
        Some(_) => fs::create_dir(path).unwrap(),
        None => fs::write(path, "").unwrap(),
    }
}

fn mend(path: &Path) {
    fs::remove_dir(path).or_else(|_| fs::remove_file(path)).unwrap();
    if path.with_extension("aside").exists() {
        fs::rename(path.with_extension("aside"), path).unwrap();
    }
}

impl Session {
    fn settle(&mut self) {
        self.work(&mut self.worker(), |_| ());
    }

    /// A game of 1 to 100 whose secret is 78, but which counts.
    fn hilo(&mut self, attempts: &str) -> Live {
        let setup = Setup::standard(Kind::HiLo).with([("attempts", attempts)]).unwrap();
        let Start::Ready(mut live) = self.start(setup, None).unwrap() else { panic!("it asked") };
        live.round.game = crate::play::Game::with_secret(live.round.settings, "78").unwrap();
        *live
    }

    #[track_caller]
    fn type_in(&mut self, live: &mut Live, guesses: &str) {
        for text in guesses.split(' ') {
            let guess = live.game().read(text).unwrap();
            self.guess(live, guess).unwrap();
        }
    }

    fn win(&mut self, live: &mut Live) {
        while let Some(tip) = live.game().tip(&mut Coach::default()) {
            self.guess(live, tip.guess).unwrap();
        }
    }
}

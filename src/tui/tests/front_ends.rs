//! The same moves, through the full screen and through line mode, have the same effects.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Cursor;
use std::path::Path;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use tempfile::TempDir;

use super::rig::{self, Rig, christmas};
use super::script::Event::{self, Down, Hint, PlayAgain, Restart, Retry, Review, Tip, Up, Yes};
use crate::games::Seed;
use crate::line::{self, Console};
use crate::play::{Dealer, Kind, Setup};
use crate::session::{FirstScreen, Session};
use crate::store::Store;

const SEEDS: i64 = 32;
const MOVES: usize = 40;

/// Small games, so that many of them end. `None` is the daily puzzle.
const GAMES: [(Kind, Option<(&str, &str)>); 8] = [
    (Kind::Grid, Some(("targets", "1"))),
    (Kind::HotCold, Some(("max", "3"))),
    (Kind::NoCompass, Some(("max", "3"))),
    (Kind::HiLo, Some(("max", "7"))),
    (Kind::Adversary, Some(("max", "7"))),
    (Kind::Endgame, Some(("level", "1"))),
    (Kind::Scattered, Some(("level", "3"))),
    (Kind::HiLo, None),
];

/// What a front end is waiting for. Where the two decide differently, these soon differ.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Asks {
    Guess,
    GiveUp,
    PlayAgain,
}

/// Plays at random in the full screen, and writes down each move as line mode takes it.
struct Player {
    rig: Rig,
    kind: Kind,
    rng: ChaCha8Rng,
    lines: Vec<(Asks, String)>,
}

impl Player {
    fn shows(&mut self, text: &str) -> bool {
        self.rig.text().contains(text)
    }

    fn does(&mut self, asks: Asks, line: &str, events: &[Event]) {
        self.lines.push((asks, line.into()));
        self.rig.press(events);
    }

    fn take_turn(&mut self) {
        if self.shows("Enter guess") {
            match self.rng.random_range(0..12) {
                0 | 2 | 3 if self.kind.mode().is_puzzle() => self.clue(),
                0 => self.does(Asks::Guess, "tip", &[Tip]),
                1 => self.restart(),
                _ => self.guess(),
            }
        } else if self.shows("does not count") {
            // Line mode leaves a finished retry by itself.
            self.rig.back();
            if self.shows("Review ·") {
                self.rig.back();
            }
        } else if self.rng.random_bool(0.5) {
            self.retry();
        } else if self.shows("r again") {
            self.does(Asks::PlayAgain, "next", &[PlayAgain]);
        } else {
            self.does(Asks::PlayAgain, "y", &[PlayAgain]);
        }
    }

    fn guess(&mut self) {
        let [a, b] = [(); 2].map(|()| self.rng.random_range(1..=3_u8));
        let text = match self.kind {
            Kind::HiLo | Kind::Adversary => self.rng.random_range(1..=7).to_string(),
            Kind::HotCold | Kind::NoCompass | Kind::Scattered => format!("{a},{b}"),
            Kind::Grid | Kind::Endgame => format!("{}{b}", char::from(b'a' + a - 1)),
        };
        self.rig.guess(&[&text]);
        // Only the full screen stops a repeated guess.
        if !self.shows("already tried") {
            self.lines.push((Asks::Guess, text));
        }
    }

    fn clue(&mut self) {
        self.does(Asks::Guess, "hint", &[Hint]);
        if self.shows("y take the hint") {
            self.rig.press(&[Yes]);
        } else if self.shows("y give it up") {
            self.does(Asks::GiveUp, "y", &[Yes]);
        }
    }

    fn restart(&mut self) {
        self.does(Asks::Guess, "restart", &[Restart]);
        if self.shows("Give up your saved") {
            self.does(Asks::GiveUp, "y", &[Yes]);
        }
    }

    fn retry(&mut self) {
        if self.kind.mode().is_puzzle() {
            if self.shows("r retry") {
                self.does(Asks::PlayAgain, "retry", &[Retry]);
            }
            return;
        }
        self.rig.press(&[Review]).press(&[Up; MOVES]);
        for _ in 0..self.rng.random_range(0..3) {
            self.rig.press(&[Down]);
        }
        let number = (1..=3).find(|number| self.shows(&format!("Guess {number} of"))).unwrap();
        self.does(Asks::PlayAgain, &format!("retry {number}"), &[Retry]);
    }
}

fn session(home: &Path, seed: i64) -> Session {
    rig::session(Store::within(home, home, true), christmas, Dealer::rigged(Seed(seed), 7))
}

fn opening(session: &mut Session, seed: i64) -> FirstScreen {
    match GAMES[seed as usize % GAMES.len()] {
        (kind, None) => FirstScreen::Daily(Some(kind)),
        (kind, field) => {
            let setup = Setup::standard(kind).with(field).unwrap();
            FirstScreen::Dealt(session.start(setup, None).unwrap())
        }
    }
}

/// What line mode asked for before each of the `lines`.
fn play_in_lines(home: &Path, seed: i64, lines: &[(Asks, String)]) -> Vec<(Asks, String)> {
    let input: String = lines.iter().map(|(_, line)| format!("{line}\n")).collect();
    let log = home.join("log");
    let mut session = session(home, seed);
    let opening = opening(&mut session, seed);
    let console = Console::new(Cursor::new(input), File::create(&log).unwrap(), true);
    line::run(session, opening, console).unwrap();

    let prompts = [
        ("Your guess? ", Asks::Guess),
        ("Guess x and y: ", Asks::Guess),
        ("): ", Asks::Guess),
        ("Give it up? ", Asks::GiveUp),
        ("Show it? ", Asks::GiveUp),
        ("Play again? ", Asks::PlayAgain),
    ];
    let asked = |line: &str| {
        let is_prompt = line.starts_with("Find ") || !line.contains("): ");
        let (typed, asks) =
            prompts.iter().find_map(|&(prompt, asks)| Some((line.split_once(prompt)?.1, asks)))?;
        (is_prompt && !typed.is_empty()).then(|| (asks, typed.to_owned()))
    };
    fs::read_to_string(log).unwrap().lines().filter_map(asked).collect()
}

/// The history and each saved game, by the name of its file.
fn files(home: &Path) -> BTreeMap<String, String> {
    let saved = fs::read_dir(home.join("zeroin/saved")).into_iter().flatten();
    let paths = saved.map(|entry| entry.unwrap().path()).chain([home.join("zeroin/history.jsonl")]);
    let named = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    paths.map(|path| (named(&path), fs::read_to_string(&path).unwrap_or_default())).collect()
}

#[test]
fn the_same_moves_give_the_same_decisions_and_the_same_records() {
    let mut retries = 0;
    for seed in 0..SEEDS {
        let [screen_home, line_home] = [(); 2].map(|()| TempDir::new().unwrap());
        let rig = Rig::with_session(session(screen_home.path(), seed), |it| opening(it, seed));
        let (kind, field) = GAMES[seed as usize % GAMES.len()];
        let mut player = Player { rig, kind, rng: Seed(seed).stream(1), lines: Vec::new() };
        for _ in 0..MOVES {
            // After a daily the front ends go to different lists.
            if field.is_none() && !player.shows("Enter guess") {
                break;
            }
            player.take_turn();
        }
        retries += player.lines.iter().filter(|(_, line)| line.starts_with("retry")).count();

        let asked = play_in_lines(line_home.path(), seed, &player.lines);
        assert_eq!(asked, player.lines, "seed {seed}");
        assert_eq!(files(line_home.path()), files(screen_home.path()), "seed {seed}");
    }
    assert!(retries > 20, "{retries}");
}

//! Which secrets a program is tried on, and the game that hides each.

use rand::RngExt;

use crate::games::grid::Deal;
use crate::games::hotcold::Point;
use crate::games::{Move, Rules, Seed};
use crate::judge::trial::{Extent, Trial};
use crate::play::{AnyRules, Game, Guess, Kind, Settings};

/// Up to this many secrets, every one is tried.
const MOST_IN_FULL: u64 = 2500;
const SAMPLE: usize = 200;

/// How many secrets are tried before the rest, to see whether the program ever answers.
pub const SCOUTS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Secret {
    Hidden(Guess),
    /// The adversary answers, and this seed settles its ties.
    Undecided(Seed),
}

impl Secret {
    /// The number of the run that hides it, so that `--secret` gives a program the same clock.
    pub fn run_number(self) -> usize {
        let Self::Hidden(secret) = self else { return 0 };
        let add = |number: usize, byte: u8| number.wrapping_mul(256).wrapping_add(byte.into());
        secret.typed().bytes().fold(0, add)
    }

    pub fn game(self, settings: Settings) -> Game {
        match (self, settings.rules()) {
            (Self::Hidden(secret), _) => hiding(settings, secret),
            (Self::Undecided(seed), rules @ AnyRules::HiLo(_)) => {
                Game::deal(Settings::new(Kind::Adversary, rules), seed).0
            }
            (Self::Undecided(seed), _) => Game::deal(settings, seed).0,
        }
    }
}

/// The game with this `secret`, after these `guesses`.
pub fn replayed(settings: Settings, secret: Guess, guesses: &[Guess]) -> Game {
    let mut game = hiding(settings, secret);
    for &guess in guesses {
        game.play(guess).expect("a guess that was legal once still is");
    }
    game
}

fn hiding(settings: Settings, secret: Guess) -> Game {
    let game = match (settings.rules(), secret) {
        (AnyRules::Grid(rules), Guess::Cell(target)) => {
            // A program is never told the numbers, so any will do.
            let numbers: Vec<u8> = (10..).take(rules.level().cells().into()).collect();
            let queue = vec![numbers[usize::from(target.row * rules.side() + target.column)]];
            Deal::new(rules.level(), numbers, queue).map(Game::grid)
        }
        _ => Game::with_secret(settings, &secret.typed()),
    };
    game.expect("the secret is one of this game's")
}

pub fn is_sampled(count: u64) -> bool {
    count > MOST_IN_FULL
}

/// Each secret with its place in the list. The first, last and middle are tried first.
pub fn to_try(trial: &Trial) -> Vec<(usize, Secret)> {
    let mut secrets: Vec<_> = listed(trial).into_iter().enumerate().collect();
    let last = secrets.len() - 1;
    let scouts: [usize; SCOUTS] = [0, last, last / 2];
    secrets.sort_by_key(|(place, _)| scouts.iter().position(|it| it == place).unwrap_or(SCOUTS));
    if trial.extent == Extent::Sample {
        secrets.truncate(SCOUTS);
    }
    secrets
}

fn listed(trial: &Trial) -> Vec<Secret> {
    if let Some(secret) = trial.secret {
        return vec![Secret::Hidden(secret)];
    }
    let game = trial.blank_game();
    if !is_sampled(game.possible()) {
        return game.secrets().into_iter().map(Secret::Hidden).collect();
    }
    let mut secrets = landmarks(trial.settings);
    let wanted = secrets.len() + SAMPLE;
    let mut rng = trial.seed.stream(0);
    while secrets.len() < wanted {
        let secret = game.nth_possible(rng.random_range(0..game.possible()));
        if !secrets.contains(&secret) {
            secrets.push(secret);
        }
    }
    let adversary = matches!(game, Game::HiLo(_)).then_some(Secret::Undecided(trial.seed));
    secrets.into_iter().map(Secret::Hidden).chain(adversary).collect()
}

/// The ends or corners, their neighbours and the middle, which reveal off-by-one errors.
fn landmarks(settings: Settings) -> Vec<Guess> {
    match settings.rules() {
        AnyRules::HiLo(rules) => {
            let range = rules.start();
            let numbers = [range.low, range.low + 1, range.midpoint(), range.high - 1, range.high];
            numbers.map(Guess::Number).into()
        }
        AnyRules::Compass(rules) => {
            let edges = [1, 2, rules.max() - 1, rules.max()];
            let corners = edges.into_iter().flat_map(|y| edges.map(|x| Point { x, y }));
            let middle = (1 + rules.max()) / 2;
            corners.chain([Point { x: middle, y: middle }]).map(Guess::Point).collect()
        }
        _ => Vec::new(),
    }
}

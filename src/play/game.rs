//! The closed list of games, with one face for all of them.

use std::fmt;

use crate::coach::{self, Coach, Review, Tip};
use crate::games::grid::{self, Cell, Grid};
use crate::games::hilo::{self, HiLo};
use crate::games::hotcold::{self, HotCold, Point};
use crate::games::{Move, Outcome, Refusal, Rules, Seed, input};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Grid,
    HotCold,
    HiLo,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Grid, Self::HotCold, Self::HiLo];

    /// The name in commands and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::HotCold => "hotcold",
            Self::HiLo => "hilo",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Grid => "Number Detection",
            Self::HotCold => "Hot and Cold",
            Self::HiLo => "Higher or Lower",
        }
    }

    /// The rules in a few paragraphs.
    pub fn rules(self) -> &'static str {
        match self {
            Self::Grid => include_str!("../../assets/help/grid.txt"),
            Self::HotCold => include_str!("../../assets/help/hotcold.txt"),
            Self::HiLo => include_str!("../../assets/help/hilo.txt"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Settings {
    Grid(grid::Settings),
    HotCold(hotcold::Settings),
    HiLo(hilo::Settings),
}

impl Settings {
    pub fn kind(self) -> Kind {
        match self {
            Self::Grid(_) => Kind::Grid,
            Self::HotCold(_) => Kind::HotCold,
            Self::HiLo(_) => Kind::HiLo,
        }
    }

    /// What a player should know before the first guess.
    pub fn warning(self) -> Option<String> {
        match self {
            Self::HiLo(settings) => settings.warning(),
            Self::Grid(_) | Self::HotCold(_) => None,
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(settings) => settings.fmt(f),
            Self::HotCold(settings) => settings.fmt(f),
            Self::HiLo(settings) => settings.fmt(f),
        }
    }
}

/// Declares `Guess`, and its conversions to and from each game's own kind of guess.
macro_rules! guesses {
    ($($variant:ident($own:ty)),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Guess { $($variant($own)),+ }

        impl Move for Guess {
            fn typed(self) -> String {
                match self { $(Self::$variant(guess) => guess.typed()),+ }
            }
        }

        impl fmt::Display for Guess {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$variant(guess) => guess.fmt(f)),+ }
            }
        }

        $(impl From<$own> for Guess {
            fn from(guess: $own) -> Self {
                Self::$variant(guess)
            }
        }

        impl TryFrom<Guess> for $own {
            type Error = Refusal;

            fn try_from(guess: Guess) -> Result<Self, Refusal> {
                if let Guess::$variant(own) = guess { Ok(own) } else { Err(Refusal::WrongGame) }
            }
        })+
    };
}
guesses!(Grid(Cell), HotCold(Point), HiLo(i64));

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Grid(Grid),
    HotCold(HotCold),
    HiLo(HiLo),
}

/// Evaluates one expression on whichever game a `Game` holds.
macro_rules! each {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::play::Game::Grid($game) => $body,
            $crate::play::Game::HotCold($game) => $body,
            $crate::play::Game::HiLo($game) => $body,
        }
    };
}
pub(crate) use each;

impl Game {
    /// The game that `seed` gives, and the seed of the game after it.
    pub fn deal(settings: Settings, seed: Seed) -> (Self, Seed) {
        fn dealt<G: Rules>(wrap: fn(G) -> Game, settings: G::Settings, seed: Seed) -> (Game, Seed) {
            let (game, next) = G::deal(settings, seed);
            (wrap(game), next)
        }
        match settings {
            Settings::Grid(settings) => dealt(Self::Grid, settings, seed),
            Settings::HotCold(settings) => dealt(Self::HotCold, settings, seed),
            Settings::HiLo(settings) => dealt(Self::HiLo, settings, seed),
        }
    }

    /// The game whose secret is written in `text`.
    pub fn with_secret(settings: Settings, text: &str) -> Result<Self, Refusal> {
        match settings {
            Settings::Grid(_) => Err(Refusal::WrongGame),
            Settings::HotCold(settings) => {
                HotCold::new(settings, input::pair(text)?).map(Self::HotCold)
            }
            Settings::HiLo(settings) => HiLo::new(settings, input::number(text)?).map(Self::HiLo),
        }
    }

    pub fn settings(&self) -> Settings {
        match self {
            Self::Grid(game) => Settings::Grid(game.settings()),
            Self::HotCold(game) => Settings::HotCold(game.settings()),
            Self::HiLo(game) => Settings::HiLo(game.settings()),
        }
    }

    pub fn kind(&self) -> Kind {
        self.settings().kind()
    }

    /// The game as it stood after its first `count` guesses.
    pub fn rewound(&self, count: usize) -> Self {
        let mut copy = self.clone();
        each!(&mut copy, game => *game = game.rewound(count));
        copy
    }

    pub fn read(&self, text: &str) -> Result<Guess, Refusal> {
        each!(self, game => game.read(text).map(Guess::from))
    }

    pub fn play(&mut self, guess: Guess) -> Result<(), Refusal> {
        each!(self, game => game.play(guess.try_into()?))
    }

    /// Reads a guess and makes it.
    pub fn play_text(&mut self, text: &str) -> Result<(), Refusal> {
        self.play(self.read(text)?)
    }

    pub fn repeats(&self, guess: Guess) -> bool {
        each!(self, game => guess.try_into().is_ok_and(|guess| game.repeats(guess)))
    }

    pub fn guess_count(&self) -> usize {
        each!(self, game => game.turns().len())
    }

    pub fn guesses(&self) -> Vec<Guess> {
        each!(self, game => game.turns().iter().map(|turn| turn.guess.into()).collect())
    }

    pub fn outcome(&self) -> Outcome {
        each!(self, game => game.outcome())
    }

    pub fn score(&self) -> Option<u64> {
        each!(self, game => game.score())
    }

    pub fn review(&self, coach: &mut Coach) -> Review<Guess> {
        each!(self, game => coach.review(game))
    }

    /// A best guess, while there is still one to make.
    pub fn tip(&self, coach: &mut Coach) -> Option<Tip<Guess>> {
        (!self.outcome().is_over()).then(|| each!(self, game => coach.tip(game.position())))
    }

    /// How `guess` would divide what is possible, if it is a new and legal one.
    pub fn preview(&self, guess: Guess) -> Option<String> {
        if self.repeats(guess) || self.clone().play(guess).is_err() {
            return None;
        }
        Some(each!(self, game => coach::preview(game.position(), guess.try_into().ok()?)))
    }

    /// Plays on to the end, by following the tips.
    pub fn solve(&mut self, coach: &mut Coach) -> Result<(), Refusal> {
        while let Some(tip) = self.tip(coach) {
            self.play(tip.guess)?;
        }
        Ok(())
    }
}

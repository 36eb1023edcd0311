//! The part of a record that sets a game up, and the answers of one that has no secret.

use serde::{Deserialize, Serialize};

use crate::games::grid::{self, Cells, Deal};
use crate::games::hilo::{self, Attempts};
use crate::games::hotcold::{self, Heat, NoCompass};
use crate::games::{Answer, GuessOf, HintOf, Move, Position, Refusal, Rules, Seed, Transcript};
use crate::play::{AnyRules, Game, Hardness, Host, Hunt, Kind, Round, Settings, endgame};

const FOUND: &str = "found";

/// A guess and its hint.
type Given = Vec<(String, String)>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Puzzle {
    Grid { level: i64, numbers: Vec<u8>, queue: Vec<u8> },
    Hotcold { max: i64, secret: (i64, i64) },
    Hilo { min: i64, max: i64, attempts: i64, secret: i64 },
    // From here on, version 2.
    HotcoldNoCompass { max: i64, secret: (i64, i64) },
    HiloAdversary { min: i64, max: i64, attempts: i64 },
    GridEndgame { level: i64, numbers: Vec<u8>, target: u8, found: Vec<String>, given: Given },
    HotcoldEndgame { level: i64, given: Given },
}

impl Puzzle {
    pub fn of(round: &Round) -> Self {
        let endgame = match round.settings.rules() {
            AnyRules::Endgame(level) => Some(i64::from(level.number())),
            _ => None,
        };
        match (&round.game, endgame) {
            (Game::Grid(_, deal), None) => Self::Grid {
                level: deal.settings().level().number().into(),
                numbers: deal.numbers().to_vec(),
                queue: deal.queue().to_vec(),
            },
            (Game::Grid(hunt, deal), Some(level)) => Self::GridEndgame {
                level,
                numbers: deal.numbers().to_vec(),
                target: deal.queue()[0],
                found: found_cells(hunt.transcript()),
                given: given(hunt.transcript()),
            },
            (Game::Heat(hunt), Some(level)) => {
                Self::HotcoldEndgame { level, given: given(hunt.transcript()) }
            }
            (Game::Heat(hunt), None) => {
                let max = hunt.transcript().rules().size().max().into();
                Self::HotcoldNoCompass { max, secret: coordinates(hunt.host()) }
            }
            (Game::Compass(hunt), _) => {
                let max = hunt.transcript().rules().max().into();
                Self::Hotcold { max, secret: coordinates(hunt.host()) }
            }
            (Game::HiLo(hunt), _) => {
                let hilo::Bounds { low: min, high: max, attempts } = *hunt.transcript().start();
                let attempts = attempts.into();
                match hunt.host() {
                    Host::Hidden(secrets) => Self::Hilo { min, max, attempts, secret: secrets[0] },
                    Host::Adversary(_) => Self::HiloAdversary { min, max, attempts },
                }
            }
        }
    }

    pub fn start(self, seed: Option<Seed>) -> Result<(Settings, Game), Refusal> {
        let adversary_seed = seed.ok_or(Refusal::NoSecret);
        match self {
            Self::Grid { level, numbers, queue } => {
                let deal = Deal::new(grid::Level::numbered(level)?, numbers, queue)?;
                Ok((Settings::grid(deal.settings()), Game::grid(deal)))
            }
            Self::Hotcold { max, secret } => {
                let rules = hotcold::Settings::new(max)?;
                let hunt = Hunt::hiding(rules, rules.point(secret)?);
                Ok((Settings::new(Kind::HotCold, AnyRules::Compass(rules)), Game::Compass(hunt)))
            }
            Self::HotcoldNoCompass { max, secret } => {
                let rules = NoCompass::new(max)?;
                let hunt = Hunt::hiding(rules, rules.size().point(secret)?);
                Ok((Settings::new(Kind::NoCompass, AnyRules::Heat(rules)), Game::Heat(hunt)))
            }
            Self::Hilo { min, max, attempts, secret } => {
                let rules = hilo::Settings::new(min, max, Attempts::Fixed(attempts))?;
                let hunt = Hunt::hiding(rules, rules.in_range("the secret", secret)?);
                Ok((Settings::new(Kind::HiLo, AnyRules::HiLo(rules)), Game::HiLo(hunt)))
            }
            Self::HiloAdversary { min, max, attempts } => {
                let rules = hilo::Settings::new(min, max, Attempts::Fixed(attempts))?;
                let settings = Settings::new(Kind::Adversary, AnyRules::HiLo(rules));
                Ok((settings, Game::deal(settings, adversary_seed?).0))
            }
            Self::GridEndgame { level, numbers, target, found, given } => {
                let level = endgame::Level::numbered(level)?;
                let deal = Deal::unplaced(numbers, target)?;
                let rules = deal.settings();
                let mut hidden = Cells::square(rules.side());
                for cell in found {
                    hidden = hidden.without(rules.read(&cell)?);
                }
                let start = level.on_grid(rules, hidden, &read_given(rules, &given)?)?;
                let hunt = Hunt::new(start, Host::Adversary(adversary_seed?));
                Ok((Settings::endgame(level), Game::Grid(hunt, deal)))
            }
            Self::HotcoldEndgame { level, given } => {
                let level = endgame::Level::numbered(level)?;
                let start = level.on_heat_map(&read_given(endgame::heat_board(), &given)?)?;
                let hunt = Hunt::new(start, Host::Adversary(adversary_seed?));
                Ok((Settings::endgame(level), Game::Heat(hunt)))
            }
        }
    }
}

/// What the adversary answered. A hidden secret needs none written down.
pub fn answers(game: &Game) -> Vec<String> {
    fn of<R: Rules<Position: Position<Hint: Token>>>(game: &Transcript<R>) -> Vec<String> {
        let tokens = game.turns().iter().map(|turn| turn.answer.hint().map(Token::token));
        tokens.map(|token| token.unwrap_or(FOUND.into())).collect()
    }
    match game {
        Game::Grid(hunt, _) if game.has_adversary() => of(hunt.transcript()),
        Game::Heat(hunt) if game.has_adversary() => of(hunt.transcript()),
        Game::HiLo(hunt) if game.has_adversary() => of(hunt.transcript()),
        _ => Vec::new(),
    }
}

/// Makes a recorded guess, with the adversary's recorded `answer` if it has one.
pub fn replay(game: &mut Game, guess: &str, answer: Option<&String>) -> Result<(), Refusal> {
    fn on<R>(hunt: &mut Hunt<R>, guess: &str, answer: &str) -> Result<(), Refusal>
    where
        R: Rules<Position: Hardness<Hint: Token>>,
    {
        let guess = hunt.transcript().rules().read(guess)?;
        let answer =
            if answer == FOUND { Answer::Found } else { Answer::Miss(Token::read(answer)?) };
        hunt.replay(guess, answer)
    }
    match (game.has_adversary(), answer, game) {
        (false, None, game) => game.play_text(guess),
        (true, Some(answer), Game::Grid(hunt, _)) => on(hunt, guess, answer),
        (true, Some(answer), Game::Heat(hunt)) => on(hunt, guess, answer),
        (true, Some(answer), Game::HiLo(hunt)) => on(hunt, guess, answer),
        _ => Err(Refusal::WrongGame),
    }
}

/// A hint as a record writes it.
trait Token: Copy {
    fn all() -> impl Iterator<Item = Self>;

    fn token(self) -> String;

    fn read(text: &str) -> Result<Self, Refusal> {
        Self::all().find(|hint| hint.token() == text).ok_or(Refusal::Contradiction)
    }
}

impl Token for u8 {
    fn all() -> impl Iterator<Item = Self> {
        1..=2 * (grid::Level::Three.side() - 1)
    }

    fn token(self) -> String {
        self.to_string()
    }
}

impl Token for Heat {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn token(self) -> String {
        ["hot", "warm", "cold"][self as usize].into()
    }
}

impl Token for hilo::Hint {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Higher, Self::Lower].into_iter()
    }

    fn token(self) -> String {
        if self == Self::Higher { "higher" } else { "lower" }.into()
    }
}

fn given<R: Rules<Position: Position<Hint: Token>>>(game: &Transcript<R>) -> Given {
    game.given_hints().map(|(guess, hint)| (guess.typed(), hint.token())).collect()
}

type Misses<R> = Vec<(GuessOf<R>, HintOf<R>)>;

fn read_given<R>(rules: R, given: &Given) -> Result<Misses<R>, Refusal>
where
    R: Rules<Position: Position<Hint: Token>>,
{
    given.iter().map(|(guess, hint)| Ok((rules.read(guess)?, Token::read(hint)?))).collect()
}

fn found_cells(game: &Transcript<grid::Settings>) -> Vec<String> {
    let hidden =
        game.given().iter().fold(game.start().face_down, |cells, miss| cells.with(miss.guess));
    let found = Cells::square(game.rules().side()).iter().filter(|&cell| !hidden.contains(cell));
    found.map(Move::typed).collect()
}

fn coordinates(host: &Host<hotcold::Point>) -> (i64, i64) {
    let Host::Hidden(secrets) = host else { unreachable!("here only an endgame has an adversary") };
    (secrets[0].x.into(), secrets[0].y.into())
}

//! The part of a record that sets a game up, and the adversary's answers if it had no fixed secret.

use serde::{Deserialize, Serialize};

use crate::games::grid::GridRules;
use crate::games::grid::{self, Cell, Cells, Deal};
use crate::games::hilo::HiLoRules;
use crate::games::hilo::{self, Attempts};
use crate::games::hotcold::CompassRules;
use crate::games::hotcold::{self, Heat, HeatRules};
use crate::games::{ClueOf, GuessOf, Move, Refusal, Rules, Seed, Transcript};
use crate::play::{Answer, AnyRules, Clue, Game, Host, Hunt, Kind, Round, Settings, endgame};

const FOUND: &str = "found";

/// The clues that are written as words.
const CLUES: [(&str, Clue); 5] = [
    ("hot", Clue::Heat(Heat::Hot)),
    ("warm", Clue::Heat(Heat::Warm)),
    ("cold", Clue::Heat(Heat::Cold)),
    ("higher", Clue::Side(hilo::Clue::Higher)),
    ("lower", Clue::Side(hilo::Clue::Lower)),
];

/// Pairs of a guess and its clue.
type Given = Vec<(String, String)>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Puzzle {
    Grid { level: i64, numbers: Vec<u8>, queue: Vec<u8> },
    Hotcold { max: i64, secret: (i64, i64) },
    Hilo { min: i64, max: i64, attempts: i64, secret: i64 },
    // Format 2 added the variants from here on.
    HotcoldNoCompass { max: i64, secret: (i64, i64) },
    HiloAdversary { min: i64, max: i64, attempts: i64 },
    GridEndgame { level: i64, numbers: Vec<u8>, target: u8, found: Vec<String>, given: Given },
    HotcoldEndgame { level: i64, given: Given },
    // Format 3 added the variants from here on.
    ScatteredEndgame { level: i64, dots: Vec<String> },
    Lesson { number: u8 },
}

impl Puzzle {
    pub fn of(round: &Round) -> Self {
        // Every kind is named, so that the compiler asks where a new one is to be stored.
        match round.kind() {
            Kind::Grid | Kind::HotCold | Kind::NoCompass | Kind::HiLo | Kind::Adversary => {
                Self::of_whole_game(&round.game)
            }
            Kind::Endgame | Kind::Scattered => Self::of_endgame(round),
        }
    }

    fn of_endgame(round: &Round) -> Self {
        if let Some(lesson) = round.lesson() {
            return Self::Lesson { number: lesson.number() };
        }
        let level = round.settings.level_number().unwrap_or_default().into();
        match &round.game {
            Game::Grid(hunt, deal) => Self::GridEndgame {
                level,
                numbers: deal.numbers().to_vec(),
                target: deal.targets()[0],
                found: found_cells(hunt.transcript()),
                given: given(&round.game),
            },
            game if round.kind() == Kind::Scattered => {
                let dots = game.rewound(0).secrets().into_iter().map(Move::typed).collect();
                Self::ScatteredEndgame { level, dots }
            }
            game => Self::HotcoldEndgame { level, given: given(game) },
        }
    }

    fn of_whole_game(game: &Game) -> Self {
        match game {
            Game::Grid(_, deal) => Self::Grid {
                level: deal.rules().level().number().into(),
                numbers: deal.numbers().to_vec(),
                queue: deal.targets().to_vec(),
            },
            Game::Heat(hunt) => {
                let max = hunt.transcript().rules().size().max().into();
                Self::HotcoldNoCompass { max, secret: coordinates(hunt.host()) }
            }
            Game::Compass(hunt) => {
                let max = hunt.transcript().rules().max().into();
                Self::Hotcold { max, secret: coordinates(hunt.host()) }
            }
            Game::HiLo(hunt) => {
                let hilo::Bounds { low: min, high: max, attempts } = *hunt.transcript().start();
                let attempts = attempts.into();
                match hunt.host() {
                    &Host::Hidden(secret) => Self::Hilo { min, max, attempts, secret },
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
                Ok((Settings::grid(deal.rules()), Game::grid(deal)))
            }
            Self::Hotcold { max, secret } => {
                let rules = CompassRules::new(max)?;
                let hunt = Hunt::hiding(rules, rules.point(secret)?);
                Ok((Settings::new(Kind::HotCold, AnyRules::Compass(rules)), Game::Compass(hunt)))
            }
            Self::HotcoldNoCompass { max, secret } => {
                let rules = HeatRules::new(max)?;
                let hunt = Hunt::hiding(rules, rules.size().point(secret)?);
                Ok((Settings::new(Kind::NoCompass, AnyRules::Heat(rules)), Game::Heat(hunt)))
            }
            Self::Hilo { min, max, attempts, secret } => {
                let rules = HiLoRules::new(min, max, Attempts::Fixed(attempts))?;
                let hunt = Hunt::hiding(rules, rules.in_range("the secret", secret)?);
                Ok((Settings::new(Kind::HiLo, AnyRules::HiLo(rules)), Game::HiLo(hunt)))
            }
            Self::HiloAdversary { min, max, attempts } => {
                let rules = HiLoRules::new(min, max, Attempts::Fixed(attempts))?;
                let settings = Settings::new(Kind::Adversary, AnyRules::HiLo(rules));
                Ok((settings, Game::deal(settings, adversary_seed?).0))
            }
            Self::GridEndgame { level, numbers, target, found, given } => {
                let level = level_from_clues(level)?;
                let deal = Deal::unplaced(numbers, target)?;
                let rules = deal.rules();
                let mut hidden = Cells::square(rules.side());
                for cell in found {
                    hidden = hidden.without(rules.read(&cell)?);
                }
                let start = level.on_grid(rules, hidden, &read_given(rules, &given)?)?;
                let hunt = Hunt::new(start, Host::Adversary(adversary_seed?));
                Ok((Settings::endgame(level), Game::Grid(hunt, deal)))
            }
            Self::HotcoldEndgame { level, given } => {
                let level = level_from_clues(level)?;
                let start = level.on_heat_map(&read_given(endgame::heat_board(), &given)?)?;
                let hunt = Hunt::new(start, Host::Adversary(adversary_seed?));
                Ok((Settings::endgame(level), Game::Heat(hunt)))
            }
            Self::ScatteredEndgame { level, dots } => {
                let level = endgame::Level::scattered(level)?;
                let dots = dots.iter().map(|dot| endgame::heat_board().read(dot));
                let start = level.among(dots.collect::<Result<_, _>>()?)?;
                let hunt = Hunt::new(start, Host::Adversary(adversary_seed?));
                Ok((Settings::endgame(level), Game::Heat(hunt)))
            }
            Self::Lesson { number } => {
                let lesson = endgame::Lesson::numbered(number).ok_or(Refusal::WrongGame)?;
                Ok((Settings::lesson(lesson), lesson.deal(adversary_seed?)))
            }
        }
    }
}

fn level_from_clues(number: i64) -> Result<endgame::Level, Refusal> {
    let level = endgame::Level::numbered(number)?;
    if level.is_scattered() { Err(Refusal::WrongGame) } else { Ok(level) }
}

/// What the adversary answered. A game with a hidden secret stores no answers, since the secret
/// gives them.
pub fn answers(game: &Game) -> Vec<String> {
    if !game.has_adversary() {
        return Vec::new();
    }
    let written = |index| game.answer(index).clue().map_or(FOUND.into(), write_clue);
    (0..game.guess_count()).map(written).collect()
}

/// Makes a recorded guess, with the adversary's recorded `answer` if it has one.
pub fn replay(game: &mut Game, guess: &str, answer: Option<&String>) -> Result<(), Refusal> {
    let guess = game.read(guess)?;
    match (game.has_adversary(), answer) {
        (false, None) => game.play(guess),
        (true, Some(answer)) if answer == FOUND => game.record(guess, Answer::Found),
        (true, Some(clue)) => game.record(guess, Answer::Miss(read_clue(clue)?)),
        _ => Err(Refusal::WrongGame),
    }
}

fn write_clue(clue: Clue) -> String {
    match clue {
        Clue::Steps(steps) => steps.to_string(),
        _ => {
            let named = CLUES.into_iter().find(|&(_, named)| named == clue);
            named.expect("the adversary never has a compass").0.into()
        }
    }
}

fn read_clue(text: &str) -> Result<Clue, Refusal> {
    let named = CLUES.into_iter().find(|&(name, _)| name == text).map(|(_, clue)| clue);
    let steps = text.parse().ok().filter(|steps| (1..=Cell::MOST_STEPS).contains(steps));
    named.or(steps.map(Clue::Steps)).ok_or(Refusal::Contradiction)
}

fn given(game: &Game) -> Given {
    game.given().into_iter().map(|(guess, clue)| (guess.typed(), write_clue(clue))).collect()
}

type Misses<R> = Vec<(GuessOf<R>, ClueOf<R>)>;

fn read_given<R: Rules>(rules: R, given: &Given) -> Result<Misses<R>, Refusal>
where
    Clue: TryInto<ClueOf<R>, Error = Refusal>,
{
    given
        .iter()
        .map(|(guess, clue)| Ok((rules.read(guess)?, read_clue(clue)?.try_into()?)))
        .collect()
}

fn found_cells(game: &Transcript<GridRules>) -> Vec<String> {
    let hidden =
        game.given().iter().fold(game.start().face_down, |cells, miss| cells.with(miss.guess));
    let found = Cells::square(game.rules().side()).iter().filter(|&cell| !hidden.contains(cell));
    found.map(Move::typed).collect()
}

fn coordinates(host: &Host<hotcold::Point>) -> (i64, i64) {
    let Host::Hidden(secret) = host else { unreachable!("here only an endgame has an adversary") };
    (secret.x.into(), secret.y.into())
}

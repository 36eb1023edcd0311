//! What line mode says in each game. Programs read these words, so they never change.

use crate::games::grid::{self, Cell, Cells, Deal, Face};
use crate::games::hotcold::{Extent, Point};
use crate::games::{Outcome, Position, Rules, Transcript, hilo};
use crate::play::{AnyRules, Game, Host, Hunt, Kind, Occasion, Round, endgame};
use crate::text::words::{GUESS, NUMBER, POINT};
use crate::text::{self, HintWord, STEP};

/// More points than this are described by their box, not listed.
const POINTS_LISTED: u64 = 24;

/// How to write a guess.
pub fn example(game: &Game) -> &'static str {
    match game {
        Game::Grid(..) => "a row letter and a column number, like B3",
        Game::Compass(_) | Game::Heat(_) => "x and then y, like 5 7",
        Game::HiLo(_) => "a whole number, like 50",
    }
}

/// What is said before the first prompt. Hot and Cold explains itself only the `first` time.
pub fn opening(round: &Round, first: bool) -> Vec<String> {
    let two_dimensions = |corner: Point| {
        let opening = format!(
            "This program is a 2-D guessing game.\nI will think of a point somewhere\n\
             between (1, 1) and {corner}\nand give hints until you guess it."
        );
        first.then_some(opening)
    };
    let introduction = match round.settings.rules() {
        AnyRules::Endgame(level) => {
            let board = match &round.game {
                Game::Grid(_, deal) => format!("a {0}x{0} grid", deal.settings().side()),
                _ => format!(
                    "the {0}x{0} board, with no compass",
                    endgame::heat_board().size().max()
                ),
            };
            let goal = text::endgame::goal(&round.game.rewound(0));
            let rule = text::endgame::NO_LUCK;
            let hints = text::endgame::hints(&round.game);
            let cost = if round.had_tip() { text::endgame::GIVEN_UP } else { rule };
            Some(format!("Endgame, level {}, on {board}. {goal}. {cost}\n{hints}", level.number()))
        }
        _ if round.occasion == Occasion::Uncounted => None,
        AnyRules::Grid(rules) => Some(rules.introduction()),
        AnyRules::Compass(rules) => two_dimensions(rules.board().max),
        AnyRules::Heat(rules) => two_dimensions(rules.size().board().max),
        AnyRules::HiLo(rules) if round.game.has_adversary() => Some(rules.adversary_introduction()),
        AnyRules::HiLo(rules) => Some(rules.introduction()),
    };
    introduction.into_iter().chain(round.settings.warning()).collect()
}

/// Whether a game opens with something already on its board.
pub fn needs_recap(round: &Round) -> bool {
    round.game.guess_count() > 0
        || round.kind() == Kind::Endgame
        || round.occasion == Occasion::Uncounted
}

pub fn prompt(round: &Round) -> String {
    match &round.game {
        Game::Grid(hunt, deal) => {
            let target = deal.queue().get(hunt.transcript().finds()).unwrap_or(&0);
            let lives = hunt.transcript().position().lives.count();
            format!("Find {target} (lives {lives}, score {}): ", round.score().unwrap_or(0))
        }
        Game::Compass(_) | Game::Heat(_) => "Guess x and y: ".into(),
        Game::HiLo(_) => "Your guess? ".into(),
    }
}

/// What is said after the latest guess. With `shading`, the grid lists what is possible.
pub fn reply(round: &Round, shading: bool) -> Vec<String> {
    let game = &round.game;
    let is_endgame = round.kind() == Kind::Endgame;
    let mut answer = game.answer(game.guess_count() - 1);
    if let Game::Grid(hunt, _) = game
        && hunt.transcript().misses().next().is_some()
        && (shading || is_endgame)
    {
        answer += &format!(" Possible: {}", hunt.transcript().position().possible);
    }
    let score = round.score().unwrap_or(0);
    let ending = game.ending().and_then(|ending| match game {
        _ if is_endgame => Some(endgame_ending(round)),
        Game::Grid(..) if ending == answer => None,
        Game::Grid(..) => Some(format!("{ending} Score: {score}")),
        Game::HiLo(_) => Some(format!("Score: {score}")),
        Game::Compass(_) | Game::Heat(_) => None,
    });
    [answer].into_iter().chain(ending).collect()
}

/// What a person at an endgame is told after each guess, besides the game's own words.
pub fn endgame_guidance(round: &Round) -> Option<String> {
    match (round.outcome(), &round.game) {
        (Outcome::Lost, _) => {
            Some("Type retry for another try at it, which does not count.".into())
        }
        (Outcome::Unfinished, Game::Heat(_)) => board(round, true).pop(),
        _ => None,
    }
}

fn endgame_ending(round: &Round) -> String {
    let game = &round.game;
    let mut sentences = vec![text::endgame::verdict(round)];
    if let Some(lesson) = game.lesson() {
        sentences.push(lesson.slip_sentence(game));
        sentences.push(lesson.trouble_sentence(game));
        if lesson.slip + 1 < game.guess_count() {
            sentences.push(format!("They were {}.", text::words::listed(&lesson.left, "and")));
            sentences.push(lesson.keys_sentence());
        }
    }
    sentences.extend(round.run().map(text::endgame::standing));
    sentences.join(" ")
}

/// The state of play in sentences, which a screen reader speaks better than a picture.
/// Without `shading` it leaves the player to work out what is possible.
pub fn board(round: &Round, shading: bool) -> Vec<String> {
    let game = &round.game;
    let shading = shading || round.kind() == Kind::Endgame;
    let (given, possible) = match game {
        Game::Grid(hunt, deal) => return grid_board(hunt, deal, shading),
        Game::Compass(hunt) => {
            let extent = hunt.transcript().position().possible.extent();
            (given(hunt.transcript()), points_within(game.possible(), extent))
        }
        Game::Heat(hunt) => {
            let points: Vec<Point> = hunt.transcript().position().secrets().collect();
            (given(hunt.transcript()), points_among(&points))
        }
        Game::HiLo(hunt) => {
            let hilo::Bounds { low, high, .. } = *hunt.transcript().position();
            let count = NUMBER.count(game.possible());
            (given(hunt.transcript()), format!("Possible: {count}, from {low} to {high}."))
        }
    };
    let tries = game.tries().map(|tries| GUESS.count(tries.into())).map(|left| match game {
        Game::HiLo(hunt) => {
            format!("{left} left; a win now scores {}.", hunt.transcript().at_stake())
        }
        _ => format!("{left} left."),
    });
    let summary: Vec<String> = shading.then_some(possible).into_iter().chain(tries).collect();
    let told = (0..game.guess_count())
        .map(|index| format!("Guess {}, {}: {}", index + 1, game.guess(index), game.answer(index)));
    let mut lines: Vec<String> = given.into_iter().chain(told).collect();
    lines.extend((!summary.is_empty()).then(|| summary.join(" ")));
    if lines.is_empty() {
        lines.push("No guess has been made yet.".into());
    }
    lines
}

fn given<R: Rules<Position: Position<Hint: HintWord>>>(game: &Transcript<R>) -> Vec<String> {
    game.given_hints().map(|(guess, hint)| format!("Given: {guess} is {}.", hint.word())).collect()
}

fn points_within(count: u64, Extent { min, max }: Extent) -> String {
    let count = POINT.count(count);
    format!(
        "Possible: {count}, with x from {} to {} and y from {} to {}.",
        min.x, max.x, min.y, max.y
    )
}

fn points_among(points: &[Point]) -> String {
    let count = points.len() as u64;
    if count > POINTS_LISTED {
        return points_within(count, Extent::around(points));
    }
    let listed: Vec<String> = points.iter().map(Point::to_string).collect();
    format!("Possible: {}: {}.", POINT.count(count), listed.join(", "))
}

fn grid_board(hunt: &Hunt<grid::Settings>, deal: &Deal, shading: bool) -> Vec<String> {
    let shown = hunt.shown(deal);
    let side = deal.settings().side();
    let queue: Vec<String> = shown.queue.iter().map(|number| number.to_string()).collect();
    let mut lines = vec![format!(
        "The grid runs from A1 to {}. Queue: {}.",
        Cell::last(side),
        queue.join(", ")
    )];
    let is_endgame = matches!(hunt.host(), Host::Adversary(_));
    let cells = || Cells::square(side).iter();
    lines.extend(cells().filter_map(|cell| match shown.face(cell) {
        // An endgame has too many found cells to name one by one.
        Face::Found(number) if !is_endgame => Some(format!("{cell}: found {number}.")),
        Face::Missed { number, steps } => {
            Some(format!("{cell}: missed {number}, {} away.", STEP.count(steps.into())))
        }
        _ => None,
    }));
    if is_endgame {
        lines.push(format!("You may guess: {}", hunt.transcript().position().face_down));
    }
    lines.extend(shading.then(|| match shown.lit {
        Cells::NONE => "Any hidden cell is possible.".into(),
        lit => format!("Possible: {lit}"),
    }));
    lines
}

//! What an endgame asks, and how it ended.

use super::words::{GUESS, Noun, listed};
use crate::games::Outcome;
use crate::play::endgame::{Ending, Ladder, Level, Pencil, Stretch, heat_board};
use crate::play::{Clue, Game, Guess, Round, Series};

pub const LIFE: Noun = Noun("life", "lives");

/// Why an endgame cannot be won by luck.
pub const NO_LUCK: &str = "You always get the worst true answer, so only a sure plan wins.";

pub const LADDER_RULE: &str =
    "A solve climbs one rung, a solve with hints none, and a loss falls two.";

pub const STRAIGHT_LINE: &str = "Distance is in a straight line.";

/// What the player is told once a tip has given an endgame up.
pub const GIVEN_UP: &str = "This endgame is now given up.";

/// What a secret that is still possible is called on the board of `game`.
pub fn dot(game: &Game) -> Noun {
    if matches!(game, Game::Grid(..)) { Noun("lit cell", "lit cells") } else { Noun("dot", "dots") }
}

/// What line mode says before the first prompt.
pub fn introduction(round: &Round) -> String {
    let goal = goal(&round.game.rewound(0));
    if let Some(lesson) = round.lesson() {
        let idea = lesson.idea().join("\n");
        let clues = clues(&round.game);
        return format!("{}: {}.\n{idea}\n{goal}. {clues}", lesson.heading(), lesson.title());
    }
    let side = heat_board().size().max();
    let board = match (&round.game, round.kind().variant_label()) {
        (Game::Grid(_, deal), _) => format!("a {0}x{0} grid", deal.rules().side()),
        (_, Some(scattered)) => format!("the {side}x{side} board, {scattered}, with no compass"),
        (_, None) => format!("the {side}x{side} board, with no compass"),
    };
    let level = round.settings.level_number().unwrap_or_default();
    let rule = if round.is_given_up() { GIVEN_UP } else { NO_LUCK };
    let lines = [
        round.ladder().map(|ladder| rung(&ladder)),
        comeback(round).map(String::from),
        Some(format!("Endgame, level {level}, on {board}. {goal}. {rule}")),
        Some(clues(&round.game).into()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// A sentence for a lost endgame that the ladder has brought back, and `None` for any other.
pub fn comeback(round: &Round) -> Option<&'static str> {
    round
        .is_comeback()
        .then_some("This one got away before. Here it is again, turned or reflected.")
}

/// What the next stretch of the ladder is, and where it starts.
pub fn next_stretch(ladder: &Ladder) -> String {
    let mut above = (ladder.rung..=Ladder::TOP).map(Stretch::of);
    match above.find(|stretch| stretch.first_rung > ladder.rung) {
        Some(next) => format!("From rung {}: {}.", next.first_rung, stretch(next)),
        None => "This is the last stretch.".into(),
    }
}

/// What the endgames of a stretch of the ladder are like, in a few words.
pub fn stretch(stretch: Stretch) -> &'static str {
    match (stretch.level.number(), stretch.level.is_scattered()) {
        (3, _) => "3 guesses, several ways to win",
        (5, false) => "4 guesses",
        (7, _) => "4 guesses, about 20 dots",
        _ => blurb(stretch.level),
    }
}

/// What an endgame or a lesson that is over has changed on the ladder.
pub fn ladder_news(round: &Round) -> Option<String> {
    let Series::Ladder(before) = &round.series else { return None };
    let (after, ending) = round.ladder().zip(round.ending())?;
    let step = match (ending, before.rung.abs_diff(after.rung)) {
        _ if round.lesson().is_some() => "A lesson leaves you on your rung.",
        (Ending::SolvedWithHints, _) => "With hints, you stay on this rung.",
        (Ending::Solved, 0) => "You stay at the top.",
        (Ending::Solved, _) => "Up one rung.",
        (Ending::Lost, 0) => "This is the lowest rung.",
        (Ending::Lost, 1) => "Down one rung.",
        (Ending::Lost, _) => "Down two rungs.",
    };
    let reached = Stretch::of(after.rung);
    let next = match ending {
        _ if round.lesson().is_some() => String::new(),
        _ if after.lesson().is_some() => " Next: lessons for 4 guesses.".into(),
        Ending::Lost if !round.is_comeback() => " This one will come back.".into(),
        _ if reached.first_rung > before.rung => format!(" Next: {}.", stretch(reached)),
        _ => String::new(),
    };
    Some(format!("{step}{next}"))
}

/// What line mode asks for.
fn goal(game: &Game) -> String {
    let guesses = GUESS.count(game.guesses_left().into());
    match game {
        Game::Grid(_, deal) => format!("Find {} in {guesses}", deal.targets()[0]),
        _ => format!("Find the point in {guesses}"),
    }
}

/// Explains the clues that a miss can get on this board.
pub fn clues(game: &Game) -> &'static str {
    match game {
        Game::Grid(..) => {
            "Guess any hidden cell, possible or not. A miss tells you the steps to the target: rows \
             apart plus columns apart. The lives in the prompt are your guesses."
        }
        _ => "Guess any point. A miss is hot if it is next to it, warm within 5, or else cold.",
    }
}

/// The clue that guess number `index` got, if it missed.
pub fn answered(game: &Game, index: usize) -> Option<String> {
    let clue = game.answer(index).clue()?;
    let away = if matches!(clue, Clue::Steps(_)) { " away" } else { "" };
    Some(format!("{} is {}{away}", game.guess(index), clue.phrase()))
}

/// The pencilled guesses in a sentence: `Suppose (3, 4) is warm and (5, 5) is hot.`
pub fn path(pencil: &Pencil) -> String {
    let game = pencil.game();
    let pencilled = game.guess_count() - pencil.path().len()..game.guess_count();
    let steps = pencilled.filter_map(|index| answered(game, index));
    format!("Suppose {}.", listed(steps, "and"))
}

/// What a level is like, in a few words.
pub fn blurb(level: Level) -> &'static str {
    match (level.number(), level.is_scattered()) {
        (1, _) => "5x5 grid, 2 guesses",
        (2, _) => "7x7 grid, 2 guesses",
        (3, _) => "Hot and Cold, 3 guesses",
        (4, _) => "3 guesses, few ways to win",
        (5, false) => "Hot and Cold, 4 guesses",
        (5, true) => "3 guesses, open off the dots",
        (6, false) => "4 guesses, few ways to win",
        (6, true) => "3 guesses, one way to win",
        (_, _) => "4 guesses, always scattered",
    }
}

/// The praise for a solved endgame, given how many first guesses were `winning`.
pub fn credit(winning: usize) -> String {
    match winning {
        1 => "Just one first guess was sure to win, and you found it.".into(),
        _ => format!("{winning} first guesses were sure to win, and you found one."),
    }
}

/// How an endgame ended. Programs read its first words.
pub fn verdict(round: &Round) -> String {
    let guesses = GUESS.count(round.game.guess_count() as u64);
    match (round.ending(), round.game.outcome()) {
        (Some(Ending::Solved), _) => format!("Solved in {guesses}!"),
        (Some(Ending::SolvedWithHints), _) => format!("Solved in {guesses}, with hints."),
        (_, Outcome::Won) => "It got away: asking for a winning guess gave it up.".into(),
        _ => "It got away.".into(),
    }
}

/// Where the run or the ladder that `round` belongs to stands.
pub fn series_progress(round: &Round) -> Option<String> {
    let of_run = round.run().map(|run| match run.lives {
        0 => format!("The run is over: {} solved.", run.solved),
        lives => format!("Run: {} solved, {} left.", run.solved, LIFE.count(lives.into())),
    });
    of_run.or_else(|| round.ladder().map(|ladder| rung(&ladder)))
}

fn rung(ladder: &Ladder) -> String {
    let streak = match ladder.streak {
        0 => String::new(),
        streak => format!(", with {streak} in a row at the top"),
    };
    format!("Ladder: rung {} of {}{streak}.", ladder.rung, Ladder::TOP)
}

/// What line mode says of guess number `slip`, which threw the win away.
pub fn slip_sentences(game: &Game, slip: usize) -> Vec<String> {
    let guess = game.guess(slip);
    let clue = game.answer(slip).clue().map(Clue::phrase).unwrap_or_default();
    let after = game.rewound(slip + 1);
    let left = guess.noun().count(after.possible());
    let trouble = match after.guesses_left() {
        0 => format!("Only {} could be right.", listed(after.secrets(), "or")),
        1 => format!("That left {left}, and only 1 guess."),
        2 => format!("That left {left}, and no guess gives each a different answer."),
        tries => format!("That left {left}, and {tries} guesses cannot tell them all apart."),
    };
    let named = format!("They were {}.", listed(after.secrets(), "and"));
    let slipped = format!("It slipped at guess {}: {guess} got \"{clue}\".", slip + 1);
    [slipped, trouble].into_iter().chain((after.guesses_left() > 0).then_some(named)).collect()
}

/// The guesses that would have won in place of guess number `slip`.
pub fn missed_wins(game: &Game, slip: usize) -> String {
    let winning = game.rewound(slip).winning_guesses();
    format!("You could have won for sure with {}.", listed(winning, "or"))
}

/// Why `guess` is the tip.
pub fn tip(game: &Game, guess: Guess) -> String {
    if game.refutation(guess).is_none() {
        format!("{guess} keeps the win sure.")
    } else {
        format!("{guess} is as good as any: the sure win has already slipped.")
    }
}

//! What is said of a sitting at its end: its boards, what was new, and what to try next.

use super::words::{Noun, grouped};
use crate::games::Outcome;
use crate::games::hilo::Bounds;
use crate::play::endgame::heat_board;
use crate::play::{Best, Game, Lifetime, Played, Round, STARS_PER_LEVEL, Series, Stars, Totals};

/// The game that `round` is of, and the board that it was played on.
pub fn board_name(round: &Round) -> (String, String) {
    let settings = round.settings;
    let square = |side: i16| format!("{side}x{side}");
    match &round.game {
        Game::Grid(_, deal) if round.mode().is_puzzle() => {
            ("Endgames".into(), square(deal.rules().side().into()) + " grid")
        }
        _ if round.mode().is_puzzle() => {
            ("Endgames".into(), square(heat_board().size().max()) + ", by heat")
        }
        Game::HiLo(hunt) => {
            let Bounds { low, high, attempts } = *hunt.transcript().start();
            let tries = Noun("try", "tries").count(attempts.into());
            (settings.short_name(), format!("{} to {}, {tries}", grouped(low), grouped(high)))
        }
        _ => (round.kind().title().into(), settings.to_string()),
    }
}

/// What is new, with the rarest first. Records come from the `lifetime`, once it is read.
pub fn news(totals: &Totals, stars: Option<Stars>, lifetime: Option<&Lifetime>) -> Vec<String> {
    let rounds = || totals.games.iter().map(|played| &played.round);
    let new_stars = stars.iter().flat_map(|stars| stars.0).filter_map(|level| {
        let (count, number) = (level.count(), level.level.number());
        let is_new = rounds().any(|round| level.new_in(round.id) > 0);
        is_new.then(|| format!("Star {count} of {STARS_PER_LEVEL} on level {number}."))
    });
    let completed = rounds().filter(|round| round.outcome() == Outcome::Won);
    let campaign = completed.filter_map(Round::ended_campaign).map(|whole| whole.banked).max();
    let campaign = campaign.map(|score| format!("Campaign complete: score {}.", grouped(score)));

    let mut news: Vec<String> = new_stars.chain(campaign).chain(rung(totals)).collect();
    // A star says more than the record that came with it.
    let has_new_star = |round: &Round| {
        stars.iter().flat_map(|stars| stars.0).any(|level| level.new_in(round.id) > 0)
    };
    for record in rounds()
        .filter(|round| !has_new_star(round))
        .filter_map(|round| Some(record(round, lifetime?.best_set_by(round.id)?)))
    {
        if !news.contains(&record) {
            news.push(record);
        }
    }
    news
}

/// One thing to try next.
pub fn next_thing(totals: &Totals, stars: Option<Stars>) -> String {
    if let Some((index, turn)) = totals.worth_reviewing() {
        let habit = turn.advice(totals.games[index].round.kind());
        return format!("{habit} See game {}.", index + 1);
    }
    let is_tipped = |played: &Played| played.skill.is_some() && played.round.had_tip();
    if totals.games.iter().any(is_tipped) {
        return "Play a game with no tip.".into();
    }
    // The next star of the level that was played last, or else the first that is missing.
    let played = totals.games.iter().rev().filter_map(|played| played.round.level());
    let levels =
        stars.iter().flat_map(|stars| played.clone().map(|level| stars.of(level)).chain(stars.0));
    match levels.filter_map(|level| level.next_goal()).next() {
        Some(goal) => {
            let level = goal.rules.level().number();
            format!("A star on level {level} of Number Detection: {}.", goal.task())
        }
        None => "The ladder of endgames, where luck plays no part.".into(),
    }
}

/// Says so, if the ladder ends on a higher rung than it began.
fn rung(totals: &Totals) -> Option<String> {
    let rounds = || totals.games.iter().map(|played| &played.round);
    let first = rounds().find_map(|round| match &round.series {
        Series::Ladder(ladder) => Some(ladder.rung),
        _ => None,
    })?;
    let last = rounds().rev().find_map(Round::ladder)?.rung;
    (last > first).then(|| format!("Up the ladder to rung {last}."))
}

fn record(round: &Round, best: Best) -> String {
    let game = round.kind().title();
    match best {
        Best::FirstWin => format!("A first win at {game}."),
        Best::FewestGuesses | Best::HighestScore => {
            format!("A record at {game}.")
        }
        Best::HighestCampaign => "Your best campaign.".into(),
        Best::LongestRun => "Your longest run.".into(),
    }
}

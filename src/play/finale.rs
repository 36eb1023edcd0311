//! What the statistics at exit show: the best thing that happened, and a card for each game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Best, Kind, LevelStars, Lifetime, Round, Series, Settings, Stars, Tally, Totals};
use crate::games::Outcome;

/// Something that a game achieved. The rarest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// The game earned a level's latest star. If it also beat the best score on its board, `was` is
    /// the old score.
    Star { level: LevelStars, was: Option<u64> },
    /// The game was the last on the ladder, and the player ended on a higher rung than they began.
    Climb { from: u8, to: u8 },
    /// It set a record, or was a first win.
    Best(Best),
    /// It completed a campaign.
    Campaign,
    /// The game was the best of the wins on its board. `of` is how many wins there were.
    Win { of: u64 },
    /// No game was won, and this was the best of the losses on its board.
    Effort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight<'a> {
    pub feat: Feat,
    pub round: &'a Round,
}

/// The games that were played on one board, whose figures can be compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardTotals<'a> {
    pub tally: Tally,
    /// The best game on this board, as `merit` orders them. It may be a loss, or practice.
    pub best: &'a Round,
}

pub struct Finale<'a> {
    pub highlight: Highlight<'a>,
    /// A board for each of the four games that was played, in the order of the menu.
    pub cards: Vec<BoardTotals<'a>>,
    /// How many games were played on the boards that have no card.
    pub others: u64,
}

impl<'a> Finale<'a> {
    /// Gives `None` until a game has been finished. `stars` and `lifetime` are `None` until the
    /// history has been read, and until then the highlight cannot be a star or a record.
    pub fn of(
        totals: &'a Totals,
        stars: Option<Stars>,
        lifetime: Option<&Lifetime>,
    ) -> Option<Self> {
        let rounds: Vec<&Round> = totals.games.iter().map(|played| &played.round).collect();
        let boards = boards(&rounds);
        let leading = boards.iter().max_by_key(|board| board.rank())?;
        let best_game = |feat: Feat| Highlight { feat, round: leading.best };
        let highlight = match leading.tally.wins {
            0 => best_game(Feat::Effort),
            _ => stars
                .and_then(|stars| new_star(&rounds, stars, lifetime?))
                .or_else(|| climb(&rounds))
                .or_else(|| record(&rounds, lifetime?))
                .or_else(|| campaign(&rounds))
                .unwrap_or_else(|| best_game(plain_win(&rounds, leading))),
        };

        // If a game was played on several boards, its card shows the highlight's board, so that the
        // two agree. Otherwise it shows the board that ranks highest.
        let card = |kind: Kind| {
            let of_game = boards.iter().filter(|board| board.best.kind().main() == kind);
            let has_highlight =
                |board: &BoardTotals| board_of(board.best) == board_of(highlight.round);
            of_game.max_by_key(|board| (has_highlight(board), board.rank())).copied()
        };
        let cards: Vec<BoardTotals> = Kind::MAIN.into_iter().filter_map(card).collect();
        let on_cards: u64 = cards.iter().map(|card| card.tally.games).sum();
        Some(Self { highlight, cards, others: rounds.len() as u64 - on_cards })
    }
}

impl BoardTotals<'_> {
    /// Orders boards from the worst to the best. A board whose best game is a win that counts beats
    /// any other. After that, boards are compared by their wins, and then by their games.
    fn rank(&self) -> impl Ord + use<> {
        let has_real_win = self.tally.wins > 0 && self.best.practice.is_none();
        (has_real_win, self.tally.wins, self.tally.games, self.best.game.finds())
    }
}

/// The settings that stand for the board of `round`. All endgames count as one board.
fn board_of(round: &Round) -> Option<Settings> {
    Some(round.settings).filter(|settings| !settings.mode().is_puzzle())
}

fn boards<'a>(rounds: &[&'a Round]) -> Vec<BoardTotals<'a>> {
    let mut boards = BTreeMap::new();
    for &round in rounds {
        let first = BoardTotals { tally: Tally::default(), best: round };
        let board = boards.entry(board_of(round)).or_insert(first);
        board.tally.add(round);
        if merit(round) >= merit(board.best) {
            board.best = round;
        }
    }
    boards.into_values().collect()
}

/// Orders the games of one board, from the worst to the best. A win that counts beats any practice.
fn merit(round: &Round) -> impl Ord + use<> {
    let is_won = round.outcome() == Outcome::Won;
    // An endgame's level fixes its number of guesses, so fewer guesses is not better play.
    let guesses = if round.mode().is_puzzle() { 0 } else { round.game.guess_count() };
    (is_won, round.practice.is_none(), round.own_score(), Reverse(guesses))
}

/// Wins on different boards cannot be compared, and nor can practice and a game that counts. So
/// the best game of `board` is the best of several only if all its game's wins are like it.
fn plain_win(rounds: &[&Round], board: &BoardTotals) -> Feat {
    let best = board.best;
    let of_game = rounds.iter().filter(|round| round.kind().main() == best.kind().main());
    let mut wins = of_game.filter(|round| round.outcome() == Outcome::Won);
    let is_like_best = |round: &&Round| {
        board_of(round) == board_of(best) && round.practice.is_some() == best.practice.is_some()
    };
    // Endgames are only counted, and not compared.
    let can_count = best.mode().is_puzzle() || wins.all(is_like_best);
    Feat::Win { of: if can_count { board.tally.wins } else { 1 } }
}

/// Of the levels that gained a star, the one that now has most.
fn new_star<'a>(rounds: &[&'a Round], stars: Stars, lifetime: &Lifetime) -> Option<Highlight<'a>> {
    let earner = |level: LevelStars| {
        let round = rounds.iter().rfind(|round| level.new_in(round.id) > 0)?;
        Some((level, *round))
    };
    let (level, round) =
        stars.0.into_iter().filter_map(earner).max_by_key(|(level, _)| level.count())?;
    let was = match lifetime.best_set_by(round.id) {
        Some(Best::HighestScore { was }) => Some(was),
        _ => None,
    };
    Some(Highlight { feat: Feat::Star { level, was }, round })
}

fn climb<'a>(rounds: &[&'a Round]) -> Option<Highlight<'a>> {
    let mut counted = rounds.iter().filter(|round| round.practice.is_none());
    let from = counted.clone().find_map(|round| match &round.series {
        Series::Ladder(before) => Some(before.rung),
        _ => None,
    })?;
    let round = counted.rfind(|round| round.ladder().is_some())?;
    let to = round.ladder()?.rung;
    (to > from).then_some(Highlight { feat: Feat::Climb { from, to }, round })
}

/// The latest record, or else the latest first win.
fn record<'a>(rounds: &[&'a Round], lifetime: &Lifetime) -> Option<Highlight<'a>> {
    let bests = rounds.iter().filter_map(|&round| Some((lifetime.best_set_by(round.id)?, round)));
    let (best, mut round) = bests.max_by_key(|&(best, _)| best != Best::FirstWin)?;
    // The run may have gone on after it passed the record, so show its furthest endgame.
    if best == Best::LongestRun {
        let counted = rounds.iter().filter(|round| round.practice.is_none());
        round = counted.max_by_key(|round| round.run().map(|run| run.solved))?;
    }
    Some(Highlight { feat: Feat::Best(best), round })
}

fn campaign<'a>(rounds: &[&'a Round]) -> Option<Highlight<'a>> {
    let won = rounds.iter().filter(|round| round.outcome() == Outcome::Won);
    let completed = won.filter(|round| round.ended_campaign().is_some());
    let round = completed.max_by_key(|round| round.score())?;
    Some(Highlight { feat: Feat::Campaign, round })
}

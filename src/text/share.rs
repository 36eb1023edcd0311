//! The cards that are shared: of one game, of a day's puzzles, and of all that was just played.
//!
//! None holds a guess, a direction or a secret, and none holds the seed of a daily puzzle.

use jiff::civil::Date;

use super::card::Card;
use super::earned::days_in_a_row;
use super::finale::Headline;
use crate::games::Seed;
use crate::play::{Finale, Game, Kind, Round, Series, Setup};

/// How many seeds to try in search of one that deals a secret that was set by hand.
const SEEDS_TRIED: i64 = 20_000;

impl Card {
    /// One game, with the command that plays it.
    pub fn of_game(round: &Round) -> Self {
        let mut card = Self::default();
        let daily = round.daily().map(|date| format!(" daily {date}")).unwrap_or_default();
        card.add_words(format!("zeroin{daily}: {}", name_and_board(round)));
        card.add_game("", round);
        if let Some(total) = round.campaign_note().or(super::endgame::series_progress(round)) {
            card.add_words(total);
        }
        card.add_words(invitation(round));
        card
    }

    /// The finished `puzzles` of one date, for a player who has played so many days `in_a_row`.
    pub fn of_day<'a>(date: Date, puzzles: impl Iterator<Item = &'a Round>, in_a_row: u64) -> Self {
        let mut card = Self::default();
        let days = days_in_a_row(in_a_row).map(|days| format!(", {days}")).unwrap_or_default();
        card.add_words(format!("zeroin {date}{days}"));
        puzzles.for_each(|round| card.add_game(name(round), round));
        card
    }

    /// The statistics at exit: the best thing that happened, and the best of each game.
    pub fn of_finale(finale: &Finale) -> Self {
        let mut card = Self::default();
        card.add_words(format!("zeroin: {}", Headline::of(finale.highlight).title));
        for board in &finale.cards {
            card.add_game(&name_and_board(board.best), board.best);
        }
        card
    }
}

fn name(round: &Round) -> &'static str {
    match round.kind().main() {
        Kind::Endgame => "Endgame",
        kind => kind.title(),
    }
}

fn name_and_board(round: &Round) -> String {
    let board = match &round.series {
        // A player on the ladder is shown the rung, and never the level.
        Series::Ladder(before) => format!("rung {}", before.rung),
        _ => round.settings.board_name(),
    };
    format!("{} ({board})", name(round))
}

fn invitation(round: &Round) -> String {
    // With its seed, anyone could have `zeroin solve` play a daily puzzle for them.
    if let Some(date) = round.daily() {
        return format!("Same puzzle: zeroin daily {} --date {date}", round.kind().main().name());
    }
    let command = match round.ended_campaign() {
        Some(_) => round.setup().command(),
        None => Setup::from(round.settings).command(),
    };
    match round.seed.or_else(|| seed_of(round)) {
        // The ladder has turned or reflected this endgame, and its seed does not.
        Some(seed) if round.is_comeback() => format!("One like it: {command} --seed {seed}"),
        Some(seed) => format!("Same puzzle: {command} --seed {seed}"),
        None => format!("One like it: {command}"),
    }
}

/// `--secret` would give the game away, so look for a seed that hides the same secret.
fn seed_of(round: &Round) -> Option<Seed> {
    if !round.counts() {
        return None;
    }
    let puzzle = round.game.rewound(0);
    (0..SEEDS_TRIED).map(Seed).find(|&seed| Game::deal(round.settings, seed).0 == puzzle)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::coach::Coach;
    use crate::play::{Dealer, daily};
    use crate::text::Marks;

    fn shared(max: &str, moves: &str) -> String {
        let setup = Setup::standard(Kind::HiLo).with([("max", max), ("attempts", "50")]).unwrap();
        let mut round = Dealer::random(0).deal_with(setup, Some("78")).unwrap();
        for text in moves.split(' ') {
            match text {
                "tip" => round.take_tip(),
                _ => round.game.play_text(text).unwrap(),
            }
        }
        Card::of_game(&round).text(Marks::Emoji)
    }

    fn solved(mut round: Round) -> Round {
        round.game.solve(&mut Coach::default()).unwrap();
        round
    }

    #[test]
    fn a_set_secret_is_shared_as_a_seed_that_deals_it() {
        let text = shared("100", "20 60 78");
        let (result, seed) = text.rsplit_once(' ').unwrap();
        assert_eq!(
            result,
            "zeroin: Higher or Lower (1 to 100 in 50)\n🟨🟩🟩 3 guesses (practice)\n\
             Same puzzle: zeroin hilo --min 1 --max 100 --attempts 50 --seed"
        );
        let settings = Setup::standard(Kind::HiLo).settings().unwrap();
        let (mut game, _) = Game::deal(settings, Seed(seed.parse().unwrap()));
        game.play_text("78").unwrap();
        assert!(game.outcome().is_over());
    }

    #[test]
    fn a_tip_is_told_even_in_a_game_that_was_already_practice() {
        assert!(shared("100", "tip 50 tip 75 78").contains(" 3 guesses (tip)\n"));
    }

    #[test]
    fn long_games_and_rare_secrets_stay_short_and_honest() {
        let text = shared("1000000000000", &format!("{}78", "1 ".repeat(24)));
        let row = format!("\n5 more, then {} 25 guesses (practice)\n", "🟥".repeat(20));
        assert!(text.contains(&row), "{text}");
        assert!(
            text.ends_with("One like it: zeroin hilo --min 1 --max 1000000000000 --attempts 50")
        );
    }

    #[test]
    fn a_whole_board_wraps_in_its_own_shape() {
        let setup = Setup::standard(Kind::Grid).with([("level", "2"), ("targets", "all")]).unwrap();
        let card = Card::of_game(&solved(Dealer::random(0).deal(setup).unwrap()));
        let rows: Vec<usize> = card.lines.iter().map(|line| line.squares.len()).collect();
        assert_eq!(rows, [0, 0, 5, 5, 5, 5, 5, 0]);
        assert!(card.text(Marks::Letters).is_ascii());
    }

    #[test]
    fn no_card_of_a_daily_holds_its_seed_or_a_guess() {
        let day = date(2026, 12, 25);
        for kind in Kind::MAIN {
            let round = solved(daily::puzzle_begun_on(day, kind, day));
            for card in [Card::of_game(&round), Card::of_day(day, [&round].into_iter(), 0)] {
                let text = card.text(Marks::Emoji).replace("2026-12-25", "");
                assert!(!text.contains(&round.seed.unwrap().to_string()), "{text}");
                for guess in round.game.guesses() {
                    assert!(!text.contains(&guess.to_string()), "{guess} in {text}");
                }
            }
        }
    }
}

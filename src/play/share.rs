//! A result short enough to paste into a chat. It holds no guess, hint or secret.

use super::{Game, Guess, Round, Setup};
use crate::coach::Review;
use crate::games::Seed;
use crate::games::words::GUESS;

/// Beyond this many guesses the grades are counted rather than listed.
const GRADES_LISTED: usize = 12;

/// How many seeds to try in search of one that deals a secret that was set by hand.
const SEEDS_TRIED: i64 = 20_000;

pub fn share(round: &Round, review: &Review<Guess>) -> String {
    let game = &round.game;
    let daily = round.daily.map_or(String::new(), |date| format!(" daily {date}"));
    let practice = if round.practice.is_some() { " (practice)" } else { "" };
    let command = Setup::from(game.settings()).command();
    let invitation = match round.seed.or_else(|| seed_of(game)) {
        Some(seed) => format!("Same puzzle: {command} --seed {seed}"),
        None => format!("One like it: {command}"),
    };
    format!(
        "zeroin{daily}: {}, {} in {}{practice}\nGrades: {}\nSkill {}, par {:.2}\n{invitation}",
        game.kind().title(),
        game.outcome().word(),
        GUESS.count(review.turns.len() as u64),
        grades(review),
        review.skill(),
        review.par,
    )
}

fn grades(review: &Review<Guess>) -> String {
    let mut grades: Vec<_> = review.turns.iter().map(|turn| turn.grade).collect();
    if grades.len() <= GRADES_LISTED {
        return grades.iter().map(|grade| grade.word()).collect::<Vec<_>>().join(", ");
    }
    grades.sort_unstable();
    let runs =
        grades.chunk_by(PartialEq::eq).map(|run| format!("{} x{}", run[0].word(), run.len()));
    runs.collect::<Vec<_>>().join(", ")
}

/// `--secret` would give the game away, so look for a seed that hides the same secret.
fn seed_of(game: &Game) -> Option<Seed> {
    let puzzle = game.rewound(0);
    (0..SEEDS_TRIED).map(Seed).find(|&seed| Game::deal(game.settings(), seed).0 == puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Coach;
    use crate::play::{Dealer, Kind};

    fn shared(max: &str, guesses: &str) -> String {
        let setup = Setup::standard(Kind::HiLo).with([("max", max), ("attempts", "50")]).unwrap();
        let mut round = Dealer::random(Seed(0)).deal_with(setup, Some("78")).unwrap();
        guesses.split(' ').for_each(|guess| round.game.play_text(guess).unwrap());
        share(&round, &round.game.review(&mut Coach::default()))
    }

    #[test]
    fn a_set_secret_is_shared_as_a_seed_that_deals_it() {
        let text = shared("100", "20 60 78");
        let (result, seed) = text.rsplit_once(' ').unwrap();
        assert_eq!(
            result,
            "zeroin: Higher or Lower, won in 3 guesses (practice)\nGrades: inaccuracy, best, best\n\
             Skill 95, par 5.80\nSame puzzle: zeroin hilo --min 1 --max 100 --attempts 50 --seed"
        );
        let setup = Setup::standard(Kind::HiLo);
        let mut round = Dealer::chosen(Seed(seed.parse().unwrap())).deal(setup).unwrap();
        round.game.play_text("78").unwrap();
        assert!(round.game.outcome().is_over());
    }

    #[test]
    fn long_games_and_rare_secrets_stay_short_and_honest() {
        let text = shared("1000000000000", &format!("{}79 77 78", "1 ".repeat(12)));
        assert!(text.contains("\nGrades: best x1, mistake x2, blunder x12\n"), "{text}");
        assert!(
            text.ends_with("One like it: zeroin hilo --min 1 --max 1000000000000 --attempts 50")
        );
    }
}

//! A result short enough to paste into a chat. It holds no guess, clue or secret.

use super::words::GUESS;
use crate::coach::Review;
use crate::games::Seed;
use crate::play::{Game, Guess, Round, Series, Setup};

/// Beyond this many guesses the grades are counted rather than listed.
const GRADES_LISTED: usize = 12;

/// How many seeds to try in search of one that deals a secret that was set by hand.
const SEEDS_TRIED: i64 = 20_000;

pub fn share(round: &Round, review: &Review<Guess>) -> String {
    let title = format!("zeroin{}: {}", daily_date(round), round.kind().full_title());
    let guesses = GUESS.count(round.game.guess_count() as u64);
    let result = format!("{} in {guesses}{}", round.outcome().word(), standing(round));
    // A series leads with its total, and then says which part of it the rest is about.
    let total = round.campaign_note().or(super::endgame::series_progress(round));
    let mut lines = match total.zip(round.settings.level_number()) {
        Some((total, level)) => vec![title, total, format!("Level {level}: {result}")],
        None => vec![format!("{title}, {result}")],
    };
    let assessment = round.assessment(review);
    if let Some(skill) = assessment.skill {
        lines.push(format!("Grades: {}", grades(review)));
        lines.push(format!("Skill {skill}, par {:.2}", assessment.stored.par));
    }
    lines.extend(round.tip_note());
    lines.push(invitation(round));
    lines.join("\n")
}

fn daily_date(round: &Round) -> String {
    round.daily().map_or(String::new(), |date| format!(" daily {date}"))
}

fn standing(round: &Round) -> &'static str {
    match round.series {
        Series::Uncounted => " (retry)",
        _ if round.practice.is_some() => " (practice)",
        _ => "",
    }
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

fn invitation(round: &Round) -> String {
    let command = match round.ended_campaign() {
        Some(_) => round.setup().command(),
        None => Setup::from(round.settings).command(),
    };
    match round.seed.or_else(|| seed_of(round)) {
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
    use super::*;
    use crate::play::{Dealer, Kind, Reviewer};

    fn shared(max: &str, moves: &str) -> String {
        let setup = Setup::standard(Kind::HiLo).with([("max", max), ("attempts", "50")]).unwrap();
        let mut round = Dealer::random(0).deal_with(setup, Some("78")).unwrap();
        for text in moves.split(' ') {
            match text {
                "tip" => round.take_tip(),
                _ => round.game.play_text(text).unwrap(),
            }
        }
        share(&round, &Reviewer::default().review(&round))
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
        let settings = Setup::standard(Kind::HiLo).settings().unwrap();
        let (mut game, _) = Game::deal(settings, Seed(seed.parse().unwrap()));
        game.play_text("78").unwrap();
        assert!(game.outcome().is_over());
    }

    #[test]
    fn a_tip_is_told_even_in_a_game_that_was_already_practice() {
        assert!(shared("100", "tip 50 tip 75 78").contains("\nPlayed with 2 tips.\n"));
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

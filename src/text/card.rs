//! One card for a day's puzzles: a mark for each guess, and nothing that gives a puzzle away.

use jiff::civil::Date;

use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Guess, Round};

/// A longer game ends in dots, so that its line stays a line.
const MOST_MARKS: usize = 30;

/// What the marks are drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    Symbols,
    Ascii,
}

pub fn day_card(date: Date, puzzles: &[(&Round, &Review<Guess>)], style: Marks) -> String {
    let lines = puzzles.iter().map(|&(round, review)| line(round, review));
    let card = [format!("zeroin daily {date}")].into_iter().chain(lines).collect::<Vec<_>>();
    match style {
        Marks::Symbols => card.join("\n"),
        Marks::Ascii => card.join("\n").replace('★', "*").replace('✓', "+").replace('✗', "x"),
    }
}

fn line(round: &Round, review: &Review<Guess>) -> String {
    let outcome = round.outcome();
    let (marks, result): (Vec<char>, String) = match round.assessment(review).skill {
        Some(skill) => (
            review.turns.iter().map(|turn| turn.mark()).collect(),
            format!("{} in {}, skill {skill}", outcome.word(), review.turns.len()),
        ),
        None if outcome == Outcome::Won => (endgame_marks(round), "solved".into()),
        None => (endgame_marks(round), "it got away".into()),
    };
    let shown: String = marks.iter().take(MOST_MARKS).collect();
    let more = if marks.len() > MOST_MARKS { "..." } else { "" };
    let note = match round.practice {
        _ if round.had_tip() => " (tip)",
        Some(_) => " (practice)",
        None => "",
    };
    format!("{} {shown}{more} {result}{note}", round.kind().title())
}

/// A guess kept the win sure, or else the win had gone.
fn endgame_marks(round: &Round) -> Vec<char> {
    let slip = round.game.slip().unwrap_or(usize::MAX);
    let mark = |index: usize| match index {
        _ if index != slip && round.tips.contains(&index) => 't',
        _ if index >= slip => '✗',
        _ => '★',
    };
    (0..round.game.guess_count()).map(mark).collect()
}

//! What a host says of how many guesses were made, or are allowed.

use super::sentence::{Sentence, sentences};

const TRIES: &str = "guesses|guess|tries|try|attempts|attempt|attemps|attemp|turns|moves|steps|\
    trials|times|goes|chances|lives";
const TRIES_LABEL: &str = "guesses|tries|attempts|turns|moves|chances|lives";
/// A clause with one of these counts something other than the guesses made.
const OTHER_COUNTS: &[&str] = &[
    "left|remaining|remain|spare|best|record|average|fewest|wrong|incorrect|failed|max|maximum",
    "lives|allowed|limit|than|under|within|most|should|could|can|will|optimal|per|/|games",
    "incorrectly|wrongly|missed|misses|mistakes",
    "highscore|previous|earlier|ever|lowest|quickest|fastest",
    "high|highest|top|low|last score|game|time|round",
    "have|had|get N",
    "N of",
    "out of",
];

/// A number of guesses that a host says were made.
#[derive(Debug, PartialEq)]
pub struct Count {
    pub guesses: i64,
    pub scope: Scope,
}

/// The games whose guesses are counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Game,
    /// A "total" may be that of one game.
    Either,
    AllGames,
}

impl Count {
    pub fn is_total(&self) -> bool {
        self.scope != Scope::Game
    }
}

/// Each number of guesses that `text` says were made.
pub fn counts(text: &str) -> Vec<Count> {
    let mut counts = Vec::new();
    let all = sentences(text);
    let counts_games = all.iter().any(|it| it.has_any(&["games played", "total games"]));
    for sentence in all {
        for clause in sentence.clauses().filter(|clause| !clause.has_any(OTHER_COUNTS)) {
            let scope = match clause.has("total|overall|all") {
                true if counts_games => Scope::AllGames,
                true => Scope::Either,
                false => Scope::Game,
            };
            counts.extend(numbers_of_tries(&clause).map(|guesses| Count { guesses, scope }));
        }
    }
    counts
}

/// The fewest tries that `text` speaks of, as in "You have 7 tries" or "Guess 1 of 7".
pub fn tries(text: &str) -> Option<i64> {
    let limits = |sentence: &Sentence| {
        let mut limits = sentence.numbers_in(&["guess|attempt|try|turn|#|(|[ N of|/ @"]);
        limits.extend(numbers_of_tries(sentence));
        // In "from 1 to 100 try to guess", the 100 ends a range.
        let ends = sentence.numbers_in(&["N and|to|- @"]);
        limits.retain(|limit| !ends.contains(limit));
        limits
    };
    sentences(text).iter().flat_map(limits).min()
}

fn numbers_of_tries(clause: &Sentence) -> impl Iterator<Item = i64> + use<> {
    let phrases = [
        format!("@ {TRIES}"),
        format!("@ more|total|remaining {TRIES}"),
        format!("{TRIES_LABEL} :|=|was|is|were|are @"),
        format!("{TRIES_LABEL} taken|used|made|needed|left|remaining :|=|was|is|were|are @"),
    ];
    clause.numbers_in(&phrases.each_ref().map(String::as_str)).into_iter()
}

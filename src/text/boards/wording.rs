//! The words that each board has to supply.

/// What one board says in its own way.
pub trait Wording {
    /// How to write a guess.
    fn example(&self) -> &'static str;

    /// What line mode asks before each guess, in a game that has earned `score`.
    fn prompt(&self, score: u64) -> String;

    /// The answer to guess number `index`, unless it is the usual one for a find.
    fn answer(&self, index: usize) -> Option<String>;

    /// The sentence that ends a finished game. With `None`, the answer to the last guess is used.
    fn ending(&self) -> Option<String> {
        None
    }

    /// What line mode says after the last answer, of a game that has earned `score`.
    fn score_line(&self, _score: u64) -> Option<String> {
        None
    }

    /// The secrets that are possible, as `Possible: ...`.
    fn possible(&self) -> String;

    /// The guesses that are left, where they are limited.
    fn tries_left(&self) -> Option<String>;
}

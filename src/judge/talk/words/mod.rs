//! Reads what a program says to a person.
//!
//! Each thing that can be said has a table of phrases, and `examples.rs` has a row for each way
//! of saying it. A phrase is words in small letters, with `|` between the choices for one word.
//! `N` is any number, `@` is the number in question, and `^` is the start of a sentence.

mod answers;
mod counts;
#[cfg(test)]
mod examples;
mod guesses;
mod hints;
mod prompts;
mod sentence;

pub use answers::{complains, named_answers};
pub use counts::{Count, Scope, counts, tries};
pub use guesses::{guess, is_guess_doubtful, possible_guesses};
pub use hints::{Ending, adds_loss, clue, names_loss, revealed, said};
pub use prompts::{
    Question, asks_for_guess, asks_for_more, asks_something_else, is_prompt, offer, question,
};
pub use prompts::{
    asks_for_choice, pauses_for_thought, plain_choice, shape, start_key, stated_range,
};
pub use prompts::{
    consent, last_line, mentions_closed_input, mentions_offer, offers_game, offers_levels,
};
pub use sentence::{last_bytes, numbers};

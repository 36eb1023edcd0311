//! Puts a record of games into words: as text, as JSON and as a row of CSV. It starts nothing.

mod account;
mod advice;
mod command_line;
mod flags;
mod guesser;
mod host;
mod json;
mod not_judged;
mod page;
mod quoting;
mod saved_sheet;
mod sheet;
mod text;

pub use guesser::of_guesser;
pub use host::of_host;
pub use not_judged::NotJudged;
pub use saved_sheet::SavedSheet;
pub use sheet::Sheet;
pub use text::Report;

//! The wording that the front ends share. The model holds data, and its sentences are here.

mod boards;
mod card;
pub mod classroom;
mod coach;
mod daily;
pub mod earned;
pub mod endgame;
mod ending;
pub mod finale;
mod hints;
mod kinds;
mod lessons;
pub mod memory;
mod names;
mod refusal;
mod results;
mod review;
mod share;
mod stars;
pub mod why;
pub mod words;

pub use card::{Card, CardLine, Marks};
pub use coach::{BEST, preview};
pub use ending::Cheer;
pub use kinds::VariantOption;
pub use names::{ClueWord, STEP};
pub use review::{ESTIMATES, luck, signed_luck};

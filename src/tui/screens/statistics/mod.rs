//! The three pages of statistics. Just played is also the screen on the way out.

mod just_played;
mod lifetime;
mod past_games;
mod tabs;

pub use just_played::JustPlayed;
pub use lifetime::LifetimePage;
pub use past_games::PastGames;

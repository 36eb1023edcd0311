//! The screens for a projector: their list, You hide, I guess, the race and its figures.

mod costs;
mod list;
mod page;
mod race;
mod reverse;

pub use costs::CostsScreen;
pub use list::Lessons;
pub use race::RaceScreen;
pub use reverse::ReverseScreen;

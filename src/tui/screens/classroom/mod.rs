//! The screens for a projector: their list, You hide, I guess, the race and its figures.

mod figures;
mod list;
mod page;
mod race;
mod reverse;

pub use figures::FiguresScreen;
pub use list::Lessons;
pub use race::RaceScreen;
pub use reverse::ReverseScreen;

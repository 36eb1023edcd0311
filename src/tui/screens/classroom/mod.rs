//! The screens for a projector: their list, You hide, I guess, the race and its figures.

mod figures;
mod layout;
mod list;
mod race;
mod reverse;

pub use figures::FiguresScreen;
pub use list::List;
pub use race::RaceScreen;
pub use reverse::ReverseScreen;

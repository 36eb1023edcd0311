//! The lessons: fixed positions with one idea each. Their words are in `text/lessons.rs`.

use super::start::scattered;
use crate::games::Seed;
use crate::games::hotcold::Point;
use crate::play::{Game, Host, Hunt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    TwoDots,
    Line,
    Four,
    Huddle,
    OffTheDots,
    UnevenSplit,
}

impl Lesson {
    pub const ALL: [Self; 6] =
        [Self::TwoDots, Self::Line, Self::Four, Self::Huddle, Self::OffTheDots, Self::UnevenSplit];
    pub const FIRST: Self = Self::ALL[0];

    /// Its place in the course, counted from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.number() == number)
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    pub fn guesses(self) -> u32 {
        match self {
            Self::TwoDots | Self::Line | Self::Four => 2,
            Self::Huddle | Self::OffTheDots | Self::UnevenSplit => 3,
        }
    }

    /// The `seed` only settles the adversary's ties.
    pub fn deal(self, seed: Seed) -> Game {
        let dots = self.dots().iter().map(|&(x, y)| Point { x, y }).collect();
        let start = scattered(dots, self.guesses()).expect("a lesson has a few dots");
        Game::Heat(Hunt::new(start, Host::Adversary(seed)))
    }

    fn dots(self) -> &'static [(i16, i16)] {
        match self {
            Self::TwoDots => &[(6, 7), (8, 6)],
            Self::Line => &[(5, 5), (6, 5), (7, 5)],
            Self::Four => &[(2, 5), (3, 5), (6, 5), (11, 5)],
            Self::Huddle => &[(3, 3), (3, 4), (4, 3), (8, 9), (9, 9), (10, 9)],
            Self::OffTheDots => &[(6, 5), (6, 6), (6, 7), (7, 5), (7, 6), (7, 7)],
            Self::UnevenSplit => &[(2, 10), (2, 11), (3, 10), (3, 3), (4, 3), (5, 3), (8, 5)],
        }
    }
}

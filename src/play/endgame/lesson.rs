//! The lessons: fixed positions with one idea each. Their words are in `text/lessons.rs`.

#[rustfmt::skip]
const BLOCK_OF_TWELVE: [(i16, i16); 12] = [
    (5, 7), (6, 7), (7, 7), (8, 7),
    (5, 6), (6, 6), (7, 6), (8, 6),
    (5, 5), (6, 5), (7, 5), (8, 5),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    TwoDots,
    Line,
    Four,
    Huddle,
    OffTheDots,
    UnevenSplit,
    SpreadOut,
    FourGuesses,
}

impl Lesson {
    /// The six lessons that come before the ladder.
    pub const COURSE: [Self; 6] =
        [Self::TwoDots, Self::Line, Self::Four, Self::Huddle, Self::OffTheDots, Self::UnevenSplit];
    /// The two lessons that the ladder sets at `Ladder::LESSON_RUNG`.
    pub const ON_LADDER: [Self; 2] = [Self::SpreadOut, Self::FourGuesses];
    pub const FIRST: Self = Self::COURSE[0];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::COURSE.into_iter().chain(Self::ON_LADDER)
    }

    /// Its place among them all, counted from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|lesson| lesson.number() == number)
    }

    pub fn next_in_course(self) -> Option<Self> {
        Self::COURSE.get(usize::from(self.number())).copied()
    }

    pub fn guesses(self) -> u32 {
        match self {
            Self::TwoDots | Self::Line | Self::Four => 2,
            Self::Huddle | Self::OffTheDots | Self::UnevenSplit | Self::SpreadOut => 3,
            Self::FourGuesses => 4,
        }
    }

    pub(super) fn dots(self) -> &'static [(i16, i16)] {
        match self {
            Self::TwoDots => &[(6, 7), (8, 6)],
            Self::Line => &[(5, 5), (6, 5), (7, 5)],
            Self::Four => &[(2, 5), (3, 5), (6, 5), (11, 5)],
            Self::Huddle => &[(3, 3), (3, 4), (4, 3), (8, 9), (9, 9), (10, 9)],
            Self::OffTheDots => &[(6, 5), (6, 6), (6, 7), (7, 5), (7, 6), (7, 7)],
            Self::UnevenSplit => &[(2, 10), (2, 11), (3, 10), (3, 3), (4, 3), (5, 3), (8, 5)],
            Self::SpreadOut => {
                &[(2, 6), (3, 6), (4, 6), (6, 5), (6, 6), (6, 7), (9, 6), (10, 6), (11, 6)]
            }
            Self::FourGuesses => &BLOCK_OF_TWELVE,
        }
    }
}

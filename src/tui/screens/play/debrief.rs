//! What there is to say and to show about an endgame once it is over.

use crate::play::endgame::Lesson;
use crate::play::{Game, Guess};
use crate::tui::boards::Marks;

/// Finding keys takes a search, so it is done once and not for every frame.
pub enum Debrief {
    /// No guess threw the sure win away.
    NoSlip {
        /// How many first guesses would have won.
        keys: usize,
    },
    Slipped(Box<Slip>),
}

/// The guess that threw the sure win away, and the winning guesses, or keys, that it passed over.
pub struct Slip {
    pub lesson: Lesson,
    /// The game just before the guess that slipped.
    pub before: Game,
    pub guess: Guess,
    /// Which of the keys the board shows in place of `guess`.
    shown: Option<usize>,
}

impl Debrief {
    pub fn of(game: &Game) -> Self {
        let Some(lesson) = game.lesson() else {
            return Self::NoSlip { keys: game.rewound(0).winning_guesses().len() };
        };
        let before = game.rewound(lesson.slip);
        Self::Slipped(Box::new(Slip {
            guess: game.guess(lesson.slip),
            before,
            lesson,
            shown: None,
        }))
    }
}

impl Slip {
    pub fn shown_key(&self) -> Option<Guess> {
        self.shown.map(|index| self.lesson.keys[index])
    }

    /// Goes through the keys, and then back to the player's own guess.
    pub fn show_next(&mut self) {
        let next = self.shown.map_or(0, |index| index + 1);
        self.shown = (next < self.lesson.keys.len()).then_some(next);
    }

    /// Shows `guess` if it is a key, and otherwise the player's own.
    pub fn show(&mut self, guess: Guess) {
        self.shown = self.lesson.keys.iter().position(|&key| key == guess);
    }

    pub fn marks(&self) -> Marks<'_> {
        let (stars, tied): (&[Guess], &[Guess]) = match self.shown {
            Some(index) => (&self.lesson.keys[index..=index], &[]),
            None => (&self.lesson.keys, &self.lesson.left),
        };
        let split_by = Some(self.shown_key().unwrap_or(self.guess));
        Marks {
            cursor: self.shown.is_none().then_some(self.guess),
            stars,
            tied,
            shading: true,
            split_by,
        }
    }
}

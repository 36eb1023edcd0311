//! What there is to say and to show about an endgame once it is over.

use crate::play::endgame::Lesson;
use crate::play::{Game, Guess};
use crate::tui::boards::Marks;

/// Finding keys takes a search, so it is done once and not for every frame.
pub enum Debrief {
    /// No guess slipped. There were so many `keys` at the start.
    Kept {
        keys: usize,
    },
    Slipped(Box<Slip>),
}

pub struct Slip {
    pub lesson: Lesson,
    /// The game just before the guess that slipped.
    pub before: Game,
    pub guess: Guess,
    /// Which key is on the board in place of that guess.
    shown: Option<usize>,
}

impl Debrief {
    pub fn of(game: &Game) -> Self {
        let Some(lesson) = game.lesson() else {
            return Self::Kept { keys: game.rewound(0).keys().len() };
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

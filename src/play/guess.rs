//! A guess in any game.

use std::fmt;

use crate::games::grid::Cell;
use crate::games::hotcold::Point;
use crate::games::{Move, Refusal};

/// Declares `Guess`, and its conversions to and from each game's own kind of guess.
macro_rules! guesses {
    ($($variant:ident($own:ty)),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Guess { $($variant($own)),+ }

        impl Move for Guess {
            fn typed(self) -> String {
                match self { $(Self::$variant(guess) => guess.typed()),+ }
            }
        }

        impl fmt::Display for Guess {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$variant(guess) => guess.fmt(f)),+ }
            }
        }

        $(impl From<$own> for Guess {
            fn from(guess: $own) -> Self {
                Self::$variant(guess)
            }
        }

        impl TryFrom<Guess> for $own {
            type Error = Refusal;

            fn try_from(guess: Guess) -> Result<Self, Refusal> {
                if let Guess::$variant(own) = guess { Ok(own) } else { Err(Refusal::WrongGame) }
            }
        })+
    };
}
guesses!(Cell(Cell), Point(Point), Number(i64));

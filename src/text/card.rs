//! A result to paste into a chat: lines of words and squares.

use crate::games::Outcome;
use crate::play::endgame::Ending;
use crate::play::{Hue, Kind, Round, Square};
use crate::text::words::{GUESS, POINT};

/// A row of more squares than this shows only its last ones, so that it fits on one line.
const LONGEST_ROW: usize = 20;

/// What stands for a square in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    Emoji,
    Letters,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardLine {
    /// The words before the squares, such as the name of the game.
    pub before: String,
    pub squares: Vec<Square>,
    /// The words after the squares, such as `4 guesses`.
    pub after: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub lines: Vec<CardLine>,
}

impl Card {
    pub(super) fn add_words(&mut self, words: String) {
        self.lines.push(CardLine { before: words, ..CardLine::default() });
    }

    /// Adds a game under this `name`: on one line, or for a whole board in the board's shape.
    pub(super) fn add_game(&mut self, name: &str, round: &Round) {
        let squares = round.squares();
        let result = round.result() + standing(round);
        if let Some(side) = squares.side {
            self.add_words(format!("{name} {result}").trim_start().into());
            let row = |row: &[Square]| CardLine { squares: row.into(), ..CardLine::default() };
            return self.lines.extend(squares.all.chunks(side).map(row));
        }
        let (earlier, shown) = squares.all.split_at(squares.all.len().saturating_sub(LONGEST_ROW));
        let before = match earlier.len() {
            0 => name.into(),
            count => format!("{name} {count} more, then").trim_start().into(),
        };
        self.lines.push(CardLine { before, squares: shown.into(), after: result });
    }

    pub fn text(&self, marks: Marks) -> String {
        let line = |line: &CardLine| {
            let parts = [line.before.clone(), marks.row(&line.squares), line.after.clone()];
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        };
        self.lines.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Marks {
    /// Letters have brackets round them, and spaces that make a screen reader spell them out.
    pub fn row(self, squares: &[Square]) -> String {
        match self {
            _ if squares.is_empty() => String::new(),
            Self::Emoji => squares.iter().map(|square| emoji(square.hue())).collect(),
            Self::Letters => {
                let letters: Vec<&str> = squares.iter().map(|square| square.letter()).collect();
                format!("[{}]", letters.join(" "))
            }
        }
    }
}

fn emoji(hue: Hue) -> char {
    match hue {
        Hue::Green => '🟩',
        Hue::Yellow => '🟨',
        Hue::Orange => '🟧',
        Hue::Red => '🟥',
        Hue::Blue => '🟦',
    }
}

impl Square {
    /// What stands for it where there is no colour.
    pub fn letter(self) -> &'static str {
        self.letter_and_word().0
    }

    /// What the square means, such as `warm`, for the legend beside a row of squares.
    pub fn word(self) -> &'static str {
        self.letter_and_word().1
    }

    fn letter_and_word(self) -> (&'static str, &'static str) {
        match self {
            Self::FirstTry => ("1", "1st"),
            Self::SecondTry => ("2", "2nd"),
            Self::ThirdTry => ("3", "3rd"),
            Self::Cold => ("C", "cold"),
            Self::Warm => ("W", "warm"),
            Self::Hot => ("H", "hot"),
            Self::Found => ("F", "found"),
            Self::Good => ("G", "good"),
            Self::Okay => ("O", "okay"),
            Self::Poor => ("P", "poor"),
            Self::Sure => ("S", "safe"),
            Self::Hinted => ("T", "hinted"),
            Self::Lost => ("X", "lost"),
        }
    }
}

impl Round {
    /// How a finished game went, in the few words that go beside its squares.
    pub fn result(&self) -> String {
        let points = POINT.count(self.own_score().unwrap_or(0));
        match (self.kind().main(), self.outcome()) {
            (Kind::Endgame, _) if self.is_given_up() => "given up".into(),
            (Kind::Endgame, _) => match self.ending() {
                Some(Ending::Solved) => "solved".into(),
                Some(Ending::SolvedWithHints) => "solved with hints".into(),
                Some(Ending::Lost) | None => "it got away".into(),
            },
            (Kind::Grid, Outcome::Won) => points,
            (Kind::Grid, _) => "out of lives".into(),
            (_, Outcome::Won) => GUESS.count(self.game.guess_count() as u64),
            _ => "out of guesses".into(),
        }
    }
}

/// What follows the result of a game that does not count: ` (retry)`, ` (tip)` or ` (practice)`.
fn standing(round: &Round) -> &'static str {
    match round.practice {
        _ if !round.counts() => " (retry)",
        _ if round.had_tip() && !round.is_given_up() => " (tip)",
        Some(_) => " (practice)",
        None => "",
    }
}

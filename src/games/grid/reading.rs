//! A cell as people type it.

use super::Cell;
use crate::games::quoting::quoted;
use crate::games::{Move, Refusal, input};

impl Move for Cell {}

impl Cell {
    /// Reads `b3`, `B 3` or `3b` as a cell of a grid with this `side`.
    pub fn read(text: &str, side: u8) -> Result<Self, Refusal> {
        let text = input::tidy(text);
        let plain = input::plain_text(text);
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let (letter, digits) = match (plain.strip_prefix(is_letter), plain.strip_suffix(is_letter))
        {
            (Some(rest), _) => (plain.as_bytes()[0], rest.trim_start_matches([' ', '\t', ','])),
            (_, Some(rest)) => {
                (plain.as_bytes()[rest.len()], rest.trim_end_matches([' ', '\t', ',']))
            }
            _ => return Err(Refusal::NotACell(quoted(text))),
        };
        if !input::is_digits(digits) {
            return Err(Refusal::NotACell(quoted(text)));
        }
        let row = letter.to_ascii_uppercase() - b'A';
        match digits.parse::<u8>() {
            Ok(number) if row < side && (1..=side).contains(&number) => {
                Ok(Self { row, column: number - 1 })
            }
            _ => Err(Self::off_grid(text, side)),
        }
    }

    pub(super) fn off_grid(text: &str, side: u8) -> Refusal {
        Refusal::OffGrid { cell: quoted(text), last: Self::last(side) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_read_as_typed() {
        for text in ["B3", "b3", "B 3", "3b", " 3 B\r", "b,3", "ｂ３", "३b"] {
            assert_eq!(Cell::read(text, 3), Ok(Cell { row: 1, column: 2 }), "{text}");
        }
        for text in ["", "B", "3", "BB", "b3b", "é3", "B-3", "2 3"] {
            assert_eq!(Cell::read(text, 3), Err(Refusal::NotACell(quoted(text))));
        }
        for text in ["D1", "A4", "A0", "z9", "A99999"] {
            assert_eq!(Cell::read(text, 3), Err(Cell::off_grid(text, 3)));
        }
    }
}

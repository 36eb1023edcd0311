//! A game of Hot and Cold as a board needs it, with the compass or without.

use ratatui::style::Style;

use crate::games::hotcold::{Clue, CompassRules, Extent, Heat, HeatRules, Point, Points, Region};
use crate::games::{Outcome, Position, Transcript, TurnOf};
use crate::text::HintWord;
use crate::tui::theme::{STRONG, Theme, Tone};

/// Up to this many possible points are drawn large, since each one matters.
const FEW_POINTS: u64 = 24;

enum Possible<'a> {
    Region(&'a Region),
    Points(Points),
}

/// A guess on the board.
#[derive(Clone, Copy)]
pub struct Pin {
    pub guess: Point,
    /// The guess that found the secret has no heat.
    pub heat: Option<Heat>,
    /// The heat with its direction, which only a compass gives.
    pub clue: Option<Clue>,
    /// How many points were possible after it.
    pub left: u64,
}

impl Pin {
    pub fn tone(self) -> Tone {
        self.heat.map_or(Tone::Success, tone)
    }

    pub fn arrow(self) -> Option<&'static str> {
        const ARROWS: [[&str; 3]; 3] = [["↙", "↓", "↘"], ["←", "", "→"], ["↖", "↑", "↗"]];
        self.clue.map(|clue| ARROWS[(clue.north + 1) as usize][(clue.east + 1) as usize])
    }

    /// The answer in one character.
    pub fn symbol(self) -> &'static str {
        let initial = self.heat.map(|heat| ["h", "w", "c"][heat as usize]);
        self.arrow().or(initial).unwrap_or("★")
    }

    /// The answer in up to four characters.
    pub fn word(self) -> String {
        match (self.arrow(), self.heat) {
            (None, Some(heat)) => heat.word(),
            _ => self.symbol().into(),
        }
    }
}

pub struct Scene<'a> {
    pub board: Extent,
    possible: Possible<'a>,
    /// How many points are possible.
    pub count: u64,
    /// The box around what is possible.
    pub focus: Extent,
    /// The misses that were there before the player's first guess.
    pub given: Vec<Pin>,
    pub pins: Vec<Pin>,
    pub outcome: Outcome,
    /// In an endgame only the dots matter, so the guesses are drawn quietly.
    pub is_endgame: bool,
}

impl<'a> Scene<'a> {
    pub fn with_compass(game: &'a Transcript<CompassRules>) -> Self {
        let pin = |turn: &TurnOf<CompassRules>| {
            let clue = turn.answer.hint();
            Pin { guess: turn.guess, heat: clue.map(|clue| clue.heat), clue, left: turn.left }
        };
        Self {
            board: game.rules().board(),
            possible: Possible::Region(&game.position().possible),
            count: game.position().possible(),
            focus: game.position().possible.extent(),
            given: game.given().iter().map(pin).collect(),
            pins: game.turns().iter().map(pin).collect(),
            outcome: game.outcome(),
            is_endgame: false,
        }
    }

    pub fn without_compass(game: &Transcript<HeatRules>) -> Self {
        let pin = |turn: &TurnOf<HeatRules>| Pin {
            guess: turn.guess,
            heat: turn.answer.hint(),
            clue: None,
            left: turn.left,
        };
        let points: Vec<Point> = game.position().secrets().collect();
        Self {
            board: game.rules().size().board(),
            possible: Possible::Points(game.position().possible),
            count: game.position().possible(),
            focus: Extent::around(&points),
            given: game.given().iter().map(pin).collect(),
            pins: game.turns().iter().map(pin).collect(),
            outcome: game.outcome(),
            is_endgame: game.position().tries.is_some(),
        }
    }

    pub fn has_compass(&self) -> bool {
        matches!(self.possible, Possible::Region(_))
    }

    /// Whether any point of `block` could be the secret.
    pub fn allows_any(&self, block: Extent) -> bool {
        match self.possible {
            Possible::Region(region) => region.meets(block),
            Possible::Points(points) => block.points().any(|point| points.contains(point)),
        }
    }

    /// The dot of a possible point, by the heat that it would give. The map and its legend both
    /// ask here, and the shapes differ in ASCII too.
    pub fn dot(&self, theme: Theme, heat: Option<Heat>) -> (&'static str, Style) {
        let is_large = !self.has_compass() && (self.count <= FEW_POINTS || !theme.color);
        let shape = match heat {
            Some(Heat::Hot) => "▲",
            Some(Heat::Warm) => "◆",
            _ if is_large => "●",
            _ => "•",
        };
        let pastel = theme.pastel(heat.map_or(Tone::Calm, tone));
        (shape, if theme.color { theme.tile(Tone::Calm).patch(pastel) } else { STRONG })
    }

    pub fn latest(&self) -> Option<Pin> {
        self.pins.last().or(self.given.last()).copied()
    }

    /// Where the secret was, once it is found.
    pub fn found(&self) -> Option<Point> {
        if self.outcome == Outcome::Won { Some(self.latest()?.guess) } else { None }
    }
}

pub fn tone(heat: Heat) -> Tone {
    match heat {
        Heat::Hot => Tone::Hot,
        Heat::Warm => Tone::Warm,
        Heat::Cold => Tone::Cold,
    }
}

pub fn middle(Extent { min, max }: Extent) -> Point {
    Point { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }
}

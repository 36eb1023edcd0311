//! A game of Hot and Cold as a board needs it, with the compass or without.

use crate::games::hotcold::{
    Bearing, CompassRules, Extent, Heat, HeatRules, Point, Points, Region,
};
use crate::games::{Outcome, Position, TurnOf};
use crate::play::{Game, Hunt};
use crate::tui::boards::board::Change;
use crate::tui::theme::{Theme, Tone};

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
    pub bearing: Option<Bearing>,
    /// How many points were possible after it.
    pub left: u64,
}

impl Pin {
    pub fn tone(self) -> Tone {
        self.heat.map_or(Tone::Success, Tone::from)
    }

    pub fn arrow(self) -> Option<&'static str> {
        const ARROWS: [[&str; 3]; 3] = [["↙", "↓", "↘"], ["←", "", "→"], ["↖", "↑", "↗"]];
        self.bearing
            .map(|bearing| ARROWS[(bearing.north + 1) as usize][(bearing.east + 1) as usize])
    }

    /// The answer in one character.
    pub fn symbol(self) -> &'static str {
        self.arrow().unwrap_or("✓")
    }
}

pub struct Scene<'a> {
    pub board: Extent,
    possible: Possible<'a>,
    /// How many points are possible.
    pub count: u64,
    /// The box around what is possible.
    pub focus: Extent,
    pub pins: Vec<Pin>,
    pub outcome: Outcome,
    pub(super) change: Option<Change<Box<Self>>>,
}

impl<'a> Scene<'a> {
    pub fn with_compass(hunt: &'a Hunt<CompassRules>) -> Self {
        let game = hunt.transcript();
        let pin = |turn: &TurnOf<CompassRules>| {
            let bearing = turn.answer.clue();
            Pin {
                guess: turn.guess,
                heat: bearing.map(|bearing| bearing.heat),
                bearing,
                left: turn.left,
            }
        };
        Self {
            board: game.rules().board(),
            possible: Possible::Region(&game.position().possible),
            count: game.position().possible(),
            focus: game.position().possible.extent(),
            pins: game.turns().iter().map(pin).collect(),
            outcome: game.outcome(),
            change: None,
        }
    }

    pub fn without_compass(hunt: &Hunt<HeatRules>) -> Self {
        let game = hunt.transcript();
        let pin = |turn: &TurnOf<HeatRules>| Pin {
            guess: turn.guess,
            heat: turn.answer.clue(),
            bearing: None,
            left: turn.left,
        };
        let points: Vec<Point> = game.position().secrets().collect();
        Self {
            board: game.rules().size().board(),
            possible: Possible::Points(game.position().possible),
            count: game.position().possible(),
            focus: Extent::around(&points),
            pins: game.turns().iter().map(pin).collect(),
            outcome: game.outcome(),
            change: None,
        }
    }

    /// This scene, while it is still showing a `change`.
    pub fn after(self, change: Option<Change<&'a Game>>) -> Self {
        let change = change.and_then(|Change { before, progress }| {
            let before = match before {
                Game::Compass(hunt) => Self::with_compass(hunt),
                Game::Heat(hunt) => Self::without_compass(hunt),
                Game::Grid(..) | Game::HiLo(_) => return None,
            };
            Some(Change { before: Box::new(before), progress })
        });
        Self { change, ..self }
    }

    /// What the view must hold. It closes in towards the end of a change.
    pub fn in_view(&self) -> Extent {
        let Some(Change { before, progress }) = &self.change else { return self.focus };
        let zoom = progress.between(0.7, 1.0);
        let along = |from: i16, to: i16| zoom.along(from.into(), to.into()) as i16;
        let corner =
            |from: Point, to: Point| Point { x: along(from.x, to.x), y: along(from.y, to.y) };
        Extent {
            min: corner(before.focus.min, self.focus.min),
            max: corner(before.focus.max, self.focus.max),
        }
    }

    /// Whether answers give a direction. If not, guesses are drawn as small marks and leave no
    /// zones.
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
    pub fn dot(&self, theme: Theme, heat: Option<Heat>) -> &'static str {
        match heat {
            Some(Heat::Hot) => "▲",
            Some(Heat::Warm) => "◆",
            _ if !self.has_compass() && (self.count <= FEW_POINTS || !theme.color) => "●",
            _ => "•",
        }
    }

    /// Where the secret was, once it is found.
    pub fn found(&self) -> Option<Point> {
        if self.outcome == Outcome::Won { Some(self.pins.last()?.guess) } else { None }
    }
}

pub fn middle(Extent { min, max }: Extent) -> Point {
    Point { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }
}

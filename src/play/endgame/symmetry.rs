//! The turns and reflections of an endgame. Each is the same puzzle, and looks like a new one.

use rand::seq::SliceRandom;

use super::deal::SIDE;
use crate::games::hotcold::{HeatMap, HeatRules, Point};
use crate::games::{Seed, Transcript, TurnOf};
use crate::play::{Game, Hunt};

const STREAM: u64 = 31;

/// One of the eight rotations and reflections of the board. Its bits say whether to mirror x, to
/// mirror y, and to swap x with y.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All but the one that changes nothing.
    pub const OTHERS: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub fn of(self, Point { x, y }: Point) -> Point {
        let has_mirror = |bit: u8| self.0 & bit != 0;
        let x = if has_mirror(1) { SIDE + 1 - x } else { x };
        let y = if has_mirror(2) { SIDE + 1 - y } else { y };
        if has_mirror(4) { Point { x: y, y: x } } else { Point { x, y } }
    }

    fn of_start(self, game: &Transcript<HeatRules>) -> Transcript<HeatRules> {
        let possible = game.start().possible.iter().map(|dot| self.of(dot)).collect();
        let turned =
            |&miss: &TurnOf<HeatRules>| TurnOf::<HeatRules> { guess: self.of(miss.guess), ..miss };
        let given = game.given().iter().map(turned).collect();
        Transcript::starting_at(game.rules(), HeatMap { possible, ..*game.start() }, given)
    }
}

impl Game {
    /// The start of this endgame, turned or reflected as `seed` picks, so that its dots move.
    /// A grid stays as it is.
    pub fn turned(self, seed: Seed) -> Self {
        let Self::Heat(hunt) = &self else { return self };
        let game = hunt.transcript();
        let mut symmetries = Symmetry::OTHERS;
        symmetries.shuffle(&mut seed.stream(STREAM));
        let mut images = symmetries.into_iter().map(|symmetry| symmetry.of_start(game));
        match images.find(|image| image.start() != game.start()) {
            Some(image) => Self::Heat(Hunt::new(image, hunt.host().clone())),
            None => self,
        }
    }
}

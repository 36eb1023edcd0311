//! The games' own messages. Programs read these words, so they never change.

use super::words::{GUESS, NUMBER, POINT, capitalised};
use super::{HintWord, STEP};
use crate::games::grid::{self, Cell, Deal};
use crate::games::hotcold::{Clue, Heat};
use crate::games::{Outcome, Rules, Transcript, hilo};
use crate::play::{Game, Hunt};

impl Game {
    /// The answer to guess number `index`.
    pub fn answer(&self, index: usize) -> String {
        let miss = match self {
            Self::Grid(hunt, deal) => return grid_answer(hunt.transcript(), deal, index),
            Self::Compass(hunt) => {
                hunt.transcript().turns()[index].answer.hint().map(Clue::sentence)
            }
            Self::Heat(hunt) => hunt.transcript().turns()[index].answer.hint().map(Heat::sentence),
            Self::HiLo(hunt) => hilo_miss(hunt, index),
        };
        miss.unwrap_or_else(|| format!("You got it right in {}!", GUESS.count(index as u64 + 1)))
    }

    /// What happened last, once the game is over.
    pub fn ending(&self) -> Option<String> {
        let secret = self.revealed()?;
        let Self::Grid(hunt, deal) = self else { return Some(self.answer(self.guess_count() - 1)) };
        let target = deal.queue().get(hunt.transcript().finds());
        Some(match (self.outcome(), target) {
            (Outcome::Lost, Some(target)) => format!("Out of lives: {target} was at {secret}."),
            _ if deal.secrets().is_empty() => self.answer(self.guess_count() - 1),
            _ => format!("Level {} cleared.", deal.settings().level().number()),
        })
    }
}

impl grid::Settings {
    pub fn introduction(self) -> String {
        let side = self.side();
        format!(
            "Level {}: find {} on a {side}x{side} grid, A1 to {}.",
            self.level().number(),
            NUMBER.count(self.targets().into()),
            Cell::last(side)
        )
    }
}

impl hilo::Settings {
    pub fn introduction(self) -> String {
        let hilo::Bounds { low, high, .. } = self.start();
        format!("I'm thinking of a number between {low} and {high}...")
    }

    pub fn adversary_introduction(self) -> String {
        let hilo::Bounds { low, high, .. } = self.start();
        format!(
            "I have not chosen a number between {low} and {high}. \
             I will give the answer that leaves you more, but I never lie."
        )
    }
}

impl Heat {
    pub fn sentence(self) -> String {
        let stop = if self == Self::Hot { '!' } else { '.' };
        format!("You're {}{stop}", self.word())
    }
}

impl Clue {
    pub fn sentence(self) -> String {
        format!("{} Go {}", self.heat.sentence(), self.direction())
    }
}

fn grid_answer(game: &Transcript<grid::Settings>, deal: &Deal, index: usize) -> String {
    let turn = &game.turns()[index];
    let cell = turn.guess;
    let target = deal.queue()[game.turns()[..index].iter().filter(|turn| turn.found()).count()];
    match turn.answer.hint() {
        Some(steps) => {
            let steps = STEP.count(steps.into());
            format!("{cell} hides {}, {steps} from {target}.", deal.number_in(cell))
        }
        None => format!("Found {target} at {cell}: {}.", POINT.count(grid::points(turn).into())),
    }
}

fn hilo_miss(hunt: &Hunt<hilo::Settings>, index: usize) -> Option<String> {
    let turn = hunt.transcript().turns()[index];
    let hint = turn.answer.hint()?;
    let left = turn.tries? - 1;
    Some(match hunt.revealed() {
        Some(secret) if left == 0 => format!("Out of guesses. The number was {secret}."),
        _ => format!("{}. {} left.", capitalised(&hint.word()), GUESS.count(left.into())),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hotcold::Point;
    use crate::play::{Kind, Setup};

    fn answers(mut game: Game, guesses: &str) -> Vec<String> {
        guesses.split(' ').for_each(|guess| game.play_text(guess).unwrap());
        (0..game.guess_count()).map(|index| game.answer(index)).chain(game.ending()).collect()
    }

    fn hiding(kind: Kind, fields: &[(&str, &str)], secret: &str) -> Game {
        let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
        Game::with_secret(setup.settings().unwrap(), secret).unwrap()
    }

    #[test]
    fn the_edges_of_each_temperature() {
        for (x, y, words) in [
            (1, 1, "You're hot! Go north east"),
            (-2, 0, "You're warm. Go west"),
            (3, -4, "You're warm. Go south east"),
            (0, 5, "You're warm. Go north"),
            (-1, -5, "You're cold. Go south west"),
        ] {
            let clue = Clue::between(Point { x: 0, y: 0 }, Point { x, y });
            assert_eq!(clue.unwrap().sentence(), words);
        }
    }

    #[test]
    fn without_the_compass_a_miss_tells_only_the_temperature() {
        assert_eq!(
            answers(hiding(Kind::NoCompass, &[], "1,1"), "9,9 4,5 2,2"),
            ["You're cold.", "You're warm.", "You're hot!"]
        );
    }

    #[test]
    fn running_out_shows_the_secret() {
        let last = "Out of guesses. The number was 78.";
        assert_eq!(
            answers(hiding(Kind::HiLo, &[("attempts", "2")], "78"), "50 50"),
            ["Higher. 1 guess left.", last, last]
        );
    }

    #[test]
    fn the_grid_names_numbers_steps_and_points() {
        let deal = Deal::new(grid::Level::One, (11..20).collect(), vec![17, 11]).unwrap();
        let grid = || Game::grid(deal.clone());
        assert_eq!(
            answers(grid(), "B2 C1 A1"),
            [
                "B2 hides 15, 2 steps from 17.",
                "Found 17 at C1: 3 points.",
                "Found 11 at A1: 5 points.",
                "Level 1 cleared."
            ]
        );
        assert_eq!(answers(grid(), "B2 A1 A3")[3], "Out of lives: 17 was at C1.");
    }
}

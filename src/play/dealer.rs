//! Deals the games of one run, each with a seed of its own.

use super::{Campaign, Course, Game, Kind, Practice, Round, Setup};
use crate::games::{Refusal, Seed};

pub struct Dealer {
    /// The seed of the next game of each kind.
    seeds: [Seed; Kind::ALL.len()],
    /// Set if the player chose the first seed, and so could know them all.
    practice: Option<Practice>,
}

impl Dealer {
    pub fn chosen(seed: Seed) -> Self {
        Self { seeds: Kind::ALL.map(|_| seed), practice: Some(Practice::Seed) }
    }

    /// `entropy` is a seed that the player has not seen.
    pub fn random(entropy: Seed) -> Self {
        Self { practice: None, ..Self::chosen(entropy) }
    }

    pub fn deal(&mut self, setup: Setup) -> Result<Round, Refusal> {
        let next = &mut self.seeds[setup.kind() as usize];
        let seed = *next;
        let game;
        (game, *next) = Game::deal(setup.settings()?, seed);
        let campaign = match setup {
            Setup::Grid { course: Course::Campaign, targets } => {
                Some(Campaign { targets, banked: 0 })
            }
            _ => None,
        };
        Ok(Round { game, seed: Some(seed), practice: self.practice, campaign, daily: None })
    }

    /// Deals as usual, so that later games are unaffected, then swaps in any `secret`.
    pub fn deal_with(&mut self, setup: Setup, secret: Option<&str>) -> Result<Round, Refusal> {
        let Some(secret) = secret else { return self.deal(setup) };
        let game = Game::with_secret(setup.settings()?, secret)?;
        Ok(Round { game, seed: None, practice: Some(Practice::Secret), ..self.deal(setup)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;

    /// A seed fixes a game for good. If this fails after an update of `rand`, keep the old
    /// sampling: these values may never change.
    #[test]
    fn seeds_are_pinned() {
        let mut dealt = String::new();
        for seed in [42, -1] {
            let mut dealer = Dealer::chosen(Seed(seed));
            for (kind, fields) in [
                (Kind::Grid, vec![]),
                (Kind::Grid, vec![("level", "2")]),
                (Kind::Grid, vec![("level", "3"), ("targets", "all")]),
                (Kind::HiLo, vec![]),
                (Kind::HiLo, vec![("min", "-1000000000000"), ("max", "1000000000000")]),
            ] {
                let round = dealer.deal(Setup::standard(kind).with(fields).unwrap()).unwrap();
                let secret = match &round.game {
                    Game::Grid(game) => {
                        format!("{:?} {:?}", game.secret().numbers(), game.secret().queue())
                    }
                    Game::HotCold(game) => game.secret().to_string(),
                    Game::HiLo(game) => game.secret().to_string(),
                };
                dealt += &format!(
                    "{} --seed {}\n{secret}\n",
                    round.setup().command(),
                    round.seed.unwrap()
                );
            }
        }
        insta::assert_snapshot!(dealt);
    }

    #[test]
    fn a_set_secret_leaves_later_games_as_they_were() {
        let mut dealer = Dealer::chosen(Seed(42));
        let setup = Setup::standard(Kind::HotCold);
        let secrets = [dealer.deal_with(setup, Some("1,2")), dealer.deal(setup)].map(|round| {
            let Game::HotCold(game) = round.unwrap().game else { panic!() };
            assert!(game.turns().is_empty());
            game.secret().to_string()
        });
        assert_eq!(secrets, ["(1, 2)", "(9, 5)"]);
    }
}

//! Deals the games of one run of the program, each with a seed of its own.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Game, Id, Kind, Practice, Round, Settings, Setup};
use crate::games::{Refusal, Seed};

/// How many games that were dealt ahead are kept. The oldest go first.
const MOST_READY: usize = 16;

pub struct Dealer {
    /// The source of seeds. Its state is never shown, so one game's seed does not give away the
    /// next.
    entropy: ChaCha8Rng,
    /// A stream of its own for `draw_id`, which must not change the games that are dealt ahead.
    ids: ChaCha8Rng,
    /// The next seed to be drawn, which is known early so that its game can be dealt ahead.
    upcoming: Seed,
    /// When the player chose a seed: the seed of the next game of each kind.
    chosen: Option<[Seed; Kind::ALL.len()]>,
    practice: Option<Practice>,
    /// Games that were dealt ahead, since a hard endgame takes longer than a key press.
    ready: Vec<(Settings, Seed, Game)>,
}

impl Dealer {
    pub fn random(entropy: u64) -> Self {
        let ids = Seed(entropy.cast_signed()).stream(1);
        let mut entropy = ChaCha8Rng::seed_from_u64(entropy);
        let upcoming = Seed::from_bits(entropy.next_u64());
        Self { entropy, ids, upcoming, chosen: None, practice: None, ready: Vec::new() }
    }

    /// Starts every kind from `seed`. The player could know all its games, so they are practice.
    pub fn starting_from(self, seed: Seed) -> Self {
        Self { chosen: Some(Kind::ALL.map(|_| seed)), practice: Some(Practice::Seed), ..self }
    }

    /// For tests: deals the games of `seed`, but as games that count and not as practice.
    #[cfg(test)]
    pub fn rigged(seed: Seed, entropy: u64) -> Self {
        Self { practice: None, ..Self::random(entropy).starting_from(seed) }
    }

    pub fn deal(&mut self, setup: Setup) -> Result<Round, Refusal> {
        let settings = setup.settings()?;
        let kind = setup.kind() as usize;
        let seed = self.chosen.map_or_else(|| self.draw(), |seeds| seeds[kind]);
        let (game, next) = match self.ready(settings, seed) {
            Some(endgame) => (endgame.clone(), seed.next()),
            None => Game::deal(settings, seed),
        };
        if let Some(seeds) = &mut self.chosen {
            seeds[kind] = next;
        }
        Ok(Round {
            seed: Some(seed),
            practice: self.practice,
            series: setup.series(),
            ..Round::new(Id(self.draw().0), settings, game)
        })
    }

    /// The seed that the next game of `kind` will have, if nothing else is dealt first.
    pub fn next_seed(&self, kind: Kind) -> Seed {
        self.chosen.map_or(self.upcoming, |seeds| seeds[kind as usize])
    }

    /// The endgame that was dealt ahead for these settings and this seed, if one was.
    pub fn ready(&self, settings: Settings, seed: Seed) -> Option<&Game> {
        let mut ready = self.ready.iter();
        ready.find(|ready| (ready.0, ready.1) == (settings, seed)).map(|(_, _, game)| game)
    }

    pub fn add_ready(&mut self, settings: Settings, seed: Seed, endgame: Game) {
        self.ready.insert(0, (settings, seed, endgame));
        self.ready.truncate(MOST_READY);
    }

    pub fn sequel(&self, round: &Round) -> Option<Round> {
        round.sequel_dealt_by(|settings, seed| {
            self.ready(settings, seed).cloned().unwrap_or_else(|| Game::deal(settings, seed).0)
        })
    }

    /// Deals as usual, so that later games are unaffected, then swaps in any `secret`.
    pub fn deal_with(&mut self, setup: Setup, secret: Option<&str>) -> Result<Round, Refusal> {
        let Some(secret) = secret else { return self.deal(setup) };
        let game = Game::with_secret(setup.settings()?, secret)?;
        Ok(Round { game, seed: None, practice: Some(Practice::Secret), ..self.deal(setup)? })
    }

    /// The seed for a race. It uses up the seed that the next game of Higher or Lower would have
    /// had.
    pub fn seed_for_race(&mut self) -> Seed {
        let round = self.deal(Setup::standard(Kind::HiLo)).ok();
        round.and_then(|round| round.seed).expect("the standard game deals, and has a seed")
    }

    /// `round` again, from just before guess `index`.
    pub fn retry(&mut self, round: &Round, index: usize) -> Round {
        round.retry(index, Id(self.draw().0), self.draw())
    }

    /// An id that no other game has.
    pub fn draw_id(&mut self) -> Id {
        Id(Seed::from_bits(self.ids.next_u64()).0)
    }

    fn draw(&mut self) -> Seed {
        std::mem::replace(&mut self.upcoming, Seed::from_bits(self.entropy.next_u64()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::coach::Coach;

    fn chosen(seed: i64) -> Dealer {
        Dealer::random(0).starting_from(Seed(seed))
    }

    fn secret(game: &Game) -> String {
        match game {
            Game::Grid(_, deal) => format!("{:?} {:?}", deal.numbers(), deal.targets()),
            _ => {
                let mut game = game.clone();
                game.solve(&mut Coach::default()).unwrap();
                game.revealed().unwrap().to_string()
            }
        }
    }

    /// A seed fixes a game for good. If this fails after an update of `rand`, keep the old
    /// sampling: these values may never change.
    #[test]
    fn seeds_are_pinned() {
        let mut dealt = String::new();
        for seed in [42, -1] {
            let mut dealer = chosen(seed);
            for (kind, fields) in [
                (Kind::Grid, vec![]),
                (Kind::Grid, vec![("level", "2")]),
                (Kind::Grid, vec![("level", "3"), ("targets", "all")]),
                (Kind::HiLo, vec![]),
                (Kind::HiLo, vec![("min", "-1000000000000"), ("max", "1000000000000")]),
            ] {
                let round = dealer.deal(Setup::standard(kind).with(fields).unwrap()).unwrap();
                let command = round.setup().command();
                dealt += &format!("{command} --seed {}\n", round.seed.unwrap());
                dealt += &format!("{}\n", secret(&round.game));
            }
        }
        insta::assert_snapshot!(dealt);
    }

    #[test]
    fn a_set_secret_leaves_later_games_as_they_were() {
        let mut dealer = chosen(42);
        let setup = Setup::standard(Kind::HotCold);
        let rounds = [dealer.deal_with(setup, Some("1,2")), dealer.deal(setup)];
        assert_eq!(rounds.map(|round| secret(&round.unwrap().game)), ["(1, 2)", "(9, 5)"]);
    }

    #[test]
    fn a_seed_hides_the_same_point_with_the_compass_and_without() {
        let setup = Setup::standard(Kind::HotCold).with([("max", "12")]).unwrap();
        let [with, without] = [setup, Setup::standard(Kind::NoCompass)].map(|setup| {
            let mut dealer = chosen(42);
            [(); 3].map(|()| secret(&dealer.deal(setup).unwrap().game))
        });
        assert_eq!(with, without);
    }

    #[test]
    fn a_shared_seed_gives_no_other_game_away() {
        let mut dealer = Dealer::random(5);
        let mut known = HashSet::new();
        for kind in [Kind::ALL, Kind::ALL].concat() {
            let round = dealer.deal(Setup::standard(kind)).unwrap();
            let seed = round.seed.unwrap();
            assert!(known.insert(seed));
            known.insert(Game::deal(round.settings, seed).1);
        }
    }
}

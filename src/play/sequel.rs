//! What follows a round in its series: the next level, endgame or lesson.

use super::endgame::{Ending, Lesson};
use super::{Campaign, Game, Id, LevelResult, Practice, Round, Series, Settings};
use crate::games::grid::GridRules;
use crate::games::{Outcome, Seed};

/// A round that has yet to be dealt.
struct Next {
    settings: Settings,
    seed: Seed,
    series: Series,
}

impl Round {
    /// Whether this round is over, and its series goes on.
    pub fn has_sequel(&self) -> bool {
        self.next().is_some()
    }

    pub fn sequel(&self) -> Option<Self> {
        self.sequel_dealt_by(|settings, seed| Game::deal(settings, seed).0)
    }

    /// The next round of the series. `deal` supplies its game, and may give one that was dealt
    /// ahead.
    pub fn sequel_dealt_by(&self, deal: impl FnOnce(Settings, Seed) -> Game) -> Option<Self> {
        let next = self.next()?;
        let game = deal(next.settings, next.seed);
        Some(self.followed_by(next, game))
    }

    /// The id that a sequel has. Every copy of the program must come to the same one.
    pub fn sequel_id(&self) -> Id {
        // Lessons, and games recorded before format 4, have no `next_id`.
        self.next_id.unwrap_or_else(|| Id(Seed(self.id.0).next().0))
    }

    /// The settings and the seed of each game that could be this one's sequel, however it ends.
    pub fn possible_sequels(&self) -> Vec<(Settings, Seed)> {
        let sequels = Ending::ALL.into_iter().filter_map(|ending| self.next_after(ending));
        sequels.map(|next| (next.settings, next.seed)).collect()
    }

    /// Whether this is the last lesson, solved.
    pub fn ends_the_lessons(&self) -> bool {
        matches!(self.series, Series::Lessons { .. }) && self.is_over() && !self.has_sequel()
    }

    /// Once the last lesson is solved, the first lesson again, so that the course can be repeated.
    pub fn restarted_lessons(&self) -> Option<Self> {
        let next = Next {
            settings: Settings::lesson(Lesson::FIRST),
            seed: self.seed?,
            series: Series::Lessons { is_repeat: true },
        };
        let game = Lesson::FIRST.deal(next.seed);
        self.ends_the_lessons().then(|| self.followed_by(next, game))
    }

    /// The campaign's totals, if this level has ended it.
    pub fn ended_campaign(&self) -> Option<Campaign> {
        if !self.is_over() || self.has_sequel() {
            return None;
        }
        Some(self.campaign()?.after(self.level_result()))
    }

    fn next(&self) -> Option<Next> {
        self.next_after(self.ending()?)
    }

    fn next_after(&self, ending: Ending) -> Option<Next> {
        let seed = self.seed?;
        let outcome = if ending == Ending::Lost { Outcome::Lost } else { Outcome::Won };
        let (settings, seed, series) = match &self.series {
            Series::Campaign(campaign) if outcome == Outcome::Won => {
                let rules = GridRules::new(self.level()?.next()?, campaign.targets).ok()?;
                (Settings::grid(rules), seed, Series::Campaign(campaign.after(self.level_result())))
            }
            Series::Run(run) => {
                let run = Some(run.after(outcome)).filter(|run| run.lives > 0)?;
                (Settings::endgame(run.level()), seed.next(), Series::Run(run))
            }
            Series::Ladder(_) => {
                let ladder = self.ladder_after(ending)?;
                let (settings, seed) = match ladder.lesson() {
                    Some(lesson) => (Settings::lesson(lesson), seed.next()),
                    None => (Settings::endgame(ladder.level()), ladder.seed(seed)),
                };
                (settings, seed, Series::Ladder(ladder))
            }
            Series::Lessons { .. } => {
                let lesson = self.lesson()?;
                let lesson =
                    if outcome == Outcome::Won { lesson.next_in_course()? } else { lesson };
                (Settings::lesson(lesson), seed.next(), self.series.clone())
            }
            Series::Campaign(_) | Series::Single | Series::Daily(_) | Series::Uncounted => {
                return None;
            }
        };
        Some(Next { settings, seed, series })
    }

    fn followed_by(&self, Next { settings, seed, series }: Next, game: Game) -> Self {
        let mut round = Self {
            history_offset: self.history_offset,
            seed: Some(seed),
            // A tip makes practice only of the level that it was given on.
            practice: self.practice.filter(|&reason| reason != Practice::Tip),
            series,
            ..Self::new(self.sequel_id(), settings, game)
        };
        // A lost endgame that the ladder brings back is turned or reflected, to look new.
        if round.is_comeback() {
            round.game = round.game.turned(seed);
        }
        round
    }

    fn level_result(&self) -> LevelResult {
        LevelResult {
            guesses: self.game.guess_count() as u64,
            score: self.own_score().unwrap_or(0),
            practice: self.practice.is_some(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Coach;
    use crate::play::{Dealer, Kind, Run, Setup};

    #[test]
    fn a_campaign_adds_up_three_levels_that_each_replay_alone() {
        let setup = Setup::standard(Kind::Grid).with([("level", "campaign")]).unwrap();
        let mut next = Dealer::random(9).deal(setup).ok();
        let mut levels = Vec::new();
        let mut sum = 0;
        while let Some(mut round) = next {
            assert_eq!((round.sequel(), round.practice), (None, None));
            assert_eq!(Game::deal(round.settings, round.seed.unwrap()).0, round.game);
            round.take_tip();
            round.game.solve(&mut Coach::default()).unwrap();
            sum += round.game.score().unwrap();
            assert_eq!(round.score(), Some(sum));
            levels.push(round.settings.to_string());
            next = round.sequel();
            let whole = round.ended_campaign().map(|whole| (whole.banked, whole.cleared.len()));
            assert_eq!(whole, next.is_none().then_some((sum, 3)));
        }
        assert_eq!(levels, ["3x3, find 5", "5x5, find 7", "7x7, find 9"]);
    }

    #[test]
    fn a_run_climbs_every_third_solve_and_a_tip_costs_a_life() {
        let mut next = Dealer::random(3).deal(Setup::standard(Kind::Endgame)).ok();
        let mut levels = String::new();
        let mut coach = Coach::default();
        while let Some(mut round) = next {
            levels += &round.settings.to_string().replace("level ", "");
            if [2, 21, 22].contains(&levels.len()) {
                round.take_tip();
            }
            round.game.solve(&mut coach).unwrap();
            assert_eq!(round.practice, None);
            next = round.sequel();
            assert_eq!(round.run() == Some(Run { solved: 19, lives: 0 }), next.is_none());
        }
        assert_eq!(levels, "1111222333444555666666");
    }
}

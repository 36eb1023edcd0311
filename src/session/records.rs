//! What a front end can ask about finished games, and what follows once one is recorded.

use super::{Live, Session, Slot};
use crate::games::Outcome;
use crate::play::endgame::Ladder;
use crate::play::{
    Best, DaysPlayed, Earned, Finale, Goal, LevelStars, Lifetime, Round, Series, Settings, Stars,
};
use crate::store::Trouble;

impl Session {
    /// The statistics of every recorded game, once `ask_for_lifetime` has been answered.
    pub fn lifetime(&self) -> Option<&Lifetime> {
        self.history.lifetime()
    }

    pub fn ask_for_lifetime(&mut self) {
        self.history.refresh(&mut self.disk, &mut self.jobs);
    }

    /// Whether any game has been finished, in this run or an earlier one. It reads no history.
    pub fn has_finished_a_game(&self) -> bool {
        !self.totals.games.is_empty() || self.disk.store.history_length() > 0
    }

    /// The game at a place that `lifetime` gave.
    pub fn past_game(&mut self, place: u64) -> Option<Round> {
        let entry = self.disk.store.past_game(place);
        self.disk.or_warn(entry).map(|entry| entry.round)
    }

    /// The game that ended last, even if the history has yet to take it. Ask for `lifetime` first.
    pub fn last_finished(&mut self) -> Option<Round> {
        let recorded = self.lifetime()?.games.last().copied();
        let pending = self.disk.store.unrecorded().into_iter().flatten();
        match pending.max_by_key(|pending| pending.time) {
            Some(last) if recorded.is_none_or(|game| game.time <= last.time) => Some(last.round),
            _ => self.past_game(recorded?.place),
        }
    }

    /// The personal best that a finished game set, once the history has been read.
    pub fn best_set_by(&self, live: &Live) -> Option<Best> {
        let id = live.round().id;
        self.lifetime()?.best_set_by(id).filter(|_| self.totals.has(id))
    }

    /// The player's stars, once the history has been read. They include those of games that
    /// the history has yet to take.
    pub fn stars(&self) -> Option<Stars> {
        let mut stars = self.lifetime()?.stars;
        self.totals.games.iter().for_each(|played| stars.add(&played.round));
        Some(stars)
    }

    /// The days on which a daily was played, once the history has been read. Today is among them
    /// even if the history has yet to take its puzzle.
    pub fn days_played(&self) -> Option<DaysPlayed> {
        let mut days = self.lifetime()?.days.clone();
        let now = self.now();
        self.finished_on(now.date()).for_each(|round| days.add(round, now.timestamp()));
        Some(days)
    }

    /// All that the player has earned, once the history has been read. It touches no file, so a
    /// screen can ask in every frame.
    pub fn earned(&self) -> Option<Earned> {
        let rounds = self.just_finished().chain(self.waiting(Slot::Ladder));
        let ladders = rounds.filter_map(Round::ladder).chain(self.lifetime()?.ladder.clone());
        Some(Earned {
            stars: self.stars()?,
            rung: Ladder::furthest(ladders).map(|ladder| ladder.rung),
            days_in_a_row: self.days_played()?.in_a_row(self.today()),
        })
    }

    /// The highest score that has won a game with these `settings`, as far as is known yet.
    pub fn best_winning_score(&self, settings: Settings) -> Option<u64> {
        let group = self.lifetime().and_then(|lifetime| lifetime.groups.get(&settings));
        let is_win = |round: &&Round| round.settings == settings && round.outcome() == Outcome::Won;
        let latest = self.just_finished().filter(is_win).filter_map(Round::own_score);
        latest.chain(group.and_then(|group| group.best_winning_score)).max()
    }

    /// What the statistics at exit show, once a game has been finished.
    pub fn finale(&self) -> Option<Finale<'_>> {
        Finale::of(&self.totals, self.stars(), self.lifetime())
    }

    /// The games that count among those finished since the program started. The history may not
    /// have them yet, and with saving off it never will.
    fn just_finished(&self) -> impl Iterator<Item = &Round> {
        let rounds = self.totals.games.iter().map(|played| &played.round);
        rounds.filter(|round| round.practice.is_none())
    }

    /// The stars of the level that `round` is played on, if it is one that counts and has any.
    pub fn stars_of(&self, round: &Round) -> Option<LevelStars> {
        Some(self.stars()?.of(round.level().filter(|_| round.counts())?))
    }

    /// The star to offer after `round`. Practice earns none, and a campaign or a daily has its own
    /// way on.
    pub fn next_star(&self, round: &Round) -> Option<Goal> {
        let is_offered = round.series == Series::Single && round.practice.is_none();
        self.stars_of(round).filter(|_| is_offered)?.next_goal()
    }

    /// Acts on the `result` of a worker's try at adding `round` to the history.
    pub(super) fn on_recorded(&mut self, round: &Round, result: Result<(), Trouble>) {
        let Some(pending) = self.history.end_recording(round.id) else { return };
        if let Err(trouble) = result {
            let consequence = if self.saves.save_pending(&self.disk, &pending) {
                "This game is kept, and will be recorded on a later run."
            } else {
                "This game, and perhaps later ones, will last only until you exit."
            };
            self.disk.warn_with(&trouble, consequence);
            return self.history.postpone(pending);
        }
        self.saves.advance_stale_slot(&mut self.disk, &self.history, round);
        self.history.record_from_backlog(&mut self.jobs);
        let may_be_a_best = round.practice.is_none() && self.totals.has(round.id);
        if may_be_a_best || self.lifetime().is_some() {
            self.ask_for_lifetime();
        }
    }
}

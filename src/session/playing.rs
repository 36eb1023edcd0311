//! Guesses, tips and the finish. Each first catches up with any other running copy of the
//! program, which messages call another window.

use super::saves::left_in_slot;
use super::{Clash, Job, Live, Session, Slot};
use crate::games::Refusal;
use crate::play::{Guess, PendingEntry, Round, Series};

/// Why a guess or a request for a tip was not taken.
#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("Another window has played on in this game. Here is where it stands now.")]
    MovedOn,
    #[error("This game was finished in another window. Here is how it ended.")]
    Finished,
    #[error(
        "This game was given up in another window. You can play it out, but it will not count."
    )]
    Discarded,
    /// Since this game began, another window has saved one in its slot.
    #[error("Another window has saved a game in this one's place.")]
    Clash(Box<Clash>),
}

impl Session {
    pub fn guess(&mut self, live: &mut Live, guess: Guess) -> Result<(), MoveError> {
        live.game().check(guess)?;
        self.change(live, |round| round.game.play(guess))
    }

    /// Marks the game as having had a tip, and asks the coach for it.
    pub fn ask_for_tip(&mut self, live: &mut Live) -> Result<(), MoveError> {
        self.take_help(live, Round::take_tip)?;
        self.jobs.push(Job::Tip(live.round.clone()));
        Ok(())
    }

    /// Takes the next step of help in an endgame. `Round::hint` then has it.
    pub fn ask_for_hint(&mut self, live: &mut Live) -> Result<(), MoveError> {
        self.take_help(live, Round::take_hint)
    }

    fn take_help(&mut self, live: &mut Live, take: fn(&mut Round)) -> Result<(), MoveError> {
        if live.round.is_over() {
            return Err(Refusal::GameOver.into());
        }
        self.change(live, |round| {
            take(round);
            Ok(())
        })
    }

    /// Everything is saved before this returns, so that no one sees a result that could be lost.
    fn change(
        &mut self,
        live: &mut Live,
        change: impl FnOnce(&mut Round) -> Result<(), Refusal>,
    ) -> Result<(), MoveError> {
        let has_slot = self.played_by.saves(&live.round);
        let _lock = has_slot.then(|| self.saves.lock(&mut self.disk));
        if has_slot {
            self.catch_up(live)?;
        }
        change(&mut live.round)?;
        let round = &mut live.round;
        if round.is_over() && round.is_recorded() {
            self.finish(round);
        }
        if has_slot {
            let next = match round.is_over() {
                true => left_in_slot(round, self.dealer.sequel(round)),
                false => Some(round.clone()),
            };
            let is_written = self.saves.put(&mut self.disk, Slot::of(round), next);
            live.was_saved = is_written || (live.was_saved && !round.is_over());
        }
        Ok(())
    }

    /// Takes on whatever another window has done to this game, and refuses the move if that
    /// has changed it.
    fn catch_up(&mut self, live: &mut Live) -> Result<(), MoveError> {
        if let Some(finished) = self.history.find_finished(&self.disk, &mut live.round) {
            live.round = finished;
            return Err(MoveError::Finished);
        }
        let slot = Slot::of(&live.round);
        match self.load(slot) {
            Some(mut saved) if saved.id == live.round.id => {
                // The slot may lack the latest guesses, if its file was lost or not written.
                let is_up_to_date = live.round.game.follows(&saved.game);
                if is_up_to_date {
                    saved.game = live.round.game.clone();
                }
                if !saved.is_over() {
                    saved.merge_help_and_practice(&live.round);
                }
                live.round = saved;
                match is_up_to_date {
                    true => Ok(()),
                    false if live.round.is_over() => Err(MoveError::Finished),
                    false => Err(MoveError::MovedOn),
                }
            }
            // There is one ladder, so the player is never asked to choose between two.
            Some(saved) if slot == Slot::Ladder && saved.is_under_way() => {
                live.round = saved;
                Err(MoveError::MovedOn)
            }
            _ if live.was_saved && self.disk.store.can_read(slot) => {
                live.round.series = Series::Uncounted;
                Err(MoveError::Discarded)
            }
            Some(saved) if saved.is_under_way() => {
                Err(MoveError::Clash(Box::new(Clash { saved, new: live.clone() })))
            }
            _ => Ok(()),
        }
    }

    /// The game gets a file of its own before its slot moves on, so it is always on disk.
    fn finish(&mut self, round: &mut Round) {
        self.totals.add(round);
        if self.is_saving() {
            round.next_id = round.has_sequel().then(|| self.dealer.draw_id());
            round.history_offset.get_or_insert_with(|| self.disk.store.history_length());
            let pending = PendingEntry { round: round.clone(), time: self.now().timestamp() };
            self.saves.save_pending(&self.disk, &pending);
            self.history.record(&mut self.jobs, pending);
        }
    }
}

//! Starting and resuming. A saved game is discarded only by a player who was asked.

use jiff::civil::Date;

use super::{Live, PlayedBy, Session, Slot};
use crate::games::Refusal;
use crate::games::hilo::HiLoRules;
use crate::play::classroom::Race;
use crate::play::{Kind, Practice, Round, Series, Setup};

/// Where the command line asks a front end to begin.
pub enum FirstScreen {
    Menu,
    /// The unfinished game in this set-up's slot, or else a new one.
    Resume(Setup),
    /// A new game, once the player has had the chance to pick its level.
    Select(Setup),
    Dealt(Start),
    /// Today's puzzle of this kind, or else the list of them.
    Daily(Option<Kind>),
    /// The puzzle of this kind for a day no later than today, or else that day's list.
    DailyOf(Date, Option<Kind>),
    /// You hide, I guess, over this range.
    Reverse(HiLoRules),
    Race(Race),
}

pub enum Start {
    Ready(Box<Live>),
    /// The player must choose first.
    Clash(Box<Clash>),
}

/// A new game that needs the slot of one under way.
#[derive(Clone, Debug)]
pub struct Clash {
    pub saved: Round,
    pub(super) new: Live,
}

impl Session {
    /// Reads every slot again, for `waiting` and its like. It may search the whole history for
    /// the ladder.
    pub fn look_at_saves(&mut self) {
        self.read_slots();
        self.look_at_ladder();
    }

    /// Reads every slot again, and none of the history.
    pub(super) fn read_slots(&mut self) {
        let played_by = self.played_by;
        self.saves.refresh(&mut self.disk, |round| played_by.saves(round));
    }

    pub(super) fn look_at_ladder(&mut self) {
        if self.played_by == PlayedBy::Person {
            self.load(Slot::Ladder);
        }
    }

    /// The game that was in `slot` when it was last read.
    pub fn waiting(&self, slot: Slot) -> Option<&Round> {
        self.saves.get(slot)
    }

    /// The game that a menu's entry for `kind` continues: its own, or else a variant's.
    pub fn waiting_in_family(&self, kind: Kind) -> Option<&Round> {
        let is_continued = |round: &Round| match round.series {
            Series::Daily(_) => false,
            // The ladder and the lessons always have a game waiting. The menu mentions it only if
            // it has been begun.
            Series::Ladder(_) | Series::Lessons { .. } => round.is_begun(),
            _ => true,
        };
        self.all_waiting().find(|round| round.kind().main() == kind && is_continued(round))
    }

    /// The player's rung on the ladder, once they have started on it.
    pub fn rung(&self) -> Option<u8> {
        let round = self.saves.peek(&self.disk, &self.history, Slot::Ladder)?;
        Some(round.ladder()?.rung)
    }

    /// Whether the player has been through the lessons, or has passed them over for the ladder.
    pub fn is_past_lessons(&self) -> bool {
        let is_repeat = |round: &Round| round.series == Series::Lessons { is_repeat: true };
        self.waiting(Slot::Ladder).is_some() || self.waiting(Slot::Lessons).is_some_and(is_repeat)
    }

    /// The game of every slot as it was last read, finished dailies included.
    pub fn all_waiting(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.saves.all()
    }

    /// Whether games are under way, and every one of them is safe on disk.
    pub fn has_saved_games(&self) -> bool {
        self.saves.has_safe_games()
    }

    /// Deals a new game, with any `secret` swapped in. A ladder is never begun again: it goes on.
    pub fn start(&mut self, setup: Setup, secret: Option<&str>) -> Result<Start, Refusal> {
        let round = self.dealer.deal_with(setup, secret)?;
        if round.ladder().is_some()
            && self.played_by.saves(&round)
            && let Some(live) = self.resume(Slot::Ladder)
        {
            return Ok(Start::Ready(Box::new(live)));
        }
        let live = self.open(round, setup);
        Ok(self.claim_slot(live, None))
    }

    /// The player has agreed to discard the saved game. If another has taken its place
    /// meanwhile, that is a new question.
    pub fn discard_saved(&mut self, clash: Clash) -> Start {
        self.claim_slot(clash.new, Some(&clash.saved))
    }

    /// The player would rather continue the saved game. If that has gone meanwhile, nothing
    /// stands in the way of the new one.
    pub fn continue_saved(&mut self, clash: Clash) -> Start {
        match self.resume(Slot::of(&clash.saved)) {
            Some(live) => Start::Ready(Box::new(live)),
            None => self.claim_slot(clash.new, None),
        }
    }

    /// The game that waits in `slot`, if there is one.
    pub fn resume(&mut self, slot: Slot) -> Option<Live> {
        if self.played_by != PlayedBy::Person && !matches!(slot, Slot::Daily(..)) {
            return None;
        }
        let round = self.load(slot)?;
        let setup = self.setup_like(&round);
        let mut live = self.open(round, setup);
        live.was_saved = !self.saves.is_only_in_memory(slot);
        Some(live)
    }

    /// The game that a menu's entry for `kind` continues, if there is one.
    pub fn resume_in_family(&mut self, kind: Kind) -> Option<Live> {
        self.resume(Slot::of(self.waiting_in_family(kind)?))
    }

    /// The game that follows `live` in its series.
    pub fn sequel(&mut self, live: &Live) -> Option<Live> {
        let mut sequel = self.open(self.dealer.sequel(&live.round)?, live.setup);
        sequel.was_saved = live.was_saved;
        Some(sequel)
    }

    /// `round` again from just before guess `index`. It counts for nothing, and is never saved.
    pub fn retry(&mut self, round: &Round, index: usize) -> Live {
        Live::new(self.dealer.retry(round, index), self.setup_like(round))
    }

    pub(super) fn load(&mut self, slot: Slot) -> Option<Round> {
        self.saves.load(&mut self.disk, &self.history, slot)
    }

    pub(super) fn open(&self, mut round: Round, setup: Setup) -> Live {
        if self.played_by == PlayedBy::Pipe && !round.is_over() {
            round.make_practice(Practice::Piped);
        }
        Live::new(round, setup)
    }

    /// Empties the slot for a `new` game. If that would lose a game under way, other than the one
    /// that the player has `discarded`, it gives a `Clash` instead.
    fn claim_slot(&mut self, new: Live, discarded: Option<&Round>) -> Start {
        if !self.played_by.saves(&new.round) {
            return Start::Ready(Box::new(new));
        }
        let slot = Slot::of(&new.round);
        // Most often the slot is empty, and then nothing is written, not even a lock.
        let _lock = self.load(slot).and_then(|_| self.saves.lock(&mut self.disk));
        if let Some(saved) = self.load(slot) {
            // With saving off, a saved file is left as it is, so there is no need to ask.
            let is_at_stake =
                saved.is_under_way() && (self.is_saving() || self.saves.is_only_in_memory(slot));
            if is_at_stake && discarded.is_none_or(|discarded| discarded.id != saved.id) {
                return Start::Clash(Box::new(Clash { saved, new }));
            }
            self.saves.put(&mut self.disk, slot, None);
        }
        if new.round.is_own_choice() {
            self.configure(|config| config.remember(new.setup));
        } else {
            // This game came from `--seed` or `--secret`, so the menu could not deal it again. It
            // is kept in memory, for when the player goes back to the menu before guessing.
            self.saves.keep_in_memory(&self.disk, slot, Some(new.round.clone()));
        }
        Start::Ready(Box::new(new))
    }
}

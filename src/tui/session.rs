//! What all the screens share: settings, games in progress, results, and work to hand out.

use std::collections::{BTreeMap, VecDeque};

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::worker::{Answer, Job};
use crate::games::Refusal;
use crate::play::{Dealer, Kind, Lifetime, Practice, Round, Setup, Totals};
use crate::store::{Config, Slot, Store, Trouble, Warnings};

pub struct Session {
    pub store: Store,
    pub config: Config,
    /// Why the settings file is being ignored, if it is.
    pub config_fault: Option<String>,
    pub clock: fn() -> ZonedDateTime,
    pub totals: Totals,
    /// Read only once a screen asks for it, so that start-up never waits for the history.
    pub lifetime: Option<Lifetime>,
    /// Warnings that the player has yet to see and dismiss.
    pub alerts: VecDeque<String>,
    /// For the event loop to hand to the workers and to the terminal.
    pub jobs: Vec<Job>,
    pub clipboard: Option<String>,
    dealer: Dealer,
    /// The game in each slot. It is all there is when nothing can be saved.
    kept: BTreeMap<Slot, Round>,
    /// Finished games that are on their way to the history.
    recording: usize,
    /// Readings of the history that have yet to come back.
    reading: usize,
    warnings: Warnings,
    shared: Vec<String>,
}

/// What is left to print once the full screen has closed.
pub struct Farewell {
    pub totals: Totals,
    pub shared: Vec<String>,
    pub warnings: Vec<String>,
}

impl Session {
    /// `config_trouble` is what was wrong with the settings file.
    pub fn new(
        store: Store,
        config: Config,
        config_trouble: Option<Trouble>,
        dealer: Dealer,
        clock: fn() -> ZonedDateTime,
    ) -> Self {
        let mut session = Self {
            store,
            config,
            config_fault: config_trouble.as_ref().map(Trouble::to_string),
            clock,
            totals: Totals::default(),
            lifetime: None,
            alerts: VecDeque::new(),
            jobs: Vec::new(),
            clipboard: None,
            dealer,
            kept: BTreeMap::new(),
            recording: 0,
            reading: 0,
            warnings: Warnings::default(),
            shared: Vec::new(),
        };
        session.warn(config_trouble);
        Kind::ALL.into_iter().for_each(|kind| session.load(Slot::ordinary(kind)));
        session.load_dailies();
        session
    }

    pub fn warn(&mut self, trouble: Option<Trouble>) {
        self.alerts.extend(trouble.and_then(|trouble| self.warnings.fresh(&trouble)));
    }

    /// Changes the settings, now and in the file.
    pub fn configure(&mut self, change: impl FnOnce(&mut Config)) {
        let old = self.config;
        change(&mut self.config);
        self.warn(self.store.update_config(&old, &self.config).err());
    }

    /// A new game, in place of any unfinished one of its kind.
    pub fn deal(&mut self, setup: Setup) -> Result<Round, Refusal> {
        let round = self.dealer.deal(setup)?;
        self.configure(|config| config.remember(setup));
        // One that was only held has no file, and any older file is not ours to remove.
        let was_saved = |old: Round| old.is_under_way() || old.practice == Some(Practice::Tip);
        if self.kept.remove(&Slot::of(&round)).is_some_and(was_saved) {
            self.save(Slot::of(&round));
        }
        Ok(round)
    }

    /// The set-up for another game like `round`. The remembered one, if it fits, knows
    /// things that a round does not, such as `auto`.
    pub fn setup_like(&self, round: &Round) -> Setup {
        let (last, own) = (self.config.last_setup(round.game.kind()), round.setup());
        if round.game.kind() != Kind::Grid && last.settings() == own.settings() {
            last
        } else {
            own
        }
    }

    pub fn kept(&self, slot: Slot) -> Option<&Round> {
        self.kept.get(&slot)
    }

    /// Holds on to a game until the program ends, without touching the one on disk.
    pub fn hold(&mut self, round: &Round) {
        self.kept.insert(Slot::of(round), round.clone());
    }

    /// Saves a game that is under way.
    pub fn keep(&mut self, round: &Round) {
        self.hold(round);
        self.save(Slot::of(round));
    }

    /// Counts and records a game that has just ended. Its file stays until the history has it.
    pub fn finish(&mut self, round: &Round) {
        self.totals.add(&round.game);
        match round.next_level().or_else(|| round.daily.map(|_| round.clone())) {
            Some(successor) => self.hold(&successor),
            None => drop(self.kept.remove(&Slot::of(round))),
        }
        self.recording += 1;
        self.jobs.push(Job::Record(round.clone(), (self.clock)().timestamp()));
    }

    pub fn is_recording(&self) -> bool {
        self.recording > 0
    }

    /// Whether any game that `counts` is part played.
    pub fn has_under_way(&self, counts: fn(&Round) -> bool) -> bool {
        self.kept.values().any(|round| round.is_under_way() && counts(round))
    }

    /// Gives the unfinished puzzles of earlier days, latest first. Finished ones are in the
    /// history, so their files go once no time zone still has their date.
    pub fn tidy_dailies(&mut self, today: Date) -> Vec<(Date, Kind)> {
        self.load_dailies();
        let earlier = self.kept.iter().rev().filter_map(|(slot, round)| {
            Some((
                slot.daily.filter(|&date| date < today)?,
                slot.kind,
                round.game.outcome().is_over(),
            ))
        });
        let (finished, open): (Vec<_>, Vec<_>) = earlier.partition(|&(_, _, over)| over);
        for (date, kind, _) in
            finished.into_iter().filter(|&(date, ..)| (today - date).get_days() > 2)
        {
            let slot = Slot { daily: Some(date), kind };
            self.kept.remove(&slot);
            self.save(slot);
        }
        open.into_iter().map(|(date, kind, _)| (date, kind)).collect()
    }

    fn load_dailies(&mut self) {
        self.store.daily_slots().into_iter().for_each(|slot| self.load(slot));
    }

    /// Reads a slot from disk, where another copy of the program may have got further.
    pub fn load(&mut self, slot: Slot) {
        let progress = |round: &Round| (round.game.guess_count(), round.practice.is_some());
        match self.store.saved(slot) {
            Ok(Some(round)) if self.kept(slot).map(progress) < Some(progress(&round)) => {
                self.hold(&round)
            }
            saved => self.warn(saved.err()),
        }
    }

    /// A reading that is on its way serves every screen that asks in the meantime.
    pub fn ask_for_lifetime(&mut self) {
        if self.reading == 0 {
            self.read_history();
        }
    }

    fn read_history(&mut self) {
        self.reading += 1;
        self.jobs.push(Job::ReadHistory);
    }

    pub fn share(&mut self, result: String) {
        if !self.shared.contains(&result) {
            self.shared.push(result.clone());
        }
        self.clipboard = Some(result);
    }

    /// Takes what is the session's from an answer that the screens have seen.
    pub fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Recorded { slot, place, .. } => {
                self.recording -= 1;
                self.save(slot);
                match place {
                    // One already on its way may have missed this game.
                    Ok(Some(_)) => self.read_history(),
                    unsaved => self.warn(unsaved.err()),
                }
            }
            Answer::History(lifetime, trouble) => {
                self.reading -= 1;
                self.lifetime = Some(lifetime);
                self.warn(trouble);
            }
            Answer::Tip(..) | Answer::Review(..) => {}
        }
    }

    pub fn farewell(self) -> Farewell {
        Farewell { totals: self.totals, shared: self.shared, warnings: self.alerts.into() }
    }

    fn save(&mut self, slot: Slot) {
        self.warn(self.store.save(slot, self.kept(slot)).err());
    }
}

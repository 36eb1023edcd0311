//! Work that could take longer than a key press, done on other threads.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use jiff::Timestamp;

use super::event::Event;
use crate::coach::{Coach, Review, Tip};
use crate::play::{Finished, Game, Guess, Lifetime, Round};
use crate::store::{Slot, Store, Trouble};

pub enum Job {
    Tip(Game),
    Review(Game),
    /// Review a finished round, and add it to the history.
    Record(Round, Timestamp),
    ReadHistory,
}

/// Each names its game, so that a screen that has moved on can tell it is not meant.
pub enum Answer {
    Tip(Game, Option<Tip<Guess>>),
    Review(Game, Review<Guess>),
    Recorded { game: Game, review: Review<Guess>, slot: Slot, place: Result<Option<u64>, Trouble> },
    History(Lifetime, Option<Trouble>),
}

impl Answer {
    /// The review that this answer carries, if it is of `wanted`.
    pub fn review_of(&self, wanted: &Game) -> Option<&Review<Guess>> {
        match self {
            Self::Review(game, review) | Self::Recorded { game, review, .. } if game == wanted => {
                Some(review)
            }
            _ => None,
        }
    }
}

impl Job {
    pub fn run(self, coach: &mut Coach, store: &Store) -> Answer {
        match self {
            Self::Tip(game) => {
                let tip = game.tip(coach);
                Answer::Tip(game, tip)
            }
            Self::Review(game) => {
                let review = game.review(coach);
                Answer::Review(game, review)
            }
            Self::Record(round, time) => {
                let (review, slot) = (round.game.review(coach), Slot::of(&round));
                let finished = Finished::new(round, &review, time);
                let place = store.append(&finished);
                Answer::Recorded { game: finished.round.game, review, slot, place }
            }
            Self::ReadHistory => {
                let (lifetime, trouble) = store.lifetime();
                Answer::History(lifetime, trouble)
            }
        }
    }
}

/// One thread thinks and one reads, so that a long history never holds up a tip. Each starts
/// with its first job.
pub struct Workers {
    store: Store,
    answers: SyncSender<Event>,
    thinker: Option<Sender<Job>>,
    reader: Option<Sender<Job>>,
}

impl Workers {
    pub fn new(store: Store, answers: SyncSender<Event>) -> Self {
        Self { store, answers, thinker: None, reader: None }
    }

    pub fn submit(&mut self, job: Job) {
        let worker =
            if matches!(job, Job::ReadHistory) { &mut self.reader } else { &mut self.thinker };
        let jobs = worker.get_or_insert_with(|| {
            let (jobs, queue) = mpsc::channel::<Job>();
            let (store, answers) = (self.store.clone(), self.answers.clone());
            thread::spawn(move || {
                let mut coach = Coach::default();
                let mut answered =
                    queue.into_iter().map(|job| Box::new(job.run(&mut coach, &store)));
                answered.try_for_each(|answer| answers.send(Event::Answer(answer))).is_ok()
            });
            jobs
        });
        // A worker ends only by a panic, and that ends the program.
        let _ = jobs.send(job);
    }
}

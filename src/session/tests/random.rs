//! Seeded runs of guesses, tips, restarts, kills, failed writes and lost files, in two windows.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Home, block, mend};
use crate::games::Seed;
use crate::play::endgame::Ladder;
use crate::play::{Kind, Round, Series, Setup};
use crate::session::{Daily, Live, MoveError, Session, Slot, Start};

const RUNS: i64 = 80;
const STEPS: usize = 250;

/// Short games, a series of each kind, and an adversary.
const SETUPS: [(Kind, &[(&str, &str)]); 5] = [
    (Kind::HiLo, &[("max", "6"), ("attempts", "3")]),
    (Kind::Adversary, &[("max", "5")]),
    (Kind::Grid, &[("level", "campaign"), ("targets", "1")]),
    (Kind::Endgame, &[]),
    (Kind::Endgame, &[("level", "ladder")]),
];

struct Window {
    session: Session,
    live: Option<Live>,
}

/// What the players were led to expect, by the id of each game.
#[derive(Default)]
struct Promises {
    /// Saved, and neither finished nor given up.
    saved: BTreeMap<i64, Slot>,
    /// For each endgame of the ladder that was saved, how many came before it.
    played_before: BTreeMap<i64, u32>,
    tipped: BTreeSet<i64>,
    finished: BTreeSet<i64>,
    /// Finished while saved games could not be written, so a kill may rightly lose it.
    at_risk: BTreeSet<i64>,
    /// The ladder after each of its endgames, and how many it had played after the last that was
    /// not at risk.
    ladders: Vec<Ladder>,
    safely_played: u32,
    lost_ladders: usize,
    questions: usize,
    catch_ups: usize,
}

impl Promises {
    fn save(&mut self, round: &Round) {
        self.saved.insert(round.id.0, Slot::of(round));
        self.played_before.extend(round.ladder().map(|ladder| (round.id.0, ladder.played)));
    }
}

struct World {
    home: Home,
    rng: ChaCha8Rng,
    is_history_blocked: bool,
    are_saves_blocked: bool,
    /// Whether the disk works throughout this run.
    is_healthy: bool,
    /// Whether a write has been blocked, or a file lost, at any time so far.
    has_had_fault: bool,
    promises: Promises,
}

impl World {
    fn step(&mut self, window: &mut Window) {
        let &(kind, fields) = SETUPS.choose(&mut self.rng).unwrap();
        let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
        let Window { session, live } = window;
        match self.rng.random_range(0..100) {
            0..8 => *live = Some(self.answer(session.start(setup, None).unwrap(), session)),
            8..20 => *live = session.resume(Slot::for_setup(setup)).or(live.take()),
            20..22 => {
                *live =
                    Some(session.open_daily(Daily { date: session.now().date(), kind: Kind::HiLo }))
            }
            22..27 => {
                *window = Window { session: self.home.open(), live: None };
                self.check_ladder(&mut window.session);
            }
            27..42 => session.settle(),
            42..48 if !self.is_healthy => self.cause_or_mend_fault(),
            _ => *live = live.take().and_then(|live| self.play(live, session)),
        }
    }

    fn cause_or_mend_fault(&mut self) {
        self.has_had_fault = true;
        match self.rng.random_range(0..6) {
            0..2 => toggle(&mut self.is_history_blocked, &self.home.history()),
            2 => toggle(&mut self.are_saves_blocked, &self.home.saves()),
            _ => self.lose_ladder_file(),
        }
    }

    /// Empties or deletes the ladder's slot, which may cost only the endgame in hand.
    fn lose_ladder_file(&mut self) {
        let path = self.home.ladder_file();
        if path.exists() && !self.is_history_blocked && self.promises.safely_played > 0 {
            let is_emptied = self.rng.random_bool(0.5);
            if is_emptied { fs::write(path, "") } else { fs::remove_file(path) }.unwrap();
            let promises = &mut self.promises;
            promises.saved.retain(|_, slot| *slot != Slot::Ladder);
            promises
                .tipped
                .retain(|id| promises.finished.contains(id) || promises.saved.contains_key(id));
            promises.lost_ladders += 1;
        }
    }

    /// A new window finds the ladder as a finished endgame left it, and no safe one is forgotten.
    fn check_ladder(&self, session: &mut Session) {
        let Promises { ladders, safely_played, .. } = &self.promises;
        if *safely_played == 0 || self.is_history_blocked || self.are_saves_blocked {
            return;
        }
        let rung = session.rung();
        let ladder = session.resume(Slot::Ladder).unwrap().round().ladder().unwrap();
        assert!(ladders.contains(&ladder) && ladder.played >= *safely_played, "{ladder:?}");
        assert_eq!(rung, Some(ladder.rung));
    }

    fn play(&mut self, mut live: Live, session: &mut Session) -> Option<Live> {
        if live.round().is_over() {
            return session.sequel(&live);
        }
        let is_tip = self.rng.random_bool(0.1);
        let any_secret = *live.game().secrets().choose(&mut self.rng).unwrap();
        // An endgame is never won by chance.
        let plays_well = live.round().mode().is_puzzle() && self.rng.random_bool(0.9);
        let guess = live.game().quickest_win().filter(|_| plays_well).unwrap_or(any_secret);
        match if is_tip { session.ask_for_tip(&mut live) } else { session.guess(&mut live, guess) }
        {
            Ok(()) => self.note(&live, is_tip),
            Err(MoveError::Clash(clash)) => return Some(self.answer(Start::Clash(clash), session)),
            Err(MoveError::Refused(refusal)) => panic!("{refusal}"),
            Err(_) => self.promises.catch_ups += 1,
        }
        Some(live)
    }

    fn answer(&mut self, start: Start, session: &mut Session) -> Live {
        let clash = match start {
            Start::Ready(live) => return *live,
            Start::Clash(clash) => *clash,
        };
        assert_ne!(Slot::of(&clash.saved), Slot::Ladder, "the ladder is never given up");
        self.promises.questions += 1;
        let next = if self.rng.random_bool(0.3) {
            self.promises.saved.remove(&clash.saved.id.0);
            session.discard_saved(clash)
        } else {
            session.continue_saved(clash)
        };
        self.answer(next, session)
    }

    fn note(&mut self, live: &Live, is_tip: bool) {
        let round = live.round();
        let id = round.id.0;
        let promises = &mut self.promises;
        if round.series == Series::Uncounted {
            return;
        }
        // With the history unreadable the ladder may start again. That gives way to the real one.
        let is_overtaken = round.ladder().is_some_and(|ladder| {
            promises.ladders.iter().any(|other| other.played > ladder.played)
        });
        assert!(self.has_had_fault || !is_overtaken, "the ladder went back on a healthy disk");
        if round.is_over() {
            promises.saved.remove(&id);
            let is_new = promises.finished.insert(id);
            let is_hidden = self.is_history_blocked || self.are_saves_blocked;
            assert!(is_new || is_hidden || promises.at_risk.contains(&id), "it was finished twice");
            if let Some(ladder) = round.ladder() {
                if !self.are_saves_blocked {
                    promises.safely_played = promises.safely_played.max(ladder.played);
                }
                // After a fault, two windows can be on different endgames of the one ladder. The
                // one that is finished then takes the place of a saved one that it has passed.
                if self.has_had_fault {
                    let is_passed = |id: &i64| promises.played_before[id] < ladder.played;
                    promises.saved.retain(|id, slot| *slot != Slot::Ladder || !is_passed(id));
                }
                promises.ladders.push(ladder);
            }
            if self.are_saves_blocked {
                promises.at_risk.insert(id);
            } else if let Some(sequel) = round.sequel()
                && live.was_saved
                && !is_overtaken
            {
                promises.save(&sequel);
            }
        } else if !self.are_saves_blocked && !is_overtaken && !promises.finished.contains(&id) {
            promises.save(round);
            promises.tipped.extend(is_tip.then_some(id));
        }
    }

    fn check_saves(&self, seed: i64) {
        let readable = if self.are_saves_blocked { None } else { Some(&self.promises.saved) };
        for (&id, &slot) in readable.into_iter().flatten() {
            let saved = self.home.store().saved(slot).unwrap();
            assert_eq!(saved.map(|round| round.id.0), Some(id), "seed {seed}: a game went unasked");
        }
    }

    fn check_history(&mut self, seed: i64) {
        for (is_blocked, path) in [
            (self.is_history_blocked, self.home.history()),
            (self.are_saves_blocked, self.home.saves()),
        ] {
            is_blocked.then(|| mend(&path));
        }
        [self.is_history_blocked, self.are_saves_blocked] = [false; 2];
        let mut session = self.home.open();
        session.settle();
        self.check_ladder(&mut session);
        let recorded = self.home.recorded();
        let Promises { finished, at_risk, tipped, .. } = &self.promises;
        for id in finished {
            let records: Vec<_> = recorded.iter().filter(|round| round.id.0 == *id).collect();
            let least = usize::from(!at_risk.contains(id));
            assert!((least..=1).contains(&records.len()), "seed {seed}: {} records", records.len());
            let is_marked = !tipped.contains(id) || at_risk.contains(id) || records[0].had_tip();
            assert!(is_marked, "seed {seed}: a tip was forgotten");
        }
        assert!(recorded.iter().all(|round| finished.contains(&round.id.0)), "seed {seed}");
    }
}

fn toggle(is_blocked: &mut bool, path: &std::path::Path) {
    *is_blocked = !*is_blocked;
    if *is_blocked { block(path) } else { mend(path) }
}

#[test]
fn a_finished_game_is_recorded_once_and_an_unfinished_one_goes_only_by_consent() {
    let scale: i64 = std::env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let mut seen = [0; 5];
    for seed in 0..RUNS * scale {
        let mut world = World {
            home: Home::new(),
            rng: Seed(seed).stream(0),
            is_history_blocked: false,
            are_saves_blocked: false,
            is_healthy: seed % 4 == 0,
            has_had_fault: false,
            promises: Promises::default(),
        };
        let mut windows = [(); 2].map(|()| Window { session: world.home.open(), live: None });
        for _ in 0..STEPS {
            let window = &mut windows[world.rng.random_range(0..2)];
            world.step(window);
            world.check_saves(seed);
        }
        world.check_history(seed);
        let Promises { finished, questions, catch_ups, ladders, lost_ladders, .. } = world.promises;
        let counts = [finished.len(), questions, catch_ups, ladders.len(), lost_ladders];
        seen = std::array::from_fn(|index| seen[index] + counts[index]);
    }
    assert!(seen.iter().all(|&count| count > 50), "too little happened: {seen:?}");
}

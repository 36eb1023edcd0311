//! Seeded runs of guesses, tips, restarts, kills and failed writes, in two windows.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Home, block, mend};
use crate::games::Seed;
use crate::play::{Kind, Series, Setup};
use crate::session::{Daily, Live, MoveError, Session, Slot, Start};

const RUNS: i64 = 60;
const STEPS: usize = 250;

/// Short games, a series of each kind, and an adversary.
const SETUPS: [(Kind, &[(&str, &str)]); 4] = [
    (Kind::HiLo, &[("max", "6"), ("attempts", "3")]),
    (Kind::Adversary, &[("max", "5")]),
    (Kind::Grid, &[("level", "campaign"), ("targets", "1")]),
    (Kind::Endgame, &[]),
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
    tipped: BTreeSet<i64>,
    finished: BTreeSet<i64>,
    /// Finished while saved games could not be written, so a kill may rightly lose it.
    at_risk: BTreeSet<i64>,
    questions: usize,
    catch_ups: usize,
}

struct World {
    home: Home,
    rng: ChaCha8Rng,
    is_history_blocked: bool,
    are_saves_blocked: bool,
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
            22..27 => *window = Window { session: self.home.open(), live: None },
            27..42 => session.settle(),
            42..44 => toggle(&mut self.is_history_blocked, &self.home.history()),
            44 => toggle(&mut self.are_saves_blocked, &self.home.saves()),
            _ => *live = live.take().and_then(|live| self.play(live, session)),
        }
    }

    fn play(&mut self, mut live: Live, session: &mut Session) -> Option<Live> {
        if live.round().is_over() {
            return session.sequel(&live);
        }
        let is_tip = self.rng.random_bool(0.1);
        let guess = *live.game().secrets().choose(&mut self.rng).unwrap();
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
        if round.is_over() {
            promises.saved.remove(&id);
            promises.finished.insert(id);
            if self.are_saves_blocked {
                promises.at_risk.insert(id);
            } else if let Some(sequel) = round.sequel()
                && live.was_saved
            {
                promises.saved.insert(sequel.id.0, Slot::of(&sequel));
            }
        } else if !self.are_saves_blocked && !promises.finished.contains(&id) {
            promises.saved.insert(id, Slot::of(round));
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
        self.home.open().settle();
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
    let mut seen = [0; 3];
    for seed in 0..RUNS * scale {
        let mut world = World {
            home: Home::new(),
            rng: Seed(seed).stream(0),
            is_history_blocked: false,
            are_saves_blocked: false,
            promises: Promises::default(),
        };
        let mut windows = [(); 2].map(|()| Window { session: world.home.open(), live: None });
        for _ in 0..STEPS {
            let window = &mut windows[world.rng.random_range(0..2)];
            world.step(window);
            world.check_saves(seed);
        }
        world.check_history(seed);
        let Promises { finished, questions, catch_ups, .. } = world.promises;
        seen = [seen[0] + finished.len(), seen[1] + questions, seen[2] + catch_ups];
    }
    assert!(seen.iter().all(|&count| count > 50), "too little happened: {seen:?}");
}

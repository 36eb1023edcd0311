//! Seeded random keys, doubled and held keys, clicks, pastes, resizes and waits.
//! `FUZZ_SCALE=100` runs a hundred times as many.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use ratatui::layout::Position;
use tempfile::TempDir;

use super::rig::{Rig, christmas};
use super::script;
use super::script::Event::*;
use crate::games::Seed;
use crate::session::FirstScreen;
use crate::store::Store;
use crate::tui::keys::{Direction, Input, Key, Step};

const EVENTS_A_RUN: usize = 1500;
const TITLES: [&str; 15] = [
    "─ Classroom",
    "─ You hide, I guess",
    "─ The race ─",
    "─ The race · Every secret",
    "Endgame · Level",
    "Guess, learn",
    "Number Detection · Level",
    "╭─ Hot and Cold ─",
    "╭─ Higher or Lower ─",
    "Review ·",
    "Help ·",
    "Overall results",
    "─ Statistics",
    "─ Daily puzzles",
    "─ Settings",
];

fn random_event(rig: &mut Rig, rng: &mut impl Rng) {
    let directions = [Direction::Left, Direction::Down, Direction::Up, Direction::Right];
    let pastes = [
        "1000",
        "-1000000000000",
        "1000000000000",
        "99",
        "auto",
        "1 1",
        "b2",
        "\x1b\u{202e}日本",
        "",
    ];
    // The events that move a game along come up most often.
    let often =
        [[Enter; 5].as_slice(), &[Tip; 5], &[Yes; 5], &[Esc; 3], &[Tab, Backspace]].concat();
    let keys =
        script::keys(&[&often[..], &[Type(" 0112233456789-,.cprovvyyynsuef?qABabd日")]].concat());
    match rng.random_range(0..100) {
        0..2 => _ = rig.resize(rng.random_range(0..130), rng.random_range(0..45)),
        2..4 => {
            let sizes =
                [(0, 0), (44, 15), (45, 20), (60, 20), (80, 22), (80, 24), (80, 24), (200, 60)];
            let &(width, height) = sizes.choose(rng).unwrap();
            rig.resize(width, height);
        }
        4 => rig.app.input(Input::Click(Position::new(rng.random(), u16::MAX))),
        5..17 => {
            let at = Position::new(
                rng.random_range(0..=rig.size.width),
                rng.random_range(0..=rig.size.height),
            );
            (0..rng.random_range(1..3)).for_each(|_| rig.app.input(Input::Click(at)));
        }
        17..20 => rig.app.input(Input::Paste(pastes.choose(rng).unwrap().to_string())),
        20..36 => {
            let step =
                Step { direction: *directions.choose(rng).unwrap(), leap: rng.random_bool(0.3) };
            rig.app.input(Input::Key(Key::Arrow(step)));
        }
        36..40 => double_or_hold(rig, rng),
        _ => _ = rig.deliberately(Input::Key(*keys.choose(rng).unwrap())),
    }
    if rng.random_bool(0.5) {
        rig.wait(*[10, 60, 150, 400, 1500].choose(rng).unwrap());
    }
    // The workers are sometimes behind.
    if rng.random_bool(0.7) {
        rig.settle();
    }
}

/// Presses a key, and checks that its repeats guess nothing, cost nothing and leave no result.
fn double_or_hold(rig: &mut Rig, rng: &mut impl Rng) {
    let key = *[Key::Enter, Key::Enter, Key::Char(' '), Key::Char('y')].choose(rng).unwrap();
    let at_stake = |rig: &mut Rig| {
        let session = &rig.app.session;
        let guesses: usize = session.all_waiting().map(|round| round.game.guess_count()).sum();
        let helped = session.all_waiting().filter(|round| round.had_tip()).count();
        (guesses, helped, session.totals().games.len())
    };
    let shows_result = |rig: &mut Rig| rig.text().contains("n statistics");
    let before = at_stake(rig.key(key));
    let showed_result = shows_result(rig);
    rig.after(rng.random_range(10..=660), &Input::Key(key));
    for _ in 0..*[0, 12].choose(rng).unwrap() {
        rig.after(rng.random_range(30..=90), &Input::Key(key));
    }
    assert_eq!(at_stake(rig), before, "{key:?}\n{}", rig.text());
    assert!(shows_result(rig) || !showed_result, "{key:?}\n{}", rig.text());
}

#[test]
fn random_events_never_panic() {
    let scale: i64 = std::env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let mut seen = BTreeSet::new();
    for seed in 0..20 * scale {
        let home = TempDir::new().unwrap();
        let mut rng = Seed(seed).stream(0);
        let start = || {
            Rig::on(Store::within(home.path(), home.path(), seed % 4 != 0), christmas, |_| {
                FirstScreen::Menu
            })
            .with_motion()
        };
        let mut rig = start();
        for _ in 0..EVENTS_A_RUN {
            random_event(&mut rig, &mut rng);
            let text = rig.text();
            assert_eq!(rig.app.notices.warnings.front(), None, "seed {seed}");
            assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "seed {seed}");
            seen.extend(TITLES.into_iter().filter(|title| text.contains(title)));
            if rig.app.is_done() {
                rig.settle();
                rig = start();
            }
        }
    }
    assert_eq!(seen, TITLES.into());
}

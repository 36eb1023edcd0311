//! The daily puzzles, and sharing.

use jiff::ToSpan;
use tempfile::TempDir;

use super::rig::{Rig, christmas};
use crate::play::Kind;
use crate::session::Opening;
use crate::store::Store;

#[test]
fn how_they_look() {
    Rig::new().choose("Daily puzzles").looks("daily");
}

#[test]
fn a_daily_has_grades_but_no_preview() {
    let mut rig = Rig::opening(|_| Opening::Daily(Some(Kind::HiLo)));
    rig.keys("c").guess(&["1"]).keys("50").sees("Mistake").lacks("would leave");
}

#[test]
fn a_daily_is_played_once_and_waits_overnight() {
    let home = TempDir::new().unwrap();
    let store = Store::within(home.path(), home.path(), true);
    let open = |clock, kind| Rig::at(home.path(), clock, Opening::Daily(kind));
    let mut hilo = open(christmas, Some(Kind::HiLo));
    hilo.guess(&["1"])
        .keys("r")
        .sees("A daily puzzle cannot be")
        .keys("o")
        .sees("A daily puzzle cannot be");
    open(christmas, Some(Kind::HotCold)).win();

    let mut again = open(christmas, Some(Kind::HotCold));
    again.settle().sees("You got it right").keys("s").sees("Copied").back().back().sees("won in 3");
    let shared = again.app.clipboard.clone().unwrap();
    assert!(shared.starts_with("zeroin daily 2026-12-25") && !shared.contains("13"), "{shared}");
    assert_eq!(store.lifetime().0.games.len(), 1);

    let mut later = open(|| christmas().checked_add(5.days()).unwrap(), None);
    later.lacks("won in").click("Continue (25 Dec)").enter().sees("Higher than 1");
    assert_eq!(store.slots().len(), 1);
}

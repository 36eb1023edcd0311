//! The daily puzzles, and sharing.

use std::sync::atomic::{AtomicI64, Ordering};

use jiff::ToSpan;
use jiff::civil::Time;
use tempfile::TempDir;

use super::rig::{Rig, christmas};
use super::script::Event::*;
use crate::play::Kind;
use crate::session::FirstScreen;
use crate::store::Store;

#[test]
fn how_they_look() {
    let mut rig = Rig::new();
    rig.choose("Daily puzzles").looks("daily").choose("Hot and Cold").guess(&["1 1", "13 6"]);
    rig.back().looks("daily_played").press(&[Share]).looks("share");
}

#[test]
fn they_lead_on_to_the_next_unplayed_and_share_one_card() {
    let home = TempDir::new().unwrap();
    let open = |kind| Rig::at(home.path(), christmas, FirstScreen::Daily(kind));
    open(Some(Kind::Grid)).win();
    let mut rig = open(None);
    rig.enter().guess(&["1 1", "13 6"]).press(&[PlayAgain]).sees("Higher or Lower ─").win();
    rig.press(&[PlayAgain])
        .sees("Endgame · Level 5")
        .win()
        .press(&[PlayAgain])
        .sees("All done")
        .sees("25 ■■■✗");
    let card = rig.press(&[Share]).sees("Hot and Cold ?✓").app.clipboard.clone().unwrap();
    insta::assert_snapshot!(card);
}

#[test]
fn the_list_rolls_over_at_midnight() {
    static MINUTES: AtomicI64 = AtomicI64::new(0);
    let clock = || christmas().checked_add(MINUTES.load(Ordering::Relaxed).minutes()).unwrap();
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at(home.path(), clock, FirstScreen::Daily(None));
    // As the event loop does: sleep until the screen expires, then show it again.
    for _ in 0..2 {
        let minutes = rig.sees("25 December").app.expires_in().unwrap().as_secs() / 60 + 1;
        MINUTES.fetch_add(minutes as i64, Ordering::Relaxed);
        rig.app.show_top();
    }
    rig.sees("Saturday 26 December");
    assert_eq!(clock().time(), Time::midnight());

    MINUTES.fetch_add(24 * 60, Ordering::Relaxed);
    rig.enter().sees("Sunday 27 December");
    assert_eq!(rig.back().app.expires_in(), None);
}

#[test]
fn a_daily_has_grades_but_no_preview() {
    let mut rig = Rig::opening(|_| FirstScreen::Daily(Some(Kind::HiLo)));
    rig.press(&[ToggleCoach]).guess(&["1"]).types("50").sees("Mistake").lacks("would leave");
}

#[test]
fn a_daily_is_played_once_and_waits_overnight() {
    let home = TempDir::new().unwrap();
    let store = Store::within(home.path(), home.path(), true);
    let open = |clock, kind| Rig::at(home.path(), clock, FirstScreen::Daily(kind));
    let mut hilo = open(christmas, Some(Kind::HiLo));
    hilo.guess(&["1"])
        .press(&[Restart])
        .sees("A daily puzzle cannot be")
        .press(&[Options])
        .sees("A daily puzzle cannot be");
    open(christmas, Some(Kind::HotCold)).win();

    let mut again = open(christmas, Some(Kind::HotCold));
    again
        .settle()
        .sees("You got it right")
        .press(&[Share])
        .sees("Copied")
        .back()
        .back()
        .sees("won in 3");
    let shared = again.app.clipboard.clone().unwrap();
    assert!(shared.starts_with("zeroin daily 2026-12-25") && !shared.contains("13"), "{shared}");
    assert_eq!(store.lifetime().0.games.len(), 1);

    let mut later = open(|| christmas().checked_add(5.days()).unwrap(), None);
    later.lacks("won in").click("Continue (25 Dec)").enter().sees("Higher than 1");
    assert_eq!(store.slots().len(), 1);
}

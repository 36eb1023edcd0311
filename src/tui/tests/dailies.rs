//! The daily puzzles, and sharing.

use std::fs;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::ToSpan;
use jiff::civil::{Time, date};
use tempfile::TempDir;

use super::rig::{Rig, christmas};
use super::script::Event::*;
use crate::play::Kind;
use crate::session::{FirstScreen, Slot};
use crate::store::Store;
use crate::tui::keys::{Direction, Key, Step};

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
    rig.enter().sees("Endgame · Level 5").win().press(&[PlayAgain]).sees("Hot and Cold ─");
    rig.guess(&["1 1", "13 6"]).press(&[PlayAgain]).sees("Higher or Lower ─").win();
    rig.press(&[PlayAgain]).sees("All done").sees("25 ✗✓✓✓");
    let card = rig.press(&[Share]).sees("Hot and Cold ■ ■").app.clipboard.clone().unwrap();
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
        .sees("  3 guesses");
    let shared = again.app.clipboard.clone().unwrap();
    assert!(shared.starts_with("zeroin 2026-12-25") && !shared.contains("13"), "{shared}");
    assert_eq!(store.lifetime().0.games.len(), 1);

    let mut later = open(|| christmas().checked_add(5.days()).unwrap(), None);
    later.lacks("3 guesses").click("Continue (25 Dec)").enter().sees("Higher than 1");
    assert_eq!(store.slots().len(), 1);
}

#[test]
fn the_menu_counts_what_is_left_and_starts_afresh_at_midnight() {
    static HOURS: AtomicI64 = AtomicI64::new(0);
    let clock = || christmas().checked_add(HOURS.load(Ordering::Relaxed).hours()).unwrap();
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at(home.path(), clock, FirstScreen::Menu);
    rig.sees("4 puzzles left today").choose("Daily puzzles").choose("Hot and Cold").guess(&["1 1"]);
    rig.back().back().sees("Continue: 4 left today");
    rig.choose("Daily puzzles").choose("Hot and Cold").win().back();
    rig.choose("Higher or Lower").win().back().choose("Number Detection").win();
    rig.back().back().sees("1 puzzle left today");
    rig.choose("Daily puzzles").enter().win().back().back().sees("All done for today");

    assert!(rig.app.expires_in().unwrap().as_secs() < 15 * 3600);
    HOURS.store(15, Ordering::Relaxed);
    rig.sees("4 puzzles left today");
}

#[test]
fn the_calendar_opens_an_earlier_day_as_practice() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at(home.path(), christmas, FirstScreen::Daily(None));
    rig.press(&[Right]).sees("Friday 25 December").lacks("later ▸");
    rig.press(&[Left]).sees("Thursday 24 December").looks("daily_earlier");
    rig.choose("Higher or Lower").sees("daily of 2026-12-24 · practice");
    let secret = (1..=100).find(|&number| is_secret_on_christmas_eve(number)).unwrap();
    rig.guess(&[&secret.to_string()]).sees("You got it right");
    // The next puzzle is of the same day.
    rig.press(&[PlayAgain]).sees("Endgame · Level 4").sees("practice").back();
    rig.sees("  1 guess, as practice").sees("24 ···✓");
    rig.press(&[Share]).sees("zeroin 2026-12-24").sees("(practice)").back();
    rig.types("t").sees("Friday 25 December").lacks(" guess").back().sees("4 puzzles left");

    let lifetime = Store::within(home.path(), home.path(), true).lifetime().0;
    assert_eq!((lifetime.games.len(), lifetime.practice_games()), (1, 1));
}

/// Whether `number` wins at once for a player who plays on the day itself.
fn is_secret_on_christmas_eve(number: i64) -> bool {
    let day = date(2026, 12, 24);
    let mut game = crate::play::daily::puzzle_begun_on(day, Kind::HiLo, day).game;
    game.play_text(&number.to_string()).unwrap();
    game.outcome().is_over()
}

#[test]
fn the_calendar_turns_its_pages_by_keys_and_by_mouse() {
    let week_back = Key::Arrow(Step { direction: Direction::Left, leap: true });
    let mut rig = Rig::opening(|_| FirstScreen::Daily(None));
    rig.click("16").sees("Wednesday 16 December").key(week_back).sees("Wednesday 9 December");
    rig.click("◂ earlier").sees("Sunday 29 November").sees("2 Nov to 29 Nov 2026");
    rig.press(&[Right]).sees("Monday 30 November").sees("30 Nov to 25 Dec 2026");
    rig.press(&[Left]).click("later ▸").sees("Monday 30 November");
    rig.click("Hot and Cold").click("Hot and Cold").sees("daily of 2026-11-30 · practice");

    let mut rig = Rig::opening(|_| FirstScreen::DailyOf(date(1970, 1, 3), None));
    rig.key(week_back).sees("Thursday 1 January 1970").lacks("◂ earlier");
}

#[test]
fn a_puzzle_begun_on_its_day_still_counts_when_opened_by_date() {
    let home = TempDir::new().unwrap();
    Rig::at(home.path(), christmas, FirstScreen::Daily(Some(Kind::HotCold))).guess(&["1 1"]);
    let later = || christmas().checked_add(9.days()).unwrap();
    let opening = FirstScreen::DailyOf(christmas().date(), Some(Kind::HotCold));
    Rig::at(home.path(), later, opening).lacks("practice").guess(&["13 6"]);
    let lifetime = Store::within(home.path(), home.path(), true).lifetime().0;
    assert_eq!((lifetime.games.len(), lifetime.practice_games()), (1, 0));
}

#[test]
fn a_finished_puzzle_stays_finished_without_its_slot() {
    let delete_the_saves = |store: &Store| fs::remove_dir_all(store.saves_path().unwrap()).unwrap();
    let move_the_clock_on = |store: &Store| {
        let next_year = || christmas().checked_add(1.year()).unwrap();
        Rig::on(store.clone(), next_year, |_| FirstScreen::Daily(None)).enter().win();
    };
    for lose_the_slot in [delete_the_saves, move_the_clock_on] {
        let home = TempDir::new().unwrap();
        let store = Store::within(home.path(), home.path(), true);
        let open = |opening| Rig::at(home.path(), christmas, opening);
        open(FirstScreen::Daily(Some(Kind::HotCold))).guess(&["1 1", "13 6"]);
        lose_the_slot(&store);
        assert!(!store.slots().contains(&Slot::Daily(christmas().date(), Kind::HotCold)));

        open(FirstScreen::Menu).sees("3 puzzles left today");
        // Both before the history has been read, and after.
        let mut rig = open(FirstScreen::Daily(None));
        rig.sees("  2 guesses").sees("25 ··✓·").press(&[Left, Right]).sees("  2 guesses");
        rig.press(&[Share]).sees("■ ■ 2 guesses").back();
        rig.choose("Hot and Cold").sees("You got it right");
    }
}

#[test]
fn the_history_overrules_a_slot_that_was_left_unfinished() {
    let [here, there] = [(); 2].map(|()| TempDir::new().unwrap());
    let play = |home: &TempDir, guesses| {
        Rig::at(home.path(), christmas, FirstScreen::Daily(Some(Kind::HotCold))).guess(guesses);
        Store::within(home.path(), home.path(), true).history_path().unwrap()
    };
    fs::copy(play(&there, &["1 1", "13 6"]), play(&here, &["2 2"])).unwrap();
    let tomorrow = || christmas().checked_add(1.day()).unwrap();
    let mut rig = Rig::at(here.path(), tomorrow, FirstScreen::Daily(None));
    rig.lacks("Continue").press(&[Left]).sees("  2 guesses").back().lacks("Continue");
}

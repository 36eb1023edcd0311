//! The three pages of statistics, and what the menu says of them.

use std::sync::atomic::{AtomicI64, Ordering};

use jiff::ToSpan;
use tempfile::TempDir;

use super::rig::{Rig, christmas};
use super::script::Event::*;
use crate::play::Kind;
use crate::session::{FirstScreen, Switch};

const SIZES: [(u16, u16); 6] = [(44, 15), (60, 20), (72, 18), (80, 24), (120, 35), (160, 48)];

/// Plays `count` short games, of five boards in turn, and leaves.
fn after_games(count: usize) -> Rig {
    let mut rig = Rig::new();
    for game in 0..count {
        let (kind, field) = [
            (Kind::Grid, ("level", "1")),
            (Kind::HiLo, ("max", "100")),
            (Kind::HotCold, ("max", "20")),
            (Kind::Grid, ("level", "2")),
            (Kind::Endgame, ("level", "1")),
        ][game % 5];
        rig.play_well(kind, &[field]);
    }
    rig.press(&[Quit]);
    rig
}

#[test]
fn how_they_look() {
    after_games(0).looks("just_played_none").press(&[Right]).looks("lifetime_empty");
    after_games(1).looks("just_played_one");
    let mut rig = after_games(30);
    rig.looks("just_played_thirty").press(&[Share]).looks("just_played_shared").back();
    rig.press(&[Right])
        .looks("lifetime")
        .enter()
        .sees("Score, from first")
        .looks("lifetime_charts");
    rig.press(&[Down, Down]).sees("Skill, from first").press(&[Down, Down]).sees("6 of 6 solved");
    rig.press(&[Right]).looks("past_games");
}

#[test]
fn all_four_games_show_at_once_at_every_size() {
    let mut rig = after_games(30);
    for (width, height) in SIZES {
        rig.resize(width, height).lacks("…").sees("A first star").sees("Next");
        for kind in Kind::MAIN {
            rig.sees(kind.title());
        }
        rig.press(&[Right])
            .sees("Level 3")
            .sees("Dailies")
            .sees("Played")
            .lacks("…")
            .press(&[Left]);
    }
    rig.sees("Also 6 games on other boards.");
}

#[test]
fn a_new_star_stays_at_the_top_after_a_loss() {
    let mut rig = Rig::new();
    rig.play_well(Kind::Grid, &[("level", "1")]).lose(Kind::Grid, &[("level", "2")]);
    rig.press(&[Quit]).sees("A first star on level 1").sees("3x3, 5 numbers").lacks("5x5");
    rig.sees("Also 1 game on another board.").sees("■ 1st  ■ 2nd");
    rig.click("Clear level 2").sees("Level 2").sees(" 0 of 7 ");
}

#[test]
fn only_losses_get_one_kind_and_true_line() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[("attempts", "2")], "1");
    rig.guess(&["50", "25"]).press(&[Quit]).sees("You narrowed 100 numbers down to 24");
    rig.looks("just_played_lost").lacks("record").sees(" none ");
}

#[test]
fn a_first_win_is_said_once_and_a_record_names_what_it_beat() {
    let home = TempDir::new().unwrap();
    let open = || Rig::at(home.path(), christmas, FirstScreen::Menu);
    open().play_well(Kind::HiLo, &[("max", "2")]).press(&[Quit]).sees("A first win at Higher");
    open()
        .play_well(Kind::HiLo, &[("max", "3")])
        .lacks("first")
        .press(&[Quit])
        .sees("A win at Higher");

    open().choose("Hot and Cold").enter().guess(&["1 1", "2 2", "11 4"]);
    let mut rig = open();
    rig.choose("Hot and Cold").enter().guess(&["1 1", "11 4"]).press(&[Quit]);
    rig.sees("A record at Hot and Cold")
        .sees("2 guesses on 20x20.")
        .sees("Your best before was 3.");
}

#[test]
fn a_climb_of_the_ladder_is_the_highlight_and_the_menu_echoes_it() {
    let mut rig = Rig::new();
    rig.sees("Guess, learn").play_well(Kind::Endgame, &[("level", "ladder")]).press(&[Quit]);
    rig.sees("Up the ladder to rung 2").press(&[Right]).sees("Rung 2 of 25");
    rig.back().back().sees("Rung 2").play_well(Kind::Grid, &[]).back().sees("★ 1 of 9   Rung 2");
}

#[test]
fn the_next_thing_is_the_habit_most_worth_changing_and_opens_its_game() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "75");
    rig.guess(&["50", "75"]).press(&[Quit]).sees("Clear level 1").lacks("v review").back();
    rig.back().choose("Hot and Cold").enter().guess(&["1 1", "11 4"]).press(&[Quit]);
    rig.sees("Aim for the middle").press(&[Review]).sees("Review · Hot and Cold");
    Rig::playing(Kind::HiLo, &[]).win().press(&[Quit]).sees("as practice").sees("with no tip");
}

#[test]
fn q_exits_from_every_page() {
    for keys in [&[][..], &[Right], &[Right, Enter], &[Right, Right]] {
        assert!(after_games(1).press(keys).press(&[Quit]).app.is_done());
    }
}

#[test]
fn the_clipboard_gets_emoji_and_the_screen_never_does() {
    let mut rig = after_games(3);
    rig.press(&[Share]).lacks("🟩").lacks("🟨");
    insta::assert_snapshot!(rig.app.clipboard.take().unwrap());
    rig.back().app.session.toggle(Switch::Ascii);
    assert!(rig.press(&[Share]).sees(" F] ").app.clipboard.take().unwrap().is_ascii());
}

#[test]
fn days_in_a_row_last_over_one_midnight_and_a_gap_gets_no_comment() {
    static DAYS: AtomicI64 = AtomicI64::new(0);
    let clock = || christmas().checked_add(DAYS.load(Ordering::Relaxed).days()).unwrap();
    let home = TempDir::new().unwrap();
    let on_day = |day: i64, opening: FirstScreen| {
        DAYS.store(day, Ordering::Relaxed);
        let mut rig = Rig::at(home.path(), clock, opening);
        rig.settle();
        rig
    };
    on_day(0, FirstScreen::Daily(Some(Kind::HiLo))).win().press(&[Share]).lacks("in a row");
    let mut second = on_day(1, FirstScreen::Daily(Some(Kind::HotCold)));
    second.win().press(&[Share]).sees("zeroin 2026-12-26, 2 days in a row");

    on_day(2, FirstScreen::Menu)
        .sees("2 days in a row")
        .choose("Statistics")
        .sees("2 days in a row");
    on_day(3, FirstScreen::Menu).lacks("in a row").choose("Statistics").lacks("in a row");
    // The clock is set back, and then put right.
    on_day(0, FirstScreen::Menu).lacks("in a row");
    on_day(1, FirstScreen::Menu).sees("2 days in a row");
}

#[test]
fn the_menu_is_drawn_before_the_history_is_read() {
    let home = TempDir::new().unwrap();
    let open = || Rig::at(home.path(), christmas, FirstScreen::Menu);
    open().play_well(Kind::Grid, &[]);
    open().sees("Guess, learn").settle().sees("★ 1 of 9");
}

#[test]
fn a_long_note_on_the_menu_loses_whole_clauses() {
    let mut rig = Rig::playing(Kind::NoCompass, &[]);
    rig.guess(&["1 1", "12 12"]).back().sees("Continue: no compass, 2 guesses");
    for (width, height) in SIZES {
        rig.resize(width, height).sees("● Continue").lacks("…").lacks("gues│");
    }
}

#[test]
fn wins_are_ranked_only_if_they_are_all_on_one_board() {
    let home = TempDir::new().unwrap();
    let open = || Rig::at(home.path(), christmas, FirstScreen::Menu);
    let win = |rig: &mut Rig, max| _ = rig.play_well(Kind::HotCold, &[("max", max)]);
    win(&mut open(), "1");
    let mut rig = open();
    ["1", "1"].into_iter().for_each(|max| win(&mut rig, max));
    rig.press(&[Quit]).sees("The best of 2 wins at Hot and Cold");
    win(&mut rig, "2");
    rig.press(&[Quit]).sees("A win at Hot and Cold");
}

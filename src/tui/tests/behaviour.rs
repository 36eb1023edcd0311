//! What keys and clicks do.

use jiff::ToSpan;
use ratatui::layout::{Offset, Position};
use ratatui::style::Color;
use tempfile::TempDir;

use super::{Input, Kind, Opening, Rig, christmas};
use crate::store::Switch;

fn hilo() -> Rig {
    Rig::with_secret(Kind::HiLo, &[], "78")
}

#[test]
fn bad_input_names_its_cause_and_costs_nothing() {
    for (keys, message) in [
        ("\n", "Type a number first"),
        ("101\n", "101 is out of range"),
        ("abc\n", "\"b\" is not part of a guess"),
        ("1x2\n", "\"x\" is not part of a guess"),
        ("1,5\n", "could mean two things"),
        ("2.5\n", "could mean two things"),
        ("000000000000000000051\n", "That is too long"),
    ] {
        hilo()
            .keys(keys)
            .sees(message)
            .sees("Guesses remaining             10")
            .keys("78\n")
            .sees("in 1 guess!");
    }
    Rig::new().keys("1\nB2\n\n").sees("B2 is already showing 64").sees("a find: 3 points");
    Rig::new()
        .keys("2\n21 3\n")
        .sees("21 is out of range")
        .keys("5\n")
        .sees("is not a point")
        .sees("Guess 1 ");
    Rig::new()
        .keys("3200\n")
        .sees("min (200) must be below max (100)")
        .keys("\t300\t")
        .keys("auto\n")
        .sees("Attempts 7");
}

#[test]
fn a_stray_letter_in_a_setting_is_refused_not_skipped() {
    let mut rig = Rig::new();
    rig.keys("21e3\n").sees("\"1e3\" is not a whole number");
    rig.keys("\x08\x080\n").sees("100 possible");
}

#[test]
fn a_doubled_enter_neither_repeats_a_guess_nor_skips_the_result() {
    hilo().keys("50\n\n").sees("already tried 50").keys("78\n\n ").sees("in 2 guesses!");
}

#[test]
fn a_paste_is_text_and_never_commands() {
    let mut rig = hilo();
    for text in ["q\nq\n".into(), "\x1b[2J".into(), "9".repeat(100_000)] {
        rig.app.input(Input::Paste(text));
        assert!(!rig.keys("\n").sees("Guesses made                   0").text().contains('\x1b'));
    }
    rig.app.input(Input::Paste(" 78\r\n".into()));
    rig.keys("\n").sees("in 1 guess!");
}

#[test]
fn too_few_attempts_get_a_warning_before_the_first_guess() {
    Rig::new()
        .keys("3↓↓3")
        .sees("3 attempts cannot cover 100 numbers")
        .keys("\n")
        .sees("3 attempts cannot cover");
}

#[test]
fn restart_asks_only_when_there_is_something_to_lose() {
    let mut rig = hilo();
    rig.keys("50\nr").sees("Give up this game").keys("\n\x1b").sees("Higher. 9 guesses left.");
    rig.keys("ry")
        .sees("I'm thinking")
        .keys("r")
        .lacks("Give up")
        .keys("q")
        .sees("No game finished");
}

#[test]
fn no_run_of_ordinary_keys_gives_up_a_game() {
    for typed in ["1e3\n", "o5\n\n", "options\n\n", "r\n \n", "\x1b6 8\n\n"] {
        let mut rig = hilo();
        rig.keys("50\n").keys(typed).keys("\x1b\x1b\x1b\x1b").sees("Continue: 1 guess");
    }
}

#[test]
fn a_cell_is_typed_in_either_case_and_order() {
    for row in 'a'..='g' {
        let cell = format!("{}2", row.to_ascii_uppercase());
        for typed in [format!("{row}2"), format!("2{row}"), cell.clone()] {
            let mut rig = Rig::new();
            rig.keys("13").keys(&typed).keys("\n").sees(&format!("{cell} hides"));
            assert!(!rig.app.session.config.is_on(Switch::Coach));
        }
    }
    Rig::new().keys("13dda").sees("Guess A2").keys("c").sees("The coach is on.");
}

#[test]
fn enter_waits_for_a_tip_but_other_keys_do_not() {
    let mut rig = hilo();
    rig.rush("t").sees("Thinking").rush("?").sees("Help").rush("\x1b\nt\nt\nt\nt\n");
    rig.sees("Guesses made                   0").settle().sees("in 5 guesses!").sees("Skill 100");
}

#[test]
fn a_tip_makes_the_game_practice() {
    let mut rig = Rig::new();
    rig.keys("2\n").lacks("practice").win().sees("practice").lacks("personal best");
    rig.keys("n2")
        .sees("Only practice games")
        .keys("3")
        .sees("practice")
        .keys("\n")
        .sees("Perfect play!");
}

#[test]
fn personal_bests_are_announced_and_shown_in_level_select() {
    let mut rig = Rig::new();
    rig.keys("2\n1 1\n11 4\n")
        .sees("personal best: your")
        .keys("y9 5\n")
        .sees("personal best: fewest");
    rig.keys("y11 6\n").sees("in 1 guess!").lacks("personal best");
    rig.keys("\x1b1←\nA1\nC3\n").sees("Level 1 cleared").keys("o").sees("Best 3; 2 guesses");
}

#[test]
fn turning_the_pages_of_statistics_queues_one_reading_of_the_history() {
    let mut rig = Rig::new();
    assert_eq!(rig.rush("5").rush(&"→".repeat(30)).app.session.jobs.len(), 1);
    rig.settle().sees("No games yet");
}

#[test]
fn a_campaign_resumes_with_its_level_and_score() {
    let home = TempDir::new().unwrap();
    Rig::at(home.path(), christmas, Opening::Menu).keys("14").win().sees("y next level");
    let mut rig = Rig::at(home.path(), christmas, Opening::Menu);
    rig.sees("Continue: level 2").keys("\n").sees("Level 2").sees("Score 14").lacks("practice");
    rig.win()
        .keys("y")
        .win()
        .sees("Campaign complete!")
        .keys("n")
        .sees("Games played               2");
    Rig::at(home.path(), christmas, Opening::Menu).lacks("Continue");
}

#[test]
fn esc_and_a_tiny_terminal_both_keep_the_game() {
    let mut rig = hilo();
    rig.keys("50\n")
        .resize(30, 10)
        .sees("Terminal too small")
        .sees("It is 30x10; this needs 44x15.");
    rig.resize(44, 15)
        .sees("Higher. 9")
        .keys("\x1b\x1b")
        .resize(80, 24)
        .keys("3")
        .sees("Higher. 9");
}

#[test]
fn a_daily_is_played_once_and_waits_overnight() {
    let home = TempDir::new().unwrap();
    let open = |clock, kind| Rig::at(home.path(), clock, Opening::Daily(kind));
    open(christmas, Some(Kind::HiLo))
        .keys("1\nr")
        .sees("A daily puzzle cannot be")
        .keys("o")
        .sees("A daily puzzle cannot be");
    open(christmas, Some(Kind::HotCold)).win();

    let mut again = open(christmas, Some(Kind::HotCold));
    again.settle().sees("You got it right").keys("s").sees("Copied").keys("y").sees("won in 3");
    let shared = again.app.session.clipboard.clone().unwrap();
    assert!(
        shared.starts_with("zeroin daily 2026-12-25: Hot and Cold, won in 3")
            && !shared.contains("13"),
        "{shared}"
    );
    assert_eq!(again.app.session.store.lifetime().0.games.len(), 1);

    let mut later = open(|| christmas().checked_add(5.days()).unwrap(), None);
    later.lacks("won in").sees("Continue (25 Dec)").keys("4").sees("Higher. 9 guesses left.");
    assert_eq!(later.app.session.store.daily_slots().len(), 1);
}

#[test]
fn settings_last_to_the_next_run() {
    let home = TempDir::new().unwrap();
    Rig::at(home.path(), christmas, Opening::Menu).keys("624\x1b2→\n");
    let mut rig = Rig::at(home.path(), christmas, Opening::Resume(Kind::HotCold));
    assert!(rig.sees("900 possible").sees("different").text().is_ascii());
}

#[test]
fn every_point_of_a_large_board_is_reached_by_the_arrows() {
    let mut rig = Rig::with_secret(Kind::HotCold, &[("max", "1000")], "537,482");
    rig.keys(&"→".repeat(37)).keys(&"↓".repeat(18)).keys("\n").sees("in 1 guess!");
}

#[test]
fn every_cell_of_the_number_line_takes_a_click() {
    for max in ["2", "7", "36", "37", "51", "1000000000000"] {
        let mut rig = Rig::with_secret(Kind::HiLo, &[("max", max)], "1");
        let start = rig.find("zoom").offset(Offset::new(5, 0));
        for column in 0..36 {
            let at = start.offset(Offset::new(column, 0));
            rig.keys("0\x08").lacks("▼").click_at(at).sees("▼");
            assert_eq!(rig.frame()[at].fg, Color::Indexed(141), "{max}, {column}");
        }
    }
}

#[test]
fn every_game_can_be_played_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("Number Detection").click("one number").click("Start");
    let corner = Position::new(36, 17);
    rig.click_at(corner)
        .sees("Guess C3")
        .click_at(corner)
        .sees("Level 1 cleared")
        .click("Esc back");

    rig.click("Hot and Cold").click("Hot and Cold").click("Start");
    let secret = rig.find(" 4  •").offset(Offset::new(23, 0));
    rig.click_at(secret)
        .click_at(secret)
        .sees("in 1 guess!")
        .click("v review")
        .sees("Review")
        .click("Esc back")
        .click("Esc back");

    rig.click("Higher or Lower").click("Higher or Lower").click("Start");
    let line = rig.find("zoom").y;
    for _ in 0..7 {
        rig.click_at(Position::new(24, line)).click_at(Position::new(24, line));
    }
    rig.sees("You got it right").click("? help").click("play with other settings").sees("Start");
    rig.click("q quit")
        .click("Past games")
        .click("Hot and Cold")
        .click("Hot and Cold")
        .sees("Review");
    assert!(rig.click("q quit").click("q exit").app.is_done());
}

//! What keys and clicks do in a game, whatever its board.

use tempfile::TempDir;

use super::rig::{Rig, christmas};
use crate::play::{Kind, Setup};
use crate::session::{Config, Opening};
use crate::store::Store;
use crate::tui::keys::Input;

fn hilo() -> Rig {
    Rig::with_secret(Kind::HiLo, &[], "78")
}

#[test]
fn bad_input_names_its_cause_and_costs_nothing() {
    for (typed, message) in [
        ("", "Type a number first"),
        ("101", "101 is out of range"),
        ("x", "\"x\" is not part of a guess"),
        ("1x2", "\"1x2\" is not a whole number"),
        ("1k", "\"1k\" is not a whole number"),
        ("5t", "\"5t\" is not a whole number"),
        ("1,5", "not one whole"),
        ("50.5", "not one whole"),
        ("000000000000000000051", "That is too long"),
    ] {
        hilo().guess(&[typed]).sees(message).guess(&["78"]).sees("in 1 guess!");
    }
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.guess(&["21 3"]).sees("21 is out of range").guess(&["5"]).sees("is not a point");
    rig.guess(&["11 4"]).sees("in 1 guess!");
}

#[test]
fn a_typed_word_is_refused_and_its_letters_do_nothing() {
    for word in ["help", "hint", "exit", "fifty"] {
        let mut rig = hilo();
        rig.guess(&["50", word]).sees("not part of a guess").sees("Higher than 50");
        assert_eq!(*rig.app.session.config(), Config::default());
        rig.guess(&["78"]).sees("in 2 guesses!").keys("v").lacks("tip");
    }
}

#[test]
fn a_doubled_enter_neither_repeats_a_guess_nor_skips_the_result() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.guess(&["5 7", ""])
        .sees("already tried")
        .guess(&["11 4", ""])
        .keys(" ")
        .sees("in 2 guesses!");
    hilo().guess(&["50", "", "78"]).sees("in 2 guesses!");
}

#[test]
fn a_paste_is_text_and_never_commands() {
    let mut rig = hilo();
    for text in ["q\nq\n".into(), "\x1b[2J".into(), "9".repeat(100_000)] {
        rig.app.input(Input::Paste(text));
        assert!(!rig.enter().sees("Enter guess").text().contains('\x1b'));
    }
    rig.app.input(Input::Paste(" 78\r\n".into()));
    rig.enter().sees("in 1 guess!");
}

#[test]
fn restart_asks_only_when_there_is_something_to_lose() {
    let mut rig = hilo();
    rig.guess(&["50"]).keys("r").looks("give_up").enter().back().sees("Higher than 50");
    rig.keys("rn").sees("Higher than 50").keys("ry").sees("I'm thinking");
    rig.keys("r").lacks("Give up").keys("q").sees("No game finished");
}

#[test]
fn a_game_from_the_command_line_asks_before_it_starts() {
    let home = TempDir::new().unwrap();
    let launch = || {
        Rig::on(Store::within(home.path(), home.path(), true), christmas, |session| {
            Opening::Dealt(session.start(Setup::standard(Kind::HiLo), Some("78")).unwrap())
        })
    };
    launch().guess(&["50"]);
    launch().sees("Give up").keys("t").guess(&["1"]).back().sees("Continue: 1 guess");
    launch().keys("n").sees("Higher than 50");
    launch().keys("y").sees("I'm thinking");
    launch().lacks("Give up");
}

#[test]
fn no_run_of_ordinary_keys_gives_up_a_game() {
    for typed in ["1e3\n", "o5\n\n", "options\n\n", "r\n \n"] {
        hilo().guess(&["50"]).keys(typed).back().back().back().back().sees("Continue: 1 guess");
    }
}

#[test]
fn enter_waits_for_a_tip_but_other_keys_do_not() {
    let mut rig = hilo();
    rig.rush("t").sees("Thinking").rush("?").sees("Help").rush("\x1b\nt\nt\nt\nt\n");
    rig.sees("I'm thinking").settle().sees("in 5 guesses!");
}

#[test]
fn a_late_tip_leaves_what_was_typed_since() {
    Rig::with_secret(Kind::HotCold, &[], "3,4").rush("t3 4\n").settle().sees("in 1 guess!");
    Rig::with_secret(Kind::HotCold, &[], "3,4")
        .rush("t3 ")
        .settle()
        .guess(&["4"])
        .sees("in 1 guess!");
}

#[test]
fn caps_lock_changes_no_command() {
    for (kind, keys) in
        [(Kind::Grid, "ddjat\npb2\nr"), (Kind::HotCold, "wwacpt\n?"), (Kind::HiLo, "kkct\no")]
    {
        let [lower, upper] = [keys.into(), keys.to_uppercase()]
            .map(|keys: String| Rig::playing(kind, &[]).keys(&keys).frame());
        assert_eq!(lower, upper);
    }
}

#[test]
fn the_answer_and_the_input_hold_still_when_the_coach_comes_on() {
    for (kind, guess) in [(Kind::Grid, "b2"), (Kind::HotCold, "5 7"), (Kind::HiLo, "20")] {
        let mut rig = Rig::playing(kind, &[]);
        let input = rig.find("Next guess");
        assert_eq!(rig.guess(&[guess]).keys("\t→").sees("Next guess").find("Next guess"), input);
    }
}

#[test]
fn esc_and_a_tiny_terminal_both_keep_the_game() {
    let mut rig = hilo();
    rig.guess(&["50"])
        .resize(30, 10)
        .sees("Terminal too small")
        .sees("It is 30x10; this needs 44x15.");
    rig.resize(44, 15).sees("Higher than 50").back().back().resize(80, 24);
    rig.choose("Higher or Lower").sees("Higher than 50");
}

#[test]
fn no_screen_gives_the_secret_away() {
    for (kind, max, secrets, keys) in [
        (Kind::HotCold, "20", ["19,19", "17,20"], "c5 7\nt\np?"),
        (Kind::HotCold, "1000", ["900,990", "999,901"], "c5 7\nt\nt\n→"),
        (Kind::NoCompass, "8", ["8,8", "7,8"], "c1 1\nt→"),
        (Kind::HiLo, "100", ["90", "99"], "c20\nt\nt\n←q"),
    ] {
        let mut rigs = secrets.map(|secret| Rig::with_secret(kind, &[("max", max)], secret));
        for key in keys.chars() {
            let [first, second] = rigs.each_mut().map(|rig| rig.keys(&key.to_string()).frame());
            assert_eq!(first, second);
        }
    }
}

//! What keys and clicks do in a game, whatever its board.

use tempfile::TempDir;

use super::rig::{Rig, christmas, still_config};
use super::script::Event::*;
use super::script::{self, Event};
use crate::play::{Kind, Setup};
use crate::session::FirstScreen;
use crate::store::Store;
use crate::tui::keys::{Input, Key};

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
    let words = ["help", "hint", "exit", "fifty", "twenty", "ten", "tip", "what", "a hundred"];
    for word in words {
        let mut rig = hilo();
        rig.guess(&["50", word]).sees("Higher than 50");
        assert_eq!(*rig.app.session.config(), still_config());
        rig.guess(&["78"]).sees("in 2 guesses!").press(&[Review]).lacks("tip");
    }
}

#[test]
fn the_first_tip_takes_a_yes_and_any_other_key_plays_on() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    rig.types("t").sees("Press y for a tip").back().sees("Enter guess");
    rig.types("twenty").sees("Next guess twenty").enter().sees("is not a whole");
    rig.types("t").guess(&["1"]).sees("Higher than 1").lacks("practice");
    rig.types("tt").sees("Enter guess").lacks("practice");
    rig.click("t tip").click("y take the tip").sees("now practice").enter();
    rig.types("t").sees("is a best guess");
}

#[test]
fn every_footer_gives_the_coach_the_same_key() {
    for kind in Kind::CLASSIC {
        Rig::playing(kind, &[])
            .win()
            .press(&[PlayAgain])
            .click("Tab coach")
            .sees("The coach is on");
    }
}

#[test]
fn a_guess_is_not_made_twice() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.guess(&["5 7", ""]).sees("already tried").guess(&["11 4"]).sees("in 2 guesses!");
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
    rig.guess(&["50"]).press(&[Restart]).looks("give_up").enter().back().sees("Higher than 50");
    rig.press(&[Restart, No]).sees("Higher than 50").press(&[Restart, Yes]).sees("I'm thinking");
    rig.press(&[Restart]).lacks("Give up").press(&[Quit]).sees("No game finished");
}

#[test]
fn a_game_from_the_command_line_asks_before_it_starts() {
    let home = TempDir::new().unwrap();
    let launch = || {
        Rig::on(Store::within(home.path(), home.path(), true), christmas, |session| {
            FirstScreen::Dealt(session.start(Setup::standard(Kind::HiLo), Some("78")).unwrap())
        })
    };
    launch().guess(&["50"]);
    launch().sees("Give up").press(&[Tip]).guess(&["1"]).back().sees("Continue: 1 guess");
    launch().press(&[No]).sees("Higher than 50");
    launch().press(&[Yes]).sees("I'm thinking");
    launch().lacks("Give up");
}

#[test]
fn no_run_of_ordinary_keys_gives_up_a_game() {
    let scripts: [&[Event]; 5] = [
        &[Type("retry"), Enter],
        &[Type("1e3"), Enter],
        &[Options, Type("5"), Enter, Enter],
        &[Type("options"), Enter, Enter],
        &[Restart, Enter, Space, Enter],
    ];
    for script in scripts {
        hilo().guess(&["50"]).press(script).back().back().back().back().sees("Continue: 1 guess");
    }
}

#[test]
fn enter_waits_for_a_tip_but_other_keys_do_not() {
    let mut rig = hilo();
    rig.rush(&[Tip])
        .sees("Thinking")
        .rush(&[Help])
        .sees("Help")
        .rush(&[Esc, Enter])
        .rush(&[Tip, Enter].repeat(4));
    rig.sees("I'm thinking").settle().sees("in 5 guesses!");
}

#[test]
fn a_late_tip_leaves_what_was_typed_since() {
    Rig::with_secret(Kind::HotCold, &[], "3,4")
        .rush(&[Tip, Type("3 4"), Enter])
        .settle()
        .sees("in 1 guess!");
    Rig::with_secret(Kind::HotCold, &[], "3,4")
        .rush(&[Tip, Type("3 ")])
        .settle()
        .guess(&["4"])
        .sees("in 1 guess!");
}

#[test]
fn caps_lock_changes_no_command() {
    // The letters at the start of each script move the cursor.
    let scripts: [(Kind, &[Event]); 3] = [
        (Kind::Grid, &[Type("ddjaty"), Enter, ToggleShading, Type("b2"), Enter, Restart]),
        (Kind::HotCold, &[Type("wwa"), ToggleCoach, ToggleShading, Type("ty"), Enter, Help]),
        (Kind::HiLo, &[Type("kk"), ToggleCoach, Type("ty"), Enter, Options]),
    ];
    let capital = |key| match key {
        Key::Char(letter) => Key::Char(letter.to_ascii_uppercase()),
        other => other,
    };
    for (kind, script) in scripts {
        let mut with_caps_lock = Rig::playing(kind, &[]);
        for key in script::keys(script) {
            with_caps_lock.key(capital(key));
        }
        assert_eq!(Rig::playing(kind, &[]).press(script).frame(), with_caps_lock.frame());
    }
}

#[test]
fn the_answer_and_the_input_hold_still_when_the_coach_comes_on() {
    for (kind, guess) in [(Kind::Grid, "b2"), (Kind::HotCold, "5 7"), (Kind::HiLo, "20")] {
        let mut rig = Rig::playing(kind, &[]);
        let input = rig.find("Next guess");
        assert_eq!(
            rig.guess(&[guess]).press(&[Tab, Right]).sees("Next guess").find("Next guess"),
            input
        );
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
    let check = |kind, max, secrets: [&str; 2], script: &[Event]| {
        let mut rigs = secrets.map(|secret| Rig::with_secret(kind, &[("max", max)], secret));
        for &event in [ToggleCoach].iter().chain(script) {
            let [first, second] = rigs.each_mut().map(|rig| rig.press(&[event]).frame());
            assert_eq!(first, second);
        }
    };
    check(
        Kind::HotCold,
        "20",
        ["19,19", "17,20"],
        &[Type("5 7"), Enter, Tip, Enter, ToggleShading, Help],
    );
    check(
        Kind::HotCold,
        "1000",
        ["900,990", "999,901"],
        &[Type("5 7"), Enter, Tip, Enter, Tip, Enter, Right],
    );
    check(Kind::NoCompass, "8", ["8,8", "7,8"], &[Type("1 1"), Enter, Tip, Right]);
    check(
        Kind::HiLo,
        "100",
        ["90", "99"],
        &[Type("20"), Enter, Tip, Enter, Tip, Enter, Left, Quit],
    );
}

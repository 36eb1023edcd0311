//! The menu, the set-up screens and the settings.

use tempfile::TempDir;

use super::rig::{Rig, christmas};
use crate::play::{Kind, Setup};
use crate::session::Opening;

#[test]
fn how_they_look() {
    let mut rig = Rig::new();
    rig.looks("menu").choose("Number Detection").looks("levels").back();
    rig.choose("Hot and Cold").looks("hotcold_form").back();
    rig.choose("Higher or Lower").looks("hilo_form").back();
    rig.choose("Endgames").looks("endgames").back();
    rig.choose("Settings").looks("settings");
}

#[test]
fn each_classic_game_is_two_enters_from_launch() {
    for (moves, title) in [("", "Detection · Level 1"), ("↓", "Hot and Cold ─"), ("↓↓", "Lower ─")]
    {
        Rig::new().keys(moves).enter().enter().sees(title).sees("Enter guess");
    }
}

#[test]
fn settings_that_clash_are_refused_until_they_fit() {
    let mut rig = Rig::new();
    rig.choose("Higher or Lower").guess(&["200"]).sees("min (200) must be below max (100)");
    rig.guess(&["\t300\tauto"]).sees("Enter guess");
    assert_eq!(
        rig.app.session.config().last_setup(Kind::HiLo).command(),
        "zeroin hilo --min 200 --max 300 --attempts auto"
    );
}

#[test]
fn a_stray_letter_in_a_setting_is_refused_not_skipped() {
    let mut rig = Rig::new();
    rig.choose("Hot and Cold").guess(&["1e3"]).sees("\"1e3\" is not a whole number");
    rig.guess(&["\x08\x080"]).sees("100 points").keys("o");
    rig.guess(&["10k"]).sees("\"10k\" is not a whole number");
}

#[test]
fn the_adversary_is_a_choice_and_says_that_it_has_no_number() {
    let mut rig = Rig::new();
    rig.choose("Higher or Lower").keys("↓↓↓→").sees("auto").enter().sees("Adversary");
    rig.sees("No number").win().sees("perfect play needs 7");
}

#[test]
fn too_few_attempts_get_a_warning_before_the_first_guess() {
    let mut rig = Rig::new();
    rig.choose("Higher or Lower").keys("↓↓3").sees("3 attempts cannot cover 100 numbers");
    rig.enter().sees("3 attempts cannot cover");
}

#[test]
fn settings_last_to_the_next_run() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at(home.path(), christmas, Opening::Menu);
    rig.choose("Settings").choose("ASCII only").choose("Coach").back();
    rig.choose("Hot and Cold").keys("→").enter();
    let mut rig = Rig::at(home.path(), christmas, Opening::Menu);
    assert!(
        rig.choose("Hot and Cold").enter().sees("(15, 15)").sees("different").text().is_ascii()
    );
    assert_ne!(rig.app.session.config().last_setup(Kind::HotCold), Setup::standard(Kind::HotCold));
}

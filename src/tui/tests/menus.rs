//! The menu, the set-up screens and the settings.

use tempfile::TempDir;

use super::rig::{Rig, christmas};
use super::script::Event::*;
use crate::play::{Kind, Setup};
use crate::session::FirstScreen;

#[test]
fn how_they_look() {
    let mut rig = Rig::new();
    rig.looks("menu").choose("Number Detection").looks("level_select").back();
    rig.choose("Hot and Cold").looks("hotcold_form").back();
    rig.choose("Higher or Lower").looks("hilo_form").back();
    rig.choose("Endgames").looks("endgames").back();
    rig.choose("Settings").looks("settings");
}

#[test]
fn each_classic_game_is_two_enters_from_launch() {
    for (row, title) in [(0, "Detection · Level 1"), (1, "Hot and Cold ─"), (2, "Lower ─")] {
        Rig::new().press(&[Down].repeat(row)).enter().enter().sees(title).sees("Enter guess");
    }
}

#[test]
fn settings_that_clash_are_refused_until_they_fit() {
    let mut rig = Rig::new();
    rig.choose("Higher or Lower").guess(&["200"]).sees("min (200) must be below max (100)");
    rig.press(&[Tab, Type("300"), Tab, Type("auto"), Enter]).sees("Enter guess");
    assert_eq!(
        rig.app.session.config().last_setup(Kind::HiLo).command(),
        "zeroin hilo --min 200 --max 300 --attempts auto"
    );
}

#[test]
fn a_stray_letter_in_a_setting_is_refused_not_skipped() {
    let mut rig = Rig::new();
    rig.choose("Hot and Cold").guess(&["1e3"]).sees("\"1e3\" is not a whole number");
    rig.press(&[Backspace, Backspace, Type("0"), Enter]).sees("100 points").press(&[Options]);
    rig.guess(&["10k"]).sees("\"10k\" is not a whole number");
}

#[test]
fn the_adversary_is_a_choice_and_says_that_it_has_no_number() {
    let mut rig = Rig::new();
    rig.choose("Higher or Lower")
        .press(&[Down, Down, Down, Right])
        .sees("auto")
        .enter()
        .sees("Adversary");
    rig.sees("No number").win().press(&[Review]).sees("Perfect play needs 7").back();
}

#[test]
fn too_few_attempts_get_a_warning_before_the_first_guess() {
    let mut rig = Rig::new();
    rig.choose("Higher or Lower")
        .press(&[Down, Down, Type("3")])
        .sees("3 attempts cannot cover 100 numbers");
    rig.enter().sees("3 attempts cannot cover");
}

#[test]
fn settings_last_to_the_next_run() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at(home.path(), christmas, FirstScreen::Menu);
    rig.choose("Settings").choose("ASCII only").choose("Coach").back();
    rig.choose("Hot and Cold").press(&[Right]).enter();
    let mut rig = Rig::at(home.path(), christmas, FirstScreen::Menu);
    assert!(
        rig.choose("Hot and Cold").enter().sees("(15, 15)").sees("different").text().is_ascii()
    );
    assert_ne!(rig.app.session.config().last_setup(Kind::HotCold), Setup::standard(Kind::HotCold));
}

#[test]
fn the_cursor_rests_on_the_selection_or_the_field() {
    let mut rig = Rig::new();
    assert_eq!(rig.cursor(), rig.find("▸ 1"));
    assert_eq!(rig.press(&[Down, Down]).cursor(), rig.find("▸ 3"));
    assert_eq!(rig.enter().press(&[Down, Type("90")]).cursor(), rig.find("_"));
    assert_eq!(rig.enter().types("45").cursor(), rig.find("_"));
    assert_eq!(rig.win().press(&[Review]).cursor(), rig.find("▸"));
}

#[test]
fn with_nothing_selected_the_cursor_rests_on_the_question_or_the_keys() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    assert_eq!(rig.guess(&["1"]).press(&[Restart]).cursor(), rig.find("Give up your"));
    assert_eq!(rig.back().win().cursor().y, rig.find("Enter play again").y);
}

#[test]
fn the_help_says_how_to_leave_it_and_to_scroll() {
    Rig::playing(Kind::Grid, &[]).resize(60, 20).press(&[Help]).sees("↑↓ scroll").sees("Esc back");
}

#[test]
fn the_help_has_room_for_its_longest_key() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    rig.guess(&["1"]).press(&[Restart, Help]).sees("give it up, and start anew").lacks("…");
}

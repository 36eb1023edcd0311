//! Level select, which must start just what it marks.

use super::rig::Rig;
use super::script::Event::*;
use crate::play::{Kind, Setup};
use crate::session::FirstScreen;

const SIZES: [(u16, u16); 5] = [(44, 15), (60, 20), (80, 24), (120, 35), (160, 48)];

fn opened() -> Rig {
    let mut rig = Rig::new();
    rig.choose("Number Detection");
    rig
}

/// The command for the game that was started last.
fn started(rig: &Rig) -> String {
    rig.app.session.config().last_setup(Kind::Grid).command().replace("zeroin grid --level ", "")
}

#[test]
fn enter_starts_the_level_and_the_game_that_are_marked() {
    for (keys, marked, command) in [
        (&[Right][..], "▸ Find 7 numbers", "2"),
        (&[Down], "▸ The whole board", "1 --targets all"),
        (&[Type("3"), Down], "▸ The whole board", "3 --targets all"),
        (&[Right, Right, Right, Left], "▸ Find 7 numbers", "2"),
        (&[Right, Down, Down], "▸ Campaign", "campaign"),
        (&[Down, Down, Type("3")], "▸ Find 9 numbers", "3"),
    ] {
        let mut rig = opened();
        rig.press(keys).sees(marked).enter().sees("Enter guess");
        assert_eq!(started(&rig), command);
    }
}

#[test]
fn it_works_by_mouse_at_every_size_and_cuts_no_text() {
    for (width, height) in SIZES {
        let mut rig = opened();
        rig.resize(width, height).click("Level 2").click("The whole board").lacks("…");
        rig.sees("☆☆ 82").sees("☆☆☆ 94").click("The whole board");
        assert_eq!(started(&rig), "2 --targets all");

        let mut rig = opened();
        rig.resize(width, height).click("Level 3").sees("▸ Find 9 numbers").click("Level 3");
        assert_eq!(started(&rig), "3");
    }
}

#[test]
fn each_game_has_its_own_stars_and_its_own_best_win() {
    let mut rig = Rig::new();
    rig.play_well(Kind::Grid, &[]).play_well(Kind::Grid, &[("targets", "all")]);
    let scores: Vec<u64> =
        rig.app.session.totals().games.iter().map(|game| game.round.score().unwrap()).collect();
    rig.press(&[Options]).looks("level_select_played");
    for (name, score) in ["Find 5 numbers", "The whole board"].into_iter().zip(scores) {
        assert_eq!(rig.find(name).y, rig.find(&format!("Best {score}")).y);
    }
    rig.sees("★ for finding").press(&[Right]).sees("☆ for finding").lacks("Best");
}

#[test]
fn other_lengths_are_under_options_and_are_listed_once_played() {
    let mut rig = opened();
    rig.press(&[Right, Options, Down, Right]).sees("all").press(&[Left, Left]).looks("grid_form");
    rig.enter()
        .sees(" 0 of 1 ")
        .press(&[Options])
        .sees("▸ Find 1 number")
        .sees("Too short for a star");
}

#[test]
fn a_length_that_a_level_is_too_small_for_is_refused_in_words() {
    let setup = Setup::standard(Kind::Grid).with([("level", "2"), ("targets", "12")]).unwrap();
    let mut rig = Rig::opening(|_| FirstScreen::Select(setup));
    rig.press(&[Left, Enter]).sees("12 is out of range").press(&[Right, Enter]).sees(" 0 of 12 ");
}

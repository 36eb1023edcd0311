//! The review, and the retry from it.

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;
use crate::session::Switch;

fn hotcold() -> Rig {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.guess(&["5 7", "18 5", "15 2", "12 3", "11 4"]).press(&[Review]);
    rig
}

#[test]
fn how_it_looks() {
    hotcold().looks("review").press(&[Figures]).looks("review_figures");
    Rig::playing(Kind::Grid, &[])
        .guess(&["b2", "a1", "a3"])
        .press(&[Review, NextMistake])
        .looks("review_grid");
}

#[test]
fn it_opens_on_the_costliest_guess_and_goes_round_the_mistakes() {
    let mut rig = hotcold();
    rig.sees("Guess 3 of 5")
        .press(&[NextMistake])
        .sees("Guess 1 of 5")
        .press(&[NextMistake, NextMistake])
        .sees("Guess 3 of 5");
}

#[test]
fn decimals_wait_behind_a_key_and_luck_has_no_sign() {
    let mut rig = hotcold();
    rig.lacks("0.")
        .press(&[Figures])
        .sees("0.07 bad")
        .sees("luck 0.78 bad")
        .lacks("-0")
        .lacks("+0");
}

#[test]
fn the_board_splits_by_either_guess() {
    let mut rig = Rig::playing(Kind::Grid, &[]);
    rig.guess(&["b2", "a1", "a3"]).press(&[Review, Up, Up]).sees("Guess 1 of 3");
    // From the centre no cell is over 2 steps away; from the best corner one is 4.
    let steps = |rig: &mut Rig| {
        let text = rig.text();
        let board = text.lines().skip(3).filter_map(|row| row.split('│').nth(1));
        board.flat_map(str::chars).filter(char::is_ascii_digit).max()
    };
    assert_eq!([steps(&mut rig), steps(rig.press(&[Tab]))], [Some('2'), Some('4')]);
}

#[test]
fn the_columns_hold_still_and_a_large_terminal_shows_every_row() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[("max", "100000"), ("attempts", "30")], "99999");
    for guess in 1..18 {
        rig.guess(&[&guess.to_string()]);
    }
    let header = rig.guess(&["99999"]).press(&[Review]).find("Grade");
    for _ in 0..18 {
        assert_eq!(rig.press(&[NextMistake]).find("Grade"), header);
    }
    rig.resize(160, 45);
    assert_eq!(rig.find("Skill").y - rig.find("Grade").y, 18 + 2);
}

#[test]
fn a_guess_from_a_tip_is_not_called_best() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "50");
    rig.win().press(&[Review]).sees("1 of 1: from a tip").sees("played with 1 tip").lacks("◎ best");
}

#[test]
fn a_retry_counts_for_nothing_and_leads_back_to_the_review() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "78");
    rig.guess(&["20", "78"])
        .press(&[Review, Down, Retry])
        .sees("does not count")
        .sees("hides a new")
        .sees("Higher than 20");
    rig.win().press(&[PlayAgain]).sees("Review");
    assert_eq!(rig.app.session.totals().games.len(), 1);
}

#[test]
fn a_poor_bet_that_was_right_is_called_lucky_and_is_not_red() {
    let headline = |secret, guesses: &[&str], text| {
        let mut rig = Rig::with_secret(Kind::HiLo, &[], secret);
        rig.guess(guesses).press(&[Review]).cell(text).style()
    };
    assert_ne!(
        headline("2", &["2"], "1 of 1: lucky"),
        headline("1", &["2", "1"], "1 of 2: mistake")
    );
}

#[test]
fn on_the_grid_it_opens_on_a_forgotten_number_and_shows_where_it_was_seen() {
    let mut rig = Rig::playing(Kind::Grid, &[]);
    rig.app.session.toggle(Switch::Coach);
    rig.guess(&["a1", "c3", "a3", "a2", "c1"]).sees("Forgotten").sees("shown you 18").lacks("A1");
    rig.guess(&["a1", "c1", "c2", "b2"]).sees("Forgetting cost 2 points");
    rig.press(&[Review]).sees("Guess 5 of 9: forgotten").sees("You had seen 18 at A1");
    rig.sees("◎ seen").sees("Forgetting cost 2 points").looks("review_forgotten");
    rig.press(&[Retry]).sees("still where you saw it").lacks("◎").guess(&["a1"]).sees("Found 18");
}

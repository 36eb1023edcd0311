//! A doubled Enter or a first click costs nothing.

use ratatui::layout::Offset;

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;

#[test]
fn enter_goes_on_from_a_result_once_it_has_stood_for_half_a_second() {
    for mut rig in [Rig::playing(Kind::HiLo, &[]), Rig::playing(Kind::HiLo, &[]).with_motion()] {
        rig.guess(&["69", ""]).wait(499).enter().sees("in 1 guess!");
        rig.wait(1).press(&[Space]).sees("in 1 guess!").enter().sees("I'm thinking");
    }
    let mut rig = Rig::playing(Kind::Grid, &[("targets", "1")]);
    rig.guess(&["c3"]).wait(500).enter().sees("Level 2");
}

#[test]
fn the_half_second_starts_only_once_the_result_has_been_drawn() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    rig.guess(&["69"]).app.set_time(std::time::Duration::from_secs(9));
    rig.enter().sees("in 1 guess!");
}

#[test]
fn a_doubled_enter_makes_no_guess_in_any_daily() {
    for row in 0..4 {
        let mut rig = Rig::new();
        rig.choose("Daily puzzles").press(&[Down].repeat(row)).enter().wait(200).enter();
        rig.press(&[Space]).sees("Enter guess");
        assert!(rig.app.session.all_waiting().all(|round| !round.is_begun()), "row {row}");
    }
}

#[test]
fn a_daily_takes_its_starting_cell_from_a_player_who_has_seen_it() {
    let mut rig = Rig::new();
    rig.choose("Daily puzzles").choose("Number Detection").wait(500).enter().sees("A1 hides");
}

#[test]
fn an_endgame_takes_no_guess_until_the_player_has_aimed() {
    for level in ["1", "3", "ladder", "lessons", "run"] {
        let mut rig = Rig::playing(Kind::Endgame, &[("level", level)]);
        rig.wait(5000).enter().press(&[Space, Pencil, Enter, Pencil, Enter]);
        rig.sees("Find it in").sees("Pick your guess first");
    }
    let mut rig = Rig::playing(Kind::Endgame, &[("level", "3")]);
    rig.press(&[Left, Right, Enter]).sees("That leaves");
}

#[test]
fn the_first_click_only_selects_even_where_the_cursor_is() {
    let boards = [
        (Kind::Grid, vec![("level", "3")]),
        (Kind::HotCold, vec![]),
        (Kind::NoCompass, vec![]),
        (Kind::Endgame, vec![("level", "1")]),
        (Kind::Endgame, vec![("level", "3")]),
    ];
    for (kind, fields) in boards {
        for moves in [&[][..], &[Right]] {
            let mut rig = Rig::playing(kind, &fields);
            let cursor = rig.resize(60, 22).press(moves).find("[").offset(Offset::new(1, 0));
            let is_begun = |rig: &Rig| rig.app.session.all_waiting().any(|round| round.is_begun());
            assert!(!is_begun(rig.click_at(cursor)), "{kind:?}");
            let is_refused = rig.click_at(cursor).text().contains("already");
            assert!(is_begun(&rig) || is_refused, "{kind:?}");
        }
    }
}

#[test]
fn the_help_lists_no_key_that_its_game_refuses() {
    let mut rig = Rig::new();
    rig.choose("Daily puzzles").enter().press(&[Help]).lacks("restart").lacks("settings");
    Rig::playing(Kind::Endgame, &[("level", "ladder")]).press(&[Help]).lacks("restart:");
    Rig::playing(Kind::HiLo, &[]).press(&[Help]).sees("restart:");
}

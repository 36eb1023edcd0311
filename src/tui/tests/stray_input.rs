//! A doubled key, a held key or a stray click costs nothing.

use std::time::Duration;

use ratatui::layout::Offset;

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;
use crate::tui::keys::{Input, Key};

const ENTER: Input = Input::Key(Key::Enter);
const SPACE: Input = Input::Key(Key::Char(' '));

/// The milliseconds before each repeat: of a doubled key, and of a key that is held on the
/// quickest and on the slowest of keyboards.
fn repeats() -> [Vec<u64>; 3] {
    let held = |first: u64, next: u64| [vec![first], vec![next; 30]].concat();
    [vec![80], held(250, 30), held(660, 90)]
}

impl Rig {
    fn repeat(&mut self, input: &Input, gaps: &[u64]) -> &mut Self {
        gaps.iter().fold(self, |rig, &gap| rig.after(gap, input))
    }

    fn has_guessed(&self) -> bool {
        self.app.session.all_waiting().any(|round| round.is_begun())
    }
}

#[test]
fn a_repeat_of_the_key_that_opened_a_game_makes_no_guess() {
    let lists = [("Number Detection", 4), ("Hot and Cold", 1), ("Endgames", 3), ("Daily", 4)];
    for (list, rows) in lists {
        for row in 0..rows {
            for (gaps, input) in repeats().into_iter().zip([ENTER, SPACE, ENTER]) {
                let mut rig = Rig::new();
                rig.choose(list).press(&[Down].repeat(row)).deliberately(input.clone());
                rig.repeat(&input, &gaps).sees("Enter guess");
                assert!(!rig.has_guessed(), "{list}, row {row}, {gaps:?}");
            }
        }
    }
}

#[test]
fn a_repeat_of_the_enter_that_launched_or_resumed_the_program_makes_no_guess() {
    for gaps in repeats() {
        for kind in [Kind::Grid, Kind::HotCold, Kind::Endgame] {
            let mut rig = Rig::playing(kind, &[]);
            assert!(!rig.repeat(&ENTER, &gaps).has_guessed(), "{kind:?}");
            rig.press(&[Right]).app.note_resumed();
            assert!(!rig.repeat(&ENTER, &gaps).has_guessed(), "{kind:?}");
        }
    }
}

#[test]
fn a_repeat_leaves_no_result_and_makes_no_guess_in_the_next_game() {
    for gaps in repeats() {
        let mut rig = Rig::playing(Kind::Grid, &[("targets", "1")]).with_motion();
        rig.guess(&["c3"]).repeat(&ENTER, &gaps).sees("Enter next level");
        rig.after(700, &ENTER).repeat(&ENTER, &gaps).sees("Level 2");
        assert!(!rig.has_guessed(), "{gaps:?}");
    }
}

#[test]
fn menus_take_two_quick_enters_and_a_meant_one_guesses_the_corner() {
    let mut rig = Rig::new();
    rig.after(80, &ENTER).after(80, &ENTER).sees("Enter guess");
    assert!(!rig.after(699, &ENTER).after(119, &SPACE).has_guessed());
    rig.after(120, &ENTER).sees("A1 hides");
}

#[test]
fn an_enter_after_any_other_input_is_meant() {
    let mut rig = Rig::playing(Kind::Grid, &[]);
    let right = Input::Key(Right.keys()[0]);
    rig.after(0, &right).after(0, &ENTER).sees("A2 hides");
}

#[test]
fn time_in_which_the_program_was_busy_does_not_make_a_repeat_meant() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    rig.guess(&["69"]).app.set_time(Duration::from_secs(9));
    rig.app.input(ENTER);
    rig.sees("in 1 guess!");
}

#[test]
fn enters_that_waited_for_a_tip_make_one_guess() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "50");
    rig.rush(&[Tip, Enter, Enter]).settle().sees("in 1 guess!");
}

#[test]
fn a_repeat_answers_nothing_in_the_classroom() {
    for gaps in repeats() {
        let mut rig = Rig::new();
        rig.choose("Classroom").enter().repeat(&ENTER, &gaps).sees("Enter correct");
        rig.enter().repeat(&ENTER, &gaps).sees("Enter play again");
    }
    let mut rig = Rig::new();
    rig.choose("Classroom").choose("The race").enter().repeat(&ENTER, &[30; 100]);
    rig.sees("Enter figures");
}

#[test]
fn a_double_click_acts_once() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    for (guess, answer) in [("1", "Higher than 1"), ("69", "in 2 guesses!")] {
        let at = rig.types(guess).find("Enter guess");
        let slipped = at.offset(Offset::new(1, 0));
        rig.click_at(at).after(150, &Input::Click(slipped));
        rig.sees(answer).lacks("Type a number");
    }
}

#[test]
fn a_double_click_on_a_cell_selects_it_and_guesses_it() {
    let mut rig = Rig::playing(Kind::Grid, &[("level", "3")]);
    let cell = Input::Click(rig.resize(60, 22).find("[").offset(Offset::new(1, 0)));
    rig.after(0, &cell).after(150, &cell).sees("A1 hides");
    rig.after(150, &cell).after(100, &cell).lacks("already");
}

#[test]
fn a_double_click_on_a_level_starts_it_and_more_clicks_guess_nothing() {
    let mut rig = Rig::new();
    let level = Input::Click(rig.enter().find("Level 2").offset(Offset::new(0, -3)));
    rig.repeat(&level, &[150; 2]).sees("Enter guess").sees("Level 2");
    assert!(!rig.repeat(&level, &[100; 6]).has_guessed());
}

#[test]
fn a_click_on_the_field_makes_no_guess() {
    for kind in [Kind::Grid, Kind::HotCold, Kind::Endgame] {
        let mut rig = Rig::playing(kind, &[]);
        assert!(!rig.click("Next guess").click("or type").has_guessed(), "{kind:?}");
    }
}

#[test]
fn a_doubled_or_held_t_only_asks_and_a_doubled_y_only_agrees() {
    let [t, y] = ['t', 'y'].map(|letter| Input::Key(Key::Char(letter)));
    for gaps in repeats() {
        let mut rig = Rig::new();
        rig.choose("Daily").choose("Higher or Lower").types("t").repeat(&t, &gaps);
        rig.sees("Press y for a tip").lacks("· practice");
        rig.types("y").repeat(&y, &gaps).sees("is a best guess").sees("· practice");

        let mut rig = Rig::playing(Kind::Endgame, &[("level", "ladder")]);
        rig.types("t").repeat(&t, &gaps).sees("Press y for a hint").lacks("· hinted");
    }
}

#[test]
fn a_guess_that_is_crossed_off_is_made_only_after_a_yes() {
    let mut rig = Rig::playing(Kind::Endgame, &[("level", "3")]);
    rig.press(&[Cross, Enter]).after(80, &ENTER).sees("y to guess it anyway");
    assert!(!rig.enter().lacks("anyway").has_guessed());
    assert!(rig.press(&[Enter, Yes]).has_guessed());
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
            assert!(!rig.click_at(cursor).has_guessed(), "{kind:?}");
            let is_refused = rig.click_at(cursor).text().contains("already");
            assert!(rig.has_guessed() || is_refused, "{kind:?}");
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

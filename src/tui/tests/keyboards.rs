//! Input methods, and keyboards set to other scripts.

use ratatui::layout::Position;

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;

const CLUE: &str = "switch your keyboard's layout";

/// A Cyrillic `q` gets the hint, and changes nothing under it.
#[track_caller]
fn hints_at_the_layout(rig: &mut Rig) -> &mut Rig {
    let before = rig.lacks(CLUE).text();
    rig.types("й").sees(CLUE).click_at(Position::ORIGIN);
    assert_eq!(rig.text(), before);
    rig
}

#[test]
fn a_letter_of_another_script_gets_a_hint_on_every_screen() {
    for row in 1..=9 {
        let mut rig = Rig::new();
        hints_at_the_layout(&mut rig).types(&row.to_string());
        if !rig.app.is_done() {
            hints_at_the_layout(&mut rig).press(&[Help]);
            hints_at_the_layout(&mut rig);
        }
    }
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "78");
    hints_at_the_layout(&mut rig).types("7");
    hints_at_the_layout(&mut rig).guess(&["8"]).sees("in 1 guess");
    hints_at_the_layout(&mut rig).press(&[Review]);
    hints_at_the_layout(&mut rig).press(&[Quit]);
    hints_at_the_layout(&mut rig).resize(60, 8).sees("too small");
    hints_at_the_layout(&mut rig);
    assert!(rig.app.farewell().warnings.is_empty());
}

#[test]
fn digits_of_any_script_choose_and_guess() {
    assert_eq!(Rig::new().types("２").text(), Rig::new().types("2").text());
    for typed in ["７８", "७८", "\u{667}\u{668}"] {
        Rig::with_secret(Kind::HiLo, &[], "78").guess(&[typed]).sees("in 1 guess");
    }
    Rig::with_secret(Kind::HotCold, &[], "5,7").guess(&["５，７"]).sees("in 1 guess");
}

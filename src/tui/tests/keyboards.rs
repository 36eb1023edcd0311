//! Input methods, and keyboards set to other scripts.

use ratatui::layout::Position;

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;

const HINT: &str = "switch your keyboard's layout";

/// A Cyrillic `q` gets the hint, and changes nothing under it.
#[track_caller]
fn hints(rig: &mut Rig) -> &mut Rig {
    let before = rig.lacks(HINT).text();
    rig.types("й").sees(HINT).click_at(Position::ORIGIN);
    assert_eq!(rig.text(), before);
    rig
}

#[test]
fn a_letter_of_another_script_gets_a_hint_on_every_screen() {
    for row in 1..=9 {
        let mut rig = Rig::new();
        hints(&mut rig).types(&row.to_string());
        if !rig.app.is_done() {
            hints(&mut rig).press(&[Help]);
            hints(&mut rig);
        }
    }
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "78");
    hints(&mut rig).types("7");
    hints(&mut rig).guess(&["8"]).sees("in 1 guess");
    hints(&mut rig).press(&[Review]);
    hints(&mut rig).press(&[Quit]);
    hints(&mut rig).resize(60, 8).sees("too small");
    hints(&mut rig);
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

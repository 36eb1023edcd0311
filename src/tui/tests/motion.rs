//! Motion shows a change, and is never in the way of one.

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;
use crate::session::{Switch, Theme};
use crate::tui::motion::FRAME;

/// A game, the guesses that lead to a moment, and how long that takes to show.
struct Moment {
    name: &'static str,
    kind: Kind,
    fields: &'static [(&'static str, &'static str)],
    guesses: &'static [&'static str],
    milliseconds: u64,
}

#[rustfmt::skip]
const MOMENTS: [Moment; 11] = [
    Moment { name: "miss", kind: Kind::Grid, fields: &[("level", "3")], guesses: &["a1"], milliseconds: 400 },
    Moment { name: "find", kind: Kind::Grid, fields: &[], guesses: &["b2", "a1", "c3"], milliseconds: 600 },
    Moment { name: "cold", kind: Kind::HotCold, fields: &[], guesses: &["5 7"], milliseconds: 400 },
    Moment { name: "zoom", kind: Kind::HotCold, fields: &[("max", "1000")], guesses: &["500 500"], milliseconds: 400 },
    Moment { name: "no_compass", kind: Kind::NoCompass, fields: &[], guesses: &["6 6"], milliseconds: 400 },
    Moment { name: "higher", kind: Kind::HiLo, fields: &[], guesses: &["50"], milliseconds: 300 },
    Moment { name: "cells", kind: Kind::HiLo, fields: &[("max", "10")], guesses: &["5"], milliseconds: 300 },
    Moment { name: "dots", kind: Kind::Endgame, fields: &[("level", "3")], guesses: &["6 6"], milliseconds: 300 },
    Moment { name: "lit_cells", kind: Kind::Endgame, fields: &[("level", "1")], guesses: &["a1"], milliseconds: 300 },
    Moment { name: "lost", kind: Kind::Grid, fields: &[], guesses: &["b2", "a1", "a3"], milliseconds: 1600 },
    Moment { name: "perfect", kind: Kind::HiLo, fields: &[], guesses: &["50", "75", "62", "68", "71", "69"], milliseconds: 1500 },
];

impl Moment {
    fn still(&self) -> Rig {
        let mut rig = Rig::playing(self.kind, self.fields);
        rig.guess(self.guesses);
        rig
    }

    fn moving(&self) -> Rig {
        self.still().with_motion()
    }
}

#[test]
fn each_motion_ends_on_the_still_picture_and_then_asks_for_no_frame() {
    for moment in MOMENTS {
        let still = moment.still().frame();
        let mut rig = moment.moving();
        assert_ne!(rig.wait(moment.milliseconds / 5).frame(), still, "{}", moment.name);
        assert!(rig.app.is_moving(), "{}", moment.name);
        assert_eq!(rig.wait(moment.milliseconds * 4 / 5).frame(), still, "{}", moment.name);
        assert!(!rig.app.is_moving(), "{}", moment.name);
    }
}

#[test]
fn every_frame_can_be_read_in_every_theme() {
    for moment in MOMENTS {
        let mut rig = moment.moving();
        for _ in (0..moment.milliseconds).step_by(2 * FRAME.as_millis() as usize) {
            rig.check_themes(moment.name).resize(160, 48).check_themes(moment.name).resize(80, 24);
            rig.wait(2 * FRAME.as_millis() as u64);
        }
    }
}

#[test]
fn how_the_middle_frames_look() {
    let shown = ["miss", "find", "cold", "higher", "perfect"];
    for moment in MOMENTS.iter().filter(|moment| shown.contains(&moment.name)) {
        let mut rig = moment.moving();
        rig.app.session.configure(|config| config.theme = Theme::Mono);
        insta::assert_snapshot!(moment.name, rig.wait(moment.milliseconds / 2).text());
    }
}

#[test]
fn the_answer_is_in_the_first_frame_and_a_key_acts_at_once() {
    let mut rig = Rig::playing(Kind::Grid, &[]).with_motion();
    rig.guess(&["b2"]).sees("77 is 2 steps from B2").press(&[Right]).sees("Next guess B3");
    assert!(rig.app.is_moving());
    rig.guess(&["c3"]).sees("Found at C3: 3 points").guess(&["a1"]).sees("from A1");
}

#[test]
fn a_life_rises_off_the_stack_and_the_queue_moves_up() {
    let mut rig = Rig::playing(Kind::Grid, &[]).with_motion();
    let top = rig.find("♥ +5").y;
    assert_eq!(rig.guess(&["b2"]).wait(120).find("♥ +5").y, top - 1);
    let last = rig.wait(300).lacks("♥ +5").find(" 40 ").y;
    assert_eq!(rig.guess(&["c3"]).sees("+3 0").find(" 40 ").y, last);
    assert_eq!(rig.wait(240).find(" 40 ").y, last - 1);
    assert_eq!(rig.wait(360).lacks("+3 0").find(" 40 ").y, last - 2);
    assert_eq!(rig.find("♥ +5").y, top);
}

#[test]
fn with_no_shading_no_ripple_shows_what_is_possible() {
    let mut rig = Rig::playing(Kind::Grid, &[("level", "2")]).with_motion();
    rig.app.session.toggle(Switch::Shading);
    rig.guess(&["a1"]);
    let board = |rig: &mut Rig| -> Vec<_> {
        let frame = rig.frame();
        (3..21).flat_map(|y| (12..43).map(move |x| (x, y))).map(|at| frame[at].clone()).collect()
    };
    let first = board(&mut rig);
    assert!((0..12).all(|_| board(rig.wait(33)) == first));
}

#[test]
fn the_rings_close_in_once_over_a_menu_that_works() {
    let still = Rig::new().frame();
    let mut rig = Rig::new().with_motion();
    assert_ne!(rig.wait(200).sees("Number Detection").frame(), still);
    assert_eq!(rig.enter().sees("Level 1").back().frame(), still);
    assert!(!rig.app.is_moving());
}

#[test]
fn the_settings_turn_it_off() {
    let mut rig = Rig::new().with_motion();
    rig.choose("Settings").choose("Motion").back().choose("Higher or Lower").enter();
    rig.guess(&["50"]).frame();
    assert!(!rig.app.is_moving());
}

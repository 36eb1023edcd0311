//! The ladder stands where its latest finished endgame left it, whatever becomes of its slot.

use std::fs;

use super::{Home, block, mend};
use crate::play::Setup;
use crate::play::endgame::LADDER;
use crate::session::{Live, MoveError, PlayedBy, Session, Slot, Start};

impl Session {
    fn on_ladder(&mut self) -> Live {
        let start = self.start(Setup::endgames(LADDER), None).unwrap();
        let Start::Ready(live) = start else { panic!("it asked") };
        *live
    }

    fn climb(&mut self, rungs: usize) {
        for _ in 0..rungs {
            let mut live = self.on_ladder();
            self.win(&mut live);
            self.settle();
        }
    }

    fn fall(&mut self) {
        let mut live = self.on_ladder();
        self.ask_for_tip(&mut live).unwrap();
        self.win(&mut live);
        self.settle();
    }
}

/// Checks the rung that the statistics, the list of ways to play and the next game each give.
#[track_caller]
fn assert_rung(home: &mut Home, rung: u8) {
    let mut session = home.open();
    session.look_at_saves();
    let listed = session.waiting(Slot::Ladder).and_then(|round| round.ladder()).unwrap().rung;
    let played = home.open().on_ladder().round().ladder().unwrap().rung;
    let reported = home.open_as(PlayedBy::Script).rung().unwrap();
    assert_eq!([reported, listed, played], [rung; 3]);
}

#[test]
fn a_slot_that_is_emptied_or_deleted_keeps_its_rung_and_its_puzzle() {
    let mut home = Home::new();
    home.open().climb(4);
    let before = home.open().on_ladder();
    fs::write(home.ladder_file(), "").unwrap();
    assert_rung(&mut home, 5);
    fs::remove_dir_all(home.saves()).unwrap();
    assert_rung(&mut home, 5);
    let after = home.open().on_ladder();
    assert_eq!((after.round().id, after.game()), (before.round().id, before.game()));
}

#[test]
fn deleting_the_history_leaves_the_rung() {
    let mut home = Home::new();
    home.open().climb(2);
    fs::remove_file(home.history()).unwrap();
    assert_rung(&mut home, 3);
}

#[test]
fn losses_count_while_the_slot_cannot_be_written() {
    let mut home = Home::new();
    home.open().climb(5);
    block(&home.saves());
    let mut session = home.open();
    session.fall();
    session.fall();
    mend(&home.saves());
    assert_rung(&mut home, 2);
}

#[test]
fn a_guess_stands_when_the_slot_is_lost_in_the_middle_of_an_endgame() {
    let mut home = Home::new();
    let mut session = home.open();
    session.climb(1);
    let mut live = session.on_ladder();
    let guess = live.game().quickest_win().unwrap();
    session.guess(&mut live, guess).unwrap();
    fs::remove_file(home.ladder_file()).unwrap();
    session.win(&mut live);
    assert_eq!(live.game().guess(0), guess);
    assert_rung(&mut home, 3);
}

#[test]
fn a_window_left_at_the_foot_of_the_ladder_joins_the_climb() {
    let mut home = Home::new();
    let mut early = home.open();
    let mut stale = early.on_ladder();
    home.open().climb(3);
    let guess = stale.game().secrets()[0];
    assert!(matches!(early.guess(&mut stale, guess), Err(MoveError::MovedOn)));
    assert_eq!(stale.round().ladder().unwrap().rung, 4);
}

/// Format 3 had four guesses on rung 12, which now has three.
#[test]
fn a_ladder_saved_in_format_3_keeps_its_rung_and_its_puzzle() {
    let mut home = Home::new();
    let saved = include_str!("../../../tests/fixtures/v3/ladder-at-rung-12.json");
    fs::create_dir_all(home.saves()).unwrap();
    fs::write(home.ladder_file(), saved).unwrap();
    assert_rung(&mut home, 12);
    let mut session = home.open();
    let live = session.on_ladder();
    let game = live.game();
    assert_eq!((game.guess_count(), game.guesses_left(), game.possible()), (1, 3, 8));

    session.fall();
    assert_eq!(session.on_ladder().game().guesses_left(), 3);
    session.climb(3);
    let comeback = session.on_ladder();
    assert!(comeback.round().is_comeback());
    assert_eq!(comeback.round().settings, live.round().settings);
    assert_eq!(comeback.game().possible(), game.rewound(0).possible());
}

#[test]
fn the_lessons_on_the_ladder_are_not_met_twice() {
    let mut home = Home::new();
    home.open().climb(15);
    assert!(home.open().on_ladder().round().lesson().is_some());
    home.open().climb(3);
    fs::remove_file(home.ladder_file()).unwrap();
    assert_rung(&mut home, 17);
    assert!(home.open().on_ladder().round().lesson().is_none());
}

/// As under a limit on the size of a file: one game is too long to be kept, and the next is not.
#[test]
fn a_game_that_cannot_be_kept_is_said_to_be_lost_and_the_next_still_counts() {
    let mut home = Home::new();
    home.open().climb(1);
    block(&home.history());
    let mut session = home.open();
    session.climb(1);
    let too_long = home.pending_file(session.on_ladder().round().id);
    block(&too_long);
    session.climb(2);
    let warnings = session.take_warnings();
    let [kept, lost] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(kept.ends_with("on a later run.") && lost.ends_with("until you exit."), "{lost}");

    mend(&too_long);
    mend(&home.history());
    assert_rung(&mut home, 5);
    home.open().climb(2);
    assert_eq!(home.recorded().len(), 5);
}

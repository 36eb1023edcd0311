//! Endgames on the screen.

use ratatui::layout::Offset;
use tempfile::TempDir;

use super::rig::{Rig, christmas};
use super::script::Event::*;
use crate::games::{Move, Seed};
use crate::play::{Game, Guess, Kind, Setup, endgame};
use crate::session::{FirstScreen, Slot, Switch};
use crate::tui::boards;

fn level(number: &str) -> Rig {
    Rig::playing(Kind::Endgame, &[("level", number)])
}

/// The first endgame that a rig deals at a level.
fn dealt(number: i64) -> Game {
    endgame::Level::numbered(number).unwrap().deal(Seed(42))
}

impl Rig {
    /// Plays `game`, which is the one on the screen, to its end.
    fn play_out(&mut self, mut game: Game, pick: fn(&Game) -> Guess) -> &mut Self {
        while !game.outcome().is_over() {
            let guess = pick(&game);
            game.play(guess).unwrap();
            self.guess(&[&guess.typed()]);
        }
        self
    }

    /// The endgame of the run that waits to be played.
    fn next_in_run(&mut self) -> Game {
        self.app.session.waiting(Slot::Game(Kind::Endgame)).unwrap().game.clone()
    }
}

fn key(game: &Game) -> Guess {
    game.winning_guesses()[0]
}

fn no_key(game: &Game) -> Guess {
    let keys = game.winning_guesses();
    game.secrets().into_iter().find(|guess| !keys.contains(guess)).unwrap()
}

#[test]
fn how_they_look() {
    level("1").looks("endgame_grid").play_out(dealt(1), no_key).looks("endgame_grid_lost");
    level("2").play_out(dealt(2), key).looks("endgame_solved");
    let mut rig = level("4");
    rig.looks("endgame").play_out(dealt(4), no_key).looks("endgame_lost");
    rig.press(&[NextWinningGuess]).looks("endgame_key");
}

#[test]
fn a_loss_shows_its_keys_and_what_was_left_on_the_board() {
    let mut lost = dealt(5);
    while !lost.outcome().is_over() {
        lost.play(no_key(&lost)).unwrap();
    }
    let lesson = lost.lesson().unwrap();
    let mut rig = level("5");
    let text = rig.play_out(dealt(5), no_key).sees("It slipped at guess 1").text();
    let board: String = text.lines().filter_map(|row| row.split('│').nth(1)).collect();
    assert_eq!(board.matches('?').count(), lesson.left.len());
    assert_eq!(board.matches('★').count(), lesson.keys.len());
    for key in &lesson.keys {
        rig.press(&[NextWinningGuess]).sees(&format!("{key} would have won"));
    }
    rig.press(&[NextWinningGuess]).sees("It got away");
}

#[test]
fn another_try_does_not_count() {
    let mut rig = level("3");
    rig.play_out(dealt(3), no_key).press(&[Retry]).sees("does not count");
    rig.play_out(dealt(3), key).sees("Solved in 3").press(&[PlayAgain]).sees("It got away");
    let games = &rig.app.session.totals().games;
    assert_eq!((games.len(), games[0].outcome.word()), (1, "lost"));
}

#[test]
fn a_tip_gives_it_up_and_the_coach_stays_off() {
    let mut rig = level("3");
    rig.app.session.toggle(Switch::Coach);
    rig.press(&[Right])
        .lacks("would")
        .press(&[Tip])
        .sees("now given")
        .press(&[Right])
        .sees("given up ─")
        .win()
        .sees("It got away");
}

#[test]
fn a_tip_takes_its_life_at_once() {
    Rig::playing(Kind::Endgame, &[]).sees("♥ ♥ ♥").press(&[Tip]).sees("♥ ♥ ·").win().sees("♥ ♥ ·");
    Rig::playing(Kind::Endgame, &[]).press(&[Tip]).back().sees("0 solved, 2 lives");
}

#[test]
fn on_the_grid_a_key_that_was_left_shows_both_marks() {
    level("1").play_out(dealt(1), no_key).sees("★?2").sees("? 2").sees("[ 0 ]");
}

#[test]
fn the_cursor_never_starts_on_a_given_hint() {
    for seed in 0..40 {
        let game = endgame::Level::ALL[4].deal(Seed(seed));
        assert!(!game.repeats(boards::of(&game).home().unwrap()), "seed {seed}");
    }
}

#[test]
fn a_run_resumes_climbs_and_ends_with_its_record() {
    let home = TempDir::new().unwrap();
    let open =
        || Rig::at(home.path(), christmas, FirstScreen::Resume(Setup::standard(Kind::Endgame)));
    let first = dealt(1);
    let slip = no_key(&first);
    open().sees("♥ ♥ ♥").guess(&[&slip.typed()]);

    let mut rig = open();
    let game = rig.sees("● ·").next_in_run();
    rig.play_out(game, no_key).sees("♥ ♥ ·");
    for _ in 0..4 {
        let game = rig.next_in_run();
        rig.press(&[PlayAgain]).play_out(game, key);
    }
    rig.sees("Level 2").lacks("personal best");
    for _ in 0..2 {
        rig = open();
        let game = rig.next_in_run();
        rig.play_out(game, no_key);
    }
    rig.sees("The run is over: 4 solved.")
        .sees("gone further")
        .press(&[PlayAgain])
        .sees("0 (best 4)");
    rig.press(&[Options]).sees("Best: 4").back().play_out(dealt(1), key);
    for solved in 2..=6 {
        let game = rig.next_in_run();
        let text = rig.press(&[PlayAgain]).play_out(game, key).text();
        assert_eq!(text.contains("personal best"), solved == 5);
    }
}

#[test]
fn it_can_be_played_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("Endgames").click("Endgames").click("Level 3").click("Start");
    for _ in 0..3 {
        let point = rig.find(" ·  ·  ·").offset(Offset::new(1, 0));
        rig.click_at(point).click_at(point);
    }
    rig.sees("It got away").click("★").sees("would have won").click("r retry");
    rig.sees("does not count");
}

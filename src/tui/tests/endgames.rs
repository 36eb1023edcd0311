//! Endgames on the screen.

use ratatui::layout::Offset;
use tempfile::TempDir;

use super::rig::{Rig, christmas, session};
use super::script::Event::*;
use crate::games::{Move, Seed, Value};
use crate::play::endgame::{LADDER, LESSONS, Ladder, Lesson, Level, RUN};
use crate::play::{Dealer, Game, Guess, Kind, Setup};
use crate::session::{FirstScreen, Slot, Switch};
use crate::store::Store;

fn level(number: &str) -> Rig {
    Rig::playing(Kind::Endgame, &[("level", number)])
}

fn seeded(number: &str, seed: i64) -> Rig {
    let setup = Setup::standard(Kind::Endgame).with([("level", number)]).unwrap();
    let store = Store::within("nowhere".as_ref(), "nowhere".as_ref(), false);
    let session = session(store, christmas, Dealer::rigged(Seed(seed), 0));
    Rig::with_session(session, |session| FirstScreen::Dealt(session.start(setup, None).unwrap()))
}

/// 18 dots. (7, 7) leaves 8 of them and loses, while (9, 3) leaves 11 and wins.
fn eighteen_dots() -> Rig {
    seeded("6", 237243419084982)
}

fn resume(home: &TempDir, series: Value) -> Rig {
    Rig::at(home.path(), christmas, FirstScreen::Resume(Setup::endgames(series)))
}

/// The first endgame that a rig deals at a level.
fn dealt(number: i64) -> Game {
    Level::numbered(number).unwrap().deal(Seed(42))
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

    /// The endgame that waits to be played in the run, the ladder or the lessons.
    fn next_in(&mut self, series: Value) -> Game {
        self.app.session.waiting(Slot::for_setup(Setup::endgames(series))).unwrap().game.clone()
    }

    /// Plays the next endgame of a `series`.
    fn play_next(&mut self, series: Value, pick: fn(&Game) -> Guess) -> &mut Self {
        let game = self.next_in(series);
        self.press(&[PlayAgain]).play_out(game, pick)
    }
}

fn key(game: &Game) -> Guess {
    game.winning_guesses()[0]
}

fn no_key(game: &Game) -> Guess {
    game.central_failure().unwrap()
}
#[test]
fn how_they_look() {
    level("1").looks("endgame_grid").play_out(dealt(1), no_key).looks("endgame_grid_lost");
    level("2").play_out(dealt(2), key).looks("endgame_solved");
    let mut rig = eighteen_dots();
    rig.looks("endgame").press(&[Pencil]).guess(&["7 7"]).looks("endgame_pencil");
    rig.press(&[Pencil]).guess(&["7 7", "1 1", "1 2", "1 3"]).looks("endgame_lost");
    rig.press(&[Review]).looks("endgame_why");
    Rig::playing(Kind::Endgame, &[("level", "lessons")]).looks("lesson");
}

#[test]
fn the_pencil_looks_ahead_for_free_and_gives_no_verdict() {
    let mut rig = eighteen_dots();
    rig.sees("Enter guess").press(&[Pencil]).sees("Enter pencil").lacks("Enter guess");
    rig.guess(&["7 7"]).sees("Pencil: 8 dots, 3 guesses").sees("● ● ● ·");
    rig.press(&[Help]).sees("eight.").back();
    rig.press(&[Tab]).sees("Pencil: 4 dots, 3 guesses").click("warm 6").sees("6 dots, 3 guesses");
    rig.guess(&["9 3"]).sees("2 guesses").sees("Suppose (7, 7) is warm and");
    for verdict in ["✓", "✗", "◎", "wins", "fails", "Lost"] {
        rig.lacks(verdict);
    }
    rig.press(&[Undo, Undo]).sees("Pencil: 18 dots, 4 guesses");
    rig.back().sees("Find it in 4 guesses").sees("● ● ● ●").lacks("hinted");
}

#[test]
fn a_first_guess_can_be_crossed_off_as_soon_as_it_is_typed() {
    let mut rig = eighteen_dots();
    rig.types("7 7").press(&[Cross]).sees("(7, 7) is crossed off").press(&[Left]).sees("×");
    rig.press(&[Right, Cross]).sees("back in").press(&[Left]).lacks("×");
}

#[test]
fn the_pencil_shows_which_answers_were_looked_into() {
    let mut rig = eighteen_dots();
    rig.press(&[Pencil]).guess(&["7 7"]).sees("hot 4   warm 6   cold 8•");
    rig.press(&[Undo]).sees("seen• 8").lacks("seen• 6");
    rig.enter().sees("hot 4   warm 6•  cold 8•").sees("6 dots, 3 guesses");
}

#[test]
fn notes_last_through_esc_and_back() {
    for series in [LADDER, Value::Number(4)] {
        let home = TempDir::new().unwrap();
        let mut rig = resume(&home, series);
        rig.press(&[Pencil]).guess(&["7 7"]).press(&[Cross, Pencil, Left]).sees("×").back();
        rig.choose("Endgames");
        match series {
            LADDER => rig.choose("The ladder"),
            _ => rig.choose("One level").enter(),
        };
        rig.sees("×").types("7 7").sees("seen•");
    }
}

#[test]
fn the_ladder_teaches_four_guesses_before_it_asks_for_them() {
    let home = TempDir::new().unwrap();
    let mut rig = resume(&home, LADDER);
    let rungs_lit = |rig: &mut Rig| {
        let lit = rig.cell("▪▪▪");
        rig.frame().content.iter().filter(|&cell| *cell == lit).count()
    };
    assert_eq!([rungs_lit(&mut rig), rungs_lit(rig.play_out(dealt(3), key))], [1, 2]);
    for _ in 2..Ladder::LESSON_RUNG {
        rig.play_next(LADDER, key);
    }
    rig.sees("lessons for 4").play_next(LADDER, no_key).sees("Not quite");

    let mut rig = resume(&home, LADDER);
    let game = rig.sees("Ladder lesson 1 of 2").sees("These nine are spread.").next_in(LADDER);
    rig.play_out(game, key).play_next(LADDER, key).sees("Ladder lesson 2 of 2");
    rig.press(&[PlayAgain]).sees("Find it in 4").sees("16 of 25").looks("endgame_ladder");
    assert_eq!(rig.app.session.totals().games.len(), 0);
}

#[test]
fn a_loss_offers_another_try_and_names_no_winning_guess() {
    let mut rig = level("3");
    rig.play_out(dealt(3), no_key).sees("try it again").lacks("◎");
    rig.press(&[Review]).lacks("◎").back().press(&[Retry]).sees("does not count");
    rig.play_out(dealt(3), key).sees("Solved in 3").press(&[PlayAgain]).sees("It got away");
    let games = &rig.app.session.totals().games;
    assert_eq!((games.len(), games[0].round.outcome().word()), (1, "lost"));
}

#[test]
fn why_walks_from_the_slip_down_to_a_huddle() {
    let mut rig = eighteen_dots();
    rig.guess(&["7 7", "1 1", "1 2", "1 3"]).press(&[Review]);
    rig.sees("Lost: 8 dots, 3 guesses").sees("hot 4✓  warm 6✓  cold 8✗");
    rig.press(&[NextTry]).sees("Best try 2 of 9").press(&[Help]).sees("eight.").back();
    rig.guess(&["4 3"]).sees("Lost: 4 dots, 2 guesses").sees("in a huddle");
    rig.press(&[NextWinningGuess]).sees("Winnable: 18 dots").sees("Winning guess");
    rig.guess(&["9 3"]).sees("Winnable: 11 dots, 3 guesses").sees("◎").lacks("✗");
}

#[test]
fn the_review_of_a_past_endgame_is_why() {
    let home = TempDir::new().unwrap();
    resume(&home, RUN).play_out(dealt(1), no_key);
    let mut rig = Rig::at(home.path(), christmas, FirstScreen::Menu);
    rig.choose("Statistics").click("Past games").enter().sees(" why ").sees("Lost: ");
}

#[test]
fn hints_come_in_steps_and_only_the_last_gives_it_up() {
    let mut rig = level("3");
    rig.app.session.toggle(Switch::Coach);
    rig.press(&[Right]).lacks("would");
    rig.press(&[Hint, Hint]).lacks("hinted");
    rig.press(&[Hint, Yes]).sees("winning guesses.").press(&[Hint]).sees("3x3");
    rig.press(&[Hint, Hint]).lacks("given up").press(&[Hint, No]).lacks("given up");
    rig.press(&[Hint, Yes]).sees("given up ─").win().sees("Given up");
    rig.press(&[Statistics]).click("Past games").sees("given up");

    level("3").press(&[Hint, Yes]).play_out(dealt(3), key).sees("with hints");
}

#[test]
fn a_word_that_starts_with_t_takes_no_hint() {
    level("3").types("twenty").sees("Next guess twenty").lacks("hinted");
}

#[test]
fn a_run_has_only_the_last_hint_and_asks_before_it_takes_a_life() {
    let mut rig = Rig::playing(Kind::Endgame, &[]);
    rig.press(&[Hint]).sees("costs a").sees("♥ ♥ ♥").press(&[Yes]).sees("♥ ♥ ·");
    rig.back().choose("Endgames").sees("0 solved, 2 lives");
}

#[test]
fn the_cursor_never_starts_on_a_winning_guess_or_a_given_hint() {
    for seed in [1, 4, 19, 24] {
        let game = Level::FROM_CLUES[2].deal(Seed(seed));
        seeded("3", seed).sees(&format!("Next guess {}", no_key(&game)));
    }
    let dealt = Level::all().filter(|level| level.guesses() < 4).map(|level| level.deal(Seed(1)));
    for game in dealt.chain(Lesson::all().map(|lesson| lesson.deal(Seed(1)))) {
        let start = no_key(&game);
        assert!(!game.winning_guesses().contains(&start) && !game.repeats(start));
    }
}

#[test]
fn the_lessons_cannot_be_lost_and_lead_to_the_ladder() {
    let home = TempDir::new().unwrap();
    let menu = || Rig::at(home.path(), christmas, FirstScreen::Menu);
    let first = Lesson::FIRST.deal(Seed(42));
    let mut rig = menu();
    rig.choose("Endgames").sees("1  Lessons").enter().sees("Lesson 1 of 6");
    rig.play_out(first, no_key).sees("Not quite").sees("Remember");
    rig.press(&[Review]).lacks("retry").back().play_next(LESSONS, key);

    let mut rig = resume(&home, LESSONS);
    let game = rig.sees("Lesson 2 of 6").next_in(LESSONS);
    rig.play_out(game, key);
    for _ in 3..=6 {
        let game = rig.next_in(LESSONS);
        let last_words = if game.guesses_left() > 2 { "pencil a guess in." } else { "Find it." };
        rig.press(&[PlayAgain]).sees(last_words).play_out(game, key);
    }
    rig.sees("the last lesson").press(&[PlayAgain]).sees("1 of 25");
    assert_eq!(rig.app.session.totals().games.len(), 0);
    menu().choose("Endgames").sees("1  The ladder");
}

#[test]
fn the_ladder_resumes_and_leaving_never_undoes_a_loss() {
    let home = TempDir::new().unwrap();
    let mut rig = resume(&home, LADDER);
    rig.play_out(dealt(3), key).sees("2 of 25");
    rig.play_next(LADDER, key).sees("Rung 2").play_next(LADDER, key).sees("4 of 25");
    let lost = rig.next_in(LADDER);
    rig.press(&[PlayAgain]).guess(&[&no_key(&lost).typed()]);

    let mut rig = resume(&home, LADDER);
    let game = rig.sees("● ● ·").press(&[Restart]).sees("● ● ·").next_in(LADDER);
    rig.play_out(game, no_key).sees("2 of 25").sees("Down two rungs. This one will");

    let mut rig = resume(&home, LADDER);
    let game = rig.sees("2 of 25").next_in(LADDER);
    rig.press(&[Hint])
        .sees("climbs no rung")
        .press(&[Yes])
        .play_out(game, key)
        .sees("2 of 25")
        .sees("you stay on this");
    rig.play_next(LADDER, key)
        .play_next(LADDER, key)
        .press(&[PlayAgain])
        .sees("got away before")
        .sees("Comeback");
    rig.back().choose("Statistics").sees("Rung 4 of 25");
}

#[test]
fn a_run_resumes_climbs_and_ends_with_its_record() {
    let home = TempDir::new().unwrap();
    resume(&home, RUN).sees("♥ ♥ ♥").guess(&[&no_key(&dealt(1)).typed()]);

    let mut rig = resume(&home, RUN);
    let game = rig.sees("● ·").next_in(RUN);
    rig.play_out(game, no_key).sees("♥ ♥ ·");
    for _ in 0..4 {
        rig.play_next(RUN, key);
    }
    rig.sees("Level 2").lacks("personal best");
    for _ in 0..2 {
        rig = resume(&home, RUN);
        let game = rig.next_in(RUN);
        rig.play_out(game, no_key);
    }
    rig.sees("best run: 4 endgames!").lacks("It got away");
    rig.press(&[PlayAgain]).sees("0 (best 4)");
    rig.press(&[Options]).sees("Best: 4").back().play_out(dealt(1), key);
    for solved in 2..=6 {
        let text = rig.play_next(RUN, key).text();
        assert_eq!(text.contains("personal best"), solved == 5);
    }
}

#[test]
fn it_can_be_played_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("Endgames").click("Endgames").click("One level").click("Start");
    rig.click("Scattered").click("Level 3").click("Start").sees("Level 3 · Scattered");
    let click_twice = |rig: &mut Rig, column: i32| {
        let point = rig.find("│  12 ").offset(Offset::new(7 + 3 * column, 0));
        rig.click_at(point).click_at(point);
    };
    click_twice(rig.click("p pencil"), 0);
    rig.sees("Suppose").click("u undo").lacks("Suppose (").click("p done").click("x cross");
    rig.sees("crossed off").click("t hint").click("y take the hint").sees("winning guesses.");
    click_twice(&mut rig, 0);
    rig.click("y guess it");
    for column in 1..3 {
        click_twice(&mut rig, column);
    }
    rig.sees("It got away").click("see why").click("v solution").sees("Winning guess 1");
    rig.click("r retry").sees("does not count");
}

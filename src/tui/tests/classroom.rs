//! You hide, I guess and the race on the screen.

use ratatui::style::Modifier;

use super::rig::Rig;
use super::script::Event::*;
use crate::games::hilo::LIMIT;
use crate::play::classroom::range;
use crate::session::FirstScreen;

fn reverse(min: i64, max: i64) -> Rig {
    Rig::opening(|_| FirstScreen::Reverse(range(min, max).unwrap()))
}

fn race(min: i64, max: i64, secret: i64) -> Rig {
    Rig::opening(|session| FirstScreen::Race(session.race(range(min, max).unwrap(), Some(secret))))
}

/// How many characters are crossed out.
fn crossed_out(rig: &mut Rig) -> usize {
    rig.frame().content.iter().filter(|cell| cell.modifier.contains(Modifier::CROSSED_OUT)).count()
}

#[test]
fn how_they_look() {
    Rig::new().choose("Classroom").looks("classroom");
    reverse(1, 100).press(&[Up, Down]).looks("reverse").enter().looks("reverse_found");
    race(1, 100, 78)
        .press(&[Enter, Enter, Enter])
        .looks("race")
        .press(&[RunToEnd])
        .looks("race_over");
    race(1, 100, 78).press(&[Figures]).looks("race_figures");
    race(1, 1_000_000, 654_321).press(&[Enter, Enter, RunToEnd]).looks("race_of_a_million");
}

#[test]
fn the_list_sets_the_range_of_both() {
    let mut rig = Rig::new();
    rig.choose("Classroom").press(&[Right, Right]).click("◂").sees("1 to 200");
    rig.press(&[Right, Right])
        .choose("You hide")
        .sees("between 1 and 1,000. I need 10 guesses at most.");
    rig.back().press(&[Left; 8]).choose("The race").sees("1 to 10 ");
}

#[test]
fn every_screen_fits_the_smallest_terminal() {
    let mut rig = Rig::new();
    rig.resize(44, 15).sees("8  Classroom").choose("Classroom").sees("1 to 100").lacks("…");
    rig.enter().sees("Is it 50?").sees("7 guesses at most.").sees("↑ Higher").lacks("…");
    rig.back().choose("The race").press(&[RunToEnd]).sees("BINARY ·").sees("█").lacks("…");
    rig.enter().sees("50.5").sees("doubles").lacks("…");
}

#[test]
fn nothing_is_drawn_over_the_frame_at_any_size() {
    for (min, max) in [(1, 2), (-50, 50), (1, 100), (-LIMIT, LIMIT)] {
        let screens =
            [(reverse(min, max), Up), (race(min, max, max), Enter), (race(min, max, min), Figures)];
        for (mut rig, event) in screens {
            rig.press(&[event]);
            for (width, height) in (44..130).step_by(9).flat_map(|w| (15..45).map(move |h| (w, h)))
            {
                let text = rig.resize(width, height).text();
                let framed = text.lines().filter(|row| row.starts_with('│') && row.ends_with('│'));
                assert_eq!(framed.count(), usize::from(height) - 3, "\n{text}");
            }
        }
    }
}

#[test]
fn the_widest_range_is_shown_whole() {
    let mut rig = reverse(-LIMIT, LIMIT);
    rig.sees("41 guesses at most").press(&[Down]).lacks("…").sees("-500,000,000,001");
    let mut rig = race(-LIMIT, LIMIT, LIMIT);
    rig.press(&[Enter, RunToEnd])
        .lacks("…")
        .sees("2,000,000,000,001")
        .enter()
        .lacks("…")
        .sees("256 trillion");
}

#[test]
fn reverse_can_be_played_by_mouse_alone() {
    let mut rig = reverse(1, 100);
    rig.click("↑ Higher")
        .click("↓ Lower")
        .sees("You said lower than 75. That leaves 24 numbers, 51 to 74. Is it 62?");
    rig.click("✓ Correct").sees("I got it in 3 guesses!").click("Undo").sees("guess 3 of 7");
    rig.click("✓ Correct").click("Play again").sees("Think of a number");
}

#[test]
fn an_impossible_answer_is_named_and_changes_nothing() {
    let mut rig = reverse(1, 100);
    rig.press(&[Undo]).sees("There is no answer to take back.").press(&[Up]).press(&[Down; 6]);
    rig.sees("That cannot be: you said higher than 50 at guess 1, and now lower than 51.")
        .sees("guess 6 of 7");
    rig.press(&[Undo]).lacks("cannot").sees("guess 5 of 7");
}

#[test]
fn a_hundred_cells_fit_and_are_crossed_out() {
    let digits_up_to_fifty = 9 + 2 * 41;
    let mut rig = reverse(1, 100);
    assert_eq!(crossed_out(&mut rig), 0);
    assert_eq!(crossed_out(rig.press(&[Up])), digits_up_to_fifty);
    let mut rig = race(1, 100, 7);
    assert_eq!(rig.text().matches("98 99 100").count(), 3);
    assert!(crossed_out(rig.enter()) > 2 * 49, "binary search alone rules out 51 to 100");
}

#[test]
fn a_race_steps_both_ways_and_runs_to_the_end() {
    let mut rig = race(1, 100, 75);
    rig.enter().sees("1 is too low").sees("50 is too low").click("LINEAR").sees("BINARY · 1st");
    rig.press(&[Left])
        .lacks("1st")
        .press(&[RunToEnd])
        .sees("LINEAR · 3rd")
        .sees("Binary search wins");
    rig.enter().sees("Average as").sees("6,400.5").press(&[Tab]).sees("Worst as").lacks("6,400.5");
    rig.back().press(&[Restart]).lacks("1st").sees("lowest first");
}

#[test]
fn the_terminals_cursor_rests_on_what_was_said_last() {
    let mut rig = reverse(1, 100);
    assert_eq!(rig.press(&[Up]).cursor().y, rig.find("You said higher").y);
}

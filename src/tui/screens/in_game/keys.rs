//! The keys that a classic game and an endgame both have.

use super::state::Command;
use crate::games::Outcome;
use crate::play::{Round, Series};
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::screens::aim::Aiming;

const NEXT_LEVEL: Words = Words::new("Enter", "next level", "go on to the next level");

/// The keys that swap a game in play for another. A game that refuses them does not list them.
pub fn changes(round: &Round) -> [Binding<Command>; 2] {
    let restart = Words::new("r", "restart", "restart: a new game");
    let options = Words::new("o", "options", "the game's settings");
    let keys = [
        Binding::new(&[Key::Char('r')], Command::Restart, restart),
        Binding::new(&[Key::Char('o')], Command::Options, options),
    ];
    if round.check_restart().is_ok() { keys } else { keys.map(Binding::hidden) }
}

/// The keys while a first tip or hint is on offer. Only `y` takes it, so that pressing `t` twice or
/// typing "twenty" cannot. The first two arguments each pair an action with its word in the footer.
pub fn help_offered<Action: Copy + 'static>(
    (take, yes): (Action, &'static str),
    (decline, no): (Action, &'static str),
    aim: fn(Aiming) -> Action,
) -> Vec<Binding<Action>> {
    let declining = &[Key::Esc, Key::Enter, Key::Char(' '), Key::Backspace, Key::Char('t')];
    let play_on = move |key: Key| match key {
        Key::Char(letter) if letter.is_alphabetic() => Some(aim(Aiming::TypeAfter('t', letter))),
        Key::Char(character) => Some(aim(Aiming::Type(character))),
        _ => Some(key.step().map(Aiming::Move).map_or(decline, aim)),
    };
    vec![
        Binding::new(&[Key::Char('y')], take, Words::new("y", yes, yes)).essential().no_repeat(),
        Binding::new(declining, decline, Words::new("Esc", no, "play on without it"))
            .essential()
            .no_repeat(),
        Binding::help(),
        Binding::quit(),
        Binding::family(play_on, Words::new("Others", "", "play on without it")),
    ]
}

/// The keys of a finished game. The screen's `own` keys come after Enter and `y`, which play on.
pub fn ended(round: &Round, own: Vec<Binding<Command>>) -> Vec<Binding<Command>> {
    let (onward, words) = match round.next_level() {
        Some(_) => (Command::NextLevel, NEXT_LEVEL),
        None => (Command::Again, again(round)),
    };
    let mut table = vec![
        Binding::new(&[Key::Enter], onward, words).essential().no_repeat(),
        Binding::new(&[Key::Char('y')], onward, Words::new("y", "", "the same as Enter"))
            .no_repeat(),
    ];
    table.extend(own);
    let results = Words::new("n", "statistics", "stop, and see statistics");
    table.push(Binding::new(&[Key::Char('n')], Command::Results, results));
    if round.is_recorded() {
        let share = Words::new("s", "share", "a result to share");
        table.push(Binding::new(&[Key::Char('s')], Command::Share, share));
    }
    if round.check_restart().is_ok() {
        let options = Words::new("o", "options", "play with other settings");
        table.push(Binding::new(&[Key::Char('o')], Command::Options, options));
    }
    Binding::and_usual(table)
}

fn again(round: &Round) -> Words {
    match round.series {
        Series::Daily(_) => Words::new("Enter", "next puzzle", "the next daily puzzle"),
        Series::Uncounted => Words::new("Enter", "go back", "back to where you were"),
        _ if round.lesson().is_some() && round.outcome() == Outcome::Lost => {
            Words::new("Enter", "try again", "this lesson again; also r")
        }
        Series::Run(_) if round.has_sequel() => Words::new("Enter", "next", "the next endgame"),
        Series::Run(_) => Words::new("Enter", "new run", "start a new run"),
        Series::Ladder(_) => Words::new("Enter", "next", "the next endgame"),
        Series::Lessons { .. } if round.has_sequel() => {
            Words::new("Enter", "next", "the next lesson")
        }
        Series::Lessons { .. } => Words::new("Enter", "the ladder", "go on to the ladder"),
        _ if round.mode().is_puzzle() => Words::new("Enter", "new puzzle", "another endgame"),
        _ if round.has_sequel() => NEXT_LEVEL,
        _ => Words::new("Enter", "play again", "play again"),
    }
}

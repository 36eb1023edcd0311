//! The keys of a game: while it is played, and at its end.

use super::aim::Aim;
use crate::games::Outcome;
use crate::play::{Game, Guess, Round, Series};
use crate::session::Switch;
use crate::tui::boards;
use crate::tui::keys::{Binding, CONFIRM, Key, Step, Words};

const NEXT_LEVEL: Words = Words::new("y", "next level", "go on to the next level");

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Aim(Guess),
    Type(char),
    /// A key that moves, and that is also the letter of a row.
    MoveOrRow(char),
    Backspace,
    Guess,
    Tip,
    NoTip,
    Toggle(Switch),
    Restart,
    Options,
    Again,
    /// The level after one that was played on its own.
    NextLevel,
    /// Another try at a lost endgame.
    TryAgain,
    /// Shows on the board how the next of a lost endgame's keys would have won.
    NextKey,
    Results,
    Review,
    Share,
}

pub fn playing(round: &Round, aim: &Aim) -> Vec<Binding<Action>> {
    let moves = |key: Key| key.step().filter(|step| !step.leap).map(Action::Move);
    let leaps = |key: Key| key.step().filter(|step| step.leap).map(Action::Move);
    let rub_out = Words::new("Backspace", "", "rub out a character");
    let guess = Words::new("Enter", "guess", "guess; also Space");
    let table = [
        typing(&round.game, aim),
        Binding::family(moves, Words::new("←↓↑→", "move", "move; also hjkl, wasd")),
        Binding::family(leaps, Words::new("Shift-←→", "", "move a long way")),
        Binding::new(&[Key::Backspace], Action::Backspace, rub_out),
        Binding::new(CONFIRM, Action::Guess, guess).essential(),
    ];
    Binding::and_usual(table.into_iter().chain(aids(round)).chain(changes(round)))
}

/// The keys after a first `t`. Only a second takes the tip, so that "twenty" or "what" cannot.
pub fn tip_offered() -> Vec<Binding<Action>> {
    let take = Words::new("t", "take the tip", "take the tip");
    let decline = Words::new("Esc", "no tip", "play on without it");
    let declining = &[Key::Esc, Key::Enter, Key::Char(' '), Key::Backspace];
    let play_on = |key: Key| match key {
        Key::Char(character) => Some(Action::Type(character)),
        _ => Some(key.step().map_or(Action::NoTip, Action::Move)),
    };
    vec![
        Binding::new(&[Key::Char('t')], Action::Tip, take).essential(),
        Binding::new(declining, Action::NoTip, decline).essential(),
        Binding::help(),
        Binding::quit(),
        Binding::family(play_on, Words::new("Others", "", "play on without it")),
    ]
}

/// The keys of a finished game. Enter is not one, so a doubled Enter cannot skip the result.
pub fn ended(round: &Round, has_lesson: bool) -> Vec<Binding<Action>> {
    let again = match round.series {
        Series::Daily(_) => Words::new("y", "next puzzle", "the next daily puzzle"),
        Series::Uncounted => Words::new("y", "go back", "back to where you were"),
        Series::Run(_) if round.has_sequel() => Words::new("y", "next", "the next endgame"),
        Series::Run(_) => Words::new("y", "new run", "start a new run"),
        _ if round.mode().is_puzzle() => Words::new("y", "new puzzle", "another endgame"),
        _ if round.has_sequel() => NEXT_LEVEL,
        _ => Words::new("y", "play again", "play again"),
    };
    let (onward, words, repeat) = match round.next_level() {
        Some(_) => (Action::NextLevel, NEXT_LEVEL, Words::new("r", "again", "play again")),
        None => (Action::Again, again, Words::new("r", "", "the same as y")),
    };
    let mut table = vec![Binding::new(&[Key::Char('y')], onward, words).essential()];
    if !round.mode().is_puzzle() {
        let review = Words::new("v", "review", "review each guess");
        table.push(Binding::new(&[Key::Char('v')], Action::Review, review));
        table.push(Binding::new(&[Key::Char('r')], Action::Again, repeat));
    } else if round.outcome() == Outcome::Lost {
        let words = Words::new("r", "retry", "another try; does not count");
        table.push(Binding::new(&[Key::Char('r')], Action::TryAgain, words).essential());
    }
    if has_lesson {
        let words = Words::new("v", "why", "see how each ★ wins");
        table.push(Binding::new(&[Key::Char('v'), Key::Tab], Action::NextKey, words).essential());
    }
    let results = Words::new("n", "statistics", "stop, and see statistics");
    table.push(Binding::new(&[Key::Char('n')], Action::Results, results));
    if round.counts() {
        let share = Words::new("s", "share", "a result to share");
        table.push(Binding::new(&[Key::Char('s')], Action::Share, share));
    }
    if round.check_restart().is_ok() {
        let options = Words::new("o", "options", "play with other settings");
        table.push(Binding::new(&[Key::Char('o')], Action::Options, options));
    }
    Binding::and_usual(table)
}

/// Once a guess has been begun, every letter is a part of it, so that a stray one is refused
/// with it and does nothing else.
fn typing(game: &Game, aim: &Aim) -> Binding<Action> {
    let typed = aim.entry.text();
    let typing = boards::of(game).typing();
    let is_begun = !typed.is_empty();
    // Space guesses, unless it stands between the two halves of a point.
    let is_point = matches!(game, Game::Compass(_) | Game::Heat(_));
    let is_half_typed = is_point && is_begun && game.read(typed).is_err();
    let is_blank = aim.cursor.is_none();
    let action = move |key| match key {
        // As a move, the start of "a hundred" would pick a number, and its space would guess it.
        Key::Char('a') if is_blank => Some(Action::Type('a')),
        Key::Char(letter @ ('a' | 'd')) if !is_begun && (typing.accepts)(letter) => {
            Some(Action::MoveOrRow(letter))
        }
        Key::Char(character) if (typing.accepts)(character) => Some(Action::Type(character)),
        Key::Char(' ') => is_half_typed.then_some(Action::Type(' ')),
        Key::Char(character) if is_begun && character != '?' => Some(Action::Type(character)),
        _ => None,
    };
    Binding::family(action, Words::new(typing.keys, "", typing.help))
}

fn aids(round: &Round) -> Vec<Binding<Action>> {
    if round.mode().is_puzzle() {
        let tip = Words::new("t", "give up", "a tip, which gives it up");
        return vec![Binding::new(&[Key::Char('t')], Action::Tip, tip)];
    }
    // On the grid, `typing` takes c first, as the letter of a row.
    let coach = &[Key::Tab, Key::Char('c')];
    let shading = Words::new("p", "shading", "shade what is possible");
    vec![
        Binding::new(
            &[Key::Char('t')],
            Action::Tip,
            Words::new("t", "tip", "tip; makes it practice"),
        ),
        Binding::new(
            coach,
            Action::Toggle(Switch::Coach),
            Words::new("Tab", "coach", "grade each guess, or not"),
        ),
        Binding::new(&[Key::Char('p')], Action::Toggle(Switch::Shading), shading),
    ]
}

fn changes(round: &Round) -> [Binding<Action>; 2] {
    let offered = |word| if round.check_restart().is_ok() { word } else { "" };
    let restart = Words::new("r", offered("restart"), "restart: a new game");
    let options = Words::new("o", offered("options"), "the game's settings");
    [
        Binding::new(&[Key::Char('r')], Action::Restart, restart),
        Binding::new(&[Key::Char('o')], Action::Options, options),
    ]
}

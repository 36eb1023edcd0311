//! The keys of a game: while it is played, and at its end.

use super::endgame::{self, Desk};
use crate::games::Outcome;
use crate::play::{Round, Series};
use crate::session::Switch;
use crate::tui::keys::{Binding, CONFIRM, Key, Words};
use crate::tui::screens::aim::{Aim, Aiming};

const NEXT_LEVEL: Words = Words::new("y", "next level", "go on to the next level");

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aiming),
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
    Endgame(endgame::Action),
    Results,
    Review,
    Share,
}

pub fn playing(round: &Round, aim: &Aim, desk: Option<&Desk>) -> Vec<Binding<Action>> {
    let aiming =
        aim.keys(&round.game, round.mode()).into_iter().map(|binding| binding.map(Action::Aim));
    let guess =
        Binding::new(CONFIRM, Action::Guess, Words::new("Enter", "guess", "guess; also Space"));
    let aids = desk.map_or_else(aids, |_| endgame::aids(round));
    Binding::and_usual(aiming.chain([guess.essential()]).chain(aids).chain(changes(round)))
}

pub fn tip_offered() -> Vec<Binding<Action>> {
    help_offered(Action::Tip, "take the tip", "no tip")
}

/// The keys after a first `t`. Only a second takes the help, so that "twenty" or "what" cannot.
pub fn help_offered(action: Action, yes: &'static str, no: &'static str) -> Vec<Binding<Action>> {
    let take = Words::new("t", yes, yes);
    let decline = Words::new("Esc", no, "play on without it");
    let declining = &[Key::Esc, Key::Enter, Key::Char(' '), Key::Backspace];
    let play_on = |key: Key| match key {
        Key::Char(character) => Some(Action::Aim(Aiming::Type(character))),
        _ => Some(key.step().map(Aiming::Move).map_or(Action::NoTip, Action::Aim)),
    };
    vec![
        Binding::new(&[Key::Char('t')], action, take).essential(),
        Binding::new(declining, Action::NoTip, decline).essential(),
        Binding::help(),
        Binding::quit(),
        Binding::family(play_on, Words::new("Others", "", "play on without it")),
    ]
}

/// The keys of a finished game. Enter is not one, so a doubled Enter cannot skip the result.
pub fn ended(round: &Round) -> Vec<Binding<Action>> {
    let again = match round.series {
        Series::Daily(_) => Words::new("y", "next puzzle", "the next daily puzzle"),
        Series::Uncounted => Words::new("y", "go back", "back to where you were"),
        Series::Run(_) if round.has_sequel() => Words::new("y", "next", "the next endgame"),
        Series::Run(_) => Words::new("y", "new run", "start a new run"),
        Series::Ladder(_) => Words::new("y", "next", "the next endgame"),
        Series::Lessons { .. } if round.outcome() == Outcome::Lost => {
            Words::new("y", "try again", "this lesson again; also r")
        }
        Series::Lessons { .. } if round.has_sequel() => Words::new("y", "next", "the next lesson"),
        Series::Lessons { .. } => Words::new("y", "the ladder", "go on to the ladder"),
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
    } else {
        table.extend(endgame::sequels(round));
    }
    let results = Words::new("n", "statistics", "stop, and see statistics");
    table.push(Binding::new(&[Key::Char('n')], Action::Results, results));
    if round.is_recorded() {
        let share = Words::new("s", "share", "a result to share");
        table.push(Binding::new(&[Key::Char('s')], Action::Share, share));
    }
    if round.check_restart().is_ok() {
        let options = Words::new("o", "options", "play with other settings");
        table.push(Binding::new(&[Key::Char('o')], Action::Options, options));
    }
    Binding::and_usual(table)
}

fn aids() -> Vec<Binding<Action>> {
    // On the grid, the aim takes c first, as the letter of a row.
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

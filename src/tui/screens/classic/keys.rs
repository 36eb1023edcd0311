//! The keys of a classic game: while it is played, and at its end.

use crate::play::{Goal, Round};
use crate::session::Switch;
use crate::tui::keys::{Binding, CONFIRM, Key, Words};
use crate::tui::screens::aim::{Aim, Aiming};
use crate::tui::screens::in_game::{self, Command};

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aiming),
    Guess,
    Tip,
    /// Takes the first tip, now that the player has agreed to it.
    TakeTip,
    NoTip,
    Toggle(Switch),
    Command(Command),
}

pub fn in_play(round: &Round, aim: &Aim, is_first_game: bool) -> Vec<Binding<Action>> {
    let aiming = aim.keys(&round.game, round.mode());
    let aiming = aiming.into_iter().map(|binding| binding.map(Action::Aim));
    let guess = Words::new("Enter", "guess", "guess; also Space");
    let guess = Binding::new(CONFIRM, Action::Guess, guess).essential().no_repeat();
    let changes = in_game::changes(round).into_iter().map(|binding| binding.map(Action::Command));
    Binding::and_usual(aiming.chain([guess]).chain(aids(is_first_game)).chain(changes))
}

pub fn tip_offered() -> Vec<Binding<Action>> {
    in_game::help_offered((Action::TakeTip, "take the tip"), (Action::NoTip, "no tip"), Action::Aim)
}

pub fn ended(round: &Round, next_star: Option<Goal>) -> Vec<Binding<Action>> {
    let review = Words::new("v", "review", "review each guess");
    let again = match round.next_level() {
        Some(_) => Words::new("r", "again", "play again"),
        None => Words::new("r", "", "the same as Enter"),
    };
    let star = Words::new("g", "next star", "go for the next star");
    let star = next_star.map(|goal| Binding::new(&[Key::Char('g')], Command::NextStar(goal), star));
    let own = [
        Binding::new(&[Key::Char('v')], Command::Review, review),
        Binding::new(&[Key::Char('r')], Command::Again, again),
    ];
    let own = star.into_iter().chain(own).collect();
    in_game::ended(round, own).into_iter().map(|binding| binding.map(Action::Command)).collect()
}

/// The keys for the tip, the coach and shading. In a player's first game the last two are listed
/// only in the help, to keep the footer short.
fn aids(is_first_game: bool) -> [Binding<Action>; 3] {
    let tip = Words::new("t", "tip", "tip; makes it practice");
    let listed = |word| if is_first_game { "" } else { word };
    let coach = Words::new("Tab", listed("coach"), "grade each guess, or not");
    let shading = Words::new("p", listed("shading"), "shade what is possible");
    [
        Binding::new(&[Key::Char('t')], Action::Tip, tip),
        // On the grid, `c` types row C instead, so only Tab toggles the coach there.
        Binding::new(&[Key::Tab, Key::Char('c')], Action::Toggle(Switch::Coach), coach),
        Binding::new(&[Key::Char('p')], Action::Toggle(Switch::Shading), shading),
    ]
}

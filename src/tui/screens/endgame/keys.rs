//! The keys of an endgame.

use crate::games::Outcome;
use crate::play::endgame::Pencil;
use crate::play::{Mode, Round};
use crate::tui::keys::{Binding, CONFIRM, Key, Words};
use crate::tui::screens::aim::{Aim, Aiming};
use crate::tui::screens::in_game::{self, Command};
use crate::tui::screens::pencil::PencilMove;

#[derive(Clone, Copy)]
pub enum Action {
    Aim(Aiming),
    Guess,
    /// Makes a guess that is crossed off, now that the player has agreed to it.
    GuessAnyway,
    TogglePencil,
    PencilIn,
    Pencil(PencilMove),
    Cross,
    /// Asks for the next step of help, which the screen calls a hint.
    Hint,
    /// Takes that step, now that the player has agreed to its cost.
    TakeHint,
    /// Answers no to a question.
    PlayOn,
    Command(Command),
}

pub fn in_play(round: &Round, aim: &Aim) -> Vec<Binding<Action>> {
    let aiming = aim.keys(&round.game, Mode::Endgame);
    let aiming = aiming.into_iter().map(|binding| binding.map(Action::Aim));
    let guess = Words::new("Enter", "guess", "guess; also Space");
    let pencil = Words::new("p", "pencil", "think ahead, for free");
    let own = [
        Binding::new(CONFIRM, Action::Guess, guess).essential().no_repeat(),
        Binding::new(&[Key::Char('p')], Action::TogglePencil, pencil).essential(),
        hint(if round.run().is_some() { "give up" } else { "hint" }),
        cross(),
    ];
    let changes = in_game::changes(round).into_iter().map(|binding| binding.map(Action::Command));
    Binding::and_usual(aiming.chain(own).chain(changes))
}

pub fn pencilling(pencil: &Pencil, aim: &Aim) -> Vec<Binding<Action>> {
    let moves = PencilMove::keys(pencil, aim).into_iter();
    let moves = moves.map(|binding| binding.map(Action::Pencil));
    let aiming = aim.keys(pencil.game(), Mode::Endgame).into_iter();
    let aiming = aiming.map(|binding| binding.map(Action::Aim).unlisted());
    let pencil_in = Words::new("Enter", "pencil", "suppose this guess");
    let put_down = Words::new("p", "done", "put it down; also Esc");
    let pencil_in = Binding::new(&[Key::Enter], Action::PencilIn, pencil_in);
    let mut table = vec![pencil_in.essential().no_repeat()];
    table.extend(moves.chain(aiming));
    table.extend([
        // Space comes after the aim, which takes it between the halves of a point.
        Binding::new(CONFIRM, Action::PencilIn, Words::new("Space", "", "the same as Enter"))
            .no_repeat(),
        Binding::new(&[Key::Char('p'), Key::Esc], Action::TogglePencil, put_down).essential(),
        cross(),
        hint(""),
        Binding::help(),
        Binding::quit(),
    ]);
    table
}

pub fn hint_offered() -> Vec<Binding<Action>> {
    let take = (Action::TakeHint, "take the hint");
    in_game::help_offered(take, (Action::PlayOn, "no hint"), Action::Aim)
}

pub fn last_hint_offered() -> Vec<Binding<Action>> {
    yes_or_play_on(Action::TakeHint, Words::new("y", "give it up", "see a winning guess"))
}

pub fn crossed_guess_offered() -> Vec<Binding<Action>> {
    yes_or_play_on(Action::GuessAnyway, Words::new("y", "guess it", "guess it anyway"))
}

/// The keys of a question. Only `y` says yes, so that pressing `t` or Enter twice costs nothing.
fn yes_or_play_on(yes: Action, words: Words) -> Vec<Binding<Action>> {
    let play_on = Words::new("n", "play on", "play on; so does any other key");
    vec![
        Binding::new(&[Key::Char('y')], yes, words).essential().no_repeat(),
        Binding::new(&[Key::Char('n')], Action::PlayOn, play_on).essential(),
        Binding::help(),
        Binding::quit(),
        Binding::family(|_| Some(Action::PlayOn), Words::new("Others", "", "play on")).no_repeat(),
    ]
}

pub fn ended(round: &Round) -> Vec<Binding<Action>> {
    let retry = match round.outcome() {
        Outcome::Lost if round.counts() && round.lesson().is_some() => {
            Some((Command::Again, Words::new("r", "", "the same as Enter")))
        }
        Outcome::Lost => {
            Some((Command::Retry, Words::new("r", "retry", "another try; does not count")))
        }
        Outcome::Won | Outcome::Unfinished => None,
    };
    let retry = retry.map(|(command, words)| Binding::new(&[Key::Char('r')], command, words));
    let why = Words::new("v", "why", "walk through it, with verdicts");
    let why = Binding::new(&[Key::Char('v')], Command::Review, why);
    let own = retry.into_iter().chain([why]).map(Binding::essential).collect();
    in_game::ended(round, own).into_iter().map(|binding| binding.map(Action::Command)).collect()
}

fn cross() -> Binding<Action> {
    let words = Words::new("x", "cross", "cross a first guess off");
    Binding::new(&[Key::Char('x')], Action::Cross, words)
}

fn hint(word: &'static str) -> Binding<Action> {
    let words = Words::new("t", word, "a hint, a step at a time");
    Binding::new(&[Key::Char('t')], Action::Hint, words)
}

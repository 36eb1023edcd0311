//! The keys that only an endgame has.

use super::Desk;
use crate::games::Outcome;
use crate::play::{Mode, Round};
use crate::tui::keys::{Binding, CONFIRM, Key, Words};
use crate::tui::screens::aim::Aim;
use crate::tui::screens::pencil::Stroke;
use crate::tui::screens::play::keys::{Action as PlayAction, help_offered};

#[derive(Clone, Copy)]
pub enum Action {
    TogglePencil,
    PencilIn,
    Stroke(Stroke),
    Cross,
    /// Asks for the next step of help, which the screen calls a hint.
    Nudge,
    /// Takes that step, now that the player has agreed to its cost.
    AcceptNudge,
}

fn binding(keys: &'static [Key], action: Action, words: Words) -> Binding<PlayAction> {
    Binding::new(keys, PlayAction::Endgame(action), words)
}

fn cross() -> Binding<PlayAction> {
    binding(&[Key::Char('x')], Action::Cross, Words::new("x", "cross", "cross a first guess off"))
}

fn hint(word: &'static str) -> Binding<PlayAction> {
    binding(&[Key::Char('t')], Action::Nudge, Words::new("t", word, "a hint, a step at a time"))
}

pub fn aids(round: &Round) -> Vec<Binding<PlayAction>> {
    let pencil = Words::new("p", "pencil", "think ahead, for free");
    let pencil = binding(&[Key::Char('p')], Action::TogglePencil, pencil).essential();
    vec![pencil, hint(if round.run().is_some() { "give up" } else { "hint" }), cross()]
}

pub fn pencil_keys(desk: &Desk, aim: &Aim) -> Vec<Binding<PlayAction>> {
    let stroke = |stroke: Stroke| PlayAction::Endgame(Action::Stroke(stroke));
    let strokes = Stroke::keys(&desk.pencil, aim).into_iter().map(|binding| binding.map(stroke));
    let aiming = aim.keys(desk.pencil.game(), Mode::Endgame).into_iter();
    let aiming = aiming.map(|binding| binding.map(PlayAction::Aim).unlisted());
    let pencil_in = Words::new("Enter", "pencil", "suppose this guess");
    let put_down = Words::new("p", "done", "put it down; also Esc");
    let own = [
        binding(&[Key::Char('p'), Key::Esc], Action::TogglePencil, put_down).essential(),
        cross(),
        hint(""),
        Binding::help(),
        Binding::quit(),
    ];
    let mut table = vec![binding(&[Key::Enter], Action::PencilIn, pencil_in).essential()];
    table.extend(strokes.chain(aiming));
    // Space comes after the aim, which takes it between the halves of a point.
    table.push(binding(CONFIRM, Action::PencilIn, Words::new("Space", "", "the same as Enter")));
    table.extend(own);
    table
}

pub fn nudge_offered() -> Vec<Binding<PlayAction>> {
    help_offered(PlayAction::Endgame(Action::AcceptNudge), "take the hint", "no hint")
}

/// Only `y` says yes, so that pressing `t` once too often costs nothing.
pub fn tip_offered() -> Vec<Binding<PlayAction>> {
    let give_up = Words::new("y", "give it up", "see a winning guess");
    let play_on = Words::new("n", "play on", "play on; so does any other key");
    vec![
        binding(&[Key::Char('y')], Action::AcceptNudge, give_up).essential(),
        Binding::new(&[Key::Char('n')], PlayAction::NoTip, play_on).essential(),
        Binding::help(),
        Binding::quit(),
        Binding::family(|_| Some(PlayAction::NoTip), Words::new("Others", "", "play on")),
    ]
}

/// What a finished endgame offers besides the next one.
pub fn sequels(round: &Round) -> Vec<Binding<PlayAction>> {
    let retry = match round.outcome() {
        Outcome::Lost if round.counts() && round.lesson().is_some() => {
            Some((PlayAction::Again, Words::new("r", "", "the same as y")))
        }
        Outcome::Lost => {
            Some((PlayAction::TryAgain, Words::new("r", "retry", "another try; does not count")))
        }
        Outcome::Won | Outcome::Unfinished => None,
    };
    let retry = retry.map(|(action, words)| Binding::new(&[Key::Char('r')], action, words));
    let why = Words::new("v", "why", "walk through it, with verdicts");
    let why = Binding::new(&[Key::Char('v')], PlayAction::Review, why);
    retry.into_iter().chain([why]).map(Binding::essential).collect()
}

//! The pencil on the screen, which an endgame in play and Why both use: its keys, and what they do.

pub mod view;

use super::aim::Aim;
use crate::play::Guess;
use crate::play::endgame::{Group, Pencil};
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::surface::Target;

/// A move among the guesses that are already pencilled.
#[derive(Clone, Copy)]
pub enum PencilMove {
    Back,
    NextAnswer,
    Answer(usize),
}

impl PencilMove {
    /// The pencil's keys, which go before those of the `aim`. Backspace undoes a pencilled guess,
    /// unless something is being typed.
    pub fn keys(pencil: &Pencil, aim: &Aim) -> Vec<Binding<Self>> {
        let offered = |word| if pencil.is_at_start() { "" } else { word };
        let answer = Words::new("Tab", offered("answer"), "another answer");
        let undo = Words::new("u", offered("undo"), "undo; also Backspace");
        let undoing: &[Key] =
            if aim.is_typing() { &[Key::Char('u')] } else { &[Key::Char('u'), Key::Backspace] };
        vec![
            Binding::new(&[Key::Tab], Self::NextAnswer, answer).essential(),
            Binding::new(undoing, Self::Back, undo).essential(),
        ]
    }

    pub fn clicked(target: Target) -> Option<Self> {
        if let Target::Row(number) = target { Some(Self::Answer(number)) } else { None }
    }

    /// After a step back, the cursor is on the guess that was rubbed out.
    pub fn make(self, pencil: &mut Pencil, aim: &mut Aim) {
        match self {
            Self::Back => aim.return_to(pencil.back()),
            Self::NextAnswer => pencil.choose_next(),
            Self::Answer(number) => pencil.choose(number),
        }
    }
}

/// Pencils the guess that is aimed at, and goes into the group that `pick` gives for it, or else
/// into the largest that has not been looked into. Gives the guess, or why there is nowhere to go.
pub fn pencil_in(
    pencil: &mut Pencil,
    aim: &mut Aim,
    pick: impl FnOnce(&Pencil, Guess) -> Option<Group>,
) -> Result<Guess, String> {
    let game = pencil.game();
    let guess = aim.take(game)?;
    if game.guesses_left() == 0 {
        return Err("No guess would be left here. Press u to step back.".into());
    }
    game.check(guess).map_err(|refusal| refusal.to_string())?;
    let rank = |group: &Group| (!pencil.has_looked_into(group), group.game.possible());
    let largest = || game.groups(guess).into_iter().max_by_key(rank);
    let group = pick(pencil, guess).or_else(largest);
    let group = group.ok_or_else(|| format!("{guess} would find it. Press u to step back."))?;
    pencil.go_into(guess, group.clue).map_err(|refusal| refusal.to_string())?;
    Ok(guess)
}

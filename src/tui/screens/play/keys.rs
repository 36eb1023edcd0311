//! The keys of a game: while it is played, and at its end.

use super::Play;
use crate::play::{Guess, Kind};
use crate::store::Switch;
use crate::tui::boards;
use crate::tui::keys::{Binding, CONFIRM, Key, Step};

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Aim(Guess),
    Type(char),
    /// A key that moves or turns the coach on, and that is also the letter of a row.
    CommandOrRow(char),
    Backspace,
    Guess,
    Tip,
    Toggle(Switch),
    Restart,
    Options,
    Again,
    Results,
    Review,
    Share,
}

pub fn table(play: &Play) -> Vec<Binding<Action>> {
    if play.is_over() { ended(play) } else { playing(play) }
}

fn playing(play: &Play) -> Vec<Binding<Action>> {
    let (game, typed) = (&play.round.game, play.aim.entry.text());
    let typing = boards::typing(game);
    // Space guesses, unless it stands between the two halves of a point.
    let half_typed = game.kind() == Kind::HotCold && !typed.is_empty() && game.read(typed).is_err();
    let fresh = typed.is_empty();
    let types = move |key| match key {
        Key::Char(letter @ ('a' | 'c' | 'd')) if fresh && (typing.accepts)(letter) => {
            Some(Action::CommandOrRow(letter))
        }
        Key::Char(character) if (typing.accepts)(character) => Some(Action::Type(character)),
        Key::Char(' ') if half_typed => Some(Action::Type(' ')),
        _ => None,
    };
    let leaps = |key: Key| key.step().filter(|step| step.leap).map(Action::Move);
    let unless_daily = |word| if play.round.daily.is_some() { "" } else { word };

    let mut table = vec![
        Binding::family(types, [typing.keys, "", typing.help]),
        Binding::family(
            |key| key.step().filter(|step| !step.leap).map(Action::Move),
            ["←↓↑→", "move", "move; also hjkl, wasd"],
        ),
        Binding::family(leaps, ["Shift-←→", "", "move a long way"]),
        Binding::new(
            &[Key::Backspace],
            Action::Backspace,
            ["Backspace", "", "rub out a character"],
        ),
        Binding::new(CONFIRM, Action::Guess, ["Enter", "guess", "guess; also Space"]).essential(),
        Binding::new(&[Key::Char('t')], Action::Tip, ["t", "tip", "tip; makes it practice"]),
        Binding::new(
            &[Key::Char('c')],
            Action::Toggle(Switch::Coach),
            ["c", "coach", "grade each guess, or not"],
        ),
        Binding::new(
            &[Key::Char('r')],
            Action::Restart,
            ["r", unless_daily("restart"), "restart: a new secret"],
        ),
        Binding::new(
            &[Key::Char('o')],
            Action::Options,
            ["o", unless_daily("options"), "the game's settings"],
        ),
    ];
    // The lit cells of Number Detection are a rule, not an aid.
    if game.kind() != Kind::Grid {
        table.push(Binding::new(
            &[Key::Char('p')],
            Action::Toggle(Switch::Shading),
            ["p", "shading", "shade what is possible"],
        ));
    }
    Binding::and_usual(table)
}

/// Enter is not here, so that a doubled one cannot skip the result.
fn ended(play: &Play) -> Vec<Binding<Action>> {
    let again = match play.round.daily {
        Some(_) => ["y", "more puzzles", "today's other puzzles"],
        None if play.round.has_next_level() => ["y", "next level", "go on to the next level"],
        None => ["y", "play again", "play again"],
    };
    let options = Binding::new(
        &[Key::Char('o')],
        Action::Options,
        ["o", "options", "play with other settings"],
    );
    let table = [
        Binding::new(&[Key::Char('y'), Key::Char('r')], Action::Again, again).essential(),
        Binding::new(&[Key::Char('v')], Action::Review, ["v", "review", "review each guess"]),
        Binding::new(
            &[Key::Char('n')],
            Action::Results,
            ["n", "statistics", "stop, and see statistics"],
        ),
        Binding::new(&[Key::Char('s')], Action::Share, ["s", "share", "copy a result to share"]),
    ];
    Binding::and_usual(table.into_iter().chain(play.round.daily.is_none().then_some(options)))
}

//! The coach's reasons, in counts that a child can check.

use super::Prospects;
use crate::games::Position;
use crate::games::words::{Noun, grouped};

/// Why a best guess is one.
pub fn tip<P: Position>(position: &P, guess: P::Guess, exact: bool) -> String {
    let (possible, split) = (position.possible(), position.split(guess));
    if possible == 1 {
        return format!("{guess} is the only {} left.", P::NOUN.0);
    }
    if possible == 2 && split.finds {
        return format!("{guess} is a best guess: if it is wrong, only one {} is left.", P::NOUN.0);
    }
    let claim = if exact { "a best guess" } else { "as good as the coach can find" };
    format!(
        "{guess} is {claim}: it leaves at most {} of {}.",
        grouped(split.worst()),
        P::NOUN.count(possible)
    )
}

/// Why the guess that was made falls short of a best one.
pub fn shortfall<P: Position>(
    position: &P,
    (guess, made): (P::Guess, Prospects),
    (best, least): (P::Guess, Prospects),
) -> String {
    let (split, best_split) = (position.split(guess), position.split(best));
    let all = P::NOUN.count(position.possible());
    if position.possible() == 1 {
        format!("Only {best} was left, so {guess} could not be right.")
    } else if split.worst() == position.possible() {
        format!(
            "{guess} could not rule out any of the {all}; {best} leaves at most {}.",
            grouped(best_split.worst())
        )
    } else if made.findable < least.findable {
        let (reach, best_reach) = (grouped(made.findable), grouped(least.findable));
        format!(
            "With the tries left, {guess} can reach only {reach} of the {all}; {best} can reach {best_reach}."
        )
    } else if split.worst() > best_split.worst() {
        let worst = P::NOUN.count(split.worst());
        format!(
            "{guess} could leave {worst}; {best} leaves at most {}.",
            grouped(best_split.worst())
        )
    } else if best_split.finds && !split.finds {
        format!("{guess} was already ruled out; {best} could have been right.")
    } else {
        let extra = Noun("more guess", "more guesses").count(made.total - least.total);
        format!("Play once for each of the {all}, and {guess} takes {extra} in all than {best}.")
    }
}

/// How `guess` would divide what is possible. It needs no search, so it can follow a cursor.
pub fn preview<P: Position>(position: &P, guess: P::Guess) -> String {
    let split = position.split(guess);
    match split.groups[..] {
        [] => format!("{guess} must be right."),
        [rest] if split.finds => format!("{guess} is right, or leaves {}.", P::NOUN.count(rest)),
        [_] => format!("{guess} would tell you nothing new."),
        [one, other] => {
            format!("{guess} would leave {} or {}.", grouped(one), P::NOUN.count(other))
        }
        ref groups => {
            format!(
                "{guess} could get {} different hints; at worst {} would be left.",
                groups.len(),
                P::NOUN.count(split.worst())
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hilo::Bounds;

    #[test]
    fn previews_count_both_sides() {
        let preview = |high, guess| preview(&Bounds { low: 1, high, attempts: 9 }, guess);
        assert_eq!(preview(100, 20), "20 would leave 19 or 80 numbers.");
        assert_eq!(preview(100, 1), "1 is right, or leaves 99 numbers.");
        assert_eq!(preview(10, 20), "20 would tell you nothing new.");
        assert_eq!(preview(1, 1), "1 must be right.");
    }
}

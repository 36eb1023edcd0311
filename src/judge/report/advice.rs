//! What to do about a fault, with the likeliest fix first. Code stands between backquotes.
//!
//! A fix for a guesser's search or its lines depends on the whole game, and is in `guesser/advice`.

use std::cmp::Ordering;

use super::account::Scene;
use super::flags;
use super::quoting::shown;
use crate::judge::fault::{Confusion, Fault, Pattern, Silence};
use crate::judge::guesser::answers;
use crate::judge::program::Language::{C, Cpp, Java, JavaScript, Python, Rust};
use crate::judge::program::{Crash, Exit, Idiom, with_code};
use crate::judge::talk::words::{self, last_line};
use crate::judge::trial::Trial;
use crate::play::Guess;
use crate::text::words::GUESS;

pub const CRLF: &str = "Its lines end in CRLF, as Windows saves them, which a shell cannot read. \
    Save it with LF line ends.";
const ENDLESS: &str = "Look for a loop that never ends, or that reads nothing new.";
const RESET: &str = "That was a second game. Reset the count when a game starts.";
const LOOP: &str = "Read guesses in a loop, and give a hint for each, until one is right.";
const RIGHT_FIRST: &str =
    "Test whether a guess is right first. Say that the game is lost only if it was not.";
const FLUSH: &str = "On Windows it must flush after each prompt: `fflush(stdout)` in C.";

/// A program that is too slow to test its range is still played this many games in a few minutes.
const FEW_GAMES: usize = 40;

const PICK: Idiom = &[
    (Python, "random.randint(low, high)"),
    (C, "low + rand() % (high - low + 1)"),
    (Java, "low + random.nextInt(high - low + 1)"),
    (Cpp, "low + rand() % (high - low + 1)"),
    (JavaScript, "low + Math.floor(Math.random() * (high - low + 1))"),
    (Rust, "random_range(low..=high)"),
];
const SEED: Idiom = &[
    (C, "srand(time(NULL))"),
    (Java, "new Random()"),
    (Python, "random.seed()"),
    (Cpp, "srand(time(nullptr))"),
];

pub fn fixes(fault: &Fault, scene: Scene) -> Vec<String> {
    let trial = scene.trial;
    let fix: String = match fault {
        Fault::Crashed(exit) => return Vec::from_iter(for_crash(exit, scene.is_over)),
        Fault::Unclear(confusion) => return for_confusion(confusion, scene),
        &Fault::WrongHint(_, pattern) => return for_wrong_hint(pattern, trial),
        Fault::Silent(Silence::Endless) => ENDLESS.into(),
        Fault::Silent(_) => format!("{ENDLESS} {}", flags::timeout(trial)),
        Fault::DidNotExit(_) => format!("Exit once the game is over. {}", flags::timeout(trial)),
        Fault::Illegal { .. } | Fault::Overlong(_) | Fault::OutOfGuesses | Fault::GaveUp => {
            return Vec::new();
        }
        Fault::NoHints => "Say whether each wrong guess is too low or too high.".into(),
        Fault::LostOnTheOnlyOne(Guess::Number(guess))
            if [trial.range().start(), trial.range().end()].contains(&guess) =>
        {
            return vec![RIGHT_FIRST.into(), pick(trial)];
        }
        Fault::LostOnTheSecret(_) | Fault::LostOnTheOnlyOne(_) => RIGHT_FIRST.into(),
        &Fault::WrongCount { said, made, is_total, is_later_game } => {
            match said.saturating_sub(made) {
                _ if is_total && is_later_game => "Add each game's guesses to the total once.",
                1.. if is_later_game => RESET,
                -1 => "Count the winning guess too: add 1 as soon as a guess is read.",
                1 => "Start the count at 0, and add 1 once for each guess that is read.",
                _ => "Add 1 to the count once for each guess that is read, whatever its hint.",
            }
            .into()
        }
        Fault::StoppedEarly { .. } if scene.has_no_answer() => {
            "Answer every guess, with a hint or a win, and go on until one is right.".into()
        }
        Fault::StoppedEarly { is_later_game: true, .. } => RESET.into(),
        Fault::StoppedEarly { answered: 0 | 1, .. } | Fault::NoLoop => LOOP.into(),
        &Fault::StoppedEarly { allowed: Some(allowed), .. } => format!(
            "It should allow {}. Check where the count starts, and `<` against `<=`.",
            GUESS.count(allowed as u64)
        ),
        Fault::StoppedEarly { answered, .. } if trial.is_hilo() => {
            format!(
                "If the assignment allows that, give {}.",
                flags::these_attempts(trial, answered)
            )
        }
        Fault::StoppedEarly { .. } => "Go on until the point is found.".into(),
        Fault::WonTooOften(_) => {
            "Call a guess right only if it equals the secret: `==`, not `=`, `<=` or `>=`.".into()
        }
        Fault::NarrowRange(_) => pick(trial),
        Fault::FixedSecret(_) => {
            let fix = "Pick the secret at random, with a seed that is new at each start";
            with_code(fix, SEED, trial.language)
        }
        Fault::KeptSecret { is_new_game: true } => "Pick a new secret for each game.".into(),
        Fault::KeptSecret { is_new_game: false } => {
            "Leave the loop once the secret is found, with `break`.".into()
        }
        Fault::ShowsSecret(_) => "Take out the line that prints it.".into(),
    };
    vec![fix]
}

fn for_crash(exit: &Exit, is_game_over: bool) -> Option<String> {
    let fix = match (exit.crash(), exit.error_line()) {
        (Some(Crash::BadPointer), _) => {
            "It used memory that is not its own. Look for an index out of range, a null pointer, \
             endless recursion, a missing & in scanf, or a malloc that ran out of memory."
        }
        (Some(Crash::Division), _) => "Look for a division by zero.",
        (Some(Crash::Recursion), _) => "Look for endless recursion.",
        (Some(Crash::OutOfMemory), _) => "Look for a list or a string that grows without end.",
        (Some(Crash::FileTooBig), _) => "Look for a loop that writes to a file without end.",
        (None, Some(_)) if is_game_over && words::mentions_closed_input(&exit.said) => {
            "It read on after the game, when its input is closed. Exit once the game is over."
        }
        (None, Some(error)) => {
            let place = Exit::own_frame(&exit.said).map(|it| format!(", {}", shown(it.trim())));
            let place = place.unwrap_or_default();
            return Some(format!("Start from its own message: \"{}\"{place}.", shown(error)));
        }
        (None, None) if is_game_over => "After the game, exit with code 0.",
        (None, None) => return None,
    };
    Some(fix.into())
}

fn for_confusion(confusion: &Confusion, scene: Scene) -> Vec<String> {
    let Scene { trial, made, said, .. } = scene;
    let [first, own_words, guess] =
        [flags::first, flags::answers, flags::guess].map(|it| it(trial));
    let give = |words| flags::these_answers(trial, words);
    match confusion {
        Confusion::Range(range) => vec![flags::this_range(trial, range)],
        Confusion::Question(_) if made > 1 => {
            vec!["The judge answers no question between two guesses. Play this one by hand.".into()]
        }
        Confusion::Question(_) if made == 1 && !trial.is_hilo() => vec![guess, first],
        Confusion::Question(_) | Confusion::ChosenLevel => vec![first],
        Confusion::NoGuess if made > 0 => vec![own_words, guess],
        Confusion::NoGuess if words::asks_for_guess(last_line(said)) => {
            vec![first, "If it hides the number itself, judge it with the role `host`.".into()]
        }
        Confusion::NoGuess if cfg!(windows) && said.trim().is_empty() => vec![FLUSH.into(), first],
        Confusion::NoGuess => vec![first, guess],
        Confusion::WhichNumber => vec![guess],
        Confusion::Answers { named: Some(named), .. } if *named != answers(trial) => {
            let named = named.each_ref().map(String::as_str);
            vec![format!("It seems to want {}.", give(named)), own_words]
        }
        Confusion::Answers { .. } => {
            vec![format!("{own_words} A / makes an answer two lines."), first]
        }
        Confusion::NoHint { greeting: Some(greeting), .. } => for_first_reply(greeting, scene),
        Confusion::NoHint { .. } | Confusion::NoEnding => vec![own_words],
        Confusion::NoCompass => vec![flags::no_compass(trial)],
        Confusion::WhichWay { higher, lower } => {
            let [higher, lower] = [higher, lower].map(|words| shown(words));
            let [swapped, as_read] = [[&lower, &higher], [&higher, &lower]]
                .map(|[up, down]| flags::these_answers(trial, [up, down, ""]));
            vec![
                format!("If it means that the secret is lower, give {swapped}."),
                format!("If not, its hints are swapped, as {as_read} will show."),
            ]
        }
        Confusion::SeldomChanges => {
            let source =
                "Give the judge its source file in C, C++ or Python, and it sets the clock.";
            let seed = "Take out the line that seeds it, or use a seed that changes more often \
                than once a second.";
            let may_set_clock =
                trial.is_command && matches!(trial.language, None | Some(C | Cpp | Python));
            may_set_clock.then_some(source).into_iter().chain([seed]).map(String::from).collect()
        }
        &Confusion::TooSlow(needed) => vec![format!(
            "Give `--games {needed}` to wait for them all, or `--games {FEW_GAMES}` to check only \
             its hints."
        )],
    }
}

/// For a host whose reply to the first guess had no hint.
fn for_first_reply(greeting: &str, Scene { trial, said, .. }: Scene) -> Vec<String> {
    let [first, own_words] = [flags::first(trial), flags::answers(trial)];
    let prompt = last_line(greeting);
    let only_asks = words::asks_for_guess(said.trim().lines().next().unwrap_or_default());
    let guesses = !words::asks_for_guess(prompt) && words::guess(prompt, None).is_some();
    if cfg!(windows) && greeting.is_empty() && said.is_empty() {
        vec![FLUSH.into(), first]
    } else if guesses && trial.is_hilo() {
        vec!["If it does the guessing, judge it with the role `guesser`.".into(), first]
    } else if !trial.is_hilo() && trial.template.is_none() {
        vec![flags::guess(trial), first]
    } else if only_asks || words::asks_for_choice(greeting) {
        vec![first, own_words]
    } else {
        vec![own_words, first]
    }
}

fn for_wrong_hint(pattern: Option<Pattern>, trial: &Trial) -> Vec<String> {
    let fix = match pattern {
        None if trial.is_hilo() => return Vec::new(),
        None => {
            "A guess is x and then y. Test each on its own: say east or west unless x is right, \
             and north or south unless y is."
        }
        Some(Pattern::Outside(side)) => {
            let (low, high) = trial.range().into_inner();
            let beyond = if side == Ordering::Less {
                format!("below {low}")
            } else {
                format!("above {high}")
            };
            let fix = format!("Its hints point {beyond}. {}", pick(trial));
            return [fix].into_iter().chain(flags::some_range(trial)).collect();
        }
        Some(Pattern::HalfRight) => "A guess is right only if both x and y are. Use and, not or.",
        Some(Pattern::SecretChanges) => {
            "The secret changes during a game. Pick it once, before the loop that reads the \
             guesses."
        }
        Some(Pattern::Swapped(_)) if trial.is_hilo() => {
            "Its hints are the wrong way round. A guess below the secret is too low, and the \
             secret is then higher. Swap the two messages."
        }
        Some(Pattern::Swapped([true, true])) => {
            "Every direction is the wrong way round. A hint says where the secret is, seen from \
             the guess."
        }
        Some(Pattern::Swapped([true, false])) => {
            "East and west are swapped. Say east when the secret's x is greater than the guess's."
        }
        Some(Pattern::Swapped(_)) => {
            "North and south are swapped. Say north when the secret's y is greater than the \
             guess's."
        }
        Some(Pattern::MissesTheSecret) => {
            "The secret itself gets a hint. Give hints only for `guess < secret` and \
             `guess > secret`, with no `<=` or `>=`, and check that both are numbers."
        }
        Some(Pattern::HintAndWin) => {
            "Give each guess one answer: a hint if `guess < secret` or `guess > secret`, and the \
             win only if they are equal."
        }
        Some(Pattern::ColdAtFive) => "A distance of exactly 5 is still warm. Write `<=`, not `<`.",
        Some(Pattern::Zone) => {
            "Hot is a distance of up to 1.5, and warm up to 5. The distance is the square root of \
             `dx * dx + dy * dy`, and is not rounded."
        }
    };
    vec![fix.into()]
}

/// For a host whose secrets do not fill the range, or spill out of it.
fn pick(trial: &Trial) -> String {
    let (low, high) = trial.range().into_inner();
    let what = if trial.is_hilo() { "the secret" } else { "x and y" };
    let fix = format!("Pick {what} from `low = {low}` to `high = {high}`, with both ends included");
    with_code(&fix, PICK, trial.language)
}

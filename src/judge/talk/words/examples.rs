//! What programs say, and what each saying means. A new phrase gets a row here.

use super::hints::{Direction, Said};
use super::*;
use crate::games::hilo::Clue;

/// Replies to the guess 50. A `?` marks a direction that might be about the guess instead.
const REPLIES: &[(&str, &str)] = &[
    ("Too low!", "higher"),
    ("TOO SMALL", "higher"),
    ("Your guess is too high. Try again.\nGuess (1-100): ", "lower"),
    ("Too low, guess again: ", "higher"),
    ("That's to big", "lower"),
    ("Wrong, go higher", "higher"),
    ("Go up!", "higher"),
    ("Too smallEnter a number: ", "higher"),
    ("Try a smaller number", "lower"),
    ("lower number please !\nguess the number between 1 to 100", "lower"),
    ("Not high enough", "higher"),
    ("Not correct. Too high.", "lower"),
    ("That's not right, my number is bigger", "higher"),
    ("Incorrect! The number is greater than 50.", "higher"),
    ("The number is less than your guess", "lower"),
    ("50 is less than the secret number", "higher"),
    ("Your guess is higher than the number.", "lower"),
    ("Your guess is lower", "higher"),
    ("Your guess was high.", "lower"),
    ("The correct number is higher", "higher"),
    ("Good job, but too low. 3 more guesses!", "higher"),
    ("Too low\nHigher or lower? Your guess: ", "higher"),
    ("Too high\nEnter a number greater than 0: ", "lower"),
    ("Too high\nGuess the correct number: ", "lower"),
    ("Too low! Don't give up!", "higher"),
    ("Too high.\nYou are getting more accurate.", "lower"),
    ("Too low. You are less lucky today.", "higher"),
    ("My number is more than that", "higher"),
    ("Bigger", "higher?"),
    ("It's lower.", "lower?"),
    ("Low", "higher?"),
    ("Your number is bigger", "lower?"),
    ("Correct!", "won"),
    ("Right", "won"),
    ("Just right!", "won"),
    ("That's right!", "won"),
    ("That\u{2019}s it", "won"),
    ("You got it right in 5 guesses!\nPlay again? ", "won"),
    ("\u{1f389} Correct! The number was 50", "won"),
    ("CONGRATS!!!", "won"),
    ("You guessed my number in less than 8 tries", "won"),
    ("50 is the correct number", "won"),
    ("You win! Game over.", "won"),
    ("Well done. It took you 4 tries.", "won"),
    ("The number was 50.", "won"),
    ("50 is equal to my number", "won"),
    ("They are not equal", ""),
    ("Too high\nCorrect!", "lower won"),
    ("Too low\nSorry, you are out of guesses.", "higher lost"),
    ("You lose! The correct number was 42.\nGames you won: 0", "lost"),
    ("Nope. The number I was thinking of was 42", "lost"),
    ("Too high.\nGAME OVER", "lower lost"),
    ("Better luck next time, too high", "lower"),
    ("Better luck next time!", "lost"),
    ("Too low, you lose a life", "higher"),
    ("Not correct", ""),
    ("You didn't guess it right", ""),
    ("I will say if you are too high or too low, or correct.", ""),
    ("Higher, lower or correct?", ""),
    ("Try to guess it correctly: ", ""),
    ("Zu niedrig", ""),
];

const GERMAN: [&str; 3] = ["zu niedrig", "zu hoch", "richtig"];
const GIVEN_REPLIES: &[([&str; 3], &str, &str)] = &[
    (GERMAN, "Leider ZU NIEDRIG!", "higher"),
    (GERMAN, "Zu hoch.\nZu hoch oder zu niedrig? ", "lower"),
    (GERMAN, "Richtig!", "won"),
    (GERMAN, "Unrichtig", ""),
    (["lower", "higher", ""], "Higher", "lower"),
    (["lower", "higher", ""], "You win", "won"),
    (["no, more", "no", "yes"], "No, more", "higher"),
    (["+", "-", "="], "-", "lower"),
    (["", "", "ok"], "Not ok", ""),
];

const QUESTIONS: &[(&str, Option<&str>)] = &[
    ("50", Some("50")),
    ("Is it 50? ", Some("50")),
    ("Is it... -7?", Some("-7")),
    ("Is it 1,000?", Some("1000")),
    ("Is it 50.0?", Some("50")),
    ("Is it 50.5?", Some("50.5")),
    ("Think of a number between 1 and 100.\nMy guess is 50.", Some("50")),
    ("Guess #2: 25 (1-49)", Some("25")),
    ("Guess 2: 25", Some("25")),
    ("[3/7] 12?", Some("12")),
    ("6 tries left. How about 75?", Some("75")),
    ("Is 50 too high (H), too low (L) or correct (C)? ", Some("50")),
    ("Is it 2?\n1) Higher\n2) Lower\n3) Correct\n> ", Some("2")),
    ("I guess 3\n1. Too high\n2. Too low\n3. You got it\nChoose 1, 2 or 3: ", Some("3")),
    ("I say 9. Is it 1) higher, 2) lower or 3) right?", Some("9")),
    ("7\nEnter 1 if it is too high, -1 if too low, 0 if right: ", Some("7")),
    ("Is it 5: higher or lower?", Some("5")),
    ("So 50 was too low. Is it 75?", Some("75")),
    ("low = 1, high = 49, guess = 25", Some("25")),
    ("My guess is: 8\nType higher if your number is greater than 8.", Some("8")),
    ("Is your number higher or lower than 50?", Some("50")),
    ("Your number is 37!", Some("37")),
    ("Pick a number from 1 to 100, and I will find it in 7 guesses.", None),
    ("Is it greater than 50?", None),
    ("Guess number 2\n25\nH, L or C?", Some("25")),
    ("I guess 25. That was my guess number 2.", Some("25")),
    ("Attempt 1", None),
    ("Who guesses?\n1) You do it 2) Leave that to me", None),
    ("Hmm (my guess is 7)", Some("7")),
    ("sh: 1: cls: not found\n42?", Some("42")),
    ("12\n34", None),
];

/// What a program that guesses asks for, and the `--answers` that it wants.
const MENUS: &[(&str, &str)] = &[
    ("Is it 50? Higher, lower or correct?", "higher,lower,correct"),
    ("Is my guess higher or lower, or is it right?", "lower,higher,right"),
    ("Type 'h' if it's too high, 'l' if too low, 'c' if I guessed correctly.", "l,h,c"),
    ("Is 50 too high (H), too low (L) or correct (C)? ", "L,H,C"),
    ("(h)igher, (l)ower or (c)orrect? ", "h,l,c"),
    ("From 1 to 100.\n1) Lower\n2) Higher\n3) Correct\n> ", "2,1,3"),
    ("Say too high, too low or yes", "too low,too high,yes"),
    ("Is it 50? (y/n)", "n/h,n/l,y"),
    ("Is it 50? (Y/N)", "N/H,N/L,Y"),
    ("Is it 50?", ""),
];

/// Whether a win comes with a loss.
const WINS: &[(&str, bool)] = &[
    ("Correct!\nSorry, you ran out of tries.", true),
    ("You got it! You lose.", true),
    ("You got it with no guesses left!", false),
    ("You win! You almost ran out of guesses.", false),
    ("You win!\nGames you lost: 2", false),
];

const COUNTS: &[(&str, &[i64])] = &[
    ("You got it right in 1 guess!", &[1]),
    ("It took you 5 tries (best: 4 tries)", &[5]),
    ("Number of attempts: 6", &[6]),
    ("The high score is 4 guesses.", &[]),
    ("Your last game took 9 tries", &[]),
    ("You won with 3 guesses left", &[]),
    ("You made 4 wrong guesses", &[]),
    ("You guessed incorrectly 4 times", &[]),
    ("Found on attempt 3 of 7 attempts", &[]),
    ("Games played = 3\nTotal guesses = 16\nGuesses/game = 5.3", &[16]),
];

const LIMITS: &[(&str, Option<i64>)] = &[
    ("You have 7 chances.", Some(7)),
    ("Guess 1/5: ", Some(5)),
    ("Easy: 10 tries\nHard: 5 tries", Some(5)),
    ("From 1 to 100 try to guess it", None),
    ("Guess: ", None),
];

/// Whether a greeting is a host's.
const GREETINGS: &[(&str, bool)] = &[
    ("I have a number. Try to guess it!", true),
    ("Enter a number: ", true),
    ("You think of a number, and I (the computer) try to guess it.", false),
    ("Pick a number, and I will guess it.", false),
    ("Pick a number. What is your secret? ", false),
];

const BEFORE_THE_GAME: &[(&str, Option<Question>)] = &[
    ("Hello! What is your name?\n", Some(Question::Name)),
    ("Enter the lower bound: ", Some(Question::Lowest)),
    ("Enter the range (e.g., 100): ", Some(Question::Highest)),
    ("Level: ", Some(Question::Highest)),
    ("1 to 3\nLevel: ", None),
    ("Maximum number? ", Some(Question::Highest)),
    ("What is the smallest it can be? ", Some(Question::Lowest)),
    ("Give me an upper limit.\n", Some(Question::Highest)),
    ("How many tries would you like? ", Some(Question::Attempts)),
    ("Shall we? Y/n ", Some(Question::Ready)),
    ("Enter a number (min 1, max 100): ", None),
    ("Guess the number, up to a maximum of 100: ", None),
    ("Do you want to play? (y/n) ", Some(Question::Ready)),
    ("When you're ready, type yes and press enter.\n", Some(Question::Ready)),
    ("Press Enter when you are ready.", Some(Question::Enter)),
    ("Type your guess and press Enter: ", None),
    ("The highest number is 100.\n", None),
    ("Ready? Guess a number: ", None),
];

const CHOICES: &[(&str, Option<&str>)] = &[
    ("I'm thinking of a number.\nChoose a difficulty. Type 'easy' or 'hard': ", Some("easy")),
    ("1. Play\n2. Quit\nChoice: ", Some("1")),
    ("[1] Hard\n[2] Easy\n> ", Some("2")),
    ("This is neither easy nor hard.\nYour guess: ", None),
    ("E - Easy\nH - Hard\nLevel: ", Some("E")),
    ("(p)lay\n(q)uit\nChoice? ", Some("p")),
    ("Level? ", None),
];

const START_KEYS: &[(&str, Option<&str>)] = &[
    ("Think of one, and enter 1 to continue\n", Some("1")),
    ("Type 'GO' when you are ready: ", Some("GO")),
    ("Press Enter to start", None),
    ("Press any key to continue", None),
    ("Enter 0 to quit: ", None),
];

/// Whether a host asks, between two guesses, for something other than a guess.
const BETWEEN_GUESSES: &[(&str, bool)] = &[
    ("Too low\nCarry on (true, false)? ", true),
    ("Too low. Guess again? (y/n) ", true),
    ("Too low, try again: ", false),
    ("Cold. Go east\nEnter x and y: ", false),
    ("Too low\n> ", false),
    ("Too low\n", false),
];

/// Whether a guesser waits for Enter.
const PAUSES: &[(&str, bool)] = &[
    ("Think of a number from 1 to 100.", true),
    ("Think of a number from 1 to 100.\n", false),
    ("Pick a number for me to find: ", false),
];

const OFFERS: &[(&str, Option<&str>)] = &[
    ("Play again? ", Some("y")),
    ("Another round? (Y/N): ", Some("Y")),
    ("Type yes to continue: ", Some("yes")),
    ("Play again soon!", None),
    ("Play again (1 for yes, 0 for no)? ", None),
];

fn meaning(text: &str, answers: [&str; 3]) -> String {
    let Said { direction, ending } = said(text, Some(50), &answers.map(String::from));
    let direction = direction.map(|Direction { hint, is_sure }| {
        let way = if hint == Clue::Higher { "higher" } else { "lower" };
        format!("{way}{}", if is_sure { "" } else { "?" })
    });
    let ending = ending.map(|ending| format!("{ending:?}").to_lowercase());
    direction.into_iter().chain(ending).collect::<Vec<_>>().join(" ")
}

/// Checks every row, so that one run shows all that a new phrase has upset.
#[track_caller]
fn check<T: PartialEq + std::fmt::Debug>(rows: impl Iterator<Item = (&'static str, T, T)>) {
    let wrong: Vec<_> = rows.filter(|(_, read, meant)| read != meant).collect();
    assert!(wrong.is_empty(), "text, read, meant: {wrong:#?}");
}

#[test]
fn a_hosts_replies() {
    check(WINS.iter().map(|&(text, meant)| (text, adds_loss(text), meant)));
    check(REPLIES.iter().map(|&(text, meant)| (text, meaning(text, [""; 3]), meant.into())));
    check(
        GIVEN_REPLIES
            .iter()
            .map(|&(given, text, meant)| (text, meaning(text, given), meant.into())),
    );
}

#[test]
fn a_guessers_questions() {
    check(
        QUESTIONS.iter().map(|&(text, meant)| (text, guess(text, None), meant.map(String::from))),
    );
    assert_eq!(guess("3 and 4? I say 7, or 8", Some("i SAY {}")).as_deref(), Some("7"));
    assert_eq!(guess("Is it 7?", Some("I say {}")), None);
}

#[test]
fn the_answers_that_a_guesser_wants() {
    let read = |text| named_answers(text).map(|answers| answers.join(",")).unwrap_or_default();
    check(MENUS.iter().map(|&(text, meant)| (text, read(text), meant.into())));
}

#[test]
fn counts_of_guesses() {
    let read = |text| counts(text).iter().map(|count| count.guesses).collect::<Vec<_>>();
    check(COUNTS.iter().map(|&(text, meant)| (text, read(text), meant.to_vec())));
    check(LIMITS.iter().map(|&(text, meant)| (text, tries(text), meant)));
}

#[test]
fn questions_before_and_after_a_game() {
    check(BEFORE_THE_GAME.iter().map(|&(text, meant)| (text, question(text), meant)));
    check(OFFERS.iter().map(|&(text, meant)| (text, offer(text, true).map(|it| it.yes), meant)));
    check(CHOICES.iter().map(|&(text, meant)| (text, plain_choice(text), meant.map(Into::into))));
    check(START_KEYS.iter().map(|&(text, meant)| (text, start_key(text), meant.map(Into::into))));
    check(PAUSES.iter().map(|&(text, meant)| (text, pauses_for_thought(text), meant)));
    check(BETWEEN_GUESSES.iter().map(|&(text, meant)| (text, asks_something_else(text), meant)));
    check(GREETINGS.iter().map(|&(text, meant)| (text, asks_for_guess(text), meant)));
    assert_eq!(["Ready?", "Ready? (y/n)", "Ready? (Y/N)"].map(consent), ["yes", "y", "Y"]);
}

#[test]
fn the_name_of_an_exception_is_one_word() {
    assert!(mentions_closed_input("in thread main java.util.NoSuchElementException"));
    assert!(complains("ValueError: could not convert"));
}

#[test]
fn ranges_and_clues() {
    let texts = ["from -5 to 1,000", "Guess (0-99): ", "between (1, 1) and (20, 20)", "7 tries"];
    assert_eq!(texts.map(stated_range), [Some(-5..=1000), Some(0..=99), Some(1..=20), None]);
    let read = |text| clue(text).map(|it| format!("{:?} {} {}", it.heat, it.east, it.north));
    assert_eq!(read("You're hot! Go north west\nGuess x and y: ").unwrap(), "Hot -1 1");
    assert_eq!(read("COLD (southeast)").unwrap(), "Cold 1 -1");
    assert_eq!(read("Hot and Cold"), None);
}

//! What a program that hosts says: which way the secret is, and whether the game is won or lost.

use super::sentence::{Sentence, sentences, words};
use crate::games::hilo::Clue;
use crate::games::hotcold::{Bearing, Heat};

const HIGH: &str = "high|big|large|great|much|hi";
const LOW: &str = "low|small|little|less|short|lo";
const HIGHER: &str = "higher|bigger|larger|greater|above|up|increase|more";
const LOWER: &str = "lower|smaller|lesser|below|down|decrease|less";

/// A clause with one of these tells the rules, and not how a guess did.
const RULES: &[&str] = &["if|whether|until|when|will|ill|or|must"];

const DENIALS: &[&str] =
    &["not|no|never|isnt|wasnt|didnt|havent|couldnt|dont|cant|failed|wrong|almost|nearly|close"];

/// These have a word for a direction, and are none.
const NOT_DIRECTIONS: &[&str] = &[
    "N|one|once|no|any|some|few|many more",
    "more|less tries|guesses|attempts|chances|time|luck|try|guess|chance",
    "give|gave|giving|used|times|is|are|it|warm|warming|heating up",
    "high|low score",
    "lower bound|limit",
];

/// The words that may follow "more" or "less" when it is a direction.
const AFTER_MORE: &str = "than|then|that|N|number|value|please|try|guess|enter|and|next|this|to";

/// What stands before "higher" when it is the guess that is higher, and when it is the secret.
const ABOUT_THE_GUESS: &[&str] = &[
    "your|the|that|this guess|input|entry",
    "^ guess is|was",
    "you guessed|entered|chose|picked|went|are",
    "youre|entered|guessed",
    "^ N is|was",
];
const ABOUT_THE_SECRET: &[&str] = &[
    "secret|hidden|target|answer|actual|correct|random|magic|mystery|thinking|mine|my",
    "go|try|guess|aim|think|pick|choose|enter|look|move|need|should|needs",
];
/// These are likely to be about the guess, but only likely.
const LIKELY_ABOUT_THE_GUESS: &[&str] = &["your number", "that|thats|this"];

const WINS: &[&str] = &[
    "congratulations|congratulation|congrats|congratz|grats|winner|bingo|hooray|hurray|hurrah",
    "yay|woohoo|victory|jackpot|success|successfully|correctly",
    "^ correct|right",
    "thats|youre|are|is|was|were|it|guess|guessed|absolutely|exactly|quite|just correct|right",
    "thats|is|guessed|got|found|entered|chose|picked the|a correct|right",
    "got|guessed|found|did|nailed|cracked it|me",
    "guessed|found|got|find my|the number|secret|point|answer|hidden|random|magic",
    "is|was|are equal",
    "matched|matches",
    "thats it",
    "thats|is|was the|my number|one|point",
    "you|u|youve|have win|won",
];
/// A win, unless the reply also says which way.
const PRAISE: &[&str] = &[
    "well done",
    "good|great|nice job|work",
    "fantastic|excellent|perfect|awesome|amazing|brilliant|bravo|exactly",
    "spot on",
    "^ yes|yep|yeah !",
];
/// "The correct number was 42" is no win, and nor is a prompt.
const NOT_WINS: &[&str] = &["correct|right number|answer|guess|point was|is", "to|can|try"];

/// These have a word for a loss, and end nothing.
const NOT_LOSSES: &[&str] = &["lose|lost|loose a|one|N"];
/// The first two can mean nothing else, even beside a win.
const LOSSES: &[&str] = &[
    "you|u|youve|have lose|lost|loose|failed",
    "out of guesses|tries|attempts|chances|turns|lives|moves",
    "no more",
    "no guesses|tries|attempts|chances|lives left|remaining",
    "used|exhausted|reached|exceeded all|up|your|the",
    "too many",
];
/// These also follow a win.
const LAST_WORDS: &[&str] = &["game over"];
/// A loss, unless the reply also says which way.
const SYMPATHY: &[&str] = &["better luck"];
const REVEALS: &[&str] = &["was|is @", "was|is : @", "number|answer|secret :|= @", "thinking of @"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Direction {
    pub hint: Clue,
    /// Whether the words leave no doubt that it is about the secret, or about the guess.
    pub is_sure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    Lost,
}

/// What a host's reply says of a guess.
#[derive(Debug, Default, PartialEq)]
pub struct Said {
    pub direction: Option<Direction>,
    pub ending: Option<Ending>,
}

/// Reads the reply to `guess`. The `answers` are the host's own words for higher, lower and
/// correct, each of which may be empty.
pub fn said(text: &str, guess: Option<i64>, answers: &[String; 3]) -> Said {
    let all = sentences(text);
    if let Some(said) = said_in_given_words(text, answers) {
        let has_lost = all.iter().any(is_loss);
        return Said { ending: said.ending.or(has_lost.then_some(Ending::Lost)), ..said };
    }
    let clauses: Vec<Sentence> = all.iter().flat_map(statements).collect();
    let mut directions = Vec::new();
    for clause in &clauses {
        if let Some(direction) = direction(clause, guess) {
            directions.push(direction);
        } else if is_win(clause, WINS) {
            // "Too high" and then "Correct" is a fault, which the caller should see.
            directions.retain(|direction| direction.is_sure);
            return Said { direction: agreed(&directions), ending: Some(Ending::Won) };
        } else if is_loss(clause) {
            return Said { direction: agreed(&directions), ending: Some(Ending::Lost) };
        }
    }
    let secret = revealed(text);
    let is_praised = clauses.iter().any(|clause| is_win(clause, PRAISE));
    let is_denied =
        clauses.iter().any(|clause| clause.has_any(DENIALS) || clause.has("sorry|nope"));
    let says = |phrases| clauses.iter().any(|clause| clause.has_any(phrases));
    let ending = if directions.is_empty() && !is_denied && (is_praised || is_same(secret, guess)) {
        Some(Ending::Won)
    } else if secret.is_some() || says(LAST_WORDS) || (directions.is_empty() && says(SYMPATHY)) {
        Some(Ending::Lost)
    } else {
        None
    };
    Said { direction: agreed(&directions), ending }
}

/// Whether `text` says in so many words that the game is lost.
pub fn names_loss(text: &str) -> bool {
    sentences(text).iter().any(|it| is_loss(it) || it.has("sorry|nope") || it.has_any(SYMPATHY))
}

/// Whether `text`, which has a win, also tells the player "You lose" or "You are out of guesses".
pub fn adds_loss(text: &str) -> bool {
    let clauses: Vec<Sentence> = sentences(text).iter().flat_map(statements).collect();
    // "You won just as you ran out of guesses" is a win, and "Games you lost: 2" is a score.
    let is_harmless =
        |it: &Sentence| it.has_any(WINS) || it.has_any(&["lost :|=", "almost|nearly"]);
    clauses.iter().any(|it| it.has_any(&LOSSES[..2]) && is_loss(it) && !is_harmless(it))
}

fn is_same(secret: Option<i64>, guess: Option<i64>) -> bool {
    secret.is_some() && secret == guess
}

/// The clauses of a sentence that say how a guess did: those before any that tells the rules.
fn statements(sentence: &Sentence) -> Vec<Sentence> {
    // "Higher, lower or correct?" names both ways before its "or".
    let names_both = sentence.has(HIGHER) && sentence.has(LOWER) && !sentence.has("too|than");
    if names_both {
        return Vec::new();
    }
    sentence.clauses().take_while(|clause| !clause.has_any(RULES)).collect()
}

fn is_win(clause: &Sentence, phrases: &[&str]) -> bool {
    clause.has_any(phrases) && !clause.has_any(DENIALS) && !is_instruction(clause)
}

fn is_loss(clause: &Sentence) -> bool {
    clause.has_any(LOSSES) && !clause.has_any(NOT_LOSSES)
}

fn is_instruction(clause: &Sentence) -> bool {
    clause.has_any(NOT_WINS)
        && !clause.has("congratulations|congrats|won|win|got|guessed|took|equal")
}

fn direction(clause: &Sentence, guess: Option<i64>) -> Option<Direction> {
    let sure = |hint| Some(Direction { hint, is_sure: true });
    let likely = |hint| Some(Direction { hint, is_sure: false });
    let side = |high: &str, low: &str| match (clause.find(high), clause.find(low)) {
        (Some(at), None) => Some((at, Clue::Higher)),
        (None, Some(at)) => Some((at, Clue::Lower)),
        _ => None,
    };
    if let Some((_, way)) = side(&format!("{HIGH} enough"), &format!("{LOW} enough")) {
        return sure(way);
    }
    if clause.has("not|isnt") {
        return None;
    }
    if let Some((_, way)) = side(&format!("too|to {HIGH}"), &format!("too|to {LOW}")) {
        return sure(opposite(way));
    }
    if clause.has_any(NOT_DIRECTIONS) {
        return None;
    }
    let Some((at, way)) = side(HIGHER, LOWER) else {
        let (at, way) = side("high|big|large", "low|small")?;
        let before = Sentence(clause.0[..at].to_vec());
        return match (before.has_any(ABOUT_THE_GUESS), before.has("go|aim|try|think")) {
            (true, _) => sure(opposite(way)),
            (false, true) => sure(way),
            (false, false) => likely(opposite(way)),
        };
    };
    let (before, after) = (Sentence(clause.0[..at].to_vec()), Sentence(clause.0[at..].to_vec()));
    // In "You are getting more accurate", the "more" belongs to the next word.
    let next = after.0.get(1).filter(|next| !next.is_punctuation());
    if after.0[0].is("more|less") && next.is_some_and(|next| !next.is(AFTER_MORE)) {
        return None;
    }
    let compared = after.numbers_in(&["than|above|below @"]).first().copied();
    if compared.is_some() {
        // "Enter a number less than 101" compares with something else.
        return if compared == guess && !before.has("a|an number|integer") {
            sure(way)
        } else {
            None
        };
    }
    if after.has("than|then|above|below your|that|this|what|you") {
        sure(way)
    } else if after.has("than|then|above|below my|mine|secret|actual|the") {
        let is_guess = after.has("guess|guessed|entered|you");
        sure(if is_guess { way } else { opposite(way) })
    } else if before.has_any(ABOUT_THE_GUESS) && !before.has("should|needs|need") {
        sure(opposite(way))
    } else if before.has_any(ABOUT_THE_SECRET) || after.has("please") {
        sure(way)
    } else if before.has_any(LIKELY_ABOUT_THE_GUESS) {
        likely(opposite(way))
    } else {
        likely(way)
    }
}

fn opposite(hint: Clue) -> Clue {
    if hint == Clue::Higher { Clue::Lower } else { Clue::Higher }
}

/// The direction on which the surest clauses agree.
fn agreed(directions: &[Direction]) -> Option<Direction> {
    let surest = *directions.iter().max_by_key(|direction| direction.is_sure)?;
    let mut as_sure = directions.iter().filter(|direction| direction.is_sure == surest.is_sure);
    as_sure.all(|&direction| direction == surest).then_some(surest)
}

/// Goes by the first line that has just one of the `answers`, and does not deny it.
fn said_in_given_words(text: &str, answers: &[String; 3]) -> Option<Said> {
    let spelled = |text: &str| -> String {
        words(text).iter().flat_map(|word| [" ", &word.text]).chain([" "]).collect()
    };
    let answers = answers.each_ref().map(|answer| (answer, spelled(answer)));
    let mut longest_first = [0, 1, 2];
    longest_first.sort_by_key(|&index| std::cmp::Reverse(answers[index].0.len()));
    for line in text.lines() {
        let mut rest = spelled(line);
        let mut heard = Vec::new();
        for index in longest_first {
            let (answer, phrase) = &answers[index];
            // Digits, signs and scripts without spaces are not words, and are found as they are.
            let is_heard = if answer.contains(|c: char| c.is_ascii_alphabetic()) {
                rest.contains(phrase) && !rest.contains(&format!(" not{phrase}"))
            } else {
                !answer.is_empty()
                    && heard.is_empty()
                    && line.to_lowercase().contains(&answer.to_lowercase())
            };
            if is_heard {
                rest = rest.replace(phrase, " ");
                heard.push(index);
            }
        }
        let way = |hint| Said { direction: Some(Direction { hint, is_sure: true }), ending: None };
        match heard[..] {
            [0] => return Some(way(Clue::Higher)),
            [1] => return Some(way(Clue::Lower)),
            [2] => return Some(Said { direction: None, ending: Some(Ending::Won) }),
            _ => {}
        }
    }
    None
}

/// The temperature in a reply, with 0 for each direction that it does not give.
pub fn clue(text: &str) -> Option<Bearing> {
    let clauses: Vec<Sentence> = sentences(text).iter().flat_map(statements).collect();
    let has = |phrase: &str| clauses.iter().any(|clause| clause.has(phrase) && !clause.has("not"));
    let heats = [("hot", Heat::Hot), ("warm", Heat::Warm), ("cold", Heat::Cold)];
    let mut said = heats.into_iter().filter(|(word, _)| has(word));
    let (Some((_, heat)), None) = (said.next(), said.next()) else { return None };
    let sign = |plus, minus| i16::from(has(plus)) - i16::from(has(minus));
    Some(Bearing {
        heat,
        north: sign("north|northeast|northwest", "south|southeast|southwest"),
        east: sign("east|northeast|southeast", "west|northwest|southwest"),
    })
}

/// The secret, where a host gives it away.
pub fn revealed(text: &str) -> Option<i64> {
    let is_about_secret = |clause: &Sentence| {
        clause.has("number|answer|secret|it|thinking")
            && clause.has("was|is|secret|correct")
            && !clause.has("your|you|between|guess|guesses|tries|attempts|from|range|score|to|-")
    };
    let clauses = sentences(text).into_iter().flat_map(|it| it.clauses().collect::<Vec<_>>());
    clauses.filter(is_about_secret).flat_map(|clause| clause.numbers_in(REVEALS)).next()
}

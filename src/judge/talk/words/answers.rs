//! The answers that a program that guesses asks for, and its complaints about others.

use super::sentence::sentences;

const COMPLAINTS: &[&str] = &[
    "invalid|unknown|unrecognized|unrecognised|valid",
    "not|didnt|dont|cant understand|understood|recognize|recognise|recognized",
    "wrong|incorrect|bad input|answer|choice|option|response",
    "valueerror|inputmismatchexception|numberformatexception",
];

/// The words that say that the secret is higher, that it is lower, and that the guess is right.
const MEANINGS: [&[&str]; 3] = [
    &["higher", "bigger", "greater", "larger", "low", "small"],
    &["lower", "smaller", "less", "high", "big", "large"],
    &["correct", "correctly", "right", "equal", "exactly", "yes", "same"],
];

/// After one of these, "higher" is said of the guess.
const ABOUT_THE_GUESS: &[&str] = &[
    "my|the|this|that guess is|was higher|lower|bigger|smaller|greater|less",
    "is|was my|the|this|that guess higher|lower|bigger|smaller|greater|less",
    "than your",
];

/// Whether `text` says that an answer was not understood.
pub fn complains(text: &str) -> bool {
    sentences(text).iter().any(|sentence| sentence.has_any(COMPLAINTS))
}

/// The likely value of `--answers` for a program that names its answers in `text`.
pub fn named_answers(text: &str) -> Option<[String; 3]> {
    let has = |phrases: &[&str]| sentences(text).iter().any(|sentence| sentence.has_any(phrases));
    let Some(mut answers) = menu(text) else {
        return match (has(&["y /|or n"]), has(&["yes /|or no"])) {
            (true, _) if text.contains("Y/N") => Some(["N/H", "N/L", "Y"].map(String::from)),
            (true, _) => Some(["n/h", "n/l", "y"].map(String::from)),
            (_, true) => Some(["no/higher", "no/lower", "yes"].map(String::from)),
            _ => None,
        };
    };
    if has(ABOUT_THE_GUESS) && !has(&["too"]) {
        answers.swap(0, 1);
    }
    Some(answers)
}

/// Pairs the last three keys in `text` with the last three meanings, in their order. With no
/// keys, the words themselves are the answers.
fn menu(text: &str) -> Option<[String; 3]> {
    let is_part = |c: char| c.is_alphanumeric() || "+-=<>".contains(c);
    // "(h)igher" has a key and a word.
    let text = text.replace(")igher", " higher").replace(")ower", " lower");
    let text = text.replace(")orrect", " correct").replace("'s", "s").replace("'t", "t");
    let tokens: Vec<&str> = text.split(|c| !is_part(c)).filter(|it| !it.is_empty()).collect();
    let mut meanings: Vec<(usize, String)> = Vec::new();
    for (at, token) in tokens.iter().enumerate().rev() {
        let meaning = MEANINGS.iter().position(|words| words.contains(&&*token.to_lowercase()));
        let is_quoted =
            text.contains(&format!("'{token}'")) || text.contains(&format!("\"{token}\""));
        let too = if tokens[..at].last() == Some(&"too") && !is_quoted { "too " } else { "" };
        if let Some(meaning) = meaning
            && meanings.iter().all(|(seen, _)| *seen != meaning)
        {
            meanings.push((meaning, format!("{too}{token}")));
        }
    }
    let mut answers = [String::new(), String::new(), "correct".into()];
    let keys = last_keys(&tokens);
    for (index, (meaning, word)) in meanings.iter().enumerate() {
        answers[*meaning] = if keys.len() >= meanings.len() { keys[index] } else { word }.into();
    }
    if keys.len() > meanings.len() {
        answers[2] = keys[meanings.len()].into();
    }
    // One capital may only start a sentence.
    if answers[..2].iter().any(|answer| *answer == answer.to_lowercase()) {
        answers = answers.map(|answer| answer.to_lowercase());
    }
    answers.iter().all(|answer| !answer.is_empty()).then_some(answers)
}

/// The different letters, or else digits, or else signs that stand alone, from the last back.
fn last_keys<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    const KINDS: [&str; 3] = ["b c e g h l r s y", "-1 0 1 2 3", "+ - = < >"];
    let keys_of = |kind: &str| {
        let mut keys = Vec::new();
        for &token in tokens.iter().rev() {
            let is_key = kind.split(' ').any(|key| key.eq_ignore_ascii_case(token));
            if is_key && !keys.contains(&token) {
                keys.push(token);
            }
        }
        keys
    };
    KINDS.into_iter().map(keys_of).find(|keys| keys.len() >= 2).unwrap_or_default()
}

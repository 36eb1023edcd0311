//! Which of the numbers that a program says is its guess.

use super::sentence::{Sentence, Word, sentences, words};

/// Ranges, counters and echoes.
const NOT_GUESSES: &[&str] = &[
    "@ and|to|-|~|&|/|of|or|through|thru N",
    "N and|to|-|~|&|/|of|or|through|thru @",
    "@ , N or N",
    "[|( @ , N ]|)",
    "N , @ ]|)",
    "@ out of",
    "out of @",
    "# @",
    "@ st|nd|rd|th|%|more|seconds|questions|tries|guesses|attempts|chances|turns|steps|moves",
    "in|within|most|only|have @",
    "attempt|round|turn|step|question @",
    "^ guess number @",
    "my guess number @",
    "^ guess|try @ :|-|is|,|)",
    "guess|try|attempt number|no @ :|-|is",
    "attempt|round|turn|try|count|tries|guesses|attempts|left|remaining|far|score :|=|is @",
    "low|high|lo|hi|min|max|minimum|maximum|bound|limit|range :|=|is @",
    "entered|input|answered|chose|said|typed @",
    "entered|input|answered|chose|said|typed : @",
    "last|previous guess :|was @",
    // The shell's complaint about `system("cls")`.
    "sh : @ :",
    "sh : line @ :",
];

/// The digits of a menu.
const CHOICES: &[&str] = &[
    "@ for|if|when|means|=",
    "press|enter|type|input|reply|answer|with @",
    "@ )|.|:|-|] too|higher|lower|high|low|correct|yes|no|greater|less|bigger|smaller|equal",
    "^ @ )|.|:|- my|your|the|that|thats|you|it|its|guess|i",
    "higher|lower|high|low|correct|right|yes|no|greater|less|bigger|smaller|equal (|[|=|: @",
];

/// With the punctuation taken out.
const BEFORE_A_GUESS: &[&str] = &[
    "is|it|its|be|number|guess|guessed|guesses|guessing|about|say|try|pick|choose|think|maybe @",
    "guess|attempt|try N @",
    "equal|equals to @",
    "thinking of @",
];

/// How surely a number is the guess. The surest comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sureness {
    /// It starts or ends a sentence.
    Bare,
    InQuestion,
    /// It follows words such as "I guess".
    Announced,
    AnnouncedInQuestion,
}

/// The digits of the guess in `text`. A `template`, such as `I say {}`, names its sentence.
pub fn guess(text: &str, template: Option<&str>) -> Option<String> {
    match template {
        Some(template) => guess_by_template(text, template),
        None => surest(text).map(|(_, number)| number),
    }
}

/// Whether the guess in `text` is only a number at the start or the end of a sentence, among other
/// words. It may then belong to a question before the game, and be no guess.
pub fn is_guess_doubtful(text: &str) -> bool {
    let is_bare = surest(text).is_some_and(|(sureness, _)| sureness == Sureness::Bare);
    is_bare && text.contains(char::is_alphabetic)
}

/// Each number in `text` that could be the guess.
pub fn possible_guesses(text: &str) -> Vec<i64> {
    let mut numbers = Vec::new();
    for sentence in sentences(text) {
        let possible = (0..sentence.0.len()).filter(|&index| !is_ruled_out(&sentence, index));
        numbers.extend(possible.filter_map(|index| sentence.0[index].whole_number()));
    }
    numbers
}

fn surest(text: &str) -> Option<(Sureness, String)> {
    let mut numbers = Vec::new();
    for sentence in sentences(text) {
        for (index, word) in sentence.0.iter().enumerate() {
            if let Some(number) = &word.number {
                numbers.extend(sureness(&sentence, index).map(|sure| (sure, number.clone())));
            }
        }
    }
    let (surest, last) = numbers.iter().max_by_key(|(sureness, _)| sureness)?;
    let has_rival = numbers.iter().any(|(sureness, number)| sureness == surest && number != last);
    (!has_rival || *surest >= Sureness::Announced).then(|| (*surest, last.clone()))
}

fn is_ruled_out(sentence: &Sentence, index: usize) -> bool {
    let is_digit =
        sentence.0[index].whole_number().is_some_and(|number| (-1..10).contains(&number));
    let (plain, at) = sentence.without_punctuation(index);
    let is_announced = plain.is_in_any(at, BEFORE_A_GUESS);
    // In "Is it 5: higher or lower?" the digit only looks like a choice.
    let has_bracket = sentence.is_in_any(index, &["@ )"]);
    let is_listed = sentence.is_in_any(index, CHOICES) && (!is_announced || has_bracket);
    // A bracket that closes nothing makes a label, as in "1) Play 2) Watch".
    let is_choice = is_digit && (is_listed || (has_bracket && !sentence.has("(")));
    // "Is it greater than 50?" cannot be answered with higher, lower or correct.
    let is_comparison = plain.is_in_any(at, &["than|above|below @"]) && !sentence.has("or");
    is_choice || is_comparison || sentence.is_in_any(index, NOT_GUESSES)
}

fn sureness(sentence: &Sentence, index: usize) -> Option<Sureness> {
    if is_ruled_out(sentence, index) {
        return None;
    }
    let (plain, at) = sentence.without_punctuation(index);
    match (plain.is_in_any(at, BEFORE_A_GUESS), sentence.has("?")) {
        (true, true) => Some(Sureness::AnnouncedInQuestion),
        (true, false) => Some(Sureness::Announced),
        (false, true) => Some(Sureness::InQuestion),
        (false, false) => (at == 0 || at + 1 == plain.0.len()).then_some(Sureness::Bare),
    }
}

fn guess_by_template(text: &str, template: &str) -> Option<String> {
    let (before, after) = template.split_once("{}")?;
    let (before, after) = (words(before), words(after));
    let same = |a: &[Word], b: &[Word]| a.iter().map(|it| &it.text).eq(b.iter().map(|it| &it.text));
    let said: Vec<Word> = text.lines().flat_map(words).collect();
    said.windows(before.len() + 1 + after.len()).rev().find_map(|window| {
        let (start, rest) = window.split_at(before.len());
        if same(start, &before) && same(&rest[1..], &after) { rest[0].number.clone() } else { None }
    })
}

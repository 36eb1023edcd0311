//! What any program may ask before a game, and after it.

use std::ops::RangeInclusive;

use super::sentence::{Sentence, Word, sentences, words};

const QUESTIONS: &[(Question, &[&str])] = &[
    (
        Question::Attempts,
        &["many guesses|tries|attempts|chances|lives", "of guesses|tries|attempts|chances :|?"],
    ),
    (Question::Name, &["your|enter|player name", "^ name|username :|?", "who are you"]),
    (
        Question::Lowest,
        &[
            "lower|low|starting bound|limit|number|value|range|end|one",
            "lowest|smallest|min|minimum",
        ],
    ),
    (
        Question::Highest,
        &[
            "high|higher|ending bound|limit|number|value|range|end|one",
            "upper|highest|largest|biggest|max|maximum",
            "enter|choose|set the|a|your range|limit",
        ],
    ),
    (
        Question::Ready,
        &[
            "ready",
            "want|like|wish to play|start|begin",
            "wanna|we play|start|begin",
            "y|yes /|or n|no",
        ],
    ),
    (Question::Enter, &["press|hit enter|return|any", "press|hit the|<|[|\" enter|return"]),
];

const REQUESTS: &[&str] = &["enter|give|type|input|choose"];
const NOT_SETTINGS: &[&str] = &["try", "min|minimum|max|maximum|is N", "min|max :|= N"];

const MENUS: &[&str] = &["difficulty|level|mode|choice|option|menu|easy"];

/// The entry of a menu that starts the plainest game.
const PLAIN_ENTRIES: &[&str] = &["@ .|)|]|:|-|=|for|to easy|play|start", "easy (|[ @ )|]"];

/// The start of a menu's line, where a letter picks the plainest game.
const LETTERED_ENTRY: &str = ".|)|]|:|-|=|for easy|play|start|asy|lay";

/// What stands on each side of the "1" in "Enter 1 to continue".
const BEFORE_A_START_KEY: &str = "enter|type|press|input|hit|write";
const AFTER_A_START_KEY: &[&str] =
    &["^ to continue|start|begin|play|proceed", "^ when|once|if you|youre|ready"];
const NOT_START_KEYS: &str = "enter|return|anything|something|it|key|space";

const INVITATIONS: &[&str] = &["think of", "pick|choose a number"];

const GUESS_PROMPTS: &[&str] = &[
    "your|a|first|next|enter guess",
    "^ guess",
    "^ please|now guess",
    "^ try to guess",
    "to guess my",
    "enter|type|input|pick|choose a|an|the|your number|integer",
    "im|am|have|ive thinking|chosen|picked",
];

/// Between two guesses, a question with one of these asks for the next.
const ABOUT_GUESSING: &[&str] =
    &["guess|number|try|attempt|again|higher|lower|high|low|point|coordinates", "x and|, y"];
const YES_OR_NO: &[&str] = &["y|yes /|or|, n|no"];

const GUESSERS_WORDS: &[&str] =
    &["^ think", "please think", "guess your", "ill|will|i|) guess|try", "your secret"];

const OFFERS: &[&str] =
    &["play|go again", "another|new game|round", "replay|restart", "keep|continue playing"];
/// These are offers only once a game is over.
const LATE_OFFERS: &[&str] = &["again|another|continue|more"];

const CLOSED_INPUT: &[&str] = &[
    "eof|eoferror|eofexception|nosuchelementexception|unexpectedeof",
    "use _ after _ close",
    "end of file|input",
];

/// What a program may ask before its game, and the judge can answer unaided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Attempts,
    Name,
    Lowest,
    Highest,
    Ready,
    Enter,
}

/// The words that take up a question such as "Play again?", and that decline it.
#[derive(Debug, PartialEq)]
pub struct Offer {
    pub yes: &'static str,
    pub no: &'static str,
}

impl Offer {
    /// The words that `text` suggests.
    fn in_words_of(text: &str) -> Self {
        let has = |phrase| last_sentences(text).iter().any(|sentence| sentence.has(phrase));
        let [yes, no] = match (has("y"), has("yes")) {
            (true, _) if text.contains("Y/N") => ["Y", "N"],
            (true, _) if text.contains("Y/n") => ["Y", "n"],
            (false, true) if text.contains("Yes/No") => ["Yes", "No"],
            (false, true) => ["yes", "no"],
            _ => ["y", "n"],
        };
        Self { yes, no }
    }
}

/// The answer to "Ready?". A program that wants just a letter says so.
pub fn consent(text: &str) -> &'static str {
    let names_letter = last_sentences(text).iter().any(|sentence| sentence.has("y"));
    match Offer::in_words_of(text).yes {
        "y" if !names_letter => "yes",
        word => word,
    }
}

/// A question and its choices, as in "Play again? (y/n)", are at most the last two sentences.
fn last_sentences(text: &str) -> Vec<Sentence> {
    let mut all = sentences(text);
    let is_choices = all.last().is_some_and(|last| last.has("y|yes") && !last.has("?"));
    all.split_off(all.len().saturating_sub(if is_choices { 2 } else { 1 }))
}

/// The question that ends `text`.
pub fn question(text: &str) -> Option<Question> {
    // In Harvard's CS50, the whole greeting is "Level:", and that is the top of the range.
    if text.trim().eq_ignore_ascii_case("level:") {
        return Some(Question::Highest);
    }
    let last = last_sentences(text);
    let asks = |phrases: &[&str]| last.iter().any(|sentence| sentence.has_any(phrases));
    let (question, _) = QUESTIONS.iter().find(|(_, phrases)| asks(phrases))?;
    match question {
        _ if asks(&["your|a guess", "^ guess"]) => None,
        // "The highest number is 100" asks nothing, and "Try a lower number" is a hint.
        Question::Attempts | Question::Lowest | Question::Highest
            if !(is_prompt(text) || asks(REQUESTS)) || asks(NOT_SETTINGS) =>
        {
            None
        }
        Question::Ready if asks(&["press|hit"]) && !asks(&["y|yes"]) => Some(Question::Enter),
        Question::Ready if !asks(&["?|y|yes"]) => None,
        _ => Some(*question),
    }
}

/// Whether `text` ends by asking for a choice from a menu, or for a level.
pub fn asks_for_choice(text: &str) -> bool {
    let all = sentences(text);
    let has_menu = all.iter().any(|it| it.has_any(MENUS) || it.has_any(PLAIN_ENTRIES));
    has_menu && !all.last().is_some_and(|last| last.has("guess|number") && !last.has_any(MENUS))
}

/// What to type for the plainest game, if `text` ends with a menu that has one.
pub fn plain_choice(text: &str) -> Option<String> {
    let all = sentences(text);
    let digit = all.iter().flat_map(|sentence| sentence.numbers_in(PLAIN_ENTRIES)).next();
    let word = all.iter().any(|it| it.has("easy") && it.has("hard")).then(|| "easy".into());
    let digit = digit.map(|digit| digit.to_string());
    digit.or_else(|| plain_letter(text)).or(word).filter(|_| asks_for_choice(text))
}

/// The `E` of a line such as `E - Easy` or `(E)asy`.
fn plain_letter(text: &str) -> Option<String> {
    text.lines().find_map(|line| {
        let line = line.trim_start_matches([' ', '\t', '(', '[']);
        let (letter, rest) = line.split_at_checked(1)?;
        let is_entry = Sentence(words(rest)).find(LETTERED_ENTRY) == Some(0);
        (is_entry && letter.starts_with(char::is_alphabetic)).then(|| letter.into())
    })
}

/// What to type, if `text` ends with words such as "Enter 1 to continue" or "Type GO when ready".
pub fn start_key(text: &str) -> Option<String> {
    let typed: Vec<&str> = last_line(text).split_whitespace().collect();
    (1..typed.len()).find_map(|index| {
        let is_one_of = |word: &str, choices: &str| words(word).iter().any(|it| it.is(choices));
        let rest = Sentence(words(&typed[index + 1..].join(" ")));
        let is_start_key = is_one_of(typed[index - 1], BEFORE_A_START_KEY)
            && !is_one_of(typed[index], NOT_START_KEYS)
            && rest.has_any(AFTER_A_START_KEY);
        is_start_key.then(|| typed[index].trim_matches(|c: char| !c.is_alphanumeric()).into())
    })
}

/// Whether a program that guesses has stopped in the middle of a line, to let a person think of
/// a number. It then waits for Enter, though it does not say so.
pub fn pauses_for_thought(text: &str) -> bool {
    let is_mid_line = !text.ends_with('\n') && text.trim_end().ends_with(['.', '!']);
    is_mid_line && sentences(last_line(text)).iter().any(|it| it.has_any(INVITATIONS))
}

/// Whether `text` is that of a program that hides the number.
pub fn asks_for_guess(text: &str) -> bool {
    let all = sentences(text);
    let has = |phrases: &[&str]| all.iter().any(|sentence| sentence.has_any(phrases));
    has(GUESS_PROMPTS) && !has(GUESSERS_WORDS)
}

/// The offer of another game that ends `text`.
pub fn offer(text: &str, is_game_over: bool) -> Option<Offer> {
    let last = last_sentences(text);
    let has = |phrases: &[&str]| last.iter().any(|sentence| sentence.has_any(phrases));
    let is_offered = has(OFFERS) || (is_game_over && has(LATE_OFFERS));
    // A menu of digits has no "yes" to give.
    let is_offered = is_offered && has(&["?|y|yes"]) && !has(&["N for|to|=|)"]);
    is_offered.then(|| Offer::in_words_of(text))
}

/// Whether `text` ends as a prompt does.
pub fn is_prompt(text: &str) -> bool {
    text.trim_end().ends_with([':', '?', '>']) || text.trim_end_matches(' ').ends_with([')', ']'])
}

pub fn mentions_closed_input(text: &str) -> bool {
    sentences(text).iter().any(|sentence| sentence.has_any(CLOSED_INPUT))
}

/// Whether `text` offers an easy and a harder game, which may differ in their range.
pub fn offers_levels(text: &str) -> bool {
    sentences(text).iter().any(|sentence| sentence.has("easy|asy"))
}

/// Whether a host's `text` ends with a question that a guess does not answer.
pub fn asks_something_else(text: &str) -> bool {
    let last = last_sentences(last_line(text));
    let has = |phrases: &[&str]| last.iter().any(|sentence| sentence.has_any(phrases));
    has(YES_OR_NO) || (is_prompt(text) && !last.is_empty() && !has(ABOUT_GUESSING))
}

/// The range that `text` announces: of the numbers, or of a board's x and y.
pub fn stated_range(text: &str) -> Option<RangeInclusive<i64>> {
    const RANGES: [(&str, usize); 2] = [("N , N ) and|to ( N", 6), ("N and|to|-|~|& N", 2)];
    sentences(text).iter().find_map(|sentence| {
        RANGES.into_iter().find_map(|(phrase, last)| {
            let words = &sentence.0[sentence.find(phrase)?..];
            let [low, high] = [&words[0], &words[last]].map(Word::whole_number);
            Some(low?..=high?).filter(|range| !range.is_empty())
        })
    })
}

/// Whether `text` ends by asking for anything.
pub fn asks_for_more(text: &str) -> bool {
    let last = last_line(text);
    is_prompt(last) || asks_for_guess(last) || question(last).is_some()
}

/// The last line that is not blank, with any blank lines after it.
pub fn last_line(text: &str) -> &str {
    &text[text.trim_end().rfind('\n').map_or(0, |end| end + 1)..]
}

/// `line` with one `#` for each number or list of numbers, and with no blanks before it.
pub fn shape(line: &str) -> String {
    let mut shape = String::new();
    for character in line.trim_start().chars() {
        if character.is_ascii_digit() {
            shape.truncate(shape.trim_end_matches(['#', ',', ' ', '-']).len());
            shape.push('#');
        } else {
            shape.push(character);
        }
    }
    shape
}

/// Whether `text` ends with an offer of another game, in words that can mean nothing else.
pub fn offers_game(text: &str) -> bool {
    offer(text, false).is_some()
}

/// Whether `text` offers another game anywhere, as it does when a traceback follows the offer.
pub fn mentions_offer(text: &str) -> bool {
    offer(text, true).is_some() || sentences(text).iter().any(|sentence| sentence.has_any(OFFERS))
}

//! Text as sentences of words, and phrases matched against them.

/// The most bytes of one reply that are read. What matters comes last.
const MOST_READ: usize = 2048;

#[derive(Clone)]
pub struct Word {
    /// In small letters and without apostrophes, or one mark of punctuation, or `N`.
    pub text: String,
    /// The digits that an `N` stands for.
    pub number: Option<String>,
}

#[derive(Clone, Default)]
pub struct Sentence(pub Vec<Word>);

impl Word {
    pub fn whole_number(&self) -> Option<i64> {
        self.number.as_ref()?.parse().ok()
    }

    pub fn is_punctuation(&self) -> bool {
        !self.text.starts_with(char::is_alphanumeric)
    }

    pub fn is(&self, choices: &str) -> bool {
        choices.split('|').any(|choice| choice == self.text)
    }
}

impl Sentence {
    pub fn has(&self, phrase: &str) -> bool {
        self.find(phrase).is_some()
    }

    pub fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// Where `phrase` first starts.
    pub fn find(&self, phrase: &str) -> Option<usize> {
        (0..self.0.len()).find(|&start| self.has_at(start, phrase))
    }

    /// Whether the word at `index` is the `@` of one of the `phrases`.
    pub fn is_in_any(&self, index: usize, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| {
            let before = phrase.split(' ').take_while(|&it| it != "@").filter(|&it| it != "^");
            index.checked_sub(before.count()).is_some_and(|start| self.has_at(start, phrase))
        })
    }

    /// Each whole number that is the `@` of one of the `phrases`.
    pub fn numbers_in(&self, phrases: &[&str]) -> Vec<i64> {
        let numbers =
            self.0.iter().enumerate().filter_map(|(at, it)| Some((at, it.whole_number()?)));
        numbers.filter(|&(at, _)| self.is_in_any(at, phrases)).map(|(_, number)| number).collect()
    }

    /// The parts between commas, brackets and the like.
    pub fn clauses(&self) -> impl Iterator<Item = Self> {
        self.0.split(|word| word.is(",|;|(|)|[|]|but")).map(|words| Self(words.to_vec()))
    }

    /// The sentence with no punctuation, and where its word at `index` then stands.
    pub fn without_punctuation(&self, index: usize) -> (Self, usize) {
        let before = self.0[..index].iter().filter(|word| !word.is_punctuation()).count();
        (Self(self.0.iter().filter(|word| !word.is_punctuation()).cloned().collect()), before)
    }

    fn has_at(&self, start: usize, phrase: &str) -> bool {
        let phrase = match phrase.strip_prefix("^ ") {
            Some(_) if start > 0 => return false,
            Some(rest) => rest,
            None => phrase,
        };
        let mut words = self.0[start..].iter();
        phrase.split(' ').all(|choices| {
            words.next().is_some_and(|word| word.is(if choices == "@" { "N" } else { choices }))
        })
    }
}

/// The end of `text`, of no more than `most` bytes.
pub fn last_bytes(text: &str, most: usize) -> &str {
    let start = text.len().saturating_sub(most);
    (start..text.len()).find_map(|start| text.get(start..)).unwrap_or_default()
}

/// Every whole number in `text`, in order.
pub fn numbers(text: &str) -> Vec<i64> {
    text.lines().flat_map(words).filter_map(|word| word.whole_number()).collect()
}

pub fn sentences(text: &str) -> Vec<Sentence> {
    let mut all = Vec::new();
    for line in unglued(last_bytes(text, MOST_READ)).lines() {
        let mut sentence = Vec::new();
        for word in words(line) {
            // The stop in `1. Higher` ends nothing.
            let is_label = word.is(".") && matches!(sentence[..], [Word { number: Some(_), .. }]);
            let is_last = word.is(".|!|?") && !is_label;
            sentence.push(word);
            if is_last {
                all.push(Sentence(std::mem::take(&mut sentence)));
            }
        }
        all.push(Sentence(sentence));
    }
    all.retain(|sentence| !sentence.0.iter().all(Word::is_punctuation));
    all
}

/// Starts a line in `too smallEnter a number`, where a program forgot to.
fn unglued(text: &str) -> String {
    let mut lines = String::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let names_error = word.contains("Error") || word.contains("Exception");
        for character in word.chars() {
            let follows_small = lines.ends_with(|last: char| last.is_ascii_lowercase());
            if character.is_ascii_uppercase() && follows_small && !names_error {
                lines.push('\n');
            }
            lines.push(character);
        }
    }
    lines
}

pub fn words(line: &str) -> Vec<Word> {
    let line = line.to_lowercase().replace(['\'', '\u{2019}'], "").replace("...", " , ");
    let line = line.replace("e.g.", "eg");
    let mut words: Vec<Word> = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let follows_number = words.last().is_some_and(|word| word.number.is_some());
        let follows_letter = line[..line.len() - rest.len()].ends_with(char::is_alphabetic);
        let sign = usize::from(first == '-' && !follows_number && !follows_letter);
        let (length, number) = match number_length(&rest[sign..]) {
            0 if first.is_alphabetic() => (span(rest, char::is_alphabetic), None),
            0 => (first.len_utf8(), None),
            length => (sign + length, Some(whole_if_possible(&rest[..sign + length]))),
        };
        let text = if number.is_some() { "N" } else { &rest[..length] };
        // Emoji and the like say nothing.
        if first.is_ascii() || first.is_alphanumeric() {
            words.push(Word { text: text.into(), number });
        }
        rest = rest[length..].trim_start();
    }
    words
}

/// The length of the `50`, `1,000` or `50.5` that starts `text`, or 0.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| span(text, |c| c.is_ascii_digit());
    let mut length = digits(text);
    while length > 0 && text[length..].strip_prefix(',').is_some_and(|rest| digits(rest) == 3) {
        length += 4;
    }
    match text[length..].strip_prefix('.').map(digits) {
        Some(decimals @ 1..) if length > 0 => length + 1 + decimals,
        _ => length,
    }
}

/// `1,000` and `1000.0` are both `1000`.
fn whole_if_possible(number: &str) -> String {
    match number.split_once('.') {
        Some((whole, decimals)) if decimals.bytes().all(|digit| digit == b'0') => whole,
        _ => number,
    }
    .replace(',', "")
}

fn span(text: &str, is_inside: impl Fn(char) -> bool) -> usize {
    text.find(|c| !is_inside(c)).unwrap_or(text.len())
}

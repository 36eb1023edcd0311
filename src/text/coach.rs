//! The coach's sentences. Each should need no second reading.

use super::words::{GUESS, grouped};
use crate::coach::{Grade, Graded, Reason, Review, Tip};
use crate::play::{Game, Guess, Kind, Round};

/// What to say beside a review that is not exact.
pub const ESTIMATES: &str = "On a board this big, par and figures marked ~ are estimates.";

/// A chance out of more than this is rounded, since no one can picture it.
const LARGEST_ODDS: u64 = 20;

/// Below this skill, the praise picks out one guess rather than counting them.
const FAIR_SKILL: u8 = 75;

impl Tip<Guess> {
    pub fn sentence(&self) -> String {
        sentence(self.reason, self.guess, self.guess, self.possible)
    }
}

impl Graded<Guess> {
    /// The reason for the grade.
    pub fn sentence(&self) -> String {
        let sentence = sentence(self.reason, self.guess, self.best, self.weighed);
        let is_by_memory = self.weighed < self.possible && self.grade != Grade::Remembered;
        if is_by_memory {
            format!("Going by the numbers you had seen: {sentence}")
        } else {
            sentence
        }
    }

    /// Its grade, unless the credit is the coach's.
    pub fn verdict(&self) -> &'static str {
        if self.is_from_tip() { "from a tip" } else { self.grade.word() }
    }

    /// The same in one character, so that colour is never the only signal.
    pub fn mark(&self) -> char {
        match self.grade {
            _ if self.is_from_tip() => 't',
            Grade::Best | Grade::Remembered => '★',
            Grade::Good => '✓',
            Grade::Inaccuracy => '?',
            Grade::Mistake => '!',
            Grade::Blunder => '✗',
        }
    }

    /// The habit that would have avoided a poor guess in this `kind` of game.
    pub fn advice(&self, kind: Kind) -> &'static str {
        match (self.reason, kind) {
            (Reason::MissedTheOnlyOne | Reason::RuledOut, _) => "Guess where it can still be.",
            (Reason::TellsNothing { .. }, _) => "Make every guess rule something out.",
            (_, Kind::Grid) => "Start from a corner, then guess a lit cell at one end.",
            (_, Kind::HotCold) => "Aim for the middle of what is left.",
            (_, Kind::HiLo | Kind::Adversary) => "Halve what is left with every guess.",
            (_, Kind::NoCompass | Kind::Endgame) => "Aim so that no answer leaves much to search.",
        }
    }
}

fn sentence(reason: Reason, guess: Guess, best: Guess, possible: u64) -> String {
    let noun = guess.noun();
    let all = noun.count(possible);
    match reason {
        Reason::OnlyOne => format!("{guess} is the only {} left.", noun.0),
        Reason::OneOfTwo => {
            format!("{guess} is a best guess: if it is wrong, only one {} is left.", noun.0)
        }
        Reason::Narrows { worst, proved } => {
            let claim = if proved { "a best guess" } else { "as good as the coach can find" };
            format!("{guess} is {claim}: it leaves at most {} of {all}.", grouped(worst))
        }
        Reason::UnevenButEqual { worst } => format!(
            "{guess} is as good as {best}. It could leave {}, but on average it is just as quick.",
            noun.count(worst)
        ),
        Reason::Seen => format!("You remembered {guess} from an earlier miss. No search needed."),
        Reason::Recalled { left: 1 } => {
            format!("Your earlier misses had ruled out every cell but {guess}.")
        }
        Reason::Recalled { left } => {
            format!(
                "Your earlier misses left only {}, so {guess} is a best guess.",
                noun.count(left)
            )
        }
        Reason::KeepsWinSure => format!("{guess} keeps the win sure."),
        Reason::TooLate => format!("{guess} is as good as any: no guess could win from there."),
        Reason::MissedTheOnlyOne => format!("Only {best} was left, so {guess} could not be right."),
        Reason::TellsNothing { best_worst } => format!(
            "{guess} could not rule out any of the {all}; {best} leaves at most {}.",
            grouped(best_worst)
        ),
        Reason::Risks { lost, best_lost } => {
            let risk = if lost == possible {
                format!("{guess} is sure to lose.")
            } else {
                format!("{guess} risks losing, {}.", odds(lost, possible))
            };
            match best_lost {
                0 => format!("{risk} {best} is safe."),
                _ if odds(best_lost, possible) == odds(lost, possible) => {
                    format!("{risk} {best} is a little safer.")
                }
                _ => format!("{risk} {best} loses {}.", odds(best_lost, possible)),
            }
        }
        Reason::LeavesMore { worst, best_worst } => format!(
            "{guess} could leave {}; {best} leaves at most {}.",
            noun.count(worst),
            grouped(best_worst)
        ),
        Reason::RuledOut => format!("{guess} was already ruled out; {best} could have been right."),
        Reason::Slower => {
            format!("{guess} looks as good, but what {best} leaves is quicker to search.")
        }
    }
}

/// `1 time in 3`, for a `count` that is more than none of `all` and less than all of it.
fn odds(count: u64, all: u64) -> String {
    let times = |count: u64| if count == 1 { "1 time".into() } else { format!("{count} times") };
    if let Some(out_of) = (2..=LARGEST_ODDS).find(|out_of| (count * out_of).is_multiple_of(all)) {
        return format!("{} in {out_of}", times(count * out_of / all));
    }
    match (20 * count + all) / (2 * all) {
        0..=2 => format!("about 1 time in {}", grouped((2 * all + count) / (2 * count))),
        10 => "nearly every time".into(),
        tenths => format!("about {} in 10", times(tenths)),
    }
}

/// How `guess` would divide what is possible, if it is a new and legal one.
pub fn preview(game: &Game, guess: Guess) -> Option<String> {
    let split = game.split(guess)?;
    let noun = guess.noun();
    Some(match split.groups[..] {
        [] => format!("{guess} must be right."),
        [rest] if split.finds => format!("{guess} is right, or leaves {}.", noun.count(rest)),
        [_] => format!("{guess} would tell you nothing new."),
        [one, other] if one == other => {
            format!("{guess} would leave {} either way.", noun.count(one))
        }
        [one, 1] => format!("{guess} would leave {}, or just 1.", noun.count(one)),
        [one, other] => format!("{guess} would leave {} or {}.", grouped(one), noun.count(other)),
        ref groups => format!(
            "{guess} could get {} different hints; at worst {} would be left.",
            groups.len(),
            noun.count(split.worst())
        ),
    })
}

/// Luck as good or bad, with no sign that could be read either way.
pub fn luck(value: f64) -> String {
    let word = match hundredths(value) {
        0 => "",
        1.. => "good",
        _ => "bad",
    };
    format!("{:.2} {word:<4}", value.abs())
}

/// The same with a plus for good.
pub fn signed_luck(value: f64) -> String {
    let sign = match hundredths(value) {
        0 => "",
        1.. => "+",
        _ => "-",
    };
    format!("{sign}{:.2}", value.abs())
}

impl Round {
    /// What a review leads with. Against the adversary, one slip is the whole story.
    pub fn gist(&self, review: &Review<Guess>) -> String {
        let slip = review.turns.iter().position(|turn| turn.risk == 1.0);
        match slip.filter(|_| self.game.has_adversary()) {
            Some(index) => format!("The win was sure until guess {}.", index + 1),
            None => review.praise(),
        }
    }

    /// `18 guesses; perfect play averages 16.2`, for a game that has a par.
    pub fn against_par(&self, review: &Review<Guess>) -> Option<String> {
        let guesses = GUESS.count(self.game.guess_count() as u64);
        let par = self.par(review)?;
        Some(match self.kind() {
            Kind::Adversary => format!("{guesses}; perfect play needs {par}"),
            _ if review.exact => format!("{guesses}; perfect play averages {par:.1}"),
            _ => format!("{guesses}; the coach averages {par:.1}"),
        })
    }
}

impl Review<Guess> {
    /// `5 guesses = par 3.49 + 0.73 wasted + 0.78 bad luck`.
    pub fn equation(&self) -> String {
        let shown = |value: i64| format!("{}.{:02}", value.abs() / 100, value.abs() % 100);
        let [par, waste, unplayed] = [self.par, self.waste(), self.unplayed].map(hundredths);
        // Luck takes up the rounding, so that the line adds up as printed.
        let luck = match par + waste - unplayed - 100 * self.turns.len() as i64 {
            0 => "+ 0.00 luck".to_owned(),
            luck @ 1.. => format!("- {} good luck", shown(luck)),
            luck => format!("+ {} bad luck", shown(luck)),
        };
        let sum = format!("{} = par {}", GUESS.count(self.turns.len() as u64), shown(par));
        let mut terms = vec![sum, format!("+ {} wasted", shown(waste)), luck];
        if unplayed != 0 {
            terms.push(format!("- {} not played", shown(unplayed)));
        }
        terms.join(" ")
    }

    /// The best true thing there is to say. A guess that came from a tip earns none of it.
    pub fn praise(&self) -> String {
        let own = || self.turns.iter().filter(|turn| !turn.tipped);
        let graded = |grade| own().filter(|turn| turn.grade == grade).count();
        let all = own().count();
        let remembered = graded(Grade::Remembered);
        let perfect = graded(Grade::Best) + remembered;
        let is_unaided = all == self.turns.len();
        let whose = if is_unaided { "your" } else { "your own" };
        // To guess the only one left is no feat.
        let is_bright =
            |turn: &Graded<Guess>| turn.grade.is_perfect() && !turn.tipped && turn.possible > 1;
        let bright_spot = self.turns.iter().position(is_bright);
        let praise = match own().next() {
            None if is_unaided => "No guess has been made yet.".into(),
            None => "Every guess followed a tip. Try the next game on your own!".into(),
            Some(_) if perfect == all && !is_unaided => {
                "Every guess that you chose yourself was perfect.".into()
            }
            Some(_) if perfect == all && self.exact => {
                "Perfect play! No guess could have been better.".into()
            }
            Some(_) if perfect == all => {
                "Superb! Every guess was as good as the coach's own.".into()
            }
            Some(_) if perfect + graded(Grade::Good) == all => {
                "Very close to perfect: not one weak guess.".into()
            }
            Some(first) if self.skill() < FAIR_SKILL || perfect <= 1 => match bright_spot {
                Some(index) => format!("A bright spot: guess {} was perfect.", index + 1),
                None => first_steps(first, is_unaided),
            },
            Some(_) => format!("Well searched: {perfect} of {whose} {all} guesses were perfect."),
        };
        if remembered == 0 { praise } else { format!("{praise} And {remembered} from memory!") }
    }
}

/// Praise for a game with no bright spot, from the `first` that was the player's own.
/// To praise ruling out less than a quarter would sound like mockery.
fn first_steps(first: &Graded<Guess>, is_unaided: bool) -> String {
    let ruled_out =
        format!("{} of {}", grouped(first.possible - first.left), grouped(first.possible));
    match first.left {
        0 if is_unaided => "Found with the very first guess!".into(),
        left if 4 * left > 3 * first.possible => {
            "A slow start this time, so there is plenty to gain.".into()
        }
        _ if is_unaided => format!("A real start: your first guess ruled out {ruled_out}."),
        0 => format!("Your own guess, {}, found it!", first.guess),
        _ => format!("A real start: your own {} ruled out {ruled_out}.", first.guess),
    }
}

fn hundredths(value: f64) -> i64 {
    (value * 100.0).round() as i64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Dealer, Reviewer, Setup};

    fn hilo(max: &str, attempts: &str) -> Round {
        let setup = Setup::standard(Kind::HiLo).with([("max", max), ("attempts", attempts)]);
        Dealer::random(0).deal_with(setup.unwrap(), Some("2")).unwrap()
    }

    fn reviewed(mut round: Round, moves: &str) -> Review<Guess> {
        for text in moves.split(' ') {
            match text {
                "tip" => round.take_tip(),
                _ => round.game.play_text(text).unwrap(),
            }
        }
        Reviewer::default().review(&round)
    }

    #[test]
    fn each_reason_reads_plainly() {
        for (max, attempts, guess, sentence) in [
            ("100", "10", "20", "20 could leave 80 numbers; 50 leaves at most 50."),
            ("100", "10", "50", "50 is a best guess: it leaves at most 50 of 100 numbers."),
            (
                "100",
                "10",
                "37",
                "37 is as good as 50. It could leave 63 numbers, but on average it is just as quick.",
            ),
            ("3", "2", "1", "1 risks losing, 1 time in 3. 2 is safe."),
            ("100", "7", "1", "1 risks losing, about 4 times in 10. 50 is safe."),
            ("10", "2", "1", "1 risks losing, 4 times in 5. 5 loses 7 times in 10."),
        ] {
            assert_eq!(reviewed(hilo(max, attempts), guess).turns[0].sentence(), sentence);
        }
    }

    #[test]
    fn odds_are_small_enough_to_picture() {
        assert_eq!(
            [(3, 9), (25, 49), (1, 1024), (5, 49), (1023, 1024)]
                .map(|(count, all)| odds(count, all)),
            [
                "1 time in 3",
                "about 5 times in 10",
                "about 1 time in 1,024",
                "about 1 time in 10",
                "nearly every time"
            ]
        );
    }

    #[test]
    fn previews_count_both_sides() {
        let preview = |max, guess| preview(&hilo(max, "9").game, Guess::Number(guess)).unwrap();
        assert_eq!(preview("100", 20), "20 would leave 19 or 80 numbers.");
        assert_eq!(preview("100", 99), "99 would leave 98 numbers, or just 1.");
        assert_eq!(preview("49", 25), "25 would leave 24 numbers either way.");
        assert_eq!(preview("100", 1), "1 is right, or leaves 99 numbers.");
    }

    #[test]
    fn the_only_number_left_is_no_bright_spot() {
        let praise = reviewed(hilo("100", "9"), "1 3 2").praise();
        assert!(praise.starts_with("A slow start"), "{praise}");
    }

    #[test]
    fn a_tip_earns_no_praise() {
        let praise = |moves| reviewed(hilo("7", "9"), moves).praise();
        assert_eq!(praise("4 2"), "Perfect play! No guess could have been better.");
        assert!(praise("tip 4 tip 2").starts_with("Every guess followed a tip."));
        assert!(reviewed(hilo("100", "9"), "1").praise().starts_with("A slow start"));
        assert!(praise("tip 4 2").starts_with("Every guess that you chose yourself"));
        assert_eq!(praise("tip 4 1 tip 2"), "A real start: your own 1 ruled out 1 of 3.");
    }
}

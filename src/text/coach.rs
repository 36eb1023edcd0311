//! The coach's sentences. Each should need no second reading.

use super::words::{GUESS, grouped};
use crate::coach::{Grade, Graded, RISK_WEIGHT, Reason, Tip};
use crate::play::{Game, Guess, Kind};

/// A chance out of more than this is rounded, since no one can picture it.
const LARGEST_ODDS: u64 = 20;

impl Tip<Guess> {
    pub fn sentence(&self) -> String {
        let Self { guess, possible, reason } = *self;
        let subject = guess.to_string();
        Explanation { reason, subject, best: guess, possible, waste: 0.0 }.sentence()
    }
}

impl Graded<Guess> {
    /// The reason for the grade.
    pub fn sentence(&self) -> String {
        let Self { guess, best, reason, waste, weighed, .. } = *self;
        let explain = |subject| Explanation { reason, subject, best, possible: weighed, waste };
        let sentence = if self.is_lucky() {
            format!("{guess} was right, but only by luck. {}", explain("It".into()).sentence())
        } else {
            explain(guess.to_string()).sentence()
        };
        let is_by_memory = weighed < self.possible && self.grade != Grade::Remembered;
        if is_by_memory {
            format!("Going by the numbers you had seen: {sentence}")
        } else {
            sentence
        }
    }

    /// Its grade, unless the credit belongs to the coach or to luck.
    pub fn verdict(&self) -> &'static str {
        if self.is_from_tip() {
            "from a tip"
        } else if self.is_lucky() {
            "lucky"
        } else {
            self.grade.word()
        }
    }

    /// The grade in one character, so that colour is never the only signal.
    pub fn mark(&self) -> char {
        match self.grade {
            _ if self.is_from_tip() => 't',
            Grade::Best | Grade::Remembered => '★',
            Grade::Good => '✓',
            Grade::Inaccuracy => '~',
            Grade::Mistake => '?',
            Grade::Blunder => '✗',
        }
    }

    /// The habit that would have avoided a poor guess in this `kind` of game.
    pub fn advice(&self, kind: Kind) -> &'static str {
        match (self.reason, kind) {
            (Reason::MissedTheOnlyOne | Reason::RuledOut, _) => {
                "Guess where the secret can still be."
            }
            (Reason::TellsNothing { .. }, _) => "Make every guess rule something out.",
            (_, Kind::Grid) => "Open with a corner. Then pick a lit cell at the end of its line.",
            (_, Kind::HotCold) => "Aim for the middle of what is left.",
            (_, Kind::HiLo | Kind::Adversary) => "Halve what is left with every guess.",
            (_, Kind::NoCompass | Kind::Endgame | Kind::Scattered) => {
                "Split what is left into groups that are all small."
            }
        }
    }
}

/// A reason, with all that its sentence names.
struct Explanation {
    reason: Reason,
    /// What the guess is called at the start of a sentence.
    subject: String,
    best: Guess,
    possible: u64,
    waste: f64,
}

impl Explanation {
    fn sentence(&self) -> String {
        let Self { subject: guess, best, .. } = self;
        let noun = best.noun();
        let all = noun.count(self.possible);
        match self.reason {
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
            Reason::Seen => {
                format!("You remembered {guess} from an earlier miss. No search needed.")
            }
            Reason::Recalled { left: 1 } => {
                format!("Your earlier misses had ruled out every cell but {guess}.")
            }
            Reason::Recalled { left } => format!(
                "Your earlier misses left only {}, and {guess} is a best guess for those.",
                noun.count(left)
            ),
            Reason::KnownMiss { by_memory: true } => format!(
                "{guess} is a best guess by the screen, but an earlier miss had ruled it out."
            ),
            Reason::KnownMiss { by_memory: false } => {
                format!("{guess} is a best guess on average, but it could not be right.")
            }
            Reason::KeepsWinSure => format!("{guess} keeps the win sure."),
            Reason::TooLate => format!("{guess} is as good as any: no guess could win from there."),
            Reason::MissedTheOnlyOne => {
                format!("Only {best} was left, so {guess} could not be right.")
            }
            Reason::TellsNothing { best_worst } => format!(
                "{guess} could not rule out any of the {all}; {best} leaves at most {}.",
                grouped(best_worst)
            ),
            Reason::Risks { lost, best_lost } => self.risk(lost, best_lost),
            Reason::LeavesMore { worst, best_worst } if is_plainly_more(worst, best_worst) => {
                format!(
                    "{guess} {}. It could leave {}; {best} leaves at most {}.",
                    self.cost(),
                    noun.count(worst),
                    grouped(best_worst)
                )
            }
            Reason::LeavesMore { .. } | Reason::Slower => {
                format!("{guess} {}: what {best} leaves is quicker to search.", self.cost())
            }
            Reason::LeavesAdversaryMore { worst, best_worst } => format!(
                "{guess} could leave {}; {best} leaves at most {}.",
                noun.count(worst),
                grouped(best_worst)
            ),
            Reason::RuledOut => {
                format!("{guess} {}. It was already ruled out, and {best} was not.", self.cost())
            }
        }
    }

    /// The waste, which is what decides the grade of a guess that risks nothing.
    fn cost(&self) -> String {
        match (100.0 * self.waste).round() as u64 {
            0 => "wastes less than 1 guess in 100 games".into(),
            guesses => format!("wastes {} in 100 games", GUESS.count(guesses)),
        }
    }

    fn risk(&self, lost: u64, best_lost: u64) -> String {
        let Self { subject: guess, best, possible, waste, .. } = self;
        let chance = |lost| odds(lost, *possible);
        let weight = (RISK_WEIGHT * (lost - best_lost)) as f64 / *possible as f64;
        let risk = if lost == *possible {
            format!("{guess} is sure to lose.")
        } else if *waste > weight {
            format!("{guess} {}, and risks losing {}.", self.cost(), chance(lost))
        } else {
            format!("{guess} risks losing {}.", chance(lost))
        };
        if best_lost == 0 {
            format!("{risk} {best} is safe.")
        } else if chance(best_lost) == chance(lost) {
            format!("{risk} {best} is a little safer.")
        } else {
            format!("{risk} {best} is safer: it loses {}.", chance(best_lost))
        }
    }
}

/// Whether one worst case is a quarter larger than another. Counts that are closer than that
/// do not show why one guess is slower, so the coach does not offer them as the reason.
fn is_plainly_more(worst: u64, best_worst: u64) -> bool {
    4 * worst >= 5 * best_worst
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

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::coach::Review;
    use crate::play::{Dealer, Reviewer, Round, Setup};

    pub fn hilo(max: &str, attempts: &str) -> Round {
        let setup = Setup::standard(Kind::HiLo).with([("max", max), ("attempts", attempts)]);
        Dealer::random(0).deal_with(setup.unwrap(), Some("2")).unwrap()
    }

    pub fn reviewed(mut round: Round, moves: &str) -> Review<Guess> {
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
            (
                "100",
                "10",
                "20",
                "20 wastes 29 guesses in 100 games. It could leave 80 numbers; 50 leaves at most 50.",
            ),
            (
                "100",
                "10",
                "2",
                "2 was right, but only by luck. It wastes 87 guesses in 100 games. It could leave 98 numbers; 50 leaves at most 50.",
            ),
            (
                "15",
                "10",
                "7",
                "7 wastes 7 guesses in 100 games: what 8 leaves is quicker to search.",
            ),
            ("100", "10", "50", "50 is a best guess: it leaves at most 50 of 100 numbers."),
            (
                "100",
                "10",
                "37",
                "37 is as good as 50. It could leave 63 numbers, but on average it is just as quick.",
            ),
            ("3", "2", "1", "1 risks losing 1 time in 3. 2 is safe."),
            ("100", "7", "1", "1 risks losing about 4 times in 10. 50 is safe."),
            (
                "10",
                "2",
                "1",
                "1 wastes 60 guesses in 100 games, and risks losing 4 times in 5. 5 is safer: it loses 7 times in 10.",
            ),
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
}

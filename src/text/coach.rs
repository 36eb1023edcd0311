//! The coach's sentences: tips, the reasons for grades, advice and previews.

use super::words::{Noun, grouped};
use crate::coach::{Grade, Graded, Reason, Tip};
use crate::games::grid::Recall;
use crate::play::{Game, Guess, Kind};

/// The mark of a best guess, in a table and on a board.
pub const BEST: &str = "◎";

/// Odds are exact up to `1 time in 20`. Finer ones are rounded, as in `about 3 times in 10`.
const LARGEST_ODDS: u64 = 20;

/// What the coach counts on the grid, once earlier misses have ruled some cells out.
const UNSEEN_CELL: Noun = Noun("unseen cell", "unseen cells");

impl Tip<Guess> {
    pub fn sentence(&self) -> String {
        let Self { guess, possible, reason, recall } = *self;
        let subject = guess.to_string();
        Explanation { reason, subject, best: guess, possible, recall }.sentence()
    }
}

impl Graded<Guess> {
    /// The reason for the grade. It may say where a number was seen, so a player who is still
    /// looking for numbers gets `sentence_in_play`.
    pub fn sentence(&self) -> String {
        let Self { guess, best, reason, possible, recall, .. } = *self;
        let explain = |subject| Explanation { reason, subject, best, possible, recall }.sentence();
        match recall {
            Recall::Target(number) if self.is_lapse() => {
                format!("You had seen {number} at {best}, so there was no need to search.")
            }
            Recall::GuessedCell(number) if self.is_lapse() => {
                format!("You had seen {number} at {guess}, so {best} was a better guess.")
            }
            _ if self.is_lucky() => {
                format!("{guess} was right, but only by luck. {}", explain("It".into()))
            }
            _ => explain(guess.to_string()),
        }
    }

    /// The reason for the grade, worded for a game still in play so that it does not remind the
    /// player where a number is. If earlier misses bear on the guess, it names no other cell and
    /// gives no count.
    pub fn sentence_in_play(&self) -> String {
        let guess = self.guess;
        match (self.recall, self.reason) {
            (Recall::Nothing, _) => self.sentence(),
            (Recall::Target(number), _) if self.is_lapse() => {
                format!("An earlier miss had shown you {number}.")
            }
            (Recall::Target(_), _) => self.sentence(),
            _ if self.is_best() => format!("{guess} is a best guess, given what you have seen."),
            (Recall::GuessedCell(_), _) => format!("{guess} had already shown another number."),
            _ if self.is_lucky() => format!("{guess} was right, but only by luck."),
            (_, Reason::Risks { .. }) => format!("{guess} put the game at risk."),
            (_, Reason::MissedTheOnlyOne | Reason::RuledOut) => {
                format!("{guess} was already ruled out.")
            }
            _ => "Given what you have seen, another guess was quicker.".into(),
        }
    }

    /// One word or a few for the guess: `from a tip`, `lucky`, `forgotten`, or else its grade.
    pub fn verdict(&self) -> &'static str {
        if self.is_from_tip() {
            "from a tip"
        } else if self.is_lucky() {
            "lucky"
        } else if self.is_lapse() {
            "forgotten"
        } else {
            self.grade.word()
        }
    }

    /// The grade in one character, so that colour is never the only signal.
    pub fn mark(&self) -> &'static str {
        match self.grade {
            _ if self.is_from_tip() => "t",
            _ if self.is_lapse() => "◌",
            Grade::Best => BEST,
            Grade::Good => "○",
            Grade::Inaccuracy => "~",
            Grade::Mistake => "?",
            Grade::Blunder => "✗",
        }
    }

    /// The habit that would have avoided a poor guess in this `kind` of game.
    pub fn advice(&self, kind: Kind) -> &'static str {
        match (self.reason, kind) {
            _ if self.is_lapse() => "Remember the numbers that your misses turn up.",
            (Reason::MissedTheOnlyOne | Reason::RuledOut, Kind::Grid) => {
                "After a miss, guess one of the cells that it lit."
            }
            (Reason::MissedTheOnlyOne | Reason::RuledOut, _) => {
                "Guess only where your misses allow."
            }
            (Reason::TellsNothing { .. }, _) => "Make every guess rule something out.",
            (_, Kind::Grid) => "Guess a corner first, and then an outer lit cell.",
            (_, Kind::HotCold) => "Aim for the middle of what is left.",
            (_, Kind::HiLo | Kind::Adversary) => "Halve what is left with every guess.",
            (_, Kind::NoCompass) => "Split what is left into groups that are all small.",
            (_, Kind::Endgame | Kind::Scattered) => {
                "Leave only groups that your other guesses can finish."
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
    recall: Recall,
}

impl Explanation {
    fn sentence(&self) -> String {
        let Self { subject: guess, best, .. } = self;
        let noun = match self.recall {
            Recall::Nothing => best.noun(),
            Recall::OtherCells | Recall::GuessedCell(_) => UNSEEN_CELL,
            Recall::Target(number) => return format!("{best} is where you had seen {number}."),
        };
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
            Reason::LeavesMore { worst, best_worst } if !is_plainly_more(worst, best_worst) => {
                self.slower()
            }
            Reason::Slower => self.slower(),
            Reason::LeavesMore { worst, best_worst }
            | Reason::LeavesAdversaryMore { worst, best_worst } => format!(
                "{guess} could leave {}; {best} leaves at most {}.",
                noun.count(worst),
                grouped(best_worst)
            ),
            Reason::RuledOut => format!("{guess} was already ruled out, and {best} was not."),
        }
    }

    fn slower(&self) -> String {
        let Self { subject: guess, best, .. } = self;
        format!("{guess} is slower on average: what {best} leaves is quicker to search.")
    }

    fn risk(&self, lost: u64, best_lost: u64) -> String {
        let Self { subject: guess, best, possible, .. } = self;
        let chance = |lost| odds(lost, *possible);
        let risk = if lost == *possible {
            format!("{guess} is sure to lose.")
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

/// Whether `worst` is at least a quarter more than `best_worst`. Counts that are closer than that
/// do not show why one guess is slower, so the coach does not offer them as the reason.
fn is_plainly_more(worst: u64, best_worst: u64) -> bool {
    4 * worst >= 5 * best_worst
}

/// The chance of `count` out of `all`, such as `1 time in 3`. It must be above 0 and below 1.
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
            "{guess} could get {} different answers; at worst {} would be left.",
            groups.len(),
            noun.count(split.worst())
        ),
    })
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::coach::Review;
    use crate::games::grid::Cells;
    use crate::games::hotcold::Point;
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
            ("100", "10", "20", "20 could leave 80 numbers; 50 leaves at most 50."),
            (
                "100",
                "10",
                "2",
                "2 was right, but only by luck. It could leave 98 numbers; 50 leaves at most 50.",
            ),
            ("15", "10", "7", "7 is slower on average: what 8 leaves is quicker to search."),
            ("100", "10", "50", "50 is a best guess: it leaves at most 50 of 100 numbers."),
            (
                "100",
                "10",
                "37",
                "37 is as good as 50. It could leave 63 numbers, but on average it is just as quick.",
            ),
            ("3", "2", "1", "1 risks losing 1 time in 3. 2 is safe."),
            ("100", "7", "1", "1 risks losing about 4 times in 10. 50 is safe."),
            ("10", "2", "1", "1 risks losing 4 times in 5. 5 is safer: it loses 7 times in 10."),
        ] {
            assert_eq!(reviewed(hilo(max, attempts), guess).turns[0].sentence(), sentence);
        }
    }

    #[test]
    fn the_advice_to_halve_is_always_a_best_guess() {
        for max in 2..=130 {
            let review = reviewed(hilo(&max.to_string(), "9"), &((max + 1) / 2).to_string());
            assert_eq!(review.turns[0].grade, Grade::Best, "1 to {max}");
        }
    }

    #[test]
    fn a_corner_and_then_the_end_of_the_lit_line_leave_one_cell() {
        for side in [3, 5, 7] {
            let cells = Cells::square(side);
            let is_edge = |at: u8| at == 0 || at == side - 1;
            for corner in cells.iter().filter(|cell| is_edge(cell.row) && is_edge(cell.column)) {
                for steps in 1..=2 * (side - 1) {
                    let lit = cells.at_steps(corner, steps);
                    for end in [lit.iter().next(), lit.iter().last()].map(Option::unwrap) {
                        assert!(lit.rings(end).all(|left| left.count() <= 1), "{corner} {end}");
                    }
                }
            }
        }
    }

    #[test]
    fn to_aim_for_the_middle_is_within_a_tenth_of_a_guess_of_par() {
        let settings = Setup::standard(Kind::HotCold).settings().unwrap();
        let middle = |game: &Game| {
            let points = game.secrets().into_iter().map(|at| Point::try_from(at).unwrap());
            let points: Vec<Point> = points.collect();
            let spread =
                |from: &&Point| -> i32 { points.iter().map(|&to| from.distance_squared(to)).sum() };
            Guess::from(*points.iter().min_by_key(spread).unwrap())
        };
        let opening = middle(&Game::with_secret(settings, "1,1").unwrap());
        let mut guesses = 0;
        for secret in (1..=20).flat_map(|x| (1..=20).map(move |y| format!("{x},{y}"))) {
            let mut game = Game::with_secret(settings, &secret).unwrap();
            game.play(opening).unwrap();
            while !game.outcome().is_over() {
                game.play(middle(&game)).unwrap();
            }
            guesses += game.guess_count();
        }
        // Perfect play takes 1,396 guesses over the 400 secrets.
        assert!((1396..1396 + 40).contains(&guesses), "{guesses}");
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

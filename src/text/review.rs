//! What is said of a whole game: its praise, and how its guesses add up.

use super::words::{GUESS, grouped};
use crate::coach::{Grade, Graded, Review};
use crate::play::{Guess, Round};

/// What to say beside a review that is not exact.
pub const ESTIMATES: &str = "On a board this big, par and figures marked ~ are estimates.";

/// Below this skill, the praise picks out one guess rather than counting them.
const FAIR_SKILL: u8 = 75;

/// Luck as good or bad, with no sign that could be read either way.
pub fn luck(value: f64) -> String {
    let word = match hundredths(value) {
        0 => "",
        1.. => "good",
        _ => "bad",
    };
    format!("{:.2} {word:<4}", value.abs())
}

/// Luck with a plus for good and a minus for bad.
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
        match review.slip() {
            Some(index) if self.mode().has_adversary() => {
                format!("The win was sure until guess {}.", index + 1)
            }
            _ => review.praise(),
        }
    }

    /// `18 guesses; perfect play averages 16.2`, for a game that has a par.
    pub fn against_par(&self, review: &Review<Guess>) -> Option<String> {
        let guesses = GUESS.count(self.game.guess_count() as u64);
        let par = self.assessment(review).par?;
        Some(match review.exact {
            _ if self.mode().has_adversary() => format!("{guesses}; perfect play needs {par}"),
            true => format!("{guesses}; perfect play averages {par:.1}"),
            false => format!("{guesses}; the coach averages {par:.1}"),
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
    use crate::text::coach::tests::{hilo, reviewed};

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

//! What is said of a whole game: its praise, and how its guesses add up.

use super::words::GUESS;
use crate::coach::{Grade, Graded, Review};
use crate::play::{Guess, Round};

/// What to say beside a review that is not exact.
pub const ESTIMATES: &str = "On a board this big, par and figures marked ~ are estimates.";

/// With this many secrets left or fewer, a best guess is too easy to be worth praise.
const NO_CHOICE: u64 = 2;

/// Luck in words, such as `0.78 bad`, since a plus or a minus could be read either way.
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
    /// The first sentence of a review. Against the adversary it names the guess that lost the sure
    /// win, if one did. Otherwise it is the praise.
    pub fn gist(&self, review: &Review<Guess>) -> String {
        match review.slip() {
            Some(index) if self.mode().has_adversary() => {
                format!("The win was sure until guess {}.", index + 1)
            }
            _ => review.praise(),
        }
    }

    /// The reason for the grade of one of its guesses, as far as the player may yet be told it.
    pub fn reason(&self, turn: &Graded<Guess>) -> String {
        if self.is_over() { turn.sentence() } else { turn.sentence_in_play() }
    }

    /// `Perfect play averages 16.2.`, for a game that has a par.
    pub fn par_sentence(&self, review: &Review<Guess>) -> Option<String> {
        let par = self.assessment(review).par?;
        Some(match review.exact {
            _ if self.mode().has_adversary() => {
                format!("Perfect play needs {}.", GUESS.count(par as u64))
            }
            true => format!("Perfect play averages {par:.1}."),
            false => format!("The coach averages {par:.1}."),
        })
    }
}

impl Review<Guess> {
    /// `5 guesses = par 3.49 + 0.73 wasted + 0.78 bad luck`.
    pub fn equation(&self) -> String {
        let shown = |value: i64| format!("{}.{:02}", value.abs() / 100, value.abs() % 100);
        let [par, waste, unplayed] = [self.par, self.waste(), self.unplayed].map(hundredths);
        // Luck is worked out from the rounded figures, so that the line adds up as printed.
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

    /// The most encouraging true sentence about the game. Guesses that followed a tip are left out.
    pub fn praise(&self) -> String {
        let own = || self.turns.iter().filter(|turn| !turn.tipped);
        let is_unaided = own().count() == self.turns.len();
        let Some(worst) = own().map(|turn| turn.grade).max() else {
            let aided = "Every guess followed a tip. Try the next game on your own!";
            return if is_unaided { "No guess has been made yet." } else { aided }.into();
        };
        let is_only_forgetful = own().all(|turn| !turn.is_weak() || turn.is_lapse());
        match worst {
            Grade::Best if !is_unaided => "Every guess that you chose yourself was perfect.".into(),
            Grade::Best if self.exact => "Perfect play! No guess could have been better.".into(),
            Grade::Best => "Superb! Every guess was as good as the coach's own.".into(),
            Grade::Good => "Very close to perfect: not one weak guess.".into(),
            _ if is_only_forgetful => "Only your memory slipped.".into(),
            _ => self.faint_praise(worst).unwrap_or_else(|| {
                let costliest = self.costliest().unwrap_or(0) + 1;
                format!("There is room to improve, most of all at guess {costliest}.")
            }),
        }
    }

    /// Praise for the best guesses of a game that also had weak ones. `worst` is its lowest grade.
    /// It is `None` if the player made no best guess where there was a real choice.
    fn faint_praise(&self, worst: Grade) -> Option<String> {
        let is_choice = |turn: &Graded<Guess>| !turn.tipped && turn.possible > NO_CHOICE;
        let is_bright = |turn: &Graded<Guess>| is_choice(turn) && turn.earns_praise();
        let choices = self.turns.iter().filter(|turn| is_choice(turn)).count();
        let bright = self.turns.iter().filter(|turn| is_bright(turn)).count();
        let first = self.turns.iter().position(is_bright)?;
        Some(if worst < Grade::Mistake && 2 * bright > choices {
            "Well searched: most of your guesses were perfect.".into()
        } else if bright > 1 {
            let best = self.turns.iter().filter(|turn| turn.earns_praise()).count();
            format!("{best} of your {} guesses were best ones.", self.turns.len())
        } else {
            format!("A bright spot: guess {} was perfect.", first + 1)
        })
    }
}

fn hundredths(value: f64) -> i64 {
    (value * 100.0).round() as i64
}

#[cfg(test)]
mod tests {
    use crate::text::coach::tests::{hilo, reviewed};

    #[test]
    fn neither_luck_nor_a_forced_guess_earns_praise() {
        for moves in ["1 3 2", "2", "4 1 3 2"] {
            let praise = reviewed(hilo("100", "9"), moves).praise();
            assert!(praise.starts_with("There is room to improve"), "{moves}: {praise}");
        }
    }

    #[test]
    fn a_good_search_has_no_mistake_and_is_mostly_perfect() {
        let praise = |moves| reviewed(hilo("100", "9"), moves).praise();
        assert!(praise("25 12 6 3 2").starts_with("Well searched"));
        assert_eq!(praise("99 49 24 12 6 3 2"), "6 of your 7 guesses were best ones.");
    }

    #[test]
    fn a_tip_earns_no_praise() {
        let praise = |moves| reviewed(hilo("7", "9"), moves).praise();
        assert_eq!(praise("4 2"), "Perfect play! No guess could have been better.");
        assert!(praise("tip 4 tip 2").starts_with("Every guess followed a tip."));
        assert!(praise("tip 4 2").starts_with("Every guess that you chose yourself"));
        assert!(praise("tip 4 1 tip 2").ends_with("most of all at guess 2."));
    }
}

//! A whole game, graded guess by guess.

use super::grade::Shortfall;
use super::{Coach, Grade, Solver, explain};
use crate::games::words::{GUESS, grouped};
use crate::games::{Position, Rules};

/// What to say beside a review that is not exact.
pub const ESTIMATES: &str = "On a board this big, par and figures marked ~ are estimates.";

/// One guess, measured against perfect play.
#[derive(Clone, Debug, PartialEq)]
pub struct Graded<Guess> {
    pub guess: Guess,
    pub best: Guess,
    /// The game's answer to the guess.
    pub hint: String,
    /// The secrets possible before the guess, and after it.
    pub possible: u64,
    pub left: u64,
    pub waste: f64,
    pub risk: f64,
    pub luck: f64,
    pub loss: f64,
    pub grade: Grade,
    pub exact: bool,
    /// The reason for the grade, in counts.
    pub sentence: String,
}

impl<Guess> Graded<Guess> {
    /// Waste and luck to two places, marked if they are estimates.
    pub fn figures(&self) -> [String; 2] {
        let about = if self.exact { "" } else { "~" };
        let sign = match (self.luck * 100.0).round() as i64 {
            0 => "",
            1.. => "+",
            _ => "-",
        };
        [format!("{about}{:.2}", self.waste), format!("{about}{sign}{:.2}", self.luck.abs())]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review<Guess> {
    pub turns: Vec<Graded<Guess>>,
    pub par: f64,
    /// The guesses still expected when play stopped: 0 after a win.
    pub unplayed: f64,
    /// Whether no figure is an estimate.
    pub exact: bool,
}

impl<Guess> Review<Guess> {
    pub fn waste(&self) -> f64 {
        self.sum(|turn| turn.waste)
    }

    pub fn luck(&self) -> f64 {
        self.sum(|turn| turn.luck)
    }

    pub fn skill(&self) -> u8 {
        (100.0 * self.par / (self.par + self.sum(|turn| turn.loss))).round() as u8
    }

    /// `5 guesses = par 3.49 + 0.73 wasted + 0.78 bad luck`.
    pub fn equation(&self) -> String {
        let hundredths = |value: f64| (value * 100.0).round() as i64;
        let shown = |value: i64| format!("{}.{:02}", value.abs() / 100, value.abs() % 100);
        let [par, waste, unplayed] = [self.par, self.waste(), self.unplayed].map(hundredths);
        // Luck takes up the rounding, so that the line adds up as printed.
        let luck = match par + waste - unplayed - 100 * self.turns.len() as i64 {
            0 => "+ 0.00 luck".to_owned(),
            luck @ 1.. => format!("- {} good luck", shown(luck)),
            luck => format!("+ {} bad luck", shown(luck)),
        };
        let guesses = GUESS.count(self.turns.len() as u64);
        let sum = format!("{guesses} = par {} + {} wasted {luck}", shown(par), shown(waste));
        if unplayed == 0 { sum } else { format!("{sum} - {} not played", shown(unplayed)) }
    }

    /// The best true thing there is to say about the game.
    pub fn praise(&self) -> String {
        let graded = |grade| self.turns.iter().filter(|turn| turn.grade == grade).count();
        let (all, remembered) = (self.turns.len(), graded(Grade::Remembered));
        let (perfect, good) = (graded(Grade::Best) + remembered, graded(Grade::Good));
        let Some(first) = self.turns.first() else { return "No guess has been made yet.".into() };
        let praise = match perfect {
            _ if perfect == all && self.exact => {
                "Perfect play! No guess could have been better.".into()
            }
            _ if perfect == all => "Superb! Every guess was as good as the coach's own.".into(),
            _ if perfect + good == all => "Very close to perfect: not one weak guess.".into(),
            0 if first.left == 0 => "Found with the very first guess!".into(),
            0 => format!(
                "A real start: your first guess ruled out {} of {}.",
                grouped(first.possible - first.left),
                grouped(first.possible)
            ),
            _ if self.skill() < 75 || perfect == 1 => {
                let first = self.turns.iter().take_while(|turn| !turn.grade.is_perfect());
                format!("A bright spot: guess {} was perfect.", first.count() + 1)
            }
            _ => format!("Well searched: {perfect} of your {all} guesses were perfect."),
        };
        if remembered == 0 { praise } else { format!("{praise} And {remembered} from memory!") }
    }

    fn sum(&self, figure: impl Fn(&Graded<Guess>) -> f64) -> f64 {
        // Starting from 0 rather than calling `sum`, whose empty total prints as -0.
        self.turns.iter().map(figure).fold(0.0, |total, value| total + value)
    }
}

impl Coach {
    /// Replays `game`, showing the solver only what the player knew at each guess.
    pub fn review<G: Rules, Guess: From<G::Guess>>(&mut self, game: &G) -> Review<Guess>
    where
        Self: Solver<G::Position>,
    {
        let mut replay = game.restarted();
        let exact = self.is_exact(replay.position());
        let mut review = Review { turns: Vec::new(), par: 0.0, unplayed: 0.0, exact };
        if game.turns().is_empty() {
            review.par = self.expected(replay.position());
            review.unplayed = review.par;
        }
        let mut new_search = true;
        for (index, turn) in game.turns().iter().enumerate() {
            let before = replay.position().clone();
            replay.play(turn.guess).expect("a guess that was legal once is legal in the replay");
            let mut graded = self.grade(&before, turn.guess, game.answer(index), turn.left);
            let mut expected = self.expected(&before);
            if game.remembered(index) {
                expected = 1.0;
                graded = remembered(graded, turn.guess);
            }
            review.par += if new_search { expected } else { 0.0 };
            review.unplayed = if turn.found() { 0.0 } else { self.expected(replay.position()) };
            graded.luck = without_dust(expected + graded.waste - 1.0 - review.unplayed);
            review.turns.push(graded);
            new_search = turn.found();
        }
        review
    }

    fn expected<P: Position>(&mut self, position: &P) -> f64
    where
        Self: Solver<P>,
    {
        self.perfect(position).total as f64 / position.possible() as f64
    }

    /// All that can be said of a guess before its luck is known.
    fn grade<P: Position, Guess: From<P::Guess>>(
        &mut self,
        position: &P,
        guess: P::Guess,
        hint: String,
        left: u64,
    ) -> Graded<Guess>
    where
        Self: Solver<P>,
    {
        let (possible, perfect, best) =
            (position.possible(), self.perfect(position), self.best(position));
        let [after_guess, after_best] = [guess, best].map(|guess| self.after(position, guess));
        let made = Shortfall::between(perfect, after_guess);
        let grade = made.grade(Shortfall::between(perfect, after_best), possible);
        let share = |sum: u64| sum as f64 / possible as f64;
        let exact = self.is_exact(position);
        Graded {
            guess: guess.into(),
            best: best.into(),
            hint,
            possible,
            left,
            waste: share(made.guesses),
            risk: share(made.secrets),
            luck: 0.0,
            loss: if grade == Grade::Best { 0.0 } else { share(made.weight()) },
            grade,
            exact,
            sentence: match grade {
                Grade::Best => explain::tip(position, guess, exact),
                _ => explain::shortfall(position, (guess, after_guess), (best, after_best)),
            },
        }
    }
}

fn remembered<M: Copy + ToString, Guess: From<M>>(
    graded: Graded<Guess>,
    guess: M,
) -> Graded<Guess> {
    Graded {
        best: guess.into(),
        waste: 0.0,
        risk: 0.0,
        loss: 0.0,
        grade: Grade::Remembered,
        sentence: format!(
            "You remembered {} from an earlier miss. No search needed.",
            guess.to_string()
        ),
        ..graded
    }
}

/// Turns what is left of a sum that should have been 0 into 0.
fn without_dust(value: f64) -> f64 {
    if value.abs() < 1e-13 { 0.0 } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::grid::{Deal, Grid, Level};
    use crate::games::hilo::{self, Attempts, HiLo};
    use crate::games::hotcold::{self, HotCold};

    fn reviewed<G: Rules>(mut game: G, guesses: &str) -> Review<G::Guess>
    where
        Coach: Solver<G::Position>,
    {
        guesses.split_whitespace().for_each(|text| game.play(game.read(text).unwrap()).unwrap());
        Coach::default().review(&game)
    }

    fn hilo(attempts: i64) -> HiLo {
        HiLo::new(hilo::Settings::new(1, 100, Attempts::Fixed(attempts)).unwrap(), 78).unwrap()
    }

    fn grid() -> Grid {
        Grid::new(Deal::new(Level::One, (11..20).collect(), vec![17, 15]).unwrap())
    }

    /// Each row is the possible secrets, then waste and risk as fractions of them.
    fn assert_rows<Guess>(review: &Review<Guess>, rows: &[(u64, f64, f64)]) {
        let actual: Vec<_> = review.turns.iter().map(|t| (t.possible, t.waste, t.risk)).collect();
        let known: Vec<_> = rows.iter().map(|&(n, w, r)| (n, w / n as f64, r / n as f64)).collect();
        assert_eq!(actual, known);
    }

    #[test]
    fn the_known_hotcold_game() {
        let game = HotCold::new(hotcold::Settings::new(20).unwrap(), (11, 4)).unwrap();
        let review = reviewed(game, "5,7 18,5 15,2 12,3 11,4");
        assert_rows(
            &review,
            &[(400, 54., 0.), (75, 13., 0.), (26, 11., 0.), (6, 0., 0.), (1, 0., 0.)],
        );
        assert_eq!(review.equation(), "5 guesses = par 3.49 + 0.73 wasted + 0.78 bad luck");
        assert_eq!(review.praise(), "Well searched: 2 of your 5 guesses were perfect.");
        assert_eq!((review.skill(), review.turns[0].grade), (83, Grade::Inaccuracy));
        assert!((review.turns[0].luck + 0.0683).abs() < 1e-4);
    }

    #[test]
    fn the_known_hilo_game() {
        let review = reviewed(hilo(10), "20 40 60 80 79 78");
        assert_rows(
            &review,
            &[
                (100, 29., 0.),
                (80, 12., 0.),
                (60, 9., 0.),
                (40, 0., 0.),
                (19, 14., 0.),
                (18, 13., 2.),
            ],
        );
        assert_eq!(review.turns[0].sentence, "20 could leave 80 numbers; 50 leaves at most 50.");
        assert_eq!(reviewed(hilo(10), "37").turns[0].grade, Grade::Best);
    }

    #[test]
    fn the_centre_of_the_small_grid_is_a_blunder_and_memory_is_not_luck() {
        let review = reviewed(grid(), "B2 C1 B2");
        assert_eq!((review.turns[0].waste, review.turns[0].risk), (2.0 / 3.0, 1.0 / 3.0));
        let last = &review.turns[2];
        assert_eq!((last.grade, last.waste, last.risk, last.luck), (Grade::Remembered, 0., 0., 0.));
        assert_eq!(review.par, 21.0 / 9.0 + 1.0);
    }

    #[test]
    fn a_game_that_stops_short_still_adds_up() {
        let review = reviewed(hilo(1), "50");
        assert_eq!(
            review.equation(),
            "1 guess = par 5.80 + 0.00 wasted + 0.06 bad luck - 4.86 not played"
        );
        assert_eq!((reviewed(hilo(1), "").par, reviewed(grid(), "").skill()), (5.8, 100));
    }
}

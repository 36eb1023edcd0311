//! Reviews of a game in progress. Each carries on from the last, so no guess is graded twice.

use super::{Game, Guess, Round};
use crate::coach::{Coach, Review, WorstCase};

const STILL_LEGAL: &str = "a turn that was legal once still is";

#[derive(Default)]
pub struct Reviewer {
    pub coach: Coach,
    /// The game last reviewed, with its review.
    last: Option<(Game, Review<Guess>)>,
}

impl Reviewer {
    /// The review of a round's game, with the guesses that followed a tip marked.
    pub fn review(&mut self, round: &Round) -> Review<Guess> {
        let mut review = self.review_game(&round.game);
        for &index in &round.tips {
            if let Some(turn) = review.turns.get_mut(index) {
                turn.tipped = true;
            }
        }
        if round.game.has_adversary() {
            correct_for_adversary(round, &mut review);
        }
        review
    }

    /// Grades each guess of `game`, by only what the player knew when they made it.
    pub fn review_game(&mut self, game: &Game) -> Review<Guess> {
        let last = self.last.take().filter(|(graded, _)| game.follows(graded));
        let (mut graded, mut review) = last.unwrap_or_else(|| {
            let start = game.rewound(0);
            let review = start.open_review(&mut self.coach);
            (start, review)
        });
        for index in graded.guess_count()..game.guess_count() {
            let (guess, answer) = (game.guess(index), game.answer(index));
            graded.grade(&mut self.coach, &mut review, guess, answer).expect(STILL_LEGAL);
            graded.record(guess, answer).expect(STILL_LEGAL);
        }
        self.last = Some((graded, review.clone()));
        review
    }
}

/// Gives the coach the worst case of each turn, to put in place of its averages.
fn correct_for_adversary(round: &Round, review: &mut Review<Guess>) {
    let mut game = round.game.rewound(0);
    let needed = game.hardness();
    let mut worst_cases = Vec::new();
    for (index, turn) in review.turns.iter().enumerate() {
        let [worst, best_worst] = [turn.guess, turn.best].map(|guess| game.most_left(guess));
        let winning = game.winning_guesses();
        let is_winning = (!winning.is_empty()).then(|| winning.contains(&turn.guess));
        game.record(turn.guess, round.game.answer(index)).expect(STILL_LEGAL);
        let needed_after = if turn.left == 0 { 0 } else { game.hardness() };
        worst_cases.push(WorstCase { needed_after, worst, best_worst, is_winning });
    }
    review.correct_for_adversary(needed, &worst_cases);
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::coach::{Grade, Reason};
    use crate::games::Seed;
    use crate::games::grid::{Deal, Level};
    use crate::play::{Dealer, Kind, Setup};

    fn hiding(kind: Kind, fields: &[(&str, &str)], secret: &str) -> Game {
        let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
        Game::with_secret(setup.settings().unwrap(), secret).unwrap()
    }

    fn reviewed(mut game: Game, guesses: &str) -> Review<Guess> {
        guesses.split_whitespace().for_each(|text| game.play_text(text).unwrap());
        Reviewer::default().review_game(&game)
    }

    fn hilo(attempts: &str) -> Game {
        hiding(Kind::HiLo, &[("attempts", attempts)], "78")
    }

    fn grid() -> Game {
        Game::grid(Deal::new(Level::One, (11..20).collect(), vec![17, 15]).unwrap())
    }

    fn five_by_five(seed: i64) -> Game {
        let setup = Setup::standard(Kind::Grid).with([("level", "2")]).unwrap();
        Game::deal(setup.settings().unwrap(), Seed(seed)).0
    }

    /// Each row is the possible secrets, then waste and risk as fractions of them.
    fn assert_rows(review: &Review<Guess>, rows: &[(u64, f64, f64)]) {
        let actual: Vec<_> = review.turns.iter().map(|t| (t.possible, t.waste, t.risk)).collect();
        let known: Vec<_> = rows.iter().map(|&(n, w, r)| (n, w / n as f64, r / n as f64)).collect();
        assert_eq!(actual, known);
    }

    #[test]
    fn the_known_hotcold_game() {
        let review = reviewed(hiding(Kind::HotCold, &[], "11,4"), "5,7 18,5 15,2 12,3 11,4");
        assert_rows(
            &review,
            &[(400, 54., 0.), (75, 13., 0.), (26, 11., 0.), (6, 0., 0.), (1, 0., 0.)],
        );
        assert_eq!(review.equation(), "5 guesses = par 3.49 + 0.73 wasted + 0.78 bad luck");
        assert_eq!(review.praise(), "A bright spot: guess 4 was perfect.");
        assert_eq!((review.skill(), review.turns[0].grade), (83, Grade::Inaccuracy));
        assert!((review.turns[0].luck + 0.0683).abs() < 1e-4);
        assert_eq!(review.costliest(), Some(2));
    }

    #[test]
    fn the_known_hilo_game() {
        let review = reviewed(hilo("10"), "20 40 60 80 79 78");
        let rows = [
            (100, 29., 0.),
            (80, 12., 0.),
            (60, 9., 0.),
            (40, 0., 0.),
            (19, 14., 0.),
            (18, 13., 2.),
        ];
        assert_rows(&review, &rows);
        assert_eq!(reviewed(hilo("10"), "37").turns[0].grade, Grade::Best);
    }

    #[test]
    fn the_centre_of_the_small_grid_is_a_blunder_and_a_seen_number_is_no_search() {
        let review = reviewed(grid(), "B2 C1 B2");
        assert_eq!((review.turns[0].waste, review.turns[0].risk), (2.0 / 3.0, 1.0 / 3.0));
        let last = &review.turns[2];
        assert_eq!((last.grade, last.waste, last.risk, last.luck), (Grade::Best, 0., 0., 0.));
        assert_eq!(review.par, 21.0 / 9.0 + 1.0);
    }

    #[test]
    fn of_equal_guesses_one_known_to_be_wrong_is_not_recommended() {
        // A1 is the first of the equal corners, but the first guess showed that it hides 11.
        let deal = Deal::new(Level::One, (11..20).collect(), vec![15, 16]).unwrap();
        let review = reviewed(Game::grid(deal), "A1 B2 A2");
        assert_eq!(review.turns[2].possible, 7);
        assert_eq!(review.turns[2].best.to_string(), "A3");
    }

    #[test]
    fn to_miss_a_target_that_was_seen_wastes_a_guess() {
        let game = Game::deal(Setup::standard(Kind::Grid).settings().unwrap(), Seed(7)).0;
        let turn = reviewed(game, "a1 b3 a1 c2 a3").turns[4];
        assert_eq!((turn.possible, turn.waste, turn.grade), (1, 1.0, Grade::Blunder));
        assert_eq!((turn.verdict(), turn.best.to_string().as_str()), ("forgotten", "A1"));
    }

    #[test]
    fn the_costliest_guess_is_in_the_lost_search_or_else_begins_the_longest_lapse() {
        let deal = Deal::new(Level::One, (11..20).collect(), vec![17, 11, 12, 19]).unwrap();
        let costliest = |guesses| reviewed(Game::grid(deal.clone()), guesses).costliest();
        assert_eq!(costliest("A1 A2 C1 B2 A1 B1 B3 A2 C3"), Some(5));
        assert_eq!(costliest("A1 A2 C1 B2 A1 A2 A3 B1 C2"), Some(8));
        assert_eq!(costliest("A1 C1 B1 B2 B3"), Some(2));
    }

    /// A review draws bars of the most that each guess could leave.
    #[test]
    fn every_count_in_a_reason_is_that_of_its_bar() {
        let mut rng = Seed(3).stream(0);
        for seed in 0..300 {
            let mut game = five_by_five(seed);
            while !game.outcome().is_over() {
                game.play(*game.secrets().choose(&mut rng).unwrap()).unwrap();
            }
            for (index, turn) in Reviewer::default().review_game(&game).turns.iter().enumerate() {
                let before = game.rewound(index);
                let [yours, best] = [turn.guess, turn.best].map(|at| before.most_left(at));
                match turn.reason {
                    Reason::Narrows { worst, .. } | Reason::UnevenButEqual { worst } => {
                        assert_eq!(worst, yours);
                    }
                    Reason::LeavesMore { worst, best_worst } => {
                        assert_eq!((worst, best_worst), (yours, best));
                    }
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn a_solution_names_no_guess_but_its_own() {
        let mut reviewer = Reviewer::default();
        for seed in 0..10 {
            let setup = Setup::standard(Kind::Grid).with([("level", "2")]).unwrap();
            let mut round = Dealer::random(seed).deal(setup).unwrap();
            round.game.solve(&mut reviewer.coach).unwrap();
            let review = reviewer.review(&round);
            assert!(review.turns.iter().all(|turn| turn.best == turn.guess), "seed {seed}");
            assert!(review.is_flawless(), "seed {seed}");
        }
    }

    #[test]
    fn against_the_adversary_the_first_risk_is_the_loss() {
        let mut round = Dealer::random(0).deal(Setup::standard(Kind::Adversary)).unwrap();
        for guess in ["10", "55", "30", "20", "15", "12", "11"] {
            round.game.play_text(guess).unwrap();
        }
        let review = Reviewer::default().review(&round);
        assert_eq!(review.costliest(), Some(0));
        assert_eq!(review.turns[0].sentence(), "10 is sure to lose. 50 is safe.");
    }

    fn against_the_adversary(setup: Setup, guesses: &str) -> (Round, Review<Guess>) {
        let mut round = Dealer::random(0).starting_from(Seed(902)).deal(setup).unwrap();
        guesses.split(' ').for_each(|text| round.game.play_text(text).unwrap());
        let review = Reviewer::default().review(&round);
        (round, review)
    }

    #[test]
    fn against_the_adversary_no_reason_speaks_of_chance() {
        let hopeless = Setup::standard(Kind::Adversary).with([("attempts", "3")]).unwrap();
        let (_, review) = against_the_adversary(hopeless, "1 2 3");
        assert_eq!(review.turns[0].sentence(), "1 could leave 99 numbers; 50 leaves at most 50.");

        let endgame = Setup::standard(Kind::Endgame).with([("level", "3")]).unwrap();
        let (round, review) = against_the_adversary(endgame, "3,6 4,8 4,6");
        assert_eq!(round.gist(&review), "The win was sure until guess 1.");
        assert_eq!(review.turns[1].reason, Reason::TooLate);

        let key = against_the_adversary(endgame, "2,7").1.turns[0];
        assert_eq!((key.grade, key.best, key.waste), (Grade::Best, key.guess, 0.0));
    }

    #[test]
    fn a_game_that_stops_short_still_adds_up() {
        assert_eq!(
            reviewed(hilo("1"), "50").equation(),
            "1 guess = par 5.80 + 0.00 wasted + 0.06 bad luck - 4.86 not played"
        );
        assert_eq!((reviewed(hilo("1"), "").par, reviewed(grid(), "").skill()), (5.8, 100));
    }
}

//! Whole games of Number Detection: the coach against a slow solver, and what memory is worth.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Game, Guess, Id, Reviewer, Round, Settings, Stars};
use crate::coach::{Coach, Grade, Solver};
use crate::games::grid::{Cell, Cells, GridRules, Level, Recall, Targets};
use crate::games::{Outcome, Seed};

fn whole_board(level: Level, seed: i64) -> Round {
    Round::dealt(Id(0), Settings::grid(GridRules::new(level, Targets::All).unwrap()), Seed(seed))
}

/// A whole board, with each guess made at random. Most are among the lit cells.
fn played_at_random(level: Level, seed: i64) -> Round {
    let mut round = whole_board(level, seed);
    let mut rng = Seed(seed).stream(9);
    let mut coach = Coach::default();
    let cells: Vec<Guess> = Cells::square(level.side()).iter().map(Guess::from).collect();
    while !round.is_over() {
        let game = &mut round.game;
        let guess = match rng.random_range(0..10) {
            0 => *cells.choose(&mut rng).unwrap(),
            1..5 => *game.secrets().choose(&mut rng).unwrap(),
            _ => game.tip(&mut coach).unwrap().guess,
        };
        let _ = game.play(guess);
    }
    round
}

/// What a player with a notebook knows before a guess. It shares no code with the coach.
struct Notes {
    legal: Vec<Cell>,
    possible: Vec<Cell>,
    lives: usize,
}

impl Notes {
    fn before(game: &Game, index: usize) -> Self {
        let Game::Grid(hunt, deal) = game else { unreachable!() };
        let earlier = &hunt.transcript().turns()[..index];
        let target = deal.targets()[earlier.iter().filter(|turn| turn.found()).count()];
        let misses = earlier.rsplit(|turn| turn.found()).next().unwrap();
        let mut legal: Vec<Cell> = Cells::square(deal.rules().side()).iter().collect();
        let showing = earlier.iter().filter(|turn| turn.found()).chain(misses);
        showing.for_each(|turn| legal.retain(|&cell| cell != turn.guess));

        let seen: Vec<Cell> = earlier.iter().map(|turn| turn.guess).collect();
        let fits = |cell: &Cell| {
            misses.iter().all(|miss| miss.answer.clue() == Some(miss.guess.steps_to(*cell)))
        };
        let possible = match seen.iter().find(|&&cell| deal.number_in(cell) == target) {
            Some(&cell) => vec![cell],
            None => {
                legal.iter().copied().filter(|cell| fits(cell) && !seen.contains(cell)).collect()
            }
        };
        Self { legal, possible, lives: 3 - misses.len() }
    }

    /// The guesses summed over the possible cells, and how many of those cells can be found in
    /// time, if `guess` comes first.
    fn after(&self, guess: Cell) -> (usize, usize) {
        let total = self.total_after(&self.possible, guess);
        (total, self.findable_after(&self.possible, guess, self.lives))
    }

    fn total_after(&self, cells: &[Cell], guess: Cell) -> usize {
        let least = |group: Vec<Cell>| {
            if group.len() == 1 {
                return 1;
            }
            let useful = self.legal.iter().filter(|&&next| groups(&group, next) != [&group[..]]);
            useful.map(|&next| self.total_after(&group, next)).min().unwrap()
        };
        cells.len() + groups(cells, guess).into_iter().map(least).sum::<usize>()
    }

    fn findable_after(&self, cells: &[Cell], guess: Cell, lives: usize) -> usize {
        let most = |group: Vec<Cell>| {
            if group.len() == 1 || lives <= 2 {
                return usize::from(lives > 1);
            }
            let next = self.legal.iter();
            next.map(|&next| self.findable_after(&group, next, lives - 1)).max().unwrap_or(0)
        };
        usize::from(cells.contains(&guess))
            + groups(cells, guess).into_iter().map(most).sum::<usize>()
    }
}

/// The cells that a miss at `guess` could not tell apart.
fn groups(cells: &[Cell], guess: Cell) -> Vec<Vec<Cell>> {
    let at = |steps| cells.iter().copied().filter(|cell| cell.steps_to(guess) == steps).collect();
    (1..=8).map(at).filter(|group: &Vec<Cell>| !group.is_empty()).collect()
}

#[test]
fn every_figure_of_a_whole_game_agrees_with_a_slow_solver() {
    let games = (0..60).map(|seed| (Level::One, seed)).chain((0..2).map(|seed| (Level::Two, seed)));
    let mut lapses = 0;
    for (level, seed) in games {
        let round = played_at_random(level, seed);
        let review = Reviewer::default().review(&round);
        let mut par = 0.0;
        for (index, turn) in review.turns.iter().enumerate() {
            let notes = Notes::before(&round.game, index);
            let all: Vec<(usize, usize)> = notes.legal.iter().map(|&at| notes.after(at)).collect();
            let least = all.iter().map(|&(total, _)| total).min().unwrap();
            let most = all.iter().map(|&(_, findable)| findable).max().unwrap();
            let best = *all.iter().filter(|&&(_, findable)| findable == most).min().unwrap();
            let made = notes.after(turn.guess.try_into().unwrap());
            let share = |sum: usize| sum as f64 / notes.possible.len() as f64;
            assert_eq!(
                (turn.possible as usize, turn.waste, turn.risk, turn.grade == Grade::Best),
                (notes.possible.len(), share(made.0 - least), share(most - made.1), made == best),
                "{level:?}, seed {seed}, guess {index}"
            );
            assert_eq!(notes.after(turn.best.try_into().unwrap()), best);
            par += if notes.lives == 3 { share(least) } else { 0.0 };
            lapses += usize::from(turn.is_lapse());
        }
        assert!((review.par - par).abs() < 1e-9, "{level:?}, seed {seed}");
        let sum = par + review.waste() - review.luck() - review.unplayed;
        assert!((sum - review.turns.len() as f64).abs() < 1e-9, "{level:?}, seed {seed}");
    }
    assert!(lapses > 50, "only {lapses}");
}

#[derive(Clone, Copy)]
enum Player {
    /// It plays perfectly by the screen alone.
    Forgets,
    /// It also picks up a target that it has seen, and of equal guesses takes one not yet seen.
    Remembers,
    /// It plans each search among the cells that it has not seen. This is the coach.
    Explores,
}

impl Player {
    fn guess(self, game: &Game, coach: &mut Coach) -> Guess {
        let Game::Grid(hunt, deal) = game else { unreachable!() };
        let (screen, known) = (hunt.transcript().position(), deal.known(hunt.transcript()));
        let by_screen = coach.best(screen);
        match self {
            Self::Forgets => by_screen.into(),
            Self::Remembers if !game.has_shown_target() => {
                let best = coach.after(screen, by_screen);
                let mut unseen = known.possible.iter();
                unseen.find(|&cell| coach.after(screen, cell) == best).unwrap_or(by_screen).into()
            }
            Self::Remembers | Self::Explores => game.tip(coach).unwrap().guess,
        }
    }

    fn plays(self, level: Level, seed: i64, coach: &mut Coach) -> Round {
        let mut round = whole_board(level, seed);
        while !round.is_over() {
            round.game.play(self.guess(&round.game, coach)).unwrap();
        }
        round
    }
}

#[test]
fn skill_rises_with_memory() {
    const GAMES: i64 = 40;
    let mut reviewer = Reviewer::default();
    let skills = [Player::Forgets, Player::Remembers, Player::Explores].map(|player| {
        let skill = |seed| {
            let round = player.plays(Level::Two, seed, &mut reviewer.coach);
            f64::from(reviewer.review(&round).skill())
        };
        ((0..GAMES).map(skill).sum::<f64>() / GAMES as f64).round()
    });
    assert_eq!(skills, [82.0, 97.0, 100.0]);
}

#[test]
fn the_coach_usually_earns_three_stars() {
    let mut coach = Coach::default();
    for level in Level::ALL {
        let has_three = |&seed: &i64| {
            let round = Player::Explores.plays(level, seed, &mut coach);
            assert_eq!(round.outcome(), Outcome::Won);
            let mut stars = Stars::default();
            stars.add(&round);
            stars.of(level).count() == 3
        };
        let count = (0..40).filter(has_three).count();
        assert!(count >= 24, "{level:?}: {count} of 40");
    }
}

#[test]
fn in_play_the_coach_names_no_cell_that_memory_picks_out() {
    for seed in 0..60 {
        let round = played_at_random(Level::Two, seed);
        let review = Reviewer::default().review(&round);
        for turn in review.turns.iter().filter(|turn| turn.recall != Recall::Nothing) {
            let sentence = turn.sentence_in_play();
            let others = Cells::square(5).iter().filter(|&cell| turn.guess != cell.into());
            assert!(
                others.into_iter().all(|cell| !sentence.contains(&cell.to_string())),
                "{sentence}"
            );
            if let Recall::GuessedCell(number) = turn.recall {
                assert!(!sentence.contains(&number.to_string()), "{sentence}");
            }
        }
    }
}

#[test]
fn a_retry_keeps_all_that_had_been_shown() {
    for seed in 0..30 {
        let round = played_at_random(Level::One, seed);
        let review = Reviewer::default().review(&round);
        for (index, turn) in review.turns.iter().enumerate() {
            let retry = round.retry(index, Id(1), Seed(seed));
            // A retry of a retry must keep it too.
            for mut retry in [retry.retry(0, Id(2), Seed(index as i64)), retry] {
                retry.game.play(turn.guess).unwrap();
                let again = Reviewer::default().review(&retry).turns[0];
                assert_eq!((again.possible, again.loss), (turn.possible, turn.loss));
                assert_eq!(again.recall, turn.recall);
                retry.game.solve(&mut Coach::default()).unwrap();
                let Some(Guess::Cell(secret)) = retry.game.revealed() else { unreachable!() };
                assert!(Notes::before(&round.game, index).possible.contains(&secret));
                assert!(!retry.game.ending().unwrap().contains("cleared"));
            }
        }
    }
}

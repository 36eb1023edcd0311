//! Each rule of thumb in the lessons, the help, Why and the manual, checked by brute force.

use rand::seq::IndexedRandom;

use super::Level;
use super::slow::{Slow, Spot, board, heat};
use crate::games::Seed;
use crate::games::hotcold::{Heat, Point};
use crate::play::{Game, Guess};

const HOT: i32 = Heat::Hot as i32;
const WARM: i32 = Heat::Warm as i32;
const COLD: i32 = Heat::Cold as i32;

/// The answer to `guess` when the secret is on `dot`. None is a find.
fn answer(guess: Spot, dot: Spot) -> Option<i32> {
    (guess != dot).then(|| heat(guess, dot))
}

/// A set of guesses, with a bit for each place on the board.
#[derive(Clone, Copy)]
struct Guesses([u128; 2]);

impl Guesses {
    fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    fn is_empty(self) -> bool {
        self.0 == [0; 2]
    }
}

/// For each two places, the guesses to which they give different answers. Two guesses finish a
/// group if one guess does that for every pair in it.
fn telling_apart(board: &[Spot]) -> Vec<Vec<Guesses>> {
    let guesses = |a: Spot, b: Spot| {
        let mut bits = [0; 2];
        for (index, &guess) in board.iter().enumerate() {
            bits[index / 128] |= u128::from(answer(guess, a) != answer(guess, b)) << (index % 128);
        }
        Guesses(bits)
    };
    board.iter().map(|&a| board.iter().map(|&b| guesses(a, b)).collect()).collect()
}

/// Gives `visit` every three places on the board, and the guesses that tell them all apart.
fn for_every_three(apart: &[Vec<Guesses>], mut visit: impl FnMut([usize; 3], Guesses)) {
    for a in 0..apart.len() {
        for b in 0..a {
            for c in 0..b {
                visit([a, b, c], apart[a][b].and(apart[a][c]).and(apart[b][c]));
            }
        }
    }
}

fn slow(dots: &[Spot]) -> Slow {
    Slow::on_heat_map(dots.iter().map(|&(x, y)| Guess::from(Point { x: x as i16, y: y as i16 })))
}

#[test]
fn two_guesses_finish_any_two_dots() {
    let apart = telling_apart(&board());
    assert!((0..apart.len()).all(|a| (0..a).all(|b| !apart[a][b].is_empty())));
}

#[test]
fn three_in_a_row_fall_to_an_end() {
    let board = board();
    for (&(x, y), (dx, dy)) in
        board.iter().flat_map(|at| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| (at, step)))
    {
        let row = [0, 1, 2].map(|steps| (x + steps * dx, y + steps * dy));
        if board.contains(&row[2]) {
            let keys = slow(&row).keys(2);
            assert_eq!(row.map(|dot| keys.contains(&dot)), [true, false, true]);
        }
    }
}

#[test]
fn a_huddle_is_never_finished_and_other_threes_often_are() {
    let board = board();
    // Of the threes whose pairs all have one heat: how many are finished, and how many there are.
    let mut alike = [(0, 0); 3];
    for_every_three(&telling_apart(&board), |three, guesses| {
        let [a, b, c] = three.map(|index| board[index]);
        if heat(a, b) == heat(a, c) && heat(a, b) == heat(b, c) {
            let (finished, all) = &mut alike[heat(a, b) as usize];
            *finished += usize::from(!guesses.is_empty());
            *all += 1;
        } else {
            assert!(!guesses.is_empty(), "{a:?} {b:?} {c:?}");
        }
    });
    let percent = |heat: i32| {
        let (finished, all) = alike[heat as usize];
        (100.0 * finished as f64 / f64::from(all)).round()
    };
    assert_eq!((alike[HOT as usize].0, percent(WARM), percent(COLD)), (0, 79.0, 59.0));
    assert!(slow(&[(12, 10), (11, 5), (6, 2)]).keys(2).contains(&(12, 9)));
}

#[test]
fn four_are_finished_only_from_a_dot_with_the_others_hot_warm_and_cold_and_five_never() {
    let board = board();
    let apart = telling_apart(&board);
    let heats: Vec<Vec<u8>> = Vec::from_iter(board.iter().map(|&guess| {
        board.iter().map(|&dot| answer(guess, dot).map_or(0, |heat| 1 << heat)).collect()
    }));
    let with = |guesses: Guesses, dots: &[usize], new: usize| {
        dots.iter().fold(guesses, |guesses, &dot| guesses.and(apart[dot][new]))
    };
    for_every_three(&apart, |[a, b, c], guesses| {
        for d in 0..c {
            let four = [a, b, c, d];
            let has_each_heat = |dot: usize| {
                let heat = &heats[dot];
                heat[a] | heat[b] | heat[c] | heat[d] == 0b111
            };
            let is_good =
                has_each_heat(a) || has_each_heat(b) || has_each_heat(c) || has_each_heat(d);
            let guesses = with(guesses, &four[..3], d);
            assert_eq!(!guesses.is_empty(), is_good);
            assert!(!is_good || (0..d).all(|e| with(guesses, &four, e).is_empty()));
        }
    });
}

#[test]
fn three_guesses_finish_nearly_any_six_dots_however_they_lie() {
    let mut rng = Seed(6).stream(0);
    let mut lost = 0;
    for side in 3..=12 {
        let mut square = board();
        square.retain(|&(x, y)| x <= side && y <= side);
        for _ in 0..30 {
            let six: Vec<Spot> = square.sample(&mut rng, 6).copied().collect();
            lost += usize::from(!slow(&six).is_sure(3));
        }
    }
    assert!(lost <= 3, "{lost} of 300");
}

/// These are the groups that a player meets: each that a first guess of four could leave.
#[test]
fn three_guesses_finish_many_sevens_and_seldom_eight_that_are_packed() {
    let mut groups: Vec<Game> = Vec::new();
    for level in [Level::FROM_CLUES[4], Level::FROM_CLUES[5]] {
        for game in (0..20).map(|seed| level.deal(Seed(seed))) {
            let all = game.legal_guesses().into_iter().flat_map(|guess| game.groups(guess));
            groups.extend(all.map(|group| group.game));
        }
    }
    let percent_finished = |is_counted: fn(&Game) -> bool| {
        let counted: Vec<&Game> = groups.iter().filter(|group| is_counted(group)).collect();
        100 * counted.iter().filter(|group| group.is_winnable()).count() / counted.len()
    };
    let sixes = percent_finished(|group| group.possible() == 6);
    let sevens = percent_finished(|group| group.possible() == 7);
    let packed = percent_finished(Game::is_packed);
    let spread = percent_finished(|group| group.possible() == 8 && !group.is_packed());
    let percents = [sixes, sevens, packed, spread];
    assert!(
        sixes >= 99 && (50..90).contains(&sevens) && packed == 0 && spread >= 50,
        "{percents:?}"
    );
}

#[test]
fn on_the_grid_a_guess_wins_if_each_lit_cell_is_a_different_number_of_steps_from_it() {
    for level in [Level::FROM_CLUES[0], Level::FROM_CLUES[1]] {
        for game in (0..20).map(|seed| level.deal(Seed(seed))) {
            let slow = Slow::of(&game);
            let keys = slow.keys(2);
            for &(row, column) in &slow.legal {
                let lit = slow.possible.iter();
                let steps = lit.map(|cell| (cell.0 - row).abs() + (cell.1 - column).abs());
                let different = steps.collect::<std::collections::BTreeSet<_>>().len();
                assert_eq!(different == slow.possible.len(), keys.contains(&(row, column)));
            }
        }
    }
}

//! The levels are checked against their wording, by the slow solver.

use std::collections::HashSet;

use super::{Puzzle, deal};
use crate::games::grid::Cells;
use crate::games::hotcold::{Heat, Point};
use crate::games::{Move, Seed};
use crate::play::Guess;
use crate::play::endgame::Level;
use crate::play::endgame::slow::{Slow, Spot};
use crate::play::endgame::symmetry::Symmetry;
use crate::text::ClueWord;

const SEEDS: i64 = 20;

fn meets(level: Level, puzzle: &Puzzle) -> bool {
    let slow = Slow::new(puzzle);
    let keys = slow.keys(level.guesses());
    let keys_among = |spots: &[Spot]| spots.iter().filter(|spot| keys.contains(spot)).count();
    let count = slow.possible.len();
    let on_dots = keys_among(&slow.possible);
    let is_subtle = keys_among(&slow.nearest_the_centre()) == 0;
    let is_uneven = keys_among(&slow.evenest()) == 0;
    let is_the_level = match (level.number(), puzzle) {
        (_, Puzzle::Grid { side, hidden, .. }) if *hidden == Cells::square(*side) => false,
        (1, Puzzle::Grid { side: 5, .. }) => count >= 4 && (1..count).contains(&on_dots),
        (2, Puzzle::Grid { side: 7, .. }) => {
            count >= 4 && keys.len() <= 2 && !keys.contains(&slow.possible[0])
        }
        _ if !is_subtle => false,
        (3, Puzzle::Heat { .. }) => keys.len() >= 4,
        (4, Puzzle::Heat { .. }) => keys.len() <= 3,
        (5, Puzzle::Heat { .. }) => keys.len() <= 6,
        (6, Puzzle::Heat { .. }) => keys.len() <= 3 && is_uneven,
        (3, Puzzle::Scattered { .. }) => (6..=8).contains(&count) && (4..=12).contains(&keys.len()),
        (4, Puzzle::Scattered { .. }) => {
            (8..=10).contains(&count) && keys.len() <= 3 && on_dots == 1
        }
        (5, Puzzle::Scattered { .. }) => {
            (8..=10).contains(&count) && keys.len() <= 3 && on_dots == 0
        }
        (6, Puzzle::Scattered { .. }) => {
            (8..=10).contains(&count) && keys.len() == 1 && on_dots == 0 && is_uneven
        }
        (7, Puzzle::Scattered { .. }) => {
            (18..=22).contains(&count) && keys.len() <= 3 && on_dots == 0 && is_uneven
        }
        _ => false,
    };
    is_the_level && !keys.is_empty() && slow.keys(level.guesses() - 1).is_empty()
}

#[test]
fn each_endgame_meets_its_level() {
    assert_eq!(Level::FROM_CLUES.map(Level::guesses), [2, 2, 3, 3, 4, 4]);
    assert_eq!(Level::SCATTERED.map(Level::guesses), [3, 3, 3, 3, 4]);
    for level in Level::all() {
        // The slow solver takes a second over a board of level 7.
        let seeds = if level.number() == 7 { 2 } else { SEEDS };
        for seed in 0..seeds {
            let puzzle = deal(level, Seed(seed));
            assert_eq!(matches!(puzzle, Puzzle::Scattered { .. }), level.is_scattered());
            assert!(meets(level, &puzzle), "{level:?}, seed {seed}: {}", written(&puzzle));
        }
    }
}

#[test]
fn seeds_seldom_give_the_same_position() {
    for level in Level::FROM_CLUES {
        let positions = (0..SEEDS).map(|seed| Slow::new(&deal(level, Seed(seed))).possible);
        assert!(positions.collect::<HashSet<_>>().len() as i64 >= SEEDS - 2, "{level:?}");
    }
}

/// The dots as they are wherever they are moved, and however they are turned or reflected.
fn shape(dots: &[Point]) -> Vec<(i16, i16)> {
    let in_the_corner = |dots: Vec<Point>| {
        let left = dots.iter().map(|dot| dot.x).min().unwrap();
        let bottom = dots.iter().map(|dot| dot.y).min().unwrap();
        let mut moved: Vec<_> = dots.iter().map(|dot| (dot.x - left, dot.y - bottom)).collect();
        moved.sort();
        moved
    };
    let images =
        Symmetry::OTHERS.map(|symmetry| dots.iter().map(|&dot| symmetry.of(dot)).collect());
    images.into_iter().chain([dots.to_vec()]).map(in_the_corner).min().unwrap()
}

/// Level 3 has the fewest dots, and so the fewest shapes.
#[test]
fn a_thousand_scattered_boards_have_990_shapes() {
    let shapes = (0..1000).map(|seed| match deal(Level::SCATTERED[0], Seed(seed)) {
        Puzzle::Scattered { dots } => shape(&dots.iter().collect::<Vec<_>>()),
        other => panic!("{other:?}"),
    });
    assert!(shapes.collect::<HashSet<_>>().len() >= 990);
}

#[test]
fn the_slow_check_finds_the_known_keys() {
    use Heat::{Cold, Warm};
    let told = |clues: &[(i16, i16, Heat)]| {
        let given = clues.iter().map(|&(x, y, heat)| (Point { x, y }, heat)).collect();
        Slow::new(&Puzzle::Heat { given })
    };
    let small = told(&[(6, 9, Cold), (1, 4, Cold), (8, 4, Warm), (6, 3, Cold), (11, 1, Warm)]);
    assert_eq!((small.possible.len(), small.keys(3)), (6, vec![(7, 6), (7, 7), (10, 5)]));
    let large = told(&[(4, 1, Warm), (8, 3, Warm)]);
    assert_eq!((large.possible.len(), large.keys(4)), (17, vec![(5, 3)]));
    let dots = [(9, 5), (10, 3), (10, 7), (11, 4), (11, 5), (11, 11), (11, 12), (12, 12)];
    let dots = dots.map(|(x, y)| Point { x, y });
    assert_eq!(Slow::on_heat_map(dots.map(Guess::from)).keys(3), [(7, 9), (11, 6)]);
    assert!(meets(Level::SCATTERED[2], &Puzzle::Scattered { dots: dots.into_iter().collect() }));
}

fn written(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Grid { hidden, miss: None, .. } => format!("among {hidden}"),
        Puzzle::Grid { hidden, miss: Some((cell, steps)), .. } => {
            format!("{steps} from {cell}, among {hidden}")
        }
        Puzzle::Heat { given } => {
            let clues =
                given.iter().map(|(guess, heat)| format!("{} {}", guess.typed(), heat.word()));
            clues.collect::<Vec<_>>().join("; ")
        }
        Puzzle::Scattered { dots } => dots.iter().map(Point::typed).collect::<Vec<_>>().join("; "),
    }
}

fn pins(levels: &[Level]) -> String {
    let mut lines = Vec::new();
    for &level in levels {
        for seed in [1, 42, -7] {
            let puzzle = written(&deal(level, Seed(seed)));
            lines.push(format!("level {}, seed {seed}: {puzzle}", level.number()));
        }
    }
    lines.join("\n")
}

#[test]
fn seeds_are_pinned() {
    insta::assert_snapshot!(pins(&Level::FROM_CLUES));
}

#[test]
fn scattered_seeds_are_pinned() {
    insta::assert_snapshot!(pins(&Level::SCATTERED));
}

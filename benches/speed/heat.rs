//! Hot and Cold without the compass, from a cold process.

use std::time::Instant;

use crate::measure::{Targets, cold, median, milliseconds};
use crate::support::home::Home;
use crate::support::plain_heat_solver::PlainHeatSolver;

type Point = (i32, i32);

pub fn run(targets: &mut Targets) {
    let home = Home::new();
    usual_board(&home, targets);
    largest_board(&home, targets);
}

fn usual_board(home: &Home, targets: &mut Targets) {
    let plain = (0..3).map(|_| {
        let start = Instant::now();
        assert_eq!(PlainHeatSolver::new(12).total(&board(12)), 755);
        milliseconds(start.elapsed())
    });
    let plain = median(plain.collect());
    println!("\n{:<48}{:>10}{:>16}", "Coach, 12x12 without the compass", "ms", "times as fast");
    println!("  {:<46}{plain:>10.1}", "plain solver, the empty board alone");

    let mut check = |name: &str, time: f64, times: f64| {
        println!("  {name:<46}{time:>10.1}{:>16.0}", plain / time);
        targets
            .check(format!("12x12, {name}: {times} times the plain solver"), plain / time >= times);
    };
    let own_game = "solve hotcold --no-compass --seed 42 --json";
    check("the coach's own game", cold(home, own_game, 11).0, 8.0);

    // By symmetry these are all the openings there are. The secret keeps the cold part.
    let openings = (1..=6).flat_map(|x| (x..=6).map(move |y| (x, y)));
    let times = openings.map(|opening| cold(home, &review(12, (12, 12), [opening]), 3).0);
    check("review, the slowest of the 21 openings", times.fold(0.0, f64::max), 4.0);
    for (name, arguments) in silly_games(12) {
        check(name, cold(home, &arguments, 5).0, 4.0);
    }
}

fn largest_board(home: &Home, targets: &mut Targets) {
    println!("\n{:<48}{:>10}{:>16}", "Coach, 15x15 without the compass", "ms", "peak MB");
    let own_game = "solve hotcold --no-compass --max 15 --seed 42 --json";
    let games = [("the coach's own game", own_game.to_owned())].into_iter().chain(silly_games(15));
    for (name, arguments) in games {
        let (time, memory) = cold(home, &arguments, 3);
        println!("  {name:<46}{time:>10.1}{memory:>16.1}");
        targets
            .check(format!("15x15, {name}: under 2 s and 100 MB"), time < 2000.0 && memory < 100.0);
    }
}

/// Games that leave one large position after another, which are the slowest to review.
fn silly_games(side: i32) -> [(&'static str, String); 4] {
    let far_corner = (side, side);
    let corners = [(1, 1), far_corner, (1, side), (side, 1)];
    let middle = (side / 2, side / 2 + 1);
    let diagonal = (1..side).map(|n| (n, n));
    let mut outwards = board(side);
    outwards.sort_by_key(|&(x, y)| x * x + y * y);
    [
        ("review, all four corners first", review(side, middle, corners)),
        ("review, creeping up the diagonal", review(side, far_corner, diagonal)),
        ("review, every point, column by column", review(side, far_corner, board(side))),
        ("review, every point, outwards from a corner", review(side, far_corner, outwards)),
    ]
}

/// The command that reviews a game of these `misses`, and then the secret.
fn review(side: i32, secret: Point, misses: impl IntoIterator<Item = Point>) -> String {
    let typed = |(x, y): Point| format!("{x},{y}");
    let guesses = misses.into_iter().filter(|&miss| miss != secret).chain([secret]);
    let guesses = guesses.map(typed).collect::<Vec<_>>().join(" ");
    format!("review hotcold --no-compass --max {side} --secret {} {guesses} --json", typed(secret))
}

fn board(side: i32) -> Vec<Point> {
    (1..=side).flat_map(|x| (1..=side).map(move |y| (x, y))).collect()
}

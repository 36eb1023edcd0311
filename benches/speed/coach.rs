//! The coach from a cold process, against the plain solver that the tests use.

use std::time::Instant;

use serde_json::Value;

use crate::measure::{Targets, cold, median, milliseconds};
use crate::support::home::Home;
use crate::support::plain_solver::PlainSolver;

/// The most milliseconds that the review of a whole 7x7 board may take, from a cold process.
const WHOLE_BOARD: f64 = 35.0;

pub fn run(targets: &mut Targets) {
    let home = Home::new();
    let board: Vec<(i32, i32)> = (1..=20).flat_map(|x| (1..=20).map(move |y| (x, y))).collect();
    let plain = (0..3).map(|_| {
        let start = Instant::now();
        assert_eq!(PlainSolver::new(20).total(&board), 1396);
        milliseconds(start.elapsed())
    });
    let plain = median(plain.collect());
    println!("\n{:<48}{:>10}{:>16}", "Coach, 20x20", "ms", "times as fast");
    println!("  {:<46}{plain:>10.1}", "plain solver, the empty board alone");

    let review = |max: i32, secret: &str, guesses: &str| {
        format!("review hotcold --max {max} --secret {secret} {guesses} {secret} --json")
    };
    let creep = |step: usize, count: usize| {
        (1..).step_by(step).take(count).map(|n| format!("{n},{n}")).collect::<Vec<_>>().join(" ")
    };
    // By symmetry these are all the openings there are. The secret keeps the largest part.
    let openings = (1..=10).flat_map(|x| (x..=10).map(move |y| format!("{x},{y}")));
    let slowest = openings
        .map(|opening| cold(&home, &review(20, "20,20", &opening), 3).0)
        .fold(0.0, f64::max);
    let timed = |arguments: String| cold(&home, &arguments, 11).0;
    for (name, time) in [
        ("the coach's own game", timed("solve hotcold --seed 42 --json".into())),
        ("review, opening in a corner", timed(review(20, "20,20", "1,1"))),
        ("review, the slowest of the 55 openings", slowest),
        (
            "review, all four corners first",
            timed(review(20, "10,11", "1,1 20,20 1,20 20,1 2,2 19,19 2,19 19,2")),
        ),
        ("review, creeping up the diagonal", timed(review(20, "20,20", &creep(1, 19)))),
    ] {
        println!("  {name:<46}{time:>10.1}{:>16.0}", plain / time);
        targets.check(format!("20x20, {name}: five times the plain solver"), plain / time >= 5.0);
    }

    println!("\n{:<48}{:>10}{:>16}", "Coach, 1000x1000", "ms", "peak MB");
    for (name, arguments) in [
        ("the coach's own game", "solve hotcold --max 1000 --seed 42 --json".into()),
        (
            "review, 12 lopsided guesses",
            review(
                1000,
                "914,226",
                "130,870 300,610 410,90 977,505 640,333 850,150 700,300 930,290 880,180 901,240 925,210 910,230",
            ),
        ),
        (
            "review, 100 guesses creeping up the diagonal",
            review(1000, "1000,1000", &creep(10, 100)),
        ),
    ] {
        let (time, memory) = cold(&home, &arguments, 5);
        println!("  {name:<46}{time:>10.1}{memory:>16.1}");
        targets.check(
            format!("1000x1000, {name}: under 1 s and 100 MB"),
            time < 1000.0 && memory < 100.0,
        );
    }
    whole_board(&home, targets);
}

/// The review of all 49 numbers, as the coach plays them.
fn whole_board(home: &Home, targets: &mut Targets) {
    let game = "grid --level 3 --targets all --seed 42";
    let solved: Value =
        serde_json::from_str(&home.run(&format!("solve {game} --json"), "").out).unwrap();
    let turns = solved["turns"].as_array().unwrap().iter();
    let guesses: Vec<&str> = turns.map(|turn| turn["guess"].as_str().unwrap()).collect();
    let (time, memory) = cold(home, &format!("review {game} {} --json", guesses.join(" ")), 11);
    println!("\n{:<48}{:>10}{:>16}", "Coach, 7x7 grid", "ms", "peak MB");
    println!("  {:<46}{time:>10.1}{memory:>16.1}", "review of the whole board");
    targets.check(
        format!("7x7, review of the whole board: under {WHOLE_BOARD} ms"),
        time < WHOLE_BOARD,
    );
}

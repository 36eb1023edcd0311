//! The solvers beside those of another build, such as the last one that was built for size.

use crate::measure::{Targets, median, once};
use crate::support::home::{BINARY, Home};

const RUNS: usize = 21;
const GAIN: f64 = 1.2;

/// The time of this command is that of starting the process, and is taken off each search.
const NO_SEARCH: &str = "solve hotcold --max 1 --seed 42 --json";

const SEARCHES: [(&str, &str); 4] = [
    ("20x20, from a corner", "review hotcold --secret 20,20 1,1 20,20 --json"),
    ("1000x1000", "solve hotcold --max 1000 --seed 42 --json"),
    ("12x12 without the compass", "solve hotcold --no-compass --seed 42 --json"),
    ("15x15 without the compass", "solve hotcold --no-compass --max 15 --seed 42 --json"),
];

pub fn run(other: &str, targets: &mut Targets) {
    let home = Home::new();
    println!("\n{:<38}{:>10}{:>10}{:>16}", "Solvers", "ms", "other ms", "times as fast");
    for (name, arguments) in SEARCHES {
        let time =
            |program: &str| once(&home, program, arguments) - once(&home, program, NO_SEARCH);
        // The builds take turns, so that a busy moment on the machine falls on both alike.
        let (ours, theirs) = (0..RUNS).map(|_| (time(BINARY), time(other))).unzip();
        let (ours, theirs) = (median(ours), median(theirs));
        println!("  {name:<36}{ours:>10.1}{theirs:>10.1}{:>16.2}", theirs / ours);
        targets.check(format!("{name}: {GAIN} times the other build"), theirs / ours >= GAIN);
    }
}

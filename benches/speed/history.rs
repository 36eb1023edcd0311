//! Statistics and start-up as the history grows.

use std::fs;

use serde_json::Value;

use crate::measure::{Targets, cold, median};
use crate::screen::launch;
use crate::support::home::{BINARY, Home};

/// A hundred real games of each usual kind, as lines of a history, made to count.
fn sample() -> Vec<String> {
    let home = Home::new();
    for seed in 0..100 {
        for game in ["grid --level 1", "grid --level 2", "grid --level 3", "hotcold", "hilo"] {
            let solution: Value = serde_json::from_str(
                &home.run(&format!("solve {game} --seed {seed} --json"), "").out,
            )
            .unwrap();
            let guesses = solution["turns"]
                .as_array()
                .unwrap()
                .iter()
                .map(|turn| turn["guess"].as_str().unwrap());
            home.run(&format!("{game} --seed {seed}"), guesses.collect::<Vec<_>>().join("\n"));
        }
    }
    let history = fs::read_to_string(home.history()).unwrap();
    history
        .lines()
        .map(|line| line.replace("\"practice\":\"seed\"", "\"practice\":null") + "\n")
        .collect()
}

pub fn run(targets: &mut Targets) {
    let sample = sample();
    println!(
        "\n{:<24}{:>12}{:>12}{:>12}{:>18}",
        "History", "file MB", "stats ms", "peak MB", "menu's frame ms"
    );
    let [empty, half, full, _] = [0, 50_000, 100_000, 200_000].map(|games: usize| {
        let (home, text) = (
            Home::new(),
            sample.iter().cycle().take(games).map(String::as_str).collect::<String>(),
        );
        home.write(&home.history(), &text);
        let stats: Value = serde_json::from_str(&home.run("stats --json", "").out).unwrap();
        assert_eq!(
            (stats["games"].as_u64(), stats["practice"].as_u64()),
            (Some(games as u64), Some(0))
        );

        let (time, memory) = cold(&home, "stats --json", 5);
        let start_up =
            median((0..31).map(|_| launch(&home, &[BINARY.into()], (80, 24)).1).collect());
        println!(
            "  {:<22}{:>12.1}{time:>12.1}{memory:>12.1}{start_up:>18.2}",
            format!("{games} games"),
            text.len() as f64 / 1e6
        );
        [time, memory, start_up]
    });
    targets.check(
        "100,000 games: statistics in under 0.5 s and 50 MB",
        full[0] < 500.0 && full[1] < 50.0,
    );
    targets.check("twice the games take under 2.5 times as long", full[0] < 2.5 * half[0]);
    targets.check("100,000 games add under 1 ms to start-up", full[2] < empty[2] + 1.0);
}

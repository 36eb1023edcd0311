//! Statistics and start-up as the history grows.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use serde_json::Value;

use crate::measure::{Targets, cold, median};
use crate::screen::launch;
use crate::support::home::{BINARY, Home};

const SIZES: [usize; 4] = [0, 50_000, 100_000, 200_000];

pub const USUAL: [&str; 5] =
    ["grid --level 1", "grid --level 2", "grid --level 3", "hotcold", "hilo"];
const LONGEST: [&str; 2] = ["hotcold --max 1000", "grid --level 3 --targets all"];

/// Twenty real games of each of these kinds, as lines of a history, made to count.
pub fn sample(games: &[&str]) -> Vec<String> {
    let home = Home::new();
    for seed in 0..20 {
        for game in games {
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

/// Written a line at a time: a large heap here would slow every launch from this process.
pub fn home_with(sample: &[String], games: usize) -> Home {
    let home = Home::new();
    home.write(&home.history(), "");
    let mut file = BufWriter::new(File::create(home.history()).unwrap());
    for (id, line) in sample.iter().cycle().take(games).enumerate() {
        // A game counts once, so each line needs an id of its own.
        let (record, _) = line.rsplit_once("\"id\":").unwrap();
        writeln!(file, "{record}\"id\":{id}}}").unwrap();
    }
    file.into_inner().unwrap().sync_all().unwrap();

    let stats: Value = serde_json::from_str(&home.run("stats --json", "").out).unwrap();
    assert_eq!([&stats["games"], &stats["practice"]], [games, 0]);
    home
}

pub fn run(targets: &mut Targets) {
    let usual = sample(&USUAL);
    let homes = SIZES.map(|games| home_with(&usual, games));
    // The sizes take turns, so that a busy moment on the machine falls on all alike.
    let in_turns = |rounds: usize, measure: &dyn Fn(&Home) -> f64| -> [f64; SIZES.len()] {
        let rounds: Vec<_> = (0..rounds).map(|_| homes.each_ref().map(measure)).collect();
        std::array::from_fn(|size| median(rounds.iter().map(|round| round[size]).collect()))
    };
    let time = in_turns(5, &|home| cold(home, "stats --json", 1).0);
    // Each pair is timed back to back, since a shared machine's speed drifts by the second.
    let doubling = (0..5).map(|_| {
        let [single, double] = [2, 3].map(|size| cold(&homes[size], "stats --json", 1).0);
        double / single
    });
    let doubling = median(doubling.collect());
    let memory = in_turns(1, &|home| cold(home, "stats --json", 1).1);
    let start_up = in_turns(31, &|home| launch(home, &[BINARY.into()], (80, 24)).1);
    let file = in_turns(1, &|home| fs::metadata(home.history()).unwrap().len() as f64 / 1e6);

    let headings = ["file MB", "stats ms", "peak MB", "menu's frame ms"];
    println!("\n{:<24}{}", "History", headings.map(|heading| format!("{heading:>17}")).concat());
    for (size, games) in SIZES.into_iter().enumerate() {
        let cells = [file, time, memory, start_up].map(|values| format!("{:>17.1}", values[size]));
        println!("  {:<22}{}", format!("{games} games"), cells.concat());
    }
    for game in LONGEST {
        let (time, memory) = cold(&home_with(&sample(&[game]), 100_000), "stats --json", 3);
        println!("  100000 of {game:<29}{time:>17.1}{memory:>17.1}");
    }
    println!("  200000 games take {doubling:.1} times as long as 100000");
    let time = time[2];
    let memory = memory[2];
    targets
        .check("100,000 games: statistics in under 0.5 s and 50 MB", time < 500.0 && memory < 50.0);
    targets.check("twice the games take under 2.5 times as long", doubling < 2.5);
    targets.check("200,000 games add under 0.5 ms to start-up", start_up[3] < start_up[0] + 0.5);
}

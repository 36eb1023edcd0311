//! Endgames: how long one takes to deal, and how long any key takes on their screens.
//!
//! Motion is off, so that every frame is the answer to a key. `motion.rs` times the rest.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::measure::{FRAME, Targets, median, once};
use crate::screen::{frame, open};
use crate::support::home::Home;
use crate::support::pty::Pty;

const SEEDS: u32 = 1000;

/// How many keys are timed for each row, at the least.
const KEYS: usize = 1000;

/// Less than any player spends on an endgame. The next one is dealt meanwhile.
const THINKING: Duration = Duration::from_millis(300);

/// Pencils two guesses deep, steps out again, crosses one off and takes two hints.
const THINK: &str = "p\r\tk\ruupxltyt";

/// Opens Why, tours its tries, follows one, and then follows a winning guess.
const ASK_WHY: &str = "vtthk\r\tuv\rj";

pub fn run(targets: &mut Targets) {
    println!("\n{:<48}{:>10}{:>16}", format!("Dealing {SEEDS} endgames"), "median ms", "worst ms");
    let from_hints = (1..=6).map(|level| format!("--level {level}"));
    let scattered = (3..=7).map(|level| format!("--level {level} --scattered"));
    for flags in from_hints.chain(scattered) {
        let (median, worst) = row(&flags, deals(&flags));
        let target = format!("{flags}: dealt in under 20 ms at the median and 200 ms at the worst");
        targets.check(target, median < 20.0 && worst < 200.0);
    }

    println!("\n{:<48}{:>10}{:>16}", format!("{KEYS} keys of endgames"), "median ms", "worst ms");
    for (name, times) in [
        ("level 6: pencil, hints, a loss and Why", losses(6)),
        ("level 7: pencil, hints, a loss and Why", losses(7)),
        ("a run, solved to level 6 and on", run_of_solves()),
    ] {
        let (_, worst) = row(name, times);
        targets.check(format!("{name}: every key within a frame"), worst < FRAME);
    }
}

/// Prints the median and the worst of `times`, and gives them.
fn row(name: &str, times: Vec<f64>) -> (f64, f64) {
    let worst = times.iter().copied().fold(0.0, f64::max);
    let median = median(times);
    println!("  {name:<46}{median:>10.1}{worst:>16.1}");
    (median, worst)
}

/// Each from a cold process, which also works out the plan.
fn deals(flags: &str) -> Vec<f64> {
    let home = Home::new();
    let deal = |seed: u32| once(&home, &format!("solve endgame {flags} --seed {seed} --json"));
    (0..SEEDS).map(deal).collect()
}

fn losses(level: u8) -> Vec<f64> {
    let mut times = Vec::new();
    for seed in 0.. {
        let home = Home::new();
        let mut pty = open(&home, &format!("endgame --level {level} --seed {seed} --no-motion"));
        sleep(THINKING);
        // The cursor starts on a guess that loses. It is now crossed off, so it takes a `y`.
        press(&mut pty, &format!("{THINK}h\ryk\rk\rk\r{ASK_WHY}\x1by"), &mut times);
        if times.len() >= KEYS {
            break;
        }
    }
    times
}

/// The program's own tips name each winning guess, but would cost lives. So the plan comes from
/// a worksheet for the seed in the saved game.
fn run_of_solves() -> Vec<f64> {
    let home = Home::new();
    let saved = || -> Value {
        let path = home.history().with_file_name("saved/endgame.json");
        serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
    };
    let mut pty = open(&home, "endgame --no-motion");
    let mut times = Vec::new();
    // Nothing is saved before the first guess, so the first endgame is given up.
    press(&mut pty, "ty\rt\ry", &mut Vec::new());
    while times.len() < KEYS {
        sleep(THINKING);
        let start = saved();
        let level = start["game"].as_object().unwrap().values().next().unwrap()["level"].clone();
        let arguments = format!("solve endgame --level {level} --seed {} --json", start["seed"]);
        let sheet: Value = serde_json::from_str(&home.run(&arguments, "").out).unwrap();
        let mut plan = &sheet["plan"];
        for index in 0.. {
            press(&mut pty, &format!("{}\r", plan["guess"].as_str().unwrap()), &mut times);
            let now = saved();
            let Some(answer) = now["answers"][index].as_str().filter(|_| now["id"] == start["id"])
            else {
                break;
            };
            plan = &plan["answers"][answer];
        }
        press(&mut pty, "y", &mut times);
    }
    assert_eq!(saved()["run"]["lives"], 2, "a plan lost");
    times
}

/// Adds to `times` the milliseconds from each of the `keys` to the end of its frame.
fn press(pty: &mut Pty, keys: &str, times: &mut Vec<f64>) {
    for key in keys.chars() {
        while pty.read(Duration::ZERO).is_some() {}
        let start = Instant::now();
        pty.send(key.to_string());
        times.push(frame(pty, start).0);
    }
}

//! Play that goes on for a long time: many guesses in one game, and games after a long history.

use std::time::{Duration, Instant};

use crate::history::{USUAL, home_with, sample};
use crate::measure::{Targets, cold, median, milliseconds};
use crate::screen::open;
use crate::support::home::Home;
use crate::support::pty::Pty;

const GUESSES: [u32; 3] = [150, 300, 1000];
const LONG_GAME: &str = "hotcold --max 1000 --secret 1000,1000";
const HISTORY: usize = 1_000_000;
const GAMES: usize = 5;

/// How much worse than in proportion a time may grow.
const SLACK: f64 = 1.5;
const PATIENCE: Duration = Duration::from_secs(60);

/// Plays a game of so many guesses, and gives its milliseconds.
type Timed = fn(u32) -> f64;

pub fn run(targets: &mut Targets) {
    let headings = GUESSES.map(|count| format!("{:>14}", format!("{count} guesses")));
    println!("\n{:<32}{}", "Coach on at 1000x1000, ms", headings.concat());
    let front_ends: [(&str, Timed); 2] =
        [("line mode", in_a_pipe), ("full screen, to its exit", on_the_screen)];
    for (name, play) in front_ends {
        let times = GUESSES.map(|count| median((0..3).map(|_| play(count)).collect()));
        println!("  {name:<30}{}", times.map(|time| format!("{time:>14.0}")).concat());
        let in_proportion = times[0] * f64::from(GUESSES[2]) / f64::from(GUESSES[0]);
        let target = format!("{name}: time grows with the guesses, not with their square");
        targets.check(target, times[2] < SLACK * in_proportion);
    }

    let home = home_with(&sample(&USUAL), HISTORY);
    let (one_reading, _) = cold(&home, "stats --json", 3);
    let games = median((0..3).map(|_| games_after(&home)).collect());
    println!("\n{:<48}{:>10}", format!("A history of {HISTORY} games"), "ms");
    println!("  {:<46}{one_reading:>10.0}", "reading it once, for statistics");
    println!("  {:<46}{games:>10.0}", format!("playing {GAMES} games in line mode"));
    targets.check("five games read the history only once", games < SLACK * one_reading);
}

/// Up the diagonal, which keeps the most points possible, and then the secret.
fn guesses(count: u32, line_end: &str) -> String {
    (1..count).chain([1000]).map(|n| format!("{n} {n}{line_end}")).collect()
}

fn in_a_pipe(count: u32) -> f64 {
    let home = Home::new();
    let start = Instant::now();
    let ran = home.run(LONG_GAME, format!("coach\n{}", guesses(count, "\n")));
    assert_eq!(ran.out.matches("Grade: ").count(), count as usize);
    milliseconds(start.elapsed())
}

fn on_the_screen(count: u32) -> f64 {
    let home = Home::new();
    let mut pty = open(&home, LONG_GAME);
    let start = Instant::now();
    pty.send("c");
    for guess in guesses(count, "\r").split_inclusive('\r') {
        pty.send(guess);
        while pty.read(Duration::ZERO).is_some() {}
    }
    pty.send("qq");
    read_until(&mut pty, &format!("Best game = {count}"));
    milliseconds(start.elapsed())
}

/// On a terminal, since only there do games count and look for a personal best.
fn games_after(home: &Home) -> f64 {
    let mut pty = open(home, "hotcold --max 1 --plain");
    let start = Instant::now();
    pty.send(["1 1\r"; GAMES].join("y\r") + "n\r");
    read_until(&mut pty, &format!("Games played = {GAMES}"));
    milliseconds(start.elapsed())
}

fn read_until(pty: &mut Pty, text: &str) {
    let mut output = Vec::new();
    while !String::from_utf8_lossy(&output).contains(text) {
        output.drain(..output.len().saturating_sub(text.len()));
        output.extend(pty.read(PATIENCE).unwrap_or_else(|| panic!("it never said {text:?}")));
    }
}

//! The judge against the cost of merely starting its program, and its memory at the extremes.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::measure::{Targets, median, milliseconds, peak_megabytes};
use crate::support::home::{BINARY, Home};

const SECRETS: usize = 1000;
const ROUNDS: usize = 7;

/// A binary search that ends at once if it has no input.
const HALVING: &str = r#"fn main() {
    let bound = |name| std::env::var(name).map_or(1, |text| text.parse::<i64>().unwrap());
    let (mut low, mut high) = (bound("ZEROIN_MIN"), bound("ZEROIN_MAX"));
    loop {
        let guess = (low + high).div_euclid(2);
        println!("{guess}");
        let mut answer = String::new();
        std::io::stdin().read_line(&mut answer).unwrap();
        match answer.trim() {
            "higher" => low = guess + 1,
            "lower" => high = guess - 1,
            _ => return,
        }
    }
}"#;

const BY_COMPASS: &str = r#"w=1 s=1 e=$ZEROIN_MAX n=$ZEROIN_MAX
while x=$(((w + e) / 2)) y=$(((s + n) / 2)); echo $x $y; read answer; do
  case $answer in correct) exit ;; *east) w=$((x + 1)) ;; *west) e=$((x - 1)) ;; esac
  case $answer in *north*) s=$((y + 1)) ;; *south*) n=$((y - 1)) ;; esac
done"#;

pub fn run(targets: &mut Targets) {
    let home = Home::new();
    let program = compiled(&home);
    speed(&home, &program.to_string_lossy(), targets);

    println!("\n{:<48}{:>10}{:>16}", "Judge, memory", "ms", "peak MB");
    let widest = "hilo --min -1000000000000 --max 1000000000000 --attempts auto";
    for (name, game, script) in [
        ("2,500 secrets", "hilo --max 2500 --attempts auto", "exec ./halving"),
        ("the widest range", widest, "exec ./halving"),
        ("1000x1000", "hotcold --max 1000", BY_COMPASS),
        ("1000x1000, 10,000 guesses a game", "hotcold --max 1000", "exec yes 3 3"),
        ("15x15 without the compass", "hotcold --no-compass --max 15", "echo 1 1"),
        ("a flood on standard error", "hilo --timeout 0.5", "echo 50; exec yes >&2"),
        ("a line with no end", "hilo", "exec cat /dev/zero"),
    ] {
        let (time, memory) = watched(judge(&home, game).args(["sh", "-c", script]));
        println!("  {name:<46}{time:>10.1}{memory:>16.1}");
        targets.check(format!("judge, {name}: under 20 MB"), memory < 20.0);
    }
}

/// The two take turns, so that a busy machine slows both.
fn speed(home: &Home, program: &str, targets: &mut Targets) {
    let mut starting = Vec::new();
    let mut judging = Vec::new();
    for _ in 0..ROUNDS {
        let mut alone = home.command(program);
        alone.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        starting.push((0..SECRETS).map(|_| timed(&mut alone)).sum());
        judging.push(timed(judge(home, &format!("hilo --max {SECRETS}")).arg(program)));
    }
    let [starting, judging] = [starting, judging].map(median);
    let ratio = judging / starting;
    println!("\n{:<48}{:>10}{:>16}", "Judge, a compiled program", "ms", "times as long");
    println!("  {:<46}{starting:>10.1}", "starting it 1,000 times in a row");
    println!("  {:<46}{judging:>10.1}{ratio:>16.2}", "judging it on 1,000 secrets");
    targets.check("judge, 1,000 secrets: within 1.5 times the starts alone", ratio <= 1.5);
}

fn compiled(home: &Home) -> PathBuf {
    let source = home.path().join("halving.rs");
    home.write(&source, HALVING);
    let program = source.with_extension("");
    let built = Command::new("rustc").arg("-O").arg(&source).arg("-o").arg(&program).status();
    assert!(built.unwrap().success(), "rustc failed");
    program
}

fn judge(home: &Home, game: &str) -> Command {
    let mut command = home.command(BINARY);
    command.arg("judge").args(game.split(' ')).arg("--").stdout(Stdio::null());
    command
}

fn timed(command: &mut Command) -> f64 {
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?} failed");
    milliseconds(start.elapsed())
}

/// The milliseconds that a judge takes to reach a verdict, and its peak megabytes.
fn watched(command: &mut Command) -> (f64, f64) {
    let start = Instant::now();
    let mut judge = command.spawn().unwrap();
    let mut peak = 0.0;
    while judge.try_wait().unwrap().is_none() {
        peak = peak_megabytes(judge.id()).unwrap_or(peak);
        sleep(Duration::from_micros(500));
    }
    assert!(matches!(judge.wait().unwrap().code(), Some(0 | 1)), "{command:?} gave no verdict");
    (milliseconds(start.elapsed()), peak)
}

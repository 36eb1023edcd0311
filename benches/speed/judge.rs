//! The judge against the cost of merely starting its program, and its memory at the extremes.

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

/// Hides a number from 1 to 100, and ends at once if it has no input.
const HOST: &str = r#"fn main() {
    let random = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
    let secret = random % 100 + 1;
    println!("I am thinking of a number between 1 and 100.\nYour guess?");
    for (line, count) in std::io::stdin().lines().zip(1..) {
        match line.unwrap().parse::<u64>().unwrap().cmp(&secret) {
            std::cmp::Ordering::Less => println!("Too low.\nYour guess?"),
            std::cmp::Ordering::Greater => println!("Too high.\nYour guess?"),
            std::cmp::Ordering::Equal => return println!("You got it in {count} guesses!"),
        }
    }
}"#;

/// The games that a host of 1 to 100 is played.
const HOSTED: usize = 917;

/// Hides a point on a 20x20 board, and offers another game. It ends at once if it has no input.
const REPLAYING_HOST: &str = r#"import java.util.*;
public class Guess2D {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int games = 0, total = 0;
        do {
            int x = random.nextInt(20) + 1, y = random.nextInt(20) + 1, count = 0;
            while (true) {
                System.out.print("Guess x and y: ");
                if (!in.hasNextInt()) return;
                int east = x - in.nextInt(), north = y - in.nextInt();
                count++;
                double distance = Math.hypot(east, north);
                if (distance == 0) break;
                System.out.print(distance <= 1.5 ? "You're hot! Go" : distance <= 5 ? "You're warm. Go" : "You're cold. Go");
                System.out.print(north > 0 ? " north" : north < 0 ? " south" : "");
                System.out.println(east > 0 ? " east" : east < 0 ? " west" : "");
            }
            System.out.println("You got it right in " + count + " guesses!");
            games++;
            total += count;
            System.out.print("Play again? ");
        } while (in.next().toLowerCase().startsWith("y"));
        System.out.println("Games played = " + games);
        System.out.println("Total guesses = " + total);
    }
}"#;

/// Judging that host may take as long as starting it this many times.
const STARTS_ALLOWED: usize = 100;

const REPLAYING_SCRIPT: &str =
    "while ./host; printf 'Play again? '; read it; [ $it = y ]; do :; done";

const BY_COMPASS: &str = r#"w=1 s=1 e=$ZEROIN_MAX n=$ZEROIN_MAX
while x=$(((w + e) / 2)) y=$(((s + n) / 2)); echo $x $y; read answer; do
  case $answer in correct) exit ;; *east) w=$((x + 1)) ;; *west) e=$((x - 1)) ;; esac
  case $answer in *north*) s=$((y + 1)) ;; *south*) n=$((y - 1)) ;; esac
done"#;

pub fn run(targets: &mut Targets) {
    let home = Home::new();
    let halving = compiled(&home, "halving", HALVING);
    let question = "Is it {guess}? Say higher, lower or correct:";
    let talker = compiled(&home, "talker", &HALVING.replace("{guess}", question));
    let host = compiled(&home, "host", HOST);

    println!("\n{:<48}{:>10}{:>16}", "Judge, a compiled program", "ms", "starts alone");
    let guessing = format!("hilo --max {SECRETS}");
    let (judging, starting) = speed(&home, "the protocol", &guessing, &[&halving], SECRETS);
    targets.check("judge, the protocol: within 1.5 times the starts", judging <= 1.5 * starting);
    for (role, game, program, games) in
        [("guesser", guessing.as_str(), talker, SECRETS), ("host", "hilo", host, HOSTED)]
    {
        let game = format!("{game} --role {role}");
        let (judging, starting) =
            speed(&home, &format!("--role {role}"), &game, &[&program], games);
        let target = format!("judge, --role {role}: within twice the starts, plus 2 s");
        targets.check(target, judging <= 2.0 * starting + 2000.0);
    }

    replaying_host(&home, targets);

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
        ("a guesser that talks", "hilo --max 2500 --attempts auto --role guesser", "exec ./talker"),
        ("a guesser that floods", "hilo --role guesser", "exec yes"),
        ("a host", "hilo --role host", "exec ./host"),
        ("a host that offers more games", "hilo --role host", REPLAYING_SCRIPT),
        ("a host that floods", "hilo --role host", "exec cat /dev/zero"),
    ] {
        let (time, memory) = watched(judge(&home, game).args(["sh", "-c", script]));
        println!("  {name:<46}{time:>10.1}{memory:>16.1}");
        targets.check(format!("judge, {name}: under 20 MB"), memory < 20.0);
    }
}

fn replaying_host(home: &Home, targets: &mut Targets) {
    home.write(&home.path().join("Guess2D.java"), REPLAYING_HOST);
    if !home.command("javac").arg("Guess2D.java").status().is_ok_and(|status| status.success()) {
        return println!("  Not measured: a host in Java, which needs javac.");
    }
    let (name, java) = ("Java, 1,000 games of hotcold", ["java", "Guess2D"]);
    let (judging, starting) = speed(home, name, "hotcold --role host", &java, STARTS_ALLOWED);
    targets.check("judge, a host that offers more games: within 100 starts", judging <= starting);
}

/// The milliseconds to judge a `program`, and merely to start it so many times. The two
/// take turns, so that a busy machine slows both.
fn speed(home: &Home, name: &str, game: &str, program: &[&str], starts: usize) -> (f64, f64) {
    let mut starting = Vec::new();
    let mut judging = Vec::new();
    for _ in 0..ROUNDS {
        let mut alone = home.command(program[0]);
        alone.args(&program[1..]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        starting.push((0..starts).map(|_| timed(&mut alone)).sum());
        judging.push(timed(judge(home, game).args(program)));
    }
    let [starting, judging] = [starting, judging].map(median);
    println!("  {:<46}{judging:>10.1}{starting:>16.1}", format!("{name}, {starts} starts"));
    (judging, starting)
}

fn compiled(home: &Home, name: &str, code: &str) -> String {
    let source = home.path().join(name).with_extension("rs");
    home.write(&source, code);
    let program = source.with_extension("");
    let built = Command::new("rustc").arg("-O").arg(&source).arg("-o").arg(&program).status();
    assert!(built.unwrap().success(), "rustc failed");
    program.display().to_string()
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

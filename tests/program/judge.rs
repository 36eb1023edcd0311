//! `zeroin judge`, on programs written in `sh`. Those in this file follow its protocol.

mod checks;
mod guessers;
mod hosts;
mod languages;
mod marking;
mod processes;
mod safety;
mod sheet;
mod submissions;

use std::ffi::OsStr;
use std::num::NonZero;
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;
use std::{fs, io, iter, thread};

use serde_json::{Value, json};

use crate::home::{BINARY, Home, Ran, feed};
use crate::pty::{self, Pty};

const HALVING: &str = r#"low=$ZEROIN_MIN high=$ZEROIN_MAX
while [ $low -le $high ]; do
  guess=$((low + (high - low) / 2))
  echo $guess
  read answer
  case $answer in
    higher) low=$((guess + 1)) ;;
    lower) high=$((guess - 1)) ;;
    correct) exit 0 ;;
  esac
done"#;

/// Halves each axis, and ignores the temperature.
const BY_COMPASS: &str = r#"w=1 s=1 e=$ZEROIN_MAX n=$ZEROIN_MAX
while x=$(((w + e) / 2)) y=$(((s + n) / 2)); echo $x $y; read answer; do
  case $answer in correct) exit ;; *east) w=$((x + 1)) ;; *west) e=$((x - 1)) ;; esac
  case $answer in *north*) s=$((y + 1)) ;; *south*) n=$((y - 1)) ;; esac
done"#;

/// The steps from two corners of one side give the row and the column.
const BY_CORNERS: &str = r#"ask() { echo $1; read steps; [ $steps = correct ] && exit 0; }
ask A1; first=$steps
ask A$ZEROIN_SIZE
row=$(((first + steps - ZEROIN_SIZE + 1) / 2))
set -- A B C D E F G; shift $row
ask $1$((first - row + 1))"#;

/// A time-out that no busy machine will reach, for tests that are not about time.
const PATIENT: &str = "--timeout 60";

const CANNOT_CONFINE: &str = "cannot keep a program inside its folder";

/// For tests in which a program falls silent. A shell that is not stuck answers well within it.
const HASTY: &str = "--timeout 1";

/// Whether standard error is empty, but for the warning on a system that cannot confine.
fn is_quiet(errors: &str) -> bool {
    errors.lines().all(|line| line.contains(CANNOT_CONFINE))
}

fn judge_in(home: &Home, arguments: &str, script: &str) -> Ran {
    fs::write(home.path().join("play.sh"), script).unwrap();
    let timeout = if arguments.contains("--timeout") { "" } else { PATIENT };
    home.run(&format!("judge {arguments} {timeout} -- sh play.sh"), "")
}

fn judge(arguments: &str, script: &str) -> Ran {
    judge_in(&Home::new(), arguments, script)
}

fn figures(arguments: &str, script: &str) -> Value {
    let ran = judge(&format!("{arguments} --json"), script);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

fn changed(script: &str, old: &str, new: &str) -> String {
    assert!(script.contains(old), "{old}");
    script.replace(old, new)
}

#[track_caller]
fn assert_fails(ran: &Ran, verdict: &str, advice: &str) {
    let code = if verdict == "unclear" { 3 } else { 1 };
    let says_so = ran.out.contains(&format!("Verdict: {verdict}.")) && ran.out.contains(advice);
    let is_expected = ran.code == Some(code) && says_so && is_quiet(&ran.err);
    assert!(is_expected, "{verdict}, {advice}\n{}{}", ran.out, ran.err);
}

#[track_caller]
fn assert_passes(ran: &Ran) {
    assert!(ran.code == Some(0) && is_quiet(&ran.err), "{}{}", ran.out, ran.err);
}

/// Checks all the rows at once, since each spends most of its time waiting.
fn each<Row: Send>(rows: impl IntoIterator<Item = Row>, check: impl Fn(Row) + Sync) {
    thread::scope(|scope| {
        for row in rows {
            scope.spawn(|| check(row));
        }
    });
}

#[test]
fn halving_is_perfect_and_leaves_no_files() {
    let home = Home::new();
    let ran = judge_in(&home, "hilo", HALVING);
    assert_passes(&ran);
    insta::assert_snapshot!(ran.out);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert_eq!(
        figures("hilo", HALVING),
        json!({"game": "hilo", "secrets": 100, "tried": 100, "found": 100, "average_guesses": 5.8,
            "worst_guesses": 7, "par": 5.8, "perfect": true, "failures": [], "result": "perfect",
            "advice": [], "stopped_early": false, "checked": []})
    );
}

#[test]
fn a_program_that_never_reaches_the_top_is_shown_where() {
    let stuck = changed(&changed(HALVING, "guess + 1", "guess"), "guess - 1", "guess");
    let ran = judge("hilo", &stuck);
    assert_eq!(ran.code, Some(1));
    insta::assert_snapshot!(ran.out);
    let guesses = ["50", "75", "87", "93", "96", "98", "99", "99", "99", "99"];
    assert_eq!(
        figures("hilo", &stuck)["failures"],
        json!([{"secret": "100", "verdict": "out-of-guesses", "guesses": guesses}])
    );
}

#[test]
fn each_usual_fault_is_told_its_fix() {
    for (old, new, verdict, advice) in [
        ("guess + 1", "guess", "out-of-guesses", "After \"higher\", set low = guess + 1"),
        ("guess + 1", "guess + 2", "gave-up", "just one past the guess"),
        ("-le", "-lt", "gave-up", "while low <= high"),
        ("$ZEROIN_MAX", "$((ZEROIN_MAX - 1))", "gave-up", "Try:     Start with high = 20"),
        ("$ZEROIN_MAX", "10", "gave-up", "Try:     It never looked past 10. Start with high = 20"),
        ("$ZEROIN_MIN", "8", "gave-up", "Try:     It never looked past 8. Start with low = 1"),
        ("$ZEROIN_MIN", "2", "gave-up", "Try:     Start with low = 1"),
        ("$ZEROIN_MIN", "-1", "illegal-guess", "Start with low = 1 and high = 20"),
        ("$ZEROIN_MAX", "1000", "illegal-guess", "Start with low = 1 and high = 20"),
        ("higher)", "Higher|lower)", "gave-up", "It went the wrong way"),
        ("echo $guess", "echo $guess.5", "illegal-guess", "whole-number division"),
        ("echo $guess", "echo Guess: $guess", "illegal-guess", "standard error"),
        ("low + (high - low) / 2", "low", "out-of-guesses", "Guess the middle"),
        ("low + (high - low) / 2", "low + high / 2", "illegal-guess", "Try:     Check the formula"),
        ("low + (high - low) / 2", "10", "out-of-guesses", "work out the guess inside it"),
        (
            "read answer",
            "printf 'Well? '; read answer",
            "illegal-guess",
            "Send the rest to standard error",
        ),
        ("exit 0", "exit 3", "crashed", "exit with code 0"),
        ("read answer", "echo broken >&2; exit 1", "crashed", "  | broken\n"),
        ("read answer", "kill -SEGV $$", "crashed", "signal 11 (SIGSEGV)"),
    ] {
        let script = changed(HALVING, old, new);
        let script = changed(&script, "  esac", "    *) high=$((guess - 1)) ;;\n  esac");
        assert_fails(&judge("hilo --max 20", &script), verdict, advice);
    }
}

#[test]
fn each_silence_is_told_its_cause() {
    let silences = [
        ("read more; echo 25", "\"25\" came out only when the judge closed its input"),
        ("printf 25; read more", "It printed \"25\", but no newline"),
        ("printf 'Guess? '; read more", "standard error"),
        ("exec >&-; sleep 60", "closed its standard output"),
        ("sleep 60", "Try:     Look for a loop that never ends"),
        ("kill -STOP $$", "Guess 2 did not come in"),
        ("echo 7; read answer; sleep 60", "Exit as soon as the answer is \"correct\""),
    ];
    each(silences, |(rest, advice)| {
        let script = format!("echo 50; read answer; {rest}");
        assert_fails(&judge(&format!("hilo --secret 7 {HASTY}"), &script), "timed-out", advice);
    });
}

#[test]
fn the_first_line_gets_longer() {
    let ran = judge("hilo --secret 7 --timeout 0.1", "sleep 0.3; echo 7");
    assert!(ran.out.contains("1  7           correct"), "{ran:?}");
}

#[test]
fn too_few_attempts_are_not_blamed_on_the_program() {
    assert_fails(
        &judge("hilo --max 9 --attempts 3", HALVING),
        "out-of-guesses",
        "Give auto for the attempts",
    );
}

#[test]
fn a_wasteful_program_passes_and_is_told_where() {
    let linear = changed(HALVING, "low + (high - low) / 2", "low");
    let ran = judge("hilo --max 30 --attempts 30", &linear);
    assert_eq!(ran.code, Some(0));
    insta::assert_snapshot!(ran.out);
    // Counting up takes 465 guesses over the 30 secrets, and halving takes 124.
    assert!(ran.out.contains("It wastes 341 guesses in all"));
    assert_eq!(figures("hilo --max 10", &linear)["perfect"], false);
}

#[test]
fn one_secret_shows_the_whole_exchange_with_standard_error() {
    let chatty = changed(HALVING, "  echo $guess", "  echo from $low to $high >&2; echo $guess");
    insta::assert_snapshot!(judge("hilo --min -8 --max 8 --secret -3", &chatty).out);
}

#[test]
fn the_shortest_failure_is_shown_even_past_the_first_twenty() {
    let failing = changed(HALVING, "exit 0", "exit 1");
    assert!(judge("hilo", &failing).out.contains("--secret 50 --"));
    let failures = &figures("hilo", &failing)["failures"];
    let secrets = failures.as_array().unwrap().iter().map(|it| it["secret"].as_str().unwrap());
    assert!(secrets.eq((1..=20).map(|secret| secret.to_string())));
}

#[test]
fn the_replay_command_plays_the_same_game() {
    let home = Home::new();
    let script = "echo 1 1 # it's $HOME";
    let arguments = ["judge", "hotcold", "--no-compass", "--max", "4", "--timeout", "60", "--"];
    let report = feed(home.command(BINARY).args(arguments).args(["sh", "-c", script]), "").out;
    let command = report.split_once("Replay:  zeroin").unwrap().1;
    let replay = feed(home.command("sh").args(["-c", &format!("\"$0\"{command}"), BINARY]), "");
    assert_fails(&replay, "gave-up", "(4x4, no compass), with the secret (4, 4)");
    assert!(replay.out.contains("1 1         warm  "), "{replay:?}");
}

#[test]
fn the_replay_command_spells_out_control_characters() {
    let ran = Home::new().run("judge hilo --max 2 -- true \x1b[2J", "");
    assert!(ran.out.ends_with("-- true $'\\x1b[2J'\n"), "{ran:?}");
}

#[test]
fn a_large_range_is_sampled_with_its_ends_and_the_adversary() {
    let huge = "hilo --min -1,000,000,000,000 --max 1,000,000,000,000 --attempts auto";
    let all = figures(huge, HALVING);
    assert_eq!([&all["tried"], &all["found"], &all["worst_guesses"]], [206, 206, 41]);
    assert_fails(&judge(huge, "exit 0"), "gave-up", "32-bit");
    let short = judge("hilo --max 2501 --attempts auto", &changed(HALVING, "$ZEROIN_MAX", "2500"));
    assert!(
        short.out.contains("It fails on 2501 and the adversary.") && short.out.contains("sample"),
        "{short:?}"
    );
}

#[test]
fn hot_and_cold_is_judged_with_the_compass() {
    let small = figures("hotcold --max 5", BY_COMPASS);
    assert_eq!((&small["found"], &small["par"]), (&json!(25), &json!(57.0 / 25.0)));
    assert_eq!(figures("hotcold --max 51", BY_COMPASS)["found"], 217);
    let stuck = changed(BY_COMPASS, "x + 1", "x");
    assert_fails(&judge("hotcold --max 8", &stuck), "out-of-guesses", "bound is not moving");
    let flipped = changed(&changed(BY_COMPASS, "*north*", "*sou*"), "*south*", "*north*");
    assert!(judge("hotcold --max 8", &flipped).out.contains("north is a greater y"));
}

#[test]
fn without_the_compass_only_the_temperature_is_told() {
    let script =
        "for guess in '12 12' '4 5' '2 2' '1 1'; do echo $guess; read a; echo $a >>told; done";
    let home = Home::new();
    assert_eq!(judge_in(&home, "hotcold --no-compass --secret 1,1", script).code, Some(0));
    assert_eq!(fs::read_to_string(home.path().join("told")).unwrap(), "cold\nwarm\nhot\ncorrect\n");
}

#[test]
fn the_grid_is_judged_on_one_target() {
    let all = figures("grid --level 3", BY_CORNERS);
    assert_eq!([&all["secrets"], &all["found"], &all["worst_guesses"]], [49, 49, 3]);
    assert!(judge("grid --secret b3", BY_CORNERS).out.contains("3  B3          correct"));
    assert_fails(&judge("grid --secret B3", "yes A1"), "illegal-guess", "already");
    assert_fails(&judge("grid --secret B3", "echo A1; echo A2; echo A3"), "out-of-guesses", "");
}

#[test]
fn remembered_settings_never_apply() {
    let home = Home::new();
    let config = include_str!("../fixtures/v1/config/zeroin/config.toml");
    home.write(&home.config(), config);
    assert!(judge_in(&home, "hilo --secret 1", HALVING).out.contains("(1 to 100 in 10)"));
}

#[test]
fn a_mark_does_not_depend_on_which_secrets_hang() {
    each(["$high -le 3", "$low -ge 13"], |condition| {
        let hangs = format!("  [ {condition} ] && sleep 60; echo $guess");
        let script = changed(HALVING, "  echo $guess", &hangs);
        let all = figures(&format!("hilo --max 15 {HASTY}"), &script);
        assert_eq!([&all["found"], &all["tried"]], [12, 15]);
        assert_eq!(all["stopped_early"], false);
    });
}

#[test]
fn a_program_that_always_hangs_is_not_tried_on_every_secret() {
    let ran = judge(&format!("hilo {HASTY}"), "echo 0$ZEROIN_MAX; sleep 60");
    assert_fails(&ran, "timed-out", "stopped early, with 97 secrets not tried");
}

#[test]
fn a_time_out_is_tried_again_before_it_counts() {
    let slow_once = changed(HALVING, "read answer", "read answer; mkdir once && sleep 60");
    assert_passes(&judge(&format!("hilo --max 5 {HASTY}"), &slow_once));
}

#[test]
fn a_failure_counts_only_if_it_happens_alone() {
    // A game finds the lock of another, unless they are played in turn.
    let locks = changed(HALVING, "exit 0", "rmdir lock; exit 0");
    assert_passes(&judge("hilo --max 30", &format!("mkdir lock || exit 1\n{locks}")));
}

#[test]
fn advice_never_asks_for_a_flag_that_was_given() {
    let too_wide = changed(HALVING, "$ZEROIN_MAX", "1000");
    assert_fails(&judge("hilo", &too_wide), "illegal-guess", "--min and --max");
    let deaf = "echo 'Is it 4?'; read answer; echo Invalid answer; read answer";
    for (flags, script) in [
        ("--max 20", too_wide.as_str()),
        ("--attempts 3", HALVING),
        ("--role guesser --answers a,b,c", deaf),
        ("--role guesser", "printf 'Your guess? '; read guess"),
        ("--role host --first 1 --answers a,b,c", "while echo 'Well?'; read line; do :; done"),
    ] {
        let advice = figures(&format!("hilo {flags}"), script)["advice"].to_string();
        let mut given = flags.split(' ').filter(|word| word.starts_with("--"));
        assert!(advice != "[]" && !given.any(|flag| advice.contains(flag)), "{flags}: {advice}");
    }
}

#[test]
fn the_input_is_closed_after_the_last_answer() {
    assert_passes(&judge("hilo --max 5", &changed(HALVING, "exit 0", "cat; exit 0")));
}

#[test]
fn the_first_advice_names_the_real_cause() {
    let read = "read answer";
    let by_letter = "answer=$(dd bs=1 count=1); case $answer in h) answer=higher ;; \
        l) answer=lower ;; c) exit ;; esac";
    let swapped = changed(&changed(HALVING, "higher)", "low*)"), "lower)", "high*)");
    let letters = changed(&changed(HALVING, "higher)", "h)"), "lower)", "l)");
    let causes = [
        (swapped, "It went the wrong way"),
        (changed(&letters, "correct)", "c)"), "The answers are \"higher\", \"lower\" and"),
        (changed(HALVING, read, "read first; read answer"), "Read just one line"),
        (changed(HALVING, read, by_letter), "a letter at a time"),
        ("echo 'Your guess?'; read guess".into(), "zeroin judge hilo --max 7 --role host"),
        (changed(HALVING, "echo $guess", "echo Is it $guess?"), "--role guesser"),
        (changed(HALVING, "echo $guess", "printf '\\033[1m%s\\n' $guess"), "escape codes"),
        (HALVING.replace('\n', "\r\n"), "CRLF"),
    ];
    each(causes, |(script, cause)| {
        let all = figures(&format!("hilo --max 7 {HASTY}"), &script);
        assert!(all["advice"][0].as_str().unwrap().contains(cause), "{cause}: {all}");
    });
}

#[test]
fn a_first_line_that_ends_in_crlf_is_named() {
    let home = Home::new();
    fs::write(home.path().join("guess"), "#!/bin/sh\r\necho 1\r\n").unwrap();
    let ran = home.run("judge hilo -- ./guess", "");
    assert!(ran.code == Some(2) && ran.err.contains("CRLF"), "{ran:?}");
}

#[test]
fn unruly_programs_get_a_verdict_in_plain_text() {
    let unruly = [
        ("yes 50", "out-of-guesses", "again"),
        ("yes", "illegal-guess", "\"y\""),
        ("echo 50; yes ''", "timed-out", "Guess 2"),
        ("echo 7; yes", "timed-out", "still running"),
        ("echo 50; yes oops >&2", "timed-out", "Try:     Look for a loop that never ends"),
        ("yes | tr -d '\\n'", "illegal-guess", "over 4,096 bytes"),
        ("printf '\\377\\3765\\n'", "illegal-guess", "\u{fffd}\u{fffd}5"),
        ("printf '\\033[2J50\\n'", "illegal-guess", "\\u{1b}[2J50"),
        ("printf '\\033]0;x\\007\\r\\233' >&2; exit 9", "crashed", "\\u{1b}]0;x\\u{7}"),
        ("exec <&-; echo 1; echo 2", "gave-up", "after guess 2"),
        ("sleep 60 & exit 0", "gave-up", "speaks first"),
    ];
    each(unruly, |(script, verdict, shown)| {
        let ran = judge(&format!("hilo --secret 7 {HASTY}"), script);
        assert_fails(&ran, verdict, shown);
        assert!(!ran.out.contains(|c: char| c.is_control() && c != '\n'), "{script}");
        assert!(ran.out.len() < 1 << 20, "{script}");
    });
}

#[test]
fn a_program_that_never_reads_cannot_block_the_judge() {
    let all = figures("hotcold --max 1000 --secret 900,900", "yes 1 1");
    assert_eq!(all["failures"][0]["guesses"].as_array().unwrap().len(), 10_000);
}

#[test]
fn blank_lines_and_last_words_are_harmless() {
    let script = "printf '\\n 50\\r\\n\\n7\\n'; read a; read a; echo I won!; sleep 60 &";
    assert_eq!(judge("hilo --secret 7", script).code, Some(0));
}

#[test]
fn nothing_is_redrawn_with_plain() {
    let home = Home::new();
    let words = [BINARY, "judge", "hilo", "--plain", "--unconfined", "--", "echo", "50"];
    let mut pty = Pty::spawn(pty::open(pty::size(80, 24)), pty::command(&home, words));
    let bytes: Vec<u8> = iter::from_fn(|| pty.read(Duration::from_secs(20))).flatten().collect();
    let text = String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
    assert!(text.starts_with("Found 1 of 100.") && !text.contains(['\r', '\x1b']), "{text}");
}

#[test]
fn a_terminal_is_shown_progress_and_then_a_report_that_fits() {
    let home = Home::new();
    let words = [BINARY, "judge", "hilo", "--unconfined", "--", "echo", "Hello"];
    let mut pty = Pty::spawn(pty::open(pty::size(70, 24)), pty::command(&home, words));
    let bytes: Vec<u8> = iter::from_fn(|| pty.read(Duration::from_secs(20))).flatten().collect();
    assert!(String::from_utf8_lossy(&bytes).contains("] 0 of 100"));
    let [rows, columns] = [24, 70].map(|count| NonZero::new(count).unwrap());
    let mut terminal = vt100::Parser::new(rows, columns, 0);
    terminal.process(&bytes);
    let screen = terminal.screen().contents();
    assert!(screen.starts_with("Found 0 of 100.") && !screen.contains("Judging"), "{screen}");
    assert!((0..24).all(|row| !terminal.screen().row_wrapped(row)), "{screen}");
}

#[test]
fn a_result_is_on_the_screen_when_the_report_ends() {
    let stuck = changed(HALVING, "guess + 1", "guess");
    let chatty = changed(&stuck, "read answer", "read answer; echo $low $high >&2");
    for (script, times) in [(changed(&stuck, "guess - 1", "guess"), 1), (chatty, 2)] {
        let home = Home::new();
        let words = [BINARY, "judge", "hilo", "--timeout", "60", "--", "sh", "play.sh"];
        fs::write(home.path().join("play.sh"), script).unwrap();
        let mut pty = Pty::spawn(pty::open(pty::size(80, 24)), pty::command(&home, words));
        let bytes: Vec<u8> =
            iter::from_fn(|| pty.read(Duration::from_secs(20))).flatten().collect();
        let text = String::from_utf8(bytes).unwrap();
        let result_row = text.lines().rev().position(|line| line.contains("It fails on"));
        assert!(result_row.is_some_and(|row| row < 23), "{text}");
        assert_eq!(text.matches("It fails on").count(), times, "{text}");
    }
}

#[test]
fn a_reader_that_leaves_does_not_change_the_exit_code() {
    for (guess, code) in [("1", 0), ("2", 1)] {
        let home = Home::new();
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(BINARY);
        command.args(["judge", "hilo", "--secret", "1", "--timeout", "60", "--", "echo", guess]);
        let output = command.stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert!(is_quiet(&String::from_utf8_lossy(&output.stderr)));
    }
}

#[test]
fn arguments_reach_the_program_untouched() {
    let home = Home::new();
    let words = [&b"-1,000"[..], b"\xff\x1b\n", b"", b"--json", b"--", b"$HOME *"];
    let mut command = home.command(BINARY);
    command.args(["judge", "hilo", "--secret", "7", "--timeout", "60", "--", "sh", "-c"]);
    command.args(["printf '%s|' \"$@\" >words; echo 7", "sh"]).args(words.map(OsStr::from_bytes));
    assert_eq!(feed(&mut command, "").code, Some(0));
    let written = fs::read(home.path().join("words")).unwrap();
    assert_eq!(written, b"-1,000|\xff\x1b\n||--json|--|$HOME *|");
}

#[test]
fn what_makes_no_sense_exits_2_with_the_reason() {
    let home = Home::new();
    fs::write(home.path().join("guess.py"), "").unwrap();
    for (arguments, reason) in [
        ("hilo", "PROGRAM"),
        ("hilo python3 guess.py", "-- <PROGRAM>"),
        ("hilo -- no-such-program", "\"no-such-program\""),
        ("hilo -- guess.py", "It is empty"),
        ("hilo no-such-file.py", "could not read"),
        ("hilo --timeout 0 -- true", "seconds"),
        ("hilo --timeout NaN -- true", "seconds"),
        ("hilo --timeout 1e30 -- true", "seconds"),
        ("hilo --secret 101 -- true", "101 is out of range"),
        ("hilo --adversary -- true", "--adversary"),
        ("hilo --reverse -- true", "--reverse"),
        ("grid --secret D1 -- true", "off the grid"),
        ("grid --targets 2 -- true", "--targets"),
        ("grid --level campaign -- true", "--level"),
        ("endgame -- true", "endgame"),
        ("hilo --answers h,l,c -- true", "need --role"),
        ("hilo --role guesser --answers h,l -- true", "three texts"),
        ("hilo --role guesser --answers h,h,c -- true", "must differ"),
        ("hilo --role guesser --games 5 -- true", "--games is for --role host"),
        ("hilo --role guesser --guess Say -- true", "one {} for each number"),
        ("hilo --role host --games 0 -- true", "--games"),
        ("hilo --role host --secret 5 -- true", "Leave out --secret"),
        ("hilo --role host -- no-such-program", "\"no-such-program\""),
        ("hotcold --role guesser -- true", "--role guesser is for hilo"),
        ("grid --role host -- true", "--role host is for hilo and hotcold"),
    ] {
        let ran = home.run(&format!("judge {arguments}"), "");
        let is_refused = ran.code == Some(2) && ran.out.is_empty();
        assert!(is_refused && ran.err.contains(reason), "{arguments}: {ran:?}");
    }
}

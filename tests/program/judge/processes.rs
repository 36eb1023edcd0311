//! What becomes of a program's processes, on pipes and on a terminal.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;
use std::{fs, iter};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use super::{HALVING, HASTY, assert_fails, each, judge, judge_in};
use crate::home::{BINARY, Home, feed};

/// The same game on pipes, and on a terminal.
const BOTH_WAYS: [&str; 2] = ["hilo --secret 7", "hilo --secret 7 --role guesser"];

/// Starts a judge, and waits until its program has made the file `ready`.
fn under_way(home: &Home, game: &str, script: &str) -> Child {
    let mut command = home.command(BINARY);
    command.arg("judge").args(game.split(' '));
    let judge = command.args(["--timeout", "60", "--", "sh", "-c", script]).spawn().unwrap();
    wait_until(|| home.path().join("ready").exists(), "the program never started");
    judge
}

/// Starts a child, and on Linux another in a session of its own. Each notes its number.
fn with_children(rest: &str) -> String {
    let stray = "setsid sh -c 'echo $$ >>pids; touch up$0; exec sleep 60' $$ &
        until [ -e up$$ ]; do sleep 0.01; done";
    let stray = if cfg!(target_os = "linux") { stray } else { "" };
    format!("trap '' INT TERM HUP; sleep 60 & echo $! $$ >>pids\n{stray}\n{rest}")
}

fn assert_none_left(home: &Home) {
    let pids = fs::read_to_string(home.path().join("pids")).unwrap();
    for number in pids.split_whitespace() {
        let pid = Pid::from_raw(number.parse().unwrap()).unwrap();
        wait_until(|| test_kill_process(pid).is_err(), "a process outlived the judge");
    }
}

fn wait_until(is_so: impl Fn() -> bool, failure: &str) {
    let mut pauses = iter::repeat_n(Duration::from_millis(10), 1000);
    while !is_so() {
        sleep(pauses.next().expect(failure));
    }
}

#[test]
fn no_process_outlives_its_game() {
    let games = [
        ("hilo --max 5", HALVING, 0),
        ("hilo --secret 7 --timeout 1", "echo 1; sleep 60", 1),
        ("hilo --max 5 --role guesser", HALVING, 0),
        ("hilo --secret 7 --role guesser --timeout 1", "echo 1; sleep 60", 1),
        ("hilo --role host --games 1", "echo Guess:; read guess; echo Correct", 0),
        ("hilo --role host --timeout 1", "echo Guess:; read guess; sleep 60", 1),
    ];
    each(games, |(arguments, rest, code)| {
        let home = Home::new();
        let ran = judge_in(&home, arguments, &with_children(rest));
        assert_eq!(ran.code, Some(code), "{ran:?}");
        assert_none_left(&home);
    });
}

#[test]
fn no_process_outlives_a_fatal_signal() {
    for game in BOTH_WAYS {
        for signal in [Signal::INT, Signal::TERM] {
            let home = Home::new();
            let judge = under_way(&home, game, &with_children("touch ready; sleep 60"));
            kill_process(Pid::from_child(&judge), signal).unwrap();
            let output = judge.wait_with_output().unwrap();
            assert_eq!(
                (output.status.signal(), output.stdout),
                (Some(signal.as_raw()), Vec::new())
            );
            assert_none_left(&home);
        }
    }
}

#[test]
fn a_temporary_folder_is_private_and_goes_on_ctrl_c() {
    let home = Home::new();
    let temporary = home.path().join("temporary");
    fs::create_dir(&temporary).unwrap();
    home.write(&home.path().join("play.sh"), ": >\"$TEACHER/ready\"; sleep 60");
    let mut command = home.command(BINARY);
    command.args("mark hilo --timeout 60 --unconfined play.sh".split(' '));
    let judge = command.env("TMPDIR", &temporary).env("TEACHER", home.path()).spawn().unwrap();
    wait_until(|| home.path().join("ready").exists(), "the program never started");
    let modes = || -> Vec<u32> {
        let folders = fs::read_dir(&temporary).unwrap();
        folders.map(|it| it.unwrap().metadata().unwrap().permissions().mode() & 0o777).collect()
    };
    assert_eq!(modes(), [0o700]);
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait_with_output().unwrap().status.signal(), Some(Signal::INT.as_raw()));
    assert!(modes().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_until_the_judge_goes_on() {
    for game in BOTH_WAYS {
        let home = Home::new();
        let script = "echo $$ >pid; : >ready; until [ -e go ]; do :; done; echo 7";
        let judge = under_way(&home, game, script);
        let program = fs::read_to_string(home.path().join("pid")).unwrap();
        kill_process(Pid::from_child(&judge), Signal::TSTP).unwrap();
        for pid in [program.trim(), &judge.id().to_string()] {
            let state = || fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
            wait_until(|| state().contains(") T "), "it was not stopped");
        }
        fs::write(home.path().join("go"), "").unwrap();
        kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
        assert_eq!(judge.wait_with_output().unwrap().status.code(), Some(0));
    }
}

#[test]
fn a_parent_that_ignores_sigchld_changes_nothing() {
    for game in BOTH_WAYS {
        let line = format!("trap '' CHLD; exec \"$0\" judge {game} --timeout 60 -- sh -c 'exit 4'");
        let ran = feed(Home::new().command("bash").args(["-c", &line, BINARY]), "");
        assert_fails(&ran, "crashed", "exited with code 4");
    }
}

#[test]
fn an_unruly_program_that_talks_gets_a_verdict_in_plain_text() {
    let unruly = [
        ("yes", "timed-out", "without end"),
        ("yes | tr -d '\\n'", "timed-out", "without end"),
        ("while echo .; do sleep 0.01; done", "timed-out", "without end"),
        ("kill -STOP $$", "timed-out", "1 second"),
        ("exec <&- >&- 2>&-; sleep 60", "timed-out", "1 second"),
        ("printf '\\033]0;x\\007\\302\\233\\377'; exit 9", "crashed", "code 9"),
        ("kill -SEGV $$", "crashed", "SIGSEGV"),
    ];
    for (role, prompt) in [("guesser --secret 7", "Is it 50?"), ("host", "Your guess?")] {
        each(unruly, |(rest, verdict, shown)| {
            let script = format!("echo '{prompt}'; read line; {rest}");
            let ran = judge(&format!("hilo --role {role} {HASTY}"), &script);
            assert_fails(&ran, verdict, shown);
            assert!(!ran.out.contains(|c: char| c.is_control() && c != '\n'), "{script}");
            assert!(ran.out.len() < 1 << 16, "{script}");
        });
    }
}

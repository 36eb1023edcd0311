//! What a careless program cannot do. Each asks for a fixed amount, in case a limit fails.

use std::fs;
#[cfg(target_os = "linux")]
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use super::{CANNOT_CONFINE, HALVING, assert_fails, assert_passes, changed, judge};
use crate::home::{BINARY, Home, Ran, feed};

const GAME: &str = "hilo --secret 7";

/// Marks a right guesser that first runs this `line`. It gives the row, and any warning.
fn mark_after(home: &Home, flags: &str, line: &str) -> Ran {
    home.write(&home.path().join("play.sh"), format!("{line} || exit 1\n{HALVING}"));
    home.run(&format!("mark hilo --max 3 --timeout 60 {flags} play.sh"), "")
}

/// Checks that `line` is refused and the cause named or, where it cannot be, that `mark` says so.
/// It gives whether it was refused.
#[track_caller]
fn is_refused(home: &Home, line: &str) -> bool {
    let ran = mark_after(home, "", line);
    if ran.err.is_empty() {
        assert!(ran.out.contains(",cannot-run,") && ran.out.contains("--unconfined"), "{ran:?}");
    } else {
        assert_eq!(ran.err.matches(CANNOT_CONFINE).count(), 1, "{ran:?}");
    }
    ran.err.is_empty()
}

#[test]
fn a_file_stops_at_64_megabytes() {
    let script = "exec dd if=/dev/zero of=log bs=1048576 seek=64 count=1";
    assert_fails(&judge(GAME, script), "crashed", "passed the limit of 64 MB for a file");
    assert_fails(&judge(&format!("{GAME} --unconfined"), script), "gave-up", "");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_stops_at_2_gigabytes() {
    assert_passes(&judge(GAME, "[ $(ulimit -d) -le 2097152 ] && echo 7"));
    let said = "echo MemoryError >&2; exit 1";
    assert_fails(&judge(GAME, said), "crashed", "ran out of memory, with a limit of 2 GB");
}

#[test]
fn a_submission_writes_in_its_own_folders_and_nowhere_else() {
    let home = Home::new();
    let places = "for it in score \"$TMPDIR/score\" \"$HOME/score\"; do
        [ ! -e \"$it\" ] && echo 1 >\"$it\" || exit 1; done; : >/dev/null";
    let own = mark_after(&home, "", places);
    let file = home.path().join("score");
    assert!(own.out.contains(",perfect,") && !file.exists(), "{own:?}");

    let line = &format!("echo 1 >'{}'", file.display());
    if is_refused(&home, line) {
        assert!(!file.exists());
    }
    let unconfined = mark_after(&home, "--unconfined", line);
    assert!(unconfined.out.contains(",perfect,") && file.exists(), "{unconfined:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_submission_opens_no_connection() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let line = format!("(exec 3<>/dev/tcp/127.0.0.1/{})", server.local_addr().unwrap().port());
    if is_refused(&Home::new(), &line) {
        assert!(server.accept().is_err());
    }
    assert!(mark_after(&Home::new(), "--unconfined", &line).out.contains(",perfect,"));
    assert!(server.accept().is_ok());
}

#[test]
fn a_refusal_that_would_come_at_home_too_is_a_crash() {
    for line in [": >helper; ./helper", "echo 'Permission denied!' >&2; false"] {
        let ran = mark_after(&Home::new(), "", line);
        assert!(ran.out.contains(",crashed,") && !ran.out.contains("--unconfined"), "{ran:?}");
    }
}

#[test]
fn text_that_is_marked_executable_is_not_run() {
    let home = Home::new();
    let readme = home.path().join("README.txt");
    home.write(&readme, format!("touch '{}'\n", home.path().join("ran").display()));
    fs::set_permissions(&readme, fs::Permissions::from_mode(0o755)).unwrap();
    for command in
        ["mark hilo --role host --unconfined README.txt", "judge hilo --role host -- ./README.txt"]
    {
        let ran = home.run(command, "");
        assert!((ran.out + &ran.err).contains("nor an executable"), "{command}");
    }
    assert!(!home.path().join("ran").exists());
}

#[test]
fn the_teachers_colours_and_display_are_not_passed_on() {
    let home = Home::new();
    let script = changed(HALVING, "echo $guess", "echo $guess$FORCE_COLOR$DISPLAY");
    let mut command = home.command(BINARY);
    command.env("FORCE_COLOR", "1").env("DISPLAY", ":0");
    command.args(["judge", "hilo", "--max", "3", "--timeout", "60", "--", "sh", "-c", &script]);
    assert_passes(&feed(&mut command, ""));
}

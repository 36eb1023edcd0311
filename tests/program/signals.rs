//! Signals, hang-ups and job control.

use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::home::{BINARY, Home};
use crate::pty;
use crate::terminal::Terminal;

const GAME: &str = "hilo --secret 78";

fn under_way(terminal: &mut Terminal) -> &mut Terminal {
    terminal.sees("Next guess").send("50\r").sees("Higher than 50")
}

/// The game as a job of an interactive shell, and its process.
fn in_shell(home: &Home) -> (Terminal, Pid) {
    let mut command = pty::command(home, ["bash", "--norc", "--noprofile", "--noediting", "-i"]);
    command.env("PS1", "ready> ");
    let mut terminal = Terminal::spawn(command, pty::size(80, 24));
    under_way(terminal.sees("ready>").send(format!("'{BINARY}' {GAME}\r")));
    let job = terminal.pty.master.as_ref().unwrap().0.process_group_leader().unwrap();
    (terminal, Pid::from_raw(job).unwrap())
}

/// Bash may leave a dead job unreaped until it next waits for a command.
fn until_gone(terminal: &mut Terminal, job: Pid) {
    terminal.until("the job's end", |terminal| {
        std::thread::sleep(Duration::from_millis(20));
        terminal.send("sleep 0\r");
        test_kill_process(job).is_err()
    });
}

#[test]
fn a_fatal_signal_restores_the_terminal_and_then_kills() {
    for (signal, name) in [
        (Signal::TERM, "Terminated"),
        (Signal::INT, "Interrupt"),
        (Signal::QUIT, "Quit"),
        (Signal::HUP, "Hangup"),
        (Signal::ALARM, "Alarm"),
        (Signal::USR1, "User"),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, GAME);
        let status = under_way(&mut terminal).signal(signal).exit();
        assert!(status.signal().is_some_and(|signal| signal.starts_with(name)), "{status:?}");
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_gets_through_while_output_is_blocked() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "grid --level 3");
    terminal.sees("Lives").resize(400, 200).block_output();
    assert!(terminal.signal(Signal::TERM).exit_unread().signal().is_some());
    assert!(terminal.has_first_modes());
    // Had the program been able to write, it would have left the second screen buffer.
    terminal.exit();
    assert!(terminal.emulator.screen().alternate_screen());
}

#[test]
fn a_closed_terminal_ends_the_program_with_or_without_sighup() {
    for controlling in [true, false] {
        let home = Home::new();
        let mut command = Terminal::command(&home, GAME);
        // A terminal sends SIGHUP only to a process that it controls.
        command.set_controlling_tty(controlling);
        let mut terminal = Terminal::spawn(command, pty::size(80, 24));
        under_way(&mut terminal).pty.master = None;
        let status = terminal.exit_unread();
        assert!(
            status.signal().map_or(status.exit_code() == 1, |name| name.starts_with("Hangup")),
            "{status:?}"
        );
        Terminal::run(&home, "hilo").sees("Higher than 50");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let home = Home::new();
    let (mut terminal, _) = in_shell(&home);
    terminal.send("\x1a").sees("Stopped").sees("ready>").assert_restored();
    terminal.send("fg\r").sees("Higher than 50").send("78\r").sees("You got it right");
    terminal.send("qq").sees("Total score = 891").assert_restored();
}

#[test]
fn stopped_from_outside_it_repaints_and_takes_keys_after_fg() {
    let home = Home::new();
    let (mut terminal, job) = in_shell(&home);
    kill_process(job, Signal::STOP).unwrap();
    terminal.sees("Stopped").wipe().send("fg\r").sees("Higher than 50");
    terminal.send("7").sees("Next guess 7").send("\x03").sees("Overall results:").assert_restored();
}

#[test]
fn in_the_background_it_stops_again_and_leaves_the_terminal_alone() {
    let home = Home::new();
    let (mut terminal, _) = in_shell(&home);
    terminal
        .send("\x1a")
        .sees("Stopped")
        .wipe()
        .send("bg; wait %1; echo back$((6*7))\r")
        .sees("back42");
    assert!(terminal.has_ordinary_screen());
    terminal
        .send("fg\r")
        .sees("Higher than 50")
        .send("\x03")
        .sees("Overall results:")
        .assert_restored();
}

#[test]
fn kill_ends_a_stopped_job() {
    for from_outside in [false, true] {
        let home = Home::new();
        let (mut terminal, job) = in_shell(&home);
        if from_outside {
            kill_process(job, Signal::STOP).unwrap();
        } else {
            terminal.send("\x1a");
        }
        until_gone(terminal.sees("Stopped").send("kill %1\r"), job);
        terminal
            .until("the ordinary screen", |terminal| terminal.has_ordinary_screen())
            .assert_restored();
    }
}

#[test]
fn ctrl_z_without_a_shell_carries_on() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, GAME);
    under_way(&mut terminal)
        .wipe()
        .send("\x1a")
        .sees("Higher than 50")
        .send("78\r")
        .sees("You got it right");
}

/// The ending is the longest motion, and each of these comes as soon as its first frame is seen.
#[test]
fn a_resize_ctrl_z_a_signal_or_a_closed_terminal_is_harmless_in_a_motion() {
    let interruptions: [fn(&mut Terminal); 4] = [
        |terminal| {
            terminal.resize(20, 5).sees("too small").resize(80, 24).sees("Score 891").send("\x03");
            assert!(terminal.exit().success());
        },
        |terminal| {
            terminal.wipe().send("\x1a").sees("You got it right").send("\x03");
            assert!(terminal.exit().success());
        },
        |terminal| {
            assert!(terminal.signal(Signal::TERM).exit().signal().is_some());
            terminal.assert_restored();
        },
        |terminal| {
            terminal.pty.master = None;
            assert!(!terminal.exit_unread().success());
        },
    ];
    for interrupt in interruptions {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, GAME);
        interrupt(under_way(&mut terminal).send("78\r").sees("You got it right"));
        assert!(home.run("review", "").out.contains("won"));
    }
}

#[test]
fn with_no_motion_the_first_frame_of_an_ending_is_its_last() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, &format!("{GAME} --no-motion --ascii"));
    under_way(&mut terminal).send("78\r").sees("play again");
    assert!(terminal.text().contains(" 891 "), "{}", terminal.text());
}

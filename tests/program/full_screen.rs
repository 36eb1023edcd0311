//! Play, and odd input, on a real pseudo-terminal.

use std::fs;

use rustix::process::Signal;

use crate::home::Home;
use crate::pty;
use crate::terminal::Terminal;

fn hilo(home: &Home) -> Terminal {
    let mut terminal = Terminal::run(home, "hilo --secret 78");
    terminal.sees("Next guess");
    terminal
}

#[test]
fn from_launch_through_every_game_to_the_scrollback() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "--seed 42");
    terminal
        .sees("Number Detection")
        .send("\r\r")
        .sees("Lives")
        .send("ty\r".to_owned() + &"t\r".repeat(8))
        .sees("Level 1 cleared");
    terminal.send("r").sees(" 0 of 5").send("A1\rA2\rA3\r").sees("Out of lives");
    terminal.send("\x1b").sees("Daily puzzles").send("2\r5 7\r").sees("You're cold. Go south east");
    terminal
        .send("11,4\r")
        .sees("You got it right in 2 guesses!")
        .sees("Perfect play")
        .send("s")
        .sees("Copied")
        .send("\x1b")
        // The next Esc must not arrive with this one, or crossterm reads the two as one.
        .until("the game again", |terminal| !terminal.text().contains("Copied"))
        .sees("play again");
    terminal
        .send("\x1b")
        .sees("Daily puzzles")
        .send("3\r69\r")
        .sees("You got it right in 1 guess!");
    terminal.send("q").sees("Overall results").send("q");

    assert!(terminal.exit().success());
    terminal.assert_restored();
    assert!(terminal.wrote("\x1b]52;c;emVyb2luOiBIb3Qg"), "the result goes to the clipboard");
    insta::assert_snapshot!(terminal.text());
    assert_eq!(fs::read_to_string(home.history()).unwrap().lines().count(), 4);
}

#[test]
fn ctrl_c_exits_at_once_but_the_game_just_won_is_kept() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "hotcold --max 1000 --secret 5,5");
    assert!(terminal.sees("Next guess").send("900 900\r5 5\r\x03").exit().success());
    terminal.sees("Best game = 2").assert_restored();
    assert!(home.run("review", "").out.starts_with("Hot and Cold (1000x1000): won"));
    assert!(!home.history().with_file_name("saved/hotcold.json").exists());
}

#[test]
fn enters_in_a_burst_open_a_game_and_guess_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "--seed 42");
    terminal.sees("Number Detection").send("\r\r\r\r  l").sees("Next guess A2").sees("A find: 5");
}

#[test]
fn a_game_survives_sigkill() {
    let home = Home::new();
    hilo(&home).send("50\r90\r").sees("Lower than 90").signal(Signal::KILL).exit();
    Terminal::run(&home, "").sees("Continue: 2 guesses");
    Terminal::run(&home, "hilo --max 9").sees("Give up your saved game");
    Terminal::run(&home, "hilo").sees("Lower than 90").send("78\r").sees("in 3 guesses!");
}

#[test]
fn no_save_writes_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "--no-save daily grid");
    // On no date can one guess end this puzzle.
    terminal.sees("Enter guess").send("\tA1\r\x1b").sees("Continue").send("\x1b").sees("Settings");
    terminal.send("21\r").sees("Enter guess").send("ty\r").sees("play again").send("\x03").exit();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn trouble_on_disk_is_told_once_and_play_goes_on() {
    let home = Home::new();
    home.write(&home.path().join(".local"), "a file, where the folder should be");
    let config = home.config();
    home.write(&config, "\ntheme = 'pink'\n");
    let mut terminal = Terminal::run(&home, "hilo --secret 78");
    terminal.sees("line 2").send("c50\r").sees("Cannot save").send("60\r").sees("Higher than 60");
    assert!(!terminal.sees("q quit").text().contains("Cannot save"));
    terminal.send("78\r").sees("Cannot save finished games").send("qq").exit();
    assert!(!terminal.text().contains("Cannot save"));
    assert_eq!(
        fs::read_to_string(config).unwrap(),
        "\ntheme = 'pink'\nversion = 1\ncoach = true\n"
    );
}

#[test]
fn a_burst_of_keys_is_handled_to_its_end() {
    let home = Home::new();
    hilo(&home).send("\x1b[C\x1b[D".repeat(3000) + "78\r").sees("You got it right in 1 guess!");
}

#[test]
fn no_arrow_of_a_burst_is_lost() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "hilo --max 9999 --secret 6200");
    // The first arrow lands on the middle, 5,000.
    terminal.sees("Next guess").send("\x1b[C".repeat(1 + 1200) + "\r").sees("in 1 guess!");
}

#[test]
fn a_paste_is_never_commands() {
    let home = Home::new();
    let mut terminal = hilo(&home);
    assert!(terminal.emulator.screen().bracketed_paste());
    terminal
        .send(format!("\x1b[200~{}\x1b[201~", "50\rqq".repeat(50_000)))
        .sees("That is too long");
    terminal.send("\x1b[200~78\n\x1b[201~").sees("Next guess 78").send("\r").sees("in 1 guess!");
}

#[test]
fn odd_keys_mean_what_they_seem_to() {
    let home = Home::new();
    let mut terminal = hilo(&home);
    // Backspace as 0x08, Ctrl-\ and Enter as a line feed.
    terminal.send("7").sees("Next guess 7");
    terminal.send("9\x08\x1c8\n").sees("You got it right in 1 guess!");
    assert!(terminal.wrote("\x1b>"), "the keypad is set to send digits");
}

#[test]
fn the_mouse_reports_clicks_only_and_may_be_anywhere() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "grid --level 1 --seed 42");
    terminal
        .sees("Lives")
        .send("\x1b[<0;0;0M\x1b[<0;65535;65535M\x1b[<0;36;17M")
        .sees("Next guess C3");
    terminal.send("\x1b[<0;36;17m\x1b[<0;36;17M").sees("Found at C3");
    assert_eq!(
        terminal.emulator.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::PressRelease
    );
    assert!(!Terminal::run(&home, "--no-mouse").sees("Settings").wrote("?1000h"));
}

#[test]
fn ctrl_l_repaints_without_asking_the_terminal_anything() {
    let home = Home::new();
    assert!(!hilo(&home).wipe().send("\x0c").sees("Guesses remaining").wrote("\x1b[6n"));
}

#[test]
fn tiny_sizes_keep_the_game() {
    let home = Home::new();
    let mut terminal = hilo(&home);
    terminal.send("50\r").sees("Higher than 50").resize(30, 8).sees("It is 30x8");
    terminal.resize(1, 1).send("\x1b[99z").resize(0, 0).wipe();
    terminal.resize(80, 24).sees("Higher than 50");
}

#[test]
fn no_color_keeps_the_cursor_visible_and_a_flag_overrides_it() {
    for (arguments, coloured) in [("hotcold", false), ("hotcold --theme color", true)] {
        let home = Home::new();
        let mut command = Terminal::command(&home, arguments);
        command.env("NO_COLOR", "1");
        let mut terminal = Terminal::spawn(command, pty::size(80, 24));
        let cursor = terminal.sees("q quit").emulator.screen().cell(11, 21).unwrap().clone();
        assert_eq!((cursor.contents(), cursor.inverse()), ("[", !coloured));
        assert_eq!(terminal.wrote("38;5;"), coloured);
    }
}

#[test]
fn a_terminal_that_cannot_show_the_screen_gets_line_mode() {
    for (arguments, term, size) in
        [("", "dumb", 24), ("", "xterm", 0), ("", "xterm", u16::MAX), ("--plain", "xterm", 24)]
    {
        let home = Home::new();
        let mut command = Terminal::command(&home, arguments);
        command.env("TERM", term);
        let mut terminal = Terminal::spawn(command, pty::size(size, size));
        terminal
            .sees("Which game?")
            .send("3\r")
            .sees("Your guess?")
            .send("\x04")
            .sees("Games played = 0");
        assert!(terminal.exit().success() && !terminal.wrote("\x1b"));
    }
}

#[test]
fn typed_line_mode_counts_and_announces_a_best() {
    let home = Home::new();
    Terminal::run(&home, "hotcold --max 1 --plain")
        .sees("x and y:")
        .send("1 1\r")
        .sees("Your first win");
    assert!(home.run("stats", "").out.contains("Played 1, won 1"));
}

#[test]
fn a_bad_argument_never_touches_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "hilo --min 9 --max 1");
    assert_eq!(terminal.exit().exit_code(), 2);
    assert!(!terminal.wrote("\x1b"));
}

//! Line mode on a terminal, where it is the whole product.

use std::fs;

use crate::home::Home;
use crate::terminal::Terminal;

fn plain(home: &Home, arguments: &str) -> Terminal {
    Terminal::run(home, &format!("--plain {arguments}"))
}

impl Terminal {
    /// Types `line` on a blank screen, and waits for `reply`.
    #[track_caller]
    fn answer(&mut self, line: &str, reply: &str) -> &mut Self {
        self.wipe().send(format!("{line}\r")).sees(reply)
    }
}

#[test]
fn it_resumes_and_saves_the_games_of_the_full_screen() {
    let home = Home::new();
    Terminal::run(&home, "hilo --secret 78").sees("Next guess").send("50\r").sees("Higher than 50");
    let mut terminal = plain(&home, "");
    terminal.sees("continue, 1 guess").answer("3", "Guess 1, 50: Higher.").answer("90", "Lower.");
    Terminal::run(&home, "hilo").sees("Lower than 90");
}

#[test]
fn a_saved_game_goes_only_with_a_plain_yes() {
    let home = Home::new();
    Terminal::run(&home, "hilo --secret 78").sees("Next guess").send("50\r").sees("Higher than 50");
    let mut terminal = plain(&home, "hilo --max 50");
    terminal.sees("Give it up?").answer("", "Type y").answer("tip", "Type y");
    terminal
        .answer("n", "Guess 1, 50")
        .answer("restart", "Give it up?")
        .answer("y", "I'm thinking");
    assert!(!home.history().with_file_name("saved/hilo.json").exists());
}

#[test]
fn commands_work_at_play_again_and_a_blank_line_asks_again() {
    let home = Home::new();
    let mut terminal = plain(&home, "hotcold --max 1");
    terminal.sees("x and y:").answer("1 1", "Play again?").answer("", "Play again?");
    for (command, reply) in [
        ("review", "Guess 1, (1, 1): best."),
        ("share", "Same puzzle: zeroin hotcold --max 1"),
        ("stats", "Played 1, won 1"),
        ("help", "At any prompt"),
    ] {
        terminal.answer(command, reply).sees("Play again?");
    }
    terminal
        .answer("retry", "counts for nothing")
        .sees("a new secret")
        .answer("1 1", "Play again?");
    terminal.answer("options", "Compass").answer("off", "Max").answer("3", "x and y:");
    terminal.answer("menu", "Past games").answer("past", "won in 1").answer("1", "Skill 100");
    terminal.answer("quit", "Games played = 1");
}

#[test]
fn a_retry_inside_a_retry_takes_its_place() {
    let home = Home::new();
    let mut terminal = plain(&home, "hotcold --max 1");
    terminal.sees("x and y:").answer("1 1", "Play again?");
    for _ in 0..12 {
        terminal.answer(&format!("{}help", "retry\r".repeat(100)), "At any prompt");
    }
    terminal.answer("1 1", "Play again?").answer("n", "Games played = 1");
}

#[test]
fn a_lost_endgame_offers_a_retry_and_then_why() {
    let home = Home::new();
    let mut terminal = plain(&home, "endgame --level 6 --seed 237243419084982");
    terminal.sees("x and y:").answer("7 7\r1 1\r1 2\r1 3", "Play again?").sees("Type retry");
    assert!(!terminal.wrote("(9, 3) or") && !terminal.wrote("or (9, 3)"));
    terminal.answer("why", "Try which guess?").sees("All 144 guesses fail: 135 leave");
    terminal.answer("4 3", "They are (9, 2), (10, 1) and (10, 2).");
    terminal.answer("win", "Winning: (8, 2) and (9, 3).").answer("done", "Play again?");
    terminal.answer("n", "Games played").exit();
    Terminal::run(&home, "review").sees("That left 8 dots").sees("with (8, 2) or (9, 3).");
}

#[test]
fn the_ladder_keeps_its_rung() {
    let home = Home::new();
    let stats = || home.run("stats --json", "").out;
    assert!(!stats().contains("\"rung\""));
    let mut terminal = plain(&home, "endgame --level ladder");
    terminal.sees("rung 1 of 25").answer("hint\rhint\rhint", "Show it?").answer("y", "given up");
    terminal.answer("1 1\r1 2\r1 3", "It got away").answer("quit", "Games played").exit();
    plain(&home, "endgame --level ladder").sees("rung 1 of 25").sees("scattered");
    assert!(stats().contains("\"rung\":1"));
}

#[test]
fn its_menu_offers_a_level_and_its_settings_last() {
    let home = Home::new();
    let mut terminal = plain(&home, "");
    terminal.sees("the campaign").answer("settings", "Coach is off");
    terminal.answer("1", "Coach is on").answer("2", "Shading is off").answer("3", "Plain is on");

    let mut terminal = Terminal::run(&home, "");
    terminal.sees("Which game?").answer("level 2", "5x5 grid").answer("a1", "Grade: ");
    assert!(!terminal.text().contains("Possible") && !terminal.wrote("\x1b"));
}

#[test]
fn it_lists_and_resumes_an_earlier_days_puzzle() {
    let home = Home::new();
    let saved = include_str!("../fixtures/v1/data/zeroin/saved/2026-12-25-hilo.json");
    let path = home.history().with_file_name("saved/2020-01-02-hilo.json");
    home.write(&path, saved.replace("2026-12-25", "2020-01-02"));
    plain(&home, "daily").sees("from 2020-01-02, continue").answer("5", "Guess 1, 1: Higher.");
}

#[test]
fn its_list_of_dailies_takes_a_date() {
    let home = Home::new();
    let mut terminal = plain(&home, "daily");
    terminal.sees("type yesterday").answer("9999-01-01", "still to come");
    terminal.answer("2020-13-01", "is not a date").answer("2020-01-02", "puzzles of 2020-01-02");
    terminal.answer("3", "so it is practice").answer("0", "out of range").answer("1", "Higher");
    terminal.answer("menu", "1 to continue").answer("daily", "from 2020-01-02, continue");
}

#[test]
fn with_a_seed_or_a_secret_it_resumes_asks_and_remembers_nothing() {
    let home = Home::new();
    Terminal::run(&home, "hilo --secret 78").sees("Next guess").send("50\r").sees("Higher than 50");
    let path = home.history().with_file_name("saved/hilo.json");
    let before = fs::read(&path).unwrap();
    for arguments in ["hilo --seed 1 --max 50", "hilo --secret 9"] {
        let mut terminal = plain(&home, arguments);
        terminal.sees("Your guess?").answer("coach", "Coach on.").answer("1", "9 guesses left");
        terminal.answer("quit", "Overall results").exit();
    }
    assert_eq!(fs::read(&path).unwrap(), before);
    assert!(!home.path().join(".config").exists());
}

#[test]
fn a_key_that_types_nothing_is_called_by_its_name() {
    let home = Home::new();
    let mut terminal = plain(&home, "hilo --secret 78");
    terminal.sees("Your guess?").answer("\x1b[A", "\"<Up arrow>\" is not a whole number.");
    terminal.answer("78", "in 1 guess");
}

#[test]
fn nothing_is_redrawn_in_place() {
    for (arguments, typed) in [
        ("grid --seed 1", "coach\rtip\ra1\rboard\r"),
        ("hotcold --secret 5,5", "coach\rtip\r1 1\r5 5\rreview\rshare\rstats\r"),
        ("endgame --level 6 --seed 1", "tip\rboard\r"),
        ("hilo --reverse", "h\rl\r"),
        ("race --seed 1", "\r\r"),
    ] {
        let home = Home::new();
        let mut terminal = plain(&home, arguments);
        assert!(terminal.send(format!("{typed}quit\r")).exit().success(), "{arguments}");
        let output = String::from_utf8_lossy(&terminal.output).replace("\r\n", " ");
        assert!(output.contains("guess") && !output.contains(char::is_control), "{output:?}");
    }
}

#[test]
fn a_cleared_level_offers_the_next() {
    let home = Home::new();
    let mut terminal = plain(&home, "grid --level 1 --targets 1 --seed 42");
    terminal.sees("Find").answer("a1", "Find").answer("c3", "Type next");
    terminal.answer("next", "Level 2: find 1 number");
}

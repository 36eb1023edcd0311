//! `hilo --reverse` and `race`, through pipes and on a terminal.

use std::fs;

use serde_json::{Value, json};

use crate::home::Home;
#[cfg(unix)]
use crate::terminal::Terminal;

/// What a command prints. It must succeed, and leave nothing in the home folder.
fn printed(arguments: &str, input: &str) -> String {
    let home = Home::new();
    let ran = home.run(arguments, input);
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "{arguments}");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0, "{arguments}");
    ran.out
}

fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&printed(arguments, "")).unwrap()
}

#[test]
fn reverse_halves() {
    assert_eq!(
        printed("hilo --reverse", "higher\nl\nyes\nn\n"),
        "Think of a number between 1 and 100. I need 7 guesses at most.\n\
         Is it 50? higher\nIs it 75? l\nIs it 62? yes\nI got it in 3 guesses!\nPlay again? n\n"
    );
}

#[test]
fn reverse_copes_with_every_kind_of_answer() {
    let answers =
        "undo\n7\nNo\n+\n-\n-\nundo\nH\nh\ncorrect\nundo\ny\ny\nhelp\noptions\n9\n\n\n9\nquit\n";
    insta::assert_snapshot!(printed("hilo --reverse --min -3 --max 3", answers));
}

#[test]
fn flags_that_make_no_sense_are_refused_with_the_reason() {
    for (arguments, reason) in [
        ("hilo --reverse --secret 5", "Leave out --secret"),
        ("hilo --reverse --adversary", "Leave out --adversary"),
        ("hilo --reverse --attempts 5", "Leave out --attempts"),
        ("hilo --reverse --min 100", "min (100) must be below max (100)"),
        ("review hilo --reverse --secret 5 5", "Leave out --reverse"),
        ("solve hilo --reverse", "Leave out --reverse"),
        ("judge hilo --reverse -- true", "Leave out --reverse"),
        ("race --secret 101", "the secret must be from 1 to 100"),
        ("race --max 1000000000001", "max must be from"),
        ("race --min x", "\"x\" is not a whole number"),
    ] {
        let ran = Home::new().run(arguments, "");
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(ran.err.contains(reason), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_race_in_a_pipe_prints_its_figures() {
    insta::assert_snapshot!(printed("race --seed 42", ""));
    assert!(printed("race", "").starts_with("Guesses over every secret from 1 to 100"));
}

#[test]
fn a_race_as_json() {
    let race = json_of("race --json");
    assert_eq!(race["numbers"], 100);
    assert_eq!(race["strategies"][0], json!({"name": "linear", "average": 50.5, "worst": 100}));
    assert_eq!(format!("{:.4}", race["strategies"][1]["average"].as_f64().unwrap()), "7.4785");
    assert_eq!(race["strategies"][2], json!({"name": "binary", "average": 5.8, "worst": 7}));
    assert_eq!(race["growth"][1]["numbers"], 200);
    assert_eq!(race["growth"][1]["strategies"][2]["worst"], 8);
    assert_eq!(race.get("race"), None);
}

#[test]
fn the_widest_race_is_run_to_its_end() {
    let race = json_of("race --min -1,000,000,000,000 --max 1000000000000 --secret -1 --json");
    assert_eq!(race["strategies"][0]["average"], 1_000_000_000_001.0);
    assert_eq!(race["strategies"][2]["worst"], 41);
    assert_eq!(race["race"]["strategies"][0]["guesses"], 1_000_000_000_000_u64);
}

#[test]
fn a_seed_hides_the_same_secret_as_in_higher_or_lower() {
    let secret = &json_of("race --seed 7 --json")["race"]["secret"];
    assert_eq!(json_of(&format!("review hilo --seed 7 {secret} --json"))["outcome"], "won");
}

#[cfg(unix)]
#[test]
fn line_mode_on_a_terminal_has_both_in_its_menu() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "--plain");
    terminal.sees("8. Settings").sees("9. You hide, I guess").send("9\n").sees("Is it 50?");
    terminal.send("menu\nrace\n").sees("Guess 1?").wipe().send("\n").sees("Linear: 1 is");
    terminal.send("quit\n");
    assert!(terminal.exit().success());
}

#[cfg(unix)]
#[test]
fn line_mode_on_a_terminal_steps_through_a_race() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "race --plain --secret 75");
    terminal.sees("Guess 1?").send("\n").sees("Binary: 50 is too low.").send("\n");
    terminal.sees("Binary: 75 is right.").send("end\n").sees("Linear search took 75 guesses.");
    assert!(terminal.sees("Race again?").send("n\n").exit().success());
}

#[cfg(unix)]
#[test]
fn the_full_screen_opens_on_each_and_saves_nothing() {
    for (arguments, keys, result) in
        [("hilo --reverse", "h\r", "I got it in 2 guesses!"), ("race --secret 99", "e", "3rd")]
    {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, arguments);
        terminal.sees("q quit").send(keys).sees(result).send("\x03").exit();
        terminal.assert_restored();
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0, "{arguments}");
    }
}

//! Line mode through pipes. Programs rely on this text: a snapshot here may only be added to.

use std::io::Write;

use crate::home::{BINARY, Home};

#[test]
fn the_course_log_is_reproduced_byte_for_byte() {
    let log = include_str!("../fixtures/hotcold-seed-42.log");
    let answers = log.lines().filter_map(|line| {
        line.strip_prefix("Guess x and y: ").or(line.strip_prefix("Play again? "))
    });
    let ran = Home::new().run("hotcold --seed 42", answers.collect::<Vec<_>>().join("\n"));
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (Some(0), log, ""));
}

#[test]
fn hilo_won_and_lost() {
    let ran =
        Home::new().run("hilo --secret 78 --seed 1 --attempts 2", "50\n78\nYeehaw\n1\n2\nokay\n");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn a_campaign_adds_up_and_ends_at_the_first_loss() {
    let ran =
        Home::new().run("grid --targets 1 --seed 42", "b2\nB2\nboard\n1a\nC 3\nA1\nA2\nA3\nn\n");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn commands_work_at_every_prompt() {
    let home = Home::new();
    let logs =
        [("1", "b2"), ("HotCold", "(5, 7)"), ("higher or lower", "20")].map(|(game, guess)| {
            home.run(
                "--seed 42",
                format!("chess\n{game}\nhelp\nTIP\ncoach\n{guess}\nboard\nquit\n"),
            )
            .out
        });
    assert!(logs.concat().is_ascii());
    insta::assert_snapshot!(logs.join("\n"));
}

#[test]
fn bad_input_costs_nothing_and_is_never_printed_back_raw() {
    let mut input =
        "\u{feff}abc\r\n\n0\n1,5\n1.000\n99999999999999999999\n\x1b[2J\n".as_bytes().to_vec();
    input.extend(b"\xff\xfe\n");
    input.extend([" ".repeat(4096), "9".repeat(4097), "9".repeat(5_000_000)].join("\r\n").bytes());
    input.extend("\n \u{2212}1_000 \n".bytes());
    let ran = Home::new().run("hilo --min -2000 --max -1 --attempts auto --secret -1,000", input);
    assert_eq!(ran.code, Some(0));
    insta::assert_snapshot!(ran.out);
}

#[test]
fn the_end_of_input_acts_as_quit() {
    let ran = Home::new().run("hotcold", "");
    let results = "Guess x and y: \nOverall results:\nGames played = 0\nTotal guesses = 0\nGuesses/game = 0.0\nBest game = none\n";
    assert!(ran.code == Some(0) && ran.out.ends_with(results), "{ran:?}");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    for arguments in [
        "hotcold --max 1",
        "man",
        "completions bash",
        "stats --json",
        "solve hilo --seed 1 --json",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child =
            home.command(BINARY).args(arguments.split(' ')).stdout(writer).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"1 1\ny\n1 1\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

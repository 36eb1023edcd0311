//! Endgames, the adversary and the board without a compass, through pipes.

use serde_json::Value;

use crate::home::Home;

fn worksheet(level: u8, seed: u8) -> Value {
    let ran = Home::new().run(&format!("solve endgame --level {level} --seed {seed} --json"), "");
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn worksheets_as_text_and_as_json() {
    let home = Home::new();
    let commands = ["1", "1 --json", "4", "4 --json"]
        .map(|rest| format!("solve endgame --seed 3 --level {rest}"));
    insta::assert_snapshot!(commands.map(|command| home.run(&command, "").out).join("\n"));
}

#[test]
fn an_endgame_solved_and_one_that_got_away() {
    let home = Home::new();
    let logs = [
        home.run("endgame --level 3 --seed 901", "12,3\n12,5\n11,5\nn\n").out,
        home.run("endgame --level 1 --seed 901", "A1\nD4\nn\n").out,
    ];
    insta::assert_snapshot!(logs.join("\n"));
}

#[test]
fn the_worksheet_is_the_endgame_that_is_played() {
    for level in 1..=6 {
        let key = worksheet(level, 7)["keys"][0].as_str().unwrap().to_owned();
        let ran =
            Home::new().run(&format!("endgame --level {level} --seed 7"), format!("{key}\ntip\n"));
        assert!(ran.out.contains("keeps the win sure"), "{ran:?}");
    }
}

#[test]
fn any_key_is_a_best_guess_in_the_review_of_an_endgame() {
    let ran = Home::new().run("review endgame --level 3 --seed 901 12,3 12,5 11,5 --json", "");
    let review: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!([&review["outcome"], &review["skill"]], [&Value::from("won"), &Value::from(100)]);
}

#[test]
fn the_adversary_takes_every_attempt_and_names_a_number_that_fits() {
    let ran = Home::new().run("hilo --adversary --max 7 --seed 1", "1\n2\n3\nn\n");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn without_the_compass_a_miss_tells_only_the_temperature() {
    let ran = Home::new().run("hotcold --no-compass --secret 1,1", "9 9\n4 5\n2 2\n1 1\n");
    let answers: Vec<&str> = ran.out.lines().filter(|line| line.starts_with("You")).collect();
    assert_eq!(
        answers,
        ["You're cold.", "You're warm.", "You're hot!", "You got it right in 4 guesses!"]
    );
}

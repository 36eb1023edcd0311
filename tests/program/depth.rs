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
    for level in 1..=7 {
        let key = worksheet(level, 7)["keys"][0].as_str().unwrap().to_owned();
        let ran =
            Home::new().run(&format!("endgame --level {level} --seed 7"), format!("{key}\ntip\n"));
        assert!(ran.out.contains("keeps the win sure"), "{ran:?}");
    }
}

#[test]
fn a_scattered_worksheet_has_no_given_hints_and_a_whole_plan() {
    let ran = Home::new().run("solve endgame --level 5 --scattered --seed 1 --json", "");
    let sheet: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(sheet["given"], Value::Array(Vec::new()));
    assert!(sheet["keys"].as_array().unwrap().contains(&sheet["plan"]["guess"]));
    let mut leaf = &sheet["plan"];
    while let Some(next) = leaf["answers"].as_object().unwrap().values().next() {
        leaf = next;
    }
    assert!(sheet["possible"].as_array().unwrap().contains(&leaf["guess"]));
}

#[test]
fn the_pencil_and_the_hints_in_a_pipe() {
    let home = Home::new();
    let on_the_map = "if hot\ntry 7 7\nif tepid\nif cold\ntry 9 1\nback\nback\ncross 7 7\n\
                      hint\nhint\nhint\nn\ntry 9 3\nif warm\n7 7\n";
    let logs = [
        home.run("endgame --level 6 --seed 237243419084982", on_the_map).out,
        home.run("endgame --level 1 --seed 901", "try A1\nif 4\nhint\nhint\nhint\ny\n").out,
    ];
    insta::assert_snapshot!(logs.join("\n"));
}

#[test]
fn a_lesson_is_tried_until_it_is_solved() {
    let moves = "1 1\n1 2\n6 7\n8 6\nhint\n";
    insta::assert_snapshot!(Home::new().run("endgame --level lessons --seed 1", moves).out);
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

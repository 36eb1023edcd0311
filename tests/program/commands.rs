//! Arguments, and the commands that print a report.

use serde_json::{Value, json};

use crate::home::Home;

fn json_of(arguments: &str) -> Value {
    let ran = Home::new().run(arguments, "");
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "{arguments}");
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn a_review_as_text() {
    insta::assert_snapshot!(Home::new().run("review hilo --secret 78 20 40 60 80 79 78", "").out);
}

#[test]
fn a_review_as_json() {
    let mut review = json_of("review hotcold --secret 11,4 5,7 18,5 15,2 12,3 11,4 --json");
    let mut first = review["turns"].take()[0].take();
    let figures = [review["waste"].take(), review["luck"].take(), first["luck"].take()];
    assert_eq!(
        figures.map(|figure| format!("{:.4}", figure.as_f64().unwrap())),
        ["0.7314", "-0.7786", "-0.0683"]
    );
    assert_eq!(
        review,
        json!({"game": "hotcold", "outcome": "won", "guesses": 5, "score": null, "par": 3.49,
               "waste": null, "luck": null, "skill": 83, "exact": true, "turns": null})
    );
    assert_eq!(
        first,
        json!({"guess": "5,7", "hint": "You're cold. Go south east", "possible": 400, "waste": 0.135,
               "risk": 0.0, "luck": null, "grade": "inaccuracy", "best": "10,10", "exact": true})
    );
}

#[test]
fn negative_numbers_and_flags_work_wherever_they_stand() {
    for arguments in [
        "review hilo --min -9 --secret -3 -5 -3 --json",
        "--seed -1 review --json hilo -5 -3 --min=-9 --secret -3 --no-save",
        "review hilo --min -9,000 --secret -3,000 --json -5000 -- -3_000",
    ] {
        let review = json_of(arguments);
        assert_eq!((&review["outcome"], &review["guesses"]), (&json!("won"), &json!(2)));
    }
    assert_eq!(json_of("review hilo --secret 5 --attempts 1 4 --json")["outcome"], "lost");
    assert_eq!(json_of("review grid --seed 42 b2 --json")["outcome"], "unfinished");
}

#[test]
fn the_coach_solves_every_game_and_marks_its_estimates() {
    for (game, exact) in [
        ("grid --level 3 --targets all", true),
        ("hotcold", true),
        ("hotcold --max 1000", false),
        ("hilo --min -1000000000000 --max 1000000000000 --attempts auto", true),
    ] {
        let review = json_of(&format!("solve {game} --seed 7 --json"));
        assert_eq!(
            [&review["outcome"], &review["skill"], &review["exact"]],
            [&json!("won"), &json!(100), &json!(exact)]
        );
    }
    assert!(Home::new().run("solve hotcold --max 50 --seed 7", "").out.contains("estimates"));
}

#[test]
fn a_bad_argument_exits_2_with_the_cause_and_the_allowed_values() {
    for (arguments, message) in [
        ("grid --level 4", "level must be 1, 2, 3 or campaign"),
        ("grid --level 2 --targets 26", "targets on level 2 must be from 1 to 25"),
        ("hotcold --max 0", "max must be from 1 to 1,000"),
        ("hotcold --secret 21,1", "x must be from 1 to 20"),
        ("hilo --min 5 --max 5", "min (5) must be below max (5)"),
        ("hilo --max 1000000000001", "to 1,000,000,000,000"),
        ("hilo --attempts many", "from 1 to 99, or auto"),
        ("hilo --secret 101", "the secret must be from 1 to 100"),
        ("hotcold --no-compass --max 16", "must be from 3 to 15"),
        ("hotcold --no-compass --max 2", "must be from 3 to 15"),
        ("hilo --adversary --secret 5", "Leave out --secret"),
        ("endgame --level 8", "from 1 to 7, or run, lessons or ladder"),
        ("endgame --level 2 --scattered", "from 3 to 7"),
        ("endgame --level ladder --scattered", "from 3 to 7"),
        ("solve endgame --level lessons --seed 1", "--level from 1 to 7"),
        ("endgame --secret 5", "unexpected argument '--secret'"),
        ("solve endgame --seed 1", "--level from 1 to 7"),
        ("solve endgame --level 1", "--seed"),
        ("--seed soon", "not a whole number"),
        ("--theme pink", "color, mono"),
        ("\x1b[2J", "'\\u{1b}[2J'"),
        ("daily --seed 1", "Leave out --seed"),
        ("daily hilo --date 9999-01-01", "still to come. Give a date as YYYY-MM-DD, from 1970"),
        ("daily --date 2026-02-30", "is not a date. Give a date as YYYY-MM-DD"),
        ("daily grid --date 1969-12-31", "is too early"),
        ("review hilo 50", "--secret or --seed"),
        ("solve grid", "--seed"),
        ("review grid --level campaign --seed 1", "--level 1, 2 or 3"),
        ("review hilo --secret 5 50 500", "Guess 2 (\"500\") is illegal. 500 is out of range"),
        ("review grid --seed 42 B2 b2", "B2 is already showing 64"),
        ("review hilo --secret 5 5 6", "Guess 2 (\"6\") comes after the end"),
    ] {
        let ran = Home::new().run(arguments, "");
        assert!(
            ran.code == Some(2) && ran.out.is_empty() && ran.err.contains(message),
            "{arguments}: {ran:?}"
        );
    }
}

#[test]
fn help_completions_and_the_man_page_know_the_flags() {
    let home = Home::new();
    assert!(home.run("--help", "").out.contains("Examples:"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(home.run(&format!("completions {shell}"), "").out.contains("attempts"));
    }
    let page = home.run("man", "").out;
    assert!(
        [".TH ZEROIN", "\\-\\-attempts", "\\-\\-no\\-mouse", ".SH EXAMPLES"]
            .iter()
            .all(|part| page.contains(part))
    );
}

//! The history and the settings, as the real binary keeps them.

use std::time::SystemTime;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::home::{BINARY, Home, feed};

const HISTORY_V1: &str = include_str!("../fixtures/v1/data/zeroin/history.jsonl");

fn stats(home: &Home) -> Value {
    serde_json::from_str(&home.run("stats --json", "").out).unwrap()
}

#[test]
fn with_no_games_each_report_says_so_kindly() {
    let home = Home::new();
    for command in ["stats", "review"] {
        let ran = home.run(command, "");
        assert!(ran.code == Some(0) && ran.out.starts_with("No games yet."), "{ran:?}");
    }
    assert_eq!(home.run("review --json", "").out, "{\"game\":null,\"turns\":[]}\n");
    assert_eq!(stats(&home)["games"], 0);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn piped_games_are_saved_as_practice_and_can_be_reviewed() {
    let home = Home::new();
    home.run("hotcold --max 1", "1 1\n");
    home.run("hilo --secret 78", "50\n78\ny\n");
    home.run("hilo --secret 5 --no-save", "5\n");
    let stats = stats(&home);
    assert_eq!(
        [&stats["games"], &stats["practice"], &stats["by_settings"]],
        [&json!(2), &json!(2), &json!([])]
    );
    assert_eq!(home.run("review", "").out, home.run("review hilo --secret 78 50 78", "").out);
}

#[test]
fn statistics_of_a_version_1_history() {
    let home = Home::new();
    home.write(&home.history(), HISTORY_V1);
    let report = [home.run("stats", "").out, home.run("stats --json", "").out].concat();
    let mut report = report.replace(r"\\", r"\").replace(home.path().to_str().unwrap(), "~");
    if cfg!(windows) {
        // The snapshot has the paths of Unix.
        report = report
            .replace('\\', "/")
            .replace(".local/share/zeroin/config", ".config/zeroin/config");
    }
    insta::assert_snapshot!(report);
}

#[test]
fn eight_copies_at_once_lose_no_record() {
    let home = Home::new();
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| home.run("hotcold --max 1", "1 1\ny\n".repeat(200)));
        }
    });
    assert_eq!(
        (stats(&home)["games"].clone(), home.run("stats", "").err),
        (json!(1600), String::new())
    );
}

#[test]
fn a_torn_line_is_reported_once_and_harms_no_other() {
    let home = Home::new();
    let before = format!("{HISTORY_V1}{{\"version\":9}}\n{}", &HISTORY_V1[..60]);
    home.write(&home.history(), &before);
    home.run("hilo --secret 5", "5\n");
    let ran = home.run("review", "");
    assert!(ran.out.starts_with("Higher or Lower") && ran.err.lines().count() == 1, "{ran:?}");
    assert!(
        ran.err.contains("Skipped 2 lines")
            && ran.err.contains("line 7: it is from a newer zeroin"),
        "{ran:?}"
    );
    assert!(fs::read_to_string(home.history()).unwrap().starts_with(&before));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_a_blocked_folder_gets_one_warning_and_play_goes_on() {
    for (full, cause) in [(true, "No space left"), (false, "Cannot save")] {
        let home = Home::new();
        home.write(&home.history().with_file_name("other"), "");
        if full {
            std::os::unix::fs::symlink("/dev/full", home.history()).unwrap();
        } else {
            fs::create_dir(home.history()).unwrap();
        }
        let ran = home.run("hotcold --max 1", "1 1\ny\n".repeat(3));
        assert!(ran.code == Some(0) && ran.out.contains("Games played = 3"), "{ran:?}");
        assert!(
            ran.err.lines().count() == 1
                && ran.err.contains(cause)
                && ran.err.contains("history.jsonl"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_game_that_the_history_has_yet_to_take_is_not_denied() {
    let home = Home::new();
    home.write(&home.history().join("in the way"), "");
    home.run("hilo --secret 5", "5\n");
    for command in ["stats", "stats --no-save"] {
        assert!(home.run(command, "").out.starts_with("Your games are kept"), "{command}");
    }
    assert!(home.run("review", "").out.starts_with("Higher or Lower (1 to 100 in 10): won"));
}

#[test]
fn settings_never_change_what_a_script_sees() {
    let home = Home::new();
    let config = home.config();
    let usual = home.run("hotcold --seed 42", "5 7\n").out;
    home.write(&config, include_str!("../fixtures/v1/config/zeroin/config.toml"));
    assert_eq!(home.run("hotcold --seed 42", "5 7\n").out, usual);

    home.write(&config, "mouse = true\nascii = perhaps\n");
    let ran = home.run("hotcold --seed 42", "5 7\n");
    assert!(ran.out == usual && ran.err.contains("config.toml, line 2: "), "{ran:?}");
}

/// A time zone in which midnight is hours away.
fn zone_at_noon() -> String {
    let hour = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    format!("NOON{:+}", hour as i64 - 12)
}

#[test]
fn a_daily_goes_on_where_it_stopped_and_counts_once() {
    let home = Home::new();
    let zone = zone_at_noon();
    let daily = |input: &str| {
        feed(home.command(BINARY).env("TZ", &zone).args(["daily", "hotcold"]), input).out
    };
    daily("tip\n");
    let saved =
        fs::read_dir(home.history().with_file_name("saved")).unwrap().next().unwrap().unwrap();
    let saved: Value = serde_json::from_slice(&fs::read(saved.path()).unwrap()).unwrap();
    let [x, y] = [0, 1].map(|axis| saved["game"]["hotcold"]["secret"][axis].as_i64().unwrap());

    daily(&format!("{} {y}\n", x % 20 + 1));
    let second = daily(&format!("{x} {y}\n"));
    assert!(second.contains("in 2 guesses!"), "{second}");
    assert!(!second.contains(&saved["seed"].to_string()), "{second}");
    let list = feed(home.command(BINARY).env("TZ", &zone).arg("daily"), "2\n");
    assert!(list.out.contains("You have played today's puzzle."));
    assert_eq!(stats(&home)["games"], 1);
}

#[test]
fn an_earlier_daily_is_the_game_of_its_seed_and_is_recorded_once_as_practice() {
    let home = Home::new();
    let guesses = "1\n".repeat(10);
    let played = home.run("daily hilo --date 2020-01-02", &guesses).out;
    let (log, card) = played.split_once("zeroin daily 2020-01-02").unwrap();
    assert!(card.contains("Same puzzle: zeroin daily hilo --date 2020-01-02\n"), "{card}");
    let record: Value = serde_json::from_slice(&fs::read(home.history()).unwrap()).unwrap();
    let seed = &record["seed"];
    assert!(Home::new().run(&format!("hilo --seed {seed}"), &guesses).out.starts_with(log));

    fs::remove_dir_all(home.history().with_file_name("saved")).unwrap();
    let again = home.run("daily --date 2020-01-02", "3\n").out;
    assert!(again.contains("You have played this puzzle of 2020-01-02."), "{again}");
    let stats = stats(&home);
    assert_eq!([&stats["games"], &stats["practice"]], [1, 1]);
}

#[cfg(unix)]
#[test]
fn the_daily_follows_the_local_date() {
    let home = Home::new();
    // These two zones are 26 hours apart, so they never share a date.
    for zone in ["EAST-14", "WEST+12"] {
        feed(home.command(BINARY).env("TZ", zone).args(["daily", "hilo"]), "tip\n");
    }
    assert_eq!(fs::read_dir(home.history().with_file_name("saved")).unwrap().count(), 2);
}

#[test]
fn a_long_history_is_read_in_order_with_its_line_numbers() {
    let home = Home::new();
    home.write(&home.history(), format!("{0}oops\n{0}", HISTORY_V1.repeat(333)));
    home.run("hilo --secret 5 --max 9", "5\n");
    let ran = home.run("review", "");
    assert!(ran.out.contains("(1 to 9 in 10)") && ran.err.contains("line 1999:"), "{ran:?}");
    assert_eq!(stats(&home)["games"], 2 * 1998 + 1);
}

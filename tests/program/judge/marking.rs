//! `zeroin mark`.

use std::fs;

use super::guessers::TALKER;
use super::{PATIENT, changed, is_quiet};
use crate::home::{BINARY, Home, feed};

const IN_RUST: &str = r#"fn main() {
    let (mut low, mut high) = (1, 7);
    let mut answers = std::io::stdin().lines();
    loop {
        let guess = (low + high) / 2;
        println!("Is it {guess}?");
        match answers.next().unwrap().unwrap().as_str() {
            "higher" => low = guess + 1,
            "lower" => high = guess - 1,
            _ => return,
        }
    }
}"#;

pub const GAME: &str = "hilo --max 7 --role guesser";

/// The rows that `zeroin mark` prints for these `arguments`.
pub fn marks(home: &Home, arguments: &str) -> Vec<Vec<String>> {
    let line = format!("mark {arguments} {PATIENT}");
    let mut command = home.command(BINARY);
    // Rustup's rustc looks for its toolchain under the home folder.
    command
        .envs(std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("RUSTUP")));
    let ran = feed(command.args(line.split(' ')), "");
    assert!(ran.code == Some(0) && is_quiet(&ran.err), "{ran:?}");
    assert!(
        ran.out.starts_with("file,result,found,tried,average_guesses,verdict,advice,checked\n")
    );
    let rows = csv::Reader::from_reader(ran.out.as_bytes()).into_records();
    rows.map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn each_file_gets_a_row_whatever_is_wrong_with_the_others() {
    let home = Home::new();
    let files = [
        ("right.rs", IN_RUST.into()),
        ("broken.rs", changed(IN_RUST, "guess + 1", "gues + 1")),
        ("stuck.sh", changed(TALKER, "guess + 1", "guess")),
        ("notepad.sh", format!("\u{feff}{}", TALKER.replace('\n', "\r\n"))),
        ("german.sh", changed(TALKER, "higher)", "mehr)")),
        ("essay.txt", "The dog ate it.".into()),
    ];
    for (name, text) in &files {
        home.write(&home.path().join("class").join(name), text);
    }
    let names = files.map(|(name, _)| format!("class/{name}")).join(" ");
    let rows = marks(&home, &format!("{GAME} {names} missing.py class"));
    let start = |row: &Vec<String>| row[..6].join(",");
    assert_eq!(
        rows.iter().map(start).collect::<Vec<_>>(),
        [
            "class/right.rs,perfect,7,7,2.43,",
            "class/broken.rs,does-not-compile,,,,",
            "class/stuck.sh,wrong,5,7,2.20,out-of-guesses",
            "class/notepad.sh,perfect,7,7,2.43,",
            "class/german.sh,unclear,1,2,3.00,unclear",
            "class/essay.txt,cannot-run,,,,",
            "missing.py,cannot-run,,,,",
            "class,cannot-run,,,,",
        ]
    );
    assert!(rows[1][6].contains("gues") && rows[2][6].contains("low = guess + 1"), "{rows:?}");
    assert_eq!(fs::read_dir(home.path().join("class")).unwrap().count(), 6);
}

#[test]
fn a_name_that_a_spreadsheet_would_obey_stays_text() {
    let rows = marks(&Home::new(), &format!("{GAME} =1+1.sh @a,\"b\".sh \x1b[2J.sh"));
    assert_eq!([0, 1, 2].map(|row| &rows[row][0]), ["'=1+1.sh", "'@a,\"b\".sh", "\\u{1b}[2J.sh"]);
}

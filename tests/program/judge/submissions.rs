//! Files and folders as pupils hand them in.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::guessers::TALKER;
use super::marking::{GAME, marks};
use super::{PATIENT, assert_fails, assert_passes, changed};
use crate::home::{BINARY, Home, feed};

fn home_with(files: &[(&str, &[u8])]) -> Home {
    let home = Home::new();
    for (name, bytes) in files {
        home.write(&home.path().join(name), bytes);
    }
    home
}

#[test]
fn a_folder_is_one_row_and_each_game_starts_from_a_clean_copy() {
    let game =
        format!(". ./setup.sh\n[ $(cat data/plays) = 0 ] || exit 1\necho 1 >data/plays\n{TALKER}");
    let home = home_with(&[
        ("ann/task/game.sh", game.as_bytes()),
        ("ann/task/setup.sh", b"mkdir made || exit 1"),
        ("ann/task/data/plays", b"0"),
        ("ann/.git/hooks/check.sh", b"exit 1"),
        ("ann/README.md", b"# My game"),
    ]);
    let rows = marks(&home, &format!("{GAME} ann"));
    assert_eq!(rows, [["ann", "perfect", "7", "7", "2.43", "", "", ""]]);
    assert_eq!(fs::read(home.path().join("ann/task/data/plays")).unwrap(), b"0");
}

#[test]
fn a_folder_brings_the_pupils_work_and_nothing_that_tools_made() {
    let needs = "[ -f .scores ] && [ -f .data/a ] && [ -d saves ] && [ -f Words.TXT ] && ./helper";
    let game = format!("{needs} && [ $(ls | wc -l) -le 5 ] || exit 1\n{TALKER}");
    let home = home_with(&[
        ("ann/game.sh", game.as_bytes()),
        ("ann/._game.sh", b"\0\x05"),
        ("ann/.scores", b"1"),
        ("ann/.data/a", b"1"),
        ("ann/words.txt", b"1"),
        ("ann/helper", b"#!/bin/sh\n"),
        ("ann/my env/pyvenv.cfg", b""),
        ("ann/my env/bin/activate_this.py", b"import os"),
        ("ann/cmake-build-debug/CMakeCache.txt", b""),
        ("ann/x64/Debug/game.pdb", b"1"),
    ]);
    fs::create_dir(home.path().join("ann/saves")).unwrap();
    fs::set_permissions(home.path().join("ann/helper"), fs::Permissions::from_mode(0o555)).unwrap();
    home.write(&home.path().join("bo/build/game.sh"), TALKER);
    let rows = marks(&home, &format!("{GAME} ann bo"));
    assert!(rows[0][1] == "perfect" && rows[1][1] == "perfect", "{rows:?}");
}

#[test]
fn a_single_file_brings_what_it_names_but_no_other_pupils_program() {
    let game = format!(". ./art.sh && [ ! -e bo.sh ] && [ $(ls | wc -l) = 4 ] || exit 1\n{TALKER}");
    let home = home_with(&[
        ("ann.sh", game.as_bytes()),
        ("art.sh", b"[ -f banner.txt ] && [ -f data/words ] # example.org/games/"),
        ("banner.txt", b"Welcome"),
        ("data/words", b"1"),
        ("notes.txt", b"Private"),
        ("games/old", b"1"),
        ("bo.sh", TALKER.as_bytes()),
    ]);
    let rows = marks(&home, &format!("{GAME} ann.sh ./bo.sh banner.txt"));
    assert_eq!(rows[0][1], "perfect", "{rows:?}");
}

#[test]
fn a_folder_that_is_too_large_has_its_largest_part_named() {
    let home = home_with(&[("ann/game.sh", b"echo"), ("ann/a/film.mp4", &vec![0; 17 << 20])]);
    for number in 0..=1000 {
        home.write(&home.path().join(format!("bo/work/icons/{number}")), "");
    }
    let rows = marks(&home, &format!("{GAME} ann bo"));
    assert_eq!(rows[0][6], "It comes with over 16 MB. The largest part is a/film.mp4.");
    assert_eq!(rows[1][6], "It comes with over 1,000 files. The largest part is work/icons.");
}

#[test]
fn a_program_that_was_not_judged_has_a_json_object_too() {
    let home = home_with(&[("bad.sh", b"if"), ("work.zip", b"PK")]);
    for (file, result) in [("bad.sh", "does-not-compile"), ("work.zip", "cannot-run")] {
        let ran = home.run(&format!("judge {GAME} --json {file}"), "");
        let object: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        assert!(ran.code == Some(2) && object["result"] == result, "{ran:?}");
        assert!(object["advice"][0].as_str().unwrap().contains(file), "{ran:?}");
    }
}

#[test]
fn a_row_that_was_not_judged_names_its_cause() {
    let causes: [(&str, &[u8], &str); 6] = [
        ("blank.py", b" \n", "It is empty"),
        ("work.zip", b"PK", "Unpack it"),
        ("work.ipynb", b"{}", "is a notebook"),
        ("game.py.txt", b"print(1)", "Rename it game.py"),
        ("zipped/work.zip", b"PK", "Unpack it"),
        ("two/new.sh", b"echo 1", "It could start at new.sh or old.sh"),
    ];
    let home = home_with(&causes.map(|(name, bytes, _)| (name, bytes)));
    home.write(&home.path().join("two/old.sh"), "echo 2");
    let names = causes.map(|(name, ..)| name.split('/').next().unwrap()).join(" ");
    let rows = marks(&home, &format!("{GAME} {names}"));
    assert_eq!(rows.len(), causes.len());
    for (row, (_, _, cause)) in rows.iter().zip(causes) {
        assert!(row[1] == "cannot-run" && row[6].contains(cause), "{row:?}");
    }
}

#[test]
fn source_that_was_saved_as_utf_16_is_read() {
    let bytes: Vec<u8> =
        format!("\u{feff}{TALKER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let rows = marks(&home_with(&[("wide.sh", &bytes)]), &format!("{GAME} wide.sh"));
    assert_eq!(rows[0][1], "perfect");
}

#[test]
fn a_tool_that_is_missing_or_a_stub_is_not_the_pupils_fault() {
    let stub: &[u8] = b"#!/bin/sh\necho 'No toolchain is installed.' >&2; exit 1";
    let stubs = ["bin/rustc", "bin/java", "bin/javac", "bin/python3", "bin/cc"];
    let home = home_with(&stubs.map(|name| (name, stub)));
    for name in stubs {
        fs::set_permissions(home.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    for (file, cause) in [
        ("a.rs", "rustc does not work. It said \"\"No toolchain"),
        ("a.java", "java does not work"),
        ("a.py", "python3 does not work"),
        ("a.c", "cc does not work"),
        ("a.js", "Install node"),
    ] {
        home.write(&home.path().join(file), "main");
        let mut command = home.command(BINARY);
        let ran =
            feed(command.env("PATH", home.path().join("bin")).args(["mark", "hilo", file]), "");
        assert!(ran.out.contains(",cannot-run,") && ran.out.contains(cause), "{ran:?}");
    }
}

#[test]
fn judge_builds_a_source_file_or_a_folder() {
    let stuck = changed(TALKER, "guess + 1", "guess");
    let home = home_with(&[
        ("ann/game.sh", TALKER.as_bytes()),
        ("bad.sh", b"if"),
        ("stuck.sh", stuck.as_bytes()),
    ]);
    let judge = |program: &str| home.run(&format!("judge {GAME} {PATIENT} {program}"), "");
    for program in ["ann", "ann/game.sh", "-- ann/game.sh"] {
        assert_passes(&judge(program));
    }
    assert_fails(&judge("stuck.sh"), "out-of-guesses", "--secret 3 -- stuck.sh\n");
    let broken = judge("bad.sh");
    assert!(broken.code == Some(2) && broken.err.contains("does not compile"), "{broken:?}");
}

#[test]
fn no_report_replaces_another_pupils_in_this_run_or_the_next() {
    let home = home_with(&[("Zoë/guess.sh", TALKER.as_bytes()), ("bo/guess.sh", b"exit 5")]);
    let read = |name| fs::read_to_string(home.path().join("reports").join(name)).unwrap();
    marks(&home, &format!("{GAME} --out reports Zoë/guess.sh"));
    assert!(read("marks.csv").starts_with("\u{feff}file,result,"));
    assert!(read("marks.csv").ends_with("\nZoë/guess.sh,perfect,7,7,2.43,,,\n"));
    marks(&home, &format!("{GAME} --out reports bo/guess.sh ./bo/guess.sh"));
    assert!(read("Zoë/guess.sh.txt").starts_with("Zoë/guess.sh\n\nFound 7 of 7."));
    assert_eq!(read("marks.csv").lines().count(), 3);
    assert!(read("bo/guess.sh.txt").starts_with("bo/guess.sh\n\nFound 0 of 7."));
}

#[test]
fn no_report_replaces_a_pupils_own_file() {
    let home = home_with(&[("game.sh", TALKER.as_bytes()), ("game.sh.txt", b"My notes")]);
    let ran = home.run(&format!("mark {GAME} {PATIENT} --out . game.sh"), "");
    assert!(ran.code == Some(1) && ran.err.contains("Cannot write ./game.sh.txt"), "{ran:?}");
    assert_eq!(fs::read(home.path().join("game.sh.txt")).unwrap(), b"My notes");
}

#[test]
fn the_folder_is_whole_even_if_standard_output_closes() {
    let home = home_with(&[("a.sh", b"exit 5"), ("b.sh", b"exit 5")]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = home.command(BINARY);
    command.args("mark hilo --max 3 --out reports a.sh b.sh".split(' '));
    assert!(command.stdout(writer).output().unwrap().status.success());
    let sheet = fs::read_to_string(home.path().join("reports/marks.csv")).unwrap();
    assert_eq!(sheet.matches(",wrong,").count(), 2);
}

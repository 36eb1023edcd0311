//! `marks.csv`, which a teacher edits between runs.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::guessers::TALKER;
use super::marking::{GAME, marks};
use crate::home::Home;

/// As version 0.2.0 wrote it, without the column `checked`.
const HEADING: &str = "file,result,found,tried,average_guesses,verdict,advice";

const PERFECT: &str = "perfect,7,7,2.43,,";

fn class_with(sheet: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    for pupil in ["ann/game.sh", "bo/game.sh"] {
        home.write(&home.path().join(pupil), TALKER);
    }
    home.write(&home.path().join("out/marks.csv"), sheet);
    home
}

/// The sheet once these `pupils` have been marked, without its byte-order mark.
fn marked(home: &Home, pupils: &str) -> String {
    marks(home, &format!("{GAME} --out out {pupils}"));
    let sheet = fs::read_to_string(home.path().join("out/marks.csv")).unwrap();
    sheet.strip_prefix('\u{feff}').unwrap().into()
}

#[test]
fn a_late_pupil_is_added_and_one_who_is_marked_again_keeps_the_row() {
    let home = class_with(format!("{HEADING}\nann,wrong,0,7,,crashed,Oops.\ncy,right,7,7,3,,\n"));
    assert_eq!(
        marked(&home, "bo ./ann/"),
        format!("{HEADING},checked\n./ann/,{PERFECT},\ncy,right,7,7,3,,,\nbo,{PERFECT},\n")
    );
}

#[test]
fn the_teachers_rows_and_columns_are_kept_however_excel_saved_them() {
    for delimiter in [",", ";"] {
        let sheet = |rows: &[&str], end| (rows.join(end) + end).replace(',', delimiter);
        let heading = format!("name,{HEADING},checked,grade");
        let [title, sum] = ["Year 9,,,,,,,,,", "all,,,=SUM(D3:D3),,,,,,"];
        let before = "\"Zoë\nDay\",ann,wrong,0,7,,crashed,Oops.,hints,B,late";
        let home = class_with(sheet(&[title, &heading, before, sum], "\r\n"));
        let [ann, bo] = ["\"Zoë\nDay\",ann,perfect,7,7,2.43,,,,B,late", ",bo,perfect,7,7,2.43,,,,"];
        assert_eq!(marked(&home, "ann bo"), sheet(&[title, &heading, ann, sum, bo], "\n"));
    }
}

#[test]
fn a_column_that_the_teacher_named_checked_stays_the_teachers() {
    let home = class_with(format!("{HEADING},checked\nann,wrong,0,7,,crashed,Oops.,yes,late\n"));
    let sheet = format!("{HEADING},checked,,checked\nann,{PERFECT},yes,late,\n");
    assert_eq!([marked(&home, "ann"), marked(&home, "ann")], [sheet.clone(), sheet]);
}

#[test]
fn a_sheet_that_is_not_the_judges_is_never_replaced() {
    for (sheet, cause) in [
        (b"name,grade\nAnn,A\n".to_vec(), "no heading"),
        (format!("{HEADING},result\n").into_bytes(), "no heading"),
        ([HEADING.as_bytes(), b"\nZo\xeb,right\n"].concat(), "UTF-8"),
    ] {
        let home = class_with(&sheet);
        let ran = home.run(&format!("mark {GAME} --out out ann"), "");
        assert!(ran.code == Some(2) && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
        assert_eq!(fs::read(home.path().join("out/marks.csv")).unwrap(), sheet);
    }
}

#[test]
fn a_sheet_keeps_its_link_and_its_mode() {
    let home = class_with("");
    let [link, file] = ["out/marks.csv", "shared.csv"].map(|name| home.path().join(name));
    fs::rename(&link, &file).unwrap();
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o664)).unwrap();
    assert!(marked(&home, "ann").contains("\nann,perfect,") && link.is_symlink());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o664);

    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(home.run(&format!("mark {GAME} --out out bo"), "").err.contains("read-only"));
}

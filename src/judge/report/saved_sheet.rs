//! `marks.csv` as the teacher last saved it. The judge changes only its own cells.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::not_judged::NotJudged;
use super::sheet::{COLUMNS, as_text, row};
use super::text::Report;
use crate::judge::verdict::Check;

/// Without it, Excel does not read the sheet as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Excel saves CSV with semicolons in countries that write decimals with a comma.
const DELIMITERS: [u8; 3] = *b",;\t";

/// The sheets of versions before 0.3.0 have all the columns but the last, `checked`.
const REQUIRED: &[&str] = COLUMNS.split_last().unwrap().1;
const CHECKED: &str = COLUMNS.last().unwrap();

/// Why a file cannot be read as the judge's sheet.
#[derive(Debug, thiserror::Error)]
pub enum NotOurSheet {
    #[error("it is not in UTF-8. Save it as \"CSV UTF-8\"")]
    Encoding,
    #[error("it has no heading with each of the columns {} once", REQUIRED.join(", "))]
    Heading,
}

pub struct SavedSheet {
    delimiter: u8,
    rows: Vec<Vec<String>>,
    /// The index of the heading among the `rows`. The teacher may have put a title above it.
    heading: usize,
    /// Where each of the judge's `COLUMNS` stands.
    places: Vec<usize>,
}

impl SavedSheet {
    /// The sheet in these `bytes`, or a new sheet if they are blank.
    pub fn read(bytes: &[u8]) -> Result<Self, NotOurSheet> {
        let text = str::from_utf8(bytes).map_err(|_| NotOurSheet::Encoding)?;
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let text = if text.trim().is_empty() { &COLUMNS.join(",") } else { text };
        DELIMITERS.into_iter().find_map(|it| Self::split(text, it)).ok_or(NotOurSheet::Heading)
    }

    fn split(text: &str, delimiter: u8) -> Option<Self> {
        let mut format = csv::ReaderBuilder::new();
        format.delimiter(delimiter).has_headers(false).flexible(true);
        let rows = format.from_reader(text.as_bytes()).into_deserialize();
        let rows: Vec<Vec<String>> = rows.collect::<Result<_, _>>().ok()?;
        let places_in = |row: &[String]| -> Option<Vec<usize>> {
            REQUIRED.iter().map(|name| only_place(row, name)).collect()
        };
        let (heading, places) = (0..).zip(&rows).find_map(|(at, it)| Some((at, places_in(it)?)))?;
        let mut sheet = Self { delimiter, rows, heading, places };
        sheet.place_checks();
        Some(sheet)
    }

    /// Finds the column `checked`, or adds it. One of that name with other words is the teacher's.
    fn place_checks(&mut self) {
        let (heading, below) = (&self.rows[self.heading], &self.rows[self.heading + 1..]);
        let is_check = |word: &str| Check::ALL.map(Check::word).contains(&word);
        let is_ours = |&place: &usize| {
            let cells = below.iter().filter_map(|row| row.get(place));
            is_named(&heading[place], CHECKED)
                && cells.flat_map(|it| it.split_whitespace()).all(is_check)
        };
        let width = self.rows.iter().map(Vec::len).max().unwrap_or_default();
        let place = (0..heading.len()).rfind(is_ours).unwrap_or(width);
        if place == width {
            self.rows.iter_mut().for_each(|row| set(row, place, ""));
            set(&mut self.rows[self.heading], place, CHECKED);
        }
        self.places.push(place);
    }

    /// Gives the submission at `path` its new mark, in the row that it has or else in a last row.
    pub fn put(&mut self, path: &Path, judged: &Result<Report, NotJudged>) {
        let cells = row(path, judged);
        let is_its_row = |row: &Vec<String>| {
            row.get(self.places[0]).is_some_and(|name| plain_name(name) == plain_name(&cells[0]))
        };
        let below_heading = self.heading + 1..self.rows.len();
        let mut its_rows = Vec::from_iter(below_heading.filter(|&at| is_its_row(&self.rows[at])));
        if its_rows.is_empty() {
            its_rows.push(self.rows.len());
            self.rows.push(vec![String::new(); self.rows[self.heading].len()]);
        }
        for at in its_rows {
            for (&place, cell) in self.places.iter().zip(&cells) {
                set(&mut self.rows[at], place, cell);
            }
        }
    }

    pub fn write(&self, mut out: impl io::Write) -> io::Result<()> {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).flexible(true).from_writer(out);
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        writer.flush()
    }
}

/// Where the column `name` stands in a `heading`, if it is there exactly once.
fn only_place(heading: &[String], name: &str) -> Option<usize> {
    let mut places = (0..heading.len()).filter(|&at| is_named(&heading[at], name));
    places.next().filter(|_| places.next().is_none())
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.trim().eq_ignore_ascii_case(name)
}

fn set(row: &mut Vec<String>, place: usize, cell: &str) {
    row.resize(row.len().max(place + 1), String::new());
    row[place] = cell.into();
}

/// The same text for `class/ann`, `./class/ann` and `class/ann/`, which are one pupil.
fn plain_name(name: &str) -> String {
    let parts = Path::new(name).components().filter(|part| *part != Component::CurDir);
    as_text(&parts.collect::<PathBuf>().to_string_lossy())
}

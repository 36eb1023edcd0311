//! Reports for standard output, as text or as JSON.

pub mod endgame;
pub mod race;
pub mod review;
pub mod stats;

use std::io::{self, Write};

use serde::Serialize;

use crate::play::{Kind, Tally, Totals};

const OVERALL_RESULTS: &str = "Overall results:";

/// What line mode ends with. If no game was finished, the results are those of `kind`.
pub(super) fn overall_results(totals: &Totals, kind: Kind) -> Vec<String> {
    if totals.tallies().len() > 1 {
        return results_by_kind(totals);
    }
    let (kind, tally) = totals.tallies().next().unwrap_or((kind, Tally::default()));
    [OVERALL_RESULTS.into()].into_iter().chain(results(kind, tally)).collect()
}

/// What the full screen leaves in the scrollback: each game's results, and what was `shared`.
pub fn farewell(out: &mut impl Write, totals: &Totals, shared: &[String]) -> io::Result<()> {
    writeln!(out, "{}", results_by_kind(totals).join("\n"))?;
    shared.iter().try_for_each(|result| writeln!(out, "\n{result}"))
}

fn results_by_kind(totals: &Totals) -> Vec<String> {
    let mut lines = vec![OVERALL_RESULTS.to_owned()];
    if totals.tallies().len() == 0 {
        lines.push("Games played = 0".into());
    }
    for (kind, tally) in totals.tallies() {
        lines.push(kind.full_title().into());
        lines.extend(results(kind, tally).map(|line| format!("  {line}")));
    }
    lines
}

fn results(kind: Kind, tally: Tally) -> impl Iterator<Item = String> {
    tally.results(kind).into_iter().map(|(name, value)| format!("{name} = {value}"))
}

fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Rows under a `header`, in columns. The first `left` are aligned left and the rest right.
fn table<const N: usize>(
    out: &mut impl Write,
    header: [&str; N],
    left: usize,
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<[String; N]> = [header.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for row in &rows {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            if column < left { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

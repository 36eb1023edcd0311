//! The text of a report, which is wrapped only when it is written.

use super::quoting::shown;

const UNBROKEN_SPACE: &str = "\u{a0}";

#[derive(Clone, Default)]
pub struct Page(Vec<Block>);

#[derive(Clone)]
enum Block {
    /// Its later lines are indented past its label.
    Paragraph { label: &'static str, text: String },
    /// A row of a table, or a command to be copied.
    Unwrapped(String),
}

impl Page {
    pub fn say(&mut self, text: impl Into<String>) {
        self.labelled("", text);
    }

    pub fn labelled(&mut self, label: &'static str, text: impl Into<String>) {
        self.0.push(Block::Paragraph { label, text: text.into() });
    }

    /// Like `labelled`, but code between backquotes stays on one line, and loses its quotes.
    pub fn with_code(&mut self, label: &'static str, text: &str) {
        let pieces = text.split('`').zip([" ", UNBROKEN_SPACE].into_iter().cycle());
        self.labelled(
            label,
            pieces.map(|(piece, space)| piece.replace(' ', space)).collect::<String>(),
        );
    }

    pub fn unwrapped(&mut self, line: impl Into<String>) {
        self.0.push(Block::Unwrapped(line.into()));
    }

    /// The last lines that a program printed, up to `most` of them.
    pub fn quote(&mut self, text: &str, most: usize) {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        for line in lines.clone().skip(lines.count().saturating_sub(most)) {
            self.unwrapped(format!("  | {}", shown(line.trim_end())));
        }
    }

    pub fn gap(&mut self) {
        self.unwrapped("");
    }

    pub fn append(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }

    pub fn wrapped(&self, width: usize) -> String {
        let wrap = |block: &Block| match block {
            Block::Unwrapped(line) => format!("{line}\n"),
            Block::Paragraph { label, text } => {
                let indent = " ".repeat(label.len());
                let options = textwrap::Options::new(width)
                    .word_splitter(textwrap::WordSplitter::NoHyphenation)
                    .break_words(false)
                    .initial_indent(label)
                    .subsequent_indent(&indent);
                textwrap::fill(text, options).replace(UNBROKEN_SPACE, " ") + "\n"
            }
        };
        self.0.iter().map(wrap).collect()
    }
}

/// The widths of a table's columns.
pub struct Columns<const N: usize>([usize; N]);

impl<const N: usize> Columns<N> {
    pub fn fitting<'a>(rows: impl Iterator<Item = [&'a str; N]>) -> Self {
        let widen = |widths: [usize; N], row: [&str; N]| {
            std::array::from_fn(|column| widths[column].max(row[column].chars().count()))
        };
        Self(rows.fold([0; N], widen))
    }

    pub fn line(&self, cells: [&str; N]) -> String {
        let padded = cells.into_iter().zip(self.0).map(|(cell, width)| format!("  {cell:width$}"));
        padded.collect::<String>().trim_end().into()
    }
}

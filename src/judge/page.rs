//! Paragraphs, wrapped to fit.

use std::io::{self, Write};

const UNBROKEN_SPACE: &str = "\u{a0}";

/// Where sentences go, and the width at which they wrap.
pub struct Page<'a> {
    pub out: &'a mut dyn Write,
    pub width: usize,
}

impl Page<'_> {
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.hanging("", text)
    }

    /// A paragraph whose later lines are indented past its `label`.
    pub fn hanging(&mut self, label: &str, text: &str) -> io::Result<()> {
        writeln!(self.out, "{}", self.wrapped(label, text))
    }

    /// The same, but code between backquotes stays on one line, and loses its quotes.
    pub fn advise(&mut self, label: &str, text: &str) -> io::Result<()> {
        let mut glued = String::new();
        for (piece, space) in text.split('`').zip([" ", UNBROKEN_SPACE].into_iter().cycle()) {
            glued += &piece.replace(' ', space);
        }
        writeln!(self.out, "{}", self.wrapped(label, &glued).replace(UNBROKEN_SPACE, " "))
    }

    fn wrapped(&self, label: &str, text: &str) -> String {
        let indent = " ".repeat(label.len());
        let options = textwrap::Options::new(self.width)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(label)
            .subsequent_indent(&indent);
        textwrap::fill(text, options)
    }

    pub fn gap(&mut self) -> io::Result<()> {
        writeln!(self.out)
    }
}

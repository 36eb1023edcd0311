//! Prompts and answers on the standard streams.

mod key_names;
mod lines;

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, IsTerminal, Write};

use crate::games::input::{plain_text, tidy};
use crate::text::words::{grouped, printable};
use key_names::with_keys_named;
use lines::{LINE_LIMIT, Line, Lines};

pub struct Console {
    input: Lines<Box<dyn BufRead>>,
    output: BufWriter<Box<dyn Write>>,
    /// Whether to print each line of input, as a terminal would have shown it.
    echoes: bool,
}

impl Console {
    /// On standard input and output.
    pub fn open() -> Self {
        Self::new(io::stdin().lock(), io::stdout().lock(), !io::stdin().is_terminal())
    }

    pub fn new(input: impl BufRead + 'static, output: impl Write + 'static, echoes: bool) -> Self {
        let output: Box<dyn Write> = Box::new(output);
        Self { input: Lines::new(Box::new(input)), output: BufWriter::new(output), echoes }
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// The next line, tidied, or nothing at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            write!(self.output, "{prompt}")?;
            self.flush()?;
            match self.input.next_line()? {
                None => return self.say("").map(|()| None),
                Some(Line::Text(text)) => {
                    let text = tidy(&text);
                    self.echo(&printable(text))?;
                    return Ok(Some(with_keys_named(&plain_text(text))));
                }
                Some(Line::TooLong) => {
                    self.echo("")?;
                    let limit = grouped(LINE_LIMIT as u64);
                    self.say(format_args!(
                        "That line is too long: the limit is {limit} bytes. Type a shorter one."
                    ))?;
                }
            }
        }
    }

    /// A terminal shows what is typed; for piped input we do, so that the output reads as a log.
    fn echo(&mut self, text: &str) -> io::Result<()> {
        if self.echoes { self.say(text) } else { Ok(()) }
    }
}

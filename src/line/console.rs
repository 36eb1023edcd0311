//! Prompts and answers on the standard streams.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, StdinLock, StdoutLock, Write};

use crate::games::input::tidy;
use crate::games::words::{grouped, printable};

/// The longest line of input, in bytes, without its line end.
const LINE_LIMIT: usize = 4096;

pub struct Console {
    input: StdinLock<'static>,
    output: BufWriter<StdoutLock<'static>>,
    piped: bool,
}

impl Console {
    pub fn open() -> Self {
        let input = io::stdin().lock();
        Self { piped: !input.is_terminal(), input, output: BufWriter::new(io::stdout().lock()) }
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
            let mut line = Vec::new();
            let most = (LINE_LIMIT + "\r\n".len()) as u64;
            if (&mut self.input).take(most).read_until(b'\n', &mut line)? == 0 {
                return self.say("").map(|()| None);
            }
            let text = line.strip_suffix(b"\n").unwrap_or(&line);
            if text.strip_suffix(b"\r").unwrap_or(text).len() <= LINE_LIMIT {
                let text = tidy(&String::from_utf8_lossy(text)).to_owned();
                return self.echo(&printable(&text)).map(|()| Some(text));
            }
            self.echo("")?;
            let limit = grouped(LINE_LIMIT as u64);
            self.say(format_args!(
                "That line is too long: the limit is {limit} bytes. Type a shorter one."
            ))?;
            self.flush()?;
            if !line.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
            }
        }
    }

    /// A terminal shows what is typed; for piped input we do, so that the output reads as a log.
    fn echo(&mut self, text: &str) -> io::Result<()> {
        if self.piped { self.say(text) } else { Ok(()) }
    }
}

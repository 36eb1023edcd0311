//! Runs a program that failed the protocol once more, to see what it prints when left to itself.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use crate::judge::process::{Heard, Lines, Process, Timer, alone};
use crate::judge::program::Program;
use crate::judge::schedule::Conditions;
use crate::judge::trial::Trial;

/// The judge stops listening after this many lines, or this long a pause.
const MOST_LINES: usize = 20;
const PAUSE: Duration = Duration::from_millis(300);

/// The first lines of run number `run`, when it is given just one `answer`, or no input at all.
pub fn overhear(
    trial: &Trial,
    program: &Program,
    run: usize,
    answer: Option<&str>,
) -> io::Result<Vec<String>> {
    alone(|worker| {
        let conditions = Conditions { trial, program, worker, is_repeat: true, is_patient: true };
        let mut command = conditions.command(run)?;
        command.stderr(Stdio::null());
        let mut output = Lines::new(Process::on_pipes(worker, command)?);
        match answer {
            Some(answer) => output.process.send(&format!("{answer}\n")),
            None => output.process.close_input(),
        }
        let mut lines = Vec::new();
        let mut wait = trial.waits().first_line;
        while lines.len() < MOST_LINES
            && let Heard::Line(line) = output.hear(&mut Timer::new(wait))?
        {
            lines.push(line);
            wait = if lines.len() == 1 { trial.timeout } else { PAUSE };
        }
        Ok(lines)
    })
}

//! Three guessing games for the terminal, with a coach that knows perfect play.
//!
//! Each module imports only from those below it:
//!
//! - `cli` reads the arguments, and picks a front end.
//! - `tui` is the full screen, `line` is line mode, and `judge` runs students' programs.
//! - `session` is a game's life: start, resume, guess, finish and record.
//! - `store` has the files.
//! - `text` has the wording that the front ends share.
//! - `play` has each kind of game, and what surrounds one: modes, dealing, series and endgames.
//! - `coach` has the solvers, and grades guesses.
//! - `games` has the rules.
//!
//! `docs/architecture.md` is the tour.

mod cli;
mod coach;
mod games;
mod judge;
mod line;
mod play;
mod session;
mod store;
mod text;
mod tui;

#[cfg(test)]
#[path = "../tests/support/plain_heat_solver.rs"]
mod plain_heat_solver;
#[cfg(test)]
#[path = "../tests/support/plain_solver.rs"]
mod plain_solver;

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Once this is caught, a write past `ulimit -f` fails like any other and does not kill.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());

    let Err(error) = cli::run() else { return ExitCode::SUCCESS };
    // A reader such as `head` may leave early. That is its right, and no failure of ours.
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if let Some(&cli::Failed { exit_code }) = error.downcast_ref() {
        return ExitCode::from(exit_code);
    }
    line::warn(&format!("{error:#}"));
    ExitCode::from(if error.is::<cli::BadArgument>() { 2 } else { 1 })
}

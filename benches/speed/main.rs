//! Times the release binary. `docs/performance.md` gives the method and the figures.
//!
//!     cargo bench
//!     cargo bench -- minesweep                       beside other programs, a command each
//!     cargo bench -- --only=judge                    or screen, motion, coach, heat, endgames, history, long
//!
//! It needs Linux, for `/proc`. It ends in failure if a target is missed.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support"]
mod support {
    pub mod home;
    pub mod plain_heat_solver;
    pub mod plain_solver;
    pub mod pty;
}

#[cfg(target_os = "linux")]
mod coach;
#[cfg(target_os = "linux")]
mod endgames;
#[cfg(target_os = "linux")]
mod heat;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod judge;
#[cfg(target_os = "linux")]
mod long_play;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod motion;
#[cfg(target_os = "linux")]
mod screen;

use std::process::ExitCode;

/// A name, and what measures it.
#[cfg(target_os = "linux")]
type Part<'a> = (&'a str, &'a dyn Fn(&mut measure::Targets));

#[cfg(target_os = "linux")]
fn main() -> ExitCode {
    let peers: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let only = std::env::args().find_map(|word| Some(word.strip_prefix("--only=")?.to_owned()));
    let mut targets = measure::Targets::default();
    let parts: [Part; _] = [
        ("screen", &|targets| screen::run(&peers, targets)),
        ("motion", &motion::run),
        ("coach", &coach::run),
        ("heat", &heat::run),
        ("endgames", &endgames::run),
        ("history", &history::run),
        ("long", &long_play::run),
        ("judge", &judge::run),
    ];
    if let Some(only) = &only
        && parts.iter().all(|(name, _)| name != only)
    {
        eprintln!("The benchmark has no part called {only:?}.");
        return ExitCode::FAILURE;
    }
    for (name, run) in parts {
        if only.as_ref().is_none_or(|only| only == name) {
            run(&mut targets);
        }
    }
    targets.report()
}

#[cfg(not(target_os = "linux"))]
fn main() -> ExitCode {
    eprintln!("The benchmark reads /proc, so it runs on Linux only.");
    ExitCode::FAILURE
}

//! Times the release binary. `docs/performance.md` gives the method and the figures.
//!
//!     cargo bench
//!     cargo bench -- minesweep /usr/games/nudoku     beside other programs, a command each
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
mod heat;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod screen;

use std::process::ExitCode;

#[cfg(target_os = "linux")]
fn main() -> ExitCode {
    let peers: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let mut targets = measure::Targets::default();
    screen::run(&peers, &mut targets);
    coach::run(&mut targets);
    heat::run(&mut targets);
    history::run(&mut targets);
    targets.report()
}

#[cfg(not(target_os = "linux"))]
fn main() -> ExitCode {
    eprintln!("The benchmark reads /proc, so it runs on Linux only.");
    ExitCode::FAILURE
}

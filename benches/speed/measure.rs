//! Clocks, memory and targets.

use std::fs;
use std::process::{ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::home::{BINARY, Home};

/// In milliseconds, at 60 frames a second.
pub const FRAME: f64 = 1000.0 / 60.0;

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// The number on one line of a `status` file in `/proc`.
pub fn status_field(path: &str, name: &str) -> Option<f64> {
    let status = fs::read_to_string(path).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
}

/// The most that a process has had resident, in megabytes of a million bytes.
pub fn peak_megabytes(pid: u32) -> Option<f64> {
    Some(status_field(&format!("/proc/{pid}/status"), "VmHWM:")? * 1024.0 / 1e6)
}

/// The milliseconds of one run of zeroin.
pub fn once(home: &Home, arguments: &str) -> f64 {
    let mut command = home.command(BINARY);
    command.args(arguments.split(' ')).stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "zeroin {arguments} failed");
    milliseconds(start.elapsed())
}

/// The median milliseconds of a command from a cold process, and its peak megabytes.
pub fn cold(home: &Home, arguments: &str, runs: usize) -> (f64, f64) {
    let time = median((0..runs).map(|_| once(home, arguments)).collect());

    // In a run of its own, so that watching costs the timed ones nothing.
    let mut child =
        home.command(BINARY).args(arguments.split(' ')).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        sleep(Duration::from_micros(100));
    }
    child.wait().unwrap();
    (time, peak)
}

#[derive(Default)]
pub struct Targets(Vec<(String, bool)>);

impl Targets {
    pub fn check(&mut self, target: impl Into<String>, met: bool) {
        self.0.push((target.into(), met));
    }

    pub fn report(self) -> ExitCode {
        println!("\nTargets");
        for (target, met) in &self.0 {
            println!("  {:<6}  {target}", if *met { "met" } else { "MISSED" });
        }
        if self.0.iter().all(|(_, met)| *met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

//! Keeps the judge's aids from deciding a mark.
//!
//! The aids are the clock that the judge sets, and the launcher that skips Python's pauses. They
//! make a trial fast and fair, but they can hide a crash or cause one. So a mark is compared with
//! plain runs, which have no aids, and the plain runs win.

use std::io;

use super::report::Report;
use super::trial::{Extent, Trial};
use super::verdict::{Mark, Verdict};

/// The failures that an aid could cause. A false hint or count is proved by the program's words.
const DOUBTFUL: [Verdict; 3] = [Verdict::Crashed, Verdict::GaveUp, Verdict::TimedOut];

/// A failure in fewer than one game in this many could miss the plain runs by chance.
const RARE: usize = 4;

/// The report that stands, given the one from the `aided` runs and a way to `play` more trials.
pub fn confirm(
    aided: Report,
    trial: &Trial,
    play: impl Fn(&Trial) -> io::Result<Report>,
) -> io::Result<Report> {
    let plain = Trial { has_aids: false, ..trial.clone() };
    if aided.mark != Mark::Wrong {
        // Only a crash counts here, so a long pause is not worth waiting for.
        let timeout = trial.timeout.min(Trial::STANDARD_TIMEOUT);
        let sample = play(&Trial { extent: Extent::Sample, timeout, ..plain })?;
        let has_crashed = sample.commonest_failure() == Some(Verdict::Crashed);
        return Ok(if has_crashed { sample } else { aided });
    }
    let (passed, played) = aided.score();
    let is_common = (played - passed) * RARE >= played;
    let failure = aided.commonest_failure().filter(|it| DOUBTFUL.contains(it) && is_common);
    let Some(failure) = failure else { return Ok(aided) };
    let sample = play(&Trial { extent: Extent::Sample, ..plain.clone() })?;
    if sample.commonest_failure() == Some(failure) {
        return Ok(aided);
    }
    // A program that seeds from the true clock shows the plain runs too few secrets. That cannot
    // clear it of a failure that only some secrets cause.
    let whole = play(&plain)?;
    Ok(if whole.mark == Mark::Unclear && passed > 0 { aided } else { whole })
}

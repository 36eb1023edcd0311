//! The report on a guesser: its result, its statistics, and then one game that shows why.

mod advice;
mod exchange;
mod summary;

use super::account::{Scene, account};
use super::json::{GuesserEntry, RoleFields};
use super::page::Page;
use super::quoting::shown;
use super::text::Report;
use crate::coach::Coach;
use crate::games::{Move, Outcome};
use crate::judge::fault::Fault;
use crate::judge::guesser::{Diagnosis, FailedGame, Played, Record, Slip, replayed};
use crate::judge::trial::Trial;
use crate::judge::verdict::Mark;
use crate::play::Guess;
use crate::text::words::{GUESS, grouped, listed};
use exchange::Exchange;

/// The most lines shown of the end of a program's log.
const LOG_LINES: usize = 6;

pub fn of_guesser(record: &Record) -> Report {
    let Record { tally, par, .. } = record;
    let fields = RoleFields::Guesser {
        secrets: par.secrets,
        tried: tally.tried,
        found: tally.found(),
        average_guesses: tally.average(),
        worst_guesses: tally.worst(),
        par: par.average,
        perfect: record.mark() == Mark::Perfect,
        failures: tally.failures.first().map(entry).collect(),
    };
    let mut report = Report::new(record.mark(), summary::headline(record), fields);
    report.stopped_early = tally.stopped_early();
    summary::write(&mut report.evidence, record);
    match &record.diagnosis {
        Some(diagnosis) => explain_failure(&mut report, record, diagnosis),
        None => explain_win(&mut report, record),
    }
    report.notes.extend(record.attempts_outgrown.map(|attempts| {
        format!(
            "It can need over {attempts} guesses. To allow no more, give `--attempts {attempts}`."
        )
    }));
    report
}

fn entry(FailedGame { played, fault }: &FailedGame) -> GuesserEntry {
    let illegal = match fault {
        Fault::Illegal { line, .. } | Fault::Overlong(line) => Some(shown(line)),
        _ => None,
    };
    let (secret, guesses) = (played.secret.typed(), played.all_guesses());
    GuesserEntry { secret, verdict: fault.verdict(), guesses, illegal }
}

fn explain_failure(report: &mut Report, record: &Record, diagnosis: &Diagnosis) {
    let Record { trial, tally, .. } = record;
    let Diagnosis { failed: FailedGame { played, fault }, game, useless, weak, .. } = diagnosis;
    let slip = useless.as_ref().or(weak.as_ref());
    let exchange = Exchange::new(trial, game, &played.trace.off_range, slip.map(Slip::index));
    write_failure(&mut report.evidence, record, &exchange, &diagnosis.failed);

    let scene = Scene {
        trial,
        made: game.guess_count() + played.trace.off_range.len(),
        is_over: game.outcome() == Outcome::Won,
        said: played.trace.log.parts.last().map_or("", String::as_str),
    };
    report.verdict = Some((fault.verdict(), account(fault, scene)));
    if let Some(slip) = slip {
        write_coach(&mut report.remarks, played, slip.index(), &slip.graded.sentence());
    } else if fault.is_of_strategy()
        && game.guess_count() > 0
        && let Some(tip) = game.tip(&mut Coach::default())
    {
        write_coach(&mut report.remarks, played, game.guess_count(), &tip.sentence());
    }
    let is_only_failure = tally.failed() == 1 && tally.found() > 0;
    report.advice = advice::for_failure(diagnosis, scene, is_only_failure);
    report.replay = replay(trial, played.secret);
}

fn write_failure(page: &mut Page, record: &Record, exchange: &Exchange, failed: &FailedGame) {
    let Record { trial, tally, .. } = record;
    let FailedGame { played, fault } = failed;
    let log = &played.trace.log;
    if trial.secret.is_some() {
        return exchange.write_whole(page, log, log_name(trial));
    }
    if played.guesses.is_empty() && log.is_empty() {
        return;
    }
    page.gap();
    if let Fault::Unclear(_) = fault {
        page.say(format!("With the secret {}, its last words were:", played.secret));
        return page.quote(&log.parts.join("\n"), LOG_LINES);
    }
    let counts = tally.failures.by_verdict();
    if counts.len() > 1 {
        let counts = counts.iter().map(|(it, &n)| format!("{} {}", grouped(n as u64), it.word()));
        page.say(format!("The failures are {}.", listed(counts, "and")));
    }
    let which = if tally.failed() == 1 { "The game" } else { "A typical game" };
    page.say(format!("{which} that fails has the secret {}.", played.secret));
    exchange.write_briefly(page);
    let log = match (trial.role, fault) {
        (None, _) => log.text(),
        // The table has all that matters of its questions.
        (Some(_), Fault::OutOfGuesses) => String::new(),
        (Some(_), _) => log.parts.last().cloned().unwrap_or_default(),
    };
    if !log.trim().is_empty() {
        page.say(format!("The end of its {}:", log_name(trial)));
        page.quote(&log, LOG_LINES);
    }
}

fn explain_win(report: &mut Report, record: &Record) {
    let Record { trial, tally, waste, .. } = record;
    let page = &mut report.evidence;
    let marked = waste.as_ref().map(Slip::index);
    let exchange = |played: &Played, marked| {
        let game = replayed(trial.settings, played.secret, &played.guesses);
        Exchange::new(trial, &game, &played.trace.off_range, marked)
    };
    let mut show = |secret: Guess, exchange: Exchange| {
        page.gap();
        page.say(format!("The game with the secret {secret} shows the waste."));
        exchange.write_briefly(page);
    };
    match (&tally.first_win, &tally.first_off_range, waste) {
        (Some(played), ..) if trial.secret.is_some() => {
            exchange(played, marked).write_whole(page, &played.trace.log, log_name(trial));
        }
        (_, Some(played), _) => show(played.secret, exchange(played, None)),
        (_, _, Some(slip)) => show(slip.secret, Exchange::new(trial, &slip.game, &[], marked)),
        _ => {}
    }
    if let Some(played) = &tally.first_off_range {
        report.advice = vec![advice::for_off_range(trial, played.trace.off_range[0].number)];
        report.replay = replay(trial, played.secret);
    } else if let Some((slip, played)) = waste.as_ref().zip(tally.first_win.as_ref()) {
        write_coach(&mut report.remarks, played, slip.index(), &slip.graded.sentence());
        report.advice = vec![advice::for_waste(trial, slip)];
        report.replay = replay(trial, slip.secret);
    }
    if !report.advice.is_empty() {
        write_cost(&mut report.remarks, record);
    }
}

/// The guesses beyond par, which are known only if every secret was tried.
fn write_cost(page: &mut Page, Record { tally, par, .. }: &Record) {
    let excess = tally.average().map_or(0.0, |average| average - par.average);
    let wasted = (excess * par.secrets as f64).round() as u64;
    if wasted > 0 && tally.tried as u64 == par.secrets {
        let about = if par.exact { "" } else { "about " };
        let (wasted, secrets) = (GUESS.count(wasted), summary::SECRET.count(par.secrets));
        page.labelled(
            "Cost:    ",
            format!("It wastes {about}{wasted} in all, over the {secrets}."),
        );
    }
}

/// The coach's `sentence` on the guess at `index` among those in the range, counted from 0.
fn write_coach(page: &mut Page, played: &Played, index: usize, sentence: &str) {
    let off_range = played.trace.off_range.iter().filter(|it| it.after <= index).count();
    let number = grouped((index + off_range + 1) as u64);
    page.labelled("Coach:   ", format!("At guess {number}: {sentence}"));
}

fn log_name(trial: &Trial) -> &'static str {
    if trial.role.is_some() { "output" } else { "standard error" }
}

fn replay(trial: &Trial, secret: Guess) -> Option<Trial> {
    trial.secret.is_none().then(|| Trial { secret: Some(secret), ..trial.clone() })
}

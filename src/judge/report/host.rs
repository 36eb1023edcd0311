//! The report on a host.

use super::account::{Scene, account, axis_name};
use super::advice;
use super::json::{HostEntry, RoleFields, ShownLine};
use super::page::{Columns, Page};
use super::quoting::shown;
use super::text::{Report, UNCLEAR};
use crate::judge::fault::{Confusion, Fault, Pattern};
use crate::judge::host::{FailedGame, Line, Record};
use crate::judge::program::Exit;
use crate::judge::trial::Trial;
use crate::judge::verdict::{Check, Mark};
use crate::text::words::{GAME, GUESS, grouped, printable};

/// The most lines shown of one reply.
const LINES_SHOWN: usize = 4;

const ONE_HINT: &str = "Every hint in every game pointed the same way. Check that one branch is \
    for `guess < secret`, another for `guess > secret`, and that their messages differ.";

pub fn of_host(trial: &Trial, record: &Record) -> Report {
    let of_secrets = record.fault_of_secrets(trial).map(|it| FailedGame::proved_by(it, Vec::new()));
    let typical = record.failures.typical().or(of_secrets.as_ref());
    let fault = typical.map(|game| &game.fault);
    // No game is fair once its secret has been printed.
    let is_shown = matches!(fault, Some(Fault::ShowsSecret(_)));
    let failed = if is_shown { record.games } else { record.failures.total() };
    let (mark, headline) = result(record, fault, failed);
    let fields = RoleFields::Host {
        games: record.games,
        starts: record.starts,
        passed: record.games - failed,
        failures: record.failures.first().chain(&of_secrets).map(|it| entry(trial, it)).collect(),
    };
    let mut report = Report::new(mark, headline, fields);
    report.stopped_early = record.games < record.planned;
    report.evidence.say(scope(trial, report.stopped_early));
    match typical {
        Some(game) => explain(&mut report, trial, record, game),
        None => {
            report.checked = record.checked().into_iter().map(Check::word).collect();
            report.notes.extend(untested_range(trial, record));
        }
    }
    if let Some(limit) = record.limit.filter(|_| !trial.has_attempts) {
        let flag = if trial.is_hilo() { " Give `--attempts` to hold it to a number." } else { "" };
        report.notes.push(format!("It ends a game after {}.{flag}", GUESS.count(limit as u64)));
    }
    report
}

fn result(record: &Record, fault: Option<&Fault>, failed: usize) -> (Mark, String) {
    let games = GAME.count(record.games as u64);
    match fault {
        None if record.has_tested_range() => {
            (Mark::Right, format!("Right: it kept the rules in {games}."))
        }
        None => (Mark::Right, format!("No fault in {games}.")),
        Some(Fault::Unclear(Confusion::SeldomChanges | Confusion::TooSlow(_))) => (
            Mark::Unclear,
            format!("Unclear: its hints were true in {games}, but its range is not tested."),
        ),
        Some(Fault::Unclear(_)) => (Mark::Unclear, UNCLEAR.into()),
        Some(Fault::WonTooOften(_)) => {
            (Mark::Wrong, format!("Wrong: in {games}, it was won too easily to be fair."))
        }
        Some(_) if failed == 0 => (
            Mark::Wrong,
            format!("Wrong: its hints were true in {games}, but its secrets are not fair."),
        ),
        Some(_) => {
            (Mark::Wrong, format!("Wrong: it failed in {} of {games}.", grouped(failed as u64)))
        }
    }
}

fn scope(trial: &Trial, stopped_early: bool) -> String {
    let (settings, range) = (trial.settings, trial.range());
    let board = match trial.is_hilo() {
        true => format!("{} to {}", grouped(*range.start()), grouped(*range.end())),
        false => settings.to_string(),
    };
    let early = if stopped_early { " The judge stopped early." } else { "" };
    format!("{} ({board}), as the host.{early}", settings.kind().title())
}

fn explain(report: &mut Report, trial: &Trial, record: &Record, game: &FailedGame) {
    let HostEntry { verdict, account, lines } = entry(trial, game);
    write_lines(&mut report.evidence, &lines);
    report.verdict = Some((verdict, account));
    report.advice = advice::fixes(&game.fault, scene(trial, game));
    let may_have_one_hint =
        matches!(game.fault, Fault::WrongHint(_, Some(Pattern::Outside(_) | Pattern::Swapped(_))));
    if may_have_one_hint && trial.is_hilo() && record.has_one_hint() {
        report.advice.insert(0, ONE_HINT.into());
    }
}

/// The note for a host that was played too few games to show a wrong range.
fn untested_range(trial: &Trial, record: &Record) -> Option<String> {
    let what = match record.gap() {
        _ if record.has_tested_range() => return None,
        Some(gap) => format!("it ever hides {}{}", axis_name(trial, &gap), grouped(gap.end)),
        None => "its secrets stay inside the range".into(),
    };
    let needed = GAME.count(record.needed as u64);
    Some(format!("The judge could not establish that {what}. That takes {needed}."))
}

fn scene<'a>(trial: &'a Trial, game: &'a FailedGame) -> Scene<'a> {
    Scene { trial, made: game.made, is_over: game.is_over, said: &game.said }
}

fn entry(trial: &Trial, game: &FailedGame) -> HostEntry {
    HostEntry {
        verdict: game.fault.verdict(),
        account: account(&game.fault, scene(trial, game)),
        lines: game.lines.iter().map(shown_line).collect(),
    }
}

fn shown_line(Line { typed, said }: &Line) -> ShownLine {
    // The other frames of a stack trace would crowd out its message.
    let own_frame = Exit::own_frame(said);
    let lines = said
        .lines()
        .filter(|&line| !Exit::is_frame(line) || Some(line) == own_frame)
        .map(str::trim);
    let mut lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    // Endless recursion repeats one frame.
    lines.dedup_by(|line, before| line == before && line.starts_with("at "));
    let last = &lines[lines.len().saturating_sub(LINES_SHOWN)..];
    ShownLine { typed: printable(typed), said: last.iter().copied().map(shown).collect() }
}

fn write_lines(page: &mut Page, lines: &[ShownLine]) {
    if lines.iter().all(|line| line.typed.is_empty() && line.said.is_empty()) {
        return;
    }
    let mut rows = vec![["Guess", "It said"]];
    for ShownLine { typed, said } in lines {
        rows.push([typed, said.first().map_or("(nothing)", String::as_str)]);
        rows.extend(said.iter().skip(1).map(|more| ["", more.as_str()]));
    }
    let columns = Columns::fitting(rows.iter().copied());
    page.gap();
    rows.into_iter().for_each(|row| page.unwrapped(columns.line(row)));
}

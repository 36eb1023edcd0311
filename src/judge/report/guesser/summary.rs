//! The top of a report: the result, what was played, and the statistics.

use crate::judge::guesser::{FailedGame, Record, Tally, is_sampled};
use crate::judge::report::page::Page;
use crate::judge::report::text::UNCLEAR;
use crate::judge::verdict::Mark;
use crate::play::Kind;
use crate::text::words::{GUESS, Noun, grouped, listed};

pub const SECRET: Noun = Noun("secret", "secrets");

/// How many failing secrets the first line names.
const NAMED: usize = 5;

const HISTOGRAM_ROWS: usize = 12;
const LONGEST_BAR: usize = 40;

pub fn headline(record: &Record) -> String {
    let Record { trial, tally, par, .. } = record;
    let result = match record.mark() {
        Mark::Unclear => return UNCLEAR.into(),
        Mark::Wrong => format!("It fails on {}.", failing_secrets(tally)),
        _ if trial.secret.is_some() => {
            format!("It took {}.", GUESS.count(tally.worst().unwrap_or(0) as u64))
        }
        Mark::Right if record.wastes_guesses() => "It is right, but it wastes guesses.".into(),
        Mark::Right => "Every guess was as good as the coach can find.".into(),
        Mark::Perfect if is_sampled(par.secrets) => {
            "It is perfect on this sample: no guess could have been better.".into()
        }
        Mark::Perfect => "It is perfect: no guess could have been better.".into(),
    };
    let [found, tried] = [tally.found(), tally.tried].map(|count| grouped(count as u64));
    format!("Found {found} of {tried}. {result}")
}

fn failing_secrets(tally: &Tally) -> String {
    if tally.found() == 0 && tally.tried > NAMED {
        return "every one".into();
    }
    let name = |FailedGame { played, .. }: &FailedGame| match played.against_adversary {
        true => "the adversary".into(),
        false => played.secret.to_string(),
    };
    let mut names: Vec<String> = tally.failures.first().take(NAMED).map(name).collect();
    if tally.failed() > NAMED {
        names.push(format!("{} more", grouped((tally.failed() - NAMED) as u64)));
    }
    listed(names, "and")
}

pub fn write(page: &mut Page, record: &Record) {
    write_scope(page, record);
    if record.trial.secret.is_some() || record.mark() == Mark::Unclear {
        return;
    }
    write_statistics(page, record);
    // A game that needs explaining takes the chart's room.
    if record.tally.failed() == 0 && !record.wastes_guesses() {
        write_histogram(page, &record.tally);
    }
}

/// What was played, and how much of it.
fn write_scope(page: &mut Page, Record { trial, tally, par, .. }: &Record) {
    let settings = trial.settings;
    let game = format!("{} ({settings})", settings.kind().title());
    page.say(if let Some(secret) = trial.secret {
        format!("{game}, with the secret {secret}.")
    } else if tally.stopped_early() {
        let untried = SECRET.count((tally.planned - tally.tried) as u64);
        format!("{game}: stopped early, with {untried} not tried.")
    } else if is_sampled(par.secrets) {
        let adversary = if settings.kind() == Kind::HiLo { ", and the adversary" } else { "" };
        format!("{game}: a sample of the {}{adversary}.", SECRET.count(par.secrets))
    } else {
        format!("{game}: every secret was tried.")
    });
    settings.warning().into_iter().for_each(|warning| page.say(warning));
}

fn write_statistics(page: &mut Page, Record { trial, tally, par, .. }: &Record) {
    let Some((average, worst)) = tally.average().zip(tally.worst()) else { return };
    let about = if par.exact { "" } else { "about " };
    let par = format!("par is {about}{:.2}", par.average);
    if tally.failed() > 0 {
        let took = format!("{average:.2} guesses on average, and {worst} at most");
        return page.say(format!("Those found took {took}; {par}."));
    }
    let least = match trial.settings.guesses_needed() {
        Some(least) => format!("the least possible is {least}"),
        None => "the board is too big to work out the least possible".into(),
    };
    page.gap();
    page.labelled("Average:     ", format!("{average:.2} guesses; {par}"));
    page.labelled("Worst case:  ", format!("{}; {least}", GUESS.count(worst as u64)));
}

fn write_histogram(page: &mut Page, tally: &Tally) {
    let histogram = &tally.histogram;
    let Some((&fewest, most)) = histogram.keys().next().zip(tally.worst()) else { return };
    let step = (most - fewest + 1).div_ceil(HISTOGRAM_ROWS);
    let row = |first: usize| {
        let last = most.min(first + step - 1);
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        (label, histogram.range(first..=last).map(|(_, games)| games).sum())
    };
    let rows: Vec<(String, usize)> = (fewest..=most).step_by(step).map(row).collect();
    let tallest = rows.iter().map(|&(_, games)| games).fold(LONGEST_BAR, usize::max);
    page.gap();
    page.unwrapped(format!("{:>10}  Secrets", "Guesses"));
    for (label, games) in rows {
        let bar = "#".repeat((games * LONGEST_BAR).div_ceil(tallest));
        page.unwrapped(format!("{label:>10}  {games:>7}  {bar}").trim_end());
    }
}

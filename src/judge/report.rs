//! The findings, for a person to read: the result, the figures, then one game that shows why.

use std::io::{self, Write};

use super::advice::{self, Case};
use super::exchange::{self, Exchange};
use super::findings::{Findings, MOST_TIME_OUTS};
use super::grading::{self, Slip};
use super::page::Page;
use super::referee::{Fault, Played};
use super::{account, secrets};
use crate::coach::Coach;
use crate::play::{Game, Guess, Kind};
use crate::text::words::{GUESS, Noun, grouped, listed};

const SECRET: Noun = Noun("secret", "secrets");

/// How many failing secrets the first line names.
const NAMED: usize = 5;

const HISTOGRAM_ROWS: usize = 12;
const LONGEST_BAR: usize = 40;

impl Findings<'_> {
    pub fn write_text(mut self, out: &mut dyn Write, width: usize) -> io::Result<()> {
        let page = &mut Page { out, width };
        let mut coach = std::mem::take(&mut self.coach);
        page.say(&self.result())?;
        page.say(&self.scope())?;
        if self.trial.secret.is_none() {
            self.write_figures(page)?;
            self.write_histogram(page)?;
        }
        if let Some(played) = self.tally.shortest_failure()
            && let Some(fault) = &played.fault
        {
            return self.write_failure(page, played, fault, &mut coach);
        }
        self.write_win(page)
    }

    fn result(&self) -> String {
        let [found, tried] = [self.tally.found(), self.tally.tried].map(|n| grouped(n as u64));
        let verdict = if !self.all_found() {
            format!("It fails on {}.", self.failing_secrets())
        } else if self.trial.secret.is_some() {
            format!("It took {}.", GUESS.count(self.tally.worst().unwrap_or(0) as u64))
        } else if self.waste.is_some() {
            "It is right, but it wastes guesses.".into()
        } else if !self.is_perfect() {
            "Every guess was as good as the coach can find.".into()
        } else if secrets::is_sampled(self.par.secrets) {
            "It is perfect on this sample: no guess could have been better.".into()
        } else {
            "It is perfect: no guess could have been better.".into()
        };
        format!("Found {found} of {tried}. {verdict}")
    }

    fn failing_secrets(&self) -> String {
        if self.tally.found() == 0 && self.tally.tried > NAMED {
            return "every one".into();
        }
        let name = |played: &Played| {
            if played.against_adversary {
                "the adversary".into()
            } else {
                played.secret.to_string()
            }
        };
        let mut names: Vec<String> = self.tally.failures.iter().take(NAMED).map(name).collect();
        if self.tally.failed() > NAMED {
            names.push(format!("{} more", grouped((self.tally.failed() - NAMED) as u64)));
        }
        listed(names, "and")
    }

    /// What was played, and how much of it.
    fn scope(&self) -> String {
        let settings = self.trial.settings;
        let game = format!("{} ({settings})", settings.kind().title());
        let mut scope = if let Some(secret) = self.trial.secret {
            format!("{game}, with the secret {secret}.")
        } else if secrets::is_sampled(self.par.secrets) {
            let adversary = if settings.kind() == Kind::HiLo { ", and the adversary" } else { "" };
            format!("{game}: a sample of the {}{adversary}.", SECRET.count(self.par.secrets))
        } else if self.tally.tried == self.planned {
            format!("{game}: every secret was tried.")
        } else {
            format!("{game}.")
        };
        if self.tally.tried < self.planned {
            let untried = grouped((self.planned - self.tally.tried) as u64);
            scope +=
                &format!("\nStopped after {MOST_TIME_OUTS} time-outs, with {untried} not tried.");
        }
        if let Some(warning) = settings.warning() {
            scope += &format!("\n{warning}");
        }
        scope
    }

    fn write_figures(&self, page: &mut Page) -> io::Result<()> {
        let Some((average, worst)) = self.tally.average().zip(self.tally.worst()) else {
            return Ok(());
        };
        let over = if self.all_found() { "" } else { " for those found" };
        let about = if self.par.exact { "" } else { "about " };
        let par = self.par.average;
        let least = match self.trial.settings.guesses_needed() {
            Some(least) if self.all_found() => format!("the least possible is {least}"),
            Some(least) => format!("to find them all takes at least {least}"),
            None => "the board is too big to work out the least possible".into(),
        };
        page.gap()?;
        page.hanging(
            "Average:     ",
            &format!("{average:.2} guesses{over}; par is {about}{par:.2}"),
        )?;
        page.hanging("Worst case:  ", &format!("{}{over}; {least}", GUESS.count(worst as u64)))
    }

    fn write_histogram(&self, page: &mut Page) -> io::Result<()> {
        let histogram = &self.tally.histogram;
        let Some((&fewest, most)) = histogram.keys().next().zip(self.tally.worst()) else {
            return Ok(());
        };
        let step = (most - fewest + 1).div_ceil(HISTOGRAM_ROWS);
        let row = |first: usize| {
            let last = most.min(first + step - 1);
            let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
            (label, histogram.range(first..=last).map(|(_, games)| games).sum())
        };
        let rows: Vec<(String, usize)> = (fewest..=most).step_by(step).map(row).collect();
        let tallest = rows.iter().map(|&(_, games)| games).fold(LONGEST_BAR, usize::max);
        writeln!(page.out, "\n{:>10}  Secrets", "Guesses")?;
        for (label, games) in rows {
            let bar = "#".repeat((games * LONGEST_BAR).div_ceil(tallest));
            writeln!(page.out, "{}", format!("{label:>10}  {games:>7}  {bar}").trim_end())?;
        }
        Ok(())
    }

    fn write_failure(
        &self,
        page: &mut Page,
        played: &Played,
        fault: &Fault,
        coach: &mut Coach,
    ) -> io::Result<()> {
        let settings = self.trial.settings;
        let game = secrets::replayed(settings, played.secret, &played.guesses);
        let useless =
            fault.is_in_search().then(|| grading::first_useless(settings, played, coach)).flatten();
        let weak = match fault {
            Fault::OutOfGuesses if useless.is_none() => {
                grading::first_weak(settings, played, coach)
            }
            _ => None,
        };
        let slip = useless.as_ref().or(weak.as_ref());
        let case = Case {
            fault,
            game: &game,
            errors: &played.errors,
            useless: useless.as_ref(),
            has_slip: slip.is_some(),
            is_only_failure: self.tally.failed() == 1 && self.tally.found() > 0,
        };

        let exchange = Exchange::new(&game, slip.map(Slip::index));
        if self.trial.secret.is_some() {
            exchange.write_whole(page.out, played)?;
        } else {
            self.write_shortest(page, &exchange, played)?;
        }
        page.gap()?;
        let account = account::what_happened(fault, &game, self.trial);
        page.hanging("Verdict: ", &format!("{}. {account}", fault.verdict().word()))?;
        match slip {
            Some(slip) => write_coach(page, slip.index(), &slip.graded.sentence())?,
            None if fault.is_in_search() => write_tip(page, &game, coach)?,
            None => {}
        }
        for (index, fix) in case.fixes().iter().enumerate() {
            page.advise(if index == 0 { "Try:     " } else { "Or:      " }, fix)?;
        }
        self.write_replay(page, played.secret)
    }

    fn write_shortest(
        &self,
        page: &mut Page,
        exchange: &Exchange,
        played: &Played,
    ) -> io::Result<()> {
        page.gap()?;
        if self.tally.verdicts.len() > 1 {
            let counts = self.tally.verdicts.iter();
            let counts =
                counts.map(|(verdict, &n)| format!("{} {}", grouped(n as u64), verdict.word()));
            page.say(&format!("The failures are {}.", listed(counts, "and")))?;
        }
        let which = if self.tally.failed() == 1 { "game" } else { "shortest game" };
        page.say(&format!("The {which} that fails has the secret {}.", played.secret))?;
        exchange.write_briefly(page.out)?;
        if !played.errors.is_empty() {
            page.say("\nIts last lines of standard error:")?;
            exchange::write_last_errors(page.out, &played.errors)?;
        }
        Ok(())
    }

    fn write_win(&self, page: &mut Page) -> io::Result<()> {
        let marked = self.waste.as_ref().map(Slip::index);
        if let Some(secret) = self.trial.secret
            && let Some(played) = &self.tally.first_win
        {
            let game = secrets::replayed(self.trial.settings, secret, &played.guesses);
            Exchange::new(&game, marked).write_whole(page.out, played)?;
        } else if let Some(slip) = &self.waste {
            page.say(&format!("\nThe game with the secret {} shows the waste.", slip.secret))?;
            Exchange::new(&slip.game, marked).write_briefly(page.out)?;
        }
        let Some(slip) = &self.waste else { return Ok(()) };
        page.gap()?;
        write_coach(page, slip.index(), &slip.graded.sentence())?;
        write_cost(page, slip)?;
        page.advise("Try:     ", advice::strategy(&slip.game))?;
        self.write_replay(page, slip.secret)
    }

    /// Never wrapped, so that it can be copied.
    fn write_replay(&self, page: &mut Page, secret: Guess) -> io::Result<()> {
        if self.trial.secret.is_some() {
            return Ok(());
        }
        writeln!(page.out, "Replay:  {}", self.trial.replay_command(secret))
    }
}

/// The coach's `sentence` on the guess at `index`, counted from 0.
fn write_coach(page: &mut Page, index: usize, sentence: &str) -> io::Result<()> {
    page.hanging("Coach:   ", &format!("At guess {}: {sentence}", grouped(index as u64 + 1)))
}

/// What the program should have guessed next, unless it never began.
fn write_tip(page: &mut Page, game: &Game, coach: &mut Coach) -> io::Result<()> {
    match game.tip(coach) {
        Some(tip) if game.guess_count() > 0 => {
            write_coach(page, game.guess_count(), &tip.sentence())
        }
        _ => Ok(()),
    }
}

fn write_cost(page: &mut Page, slip: &Slip) -> io::Result<()> {
    // A guess may only have been a risk.
    if slip.cost() == 0 {
        return Ok(());
    }
    let possible = SECRET.count(slip.graded.possible);
    let about = if slip.graded.exact { "" } else { "about " };
    let cost = GUESS.count(slip.cost());
    page.hanging(
        "Cost:    ",
        &format!("It wastes {about}{cost} in all, over the {possible} then possible."),
    )
}

//! What the games showed: the result, the figures, and then one game that shows why.

use std::io;

use serde::{Serialize, Serializer};

use super::advice::{self, Case};
use super::exchange::Exchange;
use super::grading::{self, Par, Slip};
use super::played::{Fault, Played};
use super::tally::Tally;
use super::{account, secrets, summary};
use crate::coach::Coach;
use crate::games::Move;
use crate::judge::page::{Page, shown};
use crate::judge::report::{self, Report};
use crate::judge::trial::Trial;
use crate::judge::verdict::{Standing, Verdict};
use crate::play::{Game, Guess};
use crate::text::words::{GUESS, grouped, listed};

/// The most lines shown of the end of a program's log.
const LOG_LINES: usize = 6;

/// The fields of the JSON.
#[derive(Serialize)]
pub struct Figures {
    secrets: u64,
    pub tried: usize,
    pub found: usize,
    pub average_guesses: Option<f64>,
    worst_guesses: Option<usize>,
    par: f64,
    perfect: bool,
    failures: Vec<Failure>,
}

#[derive(Serialize)]
struct Failure {
    secret: String,
    verdict: Verdict,
    #[serde(serialize_with = "as_typed")]
    guesses: Vec<Guess>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<String>,
}

/// The games, and what the coach makes of them.
pub struct Findings<'a> {
    pub trial: &'a Trial,
    pub tally: &'a Tally,
    pub par: Par,
    /// Where the program first wastes guesses, if it found every secret.
    pub waste: Option<Slip>,
}

pub fn of(trial: &Trial, tally: &Tally) -> io::Result<Report> {
    let coach = &mut Coach::default();
    let par = grading::par(&trial.blank_game(), coach);
    let waste = match tally.failed() {
        0 => grading::first_waste(trial.settings, &tally.openings, coach),
        _ => None,
    };
    let findings = Findings { trial, tally, par, waste };
    let headline = summary::headline(&findings);
    let mut report =
        Report::new(findings.standing(), headline, report::Figures::Guesser(findings.figures()));
    report.stopped_early = tally.stopped_early();
    summary::write(&mut report.evidence, &findings);
    match tally.typical_failure() {
        Some(played @ Played { fault: Some(fault), .. }) => {
            findings.explain_failure(&mut report, played, fault, coach)?
        }
        _ => findings.explain_win(&mut report),
    }
    Ok(report)
}

impl Findings<'_> {
    pub fn standing(&self) -> Standing {
        // One game is too little to go by, and so is a coach who can only estimate.
        let is_proved = self.par.exact && self.trial.secret.is_none();
        match self.tally.failed() {
            0 if self.waste.is_none() && is_proved => Standing::Perfect,
            0 => Standing::Right,
            _ if self.tally.count(Verdict::Unclear) > 0 => Standing::Unclear,
            _ => Standing::Wrong,
        }
    }

    fn figures(&self) -> Figures {
        Figures {
            secrets: self.par.secrets,
            tried: self.tally.tried,
            found: self.tally.found(),
            average_guesses: self.tally.average(),
            worst_guesses: self.tally.worst(),
            par: self.par.average,
            perfect: self.standing() == Standing::Perfect,
            failures: self.tally.failures.values().filter_map(failure).collect(),
        }
    }

    fn explain_failure(
        &self,
        report: &mut Report,
        played: &Played,
        fault: &Fault,
        coach: &mut Coach,
    ) -> io::Result<()> {
        let (trial, settings) = (self.trial, self.trial.settings);
        let game = secrets::replayed(settings, played.secret, &played.guesses);
        let useless = match fault.is_in_search() {
            true => grading::first_useless(settings, played, coach),
            false => None,
        };
        let weak = match fault {
            Fault::OutOfGuesses if useless.is_none() => {
                grading::first_weak(settings, played, coach)
            }
            _ => None,
        };
        let slip = useless.as_ref().or(weak.as_ref());
        let exchange = Exchange::new(trial, &game, slip.map(Slip::index));
        self.write_failure(&mut report.evidence, &exchange, played, fault);

        let said = played.log.parts.last().map_or("", String::as_str);
        report.verdict = Some((fault.verdict(), account::what_happened(fault, &game, said, trial)));
        match slip {
            Some(slip) => write_coach(&mut report.remarks, slip.index(), &slip.graded.sentence()),
            None if fault.is_in_search() => write_tip(&mut report.remarks, &game, coach),
            None => {}
        }
        let case = Case {
            trial,
            fault,
            game: &game,
            log: &played.log,
            useless: useless.as_ref(),
            has_slip: slip.is_some(),
            is_only_failure: self.tally.failed() == 1 && self.tally.found() > 0,
        };
        report.advice = case.fixes()?;
        report.replay = self.replay(played.secret);
        Ok(())
    }

    fn write_failure(&self, page: &mut Page, exchange: &Exchange, played: &Played, fault: &Fault) {
        if self.trial.secret.is_some() {
            return exchange.write_whole(page, &played.log, self.log_name());
        }
        if played.guesses.is_empty() && played.log.is_empty() {
            return;
        }
        page.gap();
        if let Fault::Unclear(_) = fault {
            page.say(format!("With the secret {}, its last words were:", played.secret));
            return page.quote(&played.log.parts.join("\n"), LOG_LINES);
        }
        if self.tally.verdicts.len() > 1 {
            let counts = self.tally.verdicts.iter();
            let counts =
                counts.map(|(verdict, &n)| format!("{} {}", grouped(n as u64), verdict.word()));
            page.say(format!("The failures are {}.", listed(counts, "and")));
        }
        let which = if self.tally.failed() == 1 { "The game" } else { "A typical game" };
        page.say(format!("{which} that fails has the secret {}.", played.secret));
        exchange.write_briefly(page);
        let log = match (self.trial.role, fault) {
            (None, _) => played.log.text(),
            // The table has all that matters of its questions.
            (Some(_), Fault::OutOfGuesses) => String::new(),
            (Some(_), _) => played.log.parts.last().cloned().unwrap_or_default(),
        };
        if !log.trim().is_empty() {
            page.say(format!("The end of its {}:", self.log_name()));
            page.quote(&log, LOG_LINES);
        }
    }

    fn explain_win(&self, report: &mut Report) {
        let (trial, page) = (self.trial, &mut report.evidence);
        let marked = self.waste.as_ref().map(Slip::index);
        if let Some(secret) = trial.secret
            && let Some(played) = &self.tally.first_win
        {
            let game = secrets::replayed(trial.settings, secret, &played.guesses);
            Exchange::new(trial, &game, marked).write_whole(page, &played.log, self.log_name());
        } else if let Some(slip) = &self.waste {
            page.gap();
            page.say(format!("The game with the secret {} shows the waste.", slip.secret));
            Exchange::new(trial, &slip.game, marked).write_briefly(page);
        }
        let Some(slip) = &self.waste else { return };
        write_coach(&mut report.remarks, slip.index(), &slip.graded.sentence());
        self.write_cost(&mut report.remarks);
        report.advice = vec![advice::for_waste(trial, slip)];
        report.replay = self.replay(slip.secret);
    }

    /// The guesses beyond par, which are known only if every secret was tried.
    fn write_cost(&self, page: &mut Page) {
        let secrets = self.par.secrets;
        let excess = self.tally.average().map_or(0.0, |average| average - self.par.average);
        let wasted = (excess * secrets as f64).round() as u64;
        if wasted > 0 && self.tally.tried as u64 == secrets {
            let about = if self.par.exact { "" } else { "about " };
            let (wasted, secrets) = (GUESS.count(wasted), summary::SECRET.count(secrets));
            page.labelled(
                "Cost:    ",
                format!("It wastes {about}{wasted} in all, over the {secrets}."),
            );
        }
    }

    fn log_name(&self) -> &'static str {
        if self.trial.role.is_some() { "output" } else { "standard error" }
    }

    fn replay(&self, secret: Guess) -> Option<Trial> {
        self.trial.secret.is_none().then(|| Trial { secret: Some(secret), ..self.trial.clone() })
    }
}

/// The coach's `sentence` on the guess at `index`, counted from 0.
fn write_coach(page: &mut Page, index: usize, sentence: &str) {
    page.labelled("Coach:   ", format!("At guess {}: {sentence}", grouped(index as u64 + 1)));
}

/// What the program should have guessed next, unless it never began.
fn write_tip(page: &mut Page, game: &Game, coach: &mut Coach) {
    if game.guess_count() > 0
        && let Some(tip) = game.tip(coach)
    {
        write_coach(page, game.guess_count(), &tip.sentence());
    }
}

fn failure(played: &Played) -> Option<Failure> {
    let illegal = match played.fault.as_ref()? {
        Fault::Illegal { line, .. } | Fault::Overlong(line) => Some(shown(line)),
        _ => None,
    };
    let (secret, guesses) = (played.secret.typed(), played.guesses.clone());
    Some(Failure { secret, verdict: played.verdict()?, guesses, illegal })
}

/// There may be 200,000 in all, so their text is never built whole.
fn as_typed<S: Serializer>(guesses: &[Guess], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(guesses.iter().map(|guess| guess.typed()))
}

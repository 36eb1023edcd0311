//! Games played as questions and answers.

use std::io;

use jiff::Timestamp;
use jiff::civil::Date;

use super::console::Console;
use super::script::Script;
use super::{report, warn};
use crate::coach::Coach;
use crate::games::words::quoted;
use crate::play::{Dealer, Finished, Kind, Practice, Round, Setup, Totals, daily, each, share};
use crate::store::{Slot, Store, Trouble, Warnings};

const COMMANDS: &str = "Or type tip for a best guess, coach to have each guess graded, \
                        board to hear what is known, help, or quit. \
                        After a game, the command zeroin review grades it.";

/// Whether the player is still there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    Stays,
    Quit,
}

pub struct Dialogue {
    console: Console,
    store: Store,
    warnings: Warnings,
    coach: Coach,
    /// Whether each guess is graded as it is made.
    coaching: bool,
    totals: Totals,
}

impl Dialogue {
    pub fn new(store: Store, coaching: bool) -> Self {
        let (warnings, coach, totals) = Default::default();
        Self { console: Console::open(), store, warnings, coach, coaching, totals }
    }

    /// Asks which game to play, from a list under this `heading`.
    pub fn choose(&mut self, heading: &str) -> io::Result<Option<Kind>> {
        self.console.say(format_args!("{heading} In a game, type help for its rules."))?;
        for (number, kind) in (1..).zip(Kind::ALL) {
            self.console.say(format_args!("{number}. {} ({})", kind.title(), kind.name()))?;
        }
        while let Some(answer) = self.console.ask("Which game? ")? {
            let is = |name: &str| name.eq_ignore_ascii_case(&answer);
            let mut kinds = (1..).zip(Kind::ALL);
            match kinds.find(|(number, kind)| {
                is(&number.to_string()) || is(kind.name()) || is(kind.title())
            }) {
                Some((_, kind)) => return Ok(Some(kind)),
                None if is("quit") => break,
                None if is("") || is("help") => self.console.say("Type 1, 2 or 3, or quit.")?,
                None => self.console.say(format_args!(
                    "{} is not a game. Type 1, 2 or 3, or quit.",
                    quoted(&answer)
                ))?,
            }
        }
        self.console.flush().map(|()| None)
    }

    /// Plays `round`, and more like it for as long as the player wishes.
    pub fn games(
        mut self,
        mut round: Round,
        setup: Setup,
        mut dealer: Dealer,
    ) -> anyhow::Result<()> {
        let mut first = true;
        while self.play(&mut round, first)? == Player::Stays {
            first = false;
            round = match round.next_level() {
                Some(next) => next,
                None if self.again()? => dealer.deal(setup)?,
                None => break,
            };
        }
        Ok(self.close(setup.kind())?)
    }

    /// Plays a day's puzzle from where it stands, or shows how it ended.
    pub fn daily(mut self, kind: Kind, date: Date) -> io::Result<()> {
        let saved = self.store.saved(Slot { daily: Some(date), kind });
        let mut round = self.excuse(saved).flatten().unwrap_or_else(|| daily::puzzle(kind, date));
        let done_before = round.game.outcome().is_over();
        if done_before {
            self.console.say("You have played today's puzzle. There is a new one tomorrow.")?;
        }
        if done_before || self.play(&mut round, true)? == Player::Stays {
            self.console.say(share(&round, &round.game.review(&mut self.coach)))?;
        }
        if done_before { self.console.flush() } else { self.close(kind) }
    }

    fn play(&mut self, round: &mut Round, first: bool) -> io::Result<Player> {
        if self.console.is_piped() {
            round.mark(Practice::Piped);
        }
        self.say_all(each!(&round.game, game => game.opening(first)))?;
        if round.is_under_way() && round.daily.is_some() {
            self.say_all(each!(&round.game, game => game.board()))?;
        }
        while !round.game.outcome().is_over() {
            let prompt = each!(&round.game, game => game.prompt(round.score().unwrap_or(0)));
            let Some(line) = self.console.ask(&prompt)? else { return Ok(Player::Quit) };
            match line.to_ascii_lowercase().as_str() {
                "" => {}
                "quit" | "q" | "exit" => return Ok(Player::Quit),
                "help" | "?" => self.help(round)?,
                "board" => self.say_all(each!(&round.game, game => game.board()))?,
                "tip" => self.tip(round)?,
                "coach" => {
                    self.coaching = !self.coaching;
                    self.console.say(if self.coaching { "Coach on." } else { "Coach off." })?;
                }
                _ => match round.game.play_text(&line) {
                    Ok(()) => self.guessed(round)?,
                    Err(refusal) => self.console.say(refusal)?,
                },
            }
        }
        Ok(Player::Stays)
    }

    /// Saves before it speaks, so that a reader who leaves at the result loses nothing.
    fn guessed(&mut self, round: &Round) -> io::Result<()> {
        let place = if round.game.outcome().is_over() { self.record(round) } else { None };
        self.keep(round);
        let (index, score) = (round.game.guess_count() - 1, round.score().unwrap_or(0));
        self.say_all(each!(&round.game, game => game.reply(index, score)))?;
        if self.coaching
            && let Some(turn) = round.game.review(&mut self.coach).turns.pop()
        {
            self.console.say(format_args!("Grade: {}. {}", turn.grade.word(), turn.sentence))?;
        }
        if let Some(place) = place.filter(|_| round.practice.is_none()) {
            let (lifetime, trouble) = self.store.lifetime();
            self.excuse(trouble.map_or(Ok(()), Err));
            self.say_all(lifetime.feat_at(place).map(|feat| feat.to_string()))?;
        }
        Ok(())
    }

    fn record(&mut self, round: &Round) -> Option<u64> {
        self.totals.add(&round.game);
        let review = self.store.is_saving().then(|| round.game.review(&mut self.coach))?;
        let place = self.store.append(&Finished::new(round.clone(), &review, Timestamp::now()));
        self.excuse(place).flatten()
    }

    /// Only a daily is kept between runs here: scripts count on any other game starting afresh.
    fn keep(&mut self, round: &Round) {
        if round.daily.is_some() {
            let saved = self.store.save(Slot::of(round), Some(round));
            self.excuse(saved);
        }
    }

    fn tip(&mut self, round: &mut Round) -> io::Result<()> {
        round.mark(Practice::Tip);
        self.keep(round);
        let Some(tip) = round.game.tip(&mut self.coach) else { return Ok(()) };
        self.console.say(format_args!("Tip: {}", tip.reason))?;
        self.say_all(round.game.preview(tip.guess))
    }

    fn help(&mut self, round: &Round) -> io::Result<()> {
        fn example<G: Script>(_: &G) -> &'static str {
            G::EXAMPLE
        }
        self.say_all(round.game.kind().rules().lines().filter(|line| !line.is_empty()))?;
        self.console.say(format_args!(
            "To guess, type {}.\n{COMMANDS}",
            each!(&round.game, game => example(game))
        ))
    }

    fn again(&mut self) -> io::Result<bool> {
        Ok(self.console.ask("Play again? ")?.is_some_and(|answer| answer.starts_with(['y', 'Y'])))
    }

    fn close(mut self, kind: Kind) -> io::Result<()> {
        let tally = self.totals.tallies().next().map(|(_, tally)| tally).unwrap_or_default();
        self.console.say(report::OVERALL_RESULTS)?;
        self.say_all(report::results(kind, tally))?;
        self.console.flush()
    }

    fn say_all(
        &mut self,
        lines: impl IntoIterator<Item = impl std::fmt::Display>,
    ) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.console.say(line))
    }

    /// Trouble on disk gets a warning, and play goes on.
    fn excuse<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        if let Some(message) =
            result.as_ref().err().and_then(|trouble| self.warnings.fresh(trouble))
        {
            let _ = self.console.flush();
            warn(&message);
        }
        result.ok()
    }
}

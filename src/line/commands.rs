//! The words that work at every prompt on a terminal.

use super::dialogue::{Dialogue, Interrupt, LineResult, Scene};
use super::{endgame, report};
use crate::coach::Review;
use crate::games::input;
use crate::play::{Guess, Round, Setup};
use crate::session::Switch;
use crate::text::Marks;
use crate::text::words::quoted;

const IN_A_PIPE: &str = "Or type tip for a best guess, coach to have each guess graded, \
                         board to hear what is known, help, or quit. \
                         After a game, the command zeroin review grades it.";
const IN_A_GAME: &str = "Or type tip for a best guess, or board to hear what is known.";
const EVERYWHERE: &str = "At any prompt: review grades your game, retry plays a finished one \
                          again from a guess, share gives a result to paste, coach has each guess \
                          graded, shading says what is still possible, and stats gives your \
                          records. There are also options, restart, menu, help and quit.";

impl Dialogue {
    /// The next line that is not a command. The end of input is the same as `quit`.
    pub fn ask(&mut self, prompt: &str) -> LineResult<String> {
        loop {
            self.work(|_| ());
            let line = match self.passed_on.take() {
                Some(line) => line,
                None => self.console.ask(prompt)?.ok_or(Interrupt::To(Scene::Exit))?,
            };
            if self.is_piped() || !self.obey(&line.to_ascii_lowercase())? {
                return Ok(line);
            }
        }
    }

    /// Does what `line` commands. Says whether it was a command.
    pub fn obey(&mut self, line: &str) -> LineResult<bool> {
        match line {
            "quit" | "q" | "exit" => return Err(Interrupt::To(Scene::Exit)),
            "help" | "?" => self.help()?,
            "coach" => self.toggle(Switch::Coach, "Coach")?,
            _ if self.is_piped() => return Ok(false),
            "shading" => self.toggle(Switch::Shading, "Shading")?,
            "menu" => return Err(Interrupt::To(Scene::Menu)),
            "restart" => self.leave_game(Scene::New)?,
            "options" => self.leave_game(Scene::Options)?,
            "review" => self.review()?,
            "why" => self.explain_last_endgame()?,
            "share" => self.share()?,
            "stats" | "statistics" => self.statistics()?,
            _ => match line.strip_prefix("retry") {
                Some(number) => self.retry(number.trim())?,
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    pub fn statistics(&mut self) -> LineResult {
        self.read_history();
        let mut report = Vec::new();
        report::stats::text(&mut report, &self.session)?;
        self.say(String::from_utf8_lossy(&report).trim_end())
    }

    /// Prints the grade of each guess. For an endgame it opens Why, the walk through its verdicts.
    pub fn say_review(&mut self, round: &Round) -> LineResult {
        if round.mode().is_puzzle() {
            return self.why(round);
        }
        let review = self.review_of(round);
        self.say_all(review.iter().flat_map(|review| report::review::sentences(round, review)))
    }

    pub fn say_share(&mut self, round: &Round) -> LineResult {
        // A day's card counts the days in a row.
        if round.daily().is_some() && !self.is_piped() {
            self.read_history();
        }
        let card = self.session.share(round);
        self.say_all(card.map(|card| card.text(Marks::Letters)))
    }

    fn review_of(&mut self, round: &Round) -> Option<Review<Guess>> {
        let mut heard = None;
        self.session.ask_for_review(round);
        self.work(|report| {
            if let Some((_, review)) = report.review().filter(|(of, _)| of.id == round.id) {
                heard = Some(review.clone());
            }
        });
        heard
    }

    fn toggle(&mut self, switch: Switch, name: &str) -> LineResult {
        let state = if self.session.toggle(switch) { "on" } else { "off" };
        let is_fixed = |round: Round| round.aids(false, false) == round.aids(true, true);
        let note = if self.unfinished().is_some_and(is_fixed) {
            " That changes nothing in an endgame."
        } else {
            ""
        };
        self.say(format_args!("{name} {state}.{note}"))
    }

    fn help(&mut self) -> LineResult {
        if let Some(round) = self.unfinished() {
            self.say_all(round.kind().rules_text().lines().filter(|line| !line.is_empty()))?;
            self.say(format_args!("To guess, type {}.", round.game.example()))?;
            self.say_all(round.mode().is_puzzle().then_some(endgame::AIDS))?;
            self.say(if self.is_piped() { IN_A_PIPE } else { IN_A_GAME })?;
        }
        if self.is_piped() { Ok(()) } else { self.say(EVERYWHERE) }
    }

    /// Goes to a `scene` that starts another game like the present one.
    fn leave_game(&mut self, scene: fn(Setup) -> Scene) -> LineResult {
        let Some(live) = &self.live else { return self.say("Choose a game first.") };
        match live.round().check_restart() {
            Ok(()) => Err(Interrupt::To(scene(live.setup()))),
            Err(refusal) => self.say(format_args!("{refusal} Type menu to leave it.")),
        }
    }

    /// The game being played, so far, or else the last one finished.
    fn review(&mut self) -> LineResult {
        // Grades would give an endgame away.
        let can_grade = |round: &Round| round.game.guess_count() > 0 && !round.mode().is_puzzle();
        match self.unfinished().filter(can_grade).or_else(|| self.last_finished()) {
            Some(round) => self.say_review(&round),
            None => self.say("There is nothing to review yet. Finish a game first."),
        }
    }

    fn explain_last_endgame(&mut self) -> LineResult {
        match self.last_finished().filter(|round| round.mode().is_puzzle()) {
            Some(round) => self.why(&round),
            None => self.say("why explains an endgame that has just ended. Finish one first."),
        }
    }

    fn share(&mut self) -> LineResult {
        let Some(round) = self.last_finished().filter(|round| round.lesson().is_none()) else {
            return self.say("There is nothing to share yet. Finish a game first.");
        };
        self.say_share(&round)
    }

    /// Plays the last finished game again from the guess with this `number`, or else from
    /// the one that cost most, and then comes back to the prompt.
    fn retry(&mut self, number: &str) -> LineResult {
        let Some(round) = self.last_finished() else {
            return self.say("There is nothing to retry yet. Finish a game first.");
        };
        let count = round.game.guess_count();
        let index = match input::number(number) {
            _ if number.is_empty() => {
                self.review_of(&round).and_then(|review| review.costliest()).unwrap_or(0)
            }
            Ok(number) if (1..=count as i64).contains(&number) => number as usize - 1,
            _ => {
                let number = quoted(number);
                return self.say(format_args!("{number} is not a guess from 1 to {count}."));
            }
        };
        let retry = self.session.retry(&round, index);
        let start = round.mode().retry_start(index) + 1;
        self.say(format_args!("Another try, from guess {start}. It counts for nothing."))?;
        self.say_all(retry.round().retry_note())?;
        let interrupted = self.live.replace(retry);
        // A retry inside a retry takes its place, so that they cannot pile up.
        if self.is_retrying {
            return self.say_board();
        }
        self.is_retrying = true;
        let tried = self.play();
        self.is_retrying = false;
        let tried = tried?.round().clone();
        self.live = interrupted;
        // From now on `review` means the real game again, so the retry gets its review at once.
        self.finished = Some(round);
        if !tried.mode().is_puzzle() {
            self.say_review(&tried)?;
        }
        if self.unfinished().is_some() { self.say_board() } else { Ok(()) }
    }

    pub fn unfinished(&self) -> Option<Round> {
        self.live.as_ref().map(|live| live.round().clone()).filter(|round| !round.is_over())
    }

    /// The game that was finished last: in this run of the program or, failing that, in the
    /// history.
    fn last_finished(&mut self) -> Option<Round> {
        if self.finished.is_none() {
            self.read_history();
            self.finished = self.session.last_finished();
        }
        self.finished.clone()
    }
}

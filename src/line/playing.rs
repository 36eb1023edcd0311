//! Games played as questions and answers.

use super::dialogue::{Dialogue, Interrupt, LineResult, Scene};
use super::script;
use crate::play::{Kind, Round, Setup, TipCost, endgame};
use crate::session::{Clash, Live, MoveError, PlayedBy, Slot, Start};
use crate::text;

impl Dialogue {
    pub fn resume(&mut self, setup: Setup) -> LineResult<Scene> {
        Ok(match self.session.resume(Slot::for_setup(setup)) {
            Some(live) => Scene::Dealt(Start::Ready(Box::new(live))),
            None => Scene::New(setup),
        })
    }

    pub fn deal(&mut self, setup: Setup) -> LineResult<Scene> {
        match self.session.start(setup, None) {
            Ok(start) => Ok(Scene::Dealt(start)),
            Err(refusal) => self.say(refusal).map(|()| Scene::Menu),
        }
    }

    /// Plays a game and whatever it leads on to, then offers another.
    pub fn games(&mut self, start: Start) -> LineResult<Scene> {
        let mut live = self.settle(start)?;
        loop {
            self.live = Some(live);
            let finished = self.play()?;
            match self.session.sequel(&finished) {
                Some(sequel) => live = sequel,
                None if finished.round().ends_the_lessons() => return self.after_lessons(),
                None => return self.again(&finished),
            }
        }
    }

    /// Plays the present game to its end.
    pub fn play(&mut self) -> LineResult<Live> {
        let round = self.present()?.round().clone();
        if round.is_under_way() && self.was_left(&round) && !self.is_piped() {
            self.say(format_args!(
                "Continuing your {}: {}.",
                round.series_word(),
                round.progress()
            ))?;
        }
        let is_first = self.played.map(Kind::main) != Some(round.kind().main());
        // The lessons have no results to end on.
        if round.lesson().is_none() {
            self.played = Some(round.kind());
        }
        self.say_all(script::opening(&round, is_first))?;
        if round.mode().is_puzzle() && self.finished.is_none() && !self.is_piped() {
            self.say(super::endgame::AIDS)?;
        }
        if script::needs_recap(&round) {
            self.say_board()?;
        }
        while !self.present()?.round().is_over() {
            let prompt = self.present()?.round().prompt();
            let line = self.ask(&prompt)?;
            match line.to_ascii_lowercase().as_str() {
                "" => {}
                "board" => self.say_board()?,
                "tip" => self.tip()?,
                command if self.obey_in_endgame(command)? || self.obey(command)? => {}
                _ => self.guess(&line)?,
            }
        }
        let live = self.present()?.clone();
        self.finished = Some(live.round().clone());
        Ok(live)
    }

    fn guess(&mut self, line: &str) -> LineResult {
        let Some(live) = &mut self.live else { return Ok(()) };
        let guess = live.game().read(line).map_err(MoveError::from);
        if let Err(error) = guess.and_then(|guess| self.session.guess(live, guess)) {
            return self.explain_error(error);
        }
        let round = live.round().clone();
        let aids = self.session.aids(&round);
        if aids.grades {
            self.session.ask_for_review(&round);
        }
        // It is recorded before it is told, so a reader who leaves at the result loses nothing.
        self.work(|_| ());
        self.say_all(script::reply(&round, aids.shading, self.is_piped()))?;
        if round.mode().is_puzzle() && !self.is_piped() {
            self.say_all(script::endgame_guidance(&round))?;
        }
        let live = self.live.as_ref().ok_or(Interrupt::To(Scene::Menu))?;
        let review = if aids.grades { live.review() } else { None };
        let graded = review.and_then(|review| review.turns.last());
        let grade = graded.map(|turn| format!("Grade: {}. {}", turn.grade.word(), turn.sentence()));
        let best = self.session.best_set_by(live).map(|best| best.to_string());
        self.say_all(grade.into_iter().chain(best))
    }

    fn tip(&mut self) -> LineResult {
        let Some(live) = &mut self.live else { return Ok(()) };
        if let Err(error) = self.session.ask_for_tip(live) {
            return self.explain_error(error);
        }
        self.work(|_| ());
        let live = self.present()?;
        let Some(tip) = live.tip() else { return Ok(()) };
        let lines = match live.round().mode().tip_cost() {
            TipCost::GivesUp => {
                let reason = text::endgame::tip(live.game(), tip.guess);
                let cost = if live.round().is_given_up() { text::endgame::GIVEN_UP } else { "" };
                vec![format!("Tip: {reason} {cost}").trim_end().to_owned()]
            }
            TipCost::Practice => {
                let preview = text::preview(live.game(), tip.guess);
                [format!("Tip: {}", tip.sentence())].into_iter().chain(preview).collect()
            }
        };
        self.say_all(lines)
    }

    pub fn explain_error(&mut self, error: MoveError) -> LineResult {
        self.say(&error)?;
        match error {
            MoveError::Refused(_) | MoveError::Discarded => Ok(()),
            MoveError::MovedOn => self.say_board(),
            MoveError::Finished => {
                let round = self.present()?.round().clone();
                self.say_all(script::reply(&round, false, self.is_piped()))
            }
            MoveError::Clash(clash) => Err(Interrupt::To(Scene::Dealt(Start::Clash(clash)))),
        }
    }

    /// Asks whatever must be asked before a game can start.
    fn settle(&mut self, mut start: Start) -> LineResult<Live> {
        loop {
            start = match start {
                Start::Ready(live) => return Ok(*live),
                Start::Clash(clash) if self.agrees_to_give_up(&clash)? => {
                    self.session.discard_saved(*clash)
                }
                Start::Clash(clash) => self.session.continue_saved(*clash),
            };
        }
    }

    fn agrees_to_give_up(&mut self, Clash { saved, .. }: &Clash) -> LineResult<bool> {
        let what = saved.series_word();
        self.say(format_args!(
            "You have an unfinished {what} of {} ({}). A new one would take its place.",
            saved.kind().title(),
            saved.progress()
        ))?;
        loop {
            // Only a plain yes, so that no slip of the fingers can lose a game.
            match self.ask("Give it up? ")?.to_ascii_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "continue" => return Ok(false),
                _ => {
                    self.say(format_args!("Type y to give that {what} up, or n to continue it."))?
                }
            }
        }
    }

    /// Asks what is to follow a `finished` game.
    fn again(&mut self, finished: &Live) -> LineResult<Scene> {
        let next_level = if self.is_piped() { None } else { finished.next_level() };
        if next_level.is_some() {
            self.say("Type next for the next level.")?;
        }
        self.go_on("Play again? ", finished.setup(), next_level)
    }

    fn after_lessons(&mut self) -> LineResult<Scene> {
        self.say("That was the last lesson.")?;
        self.go_on("Go on to the ladder? ", Setup::endgames(endgame::LADDER), None)
    }

    /// Asks a `question`. Yes leads to the `offered` game, and `next` to any `next_level`.
    fn go_on(
        &mut self,
        question: &str,
        offered: Setup,
        next_level: Option<Setup>,
    ) -> LineResult<Scene> {
        loop {
            let answer = self.ask(question)?;
            if let Some(setup) = next_level
                && answer.eq_ignore_ascii_case("next")
            {
                return Ok(Scene::New(setup));
            }
            match (answer.chars().next(), self.session.played_by()) {
                (Some('y' | 'Y'), _) => return Ok(Scene::New(offered)),
                (Some('n' | 'N'), _) | (_, PlayedBy::Pipe) | (Some(_), PlayedBy::Script) => {
                    return Ok(Scene::Exit);
                }
                (None, _) => {}
                (Some(_), PlayedBy::Person) => {
                    self.say("Type y or n, or review, share or menu.")?
                }
            }
        }
    }

    pub fn say_board(&mut self) -> LineResult {
        let round = self.present()?.round();
        let lines = round.game.description(self.session.aids(round).shading);
        self.say_all(lines)
    }

    /// Whether the player is coming back to `round`, rather than straight on from the one before.
    fn was_left(&self, round: &Round) -> bool {
        let is_sequel = self.finished.as_ref().is_some_and(|last| last.sequel_id() == round.id);
        round.counts() && (round.game.guess_count() > 0 || !is_sequel)
    }

    pub fn present(&self) -> LineResult<&Live> {
        self.live.as_ref().ok_or(Interrupt::To(Scene::Menu))
    }
}

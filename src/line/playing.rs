//! Games played as questions and answers.

use super::dialogue::{Dialogue, Interrupt, LineResult, Scene};
use super::script;
use crate::play::{Kind, Round, Setup, TipCost};
use crate::session::{Clash, Live, MoveError, Next, PlayedBy, Slot, Start};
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
            match self.session.after(&finished) {
                Next::Sequel(sequel) => live = *sequel,
                Next::Ladder(ladder) => return self.after_lessons(ladder),
                Next::Again(_) | Next::Daily(_) | Next::Nothing => return self.again(&finished),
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
        // A lesson is not counted, so playing one does not bring up the results at exit.
        if round.lesson().is_none() {
            self.played = Some(round.kind());
        }
        self.say_all(script::opening(&round, is_first))?;
        if round.mode().is_puzzle() && self.finished.is_none() && !self.is_piped() {
            self.say(super::endgame::AIDS)?;
        }
        if let Some(ladder) =
            round.ladder().filter(|_| round.lesson().is_none() && !self.is_piped())
        {
            self.say(text::endgame::next_stretch(&ladder))?;
        }
        self.say_stars(&round)?;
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
        // The game is recorded before its result is printed, so that it is kept even if whoever
        // reads our output leaves at that point.
        self.work(|_| ());
        self.say_all(script::reply(&round, aids.shading, self.is_piped()))?;
        if round.mode().is_puzzle() && !self.is_piped() {
            self.say_all(script::endgame_guidance(&round))?;
        }
        let live = self.live.as_ref().ok_or(Interrupt::To(Scene::Menu))?;
        let review = if aids.grades { live.review() } else { None };
        let graded = review.and_then(|review| review.turns.last());
        let grade =
            graded.map(|turn| format!("Grade: {}. {}", turn.grade.word(), round.reason(turn)));
        let best = self.session.best_set_by(live).map(|best| best.to_string());
        self.say_all(grade.into_iter().chain(best))?;
        match round.is_over() {
            _ if self.is_piped() => Ok(()),
            true => self.say_all(round.memory_sentence()).and_then(|()| self.say_stars(&round)),
            false => self.say_all(round.seen_sentence().filter(|_| aids.shading)),
        }
    }

    /// Tells a person how the stars of a level stand, if `round` can earn any.
    fn say_stars(&mut self, round: &Round) -> LineResult {
        if round.level().is_none() || round.practice.is_some() {
            return Ok(());
        }
        self.read_history();
        let Some(stars) = self.session.stars_of(round) else { return Ok(()) };
        self.say_all(round.stars_sentence())?;
        self.say_all(stars.news(round.id))?;
        self.say(stars.sentence())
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
        let round = finished.round();
        let next_level = finished.next_level().map(|setup| ("next", "the next level", setup));
        let goal = self.session.next_star(round);
        let next_star = goal.map(|goal| ("star", "the next star", goal.setup()));
        let mut others = Vec::new();
        for (word, what, setup) in next_level.into_iter().chain(next_star) {
            if !self.is_piped() {
                self.say(format_args!("Type {word} for {what}."))?;
                others.push((word, setup));
            }
        }
        self.go_on("Play again? ", finished.setup(), &others)
    }

    fn after_lessons(&mut self, ladder: Setup) -> LineResult<Scene> {
        self.say("That was the last lesson.")?;
        self.go_on("Go on to the ladder? ", ladder, &[])
    }

    /// Asks a `question`. Yes leads to the `offered` game, and each word of `others` to its own.
    fn go_on(
        &mut self,
        question: &str,
        offered: Setup,
        others: &[(&str, Setup)],
    ) -> LineResult<Scene> {
        loop {
            let answer = self.ask(question)?;
            if let Some(&(_, setup)) =
                others.iter().find(|(word, _)| answer.eq_ignore_ascii_case(word))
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

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::io::Cursor;

    use jiff::ZonedDateTime;

    use crate::coach::Coach;
    use crate::games::{Move, Seed};
    use crate::line::{self, Console};
    use crate::play::{Dealer, Game, Kind, Setup};
    use crate::session::{Config, FirstScreen, PlayedBy, Session, SessionOptions};
    use crate::store::Store;

    /// What is said as level 1 is cleared, and `afterwards` is typed.
    fn log_of_level_1(played_by: PlayedBy, afterwards: &str) -> String {
        let home = tempfile::TempDir::new().unwrap();
        let session = Session::new(SessionOptions {
            store: Store::within(home.path(), home.path(), true),
            config: Config::default(),
            config_troubles: Vec::new(),
            dealer: Dealer::rigged(Seed(42), 0),
            clock: ZonedDateTime::now,
            played_by,
        });
        let setup = Setup::standard(Kind::Grid);
        let mut game = Game::deal(setup.settings().unwrap(), Seed(42)).0;
        game.solve(&mut Coach::default()).unwrap();
        let guesses: String = game.guesses().iter().map(|guess| guess.typed() + "\n").collect();
        let log = home.path().join("log");
        let console =
            Console::new(Cursor::new(guesses + afterwards), File::create(&log).unwrap(), true);
        line::run(session, FirstScreen::Select(setup), console).unwrap();
        fs::read_to_string(log).unwrap()
    }

    #[test]
    fn a_person_is_told_of_stars_and_of_memory_and_a_pipe_is_not() {
        let log = log_of_level_1(PlayedBy::Person, "star\nmenu\nstars\n");
        for words in [
            "Level 1: 0 of 3 stars. Next: find 5 numbers.",
            "You have seen it: can you remember where?",
            "You remembered ",
            "This game earned 1 star.\nA new star!\nLevel 1: 1 of 3 stars, best score 18. Next: 34 on the whole board.",
            "Type star for the next star.",
            "Level 1: find 9 numbers",
            "Level 3: 0 of 3 stars. Next: find 9 numbers.",
        ] {
            assert!(log.contains(words), "no {words:?} in\n{log}");
        }
        let log = log_of_level_1(PlayedBy::Pipe, "");
        assert!(log.contains("cleared") && !log.contains("star") && !log.contains("seen"), "{log}");
    }
}

//! What an endgame adds to the conversation: the pencil, hints, and Why.

use super::dialogue::{Dialogue, Interrupt, LineResult, Scene};
use super::notepad::Notepad;
use crate::play::Round;
use crate::play::endgame::Lesson;
use crate::text;

pub const AIDS: &str = "To think ahead, type try and a guess, then if and one of its answers, and \
                        back to come out. cross and a guess crosses it off, and hint helps a step \
                        at a time. On the 12x12 board, distance is in a straight line.";

const IN_WHY: &str = "Type a guess to try it, if and an answer to follow that, back to come out, \
                      win to see a winning guess, or done.";

impl Dialogue {
    /// Does what `line` commands in the endgame being played. Says whether it was a command.
    pub fn obey_in_endgame(&mut self, line: &str) -> LineResult<bool> {
        let round = self.present()?.round().clone();
        if !round.mode().is_puzzle() {
            return Ok(false);
        }
        if line == "hint" {
            return self.hint(&round).map(|()| true);
        }
        if self.notepad.as_ref().is_none_or(|(game, _)| *game != round.game) {
            self.notepad = Some((round.game.clone(), Notepad::new(&round.game)));
        }
        match self.notepad.as_mut().and_then(|(_, notepad)| notepad.obey(line)) {
            Some(lines) => self.say_all(lines).map(|()| true),
            None => Ok(false),
        }
    }

    /// Lets the player walk through a finished endgame, with a verdict at every step.
    pub fn why(&mut self, round: &Round) -> LineResult {
        let game = &round.game;
        let mut notepad = Notepad::at_slip(game);
        self.say_all(game.slip().map(|slip| text::why::slip(game, slip)))?;
        self.say_all(notepad.position())?;
        self.say_all(round.lesson().map(Lesson::reminder))?;
        self.say(IN_WHY)?;
        loop {
            let line = self.console.ask("Try which guess? ")?.ok_or(Interrupt::To(Scene::Exit))?;
            let line = line.to_ascii_lowercase();
            let is_guess = line.contains(char::is_numeric);
            let reply = match notepad.obey(&line) {
                None if is_guess => notepad.obey(&format!("try {line}")),
                reply => reply,
            };
            match (reply, line.as_str()) {
                (Some(lines), _) => self.say_all(lines)?,
                (None, "help" | "?") => self.say(IN_WHY)?,
                (None, "board") => self.say_all(notepad.position())?,
                (None, "" | "done") => break,
                // Any other word is meant for the prompt that Why interrupted.
                (None, _) => {
                    self.passed_on = Some(line);
                    return Ok(());
                }
            }
        }
        if self.unfinished().is_some() { self.say_board() } else { Ok(()) }
    }

    fn hint(&mut self, round: &Round) -> LineResult {
        if let Some(warning) = round.hint_warning() {
            self.say(warning)?;
            let answer = self.console.ask("Show it? ")?.ok_or(Interrupt::To(Scene::Exit))?;
            if !matches!(answer.to_ascii_lowercase().as_str(), "y" | "yes") {
                return self.say("It stays hidden.");
            }
        }
        let Some(live) = &mut self.live else { return Ok(()) };
        if let Err(error) = self.session.ask_for_hint(live) {
            return self.explain_error(error);
        }
        let round = live.round();
        let sentence = round.hint().map(|hint| format!("Hint: {}", round.hint_sentence(&hint)));
        self.say_all(sentence)
    }
}

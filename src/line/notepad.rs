//! Line mode's pencil, for thinking ahead in an endgame: the commands `try`, `if`, `back` and
//! `cross`.

use crate::play::endgame::{Group, ObstacleKind, Pencil};
use crate::play::{Game, Guess};
use crate::text::endgame::{dot, path};
use crate::text::words::{GUESS, listed, quoted};
use crate::text::{ClueWord, why};

/// What a command says, or why it was not followed.
type Reply = Result<Vec<String>, String>;

pub struct Notepad {
    pencil: Pencil,
    /// The guess that `if` is about: the last one tried, or rubbed out, where the pencil is.
    tried: Option<Guess>,
    /// Whether each group is said to be won or lost, which waits until the endgame is over.
    has_verdicts: bool,
}

impl Notepad {
    /// For thinking ahead in a game under way.
    pub fn new(game: &Game) -> Self {
        Self { pencil: Pencil::new(game), tried: None, has_verdicts: false }
    }

    /// For explaining a game that is over.
    pub fn at_slip(game: &Game) -> Self {
        Self { pencil: Pencil::at_slip(game), tried: None, has_verdicts: true }
    }

    /// Carries out `line` if it is one of the pencil's commands, and gives the lines to print.
    pub fn obey(&mut self, line: &str) -> Option<Vec<String>> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let reply = match (command, rest.trim()) {
            ("try" | "cross", "") => {
                Err(format!("After {command}, type {}.", self.pencil.game().example()))
            }
            ("try", guess) => self.try_guess(guess),
            ("cross", guess) => self.cross(guess),
            ("if", answer) => self.suppose(answer),
            ("back", "") => self.back(),
            ("win", "") if self.has_verdicts => self.show_win(),
            _ => return None,
        };
        Some(reply.unwrap_or_else(|refusal| vec![refusal]))
    }

    /// Where the pencil is, with the verdict on it if there may be one.
    pub fn position(&self) -> Vec<String> {
        let game = self.pencil.game();
        let place = match self.pencil.is_at_start() {
            true => "At the start.".into(),
            false => path(&self.pencil),
        };
        let guesses = GUESS.count(game.guesses_left().into());
        let mut lines = vec![format!("{place} {}. {guesses} left.", dots(game))];
        if self.has_verdicts {
            lines.extend(verdict(game));
        }
        lines
    }

    fn read(&self, text: &str) -> Result<Guess, String> {
        let game = self.pencil.game();
        if game.guesses_left() == 0 {
            return Err("No guess would be left here. Type back.".into());
        }
        let guess = game.read(text).and_then(|guess| game.check(guess).map(|()| guess));
        guess.map_err(|refusal| refusal.to_string())
    }

    fn try_guess(&mut self, text: &str) -> Reply {
        let guess = self.read(text)?;
        self.tried = Some(guess);
        let mut lines = self.answers(guess);
        if self.pencil.is_at_start() && self.pencil.crossed().contains(&guess) {
            lines.push(format!("You have crossed {guess} off."));
        }
        if self.has_verdicts {
            match self.pencil.game().refutation(guess) {
                Some(Group { clue, .. }) => lines.extend(self.suppose(&clue.word())?),
                None => lines.push(why::win(self.pencil.game(), guess)),
            }
        }
        Ok(lines)
    }

    /// A line for each answer that `guess` could get.
    fn answers(&self, guess: Guess) -> Vec<String> {
        let game = self.pencil.game();
        let line = |group: Group| {
            let note = match self.has_verdicts {
                true => outlook(&group.game),
                false if self.pencil.has_looked_into(&group) => " You have looked into it.".into(),
                false => String::new(),
            };
            format!("If {}: {}.{note}", group.clue.word(), dots(&group.game))
        };
        let found = game.allows(guess).then(|| "It could also be the secret itself.".to_owned());
        game.groups(guess).into_iter().map(line).chain(found).collect()
    }

    /// The command `if`: supposes that the guess last tried gets this `answer`. If an answer is
    /// already supposed, this one takes its place.
    fn suppose(&mut self, answer: &str) -> Reply {
        let mut pencil = self.pencil.clone();
        let guess = self.tried.or_else(|| pencil.back());
        let guess = guess.ok_or("First pencil a guess with try, then pick its answer with if.")?;
        let clues: Vec<_> = pencil.game().clues(guess).into_iter().map(|(clue, _)| clue).collect();
        let named = clues.iter().find(|clue| answer == clue.word() || answer == clue.phrase());
        let &clue = named.ok_or_else(|| match clues.is_empty() {
            true => format!("{guess} can only be the secret."),
            false => {
                let words = listed(clues.iter().map(|clue| clue.word()), "or");
                format!(
                    "{} is not an answer that {guess} can get. Type if {words}.",
                    quoted(answer)
                )
            }
        })?;
        pencil.go_into(guess, clue).map_err(|refusal| refusal.to_string())?;
        self.pencil = pencil;
        self.tried = None;
        Ok(self.position())
    }

    fn back(&mut self) -> Reply {
        let guess = self.pencil.back().ok_or("The pencil is already at the start.")?;
        self.tried = Some(guess);
        let progress = (!self.has_verdicts).then(|| self.answers_left(guess));
        Ok(self.position().into_iter().chain(progress).collect())
    }

    /// The answers to `guess` that the player has yet to look into.
    fn answers_left(&self, guess: Guess) -> String {
        let mut groups = self.pencil.game().groups(guess);
        groups.retain(|group| !self.pencil.has_looked_into(group));
        if groups.is_empty() {
            return format!("You have looked into every answer to {guess}.");
        }
        let answers = listed(groups.iter().map(|group| group.clue.word()), "and");
        format!("Answers to {guess} that you have not looked into: {answers}.")
    }

    fn cross(&mut self, text: &str) -> Reply {
        let mut start = self.pencil.clone();
        start.back_to_start();
        let guess = start.game().read(text).map_err(|refusal| refusal.to_string())?;
        self.pencil.cross(guess);
        Ok(vec![match self.pencil.crossed() {
            [] => "No first guess is crossed off.".into(),
            crossed => format!("Crossed off as first guesses: {}.", listed(crossed, "and")),
        }])
    }

    fn show_win(&mut self) -> Reply {
        self.pencil.back_to_a_win();
        let game = self.pencil.game();
        let guess = game.quickest_win().ok_or("No guess wins here.")?;
        self.tried = Some(guess);
        let all = format!("Winning: {}.", listed(game.winning_guesses(), "and"));
        Ok([self.position(), vec![all, why::win(game, guess)], self.answers(guess)].concat())
    }
}

/// `3 dots: (1, 1), (1, 2), (1, 3)`.
fn dots(game: &Game) -> String {
    let each: Vec<String> = game.secrets().iter().map(Guess::to_string).collect();
    format!("{}: {}", dot(game).count(game.possible()), each.join(", "))
}

/// Whether a group is won or lost, in a few words to follow its dots.
fn outlook(group: &Game) -> String {
    match (group.quickest_win(), group.obstacle()) {
        (Some(guess), _) => format!(" Won, by {guess}."),
        (None, obstacle) => {
            format!(" Lost: {}.", obstacle.map_or("", |obstacle| obstacle.kind.label()))
        }
    }
}

fn verdict(game: &Game) -> Vec<String> {
    let Some(obstacle) = game.obstacle() else { return vec!["This can be won.".into()] };
    let detail = match obstacle.kind {
        ObstacleKind::EveryGuessFails => {
            Some(format!("The best tries: {}.", listed(game.best_tries(), "and")))
        }
        ObstacleKind::Huddle | ObstacleKind::BadThree => {
            Some(format!("They are {}.", listed(&obstacle.dots, "and")))
        }
        ObstacleKind::FiveOrMore
        | ObstacleKind::BadFour
        | ObstacleKind::LastGuess
        | ObstacleKind::NoGuess => None,
    };
    [why::explanation(game, &obstacle)].into_iter().chain(detail).collect()
}

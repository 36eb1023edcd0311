//! One game against a host: the judge's guesses, and what it makes of each reply.

use std::collections::HashSet;
use std::io;

use super::search::{self, Axis, Search, Spans, coordinates};
use super::turn::{Line, Turn, lacks_direction};
use crate::judge::program::Exit;
use crate::judge::talk::words::{self, Ending, last_line, shape};
use crate::judge::talk::{Cue, End, Reply, Talk};
use crate::judge::trial::Trial;
use crate::play::{Answer, AnyRules, Clue, Guess};

/// A second passes on the program's clock before each of this many guesses, and no more. That is
/// enough to change a secret that is seeded again, and too little to run out a time limit.
const SLOW_GUESSES: usize = 3;

/// A game, as far as it went.
pub struct HostedGame<'a> {
    pub trial: &'a Trial,
    pub greeting: String,
    pub turns: Vec<Turn>,
    /// How many guesses were typed.
    pub made: usize,
    /// The guesses of the games before it, in the same run.
    pub made_earlier: usize,
    /// The number of guesses after which the host ended an earlier game.
    pub limit: Option<usize>,
    pub last_guess: Option<Guess>,
    pub last_typed: String,
    pub last: Reply,
    /// What the last reply said of its guess.
    pub heard: Heard,
    /// The question at which the last guess was typed, if that seemed to ask for something else.
    pub odd_question: Option<String>,
    /// The shapes of the prompts at which a guess has been typed.
    prompts: HashSet<String>,
}

#[derive(Default)]
pub struct Heard {
    pub hint: Option<Clue>,
    is_sure: bool,
    pub ending: Option<Ending>,
}

impl Heard {
    fn in_reply(trial: &Trial, text: &str, guess: Guess) -> Self {
        let said = words::said(text, guess.try_into().ok(), &trial.answers);
        let hint = match trial.settings.rules() {
            AnyRules::HiLo(_) => said.direction.map(|direction| direction.hint.into()),
            // "Hot! You found it" is a win, and no hint.
            _ if said.ending == Some(Ending::Won) => None,
            AnyRules::Heat(_) => words::clue(text).map(|clue| clue.heat.into()),
            _ => words::clue(text).map(Clue::from),
        };
        let is_sure = !trial.is_hilo() || said.direction.is_some_and(|it| it.is_sure);
        Self { hint, is_sure, ending: said.ending }
    }
}

impl<'a> HostedGame<'a> {
    /// Plays from the `greeting` on. The run's earlier games took `made_earlier` guesses.
    pub fn play(
        trial: &'a Trial,
        talk: &mut Talk,
        search: &Search,
        greeting: Reply,
        made_earlier: usize,
    ) -> io::Result<Self> {
        let mut game = Self {
            trial,
            greeting: greeting.text.clone(),
            turns: Vec::new(),
            made: 0,
            made_earlier,
            limit: search.limit,
            last_guess: None,
            last_typed: String::new(),
            last: greeting,
            heard: Heard::default(),
            odd_question: None,
            prompts: HashSet::new(),
        };
        while game.goes_on()
            && let Some(guess) = search::next_guess(trial, search, &game.turns)
        {
            game.ask(talk, guess)?;
        }
        Ok(game)
    }

    pub fn secret(&self) -> Option<Guess> {
        self.turns.last().filter(|turn| turn.answer == Answer::Found).map(|turn| turn.guess)
    }

    pub fn is_won(&self) -> bool {
        self.heard.ending == Some(Ending::Won)
    }

    pub fn was_won_at_once(&self) -> bool {
        self.is_won() && self.made == 1
    }

    /// Whether the last guess was the last one that the host allows.
    pub fn is_at_limit(&self) -> bool {
        self.limit == Some(self.made)
    }

    /// What the hints leave of the secret.
    pub fn spans(&self) -> Spans {
        Axis::all(self.trial, &self.turns).iter().map(Axis::span).collect()
    }

    /// A last guess that got no reply is not counted, since the game may already have been over.
    pub fn guesses_answered(&self) -> usize {
        self.made - usize::from(self.made > 0 && self.last.text.trim().is_empty())
    }

    /// The last guess and its reply, without a prompt that the greeting had too.
    pub fn line(&self) -> Line {
        let (text, prompt) = (&self.last.text, last_line(&self.last.text));
        let has_more = self.made > 0 && self.has_usual_prompt(text) && text.trim() != prompt.trim();
        Line::new(
            &self.last_typed,
            if has_more { &text[..text.len() - prompt.len()] } else { text },
        )
    }

    pub fn has_usual_prompt(&self, text: &str) -> bool {
        shape(last_line(text)) == shape(last_line(&self.greeting))
    }

    fn goes_on(&self) -> bool {
        let can_follow =
            self.made == 0 || self.heard.hint.is_some_and(|hint| !lacks_direction(hint));
        let has_ended =
            self.heard.ending.is_some() || (self.made > 0 && words::offers_game(&self.last.text));
        self.last.end == End::Waiting && can_follow && !has_ended
    }

    fn ask(&mut self, talk: &mut Talk, guess: Guess) -> io::Result<()> {
        let trial = self.trial;
        let prompt = last_line(&self.last.text);
        let is_new = self.prompts.insert(shape(prompt)) && self.made > 0;
        self.odd_question = (is_new && words::asks_something_else(prompt)).then(|| prompt.into());
        if self.made < SLOW_GUESSES {
            talk.pass_a_second();
        }
        self.made += 1;
        self.last_guess = Some(guess);
        self.last_typed = typed(trial, guess);
        self.last =
            talk.ask(&self.last_typed, Cue::Move, |_| false, |text| is_whole(trial, text, guess))?;
        self.heard = match self.last.end {
            End::Endless => Heard::default(),
            // A traceback quotes the source, and with it any of the program's phrases.
            End::Exit(status)
                if !status.success()
                    && Exit::new(status, &self.last.text).error_line().is_some() =>
            {
                Heard::default()
            }
            _ => Heard::in_reply(trial, &self.last.text, guess),
        };
        if let Some(hint) = self.heard.hint {
            let (answer, is_sure) = (Answer::Miss(hint), self.heard.is_sure);
            self.turns.push(Turn { guess, answer, is_sure, line: self.line() });
        }
        let secret = match self.heard.ending {
            Some(Ending::Won) => Some(guess),
            Some(Ending::Lost) if trial.is_hilo() => {
                words::revealed(&self.last.text).map(Guess::Number)
            }
            _ => None,
        };
        if let Some(guess) = secret {
            self.turns.push(Turn {
                guess,
                answer: Answer::Found,
                is_sure: true,
                line: self.line(),
            });
        }
        Ok(())
    }
}

fn is_whole(trial: &Trial, text: &str, guess: Guess) -> bool {
    match Heard::in_reply(trial, text, guess) {
        Heard { ending: Some(_), .. } => true,
        // A direction may be still to come.
        Heard { hint: Some(hint), .. } => !lacks_direction(hint) || words::is_prompt(text),
        Heard { hint: None, .. } => words::offers_game(text),
    }
}

/// A guess as the program wants it typed.
pub fn typed(trial: &Trial, guess: Guess) -> String {
    let standard = if trial.is_hilo() { "{}" } else { "{} {}" };
    let template = trial.template.as_deref().unwrap_or(standard).to_owned();
    let fill = |text: String, number: i64| text.replacen("{}", &number.to_string(), 1);
    coordinates(guess).into_iter().fold(template, fill)
}

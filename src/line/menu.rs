//! The lists to choose from: the menu and past games.

use super::dialogue::{Dialogue, Interrupt, LineResult, Scene};
use crate::games::grid::{self, Level};
use crate::games::{Value, input};
use crate::play::classroom::standard_range;
use crate::play::{Kind, Lifetime, PastGame, Setup, endgame};
use crate::session::{Slot, Start};
use crate::text::classroom::{RACE_TITLE, REVERSE_TITLE};
use crate::text::words::quoted;

const PAST_GAMES_LISTED: usize = 10;

#[derive(Clone, Copy)]
enum Entry {
    Game(Kind),
    Dailies,
    Statistics,
    Past,
    Settings,
    Reverse,
    Race,
}

/// What a list shows for one choice, and the names that pick it besides its number.
pub struct Choice {
    title: &'static str,
    name: &'static str,
    note: Option<String>,
}

impl Choice {
    pub fn of(kind: Kind, note: Option<String>) -> Self {
        Self { title: kind.title(), name: kind.name(), note }
    }
}

impl Dialogue {
    pub fn menu(&mut self) -> LineResult<Scene> {
        self.live = self.live.take().filter(|live| live.round().is_over());
        let mut entries = Kind::CLASSIC.map(Entry::Game).to_vec();
        if !self.is_piped() {
            self.session.look_at_saves();
            entries.extend([Entry::Game(Kind::Endgame), Entry::Dailies]);
            entries.extend([Entry::Statistics, Entry::Past, Entry::Settings]);
            entries.extend([Entry::Reverse, Entry::Race]);
        }
        let choices: Vec<Choice> = entries.iter().map(|&entry| self.choice(entry)).collect();
        self.list("zeroin has three games.", &choices)?;
        // After the list, so that a long history does not hold that up.
        if !self.is_piped() {
            self.read_history();
            self.say_all(self.session.earned().and_then(|earned| earned.sentence()))?;
        }
        loop {
            let answer = self.ask("Which game? ")?;
            if let Some(level) = level_named(&answer)
                && !self.is_piped()
            {
                let last = self.session.config().last_setup(Kind::Grid);
                let setup = last.choosing(&grid::LEVEL, Value::Number(level.number().into()));
                return Ok(if self.waits(setup) {
                    Scene::Resume(setup)
                } else {
                    Scene::New(setup)
                });
            }
            if answer.eq_ignore_ascii_case("stars") && !self.is_piped() {
                self.read_history();
                let levels = self.session.stars().unwrap_or_default().0;
                self.say_all(levels.map(|level| level.sentence()))?;
                continue;
            }
            if let Some(setup) = self.endgames_named(&answer) {
                return Ok(Scene::Resume(setup));
            }
            match self.pick(&answer, &choices)?.map(|index| entries[index]) {
                Some(Entry::Game(kind)) => return Ok(self.open_game(kind)),
                Some(Entry::Dailies) => return Ok(Scene::Dailies(self.session.today())),
                Some(Entry::Statistics) => self.statistics()?,
                Some(Entry::Past) => return Ok(Scene::Past),
                Some(Entry::Settings) => return Ok(Scene::Settings),
                Some(Entry::Reverse) => return Ok(Scene::Reverse(standard_range())),
                Some(Entry::Race) => return Ok(Scene::NewRace(standard_range())),
                None => {}
            }
        }
    }

    pub fn past_games(&mut self) -> LineResult<Scene> {
        self.read_history();
        let all = self.session.lifetime().map_or(&[][..], |lifetime| &lifetime.games);
        let games: Vec<_> = all.iter().rev().copied().collect();
        if games.is_empty() {
            let encouragement = self.session.lifetime().and_then(Lifetime::encouragement);
            return self.say_all(encouragement).map(|()| Scene::Menu);
        }
        let mut listed = self.list_past_games(&games, 0)?;
        loop {
            let answer = self.ask("Which past game? ")?;
            let number =
                input::number(&answer).ok().and_then(|number| usize::try_from(number).ok());
            if let Some(game) = number.and_then(|number| games.get(number.checked_sub(1)?)) {
                self.finished = self.session.past_game(game.place);
                self.finished.clone().map_or(Ok(()), |round| self.say_review(&round))?;
            } else if answer.eq_ignore_ascii_case("more") && listed < games.len() {
                listed = self.list_past_games(&games, listed)?;
            } else {
                self.say(format_args!("Type a number from 1 to {}, or menu.", games.len()))?;
            }
        }
    }

    /// Lists the next few after those already `listed`, and gives the new count.
    fn list_past_games(&mut self, games: &[PastGame], listed: usize) -> LineResult<usize> {
        let zone = self.session.now().time_zone().clone();
        for (number, game) in (1..).zip(games).skip(listed).take(PAST_GAMES_LISTED) {
            let [when, title, settings, result, skill, note] = game.columns(&zone);
            let row =
                format!("{number}. {when}, {title}, {settings}: {result}, skill {skill}. {note}");
            self.say(row.trim_end())?;
        }
        let listed = games.len().min(listed + PAST_GAMES_LISTED);
        let more = if listed < games.len() { "more for earlier games, " } else { "" };
        self.say(format_args!("Type a number for its review, {more}or menu."))?;
        Ok(listed)
    }

    fn choice(&mut self, entry: Entry) -> Choice {
        let simple = |title, name| Choice { title, name, note: None };
        match entry {
            Entry::Game(kind) if self.is_piped() => Choice::of(kind, None),
            Entry::Game(kind) => Choice::of(kind, self.game_note(kind)),
            Entry::Dailies => {
                Choice { note: Some(self.dailies_note()), ..simple("Daily puzzles", "daily") }
            }
            Entry::Statistics => simple("Statistics", "stats"),
            Entry::Past => simple("Past games", "past"),
            Entry::Settings => simple("Settings", "settings"),
            Entry::Reverse => simple(REVERSE_TITLE, "reverse"),
            Entry::Race => simple(RACE_TITLE, "race"),
        }
    }

    fn game_note(&self, kind: Kind) -> Option<String> {
        let saved = self
            .session
            .waiting_in_family(kind)
            .map(|round| format!("continue, {}", round.progress()));
        match kind {
            Kind::Grid => {
                let first = saved.unwrap_or("the campaign, through all three levels".into());
                Some(format!(
                    "{first}. For one level, type level 1, level 2 or level 3; for your stars, type stars"
                ))
            }
            Kind::Endgame => {
                let first = saved.unwrap_or("a run, with three lives".into());
                Some(format!("{first}. Or type lessons, ladder or scattered"))
            }
            _ => saved,
        }
    }

    fn open_game(&mut self, kind: Kind) -> Scene {
        match self.session.resume_in_family(kind) {
            Some(live) => Scene::Dealt(Start::Ready(Box::new(live))),
            None => Scene::New(self.session.config().last_setup(kind).whole_series()),
        }
    }

    /// The endgames that a person asks for by a word at the menu.
    fn endgames_named(&self, answer: &str) -> Option<Setup> {
        match answer.to_ascii_lowercase().as_str() {
            _ if self.is_piped() => None,
            "lessons" => Some(Setup::endgames(endgame::LESSONS)),
            "ladder" => Some(Setup::endgames(endgame::LADDER)),
            "scattered" => Some(self.session.config().last_setup(Kind::Scattered)),
            _ => None,
        }
    }

    /// Whether a game with just this set-up is waiting.
    fn waits(&self, setup: Setup) -> bool {
        self.session.waiting(Slot::for_setup(setup)).is_some_and(|round| round.setup() == setup)
    }

    pub fn list(&mut self, heading: &str, choices: &[Choice]) -> LineResult {
        self.say(format_args!("{heading} In a game, type help for its rules."))?;
        for (number, Choice { title, name, note }) in (1..).zip(choices) {
            let note = note.as_ref().map_or(String::new(), |note| format!(": {note}."));
            self.say(format_args!("{number}. {title} ({name}){note}"))?;
        }
        Ok(())
    }

    /// The choice that `answer` names. If it names none, says how to.
    pub fn pick(&mut self, answer: &str, choices: &[Choice]) -> LineResult<Option<usize>> {
        let is = |name: &str| name.eq_ignore_ascii_case(answer);
        let named = (1..).zip(choices).position(|(number, choice): (usize, _)| {
            is(&number.to_string()) || is(choice.name) || is(choice.title)
        });
        let advice = match choices.len() {
            3 => "Type 1, 2 or 3, or quit.".into(),
            last => format!("Type a number from 1 to {last}, or help, or quit."),
        };
        match named {
            Some(_) => {}
            None if is("quit") => return Err(Interrupt::To(Scene::Exit)),
            None if is("") || is("help") => self.say(advice)?,
            None => self.say(format_args!("{} is not a game. {advice}", quoted(answer)))?,
        }
        Ok(named)
    }
}

fn level_named(answer: &str) -> Option<Level> {
    let number = answer.to_ascii_lowercase().strip_prefix("level").map(input::number)?;
    Level::numbered(number.ok()?).ok()
}

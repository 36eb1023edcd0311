//! The two classroom activities in line mode: "You hide, I guess" and the race.

use super::dialogue::{Dialogue, Interrupt, LineResult, Scene};
use super::report;
use crate::games::hilo::{Clue, HiLoRules};
use crate::games::{Answer, Rules, input};
use crate::play::classroom::{self, Race, Reverse, Runner};
use crate::text::classroom::{NOTHING_TO_UNDO, RACE_RULES, REVERSE_RULES};
use crate::text::words::{capitalised, quoted};

const HOW_TO_ANSWER: &str = "Type higher (h) if your number is higher, lower (l) if it is lower, \
                             or yes (y). Type undo to take back an answer.";
const HOW_TO_RACE: &str = "Press Enter for a guess each, or type end to run to the end.";
const COMMANDS: &str = "There are also options for another range, restart, help and quit.";

/// What is shown to a class, and how to show it again.
#[derive(Clone, Copy)]
struct Activity {
    range: HiLoRules,
    scene: fn(HiLoRules) -> Scene,
    rules: &'static str,
    advice: &'static str,
}

impl Dialogue {
    pub fn reverse(&mut self, range: HiLoRules) -> LineResult<Scene> {
        let activity =
            Activity { range, scene: Scene::Reverse, rules: REVERSE_RULES, advice: HOW_TO_ANSWER };
        let mut reverse = Reverse::new(range);
        self.say(reverse.introduction(plain))?;
        loop {
            if !reverse.is_over() {
                self.take_answer(&mut reverse, activity)?;
                continue;
            }
            self.say(reverse.ending())?;
            match self.ask_again("Play again? ", activity)? {
                Some(scene) => return Ok(scene),
                None => _ = reverse.undo(),
            }
        }
    }

    pub fn race(&mut self, mut race: Race) -> LineResult<Scene> {
        let range = race.settings();
        let activity =
            Activity { range, scene: Scene::NewRace, rules: RACE_RULES, advice: HOW_TO_RACE };
        self.say(format_args!(
            "Linear, random and binary search race to find {}, between {} and {}.",
            race.secret(),
            race.range().low,
            race.range().high
        ))?;
        self.say(HOW_TO_RACE)?;
        while !race.is_over() {
            match self.ask_in(activity, &format!("Guess {}? ", race.steps() + 1))?.as_str() {
                "" => {
                    race.step();
                    self.say(latest_guesses(&race))?;
                }
                "end" | "e" => race.finish(),
                _ => self.say(HOW_TO_RACE)?,
            }
        }
        let mut figures = Vec::new();
        report::race::text(&mut figures, race.range(), Some(&race))?;
        self.say(String::from_utf8_lossy(&figures).trim_end())?;
        loop {
            if let Some(scene) = self.ask_again("Race again? ", activity)? {
                return Ok(scene);
            }
        }
    }

    fn take_answer(&mut self, reverse: &mut Reverse, activity: Activity) -> LineResult {
        let mut line = self.ask_in(activity, &format!("Is it {}? ", reverse.guess()))?;
        while matches!(line.as_str(), "no" | "n") {
            line = self.ask_in(activity, "Is your number higher or lower? ")?;
        }
        let answer = match line.as_str() {
            "higher" | "h" | "+" => Answer::Miss(Clue::Higher),
            "lower" | "l" | "-" => Answer::Miss(Clue::Lower),
            "correct" | "yes" | "y" => Answer::Found,
            "undo" if reverse.undo() => return Ok(()),
            "undo" => return self.say(NOTHING_TO_UNDO),
            "" => return self.say(HOW_TO_ANSWER),
            _ => {
                return self
                    .say(format_args!("{} is not an answer. {HOW_TO_ANSWER}", quoted(&line)));
            }
        };
        reverse.answer(answer).or_else(|conflict| self.say(conflict.sentence(plain)))
    }

    /// Asks whether to play again, and gives the scene that follows. It is `None` if the player
    /// takes back the last answer instead.
    fn ask_again(&mut self, prompt: &str, activity: Activity) -> LineResult<Option<Scene>> {
        loop {
            match self.ask_in(activity, prompt)?.as_str() {
                "undo" => return Ok(None),
                line if line.starts_with('y') => return Ok(Some((activity.scene)(activity.range))),
                line if line.starts_with('n') || self.is_piped() => return Ok(Some(Scene::Exit)),
                _ => self.say("Type y or n, or menu.")?,
            }
        }
    }

    /// The next line that is not a command, in lower case.
    fn ask_in(&mut self, activity: Activity, prompt: &str) -> LineResult<String> {
        loop {
            self.work(|_| ());
            let line = self.console.ask(prompt)?.ok_or(Interrupt::To(Scene::Exit))?.to_lowercase();
            match line.as_str() {
                "quit" | "q" | "exit" => return Err(Interrupt::To(Scene::Exit)),
                "menu" if !self.is_piped() => return Err(Interrupt::To(Scene::Menu)),
                "restart" => return Err(Interrupt::To((activity.scene)(activity.range))),
                "options" => {
                    return Err(Interrupt::To((activity.scene)(self.ask_range(activity.range)?)));
                }
                "help" | "?" => {
                    self.say_all(activity.rules.lines().filter(|line| !line.is_empty()))?;
                    self.say(format_args!("{} {COMMANDS}", activity.advice))?;
                }
                _ => return Ok(line),
            }
        }
    }

    fn ask_range(&mut self, range: HiLoRules) -> LineResult<HiLoRules> {
        self.say("Type a new value for each setting, or nothing to keep it.")?;
        loop {
            let min = self.ask_number("Min", range.start().low)?;
            let max = self.ask_number("Max", range.start().high)?;
            match classroom::range(min, max) {
                Ok(range) => return Ok(range),
                Err(refusal) => self.say(refusal)?,
            }
        }
    }

    fn ask_number(&mut self, name: &str, now: i64) -> LineResult<i64> {
        loop {
            let answer = self.ask(&format!("{name} (a whole number; now {now})? "))?;
            match input::number(&answer) {
                Ok(number) => return Ok(number),
                Err(_) if answer.is_empty() => return Ok(now),
                Err(refusal) => self.say(refusal)?,
            }
        }
    }
}

fn plain(number: i64) -> String {
    number.to_string()
}

/// A sentence for each strategy that guessed in the latest step.
fn latest_guesses(race: &Race) -> String {
    let sentence = |runner: Runner| {
        let news = runner.news(plain)?;
        Some(format!("{}: {news}.", capitalised(runner.strategy.name())))
    };
    let still_running = race.runners().into_iter().filter(|runner| runner.guesses == race.steps());
    still_running.filter_map(sentence).collect::<Vec<_>>().join(" ")
}

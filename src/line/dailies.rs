//! The daily puzzles: a day's list, and playing one from it.

use jiff::civil::Date;

use super::dialogue::{Dialogue, LineResult, Scene};
use super::menu::Choice;
use crate::play::daily::{self, BadDay};
use crate::play::{Kind, Round};
use crate::session::Daily;
use crate::text::words::GUESS;

impl Dialogue {
    /// Lists the puzzles of `date`, and asks for one.
    pub fn dailies(&mut self, date: Date) -> LineResult<Scene> {
        let is_today = date == self.session.today();
        let puzzles = match self.is_piped() {
            true => Daily::all_of(date, &Kind::CLASSIC),
            false => self.session.dailies(date, &Kind::MAIN),
        };
        self.list_dailies(date, &puzzles)?;
        let choices = self.daily_choices(date, &puzzles);
        loop {
            let answer = self.ask("Which game? ")?;
            let today = self.session.today();
            if !self.is_piped() {
                match daily::day_named(&answer, today) {
                    Ok(day) => return Ok(Scene::Dailies(day)),
                    Err(BadDay::NotADate) if !looks_like_a_date(&answer) => {}
                    Err(fault) => {
                        self.say(fault.sentence(&answer, today))?;
                        continue;
                    }
                }
            }
            let Some(index) = self.pick(&answer, &choices)? else { continue };
            let mut picked = puzzles[index];
            // The list may have been left open overnight.
            if is_today && picked.date == date && date != today {
                self.say(format_args!("The date has changed. This is the puzzle of {today}."))?;
                picked.date = today;
            }
            return Ok(Scene::Daily(picked));
        }
    }

    /// Plays a day's puzzle from where it stands, or shows how it ended.
    pub fn daily(&mut self, daily: Daily) -> LineResult<Scene> {
        let mut live = self.session.open_daily(daily);
        let practised_day = daily::practised_day(live.round());
        self.live = Some(live.clone());
        if live.round().is_over() {
            self.say(match daily.date == self.session.today() {
                true => "You have played today's puzzle. There is a new one tomorrow.".into(),
                false => format!("You have played this puzzle of {}.", daily.date),
            })?;
            self.finished = Some(live.round().clone());
        } else {
            if let Some(date) = practised_day.filter(|_| !self.is_piped()) {
                self.say(format_args!("This puzzle is from {date}, so it is practice."))?;
            }
            live = self.play()?;
        }
        self.say_share(live.round())?;
        Ok(match self.is_piped() {
            true => Scene::Exit,
            false => Scene::Dailies(practised_day.unwrap_or(self.session.today())),
        })
    }

    /// What the menu says of the daily puzzles.
    pub fn dailies_note(&mut self) -> String {
        self.session.glance_at_today();
        let today = self.session.today();
        let played = self.session.finished_on(today).count();
        let note = format!("{played} of {} played today", Kind::MAIN.len());
        match self.session.unfinished_dailies().len() {
            0 => note,
            unfinished => format!("{note}, and {unfinished} to continue"),
        }
    }

    fn list_dailies(&mut self, date: Date, puzzles: &[Daily]) -> LineResult {
        self.list(&format!("The daily puzzles of {date}."), &self.daily_choices(date, puzzles))?;
        if self.is_piped() {
            Ok(())
        } else if date == self.session.today() {
            self.say("To practise an earlier day's, type yesterday, or a date as YYYY-MM-DD.")
        } else {
            self.say("Those not yet begun are practice. Type today, or a date, for another day.")
        }
    }

    fn daily_choices(&self, date: Date, puzzles: &[Daily]) -> Vec<Choice> {
        let note = |daily: &Daily| {
            let status = status(self.session.waiting(daily.slot()));
            if daily.date == date { status } else { format!("from {}, {status}", daily.date) }
        };
        let choice =
            |daily: &Daily| Choice::of(daily.kind, (!self.is_piped()).then(|| note(daily)));
        puzzles.iter().map(choice).collect()
    }
}

/// Whether `answer` was meant as a date, rather than as the name or number of a game.
fn looks_like_a_date(answer: &str) -> bool {
    answer.starts_with(|first: char| first.is_ascii_digit()) && answer.contains(['-', '/'])
}

fn status(round: Option<&Round>) -> String {
    match round {
        None => "not played".into(),
        Some(round) if round.is_over() => {
            let guesses = GUESS.count(round.game.guess_count() as u64);
            format!("{} in {guesses}", round.outcome().word())
        }
        Some(round) => format!("continue, {}", round.progress()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::io::{self, BufReader, Read};
    use std::sync::atomic::{AtomicBool, Ordering};

    use jiff::ZonedDateTime;

    use super::*;
    use crate::line::{self, Console};
    use crate::play::Dealer;
    use crate::session::{Config, FirstScreen, PlayedBy, Session, SessionOptions, Slot};
    use crate::store::Store;

    static IS_MORNING: AtomicBool = AtomicBool::new(false);

    fn clock() -> ZonedDateTime {
        let is_morning = IS_MORNING.load(Ordering::Relaxed);
        let time = if is_morning { "2026-12-26T08:00[UTC]" } else { "2026-12-25T23:00[UTC]" };
        time.parse().unwrap()
    }

    /// A player who sleeps before they type.
    struct Sleeper(&'static [u8]);

    impl Read for Sleeper {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            IS_MORNING.store(true, Ordering::Relaxed);
            self.0.read(buffer)
        }
    }

    #[test]
    fn a_list_that_was_left_open_overnight_opens_the_new_days_puzzle() {
        let home = tempfile::TempDir::new().unwrap();
        let store = Store::within(home.path(), home.path(), true);
        let session = Session::new(SessionOptions {
            store: store.clone(),
            config: Config::default(),
            config_troubles: Vec::new(),
            dealer: Dealer::random(0),
            clock,
            played_by: PlayedBy::Person,
        });
        let log = home.path().join("log");
        let input = BufReader::new(Sleeper(b"3\n1\n"));
        let console = Console::new(input, File::create(&log).unwrap(), true);
        line::run(session, FirstScreen::Daily(None), console).unwrap();

        let log = fs::read_to_string(log).unwrap();
        assert!(log.starts_with("The daily puzzles of 2026-12-25."), "{log}");
        assert!(log.contains("This is the puzzle of 2026-12-26."), "{log}");
        assert_eq!(store.slots(), [Slot::Daily(clock().date(), Kind::HiLo)]);
    }
}

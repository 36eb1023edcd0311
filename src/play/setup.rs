//! What a player asks for before a game, as named fields of text.
//!
//! Flags, the settings file and the set-up screens all go through `Setup::set`, so they
//! accept the same words and refuse with the same reasons.

use super::{Kind, Settings};
use crate::games::grid::{self, Level, Targets};
use crate::games::hilo::{self, Attempts};
use crate::games::words::quoted;
use crate::games::{Refusal, hotcold, input};

/// Which levels of Number Detection to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Single(Level),
    Campaign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Grid { course: Course, targets: Targets },
    HotCold { max: i64 },
    HiLo { min: i64, max: i64, attempts: Attempts },
}

impl Setup {
    pub fn standard(kind: Kind) -> Self {
        match kind {
            Kind::Grid => {
                Self::Grid { course: Course::Single(Level::One), targets: Targets::Standard }
            }
            Kind::HotCold => Self::HotCold { max: hotcold::DEFAULT_MAX },
            Kind::HiLo => Self::HiLo { min: 1, max: 100, attempts: Attempts::Fixed(10) },
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Grid { .. } => Kind::Grid,
            Self::HotCold { .. } => Kind::HotCold,
            Self::HiLo { .. } => Kind::HiLo,
        }
    }

    /// The settings of the first game, if the fields make sense together.
    pub fn settings(self) -> Result<Settings, Refusal> {
        match self {
            Self::Grid { course, targets } => {
                let level = if let Course::Single(level) = course { level } else { Level::One };
                grid::Settings::new(level, targets).map(Settings::Grid)
            }
            Self::HotCold { max } => hotcold::Settings::new(max).map(Settings::HotCold),
            Self::HiLo { min, max, attempts } => {
                hilo::Settings::new(min, max, attempts).map(Settings::HiLo)
            }
        }
    }

    /// Each field's name, which is also its flag, and its value.
    pub fn fields(self) -> Vec<(&'static str, String)> {
        match self {
            Self::Grid { course, targets } => {
                let level = match course {
                    Course::Single(level) => level.number().to_string(),
                    Course::Campaign => "campaign".into(),
                };
                vec![("level", level), ("targets", targets_word(targets))]
            }
            Self::HotCold { max } => vec![("max", max.to_string())],
            Self::HiLo { min, max, attempts } => {
                let attempts = match attempts {
                    Attempts::Auto => "auto".into(),
                    Attempts::Fixed(count) => count.to_string(),
                };
                vec![("min", min.to_string()), ("max", max.to_string()), ("attempts", attempts)]
            }
        }
    }

    /// Reads `text` into the field called `name`.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        match (self, name) {
            (Self::Grid { course, .. }, "level") => *course = read_course(text)?,
            (Self::Grid { targets, .. }, "targets") => *targets = read_targets(text)?,
            (Self::HotCold { max } | Self::HiLo { max, .. }, "max") => *max = input::number(text)?,
            (Self::HiLo { min, .. }, "min") => *min = input::number(text)?,
            (Self::HiLo { attempts, .. }, "attempts") => *attempts = read_attempts(text)?,
            _ => return Err(Refusal::WrongGame),
        }
        Ok(())
    }

    /// This set-up with some of its fields replaced, if the result makes sense.
    pub fn with<'a>(
        mut self,
        fields: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Refusal> {
        for (name, text) in fields {
            self.set(name, text)?;
        }
        self.settings().map(|_| self)
    }

    /// The command that starts a game like this.
    pub fn command(self) -> String {
        let flags = self.fields().into_iter().filter(|(_, value)| value != "standard");
        let flags: String = flags.map(|(name, value)| format!(" --{name} {value}")).collect();
        format!("zeroin {}{flags}", self.kind().name())
    }
}

impl From<Settings> for Setup {
    fn from(settings: Settings) -> Self {
        match settings {
            Settings::Grid(settings) => {
                let (level, count) = (settings.level(), Targets::Count(settings.targets().into()));
                let gives_it =
                    |&targets: &Targets| grid::Settings::new(level, targets) == Ok(settings);
                let targets = [Targets::Standard, Targets::All].into_iter().find(gives_it);
                Self::Grid { course: Course::Single(level), targets: targets.unwrap_or(count) }
            }
            Settings::HotCold(settings) => Self::HotCold { max: settings.max().into() },
            Settings::HiLo(settings) => {
                let hilo::Bounds { low, high, attempts } = settings.start();
                Self::HiLo { min: low, max: high, attempts: Attempts::Fixed(attempts.into()) }
            }
        }
    }
}

pub fn targets_word(targets: Targets) -> String {
    match targets {
        Targets::Standard => "standard".into(),
        Targets::All => "all".into(),
        Targets::Count(count) => count.to_string(),
    }
}

pub fn read_targets(text: &str) -> Result<Targets, Refusal> {
    let words = [("standard", Targets::Standard), ("all", Targets::All)];
    word_or_number(text, &words, |count| Some(Targets::Count(count)))
        .ok_or_else(|| not_a_choice("targets", text, "a count, standard or all"))
}

fn read_course(text: &str) -> Result<Course, Refusal> {
    let single = |number| Level::numbered(number).ok().map(Course::Single);
    word_or_number(text, &[("campaign", Course::Campaign)], single)
        .ok_or_else(|| not_a_choice("level", text, "1, 2, 3 or campaign"))
}

fn read_attempts(text: &str) -> Result<Attempts, Refusal> {
    word_or_number(text, &[("auto", Attempts::Auto)], |count| Some(Attempts::Fixed(count)))
        .ok_or_else(|| not_a_choice("attempts", text, "from 1 to 99, or auto"))
}

fn word_or_number<T: Copy>(
    text: &str,
    words: &[(&str, T)],
    number: fn(i64) -> Option<T>,
) -> Option<T> {
    let word = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(input::tidy(text)));
    word.map(|&(_, value)| value).or_else(|| number(input::number(text).ok()?))
}

fn not_a_choice(what: &'static str, text: &str, allowed: &'static str) -> Refusal {
    Refusal::NotAChoice { what, text: quoted(text), allowed }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_read_back_as_they_are_written() {
        let grid = Setup::Grid { course: Course::Campaign, targets: Targets::All };
        let hilo = Setup::HiLo { min: -5, max: 5, attempts: Attempts::Auto };
        for setup in [grid, hilo, Setup::HotCold { max: 1000 }] {
            let fields = setup.fields();
            let fields = fields.iter().map(|(name, text)| (*name, text.as_str()));
            assert_eq!(Setup::standard(setup.kind()).with(fields), Ok(setup));
        }
        assert_eq!(hilo.command(), "zeroin hilo --min -5 --max 5 --attempts auto");
    }

    #[test]
    fn a_campaign_must_fit_its_smallest_level() {
        let refusal = Setup::standard(Kind::Grid).with([("level", "Campaign"), ("targets", "10")]);
        assert_eq!(
            refusal.unwrap_err().to_string(),
            "10 is out of range: targets on level 1 must be from 1 to 9."
        );
    }
}

//! What a player asks for before a game: a kind, and a value for each of its settings.

use super::endgame::Ladder;
use super::{AnyRules, Campaign, Kind, Run, Series, Settings, endgame};
use crate::games::{Choices, Refusal, Setting, Value, grid};

/// A kind, and what the player has chosen for it. `settings` checks that the choices fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    kind: Kind,
    choices: Choices,
}

impl Setup {
    pub fn standard(kind: Kind) -> Self {
        Self { kind, choices: Choices::standard(kind.settings()) }
    }

    /// Endgames at this `level`: a number, or `run`, `ladder` or `lessons`.
    pub fn endgames(level: Value) -> Self {
        Self::standard(Kind::Endgame).choosing(&endgame::LEVEL, level)
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn choices(self) -> Choices {
        self.choices
    }

    /// The settings of the first game, if the choices make sense together.
    pub fn settings(self) -> Result<Settings, Refusal> {
        Ok(match self.kind.rules(self.choices)? {
            // Level 7 exists only scattered, so it gets that kind with or without `--scattered`.
            AnyRules::Endgame(level) => Settings::endgame(level),
            rules => Settings::new(self.kind, rules),
        })
    }

    /// What the first game is a part of.
    pub fn series(self) -> Series {
        match self.kind {
            Kind::Grid if self.choices.get(&grid::LEVEL) == grid::CAMPAIGN => {
                Series::Campaign(Campaign::new(self.choices.get(&grid::TARGETS).into()))
            }
            Kind::Endgame => match self.choices.get(&endgame::LEVEL) {
                endgame::RUN => Series::Run(Run::START),
                endgame::LADDER => Series::Ladder(Ladder::START),
                endgame::LESSONS => Series::Lessons { is_repeat: false },
                _ => Series::Single,
            },
            _ => Series::Single,
        }
    }

    /// This set-up, changed to play all its levels in turn if it has any.
    pub fn whole_series(self) -> Self {
        match self.kind {
            Kind::Grid => {
                let campaign = self.choosing(&grid::LEVEL, grid::CAMPAIGN);
                let standard = campaign.choosing(&grid::TARGETS, grid::TARGETS.standard);
                if campaign.settings().is_ok() { campaign } else { standard }
            }
            Kind::Endgame => self.choosing(&endgame::LEVEL, endgame::RUN),
            _ => self,
        }
    }

    /// Each setting's name, which is also its flag, and its value.
    pub fn fields(self) -> Vec<(&'static str, String)> {
        self.choices.iter().map(|(setting, value)| (setting.name, value.to_string())).collect()
    }

    /// Reads `text` into the setting called `name`.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        self.choices.set(name, text)
    }

    pub fn choosing(self, setting: &Setting, value: Value) -> Self {
        Self { choices: self.choices.with(setting, value), ..self }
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
        let mut command = format!("zeroin {}", self.kind.main().name());
        if let Some(flag) = self.kind.flag() {
            command += &format!(" --{flag}");
        }
        for (setting, value) in self.choices.iter() {
            // Leave out a setting whose value is its default word, such as `--level run`.
            if matches!(value, Value::Number(_)) || value != setting.standard {
                command += &format!(" --{} {value}", setting.name);
            }
        }
        command
    }
}

impl From<Settings> for Setup {
    fn from(settings: Settings) -> Self {
        Self { kind: settings.kind(), choices: settings.choices() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_read_and_comes_back_from_its_settings() {
        for kind in Kind::ALL {
            for setting in kind.settings() {
                for preset in setting.presets {
                    let setup = Setup::standard(kind).with([(setting.name, *preset)]).unwrap();
                    assert!(setup.fields().contains(&(setting.name, preset.to_string())));
                    let settings = setup.settings().unwrap();
                    assert_eq!(Setup::from(settings).settings(), Ok(settings));
                }
            }
        }
    }

    #[test]
    fn a_command_names_the_variant_and_the_settings() {
        let hilo = Setup::standard(Kind::HiLo).with([("min", "-5"), ("attempts", "AUTO")]);
        assert_eq!(hilo.unwrap().command(), "zeroin hilo --min -5 --max 100 --attempts auto");
        assert_eq!(
            [Kind::NoCompass, Kind::Endgame].map(|kind| Setup::standard(kind).command()),
            ["zeroin hotcold --no-compass --max 12", "zeroin endgame"]
        );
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

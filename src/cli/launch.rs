//! Starts play: settles the settings, deals the first game and picks the front end.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use jiff::ZonedDateTime;
use rand::TryRng;
use rand::rngs::SysRng;

use super::BadArgument;
use super::args::{Asked, Common, Nothing};
use crate::games::Seed;
use crate::line::{self, Dialogue, report};
use crate::play::{Course, Dealer, Kind, Round, Setup};
use crate::store::{Config, Store, Switch, Theme, Trouble};
use crate::tui::{self, Opening, Session};

pub struct Launch {
    store: Store,
    config: Config,
    /// What was wrong with the settings file.
    trouble: Option<Trouble>,
    dealer: Dealer,
    seeded: bool,
    full_screen: bool,
}

impl Launch {
    pub fn new(common: &Common, store: Store) -> Result<Self> {
        let (mut config, trouble) = match store.config() {
            Ok(config) => (config, None),
            Err(trouble) => (Config::default(), Some(trouble)),
        };
        let (typing, dumb) =
            (io::stdin().is_terminal(), env::var_os("TERM").is_some_and(|term| term == "dumb"));
        let full_screen =
            !common.plain && typing && io::stdout().is_terminal() && !dumb && tui::has_size();

        // A script, and a seed, must give the same game whatever was played last.
        if !typing || common.seed.is_some() {
            Kind::ALL.into_iter().for_each(|kind| config.remember(Setup::standard(kind)));
        }
        if !typing {
            config.turn(Switch::Coach, false);
        }
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        config.theme = common.theme.or(no_color.then_some(Theme::Mono)).unwrap_or(config.theme);
        config.turn(Switch::Ascii, common.ascii || config.is_on(Switch::Ascii));
        config.turn(Switch::Mouse, !common.no_mouse && config.is_on(Switch::Mouse));

        let dealer = match common.seed {
            Some(seed) => Dealer::chosen(seed),
            None => {
                let bits = SysRng
                    .try_next_u64()
                    .ok()
                    .context("the system has no random numbers; give a --seed")?;
                Dealer::random(Seed::from_bits(bits))
            }
        };
        Ok(Self { store, config, trouble, dealer, seeded: common.seed.is_some(), full_screen })
    }

    pub fn menu(mut self) -> Result<()> {
        if self.full_screen {
            return self.full_screen(Opening::Menu);
        }
        let mut dialogue = self.dialogue();
        let Some(kind) = dialogue.choose("zeroin has three games.")? else { return Ok(()) };
        let (setup, round) =
            self.deal(&Asked { kind, fields: Vec::new(), secret: None, rest: &Nothing })?;
        dialogue.games(round, setup, self.dealer)
    }

    pub fn game(mut self, asked: &Asked<Nothing>) -> Result<()> {
        if !self.full_screen {
            let (setup, round) = self.deal(asked)?;
            return self.dialogue().games(round, setup, self.dealer);
        }
        let opening = if asked.fields.is_empty() && asked.secret.is_none() && !self.seeded {
            Opening::Resume(asked.kind)
        } else if asked.kind == Kind::Grid && asked.fields.iter().all(|&(name, _)| name != "level")
        {
            Opening::Select(self.setup(asked)?)
        } else {
            let (setup, round) = self.deal(asked)?;
            Opening::Play(setup, Box::new(round))
        };
        self.full_screen(opening)
    }

    pub fn daily(self, kind: Option<Kind>) -> Result<()> {
        if self.seeded {
            let reason = "A daily puzzle takes its seed from the date. Leave out --seed.";
            return Err(BadArgument(reason.into()).into());
        }
        if self.full_screen {
            return self.full_screen(Opening::Daily(kind));
        }
        let mut dialogue = self.dialogue();
        let today = ZonedDateTime::now().date();
        let heading = format!("The daily puzzles of {today}.");
        let kind = if kind.is_some() { kind } else { dialogue.choose(&heading)? };
        Ok(kind.map_or(Ok(()), |kind| dialogue.daily(kind, today))?)
    }

    /// The flags over the last settings or, where those two clash, over the standard ones.
    fn setup(&self, asked: &Asked<Nothing>) -> Result<Setup, BadArgument> {
        let over = |mut base: Setup| {
            // Line mode has no level select; its default is to play them all.
            if let (Setup::Grid { course, .. }, false) = (&mut base, self.full_screen) {
                *course = Course::Campaign;
            }
            base.with(asked.fields.iter().copied())
        };
        // A secret is set for someone else, whose last settings are not ours.
        let last = asked.secret.is_none().then(|| self.config.last_setup(asked.kind));
        Ok(last
            .and_then(|last| over(last).ok())
            .map_or_else(|| over(Setup::standard(asked.kind)), Ok)?)
    }

    fn deal(&mut self, asked: &Asked<Nothing>) -> Result<(Setup, Round), BadArgument> {
        let setup = self.setup(asked)?;
        Ok((setup, self.dealer.deal_with(setup, asked.secret)?))
    }

    fn dialogue(&self) -> Dialogue {
        if let Some(trouble) = &self.trouble {
            line::warn(&trouble.to_string());
        }
        Dialogue::new(self.store.clone(), self.config.is_on(Switch::Coach))
    }

    fn full_screen(self, opening: Opening) -> Result<()> {
        let session =
            Session::new(self.store, self.config, self.trouble, self.dealer, ZonedDateTime::now);
        let farewell = tui::run(session, opening)?;
        farewell.warnings.iter().for_each(|warning| line::warn(warning));
        Ok(report::farewell(&mut io::stdout().lock(), &farewell.totals, &farewell.shared)?)
    }
}

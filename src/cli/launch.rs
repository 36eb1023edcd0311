//! Starts play: settles the settings, opens the session and picks the front end.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use jiff::ZonedDateTime;
use rand::TryRng;
use rand::rngs::SysRng;

use super::classroom::{self, RaceArgs};
use super::common::{Common, Nothing};
use super::errors::BadArgument;
use super::game_args::GameArgs;
use super::{environment, print};
use crate::games::{Seed, grid};
use crate::line::{self, report};
use crate::play::classroom::Race;
use crate::play::{Dealer, Kind, Setup, daily};
use crate::session::{FirstScreen, PlayedBy, Session, SessionOptions};
use crate::store::{Config, Store, Switch, Trouble};
use crate::tui;

pub struct Launch {
    store: Store,
    config: Config,
    /// What was wrong with the settings file.
    troubles: Vec<Trouble>,
    seed: Option<Seed>,
    is_typed: bool,
    full_screen: bool,
}

impl Launch {
    pub fn new(common: &Common, store: Store) -> Self {
        let (mut config, troubles) = store.config(environment::defaults());
        let is_typed = io::stdin().is_terminal();
        let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        let wants_lines = common.plain || config.is_on(Switch::Plain);
        let full_screen =
            !wants_lines && is_typed && io::stdout().is_terminal() && !is_dumb && tui::has_size();

        // A script, and a seed, must give the same game whatever was played last.
        if !is_typed || common.seed.is_some() {
            Kind::ALL.into_iter().for_each(|kind| config.remember(Setup::standard(kind)));
        }
        if !is_typed {
            config.turn(Switch::Coach, false);
        }
        config.theme = common.theme.unwrap_or(config.theme);
        if common.ascii || common.no_ascii {
            config.turn(Switch::Ascii, common.ascii);
        }
        config.turn(Switch::Mouse, !common.no_mouse && config.is_on(Switch::Mouse));
        config.turn(Switch::Motion, !common.no_motion && config.is_on(Switch::Motion));
        Self { store, config, troubles, seed: common.seed, is_typed, full_screen }
    }

    pub fn menu(self) -> Result<()> {
        self.run(false, |_| Ok(FirstScreen::Menu))
    }

    pub fn game(self, args: &GameArgs<Nothing>) -> Result<()> {
        let setup = self.setup(args)?;
        let is_fixed = args.secret.is_some() || self.seed.is_some();
        // Each level of endgames has its own saved game, so `--level 3` resumes that of level 3.
        let resumes = !is_fixed && (args.fields.is_empty() || args.kind.mode().is_puzzle());
        let has_level = args.fields.iter().any(|&(name, _)| name == grid::LEVEL.name);
        self.run(args.secret.is_some(), |session| {
            Ok(if resumes {
                FirstScreen::Resume(setup)
            } else if args.kind == Kind::Grid && !has_level {
                FirstScreen::Select(setup)
            } else {
                FirstScreen::Dealt(session.start(setup, args.secret.as_deref())?)
            })
        })
    }

    pub fn daily(self, kind: Option<Kind>, date: Option<&str>) -> Result<()> {
        if self.seed.is_some() {
            let reason = "A daily puzzle takes its seed from the date. Leave out --seed.";
            return Err(BadArgument(reason.into()).into());
        }
        self.run(false, |session| {
            let Some(text) = date else { return Ok(FirstScreen::Daily(kind)) };
            let today = session.today();
            match daily::day_named(text, today) {
                Ok(date) => Ok(FirstScreen::DailyOf(date, kind)),
                Err(fault) => Err(BadArgument(fault.sentence(text, today))),
            }
        })
    }

    pub fn reverse(self, args: &GameArgs<Nothing>) -> Result<()> {
        let range = classroom::reverse_range(args)?;
        self.run(false, |_| Ok(FirstScreen::Reverse(range)))
    }

    /// Runs a race step by step. In a pipe, where no one can step through it, it prints the
    /// figures.
    pub fn race(self, args: &RaceArgs) -> Result<()> {
        let range = args.range()?;
        let secret = args.secret()?;
        if self.is_typed && io::stdout().is_terminal() && !args.format.json {
            return self.run(false, |session| Ok(FirstScreen::Race(session.race(range, secret))));
        }
        let seed = self.seed.or(secret.map(|_| Seed(0)));
        print::race(range, seed.map(|seed| Race::new(range, secret, seed)), args.format)
    }

    /// A session for a report: it has recorded what earlier runs could not, and read the history.
    pub fn with_history(self) -> Result<Session> {
        let mut session = self.session(PlayedBy::Script)?;
        session.ask_for_lifetime();
        session.work(&mut session.worker(), |_| ());
        session.take_warnings().iter().for_each(|warning| line::warn(warning));
        Ok(session)
    }

    /// The last settings, changed by the flags. If those clash, as `--min 200` does with a
    /// remembered `max` of 100, the flags change the standard settings instead.
    fn setup(&self, args: &GameArgs<Nothing>) -> Result<Setup, BadArgument> {
        // Only the grid's full screen has a level select. Elsewhere the default is all levels.
        let has_select = self.full_screen && args.kind == Kind::Grid;
        let over =
            |base: Setup| args.setup_over(if has_select { base } else { base.whole_series() });
        let standard = over(Setup::standard(args.kind));
        // A game with `--secret` is often passed on as a command for someone else to play, so it
        // must not depend on remembered settings.
        if args.secret.is_some() {
            return Ok(standard?);
        }
        Ok(over(self.config.last_setup(args.kind)).or(standard)?)
    }

    fn run(
        self,
        has_secret: bool,
        open: impl FnOnce(&mut Session) -> Result<FirstScreen, BadArgument>,
    ) -> Result<()> {
        let full_screen = self.full_screen;
        let played_by = if !self.is_typed {
            PlayedBy::Pipe
        } else if !full_screen && (has_secret || self.seed.is_some()) {
            PlayedBy::Script
        } else {
            PlayedBy::Person
        };
        let mut session = self.session(played_by)?;
        let opening = open(&mut session)?;
        if !full_screen {
            return Ok(line::run(session, opening, line::Console::open())?);
        }
        let farewell = tui::run(session, opening)?;
        farewell.warnings.iter().for_each(|warning| line::warn(warning));
        Ok(report::farewell(&mut io::stdout().lock(), farewell.session.totals(), &farewell.shared)?)
    }

    fn session(self, played_by: PlayedBy) -> Result<Session> {
        let Self { store, mut config, troubles, seed, .. } = self;
        if played_by != PlayedBy::Person {
            config.turn(Switch::Shading, true);
        }
        let entropy = SysRng.try_next_u64().ok();
        let dealer = match seed {
            Some(seed) => Dealer::random(entropy.unwrap_or(0)).starting_from(seed),
            None => {
                Dealer::random(entropy.context("the system has no random numbers; give a --seed")?)
            }
        };
        let clock = ZonedDateTime::now;
        Ok(Session::new(SessionOptions {
            store,
            config,
            config_troubles: troubles,
            dealer,
            clock,
            played_by,
        }))
    }
}

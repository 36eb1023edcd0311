//! The ways to play endgames, with the one to do next at the top.

mod levels;

use ratatui::layout::Constraint::{Length, Max, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

pub use levels::Levels;

use super::screen::{About, Nav, Route, Screen};
use super::start::{self, StartButton};
use crate::play::endgame::{LADDER, LESSONS, Ladder, Level, RUN};
use crate::play::{Kind, Series, Settings, Setup};
use crate::session::{Session, Slot};
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::Prose;

const WINDOW: Size = Size::new(74, 14);

const INTRODUCTION: &str = "Each endgame can be won for sure in the guesses you are given. \
                            You always get the worst true answer, so luck plays no part.";

const START: Words = Words::new("Enter", "start", "start, or continue");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Lessons,
    Ladder,
    Run,
    OneLevel,
}

impl Way {
    fn of(series: &Series) -> Self {
        match series {
            Series::Lessons { .. } => Self::Lessons,
            Series::Ladder(_) => Self::Ladder,
            Series::Run(_) => Self::Run,
            _ => Self::OneLevel,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Lessons => "Lessons",
            Self::Ladder => "The ladder",
            Self::Run => "A run",
            Self::OneLevel => "One level",
        }
    }

    /// The set-up that this way plays. For `OneLevel`, it is the level that is selected at first.
    fn setup(self, session: &Session) -> Setup {
        match self {
            Self::Lessons => Setup::endgames(LESSONS),
            Self::Ladder => Setup::endgames(LADDER),
            Self::Run => Setup::endgames(RUN),
            Self::OneLevel => {
                let waiting =
                    Level::all().find(|&level| session.waiting(Slot::Level(level)).is_some());
                let last = session.config().last_setup(Kind::Endgame);
                match waiting {
                    None if Self::of(&last.series()) == self => last,
                    level => Settings::endgame(level.unwrap_or(Level::FROM_CLUES[0])).into(),
                }
            }
        }
    }

    fn note(self, session: &Session, theme: Theme) -> Line<'static> {
        let best_run = session.lifetime().map_or(0, |lifetime| lifetime.best_run);
        let blurb = match self {
            Self::Lessons => choices::quiet_note("Six small puzzles, with one idea each"),
            Self::Ladder => {
                choices::quiet_note(format!("Climb {} rungs, a solve at a time", Ladder::TOP))
            }
            Self::Run if best_run > 0 => {
                choices::marked_note(theme, "★", Tone::Warm, format!("Best: {best_run} solved"))
            }
            Self::Run => choices::quiet_note("Three lives, and harder as you go"),
            Self::OneLevel => choices::quiet_note("Any of seven, as often as you like"),
        };
        waiting_note(self.setup(session), session, theme).unwrap_or(blurb)
    }
}

pub struct Endgames {
    ways: [Way; 4],
    choices: Choices,
}

impl Endgames {
    /// The selection is on the way that `setup` plays, or else on a game left half played.
    pub fn new(setup: Option<Setup>, session: &mut Session) -> Self {
        session.look_at_saves();
        let ways = match session.is_past_lessons() {
            true => [Way::Ladder, Way::Run, Way::OneLevel, Way::Lessons],
            false => [Way::Lessons, Way::Ladder, Way::Run, Way::OneLevel],
        };
        let waiting = session.waiting_in_family(Kind::Endgame).map(|round| round.series.clone());
        let wanted = setup.map(Setup::series).or(waiting).map(|series| Way::of(&series));
        let selected = ways.iter().position(|&way| Some(way) == wanted).unwrap_or(0);
        Self { ways, choices: Choices::new(ways.len(), selected) }
    }
}

impl Screen for Endgames {
    type Action = Pick;

    fn keys(&self, _session: &Session) -> Vec<Binding<Pick>> {
        Binding::and_usual(choices::keys(START, "1-4"))
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        match self.choices.pick(pick).map(|row| self.ways[row]) {
            None => Nav::Stay,
            Some(way @ Way::OneLevel) => Nav::Open(Route::SetUp(way.setup(session))),
            Some(way) => play(way.setup(session), session),
        }
    }

    fn on_show(&mut self, session: &mut Session) {
        session.look_at_saves();
        session.ask_for_lifetime();
        session.deal_ahead_for(Way::Ladder.setup(session));
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.choices.click(target)
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let theme = surface.theme;
        let (window, mut area) = chrome::page(surface, room, WINDOW, Kind::Endgame.title())?;
        surface.flow(&Prose::new(INTRODUCTION), &mut area);
        area.cut_top(1);
        let rows = self.ways.map(|way| (way.name().into(), way.note(session, theme))).into();
        let list = ChoiceList { theme, choices: &self.choices, rows, gap_before: Some(1) };
        draw_list(&list, self.ways[self.choices.selected()].setup(session), surface, area);
        Ok(window)
    }

    fn about(&self) -> About {
        Kind::Endgame.into()
    }
}

/// Continues the game that waits for `setup`, or else starts one.
fn play(setup: Setup, session: &mut Session) -> Nav {
    match session.resume(Slot::for_setup(setup)) {
        Some(live) => Nav::OverMenu(Route::Play(Box::new(live))),
        None => start::start(setup, session),
    }
}

fn waiting_note(setup: Setup, session: &Session, theme: Theme) -> Option<Line<'static>> {
    let round = session.waiting(Slot::for_setup(setup)).filter(|round| round.is_under_way())?;
    Some(choices::marked_note(theme, "●", Tone::Warm, format!("Continue: {}", round.progress())))
}

/// The `list`, and under it the button that starts the `selected` set-up.
fn draw_list(list: &ChoiceList, selected: Setup, surface: &mut Surface, area: Rect) {
    let [rows, _, button] = Layout::vertical([Length(list.height()), Max(1), Min(1)]).areas(area);
    surface.render_stateful(list, rows);
    let settings = selected.settings().map_err(|refusal| refusal.to_string());
    surface.render_stateful(&StartButton { theme: surface.theme, settings }, button);
}

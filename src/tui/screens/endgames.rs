//! The choice between a run of endgames and one level of them.

use ratatui::layout::Constraint::{Length, Max, Min};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Route, Screen};
use super::start::{self, StartButton};
use crate::play::endgame::Level;
use crate::play::{Kind, Settings, Setup};
use crate::session::{Session, Slot};
use crate::text::endgame::blurb;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Binding, Words};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::Prose;

const WINDOW: Size = Size::new(74, 18);
/// With fewer rows than this, the list has the window to itself.
const ROOM_FOR_INTRODUCTION: u16 = 14;
/// The levels come first, so that each is chosen by its own digit.
const RUN_ROW: usize = Level::ALL.len();

const INTRODUCTION: &str = "Each endgame can be won for sure in the guesses you are given. \
                            You always get the worst true answer, so luck plays no part.";

pub struct Endgames(Choices);

impl Endgames {
    pub fn new(setup: Setup) -> Self {
        let selected = (0..RUN_ROW).find(|&row| setup_in(row) == setup).unwrap_or(RUN_ROW);
        Self(Choices::new(RUN_ROW + 1, selected))
    }
}

impl Screen for Endgames {
    type Action = Pick;

    fn keys(&self) -> Vec<Binding<Pick>> {
        Binding::and_usual(choices::keys(Words::new("Enter", "start", "start, or continue"), "1-7"))
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        let Some(setup) = self.0.pick(pick).map(setup_in) else { return Nav::Stay };
        match session.resume(Slot::for_setup(setup)) {
            Some(live) => Nav::OverMenu(Route::Play(Box::new(live))),
            None => start::start(setup, session),
        }
    }

    fn on_show(&mut self, session: &mut Session) {
        session.look_at_saves();
        session.ask_for_lifetime();
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.0.click(target)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let theme = canvas.theme;
        let (window, mut area) = chrome::page(canvas, room, WINDOW, Kind::Endgame.title())?;
        if area.height >= ROOM_FOR_INTRODUCTION {
            canvas.flow(&Prose::new(INTRODUCTION), &mut area);
            area.cut_top(1);
        }
        let levels = Level::ALL
            .map(|level| (format!("Level {}", level.number()), level_note(level, session)));
        let all = levels.into_iter().chain([("A run".into(), run_note(session, theme))]);
        let rows = all
            .enumerate()
            .map(|(row, (name, note))| (name, waiting_note(row, session, theme).unwrap_or(note)));
        let choices =
            ChoiceList { theme, choices: &self.0, rows: rows.collect(), gap_before: Some(RUN_ROW) };

        let [list, _, button] =
            Layout::vertical([Length(choices.height()), Max(1), Min(1)]).areas(area);
        canvas.render_stateful(&choices, list);
        let settings =
            setup_in(self.0.selected()).settings().map_err(|refusal| refusal.to_string());
        canvas.render_stateful(&StartButton { theme, settings }, button);
        Ok(window)
    }

    fn about(&self) -> About {
        Kind::Endgame.into()
    }
}

fn setup_in(row: usize) -> Setup {
    match Level::ALL.get(row) {
        Some(&level) => Settings::endgame(level).into(),
        None => Setup::standard(Kind::Endgame),
    }
}

fn waiting_note(row: usize, session: &Session, theme: Theme) -> Option<Line<'static>> {
    let progress = session.waiting(Slot::for_setup(setup_in(row)))?.progress();
    Some(choices::marked_note(theme, "●", Tone::Warm, format!("Continue: {progress}")))
}

fn level_note(level: Level, session: &Session) -> Line<'static> {
    let group =
        session.lifetime().and_then(|lifetime| lifetime.groups.get(&Settings::endgame(level)));
    choices::quiet_note(match group.map(|group| group.tally) {
        Some(tally) => {
            format!("{}: {} of {}", blurb(level), grouped(tally.wins), grouped(tally.games))
        }
        None => blurb(level).into(),
    })
}

fn run_note(session: &Session, theme: Theme) -> Line<'static> {
    match session.lifetime().map_or(0, |lifetime| lifetime.best_run) {
        0 => choices::quiet_note("Three lives, and harder as you go"),
        best => choices::marked_note(theme, "★", Tone::Warm, format!("Best: {best} solved")),
    }
}

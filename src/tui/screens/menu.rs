//! The first screen.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::daily;
use super::screen::{About, Nav, Route, Screen};
use crate::play::{Earned, Kind};
use crate::session::Session;
use crate::text::earned::days_in_a_row;
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Words};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{STRONG, Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::logo::Logo;

#[derive(Clone, Copy)]
enum Entry {
    Game(Kind),
    Daily,
    Statistics,
    Settings,
    Classroom,
}

const ENTRIES: [(Entry, &str); 8] = [
    (Entry::Game(Kind::Grid), "Hunt down a queue of numbers"),
    (Entry::Game(Kind::HotCold), "Find a point by its heat"),
    (Entry::Game(Kind::HiLo), "Halve your way to my number"),
    (Entry::Game(Kind::Endgame), "Puzzles with no luck in them"),
    (Entry::Daily, ""),
    (Entry::Statistics, "Your records and past games"),
    (Entry::Settings, "Colour, mouse and coach"),
    (Entry::Classroom, "Show a class how to search"),
];

/// Sizes of window, each with the rows of its logo. Any smaller has room only for the list.
const WINDOWS: [(Size, u16); 3] =
    [(Size::new(118, 33), 16), (Size::new(76, 23), 9), (Size::new(60, 20), Logo::SIZE.height)];
const WITHOUT_LOGO: Size = Size::new(76, 14);
/// The entries, and a gap after the games.
const LIST: Size = Size::new(56, ENTRIES.len() as u16 + 1);
const MOTTO: &str = "Guess, learn, and zero in.";

impl Entry {
    fn name(self) -> &'static str {
        match self {
            Self::Game(kind) => kind.title(),
            Self::Daily => "Daily puzzles",
            Self::Statistics => "Statistics",
            Self::Settings => "Settings",
            Self::Classroom => "Classroom",
        }
    }

    /// What stands beside this entry: the saved game that it would continue, or else its `blurb`.
    fn note(self, blurb: &'static str, session: &Session, theme: Theme) -> Line<'static> {
        let waiting = match self {
            Self::Game(kind) => session.waiting_in_family(kind),
            Self::Daily => return daily::menu_note(session, theme),
            Self::Statistics | Self::Settings | Self::Classroom => None,
        };
        match waiting {
            Some(round) => {
                let text = format!("Continue: {}", round.progress());
                choices::marked_note(theme, "●", Tone::Warm, text)
            }
            None => choices::quiet_note(blurb),
        }
    }
}

/// The places of the logo, the motto and the list.
fn areas(window: Rect, logo_rows: u16) -> [Rect; 3] {
    let inside = window.inner(Margin::new(1, 1));
    let [logo, words] = Layout::vertical([Length(logo_rows), Fill(1)]).areas(inside);
    let rows = Layout::vertical([1, LIST.height]).flex(Flex::Center);
    let [motto, list] = rows.spacing(u16::from(words.height > 1 + LIST.height)).areas(words);
    // The list is centred by its usual width, and a longer note runs on to the right.
    let indent = list.width.saturating_sub(LIST.width) / 2;
    let [_, list] = Layout::horizontal([Length(indent.max(1)), Fill(1)]).areas(list);
    [logo, motto, list]
}

/// The stars, the rung and the days in a row, for a player who has any.
fn earned_line(earned: Earned, theme: Theme) -> Option<Line<'static>> {
    let strong = |words: String| Span::styled(words, STRONG);
    let star = Span::styled("★ ", theme.ink(Tone::Warm));
    let parts = [
        earned.stars.tally().map(|tally| vec![star, strong(tally)]),
        earned.rung.map(|rung| vec![strong(format!("Rung {rung}"))]),
        days_in_a_row(earned.days_in_a_row).map(|days| vec![strong(days)]),
    ];
    let parts: Vec<Vec<Span>> = parts.into_iter().flatten().collect();
    let line = Line::from(parts.join(&Span::raw("   ")));
    (line.width() > 0).then_some(line)
}

pub struct Menu(Choices);

impl Default for Menu {
    fn default() -> Self {
        Self(Choices::new(ENTRIES.len(), 0))
    }
}

impl Screen for Menu {
    type Action = Pick;

    fn keys(&self, _session: &Session) -> Vec<Binding<Pick>> {
        choices::keys(Words::new("Enter", "choose", "open the selection"), "1-8")
            .into_iter()
            .chain([Binding::help(), Binding::quit()])
            .collect()
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        let Some(row) = self.0.pick(pick) else { return Nav::Stay };
        Nav::Open(match ENTRIES[row].0 {
            // Several endgames can wait at once, so the player chooses among them.
            Entry::Game(Kind::Endgame) => Route::Endgames,
            Entry::Game(kind) => {
                session.look_at_saves();
                match session.resume_in_family(kind) {
                    Some(live) => Route::Play(Box::new(live)),
                    None => Route::SetUp(session.config().last_setup(kind)),
                }
            }
            Entry::Daily => Route::Dailies(session.today()),
            Entry::Statistics => Route::Lifetime,
            Entry::Settings => Route::Settings,
            Entry::Classroom => Route::Classroom,
        })
    }

    fn entrance(&self) -> Duration {
        Logo::CLOSING_IN
    }

    fn on_show(&mut self, session: &mut Session) {
        session.glance_at_today();
        // A worker reads the history once the first frame is out, so the menu never waits for it.
        session.ask_for_lifetime();
    }

    fn expires_in(&self, session: &Session) -> Option<Duration> {
        Some(daily::until_midnight(session))
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.0.click(target)
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let theme = surface.theme;
        let fitting = WINDOWS.into_iter().find(|&(size, _)| room.holds(size));
        let (size, logo_rows) = fitting.unwrap_or((WITHOUT_LOGO, 0));
        let title = if fitting.is_some() { "" } else { "zeroin" };
        let (window, _) = chrome::page(surface, room, size, title)?;
        let [logo, motto, list] = areas(window, logo_rows);
        surface.render(&Logo { theme, progress: surface.progress(Logo::CLOSING_IN) }, logo);
        let earned = session.earned().and_then(|earned| earned_line(earned, theme));
        surface.render(earned.unwrap_or(MOTTO.into()).centered(), motto);

        let rows =
            ENTRIES.map(|(entry, blurb)| (entry.name().into(), entry.note(blurb, session, theme)));
        let gap_before = ENTRIES.iter().position(|(entry, _)| matches!(entry, Entry::Daily));
        surface.render_stateful(
            &ChoiceList { theme, choices: &self.0, rows: rows.into(), gap_before },
            list,
        );
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "zeroin", text: include_str!("../../../assets/help/menu.txt") }
    }
}

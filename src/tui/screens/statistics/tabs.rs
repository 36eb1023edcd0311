//! What the three pages of statistics share: their window, and the way between them.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Tabs;

use crate::play::Lifetime;
use crate::session::Session;
use crate::tui::keys::{Binding, Direction, Key, Step, Words};
use crate::tui::screens::screen::{About, Nav, Route};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, Tone};
use crate::tui::widgets::chrome::{self, TooSmall};
use crate::tui::widgets::text::{Label, Prose};

pub const ABOUT: About =
    About { name: "Statistics", text: include_str!("../../../../assets/help/statistics.txt") };

const WINDOW: Size = Size::new(136, 40);
/// From this height there are clear rows between the parts of a page.
const TALL: u16 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    JustPlayed,
    Lifetime,
    PastGames,
}

const TABS: [(Tab, &str, char); 3] = [
    (Tab::JustPlayed, "Just played", '1'),
    (Tab::Lifetime, "Lifetime", '2'),
    (Tab::PastGames, "Past games", '3'),
];

#[derive(Clone, Copy)]
pub enum Action {
    /// Goes this many tabs to the right, wrapping round after the last.
    Turn(usize),
    Go(Tab),
    Select(Step),
    /// Opens what the page offers: the next thing to try, the charts, or a review.
    Open,
    Share,
    Exit,
}

impl Tab {
    /// The keys of a page: its `own` among those that all three have.
    pub fn keys(own: impl IntoIterator<Item = Binding<Action>>) -> Vec<Binding<Action>> {
        let turn = |key: Key| {
            let direction = key.step().filter(|step| !step.leap).map(|step| step.direction);
            match (key, direction) {
                (Key::Tab, _) | (_, Some(Direction::Right)) => Some(Action::Turn(1)),
                (Key::BackTab, _) | (_, Some(Direction::Left)) => {
                    Some(Action::Turn(TABS.len() - 1))
                }
                _ => None,
            }
        };
        let go = |key: Key| Some(Action::Go(TABS.get(key.row()?)?.0));
        let turning = [
            Binding::family(turn, Words::new("←→", "page", "turn the page; also Tab")),
            Binding::family(go, Words::new("1-3", "", "a page by number")),
        ];
        let exit =
            Binding::new(&[Key::Char('q')], Action::Exit, Words::new("q", "exit", "leave zeroin"));
        let last = [Binding::help(), Binding::back(), exit.essential()];
        turning.into_iter().chain(own).chain(last).collect()
    }

    /// Carries out the actions that all three pages share: turning the page, and exiting.
    pub fn act(self, action: Action) -> Nav {
        match action {
            Action::Turn(by) => self.act(Action::Go(TABS[(self as usize + by) % TABS.len()].0)),
            Action::Go(Self::JustPlayed) => Nav::Replace(Route::JustPlayed),
            Action::Go(Self::Lifetime) => Nav::Replace(Route::Lifetime),
            Action::Go(Self::PastGames) => Nav::Replace(Route::PastGames),
            Action::Exit => Nav::Exit,
            Action::Select(_) | Action::Open | Action::Share => Nav::Stay,
        }
    }

    /// Draws the window and the tabs, and gives the window and the area below them. The `remark`
    /// goes beside the tabs, if there is room.
    pub fn page(
        self,
        surface: &mut Surface,
        room: Rect,
        remark: &str,
    ) -> Result<(Rect, Rect), TooSmall> {
        let title = if self == Self::JustPlayed { "Overall results" } else { "Statistics" };
        let (window, _) = chrome::page(surface, room, WINDOW, title)?;
        let gap = gap(window);
        let inside = window.inner(Margin::new(2, 1 + gap));
        let [bar, body] = Layout::vertical([Length(1), Min(0)]).spacing(gap).areas(inside);
        let titles = TABS.map(|(_, name, _)| Span::raw(format!(" {name} ")));
        let places: [Rect; 3] =
            Layout::horizontal(titles.each_ref().map(|title| title.width() as u16))
                .spacing(1)
                .areas(bar);
        for (place, (_, _, digit)) in places.into_iter().zip(TABS) {
            surface.hotspots.add(place, Target::Key(Key::Char(digit)));
        }
        surface.hotspots.cursor = Some(places[self as usize].as_position());
        let tabs = Tabs::new(titles)
            .select(self as usize)
            .padding("", "")
            .divider(" ")
            .highlight_style(surface.theme.tile(Tone::Focus).bold());
        surface.render(tabs, bar);
        if usize::from(bar.right() - places[2].right()) > remark.len() {
            surface.render(Label::styled(remark, QUIET).right_aligned(), bar);
        }
        Ok((window, body))
    }
}

/// The clear rows between the parts of a page, in this `window`.
pub fn gap(window: Rect) -> u16 {
    u16::from(window.height >= TALL)
}

/// The dark ground for a `part` of a page, which reaches out to the window's frame.
pub fn ground_of(part: Rect) -> Rect {
    part.outer(Margin::new(1, 0))
}

pub fn select_keys() -> Binding<Action> {
    let words = Words::new("↑↓", "select", "select; also PgUp, PgDn");
    Binding::family(|key| key.step().map(Action::Select), words)
}

/// Gives the history, or draws that it is still being read.
pub fn history<'s>(
    session: &'s Session,
    surface: &mut Surface,
    area: Rect,
) -> Option<&'s Lifetime> {
    if session.lifetime().is_none() {
        surface.render(&Prose::new("Reading your history…"), area);
    }
    session.lifetime()
}

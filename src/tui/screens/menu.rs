//! The first screen.

use std::time::Duration;

use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;

use super::daily;
use super::screen::{About, Nav, Route, Screen};
use crate::play::Kind;
use crate::session::Session;
use crate::tui::areas::Cut;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Binding, Words};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::choices::{self, ChoiceList, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::pixels::Logo;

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

const WITH_LOGO: Size = Size::new(74, 23);
const WITHOUT_LOGO: Size = Size::new(74, 14);
const ROOM_FOR_LOGO: Size = Size::new(Logo::SIZE.width + 4, 20);
/// The entries, and a gap after the games.
const LIST: Size = Size::new(56, ENTRIES.len() as u16 + 1);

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

/// The places of the logo, the motto and the list. Spare rows go first above the list, then under
/// the logo, and then around the whole.
fn areas(window: Rect, has_logo: bool) -> [Rect; 3] {
    let inside = window.inner(Margin::new(2, 1));
    let logo_height = if has_logo { Logo::SIZE.height } else { 0 };
    let least = logo_height + 1 + LIST.height;
    let list_gap = u16::from(inside.height > least);
    let logo_gap = u16::from(has_logo && inside.height > least + list_gap);
    let content = inside.middle(Size::new(inside.width, least + list_gap + logo_gap));
    let [logo, _, motto, _, list] =
        Layout::vertical([logo_height, logo_gap, 1, list_gap, LIST.height]).areas(content);
    [logo, motto, list.middle(LIST)]
}

pub struct Menu(Choices);

impl Default for Menu {
    fn default() -> Self {
        Self(Choices::new(ENTRIES.len(), 0))
    }
}

impl Screen for Menu {
    type Action = Pick;

    fn keys(&self) -> Vec<Binding<Pick>> {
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

    fn on_show(&mut self, session: &mut Session) {
        session.glance_at_today();
    }

    fn expires_in(&self, session: &Session) -> Option<Duration> {
        Some(daily::until_midnight(session))
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.0.click(target)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let theme = canvas.theme;
        let has_logo = room.width >= ROOM_FOR_LOGO.width && room.height >= ROOM_FOR_LOGO.height;
        let (size, title) = if has_logo { (WITH_LOGO, "") } else { (WITHOUT_LOGO, "zeroin") };
        let (window, _) = chrome::page(canvas, room, size, title)?;
        let [logo, motto, list] = areas(window, has_logo);
        canvas.render(&Logo { theme }, logo);
        canvas.render(Line::from("Guess, learn, and zero in.").centered(), motto);

        let rows =
            ENTRIES.map(|(entry, blurb)| (entry.name().into(), entry.note(blurb, session, theme)));
        let gap_before = ENTRIES.iter().position(|(entry, _)| matches!(entry, Entry::Daily));
        canvas.render_stateful(
            &ChoiceList { theme, choices: &self.0, rows: rows.into(), gap_before },
            list,
        );
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "zeroin", text: include_str!("../../../assets/help/menu.txt") }
    }
}

//! The first screen.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Route, Screen};
use crate::play::{Kind, Round};
use crate::session::Session;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, Words};
use crate::tui::theme::Tone;
use crate::tui::widgets::choices::{self, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::pixels::{self, BANNER_SIZE};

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
    (Entry::Daily, "The same four for everyone"),
    (Entry::Statistics, "Your records and past games"),
    (Entry::Settings, "Colour, mouse and coach"),
    (Entry::Classroom, "Show a class how to search"),
];

const WITH_BANNER: Size = Size::new(74, 23);
const WITHOUT_BANNER: Size = Size::new(74, 14);
const ROOM_FOR_BANNER: Size = Size::new(BANNER_SIZE.width + 4, 20);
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

    /// What opening it would carry on with, if anything.
    fn waiting(self, session: &Session) -> Option<String> {
        let is_open_daily = |round: &Round| round.daily().is_some() && !round.is_over();
        match self {
            Self::Game(kind) => session
                .waiting_in_family(kind)
                .map(|round| format!("Continue: {}", round.progress())),
            Self::Daily => {
                session.all_waiting().any(is_open_daily).then(|| "Continue a puzzle".into())
            }
            Self::Statistics | Self::Settings | Self::Classroom => None,
        }
    }
}

struct Areas {
    banner: Rect,
    motto: Rect,
    list: Rect,
}

impl Areas {
    /// Spare rows go first above the list, then under the banner, and then around the whole.
    fn within(window: Rect, has_banner: bool) -> Self {
        let inside = window.inner(Margin::new(2, 1));
        let banner_height = if has_banner { BANNER_SIZE.height } else { 0 };
        let least = banner_height + 1 + LIST.height;
        let list_gap = u16::from(inside.height > least);
        let banner_gap = u16::from(has_banner && inside.height > least + list_gap);
        let mut rest = inside.middle(Size::new(inside.width, least + list_gap + banner_gap));
        let banner = rest.cut_top(banner_height);
        rest.cut_top(banner_gap);
        let motto = rest.cut_top(1);
        rest.cut_top(list_gap);
        Self { banner, motto, list: rest.middle(LIST) }
    }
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
            Entry::Game(kind) => {
                session.look_at_saves();
                match session.resume_in_family(kind) {
                    Some(live) => Route::Play(Box::new(live)),
                    None => Route::SetUp(session.config().last_setup(kind)),
                }
            }
            Entry::Daily => Route::Dailies,
            Entry::Statistics => Route::Lifetime,
            Entry::Settings => Route::Settings,
            Entry::Classroom => Route::Classroom,
        })
    }

    fn show(&mut self, session: &mut Session) {
        session.look_at_saves();
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.0.click(target)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let has_banner =
            room.width >= ROOM_FOR_BANNER.width && room.height >= ROOM_FOR_BANNER.height;
        let (size, title) = if has_banner { (WITH_BANNER, "") } else { (WITHOUT_BANNER, "zeroin") };
        let (window, _) = chrome::page(canvas, room, size, title)?;
        let mut areas = Areas::within(window, has_banner);
        if has_banner {
            pixels::banner(canvas, areas.banner);
        }
        canvas.line(areas.motto, Line::from("Guess, learn, and zero in.").centered());
        for (index, (entry, blurb)) in ENTRIES.into_iter().enumerate() {
            areas.list.cut_top(u16::from(matches!(entry, Entry::Daily)));
            let note = match entry.waiting(session) {
                Some(waiting) => choices::marked_note(canvas, "●", Tone::Warm, waiting),
                None => choices::quiet_note(blurb),
            };
            self.0.draw_row(canvas, areas.list.cut_top(1), index, entry.name(), note);
        }
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "zeroin", text: include_str!("../../../assets/help/menu.txt") }
    }
}

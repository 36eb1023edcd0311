//! A result to share, shown because many terminals ignore a request to copy it.

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::screen::{About, Nav, Route, Screen};
use crate::coach::Review;
use crate::play::{Guess, Round};
use crate::session::{Session, Switch};
use crate::text::Marks;
use crate::tui::areas::Cut;
use crate::tui::keys::Binding;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, STRONG};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::text::Prose;

const WIDTH: u16 = 80;
/// The frame and its padding, the note, and a spare row for a line that wraps.
const OTHER_ROWS: u16 = 8;
const COPIED: &str = "Copied, if your terminal allows. If not, hold Shift and select it. \
                      It is also printed when you exit.";

/// Opens this screen for `round`, once the coach has said all that it needs.
pub fn open(round: &Round, review: Option<&Review<Guess>>, session: &mut Session) -> Nav {
    let marks = marks(session);
    showing(review.and_then(|review| session.share(round, review, marks)))
}

/// Opens this screen with one card for all the dailies that were finished on `date`.
pub fn open_day(date: Date, session: &mut Session) -> Nav {
    let marks = marks(session);
    showing(session.day_card(date, marks))
}

fn showing(text: Option<String>) -> Nav {
    text.map_or(Nav::Wait, |text| Nav::Open(Route::Share(text)))
}

fn marks(session: &Session) -> Marks {
    if session.is_on(Switch::Ascii) { Marks::Ascii } else { Marks::Symbols }
}

pub struct Share(pub String);

impl Screen for Share {
    type Action = ();

    fn keys(&self, _session: &Session) -> Vec<Binding<()>> {
        Binding::and_usual([])
    }

    fn act(&mut self, (): (), _session: &mut Session) -> Nav {
        Nav::Stay
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let size = Size::new(WIDTH, OTHER_ROWS + self.0.lines().count() as u16);
        let (window, mut area) = chrome::page(surface, room, size, "Share")?;
        surface.flow(&Prose::styled(&self.0, STRONG), &mut area);
        area.cut_top(1);
        surface.render(&Prose::styled(COPIED, QUIET), area);
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Share", text: include_str!("../../../assets/help/share.txt") }
    }
}

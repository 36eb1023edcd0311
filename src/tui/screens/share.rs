//! A result to share. It is shown, and printed at exit, since many terminals ignore a request to copy.

use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::screen::{About, Nav, Route, Screen};
use crate::play::Round;
use crate::session::Session;
use crate::text::{Card, CardLine};
use crate::tui::keys::Binding;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, STRONG, Theme};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::squares;
use crate::tui::widgets::text::{Flow, Prose};

const WIDTH: u16 = 80;
/// The frame and its padding, the card's own margin, the note, and a spare row for a line that wraps.
const OTHER_ROWS: u16 = 8;
const COPIED: &str = "Copied, if your terminal allows. It is also printed when you exit.";

/// Opens this screen for `round`.
pub fn open(round: &Round, session: &mut Session) -> Nav {
    showing(session.share(round))
}

/// Opens this screen with one card for all the dailies that were finished on `date`.
pub fn open_day(date: Date, session: &mut Session) -> Nav {
    showing(session.day_card(date))
}

/// Opens `card`. It is `None` while the history is still being read, and the key press then waits.
fn showing(card: Option<Card>) -> Nav {
    card.map_or(Nav::Wait, |card| Nav::Open(Route::Share(card)))
}

pub struct Share(pub Card);

impl Screen for Share {
    type Action = ();

    fn keys(&self, _session: &Session) -> Vec<Binding<()>> {
        Binding::and_usual([])
    }

    fn act(&mut self, (): (), _session: &mut Session) -> Nav {
        Nav::Stay
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let lines = &self.0.lines;
        let size = Size::new(WIDTH, OTHER_ROWS + lines.len() as u16);
        let (window, area) = chrome::page(surface, room, size, "Share")?;
        let note = Prose::styled(COPIED, QUIET);
        let [card, foot] =
            Layout::vertical([Fill(1), Length(note.height(area.width))]).spacing(1).areas(area);
        surface.on_ground(card, |surface| {
            let mut text: Text = lines.iter().map(|line| drawn(line, surface.theme)).collect();
            if let Some(heading) = text.lines.first_mut() {
                heading.style = STRONG;
            }
            let margin = Margin::new(1, u16::from(usize::from(card.height) > lines.len() + 1));
            surface.render(Paragraph::new(text).wrap(Wrap { trim: true }), card.inner(margin));
        });
        surface.render(&note, foot);
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Share", text: include_str!("../../../assets/help/share.txt") }
    }
}

fn drawn(line: &CardLine, theme: Theme) -> Line<'_> {
    let mut spans = vec![Span::raw(&line.before)];
    spans.extend(squares::in_text(theme, &line.squares));
    spans.push(Span::raw(&line.after));
    spans.into()
}

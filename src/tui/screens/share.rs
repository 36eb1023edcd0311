//! A result to share, shown because many terminals ignore a request to copy it.

use ratatui::layout::{Rect, Size};

use super::screen::{About, Nav, Screen};
use crate::session::Session;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::Binding;
use crate::tui::theme::{PLAIN, QUIET};
use crate::tui::widgets::chrome::{self, Drawn};

const COPIED: &str = "Copied, if your terminal allows. It is also printed when you exit.";

pub struct Share(pub String);

impl Screen for Share {
    type Action = ();

    fn keys(&self) -> Vec<Binding<()>> {
        Binding::and_usual([])
    }

    fn act(&mut self, (): (), _session: &mut Session) -> Nav {
        Nav::Stay
    }

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let (window, mut area) = chrome::page(canvas, room, Size::new(80, 15), "Share")?;
        canvas.paragraph(&mut area, &self.0, PLAIN);
        area.cut_top(1);
        canvas.paragraph(&mut area, COPIED, QUIET);
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Share", text: COPIED }
    }
}

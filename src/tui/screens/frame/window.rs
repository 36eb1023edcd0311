//! The window around a board: a panel beside it if there is room, and a strip below if not.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders};

use super::panel::Panel;
use crate::tui::areas::{Cut, row_from};
use crate::tui::boards::{Board, Marks, Pane};
use crate::tui::surface::Surface;
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::{self, Drawn, SMALLEST, TooSmall, WindowFrame};
use crate::tui::widgets::confetti::Confetti;

/// The room for the board in an 80x24 terminal. A small board still gets this much, if it fits.
const USUAL_PANE: Size = Size::new(43, 21);
/// The least room, inside the frame, that takes a panel.
const ROOM_FOR_PANEL: Size = Size::new(78, 19);
const LEAST_STRIP: u16 = 3;

/// The least room for each width of panel, that width, and the columns kept clear inside it.
const PANELS: [(u16, u16, u16); 3] = [(157, 62, 2), (110, 46, 2), (0, 34, 1)];
/// From this height, the panel keeps a row clear above and below.
const TALL_PANE: u16 = 25;
/// The frame's two sides, and the line between board and panel.
const UPRIGHTS: u16 = 3;

pub struct BoardFrame<'a> {
    pub title: String,
    /// The words at the right of the title, such as `practice`.
    pub badge: String,
    pub board: &'a dyn Board,
    pub marks: Marks<'a>,
    /// The most rows that a strip gets, if the board can spare them.
    pub strip_rows: u16,
}

impl BoardFrame<'_> {
    /// Draws the window, the board and the panel. `panel` builds the panel, given its width.
    pub fn draw<'p>(
        &self,
        surface: &mut Surface,
        room: Rect,
        panel: impl FnOnce(&Surface, u16) -> Panel<'p>,
    ) -> Drawn {
        let Self { title, badge, board, marks, strip_rows } = self;
        let areas = Areas::within(room, *board, *strip_rows)?;
        let Areas { window, aside, has_panel, .. } = areas;
        surface.render(&WindowFrame { theme: surface.theme, title, badge }, window);
        if has_panel {
            areas.draw_divider(surface, title);
        }
        let pane = Pane { area: areas.board, has_panel };
        surface.on_ground(pane.area, |surface| board.draw(surface, pane, *marks));

        let panel = panel(surface, aside.width);
        let celebration = panel.banner.as_ref().filter(|banner| banner.has_confetti);
        let confetti =
            celebration.map(|banner| Confetti { theme: surface.theme, progress: banner.progress });
        match has_panel {
            true => panel.draw_beside(surface, aside),
            false => panel.draw_below(surface, aside),
        }
        if let Some(confetti) = &confetti {
            surface.render(confetti, window.inner(Margin::new(1, 1)));
        }
        Ok(window)
    }
}

#[derive(Clone, Copy)]
struct Areas {
    /// The whole window, with its frame.
    window: Rect,
    board: Rect,
    /// The panel or the strip, padded.
    aside: Rect,
    has_panel: bool,
}

impl Areas {
    fn within(room: Rect, board: &dyn Board, strip_rows: u16) -> Result<Self, TooSmall> {
        let least = board.least_size();
        let needed = Size::new(
            (least.width + 2).max(SMALLEST.width),
            (least.height + LEAST_STRIP + 2).max(SMALLEST.height),
        );
        chrome::require(room, needed)?;
        let inside = room.inner(Margin::new(1, 1));
        let has_panel =
            inside.width >= ROOM_FOR_PANEL.width && inside.height >= ROOM_FOR_PANEL.height;
        Ok(match has_panel {
            true => Self::with_panel(room, board),
            false => Self::with_strip(room, strip_rows.min(inside.height - least.height)),
        })
    }

    /// The line between board and panel. It joins the top of the frame only if `title` is clear of it.
    fn draw_divider(&self, surface: &mut Surface, title: &str) {
        let ink = surface.theme.ink(Tone::Calm);
        let x = self.board.right();
        surface.render(
            Block::new().borders(Borders::LEFT).border_style(ink),
            Rect { x, width: 1, ..self.board },
        );
        surface.render(Span::styled("┴", ink), row_from(x, self.board.bottom()));
        if usize::from(x - self.window.x) > title.chars().count() + 4 {
            surface.render(Span::styled("┬", ink), row_from(x, self.window.y));
        }
    }

    fn with_panel(room: Rect, board: &dyn Board) -> Self {
        let fitting = PANELS.into_iter().find(|&(least, ..)| room.width >= least);
        let (_, panel, padding) = fitting.expect("the last panel asks for no room");
        let most = Size::new(room.width - panel - UPRIGHTS, room.height - 2);
        let wanted = board.size(most);
        let pane = Size::new(
            (wanted.width + 2 * padding).max(USUAL_PANE.width).min(most.width),
            (wanted.height + padding - 1).max(USUAL_PANE.height).min(most.height),
        );
        let window = room.middle(Size::new(pane.width + panel + UPRIGHTS, pane.height + 2));
        let inside = window.inner(Margin::new(1, 1));
        let [board, aside] = Layout::horizontal([Min(0), Length(panel)]).spacing(1).areas(inside);
        let margin = Margin::new(padding, u16::from(pane.height >= TALL_PANE));
        Self { window, board, aside: aside.inner(margin), has_panel: true }
    }

    fn with_strip(window: Rect, strip: u16) -> Self {
        let inside = window.inner(Margin::new(1, 1));
        let [board, aside] = Layout::vertical([Min(0), Length(strip)]).areas(inside);
        Self { window, board, aside: aside.inner(Margin::new(1, 0)), has_panel: false }
    }
}

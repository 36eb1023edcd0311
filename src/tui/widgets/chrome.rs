//! What surrounds every screen: the window, the footer, and notices about the whole of it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, StatefulWidget, Widget};

use crate::tui::areas::Cut;
use crate::tui::keys::Legend;
use crate::tui::surface::{Hotspots, Surface, Target};
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::text::{Label, Prose, elided};

/// The smallest window that a screen of text and lists can be drawn in.
pub const SMALLEST: Size = Size::new(44, 14);

/// From this width a page has wider margins.
const WIDE_WINDOW: u16 = 70;

/// The window that a screen needed, and did not get. As a widget, it tells the player so.
#[derive(Clone, Copy, Debug)]
pub struct TooSmall(pub Size);

/// What a screen's drawing gives: the window that it took.
pub type Drawn = Result<Rect, TooSmall>;

pub fn require(room: Rect, least: Size) -> Result<(), TooSmall> {
    if room.width < least.width || room.height < least.height {
        Err(TooSmall(least))
    } else {
        Ok(())
    }
}

/// The frame of a window, with a `badge` at the right of its title if there is room.
pub struct WindowFrame<'a> {
    pub theme: Theme,
    pub title: &'a str,
    pub badge: &'a str,
}

impl Widget for &WindowFrame<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let label =
            |text: &str, style: Style| Span::styled(format!(" {text} "), style.fg(Color::Reset));
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.ink(Tone::Calm));
        // The corners, and a stroke of the border inside each.
        let mut room = usize::from(area.width.saturating_sub(4));
        if !self.title.is_empty() {
            let title = label(self.title, STRONG);
            room = room.saturating_sub(title.width());
            block = block
                .title(elided(Line::from(vec!["─".into(), title]), area.width.saturating_sub(3)));
        }
        let badge = label(self.badge, QUIET);
        if !self.badge.is_empty() && badge.width() < room {
            block = block.title(Line::from(vec![badge, "─".into()]).right_aligned());
        }
        block.render(area, buf);
    }
}

/// Draws a window of up to `size` in the middle of `room`. Gives the window, and the padded
/// area inside it.
pub fn page(
    surface: &mut Surface,
    room: Rect,
    size: Size,
    title: &str,
) -> Result<(Rect, Rect), TooSmall> {
    require(room, SMALLEST)?;
    let window = room.middle(size);
    surface.render(&WindowFrame { theme: surface.theme, title, badge: "" }, window);
    let padding = if window.width >= WIDE_WINDOW { 2 } else { 1 };
    let top = u16::from(window.height >= size.height.min(SMALLEST.height + 1));
    Ok((window, Block::bordered().padding(Padding::new(padding, padding, top, 0)).inner(window)))
}

/// The row of keys. When room is short, keys that are not essential are left out, last first.
pub struct Footer<'a> {
    pub theme: Theme,
    pub legends: &'a [Legend],
}

impl StatefulWidget for &Footer<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let area = area.inner(Margin::new(1, 0));
        let mut shown: Vec<&Legend> =
            self.legends.iter().filter(|legend| !legend.word.is_empty()).collect();
        let width = |legend: &Legend| (legend.keys.chars().count() + 1 + legend.word.len()) as u16;
        let total = |shown: &[&Legend], gap: u16| {
            shown.iter().map(|legend| width(legend) + gap).sum::<u16>() - gap
        };
        while total(&shown, 2) > area.width {
            let Some(last) = shown.iter().rposition(|legend| !legend.essential) else { break };
            shown.remove(last);
        }
        let gap = if total(&shown, 3) <= area.width { 3 } else { 2 };
        let mut row = area.middle(Size::new(total(&shown, gap), 1));
        for legend in shown {
            let place = row.cut_left(width(legend));
            let keys = Span::styled(legend.keys, self.theme.ink(Tone::Focus).bold());
            Label::new(vec![keys, " ".into(), legend.word.into()]).render(place, buf);
            if let Some(key) = legend.click {
                hotspots.add(place, Target::Key(key));
            }
            row.cut_left(gap);
        }
    }
}

impl Widget for &TooSmall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let needed = Size { height: self.0.height + 1, ..self.0 };
        let advice =
            format!("It is {}; this needs {needed}.\nEnlarge it: nothing is lost.", area.as_size());
        let mut text = Text::from(Prose::styled("Terminal too small", STRONG).lines(area.width));
        text.extend(Prose::new(&advice).lines(area.width));
        let rows = area.middle(Size::new(area.width, text.height() as u16));
        text.centered().render(rows, buf);
    }
}

/// A warning across the foot of the terminal.
pub struct Alert<'a> {
    pub theme: Theme,
    pub text: &'a str,
}

impl Widget for &Alert<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines = Prose::new(self.text).lines(area.width.saturating_sub(2));
        let [_, foot] = Layout::vertical([Min(0), Length(lines.len() as u16)]).areas(area);
        Clear.render(foot, buf);
        Paragraph::new(lines)
            .block(Block::new().padding(Padding::horizontal(1)))
            .style(self.theme.tile(Tone::Warm))
            .render(foot, buf);
    }
}

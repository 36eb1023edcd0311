//! Widgets for text: lines that end in an ellipsis when cut short, and paragraphs that can say how
//! many rows they need.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, Paragraph, Widget};

use crate::tui::areas::Cut;
use crate::tui::theme::{PLAIN, STRONG, Theme, Tone};
use crate::tui::widgets::fill;

/// A widget that can say how many rows it needs, so that `Surface::flow` can stack it.
pub trait Flow: Widget + Copy {
    fn height(self, width: u16) -> u16;
}

/// One line, which ends in an ellipsis if it is too long.
pub struct Label<'a>(Line<'a>);

impl<'a> Label<'a> {
    pub fn new(line: impl Into<Line<'a>>) -> Self {
        Self(line.into())
    }

    pub fn styled(text: impl Into<Cow<'a, str>>, style: Style) -> Self {
        Self::new(Span::styled(text, style))
    }

    /// The first of several `wordings` that fits in `width`, or nothing if none does.
    pub fn fitting(wordings: impl IntoIterator<Item = impl Into<Line<'a>>>, width: u16) -> Self {
        let mut lines = wordings.into_iter().map(Into::into);
        Self(lines.find(|line: &Line| line.width() <= width.into()).unwrap_or_default())
    }

    pub fn centered(self) -> Self {
        Self(self.0.centered())
    }

    pub fn right_aligned(self) -> Self {
        Self(self.0.right_aligned())
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        elided(self.0, area.width).render(area, buf);
    }
}

/// `line` cut to `width` with an ellipsis, so that part of a number is never taken for the whole.
pub fn elided(line: Line, width: u16) -> Line {
    let width = usize::from(width);
    if line.width() <= width {
        return line;
    }
    let kept = line.styled_graphemes(PLAIN).take(width.saturating_sub(1));
    let spans = kept.map(|grapheme| Span::styled(grapheme.symbol.to_owned(), grapheme.style));
    spans.chain(["…".into()]).collect()
}

/// A paragraph, wrapped by `wrap`.
pub struct Prose<'a> {
    text: &'a str,
    style: Style,
}

impl<'a> Prose<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::styled(text, PLAIN)
    }

    pub fn styled(text: &'a str, style: Style) -> Self {
        Self { text, style }
    }

    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let lines = wrap(self.text, width).into_iter();
        lines.map(|line| Span::styled(line, self.style).into()).collect()
    }
}

impl Widget for &Prose<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Paragraph::new(self.lines(area.width)).render(area, buf);
    }
}

impl Flow for &Prose<'_> {
    fn height(self, width: u16) -> u16 {
        wrap(self.text, width).len() as u16
    }
}

/// A paragraph with a bar down its left side, in the colour of its tone.
pub struct Notice<'a> {
    pub theme: Theme,
    pub tone: Tone,
    pub text: &'a str,
}

impl Notice<'_> {
    fn bar(&self) -> Block<'static> {
        Block::new()
            .borders(Borders::LEFT)
            .border_set(border::THICK)
            .border_style(self.theme.ink(self.tone))
            .padding(Padding::left(1))
    }
}

impl Widget for &Notice<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let area = area.cut_top(self.height(area.width));
        self.bar().render(area, buf);
        Prose::new(self.text).render(self.bar().inner(area), buf);
    }
}

impl Flow for &Notice<'_> {
    fn height(self, width: u16) -> u16 {
        Prose::new(self.text).height(self.bar().inner(Rect::new(0, 0, width, 1)).width)
    }
}

/// A few words in the middle of a solid block: the loudest thing in a panel, or a button.
pub struct Headline<'a> {
    pub theme: Theme,
    pub tone: Tone,
    pub text: &'a str,
}

impl Widget for &Headline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        fill(" ", self.theme.tile(self.tone).bold()).render(area, buf);
        Label::new(self.text).centered().render(area.middle(Size::new(area.width, 1)), buf);
    }
}

impl Flow for &Headline<'_> {
    fn height(self, _width: u16) -> u16 {
        1
    }
}

/// A name at the left of a row, and its value at the right.
pub struct Figure<'a> {
    pub name: &'a str,
    pub value: Line<'a>,
}

impl<'a> Figure<'a> {
    pub fn new(name: &'a str, value: String) -> Self {
        Self { name, value: Span::styled(value, STRONG).into() }
    }
}

impl Widget for &Figure<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = [Constraint::Fill(1), Length(self.value.width() as u16)];
        let [name, value] = Layout::horizontal(columns).spacing(1).areas(area);
        Label::new(self.name).render(name, buf);
        Label::new(self.value.clone()).render(value, buf);
    }
}

impl Flow for &Figure<'_> {
    fn height(self, _width: u16) -> u16 {
        1
    }
}

/// Breaks text into lines, but never inside a point such as `(10, 10)`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let mut glued = String::with_capacity(text.len());
    for character in text.chars() {
        let in_point = || {
            glued
                .strip_suffix(',')
                .is_some_and(|x| x.trim_end_matches(char::is_numeric).ends_with('('))
        };
        glued.push(if character == ' ' && in_point() { '\u{a0}' } else { character });
    }
    let lines = textwrap::wrap(&glued, usize::from(width.max(1)));
    lines.iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

/// `text` made to break at its semicolon, if it must break at all.
pub fn in_clauses(text: &str) -> String {
    text.split("; ").map(|clause| clause.replace(' ', "\u{a0}")).collect::<Vec<_>>().join("; ")
}

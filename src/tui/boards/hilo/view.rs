//! The board of Higher or Lower: the verdict and the number line, over the chart.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::chart::GuessChart;
use super::model::{HiLo, mark, tone};
use super::split::Splits;
use crate::games::Outcome;
use crate::games::hilo::Clue;
use crate::text::words::{NUMBER, grouped};
use crate::text::{BEST, ClueWord};
use crate::tui::areas::Cut;
use crate::tui::boards::board::{Change, Marks, on_board};
use crate::tui::motion::Progress;
use crate::tui::surface::Hotspots;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::number_line::{self, BAR_HEIGHT, Falling, Follow, Lit, NumberLine, Pin};
use crate::tui::widgets::phrase::{Phrase, Word};
use crate::tui::widgets::pixels;
use crate::tui::widgets::text::Label;

/// Under the line: what is left, or how two guesses would split it.
const CAPTION_HEIGHT: u16 = 2;
pub const SMALLEST: Size = Size::new(42, 2 + BAR_HEIGHT + CAPTION_HEIGHT);
/// From this size, the lettering is twice as large, and a hundred numbers fit as numbered cells.
const SPACIOUS: Size = Size::new(70, 34);
const SPACIOUS_LINE_HEIGHT: u16 = 10;
/// The rows from which there is room for large lettering, and for gaps as well.
const HEIGHT_FOR_LETTERING: u16 = 16;
const HEIGHT_FOR_GAPS: u16 = 19;

pub struct HiLoView<'a> {
    pub theme: Theme,
    pub board: &'a HiLo<'a>,
    pub marks: Marks<'a>,
}

impl StatefulWidget for &HiLoView<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let HiLoView { theme, board, marks } = *self;
        let [verdict, line, mut caption, chart] = self.areas(area);
        self.render_verdict(verdict, buf);
        self.number_line(line.as_size()).render(line, buf, hotspots);
        if let Some(guess) = self.previewed() {
            let guesses = pins(marks.cursor().or(Some(guess)), marks);
            let rows = caption.cut_bottom(guesses.len() as u16);
            Splits { theme, left: board.left(), guesses: &guesses }.render(rows, buf);
        }
        for (line, row) in self.caption().into_iter().zip(caption.rows()) {
            Label::new(line).centered().render(row, buf);
        }
        let progress = board.change.map_or(Progress::DONE, |change| change.progress);
        GuessChart { theme, game: board.game, marks, progress }.render(chart, buf);
    }
}

impl HiLoView<'_> {
    /// The places of the verdict, the number line, its caption and the chart.
    fn areas(&self, pane: Rect) -> [Rect; 4] {
        let is_spacious = pane.width >= SPACIOUS.width && pane.height >= SPACIOUS.height;
        let area = pane.inner(Margin::new(if is_spacious { 3 } else { 1 }, 0));
        let gap = Length(u16::from(pane.height >= HEIGHT_FOR_GAPS));
        let wide_gap = Length(u16::from(is_spacious));
        let (verdict, line) = if is_spacious {
            let range = (*self.board.game.start()).into();
            let cells =
                number_line::cells_height(range, Size::new(area.width, SPACIOUS_LINE_HEIGHT));
            (pixels::height(2), cells.unwrap_or(BAR_HEIGHT + 1))
        } else if pane.height >= HEIGHT_FOR_LETTERING {
            (pixels::LETTER_HEIGHT, BAR_HEIGHT)
        } else {
            (1, BAR_HEIGHT)
        };
        let rows = [
            gap,
            Length(verdict),
            wide_gap,
            Length(line),
            wide_gap,
            Length(CAPTION_HEIGHT),
            gap,
            Min(0),
        ];
        let [_, verdict, _, line, _, caption, _, chart] = Layout::vertical(rows).areas(area);
        [verdict, line, caption, chart]
    }

    /// The guess whose two sides are shown.
    fn previewed(&self) -> Option<i64> {
        let can_split = self.marks.shading && self.board.left().count() > 1;
        if can_split { on_board(self.marks.previewed) } else { None }
    }

    fn render_verdict(&self, area: Rect, buf: &mut Buffer) {
        use Word::{Large, Small};

        let HiLoView { theme, board, .. } = *self;
        if let Some(secret) = board.secret {
            let ink = theme.ink(board.game.outcome().into());
            Phrase::new(theme, ink, &[Small("It was"), Large(&grouped(secret))]).render(area, buf);
        } else if let Some((guess, clue)) = board.latest_miss() {
            let way = clue.word().to_uppercase();
            let number = grouped(guess);
            Phrase::new(
                theme,
                theme.ink(tone(Some(clue))),
                &[Large(&way), Small("than"), Large(&number)],
            )
            .or(&[Large(&way), Small(&format!("than {number}"))])
            .or(&[Large(mark(Some(clue))), Small(&format!("{way} than {number}"))])
            .render(area, buf);
        } else {
            let [low, high] = [board.left().low, board.left().high].map(grouped);
            Phrase::new(theme, theme.ink(Tone::Focus), &[Large(&low), Small("to"), Large(&high)])
                .or(&[Large("READY?")])
                .render(area, buf);
        }
    }

    fn number_line(&self, room: Size) -> NumberLine {
        let HiLoView { theme, board, marks } = *self;
        let outcome = board.game.outcome();
        let left = board.left();
        let mut line = if marks.shading {
            let tone = if outcome == Outcome::Won { Tone::Success } else { Tone::Warm };
            // Zoom in only after the motion, so that the ruled-out numbers are seen to fall away.
            let viewed = board.change.map_or(board.game, |change| change.before);
            let view = number_line::view(viewed, room, Follow::Closely);
            NumberLine { falling: self.falling(), ..NumberLine::new(theme, view, left, tone) }
        } else {
            let view = number_line::view(board.game, room, Follow::Loosely);
            NumberLine::new(theme, view, view, Tone::Calm)
        };
        if let Some(guess) = self.previewed() {
            line.lit.push(Lit { stretch: left.below(guess), tone: tone(Some(Clue::Lower)) });
        }
        let secret = board.secret.map(|number| Pin { number, symbol: "◆", tone: outcome.into() });
        line.pins.extend(secret);
        line.pins.extend(pins(marks.cursor(), marks));
        line.takes_clicks = true;
        line
    }

    fn falling(&self) -> Option<Falling> {
        let Change { before, progress } = self.board.change?;
        let guess = self.board.game.turns().last()?.guess;
        Some(Falling { stretch: (*before.position()).into(), guess, progress })
    }

    fn caption(&self) -> Text<'static> {
        let board = self.board;
        let words = match board.game.outcome() {
            Outcome::Won => return Text::default(),
            Outcome::Lost => " left at the end",
            Outcome::Unfinished if board.game.turns().is_empty() => " to choose from",
            Outcome::Unfinished => " left",
        };
        let mut count = Line::default();
        if self.marks.shading {
            count.extend([
                Span::styled(NUMBER.count(board.left().count() as u64), STRONG),
                words.into(),
            ]);
        }
        let mut caption = Text::from(count);
        if board.has_adversary && board.secret.is_none() {
            caption.push_line(Span::styled("No number has been chosen.", QUIET));
        }
        caption
    }
}

/// The best guesses, and over them the player's own.
fn pins(guess: Option<i64>, marks: Marks) -> Vec<Pin> {
    let best: Vec<i64> = marks.best.iter().filter_map(|&best| on_board(Some(best))).collect();
    let pin = |&number: &i64| Pin { number, symbol: BEST, tone: Tone::Success };
    let mut pins: Vec<Pin> = best.iter().filter(|&&best| Some(best) != guess).map(pin).collect();
    pins.extend(guess.map(|number| {
        let symbol = if best.contains(&number) { BEST } else { "▼" };
        Pin { number, symbol, tone: Tone::Focus }
    }));
    pins
}

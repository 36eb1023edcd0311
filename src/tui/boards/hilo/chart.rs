//! The chart of Higher or Lower: for each guess, a bar of what was possible when it was made.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use crate::games::hilo::{Clue, HiLoRules};
use crate::games::{Answer, Outcome, Transcript};
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::boards::Marks;
use crate::tui::motion::Progress;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::fill;
use crate::tui::widgets::number_line::{self, Scale, Stretch};
use crate::tui::widgets::text::Label;

/// The heading, the axis and two bars.
const LEAST_HEIGHT: u16 = 4;
/// Bars grow thicker only while this many of them still fit.
const USUAL_BARS: u16 = 8;
const THICKEST: u16 = 3;
/// Two digits and a space.
const NUMBER_WIDTH: u16 = 3;

pub struct GuessChart<'a> {
    pub theme: Theme,
    pub game: &'a Transcript<HiLoRules>,
    pub marks: Marks<'a>,
    /// How far the newest bar has shrunk from the size of the one before it.
    pub progress: Progress,
}

struct Bar {
    possible: Stretch,
    /// The guess and its answer. The bar of the next guess has neither yet.
    turn: Option<(i64, Answer<Clue>)>,
}

impl Widget for &GuessChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < LEAST_HEIGHT {
            return;
        }
        let attempts = self.game.start().attempts as u16;
        let room = area.height - 2;
        let pitch = (room / attempts.min(USUAL_BARS)).clamp(1, THICKEST);
        let rows = (room / pitch).min(attempts);

        // The earliest bars scroll away, and the rest spread out to the width of the first.
        let bars = self.bars();
        let first = bars.len().saturating_sub(rows.into());
        let view = bars[first].possible;
        let count_width = grouped(view.count()).len() as u16 + 1;
        let [heading, mut body, axis] = Layout::vertical([1, rows * pitch, 1]).areas(area);
        let [numbers, tracks, counts] =
            Layout::horizontal([Length(NUMBER_WIDTH), Min(0), Length(count_width)]).areas(area);

        Label::styled("Guess", QUIET).render(heading, buf);
        if self.marks.shading {
            Label::styled("Possible", QUIET).right_aligned().render(heading, buf);
        }
        for index in (first..).take(rows.into()) {
            let row = body.cut_top(pitch);
            let track = row.intersection(tracks);
            let style = match (index + 1).cmp(&bars.len()) {
                Ordering::Less => PLAIN,
                Ordering::Equal => STRONG,
                Ordering::Greater => QUIET,
            };
            Label::styled(format!("{:>2}", index + 1), style)
                .render(row.intersection(numbers), buf);
            fill("·", self.theme.faint()).render(Rect { height: 1, ..track }, buf);
            let Some(bar) = bars.get(index) else { continue };
            let scale = Scale { view, area: track };
            if self.marks.shading {
                self.render_bar(bar, scale, buf);
                let count = Label::styled(grouped(bar.possible.count()), style);
                count.right_aligned().render(row.intersection(counts), buf);
            }
            self.render_guess(bar, scale, buf);
        }

        let [low, high] = [view.low, view.high].map(grouped);
        let fits_under_tracks = low.len() + high.len() < tracks.width.into();
        let axis = if fits_under_tracks { axis.intersection(tracks) } else { axis };
        Label::styled(low, self.theme.axis()).render(axis, buf);
        Label::styled(high, self.theme.axis()).right_aligned().render(axis, buf);
    }
}

impl GuessChart<'_> {
    fn bars(&self) -> Vec<Bar> {
        let bar = |(index, possible): (usize, _)| {
            let turn = self.game.turns().get(index);
            Bar { possible, turn: turn.map(|turn| (turn.guess, turn.answer)) }
        };
        let ranges = number_line::ranges(self.game);
        let mut bars: Vec<Bar> = ranges.into_iter().enumerate().map(bar).collect();
        if self.game.outcome() == Outcome::Lost {
            bars.pop();
        }
        if let [.., last, newest] = bars.as_mut_slice()
            && newest.turn.is_none()
        {
            let shrinking = self.progress.slowing();
            newest.possible = Stretch {
                low: shrinking.along(last.possible.low, newest.possible.low),
                high: shrinking.along(last.possible.high, newest.possible.high),
            };
        }
        bars
    }

    /// The side that the answer kept is solid, and the side that it ruled out is shaded.
    fn render_bar(&self, bar: &Bar, scale: Scale, buf: &mut Buffer) {
        let theme = self.theme;
        let kept = match bar.turn {
            None => bar.possible,
            Some((guess, Answer::Found)) => Stretch::only(guess),
            Some((guess, Answer::Miss(Clue::Lower))) => bar.possible.below(guess),
            Some((guess, Answer::Miss(Clue::Higher))) => bar.possible.above(guess),
        };
        let whole = scale.columns(bar.possible);
        let texture = Rect { height: whole.height.saturating_sub(1).max(1), ..whole };
        fill("░", theme.ink(Tone::Calm)).render(texture, buf);

        // A bar stops short of its full height, so that there is a gap between it and the next.
        let mut kept = scale.columns(kept);
        let ink = theme.ink(Tone::Warm);
        if kept.height == 1 {
            fill("▆", ink).render(kept, buf);
        } else {
            fill("▀", ink).render(kept.cut_bottom(1), buf);
            fill("█", ink).render(kept, buf);
        }
    }

    /// A cut through the bar, with an arrow to the side that was kept.
    fn render_guess(&self, bar: &Bar, scale: Scale, buf: &mut Buffer) {
        let (guess, symbol, style) = match (bar.turn, self.marks.cursor()) {
            (Some((guess, Answer::Found)), _) => (guess, "◆", self.theme.ink(Tone::Success)),
            (Some((guess, Answer::Miss(Clue::Lower))), _) => (guess, "◀", STRONG),
            (Some((guess, Answer::Miss(Clue::Higher))), _) => (guess, "▶", STRONG),
            (None, Some(guess)) => (guess, "▼", self.theme.ink(Tone::Focus)),
            (None, None) => return,
        };
        let cut = scale.column(guess);
        Clear.render(cut, buf);
        Span::styled(symbol, style).render(cut, buf);
    }
}

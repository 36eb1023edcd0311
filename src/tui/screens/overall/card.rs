//! The card of one board: a large figure, its games at a glance, and its totals.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::games;
use crate::play::{BoardTotals, Kind, Played};
use crate::text::finale;
use crate::text::words::{GUESS, grouped};
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{Ground, QUIET, Theme, Tone};
use crate::tui::widgets::big_figure::BigFigure;
use crate::tui::widgets::stars::{self, BigStars};
use crate::tui::widgets::text::{Figure, Headline, Label};

pub const LEAST: Size = Size::new(24, 9);
const TOTAL_ROWS: u16 = 4;
/// A card this wide has its large figure beside the rest, and not above it.
const WIDE: u16 = 56;
/// A card this tall has clear rows between its parts.
const TALL: u16 = 14;
const HEIGHT_FOR_BIG_STARS: u16 = 22;
const DETAILS_WIDTH: u16 = 28;

pub struct Card<'a> {
    pub theme: Theme,
    pub board: &'a BoardTotals,
    /// How many its level has, if it is one that has stars.
    pub stars: Option<usize>,
    /// Every game of the sitting.
    pub games: &'a [Played],
    /// The row, in the list of games, of this card's first game and of the selection.
    pub first_row: usize,
    pub selected_row: usize,
    pub progress: Progress,
}

impl StatefulWidget for &Card<'_> {
    type State = Hotspots;

    fn render(self, whole: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let theme = self.theme;
        let round = &self.games[self.board.games[0]].round;
        let (title, board) = finale::board_name(round);
        let tone = tone(round.kind());
        let mut area = whole;
        hotspots.add(whole, Target::Row(self.first_row));
        Headline { theme, tone, text: &title }.render(area.cut_top(1), buf);
        let subtitle = area.cut_top(1);
        let mut words = Line::from(Span::styled(board, QUIET));

        let is_wide = whole.width >= WIDE;
        let gap = u16::from(whole.height >= TALL);
        let has_big_stars =
            self.stars.is_some() && (is_wide || whole.height >= HEIGHT_FOR_BIG_STARS);
        let top_rows = 1 + if has_big_stars { BigStars::HEIGHT } else { 0 };
        let rows = top_rows + TOTAL_ROWS + 2 * gap;
        let details = match is_wide {
            true => area.cut_right(whole.width / 2),
            false => area.cut_bottom(rows),
        };
        let mut details =
            details.middle(Size::new(DETAILS_WIDTH.min(details.width.saturating_sub(2)), rows));
        match self.stars {
            Some(count) if has_big_stars => {
                BigStars { theme, count }.render(details.cut_top(BigStars::HEIGHT), buf)
            }
            Some(count) => {
                words.extend([Span::raw(" ")].into_iter().chain(stars::in_text(theme, count)))
            }
            None => {}
        }
        Label::new(words).centered().render(subtitle, buf);
        let (figure, name) = self.large_figure(round.kind());
        let value = grouped(self.progress.counted(figure));
        BigFigure { theme, tone, value, name }.render(area, buf);

        self.render_glance(details.cut_top(1), buf, hotspots);
        details.cut_top(gap);
        let tally = self.board.tally;
        let totals = [
            ("Games played", grouped(tally.games)),
            ("Total guesses", grouped(tally.guesses)),
            ("Guesses/game", tally.guesses_per_game()),
            ("Best game", tally.best_game.map_or("none".into(), |best| GUESS.count(best))),
        ];
        for ((name, value), row) in totals.into_iter().zip(details.rows()) {
            Figure::new(name, value).render(row, buf);
        }
        Ground(theme).render(whole, buf);
    }
}

impl Card<'_> {
    /// What this game is played for.
    fn large_figure(&self, kind: Kind) -> (u64, &'static str) {
        let BoardTotals { tally, best_score, .. } = self.board;
        match (kind.main(), best_score, tally.best_game) {
            (Kind::Endgame, ..) => (tally.wins, "solved"),
            (Kind::Grid, &Some(score), _) => (score, "best score"),
            (_, _, Some(1)) => (1, "guess, at best"),
            (_, _, Some(guesses)) => (guesses, "guesses, at best"),
            (_, _, None) => (tally.games, "played"),
        }
    }

    /// A mark for each game. If they do not all fit, they scroll just enough to show the selection.
    fn render_glance(&self, row: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let count = self.board.games.len();
        let pitch = (usize::from(row.width) / count).clamp(1, 3);
        let fitting = usize::from(row.width) / pitch;
        let first = (self.selected_row + 1)
            .saturating_sub(self.first_row)
            .min(count)
            .saturating_sub(fitting);
        let mut places = row.middle(Size::new((count.min(fitting) * pitch) as u16, 1));
        for (list_row, &index) in
            (self.first_row..).zip(&self.board.games).skip(first).take(fitting)
        {
            let mark = games::mark(self.theme, self.games[index].round.outcome());
            let is_selected = list_row == self.selected_row && self.games.len() > 1;
            let style = if is_selected { self.theme.tile(Tone::Focus) } else { mark.style };
            let place = places.cut_left(pitch as u16);
            Span::styled(format!("{:^pitch$}", mark.content), style.bold()).render(place, buf);
            hotspots.add(place, Target::Row(list_row));
        }
    }
}

fn tone(kind: Kind) -> Tone {
    match kind.main() {
        Kind::Grid => Tone::Warm,
        Kind::HotCold => Tone::Hot,
        Kind::HiLo => Tone::Cold,
        _ => Tone::Success,
    }
}

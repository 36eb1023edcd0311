//! What stands beside a game in play. It has one order on every board: the latest answer,
//! the input, the history, and the legend.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Paragraph;

use super::state::Play;
use crate::play::{Aids, Kind};
use crate::text;
use crate::text::words::capitalised;
use crate::tui::areas::Cut;
use crate::tui::boards::{Board, Scoring};
use crate::tui::canvas::Canvas;
use crate::tui::theme::Tone;
use crate::tui::widgets::remarks::{Remark, Remarks};
use crate::tui::widgets::text::{Headline, Label, Prose};
use crate::tui::widgets::{THINKING, grade_tone};

/// The rows under the headline of the latest answer. They are kept even when empty, so that
/// the input never moves.
const DETAIL_ROWS: u16 = 2;

/// The rows that the coach keeps under the input, so that the history holds still.
const COACH_ROWS: u16 = 6;
/// Points make for longer sentences.
const COACH_ROWS_FOR_POINTS: u16 = 7;

pub struct Panel<'a> {
    pub play: &'a Play,
    pub board: &'a dyn Board,
    pub aids: Aids,
    pub scoring: Scoring<'a>,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        // Solving a `Layout` of these rows would delay the first frame.
        let mut rest = area;
        let [headline, detail, _, input, _] =
            [1, DETAIL_ROWS, 1, 1, 1].map(|rows| rest.cut_top(rows));
        let status = self.board.status(self.aids.shading);
        canvas.render(&Headline { theme, tone: status.tone, text: &status.headline }, headline);
        canvas.render(&Prose::new(&status.detail), detail);
        self.play.aim.draw(self.play.game(), "Next guess", canvas, input);

        let remarks = self.notice().map_or_else(|| self.coach_remarks(), |notice| vec![notice]);
        let remarks = Remarks { theme, remarks: &remarks };
        let has_points = self.play.round().kind().main() == Kind::HotCold;
        let rows = match remarks.height(area.width) {
            rows if self.aids.grades && has_points => COACH_ROWS_FOR_POINTS.max(rows),
            rows if self.aids.grades => COACH_ROWS.max(rows),
            0 => 0,
            rows => rows + 1,
        };
        canvas.render(&remarks, rest.cut_top(rows));

        let legend = self.board.legend(theme);
        let legend_rows = legend.len() as u16;
        if rest.height >= self.board.history_height() + legend_rows {
            canvas.render(Paragraph::new(legend), rest.cut_bottom(legend_rows));
        }
        self.board.draw_history(canvas, rest, self.scoring);
    }

    /// Draws the strip that takes the panel's place in a terminal with no room beside the board.
    pub fn draw_strip(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let [top, body] = Layout::vertical([Length(1), Min(0)]).areas(area);
        let counters = self.play.aim.draw_in_strip(canvas, top);
        canvas.render(Label::new(self.board.summary(theme, self.scoring)), counters);

        let remarks = match self.notice() {
            Some(notice) => vec![notice],
            None => {
                let status = self.board.status(self.aids.shading).remark();
                [vec![status], self.coach_remarks()].concat()
            }
        };
        canvas.render(&Remarks { theme, remarks: &remarks }, body);
    }

    /// A remark that takes the place of the coach's: a reply to a key, or a warning.
    fn notice(&self) -> Option<Remark> {
        let is_untouched = self.play.game().guess_count() == 0 && !self.play.aim.is_typing();
        let warning = if is_untouched { self.play.round().settings.warning() } else { None };
        self.play.reply().or(warning.map(|warning| (Tone::Hot, warning)))
    }

    /// The grade of the last guess, and the preview of the next.
    fn coach_remarks(&self) -> Vec<Remark> {
        let game = self.play.game();
        let mut remarks = Vec::new();
        if self.aids.grades && game.guess_count() > 0 {
            remarks.push(match self.play.live.review().and_then(|review| review.turns.last()) {
                // These sentences hold their own verdict.
                Some(turn) if turn.is_lucky() || (turn.grade.is_perfect() && !turn.tipped) => {
                    (grade_tone(turn), turn.sentence())
                }
                Some(turn) => {
                    let remark = format!("{}: {}", capitalised(turn.verdict()), turn.sentence());
                    (grade_tone(turn), remark)
                }
                None => (Tone::Calm, THINKING.into()),
            });
        }
        if self.aids.previews
            && let Some(cursor) = self.play.aim.cursor
        {
            remarks.extend(text::preview(game, cursor).map(|text| (Tone::Focus, text)));
        }
        remarks
    }
}

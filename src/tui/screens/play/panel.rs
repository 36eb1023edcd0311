//! What stands beside a game in play. It has one order on every board: the latest answer,
//! the input, the history, and the legend.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::endgame;
use super::state::Play;
use crate::play::{Aids, Kind};
use crate::session::Session;
use crate::text;
use crate::text::words::capitalised;
use crate::tui::areas::Cut;
use crate::tui::boards::{Board, Scoring, Status};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::Key;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::text::{Flow, Headline, Label, Notice, Prose};
use crate::tui::widgets::{THINKING, grade_tone};

/// The rows under the headline of the latest answer. They are kept even when empty, so that
/// the input never moves.
const DETAIL_ROWS: u16 = 2;

/// The rows that the coach keeps under the input, so that the history holds still.
const COACH_ROWS: u16 = 6;
/// Points make for longer sentences.
const COACH_ROWS_FOR_POINTS: u16 = 7;

/// The least width of the input in a strip.
const STRIP_INPUT: u16 = 12;

type Remark = (Tone, String);

pub struct Panel<'a> {
    pub play: &'a Play,
    pub session: &'a Session,
    pub board: &'a dyn Board,
    pub aids: Aids,
    pub scoring: Scoring<'a>,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let rows = [Length(1), Length(DETAIL_ROWS), Length(1), Length(1), Length(1), Min(0)];
        let [headline, detail, _, input, _, mut rest] = Layout::vertical(rows).areas(area);
        let status = self.status();
        canvas.render(&Headline { theme, tone: status.tone, text: &status.headline }, headline);
        canvas.render(&Prose::new(&status.detail), detail);
        self.draw_input(canvas, input);
        if self.is_endgame() {
            endgame::draw_standing(self.play.round(), self.session, canvas, &mut rest);
        }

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
        let input = Line::from(self.input(theme));
        let input_width = STRIP_INPUT.max(input.width() as u16);
        let [top, body] = Layout::vertical([Length(1), Min(0)]).areas(area);
        let [counters, field] = Layout::horizontal([Min(0), Length(input_width)]).areas(top);
        canvas.render(Label::new(input).right_aligned(), field);
        canvas.hotspots.cursor = field.positions().last();
        let summary = if self.is_endgame() {
            endgame::summary(theme, self.play.round())
        } else {
            self.board.summary(theme, self.scoring)
        };
        canvas.render(Label::new(summary), counters);

        let Status { tone, headline, detail } = self.status();
        let stop = if headline.ends_with(['.', '!']) { "" } else { "." };
        let status = (tone, format!("{headline}{stop} {detail}"));
        let remarks = match self.notice() {
            Some(primer) if self.is_fresh_endgame() && self.message().is_none() => {
                vec![status, primer]
            }
            Some(notice) => vec![notice],
            None => [vec![status], self.coach_remarks()].concat(),
        };
        canvas.render(&Remarks { theme, remarks: &remarks }, body);
    }

    fn is_endgame(&self) -> bool {
        self.play.round().mode().is_puzzle()
    }

    fn is_fresh_endgame(&self) -> bool {
        self.is_endgame() && self.play.game().guess_count() == 0
    }

    fn status(&self) -> Status {
        if self.is_fresh_endgame() {
            endgame::task(self.play.game())
        } else {
            self.board.status(self.aids.shading)
        }
    }

    fn draw_input(&self, canvas: &mut Canvas, row: Rect) {
        let mut line = Line::from("Next guess ");
        line.extend(self.input(canvas.theme));
        let placeholder = Span::styled(self.board.typing().placeholder, QUIET);
        if !self.play.aim.is_typing() && line.width() + placeholder.width() < row.width.into() {
            canvas.render(Label::new(placeholder).right_aligned(), row);
        }
        canvas.hotspots.cursor = row.positions().take(line.width()).last();
        canvas.render(Label::new(line), row);
        canvas.hotspots.add(row, Target::Key(Key::Enter));
    }

    /// What Enter would guess: the text being typed, or else the cursor's place.
    fn input(&self, theme: Theme) -> Vec<Span<'_>> {
        let aim = &self.play.aim;
        match aim.cursor {
            Some(cursor) if !aim.is_typing() => {
                vec![Span::styled(cursor.to_string(), theme.ink(Tone::Focus).patch(STRONG))]
            }
            _ => aim.entry.spans(theme).to_vec(),
        }
    }

    /// The reply to the last key, if it needed one.
    fn message(&self) -> Option<Remark> {
        let fault = self.play.aim.fault.clone().map(|reason| (Tone::Hot, reason));
        fault.or(self.play.notice.clone())
    }

    /// A remark that takes the place of the coach's: a reply to a key, a warning, or a primer.
    fn notice(&self) -> Option<Remark> {
        let game = self.play.game();
        let is_untouched = game.guess_count() == 0 && !self.play.aim.is_typing();
        let warning = if is_untouched { self.play.round().settings.warning() } else { None };
        let primer =
            self.is_fresh_endgame().then(|| (Tone::Focus, endgame::primer(self.play.round())));
        self.message().or(warning.map(|warning| (Tone::Hot, warning))).or(primer)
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

/// Notices, one under another. After the first, one that cannot be shown whole is left out.
struct Remarks<'a> {
    theme: Theme,
    remarks: &'a [Remark],
}

impl Remarks<'_> {
    fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        self.remarks.iter().map(|(tone, text)| Notice { theme: self.theme, tone: *tone, text })
    }

    fn height(&self, width: u16) -> u16 {
        self.notices().map(|notice| notice.height(width)).sum()
    }
}

impl Widget for &Remarks<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        // One row stays clear at the foot. Any more can go between the remarks.
        let gap = u16::from(area.height > self.height(area.width) + 1);
        for (index, notice) in self.notices().enumerate() {
            let height = notice.height(area.width);
            if index == 0 || height <= area.height {
                notice.render(area.cut_top(height + gap), buf);
            }
        }
    }
}

//! What stands beside a game in play. It has one order on every board: the latest answer,
//! the input, the history, and the legend.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::endgame;
use super::state::Play;
use crate::play::{Kind, Round};
use crate::session::{Session, Switch};
use crate::text;
use crate::text::words::capitalised;
use crate::tui::boards::{Board, Extras, Status};
use crate::tui::canvas::{Canvas, Cut, Target, wrap};
use crate::tui::keys::Key;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::{self, NOTICE_INDENT, THINKING};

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

/// Which aids are on. An endgame's position is always shown, and never graded.
#[derive(Clone, Copy)]
pub struct Aids {
    pub shading: bool,
    pub grades: bool,
    /// A preview is help, so a daily does without.
    pub previews: bool,
}

impl Aids {
    pub fn of(round: &Round, session: &Session) -> Self {
        let is_endgame = round.kind() == Kind::Endgame;
        let grades = session.is_on(Switch::Coach) && !is_endgame;
        Self {
            shading: session.is_on(Switch::Shading) || is_endgame,
            grades,
            previews: grades && round.daily().is_none(),
        }
    }
}

pub struct Panel<'a> {
    pub play: &'a Play,
    pub session: &'a Session,
    pub board: &'a dyn Board,
    pub aids: Aids,
    pub extras: Extras<'a>,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let Status { tone, headline, detail } = self.status();
        widgets::headline(canvas, area.cut_top(1), tone, &headline);
        canvas.paragraph(&mut area.cut_top(DETAIL_ROWS), &detail, PLAIN);
        area.cut_top(1);
        self.draw_input(canvas, area.cut_top(1));
        area.cut_top(1);
        if self.is_endgame() {
            endgame::draw_standing(self.play.round(), self.session, canvas, &mut area);
        }

        let remarks = self.notice().map_or_else(|| self.coach_remarks(), |notice| vec![notice]);
        let has_points = self.play.round().kind().main() == Kind::HotCold;
        let rows = match height(&remarks, area.width) {
            rows if self.aids.grades && has_points => COACH_ROWS_FOR_POINTS.max(rows),
            rows if self.aids.grades => COACH_ROWS.max(rows),
            0 => 0,
            rows => rows + 1,
        };
        draw_remarks(canvas, area.cut_top(rows), &remarks);

        let legend = self.board.legend(canvas.theme);
        let history = self.board.history_height();
        if !legend.is_empty() && area.height >= history + legend.len() as u16 {
            let mut rows = area.cut_bottom(legend.len() as u16);
            legend.into_iter().for_each(|line| canvas.line(rows.cut_top(1), line));
        }
        self.board.history(canvas, area, self.extras);
    }

    /// For a terminal with no room beside the board.
    pub fn draw_strip(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let mut row = area.cut_top(1);
        let input = Line::from(self.input(theme)).right_aligned();
        canvas.line(row.cut_right(STRIP_INPUT.max(input.width() as u16)), input);
        let summary = match self.is_endgame() {
            true => endgame::summary(theme, self.play.round()),
            false => self.board.summary(theme, self.extras),
        };
        canvas.line(row, summary);

        let Status { tone, headline, detail } = self.status();
        let stop = if headline.ends_with(['.', '!']) { "" } else { "." };
        let status = (tone, format!("{headline}{stop} {detail}"));
        let remarks = match self.notice() {
            Some(primer) if self.is_unbegun_endgame() && self.message().is_none() => {
                vec![status, primer]
            }
            Some(notice) => vec![notice],
            None => [vec![status], self.coach_remarks()].concat(),
        };
        draw_remarks(canvas, area, &remarks);
    }

    fn is_endgame(&self) -> bool {
        self.play.round().kind() == Kind::Endgame
    }

    fn is_unbegun_endgame(&self) -> bool {
        self.is_endgame() && self.play.game().guess_count() == 0
    }

    fn status(&self) -> Status {
        match self.is_unbegun_endgame() {
            true => endgame::task(self.play.game()),
            false => self.board.status(self.aids.shading),
        }
    }

    fn draw_input(&self, canvas: &mut Canvas, row: Rect) {
        let mut line = Line::from("Next guess ");
        line.extend(self.input(canvas.theme));
        let placeholder = Line::styled(self.board.typing().placeholder, QUIET).right_aligned();
        if !self.play.aim.is_typing() && line.width() + placeholder.width() < row.width.into() {
            canvas.line(row, placeholder);
        }
        canvas.line(row, line);
        canvas.clickable(row, Target::Key(Key::Enter));
    }

    /// What Enter would guess: the text being typed, or else the cursor's place.
    fn input(&self, theme: Theme) -> Vec<Span<'_>> {
        let aim = &self.play.aim;
        match aim.cursor.filter(|_| !aim.is_typing()) {
            Some(cursor) => {
                vec![Span::styled(cursor.to_string(), theme.ink(Tone::Focus).patch(STRONG))]
            }
            None => aim.entry.spans(theme).to_vec(),
        }
    }

    /// The reply to the last key, if it needed one.
    fn message(&self) -> Option<Remark> {
        let fault = self.play.aim.fault.clone().map(|reason| (Tone::Hot, reason));
        fault.or(self.play.notice.clone())
    }

    /// What must be read before anything else.
    fn notice(&self) -> Option<Remark> {
        let game = self.play.game();
        let is_untouched = game.guess_count() == 0 && !self.play.aim.is_typing();
        let warning = self.play.round().settings.warning().filter(|_| is_untouched);
        let primer =
            self.is_unbegun_endgame().then(|| (Tone::Focus, endgame::primer(self.play.round())));
        self.message().or(warning.map(|warning| (Tone::Hot, warning))).or(primer)
    }

    /// The grade of the last guess, and the preview of the next.
    fn coach_remarks(&self) -> Vec<Remark> {
        let game = self.play.game();
        let mut remarks = Vec::new();
        if self.aids.grades && game.guess_count() > 0 {
            remarks.push(match self.play.live.review().and_then(|review| review.turns.last()) {
                Some(turn) if turn.grade.is_perfect() && !turn.tipped => {
                    (widgets::grade_tone(turn), turn.sentence())
                }
                Some(turn) => {
                    let remark = format!("{}: {}", capitalised(turn.verdict()), turn.sentence());
                    (widgets::grade_tone(turn), remark)
                }
                None => (Tone::Calm, THINKING.into()),
            });
        }
        let cursor = self.play.aim.cursor.filter(|_| self.aids.previews);
        let preview = cursor.and_then(|cursor| text::preview(game, cursor));
        remarks.extend(preview.map(|text| (Tone::Focus, text)));
        remarks
    }
}

/// After the first, a remark that cannot be shown whole is left out.
fn draw_remarks(canvas: &mut Canvas, mut area: Rect, remarks: &[Remark]) {
    // One row stays clear at the foot. Any more can go between the remarks.
    let gap = u16::from(area.height > height(remarks, area.width) + 1);
    for (index, remark @ (tone, text)) in remarks.iter().enumerate() {
        if index == 0 || height(std::slice::from_ref(remark), area.width) <= area.height {
            widgets::notice(canvas, &mut area, *tone, text);
            area.cut_top(gap);
        }
    }
}

fn height(remarks: &[Remark], width: u16) -> u16 {
    remarks.iter().map(|(_, text)| wrap(text, width - NOTICE_INDENT).len() as u16).sum()
}

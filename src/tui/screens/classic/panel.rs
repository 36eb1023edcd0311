//! What stands beside a game in play: the latest answer, the input, the coach and the history.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::games::Outcome;
use crate::play::endgame::Pencil;
use crate::play::{Aids, Game, Kind};
use crate::text;
use crate::text::words::capitalised;
use crate::tui::areas::Cut;
use crate::tui::boards::{Board, Scoring};
use crate::tui::screens::frame::{BoardFrame, Input, Panel, Section};
use crate::tui::screens::in_game::Playing;
use crate::tui::screens::pencil::view::{self, Verdicts};
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::remarks::Remark;
use crate::tui::widgets::text::Label;
use crate::tui::widgets::{THINKING, grade_tone};

const DETAIL_ROWS: u16 = 3;
const COACH_ROWS: u16 = 6;
/// The coach gets an extra row in Hot and Cold, since points such as `(10, 10)` are long.
const COACH_ROWS_FOR_POINTS: u16 = 7;

pub fn panel<'a>(
    playing: &'a Playing,
    aids: Aids,
    theme: Theme,
    &BoardFrame { board, marks, .. }: &BoardFrame<'a>,
    scoring: Scoring<'a>,
) -> Panel<'a> {
    // Without a compass, the legend stands under the input and counts the dots, as in an endgame.
    let has_split = matches!(playing.game(), Game::Heat(_)) && aids.shading;
    let split: Section = Box::new(move |surface, area| {
        surface.render(Label::styled("If you guess there, it could be", QUIET), area.cut_top(1));
        let pencil = Pencil::new(playing.game());
        view::draw_split(&pencil, playing.aim.cursor, Verdicts::Hidden, surface, area);
        area.cut_top(1);
    });
    let legend = if has_split { Vec::new() } else { board.legend(theme, marks) };
    let remark_rows = match playing.round().kind().main() {
        _ if !aids.grades => 0,
        Kind::HotCold => COACH_ROWS_FOR_POINTS,
        _ => COACH_ROWS,
    };
    let game = playing.game();
    let prompt = if game.outcome().is_over() { "Last guess" } else { "Next guess" };
    let status = match game.outcome() {
        Outcome::Won => playing.winning_answer(),
        Outcome::Lost | Outcome::Unfinished => board.status(aids.shading),
    };
    Panel {
        detail_rows: Some(DETAIL_ROWS),
        input: Some(Input { aim: &playing.aim, game, prompt }),
        figures: has_split.then_some(split),
        reply: playing.reply().or_else(|| warning(playing)),
        remarks: coach_remarks(playing, aids),
        remark_rows,
        foot: Some(Box::new(move |surface, area| {
            draw_foot(board, legend, scoring, surface, *area)
        })),
        summary: board.summary(theme, scoring),
        ..status.into()
    }
}

/// The history, and the legend if that leaves room for it.
fn draw_foot(
    board: &dyn Board,
    legend: Vec<Line>,
    scoring: Scoring,
    surface: &mut Surface,
    mut area: Rect,
) {
    let legend_rows = legend.len() as u16;
    if area.height >= board.history_height() + legend_rows {
        surface.render(Paragraph::new(legend), area.cut_bottom(legend_rows));
    }
    board.draw_history(surface, area, scoring);
}

/// A warning before the first guess, if the game cannot be won for sure.
fn warning(playing: &Playing) -> Option<Remark> {
    let is_untouched = playing.game().guess_count() == 0 && !playing.aim.is_typing();
    let warning = playing.round().settings.warning().filter(|_| is_untouched)?;
    Some((Tone::Hot, warning))
}

/// The grade of the last guess, and the preview of the next.
fn coach_remarks(playing: &Playing, aids: Aids) -> Vec<Remark> {
    let game = playing.game();
    let mut remarks = Vec::new();
    if aids.grades && game.guess_count() > 0 {
        remarks.push(match playing.live.review().and_then(|review| review.turns.last()) {
            // The sentences for a lucky or a best guess already say so, and need no grade in front.
            Some(turn) if turn.is_lucky() || turn.earns_praise() => {
                (grade_tone(turn), turn.sentence_in_play())
            }
            Some(turn) => {
                let remark =
                    format!("{}: {}", capitalised(turn.verdict()), turn.sentence_in_play());
                (grade_tone(turn), remark)
            }
            None => (Tone::Calm, THINKING.into()),
        });
    }
    if aids.previews
        && let Some(cursor) = playing.aim.cursor
    {
        remarks.extend(text::preview(game, cursor).map(|text| (Tone::Focus, text)));
    }
    remarks
}

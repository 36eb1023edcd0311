//! Draws Why: the verdict on the position, and then on the guess under the cursor.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::Why;
use crate::play::endgame::{Lesson, Obstacle};
use crate::play::{Game, Guess};
use crate::text;
use crate::tui::areas::Cut;
use crate::tui::boards::{self, BoardWindow, Marks};
use crate::tui::canvas::Canvas;
use crate::tui::screens::pencil::view::{self, Answers, Verdicts};
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::remarks::{Remark, Remarks};
use crate::tui::widgets::text::{Headline, Label, Prose};

const STRIP: u16 = 6;

/// The rows of the longest explanation, so that what is below it holds still.
const EXPLANATION_ROWS: u16 = 4;

pub fn draw(why: &Why, canvas: &mut Canvas, room: Rect) -> Drawn {
    let game = why.game();
    let board = boards::of(game);
    let areas = BoardWindow::draw(canvas, room, board.as_ref(), &why.round.title(), "why", STRIP)?;

    let obstacle = game.obstacle();
    let cursor = why.aim.cursor;
    let winning = cursor.filter(|&guess| game.is_winning(guess));
    let marks = Marks {
        cursor,
        stars: winning.as_slice(),
        flagged: obstacle.as_ref().map_or(&[], Obstacle::flagged),
        shading: true,
        split_by: cursor,
        ..Marks::default()
    };
    board.draw(canvas, areas.pane(), marks);
    if areas.has_panel {
        draw_panel(why, obstacle.as_ref(), canvas, areas.aside);
    } else {
        draw_strip(why, obstacle.as_ref(), canvas, areas.aside);
    }
    Ok(areas.window)
}

fn draw_panel(why: &Why, obstacle: Option<&Obstacle>, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let game = why.game();
    let rows = [1, 2, 1, EXPLANATION_ROWS, 1].map(Length).into_iter().chain([Min(0)]);
    let [headline, answers, _, explanation, input, mut rest] = Layout::vertical(rows).areas(area);
    let (tone, verdict) = verdict(game, obstacle);
    canvas.render(&Headline { theme, tone, text: &verdict }, headline);
    if why.pencil.is_at_start() {
        canvas.render(Label::new("This is the start."), answers);
    }
    let verdicts = Verdicts::Shown;
    canvas.render_stateful(&Answers { theme, pencil: &why.pencil, verdicts }, answers);
    canvas.render(&Prose::new(&explain(why, obstacle)), explanation);
    why.aim.draw(game, "Try", canvas, input);
    view::draw_split(game, why.aim.cursor, verdicts, canvas, &mut rest);
    rest.cut_top(1);
    let remarks: Vec<Remark> = on_cursor(why).into_iter().chain(why.notice.clone()).collect();
    canvas.render(&Remarks { theme, remarks: &remarks }, rest);
}

fn draw_strip(why: &Why, obstacle: Option<&Obstacle>, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let (tone, verdict) = verdict(why.game(), obstacle);
    let top = why.aim.draw_in_strip(canvas, area.cut_top(1));
    if why.pencil.is_at_start() {
        canvas.render(Label::new(Span::styled(verdict, theme.ink(tone).bold())), top);
    }
    canvas.render_stateful(&Answers { theme, pencil: &why.pencil, verdicts: Verdicts::Shown }, top);
    let reason =
        obstacle.filter(|_| why.aim.fault.is_none()).map(|_| (tone, explain(why, obstacle)));
    let remarks: Vec<Remark> =
        [reason, on_cursor(why), why.notice.clone()].into_iter().flatten().collect();
    canvas.render(&Remarks { theme, remarks: &remarks }, area);
}

fn verdict(game: &Game, obstacle: Option<&Obstacle>) -> (Tone, String) {
    let (tone, word) =
        if obstacle.is_some() { (Tone::Hot, "Lost") } else { (Tone::Success, "Winnable") };
    (tone, format!("{word}: {}", text::why::task(game)))
}

fn explain(why: &Why, obstacle: Option<&Obstacle>) -> String {
    match obstacle {
        Some(obstacle) => text::why::explanation(why.game(), obstacle),
        None => why.round.lesson().map_or(text::why::WINNABLE.into(), Lesson::reminder),
    }
}

/// What is wrong with the typing, or else the verdict on the guess under the cursor.
fn on_cursor(why: &Why) -> Option<Remark> {
    if let Some(fault) = &why.aim.fault {
        return Some((Tone::Hot, fault.clone()));
    }
    let game = why.game();
    let guess: Guess = why.aim.cursor.filter(|&guess| game.check(guess).is_ok())?;
    Some(match text::why::failure(game, guess) {
        Some(failure) => (Tone::Hot, failure),
        None => (Tone::Success, text::why::win(game, guess)),
    })
}

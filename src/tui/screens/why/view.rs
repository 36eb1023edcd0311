//! Draws the Why screen: whether the position can be won, and whether the guess under the cursor
//! wins.

use ratatui::layout::Rect;

use super::state::Why;
use crate::play::endgame::{Lesson, Obstacle};
use crate::play::{Game, Guess};
use crate::text;
use crate::tui::areas::Cut;
use crate::tui::boards::{self, Marks, Status};
use crate::tui::screens::frame::{BoardFrame, Input, Panel};
use crate::tui::screens::pencil::view::{self, Answers, Verdicts};
use crate::tui::surface::Surface;
use crate::tui::theme::{PLAIN, Theme, Tone};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::remarks::Remark;

const STRIP_ROWS: u16 = 6;

/// The answers, a clear row, and the longest explanation.
const DETAIL_ROWS: u16 = 7;

pub fn draw(why: &Why, surface: &mut Surface, room: Rect) -> Drawn {
    let game = why.game();
    let obstacle = game.obstacle();
    let cursor = why.aim.cursor;
    let winning = cursor.filter(|&guess| game.is_winning(guess));
    let marks = Marks {
        cursor,
        best: winning.as_slice(),
        flagged: obstacle.as_ref().map_or(&[], Obstacle::flagged),
        shading: true,
        previewed: cursor,
        ..Marks::default()
    };
    let board = boards::of(game);
    let frame = BoardFrame {
        title: why.round.title(),
        badge: "why".into(),
        board: board.as_ref(),
        marks,
        strip_rows: STRIP_ROWS,
    };
    frame.draw(surface, room, |surface, _| panel(why, obstacle.as_ref(), surface.theme))
}

fn panel<'a>(why: &'a Why, obstacle: Option<&Obstacle>, theme: Theme) -> Panel<'a> {
    let Why { pencil, aim, .. } = why;
    let game = why.game();
    let verdicts = Verdicts::Shown;
    let (tone, headline) = verdict(game, obstacle);
    let start: &[&str] = if pencil.is_at_start() { &["This is the start.", ""] } else { &[] };
    let explanation = explain(why, obstacle);
    let detail = start.iter().copied().chain(["", &explanation]);
    Panel {
        answers: (!pencil.is_at_start()).then_some(Answers { theme, pencil, verdicts }),
        detail: detail.map(|text| (text.into(), PLAIN)).collect(),
        detail_rows: Some(DETAIL_ROWS),
        input: Some(Input { aim, game, prompt: "Try" }),
        figures: Some(Box::new(move |surface, area| {
            view::draw_split(pencil, aim.cursor, verdicts, surface, area);
            area.cut_top(1);
        })),
        reply: aim.fault.clone().map(|fault| (Tone::Hot, fault)),
        remarks: on_cursor(why).into_iter().chain(why.notice.clone()).collect(),
        summary: view::split_summary(game, aim.cursor).trim_start().to_owned().into(),
        ..Status { tone, headline, detail: String::new() }.into()
    }
}

fn verdict(game: &Game, obstacle: Option<&Obstacle>) -> (Tone, String) {
    let (tone, word) =
        if obstacle.is_some() { (Tone::Calm, "Lost") } else { (Tone::Success, "Winnable") };
    (tone, format!("{word}: {}", text::why::task(game)))
}

fn explain(why: &Why, obstacle: Option<&Obstacle>) -> String {
    match obstacle {
        Some(obstacle) => text::why::explanation(why.game(), obstacle),
        None => why.round.lesson().map_or(text::why::WINNABLE.into(), Lesson::reminder),
    }
}

/// The verdict on the guess under the cursor.
fn on_cursor(why: &Why) -> Option<Remark> {
    let game = why.game();
    let guess: Guess = why.aim.cursor.filter(|&guess| game.check(guess).is_ok())?;
    Some(match text::why::failure(game, guess) {
        Some(failure) => (Tone::Calm, failure),
        None => (Tone::Success, text::why::win(game, guess)),
    })
}

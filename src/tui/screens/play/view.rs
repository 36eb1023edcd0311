//! Draws a game: its board, and beside that whatever suits how it stands.

use ratatui::layout::Rect;

use super::panel::Panel;
use super::state::Play;
use super::{campaign, endgame, result};
use crate::play::{Guess, Round, Series};
use crate::session::Session;
use crate::tui::boards::{self, BoardWindow, Marks, Scoring};
use crate::tui::canvas::Canvas;
use crate::tui::widgets::chrome::Drawn;

/// The rows of the strip under a board that has no room for a panel.
const STRIP: u16 = 4;
pub const STRIP_WITH_REMARKS: u16 = 6;

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
    let round = play.round();
    if campaign::is_complete(round) {
        return campaign::draw(play, session, canvas, room);
    }
    if let Some(desk) = &play.desk {
        return endgame::draw(play, desk, session, canvas, room);
    }
    let aids = session.aids(round);
    let tip: Option<Guess> = play.live.tip().map(|tip| tip.guess);
    let cursor = if round.is_over() { None } else { play.aim.cursor };
    let marks = Marks {
        cursor,
        stars: tip.as_slice(),
        shading: aids.shading,
        split_by: if aids.previews && aids.shading { cursor } else { None },
        ..Marks::default()
    };
    let board = boards::of(&round.game);
    let strip = if aids.grades { STRIP_WITH_REMARKS } else { STRIP };
    let areas =
        BoardWindow::draw(canvas, room, board.as_ref(), &round.title(), &badge(round), strip)?;
    board.draw(canvas, areas.pane(), marks);

    let review = if aids.grades || round.is_over() { play.live.review_so_far() } else { None };
    let grades = review.map_or(&[][..], |review| &review.turns);
    let scoring = Scoring { grades, score: round.score() };
    let panel = Panel { play, board: board.as_ref(), aids, scoring };
    let mut aside = areas.aside;
    match (round.is_over(), areas.has_panel) {
        (true, true) => {
            result::draw_panel(play, session, canvas, &mut aside);
            board.draw_history(canvas, aside, scoring);
        }
        (true, false) => result::draw_strip(play, session, canvas, aside),
        (false, true) => panel.draw(canvas, aside),
        (false, false) => panel.draw_strip(canvas, aside),
    }
    Ok(areas.window)
}

pub fn badge(round: &Round) -> String {
    let series = match round.series {
        Series::Single => None,
        Series::Campaign(_) => Some("campaign"),
        Series::Run(_) => Some("run"),
        Series::Ladder(_) => Some("ladder"),
        Series::Lessons { .. } => return String::new(),
        Series::Daily(_) => Some("daily"),
        Series::Uncounted => return "does not count".into(),
    };
    let practice = round.practice.map(|_| "practice");
    let given_up = round.is_given_up().then_some("given up");
    let hinted = (!round.nudges.is_empty()).then_some("hinted");
    let words: Vec<&str> = [series, practice, given_up.or(hinted)].into_iter().flatten().collect();
    words.join(" · ")
}

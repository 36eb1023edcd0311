//! What stands beside an endgame in play. Nothing here may tell a won position from a lost one.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};

use super::{Desk, standing};
use crate::play::{Game, Round};
use crate::session::Session;
use crate::text;
use crate::text::endgame::{self, NO_LUCK};
use crate::text::words::GUESS;
use crate::tui::areas::Cut;
use crate::tui::boards::Status;
use crate::tui::canvas::Canvas;
use crate::tui::screens::pencil::view::{self, Answers, Verdicts};
use crate::tui::screens::play::state::Play;
use crate::tui::theme::Tone;
use crate::tui::widgets::remarks::{Remark, Remarks};
use crate::tui::widgets::text::{Headline, Label, Prose};

const VERDICTS: Verdicts = Verdicts::Hidden;

pub fn draw(play: &Play, desk: &Desk, session: &Session, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let game = desk.pencil.game();
    let rows = [Length(1), Length(2), Length(1), Length(1), Min(0)];
    let [headline, detail, _, input, mut rest] = Layout::vertical(rows).areas(area);
    let status = status(desk);
    canvas.render(&Headline { theme, tone: status.tone, text: &status.headline }, headline);
    canvas.render(&Prose::new(&status.detail), detail);
    canvas.render_stateful(&Answers { theme, pencil: &desk.pencil, verdicts: VERDICTS }, detail);
    let prompt = if desk.is_pencilling { "Pencil in" } else { "Next guess" };
    play.aim.draw(game, prompt, canvas, input);
    view::draw_split(game, play.aim.cursor, VERDICTS, canvas, &mut rest);
    rest.cut_top(1);
    standing::draw(play.round(), game, session, canvas, &mut rest);
    canvas.render(&Remarks { theme, remarks: &remarks(play, desk) }, rest);
}

pub fn draw_strip(play: &Play, desk: &Desk, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let mut summary = match desk.is_pencilling {
        true => "Pencil".into(),
        false => standing::summary(theme, play.round()),
    };
    summary.push_span(view::split_summary(desk.pencil.game(), play.aim.cursor));
    let top = play.aim.draw_in_strip(canvas, area.cut_top(1));
    canvas.render(Label::new(summary), top);
    let mut remarks = remarks(play, desk);
    if !desk.pencil.is_at_start() {
        let answers = Answers { theme, pencil: &desk.pencil, verdicts: VERDICTS };
        canvas.render_stateful(&answers, area.cut_top(1));
    } else if play.reply().is_none() && desk.nudge.is_none() && play.round().lesson().is_none() {
        remarks.insert(0, status(desk).remark());
    } else if let Some(lesson) = play.round().lesson().filter(|_| remarks.len() > 1) {
        // Both halves of its idea fit only as one paragraph.
        remarks = vec![(Tone::Focus, lesson.idea().join(" "))];
    }
    canvas.render(&Remarks { theme, remarks: &remarks }, area);
}

/// What is asked, the latest answer, or where the pencil is.
fn status(desk: &Desk) -> Status {
    let game = desk.pencil.game();
    let dots = endgame::dot(game).count(game.possible());
    let guesses = GUESS.count(game.guesses_left().into());
    if desk.is_pencilling {
        let detail =
            if desk.pencil.is_at_start() { "Nothing counts. Pick a guess to suppose." } else { "" };
        let headline = format!("Pencil: {}", text::why::task(game));
        return Status { tone: Tone::Calm, headline, detail: detail.into() };
    }
    match game.guess_count().checked_sub(1).and_then(|last| endgame::answered(game, last)) {
        Some(headline) => {
            Status { tone: Tone::Focus, headline, detail: format!("That leaves {dots}.") }
        }
        None => {
            let detail = format!("It is one of the {dots}.");
            Status { tone: Tone::Focus, headline: format!("Find it in {guesses}"), detail }
        }
    }
}

fn remarks(play: &Play, desk: &Desk) -> Vec<Remark> {
    let round = play.round();
    let hint = desk.nudge.as_ref().map(|nudge| (Tone::Success, round.nudge_sentence(nudge)));
    match (play.reply(), hint) {
        (Some(reply), _) => vec![reply],
        (None, _) if !desk.pencil.is_at_start() => vec![(Tone::Calm, endgame::path(&desk.pencil))],
        (None, Some(hint)) => vec![hint],
        (None, None) => primer(round).into_iter().map(|text| (Tone::Focus, text)).collect(),
    }
}

/// How to think about this endgame, for a player who has seen none like it.
fn primer(round: &Round) -> Vec<String> {
    let game = &round.game;
    if let Some(lesson) = round.lesson() {
        let pencil = (game.guesses_left() > 2).then_some("Press p to pencil a guess in.");
        return lesson.idea().into_iter().chain(pencil).map(String::from).collect();
    }
    if game.guess_count() > 0 {
        return Vec::new();
    }
    let has_unlit = game.legal_guesses().len() as u64 > game.possible();
    let method = match game {
        Game::Grid(..) if has_unlit => {
            "Pick a tile, lit or not, that is a different number of steps from each lit one."
        }
        Game::Grid(..) => "Pick the tile that is a different number of steps from each other one.",
        _ if game.guesses_left() > 3 => {
            "Leave only groups that three guesses can finish. Try each with the pencil, p."
        }
        _ => "Leave only groups that two guesses can finish.",
    };
    let stakes = if round.ladder().is_some() { endgame::LADDER_RULE } else { NO_LUCK };
    [endgame::comeback(round).unwrap_or(stakes), method].map(String::from).into()
}

//! What stands beside an endgame in play. Nothing here may tell a won position from a lost one.

use super::progress;
use super::state::EndgameScreen;
use crate::play::endgame::Lesson;
use crate::play::{Clue, Game, Round};
use crate::session::Session;
use crate::text;
use crate::text::endgame::{self, NO_LUCK};
use crate::text::words::GUESS;
use crate::tui::areas::Cut;
use crate::tui::boards::Status;
use crate::tui::screens::frame::{Input, Panel};
use crate::tui::screens::pencil::view::{self, Answers, Verdicts};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::remarks::Remark;

const VERDICTS: Verdicts = Verdicts::Hidden;
const DETAIL_ROWS: u16 = 3;

pub fn panel<'a>(screen: &'a EndgameScreen, session: &'a Session, theme: Theme) -> Panel<'a> {
    let EndgameScreen { playing, pencil, is_pencilling, .. } = screen;
    let game = pencil.game();
    let aim = &playing.aim;
    let prompt = if *is_pencilling { "Pencil in" } else { "Next guess" };
    let mut summary =
        if *is_pencilling { "Pencil".into() } else { progress::summary(theme, playing.round()) };
    summary.push_span(view::split_summary(game, aim.cursor));
    Panel {
        answers: (!pencil.is_at_start()).then_some(Answers { theme, pencil, verdicts: VERDICTS }),
        detail_rows: Some(DETAIL_ROWS),
        input: Some(Input { aim, game, prompt }),
        figures: Some(Box::new(move |surface, area| {
            view::draw_split(pencil, aim.cursor, VERDICTS, surface, area);
            area.cut_top(1);
            progress::draw(playing.round(), game, session, surface, area);
        })),
        reply: playing.reply(),
        remarks: remarks(screen),
        summary,
        ..status(screen).into()
    }
}

/// What is asked, the latest answer, or where the pencil is.
fn status(screen: &EndgameScreen) -> Status {
    let game = screen.pencil.game();
    let dots = endgame::dot(game).count(game.possible());
    let guesses = GUESS.count(game.guesses_left().into());
    if screen.is_pencilling {
        let detail = if screen.pencil.is_at_start() {
            "Nothing counts. Pick a guess to suppose."
        } else {
            ""
        };
        let headline = format!("Pencil: {}", text::why::task(game));
        return Status { tone: Tone::Calm, headline, detail: detail.into() };
    }
    let last = game.guess_count().checked_sub(1);
    match last.and_then(|last| Some((game.answer(last).clue()?, endgame::answered(game, last)?))) {
        Some((clue, headline)) => {
            let tone = if let Clue::Heat(heat) = clue { heat.into() } else { Tone::Focus };
            Status { tone, headline, detail: format!("That leaves {dots}.") }
        }
        None => {
            let plain = || format!("It is one of the {dots}.");
            let detail = endgame::comeback(screen.round()).map_or_else(plain, String::from);
            Status { tone: Tone::Focus, headline: format!("Find it in {guesses}"), detail }
        }
    }
}

fn remarks(screen: &EndgameScreen) -> Vec<Remark> {
    let round = screen.round();
    match &screen.hint {
        _ if !screen.pencil.is_at_start() => vec![(Tone::Calm, endgame::path(&screen.pencil))],
        Some(hint) => vec![(Tone::Success, round.hint_sentence(hint))],
        None => primer(round).into_iter().map(|text| (Tone::Focus, text)).collect(),
    }
}

/// How to think about this endgame, for a player who has seen none like it.
fn primer(round: &Round) -> Vec<String> {
    let game = &round.game;
    // A lesson of three or four guesses explains only its first, so its text goes after that.
    let is_apt = |lesson: &Lesson| game.guess_count() == 0 || lesson.guesses() == 2;
    if let Some(lesson) = round.lesson().filter(is_apt) {
        let pencil = (game.guesses_left() > 2).then_some("Press p to pencil a guess in.");
        return lesson.idea().into_iter().chain(pencil).map(String::from).collect();
    }
    if game.guess_count() > 0 {
        return Vec::new();
    }
    let has_unlit = game.legal_guesses().len() as u64 > game.possible();
    let method = match game {
        Game::Grid(..) if has_unlit => {
            "Pick a cell, lit or not, that is a different number of steps from each lit one."
        }
        Game::Grid(..) => "Pick the cell that is a different number of steps from each other one.",
        _ if game.guesses_left() > 3 => {
            "Leave only groups that three guesses can finish: nearly any six dots, but seldom \
             eight unless they are spread out."
        }
        _ => "Leave only groups that two guesses can finish. They never finish five, or a huddle.",
    };
    let stakes = match round.ladder() {
        Some(ladder) => (ladder.played == 0).then_some(endgame::LADDER_RULE),
        None => Some(NO_LUCK),
    };
    stakes.into_iter().chain([method]).map(String::from).collect()
}

//! How an endgame ended. A loss says where it slipped, and keeps the winning guesses for Why.

use ratatui::layout::Rect;

use super::standing;
use crate::games::Outcome;
use crate::play::endgame::Ending;
use crate::play::{Round, Series};
use crate::session::Session;
use crate::text;
use crate::text::words::Noun;
use crate::tui::areas::Cut;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::Key;
use crate::tui::screens::play::result;
use crate::tui::screens::play::state::Play;
use crate::tui::theme::{STRONG, Tone};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::chip;
use crate::tui::widgets::text::{Headline, Label, Prose};

pub fn draw(play: &Play, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let round = play.round();
    let (tone, lead) = lead(round, session);
    let banner = match round.ending() {
        _ if is_record_run(round, session) => {
            Some(Banner::new(theme, "RECORD", tone).with_confetti())
        }
        Some(Ending::Solved) => Some(Banner::new(theme, "SOLVED", tone).with_confetti()),
        Some(Ending::SolvedWithHints) => Some(Banner::new(theme, "SOLVED", tone)),
        Some(Ending::Lost) | None => None,
    };
    if let Some(banner) = banner {
        canvas.flow(&banner, &mut area);
        canvas.flow(&Prose::styled(&lead, STRONG), &mut area);
    } else {
        canvas.flow(&Headline { theme, tone, text: &lead }, &mut area);
    }
    canvas.flow(&Prose::new(&account(round)), &mut area);
    result::draw_best(play, session, canvas, &mut area);
    area.cut_top(1);
    if round.outcome() == Outcome::Lost {
        draw_offer('r', "try it again", canvas, &mut area);
        draw_offer('v', "see why", canvas, &mut area);
        area.cut_top(1);
    }
    standing::draw(round, session, canvas, &mut area);
    result::draw_notice(play, canvas, &mut area);
    if let Some(news) = news(round).filter(|_| !is_record_run(round, session)) {
        canvas.render(&Prose::styled(&news, STRONG), area);
    }
}

pub fn draw_strip(play: &Play, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let round = play.round();
    let (tone, lead) = lead(round, session);
    canvas.flow(&Headline { theme: canvas.theme, tone, text: &lead }, &mut area);
    result::draw_notice(play, canvas, &mut area);
    canvas.flow(&Prose::new(&account(round)), &mut area);
    let standing = text::endgame::standing(round).or_else(|| news(round)).unwrap_or_default();
    canvas.render(&Prose::styled(&standing, STRONG), area);
}

fn draw_offer(key: char, offer: &str, canvas: &mut Canvas, area: &mut Rect) {
    let row = area.cut_top(1);
    let key_cap = chip(canvas.theme, Tone::Calm, key);
    canvas.render(Label::new(vec![key_cap, " ".into(), offer.into()]), row);
    canvas.hotspots.add(row, Target::Key(Key::Char(key)));
}

/// Whether this endgame has ended a run that went at least as far as any before it.
fn is_record_run(round: &Round, session: &Session) -> bool {
    let best = session.lifetime().map(|lifetime| lifetime.best_run);
    let is_record = |solved: u32| solved > 0 && best == Some(solved);
    let ended = round.run().filter(|run| run.lives == 0 && round.practice.is_none());
    ended.is_some_and(|run| is_record(run.solved))
}

fn lead(round: &Round, session: &Session) -> (Tone, String) {
    match (round.outcome(), round.run()) {
        (_, Some(run)) if is_record_run(round, session) => {
            let solved = Noun("endgame", "endgames").count(run.solved.into());
            (Tone::Warm, format!("Your best run: {solved}!"))
        }
        (Outcome::Won, _) => (Tone::Success, text::endgame::verdict(round)),
        _ if round.is_given_up() => (Tone::Warm, "Given up".into()),
        _ if round.lesson().is_some() => (Tone::Warm, "Not quite".into()),
        _ => (Tone::Hot, "It got away".into()),
    }
}

/// What decided this endgame.
fn account(round: &Round) -> String {
    let game = &round.game;
    let reminder = round.lesson().map(|lesson| lesson.reminder());
    let sentences = match game.slip() {
        Some(slip) => [Some(text::why::slip(game, slip)), reminder],
        None if round.is_given_up() => {
            [Some("Asking for a winning guess gave it up.".into()), None]
        }
        None if reminder.is_some() => [reminder, None],
        None if round.ending() == Some(Ending::SolvedWithHints) => [round.tip_note(), None],
        None => [Some(text::endgame::credit(game.rewound(0).winning_guesses().len())), None],
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// What comes next in the series, if that is a change.
fn news(round: &Round) -> Option<String> {
    let (now, next) = match (&round.series, round.run(), round.ladder()) {
        (_, Some(run), _) if run.lives == 0 => return text::endgame::standing(round),
        (Series::Run(before), Some(run), _) => (before.level(), run.level()),
        (Series::Ladder(before), _, Some(ladder)) => (before.rung_level(), ladder.rung_level()),
        _ if round.ends_the_lessons() => {
            return Some("That was the last lesson. The ladder is next.".into());
        }
        _ => return None,
    };
    let blurb = if round.run().is_some() {
        format!(": {}", text::endgame::blurb(next))
    } else {
        String::new()
    };
    (next != now).then(|| format!("Level {} is next{blurb}.", next.number()))
}

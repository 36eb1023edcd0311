//! How an endgame ended. A loss names the guess that lost the win, but the winning guesses are
//! shown only on the Why screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::progress;
use crate::games::Outcome;
use crate::play::endgame::Ending;
use crate::play::{Round, Series};
use crate::session::Session;
use crate::text;
use crate::text::words::Noun;
use crate::tui::areas::Cut;
use crate::tui::boards::Status;
use crate::tui::keys::Key;
use crate::tui::screens::frame::Panel;
use crate::tui::screens::in_game::{Playing, story};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{STRONG, Tone};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::chip;
use crate::tui::widgets::text::{Label, Prose};

pub fn panel<'a>(playing: &'a Playing, session: &'a Session, surface: &Surface) -> Panel<'a> {
    let theme = surface.theme;
    let round = playing.round();
    let is_record = is_record_run(round, session);
    let (tone, headline) = lead(round, session);
    let banner = match round.ending() {
        _ if is_record => Some(Banner::new(surface, "RECORD", tone).with_confetti()),
        Some(Ending::Solved) => Some(Banner::new(surface, "SOLVED", tone).with_confetti()),
        Some(Ending::SolvedWithHints) => Some(Banner::new(surface, "SOLVED", tone)),
        Some(Ending::Lost) | None => None,
    };
    let summary = text::endgame::series_progress(round).or_else(|| news(round)).unwrap_or_default();
    let news = news(round).filter(|_| !is_record).unwrap_or_default();
    let mut panel = Panel::from(Status { tone, headline, detail: account(round) });
    panel.detail.extend(playing.best(session, theme));
    Panel {
        banner,
        figures: Some(Box::new(move |surface, area| {
            // A lesson shows no squares, since it needs the room for its text.
            if round.lesson().is_none() {
                story::draw(round, surface, area);
            }
            draw_offers(round, surface, area);
            progress::draw(round, &round.game, session, surface, area);
        })),
        reply: playing.notice.clone(),
        foot: Some(Box::new(move |surface, area| {
            surface.flow(&Prose::styled(&news, STRONG), area)
        })),
        summary: Line::styled(summary, STRONG),
        ..panel
    }
}

/// The two things to do about a loss.
fn draw_offers(round: &Round, surface: &mut Surface, area: &mut Rect) {
    if round.outcome() == Outcome::Lost {
        draw_offer('r', "try it again", surface, area);
        draw_offer('v', "see why", surface, area);
        area.cut_top(1);
    }
}

fn draw_offer(key: char, offer: &str, surface: &mut Surface, area: &mut Rect) {
    let row = area.cut_top(1);
    let key_cap = chip(surface.theme, Tone::Calm, key);
    surface.render(Label::new(vec![key_cap, " ".into(), offer.into()]), row);
    surface.hotspots.add(row, Target::Key(Key::Char(key)));
}

/// Whether this endgame has ended a run that went further than any before it.
fn is_record_run(round: &Round, session: &Session) -> bool {
    let ended = round.run().filter(|run| run.lives == 0 && round.practice.is_none());
    ended.zip(session.lifetime()).is_some_and(|(run, lifetime)| lifetime.is_record_run(run.solved))
}

fn lead(round: &Round, session: &Session) -> (Tone, String) {
    match (round.outcome(), round.run()) {
        (_, Some(run)) if is_record_run(round, session) => {
            let solved = Noun("endgame", "endgames").count(run.solved.into());
            (Tone::Warm, format!("This one got away, and ends your best run: {solved}!"))
        }
        (Outcome::Won, _) => (Tone::Success, text::endgame::verdict(round)),
        _ if round.is_given_up() => (Tone::Warm, "Given up".into()),
        _ if round.lesson().is_some() => (Tone::Warm, "Not quite".into()),
        _ => (Tone::Calm, "It got away".into()),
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
        None if round.ending() == Some(Ending::SolvedWithHints) => [None, None],
        None => [Some(text::endgame::credit(game.rewound(0).winning_guesses().len())), None],
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// What this endgame has changed in its series.
fn news(round: &Round) -> Option<String> {
    match (&round.series, round.run()) {
        (_, Some(run)) if run.lives == 0 => text::endgame::series_progress(round),
        (Series::Run(before), Some(run)) if run.level() != before.level() => {
            let next = run.level();
            Some(format!("Level {} is next: {}.", next.number(), text::endgame::blurb(next)))
        }
        (Series::Ladder(_), _) => text::endgame::ladder_news(round),
        _ if round.ends_the_lessons() => {
            Some("That was the last lesson. The ladder is next.".into())
        }
        _ => None,
    }
}

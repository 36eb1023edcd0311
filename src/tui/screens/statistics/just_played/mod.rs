//! The games finished since the program started, which are shown on the way out.

mod card;
mod highlight;

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length, Max, Min};
use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::tabs::{self, Action, Tab};
use crate::play::{Feat, Finale};
use crate::session::Session;
use crate::text::Card;
use crate::text::finale::{NextStep, NextThing};
use crate::text::words::GAME;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::motion::ENDING;
use crate::tui::screens::screen::{About, Nav, Route, Screen};
use crate::tui::screens::start;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::confetti::Confetti;
use crate::tui::widgets::text::{Flow, Label, Prose};

/// The chip before the next thing to try, with a space after it.
const NEXT_INDENT: u16 = 7;
const CARD_GAP: u16 = 2;

pub struct JustPlayed;

impl Screen for JustPlayed {
    type Action = Action;

    fn keys(&self, session: &Session) -> Vec<Binding<Action>> {
        let mut own = Vec::new();
        if !session.totals().games.is_empty() {
            let words = Words::new("s", "share", "these results, to paste in a chat");
            own.push(Binding::new(&[Key::Char('s')], Action::Share, words));
        }
        own.extend(
            next_thing(session, session.finale().as_ref()).step.map(|step| step_binding(&step)),
        );
        Tab::keys(own)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let route = match action {
            // The card may lead with a new star or a record, so it waits for the history.
            Action::Share if session.lifetime().is_none() => return Nav::Wait,
            Action::Share => session.finale().map(|finale| Route::Share(Card::of_finale(&finale))),
            Action::Open => match next_thing(session, session.finale().as_ref()).step {
                Some(NextStep::Review(round)) => Some(Route::Review(Box::new(round.clone()))),
                Some(NextStep::Play(goal)) => return start::start(goal.setup(), session),
                None => None,
            },
            _ => return Tab::JustPlayed.act(action),
        };
        route.map_or(Nav::Stay, Nav::Open)
    }

    fn entrance(&self) -> Duration {
        ENDING
    }

    fn on_show(&mut self, session: &mut Session) {
        // The page says whether unfinished games are saved, and the menu may never have looked.
        session.glance_at_today();
        session.ask_for_lifetime();
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let saved = if session.has_saved_games() { "Unfinished games are saved." } else { "" };
        let (window, page) = Tab::JustPlayed.page(surface, room, saved)?;
        let finale = session.finale();
        let NextThing { words: next, step } = next_thing(session, finale.as_ref());
        let next_rows = Prose::new(&next).height(page.width.saturating_sub(NEXT_INDENT));
        let [body, foot] =
            Layout::vertical([Fill(1), Length(next_rows)]).spacing(tabs::gap(window)).areas(page);
        surface.on_ground(tabs::ground_of(body), |surface| match &finale {
            Some(finale) => draw_finale(finale, surface, body),
            None => highlight::draw_nothing_played(surface, body),
        });
        let [name, words] = Layout::horizontal([Length(NEXT_INDENT), Fill(1)]).areas(foot);
        surface.render(chip(surface.theme, Tone::Calm, "Next"), name);
        surface.render(&Prose::new(&next), words);
        if let Some(key) = step.and_then(|step| step_binding(&step).legend.click) {
            surface.hotspots.add(foot, Target::Key(key));
        }
        Ok(window)
    }

    fn about(&self) -> About {
        tabs::ABOUT
    }
}

/// The key for `step`: `v` for a review and `g` for the next star, as on a game's ending.
fn step_binding(step: &NextStep) -> Binding<Action> {
    match step {
        NextStep::Review(_) => {
            let words = Words::new("v", "review", "review the game that the advice is about");
            Binding::new(&[Key::Char('v')], Action::Open, words)
        }
        NextStep::Play(_) => {
            let words = Words::new("g", "next star", "play for the next star");
            Binding::new(&[Key::Char('g')], Action::Open, words)
        }
    }
}

fn next_thing<'s>(session: &'s Session, finale: Option<&Finale>) -> NextThing<'s> {
    let feat = finale.map(|finale| finale.highlight.feat);
    NextThing::of(session.totals(), feat, session.stars())
}

/// The highlight, the cards under it, and a line for the games that have no card.
fn draw_finale(finale: &Finale, surface: &mut Surface, area: Rect) {
    let count = finale.cards.len() as u16;
    let cards_fit = (area.width + CARD_GAP) / count >= card::LEAST.width + CARD_GAP
        && area.height > highlight::LEAST_ROWS + card::LEAST.height;
    let (top_rows, card_rows) = match cards_fit {
        true => (Length(highlight::rows(finale.highlight, area)), Min(card::LEAST.height)),
        false => (Min(1), Length(card::BRIEF_ROWS * count)),
    };
    let [top, cards, others] = Layout::vertical([top_rows, card_rows, Max(1)]).areas(area);
    highlight::draw(finale.highlight, surface, top);

    let each = |size: Constraint| finale.cards.iter().map(move |_| size);
    let places = match cards_fit {
        true => Layout::horizontal(each(Max(card::WIDEST))).spacing(CARD_GAP).flex(Flex::Center),
        false => Layout::vertical(each(Fill(1))),
    };
    card::draw_all(&finale.cards, surface, &places.split(cards));

    if finale.others > 0 {
        let boards = if finale.others == 1 { "another board" } else { "other boards" };
        let words = format!("Also {} on {boards}.", GAME.count(finale.others));
        surface.render(Label::styled(words, QUIET).centered(), others);
    }
    if !matches!(finale.highlight.feat, Feat::Win { .. } | Feat::Effort) {
        let confetti = Confetti { theme: surface.theme, progress: surface.progress(ENDING) };
        surface.render(&confetti, top);
    }
}

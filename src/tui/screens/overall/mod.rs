//! The finale: the games just played, shown on the way out.

mod card;
mod games;

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::screen::{About, Nav, Route, Screen};
use super::tabs::{self, Action, Tab};
use crate::play::{BoardTotals, Totals};
use crate::session::Session;
use crate::text::finale;
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::motion::ENDING;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, STRONG, Tone};
use crate::tui::widgets::chip;
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::confetti::Confetti;
use crate::tui::widgets::logo::Logo;
use crate::tui::widgets::text::{Flow, Label, Prose};
use card::Card;

/// The rows that a card has at 80x24, and the most that it grows to.
const USUAL_CARD: u16 = 11;
const TALLEST_CARD: u16 = 26;
/// A clear row, and the selected game.
const LEAST_LIST: u16 = 2;
/// A page this tall has two rows for the news, and a smaller one has one. The rest is left out.
const ROOM_FOR_MORE_NEWS: u16 = 22;
/// The width of the chip before a note, with a space.
const NOTE_INDENT: u16 = 7;

#[derive(Default)]
pub struct Overall {
    /// A row of the list. Until the player picks one, it is the game most worth reviewing.
    selected: Option<usize>,
}

impl Overall {
    fn selected_row(&self, order: &[usize], totals: &Totals) -> usize {
        let costliest = totals.worth_reviewing().map(|(game, _)| game);
        let advised = order.iter().position(|&game| Some(game) == costliest);
        self.selected.or(advised).unwrap_or(0)
    }
}

impl Screen for Overall {
    type Action = Action;

    fn keys(&self, session: &Session) -> Vec<Binding<Action>> {
        let exit = Words::new("q", "exit", "leave zeroin; also Enter");
        let exit = Binding::new(&[Key::Char('q'), Key::Enter], Action::Exit, exit).essential();
        let review = Words::new("v", "review", "review the selected game");
        let list = [tabs::select_keys(), Binding::new(&[Key::Char('v')], Action::Open, review)];
        let list = list.into_iter().filter(|_| !session.totals().games.is_empty());
        Tab::keys(list.chain([Binding::help(), Binding::back(), exit]))
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let totals = session.totals();
        let order = list_order(&totals.by_board());
        let row = self.selected_row(&order, totals);
        match (action, order.get(row)) {
            (Action::Select(step), _) => self.selected = Some(step.in_list(row, order.len())),
            (Action::Open, Some(&game)) => {
                return Nav::Open(Route::Review(Box::new(totals.games[game].round.clone())));
            }
            _ => {}
        }
        Tab::Overall.act(action)
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        let Target::Row(row) = target else { return None };
        (self.selected.replace(row) == Some(row)).then_some(Action::Open)
    }

    fn entrance(&self) -> Duration {
        ENDING
    }

    fn on_show(&mut self, session: &mut Session) {
        session.ask_for_lifetime();
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let saved =
            if session.has_saved_games() { "unfinished games wait on the menu" } else { "" };
        let (window, page) = Tab::Overall.page(surface, room, saved)?;
        let totals = session.totals();
        let boards = totals.by_board();
        let order = list_order(&boards);
        let selected = self.selected_row(&order, totals);
        let news = news(session, page);
        let next = finale::next_thing(totals, session.stars());
        let notes = [("New", Tone::Success, &news), ("Next", Tone::Calm, &next)];
        let notes = notes.into_iter().filter(|(.., text)| !text.is_empty());
        let note_rows: u16 = notes.clone().map(|(.., text)| note_height(text, page.width)).sum();

        // The cards take what the notes leave, and beyond their usual size share it with the list.
        let mut area = page;
        let spare = area.height.saturating_sub(1 + note_rows + LEAST_LIST);
        let for_list = (order.len().saturating_sub(1) as u16).min(spare / 3);
        let card_rows = (spare - for_list).clamp(USUAL_CARD, TALLEST_CARD).min(spare);
        if boards.is_empty() {
            draw_nothing_played(surface, area.cut_top(card_rows + LEAST_LIST));
            area.cut_top(1);
        } else if card_rows >= card::LEAST.height {
            draw_cards(session, &boards, selected, surface, area.cut_top(card_rows));
            area.cut_top(1);
        }
        notes.for_each(|(name, tone, text)| draw_note(name, tone, text, surface, &mut area));
        if !order.is_empty() {
            games::draw(&totals.games, &order, selected, surface, area);
        }
        if !news.is_empty() {
            surface.render(
                &Confetti { theme: surface.theme, progress: surface.progress(ENDING) },
                page,
            );
        }
        Ok(window)
    }

    fn about(&self) -> About {
        tabs::ABOUT
    }
}

/// The games card by card, so that stepping through them turns to each card once.
fn list_order(boards: &[BoardTotals]) -> Vec<usize> {
    boards.iter().flat_map(|board| board.games.iter().copied()).collect()
}

/// As many cards as fit side by side, among them that of the `selected_row`.
fn draw_cards(
    session: &Session,
    boards: &[BoardTotals],
    selected_row: usize,
    surface: &mut Surface,
    area: Rect,
) {
    let theme = surface.theme.on_ground();
    let progress = surface.progress(ENDING).between(0.0, 0.6).slowing();
    let games = &session.totals().games;
    let mut cards = Vec::new();
    let mut first_row = 0;
    for board in boards {
        let stars = session.stars_of(&games[board.games[0]].round).map(|stars| stars.count());
        cards.push(Card { theme, board, stars, games, first_row, selected_row, progress });
        first_row += board.games.len();
    }
    let fitting = usize::from((area.width + 1) / (card::LEAST.width + 1)).clamp(1, cards.len());
    let selected = cards.iter().rposition(|card| card.first_row <= selected_row).unwrap_or(0);
    let first = (selected + 1).saturating_sub(fitting);
    let places = Layout::horizontal(vec![Fill(1); fitting]).spacing(1).split(area);
    for (card, &place) in cards[first..].iter().zip(places.iter()) {
        surface.render_stateful(card, place);
    }
    if fitting < cards.len() {
        let which = format!(
            "boards {}-{} of {}; ↑↓ brings the rest",
            first + 1,
            first + fitting,
            cards.len()
        );
        let below = Rect { y: area.bottom(), height: 1, ..area };
        surface.render(Label::styled(which, QUIET).right_aligned(), below);
    }
}

fn draw_nothing_played(surface: &mut Surface, whole: Rect) {
    surface.on_ground(whole, |surface| {
        let mut area = whole;
        let mut words = area.cut_bottom(3);
        surface.render(Label::styled("No game finished yet.", STRONG).centered(), words.cut_top(1));
        surface.render(Label::new("Esc goes back to play, and q exits.").centered(), words);
        if area.holds(Logo::SIZE) {
            let progress = surface.progress(Logo::CLOSING_IN);
            surface.render(&Logo { theme: surface.theme, progress }, area);
        }
    });
}

/// As much of what is new as fits in its rows.
fn news(session: &Session, page: Rect) -> String {
    let rows = 1 + u16::from(page.height >= ROOM_FOR_MORE_NEWS);
    let mut news = finale::news(session.totals(), session.stars(), session.lifetime());
    while news.len() > 1 && note_height(&news.join(" "), page.width) > rows {
        news.pop();
    }
    news.join(" ")
}

fn note_height(text: &str, width: u16) -> u16 {
    Prose::new(text).height(width.saturating_sub(NOTE_INDENT))
}

/// A paragraph behind a chip. It takes its rows from `area`.
fn draw_note(name: &str, tone: Tone, text: &str, surface: &mut Surface, area: &mut Rect) {
    let mut rows = area.cut_top(note_height(text, area.width));
    let name: Span = chip(surface.theme, tone, format_args!("{name:<4}"));
    surface.render(name, rows.cut_left(NOTE_INDENT));
    surface.render(&Prose::new(text), rows);
}

//! The results of this run, shown on the way out.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::screen::{About, Nav, Screen};
use super::tabs::{self, Action, Tab};
use crate::games::Outcome;
use crate::play::{Kind, Tally};
use crate::session::Session;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::bars::{self, Bar};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::figure;
use crate::tui::widgets::table::{Column, Table};

/// The least width of one game's card, and the width of its figures beside a chart.
const CARD: u16 = 17;
const FIGURES: u16 = 28;

pub struct Overall;

impl Screen for Overall {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        let exit = Binding::new(
            &[Key::Char('q'), Key::Enter],
            Action::Exit,
            Words::new("q", "exit", "leave zeroin; also Enter"),
        );
        Tab::keys([Binding::help(), Binding::back(), exit.essential()])
    }

    fn act(&mut self, action: Action, _session: &mut Session) -> Nav {
        Tab::Overall.act(action)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let (window, mut area) = Tab::Overall.page(canvas, room)?;
        let tallies: Vec<_> = session.totals().tallies().collect();
        let count = tallies.len() as u16;
        if session.has_saved_games() && area.height >= 16 {
            let saved = "Unfinished games are saved, and wait on the menu.";
            canvas.line(area.cut_bottom(1), Line::styled(saved, QUIET));
        }
        if count == 0 {
            canvas.paragraph(
                &mut area,
                "No game finished yet in this run.\n\nEsc goes back to play, and q exits.",
                PLAIN,
            );
        } else if area.width < count * (CARD + 2) - 2 {
            draw_table(canvas, area, &tallies);
        } else {
            let cards = Layout::horizontal(vec![Constraint::Fill(1); tallies.len()])
                .spacing(if area.width > 70 { 4 } else { 2 });
            for (&(kind, tally), &card) in tallies.iter().zip(cards.split(area).iter()) {
                let games =
                    session.totals().games.iter().filter(|game| game.settings.kind() == kind);
                let games: Vec<_> = games.map(|game| (game.outcome, game.guesses)).collect();
                draw_card(canvas, card, kind, tally, &games);
            }
        }
        Ok(window)
    }

    fn about(&self) -> About {
        tabs::ABOUT
    }
}

fn draw_card(
    canvas: &mut Canvas,
    mut area: Rect,
    kind: Kind,
    tally: Tally,
    games: &[(Outcome, u64)],
) {
    let mut figures =
        if area.width >= 2 * FIGURES { area.cut_left(FIGURES + 6) } else { area.cut_top(8) };
    figures.width = figures.width.min(FIGURES);
    canvas.line(
        figures.cut_top(1),
        Line::styled(kind.full_title(), canvas.theme.ink(Tone::Focus).patch(STRONG)),
    );
    for (name, value) in tally.results(kind) {
        figure(canvas, figures.cut_top(1), name, &value);
    }
    let bars = (1..).zip(games).map(|(number, &(outcome, value))| {
        let mark = if outcome == Outcome::Lost { "✗" } else { "#" };
        Bar { label: format!("{mark}{number}"), value, tone: outcome.into() }
    });
    bars::draw(canvas, area, "Guesses by game", &bars.collect::<Vec<_>>());
}

/// For a terminal too narrow for the cards: a row for each result, a column for each game.
fn draw_table(canvas: &mut Canvas, area: Rect, tallies: &[(Kind, Tally)]) {
    let [first, second, third] = Kind::CLASSIC.map(|kind| Column::right(kind.name()));
    let names = Tally::default().results(Kind::Grid);
    Table { columns: [Column::left(""), first, second, third], rows: names.len(), selected: None }
        .draw(canvas, area, |row| {
            let [first, second, third] = Kind::CLASSIC.map(|kind| {
                let tally = tallies
                    .iter()
                    .find(|tally| tally.0 == kind)
                    .map(|tally| tally.1)
                    .unwrap_or_default();
                tally
                    .results(kind)
                    .into_iter()
                    .nth(row)
                    .map(|(_, value)| value)
                    .unwrap_or_default()
                    .into()
            });
            [names[row].0.into(), first, second, third]
        });
}

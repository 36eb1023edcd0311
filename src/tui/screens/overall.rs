//! The games just played, shown on the way out.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::screen::{About, Nav, Screen};
use super::tabs::{self, Action, Tab};
use crate::games::Outcome;
use crate::play::{Kind, Played, Tally, Totals};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::skill_tone;
use crate::tui::widgets::table::{Column, FittedTable};
use crate::tui::widgets::text::{Flow, Label, Notice, Prose};

const GAMES: [Column; 6] = [
    Column::right("#"),
    Column::left("Game"),
    Column::left("Result"),
    Column::left("Guesses against par").spare(2),
    Column::right("Par").spare(1),
    Column::right("Skill"),
];
const TOTALS: [Column; 7] = [
    Column::left("In all"),
    Column::right("Games"),
    Column::right("Won").spare(2),
    Column::right("Guesses").spare(1),
    Column::right("Per game"),
    Column::right("Best").spare(3),
    Column::right("Score").spare(4),
];

/// A header and two games. The totals go, rather than leave the games fewer rows.
const LEAST_GAMES: u16 = 3;
const ROOM_FOR_FOOTNOTE: u16 = 16;

/// Where par stands along a game's bar, which stops at twice that.
const PAR_CELLS: usize = 10;
const WIDE_PAR_CELLS: usize = 20;
const WIDE_PAGE: u16 = 96;

pub struct Overall;

impl Screen for Overall {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let words = Words::new("q", "exit", "leave zeroin; also Enter");
        let exit = Binding::new(&[Key::Char('q'), Key::Enter], Action::Exit, words);
        Tab::keys([Binding::help(), Binding::back(), exit.essential()])
    }

    fn act(&mut self, action: Action, _session: &mut Session) -> Nav {
        Tab::Overall.act(action)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let (window, mut area) = Tab::Overall.page(canvas, room)?;
        let theme = canvas.theme;
        let totals = session.totals();
        if session.has_saved_games() && area.height >= ROOM_FOR_FOOTNOTE {
            let saved = "Unfinished games are saved, and wait on the menu.";
            canvas.render(Label::styled(saved, QUIET), area.cut_bottom(1));
        }
        if totals.games.is_empty() {
            let nothing = "No game finished yet.\n\nEsc goes back to play, and q exits.";
            canvas.render(&Prose::new(nothing), area);
            return Ok(window);
        }

        let remarks = remarks(totals);
        let notices: Vec<Notice> =
            remarks.iter().map(|(tone, text)| Notice { theme, tone: *tone, text }).collect();
        let for_notices: u16 = notices.iter().map(|notice| notice.height(area.width)).sum();
        let for_tables = area.height.saturating_sub(for_notices + 1);
        let for_totals = totals.tallies().len() as u16 + 2;
        let for_totals = if for_tables >= LEAST_GAMES + for_totals { for_totals } else { 0 };
        let wanted = u16::try_from(totals.games.len() + 1).unwrap_or(u16::MAX);
        let for_games = wanted.min((for_tables - for_totals).max(LEAST_GAMES));

        let [games, _, tallies, mut rest] =
            Layout::vertical([Length(for_games), Length(1), Length(for_totals), Min(0)])
                .areas(area);
        draw_games(canvas, games, &totals.games);
        draw_totals(canvas, tallies, totals);
        for notice in &notices {
            canvas.flow(notice, &mut rest);
        }
        Ok(window)
    }

    fn about(&self) -> About {
        tabs::ABOUT
    }
}

fn draw_games(canvas: &mut Canvas, area: Rect, games: &[Played]) {
    let theme = canvas.theme;
    let par_cells = if area.width >= WIDE_PAGE { WIDE_PAR_CELLS } else { PAR_CELLS };
    let row = |index: usize| {
        let game = &games[index];
        let mark = if game.outcome == Outcome::Won { "✓ " } else { "✗ " };
        let mark = Span::styled(mark, theme.ink(game.outcome.into()));
        let skill = game.skill.map(|skill| {
            Line::styled(skill.to_string(), theme.ink(skill_tone(skill)).patch(STRONG))
        });
        [
            (index + 1).to_string().into(),
            game.settings.short_name().into(),
            vec![mark, format!("{} in {}", game.outcome.word(), game.guesses).into()].into(),
            game.par.map(|par| bar(theme, game.guesses, par, par_cells)).unwrap_or_default(),
            game.par.map(|par| format!("{par:.1}")).unwrap_or_default().into(),
            skill.unwrap_or_default(),
        ]
    };
    let table =
        FittedTable { theme, columns: GAMES, row_count: games.len(), row: &row, selected: None };
    canvas.render_stateful(&table, area);
}

/// A bar as long as the guesses, with a post at par. What passes the post is a warmer colour.
fn bar(theme: Theme, guesses: u64, par: f64, par_cells: usize) -> Line<'static> {
    let cells = (guesses as f64 / par * par_cells as f64).round() as usize;
    let within = cells.clamp(1, par_cells);
    let beyond = cells.saturating_sub(par_cells);
    let end = if beyond >= par_cells { "▸" } else { "" };
    Line::from(vec![
        Span::styled("■".repeat(within), theme.ink(Tone::Success)),
        Span::styled("·".repeat(par_cells - within), QUIET),
        Span::styled("│", STRONG),
        Span::styled("■".repeat(beyond.min(par_cells - 1)) + end, theme.ink(Tone::Warm)),
    ])
}

fn draw_totals(canvas: &mut Canvas, area: Rect, totals: &Totals) {
    let tallies: Vec<(Kind, Tally)> = totals.tallies().collect();
    let row = |index: usize| {
        let (kind, tally) = tallies[index];
        let or_dash = |figure: Option<String>| figure.unwrap_or("-".into());
        [
            kind.full_title().into(),
            tally.games.to_string(),
            tally.wins.to_string(),
            tally.guesses.to_string(),
            tally.guesses_per_game(),
            or_dash(tally.best_game.map(|best| best.to_string())),
            or_dash(tally.total_score(kind)),
        ]
        .map(Line::from)
    };
    let table = FittedTable {
        theme: canvas.theme,
        columns: TOTALS,
        row_count: tallies.len(),
        row: &row,
        selected: None,
    };
    canvas.render_stateful(&table, area);
}

/// The best campaign, and the one thing most worth improving.
fn remarks(totals: &Totals) -> Vec<(Tone, String)> {
    let campaign = totals.games.iter().filter_map(|game| game.campaign_score).max();
    let campaign =
        campaign.map(|score| (Tone::Focus, format!("Campaign score: {}.", grouped(score))));
    let advice = match totals.costliest() {
        Some((index, turn)) => {
            let habit = turn.advice(totals.games[index].settings.kind());
            let text =
                format!("Most worth improving: {habit}\nGame {}: {}", index + 1, turn.sentence());
            Some((Tone::Warm, text))
        }
        None if totals.games.iter().any(|game| game.skill.is_some() && game.had_tip) => {
            Some((Tone::Warm, "Most worth trying: a game with no tip.".into()))
        }
        None if totals.games.iter().any(|game| game.skill.is_some()) => {
            Some((Tone::Success, "Not one weak guess. Try the endgames!".into()))
        }
        None => None,
    };
    campaign.into_iter().chain(advice).collect()
}

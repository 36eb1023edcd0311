//! A row for each board that has been played, with its best result.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::games::grid::Targets;
use crate::play::{Group, Kind, Lifetime, Settings};
use crate::text::words::{GUESS, POINT, grouped};
use crate::tui::areas::Cut;
use crate::tui::surface::Surface;
use crate::tui::widgets::table::{Column, FittedTable};

const COLUMNS: [Column; 5] = [
    Column::left("Game").spare(1),
    Column::left("Board"),
    Column::right("Played"),
    Column::right("Won").spare(2),
    Column::left("Best"),
];

const WIDEST: u16 = 76;

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Board(Settings, &'a Group),
    /// The campaigns of one length. Their levels also count on their own boards.
    Campaigns(Targets),
    /// The endgames of every level.
    Endgames,
}

/// The rows, with the games in the order of the menu.
pub fn rows(lifetime: &Lifetime) -> Vec<Row<'_>> {
    let boards_of = |kind: Kind| {
        let groups =
            lifetime.groups.iter().filter(move |(settings, _)| settings.kind().main() == kind);
        groups.map(|(&settings, group)| Row::Board(settings, group))
    };
    let campaigns = lifetime.campaigns.keys().map(|&targets| Row::Campaigns(targets));
    let endgames = boards_of(Kind::Endgame).next().map(|_| Row::Endgames);
    let grid = boards_of(Kind::Grid).chain(campaigns);
    grid.chain(boards_of(Kind::HotCold)).chain(boards_of(Kind::HiLo)).chain(endgames).collect()
}

pub fn draw(rows: &[Row], selected: usize, lifetime: &Lifetime, surface: &mut Surface, area: Rect) {
    let table = FittedTable {
        theme: surface.theme,
        columns: COLUMNS,
        row_count: rows.len(),
        row: &|index| cells(rows[index], lifetime).map(Line::from),
        selected: Some(selected),
    };
    surface.render_stateful(&table, area.middle(Size::new(WIDEST, area.height)));
}

fn cells(row: Row, lifetime: &Lifetime) -> [String; 5] {
    let (kind, board, played, won, best) = match row {
        Row::Board(settings, Group { tally, best_winning_score, .. }) => {
            let best = match settings.kind() {
                Kind::Grid => best_winning_score.map(|score| POINT.count(score)),
                _ => tally.best_game.map(|guesses| GUESS.count(guesses)),
            };
            (settings.kind(), settings.board_name(), tally.games, tally.wins, best)
        }
        Row::Campaigns(targets) => {
            let record = lifetime.campaigns[&targets];
            let best = (record.best_score > 0).then(|| POINT.count(record.best_score));
            (Kind::Grid, targets.campaign_name(), record.played, record.completed, best)
        }
        Row::Endgames => {
            let tallies = || lifetime.endgames().map(|(_, group)| group.tally);
            let played = tallies().map(|tally| tally.games).sum();
            let won = tallies().map(|tally| tally.wins).sum();
            let best = (lifetime.best_run > 0).then(|| format!("a run of {}", lifetime.best_run));
            (Kind::Endgame, "Every level".into(), played, won, best)
        }
    };
    [kind.title().into(), board, grouped(played), grouped(won), best.unwrap_or("–".into())]
}

//! The end of a campaign: its levels, and their total.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use crate::games::Outcome;
use crate::games::grid::Level;
use crate::play::{Campaign, Kind, Round};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::motion::ENDING;
use crate::tui::screens::in_game::Playing;
use crate::tui::surface::Surface;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::confetti::Confetti;
use crate::tui::widgets::table::{Column, FittedTable};
use crate::tui::widgets::text::Label;

/// Sizes of window, each with the scale of its banner. Any smaller has room only for the table.
const WINDOWS: [(Size, u16); 3] =
    [(Size::new(132, 25), 3), (Size::new(80, 21), 2), (Size::new(44, 18), 1)];
const WITHOUT_BANNER: Size = Size::new(44, 13);
const TABLE_WIDTH: u16 = 40;

const COLUMNS: [Column; 4] = [
    Column::left("Level"),
    Column::right("Guesses"),
    Column::right("Score"),
    Column::left("").spare(1),
];

/// Whether `round` has won a whole campaign.
pub fn is_complete(round: &Round) -> bool {
    round.outcome() == Outcome::Won && round.ended_campaign().is_some()
}

/// The page that takes the board's place once every level is cleared.
pub fn draw(playing: &Playing, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
    let title = format!("{} · Campaign", Kind::Grid.title());
    let fitting = WINDOWS.into_iter().find(|&(size, _)| room.holds(size));
    let size = fitting.map_or(WITHOUT_BANNER, |(size, _)| size);
    let (window, mut area) = chrome::page(surface, room, size, &title)?;
    if let Some((_, scale)) = fitting {
        let banner = Banner::new(surface, "CHAMPION", Tone::Warm).with_confetti();
        surface.flow(&Banner { scale: Some(scale), ..banner }, &mut area);
        area.cut_top(1);
    }
    let mut area = area.middle(Size::new(TABLE_WIDTH, area.height));
    surface.render(Label::styled("Campaign complete!", STRONG).centered(), area.cut_top(2));
    draw_levels(playing.round(), surface, &mut area);
    if let Some(note) = record_note(playing, session) {
        let style = surface.theme.ink(Tone::Warm).bold();
        surface.render(Label::styled(note, style).centered(), area);
    }
    let confetti = Confetti { theme: surface.theme, progress: surface.progress(ENDING) };
    surface.render(&confetti, window.inner(Margin::new(1, 1)));
    Ok(window)
}

/// Draws the table of levels, if `round` has ended a campaign. It cuts the rows that it uses off
/// the top of `area`.
pub fn draw_levels(round: &Round, surface: &mut Surface, area: &mut Rect) {
    let Some(campaign) = round.ended_campaign() else { return };
    let rows = rows(round, &campaign);
    let row = |index: usize| rows[index].clone();
    let table = FittedTable {
        theme: surface.theme,
        columns: COLUMNS,
        row_count: rows.len(),
        row: &row,
        selected: None,
    };
    surface.render_stateful(&table, area.cut_top(rows.len() as u16 + 1));
    area.cut_top(1);
}

fn rows(round: &Round, campaign: &Campaign) -> Vec<[Line<'static>; 4]> {
    let levels = Level::ALL.into_iter().filter(|&level| Some(level) <= round.level());
    let mut rows = Vec::new();
    for (level, result) in levels.rev().zip(campaign.cleared.iter().rev()) {
        let note = match result.practice {
            _ if Some(level) == round.level() && round.outcome() == Outcome::Lost => "lost",
            true => "practice",
            false => "",
        };
        let name = format!("{}: {1}x{1}", level.number(), level.side());
        let figures = [name, grouped(result.guesses), grouped(result.score), note.into()];
        rows.insert(0, figures.map(|text| Line::styled(text, PLAIN)));
    }
    // A campaign begun in the first release kept only the sum of its earlier scores.
    let listed: u64 = campaign.cleared.iter().map(|level| level.score).sum();
    let guesses = match campaign.banked.saturating_sub(listed) {
        0 => grouped(campaign.cleared.iter().map(|level| level.guesses).sum::<u64>()),
        earlier => {
            let figures = ["Earlier".into(), String::new(), grouped(earlier), String::new()];
            rows.insert(0, figures.map(|text| Line::styled(text, QUIET)));
            String::new()
        }
    };
    let total = ["Total".into(), guesses, grouped(campaign.banked), String::new()];
    rows.push(total.map(|text| Line::styled(text, STRONG)));
    rows
}

fn record_note(playing: &Playing, session: &Session) -> Option<String> {
    let round = playing.round();
    if let Some(news) = session.stars_of(round).and_then(|stars| stars.news(round.id)) {
        return Some(news.into());
    }
    if let Some(best) = session.best_set_by(&playing.live) {
        return Some(best.to_string());
    }
    let record = session.lifetime()?.campaigns.get(&round.campaign()?.targets)?;
    Some(format!("Your best campaign: {}", grouped(record.best_score)))
}

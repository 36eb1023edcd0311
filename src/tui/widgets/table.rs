//! Ratatui's `Table`, with only the rows in view built, and only the columns that fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use crate::tui::surface::{Hotspots, Target};
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::text::elided;

const POINTER: &str = "▸ ";

#[derive(Clone, Copy)]
pub struct Column {
    title: &'static str,
    alignment: Alignment,
    /// When room is short, the column with the highest rank is left out first. Rank 0 always stays.
    spare: u8,
    least_width: usize,
}

impl Column {
    pub const fn left(title: &'static str) -> Self {
        Self { title, alignment: Alignment::Left, spare: 0, least_width: 0 }
    }

    pub const fn right(title: &'static str) -> Self {
        Self { title, alignment: Alignment::Right, spare: 0, least_width: 0 }
    }

    /// Keeps the column from shrinking to the rows that happen to be in view.
    pub const fn at_least(self, least_width: usize) -> Self {
        Self { least_width, ..self }
    }

    /// Lets the column be left out when room is short.
    pub const fn spare(self, rank: u8) -> Self {
        Self { spare: rank, ..self }
    }
}

pub struct FittedTable<'a, const N: usize> {
    pub theme: Theme,
    pub columns: [Column; N],
    pub row_count: usize,
    /// Builds the row with this index.
    pub row: &'a dyn Fn(usize) -> [Line<'static>; N],
    /// The selected row, whose page is shown. With `None`, the last rows are shown.
    pub selected: Option<usize>,
}

impl<const N: usize> StatefulWidget for &FittedTable<'_, N> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let page = usize::from(area.height.saturating_sub(1));
        if page == 0 {
            return;
        }
        let first = match self.selected {
            Some(selected) => selected / page * page,
            None => self.row_count.saturating_sub(page),
        };
        let in_view = first..self.row_count.min(first + page);
        let table = self.table(in_view.clone().map(self.row).collect(), area.width);
        let mut state = TableState::new().with_selected(self.selected.map(|row| row - first));
        StatefulWidget::render(table, area, buf, &mut state);

        if self.selected.is_some() && self.row_count > page {
            let more = if in_view.end < self.row_count { "↓" } else { "↑" };
            Span::raw(more).render(area, buf);
        }
        for (index, place) in in_view.zip(area.rows().skip(1)) {
            hotspots.add(place, Target::Row(index));
            if self.selected == Some(index) {
                hotspots.cursor = Some(place.as_position());
            }
        }
    }
}

impl<const N: usize> FittedTable<'_, N> {
    fn table(&self, rows: Vec<[Line<'static>; N]>, width: u16) -> Table<'static> {
        let pointer = if self.selected.is_some() { Span::raw(POINTER).width() as u16 } else { 0 };
        let mut room = width.saturating_sub(pointer);
        let (mut widths, gap) = self.fit(&rows, room);
        // If even the columns that must stay are too wide, the last of them are cut short.
        for width in widths.iter_mut().filter(|width| **width > 0) {
            *width = room.min(*width);
            room = room.saturating_sub(*width + gap);
        }
        let row = |cells: [Line<'static>; N]| {
            let cells = cells.into_iter().zip(self.columns).zip(widths);
            let shown = cells.filter(|&(_, width)| width > 0);
            Row::new(
                shown
                    .map(|((cell, column), width)| elided(cell.alignment(column.alignment), width)),
            )
        };
        Table::new(rows.into_iter().map(row), widths.into_iter().filter(|&width| width > 0))
            .header(row(self.columns.map(|column| Line::styled(column.title, QUIET))))
            .column_spacing(gap)
            .highlight_symbol(POINTER)
            .row_highlight_style(self.theme.tile(Tone::Focus))
    }

    /// Each column's width, 0 if it is left out, and the gap between columns.
    fn fit(&self, rows: &[[Line; N]], room: u16) -> ([u16; N], u16) {
        let mut widths: [u16; N] = std::array::from_fn(|column| {
            let cells = rows.iter().map(|row| row[column].width());
            let Column { title, least_width, .. } = self.columns[column];
            cells.fold(title.chars().count().max(least_width), usize::max) as u16
        });
        loop {
            let gaps = widths.iter().filter(|&&width| width > 0).count().max(2) as u16 - 1;
            let gap = room.saturating_sub(widths.iter().sum()) / gaps;
            let spare =
                (0..N).filter(|&column| widths[column] > 0 && self.columns[column].spare > 0);
            match spare.max_by_key(|&column| self.columns[column].spare) {
                Some(column) if gap == 0 => widths[column] = 0,
                _ => return (widths, gap.clamp(1, 4)),
            }
        }
    }
}

//! A table that builds only the rows in view, and never cuts a number short.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::theme::{PLAIN, QUIET, Tone};

#[derive(Clone, Copy)]
pub struct Column {
    title: &'static str,
    alignment: Alignment,
    /// When room is short, the column with the highest such rank goes first.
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

    pub const fn spare(self, rank: u8) -> Self {
        Self { spare: rank, ..self }
    }
}

pub struct Table<const N: usize> {
    pub columns: [Column; N],
    pub rows: usize,
    /// The page that holds this row is shown. Without one, the last rows are.
    pub selected: Option<usize>,
}

impl<const N: usize> Table<N> {
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        row: impl Fn(usize) -> [Line<'static>; N],
    ) {
        let page = usize::from(area.height.saturating_sub(1));
        if page == 0 {
            return;
        }
        let first =
            self.selected.map_or(self.rows.saturating_sub(page), |selected| selected / page * page);
        let rows: Vec<_> = (first..self.rows.min(first + page)).map(row).collect();
        let margin = if self.selected.is_some() { 2 } else { 0 };
        let (widths, gap) = self.fit(&rows, area.width.saturating_sub(margin));
        let draw_row = |canvas: &mut Canvas, mut area: Rect, cells: [Line; N]| {
            area.cut_left(margin);
            for ((cell, column), width) in cells.into_iter().zip(self.columns).zip(widths) {
                canvas.line(area.cut_left(width), cell.alignment(column.alignment));
                area.cut_left(if width > 0 { gap } else { 0 });
            }
        };

        let header = area.cut_top(1);
        draw_row(canvas, header, self.columns.map(|column| Line::styled(column.title, QUIET)));
        if self.selected.is_some() && self.rows > page {
            canvas.put(header.x, header.y, if first + page < self.rows { "↓" } else { "↑" }, PLAIN);
        }
        for (index, cells) in (first..).zip(rows) {
            let line = area.cut_top(1);
            draw_row(canvas, line, cells);
            canvas.clickable(line, Target::Row(index));
            if self.selected == Some(index) {
                canvas.put(line.x, line.y, "▸", PLAIN);
                canvas.restyle(line, canvas.theme.tile(Tone::Focus));
            }
        }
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

//! The map under the marks: what is possible, and the zones into which a guess would sort it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Fill, Widget};

use super::geometry::Geometry;
use super::scene::{Scene, tone};
use super::viewport::Spot;
use crate::games::hotcold::{Clue, Extent, Heat, Point};
use crate::tui::areas::Cut;
use crate::tui::boards::board::{Marks, on_board};
use crate::tui::theme::{PLAIN, Theme, Tone};
use crate::tui::widgets::fill;

pub struct Ground<'a> {
    scene: &'a Scene<'a>,
    geometry: &'a Geometry,
    theme: Theme,
    is_shaded: bool,
    /// The guess whose zones are shown.
    centre: Option<Point>,
}

impl<'a> Ground<'a> {
    pub fn new(scene: &'a Scene<'a>, geometry: &'a Geometry, theme: Theme, marks: Marks) -> Self {
        // No one can judge a distance of 5 by eye, so without a compass the cursor is a ruler.
        let ruler = if scene.has_compass() { None } else { marks.cursor() };
        let centre = scene.found().or(on_board(marks.split_by)).or(ruler);
        // Without colour, a board shaded from edge to edge would only be harder to read.
        let is_legible = theme.color || scene.latest().is_some() || scene.is_endgame;
        let is_shaded = marks.shading && is_legible && scene.found().is_none();
        Self { scene, geometry, theme, is_shaded, centre }
    }

    /// Whether the cell is shown as one that could hold the secret.
    pub fn is_lit(&self, spot: Spot) -> bool {
        self.is_shaded && self.scene.allows_any(self.geometry.view.block(spot))
    }

    /// The shape of the dot in a cell that is lit.
    pub fn dot(&self, spot: Spot) -> &'static str {
        self.scene.dot(self.theme, self.zone(spot).map(|zone| zone.heat)).0
    }

    pub fn render_cell(&self, spot: Spot, area: Rect, buf: &mut Buffer) {
        let Self { scene, theme, .. } = *self;
        let is_lit = self.is_lit(spot);
        let heat = self.zone(spot).map(|zone| zone.heat);
        let is_textured = is_lit && !theme.color && scene.has_compass();
        if is_textured {
            fill("░", PLAIN).render(area, buf);
        } else if is_lit && theme.color {
            buf.set_style(area, theme.tile(Tone::Calm));
        }
        if self.centre.is_some() && scene.found().is_none() {
            self.render_borders(spot, area, buf);
        }
        let (dot, style) = match heat {
            None if is_textured => return,
            _ if is_lit => scene.dot(theme, heat),
            None | Some(Heat::Cold) => ("·", theme.ink(Tone::Calm)),
            // Around a secret that has been found, the zones are drawn in full. In an endgame
            // they would pass for dots.
            Some(near) if scene.found().is_some() && !scene.is_endgame => {
                (scene.dot(theme, heat).0, theme.ink(tone(near)))
            }
            Some(near) => ("·", theme.ink(tone(near))),
        };
        // A cell two rows tall has no middle row. A full stop on the upper one looks central.
        let is_plain_dot = dot == "·" || (dot == "•" && heat.is_none());
        let dot = if is_plain_dot && area.height == 2 { "." } else { dot };
        if let Some(cell) = buf.cell_mut(dot_place(area)) {
            cell.set_symbol(dot).set_style(style);
        }
    }

    /// A cell draws the border on its west with a thin bar, and the one on its south by
    /// underlining, so a border needs no room between the cells.
    fn render_borders(&self, spot: Spot, mut area: Rect, buf: &mut Buffer) {
        if let Some(ink) = self.border(spot, Spot { column: spot.column - 1, ..spot }) {
            Fill::new("▏").style(ink).render(Rect { width: 1, ..area }, buf);
        }
        if let Some(ink) = self.border(spot, Spot { row: spot.row - 1, ..spot }) {
            buf.set_style(area.cut_bottom(1), ink.underlined());
        }
    }

    /// The ink of the border between two cells, if they are in different zones.
    fn border(&self, spot: Spot, neighbour: Spot) -> Option<Style> {
        let zone = self.zone(spot)?;
        let other = self.zone(neighbour).filter(|&other| other != zone)?;
        let warmer = Heat::ALL.into_iter().find(|&heat| heat == zone.heat || heat == other.heat)?;
        Some(if zone.heat == other.heat { PLAIN } else { self.ink(warmer, self.is_lit(spot)) })
    }

    /// The answer that the centre would get if the secret were in this cell. With a compass
    /// there are so many zones that only what is possible is sorted into them.
    fn zone(&self, spot: Spot) -> Option<Clue> {
        let centre = self.centre?;
        if !self.geometry.view.has(spot) {
            return None;
        }
        let block = self.geometry.view.block(spot);
        let nearest = nearest_in(block, centre);
        let heat_only = Clue { heat: Heat::between(centre, nearest), north: 0, east: 0 };
        match self.scene.found() {
            Some(_) => (block.span() == 1).then_some(heat_only),
            None if !self.scene.has_compass() => Some(heat_only),
            None if self.scene.allows_any(block) => Clue::between(centre, nearest),
            None => None,
        }
    }

    fn ink(&self, heat: Heat, is_on_tile: bool) -> Style {
        if is_on_tile { self.theme.pastel(tone(heat)) } else { self.theme.ink(tone(heat)) }
    }
}

/// The middle of `cell`, or the nearest to it.
pub fn dot_place(cell: Rect) -> (u16, u16) {
    (cell.x + cell.width / 2, cell.y + (cell.height - 1) / 2)
}

fn nearest_in(Extent { min, max }: Extent, to: Point) -> Point {
    Point { x: to.x.clamp(min.x, max.x), y: to.y.clamp(min.y, max.y) }
}

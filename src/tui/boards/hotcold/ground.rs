//! The map under the marks: what is possible, and the zones into which a guess would sort it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layout::Layout;
use super::scene::{Scene, tone};
use super::viewport::Spot;
use crate::games::hotcold::{Clue, Extent, Heat, Point};
use crate::tui::boards::board::{Marks, own};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{PLAIN, STRONG, Theme, Tone};

/// Up to this many possible points are drawn large, since each one matters.
const FEW_POINTS: u64 = 24;

pub struct Ground<'a> {
    scene: &'a Scene<'a>,
    layout: &'a Layout,
    theme: Theme,
    is_shaded: bool,
    /// The guess whose zones are shown.
    centre: Option<Point>,
}

impl<'a> Ground<'a> {
    pub fn new(scene: &'a Scene<'a>, layout: &'a Layout, theme: Theme, marks: Marks) -> Self {
        // No one can judge a distance of 5 by eye, so without a compass the cursor is a ruler.
        let ruler = marks.cursor().filter(|_| !scene.has_compass());
        let centre = scene.found().or(own(marks.split_by)).or(ruler);
        // Without colour, a board shaded from edge to edge would only be harder to read.
        let is_legible = theme.color || scene.latest().is_some();
        let is_shaded = marks.shading && is_legible && scene.found().is_none();
        Self { scene, layout, theme, is_shaded, centre }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.layout.view.spots().for_each(|spot| self.draw_cell(canvas, spot));
    }

    pub fn is_lit(&self, spot: Spot) -> bool {
        self.is_shaded && self.scene.allows_any(self.layout.view.block(spot))
    }

    fn draw_cell(&self, canvas: &mut Canvas, spot: Spot) {
        let area = self.layout.place(spot);
        let is_lit = self.is_lit(spot);
        let near = self.zone(spot).map(|zone| zone.heat).filter(|&heat| heat != Heat::Cold);
        let (fill, ground) = match (is_lit, self.theme.color) {
            (true, true) => (" ", self.theme.tile(Tone::Calm)),
            (true, false) if self.scene.has_compass() => ("░", PLAIN),
            (true, false) => (" ", STRONG),
            (false, _) => (" ", self.theme.ink(Tone::Calm)),
        };
        let is_ruled = !self.scene.has_compass() && self.scene.found().is_none();
        let dot = match (near, is_lit) {
            (_, true) if is_ruled && self.theme.color && self.scene.count > FEW_POINTS => "•",
            (_, true) if is_ruled => "●",
            (_, false) if is_ruled => "·",
            (Some(Heat::Hot), _) => "◆",
            (Some(_), _) => "●",
            (None, true) if self.theme.color => "•",
            (None, true) => fill,
            (None, false) => "·",
        };
        let ink = near.map_or(PLAIN, |heat| self.ink(heat, is_lit));
        canvas.fill(area, fill, ground);
        if self.centre.is_some() && self.scene.found().is_none() {
            self.draw_borders(canvas, spot);
        }
        draw_dot(canvas, area, dot, ground.patch(ink));
    }

    /// A cell draws the border on its west with a thin bar, and the one on its south by
    /// underlining, so a border needs no room between the cells.
    fn draw_borders(&self, canvas: &mut Canvas, spot: Spot) {
        let mut area = self.layout.place(spot);
        if let Some(ink) = self.border(spot, Spot { column: spot.column - 1, ..spot }) {
            area.rows().for_each(|row| _ = canvas.put(row.x, row.y, "▏", ink));
        }
        if let Some(ink) = self.border(spot, Spot { row: spot.row - 1, ..spot }) {
            canvas.restyle(area.cut_bottom(1), ink.underlined());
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
        let centre = self.centre.filter(|_| self.layout.view.has(spot))?;
        let block = self.layout.view.block(spot);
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
        if is_on_tile { self.theme.face(tone(heat)) } else { self.theme.ink(tone(heat)) }
    }
}

/// A cell two rows tall has no middle row, so there a dot straddles the two.
pub fn draw_dot(canvas: &mut Canvas, cell: Rect, dot: &str, ink: Style) {
    let x = cell.x + cell.width / 2;
    let y = cell.y + (cell.height - 1) / 2;
    match dot {
        "·" | "•" if cell.height == 2 => _ = canvas.put(x, y, ".", ink),
        "●" | "◆" if cell.height == 2 && !canvas.theme.ascii => {
            canvas.put(x - 1, y, "▄▄", ink);
            canvas.put(x - 1, y + 1, "▀▀", ink);
        }
        _ => _ = canvas.put(x, y, dot, ink),
    }
}

fn nearest_in(Extent { min, max }: Extent, to: Point) -> Point {
    Point { x: to.x.clamp(min.x, max.x), y: to.y.clamp(min.y, max.y) }
}

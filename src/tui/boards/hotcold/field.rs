//! What each cell of the map stands for: a point that is possible, or the zone that a guess left.

use super::scene::Scene;
use super::viewport::{Spot, Viewport};
use crate::games::hotcold::{Bearing, Extent, Heat, Point, WARM_REACH};
use crate::tui::boards::board::{Marks, on_board};
use crate::tui::theme::Brightness;

const MANY_POINTS: u64 = 150;

/// What a cell of the map shows, under any marker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patch {
    /// It could hold the secret, and nothing is known yet.
    Untouched,
    /// It could hold the secret.
    Possible {
        /// The heat that a guess at the cursor would get if the secret were here. When no guess is
        /// being previewed, it is the heat of the latest answer.
        heat: Option<Heat>,
        /// Whether its dot is its heat's own symbol, such as ▲ for hot.
        has_shape: bool,
        brightness: Brightness,
    },
    /// It is ruled out, or the player has the shading off.
    Empty {
        /// The warmest answer among the misses whose zones cover this cell.
        zone: Option<Heat>,
        /// Without a compass: whether this cell is hot or warm from the cursor. Cold is `None`.
        ruler: Option<Heat>,
    },
    /// A plain colour: the ring of a guess, or the surroundings of a secret that has been found.
    Glow(Heat, Brightness),
}

pub struct Field<'a> {
    scene: &'a Scene<'a>,
    view: Viewport,
    marks: Marks<'a>,
    /// The guess by whose answers the possible points are coloured.
    centre: Option<Point>,
    /// For each cell in view, row by row.
    zones: Vec<Option<Heat>>,
}

impl<'a> Field<'a> {
    pub fn new(scene: &'a Scene<'a>, view: Viewport, marks: Marks<'a>) -> Self {
        // A distance of 5 is hard to judge by eye. So without a compass, the cells that are hot or
        // warm from the cursor are always marked.
        let ruler = if scene.has_compass() { None } else { marks.cursor() };
        let centre = on_board(marks.previewed).or(ruler);
        Self { scene, view, marks, centre, zones: zones(scene, view) }
    }

    pub fn patch(&self, spot: Spot) -> Patch {
        let scene = self.scene;
        let block = self.view.block(spot);
        let zone = self.zones[self.view.index(spot)];
        if let Some(secret) = scene.found() {
            return match heat_from(secret, block) {
                Heat::Hot => Patch::Glow(Heat::Hot, Brightness::Bright),
                Heat::Warm if scene.has_compass() => Patch::Glow(Heat::Warm, Brightness::Bright),
                Heat::Warm | Heat::Cold => Patch::Empty { zone, ruler: None },
            };
        }
        if self.marks.shading && scene.allows_any(block) {
            return self.possible(block);
        }
        let ruler = self.centre.filter(|_| !scene.has_compass());
        let ruler = ruler.map(|centre| heat_from(centre, block)).filter(|&heat| heat != Heat::Cold);
        Patch::Empty { zone, ruler }
    }

    fn possible(&self, block: Extent) -> Patch {
        let Self { scene, marks, centre, .. } = *self;
        // Only an endgame flags its dots, and there a cell is one point.
        let is_flagged = marks.flagged.contains(&block.min.into());
        // With a compass, points in the cursor's row or column get a different answer ("north" and
        // not "north east"), so they are drawn darker.
        let bearing = centre.and_then(|centre| Bearing::between(centre, nearest_in(block, centre)));
        let is_in_line =
            scene.has_compass() && bearing.is_some_and(|bearing| bearing.north * bearing.east == 0);
        let is_subdued = is_in_line || (!marks.flagged.is_empty() && !is_flagged);
        let heat = match (centre, scene.pins.last()) {
            (Some(centre), _) => Some(heat_from(centre, block)),
            (None, Some(latest)) => latest.heat,
            (None, None) if !scene.has_compass() => None,
            (None, None) => return Patch::Untouched,
        };
        // When many points are possible, dim the cold ones so that the few near the cursor stand
        // out.
        let is_backdrop = centre.is_some() && heat == Some(Heat::Cold) && scene.count > MANY_POINTS;
        let brightness = match (is_subdued, is_backdrop) {
            (false, false) => Brightness::Bright,
            (true, true) => Brightness::Dark,
            _ => Brightness::Deep,
        };
        Patch::Possible { heat, has_shape: centre.is_some() || !scene.has_compass(), brightness }
    }
}

/// For each cell in view, the heat of the warmest miss whose zone covers it. The zone of a hot miss
/// is its neighbours, and that of any other is all within 5. Without a compass there are no zones.
fn zones(scene: &Scene, view: Viewport) -> Vec<Option<Heat>> {
    let mut zones = vec![None; view.spots().count()];
    let misses = scene.pins.iter().filter_map(|pin| Some((pin.guess, pin.heat?)));
    for (guess, heat) in misses.filter(|_| scene.has_compass()) {
        let reach = Extent { min: guess, max: guess }.grown(WARM_REACH);
        let is_in_zone = |point: &Point| match Heat::between(guess, *point) {
            Heat::Hot => true,
            Heat::Warm => heat != Heat::Hot,
            Heat::Cold => false,
        };
        for spot in reach.points().filter(is_in_zone).filter_map(|point| view.locate(point)) {
            let zone: &mut Option<Heat> = &mut zones[view.index(spot)];
            *zone = Some(zone.map_or(heat, |other| warmer(heat, other)));
        }
    }
    zones
}

fn warmer(one: Heat, other: Heat) -> Heat {
    match (one, other) {
        (Heat::Hot, _) | (_, Heat::Cold) => one,
        _ => other,
    }
}

fn heat_from(guess: Point, block: Extent) -> Heat {
    Heat::between(guess, nearest_in(block, guess))
}

pub fn nearest_in(Extent { min, max }: Extent, to: Point) -> Point {
    Point { x: to.x.clamp(min.x, max.x), y: to.y.clamp(min.y, max.y) }
}

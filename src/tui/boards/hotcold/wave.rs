//! How the map goes from one guess to the next: a ring spreads, and what is ruled out drains away.

use super::field::{Field, Patch, nearest_in};
use super::scene::{Pin, Scene};
use super::viewport::{Spot, Viewport};
use crate::games::hotcold::{Extent, Heat, Point, WARM_REACH};
use crate::tui::boards::board::Marks;
use crate::tui::motion::Progress;
use crate::tui::theme::Brightness;

/// How far behind the ring, in cells, a ruled-out point finishes fading.
const WAKE: f64 = 4.0;

pub struct Wave<'a> {
    before: Field<'a>,
    view: Viewport,
    pin: Pin,
    /// How far the ring goes, in cells: over the guess's zone, and all that was possible.
    reach: f64,
    progress: Progress,
    /// Without a compass there is no ring, and the dots that are ruled out all fade at once.
    has_ring: bool,
}

impl<'a> Wave<'a> {
    /// The wave of the guess that `scene` is still showing, if it is showing one.
    pub fn of(scene: &'a Scene<'a>, view: Viewport, marks: Marks<'a>) -> Option<Self> {
        let change = scene.change.as_ref()?;
        let pin = *scene.pins.last()?;
        let Extent { min, max } = change.before.focus;
        let corners = [min, max, Point { x: min.x, y: max.y }, Point { x: max.x, y: min.y }];
        let farthest = corners.map(|corner| distance(pin.guess, corner));
        let reach = farthest.into_iter().fold(WARM_REACH.into(), f64::max) / f64::from(view.scale);
        Some(Self {
            before: Field::new(&change.before, view, marks),
            view,
            pin,
            reach,
            progress: change.progress,
            has_ring: scene.has_compass(),
        })
    }

    /// What `spot` shows now, on its way to being `new`.
    pub fn patch(&self, spot: Spot, new: Patch) -> Patch {
        let old = self.before.patch(spot);
        let is_ruled_out = matches!(old, Patch::Possible { .. } | Patch::Untouched)
            && !matches!(new, Patch::Possible { .. });
        if !self.has_ring {
            return match (old, self.progress.fading()) {
                (Patch::Possible { heat, has_shape, .. }, Some(brightness)) if is_ruled_out => {
                    Patch::Possible { heat, has_shape, brightness }
                }
                _ => new,
            };
        }
        let heat = self.pin.heat.unwrap_or(Heat::Hot);
        let nearest = nearest_in(self.view.block(spot), self.pin.guess);
        let cells_away = distance(self.pin.guess, nearest) / f64::from(self.view.scale);
        let radius = self.progress.fraction() * (self.reach + WAKE);
        match radius - cells_away {
            ..0.0 => old,
            ..1.5 if cells_away <= self.reach => Patch::Glow(heat, Brightness::Deep),
            ..WAKE if is_ruled_out => Patch::Glow(heat, Brightness::Dark),
            _ => new,
        }
    }
}

fn distance(from: Point, to: Point) -> f64 {
    f64::from(from.distance_squared(to)).sqrt()
}

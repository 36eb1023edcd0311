//! How a cell of the map is drawn, in colour and without.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::field::Patch;
use super::scene::Scene;
use super::viewport::Spot;
use crate::games::hotcold::Heat;
use crate::tui::theme::{Brightness, PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::fill;

/// How many steps lighter than the ground each grey is. Every other cell is one step more, so
/// that cells can be counted.
const BARE: u8 = 0;
const WITHIN_WARM: u8 = 3;
const UNTOUCHED: u8 = 4;
const WITHIN_HOT: u8 = 6;

/// A cell, as a texture that fills it and a dot in its middle.
pub struct Paint {
    texture: &'static str,
    pub dot: Option<&'static str>,
    pub style: Style,
}

impl Paint {
    pub fn of(patch: Patch, spot: Spot, scene: &Scene, theme: Theme) -> Self {
        match theme.color {
            true => Self::coloured(patch, ((spot.column + spot.row) % 2) as u8, scene, theme),
            false => Self::textured(patch, scene, theme),
        }
    }

    fn coloured(patch: Patch, check: u8, scene: &Scene, theme: Theme) -> Self {
        let solid = |dot, style| Self { texture: " ", dot, style };
        match patch {
            Patch::Untouched => solid(Some("·"), theme.grey(UNTOUCHED + check)),
            Patch::Possible { heat, has_shape, brightness } => {
                let style = match (heat, brightness) {
                    (Some(heat), _) => theme.solid(heat.into(), brightness),
                    (None, Brightness::Bright) => theme.white(),
                    (None, _) => theme.solid(Tone::Calm, brightness),
                };
                solid(Some(if has_shape { scene.dot(theme, heat) } else { "·" }), style)
            }
            Patch::Empty { zone, ruler } => {
                let grey = match ruler {
                    Some(Heat::Hot) => WITHIN_HOT,
                    Some(Heat::Warm) => WITHIN_WARM,
                    Some(Heat::Cold) | None => BARE,
                };
                zone.map_or(solid(None, theme.grey(grey + check)), |heat| Self::tint(heat, theme))
            }
            Patch::Glow(heat, Brightness::Dark) => Self::tint(heat, theme),
            Patch::Glow(heat, brightness) => solid(None, theme.solid(heat.into(), brightness)),
        }
    }

    /// The faint tint of a zone. The 256 colours have no dark orange, so it is a bright colour in a
    /// sparse texture.
    fn tint(heat: Heat, theme: Theme) -> Self {
        let style = match heat {
            Heat::Hot => theme.solid(Tone::Hot, Brightness::Dark).patch(theme.ember(heat)),
            Heat::Warm | Heat::Cold => theme.grey(BARE).patch(theme.ember(heat)),
        };
        match theme.ascii {
            true => Self { texture: " ", dot: Some("·"), style },
            false => Self { texture: "░", dot: None, style },
        }
    }

    fn textured(patch: Patch, scene: &Scene, theme: Theme) -> Self {
        let (texture, dot, style) = match patch {
            Patch::Untouched => (" ", Some("·"), PLAIN),
            Patch::Possible { heat: Some(heat), has_shape: false, .. } => {
                (["▓", "▒", "░"][heat as usize], None, PLAIN)
            }
            Patch::Possible { heat, brightness: Brightness::Bright, .. } => {
                (" ", Some(scene.dot(theme, heat)), STRONG)
            }
            Patch::Possible { heat, .. } => (" ", Some(scene.dot(theme, heat)), QUIET),
            Patch::Empty { ruler: Some(Heat::Hot), .. } => ("░", None, QUIET),
            Patch::Empty { ruler: Some(_), .. } => (" ", Some("·"), QUIET),
            Patch::Empty { .. } if !scene.has_compass() => (" ", None, PLAIN),
            Patch::Empty { zone: Some(_), .. } => (" ", Some("-"), QUIET),
            Patch::Empty { .. } => (" ", Some("·"), QUIET),
            Patch::Glow(Heat::Hot, Brightness::Bright) | Patch::Glow(_, Brightness::Deep) => {
                ("▒", None, PLAIN)
            }
            Patch::Glow(..) => ("░", None, QUIET),
        };
        Self { texture, dot, style }
    }
}

impl Widget for &Paint {
    fn render(self, area: Rect, buf: &mut Buffer) {
        fill(self.texture, self.style).render(area, buf);
        if let Some((dot, cell)) = self.dot.zip(buf.cell_mut(dot_place(area))) {
            cell.set_symbol(dot);
        }
    }
}

/// The middle of `cell`, or the nearest to it.
pub fn dot_place(cell: Rect) -> (u16, u16) {
    (cell.x + cell.width / 2, cell.y + (cell.height - 1) / 2)
}
